//! Files, and what stands for links and permissions.

use std::fs::{self, File, Metadata};
use std::io;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::{AsHandle, AsRawHandle};
use std::path::{Path, absolute};
use std::time::{Duration, SystemTime};

use tempfile::NamedTempFile;
use windows_sys::Win32::Storage::FileSystem::{
    FILE_BASIC_INFO, FILE_FLAG_BACKUP_SEMANTICS, FILE_READ_ATTRIBUTES, FILE_TYPE_DISK,
    FILE_WRITE_ATTRIBUTES, FileBasicInfo, GetFileInformationByHandleEx, GetFileType,
};

use super::stack;

pub fn ordinary_temp_file(folder: &Path) -> io::Result<NamedTempFile> {
    NamedTempFile::new_in(folder)
}

pub fn anonymous_file(_size: u64) -> io::Result<File> {
    tempfile::tempfile()
}

/// A symbolic link takes a privilege. A junction cannot reach a network's folder, nor a hard link
/// another drive, so the last resort is a copy.
pub fn link(original: &Path, link: &Path) -> io::Result<()> {
    if !original.is_dir() {
        return fs::hard_link(original, link).or_else(|_| fs::copy(original, link).map(drop));
    }
    // A folder that holds the link would be copied without end.
    if junction::create(original, link).is_ok() || link.starts_with(original) {
        return Ok(());
    }
    fs::create_dir_all(link)?;
    for entry in original.read_dir()? {
        let name = entry?.file_name();
        self::link(&original.join(&name), &link.join(&name))?;
    }
    Ok(())
}

/// A hard link would not show where it leads, so that is checked first.
pub fn link_within(root: &Path, original: &Path, link: &Path) -> io::Result<()> {
    let original = absolute(link.with_file_name("").join(original))?;
    if !original.starts_with(root) {
        return Err(io::Error::other("the link leads outside"));
    }
    self::link(&original, link)
}

pub fn is_executable(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["exe", "com", "bat", "cmd"].iter().any(|it| extension.eq_ignore_ascii_case(it))
        && path.is_file()
}

pub fn set_executable(_: &Path) -> io::Result<()> {
    Ok(())
}

/// Gives what a linker wrote a large stack, whichever linker that was.
pub fn finish_executable(path: &Path) -> io::Result<()> {
    stack::enlarge(path)
}

/// Copying a file here keeps the time when it was modified, but not this one.
pub fn changed_at(path: &Path, _metadata: &Metadata) -> Duration {
    let mut times = FILE_BASIC_INFO::default();
    if let Ok(file) = open_attributes(path, FILE_READ_ATTRIBUTES) {
        let (place, size) = ((&raw mut times).cast(), size_of_val(&times) as u32);
        // SAFETY: the handle is open, and `times` is the struct of that class.
        unsafe { GetFileInformationByHandleEx(file.as_raw_handle(), FileBasicInfo, place, size) };
    }
    // FAT has only the second.
    let ticks = if times.ChangeTime > 0 { times.ChangeTime } else { times.LastWriteTime };
    Duration::from_micros(ticks as u64 / 10)
}

pub fn touch(path: &Path) -> io::Result<()> {
    open_attributes(path, FILE_WRITE_ATTRIBUTES)?.set_modified(SystemTime::now())
}

/// The flag lets a folder be opened too.
fn open_attributes(path: &Path, access: u32) -> io::Result<File> {
    File::options().access_mode(access).custom_flags(FILE_FLAG_BACKUP_SEMANTICS).open(path)
}

/// Such as `NUL`, `CON` or a named pipe.
pub fn is_stream_name(path: &Path) -> bool {
    absolute(path).is_ok_and(|path| path.as_os_str().as_encoded_bytes().starts_with(br"\\.\"))
}

pub fn is_stdin_a_file() -> bool {
    // SAFETY: a handle that is not open only makes the call fail.
    unsafe { GetFileType(io::stdin().as_raw_handle()) == FILE_TYPE_DISK }
}

pub fn own_stdout() -> io::Result<File> {
    Ok(io::stdout().as_handle().try_clone_to_owned()?.into())
}
