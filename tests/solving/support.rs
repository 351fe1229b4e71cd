//! Runs the binary, and holds what the tests know about each problem.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::process::{Command, Output};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_hopjudge");

/// Only there to turn a hang into a failure.
pub const DEADLINE: Duration = Duration::from_secs(60);

/// What a plain input starts with: n itself, a number of cases, or a string of n bits.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Count,
    Cases,
    Bits,
}

pub struct Problem {
    pub slug: &'static str,
    pub smallest: usize,
    pub largest: usize,
    pub layout: Layout,
    pub styles: &'static [&'static str],
}

pub const PROBLEMS: [Problem; 17] = {
    use Layout::*;
    const BOTH: &[&str] = &["plain", "leetcode"];
    const PLAIN: &[&str] = &["plain"];
    [
        Problem::new("jump-game", 1, 10_000, Count, BOTH),
        Problem::new("jump-game-ii", 1, 10_000, Count, BOTH),
        Problem::new("jump-game-iii", 1, 50_000, Count, BOTH),
        Problem::new("jump-game-iv", 1, 50_000, Count, BOTH),
        Problem::new("jump-game-v", 1, 1000, Count, BOTH),
        Problem::new("jump-game-vi", 1, 100_000, Count, BOTH),
        Problem::new("jump-game-vii", 2, 100_000, Bits, BOTH),
        Problem::new("snakes-and-ladders", 2, 20, Count, BOTH),
        Problem::new("mad-city", 1, 200_000, Count, BOTH),
        Problem::new("mad-city-escape", 3, 200_000, Cases, PLAIN),
        Problem::new("planets-cycles", 1, 200_000, Count, PLAIN),
        Problem::new("game-routes", 2, 100_000, Count, BOTH),
        Problem::new("course-schedule", 1, 100_000, Count, PLAIN),
        Problem::new("longest-flight-route", 2, 100_000, Count, PLAIN),
        Problem::new("game-on-leaves", 1, 1000, Cases, PLAIN),
        Problem::new("tree-tag", 2, 100_000, Cases, PLAIN),
        Problem::new("permutation-game", 1, 100_000, Count, PLAIN),
    ]
};

impl Problem {
    const fn new(
        slug: &'static str,
        smallest: usize,
        largest: usize,
        layout: Layout,
        styles: &'static [&'static str],
    ) -> Self {
        Self { slug, smallest, largest, layout, styles }
    }

    /// The n of a plain input, or of its first case.
    pub fn size_of(&self, input: &str) -> usize {
        let token = |index| input.split_whitespace().nth(index).unwrap();
        match self.layout {
            Layout::Count => token(0).parse().unwrap(),
            Layout::Cases => token(1).parse().unwrap(),
            Layout::Bits => token(0).len(),
        }
    }

    /// The kinds of generated input that `show` lists.
    pub fn kinds(&self) -> Vec<String> {
        let shown = run(&format!("show {}", self.slug), "").exits(0).stdout;
        let (_, section) = shown.rsplit_once("## Kinds").expect("`show` lists the kinds");
        let kinds: Vec<_> = section
            .lines()
            .filter_map(|line| line.strip_prefix("    ")?.split(' ').next())
            .filter(|name| !name.is_empty())
            .map(str::to_owned)
            .collect();
        assert!(kinds.len() >= 2, "{} has too few kinds: {kinds:?}", self.slug);
        kinds
    }

    pub fn generate(&self, kind: &str, size: usize, style: &str) -> String {
        let args =
            format!("gen {} --kind {kind} --size {size} --seed {size} --format {style}", self.slug);
        run(&args, "").exits(0).stdout
    }
}

/// A finished call. Its assertions chain, and show the whole call when they fail.
pub struct Run {
    call: String,
    code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn new(args: &str, input: &[u8], output: Output) -> Self {
        Self {
            call: format!("hopjudge {args} <<< {:?}", clip(&String::from_utf8_lossy(input))),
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

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { call, code, stdout, stderr } = self;
        write!(f, "{call}\nexit: {code:?}\nstdout: {}\nstderr: {}", clip(stdout), clip(stderr))
    }
}

fn clip(text: &str) -> String {
    text.chars().take(1000).collect()
}

/// The binary with `args` split at spaces, in an environment that would allow colour.
pub fn command(args: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(args.split(' ').filter(|arg| !arg.is_empty())).env("TERM", "xterm-256color");
    for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "COLUMNS"] {
        command.env_remove(name);
    }
    command
}

pub fn run(args: &str, input: impl AsRef<[u8]>) -> Run {
    finish(command(args), args, input.as_ref())
}

pub fn run_in(dir: impl AsRef<Path>, args: &str, input: &str) -> Run {
    let mut command = command(args);
    command.current_dir(&dir);
    finish(command, args, input.as_bytes())
}

pub fn finish(command: Command, args: &str, input: &[u8]) -> Run {
    let output =
        assert_cmd::Command::from_std(command).write_stdin(input).timeout(DEADLINE).output();
    Run::new(args, input, output.unwrap())
}

/// A temporary folder that holds these files.
pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let dir = tempfile::tempdir().unwrap();
    for (name, text) in files {
        std::fs::write(dir.path().join(name), text).unwrap();
    }
    dir
}

/// Checks every row of a table, so that one failing row hides no other.
#[track_caller]
pub fn each<T>(rows: impl IntoIterator<Item = T>, check: impl Fn(T)) {
    let passed: Vec<_> =
        rows.into_iter().map(|row| catch_unwind(AssertUnwindSafe(|| check(row))).is_ok()).collect();
    let failed = passed.iter().filter(|&&ok| !ok).count();
    assert!(!passed.is_empty(), "the table is empty");
    assert!(failed == 0, "{failed} of {} rows failed", passed.len());
}

/// With a byte order mark; `order` is `u16::to_le_bytes` or `u16::to_be_bytes`.
pub fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(order).collect()
}

/// The edges 1 → 2 → … → n, one a line.
pub fn chain(n: usize) -> String {
    (1..n).map(|node| format!("{node} {}\n", node + 1)).collect()
}
