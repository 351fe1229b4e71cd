//! `hopjudge run`

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;

use super::judging::{Judging, oracle};
use super::{Status, console, files, names, solutions};
use crate::builtin::Problem;
use crate::engine::judge::Solution;
use crate::engine::{Attempt, Interrupted, Names, Referee, Ruling, Typed, fixtures, pass_through};
use crate::model::{Blob, Case, Verdict, wording};
use crate::run::{BuildError, Builder, Program, Scratch, Worker};
use crate::{os, render};

const EXAMPLES: &str = "\
Examples:
  hopjudge run a.cpp                     type an input, and see the output
  hopjudge run a.cpp in.txt --debug      with sanitizers
  hopjudge run a.cpp --save test         keep both as a new fixture
  echo '[2,7], 9' | hopjudge run sol.py  call a function in LeetCode form";

#[derive(Args)]
#[command(override_usage = "hopjudge run [OPTIONS] SOLUTION [FILE]", after_help = EXAMPLES)]
#[command(mut_arg("jobs", |jobs| jobs.hide(true)))]
pub struct Arguments {
    /// A source or an executable, and then its input; none or `-` is stdin
    #[arg(value_name = "SOLUTION|FILE", num_args = 1..=3)]
    words: Vec<PathBuf>,
    /// A shell command to run as the solution
    #[arg(short, long, value_name = "COMMAND")]
    command: Option<OsString>,
    /// Keep the input and the output there as a new fixture
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Names the input's values, for a checker or a reference that is a Python function
    #[arg(long, value_name = "FILE")]
    spec: Option<PathBuf>,
    #[command(flatten)]
    judging: Judging,
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let (problem, words) = solutions::split_problem(&arguments.words);
    let (paths, rest) = words.split_at(words.len().min(usize::from(arguments.command.is_none())));
    let solution = solutions::only(paths, arguments.command.as_ref())?;
    ensure!(rest.len() <= 1, "give one solution, and at most one input file");
    files::check_folder(arguments.save.as_deref())?;

    let (scratch, builder) = (Arc::new(Scratch::default()), arguments.judging.builder());
    let mut runner =
        Runner { arguments, problem, builder, worker: Worker::new(scratch), input: None };
    arguments.judging.prepare_sandbox(&runner.builder, &mut runner.worker, &[])?;
    match rest.first().filter(|path| *path != Path::new("-")) {
        Some(path) => runner.read_input(path)?,
        None if os::is_stdin_a_file() => runner.read_input(Path::new("-"))?,
        None => {}
    }
    let program = match runner.build(&solution)? {
        Ok(program) => program,
        Err(BuildError::SetUp(error)) => return Err(error),
        Err(BuildError::Rejected { output, .. }) => {
            let lines: String = output
                .lines()
                .map(|line| render::failure::shown(line, usize::MAX) + "\n")
                .collect();
            console::to_stderr(&format!(
                "{lines}{} it does not compile\n",
                render::badge(Verdict::CompileError)
            ));
            return Ok(Status::Failed);
        }
    };
    let has_helpers = arguments.judging.has_checker_or_reference();
    let names = names::find(arguments.spec.as_ref(), &[], &[solution], has_helpers)?;
    runner.run(&program, names)
}

struct Runner<'a> {
    arguments: &'a Arguments,
    problem: Option<&'static Problem>,
    builder: Builder,
    worker: Worker,
    /// `None` while it is still to be typed.
    input: Option<Case>,
}

