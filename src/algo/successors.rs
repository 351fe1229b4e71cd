//! Graphs in which a node has one successor, or none where `next` is negative.

use super::BitSet;
use super::worklist::{BATCH, Worklist};

/// The nodes that are not on a cycle, each before its successor, and each with that
/// successor, which is `n` for a dead end. O(n).
///
/// A node that nobody enters is on no cycle, and taking it away may leave its
/// successor in the same position.
pub fn off_cycle(next: &[i32]) -> Vec<[u32; 2]> {
    let n = next.len();
    let successor = |node: usize| (next[node] as u32).min(n as u32);
    let mut ways_in = Counters::new(n + 1);
    // With one way in that is never taken away, `n` itself stays out of the order.
    ways_in.raise(n);
    (0..n).for_each(|node| ways_in.raise(successor(node) as usize));

    let mut order = Worklist::new(n);
    (0..n).for_each(|node| order.push_if([node as u32, 0], ways_in.is_zero(node)));
    let mut taken = 0;
    while taken < order.len() {
        let batch = taken..order.len().min(taken + BATCH);
        taken = batch.end;
        order[batch.clone()].iter_mut().for_each(|[node, to]| *to = successor(*node as usize));
        for entry in batch {
            let [_, to] = order[entry];
            ways_in.lower(to as usize);
            order.push_if([to, 0], ways_in.is_zero(to as usize));
        }
    }
    order.into_vec()
}

/// Counts that are nearly all small, so that a byte each keeps them in cache.
struct Counters {
    small: Vec<u8>,
    /// What a full byte cannot hold. Memory that is never written costs nothing.
    excess: Vec<u32>,
}

impl Counters {
    fn new(len: usize) -> Counters {
        Counters { small: vec![0; len], excess: vec![0; len] }
    }

    fn raise(&mut self, index: usize) {
        match self.small[index] {
            u8::MAX => self.excess[index] += 1,
            _ => self.small[index] += 1,
        }
    }

    fn lower(&mut self, index: usize) {
        match self.small[index] {
            u8::MAX if self.excess[index] > 0 => self.excess[index] -= 1,
            _ => self.small[index] -= 1,
        }
    }

    fn is_zero(&self, index: usize) -> bool {
        self.small[index] == 0
    }
}

/// Every cycle, in travel order from its smallest node. O(n).
pub fn cycles<'a>(
    next: &'a [i32],
    off_cycle: &[[u32; 2]],
) -> impl Iterator<Item = Vec<u32>> + use<'a> {
    let mut done = BitSet::new(next.len());
    done.extend(off_cycle.iter().map(|&[node, _]| node));
    (0..next.len()).filter_map(move |start| {
        if done.contains(start) {
            return None;
        }
        let cycle = cycle_through(start as u32, |node| next[node as usize] as u32);
        done.extend(cycle.iter().copied());
        Some(cycle)
    })
}

/// The nodes met from `start`, which must be on a cycle, until it comes round.
pub fn cycle_through(start: u32, step: impl Fn(u32) -> u32) -> Vec<u32> {
    let onward = |&node: &u32| Some(step(node)).filter(|&next| next != start);
    std::iter::successors(Some(start), onward).collect()
}

#[test]
fn a_node_may_have_more_ways_in_than_a_byte_counts() {
    for leaves in [254, 255, 256, 257, 600] {
        // Node 0 loops, node 1 leads to it, and all the leaves lead to node 1.
        let next = [vec![0, 0], vec![1; leaves]].concat();
        let order = off_cycle(&next);
        assert_eq!((order.len(), order.last()), (leaves + 1, Some(&[1, 0])));
    }
}
