//! What Linux tells of a group of processes.

use std::time::Duration;

use procfs::process::{Process, Stat, all_processes};
use rustix::process::{Pid, getpgrp, getpid};

use super::limits::Usage;

fn processes() -> impl Iterator<Item = (Stat, Process)> {
    all_processes().into_iter().flatten().flatten().filter_map(|process| Some((process.stat().ok()?, process)))
}

fn members(group: u32) -> impl Iterator<Item = (Stat, Process)> {
    processes().filter(move |(stat, _)| stat.pgrp.unsigned_abs() == group)
}

pub(super) fn usage(group: u32) -> Option<Usage> {
    let members: Vec<Stat> = members(group).map(|(stat, _)| stat).collect();
    let total = |part: fn(&Stat) -> u64| members.iter().map(part).sum::<u64>();
    // With those of the children that each has waited for.
    let ticks = total(|it| it.utime + it.stime + (it.cutime + it.cstime).unsigned_abs());
    (!members.is_empty()).then(|| Usage {
        cpu: Some(Duration::from_millis(ticks * 1000 / procfs::ticks_per_second().max(1))),
        memory: total(|it| it.rss) * procfs::page_size(),
        tasks: total(|it| it.num_threads.unsigned_abs()),
    })
}

pub(super) fn is_awake(group: u32) -> bool {
    let mut threads = members(group).flat_map(|(_, process)| process.tasks()).flatten().flatten();
    threads.any(|thread| thread.stat().is_ok_and(|stat| matches!(stat.state, 'R' | 'D')))
}

/// Much quicker than a look at every process.
pub(super) fn has_children(process: u32) -> bool {
    let mut threads = Process::new(process.cast_signed()).and_then(|it| it.tasks()).into_iter().flatten().flatten();
    threads.any(|thread| thread.children().is_ok_and(|ids| !ids.is_empty()))
}

/// A child that this process had from the start, as after a shell's `exec`, shares its group and is not listed.
pub(super) fn children_outside(groups: &[u32]) -> Vec<Pid> {
    let [own, own_group] = [getpid(), getpgrp()].map(|id| id.as_raw_pid());
    let is_listed = |it: &Stat| it.ppid == own && it.pgrp != own_group && !groups.contains(&it.pgrp.unsigned_abs());
    processes().filter(|(stat, _)| is_listed(stat)).filter_map(|(stat, _)| Pid::from_raw(stat.pid)).collect()
}

/// In bytes.
pub(super) fn own_peak() -> Option<u64> {
    Some(Process::myself().ok()?.status().ok()?.vmhwm? << 10)
}
