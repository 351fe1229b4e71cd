//! A place to run one program at a time: a folder and a supervisor, both made on first use.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, anyhow};
use tempfile::TempDir;

use crate::os::{self, Job, Outcome, Supervisor};

/// The temporary folder of one command.
#[derive(Default)]
pub struct Scratch {
    folder: OnceLock<std::io::Result<TempDir>>,
    names_given: AtomicUsize,
}

impl Scratch {
    pub fn path(&self) -> Result<&Path> {
        let create = || {
            tempfile::Builder::new()
                .prefix("hopjudge-")
                .tempdir_in(os::path_for_tools(&os::real_path(std::env::temp_dir())?))
        };
        let folder = self.folder.get_or_init(create).as_ref();
        folder
            .map(TempDir::path)
            .map_err(|error| anyhow!("cannot make a temporary folder: {error}"))
    }

    /// A path that nothing else uses.
    pub fn unused_path(&self) -> Result<PathBuf> {
        Ok(self.path()?.join(self.names_given.fetch_add(1, Ordering::Relaxed).to_string()))
    }
}

pub struct Worker {
    pub scratch: Arc<Scratch>,
    folder: Option<PathBuf>,
    supervisor: Option<Supervisor>,
    /// One that has run a confined job is itself confined in part, so it runs no others.
    confined_supervisor: Option<Supervisor>,
    partner: Option<Box<Worker>>,
}

impl Worker {
    pub fn new(scratch: Arc<Scratch>) -> Worker {
        Worker { scratch, folder: None, supervisor: None, confined_supervisor: None, partner: None }
    }

    /// Lends a second worker, for a program that must run at the same time.
    pub fn with_partner<T>(&mut self, work: impl FnOnce(&mut Worker, &mut Worker) -> T) -> T {
        let mut partner =
            self.partner.take().unwrap_or_else(|| Box::new(Worker::new(self.scratch.clone())));
        let result = work(self, &mut partner);
        self.partner = Some(partner);
        result
    }

    /// The path of this worker's file called `name`, which does not exist yet: truncating an
    /// old file instead would make some file systems flush it.
    pub fn new_file(&mut self, name: &str) -> Result<PathBuf> {
        let path = self.folder()?.join(name);
        _ = fs::remove_file(&path);
        Ok(path)
    }

    pub fn write(&mut self, name: &str, content: &[u8]) -> Result<PathBuf> {
        let path = self.new_file(name)?;
        fs::write(&path, content).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    }

    /// An empty folder, so that nothing one run leaves behind is seen by the next.
    pub fn empty_folder(&mut self, name: &str) -> Result<PathBuf> {
        let path = self.folder()?.join(name);
        if !fs::read_dir(&path).is_ok_and(|mut entries| entries.next().is_none()) {
            // A program can make what cannot be removed, such as a folder that nobody may list.
            if fs::remove_dir_all(&path).is_err() && path.exists() {
                fs::rename(&path, self.scratch.unused_path()?)
                    .with_context(|| format!("cannot empty {}", path.display()))?;
            }
            fs::create_dir_all(&path).with_context(|| format!("cannot make {}", path.display()))?;
        }
        Ok(path)
    }

    /// Runs `job`, unless `cancelled` says so or the user interrupts.
    pub fn run(&mut self, job: Job, cancelled: &dyn Fn() -> bool) -> Result<Outcome> {
        let kept = match job.confinement {
            Some(_) => &mut self.confined_supervisor,
            None => &mut self.supervisor,
        };
        let mut supervisor = match kept.take() {
            Some(supervisor) => supervisor,
            None => Supervisor::start(self.scratch.path()?)
                .context("cannot start a supervising process")?,
        };
        let outcome = supervisor.run(job, &|| cancelled() || os::interrupted())?;
        *kept = Some(supervisor);
        Ok(outcome)
    }

    fn folder(&mut self) -> Result<&Path> {
        let folder = match self.folder.take() {
            Some(folder) => folder,
            None => {
                let folder = self.scratch.unused_path()?;
                fs::create_dir(&folder)
                    .with_context(|| format!("cannot make {}", folder.display()))?;
                folder
            }
        };
        Ok(self.folder.insert(folder))
    }
}
