//! How one run has ended, and what it has printed.

use std::process::ExitStatus;
use std::time::Duration;

use super::denial::Denial;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Exited(ExitStatus),
    /// A warm run has ended badly. How, only a fresh process can tell.
    Failed,
    OutOfTime,
    /// It slept or waited for too long, without using the CPU.
    Asleep,
    OutOfMemory,
    TooMuchOutput,
    /// Only a confined program has a limit on its processes and threads.
    TooManyTasks,
    CalledOff,
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub end: End,
    pub output: String,
    /// The end of its standard error.
    pub errors: String,
    pub cpu: Duration,
    /// Its peak in bytes, if that could be measured.
    pub memory: Option<u64>,
    /// Whether it was seen to read its standard input. One that opens `/dev/stdin` afresh is not.
    pub has_read: bool,
}

impl Run {
    pub(crate) fn is_success(&self) -> bool {
        matches!(self.end, End::Exited(status) if status.success())
    }

    pub(crate) fn has_crashed(&self) -> bool {
        matches!(self.end, End::Exited(status) if !status.success())
    }

    /// For a confined run: the denial that its last words tell of.
    pub(crate) fn reported_denial(&self) -> Option<Denial> {
        match self.end {
            End::TooManyTasks => Some(Denial::ManyTasks),
            _ => Denial::reported_in(&self.errors).filter(|_| self.has_crashed()),
        }
    }

    pub(crate) fn is_too_slow(&self) -> bool {
        matches!(self.end, End::OutOfTime | End::Asleep)
    }
}
