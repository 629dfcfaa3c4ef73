//! The ways in which a search goes wrong: at its start, in a step, or in its order.

use super::seen::{Arrival, Reading, Step, Test};
use crate::checker::probe::Coord;
use crate::engine::Side;
use crate::runs::trace::LineNumber;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Start {
    /// A test for a character that no map has.
    ForeignSymbol(char),
    /// The grid of this name has the end of an input line on this cell.
    LineEnd(String, Coord),
    /// The fault's line reads a whole row of digits into one cell, as this number.
    WholeRow(Reading),
    /// The fault's line starts the water from this cell, on a map with no spring.
    NoSpring(Coord),
    /// The fault's line puts this into the grid of the map, where the input has that text.
    Misread(Reading, String),
    /// The fault's line reads the map's sizes into these variables, and each is then used as the other.
    SwappedSizes([String; 2]),
    /// The loops over the map leave out this cell, which holds this symbol.
    ShortScan(Coord, String),
    /// A test in those loops pushes a cell that is no source.
    LoosePick { test: String, cell: Coord, symbol: char },
    /// Most of the map's cells are pushed before the search, such as this one with its symbol.
    StrayCells(Coord, String),
    /// `is_swapped` if it would be a source with its row for its column.
    WrongCell { side: Side, cell: Coord, is_swapped: bool },
    /// The search stands in this function, which the source never calls.
    NeverCalled(String),
    /// Each spring that is found takes the place of the one before in this variable, and the one on this cell is lost.
    Overwritten(String, Coord),
    /// This function finds only the first spring of each row, and the one on this cell is a later one.
    FirstOfRow(String, Coord),
    /// Other springs are pushed, and this one was not seen to be.
    Unpushed(Side, Coord),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Breach {
    NoNeighbor,
    /// The cells are numbered in one row, where the end of each row of the map is beside the start of the next.
    RowEnd,
    /// One cell is tried, and another is pushed.
    OtherCell {
        tried: Coord,
    },
    /// With the cell on which a negative index lands.
    OffMap {
        wraps_to: Option<Coord>,
    },
    /// With what was read there, if that is this digit as a character and is tested as a number, or the other way round.
    Rock(Option<(Reading, char)>),
    Den,
    /// The water is due in this second.
    Wet {
        due: u32,
        water: WaterFault,
    },
}

/// Why the hedgehog has not noticed the water.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum WaterFault {
    Unknown,
    /// Its mark is the value that the cell had already.
    IdleMark(Reading),
    /// The test that lets it in has read this, and a line has written it there.
    Misled(Reading, LineNumber),
    /// The fault's line pushes the cell for the water, which was not seen to write anything there.
    Unmarked,
    /// The fault's line marks a cell for the water only when that is popped.
    MarkedLate,
    /// No step of the water was seen at all.
    Unseen,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Missed {
    /// The test turns the cell down, after it has read this.
    Refused(Test, Option<(Reading, Origin)>),
    /// The test gives up the entry that the step starts from. `is_just_flooded` if the water gets there as it leaves.
    Dropped { test: Test, read: Option<Reading>, is_just_flooded: bool },
    /// After the search, the test keeps the cell that the step starts from out of the answer, when it has read this.
    PassedOver(Test, Option<(Reading, Origin)>),
    /// The test is for another direction, and the push for this one stands in its `else`, on this line.
    InElse(Test, LineNumber),
    /// The test ends the loop over the neighbours.
    LoopLeft(Test),
    /// Tests of the bounds turn down so many neighbours, of which only so many are off the map.
    Bounds { code: String, refused: usize, off_map: usize },
    /// The side was not seen to try this direction from any cell. `is_of_table` if the line's table lacks it.
    NoDirection { is_of_table: bool },
    /// The test ends the search while the entry on this cell waits.
    Stopped(Test, Coord),
    /// The line takes this queue by value, and the entry on this cell is popped from it once more.
    Copied(String, Coord),
    /// The line marks the cell that the step starts from, and no marked cell was seen to enter a queue.
    NeverPushed,
}

/// Where a value that was read comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Origin {
    Unknown,
    Written(LineNumber),
    /// It is this digit as a character, and the test has it as a number, or the other way round.
    OtherType(char),
    /// It stands for the water, which gets there only in this later second. With the line that has written it.
    LaterWater(Option<LineNumber>, u32),
    /// It is what the table of the water's times was filled with, by this line if that is known.
    Filling(Option<LineNumber>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TableFault {
    /// The fault's line works out the end of this step for the last time before its start is known.
    FixedOrder(String, Step),
    /// The fault's line adds up rows and columns, and `writer` notes that, though the water is `due` later or never.
    Formula { written: Reading, writer: LineNumber, due: Option<u32> },
}

/// What the fault's line does with a variable that has something left over.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Making {
    Declared,
    /// It is a loop that clears the grid.
    Cleared,
    /// The variable is a parameter, and the line sets up this one, which it is given.
    Handed(String),
}

/// Why no mark keeps a search out of a cell that it has entered.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Lapse {
    /// This line marks a cell on its pop.
    MarkedLate(LineNumber),
    /// This line puts back what the cell held before its mark.
    Erased(LineNumber, Reading),
    /// This line puts both of these entries into a set, for the one cell.
    Unlike(LineNumber, String, [String; 2]),
    /// The cell is `added` to a set or a list, in which the test looks for another object.
    Unfound { added: LineNumber, name: String, test: Test },
}

impl Lapse {
    pub(crate) fn line(&self) -> LineNumber {
        match self {
            Self::MarkedLate(line)
            | Self::Erased(line, _)
            | Self::Unlike(line, ..)
            | Self::Unfound { test: Test { line, .. }, .. } => *line,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Dive {
    /// With what lets it take a cell again and again, if it does.
    Recursion(Option<Lapse>),
    /// An entry is popped while one of an earlier second waits.
    Pop { popped: Arrival, waiting: Arrival },
}

/// What the fault's line has to do with the hedgehog's moving first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Lead {
    Queued,
    /// It is queued behind every spring, and the line pops it first all the same.
    Popped,
    Loop,
    /// It has the water's turn, ahead of the hedgehog's, but under a test.
    Skipped,
    /// It tests the cell again on its pop, which could have made up for the order.
    Retest,
    /// It makes such a test, and was not seen to for this cell.
    Untested,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Turn {
    /// One turn goes on from a cell that it has just come to itself. `is_scan` if it finds its cells on the grid.
    TooLong { entry: Arrival, is_scan: bool },
    /// A turn ends while an entry of its level waits.
    TooShort(Arrival),
    /// The same for the hedgehog, whose loop has the water's turn in it, under an `if` or else for each pop.
    SpreadsAgain { waiting: Arrival, is_for_each_pop: bool },
    /// The water is on its cell before the hedgehog takes its step of this earlier second.
    WaterAhead(Arrival, u32),
    /// The water comes to its cell only after the hedgehog has entered it, in this later second.
    WaterBehind(Arrival, u32),
    /// The loop of a turn asks for the size of this queue each time round, with what was seen to come of that.
    LiveSize(String, Option<Box<Turn>>),
    /// The time in a table is not that of the cell before, plus one.
    WrongTime { written: Reading, from: Coord, before: i64 },
    /// The water comes back to a spring, and this line gives that a time from which others are counted.
    LateSpring(Reading, LineNumber),
}
