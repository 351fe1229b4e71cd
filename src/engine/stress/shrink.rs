//! Runs the candidates that a shrinker offers, and keeps the best that fails in the same way.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::{ControlFlow, Range};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;

use super::outcome::{Expected, Finding};
use super::schedule::Deadline;
use super::tester::{Cancelled, Tester};
use crate::engine::{Interrupted, Pool};
use crate::model::{Candidates, Case, Trials, Verdict};
use crate::run::Worker;

/// Makes the candidate with a given number, if there is one, and whatever else comes with it.
type Make<'a, T> = &'a (dyn Fn(&mut Worker, usize) -> Option<(Vec<u8>, T)> + Sync);

const ERRATIC: &str = "so the solution does not always behave the same";

pub struct Shrinking<'a, 'p> {
    pool: &'a mut Pool<'p>,
    runner: Runner<'a>,
    first: Finding,
    best: Finding,
    /// What ended it early, other than the time.
    error: Option<anyhow::Error>,
}

/// Runs candidates, on any number of workers at once.
struct Runner<'a> {
    tester: Tester<'a>,
    verdict: Verdict,
    deadline: Deadline,
    /// Hashes of the inputs known not to fail in the same way.
    tried: Mutex<HashSet<u64>>,
    hasher: RandomState,
}

impl<'a, 'p> Shrinking<'a, 'p> {
    pub fn new(
        pool: &'a mut Pool<'p>,
        tester: &Tester<'a>,
        first: Finding,
        time: Duration,
    ) -> Shrinking<'a, 'p> {
        pool.progress.begin("shrinking", None);
        // Shrinking a TLE homes in on the very edge of the limit, where a second run might pass.
        let leeway = if first.verdict == Verdict::TimeLimit { 1.25 } else { 1.0 };
        let runner = Runner {
            tester: Tester { leeway, ..tester.clone() },
            verdict: first.verdict,
            deadline: Deadline::after(time),
            tried: Mutex::default(),
            hasher: RandomState::new(),
        };
        Shrinking { pool, runner, best: first.clone(), first, error: None }
    }

    pub fn best(&self) -> &[u8] {
        &self.best.input
    }

    /// Adopts the first of `count` candidates that fails alike. A worker takes `width` at a time.
    pub fn adopt_first<T: Send>(
        &mut self,
        count: usize,
        width: usize,
        make: Make<T>,
    ) -> ControlFlow<(), Option<(usize, T)>> {
        let (runner, progress) = (&self.runner, self.pool.progress);
        let found = self.pool.find_first(
            count.div_ceil(width),
            &|| runner.is_over(),
            |worker, chunk, pointless| {
                let numbers = chunk * width..count.min((chunk + 1) * width);
                runner.first_failing(
                    worker,
                    numbers,
                    make,
                    &|| pointless() || runner.is_over(),
                    &|| progress.step(),
                )
            },
        );
        match found {
            Ok(Some((_, (number, finding, extra)))) => {
                progress.note(format!("down to {} bytes", finding.input.len()));
                self.best = finding;
                ControlFlow::Continue(Some((number, extra)))
            }
            Ok(None) if !runner.is_over() => ControlFlow::Continue(None),
            Ok(None) => ControlFlow::Break(()),
            Err(error) => {
                self.error = Some(error).filter(|_| Interrupted::check().is_ok());
                ControlFlow::Break(())
            }
        }
    }

    /// The best input if it fails once more, with the user's own limits. Otherwise the first.
    pub fn finish(self, history: &mut Vec<String>) -> Result<Finding> {
        let Shrinking { pool, runner, first, mut best, error } = self;
        error.map_or(Ok(()), Err)?;
        let tester = Tester { leeway: 1.0, ..runner.tester };
        let is_confirmed = best.input == first.input
            && (!tester.reports_unrepeated || first.verdict == Verdict::TimeLimit);
        if is_confirmed {
            return Ok(first);
        }
        match tester.run(
            pool.worker(),
            &tester.case(best.input.clone()),
            &best.expected,
            &|| false,
        )? {
            Some(again) if again.verdict == best.verdict => return Ok(again),
            _ if Interrupted::check().is_err() => {}
            _ if tester.reports_unrepeated => {
                history.push(format!("It passed when run once more, {ERRATIC}."))
            }
            _ => {
                history.push(format!("A smaller input failed only once, {ERRATIC}."));
                best = first;
            }
        }
        Ok(best)
    }
}

