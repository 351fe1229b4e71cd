//! The city is one cycle with trees hanging from it. In a tree the runner is
//! cornered, and on the cycle never, so it all comes down to the race for the
//! building where the runner's tree meets the cycle.

use serde_json::json;

use super::shared::explain::{self, labelled};
use super::shared::trees::{self, Sketch};
use crate::algo::{ancestry, peel::peel};
use crate::builtin::{
    Answer, AnswerType, Cases, EdgeCount, Field, Form, Generator, Instance, Problem, Rule, Shape,
    Solved, Style,
};
use crate::model::{Explanation, Grove, Limits, Rng, wording};

const SHAPE: Shape = Shape {
    size: (3, 200_000),
    form: Form::Edges { count: EdgeCount::SizeLess(0), directed: false },
    scalars: &[Field::node("a"), Field::node("b")],
    plain: &["n a b", "edges"],
    cases: Some(Cases { most: 1000, total_size: 200_000 }),
    promises: &[Rule::Simple],
    output: AnswerType::Word { any_case: true },
    ..trees::SHAPE
};

pub const PROBLEM: Problem = Problem {
    slug: "mad-city-escape",
    summary: "Does the runner escape the chaser?",
    origin: "Codeforces 1873H",
    statement: include_str!("../../../problems/mad-city-escape/statement.md"),
    limits: Limits::codeforces(4),
    generators: GENERATORS,
    ..Problem::new(SHAPE, solve, explain)
};

/// The cycle, and both players' shortest walks to where the runner would enter it.
struct Race {
    cycle: Vec<u32>,
    runner: Vec<u32>,
    chaser: Vec<u32>,
    parents: Vec<u32>,
}

impl Race {
    /// For a connected graph of `n` edges. O(n).
    fn new(n: usize, edges: &[[u32; 2]], chaser: usize, runner: usize) -> Race {
        let peeled = peel(n, edges, None);
        let mut cycle = peeled.cycle(edges);
        let [mut chaser, runner] =
            [chaser, runner].map(|start| ancestry(&peeled.parents, start as u32));
        let place = |cycle: &[u32], walk: &[u32]| {
            cycle.iter().position(|node| Some(node) == walk.last()).unwrap_or(0)
        };
        let entry = place(&cycle, &runner);
        cycle.rotate_left(entry);
        // The chaser goes round whichever way is shorter.
        match place(&cycle, &chaser) {
            joined if 2 * joined <= cycle.len() => chaser.extend(cycle[..joined].iter().rev()),
            joined => chaser.extend(cycle[joined + 1..].iter().chain(&cycle[..1])),
        }
        Race { cycle, runner, chaser, parents: peeled.parents }
    }

    fn runner_escapes(&self) -> bool {
        self.cycle.len() > 1 && self.runner.len() < self.chaser.len()
    }
}

fn solve(instance: &Instance) -> Solved {
    let [chaser, runner] = instance.arguments();
    let escapes = Race::new(instance.n, instance.edges(), chaser, runner).runner_escapes();
    Ok(Answer::word(if escapes { "YES" } else { "NO" }))
}

fn explain(instance: &Instance, _: Style) -> Explanation {
    let [a, b] = instance.arguments();
    let race = Race::new(instance.n, instance.edges(), a, b);
    let outcome = match race.cycle.len() {
        1 => "The only cycle is a self-loop, which is no refuge.",
        _ if race.runner_escapes() => "The runner is there first, and can then circle for ever.",
        _ => "The chaser is there no later, so the runner is cornered.",
    };
    let Race { cycle, runner, chaser, parents } = race;
    let leg = |who, walk: &[u32]| {
        format!(
            "The {who} needs {}: {}",
            wording::counted(walk.len() - 1, "move"),
            wording::walk(walk, 1)
        )
    };
    let grove =
        Grove { heading: format!("Cycle {}", wording::circuit(&cycle, 1)), roots: cycle.clone() };
    let entry =
        format!("The runner's way onto the cycle of {} is building {}.", cycle.len(), cycle[0] + 1);
    Explanation {
        reasons: vec![entry, leg("runner", &runner), leg("chaser", &chaser), outcome.to_owned()],
        figure: explain::hanging(
            instance,
            &parents,
            grove,
            &[(cycle[0] as usize, "entry"), (a, "chaser"), (b, "runner")],
        ),
        witness: json!({
            "cycle": labelled(&cycle, 1),
            "runner": labelled(&runner, 1),
            "chaser": labelled(&chaser, 1),
        }),
        trails: vec![explain::closed(cycle), runner, chaser],
    }
}

const GENERATORS: &[Generator] = &[
    Generator {
        kind: "random",
        about: "a random cycle and trees, with both players anywhere",
        make: random,
    },
    Generator {
        kind: "close",
        about: "the race to the cycle is a tie, or won by one move",
        make: close,
    },
    Generator {
        kind: "ring",
        about: "one cycle through every building",
        make: |rng, n| anywhere(rng, n, ring(n)),
    },
    Generator {
        kind: "tail",
        about: "a triangle with one long tail",
        make: |rng, n| anywhere(rng, n, ring(3).grow(n, |node| node - 1)),
    },
    Generator {
        kind: "hub",
        about: "one building joined to all the others",
        make: |rng, n| anywhere(rng, n, ring(3).grow(n, |_| 0)),
    },
];

fn ring(length: usize) -> Sketch {
    let mut sketch = trees::path(length);
    sketch.join(0, length - 1);
    sketch
}

fn anywhere(rng: &mut Rng, n: usize, city: Sketch) -> Instance {
    let players = [rng.below(n), rng.below(n)];
    city.disguised(rng, &players, &[])
}

fn random(rng: &mut Rng, n: usize) -> Instance {
    let city = ring(rng.scale(3, n)).grow_wild(rng, n);
    anywhere(rng, n, city)
}

fn close(rng: &mut Rng, n: usize) -> Instance {
    let length = rng.between(3, n * 2 / 3);
    let mut city = ring(length);
    let runner_moves = rng.between((n - length) / 4, (n - length) / 2);
    let chaser_moves = (runner_moves + rng.pick(&[0, 1, 1, 2, 2])).saturating_sub(1);
    let round = rng.between(0, chaser_moves.min(length / 2));
    let runner = city.tail(0, runner_moves);
    let joins = rng.pick(&[round, length - round]) % length;
    let chaser = city.tail(joins, (chaser_moves - round).min(n - length - runner_moves));
    city.grow_wild(rng, n).disguised(rng, &[chaser, runner], &[])
}

#[cfg(test)]
#[path = "../../../problems/mad-city-escape/brute.rs"]
mod brute;

#[test]
fn agrees_with_the_brute_force() {
    crate::builtin::testing::cross_check(&PROBLEM, 9, brute::answer, brute::replay);
}
