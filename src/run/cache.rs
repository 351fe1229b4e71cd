//! The build cache. A build is made in a private folder and then renamed into place,
//! so two judges can share the cache with no lock, and nobody sees half a build.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use super::Scratch;

/// The file in which a compiler lists what it read, in Make's syntax.
const INCLUDES: &str = "includes";
/// The names and digests of a build's files, by which damage is noticed.
const INVENTORY: &str = "inventory";

pub fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Where the build of one source is kept.
pub struct Entry {
    root: PathBuf,
    /// Covers the source, the tool and the flags. The included files are added to it.
    key: String,
    /// Remembers what this source included last time, which depends on where it is.
    includes_memo: PathBuf,
}

impl Entry {
    /// With no usable cache folder, builds last only as long as `scratch`.
    pub fn new(recipe: &[u8], source: &Path, scratch: &Scratch) -> Result<Entry> {
        let variable = |name| {
            std::env::var_os(name).map(PathBuf::from).filter(|path| !path.as_os_str().is_empty())
        };
        let home = variable("XDG_CACHE_HOME").or_else(|| Some(variable("HOME")?.join(".cache")));
        let root = home.and_then(|home| std::path::absolute(home.join("hopjudge")).ok());
        let usable = |root: &PathBuf| {
            fs::create_dir_all(root).is_ok() && tempfile::tempfile_in(root).is_ok()
        };
        let root = root.filter(usable).map_or_else(|| scratch.path().map(Path::to_owned), Ok)?;
        let key = sha256(recipe);
        let place = format!("{key} {:?} {source:?}", std::env::current_dir().ok());
        Ok(Entry {
            includes_memo: root.join(format!("{}.includes", sha256(place.as_bytes()))),
            root,
            key,
        })
    }

    pub fn find(&self) -> Option<PathBuf> {
        let memo = fs::read_to_string(&self.includes_memo).unwrap_or_default();
        Some(self.folder(&memo)).filter(|folder| is_whole(folder))
    }

    pub fn new_build(&self) -> Result<TempDir> {
        tempfile::Builder::new()
            .prefix("building-")
            .tempdir_in(&self.root)
            .context("cannot make a build folder")
    }

    pub fn store(&self, build: TempDir) -> Result<PathBuf> {
        let memo =
            included_files(&fs::read_to_string(build.path().join(INCLUDES)).unwrap_or_default());
        let folder = self.folder(&memo);
        fs::write(build.path().join(INVENTORY), inventory(build.path()))?;
        // Renaming fails if the folder exists: another judge got there first, or it is damaged.
        if fs::rename(build.path(), &folder).is_err() && !is_whole(&folder) {
            _ = fs::rename(&folder, self.new_build()?.path());
            let renamed = fs::rename(build.path(), &folder)
                .or_else(|error| if is_whole(&folder) { Ok(()) } else { Err(error) });
            renamed.with_context(|| format!("cannot store a build in {}", folder.display()))?;
        }
        if !memo.is_empty() {
            // A memo that is missing or half written only costs another build.
            _ = fs::write(&self.includes_memo, memo);
        }
        Ok(folder)
    }

    /// `includes` has a path per line.
    fn folder(&self, includes: &str) -> PathBuf {
        let contents = includes
            .lines()
            .map(|path| format!("{path} {}", sha256(&fs::read(path).unwrap_or_default())));
        self.root.join(sha256(contents.fold(self.key.clone(), |key, file| key + &file).as_bytes()))
    }
}

/// The files that a Make rule depends on besides its first, a line each.
fn included_files(rules: &str) -> String {
    let joined =
        rules.replace("\\\n", " ").replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    let needs =
        joined.lines().next().and_then(|rule| rule.split_once(": ")).map_or("", |(_, needs)| needs);
    needs.split_whitespace().skip(1).map(|path| path.replace('\0', " ") + "\n").collect()
}

fn inventory(folder: &Path) -> String {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let files =
        entries.filter(|entry| entry.file_type().is_file() && entry.file_name() != INVENTORY);
    files
        .map(|file| {
            format!(
                "{:?} {}\n",
                file.file_name(),
                sha256(&fs::read(file.path()).unwrap_or_default())
            )
        })
        .collect()
}

fn is_whole(folder: &Path) -> bool {
    fs::read_to_string(folder.join(INVENTORY)).is_ok_and(|recorded| recorded == inventory(folder))
}
