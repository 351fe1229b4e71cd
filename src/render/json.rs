//! `--json` documents. Keys may be added, but never changed.

use std::time::Duration;

use serde_json::{Value, json};

use crate::engine::score::Points;
use crate::engine::{Evidence, Report, Ruling, Run};
use crate::model::wording;

pub const VERSION: u32 = 1;
/// The most bytes of each of a case's texts.
const TEXT_BYTES: usize = 4 << 10;

/// One line. JSON escapes only the lowest control characters, but a terminal acts on more.
pub fn line(document: &Value) -> String {
    let mut line = String::new();
    for c in document.to_string().chars() {
        if wording::is_unprintable(c) {
            line += &format!("\\u{:04x}", c as u32);
        } else {
            line.push(c);
        }
    }
    line + "\n"
}

pub fn milliseconds(time: Option<Duration>) -> Option<f64> {
    time.map(|time| time.as_micros() as f64 / 1000.0)
}

pub fn report(report: &Report) -> String {
    line(&json!({
        "version": VERSION,
        "runs": report.runs.iter().map(run).collect::<Value>(),
        "summary": { "passed": report.passed(), "failed": report.failed() },
    }))
}

fn run(run: &Run) -> Value {
    let mut document = json!({
        "problem": run.problem,
        "solution": run.solution,
        "verdict": run.verdict().code(),
        "cases": run.rulings.iter().map(case).collect::<Value>(),
    });
    if let Some(score) = &run.score {
        add_points(&mut document, score.total);
        let group = |(name, points): &(String, Points)| {
            let mut group = json!({ "name": name });
            add_points(&mut group, *points);
            group
        };
        document["groups"] = score.groups.iter().map(group).collect();
    }
    document
}

fn add_points(document: &mut Value, points: Points) {
    let number =
        |points: f64| if points.fract() == 0.0 { json!(points as i64) } else { json!(points) };
    document["score"] = points.earned.map(number).into();
    document["max_score"] = points.most.map(number).into();
}

fn case(ruling: &Ruling) -> Value {
    let mut document = json!({
        "name": ruling.case,
        "verdict": ruling.verdict.code(),
        "cpu_ms": milliseconds(ruling.usage.cpu),
        "wall_ms": milliseconds(ruling.usage.wall),
        "memory_kib": ruling.usage.memory_bytes.map(|bytes| bytes / 1024),
        "message": ruling.remark(),
    });
    if ruling.failed() || ruling.evidence.is_some() {
        let texts = ruling.evidence.as_deref().map(texts).unwrap_or_default();
        for (key, text) in ["input", "expected", "actual", "stderr"].into_iter().zip(texts) {
            document[key] = text.into();
        }
    }
    if let Some(printed) =
        ruling.evidence.as_ref().map(|evidence| &evidence.printed).filter(|text| !text.is_empty())
    {
        document["printed"] = start(printed).into();
    }
    document
}

fn texts(Evidence { input, expected, actual, stderr, .. }: &Evidence) -> [Option<&str>; 4] {
    let end_of_stderr =
        &stderr[stderr.ceil_char_boundary(stderr.len().saturating_sub(TEXT_BYTES))..];
    [
        Some(start(&input.text)),
        expected.as_ref().map(|answer| start(&answer.text)),
        Some(start(&actual.text)),
        Some(end_of_stderr),
    ]
}

fn start(text: &str) -> &str {
    &text[..text.floor_char_boundary(TEXT_BYTES)]
}
