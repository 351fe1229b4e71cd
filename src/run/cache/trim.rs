//! Keeps the cache within its size by dropping what was used longest ago.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use walkdir::WalkDir;

use crate::model::MIB;

const MOST_BYTES: u64 = 1024 * MIB;
/// Charging this much for any entry also bounds their number, and so the time that trimming takes.
const LEAST_BYTES: u64 = MIB / 4;
/// What was used this recently may be in use by another judge, or still being built.
const IN_USE: Duration = Duration::from_secs(60 * 60);

struct Entry {
    path: PathBuf,
    used: SystemTime,
    bytes: u64,
}

/// Nothing here can fail in a way that matters: what stays is dropped another time.
pub fn trim(root: &Path, is_disposable: impl Fn(&Path) -> bool) {
    let listed = fs::read_dir(root).into_iter().flatten().flatten();
    let mut entries: Vec<Entry> = listed.filter_map(|entry| measure(entry.path())).collect();
    entries.sort_by_key(|entry| Reverse(entry.used));

    let mut kept_bytes = 0;
    for Entry { path, used, bytes } in entries {
        let is_idle = used.elapsed().is_ok_and(|idle| idle > IN_USE);
        if kept_bytes + bytes > MOST_BYTES && (is_idle || is_disposable(&path)) {
            _ = fs::remove_dir_all(&path).or_else(|_| fs::remove_file(&path));
        }
        kept_bytes += bytes;
    }
}

fn measure(path: PathBuf) -> Option<Entry> {
    let used = path.symlink_metadata().ok()?.modified().ok()?;
    let files = WalkDir::new(&path).follow_root_links(false).into_iter().flatten();
    let bytes: u64 = files.filter_map(|file| file.metadata().ok()).map(|file| file.len()).sum();
    Some(Entry { path, used, bytes: bytes.max(LEAST_BYTES) })
}
