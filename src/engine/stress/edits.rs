//! The ways to make a case simpler, knowing only its shape.
//!
//! An edit need not keep the case valid: the shrinker checks that, which is cheap.

use std::ops::Range;

use crate::algo::UnionFind;
use crate::builtin::{Domain, Field, Form, Instance, Rule, Shape};
use crate::model::NOWHERE;

/// Acts on a range of some units of a case: its positions, its edges or its scalars.
pub struct Edit {
    pub units: fn(&Instance) -> usize,
    pub apply: fn(&Shape, &Instance, Range<usize>) -> Option<Instance>,
}

const ITEMS: fn(&Instance) -> usize = |case| case.items.len();
const EDGES: fn(&Instance) -> usize = |case| case.edges().len();
const SCALARS: fn(&Instance) -> usize = |case| case.scalars.len();
const WHOLE: fn(&Instance) -> usize = |_| 1;

const GRAPH_EDITS: &[Edit] = &[
    Edit { units: EDGES, apply: drop_edges },
    Edit { units: EDGES, apply: contract_edges },
    Edit { units: |case| case.n, apply: drop_nodes },
    Edit { units: WHOLE, apply: |shape, case, _| drop_edges(shape, case, 0..0) },
    Edit { units: WHOLE, apply: tidy_edges },
    Edit { units: |case| case.n.min(16), apply: swap_labels },
    Edit { units: SCALARS, apply: lower_scalars::<0> },
    Edit { units: SCALARS, apply: lower_scalars::<1> },
    Edit { units: SCALARS, apply: lower_scalars::<5> },
    Edit { units: SCALARS, apply: lower_scalars::<31> },
];

const SEQUENCE_EDITS: &[Edit] = &[
    Edit { units: ITEMS, apply: |shape, case, range| cut(shape, case, range, 0) },
    Edit { units: ITEMS, apply: |shape, case, range| cut(shape, case, range, 1) },
    Edit { units: ITEMS, apply: |shape, case, range| cut(shape, case, range, -1) },
    Edit { units: WHOLE, apply: rank_values },
    Edit { units: ITEMS, apply: lower_items::<0> },
    Edit { units: ITEMS, apply: lower_items::<1> },
    Edit { units: ITEMS, apply: lower_items::<5> },
    Edit { units: ITEMS, apply: lower_items::<10> },
    Edit { units: ITEMS, apply: lower_items::<31> },
    Edit { units: SCALARS, apply: lower_scalars::<0> },
    Edit { units: SCALARS, apply: lower_scalars::<1> },
    Edit { units: SCALARS, apply: lower_scalars::<5> },
    Edit { units: SCALARS, apply: lower_scalars::<31> },
];

/// How many edits at the start of each list remove something.
pub const REMOVALS: usize = 3;

pub fn of(shape: &Shape) -> &'static [Edit] {
    if matches!(shape.form, Form::Edges { .. }) { GRAPH_EDITS } else { SEQUENCE_EDITS }
}

/// The value that a field is lowered towards: 0, or as near as it may be, or "nowhere".
pub fn simplest(field: &Field) -> i32 {
    let (least, _) = field.contest_range(1);
    if matches!(field.domain, Domain::Number { .. }) { least.max(0) } else { least }
}

/// Moves `value` towards its field's simplest, by the distance halved `halvings` times, or else by one.
fn lower(field: &Field, value: &mut i32, halvings: u32) {
    let distance = *value - simplest(field);
    *value -= distance.signum() * (distance.abs() >> halvings).max(1);
}

fn lower_items<const HALVINGS: u32>(
    shape: &Shape,
    case: &Instance,
    range: Range<usize>,
) -> Option<Instance> {
    let mut case = case.clone();
    case.items[range].iter_mut().for_each(|item| lower(&shape.items, item, HALVINGS));
    Some(case)
}

fn lower_scalars<const HALVINGS: u32>(
    shape: &Shape,
    case: &Instance,
    range: Range<usize>,
) -> Option<Instance> {
    let mut case = case.clone();
    range.for_each(|index| lower(&shape.scalars[index], &mut case.scalars[index], HALVINGS));
    Some(case)
}

/// Replaces the values by the smallest that compare the same way.
fn rank_values(shape: &Shape, case: &Instance, _: Range<usize>) -> Option<Instance> {
    let mut distinct = case.items.clone();
    distinct.sort_unstable();
    distinct.dedup();
    let rank =
        |item: &i32| simplest(&shape.items) + distinct.partition_point(|other| other < item) as i32;
    Some(Instance { items: case.items.iter().map(rank).collect(), ..case.clone() })
}

