//! One build in progress: a folder to fill, a way to run tools, and a record of what they read.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::Worker;
use super::cache::{Cache, Inputs};
use super::environment;
use super::sandbox::Permit;
use super::source::SourceFile;
use crate::model::Limits;
use crate::os::{Ending, Job, Outcome, Role, Stdout};

/// Where confined tools keep their temporary files, in the build's folder.
const TEMPORARY: &str = "temporary-files";

pub struct Compilation<'a> {
    pub folder: &'a Path,
    pub inputs: Inputs,
    pub worker: &'a mut Worker,
    pub cache: &'a Cache,
    pub limits: Limits,
    pub cancelled: &'a dyn Fn() -> bool,
    /// Its tools are confined.
    pub permit: Option<Permit>,
    /// Takes a note for stderr.
    pub notify: fn(&str),
}

impl Compilation<'_> {
    pub fn write(&self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) -> Result<PathBuf> {
        // With the system's own separators, as tools will write it in their messages.
        let path: PathBuf = self.folder.join(name).components().collect();
        let written = fs::create_dir_all(path.parent().unwrap_or(self.folder))
            .and_then(|()| fs::write(&path, content));
        written.with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    }

    /// It runs in the user's folder, where relative paths and flags mean what they should.
    pub fn job(&self, command: Vec<OsString>) -> Job {
        let mut job = Job::new(command, self.limits, Role::Compiler);
        environment::standardise(&mut job);
        if let Some(permit) = &self.permit {
            permit.confine(&mut job, &self.folder.join(TEMPORARY));
            job.allow_writing(self.folder);
        }
        job
    }

    /// For the jobs that follow, should they be confined.
    pub fn allow_reading(&mut self, path: &Path) {
        self.permit.iter_mut().for_each(|permit| permit.readable.push(path.to_owned()));
    }

    pub fn run(&mut self, job: Job) -> Result<Outcome> {
        if self.permit.is_none() {
            return self.worker.run(job, self.cancelled);
        }
        let temporary = self.folder.join(TEMPORARY);
        fs::create_dir_all(&temporary).context("cannot make a build folder")?;
        let outcome = self.worker.run(job, self.cancelled);
        _ = fs::remove_dir_all(temporary);
        outcome
    }

    /// Runs a tool on a copy of `original`, and has its messages name the original.
    pub fn run_on_copy(&mut self, job: Job, copy: &Path, original: &Path) -> Result<Outcome> {
        let mut outcome = self.run(job)?;
        outcome.stderr =
            outcome.stderr.replace(&*copy.to_string_lossy(), &original.to_string_lossy());
        Ok(outcome)
    }

    /// Runs a compiler in the build's folder, with copies of the sources in UTF-8 as its last
    /// arguments. All that it says, which names the originals, is in the outcome's `stderr`.
    pub fn run_on_copies<'s>(
        &mut self,
        mut job: Job,
        sources: impl Iterator<Item = &'s SourceFile>,
    ) -> Result<Outcome> {
        let mut originals = Vec::new();
        for (number, source) in sources.enumerate() {
            // Each keeps its name, which traces then show.
            let extension = source.path.extension().unwrap_or_default().to_ascii_lowercase();
            let copy = Path::new(&format!("source-{number}"))
                .join(source.name())
                .with_extension(extension);
            self.write(&copy, &source.text)?;
            job.command.push(copy.clone().into());
            originals.push((copy, &source.path));
        }
        job.folder = Some(self.folder.into());
        job.stdout = Stdout::Kept;
        let mut outcome = self.run(job)?;
        outcome.stderr += &outcome.stdout;
        for (copy, original) in originals {
            outcome.stderr =
                outcome.stderr.replace(&*copy.to_string_lossy(), &original.to_string_lossy());
        }
        Ok(outcome)
    }

    /// Compiles by the newest standard, and if that fails by the one before it, which allows a few
    /// things that the newest does not. If both fail, the one with less to say was the better fit.
    /// `is_slip` knows the errors that no standard would mend.
    pub fn by_either_standard(
        &mut self,
        [newest, older]: [&str; 2],
        is_slip: impl Fn(&str) -> bool,
        mut compile: impl FnMut(&mut Self, &str) -> Result<Outcome>,
    ) -> Result<Outcome> {
        let first = compile(self, newest)?;
        if first.breach.is_some() || !matches!(first.ending, Ending::Exited(1..)) {
            return Ok(first);
        }
        let first_error = first.stderr.lines().find(|line| line.contains("error")).unwrap_or("");
        if is_slip(first_error) {
            return Ok(first);
        }
        let second = compile(self, older)?;
        let errors = |outcome: &Outcome| outcome.stderr.matches("error").count();
        let is_unknown_standard = first.stderr.lines().next().is_some_and(|it| it.contains(newest));
        let is_second_better =
            second.succeeded() || is_unknown_standard || errors(&second) < errors(&first);
        Ok(if is_second_better { second } else { first })
    }
}
