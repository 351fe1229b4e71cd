//! Smaller inputs that no single edit of the failing one would reach.

use std::collections::HashSet;

use super::edits;
use super::shrink::{numbers, weight};
use crate::builtin::rules;
use crate::builtin::{Field, Instance, Problem};
use crate::model::Rng;

/// Each kind of input at sizes that grow up to the failing one's, smallest first.
///
/// A bug that needs size, such as an overflow, shows in some kind's regular structure
/// at a small fraction of the size that a random input needs.
pub fn leaps(problem: &Problem, failing: &[Instance], rng: &mut Rng) -> Vec<Vec<Instance>> {
    let largest = failing.iter().map(|case| case.n).max().unwrap_or(0);
    let sizes = std::iter::successors(Some(problem.shape.size.0), |&n| {
        Some(if n < 200 { n + n / 2 + 1 } else { 2 * n })
    });
    let sizes = sizes.take_while(|&n| n < largest);
    let each_kind =
        sizes.flat_map(|n| problem.generators.iter().map(move |generator| (n, generator)));
    lightest_first(
        problem,
        each_kind.map(|(n, generator)| vec![(generator.make)(rng, n)]).collect(),
    )
}

/// Valid inputs with fewer numbers than the failing one, smallest first: new ones, and mutants of it.
pub fn neighbours(problem: &Problem, failing: &[Instance], rng: &mut Rng) -> Vec<Vec<Instance>> {
    let to_beat = numbers(problem, failing);
    // Below a tiny input there is little left to try, and near a large one each try is dear.
    let wanted = (25 * to_beat).min(30_000 / to_beat).clamp(20, 500);
    let largest = failing.iter().map(|case| case.n).max().unwrap_or(0);
    let (mut seen, mut found) = (HashSet::new(), Vec::new());
    for attempt in 0..20 * wanted {
        let source = attempt % 3;
        let new_case = |rng: &mut Rng| {
            let n = rng.between(problem.shape.size.0, largest);
            let case = (problem.generators[rng.below(problem.generators.len())].make)(rng, n);
            if source == 0 { case } else { tweaked(problem, case, rng) }
        };
        let candidate = match source {
            2 => mutant(problem, failing, rng),
            _ => Some((0..rng.between(1, failing.len().min(3))).map(|_| new_case(rng)).collect()),
        };
        let fits = |cases: &Vec<Instance>| {
            numbers(problem, cases) < to_beat && rules::check_contest(problem, cases).is_ok()
        };
        found.extend(candidate.filter(|cases| fits(cases) && seen.insert(cases.clone())));
        if found.len() == wanted {
            break;
        }
    }
    lightest_first(problem, found)
}

fn lightest_first(problem: &Problem, mut inputs: Vec<Vec<Instance>>) -> Vec<Vec<Instance>> {
    inputs.sort_by(|a, b| weight(problem, a).cmp(&weight(problem, b)));
    inputs
}

/// The failing input with a piece removed, and then a value changed to make up for it.
fn mutant(problem: &Problem, failing: &[Instance], rng: &mut Rng) -> Option<Vec<Instance>> {
    let (mut cases, index) = (failing.to_vec(), rng.below(failing.len()));
    let edit = &edits::of(&problem.shape)[rng.below(edits::REMOVALS)];
    let units = (edit.units)(&cases[index]);
    let start = rng.below(units);
    let smaller = (edit.apply)(
        &problem.shape,
        &cases[index],
        start..units.min(start + rng.scale(1, units / 2)),
    )?;
    cases[index] = tweaked(problem, smaller, rng);
    Some(cases)
}

/// Sets a few values anew, to small ones.
fn tweaked(problem: &Problem, mut case: Instance, rng: &mut Rng) -> Instance {
    let (shape, positions) = (&problem.shape, problem.shape.positions(case.n));
    for _ in 0..rng.between(1, 3) {
        let slot = rng.below(case.items.len() + case.scalars.len());
        let (field, value): (&Field, _) = match slot.checked_sub(case.items.len()) {
            Some(index) if index < case.scalars.len() => {
                (&shape.scalars[index], case.scalars.get_mut(index))
            }
            _ => (&shape.items, case.items.get_mut(slot)),
        };
        let (least, most) = field.contest_range(positions);
        if let Some(value) = value {
            *value = rng.value(least.max(-3), most.min(positions as i32).max(least));
        }
    }
    case
}
