//! A Kattis validator that builds itself: a folder with a `build` script, a `run` script, or both.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use super::compilation::Compilation;
use super::failure::describe_ending;
use super::submission::files_below;

const BUILD: &str = "build";
const RUN: &str = "run";

pub fn is_scripted(folder: &Path) -> bool {
    [BUILD, RUN].iter().any(|name| folder.join(name).is_file())
}

/// Builds in a copy of `folder`, and returns the command that runs the result.
pub fn build(folder: &Path, compilation: &mut Compilation) -> Result<Vec<OsString>> {
    for file in files_below(folder)? {
        let copy = compilation.write(file.strip_prefix(folder)?, fs::read(&file)?)?;
        make_executable(&copy)?;
    }
    let script = compilation.folder.join(BUILD);
    if script.is_file() {
        let mut job = compilation.job(command(&script));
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
    make_executable(&run)?;
    Ok(command(&run))
}

/// Text with no `#!` line is for the shell.
fn command(file: &Path) -> Vec<OsString> {
    let is_bare_script = fs::read_to_string(file).is_ok_and(|text| !text.starts_with("#!"));
    is_bare_script.then(|| "/bin/sh".into()).into_iter().chain([file.into()]).collect()
}

/// A zip often loses this permission.
fn make_executable(file: &Path) -> std::io::Result<()> {
    #[cfg(unix)]
    fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    Ok(())
}
