//! Finds a language's compiler or interpreter.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};

use super::Worker;
use super::language::Language;
use crate::model::Limits;
use crate::os::{Job, Role, Stdout};

pub struct Tool {
    /// An absolute path, then any arguments that the user gave with it.
    pub command: Vec<OsString>,
    pub flags: Vec<OsString>,
    /// Changes when the tool does.
    pub identity: String,
}

impl Tool {
    pub fn find(language: &Language, worker: &mut Worker, limits: Limits) -> Result<Tool> {
        let chosen = words_of(language.tool_variable)?;
        let path = match chosen.first() {
            Some(name) => which::which(name).map_err(|_| {
                anyhow!(
                    "{} names `{}`, which cannot be found or run",
                    language.tool_variable.unwrap_or(""),
                    name.display()
                )
            })?,
            None => language.tools.iter().find_map(|name| which::which(name).ok()).with_context(
                || {
                    format!(
                        "{} needs `{}`, which is not installed or not on the PATH",
                        language.name, language.tools[0]
                    )
                },
            )?,
        };
        let mut command: Vec<OsString> = [std::path::absolute(&path)?.into()]
            .into_iter()
            .chain(chosen.into_iter().skip(1))
            .collect();
        // A shim would add its own start-up to every case's time.
        if !language.unshim.is_empty()
            && path.parent().is_some_and(|folder| folder.ends_with("shims"))
        {
            command[0] = ask(worker, &command, language.unshim, limits)?.into();
        }
        let version = if language.version.is_empty() {
            String::new()
        } else {
            ask(worker, &command, language.version, limits)?
        };
        // With a launcher such as `ccache g++`, every word that is a program counts.
        let files = command.iter().filter_map(|word| {
            let file = which::which(word).ok()?.canonicalize().ok()?;
            let metadata = file.metadata().ok()?;
            Some((file, metadata.len(), metadata.modified().ok()))
        });
        let flags = words_of(language.flags_variable)?;
        let identity = format!("{command:?} {flags:?} {version} {:?}", files.collect::<Vec<_>>());
        Ok(Tool { command, flags, identity })
    }

    /// The program called `name` that was installed with this tool, or else the one on the PATH.
    pub fn companion(&self, name: &str) -> PathBuf {
        let beside =
            Path::new(&self.command[0]).canonicalize().map(|tool| tool.with_file_name(name));
        beside
            .ok()
            .filter(|path| path.is_file())
            .or_else(|| which::which(name).ok())
            .unwrap_or_else(|| name.into())
    }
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
    let words = value
        .to_str()
        .and_then(shlex::split)
        .with_context(|| format!("{name} cannot be split into words"))?;
    Ok(words.into_iter().map(OsString::from).collect())
}

fn ask(
    worker: &mut Worker,
    command: &[OsString],
    arguments: &[&str],
    limits: Limits,
) -> Result<String> {
    let reply = worker.new_file("reply")?;
    let words = command.iter().cloned().chain(arguments.iter().map(OsString::from)).collect();
    let job = Job { stdout: Stdout::file(&reply), ..Job::new(words, limits, Role::Compiler) };
    let outcome = worker.run(job, &|| false)?;
    ensure!(
        outcome.succeeded(),
        "`{}` does not work: {}",
        command[0].display(),
        outcome.stderr.trim()
    );
    Ok(String::from_utf8_lossy(&std::fs::read(reply)?).trim().to_owned())
}
