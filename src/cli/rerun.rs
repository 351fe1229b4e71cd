//! Commands that repeat this one, made from its parsed arguments so that no flag can be forgotten.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command};

use crate::builtin::{Problem, problems};
use crate::engine::judge::Solution;
use crate::os;

/// They change no verdict, or name the solutions.
const NEVER_REPEATED: [&str; 4] = ["jobs", "color", "command", "commands"];

pub struct Invocation<'a> {
    /// The whole tree.
    pub tree: &'a Command,
    pub tool: &'a str,
    pub matches: &'a ArgMatches,
}

impl Invocation<'_> {
    /// `tool` on one solution, with the flags that were given and that it takes, less those whose
    /// fields are `omitted`, and then `extra`.
    pub fn command(
        &self,
        tool: &str,
        problem: Option<&Problem>,
        solution: Option<&Solution>,
        omitted: &[&str],
        extra: &[OsString],
    ) -> String {
        let mut words: Vec<OsString> = vec!["hopjudge".into(), tool.into()];
        words.extend(problem.map(|problem| problem.slug.into()));
        match solution {
            Some(Solution::Files { name, .. } | Solution::Unusable { name, .. }) => {
                words.push(path_word(name))
            }
            Some(Solution::Command(command)) => words.extend(["-c".into(), command.clone()]),
            None => {}
        }
        let flags_of =
            |tool| self.tree.find_subcommand(tool).into_iter().flat_map(Command::get_arguments);
        for flag in flags_of(self.tool).filter(|flag| !flag.is_positional()) {
            let id = flag.get_id().as_str();
            let is_wanted = !omitted.contains(&id)
                && !NEVER_REPEATED.contains(&id)
                && flags_of(tool).any(|other| other.get_id() == id);
            if is_wanted
                && self.matches.ids().any(|given| given == id)
                && self.matches.value_source(id) == Some(ValueSource::CommandLine)
            {
                words.extend(
                    self.matches
                        .get_raw(id)
                        .into_iter()
                        .flatten()
                        .flat_map(|value| spelled(flag, value)),
                );
            }
        }
        words.iter().chain(extra).map(|word| os::quote(word)).collect::<Vec<_>>().join(" ")
    }
}

fn spelled(flag: &Arg, value: &OsStr) -> Vec<OsString> {
    let long = OsString::from(format!("--{}", flag.get_long().unwrap_or_default()));
    if !flag.get_action().takes_values() {
        return vec![long];
    }
    if flag.is_require_equals_set() || value.len() > 1 && value.as_encoded_bytes().starts_with(b"-")
    {
        return vec![[&long, OsStr::new("="), value].into_iter().collect()];
    }
    vec![flag.get_short().map_or(long, |short| format!("-{short}").into()), value.into()]
}

/// A path as an argument that cannot be taken for a flag or a problem.
fn path_word(path: &Path) -> OsString {
    let is_ambiguous = path.as_os_str().as_encoded_bytes().starts_with(b"-")
        || path.to_str().and_then(problems::find).is_some();
    if is_ambiguous { Path::new(".").join(path).into() } else { path.into() }
}
