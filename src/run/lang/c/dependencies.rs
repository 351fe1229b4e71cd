//! Everything that could make the compiler build something else from the same command.
//!
//! That is the files that it read, and also the places where it looked and found nothing, since a
//! new file there would take another's place.

use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use super::preprocessor;
use crate::os;
use crate::run::cache::{Input, Inputs, prerequisites};
use crate::run::compilation::Compilation;
use crate::run::source::SourceFile;
use crate::run::syntax::{Kind, Syntax};

pub const SEARCH_VARIABLES: [&str; 8] = [
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "LIBRARY_PATH",
    "LD_RUN_PATH",
    "COMPILER_PATH",
    "GCC_EXEC_PREFIX",
    "SDKROOT",
];

/// What is known of one run of the compiler.
pub struct Report {
    /// Its Make rules, and then the linker's files.
    pub listing: String,
    pub search_path: Vec<PathBuf>,
    /// The arguments that the user gave.
    pub named: Vec<OsString>,
    pub arguments: Vec<OsString>,
}

pub fn record(report: &Report, sources: &[&Path], compilation: &mut Compilation) {
    let (own_folders, system_folders): (Vec<&PathBuf>, Vec<&PathBuf>) =
        report.search_path.iter().partition(|folder| is_chosen_by_user(folder, report));
    let is_installed =
        |file: &PathBuf| system_folders.iter().any(|folder| file.starts_with(folder));
    let mut read: BTreeSet<PathBuf> = prerequisites(&report.listing).into_iter().collect();
    let is_listed = !read.is_empty() && !report.search_path.is_empty();
    read.retain(|file| !compilation.cache.holds(file) && !file.starts_with(compilation.folder));
    let (installed, mut own): (BTreeSet<PathBuf>, BTreeSet<PathBuf>) =
        read.iter().cloned().partition(is_installed);
    own.extend(sources.iter().map(|&source| source.to_owned()));

    let inputs = &mut compilation.inputs;
    inputs.is_in_doubt |= !is_listed;
    inputs.known.extend(installed.into_iter().map(Input::Installed));
    inputs.known.extend(own.iter().cloned().map(Input::Read));

    let mut names = names_within(&read, &report.search_path);
    let mut places = Vec::new();
    for file in &own {
        for name in headers_named_in(file, inputs) {
            places.push(file.with_file_name(&name));
            names.insert(name);
        }
    }
    places.extend(own_folders.iter().flat_map(|it| names.iter().map(|name| it.join(name))));
    record_places(places, &own, inputs);
    record_system_folders(&system_folders, &names, inputs);
    record_linked(report, compilation.folder, inputs);
}

/// As opposed to built into the compiler.
fn is_chosen_by_user(folder: &Path, report: &Report) -> bool {
    let mut lists = SEARCH_VARIABLES.iter().filter_map(std::env::var_os);
    let is_in_variable = lists.any(|list| std::env::split_paths(&list).any(|it| it == folder));
    let name = folder.to_string_lossy();
    let mut arguments = report.arguments.iter().map(|argument| argument.to_string_lossy());
    let is_in_flag =
        arguments.any(|it| it.trim_end_matches('/').ends_with(name.trim_end_matches('/')));
    folder.is_relative() || is_in_variable || is_in_flag
}

/// Each name by which one of `files` may have been included.
fn names_within(files: &BTreeSet<PathBuf>, folders: &[PathBuf]) -> BTreeSet<PathBuf> {
    let names =
        files.iter().flat_map(|file| folders.iter().filter_map(|it| file.strip_prefix(it).ok()));
    names.map(Path::to_owned).collect()
}

/// Also notices what makes a build unrepeatable, or reads files that the compiler does not list.
fn headers_named_in(file: &Path, inputs: &mut Inputs) -> Vec<PathBuf> {
    let Ok(source) = SourceFile::read(file, &Syntax::C) else { return Vec::new() };
    inputs.is_in_doubt |= source.tokens().iter().any(|token| match token.kind {
        Kind::Word => ["__DATE__", "__TIME__", "__TIMESTAMP__"].contains(&token.text),
        Kind::Literal => [".incbin", ".include "].iter().any(|it| token.text.contains(it)),
        _ => false,
    });
    let names: Option<Vec<PathBuf>> =
        preprocessor::headers(&source).into_iter().map(|header| header.name).collect();
    inputs.is_in_doubt |= names.is_none();
    names.unwrap_or_default()
}

