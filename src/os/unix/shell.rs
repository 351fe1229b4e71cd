//! The shell: running its commands, and reading and writing its words.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io;
use std::path::Path;

use crate::model::wording::is_unprintable;
use crate::os::{Ending, Outcome};

const SHELL: &str = "/bin/sh";

pub fn shell_command(command: OsString) -> Vec<OsString> {
    vec![SHELL.into(), "-c".into(), command]
}

/// How the command itself ended, as far as its shell tells.
pub fn shell_ending(_command: &OsStr, outcome: &Outcome) -> Ending {
    let complaints = ["not found", "No such file or directory", "Permission denied"];
    let said = outcome.last_words();
    match outcome.ending {
        Ending::Exited(126 | 127) if complaints.iter().any(|it| said.ends_with(it)) => {
            Ending::NotStarted(said.to_owned())
        }
        Ending::Exited(code @ 129..160) => Ending::Signalled(code - 128),
        ref ending => ending.clone(),
    }
}

/// Runs an executable file that may be a script. Text with no `#!` line is for the shell.
pub fn script_command(file: &Path) -> io::Result<Vec<OsString>> {
    let is_bare_script = fs::read_to_string(file).is_ok_and(|text| !text.starts_with("#!"));
    Ok(is_bare_script.then(|| SHELL.into()).into_iter().chain([file.into()]).collect())
}

/// Whether a tool may only stand in for the real one, which it looks for at every start.
pub fn is_shim(tool: &Path) -> bool {
    tool.parent().is_some_and(|folder| folder.ends_with("shims"))
}

/// `None` if a quote is not closed.
pub fn split_words(text: &str) -> Option<Vec<String>> {
    shlex::split(text)
}

/// What an argument stands for. The shell has seen to that.
pub fn expand_wildcards(argument: OsString) -> Vec<OsString> {
    vec![argument]
}

/// As a word that is safe to paste.
pub fn quote(word: &OsStr) -> String {
    let plain = word.to_str().filter(|word| !word.contains(is_unprintable));
    if let Some(quoted) = plain.and_then(|word| shlex::try_quote(word).ok()) {
        return quoted.into_owned();
    }
    // Ordinary quotes would let control bytes through to the terminal.
    let escape = |&byte: &u8| match byte {
        b' '..=b'~' if !b"'\\!".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    format!("$'{}'", word.as_encoded_bytes().iter().map(escape).collect::<String>())
}
