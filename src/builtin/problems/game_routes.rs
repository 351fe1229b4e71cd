//! The routes to a node are the sum of the routes to the nodes that lead to it, and
//! topological order has those ready in time.

use serde_json::json;

use super::shared::{dags, explain};
use crate::algo::{Cycle, Digraph, NONE, path_to};
use crate::builtin::{Answer, Function, Generator, Instance, Problem, Shape, Solved, Style};
use crate::model::{Explanation, Limits, Rng, wording};

const MODULUS: u32 = 1_000_000_007;

const SHAPE: Shape = Shape {
    function: Some(Function { name: "countPaths", parameters: &["n", "edges"] }),
    ..dags::SHAPE
};

pub const PROBLEM: Problem = Problem {
    slug: "game-routes",
    summary: "Count the routes from 1 to n",
    origin: "CSES 1681",
    statement: include_str!("../../../problems/game-routes/statement.md"),
    limits: Limits::CSES,
    generators: GENERATORS,
    ..Problem::new(SHAPE, solve, explain)
};

/// The routes from the first node to each, modulo 10⁹ + 7, and a topological order. O(n + m).
///
/// `on_edge` sees each edge after all the edges into its start.
fn count_routes(
    graph: &mut Digraph,
    mut on_edge: impl FnMut(usize, usize),
) -> Result<(Vec<u32>, Vec<u32>), Cycle> {
    let mut routes = vec![0u32; graph.len()];
    routes[0] = 1;
    let order = graph.sweep(&mut routes, |[from, to], arriving, total| {
        let sum = *total + arriving;
        *total = sum.min(sum.wrapping_sub(MODULUS));
        on_edge(from, to);
    })?;
    Ok((routes, order))
}

fn solve(instance: &Instance) -> Solved {
    let (routes, _) =
        count_routes(&mut Digraph::between_ends(instance.n, instance.edges()), |_, _| {})?;
    Ok(Answer::Number(routes[routes.len() - 1].into()))
}

fn explain(instance: &Instance, _: Style) -> Explanation {
    let mut graph = Digraph::between_ends(instance.n, instance.edges());
    let last = graph.len() - 1;
    // A count of 0 may be a multiple of the modulus, so only parents tell what is reached.
    let (mut parents, mut feeders) = (vec![NONE; graph.len()], Vec::new());
    let counted = count_routes(&mut graph, |from, to| {
        if from == 0 || parents[from] != NONE {
            parents[to] = parents[to].min(from as u32);
            feeders.extend((to == last).then_some(from as u32));
        }
    });
    let (routes, order) = counted.expect("the case was solved");
    let path = (last == 0 || parents[last] != NONE)
        .then(|| graph.labelled(path_to(&parents, last as u32)));
    let reasons = match &path {
        None => vec![format!("No route leads from 1 to {}.", instance.n)],
        Some(_) if last == 0 => {
            vec!["Node 1 is node n, and staying there is the one route.".to_owned()]
        }
        Some(path) => {
            let terms = feeders.iter().zip(graph.labelled(feeders.clone()));
            let terms =
                terms.map(|(&node, label)| format!("{} via {}", routes[node as usize], label + 1));
            let sum = format!(
                "Routes to {}, edge by edge (mod 10⁹+7): {}",
                instance.n,
                wording::abridged(terms, ", ")
            );
            vec![sum, format!("One of them: {}", wording::walk(path, 1))]
        }
    };
    let counts = |node: &u32| routes[*node as usize].to_string();
    let route = path.clone().unwrap_or_default();
    Explanation {
        reasons,
        figure: explain::ordered(
            instance,
            &graph.labelled(order.clone()),
            &route,
            "routes",
            order.iter().map(counts),
        ),
        witness: json!({ "path": path.map(|path| explain::labelled(&path, 1)) }),
        trails: vec![route],
    }
}

const GENERATORS: &[Generator] = &[
    dags::RANDOM,
    dags::CHAIN,
    dags::DOUBLED,
    dags::SIDE_SOURCES,
    dags::LADDER,
    dags::FUNNEL,
    dags::CUT_OFF,
    dags::DENSE,
    dags::SKIPS,
    Generator {
        kind: "modulus",
        about: "exactly 10⁹+7 routes, given 31 nodes or more",
        make: modulus,
    },
];

/// Node `i` of a doubled path has 2ⁱ routes, so edges from it to the end spell a count in binary.
fn modulus(rng: &mut Rng, n: usize) -> Instance {
    let bits = (n - 1).min(MODULUS.ilog2() as usize + 1);
    let ones = (0..bits).filter(|bit| MODULUS >> bit & 1 == 1).map(|bit| [bit, n - 1]);
    dags::hidden(
        rng,
        n,
        [0, n - 1],
        dags::path(0..bits).chain(dags::path(0..bits)).chain(ones).collect(),
    )
}

#[cfg(test)]
#[path = "../../../problems/game-routes/brute.rs"]
mod brute;

#[test]
fn agrees_with_the_brute_force() {
    crate::builtin::testing::cross_check(&PROBLEM, 8, brute::answer, brute::replay);
}
