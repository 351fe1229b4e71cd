//! C#, as a program that reads stdin. The .NET SDK's compiler is run directly, since a project
//! would take many seconds and a network. Mono serves where there is no SDK.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::model::MIB;
use crate::os::{self, Job, Outcome};
use crate::run::cache::Input;
use crate::run::compilation::Compilation;
use crate::run::environment::set_variable;
use crate::run::language::{Crash, Language, PROGRAM, Unit, heap_mib};
use crate::run::source::SourceFile;
use crate::run::stack;
use crate::run::tool::{Installation, Tool, Toolchain};

pub struct CSharp;

static TOOLCHAIN: Toolchain = Toolchain {
    language: "C#",
    extensions: &["cs"],
    tools: &["dotnet", "mcs"],
    companions: &["mono"],
    installation: Installation::Advice(
        "get the .NET SDK, or on Debian or Ubuntu: apt install mono-mcs",
    ),
    steering_variables: &["DOTNET_ROOT", "MONO_PATH"],
    settings: &["/etc/mono", "/sys/fs/cgroup"],
    trivial_program: "class Program { static void Main() {} }\n",
    ..Toolchain::BLANK
};

/// Below the folder of `dotnet`. Each `*` is a version, of which the newest is taken.
const COMPILER: &str = "sdk/*/Roslyn/bincore/csc.dll";
const LIBRARIES: &str = "packs/Microsoft.NETCore.App.Ref/*/ref/net*";

/// What a new project has.
const USINGS: &str = "global using System; global using System.Collections.Generic; \
    global using System.IO; global using System.Linq; global using System.Threading; \
    global using System.Threading.Tasks;\n";
/// `Console` would use the console's code page, even for a file or a pipe.
const UTF8_STREAMS: &str = "static class HopjudgeStreams { \
    [System.Runtime.CompilerServices.ModuleInitializer] internal static void Open() { \
    System.Console.SetIn(new System.IO.StreamReader(System.Console.OpenStandardInput())); \
    System.Console.SetOut(new System.IO.StreamWriter(System.Console.OpenStandardOutput()) \
    { AutoFlush = true }); } }\n";
const SETTINGS: [(&str, &str); 4] = [
    // It would map its code through a file far beyond the output limit.
    ("DOTNET_EnableWriteXorExecute", "0"),
    ("DOTNET_EnableDiagnostics", "0"),
    ("DOTNET_LTTNG", "0"),
    ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
];
/// Signs of code that is too recent for Mono.
const BEYOND_MONO: [&str; 12] = [
    "PriorityQueue <",
    "BitOperations",
    "Int128",
    "CollectionsMarshal",
    "record",
    "new (",
    "switch {",
    "[ ^",
    "? ? =",
    "using var",
    "is not",
    "= [",
];

impl Language for CSharp {
    fn toolchain(&self) -> &'static Toolchain {
        &TOOLCHAIN
    }

    fn has_entry_point(&self, source: &SourceFile) -> bool {
        source.tree().span().has_any(&["Main ("]) || has_top_level_statements(source)
    }

    fn compile(&self, unit: &Unit, compilation: &mut Compilation) -> Result<Outcome> {
        let mut command = unit.tool.with(&[]);
        if is_mono(unit.tool) {
            command.extend(["-debug", "-r:System.Numerics"].map(OsString::from));
        } else {
            command.extend(with_sdk(unit.tool, compilation)?);
        }
        let mode = if unit.is_debug { ["-checked+", "-warn:4"] } else { ["-optimize+", "-warn:0"] };
        command.extend(mode.into_iter().chain(["-unsafe", "-codepage:65001"]).map(OsString::from));
        command.push(format!("-define:{}", unit.defines().join(";")).into());
        command.push(format!("-out:{PROGRAM}").into());

        let mut job = compilation.job(command);
        SETTINGS.iter().for_each(|(name, value)| set_variable(&mut job, name, value));
        let mut outcome = compilation.run_on_copies(job, unit.sources())?;
        // `a.cs(3,4): error CS1002: …` becomes `a.cs:3:4: error: CS1002: …`.
        let place = regex_lite::Regex::new(r"(?:\((\d+),(\d+)\): )(error|warning) CS")?;
        outcome.stderr = place.replace_all(&outcome.stderr, ":$1:$2: $3: CS").into_owned();
        Ok(outcome)
    }

    fn missing_here(&self, unit: &Unit, errors: &str) -> Option<String> {
        let is_recent = |source: &SourceFile| {
            source.tree().span().has_any(&BEYOND_MONO) || has_top_level_statements(source)
        };
        if is_mono(unit.tool) && unit.sources().any(is_recent) {
            return Some("it uses C# that is too recent for Mono: install the .NET SDK".to_owned());
        }
        let lacks_library = errors.contains("namespace name 'AtCoder' could not be found")
            || errors.contains("namespace name `AtCoder' could not be found");
        lacks_library.then(|| {
            "it needs the package ac-library-csharp; build it yourself, and judge the executable".into()
        })
    }

    fn command(&self, unit: &Unit, build: &Path) -> Vec<OsString> {
        let mut command = match is_mono(unit.tool) {
            true => vec![unit.tool.companion("mono").into(), "--debug".into()],
            false => stack::runtime(unit.tool, &["exec"], build),
        };
        command.push(build.join(PROGRAM).into());
        command
    }

    fn configure(&self, job: &mut Job, _is_debug: bool) {
        for (name, value) in SETTINGS {
            set_variable(job, name, value);
        }
        set_variable(job, "DOTNET_GCHeapHardLimit", format!("{:x}", heap_mib(job.limits) * MIB));
    }

    fn crash<'a>(&self, stderr: &'a str) -> Option<Crash<'a>> {
        let signs = ["Exception", "Stack overflow", "Out of memory"];
        let is_cause =
            |line: &str| !line.starts_with(' ') && signs.iter().any(|it| line.contains(it));
        let mut crash = Crash::find(stderr, is_cause)?;
        for opening in ["Unhandled exception. ", "[ERROR] FATAL UNHANDLED EXCEPTION: "] {
            crash.cause = crash.cause.trim_start_matches(opening).to_owned();
        }
        crash.is_out_of_memory =
            ["OutOfMemory", signs[2]].iter().any(|it| crash.cause.contains(it));
        Some(crash)
    }
}

