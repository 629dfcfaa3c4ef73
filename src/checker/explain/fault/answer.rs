//! The ways in which the answer goes wrong, though the search may be right.

use super::seen::{Arrival, Test};
use crate::checker::judge::Flaw;
use crate::checker::probe::Coord;

/// What the fault's line has to do with the number.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Count {
    StartsAt(i64),
    /// It is set to this, and no line changes it.
    StaysAt(i64),
    GoesUp,
    /// It goes up for each pop.
    EachPop,
    /// It adds to this part of the popped entry for one neighbour, and that stays for the next.
    EachNeighbor(String),
    /// It goes up for each level, and so for the last, whose cells push nothing.
    LastRound,
    /// The walk back from the goal ends at this test, when only its row or its column is the start's.
    WalkEnds(Test),
    WorkedOut,
    /// It gives the answer when this cell is seen. The arrival is then the step before.
    AtGoal(Coord),
    /// It gives the answer on the water's look at the goal. The arrival is then that of the water that looks.
    OfWater,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Coverage {
    /// Neither the rules nor the program bring it to this open cell.
    Lacks(Coord),
    /// The same, where the fault's line is a loop that looks for such cells and leaves this one out.
    Unscanned(Coord),
    /// The same, where this variable has been given the word for failure. The fault's line gives it another value.
    Forgotten(Coord, String),
    /// It gets everywhere. But the fault's line has `counted` more cells in this variable than are `dry` at the start.
    Overcounted { name: String, counted: usize, dry: usize },
    /// With the last arrival, if it has had anywhere to go.
    Whole(Option<Arrival>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Early {
    /// Because of the test, the fault's line gives this answer before any search.
    Answer(Test, String),
    /// The fault's line ends the program while more maps are to come.
    Exit,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Misprint {
    Silence {
        expected: String,
    },
    /// It prints nothing, and the fault's line makes no use of what this function returns.
    Dropped {
        function: String,
        expected: String,
    },
    /// It prints, and nothing comes out. The fault's line opens a file to write to.
    ToFile,
    /// The same, where the fault's line writes to this buffer.
    Unflushed(String),
    /// With each map's answer, the fault's line prints all those before it once more.
    Repeats,
    /// The fault's line prints an answer and no line break.
    NoLineBreak,
    BadPath(Flaw),
    /// The fault's line has the letters that stand for other directions than the steps go in.
    Letters,
    Text {
        printed: String,
        expected: String,
    },
}
