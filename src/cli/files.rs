//! Opens the user's inputs, and writes files whole or not at all.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::console;
use crate::builtin::Problem;
use crate::builtin::describe;
use crate::engine::fixtures::answer_extension;
use crate::model::MAX_INPUT_BYTES;
use crate::os;

/// The files given, or stdin if there are none.
pub fn or_stdin(files: &[PathBuf]) -> Vec<PathBuf> {
    if files.is_empty() { vec!["-".into()] } else { files.to_vec() }
}

/// Like [`open`], but tells a person at a terminal what to type.
pub fn open_input(path: &Path, problem: &Problem) -> Result<(String, Box<dyn Read>)> {
    if path == "-" && io::stdin().is_terminal() {
        let layout = describe::input(&problem.shape);
        let keys = os::SYSTEM.end_of_input;
        console::note(&format!("type or paste an input, then press {keys}.\n\n{layout}"));
    }
    open(path)
}

/// The input's name for messages, and its bytes.
pub fn open(path: &Path) -> Result<(String, Box<dyn Read>)> {
    if path == "-" {
        return Ok(("stdin".to_owned(), Box::new(io::stdin().lock())));
    }
    let name = path.display().to_string();
    let file = File::open(path).with_context(|| match name.contains('[') {
        true => format!("input comes from a file or stdin, and there is no file `{name}`"),
        false => format!("cannot open {name}"),
    })?;
    let metadata = file.metadata()?;
    ensure!(!metadata.is_dir(), "cannot open {name}: it is a folder");
    ensure!(metadata.len() <= MAX_INPUT_BYTES, "{name} is past the limit of 1 GiB");
    Ok((name, Box::new(file)))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

/// Fails now, and not after a long run, if `path` cannot be written.
pub fn check_writable(path: &Path) -> Result<()> {
    ensure!(!path.is_dir(), "cannot write {}: it is a folder", path.display());
    if !is_stream(path) {
        let trial = os::ordinary_temp_file(folder_of(path));
        trial.map_err(|error| anyhow!("cannot write {}: {}", path.display(), error.kind()))?;
    }
    Ok(())
}

/// An absolute path with no link in its folder. The file itself need not exist.
pub fn path_in_real_folder(path: &Path) -> io::Result<PathBuf> {
    match path.file_name() {
        Some(name) => Ok(os::real_path(folder_of(path))?.join(name)),
        None => os::real_path(path),
    }
}

/// Where writing to `path` would land.
pub fn destination(path: &Path) -> io::Result<PathBuf> {
    os::real_path(path).or_else(|_| path_in_real_folder(path))
}

/// Fails if the report that `flag` names would replace one of the files being judged with.
pub fn check_is_none_of<'a>(
    flag: &str,
    report: &Path,
    mut inputs: impl Iterator<Item = &'a PathBuf>,
) -> Result<()> {
    let is_input = report.is_file()
        && inputs.any(|input| {
            input.is_file() && same_file::is_same_file(input, report).unwrap_or(false)
        });
    ensure!(
        !is_input,
        "{flag} would replace {}, which is a fixture or a solution",
        report.display()
    );
    Ok(())
}

/// Such as `/dev/stdout` or a pipe, which must be written to and not replaced.
pub fn is_stream(path: &Path) -> bool {
    os::is_stream_name(path) || path.metadata().is_ok_and(|file| !file.is_file())
}

fn staged(path: &Path, content: &[u8]) -> io::Result<tempfile::NamedTempFile> {
    let mut file = os::ordinary_temp_file(folder_of(path))?;
    file.write_all(content)?;
    Ok(file)
}

pub fn replace(path: &Path, content: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        if is_stream(path) {
            return File::options().append(true).open(path)?.write_all(content);
        }
        // Through any link, so that the link stays one.
        let target = os::real_path(path).unwrap_or_else(|_| path.to_owned());
        let file = staged(&target, content)?;
        if let Ok(old) = target.metadata() {
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok(file.persist(&target).map(drop)?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Whether [`create`] would succeed: nothing is at `path`, or just that content.
pub fn is_free_for(path: &Path, content: &[u8]) -> bool {
    let same = |file: fs::Metadata| {
        file.len() == content.len() as u64 && fs::read(path).is_ok_and(|old| old == content)
    };
    path.symlink_metadata().is_err() || path.metadata().is_ok_and(same)
}

/// Never overwrites.
pub fn create(path: &Path, content: &[u8]) -> Result<()> {
    if path.exists() && is_free_for(path, content) {
        return Ok(());
    }
    let write = || -> io::Result<()> {
        fs::create_dir_all(folder_of(path))?;
        Ok(staged(path, content)?.persist_noclobber(path).map(drop)?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Writes a fixture pair under the first number that is free, or that holds just this pair already.
pub fn save_pair(folder: &Path, prefix: &str, input: &[u8], answer: &[u8]) -> Result<()> {
    let named = |number: usize, extension| folder.join(format!("{prefix}-{number}.{extension}"));
    let extension = answer_extension(folder)?;
    let pair = |number| [(named(number, "in"), input), (named(number, extension), answer)];
    // A `.ans` of that name would be preferred to our `.out`.
    let is_free = |&number: &usize| {
        (extension == "ans" || !named(number, "ans").exists())
            && pair(number).iter().all(|(path, content)| is_free_for(path, content))
    };
    let pair = pair((1..).find(is_free).expect("the numbers do not run out"));
    pair.iter().rev().try_for_each(|(path, content)| create(path, content))?;
    console::note(&format!("saved {} and {}", pair[0].0.display(), pair[1].0.display()));
    Ok(())
}

/// Fails now, and not after a long run, if `--save` names no folder for a fixture.
pub fn check_folder(folder: Option<&Path>) -> Result<()> {
    match folder {
        Some(folder) if folder.exists() && !folder.is_dir() => {
            bail!("cannot save into {}: it is not a folder", folder.display())
        }
        Some(folder) => answer_extension(folder).map(drop),
        None => Ok(()),
    }
}
