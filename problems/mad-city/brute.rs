//! Mad City by the rules: drive from every city for as many roads as there are cities.

use crate::builtin::testing::{Words, numbers};
use serde_json::Value;
use std::iter::successors;

/// The road out of each city, numbered from 1. Entry 0 is unused.
fn read(input: &mut Words) -> Vec<Option<usize>> {
    let n = input.take();
    let mut next = vec![None];
    for city in input.list::<i64>(n) {
        next.push((city > 0).then_some(city as usize));
    }
    next
}

/// The cities entered on the first n roads from `city`; fewer than n at a dead end.
fn drive(next: &[Option<usize>], city: usize) -> impl Iterator<Item = usize> {
    successors(next[city], |&at| next[at]).take(next.len() - 1)
}

fn cities_on_cycles(next: &[Option<usize>]) -> Vec<usize> {
    (1..next.len()).filter(|&city| drive(next, city).any(|at| at == city)).collect()
}

fn print(cities: impl Iterator<Item = usize>) -> String {
    let names: Vec<String> = cities.map(|city| city.to_string()).collect();
    format!("{}\n{}", names.len(), names.join(" "))
}

pub fn answer(input: &mut Words) -> String {
    let next = read(input);
    let n = next.len() - 1;
    print((1..=n).filter(|&city| drive(&next, city).count() < n))
}

pub fn off_cycle(input: &mut Words) -> String {
    let next = read(input);
    let on_cycles = cities_on_cycles(&next);
    print((1..next.len()).filter(|city| !on_cycles.contains(city)))
}

/// The cities on the witness's cycles, once it is shown that those are all the real ones.
fn cities_in_witness(next: &[Option<usize>], witness: &Value) -> Vec<usize> {
    let mut listed = Vec::new();
    for cycle in witness["cycles"].as_array().expect("a list of cycles") {
        let cycle = numbers(cycle).expect("a list of cities");
        assert!(!cycle.is_empty(), "a cycle is empty");
        for (i, &city) in cycle.iter().enumerate() {
            let after = cycle[(i + 1) % cycle.len()];
            assert_eq!(next[city], Some(after), "no road {city} -> {after}");
        }
        listed.extend(cycle);
    }
    listed.sort_unstable();
    assert_eq!(listed, cities_on_cycles(next), "not every cycle once");
    listed
}

/// `answer` is the default reading: the cities that never reach a cycle.
pub fn replay(input: &mut Words, answer: &str, witness: &Value) {
    let next = read(input);
    let on_cycles = cities_in_witness(&next, witness);
    let avoids_cycles = |&city: &usize| !drive(&next, city).any(|at| on_cycles.contains(&at));
    assert_eq!(answer, print((1..next.len()).filter(avoids_cycles)).trim());
}

pub fn replay_off_cycle(input: &mut Words, answer: &str, witness: &Value) {
    let next = read(input);
    let on_cycles = cities_in_witness(&next, witness);
    assert_eq!(answer, print((1..next.len()).filter(|city| !on_cycles.contains(city))).trim());
}
