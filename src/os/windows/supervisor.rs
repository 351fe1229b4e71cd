//! Runs jobs from the judge's own process: a job object does what takes a second process on Unix.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use windows_sys::Win32::Foundation::STATUS_STACK_OVERFLOW;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::Threading::GetCurrentProcess;

use super::family::Family;
use super::{process, stack};
use crate::os::{Ending, Job, Outcome};

pub struct Supervisor {
    scratch: PathBuf,
}

impl Supervisor {
    pub fn start(scratch: &Path) -> io::Result<Supervisor> {
        // It takes in a process that the judge dies too soon to put in its own job's family.
        static EVERYONE: OnceLock<io::Result<Family>> = OnceLock::new();
        EVERYONE.get_or_init(|| {
            // SAFETY: neither call takes a pointer.
            let judge = unsafe {
                // Programs inherit this, and then show no dialogue box for a missing library.
                SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
                GetCurrentProcess()
            };
            let everyone = Family::new()?;
            everyone.adopt(judge).map(|()| everyone)
        });
        Ok(Supervisor { scratch: scratch.to_owned() })
    }

    /// Runs `job` to its end, or until `cancelled` says so.
    pub fn run(&mut self, mut job: Job, cancelled: &dyn Fn() -> bool) -> io::Result<Outcome> {
        let mut outcome = process::run(&mut job, &self.scratch, cancelled);
        if outcome.ending == Ending::Signalled(STATUS_STACK_OVERFLOW)
            && !stack::has_room(job.command[0].as_ref(), job.wanted_stack())
        {
            outcome.ending = Ending::ShortOfStack;
        }
        Ok(outcome)
    }
}
