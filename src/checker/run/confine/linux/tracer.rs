//! Follows a confined program's system calls with ptrace, and prints those that were denied.
//!
//! A program need not report a denial. In C, one that cannot open its log just crashes a few lines later.

use std::collections::HashMap;
use std::error::Error;
use std::ffi::CStr;
use std::fs::File;
use std::io::{self, Write};
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::process::Stdio;

use libc::{c_int, c_long};
use nix::sys::ptrace::{self, Options};
use nix::sys::signal::{Signal, kill};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::Pid;

use super::seccomp::{METADATA, OPENS, SIGNALS};
use crate::checker::run::confine::launch::{self, Launch, LaunchMode};
use crate::checker::run::denial::Denial;

/// The calls that change a file, with the places of their paths among the arguments.
const CHANGES: &[(c_long, &[usize])] = &[
    (libc::SYS_truncate, &[0]),
    (libc::SYS_mkdirat, &[1]),
    (libc::SYS_unlinkat, &[1]),
    (libc::SYS_renameat, &[1, 3]),
    (libc::SYS_renameat2, &[1, 3]),
    (libc::SYS_linkat, &[1, 3]),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_creat, &[0]),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_mkdir, &[0]),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_rmdir, &[0]),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_unlink, &[0]),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_rename, &[0, 1]),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_link, &[0, 1]),
];

/// A thread's registers as it enters or leaves a system call.
struct Registers {
    call: c_long,
    arguments: [u64; 4],
    result: i64,
}

impl Registers {
    fn of(thread: Pid) -> nix::Result<Self> {
        let all = ptrace::getregs(thread)?;
        #[cfg(target_arch = "x86_64")]
        let (call, arguments, result) = (all.orig_rax, [all.rdi, all.rsi, all.rdx, all.r10], all.rax);
        #[cfg(target_arch = "aarch64")]
        let (call, arguments, result) = (all.regs[8], [0, 1, 2, 3].map(|index| all.regs[index]), all.regs[0]);
        Ok(Self { call: call.cast_signed(), arguments, result: result.cast_signed() })
    }
}

/// Returns when the program has ended.
pub(super) fn trace(launch: &Launch, abort_at: Option<&Denial>) -> Result<(), Box<dyn Error>> {
    let mut command = launch::command(&LaunchMode::Traced, launch.scratch, &launch.readable, launch.program);
    let program = Pid::from_raw(command.args(launch.arguments).stdout(Stdio::null()).spawn()?.id().cast_signed());
    // It stops by itself once it has become the program.
    waitpid(program, None)?;
    let children = Options::PTRACE_O_TRACEFORK | Options::PTRACE_O_TRACEVFORK | Options::PTRACE_O_TRACECLONE;
    let own = Options::PTRACE_O_TRACESYSGOOD | Options::PTRACE_O_TRACEEXEC | Options::PTRACE_O_EXITKILL;
    ptrace::setoptions(program, children | own)?;
    ptrace::syscall(program, None)?;

    // A thread stops as it enters a call, and again as it leaves.
    let mut entered: HashMap<Pid, Registers> = HashMap::new();
    loop {
        let (thread, signal) = match waitpid(None, Some(WaitPidFlag::__WALL))? {
            WaitStatus::Exited(thread, _) | WaitStatus::Signaled(thread, ..) if thread == program => return Ok(()),
            WaitStatus::PtraceSyscall(thread) => {
                let Ok(now) = Registers::of(thread) else { continue };
                match entered.remove(&thread) {
                    None => _ = entered.insert(thread, now),
                    Some(entry) => {
                        if let Some(denial) = denial(thread, &Registers { result: now.result, ..entry }, launch.scratch)
                        {
                            writeln!(io::stdout(), "{}", serde_json::to_string(&denial)?)?;
                            abort_at
                                .filter(|wanted| **wanted == denial)
                                .map_or(Ok(()), |_| kill(thread, Signal::SIGABRT))?;
                        }
                    }
                }
                (thread, None)
            }
            // A new child starts with a stop, which is only meant for its tracer.
            WaitStatus::PtraceEvent(thread, ..) | WaitStatus::Stopped(thread, Signal::SIGSTOP) => (thread, None),
            WaitStatus::Stopped(thread, signal) => (thread, Some(signal)),
            _ => continue,
        };
        // It may have been killed meanwhile.
        let _ = ptrace::syscall(thread, signal);
    }
}

/// `None` if the call was not denied, or is one that libraries try and can do without.
fn denial(thread: Pid, &Registers { call, arguments, result }: &Registers, scratch: &Path) -> Option<Denial> {
    /// How the C library asks the name service's cache who the user is.
    const NAME_LOOKUP: [c_int; 2] = [libc::AF_UNIX, libc::SOCK_STREAM | libc::SOCK_CLOEXEC | libc::SOCK_NONBLOCK];
    let number = |place: usize| arguments[place] as c_int;
    let path = |place: usize| string_at(thread, arguments[place]);
    let is_outside =
        |path: &String| (path.starts_with('/') || path.starts_with("..")) && !Path::new(path).starts_with(scratch);
    let opened = OPENS.iter().find(|(known, _)| *known == call).map(|(_, place)| *place);
    match c_int::try_from(result.checked_neg()?).ok()? {
        libc::EFBIG => return Some(Denial::LargeFile),
        libc::EACCES | libc::EXDEV => {}
        // A log in a folder of the student's own machine. The result must not depend on whether this one has it too.
        libc::ENOENT => {
            let created = opened.filter(|place| number(place + 1) & libc::O_CREAT != 0)?;
            return path(created).filter(is_outside).map(Denial::Write);
        }
        _ => return None,
    }
    if let Some(place) = opened {
        let path = path(place)?;
        let is_in = |folders: &[&str]| folders.iter().any(|folder| Path::new(&path).starts_with(folder));
        return match number(place + 1) & (libc::O_WRONLY | libc::O_RDWR | libc::O_CREAT | libc::O_TRUNC) {
            _ if is_in(&["/proc", "/sys", "/dev"]) => None,
            0 => (!is_in(&["/etc", "/run", "/usr", "/var/lib", "/var/cache"])).then_some(Denial::Read(path)),
            _ => Some(Denial::Write(path)),
        };
    }
    if let Some((_, places)) = CHANGES.iter().find(|(known, _)| *known == call) {
        let outside = places.iter().filter_map(|place| path(*place)).find(is_outside);
        return Some(outside.map_or(Denial::Metadata, Denial::Write));
    }
    match call {
        libc::SYS_execve => path(0).map(Denial::Read),
        libc::SYS_socket | libc::SYS_socketpair => ([0, 1].map(number) != NAME_LOOKUP).then_some(Denial::Socket),
        _ if SIGNALS.contains(&call) => Some(Denial::Signal),
        _ => METADATA.contains(&call).then_some(Denial::Metadata),
    }
}

fn string_at(thread: Pid, address: u64) -> Option<String> {
    let mut bytes = [0; libc::PATH_MAX as usize];
    File::open(format!("/proc/{thread}/mem")).ok()?.read_at(&mut bytes, address).ok()?;
    Some(CStr::from_bytes_until_nul(&bytes).ok()?.to_string_lossy().into_owned())
}
