//! Generators of graphs in which every node has one successor.

use super::{earlier, labels};
use crate::builtin::{Generator, Instance};
use crate::model::{NOWHERE, Rng};

pub const LASSO: Generator =
    Generator { kind: "lasso", about: "a long tail into a long cycle", make: lasso };
pub const CYCLES: Generator =
    Generator { kind: "cycles", about: "self-loops and short cycles only", make: cycles };

pub fn random(rng: &mut Rng, n: usize) -> Instance {
    Instance::list((0..n).map(|_| rng.below(n) as i32))
}

/// A path through all the nodes, whose last steps back `back` nodes, or with `None` leads nowhere.
pub fn path(rng: &mut Rng, n: usize, back: Option<usize>) -> Instance {
    let last = back.map_or(NOWHERE, |back| (n - 1 - back) as i32);
    relabelled(rng, (1..n as i32).chain([last]).collect())
}

fn lasso(rng: &mut Rng, n: usize) -> Instance {
    let back = rng.between(n / 4, (n - 1) * 3 / 4);
    path(rng, n, Some(back))
}

/// Deep trees, each of which drains into a cycle, or perhaps into a dead end.
pub fn forest(rng: &mut Rng, n: usize, dead_ends: bool) -> Instance {
    let window = rng.scale(1, n.min(50));
    let mut next = Vec::with_capacity(n);
    while next.len() < n {
        let (root, size) = (next.len(), rng.between(1, (n - next.len()).min(n / 2 + 1)));
        next.push(if dead_ends && rng.one_in(2) {
            NOWHERE
        } else {
            (root + rng.below(size)) as i32
        });
        next.extend((1..size).map(|node| (root + earlier(rng, node, window)) as i32));
    }
    relabelled(rng, next)
}

fn cycles(rng: &mut Rng, n: usize) -> Instance {
    const LONGEST: usize = 3;
    let mut next = Vec::with_capacity(n);
    while next.len() < n {
        let (start, length) = (next.len(), rng.between(1, LONGEST.min(n - next.len())));
        next.extend((1..=length).map(|step| (start + step % length) as i32));
    }
    relabelled(rng, next)
}

/// Half the nodes all lead to the start of a path through the other half, which ends at `end`.
pub fn broom(rng: &mut Rng, n: usize, end: i32) -> Instance {
    let handle = n.div_ceil(2);
    relabelled(
        rng,
        (0..n).map(|node| if node == 0 { end } else { node.min(handle) as i32 - 1 }).collect(),
    )
}

fn relabelled(rng: &mut Rng, next: Vec<i32>) -> Instance {
    let labels = labels(rng, next.len());
    let mut items = vec![NOWHERE; next.len()];
    for (&label, &to) in labels.iter().zip(&next).filter(|&(_, &to)| to != NOWHERE) {
        items[label as usize] = labels[to as usize] as i32;
    }
    Instance::list(items)
}
