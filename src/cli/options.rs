//! Arguments that several commands share.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use crate::builtin::problems;
use crate::builtin::{Problem, Style};
use crate::engine::{Checker, CheckerStyle, Comparison, Referee};
use crate::model::{Limits, MIB, wording};
use crate::run::{BuildError, Builder, Program, Worker};

pub fn problem_parser() -> impl TypedValueParser<Value = &'static Problem> {
    let slugs = problems::ALL.iter().map(|problem| problem.slug);
    PossibleValuesParser::new(slugs)
        .map(|slug| problems::find(&slug).expect("it is one of the slugs"))
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Plain,
    Leetcode,
}

impl Format {
    pub fn style(format: Option<Format>, problem: &Problem) -> Result<Option<Style>> {
        let is_missing =
            matches!(format, Some(Format::Leetcode)) && problem.shape.function.is_none();
        ensure!(!is_missing, "{} has no LeetCode style, only the plain layout", problem.slug);
        Ok(format.map(
            |format| if matches!(format, Format::Plain) { Style::Plain } else { Style::LeetCode },
        ))
    }
}

/// Zero is allowed.
pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=1e7).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| "expected a number of seconds, such as 1.5".to_owned())
}

pub fn positive_seconds(text: &str) -> Result<Duration, String> {
    Some(seconds(text)?)
        .filter(|time| !time.is_zero())
        .ok_or_else(|| "expected more than 0 seconds".to_owned())
}

fn mebibytes(text: &str) -> Result<u64, String> {
    let mib = text.parse::<f64>().ok().filter(|mib| (1e-3..=1e7).contains(mib));
    mib.map(|mib| (mib * MIB as f64) as u64)
        .ok_or_else(|| "expected a positive number of MiB, such as 256".to_owned())
}

fn tolerance(text: &str) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|error: &f64| error.is_finite() && *error >= 0.0)
        .ok_or_else(|| "expected a number from 0 up, such as 1e-6".to_owned())
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Convention {
    /// Called as `input output answer`; 0 accepts
    Testlib,
    /// Called as `input answer feedback_dir < output`; 42 accepts
    Kattis,
}

/// How solutions are run and their output judged.
#[derive(Args)]
pub struct Judging {
    /// Cases to run at once [default: all cores]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    jobs: Option<u16>,
    /// CPU time per case [default: the problem's, or 2]
    #[arg(short, long, value_name = "SECONDS", value_parser = positive_seconds, help_heading = "Limits")]
    time_limit: Option<Duration>,
    /// Peak resident memory [default: the problem's, or 512]
    #[arg(short, long, visible_alias = "mle", value_name = "MIB", value_parser = mebibytes, help_heading = "Limits")]
    memory_limit: Option<u64>,
    /// Size of the output [default: 64]
    #[arg(long, value_name = "MIB", value_parser = mebibytes, help_heading = "Limits")]
    output_limit: Option<u64>,
    /// Time to compile one solution
    #[arg(long, value_name = "SECONDS", value_parser = positive_seconds, default_value = "30", help_heading = "Limits")]
    compile_limit: Duration,
    /// Compare bytes, not tokens
    #[arg(long, conflicts_with_all = ["ignore_case", "tolerance"], help_heading = "Comparison")]
    exact: bool,
    /// Accept any letter case
    #[arg(long, help_heading = "Comparison")]
    ignore_case: bool,
    /// Accept numbers within this absolute or relative error
    #[arg(short = 'e', long, value_name = "X", value_parser = tolerance, help_heading = "Comparison")]
    tolerance: Option<f64>,
    /// A source file or executable that judges each output
    #[arg(long, value_name = "PROGRAM", help_heading = "Comparison")]
    pub checker: Option<PathBuf>,
    /// How the checker is called [default: testlib]
    #[arg(long, value_name = "STYLE", requires = "checker", help_heading = "Comparison")]
    checker_style: Option<Convention>,
}

