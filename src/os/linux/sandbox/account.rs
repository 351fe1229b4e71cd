//! The kernel's own bound on processes, which it keeps for each user, and never for root.
//!
//! The supervisor stops a program long before this bound. But it only looks now and then, and
//! processes that multiply could keep it from ever looking again.

use std::{fs, io};

use rustix::io::Errno;
use rustix::process::{Resource, Rlimit, Uid, geteuid, getrlimit, setrlimit};
use rustix::thread::{self, CapabilitiesSecureBits, CapabilitySet, CapabilitySets};

/// How many processes and threads a job may add. It leaves room for the user's other work.
const ROOM: u64 = 2048;
/// Above the numbers that systems give to people and to containers.
const FIRST_SPARE_USER: u32 = 0x7f00_0000;

pub struct Account {
    most_tasks: u64,
    /// For root's jobs.
    spare_user: Option<Uid>,
}

impl Account {
    pub fn for_job() -> io::Result<Account> {
        let spare_user = Uid::from_raw(FIRST_SPARE_USER + std::process::id());
        Ok(Account {
            most_tasks: tasks_running()? + ROOM,
            spare_user: geteuid().is_root().then_some(spare_user),
        })
    }

    /// Runs in the child.
    pub fn adopt(&self) -> io::Result<()> {
        let allowed = getrlimit(Resource::Nproc).current.unwrap_or(u64::MAX);
        let most = Some(self.most_tasks.min(allowed));
        setrlimit(Resource::Nproc, Rlimit { current: most, maximum: most })?;
        self.spare_user.map_or(Ok(()), leave_root)
    }
}

/// Those of the whole system, which is quick to learn, and no fewer than this user's.
fn tasks_running() -> io::Result<u64> {
    let load = fs::read_to_string("/proc/loadavg")?;
    let count = load.split_once('/').and_then(|(_, rest)| rest.split(' ').next()?.parse().ok());
    count.ok_or_else(|| io::Error::other("/proc/loadavg cannot be read"))
}

/// One power stays: to open root's own files, such as its toolchain, where Landlock allows them.
fn leave_root(user: Uid) -> io::Result<()> {
    let bits = CapabilitiesSecureBits::NO_ROOT | CapabilitiesSecureBits::NO_SETUID_FIXUP;
    thread::set_capabilities_secure_bits(bits)?;
    match thread::set_thread_res_uid(user, user, user) {
        // A container with users of its own has no such number, but its root is counted.
        Ok(()) | Err(Errno::INVAL) => {}
        Err(error) => return Err(error.into()),
    }
    let kept = CapabilitySet::DAC_OVERRIDE;
    let sets = CapabilitySets { effective: kept, permitted: kept, inheritable: kept };
    thread::set_capabilities(None, sets)?;
    Ok(thread::configure_capability_in_ambient_set(kept, true)?)
}
