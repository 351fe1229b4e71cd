//! What a confined solution and its build may read, besides the system's files.

use std::collections::BTreeSet;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Result, bail};

use super::Worker;
use super::environment;
use super::failure::describe_ending;
use super::tool::{Tool, Toolchain};
use crate::model::{Blob, Limits};
use crate::os::{self, Confinement, Job, Role};

/// Folders that hold tools beside other things, such as a registry's token.
const MIXED: [&str; 4] = ["usr", "local", ".local", ".cargo"];
/// The parts of such a folder that tools need.
const TOOL_PARTS: [&str; 4] = ["lib", "lib64", "libexec", "include"];

#[derive(Default)]
pub struct Sandbox {
    /// The real paths that no rule may cover: fixtures, helpers, and the folders above them.
    secrets: OnceLock<BTreeSet<PathBuf>>,
}

/// The files and folders that one submission's jobs may read, and the variables that they keep.
#[derive(Clone, Default)]
pub struct Permit {
    pub readable: Vec<PathBuf>,
    variables: &'static [&'static str],
}

impl Sandbox {
    /// Fails unless this system can confine a job and keep `secrets` from it.
    pub fn prepare(&self, worker: &mut Worker, secrets: &[PathBuf]) -> Result<()> {
        let scratch = worker.scratch.path()?.to_owned();
        let secrets = secrets.iter().chain([&scratch]).filter_map(|it| os::real_path(it).ok());
        let mut covered = BTreeSet::new();
        for secret in secrets {
            covered.extend(secret.ancestors().map(Path::to_owned));
        }
        let system =
            os::SYSTEM.readable_when_confined.split(' ').filter_map(|it| os::real_path(it).ok());
        if let Some(open) = system.into_iter().find(|path| covered.contains(path)) {
            bail!("--sandbox cannot hide what lies in {}; move it out of there", open.display());
        }
        self.secrets.get_or_init(|| covered);

        let command = os::shell_command("exit 0".into());
        let mut job = Job::new(command, Limits::DEFAULT.generous(), Role::Program);
        Permit::default().confine(&mut job, &worker.empty_folder("home")?);
        let outcome = worker.run(job, &|| false)?;
        if !outcome.succeeded() {
            let ending = describe_ending(&outcome.ending);
            bail!("--sandbox cannot confine programs on this system: a trial {ending}");
        }
        Ok(())
    }

    /// For the file or folder at `submission`.
    pub fn permit(&self, submission: &Path, toolchain: &Toolchain, tool: &Tool) -> Result<Permit> {
        let programs = tool.command.iter().filter_map(|word| which::which(word).ok());
        let companions = toolchain.companions.iter().map(|name| tool.companion(name));
        let mut places = tool.libraries.clone();
        for program in programs.chain(companions).filter(|path| path.is_absolute()) {
            places.extend(self.installation(&program));
        }
        for pattern in toolchain.settings {
            places.extend(glob::glob(pattern)?.flatten());
        }
        let variables = toolchain.steering_variables;
        let lists = variables.iter().chain(&["LD_LIBRARY_PATH", "NODE_PATH"]);
        for list in lists.filter_map(env::var_os) {
            places.extend(env::split_paths(&list));
        }
        places.extend(tool.flags.iter().flat_map(|flag| paths_in(flag)));

        let mut readable = self.without_secrets(places);
        readable.push(self.own(submission)?);
        Ok(Permit { readable, variables })
    }

    /// For an executable, and the interpreter that its first line names.
    pub fn permit_executable(&self, path: &Path) -> Result<Permit> {
        let opening = Blob::File(path.to_owned()).head(256)?;
        let opening = String::from_utf8_lossy(&opening);
        let line = opening.strip_prefix("#!").and_then(|rest| rest.lines().next());
        // The line is the submission's own, so it gets only what the user has on the PATH.
        let names = line.unwrap_or_default().split_whitespace().map(Path::new);
        let tools = names.filter_map(|word| which::which(word.file_name()?).ok());
        let places = tools.flat_map(|tool| self.installation(&tool)).collect();
        let mut readable = self.without_secrets(places);
        readable.push(self.own(path)?);
        Ok(Permit { readable, ..Permit::default() })
    }