impl Trials for Shrinking<'_, '_> {
    fn first_failing(
        &mut self,
        count: usize,
        candidates: Candidates,
    ) -> ControlFlow<(), Option<usize>> {
        /// Of the inputs that one process takes together.
        const BYTES: usize = 40_000;
        let is_batched =
            self.runner.tester.is_batched() && self.runner.verdict != Verdict::TimeLimit;
        let width =
            if is_batched { (BYTES / self.best.input.len().max(1)).clamp(1, 1000) } else { 1 };
        let found = self.adopt_first(count, width, &|_, number| Some((candidates(number)?, ())))?;
        ControlFlow::Continue(found.map(|(number, ())| number))
    }

    fn patience(&self) -> usize {
        if self.runner.tester.is_batched() { 2000 } else { 500 }
    }
}

impl Runner<'_> {
    fn is_over(&self) -> bool {
        self.deadline.has_passed() || Interrupted::check().is_err()
    }

    fn first_failing<T>(
        &self,
        worker: &mut Worker,
        numbers: Range<usize>,
        make: Make<T>,
        cancelled: Cancelled,
        step: &dyn Fn(),
    ) -> Result<Option<(usize, Finding, T)>> {
        let (mut made, mut cases) = (Vec::new(), Vec::new());
        for number in numbers {
            let Some((input, extra)) = make(worker, number) else { continue };
            let hash = self.hasher.hash_one(&input);
            let is_known = made.iter().any(|&(_, other, _)| other == hash);
            if !is_known && !self.tried.lock().expect("no task panics").contains(&hash) {
                made.push((number, hash, extra));
                cases.push(self.tester.case(input));
                step();
            }
        }
        let expected = self.answers(worker, &cases, cancelled)?;
        let confirm = |worker: &mut Worker, index: usize| {
            self.confirm(worker, &cases[index], &expected[index], cancelled)
        };
        let found = self.tester.first_failing(worker, &cases, &expected, cancelled, confirm)?;
        if !cancelled() {
            let passed = &made[..found.as_ref().map_or(made.len(), |(index, _)| *index)];
            self.tried
                .lock()
                .expect("no task panics")
                .extend(passed.iter().map(|&(_, hash, _)| hash));
        }
        Ok(found.map(|(index, finding)| {
            let (number, _, extra) = made.swap_remove(index);
            (number, finding, extra)
        }))
    }

    /// Only a wrong answer needs the right one to show. For a crash, the reference is asked later.
    fn answers(
        &self,
        worker: &mut Worker,
        cases: &[Case],
        cancelled: Cancelled,
    ) -> Result<Vec<Expected>> {
        if self.verdict != Verdict::WrongAnswer {
            return Ok(vec![Expected::Unknown; cases.len()]);
        }
        let (cases, mut answers): (Vec<&Case>, _) = (cases.iter().collect(), Vec::new());
        while answers.len() < cases.len() && !cancelled() {
            let limits = self.tester.reference_limits(cases[0]);
            answers.extend(self.tester.expected_of_some(
                worker,
                &cases[answers.len()..],
                limits,
                cancelled,
            )?);
        }
        Ok(answers)
    }

    fn confirm(
        &self,
        worker: &mut Worker,
        case: &Case,
        expected: &Expected,
        cancelled: Cancelled,
    ) -> Result<Option<Finding>> {
        let finding = self.tester.run(worker, case, expected, cancelled)?;
        let Some(mut finding) = finding.filter(|finding| finding.verdict == self.verdict) else {
            return Ok(None);
        };
        if *expected == Expected::Unknown {
            finding.expected = self.tester.expected(
                worker,
                case,
                self.tester.reference_limits(case),
                cancelled,
            )?;
        }
        let is_unheard = finding.expected == Expected::Unknown && self.tester.reference().is_some();
        Ok(Some(finding)
            .filter(|finding| !is_unheard && !matches!(finding.expected, Expected::Rejected(_))))
    }
}
