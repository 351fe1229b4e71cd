//! The socket between the judge and a supervisor: JSON messages, and open files beside them.

use std::fs::File;
use std::io::{self, IoSlice, IoSliceMut, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;

use rustix::io::{FdFlags, fcntl_setfd, retry_on_intr};
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Room for a job's stdin and stdout.
const FILE_SPACE: usize = rustix::cmsg_space!(ScmRights(2));

/// A message is its length and then its JSON. Nothing is buffered, so `poll` tells the truth.
pub struct Channel(pub UnixStream);

impl Channel {
    pub fn send(&mut self, message: &impl Serialize, files: &[File]) -> io::Result<()> {
        let json = serde_json::to_vec(message)?;
        let frame = [&json.len().to_ne_bytes()[..], &json].concat();
        let descriptors: Vec<BorrowedFd> = files.iter().map(AsFd::as_fd).collect();
        let mut space = [MaybeUninit::uninit(); FILE_SPACE];
        let mut beside = SendAncillaryBuffer::new(&mut space);
        if !files.is_empty() {
            beside.push(SendAncillaryMessage::ScmRights(&descriptors));
        }
        let whole = [IoSlice::new(&frame)];
        let sent = retry_on_intr(|| sendmsg(&self.0, &whole, &mut beside, SendFlags::empty()))?;
        self.0.write_all(&frame[sent..])
    }

    /// Fails if the other end has closed.
    pub fn receive<T: DeserializeOwned>(&mut self) -> io::Result<(T, Vec<File>)> {
        let mut length = [0; size_of::<usize>()];
        let mut space = [MaybeUninit::uninit(); FILE_SPACE];
        let mut beside = RecvAncillaryBuffer::new(&mut space);
        let received = retry_on_intr(|| {
            recvmsg(&self.0, &mut [IoSliceMut::new(&mut length)], &mut beside, RecvFlags::empty())
        })?;
        let mut files = Vec::new();
        for message in beside.drain() {
            if let RecvAncillaryMessage::ScmRights(descriptors) = message {
                files.extend(descriptors.map(File::from));
            }
        }
        files.iter().try_for_each(|file| fcntl_setfd(file, FdFlags::CLOEXEC))?;

        self.0.read_exact(&mut length[received.bytes..])?;
        let mut json = vec![0; usize::from_ne_bytes(length)];
        self.0.read_exact(&mut json)?;
        Ok((serde_json::from_slice(&json)?, files))
    }
}
