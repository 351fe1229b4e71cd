//! Puts bytes on disk, for a program to read or to be kept for long.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{BufRead, BufWriter, Read, Write};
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

/// With LF for each CRLF. If there is any, that is a copy at `new_path`.
pub fn with_lf(blob: Blob, new_path: impl FnOnce() -> Result<PathBuf>) -> Result<Blob> {
    if !has_crlf(&blob)? {
        return Ok(blob);
    }
    let path = new_path()?;
    let (mut original, mut copy) = (blob.open()?, BufWriter::new(File::create(&path)?));
    // In pieces, since one line may be as long as the output limit.
    let mut piece = Vec::new();
    while original.by_ref().take(64 << 10).read_until(b'\r', &mut piece)? > 0 {
        if piece.ends_with(b"\r") && original.fill_buf()?.starts_with(b"\n") {
            piece.pop();
        }
        copy.write_all(&piece)?;
        piece.clear();
    }
    copy.flush()?;
    Ok(Blob::File(path))
}

fn has_crlf(blob: &Blob) -> Result<bool> {
    let mut reader = blob.open()?;
    while reader.skip_until(b'\r')? > 0 {
        if reader.fill_buf()?.starts_with(b"\n") {
            return Ok(true);
        }
    }
    Ok(false)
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
