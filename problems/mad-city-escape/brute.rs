//! The pursuit played out: grow the set of positions that the chaser wins until it is stable.

use crate::builtin::testing::{Words, numbers};
use serde_json::Value;

/// The road taken, if any, and the building where the move ends.
type Move = (Option<usize>, usize);

struct City {
    chaser: usize,
    runner: usize,
    roads: Vec<(usize, usize)>,
}

impl City {
    fn read(input: &mut Words) -> Self {
        let n: usize = input.take();
        Self {
            chaser: input.take(),
            runner: input.take(),
            roads: (0..n).map(|_| (input.take(), input.take())).collect(),
        }
    }

    fn moves(&self, from: usize) -> Vec<Move> {
        let mut moves = vec![(None, from)];
        for (road, &(u, v)) in self.roads.iter().enumerate() {
            if u == from {
                moves.push((Some(road), v));
            } else if v == from {
                moves.push((Some(road), u));
            }
        }
        moves
    }

    fn roads_between(&self, u: usize, v: usize) -> usize {
        let joins = |&&road: &&(usize, usize)| road == (u, v) || road == (v, u);
        self.roads.iter().filter(joins).count()
    }

    fn distance(&self, from: usize, goals: &[usize]) -> usize {
        let mut within = vec![from];
        for steps in 0..self.roads.len() {
            if within.iter().any(|building| goals.contains(building)) {
                return steps;
            }
            let moves = within.iter().flat_map(|&building| self.moves(building));
            within = moves.map(|(_, to)| to).collect();
            within.sort_unstable();
            within.dedup();
        }
        panic!("no walk from {from} to {goals:?}");
    }

    fn check_shortest_walk(&self, walk: &[usize], from: usize, goals: &[usize]) {
        assert_eq!(walk.first(), Some(&from), "wrong start");
        assert!(goals.contains(&walk[walk.len() - 1]), "wrong end");
        assert_eq!(walk.len() - 1, self.distance(from, goals), "not shortest");
        for step in walk.windows(2) {
            assert!(self.roads_between(step[0], step[1]) > 0, "no road {step:?}");
        }
    }
}

pub fn answer(input: &mut Words) -> String {
    let city = City::read(input);
    let n = city.roads.len();
    // caught[c][r]: a chaser at c can force the capture of a runner at r.
    let mut caught: Vec<Vec<bool>> = (0..=n).map(|c| (0..=n).map(|r| c == r).collect()).collect();
    // The chaser commits to a move, and every reply of the runner must lose.
    let forces_capture = |caught: &[Vec<bool>], c: usize, r: usize| {
        city.moves(c).into_iter().any(|(chaser_road, chaser)| {
            city.moves(r).into_iter().all(|(runner_road, runner)| {
                let meet_on_road = chaser_road.is_some() && chaser_road == runner_road;
                meet_on_road || caught[chaser][runner]
            })
        })
    };
    while let Some((c, r)) = (1..=n)
        .flat_map(|c| (1..=n).map(move |r| (c, r)))
        .find(|&(c, r)| !caught[c][r] && forces_capture(&caught, c, r))
    {
        caught[c][r] = true;
    }
    let escapes = !caught[city.chaser][city.runner];
    if escapes { "YES" } else { "NO" }.into()
}

pub fn replay(input: &mut Words, answer: &str, witness: &Value) {
    let city = City::read(input);
    let [cycle, runner, chaser] =
        ["cycle", "runner", "chaser"].map(|key| numbers(&witness[key]).expect(key));

    // A cycle of two buildings goes out and back by different roads.
    let needed = if cycle.len() == 2 { 2 } else { 1 };
    for (i, &building) in cycle.iter().enumerate() {
        let after = cycle[(i + 1) % cycle.len()];
        assert!(!cycle[..i].contains(&building), "{building} is repeated");
        assert!(city.roads_between(building, after) >= needed, "not a cycle");
    }
    city.check_shortest_walk(&runner, city.runner, &cycle);
    let entry = runner[runner.len() - 1];
    city.check_shortest_walk(&chaser, city.chaser, &[entry]);

    let escapes = cycle.len() > 1 && runner.len() < chaser.len();
    assert_eq!(answer, if escapes { "YES" } else { "NO" });
}
