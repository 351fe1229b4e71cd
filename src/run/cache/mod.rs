//! The build cache.
//!
//! A **key** covers all that is known before compiling: sources, tool, flags and variables. What
//! else a build read, its **inputs**, is known only afterwards, and is listed in `KEY.inputs`. The
//! build's folder is named by its key and the state of those inputs, so it is found only while all
//! of them are as they were.
//!
//! A build is made in a private folder and then renamed into place, so two judges can share the
//! cache with no lock, and nobody sees half a build.

mod input;
mod make;
mod trim;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use super::Scratch;
use crate::model::MIB;
use crate::os;

pub use input::{Input, Inputs, sha256};
pub use make::prerequisites;

/// Lists a build's files and their digests, by which damage is noticed.
const INVENTORY: &str = "inventory";
/// A build with a file of this name only saves time, so it may go even while it is in use.
pub const DISPOSABLE: &str = "disposable";

pub struct Cache {
    root: PathBuf,
    /// The user's cache folder could be used.
    pub is_lasting: bool,
    last_trim: Mutex<Option<Instant>>,
}

/// A folder in which a build is being made.
pub struct NewEntry {
    folder: TempDir,
    /// By the file system's clock, which lags behind the system's.
    started: Duration,
}

pub struct Build {
    pub folder: PathBuf,
    pub inputs: BTreeSet<Input>,
    /// A build that was not stored lasts as long as this does.
    new_entry: Option<NewEntry>,
}

impl Cache {
    /// With no usable cache folder, builds last only as long as `scratch`.
    pub fn open(scratch: &Scratch) -> Result<Cache> {
        let chosen = std::env::var_os("XDG_CACHE_HOME").filter(|it| !it.is_empty());
        let home = chosen.map(PathBuf::from).or_else(os::cache_home);
        let (root, is_lasting) = match home.and_then(|home| usable(&home.join("hopjudge"))) {
            Some(root) => (root, true),
            None => (scratch.unused_path()?, false),
        };
        Ok(Cache { root, is_lasting, last_trim: Mutex::new(None) })
    }

    pub fn holds(&self, path: &Path) -> bool {
        path.starts_with(&self.root)
    }

    /// A place for a small file about `key`.
    pub fn note(&self, key: &str, extension: &str) -> PathBuf {
        self.root.join(format!("{key}.{extension}"))
    }

    /// A folder in which a tool keeps work of its own from one build to the next.
    pub fn shared_folder(&self, name: &str) -> Result<PathBuf> {
        let folder = self.root.join(name);
        fs::create_dir_all(&folder).context("cannot make a build folder")?;
        _ = os::touch(&folder);
        Ok(folder)
    }

    pub fn find(&self, key: &str) -> Option<Build> {
        let list = self.note(key, "inputs");
        let inputs = serde_json::from_slice(&fs::read(&list).ok()?).ok()?;
        let folder = Some(self.folder_of(key, &inputs)).filter(|folder| is_whole(folder))?;
        for used in [&list, &folder] {
            _ = os::touch(used);
        }
        Some(Build { folder, inputs, new_entry: None })
    }

    pub fn new_entry(&self) -> Result<NewEntry> {
        let folder = fs::create_dir_all(&self.root)
            .and_then(|()| tempfile::Builder::new().prefix("building-").tempdir_in(&self.root))
            .context("cannot make a build folder")?;
        Ok(NewEntry { started: os::changed_at(folder.path(), &folder.path().metadata()?), folder })
    }

    /// A build that may not be what its inputs would now give is good for this once only.
    pub fn store(&self, key: &str, new_entry: NewEntry, inputs: Inputs) -> Result<Build> {
        // States are taken first, so that a change at any time since the start is noticed.
        let folder = self.folder_of(key, &inputs.known);
        let has_changed =
            inputs.known.iter().any(|input| input.has_changed_since(new_entry.started));
        let list = match serde_json::to_vec(&inputs.known) {
            Ok(list) if !inputs.is_in_doubt && !has_changed => list,
            _ => return Ok(new_entry.into_private(inputs.known)),
        };

        fs::write(new_entry.path().join(INVENTORY), inventory(new_entry.path()))?;
        // Renaming fails if the folder exists: another judge got there first, or it is damaged.
        if fs::rename(new_entry.path(), &folder).is_err() && !is_whole(&folder) {
            _ = fs::rename(&folder, self.new_entry()?.path());
            if fs::rename(new_entry.path(), &folder).is_err() {
                return Ok(new_entry.into_private(inputs.known));
            }
        }
        // A list that is missing or half written only costs another build.
        _ = fs::write(self.note(key, "inputs"), list);
        self.trim_now_and_then(&folder);
        Ok(Build { folder, inputs: inputs.known, new_entry: None })
    }

    fn folder_of(&self, key: &str, inputs: &BTreeSet<Input>) -> PathBuf {
        let states = inputs.iter().map(|input| format!("{input:?} {}\n", input.state()));
        self.root.join(sha256(states.fold(key.to_owned(), |all, state| all + &state).as_bytes()))
    }

    fn trim_now_and_then(&self, added: &Path) {
        const PAUSE: Duration = Duration::from_secs(60);
        let is_disposable = |folder: &Path| folder.join(DISPOSABLE).exists();
        let Ok(mut last_trim) = self.last_trim.try_lock() else { return };
        if last_trim.is_none_or(|time| time.elapsed() > PAUSE) || is_disposable(added) {
            trim::trim(&self.root, is_disposable);
            *last_trim = Some(Instant::now());
        }
    }
}

impl Build {
    pub fn is_stored(&self) -> bool {
        self.new_entry.is_none()
    }
}

impl NewEntry {
    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn into_private(self, inputs: BTreeSet<Input>) -> Build {
        Build { folder: self.path().to_owned(), inputs, new_entry: Some(self) }
    }
}

/// The folder's real path, if it can be written to. Some tools resolve links in their messages,
/// where a build's path must be recognised.
fn usable(folder: &Path) -> Option<PathBuf> {
    fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder)).ok()?;
    Some(os::path_for_tools(&os::real_path(folder).ok()?))
}

fn inventory(folder: &Path) -> String {
    /// A larger file would take longer to digest than it saves.
    const MOST_DIGESTED: u64 = 32 * MIB;
    let describe = |file: DirEntry| {
        let (metadata, path) = (file.metadata().ok()?, file.path().to_owned());
        let is_large = metadata.len() > MOST_DIGESTED;
        let input = if is_large { Input::Installed(path) } else { Input::Read(path) };
        Some(format!("{:?} {:?} {}\n", file.file_name(), metadata.permissions(), input.state()))
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let files = entries.filter(|it| it.file_type().is_file() && it.file_name() != INVENTORY);
    files.filter_map(describe).collect()
}

fn is_whole(folder: &Path) -> bool {
    fs::read_to_string(folder.join(INVENTORY)).is_ok_and(|listed| listed == inventory(folder))
}
