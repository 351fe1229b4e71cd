//! Sets up the sanitizers, and reads what they and the C and C++ libraries say of a crash.

use std::ffi::OsString;

use anyhow::Result;

use crate::os::{Job, SYSTEM};
use crate::run::compilation::Compilation;
use crate::run::environment::set_variable;
use crate::run::language::Crash;

/// Without their libraries, only the checks that `handlers.c` can report.
pub const OPTION: &str = match SYSTEM.has_sanitizers {
    true => "-fsanitize=address,undefined",
    false => "-fsanitize=signed-integer-overflow,integer-divide-by-zero,shift,bounds,null,return",
};

/// An abort gets a trace too. A frame is only its place, since a template's name can fill a page.
const OPTIONS: &str = "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:color=never:\
                       allow_addr2line=1:print_stacktrace=1:stack_trace_format='    #%n %L'";

/// The sanitizer's terms, and what they mean to a contestant.
const CAUSES: [(&str, &str); 8] = [
    ("heap-use-after-free", "use after free"),
    ("heap-buffer-overflow", "index out of bounds"),
    ("stack-buffer-overflow", "index out of bounds"),
    ("global-buffer-overflow", "index out of bounds"),
    ("dynamic-stack-buffer-overflow", "index out of bounds"),
    ("stack-overflow", "stack overflow, from endless or too deep recursion"),
    ("SEGV", "access through a bad pointer"),
    ("FPE", "division by zero"),
];

/// The compiler's arguments that take the place of the sanitizers' libraries, where it has none.
pub fn stand_in(compilation: &Compilation) -> Result<Vec<OsString>> {
    if SYSTEM.has_sanitizers {
        return Ok(Vec::new());
    }
    // The compiler asks the linker for it all the same.
    compilation.write("libubsan.a", "!<arch>\n")?;
    let handlers = compilation.write("handlers.c", include_str!("handlers.c"))?;
    Ok(vec![handlers.into(), "-L".into(), compilation.folder.into()])
}

pub fn configure(job: &mut Job, is_debug: bool) {
    if is_debug {
        set_variable(job, "ASAN_OPTIONS", OPTIONS);
        set_variable(job, "UBSAN_OPTIONS", OPTIONS);
        // Endless recursion must run out of stack before it runs out of memory.
        job.stack_bytes = Some(job.limits.memory_bytes / 2);
    }
}

pub fn crash(stderr: &str) -> Option<Crash<'_>> {
    let crash = undefined_behaviour(stderr)
        .or_else(|| failed_container_check(stderr))
        .or_else(|| uncaught_exception(stderr))
        .or_else(|| failed_assertion(stderr))
        .or_else(|| bad_address(stderr))
        .or_else(|| Crash::by_last_error(stderr))?;
    let signs = ["std::bad_alloc", "requested allocation size", "is out of memory"];
    Some(Crash { is_out_of_memory: signs.iter().any(|sign| crash.cause.contains(sign)), ..crash })
}

fn undefined_behaviour(stderr: &str) -> Option<Crash<'_>> {
    const SIGN: &str = ": runtime error: ";
    let crash = Crash::find(stderr, |line| line.contains(SIGN))?;
    Some(Crash { cause: crash.cause.split_once(SIGN)?.1.to_owned(), ..crash })
}

/// The library wraps its complaint over several lines.
fn failed_container_check(stderr: &str) -> Option<Crash<'_>> {
    let crash = Crash::find(stderr, |line| line.starts_with("Error: "))?;
    let lines = crash.trace.iter().map(|line| line.trim()).take_while(|line| !line.is_empty());
    let cause = lines.collect::<Vec<_>>().join(" ").replacen("Error: ", "", 1);
    stderr.contains("In function:").then_some(Crash { cause, ..crash })
}

fn uncaught_exception(stderr: &str) -> Option<Crash<'_>> {
    let crash = Crash::find(stderr, |line| line.contains("terminat") && line.contains("std::"))?;
    let class = crash.cause.split('\'').nth(1).unwrap_or(&crash.cause);
    let cause = match crash.trace.get(1).and_then(|line| line.trim().strip_prefix("what():")) {
        Some(what) => format!("{class}: {}", what.trim()),
        None => class.to_owned(),
    };
    Some(Crash { cause, ..crash })
}

fn failed_assertion(stderr: &str) -> Option<Crash<'_>> {
    let start = |line: &str| line.find("Assertion ").or_else(|| line.find("assertion "));
    let crash = Crash::find(stderr, |line| start(line).is_some() && line.contains("failed"))?;
    Some(Crash { cause: crash.cause[start(&crash.cause)?..].to_owned(), ..crash })
}

fn bad_address(stderr: &str) -> Option<Crash<'_>> {
    const SIGN: &str = "ERROR: AddressSanitizer: ";
    let crash = Crash::find(stderr, |line| line.contains(SIGN))?;
    let report = crash.cause.split_once(SIGN)?.1;
    let term = report.split(" on ").next()?;
    let cause = match CAUSES.iter().find(|(known, _)| *known == term) {
        Some((_, meaning)) => format!("{meaning} ({term})"),
        None => term.to_owned(),
    };
    Some(Crash { cause, ..crash })
}
