use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

/// Lets another thread watch a long search, and call it off.
#[derive(Debug, Default)]
pub(crate) struct Progress {
    pub pops: AtomicU32,
    pub cancelled: AtomicBool,
}

impl Progress {
    /// Notes that a side has gone from so many pops to so many, in round numbers that seldom change.
    #[inline]
    pub(super) fn count_pops(&self, before: u32, after: u32) {
        const ROUND: u32 = 1 << 14;
        if before / ROUND < after / ROUND {
            self.pops.fetch_add((after / ROUND - before / ROUND) * ROUND, Ordering::Relaxed);
        }
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }
}
