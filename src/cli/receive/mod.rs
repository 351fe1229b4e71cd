//! `hopjudge receive`

mod http;
mod store;

use std::collections::HashMap;
use std::fs;
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::thread;

use anyhow::{Context, Result};
use clap::Args;

use super::{Status, console};
use crate::engine::fixtures::Companion;
use crate::model::wording;
use http::Refusal;

#[derive(Args)]
pub struct Arguments {
    /// Gets a folder for each problem, with its samples in `test`
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
    /// One of the ports that the extension posts to
    #[arg(long, value_name = "N", default_value_t = 10043)]
    port: u16,
    /// End after one problem, or one contest's problems
    #[arg(long)]
    once: bool,
}

/// A problem, its JSON, and the connection that waits for a reply.
type Delivery = (Companion, Vec<u8>, TcpStream);

pub fn run(Arguments { folder, port, once }: &Arguments) -> Result<Status> {
    let listeners = http::listen(*port)?;
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let port = listeners[0].local_addr()?.port();
    let (sender, deliveries) = mpsc::channel();
    for listener in listeners {
        let sender = sender.clone();
        thread::spawn(move || accept(&listener, &sender));
    }
    console::note(&format!("listening on port {port}; click Competitive Companion's green plus"));

    let mut batch_counts: HashMap<String, usize> = HashMap::new();
    for (problem, json, stream) in deliveries {
        let stored = store::store(folder, &problem, &json);
        http::respond(&stream, if stored.is_ok() { 200 } else { 500 });
        console::print(format!("{}\n", wording::printable(&stored?.to_string_lossy())).as_bytes())?;

        let is_batch_whole = problem.batch.is_none_or(|batch| {
            let count = batch_counts.entry(batch.id).or_default();
            *count += 1;
            *count >= batch.size
        });
        if *once && is_batch_whole || console::is_stdout_closed() {
            break;
        }
    }
    Ok(Status::Passed)
}

/// Each client gets a thread, so that one that stalls holds up no other.
fn accept(listener: &TcpListener, deliveries: &Sender<Delivery>) {
    for stream in listener.incoming().flatten() {
        let deliveries = deliveries.clone();
        // With no thread to be had, the connection is dropped.
        _ = thread::Builder::new().spawn(move || match read_problem(&stream) {
            Ok((problem, json)) => _ = deliveries.send((problem, json, stream)),
            Err(Refusal(status, reason)) => {
                console::warn(&format!("a request was refused: {reason}"));
                http::respond(&stream, status);
                http::linger(&stream);
            }
        });
    }
}

fn read_problem(stream: &TcpStream) -> Result<(Companion, Vec<u8>), Refusal> {
    let json = http::read_body(stream)?;
    let problem = str::from_utf8(&json).context("it is not UTF-8").and_then(Companion::parse);
    Ok((problem.map_err(|error| Refusal(400, format!("{error:#}")))?, json))
}
