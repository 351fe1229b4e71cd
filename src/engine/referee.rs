//! Gives the verdict for one solution on one test.

use std::time::Instant;

use anyhow::Result;

use super::fixtures::Test;
use super::values::{self, Fault};
use super::{Blob, Checker, Comparison};
use crate::builtin::answer;
use crate::builtin::{Answer, Instance, Output, Problem, Style};
use crate::model::{Limits, MIB, Usage, Verdict};
use crate::os::{Ending, Stdin, Stdout};
use crate::run::{Program, Worker};

pub struct Referee {
    pub problem: Option<&'static Problem>,
    pub comparison: Comparison,
    pub checker: Option<Checker>,
}

pub struct Ruling {
    pub verdict: Verdict,
    /// Empty for AC.
    pub message: String,
    pub usage: Usage,
    /// In the plain layout. If it is a file, it lasts until the worker's next run.
    pub output: Blob,
    pub stderr: String,
}

impl Ruling {
    /// An error is the judge's own failure, never the solution's.
    pub fn new(fault: Result<Option<Fault>>) -> Ruling {
        let fault = fault.unwrap_or_else(|error| Some((Verdict::JudgeError, format!("{error:#}"))));
        let (verdict, message) = fault.unwrap_or((Verdict::Accepted, String::new()));
        Ruling {
            verdict,
            message,
            usage: Usage::default(),
            output: Vec::new().into(),
            stderr: String::new(),
        }
    }
}

impl Referee {
    /// Runs `program` on `test`. Returns `None` if that was cancelled.
    pub fn judge(
        &self,
        worker: &mut Worker,
        program: &Program,
        limits: Limits,
        test: &Test,
        cancelled: &dyn Fn() -> bool,
    ) -> Option<Ruling> {
        let ruling = self
            .try_judge(worker, program, limits, test, cancelled)
            .unwrap_or_else(|error| Some(Ruling::new(Err(error))));
        ruling.filter(|_| super::Interrupted::check().is_ok())
    }

    fn try_judge(
        &self,
        worker: &mut Worker,
        program: &Program,
        limits: Limits,
        test: &Test,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Ruling>> {
        let written = worker.new_file("output")?;
        let driven = self.problem.filter(|_| program.is_function());
        let call = driven
            .map(|problem| {
                values::read(problem, &test.input, &test.origin).map(|cases| (problem, cases))
            })
            .transpose()?;
        let (outcome, reply) = match &call {
            Some((problem, cases)) => {
                let call = values::call(&problem.shape, &cases[0]);
                let mut called = program.call(worker, &[&call], limits, cancelled)?;
                (called.outcome, called.replies.pop())
            }
            None => {
                let mut job = program.job(worker, &[], limits)?;
                job.stdin = Stdin::file(&test.input.path(worker, "input")?);
                job.stdout = Stdout::file(&written);
                (worker.run(job, cancelled)?, None)
            }
        };
        if outcome.ending == Ending::Cancelled {
            return Ok(None);
        }
        let mut output =
            if call.is_some() { Vec::new().into() } else { Blob::File(written.clone()) };
        let fault = match (program.failure(&outcome, limits), call) {
            (Some(fault), _) => Ok(Some(fault)),
            (None, None) => self.fault_in_text(worker, test, &output),
            (None, Some((problem, cases))) => match values::result(&problem.shape, reply) {
                Ok(value) => self.fault_in_values(
                    worker,
                    problem,
                    test,
                    (&cases, &[value]),
                    Style::LeetCode,
                    &mut output,
                ),
                Err(fault) => Ok(Some(fault)),
            },
        };
        Ok(Some(Ruling {
            usage: outcome.usage,
            output,
            stderr: outcome.stderr,
            ..Ruling::new(fault)
        }))
    }

    /// Runs the built-in solver, in this process, on `test`.
    pub fn judge_built_in(
        &self,
        worker: &mut Worker,
        problem: &'static Problem,
        test: &Test,
    ) -> Ruling {
        let mut output = Vec::new().into();
        let ruling = timed(problem, &test.input, &test.origin, |cases, answers| {
            self.fault_in_values(worker, problem, test, (cases, answers), test.style, &mut output)
        });
        Ruling { output, ..ruling }
    }

    fn fault_in_text(
        &self,
        worker: &mut Worker,
        test: &Test,
        output: &Blob,
    ) -> Result<Option<Fault>> {
        if let Some(checker) = &self.checker {
            return checker.fault(worker, &test.input, output, &test.answer);
        }
        let Some(problem) = self.problem.filter(|problem| problem.check.is_some()) else {
            return self.difference(self.comparison, self.problem, test, output);
        };
        let (shape, case) = (&problem.shape, &values::read(problem, &test.input, &test.origin)?[0]);
        let expected = answer::read(shape, &test.answer.whole()?)
            .map_err(|error| anyhow::anyhow!("the recorded answer: {error}"))?;
        if output.size() > MIB + 32 * case.n as u64 {
            return Ok(Some((
                Verdict::WrongAnswer,
                "the output is far longer than any answer".to_owned(),
            )));
        }
        let mut text = output.whole()?;
        if self.comparison.ignore_case {
            text.make_ascii_uppercase();
        }
        Ok(match answer::read(shape, &text) {
            Ok(actual) => values::fault(problem, case, &expected, &actual, Style::Plain),
            Err(unreadable) => Some((Verdict::WrongAnswer, unreadable)),
        })
    }

    /// Also sets `output` to the answers' plain text.
    fn fault_in_values(
        &self,
        worker: &mut Worker,
        problem: &'static Problem,
        test: &Test,
        (cases, answers): (&[Instance], &[Answer]),
        style: Style,
        output: &mut Blob,
    ) -> Result<Option<Fault>> {
        *output = answer::output(&problem.shape, answers, Style::Plain).into();
        if let Some(checker) = &self.checker {
            return checker.fault(worker, &test.input, output, &test.answer);
        }
        let is_word = matches!(problem.shape.output, Output::Word { .. });
        match answer::read(&problem.shape, &test.answer.whole()?) {
            Ok(expected) if !is_word => {
                Ok(values::fault(problem, &cases[0], &expected, &answers[0], style))
            }
            _ => self.difference(
                Comparison { exact: false, ..self.comparison },
                Some(problem),
                test,
                output,
            ),
        }
    }

    fn difference(
        &self,
        mut comparison: Comparison,
        problem: Option<&Problem>,
        test: &Test,
        output: &Blob,
    ) -> Result<Option<Fault>> {
        comparison.ignore_case |=
            problem.is_some_and(|problem| problem.shape.output == Output::Word { any_case: true });
        Ok(comparison
            .difference(&test.answer, output)?
            .map(|difference| (Verdict::WrongAnswer, difference)))
    }
}

/// Reads and solves `input` against the clock, and then has `fault_in` look at the answers.
pub fn timed(
    problem: &'static Problem,
    input: &Blob,
    name: &str,
    fault_in: impl FnOnce(&[Instance], &[Answer]) -> Result<Option<Fault>>,
) -> Ruling {
    let started = Instant::now();
    let solved = values::read(problem, input, name)
        .and_then(|cases| Ok((values::solve(problem, &cases)?, cases)));
    let usage = Usage { wall: Some(started.elapsed()), ..Usage::default() };
    // Here the fixture is on trial as much as the solver, so a better answer than its own is a failure.
    let fault = solved.and_then(|(answers, cases)| fault_in(&cases, &answers));
    Ruling {
        usage,
        ..Ruling::new(fault.map(|fault| fault.map(|(_, message)| (Verdict::WrongAnswer, message))))
    }
}
