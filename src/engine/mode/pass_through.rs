//! A program whose streams are the user's own, for `run`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::Attempt;
use super::streams::files_left;
use crate::engine::{Interrupted, staging};
use crate::model::{Case, Limits, MAX_INPUT_BYTES};
use crate::os::{self, Breach, Ending, Stdin, Stdout};
use crate::run::{Program, Worker};

/// The judge's stdin, handed on to a program as it arrives.
#[derive(Default)]
pub struct Typed {
    so_far: Mutex<Vec<u8>>,
    ended: OnceLock<Instant>,
}

/// With `typed`, the program reads that in place of the case's input. With `terminal`, it writes
/// there itself, so that it flushes each line as it would if started by hand; the attempt then
/// has no output.
pub fn pass_through(
    worker: &mut Worker,
    program: &Program,
    case: &Case,
    limits: Limits,
    typed: Option<&Arc<Typed>>,
    terminal: Option<File>,
) -> Result<Attempt> {
    let mut job = program.job(worker, &[], limits)?;
    job.shows_stderr = true;
    let home = job.folder.clone().map(PathBuf::from);
    job.stdin = match typed {
        Some(typed) => {
            // Waiting for a person is no fault, so the clock starts when the input has ended.
            job.limits.wall = Duration::from_secs(u32::MAX.into());
            Stdin::open(Typed::start(typed)?)
        }
        None => Stdin::file(&staging::path_of(&case.input, worker, "input")?),
    };
    let (printed, program_stdout) = os::pipe()?;
    job.stdout = Stdout::open(terminal.unwrap_or(program_stdout));

    let size = AtomicU64::new(0);
    let breach = || {
        let is_stuck = typed
            .and_then(|typed| typed.ended.get())
            .is_some_and(|ended| ended.elapsed() > limits.wall + limits.cpu);
        (size.load(Relaxed) > limits.output_bytes)
            .then_some(Breach::Output)
            .or(is_stuck.then_some(Breach::Wall))
    };
    let (outcome, output) = thread::scope(|scope| {
        // The queue between the two keeps a slow reader, such as a pager, from blocking the
        // program.
        let (sender, chunks) = mpsc::channel();
        scope.spawn(|| collect(printed, sender, &size, limits.output_bytes));
        let shown = scope.spawn(|| show(chunks));
        let outcome = worker.run(job, &|| breach().is_some()).map(|outcome| (breach(), outcome));
        (outcome, shown.join().expect("writing does not panic"))
    });
    let ((stopped_for, mut outcome), output) =
        (outcome?, output.context("cannot write to stdout")?);
    Interrupted::check()?;
    if outcome.ending == Ending::Cancelled {
        (outcome.ending, outcome.breach) = (Ending::Signalled(9), stopped_for);
    } else if size.into_inner() > limits.output_bytes {
        outcome.breach = Some(Breach::Output);
    }
    let attempt =
        Attempt { output: output.into(), ..Attempt::ended(program, case.clone(), outcome, limits) };
    Ok(Attempt { hint: home.and_then(|home| files_left(&attempt, &home, &case.terms)), ..attempt })
}

fn collect(mut printed: File, chunks: mpsc::Sender<Vec<u8>>, size: &AtomicU64, most: u64) {
    let mut buffer = vec![0; 64 << 10];
    while let Ok(length @ 1..) = printed.read(&mut buffer) {
        if size.fetch_add(length as u64, Relaxed) <= most {
            _ = chunks.send(buffer[..length].to_vec());
        }
    }
}

/// Returns all that it was given.
fn show(chunks: mpsc::Receiver<Vec<u8>>) -> io::Result<Vec<u8>> {
    let mut all = Vec::new();
    for chunk in chunks {
        match io::stdout().write_all(&chunk).and_then(|()| io::stdout().flush()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => return Err(error),
            _ => all.extend(chunk),
        }
    }
    Ok(all)
}

impl Typed {
    /// Returns the end for the program to read. The thread may outlive the program, since nothing
    /// can wake it from reading a terminal.
    fn start(typed: &Arc<Typed>) -> Result<File> {
        let (program_stdin, mut to_program) = os::pipe()?;
        let (typed, (sender, chunks)) = (typed.clone(), mpsc::channel::<Vec<u8>>());
        thread::spawn(move || {
            chunks.into_iter().try_for_each(|chunk| to_program.write_all(&chunk))
        });
        thread::spawn(move || {
            let (mut stdin, mut buffer) = (io::stdin().take(MAX_INPUT_BYTES), vec![0; 64 << 10]);
            while let Ok(length @ 1..) = stdin.read(&mut buffer) {
                typed.so_far.lock().expect("no thread panics").extend(&buffer[..length]);
                _ = sender.send(buffer[..length].to_vec());
            }
            typed.ended.get_or_init(Instant::now);
        });
        Ok(program_stdin)
    }

    /// `to_the_end` waits for what the program did not stay to read.
    pub fn bytes(&self, to_the_end: bool) -> Result<Vec<u8>> {
        while to_the_end && self.ended.get().is_none() {
            Interrupted::check()?;
            thread::sleep(Duration::from_millis(5));
        }
        Ok(self.so_far.lock().expect("no thread panics").clone())
    }
}
