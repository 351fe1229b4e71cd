//! The toolchains, as a table.
//!
//! Commands are words separated by spaces, in which these stand for something:
//!
//! | Word | Meaning |
//! |---|---|
//! | `{tool}` | the compiler or interpreter |
//! | `{flags}` | the user's flags, which follow ours and so override them |
//! | `{source}`, `{folder}` | the user's file, and the folder that holds it |
//! | `{units}` | the files to compile: the staged ones, or else the user's |
//! | `{out}` | the build's folder |
//! | `{entry}` | Java's main class, or the function that a driver calls |
//! | `{java}` | the `java` that belongs to the tool |
//! | `{heap_mib}`, `{stack_kib}` | the memory limit, less what the runtime itself needs |

use std::path::Path;

use super::source::Syntax;
use super::stage::{self, Stager};

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The first of these that is installed is used, unless `tool_variable` is set.
    pub tools: &'static [&'static str],
    pub tool_variable: Option<&'static str>,
    pub flags_variable: Option<&'static str>,
    /// Arguments that print the version of a tool whose file stays the same across versions.
    pub version: &'static [&'static str],
    /// Arguments that print the real tool behind a version manager's slow shim.
    pub unshim: &'static [&'static str],
    /// Compiles, or only checks the syntax. Files included besides go into `{out}/includes`.
    pub compile: &'static str,
    pub run: &'static str,
    /// How a function behind a driver is run, where that differs.
    pub drive: Option<&'static str>,
    /// A program that must compile, to tell a broken toolchain from a broken solution.
    pub trivial: &'static str,
    pub out_of_memory: Option<&'static str>,
    pub syntax: Syntax,
    pub stage: Stager,
}

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    tools: &["gcc", "cc", "clang"],
    tool_variable: Some("CC"),
    flags_variable: Some("CFLAGS"),
    version: &[],
    unshim: &[],
    compile: "{tool} -O2 -DONLINE_JUDGE -MMD -MF {out}/includes -o {out}/program {units} {flags} -lm",
    run: "{out}/program",
    drive: None,
    trivial: "int main(void) { return 0; }\n",
    out_of_memory: None,
    syntax: Syntax::C,
    stage: stage::as_it_is,
};

pub static LANGUAGES: [Language; 6] = [
    C,
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx"],
        tools: &["g++", "c++", "clang++"],
        tool_variable: Some("CXX"),
        flags_variable: Some("CXXFLAGS"),
        compile: "{tool} -O2 -std=gnu++2a -DONLINE_JUDGE -pthread -iquote {folder} \
                  -MMD -MF {out}/includes -o {out}/program {units} {flags}",
        trivial: "int main() { return 0; }\n",
        out_of_memory: Some("std::bad_alloc"),
        stage: stage::cpp,
        ..C
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        tool_variable: None,
        flags_variable: None,
        version: &["--version"],
        compile: "{tool} -O --edition=2021 --crate-name=solution --cap-lints=warn -Awarnings \
                  --remap-path-prefix={out}/solution.rs={source} --emit=link={out}/program,dep-info={out}/includes \
                  --out-dir={out} {units}",
        trivial: "fn main() {}\n",
        out_of_memory: Some("memory allocation of "),
        syntax: Syntax::Rust,
        stage: stage::rust,
        ..C
    },
    Language {
        name: "Python",
        extensions: &["py"],
        tools: &["python3", "python"],
        tool_variable: Some("PYTHON"),
        flags_variable: None,
        version: &[],
        unshim: &["-c", "import sys; print(sys.executable)"],
        compile: "{tool} -B {out}/check.py {source}",
        run: "{tool} -B {source}",
        drive: Some("{tool} -B {out}/driver.py {source} {entry}"),
        trivial: "pass\n",
        out_of_memory: Some("\nMemoryError"),
        syntax: Syntax::Python,
        stage: stage::python,
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        tool_variable: None,
        flags_variable: None,
        compile: "{tool} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -proc:none -nowarn \
                  -cp {out} -d {out} {units}",
        // A heap bounded below the limit is collected in time, so garbage is no MLE.
        // One array must fit the old generation, so that gets nearly all of it.
        run: "{java} -XX:+UseSerialGC -XX:NewRatio=12 -XX:-UsePerfData -Xmx{heap_mib}m -Xss{stack_kib}k -DONLINE_JUDGE=true \
              -cp {out} {entry}",
        trivial: "class Main { public static void main(String[] args) {} }\n",
        out_of_memory: Some("java.lang.OutOfMemoryError"),
        stage: stage::java,
        ..C
    },
    Language {
        name: "JavaScript",
        extensions: &["js"],
        tools: &["node", "nodejs"],
        tool_variable: None,
        flags_variable: None,
        version: &[],
        unshim: &["-p", "process.execPath"],
        compile: "{tool} --check {units}",
        run: "{tool} --stack-size={stack_kib} --max-old-space-size={heap_mib} {source}",
        drive: Some(
            "{tool} --stack-size={stack_kib} --max-old-space-size={heap_mib} {out}/driver.cjs {source} {entry}",
        ),
        trivial: "0;\n",
        out_of_memory: Some("JavaScript heap out of memory"),
        syntax: Syntax::JavaScript,
        stage: stage::javascript,
    },
];

/// The index into [`LANGUAGES`] that a file's extension selects.
pub fn of(path: &Path) -> Option<usize> {
    let extension = path.extension()?.to_str()?.to_ascii_lowercase();
    LANGUAGES.iter().position(|language| language.extensions.contains(&&*extension))
}

/// A source's comments and docstrings, with all else blanked, so that lines keep their numbers.
pub fn comments(path: &Path) -> anyhow::Result<String> {
    anyhow::bail!("the comments of {} cannot be read yet", path.display())
}

pub fn is_source(path: &Path) -> bool {
    of(path).is_some()
}
