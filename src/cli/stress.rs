//! `hopjudge stress`

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use clap::Args;

use super::options::{
    self, Judging, build_helper, flag_words, path_word, positive_seconds, seconds,
};
use super::progress::Bar;
use super::{Status, console, files, solutions};
use crate::builtin::Problem;
use crate::engine::judge::Solution;
use crate::engine::stress::{self, Budget, Failure, Outcome, Subject};
use crate::engine::{Interrupted, Pool};
use crate::model::Limits;
use crate::os;
use crate::render::{self, shell};
use crate::run::Scratch;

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
    /// For any problem: a program that gives the right answer
    #[arg(long, value_name = "R", requires = "generator")]
    reference: Option<PathBuf>,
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

pub fn run(arguments: &Arguments) -> Result<Status> {
    let (problem, paths) = solutions::split_problem(&arguments.words);
    paths.iter().try_for_each(|path| solutions::check_exists(path))?;
    let solution = match (paths, &arguments.command) {
        ([path], None) if !path.is_dir() => Solution::File(path.clone()),
        ([], Some(command)) => Solution::Command(command.clone()),
        _ => bail!("give one solution: a source file, an executable or -c COMMAND"),
    };
    ensure!(
        problem.is_some() != arguments.generator.is_some(),
        "either name a problem first, or give --generator and --reference"
    );
    if let Some(folder) = arguments.save.as_ref().filter(|folder| folder.exists()) {
        ensure!(folder.is_dir(), "cannot save into {}: it is not a folder", folder.display());
    }

    let outcome = arguments.search(problem, &solution)?;

    let again = arguments.repeat_command(problem, &solution, &outcome);
    let text = if arguments.json {
        render::json::stress(&outcome)
    } else {
        render::terminal::stress(&outcome, &again)
    };
    let printed = console::print(&console::styled(&text));
    match (&outcome.failure, &arguments.save) {
        (Some(failure), Some(folder)) => save(folder, failure)?,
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
        let (scratch, bar, builder) =
            (std::sync::Arc::new(Scratch::default()), Bar::new(), self.judging.builder());
        let limits = self.judging.limits(problem.map_or(Limits::DEFAULT, |problem| problem.limits));
        os::trap_interrupts()?;
        let mut pool = Pool::new(self.judging.jobs(), &scratch, &bar);
        pool.progress.begin("compiling", Some(1));
        let program = solution
            .build(&builder, pool.worker(), problem)
            .map_err(|error| options::unusable("solution", error))?;
        let referee = self.judging.referee(problem, &builder, pool.worker(), limits)?;
        let subject = Subject { referee: &referee, program: &program, limits };
        let Arguments { seed, duration, shrink_time, max_size, .. } = *self;
        let budget = Budget {
            seed,
            runs: self.runs.map(|runs| runs as usize),
            duration,
            shrink_time,
            max_size,
        };
        match (problem, &self.generator, &self.reference) {
            (Some(problem), ..) => stress::with_problem(&mut pool, subject, problem, &budget),
            (None, Some(generator), Some(reference)) => {
                let generator = build_helper("generator", generator, &builder, pool.worker())?;
                let reference = build_helper("reference", reference, &builder, pool.worker())?;
                stress::with_generator(&mut pool, subject, &generator, &reference, &budget)
            }
            _ => unreachable!("without a problem, both programs are required"),
        }
    }

    fn repeat_command(
        &self,
        problem: Option<&Problem>,
        solution: &Solution,
        outcome: &Outcome,
    ) -> String {
        let number = |value: Option<usize>| value.map(|value| value.to_string().into());
        let valued = [
            ("--generator", self.generator.as_deref().map(path_word)),
            ("--reference", self.reference.as_deref().map(path_word)),
            ("--seed", Some(outcome.seed.to_string().into())),
            ("--runs", number(self.runs.map(|runs| runs as usize))),
            ("--duration", self.duration.map(|time| time.as_secs_f64().to_string().into())),
            ("--max-size", number(self.max_size)),
        ];
        let start = solutions::command_start("stress", problem, Some(solution));
        shell::command(start.into_iter().chain(flag_words(valued)).chain(self.judging.words()))
    }
}

/// Writes the pair under the first name that is free, or that holds just this pair already.
fn save(folder: &Path, failure: &Failure) -> Result<()> {
    let named = |number: usize, extension| folder.join(format!("stress-{number}.{extension}"));
    let pair =
        |number| [(named(number, "in"), &failure.input), (named(number, "out"), &failure.expected)];
    // A `.ans` of that name would be preferred to our `.out`.
    let is_free = |&number: &usize| {
        !named(number, "ans").exists()
            && pair(number).iter().all(|(path, content)| files::is_free_for(path, content))
    };
    let pair = pair((1..).find(is_free).expect("the numbers do not run out"));
    pair.iter().rev().try_for_each(|(path, content)| files::create(path, content))?;
    console::note(&format!("saved {} and {}", pair[0].0.display(), pair[1].0.display()));
    Ok(())
}
