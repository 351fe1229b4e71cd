//! The indices that take exactly `k` jumps form one interval, so a breadth-first
//! search needs no queue. [`Reach`] is that search: O(n) time and O(1) space.

use super::shared::jumps::{self, Jumper};
use crate::algo::Reach;
use crate::builtin::{
    Answer, Bound, Field, Function, Generator, Instance, OwnRule, Problem, Rule, Shape,
};

const LONGEST: usize = 1000;

const SHAPE: Shape = Shape {
    size: (1, 10_000),
    items: Field::at_least("nums", 0, Bound::Fixed(LONGEST as i32)),
    plain: &["n", "nums"],
    function: Some(Function { name: "jump", parameters: &["nums"] }),
    promises: &[Rule::Own(&END_IS_REACHABLE)],
    ..Shape::LIST
};

const END_IS_REACHABLE: OwnRule = OwnRule {
    clause: "the end is reachable",
    breach: |nums| {
        let answer = (PROBLEM.solve)(&Instance::list(nums.iter().copied()));
        (answer == Ok(Answer::Number(-1))).then(|| (None, "no jumps that reach it".to_owned()))
    },
};

pub const PROBLEM: Problem = Problem {
    slug: "jump-game-ii",
    summary: "Fewest jumps to the last index",
    origin: "LeetCode 45",
    statement: include_str!("../../../problems/jump-game-ii/statement.md"),
    generators: GENERATORS,
    arcs: Some(jumps::arcs),
    one_pass: Some(|| Jumper::start(Answer::steps)),
    ..Problem::new(
        SHAPE,
        |instance| Ok(Answer::steps(Reach::over(&instance.items).fewest_jumps())),
        jumps::explain,
    )
};

const GENERATORS: &[Generator] = &[
    Generator {
        kind: "random",
        about: "short random jumps",
        make: |rng, n| jumps::made_winnable(jumps::random(rng, n, LONGEST)),
    },
    Generator {
        kind: "stones",
        about: "one chain leads on, and full jumps overshoot it",
        make: |rng, n| jumps::stones(rng, n, LONGEST),
    },
    Generator {
        kind: "countdowns",
        about: "runs in which every index reaches the same place",
        make: |rng, n| jumps::countdowns(n, LONGEST.min(rng.between(n.div_ceil(4), n))),
    },
    Generator {
        kind: "ones",
        about: "the most jumps there can be",
        make: |_, n| Instance::list(vec![1; n]),
    },
    Generator {
        kind: "wide",
        about: "every jump near the longest allowed",
        make: |rng, n| Instance::list((0..n).map(|_| rng.between(LONGEST - 20, LONGEST) as i32)),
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

#[cfg(test)]
#[path = "../../../problems/jump-game-ii/brute.rs"]
mod brute;

#[test]
fn agrees_with_the_brute_force() {
    crate::builtin::testing::cross_check(&PROBLEM, 9, brute::answer, brute::replay);
}
