//! A case's graph for Graphviz, with the witness highlighted.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;

use anyhow::{Result, ensure};

use crate::builtin::{Arcs, Form, Instance, Problem, Style};
use crate::model::{Explanation, NOWHERE};

/// The trails take these in turn.
const COLOURS: [&str; 3] = ["forestgreen", "royalblue", "darkorange"];
/// Some inputs imply quadratically many moves, which nobody could wait for, let alone draw.
const MOST_LINES: usize = 2_000_000;

pub fn graph(
    problem: &Problem,
    case: &Instance,
    style: Style,
    explanation: &Explanation,
) -> Result<String> {
    let shape = &problem.shape;
    let (nodes, first) = (shape.positions(case.n), shape.first(style) as usize);
    let directed = !matches!(shape.form, Form::Edges { directed: false, .. });
    let arcs: Arcs = match (problem.arcs, shape.form) {
        (Some(arcs), _) => arcs(case),
        (None, Form::Edges { .. }) => {
            Box::new(case.edges().iter().map(|&[from, to]| (from as usize, to as usize)))
        }
        (None, _) => Box::new(
            (0..)
                .zip(&case.items)
                .filter(|&(_, &to)| to != NOWHERE)
                .map(|(from, &to)| (from, to as usize)),
        ),
    };
    let arcs: Vec<(usize, usize)> = arcs.take(MOST_LINES).collect();
    ensure!(
        nodes + arcs.len() <= MOST_LINES,
        "the graph is past the limit of {MOST_LINES} nodes and edges for --dot"
    );

    let key =
        |from: usize, to: usize| if directed { (from, to) } else { (from.min(to), from.max(to)) };
    let on_trail: HashSet<usize> =
        explanation.trails.iter().flatten().map(|&node| node as usize).collect();
    let mut colours = HashMap::new();
    for (trail, colour) in explanation.trails.iter().zip(COLOURS.iter().cycle()) {
        for hop in trail.windows(2) {
            colours.entry(key(hop[0] as usize, hop[1] as usize)).or_insert(colour);
        }
    }

    let (kind, link) = if directed { ("digraph", "->") } else { ("graph", "--") };
    let mut dot = format!(
        "{kind} \"{}\" {{\n  rankdir=LR;\n  node [shape=circle];\n  edge [color=gray55];\n",
        problem.slug
    );
    // Where the items are not the edges, they are worth showing beside their positions.
    let shows_values = problem.arcs.is_some() && shape.form != Form::Board;
    for node in 0..nodes {
        let label = shows_values.then(|| {
            format!(
                "label=\"{}\\n({})\"",
                node + first,
                shape.items.written(case.items[node], style)
            )
        });
        let lit = on_trail
            .contains(&node)
            .then(|| "penwidth=2.5, style=filled, fillcolor=lemonchiffon".to_owned());
        writeln!(dot, "  {}{};", node + first, attributes([label, lit]))?;
    }
    for (from, to) in arcs {
        let lit = colours.get(&key(from, to)).map(|colour| format!("color={colour}, penwidth=2.5"));
        writeln!(dot, "  {} {link} {}{};", from + first, to + first, attributes([lit, None]))?;
    }
    Ok(dot + "}\n")
}

fn attributes(attributes: [Option<String>; 2]) -> String {
    let present: Vec<String> = attributes.into_iter().flatten().collect();
    if present.is_empty() { String::new() } else { format!(" [{}]", present.join(", ")) }
}
