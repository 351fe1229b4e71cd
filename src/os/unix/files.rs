//! Files, links and their permissions.

use std::fs::{self, File, Metadata, Permissions};
use std::io;
use std::os::fd::AsFd;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;
use std::time::{Duration, SystemTime};

use tempfile::NamedTempFile;

/// A temporary file that may become a user's file, so it gets the usual permissions.
pub fn ordinary_temp_file(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().permissions(Permissions::from_mode(0o666)).tempfile_in(folder)
}

pub fn link(original: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, link)
}

/// For an `original` that is not trusted: nothing outside the root is touched. The link may still
/// lead there.
pub fn link_within(_root: &Path, original: &Path, link: &Path) -> io::Result<()> {
    self::link(original, link)
}

pub fn is_executable(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

pub fn set_executable(path: &Path) -> io::Result<()> {
    fs::set_permissions(path, Permissions::from_mode(0o755))
}

/// Makes what a linker wrote ready to run. A confined linker cannot set its permissions.
pub fn finish_executable(path: &Path) -> io::Result<()> {
    set_executable(path)
}

/// When a file was last written, renamed or touched. No program can set this time back.
pub fn changed_at(_path: &Path, metadata: &Metadata) -> Duration {
    Duration::new(metadata.ctime().try_into().unwrap_or(0), metadata.ctime_nsec() as u32)
}

/// Marks a file or a folder as modified now.
pub fn touch(path: &Path) -> io::Result<()> {
    File::open(path)?.set_modified(SystemTime::now())
}

/// Whether the name stands for a stream, whatever lies behind it.
pub fn is_stream_name(path: &Path) -> bool {
    path.starts_with("/dev/fd") || path == "/dev/stdout" || path == "/dev/stderr"
}

pub fn is_stdin_a_file() -> bool {
    rustix::fs::fstat(io::stdin())
        .is_ok_and(|stdin| rustix::fs::FileType::from_raw_mode(stdin.st_mode).is_file())
}

/// For a program to write to.
pub fn own_stdout() -> io::Result<File> {
    Ok(io::stdout().as_fd().try_clone_to_owned()?.into())
}
