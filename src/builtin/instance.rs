//! One question, its answer, and the way a question can be ill-formed.

use super::Slot;
use crate::algo::Cycle;
use crate::model::wording;

/// One input, in flat columns. Positions count from 0 whatever the input's style.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Instance {
    pub n: usize,
    pub items: Vec<i32>,
    /// In the order of [`Shape::scalars`](super::Shape::scalars).
    pub scalars: Vec<i32>,
}

impl Instance {
    pub fn list(items: impl IntoIterator<Item = i32>) -> Instance {
        let items: Vec<i32> = items.into_iter().collect();
        Instance { n: items.len(), items, scalars: Vec::new() }
    }

    pub fn graph(n: usize, edges: Vec<[u32; 2]>) -> Instance {
        Instance { n, items: bytemuck::cast_vec(edges), scalars: Vec::new() }
    }

    /// Sets the scalars.
    pub fn with(self, scalars: &[usize]) -> Instance {
        Instance { scalars: scalars.iter().map(|&value| value as i32).collect(), ..self }
    }

    /// The items of a shape that has no negative ones.
    pub fn unsigned(&self) -> &[u32] {
        bytemuck::cast_slice(&self.items)
    }

    pub fn edges(&self) -> &[[u32; 2]] {
        self.unsigned().as_chunks().0
    }

    /// All the scalars, for a shape that has `N` and no negative one.
    pub fn arguments<const N: usize>(&self) -> [usize; N] {
        std::array::from_fn(|index| self.scalars[index] as usize)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Bool(bool),
    Number(i64),
    Word(String),
    List(Vec<u32>),
}

impl Answer {
    /// The word that stands in for a list when no list is right.
    pub const IMPOSSIBLE: &str = "IMPOSSIBLE";

    pub fn word(word: &str) -> Answer {
        Answer::Word(word.to_owned())
    }

    /// The count, or `-1` for none.
    pub fn steps(count: Option<usize>) -> Answer {
        Answer::Number(count.map_or(-1, |count| count as i64))
    }

    pub fn list_or_impossible(list: Option<Vec<u32>>) -> Answer {
        list.map_or_else(|| Answer::word(Answer::IMPOSSIBLE), Answer::List)
    }
}

/// A broken rule, and the part of the case that breaks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    pub slot: Slot,
    /// The index into [`Instance::items`], when one item is to blame.
    pub item: Option<usize>,
    pub message: String,
}

impl Violation {
    pub fn of(slot: Slot, message: String) -> Violation {
        Violation { slot, item: None, message }
    }

    pub fn of_item(item: usize, message: String) -> Violation {
        Violation { slot: Slot::Items, item: Some(item), message }
    }
}

impl From<Cycle> for Violation {
    fn from(Cycle { nodes, edge }: Cycle) -> Violation {
        Violation::of_item(
            2 * edge,
            format!("expected no cycle, found the cycle {}", wording::circuit(&nodes, 1)),
        )
    }
}
