//! Holds what a running job uses against its limits. A system only measures, waits and kills.

use std::time::{Duration, Instant};

use super::capture::Capture;
use super::job::{Breach, Ending, Job, MOST_TASKS, Outcome, Role, Stdout};
use crate::model::Usage;

/// How often a running program is measured. One that ends sooner pays nothing.
pub const TICK: Duration = Duration::from_millis(10);

/// What a job's processes have used so far.
#[derive(Clone, Copy, Default)]
pub struct Measurement {
    pub cpu: Duration,
    pub memory_bytes: u64,
    /// Time spent ready to run while other work had the cores.
    pub starved: Duration,
    /// Processes and threads.
    pub tasks: u64,
    /// The bytes that the main process has written anywhere, or 0 if they were not counted.
    pub written: u64,
}

/// Why a program must be killed.
#[derive(Clone, Copy)]
pub enum Stop {
    Breached(Breach),
    Cancelled,
}

pub struct Meter<'a> {
    job: &'a Job,
    /// Of stdout and of stderr.
    pub captures: [Capture; 2],
    started: Instant,
    wall: Duration,
    ended_at: Duration,
    peak: Measurement,
    /// What it has written that did not pass through the captures.
    uncaptured: u64,
}

impl<'a> Meter<'a> {
    pub fn new(job: &'a Job, captures: [Capture; 2], started: Instant) -> Meter<'a> {
        let (wall, ended_at, peak) = Default::default();
        Meter { job, captures, started, wall, ended_at, peak, uncaptured: 0 }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// Fails if a limit has been passed.
    pub fn record(&mut self, used: Measurement) -> Result<(), Stop> {
        self.raise_peak(used);
        let captured = self.captures.iter().map(|capture| capture.total).sum();
        self.uncaptured = used.written.saturating_sub(captured);

        // A compiler's tasks grow with the cores, and not with what it compiles.
        let is_counted = self.job.confinement.is_some() && self.job.role != Role::Compiler;
        if is_counted && used.tasks > MOST_TASKS {
            return Err(Stop::Breached(Breach::Tasks));
        }
        let blocked = self.elapsed().saturating_sub(self.peak.starved);
        match self.breach().or((blocked > self.job.limits.wall).then_some(Breach::Wall)) {
            Some(breach) => Err(Stop::Breached(breach)),
            None => Ok(()),
        }
    }

    /// The main process has ended, at this time by a clock that all supervisors share.
    pub fn stop_clock(&mut self, now: Duration) {
        (self.wall, self.ended_at) = (self.elapsed(), now);
    }

    pub fn into_outcome(
        mut self,
        stop: Option<Stop>,
        ending: Ending,
        used: Measurement,
    ) -> Outcome {
        self.raise_peak(used);
        let breach = match stop {
            Some(Stop::Breached(Breach::Tasks)) => Some(Breach::Tasks),
            Some(Stop::Breached(breach)) => self.breach().or(Some(breach)),
            _ => self.breach(),
        };
        let [stdout, stderr] = &self.captures;
        let ending = match (stop, &stdout.failure) {
            (Some(Stop::Cancelled), _) => Ending::Cancelled,
            (_, Some(error)) => Ending::NotStarted(format!("its output cannot be stored: {error}")),
            (_, None) => ending,
        };
        Outcome {
            ending,
            breach,
            usage: Usage {
                cpu: Some(self.peak.cpu),
                wall: Some(self.wall),
                memory_bytes: Some(self.peak.memory_bytes),
            },
            ended_at: self.ended_at,
            stdout: stdout.text(),
            stderr: stderr.text(),
            stderr_cut: stderr.bytes_cut(),
        }
    }

    fn raise_peak(&mut self, used: Measurement) {
        self.peak.cpu = self.peak.cpu.max(used.cpu);
        self.peak.memory_bytes = self.peak.memory_bytes.max(used.memory_bytes);
        self.peak.starved = self.peak.starved.max(used.starved);
    }

    /// In this order, because passing one limit often brings on the next.
    fn breach(&self) -> Option<Breach> {
        let ([stdout, stderr], Job { limits, role, .. }) = (&self.captures, self.job);
        let printed = match self.job.stdout {
            Stdout::Discarded | Stdout::Kept => 0,
            Stdout::File(_) => stdout.total,
            Stdout::Open(_) => self.uncaptured,
        };
        let complained = if *role == Role::Checker { stderr.total } else { 0 };
        let fills_disk = *role != Role::Compiler && self.uncaptured > self.job.largest_file();
        let passed = [
            (printed + complained > limits.output_bytes || fills_disk, Breach::Output),
            (self.peak.memory_bytes > limits.memory_bytes, Breach::Memory),
            (self.peak.cpu > limits.cpu, Breach::Cpu),
        ];
        passed.into_iter().find_map(|(passed, breach)| passed.then_some(breach))
    }
}
