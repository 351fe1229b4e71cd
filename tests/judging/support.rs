//! A scratch folder to run `hopjudge` in, and ways to read what it reports.

use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, process, thread};

use assert_cmd::Command;
use serde::Deserialize;
use tempfile::TempDir;
use walkdir::WalkDir;

/// Only a hang takes this long.
const DEADLINE: Duration = Duration::from_secs(300);

/// Whether all these programs are installed. If not, the test is skipped aloud, or fails in CI.
pub fn needs(tools: &[&str]) -> bool {
    let Some(missing) = tools.iter().find(|tool| which::which(tool).is_err()) else { return true };
    assert!(env::var_os("CI").is_none(), "{missing} is not installed, and CI may skip nothing");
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
        _ => &[],
    })
}

/// A path under `tests/solutions`.
pub fn sample(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions").join(path)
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

/// A working folder with a build cache and a temporary folder of its own beside it.
pub struct Workspace {
    root: TempDir,
}

impl Workspace {
    pub fn new() -> Self {
        let root = TempDir::with_prefix_in("judging-", env!("CARGO_TARGET_TMPDIR")).unwrap();
        for folder in ["work", "cache", "tmp"] {
            fs::create_dir(root.path().join(folder)).unwrap();
        }
        Self { root }
    }

    /// A workspace with one case of "add two numbers" in `./test`, and a solution `./sum`.
    pub fn adding() -> Self {
        let ws = Self::new();
        ws.case("1", "2 3\n", "5\n").script("sum", "read a b; echo $((a + b))");
        ws
    }

    /// The folder that holds `work`, `cache` and `tmp`.
    pub fn root(&self) -> &Path {
        self.root.path()
    }

    pub fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.root().join("work").join(path)
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    pub fn write(&self, path: impl AsRef<Path>, text: impl AsRef<[u8]>) -> &Self {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    /// Writes an executable shell script.
    pub fn script(&self, path: impl AsRef<Path>, body: &str) -> &Self {
        self.write(&path, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.path(path), Permissions::from_mode(0o755)).unwrap();
        self
    }

    /// Writes a fixture pair into `./test`.
    pub fn case(&self, name: &str, input: impl AsRef<[u8]>, answer: impl AsRef<[u8]>) -> &Self {
        self.write(format!("test/{name}.in"), input).write(format!("test/{name}.out"), answer)
    }

    /// Copies a file in, and returns its name.
    pub fn copy(&self, file: &Path) -> String {
        let name = file.file_name().unwrap().to_str().unwrap();
        self.write(name, fs::read(file).unwrap());
        name.to_owned()
    }

    /// Any program, run in the workspace with the `hopjudge` under test on its `PATH`.
    pub fn process(&self, program: &str) -> process::Command {
        let ours = Path::new(env!("CARGO_BIN_EXE_hopjudge")).parent().unwrap().to_owned();
        let inherited = env::var_os("PATH").unwrap_or_default();
        let mut command = process::Command::new(program);
        command
            .current_dir(self.path(""))
            .env(
                "PATH",
                env::join_paths([ours].into_iter().chain(env::split_paths(&inherited))).unwrap(),
            )
            .env("XDG_CACHE_HOME", self.root().join("cache"))
            .env("TMPDIR", self.root().join("tmp"));
        for name in ["CC", "CXX", "CFLAGS", "CXXFLAGS", "PYTHON", "CLICOLOR_FORCE", "COLUMNS"] {
            command.env_remove(name);
        }
        command
    }

    /// [`Self::process`] with a deadline.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::from_std(self.process(program));
        command.timeout(DEADLINE);
        command
    }

    /// `hopjudge` with these arguments, split as a shell would.
    pub fn hopjudge(&self, args: &str) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_hopjudge"));
        command.args(shlex::split(args).unwrap());
        command
    }

    /// `hopjudge judge`, with limits on time that a busy machine meets unless `args` sets its own.
    pub fn judge(&self, args: &str) -> Command {
        let given = |flag| args.split(' ').any(|word| word == flag);
        let time = if given("-t") { "" } else { "-t 30" };
        let compile = if given("--compile-limit") { "" } else { "--compile-limit 200" };
        self.hopjudge(&format!("judge {time} {compile} {args}"))
    }

    /// The processes that live in this workspace. Always none where there is no `/proc`.
    pub fn processes(&self) -> Vec<PathBuf> {
        let root = self.root().canonicalize().unwrap();
        let inside =
            |link: PathBuf| fs::read_link(link).is_ok_and(|target| target.starts_with(&root));
        let all = fs::read_dir("/proc").into_iter().flatten().flatten().map(|entry| entry.path());
        all.filter(|process| inside(process.join("cwd")) || inside(process.join("exe"))).collect()
    }

    #[track_caller]
    pub fn assert_nothing_running(&self) {
        assert!(
            within(10, || self.processes().is_empty()),
            "still running: {:?}",
            self.processes()
        );
    }
}

