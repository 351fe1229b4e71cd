//! Deals the cases of many runs out to the workers, and puts the rulings back in order.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;

use crate::engine::{Pool, Ruling, Run};
use crate::model::{Fixture, Verdict};
use crate::run::Worker;

#[derive(Clone, Copy, Default)]
pub struct Schedule {
    pub shard: Option<Shard>,
    pub fail_fast: bool,
}

/// Part `index`, from 0, of `count`.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    pub index: usize,
    pub count: usize,
}

/// One case of one run, as indices into the runs and into all the fixtures.
#[derive(Clone, Copy)]
pub struct Task {
    pub run: usize,
    pub fixture: usize,
}

impl Schedule {
    /// This shard's part, given each run's fixtures. Dealing in turn spreads the large cases.
    pub fn tasks(self, runs: impl Iterator<Item = Range<usize>>) -> Vec<Task> {
        let Shard { index, count } = self.shard.unwrap_or(Shard { index: 0, count: 1 });
        let all = runs
            .enumerate()
            .flat_map(|(run, fixtures)| fixtures.map(move |fixture| Task { run, fixture }));
        all.skip(index).step_by(count).collect()
    }

    /// Fills in `runs`, and drops those of which the shard holds nothing. `rule` is given a test
    /// of whether its case is no longer wanted.
    pub fn complete(
        self,
        pool: &mut Pool,
        mut runs: Vec<Run>,
        fixtures: &[Fixture],
        tasks: &[Task],
        rule: impl Fn(&mut Worker, Task, &dyn Fn() -> bool) -> Option<Ruling> + Sync,
    ) -> Result<Vec<Run>> {
        let first_failures: Vec<AtomicUsize> =
            runs.iter().map(|_| AtomicUsize::new(usize::MAX)).collect();
        let is_past_failure =
            |task: Task| self.fail_fast && first_failures[task.run].load(Relaxed) < task.fixture;

        pool.progress.begin("judging", Some(tasks.len()));
        let rulings = pool.map(tasks.len(), |worker, index| {
            let task = tasks[index];
            if is_past_failure(task) {
                return None;
            }
            let ruling = rule(worker, task, &|| is_past_failure(task))?;
            // After a compile error every case is reported, so that totals can be compared.
            if !matches!(ruling.verdict, Verdict::Accepted | Verdict::CompileError) {
                first_failures[task.run].fetch_min(task.fixture, Relaxed);
            }
            Some(Ruling { case: fixtures[task.fixture].name.clone(), ..ruling })
        })?;

        for (&task, ruling) in tasks.iter().zip(rulings) {
            runs[task.run].total += 1;
            // A case that overtook the first failure is dropped, so timing changes no report.
            runs[task.run].rulings.extend(ruling.filter(|_| !is_past_failure(task)));
        }
        runs.retain(|run| run.total > 0);
        Ok(runs)
    }
}
