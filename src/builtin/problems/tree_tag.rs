//! Alice wins if she catches Bob with her first move, if from the tree's centre she
//! covers all of it, or if Bob cannot leap over her reach and so is cornered.
//! Otherwise Bob always has a node out of her reach to go to.

use serde_json::json;

use super::shared::explain::{self, labelled};
use super::shared::trees::{self, Sketch};
use crate::algo::{ancestry, path_to, peel::peel};
use crate::builtin::{
    Answer, Bound, Cases, Field, Generator, Instance, Problem, Rule, Shape, Solved, Style,
};
use crate::model::{Explanation, Grove, Limits, Rng, wording};

const SHAPE: Shape = Shape {
    size: (2, 100_000),
    scalars: &[
        Field::node("a"),
        Field::node("b"),
        Field::at_least("da", 1, Bound::SizeLess(1)),
        Field::at_least("db", 1, Bound::SizeLess(1)),
    ],
    plain: &["n a b da db", "edges"],
    cases: Some(Cases { most: 10_000, total_size: 100_000 }),
    promises: &[Rule::Distinct("a", "b")],
    ..trees::SHAPE
};

pub const PROBLEM: Problem = Problem {
    slug: "tree-tag",
    summary: "Does Alice catch Bob on a tree?",
    origin: "Codeforces 1404B",
    statement: include_str!("../../../problems/tree-tag/statement.md"),
    limits: Limits::codeforces(1),
    generators: GENERATORS,
    ..Problem::new(SHAPE, solve, explain)
};

struct Tag {
    /// From Alice to Bob.
    path: Vec<u32>,
    /// A longest path in the tree.
    diameter: Vec<u32>,
    /// Towards Alice.
    parents: Vec<u32>,
}

impl Tag {
    /// The node farthest from any node is one end of a longest path. O(n).
    fn new(n: usize, edges: &[[u32; 2]], a: usize, b: usize) -> Tag {
        let rooted = |root| {
            let tree = peel(n, edges, Some(root));
            let depths = tree.depths();
            (tree.parents, (0..n).max_by_key(|&node| depths[node]).unwrap_or(root))
        };
        let (parents, one_end) = rooted(a);
        let (from_one_end, other_end) = rooted(one_end);
        Tag {
            path: path_to(&parents, b as u32),
            diameter: ancestry(&from_one_end, other_end as u32),
            parents,
        }
    }

    /// The winner, and why.
    fn outcome(&self, da: usize, db: usize) -> (&'static str, &'static str) {
        if self.path.len() - 1 <= da {
            ("Alice", "Bob starts within Alice's first move.")
        } else if self.diameter.len() - 1 <= 2 * da {
            ("Alice", "From the middle of the tree, every node is within Alice's reach.")
        } else if db <= 2 * da {
            (
                "Alice",
                "Bob cannot leap from one side of Alice's reach to the other, so she corners him.",
            )
        } else {
            ("Bob", "Whenever Alice comes close, Bob can leap to a node beyond her reach.")
        }
    }
}

fn solve(instance: &Instance) -> Solved {
    let [a, b, da, db] = instance.arguments();
    Ok(Answer::word(Tag::new(instance.n, instance.edges(), a, b).outcome(da, db).0))
}

fn explain(instance: &Instance, _: Style) -> Explanation {
    let [a, b, da, db] = instance.arguments();
    let tag = Tag::new(instance.n, instance.edges(), a, b);
    let measured =
        |what, path: &[u32]| format!("{what} {}: {}", path.len() - 1, wording::walk(path, 1));
    let grove = Grove { heading: "The tree".to_owned(), roots: vec![a as u32] };
    Explanation {
        reasons: vec![
            measured("The distance from Alice to Bob is", &tag.path),
            measured("The longest path has length", &tag.diameter),
            format!("With da = {da} and db = {db}: {}", tag.outcome(da, db).1),
        ],
        figure: explain::hanging(instance, &tag.parents, grove, &[(a, "Alice"), (b, "Bob")]),
        witness: json!({ "path": labelled(&tag.path, 1), "diameter": labelled(&tag.diameter, 1) }),
        trails: vec![tag.path],
    }
}

const GENERATORS: &[Generator] = &[
    Generator {
        kind: "random",
        about: "a random tree",
        make: |rng, n| anywhere(trees::wild(rng, n), rng, n),
    },
    Generator {
        kind: "borderline",
        about: "distance, diameter and db each at or just past its threshold",
        make: borderline,
    },
    Generator { kind: "path", about: "a path", make: |rng, n| anywhere(trees::path(n), rng, n) },
    Generator {
        kind: "star",
        about: "one node joined to all the others",
        make: |rng, n| anywhere(trees::star(n), rng, n),
    },
];

fn anywhere(tree: Sketch, rng: &mut Rng, n: usize) -> Instance {
    let a = rng.below(n);
    let (b, da) = ((a + rng.between(1, n - 1)) % n, rng.scale(1, n / 3));
    let db = rng.between(da, 4 * da + 1).min(n - 1);
    tree.disguised(rng, &[a, b], &[da, db])
}

fn borderline(rng: &mut Rng, n: usize) -> Instance {
    let da = rng.between(1, n.saturating_sub(2) / 2);
    let mut past = |threshold: usize| (threshold + usize::from(!rng.one_in(4))).min(n - 1);
    let (diameter, distance, db) = (past(2 * da), past(da), past(2 * da));
    let distance = distance.min(diameter);
    let a = rng.between(0, diameter - distance);
    // Leaves on the spine's inner nodes leave the diameter as it is.
    let tree = trees::path(diameter + 1).grow(n, |_| rng.between(1, diameter - 1));
    tree.disguised(rng, &[a, a + distance], &[da, db])
}

#[cfg(test)]
#[path = "../../../problems/tree-tag/brute.rs"]
mod brute;

#[test]
fn agrees_with_the_brute_force() {
    crate::builtin::testing::cross_check(&PROBLEM, 8, brute::answer, brute::replay);
}
