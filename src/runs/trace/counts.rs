//! The things that a trace counts. Each has its own type, so that none can be taken for another.

use std::ops::{Index, IndexMut};

use crate::engine::Side;

macro_rules! counts {
    ($($(#[$doc:meta])* $name:ident)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name(pub u32);

        impl From<u32> for $name {
            fn from(number: u32) -> Self {
                Self(number)
            }
        }

        impl From<$name> for u32 {
            fn from(count: $name) -> Self {
                count.0
            }
        }
    )*};
}

counts! {
    /// One of a side's pushes, counted from 0. A cell that is pushed twice has two entries.
    Entry
    /// One of a side's pops, counted from 0.
    Pop
    /// A second of the race.
    Second
    /// A stretch of a run in which the clock stands still. Beat 0 sets the search up.
    ///
    /// Mostly beat `n` is second `n`. But the clock of a stack goes back, so one second can have several beats.
    Beat
    /// The number of events so far. The event with this number is the next to happen.
    Moment
    /// A place in a trace's list of queues.
    QueueId
    /// A line of a listing, counted from 1.
    LineNumber
}

impl Entry {
    /// Stands for no entry in a table, and compares as later than every real one.
    pub(crate) const NEVER: Self = Self(u32::MAX);

    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }

    /// `None` for [`Self::NEVER`].
    pub(crate) fn real(self) -> Option<Self> {
        (self != Self::NEVER).then_some(self)
    }

    /// The entries from this one up to, but not including, `end`.
    pub(crate) fn until(self, end: Self) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (self.0..end.0).map(Self)
    }
}

impl Pop {
    /// Stands for no pop in a table, and compares as later than every real one.
    pub(crate) const NEVER: Self = Self(u32::MAX);
}

impl Moment {
    pub(crate) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BySide<T>(pub [T; 2]);

impl<T> BySide<T> {
    pub(crate) fn from_fn(value: impl FnMut(Side) -> T) -> Self {
        Self(Side::BOTH.map(value))
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
