//! Follows every sequence of jumps from every start.

use crate::builtin::testing::{Words, numbers};
use serde_json::Value;

fn read(input: &mut Words) -> (Vec<i64>, usize) {
    let n = input.take();
    (input.list(n), input.take())
}

fn can_jump(arr: &[i64], d: usize, from: usize, to: usize) -> bool {
    (1..=d).contains(&from.abs_diff(to))
        && (from.min(to)..=from.max(to)).all(|i| i == from || arr[i] < arr[from])
}

fn most_visited(arr: &[i64], d: usize, from: usize) -> usize {
    let onward =
        (0..arr.len()).filter(|&to| can_jump(arr, d, from, to)).map(|to| most_visited(arr, d, to));
    1 + onward.max().unwrap_or(0)
}

pub fn answer(input: &mut Words) -> String {
    let (arr, d) = read(input);
    let counts = (0..arr.len()).map(|start| most_visited(&arr, d, start));
    counts.max().expect("the list is not empty").to_string()
}

pub fn replay(input: &mut Words, answer: &str, witness: &Value) {
    let (arr, d) = read(input);
    let path = numbers(&witness["path"]).expect("there is always a path");
    assert!(path.iter().all(|&i| i < arr.len()), "outside: {path:?}");
    for hop in path.windows(2) {
        assert!(can_jump(&arr, d, hop[0], hop[1]), "illegal jump {hop:?}");
    }
    assert_eq!(path.len().to_string(), answer);
}
