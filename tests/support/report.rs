//! What `judge --json` prints.

use serde::Deserialize;
use serde_json::Value;

#[derive(Debug, Deserialize)]
pub struct Report {
    pub runs: Vec<Run>,
    summary: Summary,
    #[serde(skip)]
    pub stderr: String,
    #[serde(skip)]
    pub json: Value,
}

#[derive(Debug, Deserialize)]
struct Summary {
    passed: usize,
    failed: usize,
}

#[derive(Debug, Deserialize)]
pub struct Run {
    pub problem: Option<String>,
    pub solution: Option<String>,
    pub verdict: String,
    pub cases: Vec<Case>,
}

#[derive(Debug, Deserialize)]
pub struct Case {
    pub name: String,
    pub verdict: String,
    pub message: Option<String>,
}

impl Report {
    /// Demands that the summary and the exit status agree with the verdicts.
    #[track_caller]
    pub fn new(json: Value, stderr: String, status: Option<i32>) -> Report {
        let report = Report { stderr, json: json.clone(), ..serde_json::from_value(json).unwrap() };
        let verdicts = report.verdicts();
        let passed = verdicts.iter().filter(|&&verdict| verdict == "AC").count();
        let failed = verdicts.len() - passed;
        assert_eq!((report.summary.passed, report.summary.failed), (passed, failed), "{report:#?}");
        let due = if verdicts.contains(&"JE") { 2 } else { i32::from(failed > 0) };
        assert_eq!(status, Some(due), "{report:#?}");
        report
    }

    fn cases(&self) -> impl Iterator<Item = &Case> {
        self.runs.iter().flat_map(|run| &run.cases)
    }

    /// Every case's verdict, run after run.
    pub fn verdicts(&self) -> Vec<&str> {
        self.cases().map(|case| case.verdict.as_str()).collect()
    }

    /// Every case's name, run after run.
    pub fn names(&self) -> Vec<&str> {
        self.cases().map(|case| case.name.as_str()).collect()
    }

    /// Every case's message, run after run.
    pub fn messages(&self) -> Vec<&str> {
        self.cases().map(|case| case.message.as_deref().unwrap_or_default()).collect()
    }

    /// Demands these verdicts, one word per case.
    #[track_caller]
    pub fn is(self, verdicts: &str) -> Self {
        assert_eq!(self.verdicts().join(" "), verdicts, "{:#?}\n{}", self.runs, self.stderr);
        self
    }
}
