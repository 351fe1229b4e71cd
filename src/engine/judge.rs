//! Runs solutions on fixtures, in parallel, and collects the report.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Context, Result};

use super::fixtures::{Fixture, Input, Test};
use super::referee::{self, Ruling};
use super::{CaseResult, Evidence, Pool, Referee, Report, Run};
use crate::builtin::Problem;
use crate::model::{Limits, Verdict, wording};
use crate::run::{BuildError, Builder, Program, Purpose, Worker};

#[derive(Clone, Debug)]
pub enum Solution {
    File(PathBuf),
    Command(OsString),
}

impl Solution {
    pub fn label(&self) -> String {
        match self {
            Solution::File(path) => path.display().to_string(),
            Solution::Command(command) => command.display().to_string(),
        }
    }

    pub fn build(
        &self,
        builder: &Builder,
        worker: &mut Worker,
        problem: Option<&Problem>,
    ) -> Result<Program, BuildError> {
        match self {
            Solution::File(path) => {
                let signature = problem.map(super::values::signature).unwrap_or_default();
                builder.build(worker, path, Purpose::Solution(&signature), &|| false)
            }
            Solution::Command(command) => Ok(Program::shell(command.clone())),
        }
    }
}

/// Part `index`, from 0, of `count`.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    pub index: usize,
    pub count: usize,
}

#[derive(Clone, Copy)]
pub struct Schedule {
    pub shard: Shard,
    pub fail_fast: bool,
}

/// One run that is due, and its fixtures.
struct Lane<'a> {
    problem: Option<&'static Problem>,
    solution: Option<String>,
    fixtures: &'a [Fixture],
}

/// Collects what is shown of a failure. Only a run's first failure needs it.
type Gather<'a> = &'a dyn Fn(&dyn Fn() -> Evidence);

