//! What a program may use.

use std::time::Duration;

/// Enough for the longest path that CSES can ask for.
pub(crate) const OUTPUT_LIMIT: u64 = 4 << 20;
/// What Baekjoon and CSES allow a recursion, give or take.
pub(super) const STACK_BYTES: u64 = 256 << 20;
/// The largest file that a program may write.
pub(crate) const MOST_FILE_BYTES: u64 = 256 << 20;
/// The processes and threads that a program may have at one time.
pub(crate) const MOST_TASKS: u64 = 256;

/// The user's variables that every program gets. Java needs the locale to open a file with Hangul in its name.
pub(super) const VARIABLES: [&str; 6] = ["PATH", "LANG", "LC_ALL", "LC_CTYPE", "USER", "LOGNAME"];

pub(crate) const COMPILING: Limits = Limits { time: Duration::from_secs(120), memory: 2 << 30 };

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// Of the CPU.
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
}

impl Limits {
    /// How long a program may sleep or wait, in all.
    pub(crate) fn sleep(self) -> Duration {
        2 * self.time + Duration::from_millis(600)
    }

    /// The stop by the clock, for when a system does not tell the CPU time.
    pub(super) fn wall(self) -> Duration {
        5 * self.time + Duration::from_secs(1)
    }
}

/// What a group has used so far.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Usage {
    /// `None` where the system does not tell.
    pub cpu: Option<Duration>,
    /// The bytes that it holds now.
    pub memory: u64,
    /// Its processes and threads, or 0 where the system does not tell.
    pub tasks: u64,
}
