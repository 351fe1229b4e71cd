//! Which files a job may open, by Landlock.

use std::io;
use std::os::fd::{AsFd, IntoRawFd, OwnedFd};
use std::path::Path;
use std::sync::LazyLock;

use landlock::{
    ABI, Access, AccessFs, BitFlags, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, Scope,
};
use rustix::fs::{FileType, Mode, OFlags};

use crate::os::Confinement;

/// The first that keeps signals inside. It came with Linux 6.12.
const VERSION: ABI = ABI::V6;

/// What every job may read. Not the whole of `/usr` or `/etc`, where people keep work and keys.
pub const SYSTEM_FILES: &str = "\
    /bin /sbin /lib /lib32 /lib64 /nix/store \
    /usr/bin /usr/sbin /usr/lib /usr/lib32 /usr/lib64 /usr/libexec /usr/include /usr/share \
    /usr/local/bin /usr/local/lib /usr/local/lib64 /usr/local/libexec /usr/local/include \
    /etc/ld.so.cache /etc/ld.so.conf /etc/ld.so.conf.d /etc/localtime /etc/os-release \
    /etc/passwd /etc/group /etc/nsswitch.conf /etc/ssl/openssl.cnf /etc/crypto-policies \
    /dev/zero /dev/random /dev/urandom \
    /proc/cpuinfo /proc/meminfo /proc/stat /proc/sys/vm /sys/devices/system/cpu";

/// Opened once, since a job pays for every path that is looked up.
static SYSTEM: LazyLock<Vec<Place>> = LazyLock::new(|| {
    let paths = SYSTEM_FILES.split(' ').filter_map(|path| Path::new(path).canonicalize().ok());
    let mut paths: Vec<_> = paths.collect();
    paths.sort();
    paths.dedup_by(|inner, outer| inner.starts_with(outer));
    paths.iter().filter_map(|path| Place::open(path)).collect()
});

struct Place {
    descriptor: OwnedFd,
    is_folder: bool,
}

pub struct Rules(RulesetCreated);

impl Place {
    /// What does not exist needs no rule.
    fn open(path: &Path) -> Option<Place> {
        let descriptor =
            rustix::fs::open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty()).ok()?;
        let kind = FileType::from_raw_mode(rustix::fs::fstat(&descriptor).ok()?.st_mode);
        Some(Place { descriptor, is_folder: kind.is_dir() })
    }
}

impl Rules {
    pub fn of(confinement: &Confinement) -> io::Result<Rules> {
        let ruleset = Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(AccessFs::from_all(VERSION))
            .and_then(|ruleset| ruleset.scope(Scope::from_all(VERSION)))
            .and_then(Ruleset::create);
        let mut rules = Rules(ruleset.map_err(|_| {
            io::Error::other("it takes Linux 6.12 or later, with Landlock turned on")
        })?);

        let reading = AccessFs::from_read(VERSION);
        // The judge would follow a link that a program left in its folder.
        let never = AccessFs::MakeSym | AccessFs::MakeChar | AccessFs::MakeBlock;
        let writing = AccessFs::from_all(VERSION) & !never;
        for place in SYSTEM.iter() {
            rules.allow(place, reading)?;
        }
        for place in confinement.readable.iter().filter_map(|path| Place::open(path.as_ref())) {
            rules.allow(&place, reading)?;
        }
        let writable = confinement.writable.iter().map(Path::new).chain([Path::new("/dev/null")]);
        for place in writable.filter_map(Place::open) {
            rules.allow(&place, writing)?;
        }
        Ok(rules)
    }

    /// Runs in the child, which alone can name its own part of `/proc`.
    pub fn enforce(mut self) -> io::Result<()> {
        if let Some(own) = Place::open(Path::new("/proc/self")) {
            self.allow(&own, AccessFs::ReadFile | AccessFs::ReadDir)?;
            // The kernel forgets a folder in `/proc` that nothing holds, and the rule with it.
            rustix::io::fcntl_setfd(&own.descriptor, rustix::io::FdFlags::empty())?;
            _ = own.descriptor.into_raw_fd();
        }
        self.0.restrict_self().map(drop).map_err(io::Error::other)
    }

    fn allow(&mut self, place: &Place, rights: BitFlags<AccessFs>) -> io::Result<()> {
        let rights = if place.is_folder { rights } else { rights & AccessFs::from_file(VERSION) };
        let rule = PathBeneath::new(place.descriptor.as_fd(), rights);
        (&mut self.0).add_rule(rule).map(drop).map_err(io::Error::other)
    }
}
