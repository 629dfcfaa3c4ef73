//! The system calls that a confined program may make. Any other fails, as it would on a kernel that lacks it.
//!
//! The filter is written out in classic BPF, since one that seccompiler builds can give only two different answers.

use libc::*;
use seccompiler::sock_filter as Instruction;

/// These act on the program itself, or on a path that Landlock checks.
#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Open files.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev, SYS_lseek, SYS_close,
    SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_flock, SYS_fsync, SYS_fdatasync, SYS_ftruncate, SYS_fstat,
    SYS_fstatfs, SYS_getdents64, SYS_copy_file_range, SYS_recvfrom, SYS_recvmsg, SYS_sendto, SYS_sendmsg, SYS_shutdown,
    SYS_getsockname, SYS_getsockopt, SYS_setsockopt,
    // Paths.
    SYS_newfstatat, SYS_statx, SYS_statfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getcwd, SYS_chdir, SYS_fchdir,
    SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_renameat2, SYS_linkat, SYS_umask,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore, SYS_membarrier,
    // Processes and threads.
    SYS_clone, SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_set_robust_list, SYS_rseq,
    SYS_set_tid_address, SYS_prctl, SYS_personality, SYS_sched_yield, SYS_sched_getaffinity, SYS_sched_getparam,
    SYS_sched_getscheduler, SYS_sched_get_priority_min, SYS_sched_get_priority_max, SYS_getpriority, SYS_getcpu,
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_getresuid, SYS_getresgid, SYS_setresuid, SYS_setresgid, SYS_getgroups, SYS_capget, SYS_getrusage, SYS_times,
    SYS_getrlimit, SYS_setrlimit, SYS_uname, SYS_sysinfo, SYS_getrandom,
    // Signals, clocks and waiting.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigpending, SYS_rt_sigsuspend, SYS_rt_sigtimedwait,
    SYS_sigaltstack, SYS_restart_syscall, SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_nanosleep,
    SYS_clock_nanosleep, SYS_getitimer, SYS_setitimer, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl,
    SYS_epoll_pwait, SYS_eventfd2,
];

/// Older forms of the same, which only x86-64 has.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const ALSO_ALLOWED: &[c_long] = &[
    SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename,
    SYS_link, SYS_dup2, SYS_pipe, SYS_fork, SYS_vfork, SYS_arch_prctl, SYS_getpgrp, SYS_time, SYS_alarm, SYS_pause,
    SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait,
];
#[cfg(not(target_arch = "x86_64"))]
const ALSO_ALLOWED: &[c_long] = &[];

/// Landlock's first ABI does not look at the path of most of these, so they are denied for every file.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
pub(super) const METADATA: &[c_long] = &[
    SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_symlinkat, SYS_mknodat,
    SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat, SYS_symlink, SYS_mknod,
];
#[cfg(not(target_arch = "x86_64"))]
pub(super) const METADATA: &[c_long] =
    &[SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_symlinkat, SYS_mknodat];

/// The calls that open a file, each with the place of its path among the arguments. Its flags come next.
pub(super) const OPENS: &[(c_long, usize)] = &[
    (SYS_openat, 1),
    #[cfg(target_arch = "x86_64")]
    (SYS_open, 0),
];

pub(super) const SIGNALS: &[c_long] = &[SYS_kill, SYS_tkill, SYS_tgkill];

/// From linux/audit.h. A 32-bit call has other numbers, and is told apart by this.
const ARCHITECTURE: u32 = if cfg!(target_arch = "x86_64") { 0xc000_003e } else { 0xc000_00b7 };

/// Offsets in the kernel's `seccomp_data`.
const NUMBER_AT: u32 = 0;
const ARCHITECTURE_AT: u32 = 4;
const ARGUMENTS_AT: u32 = 16;

