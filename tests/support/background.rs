//! A `hopjudge` that keeps running, such as `receive` or `judge --watch`.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use super::{BINARY, Workspace, at_own_terminal, press_ctrl_c};

pub struct Background {
    pub child: Child,
    stdout: Receiver<String>,
    stderr: Receiver<String>,
}

impl Background {
    pub fn start(ws: &Workspace, args: &str) -> Background {
        let mut command = ws.process(BINARY);
        command.args(shlex::split(args).unwrap()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = at_own_terminal(&mut command).stdin(Stdio::null()).spawn().unwrap();
        let (stdout, stderr) =
            (lines(child.stdout.take().unwrap()), lines(child.stderr.take().unwrap()));
        Background { child, stdout, stderr }
    }

    #[track_caller]
    pub fn next_line(&self) -> String {
        self.stdout.recv_timeout(Duration::from_secs(120)).expect("a line on stdout")
    }

    /// The next line of stderr that has these words.
    #[track_caller]
    pub fn hear(&self, words: &str) -> String {
        let mut lines =
            std::iter::from_fn(|| self.stderr.recv_timeout(Duration::from_secs(120)).ok());
        lines.find(|line| line.contains(words)).unwrap_or_else(|| panic!("no {words:?} on stderr"))
    }

    /// Presses Ctrl-C, and returns what was still to be read on stdout.
    pub fn interrupt(mut self) -> Vec<String> {
        press_ctrl_c(&self.child);
        self.child.wait().unwrap();
        self.stdout.iter().collect()
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn lines(stream: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(stream).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    lines
}
