//! A precompiled `<bits/stdc++.h>`, which saves most of a compile.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::os;
use crate::run::cache::{Build, DISPOSABLE, Inputs, sha256};
use crate::run::compilation::Compilation;
use crate::run::lang::c::{self, gcc};
use crate::run::language::Unit;
use crate::run::syntax::Kind;

const HEADER: &str = "stdc++.h";
/// The note that the compiler's library has no such header.
const REFUSED: &str = "refused";

/// The header to force into a compile with these options, if it is safe to use and has been made.
/// It is made the second time that it is wanted, since one compile would not repay it.
pub fn header(unit: &Unit, compilation: &mut Compilation, options: &[OsString]) -> Option<PathBuf> {
    // With other formats of executable, GCC has crashed on loading so large a header.
    if !os::SYSTEM.is_elf || !is_unchanged_by_it(unit) {
        return None;
    }
    let key = key(unit, options);
    let build = compilation.cache.find(&key).or_else(|| {
        if compilation.cache.note(&key, REFUSED).exists() {
            return None;
        }
        let wanted = compilation.cache.note(&key, "wanted");
        let Ok(note) = File::open(&wanted) else {
            return fs::write(wanted, "").ok().and(None);
        };
        // Other builds go on without it, rather than wait.
        note.try_lock().ok()?;
        let made = make(unit, compilation, options, &key);
        _ = fs::remove_file(wanted);
        made.ok()
    })?;
    compilation.allow_reading(&build.folder);
    compilation.inputs.known.extend(build.inputs.iter().cloned());
    Some(build.folder.join(HEADER))
}

/// Whether the header comes first anyway, with nothing before it that could change its meaning.
fn is_unchanged_by_it(unit: &Unit) -> bool {
    let code = unit.source.tokens().into_iter().filter(|token| token.kind != Kind::Comment);
    let opening: String = code.take(11).map(|token| token.text).collect();
    let comes_first = unit.interface.is_some() || opening == "#include<bits/stdc++.h>";
    let is_plain_option = |flag: &OsString| {
        let flag = flag.to_string_lossy();
        flag.starts_with('-')
            && !["-include", "-imacros", "-l", "-Wp"].iter().any(|it| flag.starts_with(it))
    };
    comes_first
        && gcc::include_folders(unit).is_empty()
        && unit.tool.flags.iter().all(is_plain_option)
}

fn key(unit: &Unit, options: &[OsString]) -> String {
    // Flags and search variables may name folders relative to the current one.
    let has_variable =
        c::TOOLCHAIN.steering_variables.iter().any(|it| std::env::var_os(it).is_some());
    let is_local = has_variable || !unit.tool.flags.is_empty() || unit.tool.command.len() > 1;
    let folder = std::env::current_dir().ok().filter(|_| is_local);
    let surroundings = c::TOOLCHAIN.surroundings(unit.tool);
    sha256(format!("{HEADER} {surroundings} {options:?} {folder:?}").as_bytes())
}

fn make(unit: &Unit, outer: &mut Compilation, options: &[OsString], key: &str) -> Result<Build> {
    (outer.notify)("precompiling <bits/stdc++.h>, once, so that later C++ builds are faster");
    let new_entry = outer.cache.new_entry()?;
    let mut compilation = Compilation {
        folder: new_entry.path(),
        inputs: Inputs::default(),
        worker: &mut *outer.worker,
        // The header is ours, and serves every solution, so none may have a part in it.
        permit: None,
        ..*outer
    };
    compilation.write(DISPOSABLE, "")?;
    let header = compilation.write(HEADER, "#include <bits/stdc++.h>\n")?;
    let output = header.with_added_extension("gch");
    let files = ["-x".into(), "c++-header".into(), header.into(), "-o".into(), output.into()];
    let arguments = [options, &unit.tool.flags, &files].concat();

    let outcome = gcc::run(unit.tool, &[], &mut compilation, arguments)?;
    if outcome.stderr.contains("file not found") {
        fs::write(outer.cache.note(key, REFUSED), "")?;
    }
    ensure!(outcome.succeeded(), "the header does not compile");
    let inputs = compilation.inputs;
    let build = outer.cache.store(key, new_entry, inputs)?;
    ensure!(build.is_stored(), "the header changed meanwhile");
    Ok(build)
}
