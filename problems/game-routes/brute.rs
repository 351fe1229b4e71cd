//! Game Routes by the rules: walk every route, one at a time. The graph must be acyclic.

use crate::builtin::testing::{Words, numbers};
use serde_json::Value;

fn read(input: &mut Words) -> (usize, Vec<(usize, usize)>) {
    let n = input.take();
    let m: usize = input.take();
    (n, (0..m).map(|_| (input.take(), input.take())).collect())
}

fn routes(edges: &[(usize, usize)], at: usize, goal: usize) -> u64 {
    if at == goal {
        return 1;
    }
    edges.iter().filter(|&&(from, _)| from == at).map(|&(_, to)| routes(edges, to, goal)).sum()
}

pub fn answer(input: &mut Words) -> String {
    let (n, edges) = read(input);
    (routes(&edges, 1, n) % 1_000_000_007).to_string()
}

pub fn replay(input: &mut Words, answer: &str, witness: &Value) {
    let (n, edges) = read(input);
    let Some(path) = numbers(&witness["path"]) else {
        assert_eq!(answer, "0", "the path is missing");
        assert_eq!(routes(&edges, 1, n), 0, "a route exists");
        return;
    };
    // A route rules out no answer, not even 0: the count may be a multiple of the modulus.
    assert_eq!(path.first(), Some(&1), "wrong start");
    assert_eq!(path.last(), Some(&n), "wrong end");
    for step in path.windows(2) {
        assert!(edges.contains(&(step[0], step[1])), "no edge {step:?}");
    }
}
