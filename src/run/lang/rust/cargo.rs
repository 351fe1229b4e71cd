//! Builds a Cargo project's binary with that project's dependencies.
//!
//! Cargo would write `Cargo.lock` beside the source, so it is given a manifest of our own, in the
//! cache, that names the same source and dependencies. Compiled dependencies stay there.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::{Map, Value as Json, json};

use crate::os::{self, Job, Outcome, Stdout};
use crate::run::cache::{Input, prerequisites};
use crate::run::compilation::Compilation;
use crate::run::language::{PROGRAM, Unit};

const MANIFEST: &str = "Cargo.toml";
const PACKAGE: &str = "hopjudge-solution";
/// Dependencies may have to be fetched and compiled first, which is no fault of the solution's.
const DEPENDENCY_ALLOWANCE: Duration = Duration::from_secs(600);
const CRATES_IO: &str = "registry+https://github.com/rust-lang/crates.io-index";

/// The parts of what `cargo metadata` prints that are needed.
#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
    workspace_root: PathBuf,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    id: String,
    /// None for one in a folder of the user's.
    source: Option<String>,
    manifest_path: PathBuf,
    targets: Vec<Target>,
    dependencies: Vec<Dependency>,
    features: Json,
}

#[derive(Deserialize)]
struct Target {
    kind: Vec<String>,
    src_path: PathBuf,
    edition: String,
}

#[derive(Deserialize)]
struct Dependency {
    name: String,
    rename: Option<String>,
    source: Option<String>,
    registry: Option<String>,
    path: Option<PathBuf>,
    req: String,
    /// None for one that is not only for tests or for the build script.
    kind: Option<String>,
    optional: bool,
    uses_default_features: bool,
    features: Vec<String>,
}

struct Cargo<'a> {
    executable: PathBuf,
    /// Cargo looks for its configuration from where it is run.
    project: &'a Path,
}

/// `None` if the source is no binary of a project that depends on anything.
pub fn build(unit: &Unit, compilation: &mut Compilation) -> Result<Option<Outcome>> {
    let source = os::real_path(&unit.source.path)?;
    let Some(project) = source.ancestors().find(|it| it.join(MANIFEST).is_file()) else {
        return Ok(None);
    };
    ensure!(
        compilation.permit.is_none(),
        "--sandbox cannot build with Cargo, which runs a project's own scripts and shares what they \
         make"
    );
    let executable =
        which::which("cargo").context("a Cargo project needs `cargo`, which is not on the PATH")?;
    let cargo = Cargo { executable, project };
    let metadata = cargo.metadata(project, &["--no-deps"], compilation)?;
    let is_ours = |it: &Target| {
        it.kind == ["bin"] && os::real_path(&it.src_path).is_ok_and(|it| it == source)
    };
    let found = metadata
        .packages
        .iter()
        .find_map(|it| Some((it, it.targets.iter().find(|it| is_ours(it))?)));
    let Some((package, binary)) = found else { return Ok(None) };
    let has_library =
        package.targets.iter().any(|target| target.kind.iter().any(|it| it.ends_with("lib")));
    if package.dependencies.is_empty() && !has_library {
        return Ok(None);
    }

    let folder = compilation.cache.shared_folder("cargo")?;
    let lock = File::create(folder.join("lock"))?;
    lock.lock()?;
    fs::write(folder.join(MANIFEST), manifest(package, binary, has_library))?;
    let pinned = metadata.workspace_root.join("Cargo.lock");
    _ = fs::remove_file(folder.join("Cargo.lock"));
    _ = fs::copy(&pinned, folder.join("Cargo.lock"));
    record_settings(project, &metadata.workspace_root, compilation);
    cargo.compile(unit, &folder, compilation).map(Some)
}

/// What `rustc` is given with Cargo and without.
pub fn shared_options(unit: &Unit) -> Vec<String> {
    let defines = unit.defines().iter().map(|name| format!("--cfg={name}"));
    defines.chain(unit.stack_option().map(|it| format!("-Clink-arg={it}"))).collect()
}

