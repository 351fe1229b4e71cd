//! The processes of one job, held in a job object, which none of them can leave.

use std::collections::HashMap;
use std::io;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    GetProcessIoCounters, IO_COUNTERS, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
    PROCESS_SYNCHRONIZE, WaitForSingleObject,
};

use crate::os::meter::Measurement;

/// Only so many are measured. All are killed.
const MOST_LISTED: usize = 1024;

/// All of its processes die when it is dropped, or when the judge dies.
pub struct Family {
    object: OwnedHandle,
    /// All that were seen. An open handle keeps a process's figures after its end.
    members: HashMap<u32, OwnedHandle>,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room.
#[repr(C)]
struct PidList {
    assigned: u32,
    listed: u32,
    pids: [usize; MOST_LISTED],
}

impl Family {
    pub fn new() -> io::Result<Family> {
        // SAFETY: both arguments may be null, and a handle that is returned is ours alone.
        let object = unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(null(), null())) };
        let object = OwnedHandle::try_from(object).map_err(|_| io::Error::last_os_error())?;

        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // The second keeps a crash from waiting on a dialogue box.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the handle is open, and `limits` is the struct of that class.
        checked(unsafe {
            SetInformationJobObject(object.as_raw_handle(), class, (&raw const limits).cast(), size)
        })?;
        Ok(Family { object, members: HashMap::new() })
    }

    /// Whatever the process starts from here on belongs to the family too.
    pub fn adopt(&self, process: RawHandle) -> io::Result<()> {
        // SAFETY: a handle that is not a process's only makes the call fail.
        checked(unsafe { AssignProcessToJobObject(self.object.as_raw_handle(), process) })
    }

    /// Memory is the working set, and not what is committed, so that untouched pages are free.
    pub fn measure(&mut self, main_process: RawHandle) -> Measurement {
        self.open_new_members();
        let memory: Vec<_> = self.members.values().map(|it| memory(it.as_raw_handle())).collect();
        let peaks = memory.iter().map(|it| it.PeakWorkingSetSize);
        let largest = peaks.fold(self::memory(main_process).PeakWorkingSetSize, usize::max);
        // Libraries are in every working set, but in nobody's private bytes.
        let together = memory.iter().map(|it| it.WorkingSetSize.min(it.PagefileUsage)).sum();

        // SAFETY: the struct is the one of that class.
        let times: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            unsafe { self.query(JobObjectBasicAccountingInformation) };
        Measurement {
            cpu: Duration::from_nanos((times.TotalUserTime + times.TotalKernelTime) as u64 * 100),
            memory_bytes: largest.max(together) as u64,
            written: bytes_written(main_process),
            ..Measurement::default()
        }
    }

    /// Waits for their end too, since until then they hold their files and folder.
    pub fn kill(&mut self) {
        const PATIENCE_MS: u32 = 5000;
        self.open_new_members();
        // SAFETY: all these handles are open.
        unsafe {
            TerminateJobObject(self.object.as_raw_handle(), 1);
            for member in self.members.values() {
                WaitForSingleObject(member.as_raw_handle(), PATIENCE_MS);
            }
        }
    }

    fn open_new_members(&mut self) {
        // SAFETY: the struct is the one of that class.
        let list: PidList = unsafe { self.query(JobObjectBasicProcessIdList) };
        for pid in list.pids.iter().take(list.listed as usize).map(|&pid| pid as u32) {
            if !self.members.contains_key(&pid) {
                self.members.extend(open(pid).map(|process| (pid, process)));
            }
        }
    }

    /// All zeros if it fails.
    ///
    /// # Safety
    /// `T` must be the plain struct that `class` fills.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS) -> T {
        // SAFETY: all zeros is a valid plain struct, and the size is its own.
        unsafe {
            let mut answer: T = std::mem::zeroed();
            let (place, size) = ((&raw mut answer).cast(), size_of::<T>() as u32);
            QueryInformationJobObject(self.object.as_raw_handle(), class, place, size, null_mut());
            answer
        }
    }
}

fn checked(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

fn open(pid: u32) -> Option<OwnedHandle> {
    let access = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_SYNCHRONIZE;
    // SAFETY: a handle that is returned is ours alone.
    unsafe { HandleOrNull::from_raw_handle(OpenProcess(access, 0, pid)) }.try_into().ok()
}

fn memory(process: RawHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the pointer is to a live local of that size.
    unsafe { K32GetProcessMemoryInfo(process, &mut counters, size_of_val(&counters) as u32) };
    counters
}

fn bytes_written(process: RawHandle) -> u64 {
    let mut counters = IO_COUNTERS::default();
    // SAFETY: the pointer is to a live local.
    unsafe { GetProcessIoCounters(process, &mut counters) };
    counters.WriteTransferCount
}
