//! C++.

mod adapter;
mod clang;
mod glue;
mod missing;
mod outline;
mod precompiled;
mod recursion;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;

use super::c::{self, gcc, preprocessor, sanitizer};
use crate::os::{self, Job, Outcome, Package};
use crate::run::compilation::Compilation;
use crate::run::function::Outline;
use crate::run::language::{Crash, Language, Unit};
use crate::run::source::SourceFile;
use crate::run::syntax::{Syntax, between};
use crate::run::tool::{Installation, Toolchain};

pub struct Cpp;

static TOOLCHAIN: Toolchain = Toolchain {
    language: "C++",
    extensions: &["cpp", "cc", "cxx"],
    also_compiles: Some(c::TOOLCHAIN.language),
    syntax: Syntax {
        literal: |text, previous| raw_string(text).or_else(|| (Syntax::C.literal)(text, previous)),
        ..Syntax::C
    },
    tools: &["g++", "c++", "clang++"],
    companions: &["as", "ld", "ld.gold", clang::NAME],
    installation: Installation::Package(Package { apt: "g++", ..gcc::PACKAGE }),
    tool_variable: Some("CXX"),
    flags_variable: Some("CXXFLAGS"),
    trivial_program: "int main() { return 0; }\n",
    ..c::TOOLCHAIN
};

/// C++23 and C++20, as the most compilers spell them.
const STANDARDS: [&str; 2] = ["-std=gnu++2b", "-std=gnu++2a"];
/// As much of C++17 as an old GCC has, which knows neither.
const OLD_STANDARD: &str = "-std=gnu++1z";

impl Language for Cpp {
    fn toolchain(&self) -> &'static Toolchain {
        &TOOLCHAIN
    }

    fn outline(&self, source: &SourceFile) -> Option<Outline> {
        Some(outline::of(source, &TOOLCHAIN.flags().unwrap_or_default()))
    }

    fn imports(&self, source: &SourceFile) -> Vec<PathBuf> {
        preprocessor::local_includes(source)
    }

    fn compile(&self, unit: &Unit, compilation: &mut Compilation) -> Result<Outcome> {
        let driven = unit.interface.map(|it| glue::stage(unit, it, compilation, &TOOLCHAIN.syntax));
        let mut files = gcc::stage(unit, compilation, driven.transpose()?)?;
        compilation.write("stand-in/bits/stdc++.h", include_str!("stdc++.hpp"))?;
        files.extend(["-idirafter".into(), compilation.folder.join("stand-in").into()]);
        let is_chosen =
            TOOLCHAIN.tool_variable.and_then(std::env::var_os).is_some_and(|it| !it.is_empty());
        let wants_clang = unit.interface.is_some() && !is_chosen;
        let Some(clang) = wants_clang.then(|| clang::find(unit.tool, compilation)).flatten() else {
            return build(unit, compilation, &files);
        };
        let by_clang = build(&Unit { tool: &clang, ..*unit }, compilation, &files)?;
        if by_clang.succeeded() {
            return Ok(by_clang);
        }
        let by_usual = build(unit, compilation, &files)?;
        // Where both refuse the solution's own code, the site would show clang's words.
        let first_error = by_clang.stderr.lines().find(|line| line.contains("error: "));
        let is_refused = !by_usual.succeeded() && first_error.is_some_and(|it| is_own(unit, it));
        Ok(if is_refused { by_clang } else { by_usual })
    }

    fn missing_here(&self, unit: &Unit, errors: &str) -> Option<String> {
        c::missing::header(errors)
            .or_else(|| c::missing::of_system(errors))
            .or_else(|| missing::feature(unit, errors))
    }

    fn configure(&self, job: &mut Job, is_debug: bool) {
        sanitizer::configure(job, is_debug);
    }

    fn crash<'a>(&self, stderr: &'a str) -> Option<Crash<'a>> {
        sanitizer::crash(stderr)
    }
}

fn build(unit: &Unit, compilation: &mut Compilation, files: &[OsString]) -> Result<Outcome> {
    let is_slip = |error: &str| {
        is_own(unit, error)
            && ["was not declared", "undeclared identifier", "error: expected "]
                .iter()
                .any(|it| error.contains(it))
    };
    if gcc::is_old(unit.tool) {
        return build_by(OLD_STANDARD, unit, compilation, files);
    }
    compilation.by_either_standard(STANDARDS, is_slip, |compilation, standard| {
        build_by(standard, unit, compilation, files)
    })
}

fn build_by(
    standard: &str,
    unit: &Unit,
    compilation: &mut Compilation,
    files: &[OsString],
) -> Result<Outcome> {
    let mut options = gcc::options(unit);
    options.extend([standard.into(), "-pthread".into()]);
    if standard == STANDARDS[0]
        && let Some(header) = precompiled::header(unit, compilation, &options)
    {
        options.extend(["-include".into(), header.into()]);
        options.extend(faster_linker(unit));
    }
    let outcome = gcc::build(unit, compilation, files, &options, &[])?;
    // MinGW keeps a part of `std::print` in a library of its own.
    if !outcome.succeeded() && outcome.stderr.contains("std::__open_terminal") {
        return gcc::build(unit, compilation, files, &options, &["-lstdc++exp"]);
    }
    if unit.interface.is_none() || !only_reuses_names(&outcome.stderr) {
        return Ok(outcome);
    }
    options.push("-fpermissive".into());
    gcc::build(unit, compilation, files, &options, &[])
}

fn is_own(unit: &Unit, error: &str) -> bool {
    error.starts_with(&*unit.source.path.to_string_lossy())
}

/// Whether all that GCC objects to is a member such as `stack<int> stack`, which LeetCode takes.
fn only_reuses_names(said: &str) -> bool {
    let mut errors = said.lines().filter(|line| line.contains(": error: ")).peekable();
    errors.peek().is_some() && errors.all(|error| error.contains("changes meaning of"))
}

/// With the header precompiled, the default linker takes a tenth of a build, and gold a quarter
/// of that. The user's own flags and the sanitizers are left to the linker that they expect.
fn faster_linker(unit: &Unit) -> Option<OsString> {
    let is_plain = !unit.is_debug && unit.tool.flags.is_empty() && unit.tool.command.len() == 1;
    (is_plain && os::SYSTEM.is_elf && which::which("ld.gold").is_ok())
        .then(|| "-fuse-ld=gold".into())
}

/// `R"tag(…)tag"`.
fn raw_string(text: &str) -> Option<usize> {
    let (tag, _) = text.strip_prefix("R\"")?.split_once('(')?;
    between(text, "R\"", &format!("){tag}\""))
}
