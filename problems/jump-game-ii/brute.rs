//! Jump Game II by the rules: play every sequence of jumps and keep the shortest.

use crate::builtin::testing::{Words, numbers};
use serde_json::Value;

fn read(input: &mut Words) -> Vec<usize> {
    let n = input.take();
    input.list(n)
}

fn fewest_jumps(nums: &[usize], from: usize) -> Option<usize> {
    if from == nums.len() - 1 {
        return Some(0);
    }
    (from + 1..nums.len())
        .take(nums[from])
        .filter_map(|to| fewest_jumps(nums, to))
        .min()
        .map(|jumps| jumps + 1)
}

pub fn answer(input: &mut Words) -> String {
    fewest_jumps(&read(input), 0).map_or("-1".into(), |jumps| jumps.to_string())
}

pub fn replay(input: &mut Words, answer: &str, witness: &Value) {
    let nums = read(input);
    let Some(path) = numbers(&witness["path"]) else {
        assert_eq!(answer, "-1", "the path is missing");
        return;
    };
    assert_eq!(path.first(), Some(&0), "wrong start");
    assert_eq!(path.last(), Some(&(nums.len() - 1)), "wrong end");
    assert_eq!(answer, (path.len() - 1).to_string(), "wrong length");
    for jump in path.windows(2) {
        let (from, to) = (jump[0], jump[1]);
        assert!(from < to && to - from <= nums[from], "bad jump {jump:?}");
    }
}
