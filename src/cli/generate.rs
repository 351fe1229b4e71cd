//! `hopjudge gen`

use anyhow::Result;
use clap::Args;

use super::options::{Format, problem_parser};
use super::{Status, console};
use crate::builtin::generate;
use crate::builtin::write;
use crate::builtin::{Problem, Style};

#[derive(Args)]
pub struct Arguments {
    /// The problem, as `hopjudge list` names it
    #[arg(value_parser = problem_parser(), hide_possible_values = true)]
    problem: &'static Problem,
    /// The same arguments always give the same input
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The input's n, within the contest's bounds
    #[arg(long, value_name = "N", default_value_t = 10)]
    size: usize,
    /// One of the kinds that `hopjudge show PROBLEM` lists [default: the first]
    #[arg(long, value_name = "NAME")]
    kind: Option<String>,
    /// The input's style [default: plain]
    #[arg(long)]
    format: Option<Format>,
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let Arguments { problem, seed, size, format, .. } = *arguments;
    let style = Format::style(format, problem)?.unwrap_or(Style::Plain);
    let kind = arguments.kind.as_deref().unwrap_or(problem.generators[0].kind);
    console::print(&write::input(
        &problem.shape,
        &generate::cases(problem, kind, size, seed)?,
        style,
    ))?;
    Ok(Status::Passed)
}
