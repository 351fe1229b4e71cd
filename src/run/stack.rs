//! Copies of executables with a large stack, for a system where the file itself says how large.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;
use tempfile::NamedTempFile;

use super::Scratch;
use super::cache::{Input, sha256};
use super::compilation::Compilation;
use crate::os;

/// For a solution that the user built. `None` if it needs no copy, or a copy might not work.
pub fn copy_of_solution(original: &Path, scratch: &Scratch) -> Option<PathBuf> {
    let is_wanted = os::SYSTEM.has_stack_size_in_executable && !has_own_libraries(original);
    let folder = is_wanted.then(|| scratch.unused_path().ok())??;
    fs::create_dir(&folder).ok()?;
    copy_into(&folder, original).ok()
}

/// For a runtime that is one file. All builds share the copy, since it is large.
pub fn copy_of_runtime(original: &Path, compilation: &mut Compilation) -> Result<Option<PathBuf>> {
    if !os::SYSTEM.has_stack_size_in_executable {
        return Ok(None);
    }
    let version = sha256(Input::Installed(original.to_owned()).state().as_bytes());
    let folder = compilation.cache.shared_folder(&format!("runtime-{}", &version[..16]))?;
    let copy = copy_into(&folder, original)?;
    compilation.inputs.add(Input::Installed(copy.clone()));
    Ok(Some(copy))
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
