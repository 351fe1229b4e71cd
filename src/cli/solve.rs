//! `hopjudge PROBLEM [FILE...]`

use std::ffi::OsString;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use clap::{Arg, ArgMatches, Args, FromArgMatches};
use serde_json::json;

use super::options::Format;
use super::{Status, console, files};
use crate::builtin::{
    Answer, Instance, Parsed, Problem, Reader, Remark, Style, answer, graph, rules,
};
use crate::model::wording;
use crate::render;
use crate::text::ReadError;

#[derive(Args, Default)]
struct Arguments {
    /// Inputs, answered in order; none or `-` is stdin
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The input's style [default: detected]
    #[arg(long)]
    format: Option<Format>,
    /// Print one JSON object per case
    #[arg(long)]
    json: bool,
    /// Also show why the answer is right
    #[arg(long)]
    explain: bool,
    /// Print the input's graph for Graphviz, with the witness highlighted
    #[arg(long, conflicts_with = "json")]
    dot: bool,
}

pub fn command(problem: &'static Problem) -> clap::Command {
    let reading = problem.readings.as_ref().map(|readings| {
        let flag =
            Arg::new(readings.flag).long(readings.flag).value_name("READING").help(readings.help);
        flag.value_parser([readings.usual, readings.other.0]).default_value(readings.usual)
    });
    Arguments::augment_args(clap::Command::new(problem.slug))
        .args(reading)
        .about(problem.summary)
        .max_term_width(100)
}

pub fn run(problem: &'static Problem, matches: &ArgMatches) -> Result<Status> {
    let arguments = Arguments::from_arg_matches(matches)?;
    let other = problem.readings.as_ref().filter(|readings| {
        matches.get_one::<String>(readings.flag).is_some_and(|value| value == readings.other.0)
    });
    solve(other.map_or(problem, |readings| readings.other.1), &arguments)
}

/// For a command with no flag, which needs no parser.
pub fn run_on(problem: &'static Problem, files: &[OsString]) -> Result<Status> {
    solve(
        problem,
        &Arguments { files: files.iter().map(PathBuf::from).collect(), ..Arguments::default() },
    )
}

fn solve(problem: &'static Problem, arguments: &Arguments) -> Result<Status> {
    let style = Format::style(arguments.format, problem)?;
    let mut solver = Solver {
        problem,
        arguments,
        out: BufWriter::new(io::stdout().lock()),
        is_watched: io::stdout().is_terminal(),
    };
    let solved = files::or_stdin(&arguments.files)
        .iter()
        .try_for_each(|path| solver.answer_file(path, style));
    // Earlier answers stay printed whatever came after them.
    console::written(solver.out.flush())?;
    match solved {
        Err(Stop::Input(error)) => return Err(error),
        Err(Stop::Output(error)) => console::written(Err(error))?,
        Ok(()) => {}
    }
    Ok(Status::Passed)
}

enum Stop {
    Input(anyhow::Error),
    Output(io::Error),
}

struct Solver<'a> {
    problem: &'static Problem,
    arguments: &'a Arguments,
    out: BufWriter<io::StdoutLock<'static>>,
    is_watched: bool,
}

