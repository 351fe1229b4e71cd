//! A jump that passes over something higher than its landing could have stopped
//! there first and visited more. So a longest route enters each index only from its
//! nearest higher neighbour on either side: at most two edges per index.

use super::shared::explain;
use crate::algo::{Digraph, NONE, path_to};
use crate::builtin::{
    Answer, Arcs, Bound, Field, Function, Generator, Instance, Problem, Shape, Solved, Style,
};
use crate::model::{Explanation, Rng, wording};

const HIGHEST: usize = 100_000;

const SHAPE: Shape = Shape {
    size: (1, 1000),
    items: Field::signed("arr", 1, Bound::Fixed(HIGHEST as i32)),
    scalars: &[Field::at_least("d", 1, Bound::SizeLess(0))],
    plain: &["n", "arr", "d"],
    function: Some(Function { name: "maxJumps", parameters: &["arr", "d"] }),
    ..Shape::LIST
};

pub const PROBLEM: Problem = Problem {
    slug: "jump-game-v",
    summary: "Most indices visited, jumping downhill",
    origin: "LeetCode 1340",
    statement: include_str!("../../../problems/jump-game-v/statement.md"),
    generators: GENERATORS,
    arcs: Some(arcs),
    ..Problem::new(SHAPE, solve, explain)
};

/// For each index, an edge from the nearest higher one that comes before it in `order`, if within
/// `d`.
fn drops(
    arr: &[i32],
    d: usize,
    order: impl Iterator<Item = usize>,
) -> impl Iterator<Item = [u32; 2]> {
    let mut descending: Vec<usize> = Vec::new();
    order.filter_map(move |index| {
        while descending.pop_if(|&mut other| arr[other] <= arr[index]).is_some() {}
        let higher = descending.last().copied().filter(|higher| higher.abs_diff(index) <= d);
        descending.push(index);
        Some([higher? as u32, index as u32])
    })
}

/// A route that visits the most indices. O(n).
fn longest_descent(arr: &[i32], d: usize) -> Vec<u32> {
    let n = arr.len();
    let edges: Vec<_> = drops(arr, d, 0..n).chain(drops(arr, d, (0..n).rev())).collect();
    let (mut jumps, mut parents) = (vec![0u32; n], vec![NONE; n]);
    let swept = Digraph::new(n, &edges).sweep(&mut jumps, |[from, to], so_far, best| {
        if so_far >= *best {
            (*best, parents[to]) = (so_far + 1, from as u32);
        }
    });
    swept.expect("every edge leads downhill");
    path_to(&parents, (0..n).max_by_key(|&index| jumps[index]).unwrap_or(0) as u32)
}

fn solve(instance: &Instance) -> Solved {
    let [d] = instance.arguments();
    Ok(Answer::Number(longest_descent(&instance.items, d).len() as i64))
}

fn explain(instance: &Instance, _: Style) -> Explanation {
    let [d] = instance.arguments();
    let route = longest_descent(&instance.items, d);
    let reason = format!(
        "The longest descent starts at index {} and visits {}.",
        route[0],
        wording::counted(route.len(), "index")
    );
    explain::route(instance, "arr", route, reason)
}

fn arcs(instance: &Instance) -> Arcs<'_> {
    let [d] = instance.arguments();
    Box::new((0..instance.n).flat_map(move |from| {
        let lower = move |&to: &usize| instance.items[to] < instance.items[from];
        let (left, right) = (
            (0..from).rev().take(d).take_while(lower),
            (from + 1..instance.n).take(d).take_while(lower),
        );
        left.chain(right).map(move |to| (from, to))
    }))
}

const GENERATORS: &[Generator] = &[
    Generator {
        kind: "random",
        about: "random heights",
        make: |rng, n| heights(rng, n, (2 * n).min(HIGHEST)),
    },
    Generator {
        kind: "plateaus",
        about: "few heights, so that equal ones block the way",
        make: |rng, n| heights(rng, n, 4),
    },
    Generator { kind: "stairs", about: "one slope, and the longest jumps", make: stairs },
    Generator { kind: "valley", about: "two slopes that a route can cross between", make: valley },
    Generator {
        kind: "tall",
        about: "heights up to the highest",
        make: |rng, n| heights(rng, n, HIGHEST),
    },
];

fn heights(rng: &mut Rng, n: usize, highest: usize) -> Instance {
    Instance::list((0..n).map(|_| rng.between(1, highest) as i32)).with(&[rng.scale(1, n)])
}

fn stairs(rng: &mut Rng, n: usize) -> Instance {
    let rising = rng.one_in(2);
    Instance::list((0..n).map(|index| if rising { index + 1 } else { n - index } as i32)).with(&[n])
}

fn valley(rng: &mut Rng, n: usize) -> Instance {
    Instance::list((0..n).map(|index| ((4 * index).abs_diff(2 * n - 1)) as i32))
        .with(&[rng.between(1, n)])
}

#[cfg(test)]
#[path = "../../../problems/jump-game-v/brute.rs"]
mod brute;

#[test]
fn agrees_with_the_brute_force() {
    crate::builtin::testing::cross_check(&PROBLEM, 8, brute::answer, brute::replay);
}
