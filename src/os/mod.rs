//! Everything that depends on the operating system, and the only `unsafe` code.
//!
//! The list at the end is the whole interface, and `windows` and `unix` each supply all of it.
//! `unix` leaves what POSIX does not cover to a kernel's folder: `linux`, `macos`, or `posix` for
//! any other. The files beside this one are shared by all.

#![allow(unsafe_code)]

mod allocator;
mod capture;
mod facts;
mod interrupt;
mod job;
mod meter;
mod streams;

#[cfg(all(target_os = "linux", not(plain_posix)))]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(any(plain_posix, not(any(target_os = "linux", target_os = "macos", windows))))]
mod posix;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(all(target_os = "linux", not(plain_posix)))]
use linux as kernel;
#[cfg(target_os = "macos")]
use macos as kernel;
#[cfg(any(plain_posix, not(any(target_os = "linux", target_os = "macos", windows))))]
use posix as kernel;
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

pub use facts::Package;
pub use interrupt::{interrupted, set_overtaken};
pub use job::{Breach, Confinement, Ending, Job, MOST_TASKS, Outcome, Role, Stdin, Stdout};
pub use system::files::{
    changed_at, finish_executable, is_executable, is_stdin_a_file, is_stream_name, link,
    link_within, ordinary_temp_file, own_stdout, set_executable, touch,
};
pub use system::paths::{cache_home, path_for_tools, real_path, storable_name, with_slashes};
pub use system::pipes::{has_no_writer, pipe};
pub use system::shell::{
    expand_wildcards, is_shim, quote, script_command, shell_command, shell_ending, split_words,
};
pub use system::signals::{die_if_interrupted, signal_name, trap_interrupts};
pub use system::supervisor::Supervisor;
pub use system::{SYSTEM, start};
