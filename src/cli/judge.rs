//! `hopjudge judge`

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::Args;

use super::options::{Judging, path_word};
use super::progress::Bar;
use super::{Status, console, files, solutions};
use crate::builtin::Problem;
use crate::builtin::problems;
use crate::engine::fixtures::{self, Fixture, Loaded};
use crate::engine::judge::{self, Schedule, Shard, Solution};
use crate::engine::{CaseResult, Pool, Report, Run};
use crate::model::{Limits, Verdict, wording};
use crate::os;
use crate::render::{self, shell};
use crate::run::Scratch;

#[derive(Args)]
#[command(override_usage = "hopjudge judge [OPTIONS] [PROBLEM] [SOLUTION...]")]
pub struct Arguments {
    /// A problem's name, then source files, executables or folders of sources. With no solution, the built-in solvers are judged
    #[arg(value_name = "PROBLEM|SOLUTION")]
    words: Vec<PathBuf>,
    /// A shell command to judge as a solution
    #[arg(short, long = "command", value_name = "COMMAND")]
    commands: Vec<OsString>,
    /// Your fixtures: a folder, a zip or one file [default: the problem's bundled ones, or ./test]
    #[arg(short = 'd', long, value_name = "PATH")]
    tests: Vec<PathBuf>,
    /// Run only the case of this name
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    case: Option<String>,
    /// Stop each solution at its first failure
    #[arg(long)]
    fail_fast: bool,
    /// Do only part I of N of the work, I from 1
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<Shard>,
    #[command(flatten)]
    judging: Judging,
    /// Print the report as JSON
    #[arg(long, help_heading = "Reports")]
    json: bool,
    /// Also write JUnit XML
    #[arg(long, value_name = "FILE", help_heading = "Reports")]
    junit: Option<PathBuf>,
    /// Also write a CSV row per solution
    #[arg(long, value_name = "FILE", help_heading = "Reports")]
    csv: Option<PathBuf>,
}

fn shard(text: &str) -> Result<Shard, String> {
    let numbers = text
        .split_once('/')
        .and_then(|(index, count)| Some((index.parse::<usize>().ok()?, count.parse().ok()?)));
    let shard = numbers
        .filter(|&(index, count)| (1..=count).contains(&index))
        .map(|(index, count)| Shard { index: index - 1, count });
    shard.ok_or_else(|| "expected I/N with I in 1..N, such as 2/4".to_owned())
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let (problem, paths) = solutions::split_problem(&arguments.words);
    let files = solutions::expand(paths, arguments.judging.checker.as_deref())?
        .into_iter()
        .map(Solution::File);
    let solutions: Vec<Solution> =
        files.chain(arguments.commands.iter().cloned().map(Solution::Command)).collect();
    [&arguments.junit, &arguments.csv]
        .into_iter()
        .flatten()
        .try_for_each(|path| files::check_writable(path))?;

    let report = if solutions.is_empty() {
        arguments.judge_built_ins(problem)?
    } else {
        arguments.judge_solutions(problem, &solutions)?
    };

    let suggest = |run: &Run, case: &CaseResult| arguments.suggestions(&solutions, run, case);
    let text = if arguments.json {
        render::json::report(&report)
    } else {
        render::terminal::report(&report, &suggest)
    };
    let printed = console::print(&console::styled(&text));
    let junit = arguments
        .junit
        .iter()
        .try_for_each(|path| files::replace(path, render::junit::report(&report)?.as_bytes()));
    let csv = arguments
        .csv
        .iter()
        .try_for_each(|path| files::replace(path, &render::csv::report(&report)?));
    printed.and(junit).and(csv)?;

    let broken: BTreeSet<&str> = report
        .cases()
        .filter(|case| case.verdict == Verdict::JudgeError)
        .map(|case| &*case.message)
        .collect();
    broken.iter().take(3).for_each(|cause| console::error(cause));
    Ok(match (broken.is_empty(), report.failed()) {
        (false, _) => Status::Broken,
        (true, 0) => Status::Passed,
        (true, _) => Status::Failed,
    })
}

impl Arguments {
    fn schedule(&self) -> Schedule {
        Schedule {
            shard: self.shard.unwrap_or(Shard { index: 0, count: 1 }),
            fail_fast: self.fail_fast,
        }
    }

    fn judge_built_ins(&self, problem: Option<&'static Problem>) -> Result<Report> {
        ensure!(
            problem.is_some() || self.tests.is_empty(),
            "name the problem or the solution to judge on these fixtures"
        );
        if self.judging.sets_limits() {
            console::warn("limits apply to your solutions, not to the built-in solvers");
        }
        let (scratch, bar) = (std::sync::Arc::new(Scratch::default()), Bar::new());
        let mut suites = Vec::new();
        for problem in problem.map_or(problems::ALL.to_vec(), |problem| vec![problem]) {
            suites.push((problem, self.load(Some(problem), &scratch)?.fixtures));
        }
        self.select(suites.iter_mut().map(|(_, fixtures)| fixtures), false)?;
        os::trap_interrupts()?;
        let mut pool = Pool::new(self.judging.jobs(), &scratch, &bar);
        let referee =
            self.judging.referee(None, &self.judging.builder(), pool.worker(), Limits::DEFAULT)?;
        judge::built_ins(&mut pool, &referee, &suites, self.schedule())
    }

