//! The sources that are built together: one file, or a folder's.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};

use super::error::BuildError;
use super::function::{self, Outline};
use super::lang;
use super::language::Language;
use super::source::SourceFile;
use crate::model::Signature;
use crate::os;

pub struct Submission {
    pub language: &'static dyn Language,
    /// Holds the entry point or the function.
    pub source: SourceFile,
    pub outline: Outline,
    pub has_driver: bool,
    pub others: Vec<SourceFile>,
    pub folder: Option<PathBuf>,
}

impl Submission {
    /// Only a solution has a `signature`.
    pub fn of_file(
        path: &Path,
        language: &'static dyn Language,
        signature: Option<&Signature>,
    ) -> Result<Submission> {
        let mut source = SourceFile::read(&anchored(path), &language.toolchain().syntax)?;
        if signature.is_some() {
            source.cut_to_marks();
        }
        let outline = language.outline(&source);
        let has_driver = outline.is_some();
        let outline = outline.unwrap_or_else(|| outline_of_program(language, &source));
        Ok(Submission { language, source, outline, has_driver, others: Vec::new(), folder: None })
    }

    pub fn of_folder(
        folder: &Path,
        signature: Option<&Signature>,
        is_confined: bool,
    ) -> Result<Submission, BuildError> {
        let folder = anchored(folder);
        let real = os::real_path(&folder)?;
        let stays_inside = |link: &Path| os::real_path(link).is_ok_and(|it| it.starts_with(&real));
        let paths = walk(&folder, &|link| !is_confined || stays_inside(link))?;
        let sources = paths.iter().filter_map(|path| Some((path, lang::of(path)?)));
        let files = sources.map(|(path, language)| Submission::of_file(path, language, signature));
        let mut files = files.collect::<Result<Vec<_>>>()?;

        let mut entry = files.remove(find_entry(&folder, &files, signature)?);
        let own = entry.language;
        let wider = files
            .iter()
            .map(|file| file.language)
            .find(|it| compiles(*it, own) && !compiles(own, *it));
        entry.language = wider.unwrap_or(own);
        files.retain(|file| compiles(entry.language, file.language));
        let others = files.into_iter().map(|file| file.source).collect();
        Ok(Submission { others, folder: Some(folder), ..entry })
    }

    /// Its sources, and the files that they may bring in by name, whether or not those exist.
    pub fn files(&self) -> BTreeSet<PathBuf> {
        let sources = std::iter::once(&self.source).chain(&self.others);
        let imports = |source: &SourceFile| source.all_imports(|it| self.language.imports(it));
        sources
            .flat_map(|source| imports(source).into_iter().chain([source.path.clone()]))
            .collect()
    }
}

/// Enough to find a folder's entry point, and to know LeetCode form when it comes.
fn outline_of_program(language: &dyn Language, source: &SourceFile) -> Outline {
    let tree = source.tree();
    let has_solution = tree.span().has_any(&["class Solution"]);
    Outline {
        has_entry_point: language.has_entry_point(source),
        is_balanced: tree.is_balanced,
        classes: Vec::from_iter(has_solution.then(|| "Solution".to_owned())),
        ..Outline::default()
    }
}

/// Whether `language`'s tool also takes `other`'s files.
fn compiles(language: &dyn Language, other: &dyn Language) -> bool {
    let (toolchain, other) = (language.toolchain(), other.toolchain().language);
    toolchain.language == other || toolchain.also_compiles == Some(other)
}

/// In order of name, without what is hidden or what tools leave behind.
pub fn files_below(folder: &Path) -> Result<Vec<PathBuf>> {
    walk(folder, &|_| true)
}

fn walk(folder: &Path, may_follow: &dyn Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_clutter = name.starts_with('.') || ["__MACOSX", "node_modules"].contains(&&*name);
        entry.depth() == 0 || !is_clutter && (!entry.path_is_symlink() || may_follow(entry.path()))
    };
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in walk.filter_entry(is_wanted) {
        match entry {
            Ok(entry) => files.extend(entry.file_type().is_file().then(|| entry.into_path())),
            // A stray link that leads nowhere is no part of the program.
            Err(error)
                if error.path().is_some_and(|it| it.is_symlink() && !lang::is_source(it)) => {}
            Err(error) => {
                return Err(error).with_context(|| format!("cannot read {}", folder.display()));
            }
        }
    }
    Ok(files)
}

/// A leading `-` or `@` would make the name an option.
fn anchored(path: &Path) -> PathBuf {
    let is_ambiguous = matches!(path.as_os_str().as_encoded_bytes(), [b'-' | b'@', ..]);
    if is_ambiguous { Path::new(".").join(path) } else { path.to_owned() }
}

/// `name` is a file's, or that of the class in it, such as `app.Main`.
fn is_named(path: &Path, name: &str) -> bool {
    path.ends_with(name) || path.with_extension("").ends_with(name.replace('.', "/"))
}

/// A file that another brings in is a module, even if it can also run by itself.
fn find_entry(
    folder: &Path,
    files: &[Submission],
    signature: Option<&Signature>,
) -> Result<usize, BuildError> {
    let imported: BTreeSet<PathBuf> = (files.iter())
        .flat_map(|file| {
            let own = os::real_path(&file.source.path).ok();
            let imports = file.source.all_imports(|it| file.language.imports(it)).into_iter();
            imports
                .filter_map(|path| os::real_path(path).ok())
                .filter(move |it| Some(it) != own.as_ref())
        })
        .collect();
    let is_imported = |file: &Submission| {
        os::real_path(&file.source.path).is_ok_and(|path| imported.contains(&path))
    };
    let runs = |file: &Submission| file.outline.has_entry_point || file.outline.acts;
    let is_function = |file: &Submission| {
        signature.is_some_and(|signature| {
            signature.example.is_some() && function::choose(&file.outline, signature).is_ok()
        })
    };
    let named = signature.and_then(|signature| signature.entry.as_deref());
    let signs: [&dyn Fn(&Submission) -> bool; 6] = [
        &|file| named.is_some_and(|name| is_named(&file.source.path, name)),
        &|file| file.source.path == folder.join("__main__.py"),
        &|file| runs(file) && !is_imported(file),
        &runs,
        &|file| is_function(file) && !is_imported(file),
        // Its compiler will say what is wrong with it.
        &|file| !file.outline.is_balanced && files.len() == 1,
    ];
    let showing = |sign: &dyn Fn(&Submission) -> bool| -> Vec<usize> {
        (0..files.len()).filter(|&at| sign(&files[at])).collect()
    };
    let entries = signs.into_iter().map(showing).find(|entries| !entries.is_empty());

    let reason = match entries.as_deref() {
        Some(&[entry]) => return Ok(entry),
        Some(several) => {
            let name = |&at: &usize| {
                let path = &files[at].source.path;
                path.strip_prefix(folder).unwrap_or(path).display().to_string()
            };
            format!(
                "several entry points: {}",
                several.iter().map(name).collect::<Vec<_>>().join(", ")
            )
        }
        None if files.is_empty() => "nothing to run: no source file in a known language".to_owned(),
        None => "nothing to run: no source file has an entry point, such as main".to_owned(),
    };
    Err(BuildError::rejected(format!("{}: error: {reason}", folder.display())))
}
