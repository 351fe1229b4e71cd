//! What a build depends on, besides what is known before it is made.

use std::collections::BTreeSet;
use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::os;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Input {
    /// A file of the user's, known by its content.
    Read(PathBuf),
    /// A place where a file of the user's would be taken in, known by its metadata or its absence.
    Sought(PathBuf),
    /// One of the toolchain's many files and folders, known in the same way.
    Installed(PathBuf),
    Variable(String),
    /// All those whose names start so.
    Variables(String),
}

#[derive(Default)]
pub struct Inputs {
    pub known: BTreeSet<Input>,
    /// There may be others, so the build must not be used again.
    pub is_in_doubt: bool,
}

impl Input {
    /// Changes when the input does.
    pub fn state(&self) -> String {
        match self {
            Input::Read(path) => fs::read(path).map(|bytes| sha256(&bytes)).unwrap_or_default(),
            Input::Sought(path) | Input::Installed(path) => match path.metadata() {
                Ok(it) => {
                    format!("{} {:?} {:?}", it.len(), it.modified().ok(), os::changed_at(path, &it))
                }
                Err(_) => String::new(),
            },
            Input::Variable(name) => format!("{:?}", std::env::var_os(name)),
            Input::Variables(start) => {
                let all =
                    std::env::vars_os().filter(|it| it.0.to_string_lossy().starts_with(start));
                format!("{:?}", all.collect::<BTreeSet<_>>())
            }
        }
    }

    pub fn users_path(&self) -> Option<&Path> {
        if let Input::Read(path) | Input::Sought(path) = self { Some(path) } else { None }
    }

    /// Whether it may not be what a compiler that began at `start` saw.
    pub(super) fn has_changed_since(&self, start: Duration) -> bool {
        let (Input::Read(path) | Input::Sought(path) | Input::Installed(path)) = self else {
            return false;
        };
        let is_newer = |metadata: Metadata| match os::changed_at(path, &metadata) {
            // Some file systems keep only even seconds.
            time if time.subsec_nanos() == 0 => time + Duration::from_secs(2) > start,
            time => time > start,
        };
        let is_lost = matches!(self, Input::Read(_)) && !path.is_file();
        is_lost || [path.metadata(), path.symlink_metadata()].into_iter().flatten().any(is_newer)
    }
}

impl Inputs {
    pub fn add(&mut self, input: Input) {
        self.known.insert(input);
    }
}

pub fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}
