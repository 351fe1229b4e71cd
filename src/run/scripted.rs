//! A Kattis validator that builds itself: a folder with a `build` script, a `run` script, or both.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use super::compilation::Compilation;
use super::failure::describe_ending;
use super::submission::files_below;
use crate::os;

const BUILD: &str = "build";
const RUN: &str = "run";

pub fn is_scripted(folder: &Path) -> bool {
    [BUILD, RUN].iter().any(|name| folder.join(name).is_file())
}

/// Builds in a copy of `folder`, and returns the command that runs the result.
pub fn build(folder: &Path, compilation: &mut Compilation) -> Result<Vec<OsString>> {
    for file in files_below(folder)? {
        let copy = compilation.write(file.strip_prefix(folder)?, fs::read(&file)?)?;
        // A zip often loses this permission.
        os::set_executable(&copy)?;
    }
    let script = compilation.folder.join(BUILD);
    if script.is_file() {
        let mut job = compilation.job(os::script_command(&script)?);
        job.folder = Some(compilation.folder.into());
        let outcome = compilation.run(job)?;
        let (script, ending) = (folder.join(BUILD), describe_ending(&outcome.ending));
        ensure!(
            outcome.succeeded(),
            "{} {ending}\n{}",
            script.display(),
            outcome.stderr.trim_end()
        );
    }
    let run = compilation.folder.join(RUN);
    ensure!(run.is_file(), "{} did not make a file called {RUN}", folder.join(BUILD).display());
    os::set_executable(&run)?;
    Ok(os::script_command(&run)?)
}
