//! Stdout for results and stderr for everything else, with colour only where it belongs.

use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};

use super::Status;
use crate::model::wording::printable;
use crate::render::paint;

/// Whether colour and progress bars may be drawn on `stream`.
pub fn is_interactive(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

fn colour_for(stream: &impl IsTerminal) -> ColorChoice {
    let declined = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if is_interactive(stream) && !declined { ColorChoice::Always } else { ColorChoice::Never }
}

/// A reader that has seen enough, like `head`, is no error.
pub fn written(result: io::Result<()>) -> Result<()> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to stdout"),
    }
}

pub fn print(bytes: &[u8]) -> Result<()> {
    written(io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()))
}

/// `text` as stdout should get it: with its colours, or without.
pub fn styled(text: &str) -> Vec<u8> {
    let mut stream = AutoStream::new(Vec::new(), colour_for(&io::stdout()));
    stream.write_all(text.as_bytes()).expect("memory takes every write");
    stream.into_inner()
}

fn to_stderr(text: &str) {
    // If stderr is broken there is nobody left to tell.
    _ = AutoStream::new(io::stderr(), colour_for(&io::stderr())).write_all(text.as_bytes());
}

fn tell(colour: AnsiColor, label: &str, message: &str) {
    let label = paint(Style::new().fg_color(Some(colour.into())).bold(), format_args!("{label}:"));
    let lines: Vec<String> =
        message.trim_end().lines().map(|line| printable(&line.replace('\t', "    "))).collect();
    to_stderr(&format!("{label} {}\n", lines.join("\n")));
}

pub fn note(message: &str) {
    tell(AnsiColor::Cyan, "note", message);
}

pub fn warn(message: &str) {
    tell(AnsiColor::Yellow, "warning", message);
}

pub fn error(message: &str) {
    tell(AnsiColor::Red, "error", message);
}

pub fn report_error(failure: &anyhow::Error) -> Status {
    error(&format!("{failure:#}"));
    Status::Broken
}

/// Prints the help that was asked for, or what is wrong with the arguments.
pub fn usage(outcome: &clap::Error) -> Result<Status> {
    if outcome.use_stderr() {
        // It quotes the user's arguments, so it goes without any escape sequence at all.
        let lines: Vec<String> = outcome.to_string().lines().map(printable).collect();
        to_stderr(&(lines.join("\n") + "\n"));
        return Ok(Status::Broken);
    }
    print(&styled(&outcome.render().ansi().to_string())).map(|()| Status::Passed)
}
