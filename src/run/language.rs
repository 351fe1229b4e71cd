//! What the judge needs to know of a language. Each one in `lang/` implements [`Language`].

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::compilation::Compilation;
use super::function::{Interface, Outline};
use super::source::SourceFile;
use super::tool::{Tool, Toolchain};
use crate::model::{Limits, MIB};
use crate::os::{Ending, Job, Outcome, SYSTEM};

pub trait Language: Sync {
    fn toolchain(&self) -> &'static Toolchain;

    /// What a source defines. A language with no driver needs none, and has only programs.
    fn outline(&self, _source: &SourceFile) -> Option<Outline> {
        None
    }

    /// Asked only where there is no outline.
    fn has_entry_point(&self, _source: &SourceFile) -> bool {
        true
    }

    /// The user's files that `source` may bring in by name, whether or not they exist.
    fn imports(&self, _source: &SourceFile) -> Vec<PathBuf> {
        Vec::new()
    }

    /// Compiles `unit`, or checks its syntax. It records each file that this depends on, other
    /// than the unit's sources and its tool.
    fn compile(&self, unit: &Unit, compilation: &mut Compilation) -> Result<Outcome>;

    /// If it failed to compile for want of something that the sites have, what to install.
    fn missing_here(&self, _unit: &Unit, _errors: &str) -> Option<String> {
        None
    }

    /// Runs what `compile` left in `build`.
    fn command(&self, _unit: &Unit, build: &Path) -> Vec<OsString> {
        vec![build.join(PROGRAM).into()]
    }

    /// Runs a stdin program on many inputs for one start, if that can be done: see `fork.rs`.
    fn forking_command(&self, _unit: &Unit, _build: &Path) -> Option<Vec<OsString>> {
        None
    }

    /// Calls the functions that a helper defines, if that can be done: see `engine/by_name`.
    fn hosting_command(&self, _unit: &Unit, _build: &Path) -> Option<Vec<OsString>> {
        None
    }

    /// Sets up the runtime for the job's limits.
    fn configure(&self, _job: &mut Job, _is_debug: bool) {}

    /// What the runtime says of a program that ended badly.
    fn crash<'a>(&self, stderr: &'a str) -> Option<Crash<'a>> {
        Crash::by_last_error(stderr)
    }
}

/// The executable in a compiled language's build. Only Windows needs the extension.
pub const PROGRAM: &str = "program.exe";

/// What is to be built.
#[derive(Clone, Copy)]
pub struct Unit<'a> {
    pub tool: &'a Tool,
    /// Holds the entry point or the function.
    pub source: &'a SourceFile,
    /// The rest of a folder that is one submission.
    pub others: &'a [SourceFile],
    /// That folder.
    pub folder: Option<&'a Path>,
    /// What a driver calls, for a solution in LeetCode form.
    pub interface: Option<&'a Interface>,
    /// For a checker, interactor or generator: more folders to find headers in.
    pub helper_include: Option<&'a [PathBuf]>,
    pub is_debug: bool,
}

impl<'a> Unit<'a> {
    pub fn sources(&self) -> impl Iterator<Item = &'a SourceFile> + use<'a> {
        std::iter::once(self.source).chain(self.others)
    }

    /// The names that are defined for the code, in its language's usual way.
    pub fn defines(&self) -> &'static [&'static str] {
        if self.is_debug { &["ONLINE_JUDGE", "LOCAL", "DEBUG"] } else { &["ONLINE_JUDGE"] }
    }

    /// For the linker. In a debug build, endless recursion must run out of stack before memory.
    pub fn stack_option(&self) -> Option<&'static str> {
        SYSTEM.stack_option.filter(|_| !self.is_debug)
    }

    /// Turns the outcome of a compiler that does not miss a `main` into a failure.
    pub fn without_main(&self, outcome: Outcome) -> Outcome {
        let stderr =
            format!("{}: error: it does not define a main method", self.source.path.display());
        Outcome { ending: Ending::Exited(1), stderr, ..outcome }
    }

    /// The source's path, for a program that runs in another folder.
    pub fn absolute_path(&self) -> PathBuf {
        std::path::absolute(&self.source.path).unwrap_or_else(|_| self.source.path.clone())
    }
}

pub struct Crash<'a> {
    pub cause: String,
    /// Lines that may name a place in the code, the innermost first.
    pub trace: Vec<&'a str>,
    pub is_out_of_memory: bool,
}

impl<'a> Crash<'a> {
    /// The last line for which `is_cause` holds, and the lines from there on.
    pub fn find(stderr: &'a str, is_cause: impl Fn(&str) -> bool) -> Option<Crash<'a>> {
        let mut lines: Vec<&str> = stderr.lines().collect();
        let trace = lines.split_off(lines.iter().rposition(|line| is_cause(line))?);
        Some(Crash { cause: trace[0].trim().to_owned(), trace, is_out_of_memory: false })
    }

    /// Suits most runtimes, which indent the trace and not the error.
    pub fn by_last_error(stderr: &'a str) -> Option<Crash<'a>> {
        Crash::find(stderr, |line| {
            !line.starts_with(char::is_whitespace)
                && ["Error", "Exception", "panicked"].iter().any(|word| line.contains(word))
        })
    }

    /// It is for lack of memory if the cause has these words.
    pub fn out_of_memory_if(self, words: &str) -> Crash<'a> {
        Crash { is_out_of_memory: self.cause.contains(words), ..self }
    }
}

/// The memory limit, less what a runtime itself needs. A heap so bounded is collected in time, so
/// that garbage is no `MLE`.
pub fn heap_mib(limits: Limits) -> u64 {
    let mib = limits.memory_bytes / MIB;
    mib.saturating_sub(48 + mib.saturating_sub(256) / 32).max(mib / 2).max(8)
}

/// A virtual machine's stack. Java takes none above 1 GiB, and Node must notice its own end before
/// the system does. A debug build's overflows well before the memory limit, which shows where.
pub fn stack_kib(limits: Limits, is_debug: bool) -> u64 {
    (limits.memory_bytes / MIB).clamp(1, 1024) * if is_debug { 250 } else { 1000 }
}
