//! A command that has run to its end.

use std::fmt;
use std::process::Output;

use assert_cmd::Command;
use serde_json::Value;

use super::Report;

/// A finished call. Its assertions chain, and show the whole call when they fail.
pub struct Finished {
    call: String,
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    pub fn new(call: &str, input: &[u8], output: Output) -> Self {
        Self {
            call: format!("{call} <<< {:?}", clip(&String::from_utf8_lossy(input))),
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).expect("stdout is UTF-8"),
            stderr: String::from_utf8(output.stderr).expect("stderr is UTF-8"),
        }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert!(self.code == Some(code), "expected exit {code}\n{self}");
        self
    }

    #[track_caller]
    pub fn prints(self, expected: &str) -> Self {
        assert!(self.stdout == expected, "expected stdout {:?}\n{self}", clip(expected));
        self
    }

    #[track_caller]
    pub fn answers(self, expected: &str) -> Self {
        self.exits(0).prints(expected)
    }

    #[track_caller]
    pub fn refuses(self) -> Self {
        assert!(!self.stderr.is_empty(), "expected a reason\n{self}");
        self.exits(2).prints("")
    }

    /// Stderr has each of these words.
    #[track_caller]
    pub fn says(self, words: &[&str]) -> Self {
        for word in words {
            assert!(self.stderr.contains(word), "expected {word:?} on stderr\n{self}");
        }
        self
    }

    #[track_caller]
    pub fn quietly(self) -> Self {
        assert!(self.stderr.is_empty(), "expected nothing on stderr\n{self}");
        self
    }

    /// Stdout as one JSON document.
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}\n{self}"))
    }
}

impl fmt::Display for Finished {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { call, code, stdout, stderr } = self;
        write!(f, "{call}\nexit: {code:?}\nstdout: {}\nstderr: {}", clip(stdout), clip(stderr))
    }
}

fn clip(text: &str) -> String {
    text.chars().take(3000).collect()
}

/// Ways to run a command to its end.
pub trait Finish {
    fn finish(&mut self, input: &[u8]) -> Finished;

    /// Demands this exit status, and returns stdout.
    #[track_caller]
    fn exits(&mut self, status: i32) -> String {
        self.finish(b"").exits(status).stdout
    }

    /// Demands this exit status, and returns stdout and stderr together.
    #[track_caller]
    fn says(&mut self, status: i32) -> String {
        let finished = self.finish(b"").exits(status);
        finished.stdout + &finished.stderr
    }

    /// Demands exit status 2 and an empty stdout, and returns stderr.
    #[track_caller]
    fn refused(&mut self) -> String {
        self.finish(b"").refuses().stderr
    }

    /// Adds `--json`, and demands that the summary and the exit status agree with the verdicts.
    fn report(&mut self) -> Report;
}

impl Finish for Command {
    /// An empty `input` leaves any that was set before.
    fn finish(&mut self, input: &[u8]) -> Finished {
        if !input.is_empty() {
            self.write_stdin(input);
        }
        let call = format!("{:?}", self.get_args().collect::<Vec<_>>());
        Finished::new(&call, input, self.output().unwrap())
    }

    #[track_caller]
    fn report(&mut self) -> Report {
        let finished = self.arg("--json").finish(b"");
        Report::new(finished.json(), finished.stderr, finished.code)
    }
}
