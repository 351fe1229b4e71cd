//! Gives the verdict for one solution on one case.

use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};

use super::by_name::{Check, Names, Solve};
use super::checker::{Checker, Credit};
use super::mode::{Attempt, Mode};
use super::{AnswerSource, Evidence, Interrupted, Ruling, existence, staging};
use crate::model::{
    Blob, Case, Fault, Limits, Oracle, Output, Signature, Spacing, Terms, Usage, Verdict, wording,
};
use crate::os;
use crate::run::{Program, Worker};

pub struct Referee {
    pub oracle: Box<dyn Oracle>,
    /// For a case that has none of its own.
    pub usual_limits: Limits,
    /// The user's, which override a case's.
    pub flags: Terms,
    pub is_debug: bool,
    pub checker: Option<Checker>,
    pub interactor: Option<Checker>,
    /// Supplies missing answers.
    pub reference: Option<Program>,
    /// What the reference calls, if it is the host of a function.
    pub solve: Option<Solve>,
    pub names: Arc<Names>,
    /// Keeps the evidence of cases that pass too, and more of it.
    pub is_verbose: bool,
    /// Runs an interactive case again to hear its dialogue.
    pub hears_dialogue: bool,
}

impl Referee {
    pub fn limits(&self, case: &Case) -> Limits {
        let own = case.terms.limits_or(self.usual_limits);
        self.flags.limits_or(if self.is_debug { own.widened() } else { own })
    }

    /// Whether a case can be judged with no answer.
    pub fn needs_no_answer(&self) -> bool {
        self.has_arbiter() && !self.check_function().is_some_and(Check::takes_expected)
    }

    /// Whether something of the user's decides, in place of a comparison.
    pub fn has_arbiter(&self) -> bool {
        self.checker.is_some() || self.interactor.is_some()
    }

    pub fn check_function(&self) -> Option<&Check> {
        self.checker.as_ref()?.function.as_ref()
    }

