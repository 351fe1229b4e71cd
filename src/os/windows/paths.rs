//! Paths and names, many of which mean something else here.

use std::ffi::OsString;
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};

use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;

/// The standard library's starts with `\\?\`, which GCC and `cmd` do not take.
pub use dunce::canonicalize as real_path;

const DEVICES: [&str; 6] = ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"];

/// Many tools get their arguments in an old code page, so a path that is not ASCII goes by its
/// short name, where the drive keeps those.
pub fn path_for_tools(path: &Path) -> PathBuf {
    if path.as_os_str().is_ascii() {
        return path.to_owned();
    }
    let long: Vec<u16> = path.as_os_str().encode_wide().chain([0]).collect();
    let mut short = [0; 1024];
    // SAFETY: `long` ends with zero, and `short` has the length that is given.
    let length =
        unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), short.len() as u32) };
    match short.get(..length as usize) {
        Some(short @ [_, ..]) => OsString::from_wide(short).into(),
        _ => path.to_owned(),
    }
}

/// A colon would name a drive or a stream, a dot or a space at the end would be dropped, and a
/// device's name counts with any extension.
pub fn storable_name(name: &str) -> String {
    let mut name = name.replace(|c: char| c < ' ' || r#"/\:*?"<>|"#.contains(c), "_");
    if name.ends_with(['.', ' ']) {
        name.push('_');
    }
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let is_digit = |c: char| c.is_ascii_digit() || "¹²³".contains(c);
    let is_port = matches!(stem.strip_suffix(is_digit), Some("COM" | "LPT"));
    if is_port || DEVICES.contains(&stem.as_str()) {
        name.insert(0, '_');
    }
    name
}

pub fn with_slashes(path: &str) -> String {
    path.replace('\\', "/")
}

pub fn cache_home() -> Option<PathBuf> {
    std::env::var_os("LOCALAPPDATA").filter(|folder| !folder.is_empty()).map(PathBuf::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_name_that_would_make_no_ordinary_file_is_changed() {
        for (name, stored) in [
            ("1.in", "1.in"),
            ("console.in", "console.in"),
            ("com10", "com10"),
            ("nul", "_nul"),
            ("Aux .tar.gz", "_Aux .tar.gz"),
            ("COM¹.in", "_COM¹.in"),
            ("C:", "C_"),
            ("1.in:hidden", "1.in_hidden"),
            (".. ", ".. _"),
        ] {
            assert_eq!(storable_name(name), stored);
        }
    }
}
