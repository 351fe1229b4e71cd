//! Makes a failing input smaller, while it stays within the contest and keeps its verdict.
//!
//! Greedy edits get stuck where every single step loses the failure, so they take
//! turns with fresh searches among smaller inputs.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;

use anyhow::Result;

use super::edits::{self, Edit};
use super::search::test_of;
use super::{Budget, Failure, Subject, Trial, fresh, timer};
use crate::builtin::rules;
use crate::builtin::{Form, Instance, Problem};
use crate::engine::{Interrupted, Pool};
use crate::model::{Rng, Verdict};

pub struct Specimen {
    pub cases: Vec<Instance>,
    pub failure: Failure,
}

/// How many numbers a person would have to read.
pub fn numbers(problem: &Problem, cases: &[Instance]) -> usize {
    let shape = &problem.shape;
    let besides_items = shape.plain.iter().flat_map(|line| shape.slots(line)).count() - 1;
    usize::from(shape.cases.is_some())
        + cases.iter().map(|case| besides_items + case.items.len()).sum::<usize>()
}

/// Orders inputs from simple to complicated. Every accepted step lowers it, so shrinking ends.
pub fn weight<'a>(problem: &Problem, cases: &'a [Instance]) -> impl Ord + use<'a> {
    let is_graph = matches!(problem.shape.form, Form::Edges { .. });
    let simplest = edits::simplest(&problem.shape.items);
    let magnitude = |case: &Instance| {
        let items = case.items.iter().filter(|_| !is_graph).map(|item| item.abs_diff(simplest));
        items
            .chain(case.scalars.iter().map(|scalar| scalar.unsigned_abs()))
            .map(u64::from)
            .sum::<u64>()
    };
    let items: Vec<&[i32]> = cases.iter().map(|case| &case.items[..]).collect();
    (
        numbers(problem, cases),
        cases.iter().map(|case| case.n).sum::<usize>(),
        cases.iter().map(magnitude).sum::<u64>(),
        items,
    )
}

/// The smallest input found, and whether there was time to finish.
pub fn shrink(
    pool: &mut Pool,
    subject: Subject,
    problem: &'static Problem,
    first: Specimen,
    budget: &Budget,
) -> Result<(Specimen, bool)> {
    // Shrinking a TLE homes in on the very edge of the limit, where a second run might pass.
    let mut limits = subject.limits;
    if first.failure.verdict == Verdict::TimeLimit {
        limits.cpu = limits.cpu.mul_f64(1.25);
    }
    let message = first.failure.message.clone();
    let time_is_up = timer(budget.shrink_time);
    let stop = move || time_is_up() || Interrupted::check().is_err();
    pool.progress.begin("shrinking", None);
    let subject = Subject { limits, ..subject };
    let mut shrinker = Shrinker {
        pool,
        subject,
        problem,
        best: first,
        stop: &stop,
        tried: HashSet::new(),
        hasher: RandomState::new(),
    };

    let rng = &mut Rng::new(budget.seed);
    shrinker.try_all(fresh::leaps(problem, &shrinker.best.cases, rng))?;
    loop {
        while shrinker.edit_round()? {}
        if stop() || !shrinker.try_all(fresh::neighbours(problem, &shrinker.best.cases, rng))? {
            break;
        }
    }
    let mut best = shrinker.best;
    if best.failure.verdict == Verdict::TimeLimit {
        // The message should quote the user's limit, not the raised one.
        best.failure.message = message;
    }
    Ok((best, !stop()))
}

struct Shrinker<'a, 'p> {
    pool: &'a mut Pool<'p>,
    subject: Subject<'a>,
    problem: &'static Problem,
    best: Specimen,
    stop: &'a (dyn Fn() -> bool + Sync),
    /// Hashes of the inputs known not to fail in the same way.
    tried: HashSet<u64>,
    hasher: RandomState,
}

