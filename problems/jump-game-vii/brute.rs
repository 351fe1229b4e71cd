//! Follows every sequence of jumps from the first index.

use crate::builtin::testing::{Words, numbers};
use serde_json::Value;

struct Game {
    cells: Vec<u8>,
    min_jump: usize,
    max_jump: usize,
}

impl Game {
    fn read(input: &mut Words) -> Self {
        Self {
            cells: input.take::<String>().into_bytes(),
            min_jump: input.take(),
            max_jump: input.take(),
        }
    }

    fn can_jump(&self, from: usize, to: usize) -> bool {
        let lengths = self.min_jump..=self.max_jump;
        from < to && lengths.contains(&(to - from)) && self.cells[to] == b'0'
    }

    fn reaches_end(&self, from: usize) -> bool {
        let n = self.cells.len();
        from == n - 1 || (0..n).any(|to| self.can_jump(from, to) && self.reaches_end(to))
    }
}

pub fn answer(input: &mut Words) -> String {
    Game::read(input).reaches_end(0).to_string()
}

pub fn replay(input: &mut Words, answer: &str, witness: &Value) {
    let game = Game::read(input);
    let path = numbers(&witness["path"]);
    assert_eq!(path.is_some().to_string(), answer);
    let Some(path) = path else { return };
    assert_eq!(path.first(), Some(&0));
    assert_eq!(path.last(), Some(&(game.cells.len() - 1)));
    for hop in path.windows(2) {
        assert!(game.can_jump(hop[0], hop[1]), "illegal jump {hop:?}");
    }
}
