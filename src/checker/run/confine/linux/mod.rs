//! Linux: Landlock decides which files a program may touch, and [`seccomp`] what else it may do.
//!
//! Only the rules of Landlock's first ABI are used, whatever the kernel offers. So a program meets the same limits on
//! every kernel from 5.13, and a test on one of them holds for all.

mod seccomp;
mod tracer;

use std::error::Error;
use std::fs;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr, make_bitflags,
    path_beneath_rules,
};
use rustix::process::{self, Resource};
use rustix::thread::{CapabilitySet, CapabilitySets};

use super::isolation;
use super::launch::{Launch, LaunchMode};
use crate::checker::run::limits::MOST_TASKS;

pub(crate) const CAN_CONFINE: bool = true;

/// What every tool may read. Not all of /usr, since containers often keep the user's own files in /usr/src.
pub(super) fn system_paths() -> Vec<PathBuf> {
    #[rustfmt::skip]
    const PATHS: &[&str] = &[
        "/bin", "/lib", "/lib64",
        "/usr/bin", "/usr/include", "/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/share",
        "/usr/local/bin", "/usr/local/include", "/usr/local/lib", "/usr/local/lib64", "/usr/local/libexec",
        "/etc/ld.so.cache", "/etc/localtime", "/etc/ssl/openssl.cnf", "/etc/pki/tls/openssl.cnf", "/etc/crypto-policies",
        "/dev/random", "/dev/urandom", "/dev/zero",
        "/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/sys/devices/system/cpu",
        // Package managers that keep each library in a folder of its own.
        "/nix/store", "/gnu/store", "/snap", "/home/linuxbrew/.linuxbrew/Cellar", "/home/linuxbrew/.linuxbrew/lib",
    ];
    PATHS.iter().map(PathBuf::from).collect()
}

/// Returns only when tracing has ended, or with the reason why the program has not started.
pub(crate) fn launch(launch: &Launch) -> Result<(), Box<dyn Error>> {
    match &launch.mode {
        LaunchMode::Run => isolation::leave_terminal()?,
        LaunchMode::Traced => nix::sys::ptrace::traceme()?,
        LaunchMode::Trace { abort_at } => {
            isolation::leave_terminal()?;
            return tracer::trace(launch, abort_at.as_ref());
        }
    }
    // A child whose parent has ended becomes the program's own, so one look tells whether any is left.
    process::set_child_subreaper(Some(process::getpid()))?;
    isolation::close_inherited_files();
    isolation::cap_files()?;
    cap_tasks()?;
    drop_capabilities()?;
    restrict_files(launch)?;
    seccomp::restrict_calls()?;
    let cause = Command::new(launch.program).args(launch.arguments).exec();
    Err(format!("{}: {cause}", Path::new(launch.program).display()).into())
}

/// floodstep counts a program's tasks only now and then, so the kernel has to hold a flood of them until the next count.
/// Its limit is on all the tasks of the user, so it starts from the number that the machine has now.
fn cap_tasks() -> Result<(), Box<dyn Error>> {
    let load = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let running: Option<u64> = load.split([' ', '/']).nth(4).and_then(|count| count.parse().ok());
    let cap = |running| isolation::cap(Resource::Nproc, running + 4 * MOST_TASKS);
    Ok(running.filter(|count| *count > 0).map_or(Ok(()), cap)?)
}

/// Under root, a program keeps only the right to read a toolchain that belongs to another user.
fn drop_capabilities() -> Result<(), Box<dyn Error>> {
    let kept = rustix::thread::capabilities(None)?.permitted & CapabilitySet::DAC_READ_SEARCH;
    let sets = CapabilitySets { effective: kept, permitted: kept, inheritable: CapabilitySet::empty() };
    Ok(rustix::thread::set_capabilities(None, sets)?)
}

fn restrict_files(launch: &Launch) -> Result<(), Box<dyn Error>> {
    let reading = AccessFs::from_read(ABI::V1);
    // No links and no pipes: floodstep itself opens files in the scratch folder, and must not be led out of it.
    let writing = make_bitflags!(AccessFs::{WriteFile | MakeReg | MakeDir | RemoveFile | RemoveDir});
    let rules = Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(ABI::V1))
        .map_err(|_| "Landlock is missing or switched off; it came with Linux 5.13")?;
    rules
        .create()?
        .add_rules(path_beneath_rules(&launch.readable, reading))?
        .add_rules(path_beneath_rules(["/proc/self"], reading))?
        .add_rules(path_beneath_rules([launch.scratch, Path::new("/dev/null")], reading | writing))?
        .restrict_self()?;
    Ok(())
}
