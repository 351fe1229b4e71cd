//! Writes a received problem below the user's folder, and replaces nothing.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::cli::files;
use crate::engine::fixtures::{Companion, PROBLEM_FILE};
use crate::os;

/// Returns the problem's folder. One that is already there only gets the files that it lacks.
pub fn store(root: &Path, problem: &Companion, json: &[u8]) -> Result<PathBuf> {
    let name = folder_name(problem.name.as_deref().unwrap_or_default());
    let numbered = (2..).map(|number| format!("{name}-{number}"));
    let mut candidates = [name.clone()].into_iter().chain(numbered).map(|name| root.join(name));
    let folder =
        candidates.find(|folder| is_for(folder, problem)).expect("the numbers do not run out");

    let tests = folder.join("test");
    for (number, sample) in (1..).zip(&problem.tests) {
        let named = |extension| tests.join(format!("sample-{number}.{extension}"));
        let pair = [(named("in"), Some(&sample.input)), (named("out"), sample.output.as_ref())];
        let pair = pair.iter().filter_map(|(path, text)| Some((path, text.as_ref()?.as_bytes())));
        // Half of our pair beside half of the user's would be a wrong case.
        if pair.clone().all(|(path, text)| files::is_free_for(path, text)) {
            pair.rev().try_for_each(|(path, text)| files::create(path, text))?;
        }
    }
    if tests.join(PROBLEM_FILE).symlink_metadata().is_err() {
        files::create(&tests.join(PROBLEM_FILE), json)?;
    }
    Ok(folder)
}

/// The name's letters and digits, with a hyphen for each run of anything else.
fn folder_name(name: &str) -> String {
    const MOST_BYTES: usize = 100;
    let words: Vec<&str> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let name = if words.is_empty() { "problem".to_owned() } else { words.join("-") };
    os::storable_name(&name[..name.floor_char_boundary(MOST_BYTES)])
}

/// Whether the folder is free, or holds this very problem. A link could lead anywhere.
fn is_for(folder: &Path, problem: &Companion) -> bool {
    let tests = folder.join("test");
    let is_folder_or_free = |path: &Path| path.symlink_metadata().ok().is_none_or(|it| it.is_dir());
    if !is_folder_or_free(folder) || !is_folder_or_free(&tests) {
        return false;
    }
    match fs::read_to_string(tests.join(PROBLEM_FILE)) {
        Ok(json) => Companion::parse(&json).is_ok_and(|earlier| earlier.is_same_problem(problem)),
        Err(_) => !tests.join("sample-1.in").exists(),
    }
}
