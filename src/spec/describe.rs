//! What was understood of a spec, in words.

use crate::model::Description;

use super::format::shown;
use super::input::clamped;
use super::schema::{Field, Item, Kind, Layout, Role, Schema, Source, SourceId};
use super::solve::{Domains, Interval, Slot};
use super::statement::Doubt;
use super::values::Values;

pub fn describe(
    schema: &Schema,
    domains: &Domains,
    unchecked: &[(Source, Doubt)],
    first_assumed: SourceId,
) -> Description {
    let shown_fields = schema
        .fields
        .iter()
        .enumerate()
        .filter(|(_, field)| matches!(field.role, Role::Printed(_) | Role::Length(_)));
    let values = shown_fields
        .map(|(id, field)| (field.name.clone(), range(field, domains[Slot::Field(id)])));
    let mut cited: Vec<SourceId> = schema
        .rules
        .iter()
        .map(|rule| rule.source)
        .filter(|&source| source < first_assumed)
        .collect();
    cited.sort_unstable();
    let mut constraints: Vec<String> =
        cited.into_iter().map(|source| schema.sources[source].text.clone()).collect();
    constraints.retain(|text| !text.is_empty());
    constraints.dedup();
    let unchecked = unchecked.iter().map(|(source, doubt)| match doubt {
        Doubt::NotUnderstood(_) => (source.text.clone(), "not understood"),
        Doubt::BrokenByExample => (source.text.clone(), "an example breaks it"),
    });
    Description {
        layout: layout(schema),
        ranges: values.collect(),
        constraints,
        unchecked: unchecked.collect(),
    }
}

fn range(field: &Field, domain: Interval) -> String {
    let show = |value: i128| shown(field.kind(), clamped(value));
    let stretch = |Interval { low, high }| {
        if low == high { show(low) } else { format!("{}..{}", show(low), show(high)) }
    };
    match &field.values {
        Values::All => stretch(domain),
        Values::Stepped { modulus, .. } => format!("{} in steps of {modulus}", stretch(domain)),
        Values::Listed(values) => {
            let is_ordered = matches!(field.kind(), Kind::Integer | Kind::Character);
            let values: Vec<i128> = values
                .iter()
                .map(|&value| value.into())
                .filter(|&value| domain.contains(value))
                .collect();
            let runs = values.chunk_by(|a, b| is_ordered && a + 1 == *b);
            runs.map(|run| stretch(Interval::new(run[0], run[run.len() - 1])))
                .collect::<Vec<_>>()
                .join(", ")
        }
    }
}

fn layout(schema: &Schema) -> Vec<String> {
    match &schema.layout {
        Layout::Tokens { lines, .. } => lines.clone(),
        Layout::Arguments(items) => items.iter().map(|item| outline(schema, item)).collect(),
        Layout::Calls { class, constructor, methods, calls } => {
            let Some((_, Item::Choice { branches, .. })) = calls.elements() else {
                return Vec::new();
            };
            let methods = methods.iter().zip(branches.iter().map(|(_, arguments)| arguments));
            [(class, constructor)]
                .into_iter()
                .chain(methods)
                .map(|(name, item)| format!("{name} {}", outline(schema, item)))
                .collect()
        }
    }
}

/// A JSON value, with names in place of what varies.
fn outline(schema: &Schema, item: &Item) -> String {
    match item {
        Item::Value(field) => schema.fields[*field].name.clone(),
        Item::Literal(text) => text.clone(),
        Item::Word { letters, .. } => format!("\"{} …\"", schema.fields[*letters].name),
        Item::List { item, .. } => format!("[{}, …]", outline(schema, item)),
        Item::BinaryTree { values, .. } => {
            format!("[{}, …] as a binary tree", schema.fields[*values].name)
        }
        Item::Tuple(items) | Item::Line(items) => {
            format!(
                "[{}]",
                items.iter().map(|item| outline(schema, item)).collect::<Vec<_>>().join(", ")
            )
        }
        Item::Choice { .. } => unreachable!("only calls are a choice"),
    }
}