/// A precompiled header is taken in place of the header beside it.
fn record_places(places: Vec<PathBuf>, read: &BTreeSet<PathBuf>, inputs: &mut Inputs) {
    let read: BTreeSet<PathBuf> = read.iter().flat_map(std::path::absolute).collect();
    for place in places {
        for place in [place.with_added_extension("gch"), place] {
            if !std::path::absolute(&place).is_ok_and(|place| read.contains(&place)) {
                inputs.add(Input::Sought(first_missing(&place)));
            }
        }
    }
}

/// One missing folder stands for all that might be below it.
fn first_missing(path: &Path) -> PathBuf {
    let missing = path.ancestors().take_while(|it| *it != Path::new("") && !it.exists());
    missing.last().unwrap_or(path).to_owned()
}

/// These seldom change, so a folder's own time stamp can stand for every file that it lacks.
fn record_system_folders(folders: &[&PathBuf], names: &BTreeSet<PathBuf>, inputs: &mut Inputs) {
    let is_below =
        |name: &&Path| name.components().all(|it| matches!(it, std::path::Component::Normal(_)));
    let parents: BTreeSet<&Path> =
        names.iter().filter_map(|it| it.parent()).filter(is_below).collect();
    for folder in folders {
        let places = parents.iter().map(|parent| first_missing(&folder.join(parent)));
        inputs.known.extend(places.map(Input::Installed));
    }
}

fn record_linked(report: &Report, build: &Path, inputs: &mut Inputs) {
    let lines = report.listing.lines().map(PathBuf::from);
    let libraries: BTreeSet<PathBuf> =
        lines.filter(|it| it.is_absolute() && !it.starts_with(build) && it.is_file()).collect();

    let words = expand_response_files(&report.named, inputs);
    let pieces: Vec<&str> = words.iter().flat_map(|word| word.split([',', '='])).collect();
    let named = words.iter().map(String::as_str).chain(pieces.iter().copied());
    let attached = pieces.iter().filter_map(|piece| piece.strip_prefix("-T"));
    for file in named.chain(attached).map(PathBuf::from).filter(|path| path.is_file()) {
        inputs.add(Input::Read(file));
    }

    // Any library, the standard ones included, is looked for in the user's folders first.
    let mut names: BTreeSet<OsString> = values_of("-l", &pieces).flat_map(library_files).collect();
    names.extend(libraries.iter().filter_map(|it| it.file_name()).map(OsStr::to_owned));
    let variable = std::env::var_os("LIBRARY_PATH");
    let folders = values_of("-L", &pieces).map(PathBuf::from);
    for folder in folders.chain(variable.iter().flat_map(std::env::split_paths)) {
        inputs
            .known
            .extend(names.iter().map(|name| Input::Sought(first_missing(&folder.join(name)))));
    }
    inputs.known.extend(libraries.into_iter().map(Input::Installed));

    // A forced include is looked for in the current folder first.
    inputs.known.extend(values_of("-include", &pieces).map(|it| Input::Sought(it.into())));
    inputs.is_in_doubt |=
        pieces.iter().any(|it| it.starts_with("-B") || it.starts_with("-fprofile"));
}

/// Replaces each `@file` with the words in it.
fn expand_response_files(arguments: &[OsString], inputs: &mut Inputs) -> Vec<String> {
    let mut words = Vec::new();
    for argument in arguments.iter().map(|argument| argument.to_string_lossy()) {
        let Some((_, path)) = argument.split_once('@').filter(|(_, it)| Path::new(it).is_file())
        else {
            words.push(argument.into_owned());
            continue;
        };
        inputs.add(Input::Read(path.into()));
        let inside = fs::read_to_string(path).ok().and_then(|text| os::split_words(&text));
        inputs.is_in_doubt |= inside.as_ref().is_none_or(|it| it.iter().any(|it| it.contains('@')));
        words.extend(inside.unwrap_or_default());
    }
    words
}

/// What follows `option`, in the same word or the next.
fn values_of<'a>(option: &'a str, words: &'a [&str]) -> impl Iterator<Item = &'a str> {
    (0..words.len()).filter_map(move |at| match words[at].strip_prefix(option)? {
        "" => words.get(at + 1).copied(),
        attached => Some(attached),
    })
}

fn library_files(name: &str) -> Vec<OsString> {
    match name.strip_prefix(':') {
        Some(file) => vec![file.into()],
        None => {
            ["a", "so", "dylib"].map(|extension| format!("lib{name}.{extension}").into()).into()
        }
    }
}
