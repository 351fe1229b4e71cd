//! The user's own checker, in testlib's convention or Kattis's.

use std::path::Path;

use anyhow::{Result, bail};

use super::Blob;
use super::values::Fault;
use crate::model::{Verdict, wording};
use crate::os::{Ending, Stdin, Stdout};
use crate::run::{Program, Worker, describe_ending};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CheckerStyle {
    Testlib,
    Kattis,
}

pub struct Checker {
    pub program: Program,
    pub limits: crate::model::Limits,
    pub style: CheckerStyle,
}

impl Checker {
    /// Why `output` is wrong, if it is. An error means that the checker failed.
    pub fn fault(
        &self,
        worker: &mut Worker,
        input: &Blob,
        output: &Blob,
        answer: &Blob,
    ) -> Result<Option<Fault>> {
        let input = input.path(worker, "checked-input")?;
        let (output, answer_path) =
            (output.path(worker, "checked-output")?, answer.path(worker, "answer")?);
        let Some(objection) = self.objection(worker, &input, &output, &answer_path)? else {
            return Ok(None);
        };
        // A crash often looks like a rejection. It shows by rejecting the right answer as well.
        if !answer.is_blank()?
            && let Some(objection) = self.objection(worker, &input, &answer_path, &answer_path)?
        {
            bail!("the checker is broken: it also rejects the recorded answer ({objection})");
        }
        Ok(Some((Verdict::WrongAnswer, format!("the checker says: {objection}"))))
    }

    fn objection(
        &self,
        worker: &mut Worker,
        input: &Path,
        output: &Path,
        answer: &Path,
    ) -> Result<Option<String>> {
        let (stdout, feedback) =
            (worker.new_file("checker-stdout")?, worker.empty_folder("feedback")?.join(""));
        let (arguments, stdin) = match self.style {
            CheckerStyle::Testlib => ([input, output, answer], Stdin::Empty),
            CheckerStyle::Kattis => ([input, answer, &feedback], Stdin::file(output)),
        };
        let mut job = self.program.job(worker, &arguments.map(Into::into), self.limits)?;
        (job.stdin, job.stdout) = (stdin, Stdout::file(&stdout));
        let outcome = worker.run(job, &|| false)?;
        let said = || {
            let read = |path| {
                Blob::File(path)
                    .head(4096)
                    .map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
            };
            let places = [
                read(feedback.join("judgemessage.txt")),
                Ok(outcome.stderr.clone()),
                read(stdout.clone()),
            ];
            let words = places.into_iter().flatten().find_map(|text| {
                Some(text.lines().rfind(|line| !line.trim().is_empty())?.to_owned())
            });
            words.map_or_else(
                || describe_ending(&outcome.ending),
                |words| wording::clip(words.trim(), 160),
            )
        };
        match (self.style, outcome.breach, &outcome.ending) {
            (CheckerStyle::Testlib, None, Ending::Exited(0))
            | (CheckerStyle::Kattis, None, Ending::Exited(42)) => Ok(None),
            (CheckerStyle::Testlib, None, Ending::Exited(..=2 | 4..))
            | (CheckerStyle::Kattis, None, Ending::Exited(43)) => Ok(Some(said())),
            (_, None, Ending::Exited(status)) => {
                bail!("the checker failed with status {status}: {}", said())
            }
            _ => bail!(
                "the checker failed: {}",
                self.program.failure(&outcome, self.limits).map_or_else(said, |(_, cause)| cause)
            ),
        }
    }
}
