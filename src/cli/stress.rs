//! `hopjudge stress`

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Args;

use super::judging::{self, Judging};
use super::options::{positive_seconds, seconds};
use super::progress::Bar;
use super::rerun::Invocation;
use super::{Status, console, files, solutions};
use crate::builtin::{Problem, bundled};
use crate::engine::judge::Solution;
use crate::engine::stress::{self, Budget, Outcome, Subject};
use crate::engine::{Interrupted, Pool};
use crate::model::Case;
use crate::{os, render};

#[derive(Args)]
#[command(
    override_usage = "hopjudge stress [OPTIONS] PROBLEM SOLUTION\n       hopjudge stress [OPTIONS] SOLUTION --generator G --reference R"
)]
pub struct Arguments {
    /// A problem's name, then a source file or executable
    #[arg(value_name = "PROBLEM|SOLUTION", num_args = 1..=2)]
    words: Vec<PathBuf>,
    /// A shell command to test as the solution
    #[arg(short, long, value_name = "COMMAND")]
    command: Option<OsString>,
    /// For any problem: a program that prints an input, given a seed as its argument
    #[arg(long, value_name = "G", requires = "reference")]
    generator: Option<PathBuf>,
    /// The same seed repeats a search
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Stop searching after this many inputs
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    runs: Option<u32>,
    /// Stop searching after this long [default: 10, unless --runs is given]
    #[arg(long, value_name = "SECONDS", value_parser = positive_seconds)]
    duration: Option<Duration>,
    /// Stop shrinking after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "20")]
    shrink_time: Duration,
    /// The largest n to try [default: the contest's]
    #[arg(long, value_name = "N", conflicts_with = "generator")]
    max_size: Option<usize>,
    /// Write the failing input and its answer there as a fixture
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    judging: Judging,
}

pub fn run(arguments: &Arguments, invocation: &Invocation) -> Result<Status> {
    let (problem, paths) = solutions::split_problem(&arguments.words);
    let solution = solutions::only(paths, arguments.command.as_ref())?;
    ensure!(
        problem.is_some() != arguments.generator.is_some(),
        "either name a problem first, or give --generator and --reference"
    );
    files::check_folder(arguments.save.as_deref())?;

    let outcome = arguments.search(problem, &solution)?;

    let again = invocation.command(
        "stress",
        problem,
        Some(&solution),
        &["seed", "save", "json"],
        &["--seed".into(), outcome.seed.to_string().into()],
    );
    let text = if arguments.json {
        render::stress::json(&outcome)
    } else {
        render::stress::text(&outcome, &again)
    };
    let printed = console::print(&console::styled(&text));
    match (&outcome.failure, &arguments.save) {
        (Some(failure), Some(folder)) => {
            files::save_pair(folder, "stress", &failure.input, &failure.expected)?
        }
        (Some(failure), None) if !arguments.json && !failure.evidence.input.is_small() => {
            console::note("add --save DIR or --json to get the whole input");
        }
        (Some(_), None) => {}
        (None, _) => Interrupted::check()?,
    }
    printed.map(|()| if outcome.failure.is_some() { Status::Failed } else { Status::Passed })
}

impl Arguments {
    fn search(&self, problem: Option<&'static Problem>, solution: &Solution) -> Result<Outcome> {
        let (bar, builder) = (Bar::new(), self.judging.builder());
        os::trap_interrupts()?;
        let mut pool = Pool::new(self.judging.jobs(), &Default::default(), &bar);
        pool.progress.begin("compiling", Some(1));
        let samples = problem.map(bundled::fixtures).transpose()?.unwrap_or_default();
        let signature =
            self.judging.signature(problem, samples.iter().filter_map(|fixture| fixture.stored()));
        let program = solution
            .build(&builder, pool.worker(), &signature)
            .map_err(|error| judging::unusable("solution", error))?;
        let referee = self.judging.referee(problem, None, &signature, &builder, pool.worker())?;
        let subject = Subject {
            referee: &referee,
            program: &program,
            limits: referee.limits(&Case::default()),
        };
        let Arguments { seed, duration, shrink_time, max_size, .. } = *self;
        let budget = Budget {
            seed,
            runs: self.runs.map(|runs| runs as usize),
            duration,
            shrink_time,
            max_size,
        };
        match (problem, &self.generator, &referee.reference) {
            (Some(problem), ..) => stress::with_problem(&mut pool, subject, problem, &budget),
            (None, Some(generator), Some(reference)) => {
                let generator = judging::build_helper(
                    "generator",
                    generator.as_os_str(),
                    &[],
                    &builder,
                    pool.worker(),
                )?;
                stress::with_generator(&mut pool, subject, &generator, reference, &budget)
            }
            _ => unreachable!("without a problem, both programs are required"),
        }
    }
}
