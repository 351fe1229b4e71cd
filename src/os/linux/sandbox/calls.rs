//! Which system calls a job may make, by seccomp.
//!
//! Those that are listed are allowed, so a call that a later kernel adds opens nothing. Any other
//! looks as if the kernel lacked it, which makes libraries fall back on older ones.

use std::collections::BTreeMap;

use libc::*;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

type Rules = BTreeMap<i64, Vec<SeccompRule>>;

/// Landlock decides what these reach.
#[rustfmt::skip]
const FILES: &[c_long] = &[
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv,
    SYS_pwritev, SYS_preadv2, SYS_pwritev2, SYS_openat, SYS_close, SYS_close_range, SYS_lseek,
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat,
    SYS_faccessat2, SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir,
    SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_linkat, SYS_symlinkat, SYS_mknodat,
    SYS_truncate, SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_flock, SYS_fcntl, SYS_umask,
    SYS_dup, SYS_dup3, SYS_pipe2, SYS_splice, SYS_tee, SYS_copy_file_range, SYS_memfd_create,
];

#[rustfmt::skip]
const MEMORY_AND_WAITING: &[c_long] = &[
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_mincore,
    SYS_msync, SYS_mlock, SYS_munlock, SYS_membarrier, SYS_get_mempolicy, SYS_futex,
    SYS_set_robust_list, SYS_rseq, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl,
    SYS_epoll_pwait, SYS_epoll_pwait2, SYS_eventfd2, SYS_nanosleep, SYS_clock_nanosleep,
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_getitimer,
    SYS_setitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_gettime, SYS_timer_delete,
    SYS_timerfd_create, SYS_timerfd_settime, SYS_timerfd_gettime, SYS_sched_yield,
    SYS_restart_syscall, SYS_getrandom,
];

/// Landlock keeps signals inside the job.
#[rustfmt::skip]
const PROCESSES: &[c_long] = &[
    SYS_execve, SYS_execveat, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid,
    SYS_set_tid_address, SYS_prctl, SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigaction,
    SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_signalfd4, SYS_pidfd_open, SYS_pidfd_send_signal,
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_setpgid, SYS_getsid, SYS_setsid,
    SYS_getuid, SYS_geteuid, SYS_getresuid, SYS_getgid, SYS_getegid, SYS_getresgid,
    SYS_getgroups, SYS_getrusage, SYS_getpriority, SYS_getcpu, SYS_uname, SYS_sysinfo,
    SYS_capget, SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler,
    SYS_sched_get_priority_min, SYS_sched_get_priority_max,
];

/// No socket can be made but a connected pair.
#[rustfmt::skip]
const SOCKET_PAIRS: &[c_long] = &[
    SYS_sendto, SYS_recvfrom, SYS_sendmsg, SYS_recvmsg, SYS_shutdown, SYS_getsockname,
    SYS_getpeername, SYS_getsockopt, SYS_setsockopt,
];

/// The supervisor starts a job with these. They give a job nothing.
#[rustfmt::skip]
const CONFINING: &[c_long] = &[
    SYS_landlock_create_ruleset, SYS_landlock_add_rule, SYS_landlock_restrict_self, SYS_seccomp,
    SYS_setresuid, SYS_capset,
];

#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER_FORMS: &[c_long] = &[
    SYS_open, SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_mkdir,
    SYS_rmdir, SYS_unlink, SYS_rename, SYS_renameat, SYS_link, SYS_symlink, SYS_dup2, SYS_pipe,
    SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_eventfd, SYS_fork, SYS_vfork,
    SYS_pause, SYS_alarm, SYS_time, SYS_getpgrp, SYS_getrlimit, SYS_setrlimit, SYS_arch_prctl,
    SYS_sendfile, SYS_fadvise64,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_FORMS: &[c_long] = &[SYS_renameat];

/// Landlock would let these change any file that the user owns.
#[rustfmt::skip]
const METADATA: &[c_long] = &[
    SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat,
];
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER_METADATA: &[c_long] = &[
    SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_METADATA: &[c_long] = &[];

/// They ask about a terminal or a pipe. Others could type into the one, or mark a file.
const IOCTLS: [Ioctl; 8] =
    [TCGETS, TCGETS2, TIOCGWINSZ, TIOCGPGRP, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];

/// For this process and all that it starts.
pub fn restrict() -> seccompiler::Result<()> {
    let lists = [FILES, MEMORY_AND_WAITING, PROCESSES, SOCKET_PAIRS, CONFINING, OLDER_FORMS];
    let mut allowed = always(&lists);
    // The process 0 is the caller.
    for call in [SYS_prlimit64, SYS_sched_setaffinity] {
        allowed.insert(call, vec![argument(0, Eq, 0)?]);
    }
    // Its other modes would take room past the limit on a file's size.
    allowed.insert(SYS_fallocate, vec![argument(1, Eq, 0)?]);
    // The other namespaces take powers that only a new user's namespace would give.
    allowed.insert(SYS_clone, vec![argument(0, MaskedEq(CLONE_NEWUSER as u64), 0)?]);
    // A pair of datagram sockets could still send to any address.
    let kinds = [SOCK_STREAM, SOCK_SEQPACKET].map(|kind| argument(1, MaskedEq(0xf), kind as u64));
    allowed.insert(SYS_socketpair, kinds.into_iter().collect::<seccompiler::Result<_>>()?);
    let requests = IOCTLS.map(|request| argument(1, Eq, request as _));
    allowed.insert(SYS_ioctl, requests.into_iter().collect::<seccompiler::Result<_>>()?);
    install(allowed, SeccompAction::Allow, SeccompAction::Errno(ENOSYS as u32))?;

    // Mono dies unless it can set its threads' priority, which could be any process's.
    let ignored = always(&[&[SYS_sched_setscheduler, SYS_sched_setparam]]);
    install(ignored, SeccompAction::Errno(0), SeccompAction::Allow)?;

    // They are refused already, but the latest filter chooses the error, and this one says why.
    let refused = always(&[&[SYS_socket, SYS_ptrace], METADATA, OLDER_METADATA]);
    install(refused, SeccompAction::Errno(EPERM as u32), SeccompAction::Allow)
}

/// They still do nothing, but report success, since linkers insist on it.
pub fn ignore_changes_of_metadata() -> seccompiler::Result<()> {
    install(always(&[METADATA, OLDER_METADATA]), SeccompAction::Errno(0), SeccompAction::Allow)
}

fn always(lists: &[&[c_long]]) -> Rules {
    lists.concat().into_iter().map(|call| (call, Vec::new())).collect()
}

fn argument(index: u8, test: SeccompCmpOp, value: u64) -> seccompiler::Result<SeccompRule> {
    let condition = SeccompCondition::new(index, SeccompCmpArgLen::Dword, test, value)?;
    Ok(SeccompRule::new(vec![condition])?)
}

fn install(rules: Rules, matched: SeccompAction, other: SeccompAction) -> seccompiler::Result<()> {
    let filter = SeccompFilter::new(rules, other, matched, std::env::consts::ARCH.try_into()?)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}