/// Removes a range of positions. Whatever pointed past them moves up.
///
/// With a `direction`, numbers are taken for jumps that way and are shortened by
/// what they no longer cross, and pointers into the gap follow on through it.
fn cut(shape: &Shape, case: &Instance, mut gap: Range<usize>, direction: i32) -> Option<Instance> {
    let (before, mut n) = (case.items.len(), case.n - gap.len().min(case.n));
    if shape.form == Form::Board {
        // Only a square number of squares can remain.
        n = (before - gap.len()).isqrt();
        let start = gap.start.min((n * n).saturating_sub(1));
        gap = start..start + before - n * n;
    }
    (n > 0).then_some(())?;
    let removed_below = |position: i32| {
        (position.max(0) as usize).clamp(gap.start, gap.end) as i32 - gap.start as i32
    };
    let moved = |position: i32| position - removed_below(position);
    let item = |position: usize| {
        let (at, value) = (position as i32, case.items[position]);
        match shape.items.domain {
            Domain::Number { .. } if direction == 0 || value < 0 => value,
            Domain::Number { .. } => moved(at + direction * value).abs_diff(moved(at)) as i32,
            Domain::Position { .. } if shape.requires.contains(&Rule::Permutation) => value,
            Domain::Position { .. } if direction == 0 => moved(value),
            Domain::Position { .. } => {
                let onward =
                    std::iter::successors(Some(value), |&to| case.items.get(to as usize).copied());
                moved(
                    onward
                        .take(64)
                        .find(|&to| !gap.contains(&(to as usize)))
                        .unwrap_or(if direction > 0 { NOWHERE } else { at }),
                )
            }
        }
    };
    let items = (0..gap.start).chain(gap.end..before).map(item).collect();
    let scalar = |(field, &value): (&Field, &i32)| match field.domain {
        Domain::Position { .. } => moved(value),
        Domain::Number { .. } => value - direction.max(0) * gap.len() as i32,
    };
    let shorter = Instance {
        n,
        items,
        scalars: shape.scalars.iter().zip(&case.scalars).map(scalar).collect(),
    };
    let shorter = if shape.requires.contains(&Rule::Permutation) {
        rank_values(shape, &shorter, gap)?
    } else {
        shorter
    };
    Some(clamped(shape, shorter))
}

/// Pulls every value into the bounds that hold at the case's size.
fn clamped(shape: &Shape, mut case: Instance) -> Instance {
    let positions = shape.positions(case.n);
    let clamp = |field: &Field, value: &mut i32| {
        let (least, most) = field.contest_range(positions);
        *value = (*value).min(most).max(least);
    };
    case.items.iter_mut().for_each(|item| clamp(&shape.items, item));
    shape.scalars.iter().zip(&mut case.scalars).for_each(|(field, scalar)| clamp(field, scalar));
    case
}

/// Also drops the nodes that are left with no edge.
fn drop_edges(shape: &Shape, case: &Instance, dropped: Range<usize>) -> Option<Instance> {
    let edges = [&case.edges()[..dropped.start], &case.edges()[dropped.end..]].concat();
    // The first and last nodes of a directed graph often have a role, so they stay.
    let is_directed = matches!(shape.form, Form::Edges { directed: true, .. });
    let mut used = vec![false; case.n];
    (used[0], used[case.n - 1]) = (is_directed, is_directed);
    edges.as_flattened().iter().for_each(|&node| used[node as usize] = true);
    renamed(shape, case, &edges, |node| used[node as usize].then_some(node))
}

fn drop_nodes(shape: &Shape, case: &Instance, dropped: Range<usize>) -> Option<Instance> {
    renamed(shape, case, case.edges(), |node| (!dropped.contains(&(node as usize))).then_some(node))
}

/// Merges the two ends of each edge. Edges that become self-loops go too.
fn contract_edges(shape: &Shape, case: &Instance, contracted: Range<usize>) -> Option<Instance> {
    let mut merged = UnionFind::new(case.n);
    case.edges()[contracted].iter().for_each(|&[a, b]| merged.join(a, b));
    let last = case.n as u32 - 1;
    let with_last = merged.find(last);
    let names: Vec<u32> = (0..=last)
        .map(|node| merged.find(node))
        .map(|name| if name == with_last { last } else { name })
        .collect();
    let kept =
        case.edges().iter().filter(|&&[a, b]| a == b || names[a as usize] != names[b as usize]);
    renamed(shape, case, &kept.copied().collect::<Vec<_>>(), |node| Some(names[node as usize]))
}

/// Swaps a node's label with the next one's, which over the rounds sorts the labels.
fn swap_labels(shape: &Shape, case: &Instance, range: Range<usize>) -> Option<Instance> {
    let (a, b) = (range.start as u32, range.end as u32);
    (range.end < case.n).then_some(())?;
    let swapped = renamed(shape, case, case.edges(), |node| {
        Some(if node == a {
            b
        } else if node == b {
            a
        } else {
            node
        })
    })?;
    tidy_edges(shape, &swapped, range)
}

fn tidy_edges(shape: &Shape, case: &Instance, _: Range<usize>) -> Option<Instance> {
    let mut edges = case.edges().to_vec();
    if matches!(shape.form, Form::Edges { directed: false, .. }) {
        edges.iter_mut().for_each(|edge| edge.sort_unstable());
    }
    edges.sort_unstable();
    Some(Instance { scalars: case.scalars.clone(), ..Instance::graph(case.n, edges) })
}

/// Gives each node the label that `name` picks, or drops it with its edges, and closes the gaps.
fn renamed(
    shape: &Shape,
    case: &Instance,
    edges: &[[u32; 2]],
    name: impl Fn(u32) -> Option<u32>,
) -> Option<Instance> {
    let mut ranks = vec![0; case.n + 1];
    (0..case.n as u32).filter_map(&name).for_each(|label| ranks[label as usize + 1] = 1);
    (1..=case.n).for_each(|label| ranks[label] += ranks[label - 1]);
    let label = |node: u32| Some(ranks[name(node)? as usize]);
    let edges = edges.iter().filter_map(|&[a, b]| Some([label(a)?, label(b)?])).collect();
    let scalar = |(field, &value): (&Field, &i32)| match field.domain {
        Domain::Position { .. } => label(value as u32).map(|label| label as i32),
        Domain::Number { .. } => Some(value),
    };
    let scalars = shape.scalars.iter().zip(&case.scalars).map(scalar).collect::<Option<_>>()?;
    let n = Some(ranks[case.n] as usize).filter(|&n| n > 0)?;
    Some(clamped(shape, Instance { scalars, ..Instance::graph(n, edges) }))
}
