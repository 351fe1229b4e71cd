//! What `/proc` says of processes.

use std::fs;
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::Pid;

use crate::os::unix::table::Process;

/// Not every kernel lists a process's children, so they are picked out of all.
pub fn all_pids() -> Vec<i32> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect()
}

pub fn process(pid: i32) -> Option<Process> {
    let stat = fs::read(format!("/proc/{pid}/stat")).ok()?;
    // The second field is the name, which may hold anything. Fields count from 1, as in proc(5).
    let after_name = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
    let fields: Vec<&str> = after_name.split_ascii_whitespace().collect();
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    let ticks = (14..=17).map(field).sum::<Option<u64>>()?;
    Some(Process {
        pid,
        parent: field(4)? as i32,
        group: field(5)? as i32,
        cpu: Duration::from_millis(ticks * 1000 / clock_ticks_per_second()),
        resident_bytes: field(24)? * page_size() as u64,
        threads: field(20)?,
    })
}

/// None is needed, since the supervisor adopts every orphan of its own.
pub fn orphans_environment(_: &Process) -> Option<Vec<u8>> {
    None
}

/// How much a process has written so far, to whatever file or pipe.
pub fn bytes_written(pid: Pid) -> Option<u64> {
    let counters = fs::read_to_string(format!("/proc/{}/io", pid.as_raw_pid())).ok()?;
    counters.lines().find_map(|line| line.strip_prefix("wchar: "))?.parse().ok()
}

/// A process's resident memory, with each shared page divided among its users.
pub fn share_bytes(pid: i32) -> Option<u64> {
    let rollup = fs::read_to_string(format!("/proc/{pid}/smaps_rollup")).ok()?;
    let kib =
        rollup.lines().find_map(|line| line.strip_prefix("Pss:"))?.split_whitespace().next()?;
    Some(kib.parse::<u64>().ok()? * 1024)
}

/// The longest that any of a process's threads has waited for a core.
pub fn starved(pid: i32) -> Option<Duration> {
    let waited = |thread: fs::DirEntry| {
        let times = fs::read_to_string(thread.path().join("schedstat")).ok()?;
        times.split_whitespace().nth(1)?.parse().ok()
    };
    fs::read_dir(format!("/proc/{pid}/task"))
        .ok()?
        .flatten()
        .filter_map(waited)
        .max()
        .map(Duration::from_nanos)
}
