//! One thing that a search does.

use super::{Entry, LineNumber, QueueId, Second};
use crate::engine::{Cell, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Event {
    /// What the clock shows. It is 0 while the search is set up.
    pub clock: Second,
    pub side: Side,
    pub line: Option<LineNumber>,
    pub deed: Deed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    /// A loop over a queue begins. One that saves the queue's size pops exactly one level.
    Loop {
        queue: QueueId,
        saves_size: bool,
    },
    Push(Push),
    /// An entry comes out of its queue, to have its neighbours tried. Without a queue, the search just turns to it.
    Pop {
        entry: Entry,
        queue: Option<QueueId>,
    },
    /// An entry comes out of its queue and is thrown away.
    Drop {
        entry: Entry,
        queue: Option<QueueId>,
    },
    /// A cell is looked at, and not pushed.
    TurnDown {
        cell: Cell,
        reason: Reason,
    },
}

/// A cell is flooded or reached, and gets its side's next entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Push {
    pub cell: Cell,
    /// The second in which the side is there.
    pub second: Second,
    /// The earlier entry of the same side that it comes from. That need not be a neighbour, nor the last one popped.
    pub parent: Option<Entry>,
    /// `None` for a search that only marks the cell.
    pub queue: Option<QueueId>,
}

/// Why a cell is turned down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    OffMap,
    Rock,
    Visited,
    Wet,
    Den,
    /// The table of flood times holds -1 for the cell, and the search takes that for a time.
    NeverFloods,
    /// It is the goal, of which the search takes note without a push.
    Answered,
    /// Nothing that the trace knows of stands in its way.
    Unexplained,
}

impl Reason {
    pub(super) const COUNT: usize = Self::Unexplained as usize + 1;
}
