//! Tries every order, abandoning one as soon as it breaks a requirement.

use crate::builtin::testing::{Words, numbers};
use serde_json::Value;

fn read(input: &mut Words) -> (usize, Vec<(usize, usize)>) {
    let (n, m): (usize, usize) = (input.take(), input.take());
    (n, (0..m).map(|_| (input.take(), input.take())).collect())
}

/// Extends `order` to all `n` courses, or leaves it as it was.
fn complete(n: usize, edges: &[(usize, usize)], order: &mut Vec<usize>) -> bool {
    for course in 1..=n {
        let blocks = |&(a, b): &(usize, usize)| b == course && !order.contains(&a);
        if order.contains(&course) || edges.iter().any(blocks) {
            continue;
        }
        order.push(course);
        if complete(n, edges, order) {
            return true;
        }
        order.pop();
    }
    order.len() == n
}

pub fn answer(input: &mut Words) -> String {
    let (n, edges) = read(input);
    let mut order = Vec::new();
    if !complete(n, &edges, &mut order) {
        return "IMPOSSIBLE".to_owned();
    }
    let courses: Vec<String> = order.iter().map(usize::to_string).collect();
    courses.join(" ")
}

pub fn replay(input: &mut Words, answer: &str, witness: &Value) {
    let (n, edges) = read(input);
    if let Some(cycle) = numbers(&witness["cycle"]) {
        assert_eq!(answer, "IMPOSSIBLE");
        assert!(!cycle.is_empty());
        for (i, &course) in cycle.iter().enumerate() {
            assert!(!cycle[..i].contains(&course), "{course} is listed twice");
            let edge = (course, cycle[(i + 1) % cycle.len()]);
            assert!(edges.contains(&edge), "no requirement {edge:?}");
        }
        return;
    }

    let order: Vec<usize> = answer
        .split_whitespace()
        .map(|token| token.parse().expect("an order, as there is no cycle"))
        .collect();
    assert_eq!(order.len(), n);
    assert!((1..=n).all(|course| order.contains(&course)), "{order:?}");
    let place = |course| order.iter().position(|&other| other == course);
    for (a, b) in edges {
        assert!(place(a) < place(b), "{a} must come before {b}");
    }
}
