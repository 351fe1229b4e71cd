//! Starts a job's process, under its limits and with its streams connected.

use std::ffi::CString;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use rustix::process::{Pid, Resource, Rlimit, getrlimit, setrlimit};

use crate::os::kernel::{self, Sandbox};
use crate::os::streams::{self, Streams};
use crate::os::{Job, Role};

pub struct Child {
    pub pid: Pid,
    pub started: Instant,
    pub streams: Streams,
}

/// The error says why it could not be started.
pub fn spawn(job: &Job) -> Result<Child, String> {
    try_spawn(job).map_err(|error| {
        let exists = job.command.first().is_some_and(|program| Path::new(program).is_file());
        let hint = match error.raw_os_error() {
            Some(libc::ENOEXEC) => "; a script needs a #! line",
            Some(libc::ENOENT) if exists => "; check its #! line, which must not end in CR",
            _ => "",
        };
        format!("{error}{hint}")
    })
}

fn try_spawn(job: &Job) -> io::Result<Child> {
    let mut command = limited_command(job)?;
    let streams = streams::connect(job, &mut command)?;
    let started = Instant::now();
    Ok(Child { pid: Pid::from_child(&command.spawn()?), started, streams })
}

fn limited_command(job: &Job) -> io::Result<Command> {
    let mut command = Command::new(job.command.first().ok_or(io::ErrorKind::InvalidInput)?);
    command.process_group(0);
    if let Some(folder) = &job.folder {
        command.current_dir(folder);
    }
    let words = job.command.iter().map(|word| CString::new(word.as_encoded_bytes()));
    let words = words.collect::<Result<Vec<_>, _>>()?;
    let (caps, environment) = (caps(job), job.environment.clone());
    let mut sandbox =
        job.confinement.as_ref().map(|it| Sandbox::prepare(it, job.role)).transpose()?;
    // SAFETY: the supervisor has one thread, so the child may do anything before `exec`, changing
    // its environment included. `pointers` ends with null and points into `words`, which
    // outlives the call.
    unsafe {
        command.pre_exec(move || {
            // Not every system allows every cap, and each limit is also enforced by measuring.
            caps.iter().for_each(|&(resource, cap)| _ = setrlimit(resource, cap));
            sandbox.take().map(Sandbox::enter).transpose()?;
            // A change of user would undo this.
            kernel::die_with_parent();
            for (name, value) in &environment {
                set_variable(name, value.as_deref())?;
            }
            // `Command` would hand a file that cannot be executed to the shell, whose
            // complaints would then look like the solution's.
            let pointers: Vec<_> =
                words.iter().map(|word| word.as_ptr()).chain([std::ptr::null()]).collect();
            libc::execv(pointers[0], pointers.as_ptr());
            Err(io::Error::last_os_error())
        })
    };
    Ok(command)
}

/// `std::env` cannot be used between `fork` and `exec`, where `Command` holds its lock.
///
/// # Safety
/// No other thread may be running.
unsafe fn set_variable(name: &std::ffi::OsStr, value: Option<&std::ffi::OsStr>) -> io::Result<()> {
    let name = CString::new(name.as_encoded_bytes())?;
    let value = value.map(|value| CString::new(value.as_encoded_bytes())).transpose()?;
    // SAFETY: both strings are live and end with null, and nothing else reads the environment.
    unsafe {
        match value {
            Some(value) => libc::setenv(name.as_ptr(), value.as_ptr(), 1),
            None => libc::unsetenv(name.as_ptr()),
        }
    };
    Ok(())
}

fn caps(job: &Job) -> Vec<(Resource, Rlimit)> {
    let mut wanted = vec![(Resource::Core, 0), (Resource::Cpu, job.limits.cpu.as_secs() + 2)];
    if job.role != Role::Compiler {
        // Each thread asks for a stack of this size, and is refused one that could never fit.
        wanted.push((Resource::Stack, job.wanted_stack().min(physical_memory() / 2)));
        wanted.push((Resource::Fsize, job.largest_file() + 1));
    }
    let cap = |(resource, wanted): (Resource, u64)| {
        let maximum = getrlimit(resource).maximum;
        let current = Some(wanted.min(maximum.unwrap_or(u64::MAX)));
        // A confined program may not take the caps on its files off again.
        let is_final =
            job.confinement.is_some() && matches!(resource, Resource::Core | Resource::Fsize);
        (resource, Rlimit { current, maximum: if is_final { current } else { maximum } })
    };
    wanted.into_iter().map(cap).collect()
}

fn physical_memory() -> u64 {
    // SAFETY: `sysconf` only reads a setting.
    let pages = u64::try_from(unsafe { libc::sysconf(libc::_SC_PHYS_PAGES) }).unwrap_or(u64::MAX);
    pages.saturating_mul(rustix::param::page_size() as u64)
}
