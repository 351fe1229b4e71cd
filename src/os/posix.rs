//! Stands in for `linux` where there is only POSIX. `--cfg plain_posix` selects it on Linux.
//!
//! Nothing can be measured while a program runs. `RLIMIT_CPU` and the wall clock
//! stop it, and CPU time and memory are judged once it has ended. A process that
//! leaves its group is not found.

use std::os::fd::OwnedFd;

use rustix::process::Pid;

use super::job::Measurement;

pub use std::env::current_exe as own_executable;

pub fn adopt_orphans() {}

pub fn die_with_parent() {}

pub fn exit_notice(_: Pid) -> Option<OwnedFd> {
    None
}

pub fn anonymous_file(_size: u64) -> std::io::Result<std::fs::File> {
    tempfile::tempfile()
}

pub fn bytes_written(_: Pid) -> Option<u64> {
    None
}

#[derive(Default)]
pub struct Family {}

impl Family {
    pub fn measure(&mut self, _memory_limit: u64) -> Measurement {
        Measurement::default()
    }

    pub fn kill(&mut self) -> bool {
        false
    }
}