    fn judge_solutions(
        &self,
        problem: Option<&'static Problem>,
        solutions: &[Solution],
    ) -> Result<Report> {
        let (scratch, bar, builder) =
            (std::sync::Arc::new(Scratch::default()), Bar::new(), self.judging.builder());
        let Loaded { mut fixtures, time_limit, memory_bytes, .. } = self.load(problem, &scratch)?;
        self.select([&mut fixtures], problem.is_some())?;
        // A checker of the user's own may need no answer.
        if problem.is_some() && self.judging.checker.is_none() {
            fixtures.iter_mut().try_for_each(Fixture::forget_blank_answer)?;
        }
        let usual = problem.map_or(Limits::DEFAULT, |problem| problem.limits);
        let suggested = Limits {
            memory_bytes: memory_bytes.unwrap_or(usual.memory_bytes),
            ..usual.with_cpu(time_limit.unwrap_or(usual.cpu))
        };
        let limits = self.judging.limits(suggested);
        os::trap_interrupts()?;
        let mut pool = Pool::new(self.judging.jobs(), &scratch, &bar);
        let referee = self.judging.referee(problem, &builder, pool.worker(), limits)?;
        judge::solutions(
            &mut pool,
            (&referee, &builder, limits),
            solutions,
            &fixtures,
            self.schedule(),
        )
    }

    fn load(&self, problem: Option<&'static Problem>, scratch: &Scratch) -> Result<Loaded> {
        let default = [PathBuf::from("test")];
        match problem {
            _ if !self.tests.is_empty() => {
                fixtures::load(&self.tests, problem, scratch).inspect(|loaded| {
                    loaded.warnings.iter().for_each(|warning| console::warn(warning))
                })
            }
            Some(problem) => {
                Ok(Loaded { fixtures: fixtures::bundled(problem)?, ..Loaded::default() })
            }
            None if default[0].exists() => fixtures::load(&default, None, scratch),
            None => bail!(
                "there are no fixtures: name a problem first, give --tests PATH, or make a folder ./test"
            ),
        }
    }

    /// Applies `--case`, and makes sure that what is left can be judged.
    fn select<'a>(
        &self,
        suites: impl IntoIterator<Item = &'a mut Vec<Fixture>>,
        can_borrow_answers: bool,
    ) -> Result<()> {
        let (mut all_names, mut kept) = (Vec::new(), 0);
        for fixtures in suites {
            all_names.extend(fixtures.iter().map(|fixture| fixture.name.clone()));
            fixtures.retain(|fixture| self.case.as_ref().is_none_or(|name| *name == fixture.name));
            kept += fixtures.len();
            let unanswered: Vec<&str> = fixtures
                .iter()
                .filter(|fixture| fixture.lacks_answer())
                .map(|fixture| &*fixture.origin)
                .collect();
            ensure!(
                can_borrow_answers || unanswered.is_empty(),
                "no answer was found for the input {} (such as NAME.out beside NAME.in)",
                wording::abridged(unanswered.iter(), ", ")
            );
        }
        let wanted = self.case.as_deref().unwrap_or_default();
        ensure!(
            kept > 0,
            "there is no case `{wanted}`; the cases are {}",
            wording::abridged(all_names.iter(), ", ")
        );
        Ok(())
    }

    fn suggestions(
        &self,
        solutions: &[Solution],
        run: &Run,
        case: &CaseResult,
    ) -> Vec<(&'static str, String)> {
        if case.verdict == Verdict::JudgeError && run.evidence.is_none() {
            return Vec::new();
        }
        let solution = solutions.iter().find(|solution| Some(solution.label()) == run.solution);
        let command = |tool: &str, extra: Vec<OsString>| {
            let start = solutions::command_start(tool, run.problem, solution);
            shell::command([start, self.judging.words(), extra].concat())
        };
        let tests = self.tests.iter().flat_map(|path| ["-d".into(), path_word(path)]);
        let mut suggestions = vec![(
            "Run it again",
            command("judge", tests.chain(["--case".into(), case.name.clone().into()]).collect()),
        )];
        let is_large = run.evidence.as_ref().is_some_and(|evidence| !evidence.input.is_small());
        if is_large
            && run.problem.is_some()
            && solution.is_some()
            && case.verdict != Verdict::JudgeError
        {
            suggestions.push(("Find a smaller failing input", command("stress", Vec::new())));
        }
        suggestions
    }
}
