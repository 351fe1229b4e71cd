//! A report as a spreadsheet: a row per solution.

use anyhow::Result;

use super::json::milliseconds;
use crate::engine::Report;
use crate::model::wording::printable;

pub fn report(report: &Report) -> Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record([
        "solution",
        "verdict",
        "passed",
        "total",
        "cpu_ms",
        "memory_kib",
        "first_failure",
        "message",
    ])?;
    for run in &report.runs {
        let (peak, failure) = (run.peak(), run.first_failure());
        table.write_record([
            as_text(run.name()),
            run.verdict().code().to_owned(),
            run.passed().to_string(),
            run.total.to_string(),
            milliseconds(peak.cpu).map(|ms| ms.to_string()).unwrap_or_default(),
            peak.memory_bytes.map(|bytes| (bytes / 1024).to_string()).unwrap_or_default(),
            as_text(failure.map_or("", |case| &case.name)),
            as_text(failure.map_or("", |case| &case.message)),
        ])?;
    }
    Ok(table.into_inner()?)
}

/// A leading apostrophe keeps a spreadsheet from taking a cell for a formula.
fn as_text(cell: &str) -> String {
    const FORMULA: [char; 4] = ['=', '+', '-', '@'];
    let defused = |part: &str| {
        if part.trim_start().starts_with(FORMULA) { format!("'{part}") } else { part.to_owned() }
    };
    // Where the list separator is a semicolon, a spreadsheet starts a new cell there.
    printable(cell).split(';').map(defused).collect::<Vec<_>>().join(";")
}
