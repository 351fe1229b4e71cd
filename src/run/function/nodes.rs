//! Linked lists and trees, between LeetCode's notation and the tables that drivers use.
//!
//! A table gives the first node's number, and then each node's value and links:
//! `{"$list":[0, 7,1, 8,-1]}` is 7 → 8, and `{"$tree":[0, 7,-1,1, 8,-1,-1]}` is 7 with 8 on its
//! right. A link to nothing is -1. The tables of one step number their nodes in one sequence, so an
//! argument can point into an earlier one. Each table of a reply starts from 0.

use std::collections::VecDeque;

use crate::model::Value;

const NONE: i64 = -1;
/// Subtrees may be shared, so a small table can stand for an enormous tree.
const MOST_WRITTEN: usize = 20_000_000;

/// Makes the tables of one step.
#[derive(Default)]
pub struct Tables {
    nodes_made: i64,
    /// Each value of the step's first tree, with its node's number.
    first_tree: Option<Vec<(i64, i64)>>,
}

impl Tables {
    /// The tail links back to index `pos`, unless that is -1.
    pub fn list(&mut self, values: &[Value], pos: i64) -> Option<Vec<i64>> {
        let (first, count) = (self.nodes_made, values.len() as i64);
        let after_tail = match pos {
            NONE => NONE,
            _ => (0..count).contains(&pos).then_some(first + pos)?,
        };
        let mut table = vec![if values.is_empty() { NONE } else { first }];
        for (next, value) in (1..).zip(values) {
            table.extend([value.as_int()?, if next < count { first + next } else { after_tail }]);
        }
        self.nodes_made += count;
        Some(table)
    }

    /// `values` are in level order, with `null` for a missing child.
    pub fn tree(&mut self, values: &[Value]) -> Option<Vec<i64>> {
        let (mut table, mut numbered) = (vec![NONE], Vec::new());
        // The places in the table that the next values are linked from.
        let mut links = VecDeque::from([0]);
        for value in values {
            let link = links.pop_front();
            if *value != Value::Null {
                table[link?] = self.nodes_made;
                links.extend([table.len() + 1, table.len() + 2]);
                table.extend([value.as_int()?, NONE, NONE]);
                numbered.push((value.as_int()?, self.nodes_made));
                self.nodes_made += 1;
            }
        }
        self.first_tree.get_or_insert(numbered);
        Some(table)
    }

    /// The first tree's node with this value.
    pub fn node(&self, wanted: i64) -> Option<Vec<i64>> {
        let (_, number) = self.first_tree.as_ref()?.iter().find(|(value, _)| *value == wanted)?;
        Some(vec![*number])
    }
}

/// A reply's table.
pub struct Table<'a> {
    first: &'a Value,
    /// A value and its links each.
    nodes: Vec<&'a [Value]>,
}

impl<'a> Table<'a> {
    pub fn new(table: &'a [Value], links: usize) -> Option<Table<'a>> {
        let (first, nodes) = table.split_first()?;
        Some(Table { first, nodes: nodes.chunks_exact(1 + links).collect() })
    }

    fn follow(&self, link: &Value) -> Option<usize> {
        usize::try_from(link.as_int()?).ok().filter(|&number| number < self.nodes.len())
    }

    /// By peeling off nodes that nothing links to, which leaves only those on or after a cycle.
    pub fn has_cycle(&self) -> bool {
        let children = |at: usize| self.nodes[at][1..].iter().filter_map(|link| self.follow(link));
        let mut parents = vec![0usize; self.nodes.len()];
        (0..self.nodes.len()).flat_map(children).for_each(|child| parents[child] += 1);
        let mut free: Vec<usize> = (0..self.nodes.len()).filter(|&at| parents[at] == 0).collect();
        while let Some(at) = free.pop() {
            for child in children(at) {
                parents[child] -= 1;
                free.extend((parents[child] == 0).then_some(child));
            }
        }
        parents.iter().any(|&count| count > 0)
    }

    /// In level order, which for a linked list is its own. `None` if that is too long to write.
    pub fn values(&self) -> Option<Value> {
        let (mut values, mut links) = (Vec::new(), VecDeque::from([self.first]));
        let mut length = 0;
        while let Some(link) = links.pop_front() {
            match self.follow(link).map(|at| self.nodes[at]) {
                Some(node) => {
                    values.push(node[0].clone());
                    links.extend(&node[1..]);
                    length = values.len();
                }
                None => values.push(Value::Null),
            }
            if values.len() > MOST_WRITTEN {
                return None;
            }
        }
        values.truncate(length);
        Some(Value::List(values))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn items(json: &str) -> Vec<Value> {
        Value::parse(json).unwrap().as_list().unwrap().to_vec()
    }

    #[test]
    fn tables_share_one_numbering() {
        let mut tables = Tables::default();
        assert_eq!(tables.tree(&items("[7,null,8]")).unwrap(), [0, 7, -1, 1, 8, -1, -1]);
        assert_eq!(tables.list(&items("[4,5]"), 1).unwrap(), [2, 4, 3, 5, 3]);
        assert_eq!(tables.node(8).unwrap(), [1]);
        assert_eq!(tables.node(4), None);
    }

    #[test]
    fn a_node_needs_a_parent_and_pos_a_node() {
        assert_eq!(Tables::default().tree(&items("[1,null,null,2]")), None);
        assert_eq!(Tables::default().list(&items("[1]"), 1), None);
    }

    #[test]
    fn a_shared_subtree_is_no_cycle() {
        let (shared, looped) = (items("[0, 7,1,1, 8,-1,-1]"), items("[0, 7,1,-1, 8,-1,0]"));
        let shared = Table::new(&shared, 2).unwrap();
        assert!(!shared.has_cycle());
        assert_eq!(shared.values().unwrap().to_string(), "[7,8,8]");
        assert!(Table::new(&looped, 2).unwrap().has_cycle());
    }
}
