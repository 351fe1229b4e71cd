//! Stress testing on any problem, with the user's generator and reference solution.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Result, bail};

use super::{Budget, Failure, Outcome, Subject, Trial, timer};
use crate::engine::Pool;
use crate::model::wording;
use crate::model::{Blob, Case};
use crate::os::{Ending, Stdin, Stdout};
use crate::run::{Program, Worker};

/// Without a shape nothing can be shrunk, so a few more failures are sought, in a bounded number of runs.
const MOST_FAILURES: usize = 5;
const MOST_EXTRA_RUNS: usize = 100;

pub fn with_generator(
    pool: &mut Pool,
    subject: Subject,
    generator: &Program,
    reference: &Program,
    budget: &Budget,
) -> Result<Outcome> {
    let (runs, progress) = (AtomicUsize::new(0), pool.progress);
    let seed_of = |run: usize| budget.seed.wrapping_add(run as u64);
    let attempt = |worker: &mut Worker,
                   run: usize,
                   cancelled: &dyn Fn() -> bool|
     -> Result<Option<Failure>> {
        let seed = seed_of(run).to_string();
        let (input, answer) = (worker.new_file("generated")?, worker.new_file("referenced")?);
        let steps = [
            ("generator", generator, &[seed.clone().into()][..], None, &input),
            ("reference", reference, &[], Some(&*input), &answer),
        ];
        for (role, program, arguments, stdin, stdout) in steps {
            let limits = subject.limits.generous();
            let mut job = program.job(worker, arguments, limits)?;
            (job.stdin, job.stdout) =
                (stdin.map_or(Stdin::Empty, Stdin::file), Stdout::file(stdout));
            let outcome = worker.run(job, cancelled)?;
            if outcome.ending == Ending::Cancelled {
                return Ok(None);
            }
            if let Some((_, cause)) = program.failure(&outcome, limits) {
                let last_words = outcome.last_words();
                bail!(
                    "the {role} failed on seed {seed}: {cause}\n{}",
                    wording::clip(last_words, 200)
                );
            }
        }
        let trial = subject.accuse(
            worker,
            &Case::new("the generated input", Blob::File(input), Some(Blob::File(answer))),
            cancelled,
        )?;
        progress.step();
        runs.fetch_add(usize::from(matches!(trial, Trial::Passed)), Relaxed);
        Ok(if let Trial::Failed(failure) = trial { Some(*failure) } else { None })
    };

    progress.begin("searching", budget.runs);
    let allowed = budget.runs.unwrap_or(usize::MAX);
    let Some((first, failure)) = pool.find_first(allowed, &budget.search_timer(), attempt)? else {
        return Ok(Outcome {
            runs: runs.into_inner(),
            seed: budget.seed,
            failure: None,
            history: Vec::new(),
        });
    };
    progress.begin("looking for a shorter one", None);
    let (end, time_is_up) = (allowed.min(first + 1 + MOST_EXTRA_RUNS), timer(budget.shrink_time));
    let (mut shortest, mut failures, mut next) = ((first, failure), 1, first + 1);
    while failures < MOST_FAILURES {
        let later = |worker: &mut Worker, offset, cancelled: &dyn Fn() -> bool| {
            attempt(worker, next + offset, &|| cancelled() || time_is_up())
        };
        let Some((offset, failure)) = pool.find_first(end - next, &time_is_up, later)? else {
            break;
        };
        if failure.input.len() < shortest.1.input.len() {
            shortest = (next + offset, failure);
        }
        (failures, next) = (failures + 1, next + offset + 1);
    }
    let history = vec![format!(
        "It is the shortest of {} found.",
        wording::counted(failures, "failing input")
    )];
    Ok(Outcome {
        runs: shortest.0 + 1,
        seed: seed_of(shortest.0),
        failure: Some(shortest.1),
        history,
    })
}
