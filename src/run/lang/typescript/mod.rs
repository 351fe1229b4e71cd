//! TypeScript, which is turned into JavaScript without a type check.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::javascript::{self, node, outline};
use crate::os::{Ending, Job, Outcome, Stdin, Stdout};
use crate::run::cache::Input;
use crate::run::compilation::Compilation;
use crate::run::function::Outline;
use crate::run::language::{Crash, Language, Unit};
use crate::run::source::SourceFile;
use crate::run::tool::Toolchain;

pub struct TypeScript;

static TOOLCHAIN: Toolchain = Toolchain {
    language: "TypeScript",
    extensions: &["ts"],
    companions: &["esbuild", "tsc"],
    ..javascript::TOOLCHAIN
};

/// The status with which `strip.cjs` says that this Node cannot read the source.
const UNABLE: i32 = 3;

impl Language for TypeScript {
    fn toolchain(&self) -> &'static Toolchain {
        &TOOLCHAIN
    }

    fn outline(&self, source: &SourceFile) -> Option<Outline> {
        Some(outline::of(source))
    }

    fn imports(&self, source: &SourceFile) -> Vec<PathBuf> {
        outline::imports(source, "ts")
    }

    fn compile(&self, unit: &Unit, compilation: &mut Compilation) -> Result<Outcome> {
        // Under its own name, which traces then show.
        let name = Path::new("source").join(unit.source.name()).with_extension("ts");
        let text = node::stage(unit, compilation)?;
        let copy = compilation.write(name, text)?;
        let (esbuild, tsc) = (which::which("esbuild").ok(), which::which("tsc").ok());
        compilation.inputs.known.extend(esbuild.iter().chain(&tsc).cloned().map(Input::Installed));
        match (esbuild, tsc) {
            (Some(esbuild), _) => with_esbuild(esbuild, &copy, unit, compilation),
            (None, Some(tsc)) => with_tsc(tsc, &copy, unit, compilation),
            (None, None) => with_node(&copy, unit, compilation),
        }
    }

    fn command(&self, unit: &Unit, build: &Path) -> Vec<OsString> {
        node::command(unit, build, &["--enable-source-maps"])
    }

    fn configure(&self, job: &mut Job, is_debug: bool) {
        node::configure(job, is_debug);
    }

    fn crash<'a>(&self, stderr: &'a str) -> Option<Crash<'a>> {
        node::crash(stderr)
    }
}

/// A script takes both `import` and `require`, but only a module can await at its top level.
fn output(unit: &Unit, compilation: &Compilation) -> (PathBuf, bool) {
    let is_module = outline::awaits_at_top_level(unit.source);
    (compilation.folder.join(if is_module { node::MODULE } else { node::SCRIPT }), is_module)
}

fn with_esbuild(
    esbuild: PathBuf,
    copy: &Path,
    unit: &Unit,
    compilation: &mut Compilation,
) -> Result<Outcome> {
    let (output, is_module) = output(unit, compilation);
    let format = if is_module { "--format=esm" } else { "--format=cjs" };
    let mut options = vec![
        format,
        "--loader=ts",
        "--platform=node",
        "--target=es2022",
        "--sourcemap=inline",
        "--log-level=error",
        "--color=false",
    ];
    if !outline::imports(unit.source, "ts").is_empty() {
        options.extend(["--bundle", "--packages=external"]);
        compilation.inputs.is_in_doubt = true;
    }
    let name = format!("--sourcefile={}", unit.source.name());
    let arguments = options.into_iter().chain([&*name]).map(OsString::from);
    let mut job = compilation.job([esbuild.into()].into_iter().chain(arguments).collect());
    job.folder = Some(unit.source.folder().into());
    (job.stdin, job.stdout) = (Stdin::file(copy), Stdout::file(&output));

    let mut outcome = compilation.run(job)?;
    // Its first error's place comes two lines below it.
    let mut lines = outcome.stderr.lines().filter(|line| !line.is_empty());
    let message = lines.next().and_then(|line| line.split_once("[ERROR] "));
    if let Some(((_, message), place)) = message.zip(lines.next()) {
        let rest: Vec<&str> = lines.collect();
        outcome.stderr = format!("{} error: {message}\n{}", place.trim(), rest.join("\n"));
    }
    Ok(outcome)
}

/// With no library to check against, `tsc` stops checking after the syntax.
fn with_tsc(
    tsc: PathBuf,
    copy: &Path,
    unit: &Unit,
    compilation: &mut Compilation,
) -> Result<Outcome> {
    let (output, is_module) = output(unit, compilation);
    let module = if is_module { "es2022" } else { "commonjs" };
    let options = [
        "--module",
        module,
        "--target",
        "es2022",
        "--esModuleInterop",
        "--inlineSourceMap",
        "--noLib",
        "--noResolve",
    ];
    let arguments = options.map(OsString::from).into_iter().chain([copy.into()]);
    let mut job = compilation.job([tsc.into()].into_iter().chain(arguments).collect());
    (job.folder, job.stdout) = (copy.parent().map(Into::into), Stdout::Kept);

    let mut outcome = compilation.run(job)?;
    let is_syntax_error = |line: &&str| line.contains("): error TS1");
    let errors: Vec<&str> = outcome.stdout.lines().filter(is_syntax_error).collect();
    if errors.is_empty() && fs::rename(copy.with_extension("js"), output).is_ok() {
        outcome.ending = Ending::Exited(0);
    } else {
        // `a.ts(3,4): …` becomes `a.ts:3:4: …`.
        let place =
            |line: &&str| line.replacen('(', ":", 1).replacen(',', ":", 1).replacen("):", ":", 1);
        outcome.stderr += &errors.iter().map(place).collect::<Vec<_>>().join("\n");
    }
    Ok(outcome)
}

fn with_node(copy: &Path, unit: &Unit, compilation: &mut Compilation) -> Result<Outcome> {
    let output = if outline::is_module(unit.source) { node::MODULE } else { node::SCRIPT };
    let script = compilation.write("strip.cjs", include_str!("strip.cjs"))?;
    let files = [script, copy.to_owned(), unit.absolute_path(), compilation.folder.join(output)];
    let command = [unit.tool.with(&["--no-warnings"]), files.map(OsString::from).into()].concat();
    let outcome = compilation.run(compilation.job(command))?;
    ensure!(
        outcome.ending != Ending::Exited(UNABLE),
        "TypeScript needs `esbuild` or `tsc` where Node cannot read it by itself, and neither is \
         on the PATH (npm install --global esbuild)"
    );
    Ok(outcome)
}
