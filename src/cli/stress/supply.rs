//! What a search starts from: the cases that are known, and the spec.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};

use crate::builtin::{Problem, bundled};
use crate::cli::console;
use crate::cli::described::{self, Described, LoadedSpec};
use crate::cli::judging::oracle;
use crate::engine::AnyProblem;
use crate::engine::fixtures::{self, Suite};
use crate::engine::judge::Solution;
use crate::model::{Case, Fixture, MIB};
use crate::run::{self, Scratch};
use crate::text::Statement;

pub struct Supply {
    /// The user's own first.
    pub cases: Vec<Case>,
    pub spec: Option<LoadedSpec>,
    pub suite: Suite,
}

impl Supply {
    /// The bundled fixtures that are tried are the small ones, which cost next to nothing.
    pub fn of_problem(
        problem: &'static Problem,
        tests: &[PathBuf],
        scratch: &Scratch,
    ) -> Result<Supply> {
        const SMALL: u64 = 4 << 10;
        let suite = load(tests, Some(problem), scratch)?;
        let mut cases = cases_of(&suite.fixtures)?;
        let bundled = bundled::fixtures(problem)?;
        cases.extend(
            bundled
                .iter()
                .filter_map(Fixture::stored)
                .filter(|case| case.input.size() <= SMALL)
                .cloned(),
        );
        Ok(Supply { cases, spec: None, suite })
    }

    /// Without `--spec`, the spec is the statement that `judge` would take its cases from.
    pub fn of_any(
        described: &Described,
        solution: &Solution,
        tests: &[PathBuf],
        has_generator: bool,
        scratch: &Scratch,
    ) -> Result<Supply> {
        let given = described.load()?;
        let default = [PathBuf::from(crate::cli::judge::DEFAULT_FOLDER)];
        let takes_default =
            tests.is_empty() && given.is_none() && !has_generator && default[0].exists();
        let suite = load(if takes_default { &default } else { tests }, None, scratch)?;
        let mut cases = cases_of(&suite.fixtures)?;
        let spec = match given {
            Some(given) => Some(given),
            None => match statement_among(&suite.files, tests)
                .map_or_else(|| own_statement(solution), |found| Ok(Some(found)))?
            {
                Some((statement, name)) => Some(described.of_statement(statement, name)?),
                None => None,
            },
        };
        match &spec {
            Some(LoadedSpec { statement: Some(statement), name, .. }) => {
                let is_new = |example: &Case| {
                    cases.iter().all(|case| case.input.whole().ok() != example.input.whole().ok())
                };
                let mut examples = cases_of(&AnyProblem::examples(statement, "example", name))?;
                examples.retain(is_new);
                cases.extend(examples);
            }
            Some(LoadedSpec { spec, .. }) => {
                for case in &cases {
                    let checked = spec.validate(&described::decoded(case.input.open()?)?);
                    checked.map_err(|error| {
                        anyhow!("a case breaks the spec: {}", error.report(&case.origin))
                    })?;
                }
            }
            None => ensure!(
                described.constraints.is_empty(),
                "--where adds to a spec, so it needs --spec or a statement"
            ),
        }
        Ok(Supply { cases, spec, suite })
    }
}

fn load(tests: &[PathBuf], problem: Option<&'static Problem>, scratch: &Scratch) -> Result<Suite> {
    let suite = fixtures::load(tests, &*oracle(problem), scratch)?;
    suite.warnings.iter().for_each(|warning| console::warn(warning));
    Ok(suite)
}

fn cases_of(fixtures: &[Fixture]) -> Result<Vec<Case>> {
    fixtures.iter().map(Fixture::case).collect()
}

/// The first statement among the files that the fixtures came from, and its name.
fn statement_among(files: &[PathBuf], given: &[PathBuf]) -> Option<(Statement, String)> {
    let is_short =
        |path: &&PathBuf| path.metadata().is_ok_and(|file| file.is_file() && file.len() <= MIB);
    let statements = files.iter().filter(is_short).filter_map(|path| {
        let shown: &Path = given.iter().find(|given| path.ends_with(given)).unwrap_or(path);
        let name = shown.display().to_string();
        Some((Statement::read(File::open(path).ok()?, &name).ok()??, name))
    });
    // A file of bare examples is a statement too, but says nothing of bounds.
    statements.min_by_key(|(statement, _)| statement.constraints.is_empty())
}

fn own_statement(solution: &Solution) -> Result<Option<(Statement, String)>> {
    let (Solution::Files { path, .. }, name) = (solution, solution.label()) else {
        return Ok(None);
    };
    if !run::is_source(path) {
        return Ok(None);
    }
    Ok(Statement::read(run::comments(path)?.as_bytes(), &name)?.map(|statement| (statement, name)))
}