impl Cargo<'_> {
    fn job(
        &self,
        action: &str,
        package: &Path,
        arguments: &[&str],
        compilation: &Compilation,
    ) -> Job {
        let mut command: Vec<OsString> =
            vec![self.executable.clone().into(), action.into(), "--quiet".into()];
        command.extend([
            "--color=never".into(),
            "--manifest-path".into(),
            package.join(MANIFEST).into(),
        ]);
        command.extend(arguments.iter().map(OsString::from));
        let mut job = compilation.job(command);
        job.folder = Some(self.project.into());
        job.environment.push(("CARGO_TARGET_DIR".into(), Some(package.join("target").into())));
        job.limits.cpu += DEPENDENCY_ALLOWANCE;
        job.limits.wall += DEPENDENCY_ALLOWANCE;
        job
    }

    /// What it prints, and how it ended.
    fn run(&self, mut job: Job, compilation: &mut Compilation) -> Result<(String, Outcome)> {
        let output = compilation.worker.new_file("cargo")?;
        job.stdout = Stdout::file(&output);
        let outcome = compilation.run(job)?;
        Ok((fs::read_to_string(output).unwrap_or_default(), outcome))
    }

    fn metadata(
        &self,
        package: &Path,
        options: &[&str],
        compilation: &mut Compilation,
    ) -> Result<Metadata> {
        let job = self.job(
            "metadata",
            package,
            &[options, &["--format-version=1"]].concat(),
            compilation,
        );
        let (json, outcome) = self.run(job, compilation)?;
        ensure!(outcome.succeeded(), "Cargo cannot read the project: {}", outcome.stderr.trim());
        Ok(serde_json::from_str(&json)?)
    }

    fn compile(
        &self,
        unit: &Unit,
        folder: &Path,
        compilation: &mut Compilation,
    ) -> Result<Outcome> {
        let profile = if unit.is_debug { "--profile=dev" } else { "--profile=release" };
        // Cargo goes by time stamps, which would miss a file that was swapped for an older one.
        let mut cleaning = vec![profile];
        let resolved = self.metadata(folder, &["--filter-platform=host-tuple"], compilation)?;
        for package in resolved.packages.iter().filter(|package| package.source.is_none()) {
            cleaning.extend(["--package", &package.id]);
            if package.name != PACKAGE {
                compilation.inputs.add(Input::Read(package.manifest_path.clone()));
            }
        }
        self.run(self.job("clean", folder, &cleaning, compilation), compilation)?;

        let shared = shared_options(unit);
        let mut arguments = vec![profile, "--message-format=json-render-diagnostics", "--"];
        arguments.extend(shared.iter().map(String::as_str));
        arguments.extend([
            "--cap-lints=warn",
            if unit.is_debug { "-Aunexpected_cfgs" } else { "-Awarnings" },
        ]);
        let (messages, outcome) =
            self.run(self.job("rustc", folder, &arguments, compilation), compilation)?;
        if !outcome.succeeded() {
            let is_own = outcome.stderr.contains(&format!("could not compile `{PACKAGE}`"));
            ensure!(
                is_own,
                "Cargo cannot build the project's dependencies: {}",
                outcome.stderr.trim()
            );
            return Ok(outcome);
        }

        let executable = messages.lines().rev().find_map(|line| {
            Some(PathBuf::from(serde_json::from_str::<Json>(line).ok()?["executable"].as_str()?))
        });
        let executable = executable.context("Cargo built no executable")?;
        fs::copy(&executable, compilation.folder.join(PROGRAM))?;
        let rules = fs::read_to_string(executable.with_extension("d")).unwrap_or_default();
        let inputs = &mut compilation.inputs;
        let files = prerequisites(&rules).into_iter().filter(|file| !file.starts_with(folder));
        inputs.known.extend(files.map(Input::Read));
        // Cargo does not say which variables were read, nor what a build script did.
        let is_scripted =
            |package: &&Package| package.targets.iter().any(|it| it.kind == ["custom-build"]);
        let reads_variables = inputs
            .known
            .iter()
            .filter_map(Input::users_path)
            .any(|file| fs::read_to_string(file).is_ok_and(|text| text.contains("env!")));
        inputs.is_in_doubt |= rules.is_empty()
            || reads_variables
            || resolved.packages.iter().filter(is_scripted).any(|it| it.source.is_none());
        Ok(outcome)
    }
}

