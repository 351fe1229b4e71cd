//! Kotlin, as a program that reads stdin.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::java::{self, Java};
use crate::os::{self, Job, Outcome};
use crate::run::compilation::Compilation;
use crate::run::environment::set_variable;
use crate::run::language::{Crash, Language, Unit};
use crate::run::source::SourceFile;
use crate::run::syntax::{Syntax, between};
use crate::run::tool::{Installation, Toolchain};

pub struct Kotlin;

static TOOLCHAIN: Toolchain = Toolchain {
    language: "Kotlin",
    extensions: &["kt"],
    syntax: Syntax {
        literal: |text, previous| {
            between(text, "\"\"\"", "\"\"\"").or((Syntax::C.literal)(text, previous))
        },
        ..Syntax::C
    },
    tools: &["kotlinc"],
    companions: &["java"],
    installation: Installation::Advice(
        "get it from kotlinlang.org, or conda-forge's package kotlin",
    ),
    steering_variables: &["JAVA_HOME", "KOTLIN_HOME"],
    settings: &java::SETTINGS,
    trivial_program: "fun main() {}\n",
    ..Toolchain::BLANK
};

/// It holds Kotlin's library too, and names the class to start.
const JAR: &str = "program.jar";
/// The compiler takes this long over even an empty program on a slow machine.
const START_ALLOWANCE: Duration = Duration::from_secs(60);

impl Language for Kotlin {
    fn toolchain(&self) -> &'static Toolchain {
        &TOOLCHAIN
    }

    fn has_entry_point(&self, source: &SourceFile) -> bool {
        source.tree().span().has_any(&["fun main ("])
    }

    fn compile(&self, unit: &Unit, compilation: &mut Compilation) -> Result<Outcome> {
        let quick_start = ["-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-Xmx2g"];
        let mut command = unit.tool.with(&quick_start);
        command.extend(compilation.permit.is_some().then(|| "-J-Djava.io.tmpdir=.".into()));
        command.extend((!unit.is_debug).then(|| "-nowarn".into()));
        command.extend(["-include-runtime", "-no-reflect", "-d", JAR].map(OsString::from));
        let mut job = compilation.job(command);
        // conda-forge's launcher finds the compiler by this, even if another environment is active.
        let launcher = os::real_path(&unit.tool.command[0])?;
        if let Some(prefix) =
            launcher.ancestors().nth(2).filter(|it| it.join("conda-meta").is_dir())
        {
            set_variable(&mut job, "CONDA_PREFIX", prefix);
        }
        job.limits.cpu += START_ALLOWANCE;
        job.limits.wall += START_ALLOWANCE;
        let mut outcome = compilation.run_on_copies(job, unit.sources())?;
        if outcome.succeeded() && !self.has_entry_point(unit.source) {
            outcome = unit.without_main(outcome);
        }
        Ok(outcome)
    }

    fn command(&self, unit: &Unit, build: &Path) -> Vec<OsString> {
        let mut command = vec![unit.tool.companion("java").into()];
        command.extend(unit.defines().iter().map(|name| format!("-D{name}=true").into()));
        command.extend(["-jar".into(), build.join(JAR).into()]);
        command
    }

    fn configure(&self, job: &mut Job, is_debug: bool) {
        Java.configure(job, is_debug);
    }

    fn crash<'a>(&self, stderr: &'a str) -> Option<Crash<'a>> {
        Java.crash(stderr)
    }
}
