//! The Codeforces problems on undirected graphs: their common shape, and generators of trees.
//!
//! A tree is drawn as each node's parent among the nodes before it, then disguised.

use super::{earlier, labels};
use crate::builtin::{AnswerType, EdgeCount, Field, Form, Instance, Rule, Shape};
use crate::model::Rng;

pub const SHAPE: Shape = Shape {
    form: Form::Edges { count: EdgeCount::SizeLess(1), directed: false },
    items: Field::node("edges"),
    requires: &[Rule::Connected],
    output: AnswerType::Word { any_case: false },
    ..Shape::LIST
};

#[derive(Default)]
pub struct Sketch {
    edges: Vec<[usize; 2]>,
    /// How many nodes there are besides node 0.
    added: usize,
}

impl Sketch {
    /// Hangs a path of `length` new nodes from `node`, and returns its far end.
    pub fn tail(&mut self, mut node: usize, length: usize) -> usize {
        for _ in 0..length {
            self.added += 1;
            self.edges.push([std::mem::replace(&mut node, self.added), self.added]);
        }
        node
    }

    pub fn join(&mut self, a: usize, b: usize) {
        self.edges.push([a, b]);
    }

    /// Grows to `n` nodes, hanging each new one from the node that `parent` picks for it.
    pub fn grow(mut self, n: usize, mut parent: impl FnMut(usize) -> usize) -> Sketch {
        for node in self.added + 1..n {
            self.tail(parent(node), 1);
        }
        self
    }

    /// Grows to `n` nodes at random: sometimes deep, sometimes bushy.
    pub fn grow_wild(self, rng: &mut Rng, n: usize) -> Sketch {
        let window = rng.scale(2, n);
        self.grow(n, |node| earlier(rng, node, window))
    }

    /// Renames the nodes and shuffles the edges. The scalars are the `marked` nodes, then
    /// `numbers`.
    pub fn disguised(mut self, rng: &mut Rng, marked: &[usize], numbers: &[usize]) -> Instance {
        let names = labels(rng, self.added + 1);
        rng.shuffle(&mut self.edges);
        let edges = self
            .edges
            .iter()
            .map(|&[a, b]| if rng.one_in(2) { [names[a], names[b]] } else { [names[b], names[a]] });
        let scalars: Vec<usize> = marked
            .iter()
            .map(|&node| names[node] as usize)
            .chain(numbers.iter().copied())
            .collect();
        Instance::graph(names.len(), edges.collect()).with(&scalars)
    }
}

pub fn wild(rng: &mut Rng, n: usize) -> Sketch {
    Sketch::default().grow_wild(rng, n)
}

pub fn path(n: usize) -> Sketch {
    Sketch::default().grow(n, |node| node - 1)
}

pub fn star(n: usize) -> Sketch {
    Sketch::default().grow(n, |_| 0)
}
