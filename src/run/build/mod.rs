//! From a user's file to a [`Program`]: see what it is, and compile it unless the cache has it.

mod blame;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::env;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};

use super::cache::{Build, Cache, Input, Inputs, sha256};
use super::compilation::Compilation;
use super::error::BuildError;
use super::function::{self, Interface, Refusal};
use super::language::{Language, PROGRAM, Unit};
use super::sandbox::{Permit, Sandbox};
use super::source::SourceFile;
use super::submission::Submission;
use super::tool::Tool;
use super::{Program, Worker, lang, scripted, stack};
use crate::model::{Limits, Signature, wording};
use crate::os;

/// Holds what the compiler said of a debug build, to show it again when the build is reused.
const WARNINGS: &str = "warnings";

#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    /// It may turn out to be a function. Nothing else is ever confined.
    Solution(&'a Signature),
    /// Like a solution, but trusted.
    Reference(&'a Signature),
    /// A checker, interactor or generator: always a program, and never a debug build. It finds
    /// headers beside it and in `include`.
    Helper { include: &'a [PathBuf] },
}

impl<'a> Purpose<'a> {
    fn signature(self) -> Option<&'a Signature> {
        match self {
            Purpose::Solution(signature) | Purpose::Reference(signature) => Some(signature),
            Purpose::Helper { .. } => None,
        }
    }

    fn include(self) -> Option<&'a [PathBuf]> {
        if let Purpose::Helper { include } = self { Some(include) } else { None }
    }
}

/// Builds sources from any number of threads, finding and trying out each tool once.
pub struct Builder {
    limits: Limits,
    is_debug: bool,
    sandbox: Option<Sandbox>,
    notify: fn(&str),
    cache: Mutex<Option<Arc<Cache>>>,
    /// By language, and by whether they run confined.
    tools: Mutex<HashMap<(&'static str, bool), Arc<Tool>>>,
    /// The languages whose tool has compiled a trivial program.
    working: Mutex<HashSet<&'static str>>,
    files_read: Mutex<BTreeSet<PathBuf>>,
}

/// The caller's side of one build.
struct Caller<'a> {
    worker: &'a mut Worker,
    cancelled: &'a dyn Fn() -> bool,
    /// The build is confined, and so is the program.
    permit: Option<Permit>,
}

impl Builder {
    /// `notify` takes a note for stderr.
    pub fn new(compile_limit: Duration, is_debug: bool, notify: fn(&str)) -> Builder {
        Builder {
            limits: Limits { cpu: compile_limit, wall: compile_limit, ..Limits::new(0, 4096) },
            is_debug,
            sandbox: None,
            notify,
            cache: Mutex::default(),
            tools: Mutex::default(),
            working: Mutex::default(),
            files_read: Mutex::default(),
        }
    }

    /// Its solutions and their builds are confined.
    pub fn confining(self) -> Builder {
        Builder { sandbox: Some(Sandbox::default()), ..self }
    }

    /// Comes before any build. Fails if solutions are to be confined, and cannot be kept from the
    /// files and folders in `secrets`.
    pub fn prepare_sandbox(&self, worker: &mut Worker, secrets: &[PathBuf]) -> Result<()> {
        self.sandbox.iter().try_for_each(|sandbox| sandbox.prepare(worker, secrets))
    }

    /// A shell command as a solution.
    pub fn shell(&self, command: OsString) -> Program {
        let permit = self.sandbox.as_ref().map(|sandbox| sandbox.permit_command(&command));
        Program::shell(command).confined_by(permit)
    }

    /// Every file of the user's that builds so far have read or looked for.
    pub fn files_read(&self) -> Vec<PathBuf> {
        lock(&self.files_read).iter().cloned().collect()
    }

