//! What libproc and `sysctl` say of processes.

use std::ptr::null_mut;
use std::time::Duration;

use libc::{c_int, proc_taskallinfo, rusage_info_v2};
use mach2::mach_time::mach_timebase_info;

use crate::os::unix::table::Process;

/// The parent of every orphan.
const LAUNCHD: i32 = 1;

pub fn all_pids() -> Vec<i32> {
    // SAFETY: with no buffer, it only counts.
    let expected = unsafe { libc::proc_listallpids(null_mut(), 0) };
    // More may start meanwhile.
    let mut pids = vec![0; expected.max(0) as usize + 256];
    let room = size_of_val(&pids[..]) as c_int;
    // SAFETY: the buffer holds `room` bytes.
    let count = unsafe { libc::proc_listallpids(pids.as_mut_ptr().cast(), room) };
    pids.truncate(count.max(0) as usize);
    pids
}

/// `None` also for one that has ended, or is another user's.
pub fn process(pid: i32) -> Option<Process> {
    let (info, usage) = (info(pid)?, usage(pid)?);
    let own_ticks = usage.ri_user_time + usage.ri_system_time;
    Some(Process {
        pid,
        parent: info.pbsd.pbi_ppid as i32,
        group: info.pbsd.pbi_pgid as i32,
        cpu: duration(own_ticks + usage.ri_child_user_time + usage.ri_child_system_time),
        // Pages that were compressed are no longer resident, but stay in the footprint.
        resident_bytes: usage.ri_resident_size.max(usage.ri_phys_footprint),
        threads: info.ptinfo.pti_threadnum as u64,
    })
}

pub fn share_bytes(pid: i32) -> Option<u64> {
    Some(usage(pid)?.ri_phys_footprint)
}

/// Its arguments come first. The system withholds the variables of Apple's own programs.
pub fn orphans_environment(process: &Process) -> Option<Vec<u8>> {
    // Asking is slow, and hundreds of services have that parent. Nearly all are older than ours.
    let started = |pid| info(pid).map(|info| info.pbsd.pbi_start_tvsec);
    if process.parent != LAUNCHD || started(process.pid) < started(std::process::id() as i32) {
        return None;
    }
    // SAFETY: `sysconf` only reads a setting.
    let mut length = usize::try_from(unsafe { libc::sysconf(libc::_SC_ARG_MAX) }).ok()?;
    let mut bytes = Vec::<u8>::with_capacity(length);
    let mut name = [libc::CTL_KERN, libc::KERN_PROCARGS2, process.pid];
    // SAFETY: `name` has three parts, and the buffer has room for `length` bytes. On success,
    // `length` says how many of them were filled.
    unsafe {
        let place = bytes.as_mut_ptr().cast();
        if libc::sysctl(name.as_mut_ptr(), 3, place, &mut length, null_mut(), 0) != 0 {
            return None;
        }
        bytes.set_len(length);
    }
    Some(bytes)
}

fn info(pid: i32) -> Option<proc_taskallinfo> {
    const SIZE: c_int = size_of::<proc_taskallinfo>() as c_int;
    // SAFETY: all zeros is a valid value of this plain struct, and it holds `SIZE` bytes.
    unsafe {
        let mut info: proc_taskallinfo = std::mem::zeroed();
        let place = (&raw mut info).cast();
        (libc::proc_pidinfo(pid, libc::PROC_PIDTASKALLINFO, 0, place, SIZE) == SIZE).then_some(info)
    }
}

fn usage(pid: i32) -> Option<rusage_info_v2> {
    // SAFETY: all zeros is a valid value of this plain struct, which is the one that this version
    // fills. The parameter's type has one pointer more than the function follows.
    unsafe {
        let mut usage: rusage_info_v2 = std::mem::zeroed();
        let result = libc::proc_pid_rusage(pid, libc::RUSAGE_INFO_V2, (&raw mut usage).cast());
        (result == 0).then_some(usage)
    }
}

/// A tick is a nanosecond on Intel, but about 42 on Apple's own processors.
fn duration(ticks: u64) -> Duration {
    let mut tick = mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: the pointer is to a live local.
    unsafe { mach_timebase_info(&mut tick) };
    Duration::from_nanos(ticks * u64::from(tick.numer) / u64::from(tick.denom))
}
