//! What a search starts from: the cases that are known, and the spec.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};

use crate::builtin::{Problem, bundled};
use crate::cli::described::{self, Described, LoadedSpec, SpecFile};
use crate::cli::judge::DEFAULT_FOLDER;
use crate::cli::judging::oracle;
use crate::engine::fixtures::{self, Suite};
use crate::engine::judge::Solution;
use crate::model::{Case, Fixture, MIB, Terms, numbered};
use crate::run::{Scratch, declared_trees};
use crate::statement::{self, Statement};

pub struct Supply {
    /// The user's own first.
    pub cases: Vec<Case>,
    pub spec: Option<LoadedSpec>,
    /// How a statement says that answers are compared.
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
        let given = described.file()?;
        let default = [PathBuf::from(DEFAULT_FOLDER)];
        let takes_default = tests.is_empty() && given.is_none() && default[0].exists();
        let mut suite = load(if takes_default { &default } else { tests }, None, scratch)?;
        let file = match given {
            Some(given) => given,
            None => match statement_for(solution, &mut suite)? {
                Some(statement) => SpecFile::Statement(statement),
                None => return refuse_for_lack_of_spec(&suite),
            },
        };
        let declared = match solution {
            Solution::Files { path, .. } => declared_trees(path),
            _ => Vec::new(),
        };
        let loaded = described.load(file, &declared)?;
        let mut cases = cases_of(&suite.fixtures)?;
        match &loaded.statement {
            Some(statement) => {
                let known =
                    cases.iter().map(|case| case.input.head(MIB)).collect::<Result<Vec<_>>>()?;
                let examples = cases_of(&numbered("example", statement.cases.clone()))?;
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
        let stated_terms = loaded.statement.as_ref().map(|statement| (*statement.terms).clone());
        Ok(Supply { cases, spec: Some(loaded), stated_terms, suite })
    }

    /// A statement that is merely found does not bind the user's own generator, and need not
    /// even be readable: the comments of a program may hold any site's.
    pub fn of_generator(
        solution: &Solution,
        tests: &[PathBuf],
        scratch: &Scratch,
    ) -> Result<Supply> {
        let mut suite = load(tests, None, scratch)?;
        let statement = statement_for(solution, &mut suite).ok().flatten();
        let stated_terms = statement.map(|statement| (*statement.terms).clone());
        Ok(Supply { cases: cases_of(&suite.fixtures)?, spec: None, stated_terms, suite })
    }
}

fn load(tests: &[PathBuf], problem: Option<&'static Problem>, scratch: &Scratch) -> Result<Suite> {
    let suite = fixtures::load(tests, &*oracle(problem), scratch)?;
    described::tell_of(&suite);
    Ok(suite)
}

fn cases_of(fixtures: &[Fixture]) -> Result<Vec<Case>> {
    fixtures.iter().map(Fixture::case).collect()
}

/// The statement among the fixtures, or else the one in the solution's own comments.
fn statement_for(solution: &Solution, suite: &mut Suite) -> Result<Option<Statement>> {
    let statements = std::mem::take(&mut suite.statements).into_iter();
    match statements.min_by_key(|statement| !statement.describes_input()) {
        Some(statement) => Ok(Some(statement)),
        None => described::statement_in(solution),
    }
}

fn refuse_for_lack_of_spec(suite: &Suite) -> Result<Supply> {
    let mut unanswered =
        suite.fixtures.iter().filter_map(Fixture::stored).filter(|it| it.answer.is_none());
    let reason = unanswered.find_map(|case| {
        Some(format!("\n{}: {}", case.origin, statement::why_unread(&case.input)?))
    });
    bail!(
        "nothing says which inputs to try: name a problem first, or give a statement with -d, \
         --spec FILE or --generator G{}",
        reason.unwrap_or_default()
    )
}
