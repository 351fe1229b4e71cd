//! Go.

mod adapter;
mod glue;
mod missing;
mod outline;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use crate::os::{Job, Outcome, Package, Stdout};
use crate::run::cache::Input;
use crate::run::compilation::Compilation;
use crate::run::environment::set_variable;
use crate::run::function::Outline;
use crate::run::language::{Crash, Language, PROGRAM, Unit, heap_mib};
use crate::run::source::SourceFile;
use crate::run::syntax::{Syntax, between};
use crate::run::tool::{Installation, Toolchain};

pub struct Go;

static TOOLCHAIN: Toolchain = Toolchain {
    language: "Go",
    extensions: &["go"],
    syntax: Syntax {
        literal: |text, previous| between(text, "`", "`").or((Syntax::C.literal)(text, previous)),
        ..Syntax::C
    },
    tools: &["go"],
    installation: Installation::Package(Package {
        apt: "golang-go",
        brew: "go",
        winget: "GoLang.Go",
    }),
    steering_variables: &["GOFLAGS", "GOROOT", "GOEXPERIMENT", "GOAMD64"],
    library_query: &["env", "GOROOT"],
    trivial_program: "package main\n\nfunc main() {}\n",
    ..Toolchain::BLANK
};

/// Only the installed toolchain and the solution's own files take part, and nothing is fetched.
const SETTINGS: [(&str, &str); 8] = [
    ("GOENV", "off"),
    ("GOWORK", "off"),
    ("GOPROXY", "off"),
    ("GOTOOLCHAIN", "local"),
    ("GO111MODULE", "on"),
    ("CGO_ENABLED", "0"),
    ("GOOS", ""),
    ("GOARCH", ""),
];
/// Go compiles its standard library on first use, which is no fault of the solution's.
const LIBRARY_ALLOWANCE: Duration = Duration::from_secs(120);

impl Language for Go {
    fn toolchain(&self) -> &'static Toolchain {
        &TOOLCHAIN
    }

    fn outline(&self, source: &SourceFile) -> Option<Outline> {
        Some(outline::of(source))
    }

    fn compile(&self, unit: &Unit, compilation: &mut Compilation) -> Result<Outcome> {
        let mut query = job(unit.tool.with(&["env", "GOVERSION"]), compilation)?;
        query.stdout = Stdout::Kept;
        let version = compilation.run(query)?;
        if !version.succeeded() {
            return Ok(version);
        }
        let tags = format!("-tags={}", unit.defines().join(","));
        let mut command = unit.tool.with(&["build", &tags, "-ldflags=-s -w", "-o", PROGRAM]);
        command.extend(
            stage(unit, compilation, version.stdout.trim())?.into_iter().map(OsString::from),
        );

        let mut job = job(command, compilation)?;
        job.limits.cpu += LIBRARY_ALLOWANCE;
        job.limits.wall += LIBRARY_ALLOWANCE;
        let mut outcome = compilation.run(job)?;
        let errors = outcome.stderr.lines().filter(|line| !line.starts_with("# "));
        outcome.stderr = errors.flat_map(|line| [line.trim_start_matches("./"), "\n"]).collect();
        Ok(outcome)
    }

    fn missing_here(&self, _: &Unit, errors: &str) -> Option<String> {
        missing::feature(errors)
    }

    fn configure(&self, job: &mut Job, _is_debug: bool) {
        set_variable(job, "GOMEMLIMIT", format!("{}MiB", heap_mib(job.limits)));
    }

    fn crash<'a>(&self, stderr: &'a str) -> Option<Crash<'a>> {
        let is_cause =
            |line: &str| line.starts_with("panic: ") || line.starts_with("fatal error: ");
        Some(Crash::find(stderr, is_cause)?.out_of_memory_if("out of memory"))
    }
}

fn job(command: Vec<OsString>, compilation: &Compilation) -> Result<Job> {
    let mut job = compilation.job(command);
    job.folder = Some(compilation.folder.into());
    for (name, value) in SETTINGS {
        set_variable(&mut job, name, value);
    }
    if compilation.permit.is_some() {
        // The user's own holds their other work. Go runs none of a solution while it builds.
        let cache = compilation.cache.shared_folder("go")?;
        set_variable(&mut job, "GOCACHE", &cache);
        job.allow_writing(&cache);
    } else if std::env::var_os("GOCACHE").is_none() && !compilation.cache.is_lasting {
        set_variable(&mut job, "GOCACHE", compilation.worker.scratch.path()?.join("go"));
    }
    Ok(job)
}

/// Makes a module of copies, and returns the files of its main package.
fn stage(unit: &Unit, compilation: &mut Compilation, version: &str) -> Result<Vec<PathBuf>> {
    let root = unit.folder.unwrap_or(unit.source.folder());
    let own_module = unit.folder.map(|folder| folder.join("go.mod"));
    compilation.inputs.known.extend(own_module.clone().map(Input::Sought));
    let name = own_module.and_then(|path| module_name(&fs::read_to_string(path).ok()?));
    let name = name.as_deref().unwrap_or("solution");
    let release: Vec<&str> =
        version.trim_start_matches("go").split(|c: char| !c.is_ascii_digit()).take(2).collect();
    compilation.write("go.mod", format!("module {name}\n\ngo {}\n", release.join(".")))?;

    let mut main_package = Vec::new();
    let is_test = |source: &&SourceFile| source.name().ends_with("_test.go");
    let others = unit.others.iter().filter(|source| !is_test(source));
    for (number, source) in [unit.source].into_iter().chain(others).enumerate() {
        let text = match unit.interface.filter(|_| number == 0) {
            Some(interface) => glue::stage(unit, interface, name, compilation)?,
            None => glue::line_directive(source) + &source.text,
        };
        // Go reads meanings into a file's name, as in `_a.go` and `a_windows.go`.
        let package = source.folder().strip_prefix(root).unwrap_or(Path::new(""));
        let copy = package.join(format!("source{number}.go"));
        compilation.write(&copy, text)?;
        main_package.extend((source.folder() == unit.source.folder()).then_some(copy));
    }
    Ok(main_package)
}

fn module_name(manifest: &str) -> Option<String> {
    let name = manifest.lines().find_map(|line| line.trim().strip_prefix("module "))?;
    Some(name.trim().trim_matches('"').to_owned())
}
