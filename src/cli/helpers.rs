//! Builds the trusted programs: a checker, an interactor, a reference or a generator.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use regex_lite::Regex;

use super::console;
use crate::engine::{Check, Checker, CheckerStyle, Interrupted, Names, Solve, only_defines};
use crate::model::{Signature, decode, wording};
use crate::os;
use crate::run::{BuildError, Builder, Program, Purpose, Worker};

pub fn generator(word: &OsStr, builder: &Builder, worker: &mut Worker) -> Result<Program> {
    let program = build("generator", word, &[], builder, worker)?;
    ensure!(!program.only_defines, only_defines("generator"));
    Ok(program)
}

/// Builds the helpers of one problem.
pub struct Helpers<'a> {
    pub names: &'a Arc<Names>,
    pub builder: &'a Builder,
    pub worker: &'a mut Worker,
}

impl Helpers<'_> {
    /// `role` is "checker" or "interactor".
    pub fn checker(
        &mut self,
        role: &'static str,
        word: &OsStr,
        style: CheckerStyle,
        include: &[PathBuf],
    ) -> Result<Checker> {
        let program = build(role, word, include, self.builder, self.worker)?;
        warn_if_meant_as_function(&program, Path::new(word), r"check\([^)]*output");
        let function = match role {
            "checker" => Check::find(&program, self.names, self.worker)?,
            _ => None,
        };
        ensure!(!program.only_defines || function.is_some(), only_defines(role));
        Ok(Checker { role, program, style, function })
    }

    /// With its `solve`, if that is to be called by name.
    pub fn reference(
        &mut self,
        path: &Path,
        signature: &Signature,
    ) -> Result<(Program, Option<Solve>)> {
        ensure!(path.exists(), "the reference {} is not a file", path.display());
        if let Some(solve) = self.solve(path, signature)? {
            return Ok((solve.host(), Some(solve)));
        }
        let built = self.builder.build(self.worker, path, Purpose::Reference(signature), &|| {
            Interrupted::check().is_err()
        });
        let program = built.map_err(|error| unusable("reference", error))?;
        ensure!(program.is_function() || !program.only_defines, only_defines("reference"));
        Ok((program, None))
    }

    fn solve(&mut self, path: &Path, signature: &Signature) -> Result<Option<Solve>> {
        let is_python = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("py"));
        let mentions_solve =
            || std::fs::read(path).is_ok_and(|text| decode::Text::of(&text).text.contains("solve"));
        if !is_python || !mentions_solve() {
            return Ok(None);
        }
        let program = build("reference", path.as_os_str(), &[], self.builder, self.worker)?;
        warn_if_meant_as_function(&program, path, r"solve\(\w");
        // What takes all of a function's arguments is in LeetCode form, and gets its driver, which
        // supplies imports and builds lists and trees.
        let example = signature.example.as_ref().filter(|_| !self.names.has_layout());
        let solve = match Solve::find(&program, self.names, self.worker) {
            Err(_) if example.is_some() => None,
            found => found?,
        };
        let takes_all =
            |solve: &Solve| example.is_some_and(|it| it.values.len() == solve.0.required_count());
        let Some(solve) = solve.filter(|solve| !takes_all(solve)) else { return Ok(None) };
        solve.0.check_names(false)?;
        Ok(Some(solve))
    }
}

/// A stray `print` or a self-test makes a file a program, and one that reads nothing accepts all.
/// `heading` is a pattern for what follows the function's `def`.
fn warn_if_meant_as_function(program: &Program, path: &Path, heading: &str) {
    if program.only_defines || program.has_solution_class || program.host().is_none() {
        return;
    }
    let bytes = std::fs::read(path).unwrap_or_default();
    let text = decode::Text::of(&bytes).text;
    let has = |pattern: &str| Regex::new(pattern).is_ok_and(|it| it.is_match(&text));
    if has(&format!("(?m)^def {heading}")) && !has(r"argv|argparse|stdin|input\(|open\(|read") {
        console::warn(&format!(
            "{} runs code of its own, so it is run as a program, which seems to read nothing; its \
             function is called by name only if the file just imports and defines",
            path.display()
        ));
    }
}

/// From a word such as `check.py --strict`.
fn build(
    role: &str,
    word: &OsStr,
    include: &[PathBuf],
    builder: &Builder,
    worker: &mut Worker,
) -> Result<Program> {
    let (path, arguments) = program_and_arguments(word)?;
    ensure!(path.exists(), "the {role} {} is not a file", path.display());
    let built = builder
        .build(worker, &path, Purpose::Helper { include }, &|| Interrupted::check().is_err());
    // It runs in a folder of its own, where a relative path would lead nowhere.
    let anchored = |word: String| match Path::new(&word).is_file() {
        true => std::path::absolute(&word).map_or(word.into(), PathBuf::into_os_string),
        false => word.into(),
    };
    let program = built.map_err(|error| unusable(role, error))?;
    Ok(program.with_arguments(arguments.into_iter().map(anchored)))
}

/// A word that names a file is never split. An interpreter such as `python3` is looked up.
pub fn program_and_arguments(word: &OsStr) -> Result<(PathBuf, Vec<String>)> {
    let Some(text) = word.to_str().filter(|_| !Path::new(word).exists()) else {
        return Ok((word.into(), Vec::new()));
    };
    let mut words = os::split_words(text)
        .with_context(|| format!("`{text}` has an unclosed quote"))?
        .into_iter();
    let program = PathBuf::from(words.next().unwrap_or_default());
    let installed =
        (words.len() > 0 && !program.exists()).then(|| which::which(&program).ok()).flatten();
    Ok((installed.unwrap_or(program), words.collect()))
}

/// For where nothing can be done without the program.
pub fn unusable(role: &str, error: BuildError) -> anyhow::Error {
    match error {
        BuildError::Rejected { output, .. } => {
            let start: Vec<String> =
                output.lines().take(14).map(|line| wording::clip(line, 200)).collect();
            anyhow!("the {role} does not compile (CE):\n{}", start.join("\n"))
        }
        BuildError::SetUp(error) => error.context(format!("the {role} cannot be built")),
    }
}
