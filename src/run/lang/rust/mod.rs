//! Rust.

mod adapter;
mod cargo;
mod glue;
mod missing;
mod outline;

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::os::{Job, Outcome, Package};
use crate::run::cache::{Input, prerequisites};
use crate::run::compilation::Compilation;
use crate::run::environment::set_variable;
use crate::run::function::Outline;
use crate::run::language::{Crash, Language, PROGRAM, Unit};
use crate::run::source::SourceFile;
use crate::run::syntax::{Syntax, between, character, quoted};
use crate::run::tool::{Installation, Toolchain};

pub struct Rust;

static TOOLCHAIN: Toolchain = Toolchain {
    language: "Rust",
    extensions: &["rs"],
    syntax: Syntax {
        block_comment: nested_comment,
        literal: |text, _| {
            raw_string(text).or_else(|| quoted(text, "\"", true)).or_else(|| character(text))
        },
        ..Syntax::C
    },
    tools: &["rustc"],
    companions: &["cargo", "cc"],
    installation: Installation::Package(Package {
        apt: "rustc",
        brew: "rust",
        winget: "Rustlang.Rustup",
    }),
    flags_variable: Some("RUSTFLAGS"),
    steering_variables: &["RUSTC_BOOTSTRAP", "LIBRARY_PATH"],
    version_query: &["--version"],
    library_query: &["--print", "sysroot"],
    trivial_program: "fn main() {}\n",
    ..Toolchain::BLANK
};

const EDITIONS: [&str; 2] = ["2024", "2021"];
const DEBUG: [&str; 3] = ["-Copt-level=0", "-Cdebug-assertions=on", "-Cdebuginfo=1"];
const OPTIMISED: [&str; 3] = ["-Copt-level=3", "-Cstrip=debuginfo", "-Awarnings"];

impl Language for Rust {
    fn toolchain(&self) -> &'static Toolchain {
        &TOOLCHAIN
    }

    fn outline(&self, source: &SourceFile) -> Option<Outline> {
        Some(outline::of(source))
    }

    fn imports(&self, source: &SourceFile) -> Vec<PathBuf> {
        let (tree, mut paths) = (source.tree(), Vec::new());
        for words in tree.span().words().windows(4) {
            match *words {
                ["mod", name, ";", _] => {
                    paths.extend([format!("{name}.rs"), format!("{name}/mod.rs")])
                }
                ["include" | "include_str" | "include_bytes", "!", "(", path]
                | ["[", "path", "=", path] => {
                    paths.push(path.trim_matches('"').to_owned());
                }
                _ => {}
            }
        }
        paths.iter().map(|path| source.folder().join(path)).collect()
    }

    fn compile(&self, unit: &Unit, compilation: &mut Compilation) -> Result<Outcome> {
        let (folder, source) = (compilation.folder, unit.source);
        let mut command = unit.tool.with(if unit.is_debug { &DEBUG } else { &OPTIMISED });
        command.extend(["--crate-name=solution", "--cap-lints=warn"].map(OsString::from));
        command.extend(cargo::shared_options(unit).into_iter().map(OsString::from));
        command.extend(["--emit=link,dep-info".into(), "--out-dir".into(), folder.into()]);

        let text = match unit.interface {
            Some(interface) => Some(glue::stage(unit, interface, compilation)?),
            None => (!source.is_verbatim()).then(|| source.text.clone()),
        };
        match text {
            Some(text) => {
                let copy = compilation.write("solution.rs", text)?;
                let (copy_name, name) = (copy.display(), source.path.display());
                command.extend([
                    format!("--remap-path-prefix={copy_name}={name}").into(),
                    copy.into(),
                ]);
                // A copy looks for its modules beside itself.
                for module in unit.others {
                    let name = module.path.strip_prefix(source.folder());
                    name.map_or(Ok(PathBuf::new()), |name| compilation.write(name, &module.text))?;
                }
            }
            None => command.push(source.path.clone().into()),
        }
        command.extend(unit.tool.flags.iter().cloned());

        let has_edition =
            unit.tool.flags.iter().any(|it| it.to_string_lossy().starts_with("--edition"));
        let outcome = if has_edition {
            compilation.run(compilation.job(command))?
        } else {
            let is_slip = |error: &str| {
                ["cannot find value", "E0432", "E0463"].iter().any(|it| error.contains(it))
            };
            compilation.by_either_standard(EDITIONS, is_slip, |compilation, edition| {
                let command = [&command[..], &[format!("--edition={edition}").into()]].concat();
                compilation.run(compilation.job(command))
            })?
        };
        let lacks_crate =
            ["E0432", "E0433", "E0463"].iter().any(|code| outcome.stderr.contains(code));
        if lacks_crate
            && unit.interface.is_none()
            && let Some(outcome) = cargo::build(unit, compilation)?
        {
            return Ok(outcome);
        }
        record_inputs(unit, compilation);
        if outcome.succeeded() {
            fs::rename(folder.join(format!("solution{EXE_SUFFIX}")), folder.join(PROGRAM))?;
        }
        Ok(outcome)
    }

    fn missing_here(&self, unit: &Unit, errors: &str) -> Option<String> {
        missing::feature(&unit.tool.version, errors)
    }

    fn configure(&self, job: &mut Job, is_debug: bool) {
        // A panic inside the library names the solution's line only in its trace.
        set_variable(job, "RUST_BACKTRACE", if is_debug { "1" } else { "0" });
        if is_debug {
            job.stack_bytes = Some(job.limits.memory_bytes / 2);
        }
    }

    fn crash<'a>(&self, stderr: &'a str) -> Option<Crash<'a>> {
        let signs = ["panicked at ", "memory allocation of ", "has overflowed its stack"];
        let mut crash = Crash::find(stderr, |line| signs.iter().any(|sign| line.contains(sign)))?;
        if let Some(message) = crash.trace.get(1).filter(|_| crash.cause.ends_with(':')) {
            crash.cause = format!("panicked: {message}");
        }
        Some(crash.out_of_memory_if(signs[1]))
    }
}

