//! The processes of one job, picked out of the system's table.

use std::collections::HashMap;
use std::sync::LazyLock;

use rustix::io::Errno;
use rustix::process::{Pid, Signal, kill_process};

use super::table::Process;
use crate::os::kernel;
use crate::os::meter::Measurement;

/// A variable whose value is one supervisor's own. By it a process that has lost its parent and
/// left its group is still known, where the supervisor cannot adopt it.
pub const MARK: &str = "HOPJUDGE_SUPERVISOR";

pub struct Family {
    /// The process group that the job started in.
    group: i32,
    /// The others are remembered too, and cost nothing the next time.
    is_member: HashMap<i32, bool>,
}

impl Family {
    pub fn of(main_process: Pid) -> Family {
        Family { group: main_process.as_raw_pid(), is_member: HashMap::new() }
    }

    pub fn measure(&mut self, memory_limit: u64) -> Measurement {
        let members = self.members();
        let resident = members.iter().map(|member| member.resident_bytes);
        let largest = resident.clone().max().unwrap_or(0);
        // Forked processes share pages, so their sum only raises a suspicion, which is slow to
        // settle.
        let is_suspect = largest <= memory_limit && resident.sum::<u64>() > memory_limit;
        let pids = members.iter().map(|member| member.pid);
        let together = match is_suspect {
            true => pids.clone().filter_map(kernel::share_bytes).sum(),
            false => 0,
        };
        Measurement {
            cpu: members.iter().map(|member| member.cpu).sum(),
            memory_bytes: largest.max(together),
            tasks: members.iter().map(|member| member.threads).sum(),
            starved: pids.filter_map(kernel::starved).max().unwrap_or_default(),
            written: 0,
        }
    }

    /// Kills them all, and tells whether there were any and that could be done.
    pub fn kill(&mut self) -> bool {
        let members = self.members();
        let pids = members.iter().filter_map(|member| Pid::from_raw(member.pid));
        let refusals = pids.filter(|&pid| kill_process(pid, Signal::KILL) == Err(Errno::PERM));
        refusals.count() == 0 && !members.is_empty()
    }

    fn members(&mut self) -> Vec<Process> {
        let supervisor = std::process::id() as i32;
        let mut pids = kernel::all_pids();
        // The number of one that has ended may be given to another.
        pids.sort_unstable();
        self.is_member.retain(|pid, _| pids.binary_search(pid).is_ok());
        self.is_member.insert(supervisor, true);
        pids.retain(|pid| *pid != supervisor && self.is_member.get(pid) != Some(&false));
        self.pick(pids.into_iter().filter_map(kernel::process).collect(), is_marked_orphan)
    }

    fn pick(&mut self, mut found: Vec<Process>, is_marked: fn(&Process) -> bool) -> Vec<Process> {
        self.is_member.extend([(0, false), (1, false)]);
        for process in &found {
            let is_new = !self.is_member.contains_key(&process.pid);
            if is_new && (process.group == self.group || is_marked(process)) {
                self.is_member.insert(process.pid, true);
            }
        }
        // Any other belongs where its parent does. Parents usually come first, so this takes few
        // rounds.
        let mut settled = 0;
        while settled < self.is_member.len() {
            settled = self.is_member.len();
            for process in &found {
                if let Some(&is_member) = self.is_member.get(&process.parent) {
                    self.is_member.entry(process.pid).or_insert(is_member);
                }
            }
        }
        found.retain(|process| self.is_member.get(&process.pid) == Some(&true));
        found
    }
}

fn is_marked_orphan(process: &Process) -> bool {
    static SETTING: LazyLock<Option<String>> =
        LazyLock::new(|| std::env::var(MARK).ok().map(|value| format!("{MARK}={value}\0")));
    let (Some(environment), Some(setting)) = (kernel::orphans_environment(process), &*SETTING)
    else {
        return false;
    };
    memchr::memmem::find(&environment, setting.as_bytes()).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Rows are a pid, its parent and its group. The job's group is 20, and 50 bears the mark.
    fn members(family: &mut Family, rows: &[[i32; 3]]) -> Vec<i32> {
        let process =
            |&[pid, parent, group]: &[i32; 3]| Process { pid, parent, group, ..Process::default() };
        let members = family.pick(rows.iter().map(process).collect(), |it| it.pid == 50);
        members.iter().map(|member| member.pid).collect()
    }

    #[test]
    fn orphans_that_are_not_adopted_are_known_by_their_group_their_mark_or_their_past() {
        let family = &mut Family::of(Pid::from_raw(20).unwrap());
        let strangers = [[7, 1, 7], [8, 7, 7]];
        let own = [[31, 30, 30], [20, 9, 20], [30, 20, 30], [40, 1, 20], [50, 1, 49], [51, 50, 49]];
        assert_eq!(members(family, &[&strangers[..], &own].concat()), [31, 20, 30, 40, 50, 51]);
        assert_eq!(members(family, &[[31, 1, 30], [60, 1, 60]]), [31]);
    }
}
