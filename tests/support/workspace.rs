//! Where the binary runs: in a workspace, or by itself on some input.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, process};

use assert_cmd::Command;
use tempfile::TempDir;

use super::programs::SUM;
use super::{Finish, Finished, repository};

pub const BINARY: &str = env!("CARGO_BIN_EXE_hopjudge");

/// Only a hang takes this long.
pub const DEADLINE: Duration = Duration::from_secs(300);

/// Those that name the temporary folder, on Unix and on Windows.
pub const TEMP_VARIABLES: [&str; 3] = ["TMPDIR", "TMP", "TEMP"];

/// With none of the user's settings, and a terminal type that would allow colour.
fn in_plain_surroundings(program: &str) -> process::Command {
    let mut command = process::Command::new(program);
    let settings =
        "CC CXX CFLAGS CXXFLAGS RUSTFLAGS PYTHON NO_COLOR CLICOLOR CLICOLOR_FORCE COLUMNS";
    for name in settings.split(' ') {
        command.env_remove(name);
    }
    command.env("TERM", "xterm-256color");
    command
}

/// The binary with these arguments, split as a shell would.
pub fn command(args: &str) -> process::Command {
    let mut command = in_plain_surroundings(BINARY);
    command.args(shlex::split(args).unwrap());
    command
}

pub fn run(args: &str, input: impl AsRef<[u8]>) -> Finished {
    Command::from_std(command(args)).timeout(DEADLINE).finish(input.as_ref())
}

pub fn run_in(folder: impl AsRef<Path>, args: &str, input: &str) -> Finished {
    Command::from_std(command(args)).current_dir(&folder).timeout(DEADLINE).finish(input.as_bytes())
}

/// A temporary folder that holds these files.
pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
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

    /// A workspace with one case of "add two numbers" in `./test`, and a solution `sum.py`.
    pub fn adding() -> Self {
        let ws = Self::new();
        ws.case("1", "2 3\n", "5\n").write("sum.py", SUM);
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
    #[cfg(unix)]
    pub fn script(&self, path: impl AsRef<Path>, body: &str) -> &Self {
        use std::os::unix::fs::PermissionsExt;

        self.write(&path, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.path(path), fs::Permissions::from_mode(0o755)).unwrap();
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
        let mut ours = vec![Path::new(BINARY).parent().unwrap().to_owned()];
        // It holds a `cat`.
        ours.extend(cfg!(windows).then(|| repository().join("tests/support/windows")));
        let inherited = env::var_os("PATH").unwrap_or_default();
        let mut command = in_plain_surroundings(program);
        command
            .current_dir(self.path(""))
            .env(
                "PATH",
                env::join_paths(ours.into_iter().chain(env::split_paths(&inherited))).unwrap(),
            )
            .env("XDG_CACHE_HOME", self.root().join("cache"))
            .envs(TEMP_VARIABLES.map(|name| (name, self.root().join("tmp"))))
            // A cold one costs many seconds.
            .env("GOCACHE", std::path::absolute(self.root().with_file_name("go-build")).unwrap());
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
        let mut command = self.command(BINARY);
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

    /// The processes that live in this workspace.
    #[cfg(target_os = "linux")]
    pub fn processes(&self) -> Vec<PathBuf> {
        let root = self.root().canonicalize().unwrap();
        let inside =
            |link: PathBuf| fs::read_link(link).is_ok_and(|target| target.starts_with(&root));
        let all = fs::read_dir("/proc").into_iter().flatten().flatten().map(|entry| entry.path());
        all.filter(|process| inside(process.join("cwd")) || inside(process.join("exe"))).collect()
    }

    /// Only Linux shows where a process lives. `survivors.rs` covers the other systems.
    #[track_caller]
    pub fn assert_nothing_running(&self) {
        #[cfg(target_os = "linux")]
        assert!(
            super::within(10, || self.processes().is_empty()),
            "still running: {:?}",
            self.processes()
        );
    }
}
