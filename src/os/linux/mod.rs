//! What only Linux offers: adopting orphans, waiting on a pidfd, `/proc`, huge pages, the sandbox.

mod huge_pages;
mod processes;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod sandbox;

use std::fs::File;
use std::io;
use std::os::fd::OwnedFd;
use std::path::PathBuf;

use rustix::fs::{MemfdFlags, memfd_create};
use rustix::process::{Pid, PidfdFlags, Signal};

use super::facts::Facts;
use super::unix::defaults::FACTS;

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
pub use super::unix::defaults::{SYSTEM_FILES, Sandbox};
pub use huge_pages::HugePages as Allocator;
pub use processes::{all_pids, bytes_written, orphans_environment, process, share_bytes, starved};
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
pub use sandbox::{SYSTEM_FILES, Sandbox};

pub const SYSTEM: Facts = Facts { readable_when_confined: SYSTEM_FILES, ..FACTS };
pub const ADOPTS_ORPHANS: bool = true;
pub const PEAK_MEMORY_UNIT: u64 = 1024;

/// Still right when the binary has been replaced while it runs.
pub fn own_executable() -> io::Result<PathBuf> {
    Ok("/proc/self/exe".into())
}

pub fn adopt_orphans() {
    _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
}

pub fn die_with_parent() {
    _ = rustix::process::set_parent_process_death_signal(Some(Signal::KILL));
}

/// Old kernels and some sandboxes have none.
pub fn exit_notice(child: Pid) -> Option<OwnedFd> {
    rustix::process::pidfd_open(child, PidfdFlags::empty()).ok()
}

/// A small one never touches the disk.
pub fn anonymous_file(size: u64) -> io::Result<File> {
    let in_memory = || memfd_create("input", MemfdFlags::CLOEXEC).ok();
    (size <= 16 << 20).then(in_memory).flatten().map_or_else(tempfile::tempfile, |it| Ok(it.into()))
}
