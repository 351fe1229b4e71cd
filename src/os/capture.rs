//! Collects what a running program prints, without ever making it wait or holding it all.

use std::fs::File;
use std::io::{self, PipeReader, Read, Write};
use std::os::fd::{AsFd, BorrowedFd};

const KEPT: usize = 64 << 10;

pub enum Keep {
    Start,
    End,
    /// Everything, in this file, up to so many bytes.
    InFile(File, u64),
}

pub struct Capture {
    /// Until it closes.
    pipe: Option<PipeReader>,
    keep: Keep,
    kept: Vec<u8>,
    /// It is also copied to the judge's stderr.
    pub is_shown: bool,
    pub total: u64,
    /// Why the file does not hold everything, such as a full disk.
    pub failure: Option<io::Error>,
}

impl Capture {
    pub fn new(pipe: Option<PipeReader>, keep: Keep) -> Capture {
        Capture { pipe, keep, kept: Vec::new(), is_shown: false, total: 0, failure: None }
    }

    pub fn descriptor(&self) -> Option<BorrowedFd<'_>> {
        self.pipe.as_ref().map(AsFd::as_fd)
    }

    /// Reads once, so the pipe must be ready.
    pub fn read(&mut self, buffer: &mut [u8]) {
        let Some(Ok(length @ 1..)) = self.pipe.as_mut().map(|pipe| pipe.read(buffer)) else {
            self.pipe = None;
            return;
        };
        let chunk = &buffer[..length];
        if self.is_shown {
            // Nobody is left to tell if stderr is broken.
            _ = io::stderr().write_all(chunk);
        }
        match &mut self.keep {
            Keep::Start => self.kept.extend(chunk.iter().take(KEPT - self.kept.len())),
            Keep::End => {
                self.kept.extend(chunk);
                self.kept.drain(..self.kept.len().saturating_sub(KEPT));
            }
            Keep::InFile(_, most) if self.total > *most => {}
            Keep::InFile(file, _) => {
                self.failure = self.failure.take().or(file.write_all(chunk).err())
            }
        }
        self.total += length as u64;
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.kept).into_owned()
    }

    pub fn bytes_cut(&self) -> u64 {
        self.total - self.kept.len() as u64
    }
}
