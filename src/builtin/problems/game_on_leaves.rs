//! Whoever leaves `x` with one neighbour loses, so both avoid it until only `x` and
//! two neighbours remain. Every game then lasts equally long, and parity decides.

use serde_json::json;

use super::shared::explain;
use super::shared::trees::{self, Sketch};
use crate::algo::peel::peel;
use crate::builtin::{Answer, Cases, Field, Generator, Instance, Problem, Shape, Solved, Style};
use crate::model::{Explanation, Grove, Limits, Rng, wording};

const SHAPE: Shape = Shape {
    size: (1, 1000),
    scalars: &[Field::node("x")],
    plain: &["n x", "edges"],
    cases: Some(Cases { most: 10, total_size: 10_000 }),
    ..trees::SHAPE
};

pub const PROBLEM: Problem = Problem {
    slug: "game-on-leaves",
    summary: "Who removes the special node?",
    origin: "Codeforces 1363C",
    statement: include_str!("../../../problems/game-on-leaves/statement.md"),
    limits: Limits::codeforces(2),
    generators: GENERATORS,
    ..Problem::new(SHAPE, solve, explain)
};

/// How many nodes are removed, `x` included, when both play well. O(n).
fn game_length(n: usize, edges: &[[u32; 2]], x: usize) -> usize {
    let degree = edges.as_flattened().iter().filter(|&&node| node as usize == x).count();
    if degree <= 1 { 1 } else { n - 1 }
}

fn winner(game_length: usize) -> &'static str {
    if game_length % 2 == 1 { "Ayush" } else { "Ashish" }
}

fn solve(instance: &Instance) -> Solved {
    let [x] = instance.arguments();
    Ok(Answer::word(winner(game_length(instance.n, instance.edges(), x))))
}

fn explain(instance: &Instance, _: Style) -> Explanation {
    let [x] = instance.arguments();
    let length = game_length(instance.n, instance.edges(), x);
    let tree = peel(instance.n, instance.edges(), Some(x));
    // Deepest first, so that x's own neighbours go last.
    let mut removals = tree.order.clone();
    removals.sort_by_key(|&node| tree.parents[node as usize] as usize == x);
    removals.truncate(length - 1);
    removals.push(x as u32);
    let reason = match length {
        1 => format!("Node {} is already a leaf, so Ayush removes it at once.", x + 1),
        _ => format!(
            "Neither frees node {} until forced, so it goes on move {length}, which is {}'s.",
            x + 1,
            winner(length)
        ),
    };
    let grove = Grove { heading: "The tree".to_owned(), roots: vec![x as u32] };
    Explanation {
        reasons: vec![
            reason,
            format!(
                "One such game: {}",
                wording::abridged(removals.iter().map(|node| node + 1), ", ")
            ),
        ],
        figure: explain::hanging(instance, &tree.parents, grove, &[(x, "x")]),
        witness: json!({ "removals": explain::labelled(&removals, 1) }),
        trails: vec![vec![x as u32]],
    }
}

const GENERATORS: &[Generator] = &[
    Generator {
        kind: "random",
        about: "a random tree, with x anywhere",
        make: |rng, n| anywhere(trees::wild(rng, n), rng, n),
    },
    Generator {
        kind: "leaf",
        about: "x is a leaf",
        make: |rng, n| trees::wild(rng, n).disguised(rng, &[n - 1], &[]),
    },
    Generator {
        kind: "path",
        about: "a path, with x anywhere",
        make: |rng, n| anywhere(trees::path(n), rng, n),
    },
    Generator {
        kind: "star",
        about: "x is joined to every other node",
        make: |rng, n| trees::star(n).disguised(rng, &[0], &[]),
    },
];

fn anywhere(tree: Sketch, rng: &mut Rng, n: usize) -> Instance {
    let x = rng.below(n);
    tree.disguised(rng, &[x], &[])
}

#[cfg(test)]
#[path = "../../../problems/game-on-leaves/brute.rs"]
mod brute;

#[test]
fn agrees_with_the_brute_force() {
    crate::builtin::testing::cross_check(&PROBLEM, 8, brute::answer, brute::replay);
}
