//! A program together with the children that it starts, as far as each system lets them be found.
//!
//! On Unix they form a process group, and on Windows a job. On Linux a confined process cannot leave its group, and any
//! other that does is handed over to floodstep when its parent ends.

use std::io;
use std::process::{Child, Command};
use std::sync::Mutex;
use std::time::Duration;

#[cfg(unix)]
use rustix::process::{self, Pid, Resource, Rlimit, Signal};

use super::limits::{MOST_TASKS, Usage};
use super::lock::locked;

/// The leaders of the groups that are running. No program starts while this is locked.
static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

/// Dropping it ends all of its processes.
pub(super) struct ProcessGroup {
    leader: u32,
    is_confined: bool,
    /// Windows ends its processes when this is closed, even if floodstep itself is killed.
    #[cfg(windows)]
    job: Option<win32job::Job>,
}

impl ProcessGroup {
    pub(super) fn start(command: &mut Command, is_confined: bool) -> io::Result<(Child, Self)> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let mut running = locked(&RUNNING);
        let child = command.spawn()?;
        let leader = child.id();
        running.push(leader);
        let group = Self {
            leader,
            is_confined,
            #[cfg(windows)]
            job: job_for(&child),
        };
        Ok((child, group))
    }

    pub(super) fn has_too_many(&self, used: Usage) -> bool {
        self.is_confined && used.tasks > MOST_TASKS
    }

    /// `None` where the system does not tell.
    pub(super) fn usage(&self) -> Option<Usage> {
        #[cfg(target_os = "linux")]
        return super::procfs::usage(self.leader);
        #[cfg(not(target_os = "linux"))]
        super::system::usage(&self.members()).map(|used| Usage { cpu: self.whole_cpu(used.cpu), ..used })
    }

    /// The CPU time of the group, given that of its single processes.
    #[cfg(not(windows))]
    pub(super) fn whole_cpu(&self, of_processes: Option<Duration>) -> Option<Duration> {
        of_processes
    }

    /// Only the job is believed. Wine answers a question about another process with the time of the one that asks.
    #[cfg(windows)]
    pub(super) fn whole_cpu(&self, _of_processes: Option<Duration>) -> Option<Duration> {
        let account = self.job.as_ref()?.query_basic_and_io_accounting_info().ok()?;
        Some(account.total_user_time + account.total_kernel_time).filter(|cpu| !cpu.is_zero())
    }

    #[cfg(not(target_os = "linux"))]
    fn members(&self) -> Vec<u32> {
        #[cfg(windows)]
        if let Some(members) = self.job.as_ref().and_then(|job| job.query_process_id_list().ok()) {
            return members.into_iter().filter_map(|id| id.try_into().ok()).collect();
        }
        vec![self.leader]
    }

    /// Whether it is known to have more processes than its leader.
    pub(super) fn has_children(&self) -> bool {
        #[cfg(target_os = "linux")]
        return super::procfs::has_children(self.leader);
        #[cfg(not(target_os = "linux"))]
        false
    }

    /// Whether any of its threads runs, or would if a core were free. `None` where the system does not tell.
    pub(super) fn is_awake(&self) -> Option<bool> {
        #[cfg(target_os = "linux")]
        return Some(super::procfs::is_awake(self.leader));
        #[cfg(not(target_os = "linux"))]
        None
    }
}

#[cfg(windows)]
fn job_for(child: &Child) -> Option<win32job::Job> {
    use std::os::windows::io::AsRawHandle;
    let job =
        win32job::Job::create_with_limit_info(win32job::ExtendedLimitInfo::new().limit_kill_on_job_close()).ok()?;
    job.assign_process(child.as_raw_handle() as isize).ok().map(|()| job)
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        #[cfg(unix)]
        send(self.leader, Signal::KILL);
        // Until they are waited for, dead children count as processes. Only a confined one is sure to have died.
        #[cfg(unix)]
        if let Some(group) = group_of(self.leader).filter(|_| self.is_confined) {
            while process::waitpgid(group, process::WaitOptions::empty()).is_ok() {}
        }
        locked(&RUNNING).retain(|leader| *leader != self.leader);
    }
}

#[cfg(unix)]
fn group_of(leader: u32) -> Option<Pid> {
    Pid::from_raw(leader.try_into().ok()?)
}

#[cfg(unix)]
fn send(leader: u32, signal: Signal) {
    if let Some(group) = group_of(leader) {
        let _ = process::kill_process_group(group, signal);
    }
}

/// Sets up what the programs inherit.
pub(super) fn prepare() {
    // Nobody wants a core file for every crash.
    #[cfg(unix)]
    for (resource, wanted) in [(Resource::Stack, super::limits::STACK_BYTES), (Resource::Core, 0)] {
        let Rlimit { maximum, .. } = process::getrlimit(resource);
        let current = Some(maximum.map_or(wanted, |most| most.min(wanted)));
        let _ = process::setrlimit(resource, Rlimit { current, maximum });
    }
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// The programs are out of the terminal's reach, so Ctrl-Z has to be passed on to them.
#[cfg(unix)]
pub(crate) fn with_programs_stopped<T>(wait: impl FnOnce() -> T) -> T {
    let running = locked(&RUNNING);
    running.iter().for_each(|leader| send(*leader, Signal::STOP));
    let result = wait();
    running.iter().for_each(|leader| send(*leader, Signal::CONT));
    result
}

/// Ends the processes that have left their group, and have been handed to this one.
pub(super) fn end_orphans() {
    end_children_but(&locked(&RUNNING));
}

/// After this no program can be started.
pub(super) fn end_all_for_good() {
    let running = locked(&RUNNING);
    #[cfg(unix)]
    running.iter().for_each(|leader| send(*leader, Signal::KILL));
    end_children_but(&[]);
    std::mem::forget(running);
}

fn end_children_but(#[cfg_attr(not(target_os = "linux"), expect(unused_variables))] spared: &[u32]) {
    // Each one that dies may hand over children of its own.
    #[cfg(target_os = "linux")]
    loop {
        let mut children = super::procfs::children_outside(spared);
        children.retain(|child| process::kill_process(*child, Signal::KILL).is_ok());
        children.retain(|child| process::waitpid(Some(*child), process::WaitOptions::empty()).is_ok());
        if children.is_empty() {
            return;
        }
    }
}

/// A child's peak of memory starts from its parent's, so it is the child's own only if it is higher.
pub(super) fn is_own_peak(#[cfg_attr(not(target_os = "linux"), expect(unused_variables))] peak: u64) -> bool {
    #[cfg(target_os = "linux")]
    return super::procfs::own_peak().is_none_or(|inherited| peak > inherited);
    #[cfg(not(target_os = "linux"))]
    true
}
