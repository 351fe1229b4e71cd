//! An allocator that gives large blocks huge pages.
//!
//! Large inputs spend much of their time on page faults and TLB misses, and doing
//! this here spares every solver from thinking about it.

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr::null_mut;

const HUGE_PAGE: usize = 2 << 20;
/// From here on, clearing one huge page is quicker than faulting in small ones.
const LARGE: usize = 128 << 10;

pub struct HugePages;

/// The length of a large block's mapping, or `None` for a block left to the system allocator.
fn mapping(size: usize, layout: Layout) -> Option<usize> {
    (size >= LARGE && layout.align() <= 4096).then(|| size.next_multiple_of(HUGE_PAGE))
}

fn map(length: usize) -> *mut u8 {
    let (access, kind) =
        (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS);
    // SAFETY: a new anonymous mapping touches no existing memory, and the advice is only a hint.
    unsafe {
        let block = libc::mmap(null_mut(), length, access, kind, -1, 0);
        libc::madvise(block, length, libc::MADV_HUGEPAGE);
        or_null(block)
    }
}

fn or_null(block: *mut libc::c_void) -> *mut u8 {
    if block == libc::MAP_FAILED { null_mut() } else { block.cast() }
}

// SAFETY: a block's size alone decides whether it is a page-aligned mapping of ours or
// the system allocator's, so each is resized and freed by the side that made it.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise about `layout` is passed on.
        mapping(layout.size(), layout).map_or_else(|| unsafe { System.alloc(layout) }, map)
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as in `alloc`. A new mapping is already zero.
        mapping(layout.size(), layout).map_or_else(|| unsafe { System.alloc_zeroed(layout) }, map)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller promises that `block` came from here with this layout.
        unsafe {
            match mapping(layout.size(), layout) {
                Some(length) => _ = libc::munmap(block.cast(), length),
                None => System.dealloc(block, layout),
            }
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller promises that `block` came from here with this layout, and that
        // `size` is valid for its alignment. A copy stays within the smaller of the two blocks.
        unsafe {
            match (mapping(layout.size(), layout), mapping(size, layout)) {
                (None, None) => System.realloc(block, layout, size),
                (Some(old), Some(new)) => {
                    or_null(libc::mremap(block.cast(), old, new, libc::MREMAP_MAYMOVE))
                }
                _ => {
                    let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
                    if !moved.is_null() {
                        moved.copy_from_nonoverlapping(block, size.min(layout.size()));
                        self.dealloc(block, layout);
                    }
                    moved
                }
            }
        }
    }
}
