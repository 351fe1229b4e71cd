//! `hopjudge export`

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;

use super::options::problem_parser;
use super::{Status, console, files};
use crate::builtin::Problem;
use crate::builtin::bundled;
use crate::model::wording;

#[derive(Args)]
pub struct Arguments {
    /// The problem, as `hopjudge list` names it
    #[arg(value_parser = problem_parser(), hide_possible_values = true)]
    problem: &'static Problem,
    /// Gets NAME.in and NAME.out for each fixture; a file that differs is never overwritten
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(Arguments { problem, folder }: &Arguments) -> Result<Status> {
    let mut wanted = Vec::new();
    for fixture in bundled::fixtures(problem)? {
        let case = fixture.case()?;
        for (extension, blob) in [("in", case.input), ("out", case.answer.unwrap_or_default())] {
            wanted.push((folder.join(format!("{}.{extension}", fixture.name)), blob.whole()?));
        }
    }
    let taken: Vec<_> = wanted
        .iter()
        .filter(|(path, content)| !files::is_free_for(path, content))
        .map(|(path, _)| path.display())
        .collect();
    if !taken.is_empty() {
        bail!(
            "nothing was written, because these exist with other content: {}",
            wording::abridged(taken.iter(), ", ")
        );
    }
    wanted.iter().try_for_each(|(path, content)| files::create(path, content))?;
    console::note(&format!(
        "{} are in {}",
        wording::counted(wanted.len() / 2, "fixture"),
        folder.display()
    ));
    Ok(Status::Passed)
}
