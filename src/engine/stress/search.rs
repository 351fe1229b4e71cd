//! Stress testing on a known problem: which input each run gets.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;

use super::shrink::{self, Specimen};
use super::{Budget, Outcome, Subject, Trial};
use crate::builtin::generate;
use crate::builtin::write;
use crate::builtin::{Instance, Problem, Style};
use crate::engine::Pool;
use crate::model::Case;
use crate::model::{Rng, wording};

/// The arguments of `gen` for one run.
struct Draw {
    kind: &'static str,
    size: usize,
    seed: u64,
}

/// Depends on nothing but its arguments, so a seed repeats a search on any machine.
///
/// Tiny inputs come first. Then each kind is tried a few times at the largest size,
/// in between more small ones. After that large inputs are rare, since each costs
/// as much as a hundred small ones.
fn draw(problem: &Problem, budget: &Budget, run: usize) -> Draw {
    const LARGE_ROUNDS: usize = 3;
    let kinds = generate::kinds(problem);
    let (least, most) = problem.shape.size;
    let most = budget.max_size.map_or(most, |cap| cap.clamp(least, most));
    let rng = &mut Rng::new(Rng::new(budget.seed).bits() ^ run as u64);
    let warm_up = budget.runs.map_or(64, |runs| (runs / 2).min(64));
    let (turn, size) = match run.checked_sub(warm_up) {
        None => (run, rng.between(least + run / 16, least + 1 + run / 8)),
        Some(run) => {
            let period = if run < 8 * LARGE_ROUNDS * kinds.len() { 8 } else { 256 };
            match run % period {
                7 => (run / period, most),
                3 => (rng.below(kinds.len()), rng.scale(least, most)),
                _ if run % 4 == 1 => (rng.below(kinds.len()), rng.between(least, 100.min(most))),
                _ => (rng.below(kinds.len()), rng.between(least + 1, least + 11)),
            }
        }
    };
    let (kind, size) = match kinds[turn % kinds.len()] {
        // This kind is large by its number of cases, so it takes only the turns meant for large inputs.
        generate::MANY if size >= most => (generate::MANY.0, rng.between(least, 200.min(most))),
        generate::MANY => (generate::SEVERAL.0, size),
        (kind, _) => (kind, size.min(most)),
    };
    Draw { kind, size, seed: rng.bits() >> 40 }
}

pub(super) fn test_of(problem: &Problem, cases: &[Instance]) -> Result<Case> {
    Ok(Case::new(
        "the generated input",
        write::input(&problem.shape, cases, Style::Plain).into(),
        Some(problem.solved_text(cases)?.into()),
    ))
}

pub fn with_problem(
    pool: &mut Pool,
    subject: Subject,
    problem: &'static Problem,
    budget: &Budget,
) -> Result<Outcome> {
    let (passed, progress) = (AtomicUsize::new(0), pool.progress);
    progress.begin("searching", budget.runs);
    let found = pool.find_first(
        budget.runs.unwrap_or(usize::MAX),
        &budget.search_timer(),
        |worker, run, cancelled| {
            let Draw { kind, size, seed } = draw(problem, budget, run);
            let cases = generate::cases(problem, kind, size, seed)?;
            let trial = subject.accuse(worker, &test_of(problem, &cases)?, cancelled)?;
            progress.step();
            passed.fetch_add(usize::from(matches!(trial, Trial::Passed)), Relaxed);
            Ok(if let Trial::Failed(failure) = trial {
                Some(Specimen { cases, failure: *failure })
            } else {
                None
            })
        },
    )?;
    let Some((run, first)) = found else {
        return Ok(Outcome {
            runs: passed.into_inner(),
            seed: budget.seed,
            failure: None,
            history: Vec::new(),
        });
    };
    let Draw { kind, size, seed } = draw(problem, budget, run);
    let before = shrink::numbers(problem, &first.cases);
    let (best, finished) = shrink::shrink(pool, subject, problem, first, budget)?;
    let (after, cut_short) =
        (shrink::numbers(problem, &best.cases), if finished { "" } else { ", the best so far" });
    let mut history = vec![
        format!(
            "First failed on: hopjudge gen {} --kind {kind} --size {size} --seed {seed}",
            problem.slug
        ),
        format!("That had {}; this has {after}{cut_short}.", wording::counted(before, "number")),
    ];
    if finished
        && matches!(
            subject.attempt(pool.worker(), &test_of(problem, &best.cases)?, &|| false)?,
            Trial::Passed
        )
    {
        history.push(
            "It passed when run once more, so the solution does not always behave the same."
                .to_owned(),
        );
    }
    Ok(Outcome { runs: run + 1, seed: budget.seed, failure: Some(best.failure), history })
}
