//! Breadth-first search over a graph that is given as a function.

use super::worklist::{BATCH, Worklist};
use super::{BitSet, NONE, path_to};

/// A finished search.
pub struct Search {
    /// The goal nearest to the start, and its distance.
    pub goal: Option<(u32, usize)>,
    /// The nodes found, nearest first.
    pub reached: Vec<u32>,
    parents: Vec<u32>,
}

/// Takes the moves out of one node. With `TRACE` it remembers how each node was reached.
pub struct Steps<const TRACE: bool> {
    seen: BitSet,
    n: usize,
    queue: Worklist<u32>,
    parents: Vec<u32>,
    from: u32,
}

impl<const TRACE: bool> Steps<TRACE> {
    /// Moves to `node`. Nodes from the search's `n` up are ignored.
    #[inline(always)]
    pub fn to(&mut self, node: usize) {
        // Strays become node `n`, which counts as seen.
        let node = node.min(self.n);
        let new = self.seen.insert(node);
        self.queue.push_if(node as u32, new);
        if TRACE && new {
            self.parents[node] = self.from;
        }
    }
}

impl Search {
    /// Searches the nodes `0..n` from `start`. O(nodes + moves).
    ///
    /// `look` fetches what the other two functions need to know about a node.
    #[inline(always)]
    pub fn run<const TRACE: bool, T: Copy + Default>(
        n: usize,
        start: usize,
        look: impl Fn(usize) -> T,
        is_goal: impl Fn(usize, T) -> bool,
        mut moves: impl FnMut(usize, T, &mut Steps<TRACE>),
    ) -> Search {
        let parents = vec![NONE; if TRACE { n } else { 0 }];
        let mut steps =
            Steps { seen: BitSet::new(n + 1), n, queue: Worklist::new(n), parents, from: NONE };
        steps.seen.insert(n);
        steps.to(start);
        let mut batch = [(0, T::default()); BATCH];
        let (mut taken, mut level_end, mut distance, mut goal) = (0, 1, 0, None);
        while goal.is_none() && taken < steps.queue.len() {
            if taken == level_end {
                (level_end, distance) = (steps.queue.len(), distance + 1);
            }
            let batch = &mut batch[..BATCH.min(level_end - taken)];
            for (entry, &node) in batch.iter_mut().zip(&steps.queue[taken..]) {
                *entry = (node, look(node as usize));
            }
            taken += batch.len();
            for &(node, fact) in &*batch {
                if is_goal(node as usize, fact) {
                    goal = Some((node, distance));
                    break;
                }
                steps.from = node;
                moves(node as usize, fact, &mut steps);
            }
        }
        Search { goal, reached: steps.queue.into_vec(), parents: steps.parents }
    }

    pub fn distance(&self) -> Option<usize> {
        self.goal.map(|(_, distance)| distance)
    }

    /// A shortest route to the goal, if the search traced it.
    pub fn route(&self) -> Option<Vec<u32>> {
        self.goal.map(|(goal, _)| path_to(&self.parents, goal))
    }
}
