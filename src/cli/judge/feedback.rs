//! `--feedback`: a file for each submission, and that it replaces nothing but an earlier one.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::cli::files;
use crate::engine::Report;
use crate::engine::judge::Solution;
use crate::model::Blob;
use crate::model::wording::is_unprintable;
use crate::os;
use crate::render::feedback::{MARK, markdown};

/// In bytes. It leaves room for a number and the extension within what file systems allow.
const LONGEST_NAME: usize = 200;

pub struct Feedback {
    folder: PathBuf,
    letters: Vec<Letter>,
    /// The names of the cases whose details are kept out.
    pub hidden: HashSet<String>,
}

struct Letter {
    /// Its submission's, as reports have it.
    label: String,
    title: String,
    path: PathBuf,
}

impl Feedback {
    /// Fails before anything runs if a file is in the way. `given` are the paths that the solutions
    /// were found under.
    pub fn plan(folder: &Path, solutions: &[Solution], given: &[PathBuf]) -> Result<Feedback> {
        ensure!(!solutions.is_empty(), "--feedback is for submissions, and none is named");
        files::check_folder(Some(folder))?;
        let mut taken = HashSet::new();
        let mut letters = Vec::new();
        for label in solutions.iter().map(Solution::label) {
            let title = title(&label, given);
            let stem = file_stem(&title);
            let mut names = (1..).map(|number| match number {
                1 => os::storable_name(&format!("{stem}.md")),
                _ => os::storable_name(&format!("{stem}~{number}.md")),
            });
            // Some file systems ignore letter case.
            let name = names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default();
            let path = folder.join(name);
            ensure!(
                may_be_replaced(&path),
                "--feedback would replace {}, which is no feedback file",
                path.display()
            );
            letters.push(Letter { label, title, path });
        }
        Ok(Feedback { folder: folder.to_owned(), letters, hidden: HashSet::new() })
    }

    pub fn write(&self, report: &Report) -> Result<()> {
        fs::create_dir_all(&self.folder)
            .with_context(|| format!("cannot make {}", self.folder.display()))?;
        for Letter { label, title, path } in &self.letters {
            // A shard may hold nothing of a submission.
            if let Some(run) = report.runs.iter().find(|run| run.name() == label) {
                files::replace(path, markdown(title, run, report, &self.hidden).as_bytes())?;
            }
        }
        Ok(())
    }
}

/// Its path below the class's folder, or else its file's name.
fn title(label: &str, given: &[PathBuf]) -> String {
    let path = Path::new(label);
    let mut below = given.iter().filter_map(|root| path.strip_prefix(root).ok());
    match below.next() {
        Some(rest) if rest != "" => rest.display().to_string(),
        Some(_) => path.file_name().map_or(label.into(), |name| name.display().to_string()),
        None => label.to_owned(),
    }
}

fn file_stem(title: &str) -> String {
    let is_unsafe = |c: char| is_unprintable(c) || r#"/\:*?"<>|"#.contains(c);
    let stem = title.strip_suffix(".zip").unwrap_or(title).replace(is_unsafe, "_");
    let stem = stem.trim_start_matches('.');
    stem[..stem.floor_char_boundary(LONGEST_NAME)].to_owned()
}

fn may_be_replaced(path: &Path) -> bool {
    let Ok(file) = path.symlink_metadata() else { return true };
    let opening = || Blob::File(path.to_owned()).head(MARK.len() as u64);
    file.is_file() && opening().is_ok_and(|opening| opening == MARK.as_bytes())
}
