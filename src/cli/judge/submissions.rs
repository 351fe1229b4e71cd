//! Finds the solutions in folders and zips, and names whatever looks like one but is not judged.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::{DirEntry, WalkDir};

use super::student;
use crate::cli::console;
use crate::engine::fixtures::{FileTree, entry_point, is_clutter};
use crate::engine::judge::Solution;
use crate::model::Blob;
use crate::os;
use crate::run::{Scratch, is_source};

const OTHER_LANGUAGES: [&str; 34] = [
    "kt", "kts", "cs", "fs", "vb", "rb", "hs", "php", "scala", "swift", "pas", "dpr", "lua", "pl",
    "ml", "lisp", "clj", "d", "dart", "jl", "nim", "zig", "ex", "erl", "r", "m", "sh", "ipynb",
    "py2", "py3", "pyw", "c++", "mjs", "jar",
];
const HEADERS: [&str; 3] = ["h", "hh", "hpp"];
const ARCHIVES: [&str; 6] = ["zip", "7z", "rar", "tar", "gz", "tgz"];

pub struct Search<'a> {
    /// The checker, the interactor and the reference, which are no submissions.
    pub helpers: &'a [PathBuf],
    /// What the fixtures were read from, and where the feedback goes.
    pub fixtures: &'a [PathBuf],
    pub per_folder: bool,
    /// `--sandbox` was given.
    pub is_confined: bool,
    /// The file that each student's folder starts from.
    pub entry: Option<&'a str>,
    pub scratch: &'a Scratch,
}

/// Whether a file is somebody's code, in any language and under any name.
pub fn is_code(path: &Path) -> bool {
    let is_named_so = |name: &Path| {
        is_source(name) || has_extension(name, &OTHER_LANGUAGES) || has_extension(name, &HEADERS)
    };
    let is_text = path.extension().is_none() || has_extension(path, &["txt"]);
    is_named_so(path) || is_text && (is_named_so(&path.with_extension("")) || reads_like_code(path))
}

impl Search<'_> {
    pub fn solutions(&self, paths: &[PathBuf]) -> Result<Vec<Solution>> {
        let mut solutions = Vec::new();
        let mut is_a_class = false;
        for path in paths {
            let tree = if is_source(path) && !path.is_dir() {
                Ok(None)
            } else {
                FileTree::open(path, path, self.scratch)
            };
            match tree.with_context(|| format!("submissions in {}", path.display()))? {
                Some(tree) => {
                    is_a_class |= self.per_folder || tree.is_unpacked;
                    solutions.extend(self.in_tree(tree)?);
                }
                None => solutions.push(Solution::at(path.clone())),
            }
        }
        if is_a_class && !self.is_confined {
            console::note("these programs run with your rights; --sandbox confines them");
        }
        Ok(solutions)
    }

    fn in_tree(&self, tree: FileTree) -> Result<Vec<Solution>> {
        let tree = tree.wrapped().filter(|inner| holds_a_class(inner, &tree)).unwrap_or(tree);
        // A package files its submissions by verdict, and a folder below that is one program.
        let is_packaged =
            tree.root.ends_with("submissions") && tree.root.with_file_name("problem.yaml").exists();
        let folder_depth = if self.per_folder { Some(1) } else { is_packaged.then_some(2) };

        let walk = WalkDir::new(&tree.root)
            .follow_links(!self.is_confined)
            .min_depth(1)
            .max_depth(folder_depth.unwrap_or(usize::MAX));
        let is_shown = |entry: &DirEntry| {
            !entry.file_type().is_dir() || !is_clutter(&entry.file_name().to_string_lossy())
        };
        let mut found = Vec::new();
        let mut passed_over = Vec::new();
        for entry in walk.sort_by_file_name().into_iter().filter_entry(is_shown) {
            let path = entry
                .as_ref()
                .map_or_else(|error| error.path().unwrap_or(&tree.root), DirEntry::path);
            let below = path.strip_prefix(&tree.root)?.to_owned();
            let standing = match &entry {
                _ if self.is_no_submission(path) => Standing::Unrelated,
                // Only a link that was not followed has this type.
                Ok(entry)
                    if entry.file_type().is_symlink() && (path.is_dir() || is_source(path)) =>
                {
                    Standing::Unjudged("it is a link, which the sandbox does not follow".to_owned())
                }
                Ok(entry) if entry.file_type().is_dir() && Some(entry.depth()) == folder_depth => {
                    folder_standing(path, self.per_folder)
                }
                Ok(entry) if entry.file_type().is_dir() => Standing::Unrelated,
                Ok(_) if self.per_folder && student::is_zip(path) => Standing::Submission,
                Ok(_) => file_standing(path),
                Err(error) if error.loop_ancestor().is_some() => Standing::Unrelated,
                Err(error) => Standing::Unjudged(
                    error
                        .io_error()
                        .map_or(error.to_string(), |cause| format!("it cannot be read: {cause}")),
                ),
            };
            match standing {
                Standing::Submission => found.push(below),
                Standing::Unjudged(reason) => passed_over.push((below, reason)),
                Standing::Unrelated => {}
            }
        }
        passed_over.extend(self.fruitless_folders(&tree, &found, &passed_over));
        for (below, reason) in passed_over {
            console::warn(&format!(
                "{} is not judged: {reason}",
                tree.below(below).shown.display()
            ));
        }

        ensure!(!found.is_empty(), "there is no source file in {}", tree.shown.display());
        found.sort_by(|a, b| {
            let [a_name, b_name] = [a, b].map(|path| os::with_slashes(&path.to_string_lossy()));
            natord::compare(&a_name, &b_name).then_with(|| a.cmp(b))
        });
        let solution = |below: PathBuf| {
            let entry = if is_packaged { entry_point(&tree.root, &below)? } else { None };
            let FileTree { root, shown, is_unpacked } = tree.below(below);
            let path = if is_unpacked { root } else { shown.clone() };
            Ok(match entry {
                None if self.per_folder => {
                    student::submission(shown, path, self.entry, self.scratch)
                }
                entry => Solution::Files { name: shown, path, entry },
            })
        };
        found.into_iter().map(solution).collect()
    }

    fn is_no_submission(&self, path: &Path) -> bool {
        let is_it = |other: &PathBuf| {
            other.file_name() == path.file_name()
                && same_file::is_same_file(other, path).unwrap_or(false)
        };
        let is_helper = |helper: &PathBuf| same_file::is_same_file(helper, path).unwrap_or(false);
        path.is_file() && self.helpers.iter().any(is_helper)
            || (path.is_dir() || !is_source(path)) && self.fixtures.iter().any(is_it)
    }

    /// A student's folder that gave neither a row nor a warning.
    fn fruitless_folders(
        &self,
        tree: &FileTree,
        found: &[PathBuf],
        passed_over: &[(PathBuf, String)],
    ) -> Vec<(PathBuf, String)> {
        let entries =
            tree.root.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let holds_other = |folder: &Path| {
            self.fixtures.iter().chain(self.helpers).any(|other| {
                std::path::absolute(other).is_ok_and(|other| other.starts_with(folder))
            })
        };
        let folders = entries
            .filter(|path| path.is_dir() && !self.is_no_submission(path) && !holds_other(path));
        let names = folders.filter_map(|folder| folder.file_name().map(PathBuf::from));
        let is_accounted_for = |name: &PathBuf| {
            found
                .iter()
                .chain(passed_over.iter().map(|(path, _)| path))
                .any(|path| path.starts_with(name))
        };
        let fruitless =
            names.filter(|name| !is_clutter(&name.to_string_lossy()) && !is_accounted_for(name));
        fruitless.map(|name| (name, "it holds no source file".to_owned())).collect()
    }
}

