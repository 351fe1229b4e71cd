//! Adds up every route from the first index to the last.

use crate::builtin::testing::{Words, numbers};
use serde_json::Value;

fn read(input: &mut Words) -> (Vec<i64>, usize) {
    let n = input.take();
    (input.list(n), input.take())
}

fn can_jump(k: usize, from: usize, to: usize) -> bool {
    from < to && to - from <= k
}

/// Only the last index has no jump, so every route ends there.
fn best_score(nums: &[i64], k: usize, from: usize) -> i64 {
    let onward =
        (0..nums.len()).filter(|&to| can_jump(k, from, to)).map(|to| best_score(nums, k, to));
    nums[from] + onward.max().unwrap_or(0)
}

pub fn answer(input: &mut Words) -> String {
    let (nums, k) = read(input);
    best_score(&nums, k, 0).to_string()
}

pub fn replay(input: &mut Words, answer: &str, witness: &Value) {
    let (nums, k) = read(input);
    let path = numbers(&witness["path"]).expect("the end is always reachable");
    assert_eq!(path.first(), Some(&0));
    assert_eq!(path.last(), Some(&(nums.len() - 1)));
    for hop in path.windows(2) {
        assert!(can_jump(k, hop[0], hop[1]), "illegal jump {hop:?}");
    }
    let score: i64 = path.iter().map(|&i| nums[i]).sum();
    assert_eq!(score.to_string(), answer);
}