pub(super) fn restrict_calls() -> seccompiler::Result<()> {
    let own_id = std::process::id().cast_signed();
    let (allow, deny) = (SECCOMP_RET_ALLOW, fail(EACCES));
    let mut filter = vec![load(ARCHITECTURE_AT), jump(BPF_JEQ, ARCHITECTURE, 1, 0), answer(fail(ENOSYS))];
    filter.push(load(NUMBER_AT));
    filter.extend(answer_each(&[ALLOWED, ALSO_ALLOWED].concat(), allow));
    filter.extend(answer_each(&[METADATA, &[SYS_socket, SYS_truncate]].concat(), deny));
    // These seem to work and do nothing, so every child stays in the group that is measured and ended.
    filter.extend(answer_each(&[SYS_setsid, SYS_setpgid], fail(0)));
    // It would fill the disk in no time. With this answer, its callers write the bytes themselves.
    filter.extend(answer_each(&[SYS_fallocate], fail(EOPNOTSUPP)));
    for &(call, path) in OPENS {
        // Landlock lets a file that is opened without writing be emptied.
        let harmless = [O_RDONLY, O_WRONLY, O_RDWR, O_WRONLY | O_TRUNC, O_RDWR | O_TRUNC];
        filter.extend(allow_only(call, path + 1, O_WRONLY | O_RDWR | O_TRUNC, &harmless, deny));
    }
    for &call in SIGNALS {
        filter.extend(allow_only(call, 0, !0, &[own_id, -own_id, 0], deny));
    }
    filter.extend(allow_only(SYS_prlimit64, 0, !0, &[0], deny));
    // A pair of datagram sockets could send to any address.
    filter.extend(allow_only(SYS_socketpair, 1, 0xf, &[SOCK_STREAM, SOCK_SEQPACKET], deny));
    // Other commands signal the owner of a file, set its attributes, or type into a terminal.
    #[rustfmt::skip]
    let commands = [
        F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK, F_SETLKW, F_GETPIPE_SZ, F_SETPIPE_SZ,
    ];
    filter.extend(allow_only(SYS_fcntl, 1, !0, &commands, fail(EINVAL)));
    let requests = [FIONREAD, FIONBIO, FIOCLEX, FIONCLEX].map(|request| request as c_int);
    filter.extend(allow_only(SYS_ioctl, 1, !0, &requests, fail(ENOTTY)));
    filter.push(answer(fail(ENOSYS)));
    seccompiler::apply_filter(&filter)
}

/// Gives one answer to all of `calls`. Neighbouring numbers share a test, since a shorter filter is quicker to install.
fn answer_each(calls: &[c_long], action: u32) -> Vec<Instruction> {
    let mut numbers: Vec<u32> = calls.iter().map(|call| *call as u32).collect();
    numbers.sort_unstable();
    let test = |run: &[u32]| [jump(BPF_JGE, run[0], 0, 2), jump(BPF_JGT, run[run.len() - 1], 1, 0), answer(action)];
    numbers.chunk_by(|number, next| number + 1 == *next).flat_map(test).collect()
}

/// Allows a call if the `mask` bits of one argument are among `values`.
fn allow_only(call: c_long, argument: usize, mask: c_int, values: &[c_int], otherwise: u32) -> Vec<Instruction> {
    let count = values.len() as u8;
    let mut tests = vec![
        jump(BPF_JEQ, call as u32, 0, count + 4),
        load(ARGUMENTS_AT + 8 * argument as u32),
        statement(BPF_ALU | BPF_AND, mask.cast_unsigned()),
    ];
    tests.extend((0..).zip(values).map(|(index, value)| jump(BPF_JEQ, value.cast_unsigned(), count - index, 0)));
    tests.extend([answer(otherwise), answer(SECCOMP_RET_ALLOW)]);
    tests
}

fn fail(error: c_int) -> u32 {
    SECCOMP_RET_ERRNO | error.cast_unsigned()
}

fn load(offset: u32) -> Instruction {
    statement(BPF_LD | BPF_W | BPF_ABS, offset)
}

fn answer(action: u32) -> Instruction {
    statement(BPF_RET, action)
}

fn statement(code: u32, operand: u32) -> Instruction {
    Instruction { code: code as u16, jt: 0, jf: 0, k: operand }
}

/// Skips so many instructions, by how the loaded value compares with `operand`.
fn jump(comparison: u32, operand: u32, if_true: u8, if_false: u8) -> Instruction {
    Instruction { jt: if_true, jf: if_false, ..statement(BPF_JMP | comparison, operand) }
}
