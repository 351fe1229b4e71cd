//! An index is reached if it holds 0 and a reached index lies between `maxJump` and
//! `minJump` before it. Only the latest one that is far enough back can matter.

use super::shared::explain;
use crate::algo::BitSet;
use crate::builtin::{
    Answer, AnswerType, Arcs, Bound, Field, Form, Function, Generator, Instance, OwnRule, Problem,
    Rule, Shape, Solved, Style,
};
use crate::model::{Explanation, Rng, wording};

const SHAPE: Shape = Shape {
    size: (2, 100_000),
    form: Form::Bits,
    items: Field::at_least("s", 0, Bound::Fixed(1)),
    scalars: &[
        Field::at_least("minJump", 1, Bound::SizeLess(1)),
        Field::at_least("maxJump", 1, Bound::SizeLess(1)),
    ],
    plain: &["s", "minJump maxJump"],
    function: Some(Function { name: "canReach", parameters: &["s", "minJump", "maxJump"] }),
    requires: &[Rule::Ascending("minJump", "maxJump")],
    promises: &[Rule::Own(&STARTS_WITH_ZERO)],
    output: AnswerType::Bool,
    ..Shape::LIST
};

const STARTS_WITH_ZERO: OwnRule = OwnRule {
    clause: "the first character is 0",
    breach: |s| (s[0] != 0).then(|| (Some(0), s[0].to_string())),
};

pub const PROBLEM: Problem = Problem {
    slug: "jump-game-vii",
    summary: "Can bounded jumps cross a bit string?",
    origin: "LeetCode 1871",
    statement: include_str!("../../../problems/jump-game-vii/statement.md"),
    generators: GENERATORS,
    arcs: Some(arcs),
    ..Problem::new(SHAPE, solve, explain)
};

/// The indices that can be reached from index 0, for `1 <= shortest <= longest`. O(n).
fn reached(s: &[i32], shortest: usize, longest: usize) -> BitSet {
    let mut reached = BitSet::new(s.len());
    reached.insert(0);
    let mut latest = 0;
    for (index, &bit) in s.iter().enumerate().skip(shortest) {
        if reached.contains(index - shortest) {
            latest = index - shortest;
        }
        reached.insert_if(index, bit == 0 && index - latest <= longest);
    }
    reached
}

fn solve(instance: &Instance) -> Solved {
    let [shortest, longest] = instance.arguments();
    Ok(Answer::Bool(reached(&instance.items, shortest, longest).contains(instance.n - 1)))
}

fn explain(instance: &Instance, _: Style) -> Explanation {
    let [shortest, longest] = instance.arguments();
    let (reached, last) = (reached(&instance.items, shortest, longest), instance.n - 1);
    if !reached.contains(last) {
        let farthest = (0..last).rfind(|&index| reached.contains(index)).unwrap_or(0);
        let reason = format!(
            "Jumps of {shortest}..{longest} onto zeros get as far as index {farthest}, but not to \
             {last}."
        );
        return explain::no_route(instance, "s", |index| reached.contains(index), reason);
    }
    let back =
        |&index: &usize| (0..=index.checked_sub(shortest)?).rfind(|&from| reached.contains(from));
    let mut route: Vec<u32> =
        std::iter::successors(Some(last), back).map(|index| index as u32).collect();
    route.reverse();
    let jumps = wording::counted(route.len() - 1, "jump");
    explain::route(
        instance,
        "s",
        route,
        format!("The last index can be reached, here in {jumps} of {shortest}..{longest}."),
    )
}

fn arcs(instance: &Instance) -> Arcs<'_> {
    let [shortest, longest] = instance.arguments();
    let zeros: Vec<usize> =
        (0..instance.n).filter(|&index| index == 0 || instance.items[index] == 0).collect();
    Box::new(zeros.clone().into_iter().flat_map(move |from| {
        let [start, end] = [from + shortest, from + longest + 1]
            .map(|bound| zeros.partition_point(|&to| to < bound));
        zeros[start..end].iter().map(|&to| (from, to)).collect::<Vec<_>>()
    }))
}

const GENERATORS: &[Generator] = &[
    Generator { kind: "random", about: "random bits, mostly ending in 0", make: random },
    Generator { kind: "stones", about: "one planted route among decoys", make: stones },
    Generator {
        kind: "widest",
        about: "zeros under a wide window, then ones just too many or too few to stop it",
        make: widest,
    },
    Generator {
        kind: "exact",
        about: "only zeros, and a window of one or two lengths",
        make: exact,
    },
    Generator {
        kind: "moat",
        about: "zeros, then as many ones, under the widest window",
        make: |_, n| {
            Instance::list((0..n).map(|index| i32::from(index >= n / 2))).with(&[1, n - 1])
        },
    },
];

/// `minJump` and `maxJump`, usually short and close together.
fn window(rng: &mut Rng, n: usize) -> [usize; 2] {
    let shortest = rng.scale(1, n / 2);
    [shortest, rng.scale(shortest, (3 * shortest + 2).min(n - 1))]
}

fn random(rng: &mut Rng, n: usize) -> Instance {
    let rarity = rng.between(2, 4);
    let bit = |index| index > 0 && rng.one_in(if index == n - 1 { 8 } else { rarity });
    Instance::list((0..n).map(bit).map(i32::from)).with(&window(rng, n))
}

fn stones(rng: &mut Rng, n: usize) -> Instance {
    let [shortest, longest] = window(rng, n);
    let mut instance = Instance::list((0..n).map(|_| i32::from(!rng.one_in(longest + 2))));
    let mut stone = 0;
    while stone < n {
        instance.items[stone] = 0;
        stone += if (shortest..=longest).contains(&(n - 1 - stone)) {
            n - 1 - stone
        } else {
            rng.between(shortest, longest)
        };
    }
    instance.items[n - 1] = 0;
    instance.with(&[shortest, longest])
}

fn widest(rng: &mut Rng, n: usize) -> Instance {
    let longest = (n / 3).max(1);
    let ones = (longest - rng.below(2)).min(n - 2);
    Instance::list((0..n).map(|index| i32::from((n - 1 - ones..n - 1).contains(&index))))
        .with(&[1, longest])
}

fn exact(rng: &mut Rng, n: usize) -> Instance {
    let shortest = rng.scale(1, n / 2);
    Instance::list(vec![0; n]).with(&[shortest, (shortest + rng.below(2)).min(n - 1)])
}

#[cfg(test)]
#[path = "../../../problems/jump-game-vii/brute.rs"]
mod brute;

#[test]
fn agrees_with_the_brute_force() {
    crate::builtin::testing::cross_check(&PROBLEM, 12, brute::answer, brute::replay);
}
