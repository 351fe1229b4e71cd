//! Python.

mod adapter;
mod outline;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::os::{self, Job, Outcome, Package};
use crate::run::compilation::Compilation;
use crate::run::environment::set_variable;
use crate::run::function::Outline;
use crate::run::language::{Crash, Language, Unit};
use crate::run::source::SourceFile;
use crate::run::syntax::{Syntax, quoted};
use crate::run::tool::{Installation, Toolchain};

pub struct Python;

static TOOLCHAIN: Toolchain = Toolchain {
    language: "Python",
    extensions: &["py"],
    syntax: Syntax {
        line_comment: "#",
        block_comment: |_| None,
        literal: |text, _| string(text),
        interpolation: |literal| prefix(literal).contains(['f', 'F']).then_some("{"),
    },
    tools: &["python3", "python", "py"],
    installation: Installation::Package(Package {
        apt: "python3",
        brew: "python",
        winget: "Python.Python.3.14",
    }),
    tool_variable: Some("PYTHON"),
    path_query: &["-c", "import sys; print(sys.executable)"],
    library_query: &[
        "-c",
        "import sys; print(sys.prefix + '/pyvenv.cfg', sys.base_prefix + '/lib', *sys.path, sep='\\n')",
    ],
    settings: &["/etc/python3*"],
    trivial_program: "pass\n",
    ..Toolchain::BLANK
};

/// No `import` can name these, so they hide no module.
const COPY: &str = "solution.source";
const PREPARE: &str = "hopjudge-prepare.py";
const LAUNCH: &str = "hopjudge-launch.py";
const HOST: &str = "hopjudge-host.py";
const DRIVER: &str = "hopjudge-driver.py";
/// Our scripts import this when something has gone wrong.
const MISSING: &str = "hopjudge_missing.py";
/// And this where the system is not as the sites' is, which they know by the variable.
const LIKE_LINUX: &str = "hopjudge_like_linux.py";
const STACK_VARIABLE: &str = "HOPJUDGE_STACK";

impl Language for Python {
    fn toolchain(&self) -> &'static Toolchain {
        &TOOLCHAIN
    }

    fn outline(&self, source: &SourceFile) -> Option<Outline> {
        Some(outline::of(source))
    }

    fn imports(&self, source: &SourceFile) -> Vec<PathBuf> {
        let paths =
            outline::imported_modules(source).into_iter().map(|it| source.folder().join(it));
        paths.flat_map(|path| [path.with_extension("py"), path.join("__init__.py")]).collect()
    }

    fn compile(&self, unit: &Unit, compilation: &mut Compilation) -> Result<Outcome> {
        let source = unit.source;
        let declares_encoding = source.text.lines().take(2).any(|line| {
            line.starts_with('#') && ["coding:", "coding="].iter().any(|it| line.contains(it))
        });
        let is_left_to_python = declares_encoding && source.is_verbatim_as_bytes();
        let content = if is_left_to_python { &source.bytes } else { source.text.as_bytes() };
        let copy = compilation.write(COPY, content)?;
        let prepare = compilation.write(PREPARE, include_str!("prepare.py"))?;
        compilation.write(MISSING, include_str!("hopjudge_missing.py"))?;
        compilation.write(LIKE_LINUX, include_str!("hopjudge_like_linux.py"))?;

        let mut command = unit.tool.with(&["-B"]);
        command.extend([prepare.into(), copy.into(), source.path.clone().into()]);
        if let Some(interface) = unit.interface {
            compilation.write(DRIVER, include_str!("driver.py"))?;
            compilation.write("hopjudge_nodes.py", include_str!("hopjudge_nodes.py"))?;
            let adapter =
                interface.adapter.as_ref().map(|it| adapter::source(it, &interface.functions[0]));
            compilation.write("adapter.source", adapter.unwrap_or_default())?;
            // The Store's Python would make a new file somewhere private.
            command.push(compilation.write("imports.source", "")?.into());
        } else {
            compilation.write(LAUNCH, include_str!("launch.py"))?;
        }
        if unit.helper_include.is_some() {
            compilation.write(HOST, include_str!("host.py"))?;
        }
        compilation.run(compilation.job(command))
    }

    fn command(&self, unit: &Unit, build: &Path) -> Vec<OsString> {
        let script = if unit.interface.is_some() { DRIVER } else { LAUNCH };
        let mut command = unit.tool.with(&["-B"]);
        command.push(build.join(script).into());
        command.extend(whereabouts(unit, build));
        if let Some(interface) = unit.interface {
            command.extend([interface.class().into(), interface.node_description().into()]);
        }
        command
    }

    fn forking_command(&self, unit: &Unit, build: &Path) -> Option<Vec<OsString>> {
        let mut command = unit.tool.with(&["-B", "-c", include_str!("fork.py")]);
        command.extend(whereabouts(unit, build));
        Some(command).filter(|_| os::SYSTEM.can_fork)
    }

    fn hosting_command(&self, unit: &Unit, build: &Path) -> Option<Vec<OsString>> {
        let mut command = unit.tool.with(&["-B"]);
        command.push(build.join(HOST).into());
        command.extend(whereabouts(unit, build));
        unit.helper_include.map(|_| command)
    }

    fn configure(&self, job: &mut Job, _is_debug: bool) {
        if !os::SYSTEM.grows_stack {
            set_variable(job, STACK_VARIABLE, job.limits.memory_bytes.to_string());
        }
    }

    /// Each exception has a traceback, and only the last one ended the program.
    fn crash<'a>(&self, stderr: &'a str) -> Option<Crash<'a>> {
        let Some((_, traceback)) = stderr.rsplit_once("Traceback (most recent call last):\n")
        else {
            return Some(Crash::by_last_error(stderr)?.out_of_memory_if("MemoryError"));
        };
        let is_frame = |line: &&str| line.starts_with(' ');
        let mut trace: Vec<&str> = traceback.lines().take_while(is_frame).collect();
        let cause = traceback.lines().nth(trace.len())?.to_owned();
        trace.reverse();
        Some(Crash { is_out_of_memory: cause.starts_with("MemoryError"), cause, trace })
    }
}

/// The first arguments of our scripts: the source's copy, its own path, and where its folder goes
/// in the search path.
fn whereabouts(unit: &Unit, build: &Path) -> [OsString; 3] {
    // A lone file's neighbours may be other people's, so they must not hide the library.
    let neighbours = if unit.folder.is_some() { "first" } else { "last" };
    [build.join(COPY).into(), unit.absolute_path().into(), neighbours.into()]
}

/// The letters before a string's opening quote.
fn prefix(text: &str) -> &str {
    let length = text.bytes().take(2).take_while(|byte| b"rRbBfFuU".contains(byte)).count();
    &text[..length]
}

fn string(text: &str) -> Option<usize> {
    let (prefix, rest) = text.split_at(prefix(text).len());
    let quotes = ["\"\"\"", "'''", "\"", "'"];
    let length = quotes.iter().find_map(|quote| quoted(rest, quote, quote.len() > 1))?;
    Some(prefix.len() + length)
}