impl Shrinker<'_, '_> {
    /// Adopts the first of `count` candidates that is valid, lighter and fails alike, and returns its index.
    fn adopt_first(
        &mut self,
        count: usize,
        candidate: impl Fn(&[Instance], usize) -> Option<Vec<Instance>> + Sync,
    ) -> Result<Option<usize>> {
        let Shrinker { pool, subject, problem, best, stop, tried, hasher } = self;
        let (progress, shared) = (pool.progress, Mutex::new(tried));
        let tried = || shared.lock().expect("no task panics");
        let found = pool.find_first(count, *stop, |worker, index, pointless| {
            let is_lighter = |cases: &Vec<Instance>| {
                !cases.is_empty() && weight(problem, cases) < weight(problem, &best.cases)
            };
            let Some(cases) = candidate(&best.cases, index).filter(is_lighter) else {
                return Ok(None);
            };
            let hash = hasher.hash_one(&cases);
            if tried().contains(&hash) || rules::check_contest(problem, &cases).is_err() {
                return Ok(None);
            }
            progress.step();
            match subject.attempt(worker, &test_of(problem, &cases)?, &|| pointless() || stop())? {
                Trial::Failed(failure) if failure.verdict == best.failure.verdict => {
                    return Ok(Some(Specimen { cases, failure: *failure }));
                }
                Trial::Cancelled => {}
                _ => _ = tried().insert(hash),
            }
            Ok(None)
        })?;
        Ok(found.map(|(index, specimen)| {
            progress.note(format!("down to {} numbers", numbers(problem, &specimen.cases)));
            *best = specimen;
            index
        }))
    }

    fn try_all(&mut self, candidates: Vec<Vec<Instance>>) -> Result<bool> {
        Ok(self
            .adopt_first(candidates.len(), |_, index| Some(candidates[index].clone()))?
            .is_some())
    }

    /// Tries every edit everywhere, on long stretches before short ones. Tells whether any helped.
    fn edit_round(&mut self) -> Result<bool> {
        let shape = &self.problem.shape;
        let mut helped = false;
        let longest =
            self.best.cases.iter().map(|case| case.n.max(case.items.len())).max().unwrap_or(1);
        for stretch in (0..=self.best.cases.len().ilog2()).rev().map(|power| 1 << power) {
            helped |= self.sweep(stretch, <[Instance]>::len, |cases, dropped| {
                Some([&cases[..dropped.start], &cases[dropped.end..]].concat())
            })?;
        }
        for stretch in (0..=longest.next_power_of_two().ilog2()).rev().map(|power| 1 << power) {
            for (index, Edit { units, apply }) in (0..self.best.cases.len())
                .flat_map(|index| edits::of(shape).iter().map(move |edit| (index, edit)))
            {
                helped |= self.sweep(
                    stretch,
                    |cases| units(&cases[index]),
                    |cases, range| {
                        let mut edited = cases.to_vec();
                        edited[index] = apply(shape, &cases[index], range)?;
                        Some(edited)
                    },
                )?;
            }
        }
        Ok(helped && !(self.stop)())
    }

    /// Applies one edit to each stretch of its units in turn, and again wherever it helps.
    fn sweep(
        &mut self,
        stretch: usize,
        units: impl Fn(&[Instance]) -> usize,
        apply: impl Fn(&[Instance], std::ops::Range<usize>) -> Option<Vec<Instance>> + Sync,
    ) -> Result<bool> {
        let (mut start, mut helped) = (0, false);
        loop {
            let total = units(&self.best.cases);
            // Stretches far longer than the whole would only repeat one another.
            let count = if stretch >= 2 * total {
                0
            } else {
                total.saturating_sub(start).div_ceil(stretch)
            };
            let range =
                |index: usize| start + index * stretch..total.min(start + (index + 1) * stretch);
            let Some(index) = self.adopt_first(count, |cases, index| apply(cases, range(index)))?
            else {
                return Ok(helped);
            };
            (start, helped) = (start + index * stretch, true);
        }
    }
}