/// Judges each problem's built-in solver on its fixtures.
pub fn built_ins(
    pool: &mut Pool,
    referee: &Referee,
    suites: &[(&'static Problem, Vec<Fixture>)],
    schedule: Schedule,
) -> Result<Report> {
    let lanes: Vec<Lane> = suites
        .iter()
        .map(|(problem, fixtures)| Lane { problem: Some(problem), solution: None, fixtures })
        .collect();
    let runs = schedule.run(pool, &lanes, |worker, lane, case, _, gather| {
        let (problem, fixture) = (suites[lane].0, &suites[lane].1[case]);
        let ruling = match &fixture.input {
            Input::Recipe(recipe) if referee.checker.is_none() => {
                recipe.input(problem).map(|(_, input)| {
                    referee::timed(problem, &input, &fixture.name, |cases, answers| {
                        Ok(recipe.fault(problem, cases, answers))
                    })
                })
            }
            _ => fixture.test(Some(problem)).map(|test| {
                let ruling = referee.judge_built_in(worker, problem, &test);
                if ruling.verdict != Verdict::Accepted {
                    gather(&|| Evidence::gather(Some(problem), &test, &ruling, test.style));
                }
                ruling
            }),
        };
        Some(ruling.unwrap_or_else(|error| Ruling::new(Err(error))))
    })?;
    Ok(Report { runs: runs.into_iter().flatten().collect() })
}

/// Judges every solution on the same fixtures.
pub fn solutions(
    pool: &mut Pool,
    (referee, builder, limits): (&Referee, &Builder, Limits),
    solutions: &[Solution],
    fixtures: &[Fixture],
    schedule: Schedule,
) -> Result<Report> {
    let problem = referee.problem;
    let lanes: Vec<Lane> = solutions
        .iter()
        .map(|solution| Lane { problem, solution: Some(solution.label()), fixtures })
        .collect();
    let (mut lane_is_due, mut case_is_due) =
        (vec![false; lanes.len()], vec![false; fixtures.len()]);
    for (lane, case) in schedule.tasks(&lanes) {
        (lane_is_due[lane], case_is_due[case]) = (true, true);
    }

    pool.progress.begin("preparing", Some(fixtures.len()));
    let prepare = |worker: &mut Worker, case: usize| {
        let fixture = &fixtures[case];
        let test = case_is_due[case].then(|| fixture.test(problem)?.spilled(&worker.scratch));
        test.transpose().with_context(|| format!("case {}", fixture.name))
    };
    let tests: Vec<Option<Test>> =
        pool.map(fixtures.len(), prepare)?.into_iter().collect::<Result<_>>()?;

    pool.progress.begin("compiling", Some(solutions.len()));
    let programs = pool.map(solutions.len(), |worker, lane| {
        lane_is_due[lane].then(|| solutions[lane].build(builder, worker, problem))
    })?;

    let mut runs = schedule.run(pool, &lanes, |worker, lane, case, cancelled, gather| {
        let (program, test) = (programs[lane].as_ref()?, tests[case].as_ref()?);
        let program = match program {
            Ok(program) => program,
            Err(BuildError::Rejected { headline, .. }) => {
                return Some(Ruling::new(Ok(Some((Verdict::CompileError, headline.clone())))));
            }
            Err(BuildError::SetUp(error)) => {
                return Some(Ruling::new(Err(anyhow::anyhow!("{error:#}"))));
            }
        };
        let ruling = referee.judge(worker, program, limits, test, cancelled)?;
        if ruling.verdict != Verdict::Accepted {
            gather(&|| Evidence::of_program(problem, program, test, &ruling));
        }
        Some(ruling)
    })?;
    for (run, program) in runs.iter_mut().zip(programs) {
        if let (Some(run), Some(Err(BuildError::Rejected { output: said, .. }))) = (run, program) {
            run.compiler_output = Some(wording::clip(&said, 4096));
        }
    }
    Ok(Report { runs: runs.into_iter().flatten().collect() })
}

impl Schedule {
    /// This shard's pairs of lane and case. Dealing them in turn spreads the large cases.
    fn tasks(self, lanes: &[Lane]) -> Vec<(usize, usize)> {
        let all = lanes
            .iter()
            .enumerate()
            .flat_map(|(index, lane)| (0..lane.fixtures.len()).map(move |case| (index, case)));
        all.skip(self.shard.index).step_by(self.shard.count).collect()
    }

    /// A run per lane, or `None` where the shard holds nothing of it.
    fn run(
        self,
        pool: &mut Pool,
        lanes: &[Lane],
        attempt: impl Fn(&mut Worker, usize, usize, &dyn Fn() -> bool, Gather) -> Option<Ruling> + Sync,
    ) -> Result<Vec<Option<Run>>> {
        let tasks = self.tasks(lanes);
        let first_failures: Vec<AtomicUsize> =
            lanes.iter().map(|_| AtomicUsize::new(usize::MAX)).collect();
        let evidence: Vec<Mutex<Option<(usize, Evidence)>>> =
            lanes.iter().map(|_| Mutex::new(None)).collect();
        pool.progress.begin("judging", Some(tasks.len()));
        let results = pool.map(tasks.len(), |worker, task| {
            let (lane, case) = tasks[task];
            let skipped = || self.fail_fast && first_failures[lane].load(Relaxed) < case;
            let gather = |gather: &dyn Fn() -> Evidence| {
                let mut kept = evidence[lane].lock().expect("no task panics");
                if kept.as_ref().is_none_or(|(earlier, _)| case < *earlier) {
                    *kept = Some((case, gather()));
                }
            };
            let Ruling { verdict, usage, message, .. } =
                (!skipped()).then(|| attempt(worker, lane, case, &skipped, &gather))??;
            // Every case of a solution that does not compile is reported, so that totals can be compared.
            if !matches!(verdict, Verdict::Accepted | Verdict::CompileError) {
                first_failures[lane].fetch_min(case, Relaxed);
            }
            let fixture = &lanes[lane].fixtures[case];
            Some(CaseResult {
                name: fixture.name.clone(),
                verdict,
                usage,
                message,
                answer_borrowed: fixture.lacks_answer(),
            })
        })?;

        let mut runs: Vec<Option<Run>> = lanes.iter().map(|_| None).collect();
        for ((lane, case), result) in tasks.into_iter().zip(results) {
            let first_failure = first_failures[lane].load(Relaxed);
            let run = runs[lane].get_or_insert_with(|| {
                let kept = evidence[lane].lock().expect("no task panics").take();
                let evidence =
                    kept.filter(|(case, _)| *case == first_failure).map(|(_, evidence)| evidence);
                let Lane { problem, solution, .. } = &lanes[lane];
                Run {
                    problem: *problem,
                    solution: solution.clone(),
                    cases: Vec::new(),
                    total: 0,
                    evidence,
                    compiler_output: None,
                }
            });
            run.total += 1;
            // Cases that overtook the first failure are dropped, so that the report does not depend on timing.
            run.cases.extend(result.filter(|_| !self.fail_fast || case <= first_failure));
        }
        Ok(runs)
    }
}
