//! The result of `stress`, for people and as JSON.

use serde_json::json;

use super::json::{VERSION, line};
use super::terminal::headline;
use super::{GOOD, WIDTH, failure, paint};
use crate::engine::stress::{Expected, Finding, Outcome, Tally};
use crate::model::wording::counted;

const STORY: &str =
    "Check the input against the statement: its story may promise more than its constraints.";

/// What the inputs were not checked against.
pub struct Caveats {
    /// The constraints that were not understood.
    pub unchecked: Vec<String>,
    /// The spec is a statement, whose story may hold a guarantee that its constraints lack.
    pub has_story: bool,
}

/// `again` is the command that repeats the search.
pub fn text(outcome: &Outcome, caveats: &Caveats, again: &str) -> String {
    let Outcome { tally, seed, history, .. } = outcome;
    let mut lines = Vec::new();
    match &outcome.finding {
        None => {
            lines.push(format!(
                "{} in {} (seed {seed}).",
                paint(GOOD, "No failing input"),
                counted(tally.runs, "run")
            ));
            lines.extend(tried(tally));
            lines.extend(unchecked(caveats));
        }
        Some(finding) => {
            lines.push(headline(
                finding.verdict,
                &format!("run {} (seed {seed})", tally.runs),
                &finding.message,
            ));
            lines.extend(failure::lines(&finding.evidence, 24));
            lines.extend(history.iter().map(|line| failure::shown(line, 4 * WIDTH)));
            if finding.expected == Expected::TooLarge {
                lines.push(
                    "It is too large for the reference, which has therefore not accepted it."
                        .to_owned(),
                );
            }
            lines.extend(unchecked(caveats));
            if caveats.has_story {
                lines.push(STORY.to_owned());
            }
            lines.push(format!("Find it again: {again}"));
        }
    }
    lines.join("\n") + "\n"
}

fn tried(tally: &Tally) -> Vec<String> {
    let classes = (1..).zip(&tally.sizes).filter(|&(_, &count)| count > 0);
    let sizes: Vec<String> = classes
        .map(|(digits, count)| format!("{count} up to {}", 10_usize.pow(digits).min(tally.largest)))
        .collect();
    let lines = [
        (sizes.len(), format!("Sizes: {}.", sizes.join(", "))),
        (tally.rejected, format!("The reference rejected {}.", tally.rejected)),
        (
            tally.too_large,
            format!(
                "The reference was too slow for {}, which were tried only for RE, TLE and MLE.",
                tally.too_large
            ),
        ),
    ];
    lines.into_iter().filter(|&(count, _)| count > 0).map(|(_, line)| line).collect()
}

fn unchecked(caveats: &Caveats) -> impl Iterator<Item = String> {
    let heading =
        (!caveats.unchecked.is_empty()).then(|| "These constraints are unchecked:".to_owned());
    heading.into_iter().chain(
        caveats.unchecked.iter().map(|line| format!("  {}", failure::shown(line, 3 * WIDTH))),
    )
}

pub fn json(outcome: &Outcome, caveats: &Caveats) -> String {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let mut fields = vec![("version", json!(VERSION)), ("found", json!(outcome.finding.is_some()))];
    if let Some(Finding { verdict, message, input, expected, actual, .. }) = &outcome.finding {
        fields.extend([
            ("verdict", json!(verdict.code())),
            ("message", json!(message)),
            ("input", json!(text(input))),
            ("expected", json!(expected.answer().map(text))),
            ("actual", json!(text(actual))),
            ("too_large_for_reference", json!(*expected == Expected::TooLarge)),
        ]);
    }
    fields.extend([
        ("seed", json!(outcome.seed)),
        ("runs", json!(outcome.tally.runs)),
        ("rejected", json!(outcome.tally.rejected)),
        ("unchecked", json!(caveats.unchecked)),
    ]);
    line(&fields.into_iter().collect::<serde_json::Value>())
}
