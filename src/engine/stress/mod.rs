//! Looks for an input on which a solution fails, and makes it small.

mod custom;
mod edits;
mod fresh;
mod search;
mod shrink;

use std::time::{Duration, Instant};

use anyhow::{Result, bail};

pub use custom::with_generator;
pub use search::with_problem;

use super::{Evidence, Referee};
use crate::model::{Case, MIB, Verdict};
use crate::run::{Program, Worker};

pub struct Budget {
    pub seed: u64,
    pub runs: Option<usize>,
    pub duration: Option<Duration>,
    pub shrink_time: Duration,
    pub max_size: Option<usize>,
}

impl Budget {
    /// A test of whether the time to search, from now, is up.
    fn search_timer(&self) -> impl Fn() -> bool + Sync + use<> {
        const DEFAULT: Duration = Duration::from_secs(10);
        timer(self.duration.unwrap_or(if self.runs.is_some() { Duration::MAX } else { DEFAULT }))
    }
}

fn timer(allowed: Duration) -> impl Fn() -> bool + Sync + Copy {
    let started = Instant::now();
    move || started.elapsed() >= allowed
}

pub struct Outcome {
    pub runs: usize,
    /// The `--seed` that finds the same failure again.
    pub seed: u64,
    pub failure: Option<Failure>,
    /// How the failure shown came from the one first found.
    pub history: Vec<String>,
}

/// Everything is in the plain layout, and whole, except that a flood of output is cut.
pub struct Failure {
    pub verdict: Verdict,
    pub message: String,
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
    pub actual: Vec<u8>,
    pub evidence: Evidence,
}

/// The solution under test, and its judge.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub referee: &'a Referee,
    pub program: &'a Program,
    pub limits: crate::model::Limits,
}

enum Trial {
    Passed,
    Failed(Box<Failure>),
    Cancelled,
}

impl Subject<'_> {
    fn attempt(
        self,
        worker: &mut Worker,
        test: &Case,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Trial> {
        let Some(attempt) =
            self.referee.attempt(worker, self.program, test, self.limits, cancelled)?
        else {
            return Ok(Trial::Cancelled);
        };
        let ruling = self.referee.rule(worker, self.program, &attempt, self.limits);
        let answer = test.answer.clone().unwrap_or_default();
        Ok(match ruling.verdict {
            Verdict::Accepted => Trial::Passed,
            Verdict::JudgeError => bail!(ruling.message),
            verdict => Trial::Failed(Box::new(Failure {
                verdict,
                input: test.input.whole()?,
                expected: answer.whole()?,
                actual: attempt.output.head(MIB + 2 * answer.size())?,
                evidence: *ruling.evidence.unwrap_or_default(),
                message: ruling.message,
            })),
        })
    }

    /// Like `attempt`, but running out of time once may be the machine's fault, so it must happen twice.
    fn accuse(
        self,
        worker: &mut Worker,
        test: &Case,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Trial> {
        match self.attempt(worker, test, cancelled)? {
            Trial::Failed(failure) if failure.verdict == Verdict::TimeLimit => {
                match self.attempt(worker, test, cancelled)? {
                    Trial::Cancelled => Ok(Trial::Failed(failure)),
                    second => Ok(second),
                }
            }
            trial => Ok(trial),
        }
    }
}
