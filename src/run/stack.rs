//! Copies of executables with a large stack, for a system where the file itself says how large.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use tempfile::NamedTempFile;

use super::Scratch;
use super::cache::{Input, sha256};
use super::compilation::Compilation;
use super::tool::Tool;
use crate::os;

/// In a build, the path of the copy that runs it.
const RUNTIME: &str = "runtime-path";

/// For a solution that the user built. `None` if it needs no copy, or a copy might not work.
pub fn copy_of_solution(original: &Path, scratch: &Scratch) -> Option<PathBuf> {
    let is_wanted = os::SYSTEM.has_stack_size_in_executable && !has_own_libraries(original);
    let folder = is_wanted.then(|| scratch.unused_path().ok())??;
    fs::create_dir(&folder).ok()?;
    copy_into(&folder, original).ok()
}

/// Has the build run in a copy of its runtime, which finds these folders beside it. All builds
/// share the copy, since it is large.
pub fn copy_runtime(tool: &Tool, folders: &[&str], compilation: &mut Compilation) -> Result<()> {
    if !os::SYSTEM.has_stack_size_in_executable {
        return Ok(());
    }
    let original = os::real_path(&tool.command[0])?;
    let state = (&original, Input::Installed(original.clone()).state());
    let version = sha256(format!("{state:?}").as_bytes());
    let home = compilation.cache.shared_folder(&format!("runtime-{}", &version[..16]))?;
    for name in folders {
        let link = home.join(name);
        // Another judge may be quicker.
        let linked = link.exists() || os::link(&original.with_file_name(name), &link).is_ok();
        ensure!(linked || link.exists(), "cannot make {}", link.display());
    }
    let copy = copy_into(&home, &original)?;
    compilation.write(RUNTIME, copy.to_string_lossy().as_bytes())?;
    compilation.inputs.add(Input::Installed(copy));
    Ok(())
}

/// The tool's command, in the copy that was made for this build if there is one.
pub fn runtime(tool: &Tool, arguments: &[&str], build: &Path) -> Vec<OsString> {
    let mut command = tool.with(arguments);
    if let Ok(copy) = fs::read_to_string(build.join(RUNTIME)) {
        command[0] = copy.into();
    }
    command
}

/// As a .NET program has beside it, or one that PyInstaller made.
fn has_own_libraries(executable: &Path) -> bool {
    let mut neighbours = executable.with_file_name("").read_dir().into_iter().flatten().flatten();
    neighbours.any(|entry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        name.ends_with(std::env::consts::DLL_SUFFIX) || name == "_internal"
    })
}

fn copy_into(folder: &Path, original: &Path) -> io::Result<PathBuf> {
    let copy = folder.join(original.file_name().unwrap_or_default());
    if !copy.exists() {
        let mut unfinished = NamedTempFile::new_in(folder)?;
        io::copy(&mut File::open(original)?, &mut unfinished)?;
        let unfinished = unfinished.into_temp_path();
        os::finish_executable(&unfinished)?;
        // Another judge may have been quicker.
        if let Err(failure) = unfinished.persist_noclobber(&copy)
            && !copy.exists()
        {
            return Err(failure.error);
        }
    }
    Ok(copy)
}
