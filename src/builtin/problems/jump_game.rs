//! The reachable indices form a prefix, so it is enough to track where that prefix ends.

use super::shared::jumps::{self, Jumper};
use crate::algo::Reach;
use crate::builtin::{
    Answer, AnswerType, Bound, Field, Function, Generator, Instance, Problem, Shape,
};
use crate::model::Rng;

const LONGEST: usize = 100_000;

const SHAPE: Shape = Shape {
    size: (1, 10_000),
    items: Field::at_least("nums", 0, Bound::Fixed(LONGEST as i32)),
    plain: &["n", "nums"],
    function: Some(Function { name: "canJump", parameters: &["nums"] }),
    output: AnswerType::Bool,
    ..Shape::LIST
};

pub const PROBLEM: Problem = Problem {
    slug: "jump-game",
    summary: "Can the last index be reached?",
    origin: "LeetCode 55",
    statement: include_str!("../../../problems/jump-game/statement.md"),
    generators: GENERATORS,
    arcs: Some(jumps::arcs),
    one_pass: Some(|| Jumper::start(can_jump)),
    ..Problem::new(
        SHAPE,
        |instance| Ok(can_jump(Reach::over(&instance.items).fewest_jumps())),
        jumps::explain,
    )
};

/// [`Reach`] does the work, in O(n) time and O(1) space.
fn can_jump(fewest_jumps: Option<usize>) -> Answer {
    Answer::Bool(fewest_jumps.is_some())
}

const GENERATORS: &[Generator] = &[
    Generator {
        kind: "random",
        about: "short random jumps",
        make: |rng, n| jumps::random(rng, n, LONGEST),
    },
    Generator {
        kind: "stones",
        about: "winnable along one chain, which full jumps overshoot",
        make: |rng, n| jumps::stones(rng, n, LONGEST),
    },
    Generator {
        kind: "wall",
        about: "a 0 that nothing gets past, and long jumps behind it",
        make: wall,
    },
    Generator {
        kind: "countdown",
        about: "every index reaches the same 0 before the end",
        make: countdown,
    },
    Generator {
        kind: "ones",
        about: "the longest route there is",
        make: |_, n| Instance::list(vec![1; n]),
    },
    Generator {
        kind: "huge",
        about: "jumps far past the end",
        make: |rng, n| Instance::list((0..n).map(|_| rng.scale(0, LONGEST) as i32)),
    },
    Generator {
        kind: "exact",
        about: "no jump passes the last index",
        make: |rng, n| jumps::exact(rng, n, LONGEST),
    },
    Generator {
        kind: "leaps",
        about: "only the longest jumps lead on, over mazes with no way out",
        make: |rng, n| jumps::leaps(rng, n, LONGEST),
    },
];

fn wall(rng: &mut Rng, n: usize) -> Instance {
    let wall = rng.between(n / 2, n.saturating_sub(2)) as i32;
    let mut instance = jumps::made_winnable(jumps::random(rng, n, LONGEST));
    for (index, jump) in (0..).zip(&mut instance.items) {
        *jump = if index <= wall { (*jump).min(wall - index) } else { *jump + 1 };
    }
    instance
}

fn countdown(_: &mut Rng, n: usize) -> Instance {
    Instance::list((0..n).map(|index| n.saturating_sub(index + 2) as i32))
}

#[cfg(test)]
#[path = "../../../problems/jump-game/brute.rs"]
mod brute;

#[test]
fn agrees_with_the_brute_force() {
    crate::builtin::testing::cross_check(&PROBLEM, 9, brute::answer, brute::replay);
}
