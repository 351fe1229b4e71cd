//! Pipes between the judge and its programs.

use std::fs::File;
use std::io;
use std::os::fd::OwnedFd;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::event::{PollFd, PollFlags, Timespec, poll};

/// macOS makes a descriptor in one step, and keeps it from children in another. A supervisor that
/// started in between would hold it open for ever, so those who do either hold this.
pub fn hold_creation() -> MutexGuard<'static, ()> {
    static CREATION: Mutex<()> = Mutex::new(());
    CREATION.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The end to read, and the end to write.
pub fn pipe() -> io::Result<(File, File)> {
    let _no_leak = hold_creation();
    let (reader, writer) = io::pipe()?;
    Ok((OwnedFd::from(reader).into(), OwnedFd::from(writer).into()))
}

/// Whether nothing holds a pipe's other end any longer.
pub fn has_no_writer(pipe: &File) -> bool {
    let mut polled = [PollFd::new(pipe, PollFlags::IN)];
    poll(&mut polled, Some(&Timespec::default())).is_ok()
        && polled[0].revents().contains(PollFlags::HUP)
}
