//! `hopjudge list` and `hopjudge show`

use anyhow::{Context, Result};
use clap::Args;
use serde_json::json;

use super::options::problem_parser;
use super::{Status, console};
use crate::builtin::Problem;
use crate::builtin::bundled;
use crate::builtin::describe;
use crate::builtin::generate;
use crate::builtin::problems;
use crate::model::Blob;
use crate::model::MIB;
use crate::render::{self, STRONG, WIDTH, paint};

#[derive(Args)]
pub struct ListArguments {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
pub struct ShowArguments {
    /// The problem, as `hopjudge list` names it
    #[arg(value_parser = problem_parser(), hide_possible_values = true)]
    problem: &'static Problem,
}

pub fn list(arguments: &ListArguments) -> Result<Status> {
    let line = |problem: &&Problem| {
        format!("{:22}{:18}{}\n", problem.slug, problem.origin, problem.summary)
    };
    let text = if arguments.json { listing() } else { problems::ALL.iter().map(line).collect() };
    console::print(text.as_bytes()).map(|()| Status::Passed)
}

fn listing() -> String {
    let entry = |problem: &&Problem| {
        json!({
            "slug": problem.slug,
            "summary": problem.summary,
            "origin": problem.origin,
            "time_limit_ms": problem.limits.cpu.as_millis() as u64,
            "memory_limit_mib": problem.limits.memory_bytes / MIB,
        })
    };
    let entries: Vec<_> = problems::ALL.iter().map(entry).collect();
    render::json::line(&json!({ "version": render::json::VERSION, "problems": entries }))
}

pub fn show(&ShowArguments { problem }: &ShowArguments) -> Result<Status> {
    let sample = bundled::fixtures(problem)?.first().context("there is no sample")?.case()?;
    let indented = |blob: Blob| {
        blob.whole().map(|text| textwrap::indent(&String::from_utf8_lossy(&text), "    "))
    };
    let kind = |(name, about): (&str, &str)| {
        let lead = format!("    {name:15}");
        textwrap::fill(
            about,
            textwrap::Options::new(WIDTH)
                .initial_indent(&lead)
                .subsequent_indent(&" ".repeat(lead.len())),
        ) + "\n"
    };
    // The statement holds a copy of the format for those who read the file. The shape has the last word.
    let (task, rest) =
        problem.statement.split_once("## Format").context("the statement has no format")?;
    let rest = &rest[rest.find("## ").unwrap_or(rest.len())..];
    let markdown = format!(
        "{task}## Format\n\n{}\n{rest}\n## Sample\n\n{}\ngives\n\n{}\n## Limits\n\n{} s of CPU time and {} MiB.\n\n## Kinds of input for `gen`\n\n{}",
        describe::format(problem),
        indented(sample.input)?,
        indented(sample.answer.unwrap_or_default())?,
        problem.limits.cpu.as_secs_f64(),
        problem.limits.memory_bytes / MIB,
        generate::kinds(problem).into_iter().map(kind).collect::<String>(),
    );
    let line = |line: &str| {
        if line.starts_with('#') { paint(STRONG, line) + "\n" } else { format!("{line}\n") }
    };
    console::print(&console::styled(&markdown.lines().map(line).collect::<String>()))
        .map(|()| Status::Passed)
}
