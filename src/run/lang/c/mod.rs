//! C, and what C++ shares with it.

mod dependencies;
pub mod gcc;
pub mod glue;
pub mod missing;
pub mod outline;
pub mod preprocessor;
pub mod sanitizer;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;

use crate::os::{self, Job, Outcome};
use crate::run::compilation::Compilation;
use crate::run::function::Outline;
use crate::run::language::{Crash, Language, Unit};
use crate::run::source::SourceFile;
use crate::run::tool::{Installation, Toolchain};

pub struct C;

pub const TOOLCHAIN: Toolchain = Toolchain {
    language: "C",
    extensions: &["c"],
    tools: &["gcc", "cc", "clang"],
    companions: &["as", "ld"],
    installation: Installation::Package(gcc::PACKAGE),
    tool_variable: Some("CC"),
    flags_variable: Some("CFLAGS"),
    steering_variables: &dependencies::SEARCH_VARIABLES,
    version_query: if os::SYSTEM.has_old_gcc { &["-dumpversion"] } else { &[] },
    trivial_program: "int main(void) { return 0; }\n",
    crashes_silently: true,
    ..Toolchain::BLANK
};

impl Language for C {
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
        let driven = unit.interface.map(|it| glue::stage(unit, it, compilation));
        let (text, driver) = driven.transpose()?.unzip();
        let mut files = gcc::stage(unit, compilation, text)?;
        files.extend(driver.map(OsString::from));
        gcc::build(unit, compilation, &files, &gcc::options(unit), &["-lm"])
    }

    fn missing_here(&self, unit: &Unit, errors: &str) -> Option<String> {
        missing::header(errors)
            .or_else(|| missing::of_system(errors))
            .or_else(|| missing::uthash(errors).filter(|_| unit.interface.is_some()))
    }

    fn configure(&self, job: &mut Job, is_debug: bool) {
        sanitizer::configure(job, is_debug);
    }

    fn crash<'a>(&self, stderr: &'a str) -> Option<Crash<'a>> {
        sanitizer::crash(stderr)
    }
}
