//! Confines a job with what Linux offers to any user. `docs/sandbox.md` states the promises.
//!
//! `files` is Landlock, which also keeps signals and `ptrace` inside. `calls` is seccomp, for all
//! that Landlock leaves open. `account` bounds the processes and gives up root's powers.
//!
//! A long seccomp filter takes longer to install than a small program takes to run. So confined
//! jobs have a supervisor of their own, which installs it once, and they inherit it.

mod account;
mod calls;
mod files;

use std::io;
use std::sync::OnceLock;

use crate::os::{Confinement, Role};

pub use files::SYSTEM_FILES;

/// What the supervisor makes ready for its child.
pub struct Sandbox {
    rules: files::Rules,
    account: account::Account,
    role: Role,
}

impl Sandbox {
    /// From here on this process is under the filter too.
    pub fn prepare(confinement: &Confinement, role: Role) -> io::Result<Sandbox> {
        static FILTERED: OnceLock<Result<(), String>> = OnceLock::new();
        let rules = files::Rules::of(confinement)?;
        let filtered = FILTERED.get_or_init(|| calls::restrict().map_err(|it| it.to_string()));
        filtered.clone().map_err(|cause| io::Error::other(format!("seccomp failed: {cause}")))?;
        Ok(Sandbox { rules, account: account::Account::for_job()?, role })
    }

    /// Runs in the child, between `fork` and `exec`.
    pub fn enter(self) -> io::Result<()> {
        close_inherited_files()?;
        self.account.adopt()?;
        self.rules.enforce()?;
        if self.role == Role::Compiler {
            calls::ignore_changes_of_metadata().map_err(io::Error::other)?;
        }
        // SAFETY: the child has one thread, and holds no pointer into its environment.
        match unsafe { libc::clearenv() } {
            0 => Ok(()),
            _ => Err(io::Error::last_os_error()),
        }
    }
}

/// Whatever the caller's shell left open would be readable under any rules.
fn close_inherited_files() -> io::Result<()> {
    // SAFETY: it only marks descriptors, which stay open until `exec`.
    match unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}