impl Judging {
    pub fn jobs(&self) -> usize {
        self.jobs.map_or_else(
            || std::thread::available_parallelism().map_or(1, usize::from),
            usize::from,
        )
    }

    pub fn builder(&self) -> Builder {
        Builder::new(self.compile_limit, false, |note| super::console::warn(note))
    }

    pub fn sets_limits(&self) -> bool {
        self.time_limit.is_some() || self.memory_limit.is_some() || self.output_limit.is_some()
    }

    /// The flags' limits, and `defaults` for those not given.
    pub fn limits(&self, defaults: Limits) -> Limits {
        Limits {
            memory_bytes: self.memory_limit.unwrap_or(defaults.memory_bytes),
            output_bytes: self.output_limit.unwrap_or(defaults.output_bytes),
            ..defaults.with_cpu(self.time_limit.unwrap_or(defaults.cpu))
        }
    }

    pub fn referee(
        &self,
        problem: Option<&'static Problem>,
        builder: &Builder,
        worker: &mut Worker,
        limits: Limits,
    ) -> Result<Referee> {
        let style = if self.checker_style == Some(Convention::Kattis) {
            CheckerStyle::Kattis
        } else {
            CheckerStyle::Testlib
        };
        let checker =
            self.checker.as_ref().map(|path| build_helper("checker", path, builder, worker));
        Ok(Referee {
            problem,
            comparison: Comparison {
                exact: self.exact,
                ignore_case: self.ignore_case,
                tolerance: self.tolerance,
            },
            checker: checker.transpose()?.map(|program| Checker {
                program,
                style,
                limits: limits.generous(),
            }),
        })
    }

    /// The flags that a command must repeat to give the same verdict.
    pub fn words(&self) -> Vec<OsString> {
        let mib = |bytes: u64| (bytes as f64 / MIB as f64).to_string().into();
        let valued = [
            ("-t", self.time_limit.map(|time| time.as_secs_f64().to_string().into())),
            ("-m", self.memory_limit.map(mib)),
            ("--output-limit", self.output_limit.map(mib)),
            ("-e", self.tolerance.map(|error| error.to_string().into())),
            ("--checker", self.checker.as_deref().map(path_word)),
            (
                "--checker-style",
                (self.checker_style == Some(Convention::Kattis)).then(|| "kattis".into()),
            ),
        ];
        let switches = [("--exact", self.exact), ("--ignore-case", self.ignore_case)];
        flag_words(valued)
            .chain(switches.into_iter().filter(|&(_, set)| set).map(|(flag, _)| flag.into()))
            .collect()
    }
}

/// Each flag that has a value, followed by that value.
pub fn flag_words(
    flags: impl IntoIterator<Item = (&'static str, Option<OsString>)>,
) -> impl Iterator<Item = OsString> {
    flags.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?])).flatten()
}

/// A path as an argument that cannot be taken for a flag or a problem.
pub fn path_word(path: &Path) -> OsString {
    let is_ambiguous = path.as_os_str().as_encoded_bytes().starts_with(b"-")
        || path.to_str().and_then(problems::find).is_some();
    if is_ambiguous { Path::new(".").join(path).into() } else { path.into() }
}

/// Builds a program that takes part in judging. It is not on trial, so its limits are generous.
pub fn build_helper(
    role: &str,
    path: &Path,
    builder: &Builder,
    worker: &mut Worker,
) -> Result<Program> {
    ensure!(path.is_file(), "the {role} {} is not a file", path.display());
    builder
        .build(worker, path, crate::run::Purpose::Helper { include: &[] }, &|| false)
        .map_err(|error| unusable(role, error))
}

/// For where nothing can be done without the program.
pub fn unusable(role: &str, error: BuildError) -> anyhow::Error {
    match error {
        BuildError::Rejected { output: said, .. } => {
            let start: Vec<String> =
                said.lines().take(14).map(|line| wording::clip(line, 200)).collect();
            anyhow!("the {role} does not compile (CE):\n{}", start.join("\n"))
        }
        BuildError::SetUp(error) => error.context(format!("the {role} cannot be built")),
    }
}
