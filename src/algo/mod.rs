//! Algorithms that several problems share. The tricks for speed live here, so
//! that the solvers stay plain. Nothing recurses.

mod bfs;
mod bitset;
mod digraph;
pub mod peel;
mod reach;
pub mod successors;
mod union_find;
mod worklist;

pub use bfs::Search;
pub use bitset::BitSet;
pub use digraph::{Cycle, Digraph};
pub use reach::Reach;
pub use union_find::UnionFind;

/// Marks a missing node in a table of `u32`s.
pub const NONE: u32 = u32::MAX;

/// `from`, its parent, and so on, up to a node whose parent is [`NONE`].
pub fn ancestry(parents: &[u32], from: u32) -> Vec<u32> {
    let parent = |&node: &u32| Some(parents[node as usize]).filter(|&parent| parent != NONE);
    std::iter::successors(Some(from), parent).collect()
}

/// The walk that ends at `to`, given where each node was entered from.
pub fn path_to(parents: &[u32], to: u32) -> Vec<u32> {
    let mut path = ancestry(parents, to);
    path.reverse();
    path
}
