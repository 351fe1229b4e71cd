//! Something ready to run, and what the way it ended means.

use std::ffi::OsString;

use anyhow::Result;

use super::Worker;
use crate::model::{Limits, MIB, Verdict, wording};
use crate::os::{self, Breach, Ending, Job, Outcome, Role};

#[derive(Clone)]
pub struct Program {
    pub(super) command: Vec<OsString>,
    /// It is a function behind a driver: see [`call`](super::call).
    pub(super) is_driven: bool,
    /// Something about how it is run that may explain a failure.
    pub(super) note: Option<&'static str>,
    pub(super) parameters: Vec<String>,
    pub(super) is_shell: bool,
    /// What its runtime says when it gives up for lack of memory.
    pub(super) out_of_memory: Option<&'static str>,
}

impl Program {
    pub(super) fn new(command: Vec<OsString>) -> Program {
        Program {
            command,
            parameters: Vec::new(),
            is_driven: false,
            note: None,
            is_shell: false,
            out_of_memory: None,
        }
    }

    pub fn shell(command: OsString) -> Program {
        Program { is_shell: true, ..Program::new(vec!["/bin/sh".into(), "-c".into(), command]) }
    }

    /// The same program, given `words` before any other arguments.
    pub fn with_arguments(mut self, words: impl IntoIterator<Item = OsString>) -> Program {
        self.command.extend(words);
        self
    }

    pub fn is_function(&self) -> bool {
        self.is_driven
    }

    pub fn parameters(&self) -> &[String] {
        &self.parameters
    }

    pub fn note(&self) -> Option<&str> {
        self.note
    }

    pub fn job(&self, worker: &mut Worker, arguments: &[OsString], limits: Limits) -> Result<Job> {
        let folder = (!self.is_shell).then(|| worker.empty_folder("home")).transpose()?;
        let mib = limits.memory_bytes / MIB;
        let heap = mib.saturating_sub(48 + mib.saturating_sub(256) / 32).max(mib / 2).max(8);
        let stack = mib.clamp(1, 1024) * 1000;
        let fill = |word: &OsString| match word.to_str() {
            Some(word) => word
                .replace("\0heap", &heap.to_string())
                .replace("\0stack", &stack.to_string())
                .into(),
            None => word.clone(),
        };
        let command = self.command.iter().map(fill).chain(arguments.iter().cloned());
        Ok(Job {
            folder: folder.map(OsString::from),
            ..Job::new(command.collect(), limits, Role::Program)
        })
    }

    /// The verdict and its cause, unless the program ended well and its output decides.
    pub fn failure(&self, outcome: &Outcome, limits: Limits) -> Option<(Verdict, String)> {
        let mib = |bytes: u64| (bytes as f64 / MIB as f64 * 1000.0).round() / 1000.0;
        let too_much_memory =
            || format!("needed more than {} MiB of memory", mib(limits.memory_bytes));
        // Python prints a traceback per exception, and only the last one ended the program.
        let last_report = outcome.stderr.rsplit("Traceback (most").next().unwrap_or("");
        let last_words = outcome.last_words();
        let shell_gave_up = ["not found", "No such file or directory", "Permission denied"]
            .map(|end| last_words.ends_with(end));
        Some(match (outcome.breach, &outcome.ending) {
            (None, Ending::Exited(0)) => return None,
            (_, Ending::Cancelled) => (Verdict::JudgeError, describe_ending(&outcome.ending)),
            (_, Ending::NotStarted(cause)) => (
                Verdict::JudgeError,
                format!("cannot start {}: {cause}", self.command[0].display()),
            ),
            (Some(Breach::Output), _) => (
                Verdict::OutputLimit,
                format!("printed more than {} MiB", mib(limits.output_bytes)),
            ),
            (Some(Breach::Memory), _) => (Verdict::MemoryLimit, too_much_memory()),
            _ if self.out_of_memory.is_some_and(|words| last_report.contains(words)) => {
                (Verdict::MemoryLimit, too_much_memory())
            }
            (Some(Breach::Cpu), _) => (
                Verdict::TimeLimit,
                format!("used more than {} s of CPU time", limits.cpu.as_secs_f64()),
            ),
            (Some(Breach::Wall), _) => (
                Verdict::TimeLimit,
                format!("still blocked or asleep after {} s", limits.wall.as_secs_f64()),
            ),
            (None, Ending::Exited(126 | 127)) if self.is_shell && shell_gave_up.contains(&true) => {
                (Verdict::JudgeError, format!("the command cannot be run: {last_words}"))
            }
            // This is how a shell reports its child's death by a signal.
            (None, &Ending::Exited(code @ 129..160)) if self.is_shell => {
                (Verdict::RuntimeError, describe_ending(&Ending::Signalled(code - 128)))
            }
            (None, ending) => {
                let names_cause = |line: &&str| {
                    ["Error", "Exception", "panicked"].iter().any(|word| line.contains(word))
                };
                let mut unindented =
                    outcome.stderr.lines().filter(|line| !line.starts_with(char::is_whitespace));
                let cause = unindented
                    .rfind(names_cause)
                    .map(|line| format!(": {}", wording::clip(line, 120)));
                (Verdict::RuntimeError, describe_ending(ending) + &cause.unwrap_or_default())
            }
        })
    }
}

pub fn describe_ending(ending: &Ending) -> String {
    match *ending {
        Ending::Exited(code) => format!("exited with status {code}"),
        Ending::Signalled(signal) => match os::signal_name(signal) {
            Some(name) => format!("killed by {name}"),
            None => format!("killed by signal {signal}"),
        },
        Ending::Cancelled => "stopped early".to_owned(),
        Ending::NotStarted(ref cause) => format!("could not be started: {cause}"),
    }
}
