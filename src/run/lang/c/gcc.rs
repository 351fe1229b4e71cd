//! Runs GCC, or a compiler that takes its options.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{dependencies, preprocessor, sanitizer};
use crate::os::{self, Outcome, Package, Stdout};
use crate::run::compilation::Compilation;
use crate::run::language::{PROGRAM, Unit};
use crate::run::source::SourceFile;
use crate::run::tool::Tool;

pub const PACKAGE: Package =
    Package { apt: "gcc", brew: "gcc", winget: "BrechtSanders.WinLibs.POSIX.UCRT" };

/// Unoptimised, so that no faulty operation is dropped, and every line is its own.
const DEBUG: [&str; 9] = [
    "-O0",
    "-g",
    sanitizer::OPTION,
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_DEBUG",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
    "-Wall",
    "-Wextra",
    "-Wno-sign-compare",
];

/// It says this once for each source.
const LIST_END: &str = "End of search list.";

/// What a compiler says of our own options.
const ASIDES: [&str; 3] = ["clang -cc1", "  as it is a non-system", "'-x none' after last input"];

/// Such as the GCC 6 of MinGW's installer.
pub fn is_old(tool: &Tool) -> bool {
    tool.version.split('.').next().and_then(|major| major.parse().ok()).is_some_and(|it: u8| it < 8)
}

/// Ours. The user's come later, and so override them.
pub fn options(unit: &Unit) -> Vec<OsString> {
    let mode: &[&str] = if unit.is_debug { &DEBUG } else { &["-O2"] };
    let defines = unit.defines().iter().map(|name| format!("-D{name}").into());
    mode.iter().chain(os::SYSTEM.gcc_options).map(OsString::from).chain(defines).collect()
}

/// The arguments that name the unit's files. `main_text` takes the place of the first one's.
pub fn stage(
    unit: &Unit,
    compilation: &Compilation,
    main_text: Option<String>,
) -> Result<Vec<OsString>> {
    let included: BTreeSet<PathBuf> =
        (unit.sources().flat_map(|it| it.all_imports(preprocessor::local_includes)))
            .filter_map(|path| os::real_path(path).ok())
            .collect();
    let is_included =
        |it: &&SourceFile| os::real_path(&it.path).is_ok_and(|it| included.contains(&it));
    let others = unit.others.iter().filter(|source| !is_included(source));

    let mut arguments: Vec<OsString> = Vec::new();
    let sources = [(unit.source, main_text)].into_iter().chain(others.map(|it| (it, None)));
    for (number, (source, text)) in sources.enumerate() {
        let is_usable = source.is_verbatim_as_bytes()
            && (!os::SYSTEM.has_code_pages || source.path.as_os_str().is_ascii());
        let text =
            text.or_else(|| (!is_usable).then(|| line_directive(&source.path) + &source.text));
        let file = match text {
            Some(text) => {
                arguments.extend(["-iquote".into(), os::path_for_tools(source.folder()).into()]);
                compilation.write(format!("source-{number}"), text)?
            }
            None => source.path.clone(),
        };
        // The compiler's own guess would go by the extension's letter case.
        let language = if is_c(&source.path) { "c" } else { "c++" };
        arguments.extend(["-x".into(), language.into(), file.into()]);
    }
    arguments.extend(["-x".into(), "none".into()]);
    Ok(arguments)
}

/// `.C` is C from someone who types in capitals, but C++ in a Kattis package or with its headers.
pub fn is_c(path: &Path) -> bool {
    if path.extension().is_none_or(|it| it != "C") {
        return path.extension().is_some_and(|it| it == "c");
    }
    let is_cpp_header = |line: &str| {
        let header = line.trim().strip_prefix("#include").unwrap_or_default().trim_start();
        header.starts_with('<') && (header.contains("++") || !header.contains('.'))
    };
    let code = path.is_file().then(|| fs::read(path).ok()).flatten().unwrap_or_default();
    let is_packaged = path.ancestors().any(|folder| folder.join("problem.yaml").exists());
    !is_packaged && !String::from_utf8_lossy(&code).lines().any(is_cpp_header)
}

