//! Moves lead only to larger values, so the cells can be settled from the largest
//! value down. A cell with value `v` has about `n / v` moves: O(n log n) in all.

use serde_json::json;

use crate::algo::BitSet;
use crate::builtin::{
    Answer, AnswerType, Arcs, Field, Generator, Instance, Problem, Rule, Shape, Solved, Style,
};
use crate::model::{Explanation, Figure, Limits, Rng, Strip, wording};

const SHAPE: Shape = Shape {
    size: (1, 100_000),
    items: Field::node("a"),
    plain: &["n", "a"],
    requires: &[Rule::Permutation],
    output: AnswerType::Word { any_case: false },
    ..Shape::LIST
};

pub const PROBLEM: Problem = Problem {
    slug: "permutation-game",
    summary: "Who wins from each starting cell?",
    origin: "Codeforces 1033C",
    statement: include_str!("../../../problems/permutation-game/statement.md"),
    limits: Limits::codeforces(1),
    generators: GENERATORS,
    arcs: Some(arcs),
    ..Problem::new(SHAPE, solve, explain)
};

/// The cells at a distance that `cell`'s value divides. Values in `a` are one less than written.
fn in_step(a: &[u32], cell: usize) -> impl Iterator<Item = usize> + use<> {
    let value = a[cell] as usize + 1;
    (cell % value..a.len()).step_by(value)
}

/// For each cell, a move that wins, if there is one.
fn winning_moves(a: &[u32]) -> Vec<Option<u32>> {
    let mut cells = vec![0; a.len()];
    (0..).zip(a).for_each(|(cell, &value)| cells[value as usize] = cell);
    // Only cells with larger values are in here yet, so every one in step is a legal move.
    let mut losing = BitSet::new(a.len());
    let mut moves = vec![None; a.len()];
    for cell in cells.into_iter().rev().map(|cell: u32| cell as usize) {
        moves[cell] = in_step(a, cell).find(|&to| losing.contains(to)).map(|to| to as u32);
        losing.insert_if(cell, moves[cell].is_none());
    }
    moves
}

fn winner(winning_move: &Option<u32>) -> char {
    if winning_move.is_some() { 'A' } else { 'B' }
}

fn solve(instance: &Instance) -> Solved {
    Ok(Answer::Word(winning_moves(instance.unsigned()).iter().map(winner).collect()))
}

fn explain(instance: &Instance, _: Style) -> Explanation {
    let moves = winning_moves(instance.unsigned());
    let labels: Vec<Option<u32>> = moves.iter().map(|to| to.map(|to| to + 1)).collect();
    let figure = Figure::if_small(instance.n, || {
        let strip = Strip::default()
            .row("cell", 1..=instance.n)
            .row("a", instance.items.iter().map(|value| value + 1));
        let targets = labels.iter().map(|to| to.map_or("-".to_owned(), |to| to.to_string()));
        Figure::Strip(strip.row("winner", moves.iter().map(winner)).row("move to", targets))
    });
    let wins = wording::counted(moves.iter().flatten().count(), "cell");
    Explanation {
        reasons: vec![format!(
            "A wins from {wins} of {}, by moving to a cell from which the mover loses.",
            instance.n
        )],
        figure,
        witness: json!({ "moves": labels }),
        trails: (0..).zip(moves).filter_map(|(cell, to)| Some(vec![cell, to?])).collect(),
    }
}

fn arcs(instance: &Instance) -> Arcs<'_> {
    let a = instance.unsigned();
    Box::new((0..instance.n).flat_map(move |from| {
        in_step(a, from).filter(move |&to| a[to] > a[from]).map(move |to| (from, to))
    }))
}

const GENERATORS: &[Generator] = &[
    Generator {
        kind: "random",
        about: "a random permutation",
        make: |rng, n| listed(rng.permutation(n)),
    },
    Generator {
        kind: "nearly-sorted",
        about: "ascending but for a few swaps",
        make: nearly_sorted,
    },
    Generator { kind: "ascending", about: "1 to n", make: |_, n| listed(0..n as u32) },
    Generator { kind: "descending", about: "n to 1", make: |_, n| listed((0..n as u32).rev()) },
    Generator {
        kind: "valley",
        about: "the smallest values in the middle",
        make: |_, n| listed((0..n as u32).step_by(2).rev().chain((1..n as u32).step_by(2))),
    },
];

fn listed(values: impl IntoIterator<Item = u32>) -> Instance {
    Instance::list(values.into_iter().map(|value| value as i32))
}

fn nearly_sorted(rng: &mut Rng, n: usize) -> Instance {
    let mut instance = listed(0..n as u32);
    (0..rng.scale(1, n / 4)).for_each(|_| instance.items.swap(rng.below(n), rng.below(n)));
    instance
}

#[cfg(test)]
#[path = "../../../problems/permutation-game/brute.rs"]
mod brute;

#[test]
fn agrees_with_the_brute_force() {
    crate::builtin::testing::cross_check(&PROBLEM, 8, brute::answer, brute::replay);
}
