//! Every roll costs the same, so a breadth-first search over the squares finds the fewest.

use serde_json::json;

use crate::algo::Search;
use crate::builtin::{
    Answer, Arcs, Field, Form, Function, Generator, Instance, Numbering, OwnRule, Problem, Remark,
    Rule, Shape, Solved, Style,
};
use crate::model::{Explanation, Figure, NOWHERE, Rng, wording};

const FACES: usize = 6;

const SHAPE: Shape = Shape {
    size: (2, 20),
    form: Form::Board,
    items: Field::position("board", Numbering { first: 1, nowhere: &[-1] }),
    plain: &["n", "board"],
    function: Some(Function { name: "snakesAndLadders", parameters: &["board"] }),
    promises: &[Rule::Own(&BARE_ENDS)],
    ..Shape::LIST
};

const BARE_ENDS: OwnRule = OwnRule {
    clause: "the first and last squares hold -1",
    breach: |jumps| {
        let end = [0, jumps.len() - 1].into_iter().find(|&end| jumps[end] != NOWHERE)?;
        Some((Some(end), format!("{} on square {}", jumps[end] + 1, end + 1)))
    },
};

pub const PROBLEM: Problem = Problem {
    slug: "snakes-and-ladders",
    summary: "Fewest rolls to the last square",
    origin: "LeetCode 909",
    statement: include_str!("../../../problems/snakes-and-ladders/statement.md"),
    generators: GENERATORS,
    arcs: Some(arcs),
    remarks,
    ..Problem::new(SHAPE, solve, explain)
};

/// Where a piece that lands on `square` comes to rest.
fn rest(jumps: &[i32], square: usize) -> usize {
    usize::try_from(jumps[square]).unwrap_or(square)
}

/// The squares that a roll from `square` can land on.
fn landings(jumps: &[i32], square: usize) -> std::ops::Range<usize> {
    square + 1..jumps.len().min(square + FACES + 1)
}

/// Searches for the last square, given each square's snake or ladder. O(squares).
fn fewest_rolls<const TRACE: bool>(jumps: &[i32]) -> Search {
    // Past the board lie jumps that lead past the board, and the search ignores those.
    let ahead = |square: usize| {
        std::array::from_fn(|face| jumps.get(square + face + 1).copied().unwrap_or(i32::MAX))
    };
    Search::run::<TRACE, [i32; FACES]>(
        jumps.len(),
        rest(jumps, 0),
        |square| jumps[square + 1..].first_chunk().copied().unwrap_or_else(|| ahead(square)),
        |square, _| square == jumps.len() - 1,
        |square, ahead, steps| {
            // Of the bare squares only the farthest matters: it can reach all that the others can.
            let mut farthest_bare = square;
            for (landing, to) in (square + 1..).zip(ahead) {
                match to {
                    NOWHERE => farthest_bare = landing,
                    _ => steps.to(to as usize),
                }
            }
            steps.to(farthest_bare);
        },
    )
}

fn solve(instance: &Instance) -> Solved {
    Ok(Answer::steps(fewest_rolls::<false>(&instance.items).distance()))
}

fn remarks(instance: &Instance) -> Vec<Remark> {
    let last = instance.items.len() - 1;
    let (start, end) = (rest(&instance.items, 0), rest(&instance.items, last));
    let ladder = (start != 0).then(|| {
        format!("the ladder on square 1 is climbed, to {}, before the first roll", start + 1)
    });
    let snake = (end != last)
        .then(|| format!("the snake on the last square, {}, bites like any other", last + 1));
    ladder.into_iter().chain(snake).map(Remark::Warning).collect()
}

fn explain(instance: &Instance, _: Style) -> Explanation {
    const MOST_TOLD: usize = 8;
    let (jumps, squares) = (&instance.items, instance.items.len());
    let search = fewest_rolls::<true>(jumps);
    let board = |touched| {
        Figure::if_small(instance.n, || Figure::Board {
            side: instance.n,
            jumps: jumps.clone(),
            touched,
        })
    };
    let Some(rests) = search.route() else {
        let onward = search.reached.iter().flat_map(|&square| landings(jumps, square as usize));
        let rests: Vec<u32> = onward.chain([0]).map(|square| rest(jumps, square) as u32).collect();
        let highest = rests.iter().max().map_or(0, |square| square + 1);
        let reason = format!(
            "No rolls reach square {squares}. The highest square that the piece can rest on is \
             {highest}."
        );
        let figure = board(rests);
        return Explanation {
            reasons: vec![reason],
            figure,
            witness: json!({ "rolls": null }),
            trails: Vec::new(),
        };
    };
    let (mut rolls, mut reasons) = (Vec::new(), Vec::new());
    let mut touched = vec![0, rests[0]];
    for pair in rests.windows(2) {
        let (from, to) = (pair[0] as usize, pair[1] as usize);
        let landing = landings(jumps, from).find(|&landing| rest(jumps, landing) == to);
        let roll = landing.expect("the search made this move") - from;
        let then = match to.cmp(&(from + roll)) {
            std::cmp::Ordering::Less => format!(", snake to {}", to + 1),
            std::cmp::Ordering::Equal => String::new(),
            std::cmp::Ordering::Greater => format!(", ladder to {}", to + 1),
        };
        if rests.len() <= MOST_TOLD + 1 {
            reasons.push(format!("Roll a {roll}: from {} to {}{then}", from + 1, from + roll + 1));
        }
        rolls.push(roll);
        touched.extend([(from + roll) as u32, pair[1]]);
    }
    touched.dedup();
    if rolls.is_empty() {
        reasons.push("The piece is on the last square before any roll.".to_owned());
    } else if reasons.is_empty() {
        reasons.push(format!("Rolls: {}", wording::abridged(rolls.iter(), ", ")));
        reasons.push(format!("Resting on: {}", wording::walk(&rests, 1)));
    }
    Explanation {
        reasons,
        figure: board(touched.clone()),
        witness: json!({ "rolls": rolls }),
        trails: vec![touched],
    }
}