/// Whatever else Cargo reads, or would if it were there.
fn record_settings(project: &Path, workspace: &Path, compilation: &mut Compilation) {
    let inputs = &mut compilation.inputs;
    inputs.known.extend([project, workspace].map(|folder| Input::Read(folder.join(MANIFEST))));
    inputs.add(Input::Sought(workspace.join("Cargo.lock")));
    let home = std::env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(std::env::home_dir()?.join(".cargo")));
    for folder in project.ancestors().map(|folder| folder.join(".cargo")).chain(home) {
        inputs.known.extend(["config.toml", "config"].map(|name| Input::Sought(folder.join(name))));
    }
    inputs.add(Input::Sought(project.join("rust-toolchain.toml")));
    inputs.add(Input::Sought(project.join("rust-toolchain")));
    inputs.add(Input::Variables("CARGO_".to_owned()));
}

fn manifest(package: &Package, binary: &Target, has_library: bool) -> String {
    let mut tables = json!({
        "package": { "name": PACKAGE, "version": "0.0.0", "edition": binary.edition },
        "bin": [{ "name": PACKAGE, "path": binary.src_path }],
        "workspace": {},
        "features": package.features,
        "dependencies": {},
        "build-dependencies": {},
    });
    if let Some(script) = package.targets.iter().find(|target| target.kind == ["custom-build"]) {
        tables["package"]["build"] = json!(script.src_path);
    }
    if has_library {
        tables["dependencies"][&package.name] = json!({ "path": package.manifest_path.parent() });
    }
    for dependency in &package.dependencies {
        let table = match dependency.kind.as_deref() {
            None => "dependencies",
            Some("build") => "build-dependencies",
            Some(_) => continue,
        };
        tables[table][dependency.rename.as_ref().unwrap_or(&dependency.name)] =
            requirement(dependency);
    }
    let lines = tables.as_object().into_iter().flatten();
    lines.map(|(name, table)| format!("{name} = {}\n", as_toml(table))).collect()
}

fn requirement(dependency: &Dependency) -> Json {
    let mut table = json!({
        "optional": dependency.optional,
        "default-features": dependency.uses_default_features,
        "features": dependency.features,
    });
    if dependency.rename.is_some() {
        table["package"] = json!(dependency.name);
    }
    let source = dependency.source.as_deref().unwrap_or(CRATES_IO);
    if let Some(path) = &dependency.path {
        table["path"] = json!(path);
    } else if let Some(address) = source.strip_prefix("git+") {
        let (address, reference) = address.split_once('?').unwrap_or((address, ""));
        table["git"] = json!(address);
        if let Some((kind, name)) = reference.split_once('=') {
            table[kind] = json!(name);
        }
    } else {
        table["version"] = json!(dependency.req);
        if let Some(index) = &dependency.registry {
            table["registry-index"] = json!(index);
        }
    }
    table
}

/// TOML's inline tables differ from JSON's objects only in their equals signs.
fn as_toml(json: &Json) -> String {
    let fields = |table: &Map<String, Json>| -> Vec<String> {
        table.iter().map(|(name, value)| format!("{} = {}", json!(name), as_toml(value))).collect()
    };
    match json {
        Json::Object(table) => format!("{{ {} }}", fields(table).join(", ")),
        Json::Array(items) => {
            format!("[{}]", items.iter().map(as_toml).collect::<Vec<_>>().join(", "))
        }
        plain => plain.to_string(),
    }
}
