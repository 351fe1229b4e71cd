//! `judge --watch`: a new round whenever something that the last one read has changed.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result, ensure};
use notify::event::{EventKind, ModifyKind};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::arguments::Arguments;
use super::reports;
use super::round::{DEFAULT_FOLDER, Round};
use crate::cli::rerun::Invocation;
use crate::cli::{Status, console, files};
use crate::engine::Interrupted;
use crate::engine::fixtures::is_clutter;
use crate::os;

/// A round starts once an editor has had this long to finish saving.
const SETTLING: Duration = Duration::from_millis(15);
/// Its report is held back until this long after the save, so that a burst of saves gives one.
const BURST: Duration = Duration::from_millis(250);

pub fn watch<'a>(
    arguments: &Arguments,
    new_round: impl Fn() -> Round<'a>,
    invocation: &Invocation,
) -> Result<Status> {
    ensure!(
        arguments.tests.iter().all(|path| path != Path::new("-")),
        "--watch cannot read the fixtures from stdin"
    );
    let mut changes = Changes::new(arguments)?;
    let mut hold_until = Instant::now();
    while !console::is_stdout_closed() {
        let mut round = new_round();
        let started = SystemTime::now();
        changes.follow(&named_paths(arguments));
        let report = round.judge();

        // A header that was saved before it was known to matter gave no event.
        let missed =
            changes.follow(&round.files_read()).iter().any(|file| is_modified_since(file, started));
        let is_overtaken =
            missed || changes.comes_within(hold_until.saturating_duration_since(Instant::now()));
        if !is_overtaken && Interrupted::check().is_ok() {
            if let Err(error) =
                report.and_then(|report| reports::publish(&report, &round, invocation))
            {
                console::report_error(&error);
            }
            console::note("waiting for changes; Ctrl-C ends it");
            while !console::is_stdout_closed() && !os::interrupted() && !changes.comes_within(BURST)
            {
            }
        }

        while changes.comes_within(SETTLING) {}
        hold_until = Instant::now() + BURST;
        os::set_overtaken(false);
        // Only Ctrl-C, or a save in this very moment, is left to interrupt.
        if os::interrupted() && !changes.comes_within(SETTLING) {
            return Err(Interrupted.into());
        }
    }
    Ok(Status::Passed)
}

/// Those on the command line, where they exist or may come to.
fn named_paths(arguments: &Arguments) -> Vec<PathBuf> {
    let command_words = arguments
        .commands
        .iter()
        .filter_map(|command| os::split_words(command.to_str()?))
        .flatten();
    let default = arguments.tests.is_empty().then(|| DEFAULT_FOLDER.into());
    let given = arguments.words.iter().chain(&arguments.tests).cloned().chain(default);
    // What a command redirects to would start a round at every round.
    let run_by_commands = command_words
        .take_while(|word| !word.contains('>'))
        .map(PathBuf::from)
        .filter(|path| path.is_file());
    given.chain(arguments.judging.helper_paths()).chain(run_by_commands).collect()
}

fn is_modified_since(file: &Path, time: SystemTime) -> bool {
    let modified = file.metadata().and_then(|file| file.modified());
    file.is_file()
        && modified.is_ok_and(|modified| modified >= time && modified <= SystemTime::now())
}

struct Changes {
    watcher: RecommendedWatcher,
    /// Absolute paths of files, and of folders in which every file counts.
    followed: Arc<Mutex<HashSet<PathBuf>>>,
    events: Receiver<()>,
}

impl Changes {
    fn new(arguments: &Arguments) -> Result<Changes> {
        let followed = Arc::<Mutex<HashSet<PathBuf>>>::default();
        let own_reports: Vec<PathBuf> = arguments
            .report_files()
            .filter_map(|(_, path)| files::destination(path).ok())
            .collect();
        let (shared, (sender, events)) = (followed.clone(), mpsc::channel());
        let on_event = move |event: notify::Result<Event>| {
            let Ok(Event { kind, paths, .. }) = event else { return };
            let followed = shared.lock().expect("no thread panics");
            let matters =
                |path: &PathBuf| !own_reports.contains(path) && is_change(kind, path, &followed);
            if paths.iter().any(matters) {
                os::set_overtaken(true);
                _ = sender.send(());
            }
        };
        let watcher = notify::recommended_watcher(on_event).context("cannot watch for changes")?;
        Ok(Changes { watcher, followed, events })
    }

    /// Returns those that were not followed yet. Editors save by renaming, so it is their folders
    /// that are watched.
    fn follow(&mut self, paths: &[PathBuf]) -> Vec<PathBuf> {
        let spellings = paths
            .iter()
            .flat_map(|path| [files::path_in_real_folder(path), os::real_path(path)])
            .flatten();
        let (mut new, mut folders) = (Vec::new(), BTreeSet::new());
        for path in spellings {
            let mut followed = self.followed.lock().expect("no thread panics");
            let is_covered = path.ancestors().skip(1).any(|above| followed.contains(above));
            new.extend(followed.insert(path.clone()).then(|| path.clone()));
            if !is_covered {
                folders.extend(path.parent().map(|parent| (parent.to_owned(), false)));
                folders.extend(path.is_dir().then_some((path, true)));
            }
        }
        for (folder, is_whole) in folders {
            let mode =
                if is_whole { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive };
            if let Err(error) = self.watcher.watch(&folder, mode)
                && folder.exists()
            {
                console::warn(&format!(
                    "changes in {} will not be seen: {error}",
                    folder.display()
                ));
            }
        }
        new
    }

    fn comes_within(&self, wait: Duration) -> bool {
        self.events.recv_timeout(wait).is_ok()
    }
}

/// In a followed folder, a file that no round has read matters only when it comes or goes.
/// Otherwise a log kept there would start one round after another.
fn is_change(kind: EventKind, path: &Path, followed: &HashSet<PathBuf>) -> bool {
    let is_editors_own = |name: &str| {
        is_clutter(name) && !name.ends_with(".prob")
            || name.ends_with(['~', '#'])
            || name == "__pycache__"
    };
    let lies_in = |folder: &Path| {
        let mut below = path.strip_prefix(folder).into_iter().flatten();
        followed.contains(folder) && below.all(|part| !is_editors_own(&part.to_string_lossy()))
    };
    match kind {
        EventKind::Access(_) => false,
        EventKind::Modify(ModifyKind::Any | ModifyKind::Data(_) | ModifyKind::Metadata(_)) => {
            followed.contains(path) && !path.is_dir()
        }
        _ => path.ancestors().any(lies_in),
    }
}

#[cfg(test)]
mod tests {
    use notify::event::{CreateKind, DataChange};

    use super::*;

    #[test]
    fn only_what_a_round_could_read_starts_another() {
        let followed = ["/work/a.cpp", "/work/test"].map(PathBuf::from).into();
        let made = EventKind::Create(CreateKind::File);
        let written = EventKind::Modify(ModifyKind::Data(DataChange::Any));
        for (kind, path, starts_a_round) in [
            (written, "/work/a.cpp", true),
            (made, "/work/test/2.in", true),
            (made, "/work/unrelated.txt", false),
            (made, "/work/test/.2.in.swp", false),
            (written, "/work/test/log.txt", false),
        ] {
            assert_eq!(is_change(kind, Path::new(path), &followed), starts_a_round, "{path}");
        }
    }
}
