//! Finds a language's compiler or interpreter.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};

use super::Worker;
use super::cache::Input;
use super::environment;
use super::syntax::Syntax;
use crate::model::Limits;
use crate::os::{self, Job, Package, Role, Stdout};

/// A language's plain facts.
pub struct Toolchain {
    pub language: &'static str,
    pub extensions: &'static [&'static str],
    /// Another language whose files it builds together with its own.
    pub also_compiles: Option<&'static str>,
    pub syntax: Syntax,
    /// The first of these that is installed is used, unless `tool_variable` is set.
    pub tools: &'static [&'static str],
    /// The other programs that a build or a run may start.
    pub companions: &'static [&'static str],
    pub installation: Installation,
    pub tool_variable: Option<&'static str>,
    pub flags_variable: Option<&'static str>,
    /// Other variables that change what the tool builds.
    pub steering_variables: &'static [&'static str],
    /// Arguments that print the version of a tool whose file stays the same across versions.
    pub version_query: &'static [&'static str],
    /// Arguments that print the real tool behind a version manager's slow shim.
    pub path_query: &'static [&'static str],
    /// Arguments that print the folders of its libraries, one a line, for the sandbox.
    pub library_query: &'static [&'static str],
    /// Globs of the system's settings that it reads, for the sandbox.
    pub settings: &'static [&'static str],
    /// A program that must compile, to tell a broken toolchain from a broken solution.
    pub trivial_program: &'static str,
    /// Only a debug build says where a program crashed.
    pub crashes_silently: bool,
}

/// How to get a tool.
pub enum Installation {
    Package(Package),
    /// For every system.
    Advice(&'static str),
}

impl Toolchain {
    /// For a language to fill in what it needs.
    pub const BLANK: Toolchain = Toolchain {
        language: "",
        extensions: &[],
        also_compiles: None,
        syntax: Syntax::C,
        tools: &[],
        companions: &[],
        installation: Installation::Advice(""),
        tool_variable: None,
        flags_variable: None,
        steering_variables: &[],
        version_query: &[],
        path_query: &[],
        library_query: &[],
        settings: &[],
        trivial_program: "",
        crashes_silently: false,
    };

    /// The user's flags.
    pub fn flags(&self) -> Result<Vec<OsString>> {
        words_of(self.flags_variable)
    }

    /// Changes when anything does that bears on all of `tool`'s builds. That includes the judge,
    /// which holds the drivers and our own flags.
    pub fn surroundings(&self, tool: &Tool) -> String {
        // With a launcher such as `ccache g++`, every word that is a program counts.
        let programs = tool.command.iter().filter_map(|word| which::which(word).ok());
        let programs = programs.chain(self.companions.iter().map(|name| tool.companion(name)));
        let programs = programs.chain(std::env::current_exe()).map(Input::Installed);
        let variables = self.steering_variables.iter().chain(&["PATH"]);
        let variables = variables.map(|name| Input::Variable((*name).to_owned()));
        let states: Vec<String> = programs.chain(variables).map(|input| input.state()).collect();
        format!("{:?} {:?} {} {states:?}", tool.command, tool.flags, tool.version)
    }
}

#[derive(Clone)]
pub struct Tool {
    /// An absolute path, then any arguments that the user gave with it.
    pub command: Vec<OsString>,
    pub flags: Vec<OsString>,
    /// Empty unless the toolchain has a query for it.
    pub version: String,
    /// Empty unless it is to run confined.
    pub libraries: Vec<PathBuf>,
}

impl Tool {
    pub fn find(toolchain: &Toolchain, worker: &mut Worker, limits: Limits) -> Result<Tool> {
        let chosen = words_of(toolchain.tool_variable)?;
        let command = match chosen.split_first().zip(toolchain.tool_variable) {
            Some(((name, arguments), variable)) => {
                let path = which::which(name).map_err(|_| {
                    anyhow!("{variable} names `{}`, which cannot be found or run", name.display())
                })?;
                behind_any_shim(&path, arguments, toolchain, worker, limits)?
            }
            None => first_installed(toolchain, worker, limits)?,
        };
        let version = match toolchain.version_query {
            [] => String::new(),
            query => ask(worker, &command, query, limits)?,
        };
        Ok(Tool { command, flags: toolchain.flags()?, version, libraries: Vec::new() })
    }

