//! What a search starts from: the cases that are known, and the spec.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use crate::builtin::{Problem, bundled};
use crate::cli::console;
use crate::cli::described::{self, Described, LoadedSpec};
use crate::cli::judge::DEFAULT_FOLDER;
use crate::cli::judging::oracle;
use crate::engine::AnyProblem;
use crate::engine::fixtures::{self, Suite};
use crate::engine::judge::Solution;
use crate::model::{Case, Fixture, MIB, Terms};
use crate::run::{self, Scratch};
use crate::text::Statement;

pub struct Supply {
    /// The user's own first.
    pub cases: Vec<Case>,
    pub spec: Option<LoadedSpec>,
    /// How a statement says that a function's answers are compared.
    pub stated_terms: Option<Terms>,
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
        Ok(Supply { cases, spec: None, stated_terms: None, suite })
    }

    /// Without `--spec`, the spec is the statement that `judge` would take its cases from.
    pub fn of_spec(
        described: &Described,
        solution: &Solution,
        tests: &[PathBuf],
        scratch: &Scratch,
    ) -> Result<Supply> {
        let (given, default) = (described.load()?, [PathBuf::from(DEFAULT_FOLDER)]);
        let takes_default = tests.is_empty() && given.is_none() && default[0].exists();
        let suite = load(if takes_default { &default } else { tests }, None, scratch)?;
        let loaded = match given {
            Some(given) => given,
            None => {
                let (statement, name) = statement_for(solution, &suite, tests)?.context(
                    "nothing says which inputs to try: name a problem first, or give --spec FILE, \
                     a LeetCode statement with -d, or --generator G",
                )?;
                described.of_statement(statement, name)?
            }
        };
        let mut cases = cases_of(&suite.fixtures)?;
        match &loaded.statement {
            Some(statement) => {
                let known =
                    cases.iter().map(|case| case.input.head(MIB)).collect::<Result<Vec<_>>>()?;
                let examples = cases_of(&AnyProblem::examples(statement, "example", &loaded.name))?;
                let is_new = |example: &Case| {
                    example.input.head(MIB).is_ok_and(|input| !known.contains(&input))
                };
                cases.extend(examples.into_iter().filter(is_new));
            }
            None => cases.iter().try_for_each(|case| {
                let checked = loaded.spec.validate(&described::decoded(case.input.open()?)?);
                checked.map_err(|error| {
                    anyhow!("a case breaks the spec: {}", error.report(&case.origin))
                })
            })?,
        }
        let stated_terms = loaded.statement.as_ref().map(AnyProblem::terms);
        Ok(Supply { cases, spec: Some(loaded), stated_terms, suite })
    }

    /// A statement that is merely found does not bind the user's own generator, and need not
    /// even be readable: the comments of a program may hold any site's.
    pub fn of_generator(
        solution: &Solution,
        tests: &[PathBuf],
        scratch: &Scratch,
    ) -> Result<Supply> {
        let suite = load(tests, None, scratch)?;
        let statement = statement_for(solution, &suite, tests).ok().flatten();
        let stated_terms = statement.map(|(statement, _)| AnyProblem::terms(&statement));
        Ok(Supply { cases: cases_of(&suite.fixtures)?, spec: None, stated_terms, suite })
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

/// The statement among the fixtures, or else the one in the solution's own comments.
fn statement_for(
    solution: &Solution,
    suite: &Suite,
    given: &[PathBuf],
) -> Result<Option<(Statement, String)>> {
    match (statement_among(&suite.files, given), solution) {
        (None, Solution::Files { path, .. }) if run::is_source(path) => {
            let (comments, name) = (run::comments(path)?, solution.label());
            Ok(Statement::read(comments.as_bytes(), &name)?.map(|statement| (statement, name)))
        }
        (found, _) => Ok(found),
    }
}
