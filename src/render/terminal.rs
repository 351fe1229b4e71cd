//! The report of `judge`, for people.

use super::failure::{self, shown};
use super::table::{self, Screen};
use super::{FAINT, STRONG, WIDTH, badge, paint};
use crate::engine::{Report, Ruling, Run};
use crate::model::wording::counted;
use crate::model::{MIB, Usage, Verdict};

/// A caption and a command that goes with a run's failure.
pub type Suggest<'a> = &'a dyn Fn(&Run, &Ruling) -> Vec<(&'static str, String)>;

pub fn report(report: &Report, suggest: Suggest, screen: Screen, is_verbose: bool) -> String {
    let is_table = report.runs.len() > 1 && report.runs[0].solution.is_some();
    let mut lines: Vec<String> =
        report.runs.iter().filter(|_| is_verbose).flat_map(every_case).collect();
    lines.extend(table::lines(&report.runs, is_table, screen));

    let mut failures = report.runs.iter().filter_map(|run| Some((run, run.first_failure()?)));
    if is_table {
        let example = failures.find_map(|(run, ruling)| suggest(run, ruling).into_iter().next());
        lines.extend(
            example.map(|(_, command)| format!("\nFor the details of a failure:\n  {command}")),
        );
    } else {
        lines.extend(failures.flat_map(|(run, ruling)| details(run, ruling, suggest)));
    }

    lines.push(String::new());
    let supplied = |run: &Run| {
        run.rulings.iter().filter_map(|ruling| ruling.answer_source).collect::<Vec<_>>()
    };
    if let Some(sources @ [source, ..]) =
        report.runs.iter().map(supplied).max_by_key(Vec::len).as_deref()
    {
        lines.push(format!(
            "{} had no answer, so {} was used.",
            counted(sources.len(), "input"),
            source.possessive()
        ));
    }
    lines.push(format!("{} passed, {} failed", counted(report.passed(), "case"), report.failed()));
    lines.join("\n").trim_start_matches('\n').to_owned() + "\n"
}

fn every_case(run: &Run) -> Vec<String> {
    let mut lines = Vec::new();
    for ruling in &run.rulings {
        let Some(evidence) = &ruling.evidence else { continue };
        let place = format!("{}, {}", ruling.case, run.name());
        lines.push(format!(
            "{}  {}",
            headline(ruling.verdict, &place, &ruling.message),
            paint(FAINT, usage(ruling.usage))
        ));
        lines.extend(failure::in_full(evidence));
    }
    lines.extend((!lines.is_empty()).then(String::new));
    lines
}

/// Such as `12 ms, 3 MiB`.
pub fn usage(usage: Usage) -> String {
    let time = usage.cpu.or(usage.wall).map(|time| format!("{} ms", time.as_millis()));
    let memory = usage.memory_bytes.map(|bytes| format!("{} MiB", bytes.div_ceil(MIB)));
    [time, memory].into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn details(run: &Run, first: &Ruling, suggest: Suggest) -> Vec<String> {
    const COMPILER_LINES: usize = 14;
    const OTHERS: usize = 3;
    let mut lines = vec![String::new()];
    if let Some(said) = &run.compiler_output {
        lines.extend(
            said.lines().take(COMPILER_LINES).map(|line| format!("  {}", shown(line, 2 * WIDTH))),
        );
        lines.extend(said.lines().nth(COMPILER_LINES).map(|_| paint(FAINT, "  … and more")));
        return lines;
    }
    let owner = if run.solution.is_none() { format!("{} ", run.name()) } else { String::new() };
    lines.push(headline(first.verdict, &format!("{owner}{}", first.case), &first.message));
    lines.extend(first.evidence.iter().flat_map(|evidence| failure::lines(evidence, 10)));
    let others: Vec<&Ruling> =
        run.rulings.iter().filter(|ruling| ruling.failed()).skip(1).collect();
    if !others.is_empty() {
        let named = others
            .iter()
            .take(OTHERS)
            .map(|ruling| format!("{} ({})", shown(&ruling.case, 40), ruling.verdict));
        let rest = (others.len() > OTHERS).then(|| format!("and {} more", others.len() - OTHERS));
        lines.push(format!("Also failed: {}", named.chain(rest).collect::<Vec<_>>().join(", ")));
    }
    lines.extend(
        suggest(run, first).into_iter().map(|(caption, command)| format!("{caption}: {command}")),
    );
    lines
}

pub fn headline(verdict: Verdict, place: &str, message: &str) -> String {
    let place = paint(STRONG, format_args!("on {}", shown(place, WIDTH)));
    match message.lines().next() {
        Some(message) => format!("{} {place}: {}", badge(verdict), shown(message, 4 * WIDTH)),
        None => format!("{} {place}", badge(verdict)),
    }
}
