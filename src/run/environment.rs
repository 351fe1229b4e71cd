//! Makes a job see the same surroundings whoever starts the judge.

use std::ffi::OsString;
use std::path::Path;
use std::sync::LazyLock;

use crate::os::{Job, SYSTEM};

const SET: [(&str, &str); 6] = [
    ("ONLINE_JUDGE", "true"),
    ("LC_ALL", SYSTEM.locale),
    ("LANG", SYSTEM.locale),
    ("TZ", "UTC"),
    ("PYTHONUTF8", "1"),
    ("PYTHONHASHSEED", "0"),
];

/// The variables that change how a runtime behaves. A `*` stands for any ending. Every job loses
/// all of them, since an executable or a shell command may be in any language.
const REMOVED: [&str; 10] = [
    "LANGUAGE FORCE_COLOR CLICOLOR_FORCE LOCAL DEBUG POSIXLY_CORRECT BASH_ENV SHELLOPTS",
    "MALLOC_* Malloc* GLIBC_TUNABLES GLIBCXX_* OMP_* _STDBUF_* LD_PRELOAD LD_DEBUG* LD_AUDIT",
    "ASAN_OPTIONS UBSAN_OPTIONS LSAN_OPTIONS",
    "PYTHON* PYPY*",
    "NODE_* UV_THREADPOOL_SIZE",
    "JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS JAVA_OPTS KOTLIN_OPTS",
    "GODEBUG GOGC GOMAXPROCS GOMEMLIMIT GOTRACEBACK",
    "RUST_BACKTRACE RUST_LIB_BACKTRACE RUST_MIN_STACK",
    "DOTNET_* COMPlus_* CORECLR_* MONO_*",
    "RUBYOPT PERL5OPT PERL_UNICODE PERLIO",
];

/// Of those, the ones that find a tool or a library, or say where its files go.
const KEPT: [&str; 3] = [
    "PYTHON PYTHONPATH PYTHONHOME PYTHONPLATLIBDIR PYTHONUSERBASE PYTHONNOUSERSITE \
     PYTHONPYCACHEPREFIX PYTHONDONTWRITEBYTECODE",
    "NODE_PATH NODE_VERSION",
    "DOTNET_ROOT* MONO_PATH MONO_GAC_PREFIX MONO_CFG_DIR",
];

const FOR_CONFINED: &str = "PATH LD_LIBRARY_PATH PYTHONPATH PYTHONHOME PYTHONPLATLIBDIR \
                            PYTHONUSERBASE PYTHONNOUSERSITE NODE_PATH";

static CALLERS_SETTINGS: LazyLock<Vec<OsString>> = LazyLock::new(|| {
    let names = std::env::vars_os().map(|(name, _)| name);
    names.filter(|name| name.to_str().is_some_and(is_setting)).collect()
});

fn is_setting(name: &str) -> bool {
    let is_same = |a: &str, b: &str| match SYSTEM.ignores_case_of_variables {
        true => a.eq_ignore_ascii_case(b),
        false => a == b,
    };
    let matches = |pattern: &str| match pattern.strip_suffix('*') {
        Some(start) => name.get(..start.len()).is_some_and(|own| is_same(own, start)),
        None => is_same(name, pattern),
    };
    let is_in = |rows: &[&str]| rows.iter().flat_map(|row| row.split(' ')).any(matches);
    is_in(&REMOVED) && !is_in(&KEPT)
}

pub fn standardise(job: &mut Job) {
    job.environment.extend(CALLERS_SETTINGS.iter().map(|name| (name.clone(), None)));
    for (name, value) in SET {
        set_variable(job, name, value);
    }
}

/// A confined job inherits nothing, so it is handed what finds tools and libraries.
pub fn for_confined(job: &mut Job, home: &Path, steering: &[&str]) {
    let mut settings: Vec<(OsString, Option<OsString>)> = Vec::new();
    // Python finds the user's packages from the home folder, which is about to change.
    let user_base = std::env::home_dir().map(|home| home.join(".local").into());
    settings.push(("PYTHONUSERBASE".into(), user_base));
    for name in FOR_CONFINED.split(' ').chain(steering.iter().copied()) {
        settings.extend(std::env::var_os(name).map(|value| (name.into(), Some(value))));
    }
    settings.extend(["HOME", "TMPDIR"].map(|name| (name.into(), Some(home.into()))));
    job.environment.splice(..0, settings);
}

pub fn set_variable(job: &mut Job, name: &str, value: impl Into<OsString>) {
    job.environment.push((name.into(), Some(value.into())));
}
