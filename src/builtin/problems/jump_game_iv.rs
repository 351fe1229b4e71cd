//! A breadth-first search, which stays linear because the indices that share a
//! value need to be offered only once: by the first of them to be reached.

use std::collections::HashMap;

use super::shared::explain;
use crate::algo::{NONE, Search};
use crate::builtin::{
    Answer, Arcs, Bound, Field, Function, Generator, Instance, Problem, Shape, Style,
};
use crate::model::{Explanation, Rng, wording};

const LARGEST: i32 = 100_000_000;

const SHAPE: Shape = Shape {
    size: (1, 50_000),
    items: Field::signed("arr", -LARGEST, Bound::Fixed(LARGEST)),
    plain: &["n", "arr"],
    function: Some(Function { name: "minJumps", parameters: &["arr"] }),
    ..Shape::LIST
};

pub const PROBLEM: Problem = Problem {
    slug: "jump-game-iv",
    summary: "Fewest steps, with hops to equal values",
    origin: "LeetCode 1345",
    statement: include_str!("../../../problems/jump-game-iv/statement.md"),
    generators: GENERATORS,
    arcs: Some(arcs),
    ..Problem::new(
        SHAPE,
        |instance| Ok(Answer::steps(fewest_steps::<false>(&instance.items).distance())),
        explain,
    )
};

/// Links the indices of each value into a ring: for each index, another with its value.
fn rings(arr: &[i32]) -> Vec<u32> {
    let mut firsts = HashMap::with_capacity(arr.len());
    let mut rings: Vec<u32> = (0..arr.len() as u32).collect();
    for (index, value) in arr.iter().enumerate() {
        rings.swap(index, *firsts.entry(value).or_insert(index as u32) as usize);
    }
    rings
}

/// Searches from the first index for the last. Expected O(n).
fn fewest_steps<const TRACE: bool>(arr: &[i32]) -> Search {
    let mut rings = rings(arr);
    Search::run::<TRACE, _>(
        arr.len(),
        0,
        |_| (),
        |index, ()| index == arr.len() - 1,
        |index, (), steps| {
            steps.to(index + 1);
            steps.to(index.wrapping_sub(1));
            // Walking a ring takes it apart, so it is walked once.
            let mut equal = index;
            while rings[equal] != NONE {
                equal = std::mem::replace(&mut rings[equal], NONE) as usize;
                steps.to(equal);
            }
        },
    )
}

fn explain(instance: &Instance, _: Style) -> Explanation {
    let route =
        fewest_steps::<true>(&instance.items).route().expect("neighbours alone lead to the end");
    let steps = wording::counted(route.len() - 1, "step");
    let reason =
        format!("The last index is reached in {steps}, each to a neighbour or an equal value.");
    explain::route(instance, "arr", route, reason)
}

fn arcs(instance: &Instance) -> Arcs<'_> {
    let rings = rings(&instance.items);
    Box::new((0..instance.n).flat_map(move |from| {
        let equals =
            crate::algo::successors::cycle_through(from as u32, |index| rings[index as usize]);
        let far = equals.into_iter().map(|to| to as usize).filter(move |to| to.abs_diff(from) > 1);
        [from.wrapping_sub(1), from + 1]
            .into_iter()
            .filter(|&to| to < instance.n)
            .chain(far)
            .map(move |to| (from, to))
    }))
}

const GENERATORS: &[Generator] = &[
    Generator { kind: "random", about: "values of either sign, each a few times", make: random },
    Generator {
        kind: "twins",
        about: "values in nearby pairs, so that stepping back pays",
        make: twins,
    },
    Generator { kind: "equal", about: "one value throughout, until the last few", make: equal },
    Generator {
        kind: "blocks",
        about: "a few large groups of equal values, in turn",
        make: blocks,
    },
    Generator {
        kind: "distinct",
        about: "large values that hardly repeat",
        make: |rng, n| Instance::list((0..n).map(|_| rng.value(-LARGEST, LARGEST))),
    },
];

fn random(rng: &mut Rng, n: usize) -> Instance {
    let spread = rng.between(n / 6, n / 2) as i32;
    Instance::list((0..n).map(|_| rng.value(-spread, spread)))
}

fn twins(rng: &mut Rng, n: usize) -> Instance {
    let mut instance = Instance::list(0..n as i32);
    for index in 0..n {
        if rng.one_in(2) {
            instance.items[rng.between(index + 3, index + 12).min(n - 1 - n.min(2) / 2)] =
                instance.items[index];
        }
    }
    instance
}

fn equal(rng: &mut Rng, n: usize) -> Instance {
    let (value, rest) = (rng.value(-LARGEST, -1), rng.between(2, 4));
    Instance::list((0..n).map(|index| if index + rest < n { value } else { index as i32 }))
}

fn blocks(rng: &mut Rng, n: usize) -> Instance {
    let length = n.div_ceil(rng.between(2, 5));
    Instance::list((0..n).map(|index| if index + 1 < n { (index / length) as i32 } else { -1 }))
}

#[cfg(test)]
#[path = "../../../problems/jump-game-iv/brute.rs"]
mod brute;

#[test]
fn agrees_with_the_brute_force() {
    crate::builtin::testing::cross_check(&PROBLEM, 8, brute::answer, brute::replay);
}
