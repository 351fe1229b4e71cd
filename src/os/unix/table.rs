//! A row of the system's table of processes.

use std::time::Duration;

#[derive(Default)]
pub struct Process {
    pub pid: i32,
    pub parent: i32,
    pub group: i32,
    /// Its own, and that of the children it has waited for.
    pub cpu: Duration,
    pub resident_bytes: u64,
    pub threads: u64,
}
