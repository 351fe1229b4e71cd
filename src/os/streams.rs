//! Connects a program's stdin, stdout and stderr as its job asks.

use std::fs::File;
use std::io::{self, Seek};
use std::process::{Command, Stdio};

use super::capture::{Capture, Keep};
use super::job::{Job, OpenFile, Role, Stdin, Stdout};
use super::system::anonymous_file;
use super::system::pipes::pipe;

/// The supervisor's side of stdout and of stderr.
pub struct Streams {
    /// To be read as they fill, so that the program never waits.
    pub pipes: [Option<File>; 2],
    /// For what is read.
    pub captures: [Capture; 2],
}

pub fn connect(job: &Job, command: &mut Command) -> io::Result<Streams> {
    let (stdout_pipe, stdout) = match &job.stdout {
        Stdout::Discarded => (None, Stdio::null()),
        Stdout::Open(file) => (None, duplicate(file)?),
        Stdout::Kept | Stdout::File(_) => pipe().map(|ends| (Some(ends.0), ends.1.into()))?,
    };
    let (stderr_pipe, stderr) = pipe()?;
    command.stdin(stdin(job)?).stdout(stdout).stderr(stderr);

    let printed = Capture::new(match &job.stdout {
        Stdout::File(path) => Keep::InFile(File::create(path)?, job.limits.output_bytes),
        _ => Keep::Start,
    });
    let mut said = Capture::new(if job.role == Role::Program { Keep::End } else { Keep::Start });
    said.is_shown = job.shows_stderr;
    Ok(Streams { pipes: [stdout_pipe, Some(stderr_pipe)], captures: [printed, said] })
}

fn stdin(job: &Job) -> io::Result<Stdio> {
    match &job.stdin {
        Stdin::Empty => Ok(Stdio::null()),
        Stdin::Open(file) => duplicate(file),
        // Not a pipe, since fast readers map their input or ask for its size.
        Stdin::File(path) => {
            let named =
                |error| io::Error::other(format!("cannot read {}: {error}", path.display()));
            let mut original = File::open(path).map_err(named)?;
            // A confined program could not open a file on disk again as `/dev/stdin`.
            let size = if job.confinement.is_some() { 0 } else { original.metadata()?.len() };
            let mut copy = anonymous_file(size)?;
            io::copy(&mut original, &mut copy).map_err(named)?;
            copy.rewind()?;
            Ok(copy.into())
        }
    }
}

fn duplicate(OpenFile { file, .. }: &OpenFile) -> io::Result<Stdio> {
    file.as_ref().ok_or(io::ErrorKind::NotConnected)?.try_clone().map(Stdio::from)
}
