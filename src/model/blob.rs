//! Bytes that may be in memory or on disk, so that large ones are never held whole.

use std::borrow::Cow;
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::PathBuf;

use anyhow::{Context, Result};

#[derive(Clone, Debug)]
pub enum Blob {
    Bytes(Cow<'static, [u8]>),
    /// An absolute path.
    File(PathBuf),
}

impl Default for Blob {
    fn default() -> Blob {
        Blob::Bytes(Cow::Borrowed(b""))
    }
}

impl From<Vec<u8>> for Blob {
    fn from(bytes: Vec<u8>) -> Blob {
        Blob::Bytes(bytes.into())
    }
}

impl Blob {
    pub fn open(&self) -> Result<Box<dyn BufRead + '_>> {
        self.open_at(0)
    }

    pub fn open_at(&self, offset: u64) -> Result<Box<dyn BufRead + '_>> {
        Ok(match self {
            Blob::Bytes(bytes) => Box::new(bytes.get(offset as usize..).unwrap_or_default()),
            Blob::File(path) => {
                let mut file =
                    File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
                if offset > 0 {
                    file.seek(SeekFrom::Start(offset))?;
                }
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

    /// Whether it is nothing but white space.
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
}
