//! Flies every route out of city 1.

use crate::builtin::testing::{Words, numbers};
use serde_json::Value;

fn read(input: &mut Words) -> (usize, Vec<(usize, usize)>) {
    let (n, m): (usize, usize) = (input.take(), input.take());
    (n, (0..m).map(|_| (input.take(), input.take())).collect())
}

fn longest_route(flights: &[(usize, usize)], from: usize, goal: usize) -> Option<Vec<usize>> {
    if from == goal {
        return Some(vec![goal]);
    }
    let mut route = flights
        .iter()
        .filter(|&&(a, _)| a == from)
        .filter_map(|&(_, b)| longest_route(flights, b, goal))
        .max_by_key(Vec::len)?;
    route.insert(0, from);
    Some(route)
}

fn plain(route: Option<&[usize]>) -> String {
    let Some(route) = route else {
        return "IMPOSSIBLE".to_owned();
    };
    let cities: Vec<String> = route.iter().map(usize::to_string).collect();
    format!("{}\n{}", cities.len(), cities.join(" "))
}

pub fn answer(input: &mut Words) -> String {
    let (n, flights) = read(input);
    plain(longest_route(&flights, 1, n).as_deref())
}

pub fn replay(input: &mut Words, answer: &str, witness: &Value) {
    let (n, flights) = read(input);
    let path = numbers(&witness["path"]);
    assert_eq!(plain(path.as_deref()), answer);
    // Two right answers may differ, so the length is checked here, by where
    // a route of each length can end.
    let mut ends = vec![1];
    let mut most_cities = None;
    for cities in 1..=n {
        if ends.contains(&n) {
            most_cities = Some(cities);
        }
        ends =
            (1..=n).filter(|&to| ends.iter().any(|&from| flights.contains(&(from, to)))).collect();
    }
    assert_eq!(path.as_ref().map(Vec::len), most_cities);
    let Some(path) = path else { return };
    assert_eq!(path.first(), Some(&1));
    assert_eq!(path.last(), Some(&n));
    for hop in path.windows(2) {
        assert!(flights.contains(&(hop[0], hop[1])), "no flight {hop:?}");
    }
}
