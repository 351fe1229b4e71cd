//! Pipes between the judge and its programs.

use std::fs::File;
use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle};
use std::ptr::{null, null_mut};

use windows_sys::Win32::System::Pipes::{CreatePipe, PeekNamedPipe};

/// As on Linux. With the usual 4 KiB, a dialogue that works there could deadlock.
const CAPACITY: u32 = 64 << 10;

/// The end to read, and the end to write.
pub fn pipe() -> io::Result<(File, File)> {
    let (mut reader, mut writer) = (null_mut(), null_mut());
    // SAFETY: both pointers are to live locals, and on success the handles are ours alone.
    unsafe {
        match CreatePipe(&mut reader, &mut writer, null(), CAPACITY) {
            0 => Err(io::Error::last_os_error()),
            _ => Ok((File::from_raw_handle(reader), File::from_raw_handle(writer))),
        }
    }
}

/// Whether nothing holds a pipe's other end any longer. That shows only once it has been emptied.
pub fn has_no_writer(pipe: &File) -> bool {
    // SAFETY: the handle is open, and all else is optional.
    unsafe {
        PeekNamedPipe(pipe.as_raw_handle(), null_mut(), 0, null_mut(), null_mut(), null_mut()) == 0
    }
}
