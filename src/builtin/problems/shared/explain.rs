//! Explanations that several problems build alike.

use serde_json::{Value, json};

use crate::algo::{BitSet, NONE, successors};
use crate::builtin::Instance;
use crate::model::{Explanation, Figure, Forest, Grove, Strip, wording};

/// Positions as the input numbers them.
pub fn labelled(positions: &[u32], first: u32) -> Value {
    positions.iter().map(|position| position + first).collect()
}

/// A route along a list named `name`.
pub fn route(
    instance: &Instance,
    name: &'static str,
    route: Vec<u32>,
    reason: String,
) -> Explanation {
    Explanation {
        reasons: vec![reason, format!("Route by index: {}", wording::walk(&route, 0))],
        figure: strip(instance, name, Strip { route: route.clone(), ..Strip::default() }),
        witness: json!({ "path": route }),
        trails: vec![route],
    }
}

/// Why there is no route along a list named `name`.
pub fn no_route(
    instance: &Instance,
    name: &'static str,
    reached: impl Fn(usize) -> bool,
    reason: String,
) -> Explanation {
    let walled_off =
        (0..instance.n).filter(|&index| !reached(index)).map(|index| index as u32).collect();
    Explanation {
        reasons: vec![reason],
        figure: strip(instance, name, Strip { walled_off, ..Strip::default() }),
        witness: json!({ "path": null }),
        trails: Vec::new(),
    }
}

fn strip(instance: &Instance, name: &'static str, strip: Strip) -> Option<Figure> {
    Figure::if_small(instance.n, || {
        Figure::Strip(strip.row("index", 0..instance.n).row(name, &instance.items))
    })
}

/// Whether each of `n` positions is among `members`.
pub fn among(members: &[u32], n: usize) -> impl Fn(usize) -> bool + use<> {
    let mut set = BitSet::new(n);
    set.extend(members.iter().copied());
    move |position| set.contains(position)
}

/// The cycles of a successor graph, drawn with the trees that drain into them and into dead ends.
pub fn cycles(instance: &Instance, first: u32, label: impl Fn(usize) -> String) -> Explanation {
    const MOST_LISTED: usize = 4;
    let cycles: Vec<_> =
        successors::cycles(&instance.items, &successors::off_cycle(&instance.items)).collect();
    let heading = |cycle: &Vec<u32>| format!("Cycle {}", wording::circuit(cycle, first));
    let figure = Figure::if_small(instance.n, || {
        let dead_ends: Vec<u32> =
            (0..instance.n as u32).filter(|&node| instance.items[node as usize] < 0).collect();
        let groves =
            cycles.iter().map(|cycle| Grove { heading: heading(cycle), roots: cycle.clone() });
        let ends = (!dead_ends.is_empty())
            .then(|| Grove { heading: "Dead ends".to_owned(), roots: dead_ends });
        let labels = (0..instance.n).map(label).collect();
        Figure::Forest(Forest {
            labels,
            parents: instance.items.clone(),
            groves: groves.chain(ends).collect(),
        })
    });
    let mut reasons = Vec::new();
    if figure.is_none() {
        reasons.extend(cycles.iter().take(MOST_LISTED).map(heading));
        let unlisted = cycles.len().saturating_sub(MOST_LISTED);
        reasons.extend(
            (unlisted > 0).then(|| format!("… and {}.", wording::counted(unlisted, "more cycle"))),
        );
    }
    let witness =
        json!({ "cycles": cycles.iter().map(|cycle| labelled(cycle, first)).collect::<Value>() });
    Explanation { reasons, figure, witness, trails: cycles.into_iter().map(closed).collect() }
}

/// A cycle as a walk that returns to its start.
pub fn closed(mut cycle: Vec<u32>) -> Vec<u32> {
    cycle.push(cycle[0]);
    cycle
}

/// Nodes numbered from 1 that hang from the roots of `grove`, some with a note.
pub fn hanging(
    instance: &Instance,
    parents: &[u32],
    grove: Grove,
    notes: &[(usize, &str)],
) -> Option<Figure> {
    let label = |node: usize| {
        let notes: Vec<&str> =
            notes.iter().filter(|(noted, _)| *noted == node).map(|(_, note)| *note).collect();
        if notes.is_empty() {
            (node + 1).to_string()
        } else {
            format!("{} ← {}", node + 1, notes.join(", "))
        }
    };
    Figure::if_small(instance.n, || {
        let parents =
            parents.iter().map(|&parent| if parent == NONE { -1 } else { parent as i32 }).collect();
        Figure::Forest(Forest {
            labels: (0..instance.n).map(label).collect(),
            parents,
            groves: vec![grove],
        })
    })
}

/// A route through a directed graph, drawn over its nodes in topological order with a figure for
/// each.
pub fn ordered(
    instance: &Instance,
    order: &[u32],
    route: &[u32],
    row: &'static str,
    cells: impl Iterator<Item = String>,
) -> Option<Figure> {
    Figure::if_small(instance.n, || {
        let column =
            |node| order.iter().position(|other| other == node).map(|column| column as u32);
        let strip = Strip { route: route.iter().filter_map(column).collect(), ..Strip::default() };
        Figure::Strip(strip.row("node", order.iter().map(|node| node + 1)).row(row, cells))
    })
}
