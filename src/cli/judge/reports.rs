//! Where the reports of `judge` go, and that they harm nothing on the way.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use same_file::Handle;

use super::arguments::Arguments;
use super::round::Round;
use super::student;
use super::submissions::is_code;
use crate::cli::rerun::Invocation;
use crate::cli::{Status, console, files};
use crate::engine::judge::Solution;
use crate::engine::{Report, Ruling, Run};
use crate::model::Verdict;
use crate::{os, render};

/// The flags that say how much is judged and where the result goes, by their fields' names.
const NOT_FOR_ONE_CASE: [&str; 12] = [
    "cases",
    "fail_fast",
    "shard",
    "watch",
    "only",
    "groups",
    "feedback",
    "hide",
    "verbose",
    "json",
    "junit",
    "csv",
];

/// Fails before anything runs if a report cannot be written, or would replace what it must not.
pub fn check(arguments: &Arguments) -> Result<()> {
    let on_stdout = arguments.report_files().filter(|(_, path)| *path == Path::new("-")).count();
    ensure!(on_stdout + usize::from(arguments.json) <= 1, "only one report can go to stdout");
    let mut targets = Vec::new();
    for (flag, path) in arguments.report_files().filter(|(_, path)| *path != Path::new("-")) {
        files::check_writable(path)?;
        if files::is_stream(path) {
            continue;
        }
        let name = path.display();
        if let Some(kind) = kind_never_replaced(path).filter(|_| path.exists()) {
            bail!(
                "{flag} would replace {name}, which is {kind}; give the report a name of its own"
            );
        }
        let target = files::destination(path)?;
        let is_stdout = Handle::from_path(path)
            .is_ok_and(|file| Handle::stdout().is_ok_and(|stdout| stdout == file));
        let is_shared = targets
            .iter()
            .any(|other| *other == target || same_file::is_same_file(other, path).unwrap_or(false));
        ensure!(!is_stdout && !is_shared, "{flag} would replace {name}, where another report goes");
        targets.push(target);
    }
    Ok(())
}

fn kind_never_replaced(path: &Path) -> Option<&'static str> {
    let names = [path.to_owned(), os::real_path(path).ok()?];
    let has_extension = |wanted: &[&str]| {
        names
            .iter()
            .filter_map(|name| name.extension())
            .any(|own| wanted.iter().any(|one| own.eq_ignore_ascii_case(one)))
    };
    if names.iter().any(|name| is_code(name)) {
        Some("a source file")
    } else if has_extension(&["in", "ans", "zip", "prob"]) {
        Some("a fixture or an archive")
    } else {
        // Some file systems call everything executable.
        (os::is_executable(path) && !has_extension(&["csv", "xml"])).then_some("a program")
    }
}

pub fn publish(report: &Report, round: &Round, invocation: &Invocation) -> Result<Status> {
    let arguments = round.arguments;
    let write = |path: &Path, content: Result<Vec<u8>>| {
        if path == "-" { console::print(&content?) } else { files::replace(path, &content?) }
    };
    let printed = if arguments.json {
        console::print(render::json::report(report).as_bytes())
    } else if arguments.report_files().all(|(_, path)| path != Path::new("-")) {
        let suggest = |run: &Run, ruling: &Ruling| suggestions(round, invocation, run, ruling);
        console::print(&console::styled(&render::terminal::report(
            report,
            &suggest,
            console::screen(),
            arguments.verbose,
        )))
    } else {
        Ok(())
    };
    let junit = arguments
        .junit
        .iter()
        .try_for_each(|path| write(path, render::junit::report(report).map(String::into_bytes)));
    let csv = arguments.csv.iter().try_for_each(|path| write(path, render::csv::report(report)));
    let feedback = round.feedback.iter().try_for_each(|feedback| feedback.write(report));
    printed.and(junit).and(csv).and(feedback)?;

    let broken = report.rulings().filter(|ruling| ruling.verdict == Verdict::JudgeError);
    let causes: BTreeSet<&str> = broken.map(|ruling| &*ruling.message).collect();
    causes.iter().take(3).for_each(|cause| console::error(cause));
    Ok(match (causes.is_empty(), report.failed()) {
        (false, _) => Status::Broken,
        (true, 0) => Status::Passed,
        (true, _) => Status::Failed,
    })
}

fn suggestions(
    round: &Round,
    invocation: &Invocation,
    run: &Run,
    ruling: &Ruling,
) -> Vec<(&'static str, String)> {
    let is_judge_error = ruling.verdict == Verdict::JudgeError;
    if is_judge_error && ruling.evidence.is_none() {
        return Vec::new();
    }
    let problem = run.problem.and_then(crate::builtin::problems::find);
    let solution = round.solutions.iter().find(|solution| Some(solution.label()) == run.solution);
    let mut extra: Vec<OsString> = vec!["--case".into(), ruling.case.clone().into()];
    // A submission that is a folder, or lies in a zip, can be named only through what holds it.
    let holder = solution.and_then(|solution| match solution {
        Solution::Files { name, .. } | Solution::Unusable { name, .. }
            if !name.is_file() || student::is_zip(name) =>
        {
            round.paths.iter().find(|path| name.starts_with(path)).cloned().map(Solution::at)
        }
        _ => None,
    });
    if holder.is_some() {
        extra.extend(["--only".into(), run.name().into()]);
    }
    let again = invocation.command(
        "judge",
        problem,
        holder.as_ref().or(solution),
        &NOT_FOR_ONE_CASE,
        &extra,
    );

    let mut suggestions = vec![("Run it again", again)];
    let is_large = ruling.evidence.as_ref().is_some_and(|evidence| !evidence.input.is_small());
    if is_large && problem.is_some() && solution.is_some() && holder.is_none() && !is_judge_error {
        let stress = invocation.command("stress", problem, solution, &NOT_FOR_ONE_CASE, &[]);
        suggestions.push(("Find a smaller failing input", stress));
    }
    suggestions
}
