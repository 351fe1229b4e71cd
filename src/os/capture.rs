//! Collects what a running program prints, without ever holding it all.

use std::fs::File;
use std::io::{self, Write};

use super::system::SYSTEM;

const KEPT: usize = 64 << 10;

pub enum Keep {
    Start,
    End,
    /// Everything, in this file, up to so many bytes.
    InFile(File, u64),
}

pub struct Capture {
    keep: Keep,
    kept: Vec<u8>,
    /// It is also copied to the judge's stderr.
    pub is_shown: bool,
    pub total: u64,
    /// Why the file does not hold everything, such as a full disk.
    pub failure: Option<io::Error>,
}

impl Capture {
    pub fn new(keep: Keep) -> Capture {
        Capture { keep, kept: Vec::new(), is_shown: false, total: 0, failure: None }
    }

    pub fn add(&mut self, chunk: &[u8]) {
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
        self.total += chunk.len() as u64;
    }

    /// With the system's line ends as LF.
    pub fn text(&self) -> String {
        let text = String::from_utf8_lossy(&self.kept);
        if SYSTEM.prints_crlf { text.replace("\r\n", "\n") } else { text.into_owned() }
    }

    pub fn bytes_cut(&self) -> u64 {
        self.total - self.kept.len() as u64
    }
}
