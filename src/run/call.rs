//! How the judge talks to a driver.

use std::fs;

use anyhow::{Context, Result};

use super::{Program, Worker};
use crate::model::{Call, Limits, Returned, Value};
use crate::os::{Outcome, Stdin, Stdout};

/// What came of a batch of calls.
pub struct Called {
    /// In the calls' order. There are fewer if the process ended early.
    pub replies: Vec<Reply>,
    /// Its `stdout` holds what the function printed.
    pub outcome: Outcome,
}

#[derive(Debug, PartialEq)]
pub enum Reply {
    Returned(Returned),
    /// What was returned can be no answer, and this says why.
    Unfit(String),
    /// An exception, whose trace is on stderr.
    Raised,
    /// The call cannot be made faithfully, and this says why.
    Unsupported(String),
}

impl Program {
    pub fn call(
        &self,
        worker: &mut Worker,
        calls: &[&Call],
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Called> {
        let (mut replies, mut last) = (Vec::new(), None);
        for call in calls {
            let input = worker
                .write("calls", call.values.iter().map(line).collect::<String>().as_bytes())?;
            let written = worker.new_file("replies")?;
            let mut job = self.job(worker, &[written.clone().into()], limits)?;
            (job.stdin, job.stdout) = (Stdin::file(&input), Stdout::Kept);
            last = Some(worker.run(job, cancelled)?);
            let Ok(text) = fs::read_to_string(written) else { break };
            replies.push(match (text.strip_prefix('!'), Value::parse(&text)) {
                (Some(lack), _) => Reply::Unsupported(lack.to_owned()),
                (_, Ok(value)) => Reply::Returned(Returned {
                    result: Some(value),
                    argument: None,
                    is_node: false,
                }),
                _ => Reply::Unfit(format!("it returned {}", text.trim_start_matches('?'))),
            });
        }
        Ok(Called { replies, outcome: last.context("there is no call to make")? })
    }
}

fn line(value: &Value) -> String {
    let words = value.to_string().replace(['[', ']', '"'], "").replace(',', " ");
    match value {
        Value::List(items) => match items.first().map(Value::as_list) {
            Some(None) => format!("list {words}\n"),
            row => format!("rows {} {words}\n", row.flatten().map_or(2, <[Value]>::len)),
        },
        Value::Text(_) => format!("text {words}\n"),
        _ => format!("number {words}\n"),
    }
}
