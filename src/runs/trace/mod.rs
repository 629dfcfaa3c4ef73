//! What a search did, as plain data. Whatever runs a search writes a trace, and whatever shows one reads only that.

mod column;
mod counts;
mod diff;
mod event;
mod listing;
mod log;

pub(crate) use column::Column;
pub(crate) use counts::{Beat, BySide, Entry, LineNumber, Moment, Pop, QueueId, Second};
pub(crate) use diff::{Difference, Differences};
pub(crate) use event::{Deed, Event, Push, Reason};
pub(crate) use listing::{Hue, Line, Listing};
pub(crate) use log::{Lane, Log};

use crate::engine::Outcome;

/// The cells of a map from which on a second thread saves more than it costs.
pub(crate) const WORTH_A_THREAD: usize = 100_000;

#[derive(Clone, Debug)]
pub(crate) struct Trace {
    pub title: String,
    pub listing: Listing,
    /// A [`QueueId`] is a place in this list.
    pub queues: Vec<NamedQueue>,
    /// Each entry as a real program holds it, where that is known.
    pub held: BySide<Vec<Option<String>>>,
    pub flood: Flood,
    pub log: Log,
    pub ending: Ending,
    /// The line on which the run ended, if that is known.
    pub last_line: Option<LineNumber>,
    pub commentary: Commentary,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NamedQueue {
    pub name: String,
    /// Whether it gives up its newest entry first.
    pub is_stack: bool,
}

/// What a push of the water means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Flood {
    /// The cell is wet from now on.
    #[default]
    Live,
    /// The cell's second goes into a table, and the cell is wet once the clock gets there.
    Noted,
}

/// Why a run is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Answered(Outcome),
    /// The hedgehog's side made this many pushes and was stopped.
    OverBudget(u32),
    /// It had no hedgehog, and its water has nowhere left to go.
    Flooded,
    /// Nobody wanted the rest of it.
    Cancelled,
    /// It was a real program, and gave no answer that a judge would read.
    Broke(Breakdown),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breakdown {
    Crash,
    /// Of time, memory or output.
    Limit,
    Misprint,
}

/// What the writer of a trace has to say about its search, in the reader's language. The views show it and draw no
/// conclusion from it: whether a run is right, drowns or repeats itself follows from the events and the rules.
#[derive(Clone, Debug, Default)]
pub(crate) struct Commentary {
    /// A word to go with the title.
    pub label: String,
    /// What sets this search apart. A trace that has this is shown with its title and its listing from the start.
    pub introduction: Option<String>,
    pub explanation: String,
    /// What to change, or what to leave alone.
    pub advice: String,
    /// What to bear in mind even if the answer is right.
    pub caveat: Option<String>,
}
