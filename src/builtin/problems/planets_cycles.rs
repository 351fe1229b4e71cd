//! From a planet on a cycle the walk lasts as long as the cycle. From any other it
//! lasts one teleport more than from its successor.

use super::shared::{explain, maps};
use crate::algo::successors;
use crate::builtin::{Answer, AnswerType, Generator, Instance, Problem, Shape, Style};
use crate::model::{Explanation, Limits, wording};

const SHAPE: Shape = Shape { size: (1, 200_000), output: AnswerType::Numbers, ..Shape::LIST };

pub const PROBLEM: Problem = Problem {
    slug: "planets-cycles",
    summary: "Teleports until a planet repeats",
    origin: "CSES 1751",
    statement: include_str!("../../../problems/planets-cycles/statement.md"),
    limits: Limits::CSES,
    generators: GENERATORS,
    ..Problem::new(SHAPE, |instance| Ok(Answer::List(teleports(&instance.items))), explain)
};

/// For each start, the teleports until some planet is visited again. O(n).
fn teleports(next: &[i32]) -> Vec<u32> {
    let off_cycle = successors::off_cycle(next);
    let mut teleports = vec![0; next.len()];
    for cycle in successors::cycles(next, &off_cycle) {
        cycle.iter().for_each(|&planet| teleports[planet as usize] = cycle.len() as u32);
    }
    for &[planet, to] in off_cycle.iter().rev() {
        teleports[planet as usize] = teleports[to as usize] + 1;
    }
    teleports
}

fn explain(instance: &Instance, _: Style) -> Explanation {
    let teleports = teleports(&instance.items);
    let label = |planet: usize| {
        format!("{}: {}", planet + 1, wording::counted(teleports[planet] as usize, "teleport"))
    };
    let mut explanation = explain::cycles(instance, 1, label);
    explanation
        .reasons
        .insert(0, "Each count is the way to the planet's cycle plus one lap of it.".to_owned());
    explanation
}

const GENERATORS: &[Generator] = &[
    Generator { kind: "random", about: "random teleporters", make: maps::random },
    Generator {
        kind: "forest",
        about: "deep trees that drain into cycles",
        make: |rng, n| maps::forest(rng, n, false),
    },
    maps::LASSO,
    maps::CYCLES,
    Generator {
        kind: "ring",
        about: "one cycle through every planet",
        make: |rng, n| maps::path(rng, n, Some(n - 1)),
    },
    Generator {
        kind: "chain",
        about: "one path through every planet to a self-loop",
        make: |rng, n| maps::path(rng, n, Some(0)),
    },
    Generator {
        kind: "broom",
        about: "half the planets share one long path",
        make: |rng, n| maps::broom(rng, n, 0),
    },
];

#[cfg(test)]
#[path = "../../../problems/planets-cycles/brute.rs"]
mod brute;

#[test]
fn agrees_with_the_brute_force() {
    crate::builtin::testing::cross_check(&PROBLEM, 8, brute::answer, brute::replay);
}