    /// `path` is a source, an executable, or a folder whose sources are built together.
    pub fn build(
        &self,
        worker: &mut Worker,
        path: &Path,
        purpose: Purpose,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Program, BuildError> {
        let caller = &mut Caller { worker, cancelled, permit: None };
        let sandbox = self.sandbox.as_ref().filter(|_| matches!(purpose, Purpose::Solution(_)));
        let signature = purpose.signature();
        self.record([path]);
        let submission = match lang::of(path) {
            _ if signature.is_none() && scripted::is_scripted(path) => {
                return Ok(self.build_by_scripts(caller, path)?);
            }
            _ if path.is_dir() => Submission::of_folder(path, signature, sandbox.is_some())?,
            Some(language) => Submission::of_file(path, language, signature)?,
            None => {
                let program = executable(path, purpose, caller.worker)?;
                let permit = sandbox.map(|it| it.permit_executable(path)).transpose()?;
                return Ok(program.confined_by(permit));
            }
        };
        self.record(submission.files());
        let tool = self.tool(caller.worker, submission.language, sandbox.is_some())?;
        let toolchain = submission.language.toolchain();
        caller.permit = sandbox.map(|it| it.permit(path, toolchain, &tool)).transpose()?;
        let program = self.build_submission(caller, &submission, &tool, purpose)?;
        Ok(program.confined_by(caller.permit.take()))
    }

    fn build_submission(
        &self,
        caller: &mut Caller,
        submission: &Submission,
        tool: &Tool,
        purpose: Purpose,
    ) -> Result<Program, BuildError> {
        let Submission { language, ref source, ref outline, .. } = *submission;
        let mut unit = Unit {
            tool,
            source,
            others: &submission.others,
            folder: submission.folder.as_deref(),
            interface: None,
            helper_include: purpose.include(),
            is_debug: self.is_debug && purpose.signature().is_some(),
        };
        unit.sources().try_for_each(SourceFile::check_is_text).map_err(BuildError::rejected)?;

        let (interface, note) = match purpose.signature() {
            Some(signature) if function::is_function(outline, signature) => {
                if !submission.has_driver {
                    let name = language.toolchain().language;
                    let reason = "it has no main, and functions in LeetCode form cannot be called";
                    return Err(anyhow!("{reason} in {name}, which has no driver").into());
                }
                let interface = function::choose(outline, signature)
                    .map_err(|refusal| self.refuse(caller, language, unit, refusal))?;
                (Some(interface), function::note_on_function(outline))
            }
            Some(signature) => (None, function::note_on_program(outline, signature)),
            None => (None, None),
        };
        unit.interface = interface.as_ref();

        let build = self.find_or_compile(caller, language, &unit);
        let build = build.map_err(|error| error.noting(note.filter(|_| interface.is_none())))?;
        if let Ok(warnings) = fs::read_to_string(build.folder.join(WARNINGS)) {
            (self.notify)(&warnings);
        }
        let mut program =
            Program::compiled(language, &unit, build, note.or(source.note_on_encoding()));
        program.only_defines = function::only_defines_functions(outline);
        program.has_solution_class = outline.has_class("Solution");
        Ok(program)
    }

    /// A function that cannot be called may still be at fault for not compiling.
    fn refuse(
        &self,
        caller: &mut Caller,
        language: &dyn Language,
        unit: Unit,
        refusal: Refusal,
    ) -> BuildError {
        let mut compile_alone = || {
            let interface = Some(&Interface::default());
            self.find_or_compile(caller, language, &Unit { interface, ..unit }).err()
        };
        let path = unit.source.path.display();
        match refusal {
            Refusal::NeedsSite(reason) => anyhow!(reason).into(),
            Refusal::NoFit(reason) => compile_alone().unwrap_or_else(|| anyhow!(reason).into()),
            Refusal::Lacks(reason) => compile_alone()
                .unwrap_or_else(|| BuildError::rejected(format!("{path}: error: {reason}"))),
        }
    }

    fn find_or_compile(
        &self,
        caller: &mut Caller,
        language: &dyn Language,
        unit: &Unit,
    ) -> Result<Build, BuildError> {
        let cache = self.cache(caller.worker)?;
        let key = key(language, unit, caller.permit.as_ref());
        if let Some(build) = cache.find(&key) {
            self.record(build.inputs.iter().filter_map(Input::users_path));
            return Ok(build);
        }

        let new_entry = cache.new_entry()?;
        let mut compilation = self.compilation(caller, &cache, new_entry.path());
        let outcome = language.compile(unit, &mut compilation)?;
        let mut inputs = compilation.inputs;
        inputs.known.extend(unit.sources().map(|source| Input::Read(source.path.clone())));
        self.record(inputs.known.iter().filter_map(Input::users_path));

        let said = outcome.stderr.replace(&*new_entry.path().join("").to_string_lossy(), "");
        if !outcome.succeeded() {
            return Err(self.blame(caller, language, unit, &outcome, said));
        }
        let program = new_entry.path().join(PROGRAM);
        if program.exists() {
            os::finish_executable(&program)?;
        }
        if unit.is_debug && !said.trim().is_empty() {
            let warnings = wording::clip(said.trim_end(), 4000);
            fs::write(new_entry.path().join(WARNINGS), format!("the compiler warns:\n{warnings}"))?;
        }
        Ok(cache.store(&key, new_entry, inputs)?)
    }

    /// Nothing is known of what a script reads, so its build is never reused.
    fn build_by_scripts(&self, caller: &mut Caller, folder: &Path) -> Result<Program> {
        self.record(super::submission::files_below(folder)?);
        let cache = self.cache(caller.worker)?;
        let new_entry = cache.new_entry()?;
        let command =
            scripted::build(folder, &mut self.compilation(caller, &cache, new_entry.path()))?;
        Ok(Program::executable(command, Some(new_entry.into_private(BTreeSet::new()))))
    }

    fn compilation<'a>(
        &self,
        caller: &'a mut Caller,
        cache: &'a Cache,
        folder: &'a Path,
    ) -> Compilation<'a> {
        Compilation {
            folder,
            inputs: Inputs::default(),
            worker: caller.worker,
            cache,
            limits: self.limits,
            cancelled: caller.cancelled,
            permit: caller.permit.clone(),
            notify: self.notify,
        }
    }

    fn tool(
        &self,
        worker: &mut Worker,
        language: &dyn Language,
        is_confined: bool,
    ) -> Result<Arc<Tool>> {
        let toolchain = language.toolchain();
        let key = (toolchain.language, is_confined);
        let mut tools = lock(&self.tools);
        if let Some(tool) = tools.get(&key) {
            return Ok(tool.clone());
        }
        let mut tool = Tool::find(toolchain, worker, self.limits)?;
        if is_confined {
            tool = tool.for_sandbox(toolchain, worker, self.limits)?;
        }
        Ok(tools.entry(key).or_insert(tool.into()).clone())
    }

    fn cache(&self, worker: &Worker) -> Result<Arc<Cache>> {
        match &mut *lock(&self.cache) {
            Some(cache) => Ok(cache.clone()),
            unopened => Ok(unopened.insert(Cache::open(&worker.scratch)?.into()).clone()),
        }
    }

    fn record(&self, paths: impl IntoIterator<Item = impl AsRef<Path>>) {
        lock(&self.files_read).extend(paths.into_iter().flat_map(std::path::absolute));
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn executable(path: &Path, purpose: Purpose, worker: &Worker) -> Result<Program> {
    ensure!(
        os::is_executable(path),
        "{} is neither an executable nor a source file (.{})",
        path.display(),
        lang::extensions().collect::<Vec<_>>().join(", .")
    );
    let original = std::path::absolute(path)?;
    // A helper may be any tool of the system's, which must run where it is.
    let copy =
        purpose.signature().and_then(|_| stack::copy_of_solution(&original, &worker.scratch));
    Ok(Program::executable(vec![copy.unwrap_or(original).into()], None))
}

/// Covers all that is known to decide a build before it is made. A source's place counts, since
/// files are looked for beside it, and since its name ends up in the program. A build
/// that was not confined may hold what a confined one could not have read.
fn key(language: &dyn Language, unit: &Unit, permit: Option<&Permit>) -> String {
    let sources: Vec<_> = unit.sources().map(|it| (&it.path, sha256(&it.bytes))).collect();
    let interface = unit.interface.map(Interface::identity);
    let readable = permit.map(|permit| &permit.readable);
    let purpose = (interface, unit.folder, unit.helper_include, unit.is_debug, readable);
    let surroundings = language.toolchain().surroundings(unit.tool);
    sha256(
        format!("{surroundings} {:?} {sources:?} {purpose:?}", env::current_dir().ok()).as_bytes(),
    )
}
