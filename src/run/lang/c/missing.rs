//! The headers that the sites have and this machine may lack.

use crate::os;

const UTHASH: &str = "uthash (on Debian or Ubuntu: apt install uthash-dev)";
/// How a header's name starts, and what to install.
const HEADERS: [(&str, &str); 10] = [
    ("atcoder/", "the AtCoder Library (github.com/atcoder/ac-library), in a folder named by CPATH"),
    ("boost/", "Boost (on Debian or Ubuntu: apt install libboost-dev)"),
    ("gmp.h", "GMP (on Debian or Ubuntu: apt install libgmp-dev)"),
    ("gmpxx.h", "GMP (on Debian or Ubuntu: apt install libgmp-dev)"),
    (
        "Eigen/",
        "Eigen (on Debian or Ubuntu: apt install libeigen3-dev), in a folder named by CPATH",
    ),
    ("absl/", "Abseil (on Debian or Ubuntu: apt install libabsl-dev)"),
    ("range/v3/", "range-v3 (on Debian or Ubuntu: apt install librange-v3-dev)"),
    ("uthash.h", UTHASH),
    ("bits/extc++.h", "GCC's library: install g++, and name it in CXX"),
    ("ext/pb_ds/", "GCC's library: install g++, and name it in CXX"),
];
const RECENT_HEADERS: &str = "format print expected generator flat_map flat_set mdspan stdfloat \
    stacktrace spanstream ranges span concepts numbers bit stdbit.h stdckdint.h";

pub fn header(errors: &str) -> Option<String> {
    let (_, error) = errors.split_once("fatal error: ")?;
    let error = error.lines().next()?;
    let by_gcc = error.strip_suffix(": No such file or directory");
    let name = by_gcc.or_else(|| error.split_once("' file not found")?.0.strip_prefix('\''))?;

    let remedy = match HEADERS.iter().find(|(start, _)| name.starts_with(start)) {
        // A misspelt part of a library that is there is the solution's own slip.
        Some((start, _)) if start.ends_with('/') && is_installed(start) => return None,
        Some((_, library)) => library,
        None if RECENT_HEADERS.split(' ').any(|recent| recent == name) => "GCC 15, or thereabouts",
        None => return None,
    };
    Some(format!("it includes <{name}>, which needs {remedy}"))
}

/// What the sites' Linux has, and this system does not.
pub fn of_system(errors: &str) -> Option<String> {
    let marks = ["error: ", "undefined reference"];
    let (_, error) =
        errors.lines().find_map(|line| marks.iter().find_map(|it| line.split_once(it)))?;
    let mut names = error.rsplit(|c: char| !c.is_alphanumeric() && !"_./".contains(c));
    let name = names.find(|name| os::SYSTEM.lacks_in_c.iter().any(|end| name.ends_with(end)))?;
    Some(format!("it uses {name}, which Linux has and this system lacks"))
}

/// LeetCode includes it unasked.
pub fn uthash(errors: &str) -> Option<String> {
    let lacks_it =
        |line: &str| line.contains("unknown type name") && line.contains("UT_hash_handle");
    errors.lines().any(lacks_it).then(|| format!("it needs {UTHASH}"))
}

fn is_installed(folder: &str) -> bool {
    let lists = ["CPATH", "CPLUS_INCLUDE_PATH"].map(|it| std::env::var_os(it).unwrap_or_default());
    let usual = os::SYSTEM.header_folders.iter().map(Into::into);
    lists.iter().flat_map(std::env::split_paths).chain(usual).any(|it| it.join(folder).is_dir())
}
