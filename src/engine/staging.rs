//! Puts bytes on disk, for a program to read or to be kept for long.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::model::{Blob, Case};
use crate::run::{Scratch, Worker};

/// A path that only the judge itself opens: the blob's own, or else the worker's file `name`.
pub fn path_of(blob: &Blob, worker: &mut Worker, name: &str) -> Result<PathBuf> {
    match blob {
        Blob::Bytes(bytes) => worker.write(name, bytes),
        Blob::File(path) => Ok(path.clone()),
    }
}

/// The worker's file `name`, with which a program may do what it likes.
pub fn private_copy(blob: &Blob, worker: &mut Worker, name: &str) -> Result<PathBuf> {
    let path = worker.new_file(name)?;
    write(blob, &path).map(|()| path)
}

pub fn write(blob: &Blob, path: &Path) -> Result<()> {
    let written = match blob {
        Blob::Bytes(bytes) => fs::write(path, bytes),
        Blob::File(original) => fs::copy(original, path).map(drop),
    };
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// The case with whatever is large moved to disk.
pub fn spilled(case: Case, scratch: &Scratch) -> Result<Case> {
    let spill = |blob: Blob| match &blob {
        Blob::Bytes(Cow::Owned(bytes)) if bytes.len() > 16 << 10 => {
            let path = scratch.unused_path()?;
            write(&blob, &path).map(|()| Blob::File(path))
        }
        _ => Ok(blob),
    };
    Ok(Case { input: spill(case.input)?, answer: case.answer.map(spill).transpose()?, ..case })
}