    /// What a function must look like, going by the first of these cases that is quick to read.
    pub fn signature<'a>(
        oracle: &dyn Oracle,
        name: Option<&str>,
        cases: impl Iterator<Item = &'a Case>,
    ) -> Signature {
        const SMALL: u64 = 64 << 10;
        // A large input with no list or string in it is no function's, and is slow to read as one.
        let could_be_arguments = |case: &&Case| {
            case.input.size() <= SMALL
                || case
                    .input
                    .head(SMALL)
                    .is_ok_and(|head| memchr::memchr2(b'[', b'"', &head).is_some())
        };
        let example = cases
            .min_by_key(|case| case.input.size().max(SMALL))
            .filter(|case| oracle.function().is_some() || could_be_arguments(case));
        Signature {
            name: name.or(oracle.function()).map(str::to_owned),
            is_built_in: name.is_none() && oracle.function().is_some(),
            example: example.and_then(|case| oracle.call(case).ok()).map(|(call, _)| call),
            entry: None,
        }
    }

    /// Fails if the reference's answers would mean nothing to `solution`. A bare function returns
    /// values, which only a built-in problem can write as a program would print them.
    pub fn check_reference_suits(&self, solution: &Program) -> Result<()> {
        let Some(reference) = &self.reference else { return Ok(()) };
        let is_comparable = solution.is_function()
            || reference.has_solution_class
            || self.oracle.function().is_some()
            || self.solve.is_some() && self.names.has_layout();
        ensure!(
            !reference.only_defines || is_comparable,
            "{}, with --spec or a statement to name the input's values",
            only_defines("reference")
        );
        ensure!(
            !solution.is_function() || self.solve.is_none() || !self.names.has_layout(),
            "the solution is in LeetCode form, so `solve` takes its arguments, and not the values \
             of a layout of tokens"
        );
        Ok(())
    }

    /// The case with its answer, if that is missing and can be had.
    pub fn answered(
        &self,
        worker: &mut Worker,
        case: Case,
    ) -> Result<(Case, Option<AnswerSource>)> {
        // A blank answer is a place that was never filled in, unless a checker has no use for it.
        let is_missing = match &case.answer {
            Some(answer) => !self.needs_no_answer() && answer.is_blank()?,
            None => true,
        };
        if !is_missing {
            return Ok((case, None));
        }
        let supplied = match &self.reference {
            Some(reference) if self.interactor.is_none() => {
                Some((self.reference_answer(worker, reference, &case)?, AnswerSource::Reference))
            }
            _ => self.oracle.solve(&case)?.map(|answer| (answer, AnswerSource::Solver)),
        };
        Ok(match supplied {
            Some((answer, source)) => (Case { answer: Some(answer), ..case }, Some(source)),
            None => (case, None),
        })
    }

    fn reference_answer(
        &self,
        worker: &mut Worker,
        reference: &Program,
        case: &Case,
    ) -> Result<Blob> {
        let attempt =
            self.attempt(worker, reference, case, self.limits(case).generous(), &|| false)?;
        let attempt = attempt.ok_or(Interrupted)?;
        if let Some(fault) = attempt.fault {
            bail!(
                "the reference failed: {}\n{}",
                fault.message,
                wording::clip(attempt.outcome.last_words(), 200)
            );
        }
        Ok(attempt.output.whole()?.into())
    }

    /// Runs `program` on `case`, without looking at its output. `None` if that was cancelled.
    pub fn attempt(
        &self,
        worker: &mut Worker,
        program: &Program,
        case: &Case,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Attempt>> {
        ensure!(
            !case.terms.is_interactive || self.interactor.is_some(),
            "the statement calls the problem interactive, so it needs an --interactor"
        );
        let terms = case.terms.overridden_by(&self.flags);
        let mode = self.mode(program, &terms);
        let mut attempt = mode.attempt(worker, program, case, limits, cancelled)?;
        attempt.iter_mut().try_for_each(|attempt| self.unify_line_ends(worker, attempt))?;
        Ok(attempt)
    }

    /// Where programs end their lines in CRLF unasked, only `--exact` tells that from LF.
    pub fn unify_line_ends(&self, worker: &mut Worker, attempt: &mut Attempt) -> Result<()> {
        if os::SYSTEM.prints_crlf && self.flags.comparison.spacing != Spacing::Exact {
            let output = std::mem::take(&mut attempt.output);
            attempt.output = staging::with_lf(output, || worker.new_file("output-with-lf"))?;
        }
        Ok(())
    }

    fn mode<'a>(&'a self, program: &Program, terms: &'a Terms) -> Mode<'a> {
        match (&self.interactor, &self.solve) {
            (Some(interactor), _) => Mode::Interaction(interactor),
            (None, Some(solve)) if program.is_host() => Mode::Named(solve, &*self.oracle),
            _ if program.is_function() => Mode::Call(&*self.oracle),
            _ => Mode::Streams(terms),
        }
    }

    /// Runs `program` on `case` and checks its output. `None` if that was cancelled.
    pub fn judge(
        &self,
        worker: &mut Worker,
        program: &Program,
        case: &Case,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Option<Ruling> {
        let ruling = match self.attempt(worker, program, case, limits, cancelled) {
            Ok(attempt) => self.rule(worker, program, &attempt?, limits),
            Err(error) => Ruling::of(Err(error.into())),
        };
        Interrupted::check().ok().map(|()| ruling)
    }

    pub fn rule(
        &self,
        worker: &mut Worker,
        program: &Program,
        attempt: &Attempt,
        limits: Limits,
    ) -> Ruling {
        let mut result = match (&attempt.fault, attempt.credit) {
            (Some(fault), _) => Err(fault.clone()),
            (None, Some(credit)) if self.checker.is_none() => Ok(credit),
            (None, _) => self.check(worker, &attempt.case, attempt.output()),
        };
        if let Some(hint) = &attempt.hint {
            result = result.map_err(|fault| fault.with_hint(hint));
        }
        if attempt.replied.is_none() {
            result = result.map_err(|fault| with_hint_on_line_ends(fault, &attempt.case));
        }
        let evidence = (result.is_err() || self.is_verbose).then(|| {
            let mut evidence = self.evidence(&attempt.case, attempt.output(), &result);
            evidence.add_run(program, &attempt.outcome, self.is_verbose);
            if self.hears_dialogue {
                let mode = self.mode(program, &attempt.case.terms);
                evidence.dialogue =
                    mode.dialogue(worker, program, attempt, limits).unwrap_or_default();
            }
            Box::new(evidence)
        });
        Ruling { usage: attempt.outcome.usage, evidence, ..Ruling::of(result) }
    }

    /// Judges the problem's own solver, in this process.
    pub fn judge_solver(&self, worker: &mut Worker, oracle: &dyn Oracle, case: &Case) -> Ruling {
        let started = Instant::now();
        let output =
            match oracle.solve(case).and_then(|output| output.context("there is no solver")) {
                Ok(output) => output,
                Err(error) => return Ruling::of(Err(error.into())),
            };
        let usage = Usage { wall: Some(started.elapsed()), ..Usage::default() };
        let output = Output::Solved(&output);
        let result = match self.check_with(worker, oracle, case, output) {
            // The fixture is on trial as much as the solver, so beating its answer is a failure.
            Ok(result) => result.map_err(|fault| Fault { verdict: Verdict::WrongAnswer, ..fault }),
            Err(error) => Err(error.into()),
        };
        let evidence = (result.is_err() || self.is_verbose)
            .then(|| Evidence::new(oracle, case, output, result.as_ref().err(), self.is_verbose));
        Ruling { usage, evidence: evidence.map(Box::new), ..Ruling::of(result) }
    }

    /// A case with no answer passes, unless a checker objects.
    pub fn check(&self, worker: &mut Worker, case: &Case, output: Output) -> Result<Credit, Fault> {
        self.check_with(worker, &*self.oracle, case, output)?
    }

    fn check_with(
        &self,
        worker: &mut Worker,
        oracle: &dyn Oracle,
        case: &Case,
        output: Output,
    ) -> Result<Result<Credit, Fault>> {
        let limits = self.limits(case);
        let is_answer_an_output = self.interactor.is_none();
        if let Some(check) = self.check_function() {
            let fault = check.judge(worker, oracle, (case, output), limits, is_answer_an_output)?;
            return Ok(fault.map_or(Ok(Credit::Full), Err));
        }
        if let Some(checker) = &self.checker {
            return checker.judge(worker, case, output.text(), limits, is_answer_an_output);
        }
        let comparison = case.terms.overridden_by(&self.flags).comparison;
        let Some(answer) = &case.answer else { return Ok(Ok(Credit::Full)) };
        let Some(fault) = oracle.check(case, output, comparison)? else {
            return Ok(Ok(Credit::Full));
        };
        if !comparison.has_several_answers {
            return Ok(Err(fault));
        }
        // This much is certain, so the message need not send anyone for a checker.
        let certain = existence::difference(&case.terms.no_solution, answer, output.text())?;
        let call = if let Output::Returned(_, call, _) = output { Some(call) } else { None };
        Ok(Err(certain.unwrap_or_else(|| fault.with_hint(&self.names.skeleton(call)))))
    }

    fn evidence(&self, case: &Case, output: Output, result: &Result<Credit, Fault>) -> Evidence {
        Evidence::new(&*self.oracle, case, output, result.as_ref().err(), self.is_verbose)
    }
}

/// Why a checker, an interactor, a generator or a reference cannot be used.
pub fn only_defines(role: &str) -> String {
    let other_form = match role {
        "checker" => ", or define `check` in Python",
        "reference" => ", or define `solve` in Python",
        _ => "",
    };
    format!(
        "the {role} only defines functions, so running it does nothing; it must be a \
         program{other_form}"
    )
}

/// A program that reads whole lines gets the CR with each, which no site would give it.
fn with_hint_on_line_ends(fault: Fault, case: &Case) -> Fault {
    const FIRST_LINES: u64 = 64 << 10;
    let could_be_the_cause = matches!(fault.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    let start = case.input.head(FIRST_LINES).unwrap_or_default();
    if could_be_the_cause && memchr::memmem::find(&start, b"\r\n").is_some() {
        fault.with_hint("the input has CRLF line ends, so a line that is read whole ends in CR")
    } else {
        fault
    }
}