/// The rolls from each square, and its snake or ladder.
fn arcs(instance: &Instance) -> Arcs<'_> {
    Box::new((0..instance.items.len()).flat_map(move |from| {
        let rolled = landings(&instance.items, from);
        let jump =
            Some(rest(&instance.items, from)).filter(|&to| to != from && !rolled.contains(&to));
        rolled.chain(jump).map(move |to| (from, to))
    }))
}

const GENERATORS: &[Generator] = &[
    Generator {
        kind: "random",
        about: "snakes and ladders on a few squares",
        make: |rng, n| scattered(rng, n, 6),
    },
    Generator {
        kind: "crowded",
        about: "on most squares, so that one leads to another",
        make: crowded,
    },
    Generator {
        kind: "barriers",
        about: "six snakes in a row, and perhaps a way over them",
        make: barriers,
    },
    Generator { kind: "chained", about: "each ladder ends at the foot of the next", make: chained },
    Generator {
        kind: "short",
        about: "short snakes and ladders, so that routes are long",
        make: short,
    },
    Generator {
        kind: "islands",
        about: "no bare square: snakes to 1, and between them hops to one another",
        make: islands,
    },
    Generator {
        kind: "detours",
        about: "the way on is to rest on a snake's head, after first sliding down it",
        make: detours,
    },
];

/// A board whose inner squares hold what `jump` gives.
fn board(n: usize, mut jump: impl FnMut(usize) -> Option<usize>) -> Instance {
    let inner =
        (1..n * n - 1).map(|square| jump(square).map_or(NOWHERE, |to| to.min(n * n - 1) as i32));
    Instance { n, ..Instance::list([NOWHERE].into_iter().chain(inner).chain([NOWHERE])) }
}

fn scattered(rng: &mut Rng, n: usize, rarity: usize) -> Instance {
    board(n, |_| rng.one_in(rarity).then(|| rng.below(n * n)))
}

fn crowded(rng: &mut Rng, n: usize) -> Instance {
    board(n, |square| {
        (!rng.one_in(4)).then(|| rng.between(square.saturating_sub(3 * n), square + 2 * n))
    })
}

fn short(rng: &mut Rng, n: usize) -> Instance {
    board(n, |square| {
        rng.one_in(2).then(|| rng.between(square.saturating_sub(FACES), square + FACES))
    })
}

fn barriers(rng: &mut Rng, n: usize) -> Instance {
    let mut instance = scattered(rng, n, 2 * n);
    let last = n * n - 1;
    for _ in 0..rng.between(1, n / 4) {
        let start = rng.between(1, last.saturating_sub(FACES));
        let end = last.min(start + rng.pick(&[FACES - 1, FACES, FACES]));
        (start..end).for_each(|square| instance.items[square] = rng.below(start) as i32);
    }
    instance
}

fn chained(rng: &mut Rng, n: usize) -> Instance {
    let mut foot = rng.between(1, FACES);
    board(n, |square| {
        (square == foot).then(|| {
            foot += rng.between(2, 3 * n);
            foot
        })
    })
}

fn islands(rng: &mut Rng, n: usize) -> Instance {
    let islands: Vec<usize> =
        std::iter::successors(Some(0), |square| Some(square + rng.between(1, 2)))
            .take(n * n + 1)
            .collect();
    board(n, |square| match islands.binary_search(&square) {
        Ok(island) => Some(islands[rng.between(island.saturating_sub(2), island + 1)]),
        Err(_) => Some(0),
    })
}

fn detours(rng: &mut Rng, n: usize) -> Instance {
    let (mut instance, last, mut at) = (board(n, |_| Some(0)), n * n - 1, 0);
    while at + FACES + 1 < last {
        // Only from `tail` is `back` in reach, and only from `head` is the next bare square.
        let head = at + rng.between(2, FACES);
        let tail = rng.between(at + 1, head - 1);
        let back = rng.between(at + FACES + 1, (tail + FACES).min(last - 1));
        at = rng.between(tail + FACES + 1, head + FACES).min(last);
        (instance.items[head], instance.items[back], instance.items[at]) =
            (tail as i32, head as i32, NOWHERE);
    }
    instance
}

#[cfg(test)]
#[path = "../../../problems/snakes-and-ladders/brute.rs"]
mod brute;

#[test]
fn agrees_with_the_brute_force() {
    crate::builtin::testing::cross_check(&PROBLEM, 6, brute::answer, brute::replay);
}
