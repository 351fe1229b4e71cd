//! hopjudge: an offline judge that finds the smallest failing input, and a solver.
//!
//! `docs/architecture.md` is the map. There is no library, so the command line is
//! the only interface that later releases must keep.

mod algo;
mod builtin;
mod cli;
mod engine;
mod model;
mod os;
mod render;
mod run;
mod spec;
mod statement;
mod text;

use std::process::ExitCode;

fn main() -> ExitCode {
    os::start();
    let status = cli::run().unwrap_or_else(|error| {
        // Whatever failed after Ctrl-C failed because of it. By now, everything is cleaned up.
        os::die_if_interrupted();
        cli::report_error(&error)
    });
    ExitCode::from(status as u8)
}
