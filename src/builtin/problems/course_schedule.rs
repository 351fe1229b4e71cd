//! Taking any course whose requirements are all met never spoils anything, and it
//! stalls only when the courses left contain a cycle.

use serde_json::json;

use super::shared::{dags, explain};
use crate::algo::{Cycle, Digraph, NONE};
use crate::builtin::{Answer, AnswerType, Generator, Instance, Problem, Shape, Solved, Style};
use crate::model::{Explanation, Limits, Rng, wording};

const SHAPE: Shape = Shape {
    size: (1, 100_000),
    requires: &[],
    output: AnswerType::Positions { counted: false },
    ..dags::SHAPE
};

pub const PROBLEM: Problem = Problem {
    slug: "course-schedule",
    summary: "Any order that meets every requirement",
    origin: "CSES 1679",
    statement: include_str!("../../../problems/course-schedule/statement.md"),
    limits: Limits::CSES,
    generators: GENERATORS,
    check: Some(check),
    ..Problem::new(SHAPE, solve, explain)
};

/// O(n + m).
fn schedule(instance: &Instance) -> Result<Vec<u32>, Cycle> {
    Digraph::new(instance.n, instance.edges()).order()
}

fn solve(instance: &Instance) -> Solved {
    Ok(Answer::list_or_impossible(schedule(instance).ok()))
}

fn check(instance: &Instance, order: &[u32]) -> Result<(), String> {
    let mut places = vec![NONE; instance.n];
    for (place, &course) in (0..).zip(order) {
        match places.get_mut(course as usize) {
            None => return Err(format!("there is no course {}", course + 1)),
            Some(known) if *known != NONE => {
                return Err(format!("course {} is listed twice", course + 1));
            }
            Some(known) => *known = place,
        }
    }
    if let Some(missing) = places.iter().position(|&place| place == NONE) {
        return Err(format!("course {} is missing", missing + 1));
    }
    match instance
        .edges()
        .iter()
        .find(|&&[before, after]| places[before as usize] >= places[after as usize])
    {
        Some([before, after]) => {
            Err(format!("course {} must come before course {}", before + 1, after + 1))
        }
        None => Ok(()),
    }
}

fn explain(instance: &Instance, _: Style) -> Explanation {
    match schedule(instance) {
        Ok(order) => {
            let needs = |course: &u32| {
                let before = instance
                    .edges()
                    .iter()
                    .filter(|[_, after]| after == course)
                    .map(|[before, _]| before + 1);
                let before = std::collections::BTreeSet::from_iter(before);
                if before.is_empty() {
                    "-".to_owned()
                } else {
                    wording::abridged(before.iter(), ",")
                }
            };
            Explanation {
                reasons: vec![format!(
                    "There is no cycle, so each course can follow all it needs: {}",
                    wording::walk(&order, 1)
                )],
                figure: explain::ordered(instance, &order, &[], "needs", order.iter().map(needs)),
                witness: json!({ "cycle": null }),
                trails: Vec::new(),
            }
        }
        Err(Cycle { nodes: cycle, .. }) => Explanation {
            reasons: vec![format!(
                "Each course on this cycle must come before the next: {}",
                wording::circuit(&cycle, 1)
            )],
            figure: None,
            witness: json!({ "cycle": explain::labelled(&cycle, 1) }),
            trails: vec![explain::closed(cycle)],
        },
    }
}

const GENERATORS: &[Generator] = &[
    Generator {
        kind: "random",
        about: "random requirements that can be met",
        make: |rng, n| drawn(rng, n, dags::random),
    },
    Generator {
        kind: "reversed",
        about: "the same, with one requirement also the other way round",
        make: reversed,
    },
    Generator {
        kind: "chain",
        about: "only one order works",
        make: |rng, n| drawn(rng, n, dags::chain),
    },
    Generator {
        kind: "stray",
        about: "one more requirement anywhere, which may close a cycle or loop",
        make: stray,
    },
    Generator {
        kind: "ladder",
        about: "layers of two: exponentially many paths",
        make: |rng, n| drawn(rng, n, dags::ladder),
    },
    Generator {
        kind: "doubled",
        about: "every requirement twice",
        make: |rng, n| drawn(rng, n, dags::doubled),
    },
    Generator {
        kind: "dense",
        about: "as many as allowed among few courses",
        make: |rng, n| drawn(rng, n, dags::dense),
    },
    Generator { kind: "ring", about: "one cycle through every course", make: ring },
];

/// With one course, the only requirement there can be is a self-loop.
fn drawn(rng: &mut Rng, n: usize, make: fn(&mut Rng, usize) -> Instance) -> Instance {
    if n == 1 { Instance::graph(1, vec![[0, 0]]) } else { make(rng, n) }
}

fn with_edge(mut instance: Instance, edge: [u32; 2]) -> Instance {
    instance.items.truncate(2 * (dags::MOST_EDGES - 1));
    instance.items.extend(edge.map(|course| course as i32));
    instance
}

fn reversed(rng: &mut Rng, n: usize) -> Instance {
    let instance = drawn(rng, n, dags::random);
    let [before, after] = rng.pick(instance.edges());
    with_edge(instance, [after, before])
}

fn stray(rng: &mut Rng, n: usize) -> Instance {
    with_edge(drawn(rng, n, dags::random), [rng.below(n) as u32, rng.below(n) as u32])
}

fn ring(rng: &mut Rng, n: usize) -> Instance {
    with_edge(drawn(rng, n, dags::chain), [n as u32 - 1, 0])
}

#[cfg(test)]
#[path = "../../../problems/course-schedule/brute.rs"]
mod brute;

#[test]
fn agrees_with_the_brute_force() {
    crate::builtin::testing::cross_check(&PROBLEM, 7, brute::answer, brute::replay);
}
