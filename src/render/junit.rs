//! A report as JUnit XML: a suite per solution.

use anyhow::Result;
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use crate::engine::{Report, Ruling};
use crate::model::Verdict;
use crate::model::wording::printable;

pub fn report(report: &Report) -> Result<String> {
    let mut junit = quick_junit::Report::new("hopjudge");
    for run in &report.runs {
        let name = printable(run.name());
        let mut suite = TestSuite::new(&name);
        suite.add_test_cases(run.rulings.iter().map(|ruling| test_case(&name, ruling)));
        junit.add_test_suite(suite);
    }
    Ok(junit.to_string()?)
}

fn test_case(suite: &str, ruling: &Ruling) -> TestCase {
    let mut status = match ruling.verdict {
        Verdict::Accepted => TestCaseStatus::success(),
        Verdict::JudgeError => TestCaseStatus::non_success(NonSuccessKind::Error),
        _ => TestCaseStatus::non_success(NonSuccessKind::Failure),
    };
    status.set_type(ruling.verdict.code()).set_message(printable(&ruling.message));
    let mut test_case = TestCase::new(printable(&ruling.case), status);
    test_case.set_classname(suite);
    test_case.time = ruling.usage.wall;
    test_case
}
