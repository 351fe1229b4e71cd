//! Only `os` knows which system this is, and only its folders know how.

use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

use crate::support::{files_in, repository};

/// Conditions on the system, its libraries, and what works differently on one of them.
const PARTICULAR: [&str; 7] = [
    r"\bcfg(_attr|_select)?!?\s*[({][^;]*?\b(unix|windows|target_(os|family|vendor|env))\b",
    r"\bstd::os\b|\bos::(unix|windows|linux|macos|fd)\b|\bconsts::(OS|FAMILY)\b",
    r"\b(libc|rustix|signal_hook|landlock|seccompiler|mach2|windows_sys|dunce|junction)::",
    r"\b(shlex|winsplit)::",
    r"\bcanonicalize\(",
    // After a backslash, the path is in a user's code that we look for.
    r#"[^\\]"/(bin|dev|proc|tmp|usr)\b"#,
    r#"var(_os)?\("(HOME|TMPDIR|LOCALAPPDATA)""#,
];

fn particulars_in(code: &str) -> Vec<&str> {
    let pattern = Regex::new(&PARTICULAR.join("|")).unwrap();
    pattern.find_iter(code).map(|found| found.as_str()).collect()
}

fn rust_files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    files_in(folder).into_iter().filter(|file| file.extension().is_some_and(|it| it == "rs"))
}

#[test]
fn nothing_depends_on_the_system_but_the_folders_of_os() {
    let (source, mut leaks) = (repository().join("src"), Vec::new());
    let os = source.join("os");
    let is_shared = |file: &PathBuf| {
        !file.starts_with(&os) || file.parent() == Some(&os) && !file.ends_with("mod.rs")
    };
    for file in rust_files_in(&source).filter(is_shared) {
        let code = fs::read_to_string(&file).unwrap();
        leaks.extend(particulars_in(&code).iter().map(|it| format!("{}: {it}", file.display())));
    }
    assert!(leaks.is_empty(), "\n{}", leaks.join("\n"));
}

#[test]
fn each_kind_of_dependence_is_recognised() {
    for code in [
        "#[cfg(all(test, not(unix)))]",
        r#"cfg!(target_os = "macos")"#,
        "use std::os::unix::fs::symlink;",
        "libc::fork()",
        "shlex::split(text)",
        "path.canonicalize()",
        r#"vec!["/bin/sh"]"#,
        r#"env::var_os("HOME")"#,
    ] {
        assert!(!particulars_in(code).is_empty(), "{code}");
    }
}
