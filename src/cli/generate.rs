//! `hopjudge gen`

use anyhow::{Result, anyhow};
use clap::Args;

use super::described::{Described, LoadedSpec};
use super::options::{Format, problem_parser};
use super::{Status, console};
use crate::builtin::{Problem, Style, generate, write};
use crate::model::{Rng, Scale};

#[derive(Args)]
pub struct Arguments {
    /// The problem, as `hopjudge list` names it
    #[arg(value_parser = problem_parser(), hide_possible_values = true)]
    #[arg(required_unless_present = "spec", conflicts_with = "spec")]
    problem: Option<&'static Problem>,
    #[command(flatten)]
    described: Described,
    /// The same arguments always give the same input
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// A problem's n; with --spec, a cap on every length and count
    #[arg(long, alias = "max-size", value_name = "N", default_value_t = 10)]
    size: usize,
    /// One of the kinds that `hopjudge show PROBLEM` lists [default: the first]
    #[arg(long, value_name = "NAME", conflicts_with = "spec")]
    kind: Option<String>,
    /// The input's style [default: plain]
    #[arg(long, conflicts_with = "spec")]
    format: Option<Format>,
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let input = match (arguments.described.load_if_given()?, arguments.problem) {
        (Some(loaded), _) => arguments.of_spec(&loaded)?,
        (None, Some(problem)) => arguments.of_problem(problem)?,
        (None, None) => unreachable!("one of them is required"),
    };
    console::print(&input).map(|()| Status::Passed)
}

impl Arguments {
    fn of_problem(&self, problem: &'static Problem) -> Result<Vec<u8>> {
        let style = Format::style(self.format, problem)?.unwrap_or(Style::Plain);
        let kind = self.kind.as_deref().unwrap_or(problem.generators[0].kind);
        Ok(write::input(
            &problem.shape,
            &generate::cases(problem, kind, self.size, self.seed)?,
            style,
        ))
    }

    /// Whoever asks for a large size wants a large input. Below that, the lengths vary too.
    fn of_spec(&self, loaded: &LoadedSpec) -> Result<Vec<u8>> {
        const LARGE: usize = 1000;
        loaded.warn_of_unchecked();
        let is_full = self.size >= LARGE || Rng::new(!self.seed).one_in(2);
        let generated =
            loaded.spec.generate(self.seed, Scale { size: self.size, is_full, reach: None });
        Ok(generated.map_err(|error| anyhow!(error.report(&loaded.name)))?.bytes)
    }
}
