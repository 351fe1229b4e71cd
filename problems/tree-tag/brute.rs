//! Grows the set of positions Alice wins from until it stops changing.

use crate::builtin::testing::{Words, numbers};
use serde_json::Value;

struct Game {
    n: usize,
    a: usize,
    b: usize,
    da: usize,
    db: usize,
    edges: Vec<(usize, usize)>,
}

impl Game {
    fn read(input: &mut Words) -> Self {
        let n = input.take();
        Self {
            n,
            a: input.take(),
            b: input.take(),
            da: input.take(),
            db: input.take(),
            edges: (1..n).map(|_| (input.take(), input.take())).collect(),
        }
    }

    /// The nodes at most `reach` edges from `from`, itself included.
    fn within(&self, from: usize, reach: usize) -> Vec<usize> {
        let mut nodes = vec![from];
        for _ in 0..reach.min(self.n) {
            nodes = (1..=self.n)
                .filter(|&v| nodes.iter().any(|&u| u == v || self.joins(u, v)))
                .collect();
        }
        nodes
    }

    fn joins(&self, u: usize, v: usize) -> bool {
        self.edges.contains(&(u, v)) || self.edges.contains(&(v, u))
    }

    /// The number of edges in `path`, which must be a simple path.
    fn length(&self, path: &[usize]) -> usize {
        assert!(!path.is_empty());
        for (i, &node) in path.iter().enumerate() {
            assert!((1..=self.n).contains(&node), "no node {node}");
            assert!(!path[..i].contains(&node), "{node} is listed twice");
            assert!(i == 0 || self.joins(path[i - 1], node), "broken: {path:?}");
        }
        path.len() - 1
    }
}

fn winner(alice_wins: bool) -> &'static str {
    if alice_wins { "Alice" } else { "Bob" }
}

pub fn answer(input: &mut Words) -> String {
    let game = Game::read(input);
    let n = game.n;
    let moves = |reach| (0..=n).map(|u| game.within(u, reach)).collect::<Vec<_>>();
    let (alice_moves, bob_moves) = (moves(game.da), moves(game.db));
    // wins[a][b]: Alice, to move from a with Bob at b, can force a meeting.
    let mut wins = vec![vec![false; n + 1]; n + 1];
    loop {
        let before = wins.clone();
        for (a, b) in (1..=n).flat_map(|a| (1..=n).map(move |b| (a, b))) {
            let traps = |to: usize| bob_moves[b].iter().all(|&reply| before[to][reply]);
            wins[a][b] = alice_moves[a].iter().any(|&to| to == b || traps(to));
        }
        if wins == before {
            return winner(wins[game.a][game.b]).to_owned();
        }
    }
}

pub fn replay(input: &mut Words, answer: &str, witness: &Value) {
    let game = Game::read(input);
    let path = numbers(&witness["path"]).expect("a tree joins a and b");
    assert_eq!(path.first(), Some(&game.a));
    assert_eq!(path.last(), Some(&game.b));
    let distance = game.length(&path);

    let diameter = game.length(&numbers(&witness["diameter"]).expect("a longest path"));
    for node in 1..=game.n {
        let covered = game.within(node, diameter).len();
        assert_eq!(covered, game.n, "a longer path starts at {node}");
    }

    let bob_is_cornered = diameter.min(game.db) <= 2 * game.da;
    assert_eq!(winner(distance <= game.da || bob_is_cornered), answer);
}
