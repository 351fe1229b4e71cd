//! The result of `stress`, for people and as JSON.

use serde_json::json;

use super::json::{VERSION, line};
use super::terminal::headline;
use super::{GOOD, failure, paint};
use crate::engine::stress::Outcome;
use crate::model::wording::counted;

/// `again` is the command that repeats the search.
pub fn text(outcome: &Outcome, again: &str) -> String {
    let Outcome { runs, seed, history, .. } = outcome;
    let Some(failure) = &outcome.failure else {
        return format!(
            "{} in {} (seed {seed}).\n",
            paint(GOOD, "No failing input"),
            counted(*runs, "run")
        );
    };
    let mut lines =
        vec![headline(failure.verdict, &format!("run {runs} (seed {seed})"), &failure.message)];
    lines.extend(failure::lines(&failure.evidence, 24));
    lines.extend(history.iter().cloned());
    lines.push(format!("Find it again: {again}"));
    lines.join("\n") + "\n"
}

pub fn json(outcome: &Outcome) -> String {
    let Outcome { runs, seed, .. } = outcome;
    line(&match &outcome.failure {
        None => json!({ "version": VERSION, "found": false, "seed": seed, "runs": runs }),
        Some(failure) => json!({
            "version": VERSION,
            "found": true,
            "verdict": failure.verdict.code(),
            "message": failure.message,
            "input": String::from_utf8_lossy(&failure.input),
            "expected": String::from_utf8_lossy(&failure.expected),
            "actual": String::from_utf8_lossy(&failure.actual),
            "seed": seed,
            "runs": runs,
        }),
    })
}
