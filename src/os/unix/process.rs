//! Runs one job under its limits, inside the supervisor, and leaves nothing of it behind.

use std::fs::File;
use std::io::Read;
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use rustix::time::{ClockId, clock_gettime};

use super::family::Family;
use super::spawn::{Child, spawn};
use crate::os::meter::{Measurement, Meter, Stop, TICK};
use crate::os::{Ending, Job, Outcome, Stdout, kernel};

/// Anything to read on `orders` cancels the job, and so does its closing.
pub fn run(job: &mut Job, orders: BorrowedFd, buffer: &mut [u8]) -> Outcome {
    let child = spawn(job);
    job.close_what_is_handed_over();
    match child {
        Ok(Child { pid, started, streams }) => {
            let meter = Meter::new(job, streams.captures, started);
            Running { job, pid, family: Family::of(pid), pipes: streams.pipes, buffer, meter }
                .finish(orders)
        }
        Err(cause) => Outcome::unstarted(Ending::NotStarted(cause)),
    }
}

struct Running<'a> {
    job: &'a Job,
    pid: Pid,
    family: Family,
    /// Stdout's and stderr's, until they close.
    pipes: [Option<File>; 2],
    buffer: &'a mut [u8],
    meter: Meter<'a>,
}

impl Running<'_> {
    fn finish(mut self, orders: BorrowedFd) -> Outcome {
        let (stop, (status, mut used)) = match self.wait(orders) {
            Ok(ended) => (None, ended),
            Err(stop) => {
                _ = kill_process(self.pid, Signal::KILL);
                (Some(stop), reap(Some(self.pid), true).unwrap_or_default())
            }
        };
        let now = Duration::try_from(clock_gettime(ClockId::Monotonic)).unwrap_or_default();
        self.meter.stop_clock(now);
        used.cpu += self.kill_the_rest();
        self.read_what_is_left();

        let ending = match status.code() {
            Some(code) => Ending::Exited(code),
            None => Ending::Signalled(status.signal().unwrap_or(0)),
        };
        self.meter.into_outcome(stop, ending, used)
    }

    /// A case ends when its main process does, whoever else still holds its output open.
    fn wait(&mut self, orders: BorrowedFd) -> Result<(ExitStatus, Measurement), Stop> {
        let exit_notice = kernel::exit_notice(self.pid);
        let longest_wait = if exit_notice.is_some() { TICK } else { Duration::from_millis(1) };
        let mut next_tick = TICK;
        loop {
            let wait = next_tick.saturating_sub(self.meter.elapsed()).min(longest_wait);
            let ([stdout, stderr], exit) = (self.descriptors(), exit_notice.as_ref());
            let [has_stdout, has_stderr, has_order, has_exited] =
                readable([stdout, stderr, Some(orders), exit.map(AsFd::as_fd)], wait);
            self.read([has_stdout, has_stderr]);

            if (has_exited || exit_notice.is_none())
                && let Some(ended) = reap(Some(self.pid), false)
            {
                return Ok(ended);
            }
            if has_order {
                return Err(Stop::Cancelled);
            }
            if self.meter.elapsed() >= next_tick {
                let mut used = self.family.measure(self.job.limits.memory_bytes);
                if matches!(self.job.stdout, Stdout::Open(_)) {
                    used.written = kernel::bytes_written(self.pid).unwrap_or(0);
                }
                self.meter.record(used)?;
                next_tick = self.meter.elapsed() + TICK;
            }
        }
    }

    fn descriptors(&self) -> [Option<BorrowedFd<'_>>; 2] {
        self.pipes.each_ref().map(|pipe| pipe.as_ref().map(AsFd::as_fd))
    }

    /// Reads once from each pipe that is ready.
    fn read(&mut self, ready: [bool; 2]) {
        for (stream, pipe) in self.pipes.iter_mut().enumerate().filter(|it| ready[it.0]) {
            match pipe.as_mut().map(|pipe| pipe.read(self.buffer)) {
                Some(Ok(length @ 1..)) => self.meter.captures[stream].add(&self.buffer[..length]),
                _ => *pipe = None,
            }
        }
    }

    /// Bounded, in case a process that could not be killed is still writing.
    fn read_what_is_left(&mut self) {
        for _ in 0..64 {
            match readable(self.descriptors(), Duration::ZERO) {
                [false, false] => break,
                ready => self.read(ready),
            }
        }
    }

    /// Kills what the main process left behind, and returns the CPU time that it had used.
    fn kill_the_rest(&mut self) -> Duration {
        _ = kill_process_group(self.pid, Signal::KILL);
        let mut cpu = Duration::ZERO;
        // `setsid` escapes the group. A supervisor that adopts orphans knows whether any are left,
        // and any other must look.
        while !kernel::ADOPTS_ORPHANS || has_children() {
            let all_killed = self.family.kill();
            cpu += reap(None, all_killed).map_or(Duration::ZERO, |(_, used)| used.cpu);
            cpu += std::iter::from_fn(|| reap(None, false)).map(|(_, used)| used.cpu).sum();
            if !all_killed {
                break;
            }
        }
        cpu
    }
}

/// Waits up to `wait`, and tells which of `watched` can be read or have closed.
pub fn readable<const N: usize>(watched: [Option<BorrowedFd>; N], wait: Duration) -> [bool; N] {
    let mut polled: Vec<PollFd> =
        watched.iter().flatten().map(|fd| PollFd::new(fd, PollFlags::IN)).collect();
    // Being interrupted is the same as timing out early.
    _ = poll(&mut polled, Timespec::try_from(wait).ok().as_ref());
    let mut ready = polled.iter().map(|fd| !fd.revents().is_empty());
    watched.map(|fd| fd.is_some() && ready.next() == Some(true))
}

fn has_children() -> bool {
    use rustix::process::{WaitId, WaitIdOptions, waitid};
    waitid(WaitId::All, WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT)
        .is_ok()
}

/// Collects a child that has ended, or any child, with what it and those it waited for used.
fn reap(child: Option<Pid>, block: bool) -> Option<(ExitStatus, Measurement)> {
    let (pid, options) = (child.map_or(-1, Pid::as_raw_pid), if block { 0 } else { libc::WNOHANG });
    let mut status = 0;
    // SAFETY: all zeros is a valid `rusage`, and both pointers are to live locals.
    let (reaped, usage) = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        (libc::wait4(pid, &mut status, options, &mut usage), usage)
    };
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let used = Measurement {
        cpu: time(usage.ru_utime) + time(usage.ru_stime),
        memory_bytes: usage.ru_maxrss as u64 * kernel::PEAK_MEMORY_UNIT,
        ..Measurement::default()
    };
    (reaped > 0).then(|| (ExitStatus::from_raw(status), used))
}
