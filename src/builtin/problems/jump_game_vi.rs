//! The best sum at an index is its value plus the best of the `k` sums before it. A
//! queue that drops every sum outdone by a later one keeps that best at its front.

use std::collections::VecDeque;

use super::shared::explain;
use crate::builtin::{
    Answer, Arcs, Bound, Field, Function, Generator, Instance, Problem, Shape, Solved, Style,
};
use crate::model::{Explanation, Rng, wording};

const LARGEST: i32 = 10_000;
const WIDEST: usize = 100_000;

const SHAPE: Shape = Shape {
    size: (1, 100_000),
    items: Field::signed("nums", -LARGEST, Bound::Fixed(LARGEST)),
    scalars: &[Field::at_least("k", 1, Bound::Fixed(WIDEST as i32))],
    plain: &["n", "nums", "k"],
    function: Some(Function { name: "maxResult", parameters: &["nums", "k"] }),
    ..Shape::LIST
};

pub const PROBLEM: Problem = Problem {
    slug: "jump-game-vi",
    summary: "Best sum, at most k forward a jump",
    origin: "LeetCode 1696",
    statement: include_str!("../../../problems/jump-game-vi/statement.md"),
    generators: GENERATORS,
    arcs: Some(arcs),
    ..Problem::new(SHAPE, solve, explain)
};

/// The best sum from the first index to the last, for `k` of at least 1. O(n) time, O(k) space.
///
/// `on_jump` learns, for each index after the first, where its best route comes from.
fn best_sum(nums: &[i32], k: usize, mut on_jump: impl FnMut(usize)) -> i64 {
    let mut best = i64::from(nums[0]);
    let mut window = VecDeque::from([(0, best)]);
    for (index, &value) in nums.iter().enumerate().skip(1) {
        if window[0].0 + k < index {
            window.pop_front();
        }
        let (from, sum) = window[0];
        on_jump(from);
        best = sum + i64::from(value);
        while window.back().is_some_and(|&(_, sum)| sum <= best) {
            window.pop_back();
        }
        window.push_back((index, best));
    }
    best
}

fn solve(instance: &Instance) -> Solved {
    let [k] = instance.arguments();
    Ok(Answer::Number(best_sum(&instance.items, k, |_| {})))
}

fn explain(instance: &Instance, _: Style) -> Explanation {
    let [k] = instance.arguments();
    let mut parents = vec![crate::algo::NONE];
    let sum = best_sum(&instance.items, k, |from| parents.push(from as u32));
    let route = crate::algo::path_to(&parents, instance.n as u32 - 1);
    let values = wording::abridged(route.iter().map(|&index| instance.items[index as usize]), ", ");
    explain::route(
        instance,
        "nums",
        route,
        format!("The best route collects {values}, which makes {sum}."),
    )
}

fn arcs(instance: &Instance) -> Arcs<'_> {
    let [k] = instance.arguments();
    Box::new(
        (0..instance.n)
            .flat_map(move |from| (from + 1..instance.n).take(k).map(move |to| (from, to))),
    )
}

const GENERATORS: &[Generator] = &[
    Generator {
        kind: "random",
        about: "small values of either sign",
        make: |rng, n| narrow(rng, n, -9, 5),
    },
    Generator {
        kind: "losses",
        about: "only losses, so every landing hurts",
        make: |rng, n| narrow(rng, n, -LARGEST, -1),
    },
    Generator { kind: "widest", about: "a window of half the list or more", make: widest },
    Generator {
        kind: "sinking",
        about: "ever larger losses in a wide window, so no sum is outdone",
        make: sinking,
    },
    Generator {
        kind: "extreme",
        about: "the highest or the lowest sum there can be",
        make: extreme,
    },
];

fn narrow(rng: &mut Rng, n: usize, least: i32, most: i32) -> Instance {
    Instance::list((0..n).map(|_| rng.value(least, most))).with(&[rng.scale(1, n / 2 + 1)])
}

fn widest(rng: &mut Rng, n: usize) -> Instance {
    let k = rng.between(n.div_ceil(2), WIDEST.min(2 * n));
    Instance::list((0..n).map(|_| rng.value(-LARGEST, LARGEST))).with(&[k])
}

fn sinking(_: &mut Rng, n: usize) -> Instance {
    Instance::list((0..n).map(|index| -1 - (index * LARGEST as usize / n) as i32))
        .with(&[n.div_ceil(2)])
}

fn extreme(rng: &mut Rng, n: usize) -> Instance {
    Instance::list(vec![rng.pick(&[LARGEST, -LARGEST]); n]).with(&[1])
}

#[cfg(test)]
#[path = "../../../problems/jump-game-vi/brute.rs"]
mod brute;

#[test]
fn agrees_with_the_brute_force() {
    crate::builtin::testing::cross_check(&PROBLEM, 8, brute::answer, brute::replay);
}
