//! One run of a program, and how it went. On Unix both cross a socket as JSON.

use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::model::{Limits, MIB, Usage};

/// Paths are `OsString`s because those survive JSON even when they are not Unicode.
#[derive(Debug, Serialize, Deserialize)]
pub struct Job {
    /// The first word is a path. It is not looked up.
    pub command: Vec<OsString>,
    /// The judge's own if absent.
    pub folder: Option<OsString>,
    /// Variables to set, or with `None` to remove.
    pub environment: Vec<(OsString, Option<OsString>)>,
    pub stdin: Stdin,
    pub stdout: Stdout,
    /// Stderr is also copied to the judge's own.
    pub shows_stderr: bool,
    pub limits: Limits,
    /// The memory limit if absent.
    pub stack_bytes: Option<u64>,
    pub role: Role,
    pub confinement: Option<Confinement>,
}

/// How many processes and threads a confined program may have at once.
pub const MOST_TASKS: u64 = 256;

/// The files and folders that a job may use besides the system's. It also loses the network, other
/// processes, and every variable that the job does not set.
#[derive(Debug, Serialize, Deserialize)]
pub struct Confinement {
    pub readable: Vec<OsString>,
    pub writable: Vec<OsString>,
}

impl Confinement {
    /// Why a system refuses it.
    pub(super) const UNSUPPORTED: &str = "it takes Linux, on x86-64 or ARM64";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// The end of its stderr is kept, however long that is.
    Program,
    /// The start of its stderr is kept, and all of it counts as output.
    Checker,
    /// The start of its stderr is kept. It has the usual stack, and may write any file.
    Compiler,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Stdin {
    Empty,
    /// A private copy of this file, so that nothing done to `/dev/stdin` reaches the original.
    File(OsString),
    Open(OpenFile),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Stdout {
    Discarded,
    /// Reaches this file through a pipe, which opening `/dev/stdout` again cannot truncate.
    File(OsString),
    /// Its start comes back in the outcome, and no amount of it passes a limit.
    Kept,
    Open(OpenFile),
}

/// A pipe or terminal of the judge's. It travels beside the JSON, and stays open until the
/// program's end has been recorded, so the other side can never react first.
#[derive(Debug, Serialize, Deserialize)]
pub struct OpenFile {
    #[serde(skip)]
    pub(super) file: Option<File>,
    /// Only the program holds it, so the other side sees it close when the program closes it.
    is_handed_over: bool,
}

impl Job {
    /// With no input, and its output discarded.
    pub fn new(command: Vec<OsString>, limits: Limits, role: Role) -> Job {
        Job {
            command,
            folder: None,
            environment: Vec::new(),
            stdin: Stdin::Empty,
            stdout: Stdout::Discarded,
            shows_stderr: false,
            limits,
            stack_bytes: None,
            role,
            confinement: None,
        }
    }

    /// Should it be confined. The path must exist when the job starts.
    pub fn allow_reading(&mut self, path: &Path) {
        self.confinement.iter_mut().for_each(|it| it.readable.push(path.into()));
    }

    /// The same for reading and writing.
    pub fn allow_writing(&mut self, path: &Path) {
        self.confinement.iter_mut().for_each(|it| it.writable.push(path.into()));
    }

    /// How much of the stack it is to get.
    pub(super) fn wanted_stack(&self) -> u64 {
        self.stack_bytes.unwrap_or(self.limits.memory_bytes)
    }

    /// No file that it writes may be larger. A small output limit does not count here.
    pub(super) fn largest_file(&self) -> u64 {
        self.limits.output_bytes.max(64 * MIB)
    }

    /// Stdin's and then stdout's, where they have one.
    pub(super) fn open_files(&mut self) -> impl Iterator<Item = &mut OpenFile> {
        let stdin = if let Stdin::Open(file) = &mut self.stdin { Some(file) } else { None };
        let stdout = if let Stdout::Open(file) = &mut self.stdout { Some(file) } else { None };
        stdin.into_iter().chain(stdout)
    }

    /// For when the program has been started with its own copies.
    pub(super) fn close_what_is_handed_over(&mut self) {
        for open in self.open_files().filter(|open| open.is_handed_over) {
            open.file = None;
        }
    }
}

impl Stdin {
    pub fn file(path: &Path) -> Stdin {
        Stdin::File(path.into())
    }

    pub fn open(file: File) -> Stdin {
        Stdin::Open(OpenFile { file: Some(file), is_handed_over: false })
    }
}

impl Stdout {
    pub fn file(path: &Path) -> Stdout {
        Stdout::File(path.into())
    }

    pub fn open(file: File) -> Stdout {
        Stdout::Open(OpenFile { file: Some(file), is_handed_over: false })
    }

    pub fn handed_over(file: File) -> Stdout {
        Stdout::Open(OpenFile { file: Some(file), is_handed_over: true })
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Outcome {
    pub ending: Ending,
    /// The limit that was passed, whether or not the program had to be stopped for it.
    pub breach: Option<Breach>,
    pub usage: Usage,
    /// On the system's steady clock, to tell which of two programs ended first.
    pub ended_at: Duration,
    /// Empty unless it was [`Stdout::Kept`].
    pub stdout: String,
    pub stderr: String,
    /// How many bytes of stderr were not kept.
    pub stderr_cut: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    /// By a signal, or on Windows by an exception.
    Signalled(i32),
    /// It overflowed a stack that was smaller than the job asked for.
    ShortOfStack,
    /// The judge no longer wanted the result.
    Cancelled,
    NotStarted(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Breach {
    Output,
    Memory,
    Cpu,
    Wall,
    /// [`MOST_TASKS`].
    Tasks,
}

impl Outcome {
    pub(super) fn unstarted(ending: Ending) -> Outcome {
        Outcome {
            ending,
            breach: None,
            usage: Usage::default(),
            ended_at: Duration::ZERO,
            stdout: String::new(),
            stderr: String::new(),
            stderr_cut: 0,
        }
    }

    /// The last line of stderr.
    pub fn last_words(&self) -> &str {
        self.stderr.trim_end().rsplit('\n').next().unwrap_or("")
    }

    pub fn succeeded(&self) -> bool {
        self.breach.is_none() && self.ending == Ending::Exited(0)
    }
}
