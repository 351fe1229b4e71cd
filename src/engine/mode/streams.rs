//! A program that reads stdin and writes stdout, or files in their place.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::Attempt;
use crate::engine::staging;
use crate::model::{Blob, Case, Fault, Limits, Terms, Verdict, wording};
use crate::os::{self, Ending, Stdin, Stdout};
use crate::run::{Program, Worker};

pub fn attempt(
    worker: &mut Worker,
    program: &Program,
    case: &Case,
    terms: &Terms,
    limits: Limits,
    cancelled: &dyn Fn() -> bool,
) -> Result<Attempt> {
    let mut job = program.job(worker, &[], limits)?;
    let names: Vec<&str> =
        [&terms.input_file, &terms.output_file].into_iter().flatten().map(String::as_str).collect();
    if let Some(name) = names.iter().find(|name| os::storable_name(name) != **name) {
        bail!("on this system, no file can be named `{name}`");
    }
    if job.folder.is_none() && !names.is_empty() {
        let mirror = mirror_of_current_folder(worker, &names)?;
        job.allow_writing(&mirror);
        job.folder = Some(mirror.into());
    }
    let home = job.folder.clone().map(PathBuf::from);
    match home.as_ref().zip(terms.input_file.as_ref()) {
        Some((home, name)) => staging::write(&case.input, &home.join(name))?,
        None => job.stdin = Stdin::file(&staging::path_of(&case.input, worker, "input")?),
    }
    let printed = worker.new_file("output")?;
    job.stdout = Stdout::file(&printed);

    let outcome = worker.run(job, cancelled)?;
    let mut attempt = Attempt {
        output: Blob::File(printed),
        ..Attempt::ended(program, case.clone(), outcome, limits)
    };
    match (home, &terms.output_file) {
        _ if attempt.outcome.ending == Ending::Cancelled => {}
        (Some(home), Some(name)) => {
            take_output_file(worker, &mut attempt, &home.join(name), limits)?
        }
        (Some(home), None) => attempt.hint = files_left(&attempt, &home, terms),
        (None, _) => {}
    }
    Ok(attempt)
}

/// A shell command names files from the user's folder, but must not replace any of them there.
fn mirror_of_current_folder(worker: &mut Worker, left_out: &[&str]) -> Result<PathBuf> {
    let mirror = worker.empty_folder("mirror")?;
    for entry in fs::read_dir(std::env::current_dir()?)? {
        let entry = entry?;
        // Some systems ignore letter case.
        if !left_out.iter().any(|&name| entry.file_name().eq_ignore_ascii_case(name)) {
            os::link(&entry.path(), &mirror.join(entry.file_name()))
                .with_context(|| format!("cannot link to {}", entry.path().display()))?;
        }
    }
    Ok(mirror)
}

fn take_output_file(
    worker: &mut Worker,
    attempt: &mut Attempt,
    path: &Path,
    limits: Limits,
) -> Result<()> {
    let name = path.file_name().unwrap_or_default().display();
    if !path.symlink_metadata().is_ok_and(|file| file.is_file()) {
        let instead = if attempt.output.size() > 0 { ", but printed to stdout" } else { "" };
        attempt.fault.get_or_insert(Fault::wrong(format!("it wrote no file {name}{instead}")));
        return Ok(());
    }
    // Its folder is emptied for whatever runs next, such as a checker.
    let kept = worker.new_file("output-file")?;
    fs::rename(path, &kept)?;
    attempt.output = Blob::File(kept);
    if attempt.output.size() > limits.output_bytes {
        attempt.fault = Some(Fault::new(
            Verdict::OutputLimit,
            format!("wrote more than the output limit to {name}"),
        ));
    }
    Ok(())
}

/// A hint, if a program printed nothing but left a file in its folder.
pub fn files_left(attempt: &Attempt, home: &Path, terms: &Terms) -> Option<String> {
    (attempt.output.size() == 0).then_some(())?;
    let names =
        fs::read_dir(home).ok()?.flatten().map(|entry| entry.file_name().display().to_string());
    let name = names.filter(|name| terms.input_file.as_ref() != Some(name)).min()?;
    Some(format!(
        "it left the file {} behind: if the problem uses files, give --input-file and \
         --output-file",
        wording::clip(&name, 40)
    ))
}
