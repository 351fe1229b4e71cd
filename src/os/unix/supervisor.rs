//! The supervisor: this binary, started again as a small process that runs jobs.
//!
//! It outlives a killed judge just long enough to kill what was running, and being
//! small it keeps the judge's own memory out of a solution's peak.

use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::channel::Channel;
use super::family::MARK;
use super::{pipes, process, signals};
use crate::os::{Job, Outcome, kernel};

const SECRET_FLAG: &str = "--internal-supervisor";

/// How many this judge has started, to give each a mark of its own.
static STARTED: AtomicUsize = AtomicUsize::new(0);

/// A message from the judge. If the channel closes without `Quit`, the judge has died.
#[derive(Serialize, Deserialize)]
enum Order {
    Run(Box<Job>),
    /// Any message stops a running job. This one asks for nothing else.
    Stop,
    Quit,
}

/// The judge's end.
pub struct Supervisor {
    process: Child,
    channel: Channel,
}

impl Supervisor {
    /// `scratch` is removed by the supervisor if the judge dies before it can.
    pub fn start(scratch: &Path) -> io::Result<Supervisor> {
        let _no_leak = pipes::hold_creation();
        let (ours, theirs) = UnixStream::pair()?;
        let mut command = Command::new(kernel::own_executable()?);
        command.arg0("hopjudge").arg(SECRET_FLAG).arg(scratch);
        // What a killed compiler or solution leaves behind then goes with the rest.
        command.env("TMPDIR", scratch);
        command.env(MARK, format!("{}-{}", std::process::id(), STARTED.fetch_add(1, Relaxed)));
        command.stdin(OwnedFd::from(theirs)).stdout(Stdio::null());
        // In a group of its own, a signal to the judge's group does not reach it.
        let process = command.process_group(0).spawn()?;
        Ok(Supervisor { process, channel: Channel(ours) })
    }

    /// Runs `job` to its end, or until `cancelled` says so.
    pub fn run(&mut self, mut job: Job, cancelled: &dyn Fn() -> bool) -> io::Result<Outcome> {
        const PATIENCE: Duration = Duration::from_millis(10);
        let files: Vec<_> = job.open_files().filter_map(|open| open.file.take()).collect();
        self.channel.send(&Order::Run(Box::new(job)), &files)?;
        drop(files);
        while process::readable([Some(self.channel.0.as_fd())], PATIENCE) == [false] {
            if cancelled() {
                self.channel.send(&Order::Stop, &[])?;
                break;
            }
        }
        let reply = self.channel.receive();
        Ok(reply.map_err(|_| io::Error::other("the supervising process died"))?.0)
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        // These fail only if it is gone already.
        _ = self.channel.send(&Order::Quit, &[]);
        _ = self.process.wait();
    }
}

/// If this process was started as a supervisor, does that job and exits.
pub fn serve_if_asked() {
    let mut arguments = std::env::args_os().skip(1);
    if arguments.next().is_none_or(|flag| flag != SECRET_FLAG) {
        return;
    }
    let judge_died = serve().is_err();
    let is_ours = |path: &PathBuf| {
        path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"hopjudge-"))
    };
    if let Some(scratch) = arguments.next().map(PathBuf::from).filter(is_ours)
        && judge_died
    {
        _ = std::fs::remove_dir_all(scratch);
    }
    std::process::exit(i32::from(judge_died));
}

fn serve() -> io::Result<()> {
    // `pkill hopjudge` reaches this process too, but it must stay to clean up.
    signals::trap_interrupts()?;
    kernel::adopt_orphans();
    let mut channel = Channel(io::stdin().as_fd().try_clone_to_owned()?.into());
    let mut buffer = vec![0; 64 << 10];
    loop {
        match channel.receive()? {
            (Order::Run(mut job), files) => {
                job.open_files().zip(files).for_each(|(place, file)| place.file = Some(file));
                let outcome = process::run(&mut job, channel.0.as_fd(), &mut buffer);
                drop(job);
                channel.send(&outcome, &[])?;
            }
            (Order::Stop, _) => {}
            (Order::Quit, _) => return Ok(()),
        }
    }
}
