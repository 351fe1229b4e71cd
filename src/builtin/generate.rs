//! Whole inputs from a kind, a size and a seed. The same three give the same input in every
//! release.

use anyhow::{Result, bail, ensure};

use crate::builtin::{Instance, Problem};
use crate::model::Rng;

/// Kinds that every problem with several cases per input has.
pub const SEVERAL: (&str, &str) =
    ("several", "a few cases of mixed kinds: one of size n, then others up to that");
pub const MANY: (&str, &str) =
    ("many", "as many cases of size n as the bounds allow, of mixed kinds");
/// Mixed cases draw on this many of a problem's first kinds, so that adding a kind changes no
/// input.
const MIXED: usize = 4;

/// The name of each kind, and what it is for. The first is the default.
pub fn kinds(problem: &Problem) -> Vec<(&'static str, &'static str)> {
    let own = problem.generators.iter().map(|generator| (generator.kind, generator.about));
    own.chain(problem.shape.cases.iter().flat_map(|_| [SEVERAL, MANY])).collect()
}

pub fn cases(problem: &Problem, kind: &str, n: usize, seed: u64) -> Result<Vec<Instance>> {
    let (least, most) = problem.shape.size;
    ensure!(
        (least..=most).contains(&n),
        "the size for {} must be in {least}..{most}, not {n}",
        problem.slug
    );
    let rng = &mut Rng::new(seed);
    if let Some(generator) = problem.generators.iter().find(|generator| generator.kind == kind) {
        return Ok(vec![(generator.make)(rng, n)]);
    }
    let sizes = match problem.shape.cases {
        Some(bounds) if kind == MANY.0 => vec![n; bounds.most.min(bounds.total_size / n)],
        Some(bounds) if kind == SEVERAL.0 => {
            let mut sizes = vec![n];
            for _ in 1..rng.between(2, 5).min(bounds.most) {
                let room = n.min(bounds.total_size - sizes.iter().sum::<usize>());
                sizes.extend((room >= least).then(|| rng.between(least, room)));
            }
            sizes
        }
        _ => {
            let names: Vec<&str> = kinds(problem).into_iter().map(|(name, _)| name).collect();
            bail!("{} has no kind `{kind}`; its kinds are {}", problem.slug, names.join(", "));
        }
    };
    let mixed = &problem.generators[..MIXED.min(problem.generators.len())];
    Ok(sizes.into_iter().map(|n| (mixed[rng.below(mixed.len())].make)(rng, n)).collect())
}
