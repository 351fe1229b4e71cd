//! From a user's file to a [`Program`]: stage it, compile it once, and fill in its command.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, anyhow};

use super::cache::Entry;
use super::language::{self, LANGUAGES, Language};
use super::source::Tokens;
use super::stage::{Solution, Staged, Unfit};
use super::tool::Tool;
use super::{Program, Worker, describe_ending};
use crate::model::{Limits, Signature, wording};
use crate::os::{Breach, Ending, Job, Outcome, Role};

pub enum BuildError {
    /// The source is at fault, and this is what the compiler said.
    Rejected { headline: String, output: String },
    /// Something else is.
    SetUp(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for BuildError {
    fn from(error: E) -> BuildError {
        BuildError::SetUp(error.into())
    }
}

fn rejected(output: String) -> BuildError {
    let names_an_error = |line: &&str| {
        ["error:", "error[", "Error:", "undefined reference"].iter().any(|word| line.contains(word))
    };
    let line = output
        .lines()
        .find(names_an_error)
        .or(output.lines().next())
        .unwrap_or("it does not compile");
    BuildError::Rejected { headline: wording::clip(line.trim(), 200), output }
}

#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    /// A solution or a reference, which may turn out to be a function.
    Solution(&'a Signature),
    /// A checker, interactor or generator: always a program, and never a debug build.
    Helper { include: &'a [PathBuf] },
}

type Shared<T> = [OnceLock<Result<T, String>>; LANGUAGES.len()];

/// Builds sources from any number of threads, finding and trying out each tool once.
pub struct Builder {
    limits: Limits,
    tools: Shared<Tool>,
    health: Shared<()>,
}

impl Builder {
    pub fn new(patience: Duration, _is_debug: bool, _notify: fn(&str)) -> Builder {
        let limits = Limits { cpu: patience, wall: patience, ..Limits::new(0, 4096) };
        Builder { limits, tools: Default::default(), health: Default::default() }
    }

    /// Every file of the user's that builds so far have read or looked for.
    pub fn files_read(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    pub fn build(
        &self,
        worker: &mut Worker,
        path: &Path,
        purpose: Purpose,
        _cancelled: &dyn Fn() -> bool,
    ) -> Result<Program, BuildError> {
        let shape = if let Purpose::Solution(signature) = purpose { Some(signature) } else { None };
        let absolute = std::path::absolute(path)?;
        let Some(index) = language::of(path) else {
            let known: Vec<&str> =
                LANGUAGES.iter().flat_map(|language| language.extensions).copied().collect();
            let unknown = || {
                format!(
                    "{} is neither an executable nor a source file (.{})",
                    path.display(),
                    known.join(", .")
                )
            };
            which::which(&absolute).ok().with_context(unknown)?;
            return Ok(Program::new(vec![absolute.into()]));
        };
        let language = &LANGUAGES[index];
        let tool = self.tools[index].get_or_init(|| {
            Tool::find(language, worker, self.limits).map_err(|error| format!("{error:#}"))
        });
        let tool = tool.as_ref().map_err(|error| anyhow!("{error}"))?;
        let source = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        // A leading `-` or `@` would make the name an option.
        let is_anchored = path.has_root() || path.starts_with(".");
        let anchored = if is_anchored { path.to_owned() } else { Path::new(".").join(path) };
        let unit = Unit::new(language, tool, &anchored, &source, shape)?;

        let entry = Entry::new(&unit.recipe, path, &worker.scratch)?;
        let out = match entry.find() {
            Some(out) => out,
            None => {
                let build = entry.new_build()?;
                self.compile(worker, index, &unit, build.path())?;
                if fs::read(path).ok().as_ref() != Some(&source) {
                    return Err(
                        anyhow!("{} changed while it was being compiled", path.display()).into()
                    );
                }
                entry.store(build)?
            }
        };
        let (is_driven, note) = (unit.staged.is_driven, unit.note);
        let template = language.drive.filter(|_| is_driven).unwrap_or(language.run);
        let command = Unit { path: absolute, ..unit }.command(template, &out);
        Ok(Program {
            is_driven,
            note,
            out_of_memory: language.out_of_memory,
            ..Program::new(command)
        })
    }

    fn compile(
        &self,
        worker: &mut Worker,
        index: usize,
        unit: &Unit,
        out: &Path,
    ) -> Result<(), BuildError> {
        let outcome = unit.compile(worker, out, self.limits)?;
        let compiler = unit.tool.command[0].display();
        Err(match (outcome.breach, &outcome.ending) {
            (None, Ending::Exited(0)) => return Ok(()),
            (Some(Breach::Memory), _) => {
                rejected("compiling took too much memory and was stopped".to_owned())
            }
            (Some(_), _) => rejected(format!(
                "compiling was stopped after {} s (see --compile-limit)",
                self.limits.cpu.as_secs_f64()
            )),
            (None, Ending::Exited(_)) => {
                let health = self.health[index].get_or_init(|| {
                    self.try_out(worker, unit).map_err(|error| format!("{error:#}"))
                });
                health.as_ref().map_err(|error| {
                    anyhow!("`{compiler}` fails even on an empty program: {error}")
                })?;
                let copy =
                    unit.staged.units.first().map(|(name, _)| out.join(name).display().to_string());
                let said = copy.map_or(outcome.stderr.clone(), |copy| {
                    outcome.stderr.replace(&copy, &unit.path.to_string_lossy())
                });
                let note = unit.note.map_or(String::new(), |note| format!("note: {note}\n"));
                rejected(note + &said.replace(&format!("{}/", out.display()), ""))
            }
            (None, ending) => anyhow!("`{compiler}` {}", describe_ending(ending)).into(),
        })
    }

    /// Compiles a trivial program the way `like` was compiled.
    fn try_out(&self, worker: &mut Worker, like: &Unit) -> anyhow::Result<()> {
        let Unit { language, tool, .. } = like;
        let path = worker
            .write(&format!("trivial.{}", language.extensions[0]), language.trivial.as_bytes())?;
        let unit = Unit::new(language, tool, &path, language.trivial.as_bytes(), None)
            .ok()
            .context("it cannot be staged")?;
        let out = worker.empty_folder("trivial")?;
        let outcome = unit.compile(worker, &out, self.limits)?;
        let cause = outcome
            .stderr
            .lines()
            .next()
            .map_or_else(|| describe_ending(&outcome.ending), str::to_owned);
        if outcome.succeeded() { Ok(()) } else { Err(anyhow!(cause)) }
    }
}

/// A source, staged for its tool.
struct Unit<'a> {
    language: &'a Language,
    tool: &'a Tool,
    path: PathBuf,
    staged: Staged,
    /// For a file that its author may have meant to be called through a driver, why it is not.
    note: Option<&'static str>,
    /// Everything that decides what the build holds, except the source's name.
    recipe: Vec<u8>,
}

impl<'a> Unit<'a> {
    fn new(
        language: &'a Language,
        tool: &'a Tool,
        path: &Path,
        source: &[u8],
        shape: Option<&Signature>,
    ) -> Result<Unit<'a>, BuildError> {
        let text = String::from_utf8_lossy(source);
        let text = text.trim_start_matches('\u{feff}');
        let name = path.to_string_lossy();
        let mut solution = Solution {
            path: "",
            text,
            tokens: Tokens::new(text, language.syntax),
            signature: shape,
        };
        let resembles_leetcode_form = solution.resembles_leetcode_form();
        let mut stage = |path| {
            solution.path = path;
            (language.stage)(&solution).map_err(|unfit| match unfit {
                Unfit::Lacks(what) => rejected(format!("{name}: error: it does not define {what}")),
                Unfit::NothingToCall => anyhow!(
                    "{name} is in LeetCode form, which needs a problem that has a LeetCode style to be named first"
                )
                .into(),
            })
        };
        let Staged { units, helpers, is_driven, .. } = stage("")?;
        let note = (resembles_leetcode_form && !is_driven).then_some(
            "it has an entry point, so it is judged as a program that reads stdin, not in LeetCode form",
        );
        let mut recipe =
            format!("{} {} {units:?} {helpers:?}\n", tool.identity, language.compile).into_bytes();
        recipe.extend(source);
        Ok(Unit { language, tool, path: path.to_owned(), staged: stage(&name)?, note, recipe })
    }

    fn compile(&self, worker: &mut Worker, out: &Path, limits: Limits) -> anyhow::Result<Outcome> {
        let units = self.staged.units.iter().map(|(name, text)| (name.as_str(), text.as_str()));
        for (name, text) in units.chain(self.staged.helpers.iter().copied()) {
            let path = out.join(name);
            fs::create_dir_all(path.parent().unwrap_or(out))
                .and_then(|()| fs::write(&path, text))?;
        }
        let command = self.command(self.language.compile, out);
        worker.run(Job::new(command, limits, Role::Compiler), &|| false)
    }

    /// Fills in one of the language's commands.
    fn command(&self, template: &str, out: &Path) -> Vec<OsString> {
        let value = |name: &str| -> OsString {
            match name {
                "source" => self.path.clone().into(),
                "folder" => self.path.with_file_name("").into(),
                "out" => out.into(),
                "entry" => self.staged.entry.clone().into(),
                "java" => self.tool.companion("java").into(),
                "heap_mib" => "\0heap".into(),
                "stack_kib" => "\0stack".into(),
                _ => unreachable!("the language table has no {{{name}}}"),
            }
        };
        let fill = |word: &str| match word {
            "{tool}" => self.tool.command.clone(),
            "{flags}" => self.tool.flags.clone(),
            "{units}" if self.staged.units.is_empty() => vec![value("source")],
            "{units}" => self.staged.units.iter().map(|(name, _)| out.join(name).into()).collect(),
            // Split at braces, the pieces alternate between text and names.
            _ => {
                let pieces = word.split(['{', '}']).enumerate();
                vec![
                    pieces
                        .map(
                            |(index, piece)| {
                                if index % 2 == 0 { piece.into() } else { value(piece) }
                            },
                        )
                        .collect(),
                ]
            }
        };
        template.split(' ').flat_map(fill).collect()
    }
}