fn is_mono(tool: &Tool) -> bool {
    Path::new(&tool.command[0]).file_stem().is_some_and(|name| name == "mcs")
}

/// Outside any type, brackets follow only a call or a type's own name.
fn has_top_level_statements(source: &SourceFile) -> bool {
    let tree = source.tree();
    let level = tree.span().level();
    level.words.split(|word| matches!(*word, ";" | "{")).any(|statement| {
        let declares =
            |word: &&str| ["class", "struct", "record", "delegate", "using", "#"].contains(word);
        statement.contains(&"(") && !statement.iter().any(declares)
    })
}

/// The arguments that have `dotnet` compile. It also writes what the runtime needs to start.
fn with_sdk(tool: &Tool, compilation: &mut Compilation) -> Result<Vec<OsString>> {
    let home = os::real_path(&tool.command[0])?.with_file_name("");
    let compiler = newest(&home, COMPILER, compilation)?;
    let libraries = newest(&home, LIBRARIES, compilation)?;
    let version = libraries.file_name().unwrap_or_default().to_string_lossy().replace("net", "");
    let framework =
        serde_json::json!({ "name": "Microsoft.NETCore.App", "version": version + ".0" });
    let options = serde_json::json!({ "framework": framework, "rollForward": "Major" });
    let configuration = serde_json::json!({ "runtimeOptions": options });
    compilation.write("program.runtimeconfig.json", configuration.to_string())?;

    let mut arguments = vec!["exec".into(), compiler.into()];
    arguments.extend(
        ["-nologo", "-noconfig", "-debug:embedded", "-langversion:latest"].map(OsString::from),
    );
    for library in std::fs::read_dir(libraries)?.flatten().map(|entry| entry.path()) {
        if library.extension().is_some_and(|extension| extension == "dll") {
            arguments.push(format!("-r:{}", library.display()).into());
        }
    }
    stack::copy_runtime(tool, &["host", "shared"], compilation)?;
    let streams = if os::SYSTEM.has_code_pages { UTF8_STREAMS } else { "" };
    compilation.write("usings.cs", [USINGS, streams].concat())?;
    arguments.push("usings.cs".into());
    Ok(arguments)
}

fn newest(home: &Path, pattern: &str, compilation: &mut Compilation) -> Result<PathBuf> {
    let versions = pattern.split('*').next().unwrap_or_default();
    compilation.inputs.add(Input::Installed(home.join(versions)));
    let pattern = Path::new(&glob::Pattern::escape(&home.to_string_lossy())).join(pattern);
    let found = glob::glob(&pattern.to_string_lossy())?.flatten();
    let newest = found.max_by(|a, b| natord::compare(&a.to_string_lossy(), &b.to_string_lossy()));
    newest.with_context(|| {
        format!("C# needs the .NET SDK, and {} has only a runtime", home.display())
    })
}
