//! What was understood of a spec, for people and as JSON.

use serde_json::json;

use super::json::{VERSION, line};
use super::{STRONG, paint};
use crate::model::Description;
use crate::model::wording::printable;

pub fn text(Description { layout, ranges, constraints, unchecked }: &Description) -> String {
    let width = ranges.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    let sections = [
        ("Input", layout.iter().map(|line| line.replace('\t', "    ")).collect()),
        ("Values", ranges.iter().map(|(name, range)| format!("{name:width$}  {range}")).collect()),
        ("Constraints", constraints.clone()),
        (
            "Unchecked",
            unchecked.iter().map(|(line, reason)| format!("{line}  ({reason})")).collect(),
        ),
    ];
    let section = |(title, lines): &(&str, Vec<String>)| {
        let body: String = lines.iter().map(|line| format!("  {}\n", printable(line))).collect();
        (!lines.is_empty()).then(|| format!("{}\n{body}", paint(STRONG, title)))
    };
    sections.iter().filter_map(section).collect::<Vec<_>>().join("\n")
}

pub fn json(Description { layout, ranges, constraints, unchecked }: &Description) -> String {
    let values = ranges.iter().map(|(name, range)| json!({ "name": name, "range": range }));
    line(&json!({
        "version": VERSION,
        "layout": layout,
        "values": values.collect::<Vec<_>>(),
        "constraints": constraints,
        "unchecked": unchecked.iter().map(|(line, _)| line).collect::<Vec<_>>(),
    }))
}
