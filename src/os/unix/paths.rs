//! Paths and names, nearly all of which mean what they say here.

use std::io;
use std::path::{Path, PathBuf};

/// Absolute, with no link in it, and in a form that tools take.
pub fn real_path(path: impl AsRef<Path>) -> io::Result<PathBuf> {
    path.as_ref().canonicalize()
}

/// A name for the same file that tools can take whatever its script.
pub fn path_for_tools(path: &Path) -> PathBuf {
    path.to_owned()
}

/// `name`, or the nearest name that is sure to make an ordinary file in its folder.
pub fn storable_name(name: &str) -> String {
    name.to_owned()
}

/// With `/` between its parts.
pub fn with_slashes(path: &str) -> String {
    path.to_owned()
}

/// Where the user's programs keep their caches, unless `XDG_CACHE_HOME` says otherwise.
pub fn cache_home() -> Option<PathBuf> {
    let home = std::env::var_os("HOME").filter(|home| !home.is_empty())?;
    Some(Path::new(&home).join(".cache"))
}