fn record_inputs(unit: &Unit, compilation: &mut Compilation) {
    let rules = fs::read_to_string(compilation.folder.join("solution.d")).unwrap_or_default();
    let inputs = &mut compilation.inputs;
    for file in prerequisites(&rules).into_iter().filter(|it| !it.starts_with(compilation.folder)) {
        inputs.add(Input::Sought(other_spelling(&file)));
        inputs.add(Input::Read(file));
    }
    for variable in rules.lines().filter_map(|line| line.strip_prefix("# env-dep:")) {
        inputs.add(Input::Variable(variable.split('=').next().unwrap_or(variable).to_owned()));
    }
    // The rules leave out libraries, and whatever else flags may name.
    let names_files = |flag: &OsString| {
        ["-L", "-l", "--extern", "--sysroot", "@", "link"]
            .iter()
            .any(|it| flag.to_string_lossy().contains(it))
    };
    inputs.is_in_doubt |= rules.is_empty() || unit.tool.flags.iter().any(names_files);
}

/// A module may be in `name.rs` or in `name/mod.rs`, but not in both.
fn other_spelling(file: &Path) -> PathBuf {
    match file.parent().filter(|_| file.ends_with("mod.rs")) {
        Some(folder) => folder.with_added_extension("rs"),
        None => file.with_extension("").join("mod.rs"),
    }
}

fn nested_comment(text: &str) -> Option<usize> {
    let (mut rest, mut depth) = (text.strip_prefix("/*")?.as_bytes(), 1);
    while depth > 0 {
        (rest, depth) = match rest {
            [b'/', b'*', rest @ ..] => (rest, depth + 1),
            [b'*', b'/', rest @ ..] => (rest, depth - 1),
            [_, rest @ ..] => (rest, depth),
            [] => break,
        };
    }
    Some(text.len() - rest.len())
}

/// `r#"…"#`, with any number of `#`.
fn raw_string(text: &str) -> Option<usize> {
    let after_prefix = text.strip_prefix('r').or_else(|| text.strip_prefix("br"))?;
    let quote = after_prefix.trim_start_matches('#');
    let hashes = &after_prefix[..after_prefix.len() - quote.len()];
    Some(text.len() - quote.len() + between(quote, "\"", &format!("\"{hashes}"))?)
}
