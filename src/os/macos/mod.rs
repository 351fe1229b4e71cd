//! What macOS does in its own way. The supervisor and all else are `unix`'s, as on Linux.

mod processes;

use super::facts::Facts;
use super::unix::defaults::FACTS;

pub use super::unix::defaults::{
    ADOPTS_ORPHANS, Allocator, Sandbox, adopt_orphans, anonymous_file, bytes_written,
    die_with_parent, exit_notice, own_executable, starved,
};
pub use processes::{all_pids, orphans_environment, process, share_bytes};

pub const SYSTEM: Facts = Facts {
    locale: "en_US.UTF-8",
    // `RLIMIT_STACK` stops at 64 MiB, and the linker at 512 MiB.
    grows_stack: false,
    stack_option: Some("-Wl,-stack_size,0x20000000"),
    is_elf: false,
    lacks_in_c: &[
        "malloc.h",
        "intrin.h",
        "fread_unlocked",
        "fwrite_unlocked",
        "_Find_first",
        "_Find_next",
    ],
    header_folders: &["/usr/local/include"],
    how_to_install: |package| format!("with Homebrew: brew install {}", package.brew),
    ..FACTS
};

pub const PEAK_MEMORY_UNIT: u64 = 1;
