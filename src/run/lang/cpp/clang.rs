//! Finds the compiler that LeetCode uses. It differs from GCC in what C++ leaves open: for one, it
//! evaluates arguments from the left.

use std::path::{Path, PathBuf};

use crate::os::Stdout;
use crate::run::cache::Input;
use crate::run::compilation::Compilation;
use crate::run::tool::Tool;

pub const NAME: &str = "clang++";
const OLDEST: u32 = 17;

/// The newest on the PATH, if that is recent enough. It takes `usual`'s flags.
pub fn find(usual: &Tool, compilation: &mut Compilation) -> Option<Tool> {
    let folders: Vec<PathBuf> = std::env::split_paths(&std::env::var_os("PATH")?).collect();
    let mut found = Vec::new();
    for folder in folders {
        // A folder's time stamp stands for every file that it lacks.
        compilation.inputs.add(Input::Installed(folder.clone()));
        // Distributions install several versions side by side, each with its number in its name.
        let numbered =
            (OLDEST..OLDEST + 20).map(|version| (Some(version), format!("{NAME}-{version}")));
        for (version, name) in numbered.chain([(None, NAME.to_owned())]) {
            let path = std::path::absolute(folder.join(name)).ok()?;
            if which::which(&path).is_ok() {
                compilation.inputs.add(Input::Installed(path.clone()));
                found.extend(
                    version.or_else(|| version_of(&path, compilation)).map(|it| (it, path)),
                );
            }
        }
    }
    let (_, path) = found.into_iter().rev().filter(|it| it.0 >= OLDEST).max_by_key(|it| it.0)?;
    Some(Tool { command: vec![path.into()], version: String::new(), ..usual.clone() })
}

/// `None` for one that builds on Microsoft's library, which is nothing like LeetCode's.
fn version_of(path: &Path, compilation: &mut Compilation) -> Option<u32> {
    let mut ask = |query: &str| {
        let mut job = compilation.job(vec![path.into(), query.into()]);
        job.stdout = Stdout::Kept;
        Some(compilation.run(job).ok()?.stdout.trim().to_owned())
    };
    let version = ask("-dumpversion")?.split('.').next()?.parse().ok()?;
    (version >= OLDEST && !ask("-dumpmachine")?.contains("msvc")).then_some(version)
}
