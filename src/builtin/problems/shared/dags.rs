//! The CSES graph problems: their common shape, and generators of acyclic graphs.
//!
//! Each generator draws edges forward along a hidden order, then hides that order.

use super::{earlier, labels};
use crate::builtin::{EdgeCount, Field, Form, Generator, Instance, Rule, Shape};
use crate::model::Rng;

pub const MOST_EDGES: usize = 200_000;

pub const SHAPE: Shape = Shape {
    size: (2, 100_000),
    form: Form::Edges { count: EdgeCount::Given(1, MOST_EDGES), directed: true },
    items: Field::node("edges"),
    plain: &["n m", "edges"],
    requires: &[Rule::Acyclic],
    ..Shape::LIST
};

pub const RANDOM: Generator = Generator {
    kind: "random",
    about: "random edges, with 1 and n anywhere in the order",
    make: random,
};
pub const CHAIN: Generator = Generator {
    kind: "chain",
    about: "one path through every node, and a few shortcuts",
    make: chain,
};
pub const DOUBLED: Generator = Generator {
    kind: "doubled",
    about: "a path with every edge twice, so the routes double",
    make: doubled,
};
pub const SIDE_SOURCES: Generator = Generator {
    kind: "side-sources",
    about: "nodes that 1 cannot reach lead into the routes",
    make: side_sources,
};
pub const LADDER: Generator = Generator {
    kind: "ladder",
    about: "layers of two, fully joined: exponentially many routes",
    make: ladder,
};
pub const FUNNEL: Generator =
    Generator { kind: "funnel", about: "many large counts meet at node n", make: funnel };
pub const CUT_OFF: Generator =
    Generator { kind: "cut-off", about: "many routes from 1, and none to n", make: cut_off };
pub const DENSE: Generator =
    Generator { kind: "dense", about: "as many edges as allowed among few nodes", make: dense };
pub const SKIPS: Generator =
    Generator { kind: "skips", about: "every node leads to the next two", make: skips };

type Edges = Vec<[usize; 2]>;

pub fn random(rng: &mut Rng, n: usize) -> Instance {
    let (count, window) = (rng.between(n / 2, 3 * n).max(1), rng.scale(2, n));
    let edges = forward(rng, n, count, window);
    let first = if rng.one_in(2) { 0 } else { rng.below(n) / 2 };
    let last = if rng.one_in(2) { n - 1 } else { (first + 1 + rng.below(n - 1)) % n };
    hidden(rng, n, [first, last], edges)
}

pub fn chain(rng: &mut Rng, n: usize) -> Instance {
    let shortcuts = rng.below(4);
    let edges = path(0..n).chain(forward(rng, n, shortcuts, n)).collect();
    hidden(rng, n, [0, n - 1], edges)
}

pub fn doubled(rng: &mut Rng, n: usize) -> Instance {
    hidden(rng, n, [0, n - 1], path(0..n).chain(path(0..n)).collect())
}

fn side_sources(rng: &mut Rng, n: usize) -> Instance {
    // Everything before node 1 is out of its reach.
    let first = rng.between(1, n - 2).min(n - 2);
    let mut edges: Edges = path(0..first).chain(path(first..n)).collect();
    edges.extend((0..first).map(|from| [from, rng.between(first, n - 1)]));
    edges.extend(forward(rng, n, n / 2, 5));
    hidden(rng, n, [first, n - 1], edges)
}

pub fn ladder(rng: &mut Rng, n: usize) -> Instance {
    hidden(rng, n, [0, n - 1], layers(n))
}

fn funnel(rng: &mut Rng, n: usize) -> Instance {
    let neck = n.div_ceil(2).min(rng.between(31, 90));
    let mut edges: Edges = path(0..neck).chain(path(0..neck)).collect();
    edges.extend((neck..n - 1).flat_map(|middle| [[neck - 1, middle], [middle, n - 1]]));
    edges.push([neck - 1, n - 1]);
    hidden(rng, n, [0, n - 1], edges)
}

fn cut_off(rng: &mut Rng, n: usize) -> Instance {
    // Node n comes first in the order, so it has a way out but no way in.
    let edges = layers(n - 1).into_iter().map(|edge| edge.map(|node| node + 1));
    let edges = edges.chain([[0, rng.between(1, n - 1)]]).collect();
    hidden(rng, n, [1, 0], edges)
}

pub fn dense(rng: &mut Rng, n: usize) -> Instance {
    let used = n.min(700);
    let edges = forward(rng, used, used * used / 2, used);
    hidden(rng, n, [0, used - 1], edges)
}

fn skips(rng: &mut Rng, n: usize) -> Instance {
    hidden(rng, n, [0, n - 1], path(0..n).chain((2..n).map(|to| [to - 2, to])).collect())
}

pub fn path(nodes: std::ops::Range<usize>) -> impl Iterator<Item = [usize; 2]> {
    nodes.skip(1).map(|to| [to - 1, to])
}

/// Node 0, then layers of two, then node `n - 1`.
fn layers(n: usize) -> Edges {
    let next_layer = |from: usize| from.div_ceil(2) * 2 + 1;
    let onward =
        |from| (next_layer(from).min(n - 1)..n.min(next_layer(from) + 2)).map(move |to| [from, to]);
    (0..n - 1).flat_map(onward).collect()
}

fn forward(rng: &mut Rng, n: usize, count: usize, window: usize) -> Edges {
    let edge = |_| {
        let to = rng.between(1, n - 1);
        [earlier(rng, to, window), to]
    };
    (0..count.min(MOST_EDGES)).map(edge).collect()
}

/// Names the nodes so that `ends` become 1 and n, and shuffles the edges.
pub fn hidden(rng: &mut Rng, n: usize, ends: [usize; 2], mut edges: Edges) -> Instance {
    let mut inner = labels(rng, n - 2).into_iter().map(|label| label + 1);
    let name = |node| match ends.iter().position(|&end| end == node) {
        Some(end) => (end * (n - 1)) as u32,
        None => inner.next().expect("the two ends differ"),
    };
    let names: Vec<u32> = (0..n).map(name).collect();
    edges.truncate(MOST_EDGES);
    rng.shuffle(&mut edges);
    Instance::graph(n, edges.iter().map(|edge| edge.map(|node| names[node])).collect())
}
