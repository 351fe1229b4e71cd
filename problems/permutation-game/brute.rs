//! Plays out every game from every start by minimax.

use crate::builtin::testing::Words;
use serde_json::Value;

fn read(input: &mut Words) -> Vec<usize> {
    let n = input.take();
    input.list(n)
}

fn moves(a: &[usize], from: usize) -> impl Iterator<Item = usize> {
    (0..a.len()).filter(move |&to| a[to] > a[from] && from.abs_diff(to).is_multiple_of(a[from]))
}

fn mover_wins(a: &[usize], from: usize) -> bool {
    moves(a, from).any(|to| !mover_wins(a, to))
}

pub fn answer(input: &mut Words) -> String {
    let a = read(input);
    (0..a.len()).map(|start| if mover_wins(&a, start) { 'A' } else { 'B' }).collect()
}

pub fn replay(input: &mut Words, answer: &str, witness: &Value) {
    let a = read(input);
    let winners = answer.as_bytes();
    let chosen = witness["moves"].as_array().expect("a list of moves");
    assert_eq!((winners.len(), chosen.len()), (a.len(), a.len()));
    for (start, choice) in chosen.iter().enumerate() {
        let winning_cells: Vec<u64> =
            moves(&a, start).filter(|&to| winners[to] == b'B').map(|to| to as u64 + 1).collect();
        if choice.is_null() {
            assert_eq!(winners[start], b'B', "index {start} has no move listed");
            assert!(winning_cells.is_empty(), "index {start} can win");
        } else {
            assert_eq!(winners[start], b'A', "index {start} has a move listed");
            let cell = choice.as_u64().expect("a cell or null");
            assert!(winning_cells.contains(&cell), "bad move from index {start}");
        }
    }
}
