//! Directed graphs, and topological order.

use super::worklist::{BATCH, Worklist};
use super::{BitSet, NONE};

/// Adjacency as linked lists in flat arrays, which takes one pass to build.
///
/// A node holds the first link of its list itself. So all that one step of a sweep
/// needs can be fetched at once, rather than one cache miss after another.
pub struct Digraph<'a> {
    nodes: Vec<Node>,
    /// Link 0 is [`END`], which every list leads to.
    links: Worklist<Link>,
    /// The input's, in its own numbering.
    edges: &'a [[u32; 2]],
    /// Each node's number in the input. Empty when that is its own number.
    labels: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Node {
    first: Link,
    /// How many edges into it are not yet swept.
    waiting: u32,
}

/// An edge's end, and the index of the next link. A tuple, because a [`Worklist`] takes no struct.
type Link = (u32, u32);

const END: Link = (NONE, 0);

#[derive(Debug)]
pub struct Cycle {
    /// In travel order, the smallest first.
    pub nodes: Vec<u32>,
    /// The index of the edge that leaves the first.
    pub edge: usize,
}

impl<'a> Digraph<'a> {
    pub fn new(n: usize, edges: &'a [[u32; 2]]) -> Digraph<'a> {
        let (mut nodes, mut links) =
            (vec![Node { first: END, waiting: 0 }; n], Worklist::new(edges.len() + 1));
        links.push_if(END, true);
        for &[from, to] in edges {
            nodes[to as usize].waiting += 1;
            let first = &mut nodes[from as usize].first;
            let (next, has_next) = (links.len() as u32, first.0 != NONE);
            links.push_if(*first, has_next);
            *first = (to, next * u32::from(has_next));
        }
        Digraph { nodes, links, edges, labels: Vec::new() }
    }

    /// Like [`Digraph::new`], but isolated nodes other than the first and last may be
    /// left out, so that a huge `n` with few edges costs nothing. Order is kept.
    pub fn between_ends(n: usize, edges: &'a [[u32; 2]]) -> Digraph<'a> {
        if n <= 4 * edges.len() + 2 {
            return Digraph::new(n, edges);
        }
        let mut labels = [edges.as_flattened(), &[0, n as u32 - 1]].concat();
        labels.sort_unstable();
        labels.dedup();
        let rank = |label| labels.partition_point(|&other| other < label) as u32;
        let ranked: Vec<[u32; 2]> = edges.iter().map(|edge| edge.map(rank)).collect();
        let Digraph { nodes, links, .. } = Digraph::new(labels.len(), &ranked);
        Digraph { nodes, links, edges, labels }
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Turns this graph's node numbers into the input's.
    pub fn labelled(&self, mut nodes: Vec<u32>) -> Vec<u32> {
        if !self.labels.is_empty() {
            nodes.iter_mut().for_each(|node| *node = self.labels[*node as usize]);
        }
        nodes
    }

    /// The nodes in topological order. O(n + m).
    pub fn order(mut self) -> Result<Vec<u32>, Cycle> {
        self.sweep(&mut vec![(); self.len()], |_, (), ()| {})
    }

    /// Visits each edge after all the edges into its start, with the value at its start and the
    /// one to update at its end. Returns the topological order. A graph can be swept once.
    #[inline(always)]
    pub fn sweep<T: Copy>(
        &mut self,
        values: &mut [T],
        mut visit: impl FnMut([usize; 2], T, &mut T),
    ) -> Result<Vec<u32>, Cycle> {
        let Digraph { nodes, links, .. } = self;
        // `pending` has each ready node that has edges left, with the next of them.
        let (mut order, mut pending) = (Worklist::new(nodes.len()), Worklist::new(nodes.len()));
        for (from, &Node { first, waiting }) in (0..).zip(&*nodes) {
            order.push_if(from, waiting == 0);
            pending.push_if((from, first), (waiting == 0) & (first.0 != NONE));
        }
        let mut batch = [(0, 0, END, END); BATCH];
        while !pending.is_empty() {
            let taken = pending.pop_up_to(BATCH);
            let batch = &mut batch[..taken.len()];
            for (entry, &(from, (to, next))) in batch.iter_mut().zip(taken) {
                *entry = (from, to, links[next as usize], nodes[to as usize].first);
                // Only so that its cache miss overlaps the others.
                std::hint::black_box(values[to as usize]);
            }
            for &(from, to, sibling, onward) in &*batch {
                visit(
                    [from as usize, to as usize],
                    values[from as usize],
                    &mut values[to as usize],
                );
                let waiting = &mut nodes[to as usize].waiting;
                *waiting -= 1;
                order.push_if(to, *waiting == 0);
                pending.push_if((from, sibling), sibling.0 != NONE);
                pending.push_if((to, onward), (*waiting == 0) & (onward.0 != NONE));
            }
        }
        if order.len() == nodes.len() { Ok(order.into_vec()) } else { Err(self.cycle()) }
    }

    fn successors(&self, node: usize) -> impl Iterator<Item = u32> {
        let links = std::iter::successors(Some(self.nodes[node].first), |&(_, next)| {
            Some(self.links[next as usize])
        });
        links.map(|(to, _)| to).take_while(|&to| to != NONE)
    }

    /// After a sweep that stalled, every node left has a predecessor that is left
    /// too, so walking backwards must come round.
    #[cold]
    fn cycle(&self) -> Cycle {
        let mut before = vec![NONE; self.len()];
        let mut node = 0;
        for from in (0..self.len()).filter(|&from| self.nodes[from].waiting > 0) {
            node = from;
            self.successors(from).for_each(|to| before[to as usize] = from as u32);
        }
        let mut seen = BitSet::new(self.len());
        while seen.insert(node) {
            node = before[node] as usize;
        }
        let mut nodes = self
            .labelled(super::successors::cycle_through(node as u32, |node| before[node as usize]));
        nodes.reverse();
        let smallest = (0..nodes.len()).min_by_key(|&at| nodes[at]).unwrap_or(0);
        nodes.rotate_left(smallest);
        let edge = self.edges.iter().position(|&edge| edge == [nodes[0], nodes[1 % nodes.len()]]);
        Cycle { edge: edge.unwrap_or(0), nodes }
    }
}
