//! A city is as safe as the one it leads to. Taking the cities that are on no cycle,
//! successors first, settles each from one that is already settled.

use super::shared::{explain, maps};
use crate::algo::{BitSet, successors};
use crate::builtin::{
    Answer, AnswerType, Domain, Field, Function, Generator, Instance, Numbering, Problem, Readings,
    Remark, Shape, Style,
};
use crate::model::{Explanation, NOWHERE, Rng, wording};

const SHAPE: Shape = Shape {
    size: (1, 200_000),
    items: Field {
        name: "next",
        domain: Domain::Position {
            plain: Numbering { first: 1, nowhere: &[0, -1] },
            leetcode: Numbering { first: 0, nowhere: &[-1] },
        },
    },
    function: Some(Function { name: "findSafeCities", parameters: &["next"] }),
    output: AnswerType::Positions { counted: true },
    ..Shape::LIST
};

pub const PROBLEM: Problem = Problem {
    solve: |instance| Ok(Answer::List(reach_dead_end(&instance.items).to_vec())),
    explain: |instance, style| {
        explain(instance, style, reach_dead_end, "their path ends at a dead end")
    },
    remarks,
    readings: Some(Readings {
        flag: "safe",
        help: "Which cities are safe: those that never reach a cycle, or all that are not on one",
        usual: "dead-end",
        other: ("off-cycle", &OFF_CYCLE),
    }),
    ..OFF_CYCLE
};

const OFF_CYCLE: Problem = Problem {
    slug: "mad-city",
    summary: "The cities whose path reaches no cycle",
    origin: "a classic",
    statement: include_str!("../../../problems/mad-city/statement.md"),
    generators: GENERATORS,
    namesake: Some(&super::mad_city_escape::PROBLEM),
    ..Problem::new(
        SHAPE,
        |instance| Ok(Answer::List(off_cycle(&instance.items).to_vec())),
        |instance, style| explain(instance, style, off_cycle, "they are not on a cycle"),
    )
};

/// The cities whose path ends at a dead end. O(n).
fn reach_dead_end(next: &[i32]) -> BitSet {
    let mut safe = BitSet::new(next.len());
    for &[city, to] in successors::off_cycle(next).iter().rev() {
        safe.insert_if(city as usize, to as usize == next.len() || safe.contains(to as usize));
    }
    safe
}

/// The cities that are not on a cycle. O(n).
fn off_cycle(next: &[i32]) -> BitSet {
    let mut safe = BitSet::new(next.len());
    safe.extend(successors::off_cycle(next).iter().map(|&[city, _]| city));
    safe
}

fn remarks(instance: &Instance) -> Vec<Remark> {
    let note = "no city is a dead end, so every path reaches a cycle and none is safe; \
                `--safe off-cycle` lists the cities that are not on a cycle";
    Vec::from_iter((!instance.items.contains(&NOWHERE)).then(|| Remark::Note(note.to_owned())))
}

fn explain(
    instance: &Instance,
    style: Style,
    find_safe: fn(&[i32]) -> BitSet,
    because: &str,
) -> Explanation {
    let (first, safe) = (SHAPE.first(style), find_safe(&instance.items));
    let label = |city: usize| {
        format!("{}{}", city + first as usize, if safe.contains(city) { " safe" } else { "" })
    };
    let mut explanation = explain::cycles(instance, first, label);
    let (count, cities) = (safe.to_vec().len(), wording::counted(instance.n, "city"));
    explanation
        .reasons
        .insert(0, format!("Safe: {count} of {cities}. Cities are safe when {because}."));
    explanation
}

const GENERATORS: &[Generator] = &[
    Generator { kind: "random", about: "random roads, and some dead ends", make: random },
    Generator {
        kind: "forest",
        about: "deep trees that drain into cycles and dead ends",
        make: |rng, n| maps::forest(rng, n, true),
    },
    Generator {
        kind: "chain",
        about: "one path through every city to a dead end",
        make: |rng, n| maps::path(rng, n, None),
    },
    maps::LASSO,
    maps::CYCLES,
    Generator {
        kind: "broom",
        about: "half the cities share one long path to a dead end",
        make: |rng, n| maps::broom(rng, n, NOWHERE),
    },
];

fn random(rng: &mut Rng, n: usize) -> Instance {
    let mut instance = maps::random(rng, n);
    (0..rng.scale(1, n / 2)).for_each(|_| instance.items[rng.below(n)] = NOWHERE);
    instance
}

#[cfg(test)]
#[path = "../../../problems/mad-city/brute.rs"]
mod brute;

#[test]
fn agrees_with_the_brute_force() {
    crate::builtin::testing::cross_check(&PROBLEM, 9, brute::answer, brute::replay);
}

#[test]
fn the_other_reading_agrees_with_the_brute_force() {
    crate::builtin::testing::cross_check(&OFF_CYCLE, 9, brute::off_cycle, brute::replay_off_cycle);
}
