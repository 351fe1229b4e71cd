//! The values that the flags of several commands take.

use std::time::Duration;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::builtin::{Problem, Style, problems};
use crate::model::MIB;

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

pub fn mebibytes(text: &str) -> Result<u64, String> {
    let mib = text.parse::<f64>().ok().filter(|mib| (1e-3..=1e7).contains(mib));
    mib.map(|mib| (mib * MIB as f64) as u64)
        .ok_or_else(|| "expected a positive number of MiB, such as 256".to_owned())
}

pub fn tolerance(text: &str) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|error: &f64| error.is_finite() && *error >= 0.0)
        .ok_or_else(|| "expected a number from 0 up, such as 1e-6".to_owned())
}
