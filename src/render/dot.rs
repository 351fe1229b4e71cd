//! A case's graph for Graphviz, with the witness highlighted.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;

use anyhow::Result;

use crate::model::{Explanation, Graph};

/// The trails take these in turn.
const COLOURS: [&str; 3] = ["forestgreen", "royalblue", "darkorange"];

pub fn graph(graph: &Graph, explanation: &Explanation) -> Result<String> {
    let Graph { name, is_directed: directed, first, .. } = *graph;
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
        "{kind} \"{name}\" {{\n  rankdir=LR;\n  node [shape=circle];\n  edge [color=gray55];\n"
    );
    for (node, value) in graph.values.iter().enumerate() {
        let label = value.map(|value| format!("label=\"{}\\n({value})\"", node + first));
        let lit = on_trail
            .contains(&node)
            .then(|| "penwidth=2.5, style=filled, fillcolor=lemonchiffon".to_owned());
        writeln!(dot, "  {}{};", node + first, attributes([label, lit]))?;
    }
    for &(from, to) in &graph.arcs {
        let lit = colours.get(&key(from, to)).map(|colour| format!("color={colour}, penwidth=2.5"));
        writeln!(dot, "  {} {link} {}{};", from + first, to + first, attributes([lit, None]))?;
    }
    Ok(dot + "}\n")
}

fn attributes(attributes: [Option<String>; 2]) -> String {
    let present: Vec<String> = attributes.into_iter().flatten().collect();
    if present.is_empty() { String::new() } else { format!(" [{}]", present.join(", ")) }
}
