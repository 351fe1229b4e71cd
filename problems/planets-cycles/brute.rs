//! Travels from each planet until one repeats.

use crate::builtin::testing::{Words, numbers};
use serde_json::Value;

fn read(input: &mut Words) -> Vec<usize> {
    let n = input.take();
    input.list(n)
}

/// The planets visited from `start`, and the first one to come up again.
fn travel(next: &[usize], start: usize) -> (Vec<usize>, usize) {
    let mut visited = Vec::new();
    let mut planet = start;
    while !visited.contains(&planet) {
        visited.push(planet);
        planet = next[planet - 1];
    }
    (visited, planet)
}

pub fn answer(input: &mut Words) -> String {
    let next = read(input);
    let counts: Vec<String> =
        (1..=next.len()).map(|start| travel(&next, start).0.len().to_string()).collect();
    counts.join(" ")
}

pub fn replay(input: &mut Words, answer: &str, witness: &Value) {
    let next = read(input);
    let mut cycle_length = vec![None; next.len() + 1];
    for cycle in witness["cycles"].as_array().expect("a list of cycles") {
        let cycle = numbers(cycle).expect("a list of planets");
        let start = *cycle.first().expect("a cycle is not empty");
        assert_eq!(travel(&next, start), (cycle.clone(), start));
        for &planet in &cycle {
            let earlier = cycle_length[planet].replace(cycle.len());
            assert_eq!(earlier, None, "planet {planet} is listed twice");
        }
    }

    let counts: Vec<&str> = answer.split_whitespace().collect();
    assert_eq!(counts.len(), next.len());
    for (start, count) in (1..).zip(counts) {
        let (visited, repeated) = travel(&next, start);
        let length = cycle_length[repeated].expect("every cycle is listed");
        let tail = visited.iter().take_while(|&&p| p != repeated).count();
        assert_eq!((tail + length).to_string(), count, "from planet {start}");
    }
}
