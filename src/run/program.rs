//! Something ready to run.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};

use super::Worker;
use super::cache::Build;
use super::environment::{self, set_variable};
use super::failure::{self, Origin};
use super::fork::{self, Forked};
use super::function::{Interface, Reply, Request};
use super::language::{Language, Unit};
use super::sandbox::Permit;
use crate::model::{Blob, Call, Limits, Verdict};
use crate::os::{self, Breach, Job, Outcome, Role, Stdout};

#[derive(Clone, Default)]
pub struct Program {
    command: Vec<OsString>,
    forking_command: Option<Vec<OsString>>,
    hosting_command: Option<Vec<OsString>>,
    is_host: bool,
    /// As the user gave it.
    shell_command: Option<OsString>,
    is_debug: bool,
    is_helper: bool,
    language: Option<&'static dyn Language>,
    /// The names of its sources, to find them in a trace.
    file_names: Vec<String>,
    interface: Option<Arc<Interface>>,
    parameters: Vec<String>,
    note: Option<&'static str>,
    /// Its source defines functions, and runs none of them.
    pub only_defines: bool,
    pub has_solution_class: bool,
    /// It runs confined.
    permit: Option<Permit>,
    /// Keeps a build that is not in the cache from being removed.
    build: Option<Arc<Build>>,
}

/// What came of a batch of calls.
pub struct Called {
    /// In the calls' order. There are fewer if the process ended early.
    pub replies: Vec<Reply>,
    /// Its `stdout` holds what the function printed.
    pub outcome: Outcome,
}

impl Program {
    pub(super) fn shell(command: OsString) -> Program {
        let shell_command = Some(command.clone());
        Program { command: os::shell_command(command), shell_command, ..Program::default() }
    }

    pub(super) fn executable(command: Vec<OsString>, build: Option<Build>) -> Program {
        Program { command, build: build.map(Arc::new), ..Program::default() }
    }

    pub(super) fn compiled(
        language: &'static dyn Language,
        unit: &Unit,
        build: Build,
        note: Option<&'static str>,
    ) -> Program {
        Program {
            forking_command: language.forking_command(unit, &build.folder),
            hosting_command: language.hosting_command(unit, &build.folder),
            is_debug: unit.is_debug,
            is_helper: unit.helper_include.is_some(),
            language: Some(language),
            file_names: unit.sources().map(|source| source.name()).collect(),
            interface: unit.interface.cloned().map(Arc::new),
            parameters: unit.interface.map(Interface::parameter_names).unwrap_or_default(),
            note,
            ..Program::executable(language.command(unit, &build.folder), Some(build))
        }
    }

    /// It may also read its own build.
    pub(super) fn confined_by(mut self, mut permit: Option<Permit>) -> Program {
        if let Some((permit, build)) = permit.as_mut().zip(self.build.as_ref()) {
            permit.readable.push(build.folder.clone());
        }
        self.permit = permit;
        self
    }

    pub fn is_confined(&self) -> bool {
        self.permit.is_some()
    }

    /// The same program, given `words` before any other arguments.
    pub fn with_arguments(mut self, words: impl IntoIterator<Item = OsString>) -> Program {
        self.command.extend(words);
        self
    }

    /// A program that calls the functions that this helper defines.
    pub fn host(&self) -> Option<Program> {
        let command = self.hosting_command.clone()?;
        Some(Program { command, forking_command: None, is_host: true, ..self.clone() })
    }

    pub fn is_host(&self) -> bool {
        self.is_host
    }

    /// It is in LeetCode form, so it is run by [`Program::call`].
    pub fn is_function(&self) -> bool {
        self.interface.is_some()
    }

    /// It is a stdin program that can be run by [`Program::fork`].
    pub fn can_fork(&self) -> bool {
        self.forking_command.is_some() && !self.is_function()
    }

    /// The names of the function's parameters.
    pub fn parameters(&self) -> &[String] {
        &self.parameters
    }

