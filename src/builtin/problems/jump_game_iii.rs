//! Each index has at most two moves, so a search over the indices is linear.

use super::shared::explain;
use crate::algo::Search;
use crate::builtin::{
    Answer, AnswerType, Arcs, Bound, Field, Function, Generator, Instance, Problem, Shape, Solved,
    Style,
};
use crate::model::{Explanation, Rng, wording};

const SHAPE: Shape = Shape {
    size: (1, 50_000),
    items: Field::at_least("arr", 0, Bound::SizeLess(1)),
    scalars: &[Field::index("start")],
    plain: &["n", "arr", "start"],
    function: Some(Function { name: "canReach", parameters: &["arr", "start"] }),
    output: AnswerType::Bool,
    ..Shape::LIST
};

pub const PROBLEM: Problem = Problem {
    slug: "jump-game-iii",
    summary: "Can exact jumps, either way, reach a 0?",
    origin: "LeetCode 1306",
    statement: include_str!("../../../problems/jump-game-iii/statement.md"),
    generators: GENERATORS,
    arcs: Some(arcs),
    ..Problem::new(SHAPE, solve, explain)
};

/// Both landings. One before the start wraps round, to lie past the end as well.
fn landings(index: usize, jump: u32) -> [usize; 2] {
    [index.wrapping_sub(jump as usize), index + jump as usize]
}

/// Searches for the 0 that is fewest jumps from the start. O(n).
fn nearest_zero<const TRACE: bool>(instance: &Instance) -> Search {
    let (arr, [start]) = (instance.unsigned(), instance.arguments());
    Search::run::<TRACE, _>(
        arr.len(),
        start,
        |index| arr[index],
        |_, jump| jump == 0,
        |index, jump, steps| {
            landings(index, jump).into_iter().for_each(|landing| steps.to(landing))
        },
    )
}

fn solve(instance: &Instance) -> Solved {
    Ok(Answer::Bool(nearest_zero::<false>(instance).goal.is_some()))
}

fn explain(instance: &Instance, _: Style) -> Explanation {
    let (search, [start]) = (nearest_zero::<true>(instance), instance.arguments());
    match search.goal.zip(search.route()) {
        Some(((zero, jumps), route)) => {
            let jumps = wording::counted(jumps, "jump");
            explain::route(
                instance,
                "arr",
                route,
                format!("The 0 at index {zero} is {jumps} from index {start}."),
            )
        }
        None => {
            let reached = wording::counted(search.reached.len(), "index");
            let reason =
                format!("From index {start} the jumps stay within {reached}, with no 0 there.");
            explain::no_route(instance, "arr", explain::among(&search.reached, instance.n), reason)
        }
    }
}

fn arcs(instance: &Instance) -> Arcs<'_> {
    let both = (0..)
        .zip(instance.unsigned())
        .flat_map(|(from, &jump)| landings(from, jump).map(|to| (from, to)));
    Box::new(both.filter(|&(from, to)| to < instance.n && to != from))
}

const GENERATORS: &[Generator] = &[
    Generator { kind: "random", about: "random jumps and a 0 or two", make: random },
    Generator {
        kind: "corridor",
        about: "steps of one, with the 0 at the far end",
        make: corridor,
    },
    Generator {
        kind: "trapped",
        about: "even jumps that circle for ever, and zeros at odd distances",
        make: trapped,
    },
    Generator {
        kind: "long",
        about: "long jumps, most of which would leave the array",
        make: long,
    },
    Generator {
        kind: "zigzag",
        about: "one route that swings from end to end through every index",
        make: zigzag,
    },
];

fn with_zeros(rng: &mut Rng, n: usize, least: usize, most: usize) -> Instance {
    let mut instance = Instance::list((0..n).map(|_| rng.between(least, most).min(n - 1) as i32));
    (0..rng.between(1, 2)).for_each(|_| instance.items[rng.below(n)] = 0);
    instance.with(&[rng.below(n)])
}

fn random(rng: &mut Rng, n: usize) -> Instance {
    let most = rng.scale(2, n);
    with_zeros(rng, n, 1, most)
}

fn long(rng: &mut Rng, n: usize) -> Instance {
    with_zeros(rng, n, n / 4 + 1, n * 3 / 4)
}

fn corridor(rng: &mut Rng, n: usize) -> Instance {
    let zero = rng.pick(&[0, n - 1]);
    Instance::list((0..n).map(|index| i32::from(index != zero))).with(&[n - 1 - zero])
}

fn trapped(rng: &mut Rng, n: usize) -> Instance {
    let start = rng.below(n);
    let jump =
        |index: usize| if index % 2 == start % 2 { rng.pick(&[2, 2, 4]) } else { rng.below(2) };
    Instance::list((0..n).map(jump).map(|jump| jump.min(n - 1) as i32)).with(&[start])
}

fn zigzag(_: &mut Rng, n: usize) -> Instance {
    let jump = |index: usize| if 2 * index < n { n - 1 - 2 * index } else { 2 * index - n };
    Instance::list((0..n).map(|index| jump(index) as i32)).with(&[0])
}

#[cfg(test)]
#[path = "../../../problems/jump-game-iii/brute.rs"]
mod brute;

#[test]
fn agrees_with_the_brute_force() {
    crate::builtin::testing::cross_check(&PROBLEM, 9, brute::answer, brute::replay);
}