/// Ways to run a command to its end.
pub trait Finish {
    /// Demands this exit status, and returns stdout.
    fn exits(&mut self, status: i32) -> String;
    /// Demands this exit status, and returns stdout and stderr together.
    fn says(&mut self, status: i32) -> String;
    /// Demands exit status 2 and an empty stdout, and returns stderr.
    fn refused(&mut self) -> String;
    /// Adds `--json`, and demands that the summary and the exit status agree with the verdicts.
    fn report(&mut self) -> Report;
}

impl Finish for Command {
    #[track_caller]
    fn exits(&mut self, status: i32) -> String {
        String::from_utf8(self.assert().code(status).get_output().stdout.clone()).unwrap()
    }

    #[track_caller]
    fn says(&mut self, status: i32) -> String {
        let output = self.assert().code(status).get_output().clone();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    }

    #[track_caller]
    fn refused(&mut self) -> String {
        String::from_utf8(self.assert().code(2).stdout("").get_output().stderr.clone()).unwrap()
    }

    #[track_caller]
    fn report(&mut self) -> Report {
        let output = self.arg("--json").output().unwrap();
        let Ok(mut report) = serde_json::from_slice::<Report>(&output.stdout) else {
            panic!("no report from {self:?}\n{output:?}")
        };
        report.stderr = String::from_utf8_lossy(&output.stderr).into_owned();
        let verdicts = report.verdicts();
        let passed = verdicts.iter().filter(|&&verdict| verdict == "AC").count();
        let failed = verdicts.len() - passed;
        let status = if verdicts.contains(&"JE") { 2 } else { i32::from(failed > 0) };
        assert_eq!((report.summary.passed, report.summary.failed), (passed, failed), "{report:#?}");
        assert_eq!(output.status.code(), Some(status), "{report:#?}");
        report
    }
}

#[derive(Debug, Deserialize)]
pub struct Report {
    pub runs: Vec<Run>,
    summary: Summary,
    #[serde(skip)]
    pub stderr: String,
}

#[derive(Debug, Deserialize)]
struct Summary {
    passed: usize,
    failed: usize,
}

#[derive(Debug, Deserialize)]
pub struct Run {
    pub problem: Option<String>,
    pub solution: Option<String>,
    pub verdict: String,
    pub cases: Vec<Case>,
}

#[derive(Debug, Deserialize)]
pub struct Case {
    pub name: String,
    pub verdict: String,
    pub message: Option<String>,
}

impl Report {
    fn cases(&self) -> impl Iterator<Item = &Case> {
        self.runs.iter().flat_map(|run| &run.cases)
    }

    /// Every case's verdict, run after run.
    pub fn verdicts(&self) -> Vec<&str> {
        self.cases().map(|case| case.verdict.as_str()).collect()
    }

    /// Every case's name, run after run.
    pub fn names(&self) -> Vec<&str> {
        self.cases().map(|case| case.name.as_str()).collect()
    }

    /// Every case's message, run after run.
    pub fn messages(&self) -> Vec<&str> {
        self.cases().map(|case| case.message.as_deref().unwrap_or_default()).collect()
    }

    /// Demands these verdicts, one word per case.
    #[track_caller]
    pub fn is(self, verdicts: &str) -> Self {
        assert_eq!(self.verdicts().join(" "), verdicts, "{self:#?}");
        self
    }
}