    /// Something about it that may explain a failure.
    pub fn note(&self) -> Option<&str> {
        self.note
    }

    /// With no input, and its output discarded.
    pub fn job(&self, worker: &mut Worker, arguments: &[OsString], limits: Limits) -> Result<Job> {
        let mut job = Job::new([&self.command, arguments].concat(), limits, Role::Program);
        // A shell command may name the user's files. Anything else is kept away from them.
        let is_shell = self.shell_command.is_some();
        if !is_shell || self.is_confined() {
            let home = worker.empty_folder("home")?;
            self.permit.iter().for_each(|permit| permit.confine(&mut job, &home));
            job.folder = (!is_shell).then(|| home.into());
        }
        environment::standardise(&mut job);
        if self.is_debug {
            set_variable(&mut job, "LOCAL", "true");
            set_variable(&mut job, "DEBUG", "true");
        }
        if let Some(language) = self.language {
            language.configure(&mut job, self.is_debug);
        }
        Ok(job)
    }

    /// One that reads the file `sent`, and the file that it is to write its replies to.
    fn batch_job(
        &self,
        worker: &mut Worker,
        sent: &Path,
        limits: Limits,
    ) -> Result<(Job, PathBuf)> {
        let received = worker.write("replies", b"")?;
        let mut job = self.job(worker, &[sent.into(), received.clone().into()], limits)?;
        job.allow_reading(sent);
        job.allow_writing(&received);
        Ok((job, received))
    }

    /// Has one process answer all of `calls`.
    pub fn call(
        &self,
        worker: &mut Worker,
        calls: &[&Call],
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Called> {
        let interface = self.interface.as_ref().context("it is a program, not a function")?;
        let requests: Vec<_> = calls.iter().map(|call| Request::new(interface, call)).collect();
        let lines: String = requests.iter().flatten().map(|request| &*request.line).collect();
        let sent = worker.write("calls", lines.as_bytes())?;
        let (mut job, received) = self.batch_job(worker, &sent, limits)?;
        job.stdout = Stdout::Kept;
        let outcome = worker.run(job, cancelled)?;

        let received = fs::read(received).unwrap_or_default();
        let received = String::from_utf8_lossy(&received);
        // A line without its end was cut short by a crash.
        let mut lines = received[..received.rfind('\n').map_or(0, |end| end + 1)].lines();
        let replies = requests.into_iter().map_while(|request| match request {
            Ok(request) => Some(request.read_reply(lines.next()?)),
            Err(reason) => Some(Reply::Unsupported(reason)),
        });
        Ok(Called { replies: replies.collect(), outcome })
    }

    /// Runs it afresh on each of `inputs`, as far as it gets within one set of `limits`.
    pub fn fork(
        &self,
        worker: &mut Worker,
        inputs: &[&Blob],
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Vec<Forked>> {
        let command = self.forking_command.clone().context("it cannot be forked")?;
        let sent = worker.write("inputs", &fork::requests(inputs)?)?;
        let server = Program { command, ..self.clone() };
        let (job, received) = server.batch_job(worker, &sent, limits)?;
        // A short run may pass the memory limit and end before it is stopped, and nothing says
        // which one did.
        if worker.run(job, cancelled)?.breach == Some(Breach::Memory) {
            return Ok(Vec::new());
        }
        Ok(fork::results(&fs::read(received).unwrap_or_default(), limits))
    }

    /// The verdict and its cause, unless the program ended well and its output decides.
    pub fn failure(&self, outcome: &Outcome, limits: Limits) -> Option<(Verdict, String)> {
        let origin = Origin {
            executable: &self.command[0],
            shell_command: self.shell_command.as_deref(),
            could_be_debugged: !self.is_debug && !self.is_helper,
            language: self.language,
            file_names: &self.file_names,
        };
        failure::of(&origin, outcome, limits)
    }
}
