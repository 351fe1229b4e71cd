//! The shells: commands run in `cmd`, and those that are printed are for PowerShell.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io;
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::model::wording::is_unprintable;
use crate::os::{Ending, Outcome};

/// No start-up script, and the command is all that stands between the outermost quotes.
const CMD_OPTIONS: [&str; 3] = ["/d", "/s", "/c"];
const CMD_BUILTINS: &str = "call cd chdir copy del dir echo erase exit for if md mkdir move pushd \
    rd rem ren rename rmdir set setlocal start type";

pub fn shell_command(command: OsString) -> Vec<OsString> {
    let root = std::env::var_os("SystemRoot").unwrap_or_else(|| r"C:\Windows".into());
    let cmd = Path::new(&root).join(r"System32\cmd.exe");
    [cmd.into()].into_iter().chain(CMD_OPTIONS.map(OsString::from)).chain([command]).collect()
}

/// `cmd` does not read quotes as other programs do, so its command is handed over as it is.
pub(super) fn command_of(words: &[OsString]) -> io::Result<Command> {
    let (program, arguments) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
    let mut command = Command::new(program);
    match arguments {
        [options @ .., line] if options == CMD_OPTIONS => {
            let quote = OsStr::new("\"");
            command.args(options).raw_arg(OsString::from_iter([quote, line, quote]))
        }
        _ => command.args(arguments),
    };
    Ok(command)
}

/// `cmd` has no status of its own for a program that it cannot find, and complains in the user's
/// language. So the program is looked for here too.
pub fn shell_ending(command: &OsStr, outcome: &Outcome) -> Ending {
    let command = command.to_string_lossy();
    let command = command.trim_start_matches([' ', '@', '(']);
    let program = match command.strip_prefix('"') {
        Some(quoted) => quoted.split('"').next(),
        None => command.split([' ', '/', '&', '|', '<', '>']).next(),
    };
    let program = program.unwrap_or_default();
    let exists = || {
        CMD_BUILTINS.split(' ').any(|builtin| program.eq_ignore_ascii_case(builtin))
            || program.contains('%')
            || which::which(program).or_else(|_| which::which(Path::new(".").join(program))).is_ok()
    };
    let complaint = outcome.stderr.lines().next();
    match (&outcome.ending, complaint) {
        (Ending::Exited(1 | 9009), Some(complaint)) if !exists() => {
            Ending::NotStarted(complaint.trim_end_matches(',').to_owned())
        }
        (ending, _) => ending.clone(),
    }
}

/// A script runs in whatever on the PATH has its interpreter's name, such as Git's `sh`.
pub fn script_command(file: &Path) -> io::Result<Vec<OsString>> {
    let Ok(text) = fs::read_to_string(file) else { return Ok(vec![file.into()]) };
    let line = text.strip_prefix("#!").and_then(|rest| rest.lines().next()).unwrap_or_default();
    let mut names = line.split_whitespace().filter_map(|word| word.rsplit('/').next());
    let name = names.find(|name| *name != "env").unwrap_or("sh");
    let interpreter = which::which(name).map_err(|_| {
        io::Error::other(format!("it is a script for `{name}`, which is not on the PATH"))
    })?;
    Ok(vec![interpreter.into(), file.into()])
}

/// Any may be: `py`, a version manager's batch file, or the Store's invitation to install Python.
pub fn is_shim(_tool: &Path) -> bool {
    true
}

/// A backslash is part of a path. Single quotes count too, at the start of a word, since
/// PowerShell 5 cannot pass on double ones.
pub fn split_words(text: &str) -> Option<Vec<String>> {
    let single_quoted = regex_lite::Regex::new(r#"(^|\s)'([^'"]*)'"#).ok()?;
    Some(winsplit::split(&single_quoted.replace_all(text, r#"$1"$2""#)))
}

/// No shell here does it. `*` and `?` are in no file's name, but brackets may be.
pub fn expand_wildcards(argument: OsString) -> Vec<OsString> {
    let Some(text) = argument.to_str().filter(|text| text.contains(['*', '?'])) else {
        return vec![argument];
    };
    let options = glob::MatchOptions {
        case_sensitive: false,
        require_literal_separator: true,
        require_literal_leading_dot: true,
    };
    let found = glob::glob_with(&text.replace('[', "[[]"), options).into_iter().flatten().flatten();
    let found: Vec<OsString> = found.map(PathBuf::into_os_string).collect();
    if found.is_empty() { vec![argument] } else { found }
}

pub fn quote(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    // PowerShell would split `-a.b`, and may spell a number such as `1e3` or `007` its own way.
    let is_bare = match word.chars().next() {
        Some('-') => word != "--" && word.chars().all(|c| c.is_ascii_alphabetic() || c == '-'),
        Some('0'..='9') => word.parse::<u32>().is_ok_and(|number| number.to_string() == word),
        Some(_) => word.chars().all(|c| c.is_alphanumeric() || r"_-./\:".contains(c)),
        None => false,
    };
    if is_bare {
        return word.into_owned();
    }
    if !word.contains(is_unprintable) {
        // It takes curly quotes for straight ones.
        let doubled =
            |c: char| c.to_string().repeat(if "'‘’‚‛".contains(c) { 2 } else { 1 });
        return format!("'{}'", word.chars().map(doubled).collect::<String>());
    }
    // Ordinary quotes would let control characters through to the terminal.
    let spelled = |unit: u16| match char::from_u32(unit.into()) {
        Some(c) if c.is_ascii_alphanumeric() || r" _-./\:".contains(c) => c.to_string(),
        _ => format!("$([char]{unit})"),
    };
    format!("\"{}\"", word.encode_utf16().map(spelled).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_quoted_for_powershell() {
        for (word, quoted) in [
            (r"C:\work\a.py", r"C:\work\a.py"),
            ("--time-limit", "--time-limit"),
            ("30", "30"),
            ("007", "'007'"),
            ("-a.b", "'-a.b'"),
            ("a,b $c", "'a,b $c'"),
            ("it's ‘so’", "'it''s ‘‘so’’'"),
            ("a\u{1b}$", "\"a$([char]27)$([char]36)\""),
        ] {
            assert_eq!(quote(word.as_ref()), quoted);
        }
    }
}
