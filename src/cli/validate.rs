//! `hopjudge validate`

use std::io::Read;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::options::{Format, problem_parser};
use super::{Status, console, files};
use crate::builtin::Reader;
use crate::builtin::rules::ContestCheck;
use crate::builtin::{Problem, Style};
use crate::model::wording;
use crate::text::ReadError;

/// More than any input within the contest bounds has.
const ITEMS_LOCATED: usize = 1 << 20;

#[derive(Args)]
pub struct Arguments {
    /// The problem, as `hopjudge list` names it
    #[arg(value_parser = problem_parser(), hide_possible_values = true)]
    problem: &'static Problem,
    /// Inputs; none or `-` is stdin
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The input's style [default: detected]
    #[arg(long)]
    format: Option<Format>,
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let (problem, mut worst) = (arguments.problem, Status::Passed);
    let style = Format::style(arguments.format, problem)?;
    for path in files::or_stdin(&arguments.files) {
        let status = match files::open_input(&path, problem) {
            Err(error) => console::report_error(&error),
            Ok((name, source)) => match check(problem, source, style) {
                Ok(()) => {
                    console::print(format!("{}: valid\n", wording::printable(&name)).as_bytes())
                        .map(|()| Status::Passed)?
                }
                Err(error) => {
                    console::error(&error.report(&name));
                    if error.is_io() { Status::Broken } else { Status::Failed }
                }
            },
        };
        worst = worst.max(status);
    }
    Ok(worst)
}

fn check(
    problem: &'static Problem,
    source: impl Read,
    style: Option<Style>,
) -> Result<(), ReadError> {
    let shape = &problem.shape;
    let (mut reader, mut contest) =
        (Reader::new(source, shape, style).locating_items(ITEMS_LOCATED), ContestCheck::default());
    while let Some(parsed) =
        reader.next_case(None).map_err(|error| reader.with_namesake_hint(problem, error))?
    {
        contest
            .check(problem, &parsed.case)
            .map_err(|violation| parsed.locate(shape, &violation))?;
    }
    Ok(())
}
