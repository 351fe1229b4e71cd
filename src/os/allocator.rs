//! The allocator. Running out of memory is an error with the usual status, not an abort.

use std::alloc::{GlobalAlloc, Layout};
use std::io::{self, Write};

use super::system::Allocator;

struct OrExit;

#[global_allocator]
static ALLOCATOR: OrExit = OrExit;

fn or_exit(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        // Stderr has no buffer, so this does not allocate.
        _ = io::stderr().write_all(b"error: out of memory\n");
        std::process::exit(2);
    }
    block
}

// SAFETY: every call is passed on to one allocator, with the caller's promises.
unsafe impl GlobalAlloc for OrExit {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: see above.
        or_exit(unsafe { Allocator.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: see above.
        or_exit(unsafe { Allocator.alloc_zeroed(layout) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: see above.
        unsafe { Allocator.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: see above.
        or_exit(unsafe { Allocator.realloc(block, layout, size) })
    }
}