enum Standing {
    Submission,
    Unjudged(String),
    Unrelated,
}

fn folder_standing(path: &Path, needs_a_row: bool) -> Standing {
    if needs_a_row || WalkDir::new(path).into_iter().flatten().any(|entry| is_source(entry.path()))
    {
        Standing::Submission
    } else {
        Standing::Unjudged("it holds no source in a language that can be run".to_owned())
    }
}

fn file_standing(path: &Path) -> Standing {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let inner_name = Path::new(path.file_stem().unwrap_or_default());
    let reason = match is_source(path) {
        _ if name.starts_with("._") || name.ends_with('~') => return Standing::Unrelated,
        true if is_clutter(&name) => "it is hidden",
        true if !path.is_file() => "it is not a regular file",
        true => return Standing::Submission,
        false if is_clutter(&name) => return Standing::Unrelated,
        false if has_extension(path, &OTHER_LANGUAGES) => "its language is not supported",
        false if has_extension(path, &ARCHIVES) => {
            "an archive inside a folder is opened only if it is a zip, with --per-folder"
        }
        false if is_source(inner_name) || is_code(path) && !has_extension(path, &HEADERS) => {
            "its name does not end in a language's extension"
        }
        false => return Standing::Unrelated,
    };
    Standing::Unjudged(reason.to_owned())
}

/// For code that was saved as plain text, or with no extension at all.
fn reads_like_code(path: &Path) -> bool {
    const SIGNS: [&str; 8] =
        ["#!", "#include", "def ", "import ", "print(", "public class", "fn main", "console.log"];
    let opening = path
        .is_file()
        .then(|| Blob::File(path.to_owned()).head(1024).ok())
        .flatten()
        .unwrap_or_default();
    String::from_utf8_lossy(&opening)
        .lines()
        .any(|line| SIGNS.iter().any(|sign| line.trim_start().starts_with(sign)))
}

/// Whether the one folder in a zip is the class that was zipped, rather than its only student.
fn holds_a_class(inner: &FileTree, zip: &FileTree) -> bool {
    let entries: Vec<PathBuf> =
        inner.root.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    inner.root.file_name() == zip.shown.file_stem()
        || entries.iter().filter(|path| path.is_dir() || student::is_zip(path)).count() > 1
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension()
        .is_some_and(|own| extensions.iter().any(|wanted| own.eq_ignore_ascii_case(wanted)))
}
