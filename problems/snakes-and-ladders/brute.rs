//! Snakes and Ladders by the rules: follow every square the piece can be on after each roll.

use crate::builtin::testing::{Words, numbers};
use serde_json::Value;
use std::collections::BTreeSet;

/// Where a piece that lands on each square comes to rest. Entry 0 is unused.
fn read(input: &mut Words) -> Vec<usize> {
    let n = input.take();
    let mut rows: Vec<Vec<i64>> = (0..n).map(|_| input.list(n)).collect();
    rows.reverse();
    for row in rows.iter_mut().skip(1).step_by(2) {
        row.reverse();
    }
    let mut rest = vec![0];
    for cell in rows.concat() {
        rest.push(usize::try_from(cell).unwrap_or(rest.len()));
    }
    rest
}

pub fn answer(input: &mut Words) -> String {
    let rest = read(input);
    let last = rest.len() - 1;
    let mut squares = BTreeSet::from([rest[1]]);
    // A shortest game never rests on a square twice.
    for rolls in 0..last {
        if squares.contains(&last) {
            return rolls.to_string();
        }
        squares = squares
            .iter()
            .flat_map(|square| (1..=6).map(move |die| square + die))
            .filter_map(|landing| rest.get(landing).copied())
            .collect();
    }
    "-1".into()
}

pub fn replay(input: &mut Words, answer: &str, witness: &Value) {
    let rest = read(input);
    let last = rest.len() - 1;
    let Some(rolls) = numbers(&witness["rolls"]) else {
        assert_eq!(answer, "-1", "the rolls are missing");
        return;
    };
    assert_eq!(answer, rolls.len().to_string(), "wrong number of rolls");
    let mut square = rest[1];
    for die in rolls {
        assert!((1..=6).contains(&die), "a die has no {die}");
        assert!(square + die <= last, "{die} from {square} leaves the board");
        square = rest[square + die];
    }
    assert_eq!(square, last, "the game is not over");
}
