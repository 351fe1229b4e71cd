//! C++.

mod glue;
mod outline;
mod precompiled;
mod recursion;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;

use super::c::{self, gcc, preprocessor, sanitizer};
use crate::os::{Job, Outcome};
use crate::run::compilation::Compilation;
use crate::run::function::Outline;
use crate::run::language::{Crash, Language, Unit};
use crate::run::source::Source;
use crate::run::syntax::{Syntax, between};
use crate::run::tool::Toolchain;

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
    package: "g++",
    tool_variable: Some("CXX"),
    flags_variable: Some("CXXFLAGS"),
    trivial_program: "int main() { return 0; }\n",
    ..c::TOOLCHAIN
};

/// C++23 and C++20, as the most compilers spell them.
const STANDARDS: [&str; 2] = ["-std=gnu++2b", "-std=gnu++2a"];

/// Parts of the standard library that LeetCode's compiler has, and older ones lack.
const RECENT_NAMES: &str = "format print println to iota contains starts_with ends_with fold_left \
    fold_left_first fold_right find_last find_last_if enumerate zip zip_transform adjacent \
    pairwise slide chunk chunk_by stride repeat cartesian_product join_with flat_map flat_set \
    append_range insert_range";

impl Language for Cpp {
    fn toolchain(&self) -> &'static Toolchain {
        &TOOLCHAIN
    }

    fn outline(&self, source: &Source) -> Outline {
        outline::of(source, &TOOLCHAIN.flags().unwrap_or_default())
    }

    fn imports(&self, source: &Source) -> Vec<PathBuf> {
        preprocessor::local_includes(source)
    }

    fn compile(&self, unit: &Unit, compilation: &mut Compilation) -> Result<Outcome> {
        let driven = unit.interface.map(|it| glue::stage(unit, it, compilation, &TOOLCHAIN.syntax));
        let files = gcc::stage(unit, compilation, driven.transpose()?)?;
        let is_slip = |error: &str| {
            let is_own = error.starts_with(&*unit.source.path.to_string_lossy());
            is_own && ["was not declared", "error: expected "].iter().any(|it| error.contains(it))
        };
        compilation.by_either_standard(STANDARDS, is_slip, |compilation, standard| {
            let mut options = gcc::options(unit);
            options.extend([standard.into(), "-pthread".into()]);
            if standard == STANDARDS[0]
                && let Some(header) = precompiled::header(unit, compilation, &options)
            {
                options.extend(["-include".into(), header.into()]);
                options.extend(faster_linker(unit));
            }
            gcc::build(unit, compilation, &files, &options, &[])
        })
    }

    fn missing_here(&self, unit: &Unit, errors: &str) -> Option<String> {
        if ["sorry, unimplemented", "internal compiler error"].iter().any(|it| errors.contains(it))
        {
            return Some(format!("{} is unable to compile it", unit.tool.command[0].display()));
        }
        let first = errors.lines().find(|line| line.contains("error: "))?;
        let is_absent =
            ["is not a member of", "no member named"].iter().any(|it| first.contains(it));
        let is_named = |name: &&str| {
            let is_library =
                first.contains("ranges") || first.contains("‘std’") || name.ends_with("_range");
            is_library && first.split(['‘', '’', '\'']).any(|quoted| quoted == *name)
        };
        let feature = match RECENT_NAMES.split(' ').find(is_named).filter(|_| is_absent) {
            Some(name) => format!("the library's {name}"),
            None if errors.contains("hopjudge::Recursi") => {
                "a lambda's `this` parameter".to_owned()
            }
            None => return None,
        };
        let compiler = unit.tool.command[0].display();
        Some(format!("it uses {feature}, which LeetCode has and {compiler} is too old for"))
    }

    fn configure(&self, job: &mut Job, is_debug: bool) {
        sanitizer::configure(job, is_debug);
    }

    fn crash<'a>(&self, stderr: &'a str) -> Option<Crash<'a>> {
        sanitizer::crash(stderr)
    }
}

/// With the header precompiled, the default linker takes a tenth of a build, and gold a quarter
/// of that. The user's own flags and the sanitizers are left to the linker that they expect.
fn faster_linker(unit: &Unit) -> Option<OsString> {
    let is_plain = !unit.is_debug && unit.tool.flags.is_empty() && unit.tool.command.len() == 1;
    (is_plain && which::which("ld.gold").is_ok()).then(|| "-fuse-ld=gold".into())
}

/// `R"tag(…)tag"`.
fn raw_string(text: &str) -> Option<usize> {
    let (tag, _) = text.strip_prefix("R\"")?.split_once('(')?;
    between(text, "R\"", &format!("){tag}\""))
}