    /// For a shell command: the files and the tools that its words name.
    pub fn permit_command(&self, command: &OsStr) -> Permit {
        let mut places = Vec::new();
        for word in os::split_words(&command.to_string_lossy()).unwrap_or_default() {
            if Path::new(&word).is_file() {
                places.push(PathBuf::from(&word));
            } else if let Ok(tool) = which::which(&word) {
                places.extend(self.installation(&tool));
            }
        }
        Permit { readable: self.without_secrets(places), ..Permit::default() }
    }

    fn own(&self, submission: &Path) -> Result<PathBuf> {
        let real = os::real_path(submission);
        let real = real.with_context(|| format!("cannot read {}", submission.display()))?;
        if real.is_dir() && self.secrets().contains(&real) {
            bail!("--sandbox cannot hide the fixtures or helpers in {}", submission.display());
        }
        Ok(real)
    }

    /// The folder that a tool was installed to, both as it is named and behind any link.
    fn installation(&self, tool: &Path) -> Vec<PathBuf> {
        let mut places = Vec::new();
        for file in [tool.to_owned()].into_iter().chain(os::real_path(tool)) {
            let Some(folder) = file.parent() else { continue };
            let is_below = folder.ends_with("bin") || folder.ends_with("shims");
            let prefix = folder.parent().filter(|_| is_below).unwrap_or(folder);
            if MIXED.iter().any(|name| prefix.ends_with(name)) || self.is_too_wide(prefix) {
                places.extend(TOOL_PARTS.map(|part| prefix.join(part)));
            } else {
                places.push(prefix.to_owned());
            }
            // Its libraries lie anywhere in a conda environment.
            let environment = file.ancestors().find(|it| it.join("conda-meta").is_dir());
            places.extend(environment.map(Path::to_owned));
            places.push(file);
        }
        places
    }

    /// As real paths, and less what the system's files cover anyway.
    fn without_secrets(&self, places: Vec<PathBuf>) -> Vec<PathBuf> {
        let is_system = |path: &Path| {
            os::SYSTEM.readable_when_confined.split(' ').any(|it| path.starts_with(it))
        };
        let real = places.into_iter().filter_map(|place| os::real_path(place).ok());
        let kept: BTreeSet<PathBuf> =
            real.filter(|place| !is_system(place) && !self.is_too_wide(place)).collect();
        kept.into_iter().collect()
    }

    fn is_too_wide(&self, path: &Path) -> bool {
        let Ok(path) = os::real_path(path) else { return false };
        let own_folders = env::home_dir().into_iter().chain(env::current_dir());
        let mut own_folders = own_folders.filter_map(|folder| os::real_path(folder).ok());
        self.secrets().contains(&path) || own_folders.any(|folder| folder.starts_with(&path))
    }

    fn secrets(&self) -> &BTreeSet<PathBuf> {
        self.secrets.get().expect("the sandbox is prepared before anything is built")
    }
}

impl Permit {
    /// `home` is the job's own temporary folder.
    pub fn confine(&self, job: &mut Job, home: &Path) {
        let readable = self.readable.iter().map(OsString::from).collect();
        job.confinement = Some(Confinement { readable, writable: vec![home.into()] });
        environment::for_confined(job, home, self.variables);
    }
}

/// What a flag such as `-I/opt/acl` or `--extern=a=liba.rlib` may name.
fn paths_in(flag: &OsStr) -> Vec<PathBuf> {
    let flag = flag.to_string_lossy();
    let pieces = flag.split([',', '=']).map(|piece| {
        let options = ["-isystem", "-iquote", "-I", "-L", "@"];
        options.iter().find_map(|option| piece.strip_prefix(option)).unwrap_or(piece)
    });
    pieces.map(PathBuf::from).collect()
}