impl Solver<'_> {
    fn answer_file(&mut self, path: &Path, style: Option<Style>) -> Result<(), Stop> {
        let (problem, arguments) = (self.problem, self.arguments);
        let (name, source) = files::open_input(path, problem).map_err(Stop::Input)?;
        // In an input typed by hand, a broken rule is worth placing exactly.
        let located = if problem.shape.requires.is_empty() { 0 } else { 500 };
        let mut reader = Reader::new(source, &problem.shape, style).locating_items(located);
        let refuse = |error: ReadError| Stop::Input(anyhow!(error.report(&name)));
        loop {
            let mut one_pass = problem
                .one_pass
                .filter(|_| !arguments.explain && !arguments.dot)
                .map(|start| start());
            let parsed = match reader.next_case(one_pass.as_deref_mut()) {
                Ok(Some(parsed)) => parsed,
                Ok(None) => {
                    let doubt = reader.overlooked().map(|doubt| doubt.report(&name));
                    return doubt.map_or(Ok(()), |doubt| self.remark(Remark::Warning(doubt), ""));
                }
                Err(error) => return Err(refuse(reader.with_namesake_hint(problem, error))),
            };
            let answer = match one_pass.filter(|_| parsed.streamed) {
                Some(solver) => solver.answer(),
                None => rules::solve(problem, &parsed.case)
                    .map_err(|fault| refuse(parsed.locate(&problem.shape, &fault)))?,
            };
            let second_reading =
                other_reading(problem, &parsed, &answer).filter(|_| style.is_none());
            for remark in (problem.remarks)(&parsed.case).into_iter().chain(second_reading) {
                self.remark(remark, &format!("{name}: "))?;
            }
            let text =
                self.render(&name, &parsed.case, &answer, reader.style()).map_err(Stop::Input)?;
            self.out.write_all(&text).map_err(Stop::Output)?;
            if self.is_watched {
                self.out.flush().map_err(Stop::Output)?;
            }
        }
    }

    fn remark(&mut self, remark: Remark, place: &str) -> Result<(), Stop> {
        // So that it shows among the answers where it belongs.
        self.out.flush().map_err(Stop::Output)?;
        match remark {
            Remark::Note(note) => console::note(&format!("{place}{note}")),
            Remark::Warning(warning) => console::warn(&format!("{place}{warning}")),
        }
        Ok(())
    }

    fn render(
        &self,
        source: &str,
        case: &Instance,
        answer: &Answer,
        style: Style,
    ) -> Result<Vec<u8>> {
        let (problem, &Arguments { json, explain, dot, .. }) = (self.problem, self.arguments);
        let explanation = (explain || dot).then(|| (problem.explain)(case, style));
        Ok(match explanation {
            Some(explanation) if dot => {
                render::dot::graph(&graph::of(problem, case, style)?, &explanation)?.into_bytes()
            }
            _ if json => {
                let mut document =
                    json!({ "version": render::json::VERSION, "problem": problem.slug });
                document["answer"] = answer::json(&problem.shape, answer, style);
                if let Some(explanation) = explanation {
                    document["witness"] = explanation.witness;
                }
                if !self.arguments.files.is_empty() {
                    document["source"] = source.into();
                }
                render::json::line(&document).into_bytes()
            }
            _ => {
                let mut text = answer::output(&problem.shape, std::slice::from_ref(answer), style);
                let lines = explanation
                    .iter()
                    .flat_map(|why| render::explanation::lines(why, 2, usize::MAX));
                lines.for_each(|line| text.extend(console::styled(&(line + "\n"))));
                text
            }
        })
    }
}

/// A warning, if the count could be the first value of a list with another answer.
fn other_reading(problem: &Problem, parsed: &Parsed, answer: &Answer) -> Option<Remark> {
    let (items, n) =
        (&problem.shape.items, Some(parsed.case.n).filter(|_| parsed.count_may_be_value)?);
    let count_as_item = n as i32 - problem.shape.first(Style::Plain) as i32;
    let bare = Instance::list([count_as_item].into_iter().chain(parsed.case.items.iter().copied()));
    let other = rules::solve(problem, &bare).ok().filter(|other| other != answer)?;
    let list = |case: &Instance| {
        wording::abridged(case.items.iter().map(|&item| items.written(item, Style::Plain)), ",")
    };
    let [answer, other] = [answer, &other].map(|answer| match answer {
        Answer::List(labels) => {
            format!("[{}]", wording::abridged(labels.iter().map(|label| label + 1), ","))
        }
        _ => answer::brief(&problem.shape, answer, Style::Plain),
    });
    Some(Remark::Warning(format!(
        "read as the count {n} and then [{}], which gives {answer}; as the list [{}] with no count \
         it would give {other}\n\
         hint: put the count on its own line, or the list in brackets",
        list(&parsed.case),
        list(&bare),
    )))
}
