//! An instance as a graph, for drawing.

use anyhow::{Result, ensure};

use super::{Arcs, Form, Instance, Problem, Style};
use crate::model::{Graph, NOWHERE};

/// Some inputs imply quadratically many moves, which nobody could wait for, let alone draw.
const MOST_LINES: usize = 2_000_000;

pub fn of(problem: &Problem, instance: &Instance, style: Style) -> Result<Graph> {
    let (shape, items) = (&problem.shape, &instance.items);
    let arcs: Arcs = match (problem.arcs, shape.form) {
        (Some(arcs), _) => arcs(instance),
        (None, Form::Edges { .. }) => {
            Box::new(instance.edges().iter().map(|&[from, to]| (from as usize, to as usize)))
        }
        (None, _) => Box::new(
            (0..)
                .zip(items)
                .filter(|&(_, &to)| to != NOWHERE)
                .map(|(from, &to)| (from, to as usize)),
        ),
    };
    let (nodes, arcs) = (shape.positions(instance.n), arcs.take(MOST_LINES).collect::<Vec<_>>());
    ensure!(
        nodes + arcs.len() <= MOST_LINES,
        "the graph is past the limit of {MOST_LINES} nodes and edges for --dot"
    );

    // Where the items are not the edges, they are worth showing beside their positions.
    let shows_values = problem.arcs.is_some() && shape.form != Form::Board;
    Ok(Graph {
        name: problem.slug,
        is_directed: !matches!(shape.form, Form::Edges { directed: false, .. }),
        first: shape.first(style) as usize,
        values: (0..nodes)
            .map(|node| shows_values.then(|| shape.items.written(items[node], style)))
            .collect(),
        arcs,
    })
}
