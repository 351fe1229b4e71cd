//! Every `--json` document. Keys may be added, but never changed.

use std::time::Duration;

use serde_json::{Value, json};

use crate::builtin::answer::first_label;
use crate::builtin::{Answer, Problem, Style};
use crate::engine::stress::Outcome;
use crate::engine::{CaseResult, Report, Run};
use crate::model::{MIB, wording};

const VERSION: u32 = 1;

/// One line. JSON escapes only the lowest control characters, but a terminal acts on more.
fn line(document: &Value) -> String {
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

pub fn answer(problem: &Problem, answer: &Answer, style: Style, witness: Option<Value>) -> String {
    let answer = match answer {
        Answer::Bool(value) => json!(value),
        Answer::Number(value) => json!(value),
        Answer::Word(word) => json!(word),
        Answer::List(values) => {
            values.iter().map(|value| value + first_label(&problem.shape, style)).collect()
        }
    };
    let mut document = json!({ "version": VERSION, "problem": problem.slug });
    document["answer"] = answer;
    if let Some(witness) = witness {
        document["witness"] = witness;
    }
    line(&document)
}

pub fn problems(problems: &[&Problem]) -> String {
    let entry = |problem: &&Problem| {
        json!({
            "slug": problem.slug,
            "summary": problem.summary,
            "origin": problem.origin,
            "time_limit_ms": problem.limits.cpu.as_millis() as u64,
            "memory_limit_mib": problem.limits.memory_bytes / MIB,
        })
    };
    line(&json!({ "version": VERSION, "problems": problems.iter().map(entry).collect::<Value>() }))
}

pub fn milliseconds(time: Option<Duration>) -> Option<f64> {
    time.map(|time| time.as_micros() as f64 / 1000.0)
}

pub fn report(report: &Report) -> String {
    let case = |case: &CaseResult| {
        json!({
            "name": case.name,
            "verdict": case.verdict.code(),
            "cpu_ms": milliseconds(case.usage.cpu),
            "wall_ms": milliseconds(case.usage.wall),
            "memory_kib": case.usage.memory_bytes.map(|bytes| bytes / 1024),
            "message": case.remark(),
        })
    };
    let run = |run: &Run| {
        json!({
            "problem": run.problem.map(|problem| problem.slug),
            "solution": run.solution,
            "verdict": run.verdict().code(),
            "cases": run.cases.iter().map(case).collect::<Value>(),
        })
    };
    line(&json!({
        "version": VERSION,
        "runs": report.runs.iter().map(run).collect::<Value>(),
        "summary": { "passed": report.passed(), "failed": report.failed() },
    }))
}

pub fn stress(outcome: &Outcome) -> String {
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
