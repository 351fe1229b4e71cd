//! Jump Game by the rules: try every jump from every index reached so far.

use crate::builtin::testing::{Words, numbers};
use serde_json::Value;

fn read(input: &mut Words) -> Vec<usize> {
    let n = input.take();
    input.list(n)
}

pub fn answer(input: &mut Words) -> String {
    let nums = read(input);
    let mut reached = vec![false; nums.len()];
    reached[0] = true;
    for from in 0..nums.len() {
        for to in from + 1..nums.len() {
            reached[to] |= reached[from] && to - from <= nums[from];
        }
    }
    reached[nums.len() - 1].to_string()
}

pub fn replay(input: &mut Words, answer: &str, witness: &Value) {
    let nums = read(input);
    let Some(path) = numbers(&witness["path"]) else {
        assert_eq!(answer, "false", "the path is missing");
        return;
    };
    assert_eq!(answer, "true", "there is a path");
    assert_eq!(path.first(), Some(&0), "wrong start");
    assert_eq!(path.last(), Some(&(nums.len() - 1)), "wrong end");
    for jump in path.windows(2) {
        let (from, to) = (jump[0], jump[1]);
        assert!(from < to && to - from <= nums[from], "bad jump {jump:?}");
    }
}