    /// The same tool with its libraries known, and without rustup, which reads the home folder.
    pub fn for_sandbox(
        &self,
        toolchain: &Toolchain,
        worker: &mut Worker,
        limits: Limits,
    ) -> Result<Tool> {
        let mut tool = self.clone();
        if !toolchain.library_query.is_empty() {
            let listed = ask(worker, &tool.command, toolchain.library_query, limits)?;
            tool.libraries = listed.lines().map(PathBuf::from).collect();
        }
        let program = Path::new(&self.command[0]);
        if program.with_file_name("rustup").exists()
            && let Some((sysroot, name)) = tool.libraries.first().zip(program.file_name())
            && sysroot.join("bin").join(name).is_file()
        {
            tool.command[0] = sysroot.join("bin").join(name).into();
        }
        Ok(tool)
    }

    /// The tool's command, followed by these arguments.
    pub fn with(&self, arguments: &[&str]) -> Vec<OsString> {
        self.command.iter().cloned().chain(arguments.iter().map(OsString::from)).collect()
    }

    /// The program called `name` that was installed with this tool, or else the one on the PATH.
    pub fn companion(&self, name: &str) -> PathBuf {
        let file_name = format!("{name}{EXE_SUFFIX}");
        let beside = os::real_path(&self.command[0]).map(|it| it.with_file_name(file_name));
        let beside = beside.ok().filter(|path| path.is_file());
        beside.or_else(|| which::which(name).ok()).unwrap_or_else(|| name.into())
    }
}

/// A shim with nothing behind it counts only if there is nothing better.
fn first_installed(
    toolchain: &Toolchain,
    worker: &mut Worker,
    limits: Limits,
) -> Result<Vec<OsString>> {
    let Toolchain { language, tools, installation, .. } = toolchain;
    let mut first_failure = None;
    for path in tools.iter().filter_map(|name| which::which(name).ok()) {
        match behind_any_shim(&path, &[], toolchain, worker, limits) {
            Ok(command) => return Ok(command),
            Err(failure) => _ = first_failure.get_or_insert(failure),
        }
    }
    let installation = match installation {
        Installation::Package(package) => (os::SYSTEM.how_to_install)(package),
        Installation::Advice(advice) => (*advice).to_owned(),
    };
    let name = tools[0];
    Err(first_failure.unwrap_or_else(|| {
        anyhow!(
            "{language} needs `{name}`, which is not installed or not on the PATH ({installation})"
        )
    }))
}

/// The command that starts a tool. A shim would add its own start-up to every case's time.
fn behind_any_shim(
    path: &Path,
    arguments: &[OsString],
    toolchain: &Toolchain,
    worker: &mut Worker,
    limits: Limits,
) -> Result<Vec<OsString>> {
    let mut command = [&[std::path::absolute(path)?.into()], arguments].concat();
    if os::is_shim(path) && !toolchain.path_query.is_empty() {
        command[0] = ask(worker, &command, toolchain.path_query, limits)?.into();
        // The `-3.11` of `py -3.11` was for the launcher.
        let is_version =
            |word: &OsString| matches!(word.as_encoded_bytes(), [b'-', b'3' | b'V', ..]);
        command.retain(|word| !is_version(word));
    }
    Ok(command)
}

/// An environment variable, split as a shell would unless it is one file's path.
fn words_of(variable: Option<&str>) -> Result<Vec<OsString>> {
    let Some((name, value)) = variable.and_then(|name| Some((name, std::env::var_os(name)?)))
    else {
        return Ok(Vec::new());
    };
    if Path::new(&value).is_file() {
        return Ok(vec![value]);
    }
    let words = value.to_str().and_then(os::split_words);
    let words = words.with_context(|| format!("{name} cannot be split into words"))?;
    Ok(words.into_iter().map(OsString::from).collect())
}

fn ask(worker: &mut Worker, tool: &[OsString], query: &[&str], limits: Limits) -> Result<String> {
    let command = tool.iter().cloned().chain(query.iter().map(OsString::from)).collect();
    let mut job = Job { stdout: Stdout::Kept, ..Job::new(command, limits, Role::Compiler) };
    environment::standardise(&mut job);
    let outcome = worker.run(job, &|| false)?;
    ensure!(
        outcome.succeeded(),
        "`{}` does not work: {}",
        tool[0].display(),
        outcome.stderr.trim()
    );
    Ok(outcome.stdout.trim().to_owned())
}
