//! Makes sense of `[PROBLEM] SOLUTION`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::console;
use crate::builtin::{Problem, problems};
use crate::engine::judge::Solution;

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

/// For where nothing but a problem's name can stand.
pub fn named_problem(word: &Path) -> Result<&'static Problem> {
    let word = word.to_string_lossy();
    match (problems::find(&word), nearest_problem(&word)) {
        (Some(problem), _) => Ok(problem),
        (None, Some(slug)) => bail!("there is no problem `{word}`; did you mean `{slug}`?"),
        (None, None) => bail!(
            "there is no problem `{word}`; `hopjudge list` names them, and --spec FILE \
             describes any other"
        ),
    }
}

/// For a command that takes just one.
pub fn only(paths: &[PathBuf], command: Option<&OsString>) -> Result<Solution> {
    paths.iter().try_for_each(|path| check_exists(path))?;
    match (paths, command) {
        ([path], None) if !path.is_dir() => Ok(Solution::at(path.clone())),
        ([], Some(command)) => Ok(Solution::Command(command.clone())),
        _ => bail!("give one solution: a source file, an executable or -c COMMAND"),
    }
}

pub fn check_exists(path: &Path) -> Result<()> {
    let word = path.to_string_lossy();
    if path.exists() {
        return Ok(());
    } else if path.is_symlink() {
        bail!("`{word}` is a dangling link");
    } else if problems::find(&word).is_some() {
        bail!("there is no file `{word}`; a problem's name must come first, and only once");
    }
    match nearest_problem(&word) {
        Some(slug) => bail!("there is no problem or file `{word}`; did you mean `{slug}`?"),
        None if word.contains('.') || word.contains(std::path::is_separator) => {
            bail!("there is no problem or file `{word}`")
        }
        None => bail!(
            "there is no problem or file `{word}`\n\
             hint: any problem can be judged without its name: `hopjudge judge SOLUTION -d PATH` \
             takes\n\
             a statement saved in a file, or a folder of inputs and answers"
        ),
    }
}

fn nearest_problem(word: &str) -> Option<&'static str> {
    const ROMAN: [&str; 7] = ["", "-ii", "-iii", "-iv", "-v", "-vi", "-vii"];
    let word = word.to_lowercase().replace(['_', ' '], "-");
    let numbered = (1..).zip(ROMAN).find_map(|(number, roman): (u8, _)| {
        Some(format!("{}{roman}", word.strip_suffix(&number.to_string())?.trim_end_matches('-')))
    });
    let word = numbered.unwrap_or(word);
    let distance = |slug: &&str| strsim::levenshtein(slug, &word);
    problems::ALL
        .iter()
        .map(|problem| problem.slug)
        .min_by_key(distance)
        .filter(|slug| distance(slug) <= 3)
}
