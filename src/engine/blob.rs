//! Bytes that may be in memory or on disk, so that large ones are never held whole.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::run::{Scratch, Worker};

#[derive(Clone, Debug)]
pub enum Blob {
    Bytes(Cow<'static, [u8]>),
    /// An absolute path.
    File(PathBuf),
}

impl From<Vec<u8>> for Blob {
    fn from(bytes: Vec<u8>) -> Blob {
        Blob::Bytes(bytes.into())
    }
}

impl Blob {
    pub fn open(&self) -> Result<Box<dyn BufRead + '_>> {
        Ok(match self {
            Blob::Bytes(bytes) => Box::new(&**bytes),
            Blob::File(path) => {
                let file =
                    File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
                Box::new(BufReader::with_capacity(32 << 10, file))
            }
        })
    }

    /// At most the first `most` bytes.
    pub fn head(&self, most: u64) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open()?.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub fn whole(&self) -> Result<Vec<u8>> {
        self.head(u64::MAX)
    }

    /// Whether it is nothing but whitespace.
    pub fn is_blank(&self) -> Result<bool> {
        let first_mark =
            self.open()?.bytes().find(|byte| !byte.as_ref().is_ok_and(u8::is_ascii_whitespace));
        Ok(first_mark.transpose()?.is_none())
    }

    pub fn size(&self) -> u64 {
        match self {
            Blob::Bytes(bytes) => bytes.len() as u64,
            Blob::File(path) => path.metadata().map_or(0, |file| file.len()),
        }
    }

    /// A path for a program to read it from: its own, or else the worker's file `name`.
    pub fn path(&self, worker: &mut Worker, name: &str) -> Result<PathBuf> {
        match self {
            Blob::Bytes(bytes) => worker.write(name, bytes),
            Blob::File(path) => Ok(path.clone()),
        }
    }

    /// Moves it to disk if it is large, to be kept for long.
    pub fn spilled(self, scratch: &Scratch) -> Result<Blob> {
        match self {
            Blob::Bytes(Cow::Owned(bytes)) if bytes.len() > 16 << 10 => {
                let path = scratch.unused_path()?;
                fs::write(&path, bytes)
                    .with_context(|| format!("cannot write {}", path.display()))?;
                Ok(Blob::File(path))
            }
            small => Ok(small),
        }
    }
}