/// Makes what follows count as `path`, from its first line.
pub fn line_directive(path: &Path) -> String {
    let escape = |&byte: &u8| match byte {
        b'/' | b'.' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    let name: String = path.as_os_str().as_encoded_bytes().iter().map(escape).collect();
    format!("#line 1 \"{name}\"\n")
}

/// Compiles and links `files` into the build's program.
pub fn build(
    unit: &Unit,
    compilation: &mut Compilation,
    files: &[OsString],
    options: &[OsString],
    libraries: &[&str],
) -> Result<Outcome> {
    let mut arguments = options.to_vec();
    for folder in include_folders(unit) {
        arguments.extend(["-I".into(), os::path_for_tools(&folder).into()]);
    }
    arguments.extend(unit.stack_option().map(OsString::from));
    // The linker's `-t` lists the files that it reads.
    arguments.extend(["-Wl,-t".into(), "-o".into(), compilation.folder.join(PROGRAM).into()]);
    arguments.extend(files.iter().chain(&unit.tool.flags).cloned());
    if unit.is_debug {
        arguments.extend(sanitizer::stand_in(compilation)?);
    }
    arguments.extend(libraries.iter().map(OsString::from));
    let sources: Vec<&Path> = unit.sources().map(|source| &*source.path).collect();
    run(unit.tool, &sources, compilation, arguments)
}

/// A lone solution gets none, since its neighbours may be other people's.
pub fn include_folders(unit: &Unit) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    if let Some(folder) = unit.folder {
        let conventional = ["include", "inc"].map(|name| folder.join(name));
        folders.extend([folder.to_owned()].into_iter().chain(conventional));
    }
    if let Some(include) = unit.helper_include {
        folders.push(unit.source.folder().to_owned());
        folders.extend_from_slice(include);
    }
    folders
}

/// Runs the compiler, and records all that it read or might have.
pub fn run(
    tool: &Tool,
    sources: &[&Path],
    compilation: &mut Compilation,
    arguments: Vec<OsString>,
) -> Result<Outcome> {
    // The rules go to stdout, since in a file each source's would replace the last one's. An old
    // GCC would take that `-` for the name of a file in the user's folder.
    let rules = compilation.worker.new_file("rules")?;
    let listing = compilation.worker.new_file("listing")?;
    let mut command = tool.with(&["-Wp,-v", "-MD", "-MF"]);
    command.push(if is_old(tool) { rules.clone().into() } else { "-".into() });
    let mut job = compilation.job([command, arguments.clone()].concat());
    job.stdout = Stdout::file(&listing);
    let mut outcome = compilation.run(job)?;
    compilation.inputs.is_in_doubt |= is_old(tool) && outcome.stderr.matches(LIST_END).count() > 1;

    let (mut search_path, diagnostics) = split_search_path(&outcome.stderr);
    search_path.retain(|folder| !folder.starts_with(compilation.folder));
    // A GCC that can be installed anywhere names its folders through `..`, but not its headers.
    let roundabout =
        search_path.iter().filter(|it| it.is_absolute() && it.iter().any(|it| it == ".."));
    search_path.extend(roundabout.flat_map(os::real_path).collect::<Vec<_>>());
    let listing = [rules, listing].map(|file| fs::read(file).unwrap_or_default()).concat();
    // An old linker opens with a line that looks like a rule.
    let listing = String::from_utf8_lossy(&listing).replacen("ld.exe: mode ", "", 1);
    let named: Vec<OsString> = [&tool.command[1..], &tool.flags].concat();
    let report = dependencies::Report { listing, search_path, named, arguments };
    dependencies::record(&report, sources, compilation);
    outcome.stderr = diagnostics;
    Ok(outcome)
}

/// The folders that `-v` lists, existing or not, and the rest of what the compiler said.
fn split_search_path(stderr: &str) -> (Vec<PathBuf>, String) {
    let (mut folders, mut rest, mut is_in_list) = (Vec::new(), String::new(), false);
    for line in stderr.lines() {
        if line.ends_with("search starts here:") || line == LIST_END {
            is_in_list = line.ends_with(':');
        } else if is_in_list {
            folders.push(line.strip_prefix(' ').unwrap_or(line).into());
        } else if line.starts_with("ignoring ") && line.ends_with('"') {
            folders.extend(line.split('"').nth(1).map(PathBuf::from));
        } else if !ASIDES.iter().any(|aside| line.contains(aside)) {
            rest.extend([line, "\n"]);
        }
    }
    (folders, rest)
}
