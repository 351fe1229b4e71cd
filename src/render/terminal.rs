//! The reports of `judge` and `stress`, for people.

use unicode_width::UnicodeWidthStr;

use super::failure::{self, shown};
use super::{FAINT, GOOD, STRONG, WIDTH, badge, paint};
use crate::engine::stress::Outcome;
use crate::engine::{CaseResult, Report, Run};
use crate::model::wording::{counted, printable};
use crate::model::{MIB, Verdict};

/// A caption and a command that goes with a run's failure.
pub type Suggest<'a> = &'a dyn Fn(&Run, &CaseResult) -> Vec<(&'static str, String)>;

pub fn report(report: &Report, suggest: Suggest) -> String {
    let is_table = report.runs.len() > 1 && report.runs[0].solution.is_some();
    let mut lines = summary(&report.runs, is_table);
    let mut failures = report.runs.iter().filter_map(|run| Some((run, run.first_failure()?)));
    if is_table {
        let example = failures.next().and_then(|(run, case)| suggest(run, case).into_iter().next());
        lines.extend(
            example.map(|(_, command)| format!("\nFor details, judge a solution alone: {command}")),
        );
    } else {
        lines.extend(failures.flat_map(|(run, case)| details(run, case, suggest)));
    }
    let borrowed = report
        .runs
        .iter()
        .map(|run| run.cases.iter().filter(|case| case.answer_borrowed).count())
        .max();
    lines.push(String::new());
    if let Some(count @ 1..) = borrowed {
        lines.push(format!(
            "{} had no answer, so the built-in solver's was used.",
            counted(count, "input")
        ));
    }
    lines.push(format!("{} passed, {} failed", counted(report.passed(), "case"), report.failed()));
    lines.join("\n").trim_start().to_owned() + "\n"
}

/// A line per run.
fn summary(runs: &[Run], with_cause: bool) -> Vec<String> {
    let names: Vec<String> = runs.iter().map(|run| printable(run.name())).collect();
    let name_width =
        names.iter().map(|name| name.width()).filter(|&width| width <= 48).max().unwrap_or(0);
    let digits = runs.iter().map(|run| run.total.to_string().len()).max().unwrap_or(0);
    let line = |(run, name): (&Run, &String)| {
        let padding = " ".repeat(name_width.saturating_sub(name.width()));
        let peak = run.peak();
        let time =
            peak.cpu.or(peak.wall).map_or(String::new(), |time| format!("{} ms", time.as_millis()));
        let memory =
            peak.memory_bytes.map_or(String::new(), |bytes| format!("{} MiB", bytes.div_ceil(MIB)));
        let cause = run.first_failure().filter(|_| with_cause).map(|case| match case.verdict {
            Verdict::CompileError | Verdict::JudgeError => case.message.clone(),
            _ => format!("{}: {}", case.name, case.message),
        });
        let cause = shown(
            &cause.unwrap_or_default(),
            WIDTH.saturating_sub(name_width + 2 * digits + 28).max(40),
        );
        let figures = paint(FAINT, format!("{time:>8} {memory:>8}  {cause}").trim_end());
        format!(
            "{} {name}{padding}  {:>digits$}/{:<digits$}{figures}",
            badge(run.verdict()),
            run.passed(),
            run.total
        )
    };
    runs.iter().zip(&names).map(line).collect()
}

fn details(run: &Run, first: &CaseResult, suggest: Suggest) -> Vec<String> {
    const COMPILER_LINES: usize = 14;
    const OTHERS: usize = 3;
    let mut lines = vec![String::new()];
    if let Some(said) = &run.compiler_output {
        lines.extend(
            said.lines().take(COMPILER_LINES).map(|line| format!("  {}", shown(line, 2 * WIDTH))),
        );
        return lines;
    }
    let owner = if run.solution.is_none() { format!("{} ", run.name()) } else { String::new() };
    lines.push(headline(first.verdict, &format!("{owner}{}", first.name), &first.message));
    lines.extend(run.evidence.iter().flat_map(|evidence| failure::lines(evidence, 10)));
    let others: Vec<&CaseResult> = run.cases.iter().filter(|case| case.failed()).skip(1).collect();
    if !others.is_empty() {
        let named = others
            .iter()
            .take(OTHERS)
            .map(|case| format!("{} ({})", shown(&case.name, 40), case.verdict));
        let rest = (others.len() > OTHERS).then(|| format!("and {} more", others.len() - OTHERS));
        lines.push(format!("Also failed: {}", named.chain(rest).collect::<Vec<_>>().join(", ")));
    }
    lines.extend(
        suggest(run, first).into_iter().map(|(caption, command)| format!("{caption}: {command}")),
    );
    lines
}

fn headline(verdict: Verdict, place: &str, message: &str) -> String {
    let message = shown(message.lines().next().unwrap_or(""), 4 * WIDTH);
    format!(
        "{} {}: {message}",
        badge(verdict),
        paint(STRONG, format_args!("on {}", shown(place, WIDTH)))
    )
}

/// `again` is the command that repeats the search.
pub fn stress(outcome: &Outcome, again: &str) -> String {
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
