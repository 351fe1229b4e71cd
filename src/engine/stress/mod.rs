//! Looks for an input on which a solution fails, and makes it small.

mod batch;
mod draws;
mod generator;
mod outcome;
mod schedule;
mod search;
mod shrink;
mod tester;

use anyhow::Result;

pub use generator::Generator;
pub use outcome::{Expected, Finding, Outcome, Tally};
pub use schedule::Budget;
pub use tester::Tester;

use super::Pool;
use crate::model::{Case, Shrinker, Source, Verdict, wording};
use crate::run::Worker;
use search::Found;
use shrink::Shrinking;

pub struct Stress<'a> {
    pub tester: Tester<'a>,
    /// Tried before any generated input.
    pub cases: &'a [Case],
    pub inputs: Inputs<'a>,
    pub shrinker: Option<&'a dyn Shrinker>,
    pub budget: Budget,
}

#[derive(Clone, Copy)]
pub enum Inputs<'a> {
    /// A spec or a built-in problem, which makes inputs of any size on request.
    Described(&'a dyn Source<Worker>),
    Generator(&'a Generator<'a>),
}

impl Stress<'_> {
    pub fn run(&self, pool: &mut Pool) -> Result<Outcome> {
        let (tally, found) = match search::among_cases(pool, &self.tester, self.cases)? {
            Some((tally, found)) => (tally, Some(found)),
            None => match self.inputs {
                Inputs::Described(source) => {
                    search::among_inputs(pool, &self.tester, source, &self.budget, true)?
                }
                Inputs::Generator(source) => {
                    search::among_inputs(pool, &self.tester, source, &self.budget, false)?
                }
            },
        };
        let mut outcome =
            Outcome { tally, seed: self.budget.seed, finding: None, history: Vec::new() };
        if let Some(found) = found {
            if let (Inputs::Generator(generator), Some(run)) = (self.inputs, found.run) {
                outcome.seed = generator.seed_of(run);
            }
            outcome.history.extend(
                found.input.recipe.iter().map(|recipe| format!("First failed on: {recipe}")),
            );
            outcome.finding = Some(self.reduce(pool, found, &mut outcome)?);
        }
        Ok(outcome)
    }

    /// Makes a failing input smaller in the best way there is, and says how.
    fn reduce(
        &self,
        pool: &mut Pool,
        Found { finding, input, run }: Found,
        outcome: &mut Outcome,
    ) -> Result<Finding> {
        if finding.verdict == Verdict::WrongAnswer && !self.tester.can_tell_wrong_answers() {
            outcome.history.push("To shrink a wrong answer, give a --reference.".to_owned());
            return Ok(finding);
        }
        let measured = self
            .shrinker
            .and_then(|shrinker| Some((shrinker, shrinker.values_in(&finding.input)?)));
        let tokens = |input: &[u8]| {
            input.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty()).count()
        };
        let mut shrinking =
            Shrinking::new(pool, &self.tester, finding.clone(), self.budget.shrink_time);
        let is_finished = match (measured, self.inputs, run) {
            (Some((shrinker, _)), ..) => {
                shrinker.shrink(&finding.input, &mut shrinking).is_continue()
            }
            (None, Inputs::Generator(generator), Some(_)) if !input.draws.is_empty() => {
                draws::shrink(generator, &input, &mut shrinking).is_continue()
            }
            (None, Inputs::Generator(generator), Some(run)) => {
                let (shortest, seeds) = generator.shortest(run, self.budget.runs, &mut shrinking);
                (outcome.seed, outcome.tally.runs) = (generator.seed_of(shortest), shortest + 1);
                outcome.history.push(format!(
                    "It is the shortest that fails, of {}.",
                    wording::counted(seeds, "seed")
                ));
                return shrinking.finish(&mut outcome.history);
            }
            _ => {
                outcome
                    .history
                    .push("It lies outside the known bounds, so it is not shrunk.".to_owned());
                return Ok(finding);
            }
        };
        let best = shrinking.finish(&mut outcome.history)?;
        let (before, after, unit) = match measured {
            Some((shrinker, before)) => {
                (before, shrinker.values_in(&best.input).unwrap_or(before), "value")
            }
            None => (tokens(&finding.input), tokens(&best.input), "token"),
        };
        let so_far = if is_finished { "" } else { ", the best so far" };
        outcome.history.push(format!(
            "The first failing input had {}; this has {after}{so_far}.",
            wording::counted(before, unit)
        ));
        Ok(best)
    }
}
