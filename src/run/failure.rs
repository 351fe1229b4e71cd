//! What the way that a program ended means.

use std::ffi::OsStr;

use super::language::{Crash, Language};
use crate::model::{Limits, MIB, Verdict, wording};
use crate::os::{self, Breach, Ending, Outcome};

/// What is known of where an outcome came from.
pub struct Origin<'a> {
    pub executable: &'a OsStr,
    pub shell_command: Option<&'a OsStr>,
    pub could_be_debugged: bool,
    pub language: Option<&'static dyn Language>,
    pub file_names: &'a [String],
}

pub fn of(origin: &Origin, outcome: &Outcome, limits: Limits) -> Option<(Verdict, String)> {
    if outcome.succeeded() {
        return None;
    }
    if let Some(reason) = lack_in(&outcome.stderr).filter(|_| origin.language.is_some()) {
        return Some((Verdict::JudgeError, reason));
    }
    let crash = match origin.language {
        Some(language) => language.crash(&outcome.stderr),
        None => Crash::by_last_error(&outcome.stderr),
    };
    let gave_up_for_memory = crash.as_ref().is_some_and(|crash| crash.is_out_of_memory);
    let breach = match outcome.breach {
        Some(Breach::Cpu | Breach::Wall) | None if gave_up_for_memory => Some(Breach::Memory),
        breach => breach,
    };
    let ending = match origin.shell_command {
        Some(command) if breach.is_none() => os::shell_ending(command, outcome),
        _ => outcome.ending.clone(),
    };
    Some(match (breach, &ending) {
        (_, Ending::Cancelled) => (Verdict::JudgeError, describe_ending(&ending)),
        (_, Ending::NotStarted(cause)) if origin.shell_command.is_some() => {
            (Verdict::JudgeError, format!("the command cannot be run: {cause}"))
        }
        (_, Ending::NotStarted(cause)) => {
            (Verdict::JudgeError, format!("cannot start {}: {cause}", origin.executable.display()))
        }
        (Some(breach), _) => of_breach(breach, limits),
        (None, Ending::ShortOfStack) => (Verdict::JudgeError, describe_ending(&ending)),
        (None, ending) => (Verdict::RuntimeError, describe_crash(origin, ending, crash)),
    })
}

/// What one of our scripts says is missing here, and that the judges have.
pub fn lack_in(stderr: &str) -> Option<String> {
    let reason = stderr.lines().find_map(|line| line.strip_prefix("hopjudge: missing here: "))?;
    Some(wording::clip(reason, 300))
}

fn of_breach(breach: Breach, limits: Limits) -> (Verdict, String) {
    let mib = |bytes: u64| (bytes as f64 / MIB as f64 * 1000.0).round() / 1000.0;
    let (output, memory) = (mib(limits.output_bytes), mib(limits.memory_bytes));
    let (cpu, wall) = (limits.cpu.as_secs_f64(), limits.wall.as_secs_f64());
    match breach {
        Breach::Output => (Verdict::OutputLimit, format!("printed more than {output} MiB")),
        Breach::Memory => {
            (Verdict::MemoryLimit, format!("needed more than {memory} MiB of memory"))
        }
        Breach::Cpu => (Verdict::TimeLimit, format!("used more than {cpu} s of CPU time")),
        Breach::Tasks => {
            let most = os::MOST_TASKS;
            (Verdict::RuntimeError, format!("had more than {most} processes and threads at once"))
        }
        Breach::Wall => (Verdict::TimeLimit, format!("still blocked or asleep after {wall} s")),
    }
}

fn describe_crash(origin: &Origin, ending: &Ending, crash: Option<Crash>) -> String {
    let mut message = describe_ending(ending);
    if let Some(Crash { cause, trace, .. }) = crash {
        if let Some(place) = trace.iter().find_map(|line| own_place(line, origin.file_names)) {
            message += &format!(" at {place}");
        }
        message += &format!(": {}", wording::clip(&cause, 160));
    }
    let is_native = origin.language.is_some_and(|language| language.toolchain().crashes_silently);
    if is_native && origin.could_be_debugged && matches!(ending, Ending::Signalled(_)) {
        message += "; --debug may show where";
    }
    message
}

/// `a.cpp:7`, if a line of a trace names a place in one of these files.
fn own_place(line: &str, file_names: &[String]) -> Option<String> {
    file_names.iter().find_map(|name| {
        let (before, after) = line.rsplit_once(name.as_str())?;
        let is_whole_name = before.is_empty() || before.ends_with(['/', '\\', ' ', '\t', '(', '"']);
        let number = [":line ", ":", "\", line "].iter().find_map(|it| after.strip_prefix(it))?;
        let number = number.split(|c: char| !c.is_ascii_digit()).next()?;
        (is_whole_name && !number.is_empty()).then(|| format!("{name}:{number}"))
    })
}

pub fn describe_ending(ending: &Ending) -> String {
    match *ending {
        Ending::Exited(code) => format!("exited with status {code}"),
        Ending::Signalled(signal) => format!("killed by {}", os::signal_name(signal)),
        Ending::ShortOfStack => {
            "overflowed its stack, which this system would not let grow to the memory limit".into()
        }
        Ending::Cancelled => "stopped early".to_owned(),
        Ending::NotStarted(ref cause) => format!("could not be started: {cause}"),
    }
}
