//! The one value that every kind of report is drawn from.

use super::Evidence;
use crate::builtin::Problem;
use crate::model::{Usage, Verdict};

pub struct Report {
    pub runs: Vec<Run>,
}

/// One solution on its cases.
pub struct Run {
    pub problem: Option<&'static Problem>,
    /// `None` for a built-in solver.
    pub solution: Option<String>,
    pub cases: Vec<CaseResult>,
    /// How many cases it was due to run. That is more than it did only after `--fail-fast`.
    pub total: usize,
    /// Of its first failing case.
    pub evidence: Option<Evidence>,
    /// The start of what the compiler said, if it rejected the solution.
    pub compiler_output: Option<String>,
}

pub struct CaseResult {
    pub name: String,
    pub verdict: Verdict,
    pub usage: Usage,
    /// Empty for AC.
    pub message: String,
    /// The fixture had no answer, so the built-in solver's was used.
    pub answer_borrowed: bool,
}

impl CaseResult {
    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// The message, and where the answer came from if that needs saying.
    pub fn remark(&self) -> Option<String> {
        let origin =
            if self.answer_borrowed { "the expected answer is the built-in solver's" } else { "" };
        let parts: Vec<&str> =
            [&self.message, origin].into_iter().filter(|part| !part.is_empty()).collect();
        (!parts.is_empty()).then(|| parts.join("; "))
    }
}

impl Run {
    pub fn name(&self) -> &str {
        self.solution.as_deref().or(self.problem.map(|problem| problem.slug)).unwrap_or_default()
    }

    pub fn first_failure(&self) -> Option<&CaseResult> {
        self.cases.iter().find(|case| case.failed())
    }

    pub fn verdict(&self) -> Verdict {
        self.first_failure().map_or(Verdict::Accepted, |case| case.verdict)
    }

    pub fn passed(&self) -> usize {
        self.cases.iter().filter(|case| !case.failed()).count()
    }

    /// The most that any case used, of each resource.
    pub fn peak(&self) -> Usage {
        self.cases.iter().fold(Usage::default(), |peak, CaseResult { usage, .. }| Usage {
            cpu: peak.cpu.max(usage.cpu),
            wall: peak.wall.max(usage.wall),
            memory_bytes: peak.memory_bytes.max(usage.memory_bytes),
        })
    }
}

impl Report {
    pub fn cases(&self) -> impl Iterator<Item = &CaseResult> {
        self.runs.iter().flat_map(|run| &run.cases)
    }

    pub fn failed(&self) -> usize {
        self.cases().filter(|case| case.failed()).count()
    }

    pub fn passed(&self) -> usize {
        self.cases().count() - self.failed()
    }
}
