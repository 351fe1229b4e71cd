//! Jump Game III by the rules: try every pair of indices until nothing new is reached.

use crate::builtin::testing::{Words, numbers};
use serde_json::Value;

fn read(input: &mut Words) -> (Vec<usize>, usize) {
    let n = input.take();
    (input.list(n), input.take())
}

fn is_jump(arr: &[usize], from: usize, to: usize) -> bool {
    to < arr.len() && from.abs_diff(to) == arr[from]
}

pub fn answer(input: &mut Words) -> String {
    let (arr, start) = read(input);
    let mut reached = vec![start];
    while let Some(new) = (0..arr.len())
        .find(|&to| !reached.contains(&to) && reached.iter().any(|&from| is_jump(&arr, from, to)))
    {
        reached.push(new);
    }
    reached.iter().any(|&index| arr[index] == 0).to_string()
}

pub fn replay(input: &mut Words, answer: &str, witness: &Value) {
    let (arr, start) = read(input);
    let Some(path) = numbers(&witness["path"]) else {
        assert_eq!(answer, "false", "the path is missing");
        return;
    };
    assert_eq!(answer, "true", "there is a path");
    assert_eq!(path.first(), Some(&start), "wrong start");
    for jump in path.windows(2) {
        assert!(is_jump(&arr, jump[0], jump[1]), "bad jump {jump:?}");
    }
    assert_eq!(arr[path[path.len() - 1]], 0, "the path must end on a 0");
}
