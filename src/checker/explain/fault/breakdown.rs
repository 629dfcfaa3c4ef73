//! The ways in which a run breaks down: it crashes, never ends, or is too slow.

use std::process::ExitStatus;

use super::Kind;
use super::seen::Reading;
use crate::checker::probe::Coord;
use crate::map::Size;
use crate::runs::trace::LineNumber;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Crash {
    /// The program itself ends with this status.
    OwnExit(i32),
    /// `at` uses an index past the end of an array.
    Overflow {
        at: LineNumber,
        name: String,
        index: i64,
        length: i64,
    },
    Died {
        at: LineNumber,
        sign: Sign,
        cause: Option<Cause>,
    },
}

/// How it is known where a program has died.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Sign {
    Traceback(String),
    Sanitizer(String),
    /// Only that the line was the last to be seen.
    LastSeen(ExitStatus),
}

/// A cause, and its line.
pub(crate) type Blame = (Cause, LineNumber);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cause {
    /// The fault's line gives the array this length, and the map has a longer side.
    Outgrown {
        name: String,
        length: i64,
        side: usize,
    },
    /// The array, which the fault's line makes as a whole or row by row, has no room for a cell of the map.
    TooSmall {
        name: String,
        cell: Coord,
        is_row: bool,
    },
    /// It was trying a cell of the map, which is all that is known, and the fault's line makes the array.
    Trying {
        name: String,
        cell: Coord,
    },
    /// The cell is off the map. `is_tested` if the fault's line is the last test before it.
    OffMap {
        cell: Coord,
        is_tested: bool,
    },
    /// It was trying the neighbours of this cell, at the map's edge.
    AtTheEdge(Coord),
    /// It reads the array before this line tests the bounds.
    TestedLater {
        name: String,
        test: LineNumber,
    },
    /// The fault's line calls this function from within itself, and too many of its calls are open.
    TooDeep(String),
    /// Only the fault's line gives this variable a value, and it has not run. It may be for a spring, on a map with none.
    NeverSet {
        name: String,
        is_for_springs: bool,
    },
    Earlier(Box<Kind>),
}

/// Why a loop does not end.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Idle {
    Unknown,
    /// A line in it looks at the next entry of this queue, which no line pops.
    Unpopped(LineNumber, String),
    /// The loop on this line walks back through a grid, in which the fault's line has replaced the first note for a cell.
    Rewritten(LineNumber, Reading),
    /// The map has no answer to find, and the search has nothing left to go on from.
    Spent,
}

/// How one line's work grows from a smaller map to a larger one of the same shape.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LineCost {
    pub sizes: [Size; 2],
    /// How often the line runs on each.
    pub runs: [u64; 2],
    /// How many times as long it takes in all, and its percentage of the time on the larger map.
    pub factor: u32,
    pub share: u32,
    pub why: Excess,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Excess {
    /// It keeps in step with the map, like all the others, and takes the most time.
    Heaviest,
    /// It runs more often for each cell.
    Oftener,
    /// Each run of it takes longer.
    Longer,
    /// The same, and it looks through this variable for a value.
    Searches(String),
}
