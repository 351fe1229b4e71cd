//! What families of problems have in common: generators and pieces of explanations.

pub mod dags;
pub mod explain;
pub mod jumps;
pub mod maps;
pub mod trees;

use crate::model::Rng;

/// New names for `0..n`: usually shuffled, but sometimes in order or reversed,
/// which is the worst case for solutions that work through the labels one by one.
fn labels(rng: &mut Rng, n: usize) -> Vec<u32> {
    match rng.below(4) {
        0 => (0..n as u32).collect(),
        1 => (0..n as u32).rev().collect(),
        _ => rng.permutation(n),
    }
}

/// A node before `node` and at most `window` away. A narrow window makes deep graphs.
fn earlier(rng: &mut Rng, node: usize, window: usize) -> usize {
    node - 1 - rng.below(node.min(window))
}
