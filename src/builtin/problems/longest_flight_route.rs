//! With no cycle, the longest route to a city extends the longest route to one of
//! the cities that lead to it, and topological order has those ready in time.

use serde_json::json;

use super::shared::{dags, explain};
use crate::algo::{Cycle, Digraph, NONE, path_to};
use crate::builtin::{Answer, AnswerType, Generator, Instance, Problem, Shape, Solved, Style};
use crate::model::{Explanation, Limits, wording};

const SHAPE: Shape = Shape { output: AnswerType::Positions { counted: true }, ..dags::SHAPE };

pub const PROBLEM: Problem = Problem {
    slug: "longest-flight-route",
    summary: "Any longest route from 1 to n",
    origin: "CSES 1680",
    statement: include_str!("../../../problems/longest-flight-route/statement.md"),
    limits: Limits::CSES,
    generators: GENERATORS,
    check: Some(check),
    ..Problem::new(SHAPE, solve, explain)
};

struct Longest {
    route: Option<Vec<u32>>,
    /// For each node of the graph, the cities on its longest route from the first, or 0.
    cities: Vec<u32>,
    order: Vec<u32>,
}

/// O(n + m).
fn longest(graph: &mut Digraph) -> Result<Longest, Cycle> {
    let last = graph.len() - 1;
    let (mut cities, mut parents) = (vec![0; graph.len()], vec![NONE; graph.len()]);
    cities[0] = 1;
    let order = graph.sweep(&mut cities, |[from, to], so_far, best| {
        if so_far > 0 && so_far >= *best {
            (*best, parents[to]) = (so_far + 1, from as u32);
        }
    })?;
    let route = (cities[last] > 0).then(|| graph.labelled(path_to(&parents, last as u32)));
    Ok(Longest { route, cities, order })
}

fn solve(instance: &Instance) -> Solved {
    Ok(Answer::list_or_impossible(
        longest(&mut Digraph::between_ends(instance.n, instance.edges()))?.route,
    ))
}

fn check(instance: &Instance, route: &[u32]) -> Result<(), String> {
    if route.first() != Some(&0) || route.last() != Some(&(instance.n as u32 - 1)) {
        let walked = if route.is_empty() { "empty".to_owned() } else { wording::walk(route, 1) };
        return Err(format!(
            "the route must start at city 1 and end at city {}, but is {walked}",
            instance.n
        ));
    }
    let mut flights = instance.edges().to_vec();
    flights.sort_unstable();
    match route.windows(2).find(|leg| flights.binary_search(&[leg[0], leg[1]]).is_err()) {
        Some(leg) => Err(format!("there is no flight from {} to {}", leg[0] + 1, leg[1] + 1)),
        None => Ok(()),
    }
}

fn explain(instance: &Instance, _: Style) -> Explanation {
    let mut graph = Digraph::between_ends(instance.n, instance.edges());
    let Longest { route, cities, order } = longest(&mut graph).expect("the case was solved");
    let reason = match &route {
        Some(route) => format!(
            "The longest route visits {}: {}",
            wording::counted(route.len(), "city"),
            wording::walk(route, 1)
        ),
        None => format!("No flights lead from 1 to {}.", instance.n),
    };
    let best = |node: &u32| match cities[*node as usize] {
        0 => "-".to_owned(),
        count => count.to_string(),
    };
    let witness = json!({ "path": route.as_ref().map(|route| explain::labelled(route, 1)) });
    let route = route.unwrap_or_default();
    let figure = explain::ordered(
        instance,
        &graph.labelled(order.clone()),
        &route,
        "longest",
        order.iter().map(best),
    );
    Explanation { reasons: vec![reason], figure, witness, trails: vec![route] }
}

const GENERATORS: &[Generator] = &[
    dags::RANDOM,
    dags::CHAIN,
    dags::DOUBLED,
    dags::SIDE_SOURCES,
    dags::LADDER,
    dags::CUT_OFF,
    dags::DENSE,
    dags::SKIPS,
];

#[cfg(test)]
#[path = "../../../problems/longest-flight-route/brute.rs"]
mod brute;

#[test]
fn agrees_with_the_brute_force() {
    crate::builtin::testing::cross_check(&PROBLEM, 8, brute::answer, brute::replay);
}
