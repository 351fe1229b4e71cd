//! Runs jobs from the judge's own process: a job object does what takes a second process on Unix.

use std::env;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use tempfile::TempDir;
use windows_sys::Win32::Foundation::STATUS_STACK_OVERFLOW;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::Threading::GetCurrentProcess;

use super::family::Family;
use super::{process, stack};
use crate::os::{Ending, Job, Outcome, Role};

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
    ///
    /// The size of a program's stack is written in its executable. One that overflows a small
    /// stack runs again, if it can, from a copy that has a large one.
    pub fn run(&mut self, mut job: Job, cancelled: &dyn Fn() -> bool) -> io::Result<Outcome> {
        let outcome = process::run(&mut job, &self.scratch, cancelled);
        let is_short_of_stack = outcome.ending == Ending::Signalled(STATUS_STACK_OVERFLOW)
            && outcome.breach.is_none()
            && job.role != Role::Compiler
            && !stack::has_room(job.command[0].as_ref(), job.wanted_stack());
        if !is_short_of_stack {
            return Ok(outcome);
        }
        // What has been said through a pipe cannot be said again.
        if !job.is_movable || job.open_files().next().is_some() {
            return Ok(Outcome { ending: Ending::ShortOfStack, ..outcome });
        }
        let _copy = self.move_to_copy(&mut job)?;
        Ok(process::run(&mut job, &self.scratch, cancelled))
    }

    /// Returns the copy's folder.
    fn move_to_copy(&self, job: &mut Job) -> io::Result<TempDir> {
        let (original, folder) = (PathBuf::from(&job.command[0]), TempDir::new_in(&self.scratch)?);
        let copy = folder.path().join(original.file_name().unwrap_or_default());
        stack::copy_enlarged(&original, &copy)?;
        job.command[0] = copy.into();

        // The libraries beside the original are then found through the PATH.
        let inherited = env::var_os("PATH").unwrap_or_default();
        let folders = [original.with_file_name("")].into_iter().chain(env::split_paths(&inherited));
        job.environment.push(("PATH".into(), env::join_paths(folders).ok()));
        Ok(folder)
    }
}
