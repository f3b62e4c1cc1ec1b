//! Watching and ending a run's processes through `/proc`.

use std::fs;
use std::os::fd::OwnedFd;
use std::path::Path;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{
    Pid, PidfdFlags, Signal, WaitOptions, getpid, kill_process, pidfd_open, wait,
};

use crate::system::runner::protocol::Usage;

struct Process {
    pid: Pid,
    parent: i32,
    threads: u64,
    usage: Usage,
}

/// What the kernel says of the process or the thread that `folder` stands for.
fn status(pid: Pid, folder: &Path) -> Option<Process> {
    let stat = fs::read(folder.join("stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    // The process's name is in brackets and may contain any character, so the fields are taken from
    // after the last bracket. They are numbered as in proc(5).
    let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    let ticks = field(14)? + field(15)? + field(16)? + field(17)?;
    let usage = Usage {
        cpu_ms: ticks * 1000 / clock_ticks_per_second(),
        resident_kib: field(24)? * page_size() as u64 / 1024,
        is_awake: matches!(fields[0], "R" | "D"),
    };
    Some(Process { pid, parent: field(4)? as i32, threads: field(20)?, usage })
}

fn process(pid: Pid) -> Option<Process> {
    status(pid, format!("/proc/{}", pid.as_raw_pid()).as_ref())
}

impl Process {
    /// The usage of the whole process. The kernel reports the state and memory of its first thread,
    /// which may sleep or end while the others work, so those are checked too.
    fn usage_of_all_threads(&self) -> Usage {
        let mut usage = self.usage;
        if usage.is_awake || self.threads < 2 {
            return usage;
        }
        let folders = fs::read_dir(format!("/proc/{}/task", self.pid.as_raw_pid()));
        let folders = folders.into_iter().flatten().flatten();
        for thread in folders.filter_map(|folder| status(self.pid, &folder.path())) {
            usage.resident_kib = usage.resident_kib.max(thread.usage.resident_kib);
            if thread.usage.is_awake {
                return Usage { is_awake: true, ..usage };
            }
        }
        usage
    }
}

/// Finds every process below the supervisor. That includes orphans, because the supervisor adopts
/// them. Ids below `since` belong to processes from before the run and are skipped, unless the ids
/// have wrapped around.
fn descendants(since: i32) -> Vec<Process> {
    let newest = fs::read_to_string("/proc/sys/kernel/ns_last_pid").ok();
    let wrapped = newest.and_then(|id| id.trim().parse().ok()).is_none_or(|id: i32| id < since);
    let names = fs::read_dir("/proc").into_iter().flatten().flatten();
    let ids = names.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let recent = ids.filter(|&id: &i32| wrapped || id >= since);
    let mut others: Vec<Process> = recent.filter_map(Pid::from_raw).filter_map(process).collect();
    let mut found: Vec<Process> = Vec::new();
    let mut parents = vec![getpid()];
    while let Some(parent) = parents.pop() {
        for child in others.extract_if(.., |other| other.parent == parent.as_raw_pid()) {
            parents.push(child.pid);
            found.push(child);
        }
    }
    found
}

/// Returns a descriptor that becomes readable when the process exits.
pub(in crate::system::runner) fn exit_signal(pid: Pid) -> Option<OwnedFd> {
    pidfd_open(pid, PidfdFlags::empty()).ok()
}

pub(in crate::system::runner) fn usage(pid: Pid, has_children: bool) -> Usage {
    let tree =
        if has_children { descendants(pid.as_raw_pid()) } else { Vec::from_iter(process(pid)) };
    tree.iter().map(Process::usage_of_all_threads).fold(Usage::default(), |sum, each| Usage {
        cpu_ms: sum.cpu_ms + each.cpu_ms,
        resident_kib: sum.resident_kib + each.resident_kib,
        is_awake: sum.is_awake || each.is_awake,
    })
}

/// Kills and reaps whatever the run left, until the supervisor has no children.
pub(in crate::system::runner) fn sweep() {
    while let Ok(reaped) = wait(WaitOptions::NOHANG) {
        if reaped.is_none() {
            for process in descendants(0) {
                kill_process(process.pid, Signal::KILL).ok();
            }
            wait(WaitOptions::empty()).ok();
        }
    }
}
