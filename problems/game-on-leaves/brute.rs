//! Plays out every game by minimax.

use crate::builtin::testing::{Words, numbers};
use serde_json::Value;

struct Game {
    n: usize,
    x: usize,
    edges: Vec<(usize, usize)>,
}

impl Game {
    fn read(input: &mut Words) -> Self {
        let (n, x) = (input.take(), input.take());
        let edges = (1..n).map(|_| (input.take(), input.take())).collect();
        Self { n, x, edges }
    }

    fn leaves(&self, removed: &[usize]) -> Vec<usize> {
        let mut degree = vec![0; self.n + 1];
        for &(u, v) in &self.edges {
            if !removed.contains(&u) && !removed.contains(&v) {
                degree[u] += 1;
                degree[v] += 1;
            }
        }
        (1..=self.n).filter(|&node| !removed.contains(&node) && degree[node] <= 1).collect()
    }

    fn mover_wins(&self, removed: &[usize]) -> bool {
        self.leaves(removed)
            .into_iter()
            .any(|leaf| leaf == self.x || !self.mover_wins(&[removed, &[leaf]].concat()))
    }
}

fn winner(first_mover_wins: bool) -> &'static str {
    if first_mover_wins { "Ayush" } else { "Ashish" }
}

pub fn answer(input: &mut Words) -> String {
    winner(Game::read(input).mover_wins(&[])).to_owned()
}

pub fn replay(input: &mut Words, answer: &str, witness: &Value) {
    let game = Game::read(input);
    let removals = numbers(&witness["removals"]).expect("there is always a game");
    for (turn, &node) in removals.iter().enumerate() {
        let leaves = game.leaves(&removals[..turn]);
        assert!(leaves.contains(&node), "{node} is no leaf on turn {turn}");
        if leaves.contains(&game.x) {
            assert_eq!(node, game.x, "turn {turn} passes up the win");
        }
    }
    assert_eq!(removals.last(), Some(&game.x));
    assert_eq!(winner(removals.len() % 2 == 1), answer);
}
