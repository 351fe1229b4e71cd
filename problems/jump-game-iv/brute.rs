//! Tries every pair of indices as a jump, one round of jumps at a time.

use crate::builtin::testing::{Words, numbers};
use serde_json::Value;

fn read(input: &mut Words) -> Vec<i64> {
    let n = input.take();
    input.list(n)
}

fn can_jump(arr: &[i64], from: usize, to: usize) -> bool {
    from.abs_diff(to) == 1 || (from != to && arr[from] == arr[to])
}

pub fn answer(input: &mut Words) -> String {
    let arr = read(input);
    let mut standing = vec![0];
    let mut jumps = 0;
    while !standing.contains(&(arr.len() - 1)) {
        standing = (0..arr.len())
            .filter(|&to| standing.iter().any(|&from| can_jump(&arr, from, to)))
            .collect();
        jumps += 1;
    }
    jumps.to_string()
}

pub fn replay(input: &mut Words, answer: &str, witness: &Value) {
    let arr = read(input);
    let path = numbers(&witness["path"]).expect("the end is always reachable");
    assert_eq!(path.first(), Some(&0));
    assert_eq!(path.last(), Some(&(arr.len() - 1)));
    for hop in path.windows(2) {
        assert!(can_jump(&arr, hop[0], hop[1]), "illegal jump {hop:?}");
    }
    assert_eq!((path.len() - 1).to_string(), answer);
}
