//! The user's own generator, as the inputs of a search.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, anyhow, bail};

use crate::engine::staging;
use crate::model::{Blob, Generated, Limits, Request, Source, wording};
use crate::os::{self, Ending, Stdout};
use crate::run::{Program, Scratch, Worker};
use crate::spec::Spec;

pub struct Generator<'a> {
    program: Program,
    first_seed: u64,
    limits: Limits,
    /// Every input must satisfy it.
    spec: Option<&'a Spec>,
    /// Holds the module that hooks Python's `random`.
    hook: PathBuf,
    scratch: Arc<Scratch>,
    /// A shrinker's candidates are made on any thread, and each takes one of these meanwhile.
    idle_workers: Mutex<Vec<Worker>>,
}

impl<'a> Generator<'a> {
    pub fn new(
        program: Program,
        first_seed: u64,
        spec: Option<&'a Spec>,
        scratch: &Arc<Scratch>,
    ) -> Result<Generator<'a>> {
        let hook = scratch.unused_path()?;
        let write = || {
            fs::create_dir(&hook)
                .and_then(|()| fs::write(hook.join("sitecustomize.py"), include_str!("draws.py")))
        };
        write().context("cannot write to the temporary folder")?;
        Ok(Generator {
            program,
            first_seed,
            limits: Limits::DEFAULT.generous(),
            spec,
            hook,
            scratch: scratch.clone(),
            idle_workers: Mutex::default(),
        })
    }

    pub fn seed_of(&self, run: usize) -> u64 {
        self.first_seed.wrapping_add(run as u64)
    }

    /// The input of a run. `None` if the user interrupted it.
    pub fn input(&self, worker: &mut Worker, run: usize) -> Result<Option<Generated>> {
        let recipe = format!("seed {}", self.seed_of(run));
        let input = self
            .execute(worker, run, None, self.limits)
            .map_err(|error| anyhow!("the generator failed on {recipe}: {error:#}"))?;
        if let (Some(spec), Some(input)) = (self.spec, &input) {
            spec.validate(&input.bytes).map_err(|error| {
                anyhow!("the generator breaks the spec: {}", error.report(&recipe))
            })?;
        }
        Ok(input.map(|input| Generated { recipe: Some(recipe), ..input }))
    }

    /// Runs it on these draws in place of its own. It may well fail, or never end.
    pub(super) fn replay(&self, draws: &str) -> Option<Generated> {
        self.with_worker(|worker| self.execute(worker, 0, Some(draws), Limits::CSES).ok()?)
    }

    /// The input of a run, for a shrinker, which passes over one that it fails on.
    pub(super) fn again(&self, run: usize) -> Option<Vec<u8>> {
        self.with_worker(|worker| Some(self.input(worker, run).ok()??.bytes))
    }

    fn with_worker<T>(&self, work: impl FnOnce(&mut Worker) -> T) -> T {
        let idle = self.idle_workers.lock().expect("no task panics").pop();
        let mut worker = idle.unwrap_or_else(|| Worker::new(self.scratch.clone()));
        let result = work(&mut worker);
        self.idle_workers.lock().expect("no task panics").push(worker);
        result
    }

    fn execute(
        &self,
        worker: &mut Worker,
        run: usize,
        draws: Option<&str>,
        limits: Limits,
    ) -> Result<Option<Generated>> {
        let (output, record) = (worker.new_file("generated")?, worker.new_file("drawn")?);
        let mut job = self.program.job(worker, &[self.seed_of(run).to_string().into()], limits)?;
        job.stdout = Stdout::file(&output);
        let replayed = draws.map(|draws| worker.write("draws", draws.as_bytes())).transpose()?;
        let inherited = std::env::var_os("PYTHONPATH");
        let folders =
            [self.hook.clone()].into_iter().chain(inherited.iter().flat_map(std::env::split_paths));
        let variables: [(&str, Option<OsString>); 3] = [
            ("PYTHONPATH", std::env::join_paths(folders).ok()),
            ("HOPJUDGE_RECORD", Some(record.clone().into())),
            ("HOPJUDGE_REPLAY", replayed.map(Into::into)),
        ];
        job.environment.extend(variables.map(|(name, value)| (name.into(), value)));

        let outcome = worker.run(job, &|| false)?;
        if outcome.ending == Ending::Cancelled {
            return Ok(None);
        }
        if let Some((_, cause)) = self.program.failure(&outcome, limits) {
            bail!("{cause}\n{}", wording::clip(outcome.last_words(), 200));
        }
        let draws = fs::read_to_string(record).unwrap_or_default();
        let mut input = Blob::File(output);
        if os::SYSTEM.prints_crlf {
            input = staging::with_lf(input, || worker.new_file("generated-with-lf"))?;
        }
        Ok(Some(Generated { bytes: input.whole()?, draws, ..Generated::default() }))
    }

    /// What is wrong with the way it uses its seed, if anything.
    pub fn seed_warning(&self, worker: &mut Worker) -> Result<Option<&'static str>> {
        const OTHER_SEEDS: usize = 8;
        let mut output =
            |run| Ok::<_, anyhow::Error>(self.input(worker, run)?.map(|input| input.bytes));
        let first = output(0)?;
        if output(0)? != first {
            return Ok(Some(
                "the generator ignores its seed: one seed gave two inputs, so a search will \
                 not repeat",
            ));
        }
        for run in 1..=OTHER_SEEDS {
            // A seed that it fails on is for the search to report, if it gets that far.
            if output(run).ok().as_ref() != Some(&first) {
                return Ok(None);
            }
        }
        Ok(Some(
            "the generator ignores its seed, which is its last argument: every seed gave the \
             same input",
        ))
    }
}

/// In a generator's input, whose layout is not known.
pub fn count_values(input: &[u8]) -> usize {
    let tokens = input.split(|byte| byte.is_ascii_whitespace() || *byte == b',');
    tokens.filter(|token| !token.is_empty()).count()
}

impl Source<Worker> for Generator<'_> {
    /// It chooses sizes itself.
    fn largest_size(&self) -> usize {
        1
    }

    fn generate(&self, worker: &mut Worker, request: Request) -> Result<Option<Generated>> {
        self.input(worker, request.run)
    }
}
