//! The test harness: a folder to run `hopjudge` in, and ways to read what it says.

mod background;
mod finished;
mod interrupt;
mod problems;
mod programs;
mod report;
mod workspace;

use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, thread};

use walkdir::WalkDir;

pub use background::Background;
pub use finished::{Finish, Finished};
pub use interrupt::{at_own_terminal, press_ctrl_c};
pub use problems::{Layout, PROBLEMS, Problem};
pub use programs::{COPY, FLOOD, TEE, comparing, printing, replacing, sleeping, wanting};
pub use report::Report;
pub use workspace::{BINARY, DEADLINE, TEMP_VARIABLES, Workspace, command, folder, run, run_in};

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// What Python is called here. [`needs`] takes `python3` everywhere.
pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// Returns from the test unless [`needs`] finds these programs.
macro_rules! needs {
    ($($tool:expr),+) => {
        if !$crate::support::needs(&[$($tool),+]) {
            return;
        }
    };
}

/// Whether all these programs are installed. If not, the test is skipped aloud, or fails in CI.
pub fn needs(tools: &[&str]) -> bool {
    let mut names = tools.iter().map(|&tool| if tool == "python3" { PYTHON } else { tool });
    names.find(|name| is_left_out(name) || which::which(name).is_err()).is_none_or(skip)
}

/// [`needs`] for something that is no program.
pub fn needs_file(path: &Path) -> bool {
    let name = path.to_string_lossy();
    path.exists() && !is_left_out(&name) || skip(&name)
}

/// A CI that cannot have every tool says so, by their names in `TEST_WITHOUT`.
fn is_left_out(tool: &str) -> bool {
    let name = Path::new(tool).file_name().unwrap_or_default();
    env::var("TEST_WITHOUT").is_ok_and(|names| names.split_whitespace().any(|it| it == name))
}

fn skip(missing: &str) -> bool {
    let may_skip = env::var_os("CI").is_none() || is_left_out(missing);
    assert!(may_skip, "{missing} is not installed, and CI skips only what TEST_WITHOUT names");
    let note = format!("skipped {}: no {missing}\n", thread::current().name().unwrap_or("a test"));
    // The test harness would swallow `eprintln!`.
    io::stderr().write_all(note.as_bytes()).unwrap();
    false
}

/// [`needs`] for the toolchain of a source file.
pub fn can_run(source: impl AsRef<Path>) -> bool {
    needs(match source.as_ref().extension().and_then(|extension| extension.to_str()) {
        Some("c") => &["gcc"],
        Some("cpp" | "cc") => &["g++"],
        Some("rs") => &["rustc"],
        Some("py") => &["python3"],
        Some("java") => &["javac", "java"],
        Some("js") => &["node"],
        Some("ts") => &["node", "esbuild"],
        Some("go") => &["go"],
        _ => &[],
    })
}

/// A path under `tests/solutions`.
pub fn sample(path: &str) -> PathBuf {
    repository().join("tests/solutions").join(path)
}

/// The files at or below a path, sorted.
pub fn files_in(path: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().map(Result::unwrap);
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect()
}

/// Whether the condition comes true within so many seconds.
pub fn within(seconds: u64, mut condition: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !condition() {
        if start.elapsed().as_secs() >= seconds {
            return false;
        }
        thread::sleep(Duration::from_millis(20));
    }
    true
}

#[track_caller]
pub fn assert_mentions(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

#[track_caller]
pub fn assert_fits_one_screen(text: &str) {
    let rows: usize = text.lines().map(|line| line.chars().count().div_ceil(120).max(1)).sum();
    assert!(rows <= 50, "{rows} rows of 120 columns:\n{text:.6000}");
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
