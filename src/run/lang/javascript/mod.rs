//! JavaScript, and what TypeScript shares with it.

mod adapter;
mod documentation;
pub mod node;
pub mod outline;
mod types;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::os::{Job, Outcome, Package};
use crate::run::compilation::Compilation;
use crate::run::function::Outline;
use crate::run::language::{Crash, Language, Unit};
use crate::run::source::SourceFile;
use crate::run::syntax::{Kind, Syntax, Token, quoted};
use crate::run::tool::{Installation, Toolchain};

pub struct JavaScript;

pub const TOOLCHAIN: Toolchain = Toolchain {
    language: "JavaScript",
    extensions: &["js"],
    syntax: Syntax {
        literal,
        interpolation: |literal| literal.starts_with('`').then_some("${"),
        ..Syntax::C
    },
    tools: &["node", "nodejs"],
    installation: Installation::Package(Package {
        apt: "nodejs",
        brew: "node",
        winget: "OpenJS.NodeJS.LTS",
    }),
    path_query: &["-p", "process.execPath"],
    trivial_program: "0;\n",
    ..Toolchain::BLANK
};

impl Language for JavaScript {
    fn toolchain(&self) -> &'static Toolchain {
        &TOOLCHAIN
    }

    fn outline(&self, source: &SourceFile) -> Option<Outline> {
        Some(outline::of(source))
    }

    fn imports(&self, source: &SourceFile) -> Vec<PathBuf> {
        outline::imports(source, "js")
    }

    fn compile(&self, unit: &Unit, compilation: &mut Compilation) -> Result<Outcome> {
        let name = if outline::is_module(unit.source) { node::MODULE } else { node::SCRIPT };
        let text = node::stage(unit, compilation)?;
        let copy = compilation.write(name, text)?;
        let command = [unit.tool.with(&["--check"]), vec![copy.clone().into()]].concat();
        compilation.run_on_copy(compilation.job(command), &copy, &unit.source.path)
    }

    fn command(&self, unit: &Unit, build: &Path) -> Vec<OsString> {
        node::command(unit, build, &[])
    }

    fn configure(&self, job: &mut Job, is_debug: bool) {
        node::configure(job, is_debug);
    }

    fn crash<'a>(&self, stderr: &'a str) -> Option<Crash<'a>> {
        node::crash(stderr)
    }
}

fn literal(text: &str, previous: Option<&Token>) -> Option<usize> {
    match text.bytes().next()? {
        b'"' | b'\'' => quoted(text, &text[..1], false),
        b'`' => Some(template(text)),
        b'/' if previous.is_none_or(precedes_operand) => pattern(text),
        _ => None,
    }
}

/// After anything else, a slash divides.
fn precedes_operand(token: &Token) -> bool {
    match token.kind {
        Kind::Mark => !matches!(token.text, ")" | "]" | "}" | "+" | "-" | "!"),
        _ => matches!(token.text, "return" | "typeof" | "case" | "of" | "in"),
    }
}

/// Templates nest inside `${…}`.
fn template(text: &str) -> usize {
    let (mut rest, mut depth) = (&text.as_bytes()[1..], 0usize);
    loop {
        (rest, depth) = match (rest, depth) {
            ([], _) => return text.len(),
            ([b'`', rest @ ..], 0) => return text.len() - rest.len(),
            ([b'$', b'{', rest @ ..], _) | ([b'{', rest @ ..], 1..) => (rest, depth + 1),
            ([b'}', rest @ ..], 1..) => (rest, depth - 1),
            ([b'\\', _, rest @ ..] | [_, rest @ ..], _) => (rest, depth),
        };
    }
}

/// A regular expression, in which a slash between square brackets ends nothing.
fn pattern(text: &str) -> Option<usize> {
    let (mut rest, mut is_in_class) = (&text.as_bytes()[1..], false);
    loop {
        (rest, is_in_class) = match rest {
            [] | [b'\n', ..] => return None,
            [b'/', rest @ ..] if !is_in_class => return Some(text.len() - rest.len()),
            [bracket @ (b'[' | b']'), rest @ ..] => (rest, *bracket == b'['),
            [b'\\', _, rest @ ..] | [_, rest @ ..] => (rest, is_in_class),
        };
    }
}
