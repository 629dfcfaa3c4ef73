//! A program together with the children that it starts, as far as each system lets them be found.
//!
//! On Unix they form a process group. Linux also hands over those that leave the group, and tells their memory.

use std::io;
use std::process::{Child, Command};

#[cfg(unix)]
use rustix::process::{self, Pid, Resource, Rlimit, Signal};

/// Sets up what the programs inherit. Dropping it ends whatever they have left running.
pub(super) struct Guardian;

impl Guardian {
    pub(super) fn new() -> Self {
        #[cfg(unix)]
        {
            // Judges allow a deep recursion, and nobody wants a core file for every crash.
            for (resource, wanted) in [(Resource::Stack, 256 << 20), (Resource::Core, 0)] {
                let Rlimit { maximum, .. } = process::getrlimit(resource);
                let _ = process::setrlimit(
                    resource,
                    Rlimit { current: Some(maximum.map_or(wanted, |most| most.min(wanted))), maximum },
                );
            }
        }
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        Self
    }

    /// Ends the orphans that were handed to this process. No program may be running.
    pub(super) fn sweep(&self) {
        // Each one that dies may hand over children of its own.
        #[cfg(target_os = "linux")]
        while let orphans @ [_, ..] = &orphans()[..] {
            let killed: Vec<Pid> =
                orphans.iter().copied().filter(|pid| process::kill_process(*pid, Signal::KILL).is_ok()).collect();
            if killed.iter().filter(|pid| process::waitpid(Some(**pid), process::WaitOptions::empty()).is_ok()).count()
                == 0
            {
                break;
            }
        }
    }
}

impl Drop for Guardian {
    fn drop(&mut self) {
        self.sweep();
    }
}

pub(super) fn spawn(command: &mut Command) -> io::Result<Child> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command.spawn()
}

pub(super) fn kill(#[cfg_attr(not(unix), expect(unused_variables))] leader: &Child) {
    #[cfg(unix)]
    let _ = process::kill_process_group(Pid::from_child(leader), Signal::KILL);
}

/// The bytes that the family holds now, or 0 where that cannot be told. The leader's peak is checked when it exits.
pub(super) fn memory(#[cfg_attr(not(target_os = "linux"), expect(unused_variables))] leader: &Child) -> u64 {
    #[cfg(target_os = "linux")]
    return processes()
        .filter(|it| it.group == leader.id() as i32)
        .map(|it| it.pages * rustix::param::page_size() as u64)
        .sum();
    #[cfg(not(target_os = "linux"))]
    0
}

#[cfg(target_os = "linux")]
struct Process {
    id: i32,
    parent: i32,
    group: i32,
    pages: u64,
}

/// A child that this process had before the check, as after a shell's `exec`, shares its group and is left alone.
#[cfg(target_os = "linux")]
fn orphans() -> Vec<Pid> {
    let (own, own_group) = (process::getpid().as_raw_pid(), process::getpgrp().as_raw_pid());
    processes().filter(|it| it.parent == own && it.group != own_group).filter_map(|it| Pid::from_raw(it.id)).collect()
}

#[cfg(target_os = "linux")]
fn processes() -> impl Iterator<Item = Process> {
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(|entry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        // The fields follow the name, which is in parentheses and may hold anything.
        let stat = String::from_utf8_lossy(&stat);
        let fields: Vec<&str> = stat.rsplit_once(')')?.1.split_whitespace().collect();
        Some(Process {
            id,
            parent: fields.get(1)?.parse().ok()?,
            group: fields.get(2)?.parse().ok()?,
            pages: fields.get(21)?.parse().ok()?,
        })
    })
}
