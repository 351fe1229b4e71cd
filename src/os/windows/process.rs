//! Runs one job under its limits, and leaves nothing of it behind.

use std::fs::File;
use std::io::{self, Read};
use std::os::windows::io::{AsRawHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::Child;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex, MutexGuard};
use std::thread;
use std::time::Instant;

use windows_sys::Win32::Foundation::WAIT_TIMEOUT;
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, WaitForSingleObject,
};

use super::family::Family;
use super::{shell, signals};
use crate::os::meter::{Meter, Stop, TICK};
use crate::os::streams::{self, Streams};
use crate::os::{Confinement, Ending, Job, Outcome};

// The standard library closes the handle of a child's first thread, so that cannot be resumed.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: RawHandle) -> i32;
}

static CLOCK: LazyLock<Instant> = LazyLock::new(Instant::now);
static SPAWNED: AtomicUsize = AtomicUsize::new(0);

struct Running {
    child: Child,
    family: Family,
}

/// Its temporary files go to `scratch`.
pub fn run(job: &mut Job, scratch: &Path, cancelled: &dyn Fn() -> bool) -> Outcome {
    let spawned = spawn(job, scratch);
    job.close_what_is_handed_over();
    let (mut running, Streams { pipes, captures }) = match spawned {
        Ok(spawned) => spawned,
        Err(error) => return Outcome::unstarted(Ending::NotStarted(error.to_string())),
    };

    let meter = Mutex::new(Meter::new(job, captures, Instant::now()));
    // Nothing can wait on a pipe and a process at once. The pipes close when the family is dead.
    let (stop, used) = thread::scope(|scope| {
        for (stream, pipe) in pipes.into_iter().enumerate() {
            let meter = &meter;
            pipe.map(|pipe| scope.spawn(move || capture(pipe, stream, meter)));
        }
        let stop = running.wait(&meter, cancelled).err();
        lock(&meter).stop_clock(CLOCK.elapsed());
        running.family.kill();
        (stop, running.family.measure(running.child.as_raw_handle()))
    });
    let ending = match running.child.wait() {
        Ok(status) => signals::ending(status.code().unwrap_or_default()),
        Err(error) => Ending::NotStarted(error.to_string()),
    };
    meter.into_inner().expect("no thread panics").into_outcome(stop, ending, used)
}

/// It starts suspended, so that it cannot start another before it is in the family.
fn spawn(job: &Job, scratch: &Path) -> io::Result<(Running, Streams)> {
    if job.confinement.is_some() {
        return Err(io::Error::other(Confinement::UNSUPPORTED));
    }
    let mut command = shell::command_of(&job.command)?;
    // In a group of its own, Ctrl-C does not reach it.
    command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP);
    if let Some(folder) = &job.folder {
        command.current_dir(folder);
    }
    // What a killed compiler or solution leaves behind then goes with the rest.
    command.env("TMP", scratch).env("TEMP", scratch).env_remove("TMPDIR");
    // Microsoft's linkers would share one server, which dies with the job that started it.
    let number = SPAWNED.fetch_add(1, Relaxed);
    command.env("_MSPDBSRV_ENDPOINT_", format!("hopjudge-{}-{number}", std::process::id()));
    for (name, value) in &job.environment {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        };
    }
    let streams = streams::connect(job, &mut command)?;

    let family = Family::new()?;
    let mut child = command.spawn()?;
    if let Err(error) = family.adopt(child.as_raw_handle()).and_then(|()| resume(&child)) {
        _ = child.kill();
        return Err(error);
    }
    Ok((Running { child, family }, streams))
}

fn resume(child: &Child) -> io::Result<()> {
    // SAFETY: the handle is open.
    match unsafe { NtResumeProcess(child.as_raw_handle()) } {
        0.. => Ok(()),
        status => Err(io::Error::other(format!("it cannot be resumed (status {status:#X})"))),
    }
}

impl Running {
    /// A case ends when its main process does, whoever else still holds its output open.
    fn wait(&mut self, meter: &Mutex<Meter>, cancelled: &dyn Fn() -> bool) -> Result<(), Stop> {
        let process = self.child.as_raw_handle();
        // SAFETY: the handle is open.
        while unsafe { WaitForSingleObject(process, TICK.as_millis() as u32) } == WAIT_TIMEOUT {
            if cancelled() {
                return Err(Stop::Cancelled);
            }
            let used = self.family.measure(process);
            lock(meter).record(used)?;
        }
        Ok(())
    }
}

fn capture(mut pipe: File, stream: usize, meter: &Mutex<Meter>) {
    let mut buffer = vec![0; 64 << 10];
    while let Ok(length @ 1..) = pipe.read(&mut buffer) {
        lock(meter).captures[stream].add(&buffer[..length]);
    }
}

fn lock<'m, 'j>(meter: &'m Mutex<Meter<'j>>) -> MutexGuard<'m, Meter<'j>> {
    meter.lock().expect("no thread panics")
}
