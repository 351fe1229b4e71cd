//! All that a kernel's folder supplies, as it is where there is only POSIX. Each folder takes from
//! here what it cannot do better.

#![allow(dead_code, unused_imports, reason = "each kernel takes another part")]

use std::fs::File;
use std::io;
use std::os::fd::OwnedFd;
use std::time::Duration;

use rustix::process::Pid;

use super::table::Process;
use crate::os::facts::Facts;
use crate::os::{Confinement, Role};

pub use std::alloc::System as Allocator;
pub use std::env::current_exe as own_executable;

pub const FACTS: Facts = Facts {
    locale: "C.UTF-8",
    end_of_input: "Ctrl-D",
    prints_crlf: false,
    ignores_case_of_variables: false,
    can_fork: true,
    has_dev_stdin: true,
    grows_stack: true,
    has_stack_size_in_executable: false,
    stack_option: None,
    gcc_options: &[],
    has_old_gcc: false,
    has_code_pages: false,
    has_sanitizers: true,
    is_elf: true,
    lacks_in_c: &[],
    header_folders: &["/usr/include", "/usr/local/include"],
    readable_when_confined: SYSTEM_FILES,
    how_to_install: |package| format!("on Debian or Ubuntu: apt install {}", package.apt),
};

pub const SYSTEM_FILES: &str = "";
/// Whether [`adopt_orphans`] does anything.
pub const ADOPTS_ORPHANS: bool = false;
/// The bytes in one unit of `ru_maxrss`.
pub const PEAK_MEMORY_UNIT: u64 = 1024;

pub fn adopt_orphans() {}

pub fn die_with_parent() {}

/// Becomes readable when the child ends.
pub fn exit_notice(_child: Pid) -> Option<OwnedFd> {
    None
}

/// A file with no name, to be filled with so many bytes.
pub fn anonymous_file(_size: u64) -> io::Result<File> {
    tempfile::tempfile()
}

pub fn all_pids() -> Vec<i32> {
    Vec::new()
}

pub fn process(_pid: i32) -> Option<Process> {
    None
}

/// The variables that a process started with, if it is an orphan, each ending in a zero byte.
pub fn orphans_environment(_: &Process) -> Option<Vec<u8>> {
    None
}

/// A process's memory, without counting in full what it shares.
pub fn share_bytes(_pid: i32) -> Option<u64> {
    None
}

/// How long a process has waited for a core.
pub fn starved(_pid: i32) -> Option<Duration> {
    None
}

pub fn bytes_written(_: Pid) -> Option<u64> {
    None
}

pub enum Sandbox {}

impl Sandbox {
    pub fn prepare(_: &Confinement, _: Role) -> io::Result<Sandbox> {
        Err(io::Error::other(Confinement::UNSUPPORTED))
    }

    pub fn enter(self) -> io::Result<()> {
        match self {}
    }
}
