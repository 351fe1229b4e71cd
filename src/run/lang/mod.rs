//! The languages. Adding one takes a file or a folder here that implements [`Language`], and a line below.

mod c;
mod cpp;
mod csharp;
mod go;
mod java;
mod javascript;
mod kotlin;
mod python;
mod rust;
mod typescript;

use std::path::Path;

use anyhow::Result;

use super::function::Element;
use super::language::Language;
use super::source::SourceFile;

static LANGUAGES: &[&dyn Language] = &[
    &c::C,
    &cpp::Cpp,
    &rust::Rust,
    &python::Python,
    &java::Java,
    &javascript::JavaScript,
    &typescript::TypeScript,
    &go::Go,
    &kotlin::Kotlin,
    &csharp::CSharp,
];

/// By the file's extension, in any letter case.
pub fn of(path: &Path) -> Option<&'static dyn Language> {
    if path.extension()? == "C" && !c::gcc::is_c(path) {
        return Some(&cpp::Cpp);
    }
    let extension = path.extension()?.to_str()?.to_ascii_lowercase();
    LANGUAGES.iter().copied().find(|it| it.toolchain().extensions.contains(&extension.as_str()))
}

pub fn extensions() -> impl Iterator<Item = &'static str> {
    LANGUAGES.iter().flat_map(|language| language.toolchain().extensions).copied()
}

pub fn is_source(path: &Path) -> bool {
    of(path).is_some()
}

/// A source's comments and docstrings, with all else blanked, so that lines keep their numbers.
/// An executable has none.
pub fn comments(path: &Path) -> Result<String> {
    match of(path) {
        Some(language) => Ok(SourceFile::read(path, &language.toolchain().syntax)?.comments()),
        None => Ok(String::new()),
    }
}

/// The parameters whose types a source declares, each with whether it is a binary tree.
pub fn declared_trees(path: &Path) -> Vec<(String, bool)> {
    let outline = of(path).and_then(|language| {
        language.outline(&SourceFile::read(path, &language.toolchain().syntax).ok()?)
    });
    let functions = outline.into_iter().flat_map(|outline| outline.functions);
    let parameters = functions.flat_map(|function| function.parameters);
    let declared = parameters.filter(|parameter| parameter.declared.is_declared());
    declared.map(|it| (it.name, it.declared.element == Element::TREE)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Rng, Signature};
    use crate::run::function;

    #[test]
    fn a_damaged_source_never_causes_a_panic() {
        let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions/leetcode");
        let mut rng = Rng::new(1);
        for (language, extension) in LANGUAGES.iter().map(|it| (it, it.toolchain().extensions[0])) {
            let extension = if ["kt", "cs"].contains(&extension) { "java" } else { extension };
            let text = std::fs::read_to_string(samples.join("echo").with_extension(extension));
            let pieces: Vec<&str> =
                text.as_ref().unwrap().split_inclusive([' ', '(', '\n']).collect();
            for _ in 0..300 {
                let mut piece = || {
                    let start = rng.below(pieces.len());
                    pieces[start..].iter().take(rng.below(12)).copied().collect::<String>()
                };
                let damaged = [piece(), piece(), piece(), piece()].concat();
                let source =
                    SourceFile::new(&samples, damaged.into(), &language.toolchain().syntax);
                _ = function::choose(
                    &language.outline(&source).unwrap_or_default(),
                    &Signature::default(),
                );
                _ = language.has_entry_point(&source);
                _ = (language.imports(&source), source.comments());
            }
        }
    }
}