impl Runner<'_> {
    fn read_input(&mut self, path: &Path) -> Result<()> {
        let origin = if path == "-" { "stdin".to_owned() } else { path.display().to_string() };
        if path == "-" && io::stdin().is_terminal() {
            console::note(&format!(
                "type or paste the input, then press {}",
                os::SYSTEM.end_of_input
            ));
        }
        let input = fixtures::input_file(path, &self.worker.scratch)
            .with_context(|| format!("cannot read {origin}"))?;
        self.input = Some(Case::new(origin, input, None));
        Ok(())
    }

    /// Which function is meant may show only in its arguments, so those are read first.
    fn build(&mut self, solution: &Solution) -> Result<Result<Program, BuildError>> {
        let cases = self.function_cases().unwrap_or_default();
        let signature = self.arguments.judging.signature(self.problem, cases.iter());
        let built = solution.build(&self.builder, &mut self.worker, &signature);
        let is_function = match &built {
            Ok(program) => program.is_function(),
            Err(BuildError::SetUp(error)) => format!("{error:#}").contains("--function"),
            Err(BuildError::Rejected { .. }) => false,
        };
        if is_function && self.input.is_none() {
            self.read_input(Path::new("-"))?;
            return self.build(solution);
        }
        Ok(built)
    }

    /// The input as one call, or as a statement's examples.
    fn function_cases(&self) -> Result<Vec<Case>> {
        let Some(input) = self.input.clone() else { return Ok(Vec::new()) };
        let found = oracle(self.problem).fixtures_in(String::new(), input, &mut Vec::new())?;
        found.iter().map(|fixture| Ok(Case { answer: None, ..fixture.case()? })).collect()
    }

    fn run(&mut self, program: &Program, names: Names) -> Result<Status> {
        let cases = if program.is_function() { self.function_cases()? } else { Vec::new() };
        let signature = self.arguments.judging.signature(self.problem, cases.iter());
        let referee = self.arguments.judging.referee(
            self.problem,
            None,
            &signature,
            names,
            &self.builder,
            &mut self.worker,
        )?;
        referee.check_reference_suits(program)?;
        let referee = Referee { is_verbose: true, ..referee };
        let uses_own_streams = referee.interactor.is_none()
            && referee.flags.input_file.is_none()
            && referee.flags.output_file.is_none();
        if uses_own_streams && !program.is_function() {
            return self.run_on_streams(program, &referee);
        }
        if self.input.is_none() {
            self.read_input(Path::new("-"))?;
        }
        os::trap_interrupts()?;
        let cases = if program.is_function() { cases } else { Vec::from_iter(self.input.clone()) };
        cases.iter().try_fold(Status::Passed, |worst, case| {
            Ok(worst.max(self.run_captured(program, &referee, case)?))
        })
    }

    fn run_on_streams(&mut self, program: &Program, referee: &Referee) -> Result<Status> {
        let (typed, is_by_hand) =
            (self.input.is_none().then(Arc::<Typed>::default), io::stdin().is_terminal());
        if typed.is_some() && is_by_hand {
            let keys = os::SYSTEM.end_of_input;
            console::note(&format!("it is running; type its input, and {keys} for the end"));
        }
        let is_output_needed = self.arguments.save.is_some()
            || referee.checker.is_some()
            || referee.reference.is_some();
        // Whoever holds a terminal can also read what is typed there.
        let may_hold_terminal = !is_output_needed && !program.is_confined();
        let terminal =
            (io::stdout().is_terminal() && may_hold_terminal).then(os::own_stdout).transpose()?;
        let case = self.input.clone().unwrap_or_else(|| Case::new("stdin", Blob::default(), None));
        os::trap_interrupts()?;
        let mut attempt = pass_through(
            &mut self.worker,
            program,
            &case,
            referee.limits(&case),
            typed.as_ref(),
            terminal,
        )?;
        referee.unify_line_ends(&mut self.worker, &mut attempt)?;
        if let Some(typed) = typed.filter(|_| is_output_needed) {
            attempt.case.input = typed.bytes(!is_by_hand)?.into();
        }
        let ruling = self.rule(program, referee, &mut attempt)?;
        self.conclude(&attempt, &ruling)
    }

    /// Where the output cannot pass through as it comes, it is shown afterwards.
    fn run_captured(
        &mut self,
        program: &Program,
        referee: &Referee,
        case: &Case,
    ) -> Result<Status> {
        let attempt =
            referee.attempt(&mut self.worker, program, case, referee.limits(case), &|| false)?;
        let mut attempt = attempt.ok_or(Interrupted)?;
        let ruling = self.rule(program, referee, &mut attempt)?;
        // As in `pass_through`, they are the program's own bytes, and nobody can be told of a
        // failure.
        _ = write!(io::stderr(), "{}{}", attempt.outcome.stdout, attempt.outcome.stderr);
        let output = match &ruling.evidence {
            Some(evidence) if referee.interactor.is_some() => console::styled(
                &render::failure::dialogue(&evidence.dialogue, usize::MAX)
                    .into_iter()
                    .map(|line| line + "\n")
                    .collect::<String>(),
            ),
            _ => match attempt
                .replied
                .as_ref()
                .and_then(|replied| replied.returned.as_ref()?.result.as_ref())
            {
                Some(result) => format!("{result}\n").into_bytes(),
                None => attempt.output.whole()?,
            },
        };
        console::print(&output)?;
        self.conclude(&attempt, &ruling)
    }

    fn rule(
        &mut self,
        program: &Program,
        referee: &Referee,
        attempt: &mut Attempt,
    ) -> Result<Ruling> {
        if referee.reference.is_some() && attempt.fault.is_none() {
            // The reference's run would overwrite the output's file.
            attempt.output = attempt.output.whole()?.into();
            attempt.case = referee.answered(&mut self.worker, attempt.case.clone())?.0;
        }
        let limits = referee.limits(&attempt.case);
        Ok(referee.rule(&mut self.worker, program, attempt, limits))
    }

    fn conclude(&self, attempt: &Attempt, ruling: &Ruling) -> Result<Status> {
        if ruling.verdict == Verdict::JudgeError {
            return Err(anyhow!("JE: {}", ruling.message));
        }
        let failure = ruling.failed().then(|| {
            format!("{} {}\n", render::badge(ruling.verdict), wording::printable(&ruling.message))
        });
        console::to_stderr(&format!(
            "{}{}\n",
            failure.unwrap_or_default(),
            render::terminal::usage(ruling.usage)
        ));
        attempt.hint.iter().filter(|_| !ruling.failed()).for_each(|hint| console::note(hint));
        match &self.arguments.save {
            Some(_) if ruling.failed() => console::note("nothing was saved, since the run failed"),
            Some(folder) => files::save_pair(
                folder,
                "run",
                &attempt.case.input.whole()?,
                &attempt.output.whole()?,
            )?,
            None => {}
        }
        Ok(if ruling.failed() { Status::Failed } else { Status::Passed })
    }
}
