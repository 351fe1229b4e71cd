//! Makes sense of `[PROBLEM] [SOLUTION...]`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::console;
use super::options::path_word;
use crate::builtin::Problem;
use crate::builtin::problems;
use crate::engine::fixtures::is_clutter;
use crate::engine::judge::Solution;
use crate::run::is_source;

/// Takes the problem's name off the front, if it is there.
pub fn split_problem(words: &[PathBuf]) -> (Option<&'static Problem>, &[PathBuf]) {
    let Some(problem) = words.first().and_then(|word| problems::find(word.to_str()?)) else {
        return (None, words);
    };
    if words[0].exists() {
        console::warn(&format!(
            "`{0}` is taken as the problem; write ./{0} for the path of that name",
            problem.slug
        ));
    }
    (Some(problem), &words[1..])
}

pub fn check_exists(path: &Path) -> Result<()> {
    if path.exists() {
        return Ok(());
    }
    let word = path.to_string_lossy();
    let likeness = |problem: &&&Problem| strsim::levenshtein(problem.slug, &word);
    match problems::ALL.iter().min_by_key(likeness).filter(|nearest| likeness(nearest) <= 3) {
        Some(nearest) if nearest.slug == word => {
            bail!("there is no file `{word}`; a problem's name must come first, and only once")
        }
        Some(nearest) => {
            bail!("there is no problem or file `{word}`; did you mean `{}`?", nearest.slug)
        }
        None => bail!("there is no problem or file `{word}`"),
    }
}

/// The files, with each folder replaced by the sources below it.
pub fn expand(paths: &[PathBuf], checker: Option<&Path>) -> Result<Vec<PathBuf>> {
    let checker = checker.and_then(|checker| checker.canonicalize().ok());
    let mut files = Vec::new();
    for path in paths {
        check_exists(path)?;
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let is_shown = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !is_clutter(&entry.file_name().to_string_lossy())
        };
        let mut found = Vec::new();
        for entry in walkdir::WalkDir::new(path).into_iter().filter_entry(is_shown) {
            let file =
                entry.with_context(|| format!("cannot list {}", path.display()))?.into_path();
            if is_source(&file) && file.is_file() && file.canonicalize().ok() != checker {
                found.push(file);
            }
        }
        ensure!(!found.is_empty(), "there is no source file in {}", path.display());
        found.sort_by(|a, b| {
            natord::compare(&a.to_string_lossy(), &b.to_string_lossy()).then_with(|| a.cmp(b))
        });
        files.extend(found);
    }
    Ok(files)
}

/// The start of a command that runs `tool` on this problem and solution.
pub fn command_start(
    tool: &str,
    problem: Option<&Problem>,
    solution: Option<&Solution>,
) -> Vec<OsString> {
    let mut words: Vec<OsString> = vec!["hopjudge".into(), tool.into()];
    words.extend(problem.map(|problem| problem.slug.into()));
    match solution {
        Some(Solution::File(path)) => words.push(path_word(path)),
        Some(Solution::Command(command)) => words.extend(["-c".into(), command.clone()]),
        None => {}
    }
    words
}
