//! Java.

mod adapter;
mod missing;
mod outline;
mod supplied;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::os::{Job, Outcome, Package, SYSTEM};
use crate::run::compilation::Compilation;
use crate::run::function::{Function, Outline};
use crate::run::language::{Crash, Language, Unit, heap_mib, stack_kib};
use crate::run::source::SourceFile;
use crate::run::syntax::{Syntax, quoted};
use crate::run::tool::{Installation, Toolchain};
use outline::Layout;
use supplied::IMPORTS;

pub struct Java;

pub const SETTINGS: [&str; 2] = ["/etc/java*", "/sys/fs/cgroup"];

static TOOLCHAIN: Toolchain = Toolchain {
    language: "Java",
    extensions: &["java"],
    syntax: Syntax {
        literal: |text, previous| {
            quoted(text, "\"\"\"", true).or((Syntax::C.literal)(text, previous))
        },
        ..Syntax::C
    },
    tools: &["javac"],
    companions: &["java"],
    installation: Installation::Package(Package {
        apt: "default-jdk-headless",
        brew: "--cask temurin",
        winget: "EclipseAdoptium.Temurin.21.JDK",
    }),
    steering_variables: &["JDK_JAVAC_OPTIONS", "JAVA_HOME"],
    settings: &SETTINGS,
    trivial_program: "class Main { public static void main(String[] args) {} }\n",
    ..Toolchain::BLANK
};

impl Language for Java {
    fn toolchain(&self) -> &'static Toolchain {
        &TOOLCHAIN
    }

    fn outline(&self, source: &SourceFile) -> Option<Outline> {
        Some(outline::of(source))
    }

    fn compile(&self, unit: &Unit, compilation: &mut Compilation) -> Result<Outcome> {
        let mut command = unit.tool.with(&["-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1"]);
        let warnings = if unit.is_debug { "-Xlint:all,-auxiliaryclass,-serial" } else { "-nowarn" };
        let options = ["-J-Duser.language=en", "-encoding", "UTF-8", "-proc:none", warnings];
        command.extend(options.map(OsString::from));
        for option in ["-cp", "-d"] {
            command.extend([option.into(), compilation.folder.into()]);
        }

        let copies = unit.sources().enumerate().map(|(number, source)| {
            let imports = if number == 0 && unit.interface.is_some() { IMPORTS } else { "" };
            let (name, text) = adapted(source, imports);
            compilation.write(format!("source-{number}/{name}"), text)
        });
        let copies = copies.collect::<Result<Vec<PathBuf>>>()?;
        command.extend(copies.iter().map(OsString::from));
        if let Some(interface) = unit.interface {
            command.extend(
                supplied::write(unit, interface, compilation)?.into_iter().map(OsString::from),
            );
        }

        let mut outcome = compilation.run(compilation.job(command))?;
        for (copy, source) in copies.iter().zip(unit.sources()) {
            let named =
                outcome.stderr.replace(&*copy.to_string_lossy(), &source.path.to_string_lossy());
            outcome.stderr = named.replace(IMPORTS, "");
        }
        if outcome.succeeded()
            && unit.interface.is_none()
            && Layout::of(unit.source).main_class.is_none()
        {
            outcome = unit.without_main(outcome);
        }
        Ok(outcome)
    }

    fn missing_here(&self, unit: &Unit, errors: &str) -> Option<String> {
        missing::feature(unit, errors)
    }

    fn command(&self, unit: &Unit, build: &Path) -> Vec<OsString> {
        let mut command = vec![unit.tool.companion("java").into(), "-cp".into(), build.into()];
        command.extend(unit.defines().iter().map(|name| format!("-D{name}=true").into()));
        let layout = Layout::of(unit.source);
        match unit.interface {
            Some(interface) => {
                command
                    .extend(["hopjudge.Driver".into(), layout.qualified(interface.class()).into()]);
                command.push(interface.node_description().into());
                command.extend(interface.all().map(|function| erased_heading(function).into()));
            }
            None => {
                command.extend(layout.main_class.as_ref().map(|it| layout.qualified(it).into()))
            }
        }
        command
    }

    fn configure(&self, job: &mut Job, is_debug: bool) {
        // One array must fit the old generation, so that gets nearly all of the heap.
        let options = format!(
            "-XX:+UseSerialGC -XX:NewRatio=12 -XX:-UsePerfData -Xmx{}m -Xss{}k {} \
             -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
             -Duser.language=en -Duser.country=US",
            heap_mib(job.limits),
            stack_kib(job.limits, is_debug),
            if is_debug { "-ea" } else { "-da" },
        );
        job.command.splice(1..1, options.split(' ').map(OsString::from));
        if job.confinement.is_some() {
            job.command.insert(1, "-Djava.io.tmpdir=.".into());
        }
    }

    fn crash<'a>(&self, stderr: &'a str) -> Option<Crash<'a>> {
        let mut crash =
            Crash::by_last_error(stderr)?.out_of_memory_if("java.lang.OutOfMemoryError");
        crash.cause = crash.cause.trim_start_matches("Exception in thread \"main\" ").to_owned();
        Some(crash)
    }
}

/// The name and text of a source's copy. It keeps its own name, which traces then show, so a
/// class of another name cannot stay public. `imports` join a line that is already there.
fn adapted(source: &SourceFile, imports: &str) -> (String, String) {
    let layout = Layout::of(source);
    let mut stem = source.path.file_stem().unwrap_or_default().to_string_lossy();
    if !stem.is_ascii() && SYSTEM.has_code_pages {
        stem = "source".into();
    }
    let mut edits = vec![(layout.header_end..layout.header_end, imports.to_owned())];
    for (_, modifier) in layout.public_classes.iter().filter(|(name, _)| *name != stem) {
        edits.push((modifier.clone(), " ".repeat(modifier.len())));
    }
    // Methods outside any class are in one that is named after the file.
    let stem = if layout.is_implicit_class { outline::IMPLICIT_CLASS } else { &stem };
    (format!("{stem}.java"), source.edited(edits))
}

/// Such as `twoSum(int[],List)`, which tells the driver one overload from another.
fn erased_heading(function: &Function) -> String {
    let erased = function.parameters.iter().map(|parameter| {
        let spelling = parameter.declared.spelling().replace("...", "[]");
        let (base, generic) = spelling.split_once('<').unwrap_or((&spelling, ""));
        let dimensions = generic.rsplit('>').next().unwrap_or("");
        format!("{}{dimensions}", base.rsplit('.').next().unwrap_or(base))
    });
    format!("{}({})", function.name, erased.collect::<Vec<_>>().join(","))
}
