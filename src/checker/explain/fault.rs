//! What is wrong with a program, as a value: its kind, with the evidence for it.

use std::ops::RangeInclusive;
use std::process::ExitStatus;

use crate::checker::judge::Flaw;
use crate::checker::probe::{Coord, Visit};
use crate::engine::Side;
use crate::map::Size;
use crate::runs::trace::LineNumber;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fault {
    pub kind: Kind,
    /// The line to look at.
    pub line: LineNumber,
    /// The move of the replay that shows it. `None` is the end of the run.
    pub step: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    /// On the whole map, `side` makes `pushes` for so many `cells`. `marked_late` is the line that marks a cell on its pop.
    PushedAgain {
        again: Arrival,
        pushed: LineNumber,
        marked_late: Option<LineNumber>,
        pushes: usize,
        cells: usize,
    },
    /// With a cell that it comes to later than it could.
    DepthFirst {
        dive: Dive,
        late: Option<Late>,
    },
    /// This spring is pushed only after the search from another has begun.
    SearchPerSource {
        spring: Coord,
        late: Option<Late>,
    },
    /// The fault's line works out the end of this step in the table for the last time before its start is known.
    FixedOrder(String, Step),
    /// The hedgehog starts on a way out, and only the cells that it moves to are tested for one.
    StartNotTested(Coord),
    /// The hedgehog takes a cell before the water of the same second does.
    RunnerFirst {
        arrival: Arrival,
        lead: Lead,
    },
    /// The two sides do not keep the same time.
    Clock(Turn),
    /// `at` finds something else in a variable than it does when the map is alone in the input.
    LeftoverState {
        name: String,
        at: LineNumber,
        found: Found,
        alone: Option<Found>,
        /// Whether the fault's line is a loop that clears the grid. Otherwise it sets the variable up.
        is_cleared: bool,
    },
    /// The same where no queue or grid differs: the fault's line gives a variable its first value, and only that once.
    NeverReset {
        name: String,
        changed: LineNumber,
    },
    SlowLine(LineCost),
    /// On a map of this size, the memory grows by so much while these lines run, which is this percentage of all.
    HungryLines {
        lines: RangeInclusive<LineNumber>,
        size: Size,
        megabytes: u64,
        share: u64,
    },
    /// What `writer` has written into one grid is read in the `other` at once, and spreads again.
    ShallowCopy {
        mark: Reading,
        other: String,
        writer: LineNumber,
    },
    /// What `writer` has written for one cell is read for another, in the same column.
    SharedRows {
        read: Reading,
        written: Coord,
        writer: LineNumber,
    },
    /// The fault's line writes into a string, and `reader` then finds what the map has there.
    LostWrite {
        written: Reading,
        read: Reading,
        reader: LineNumber,
    },

    /// The search does not begin where the map says.
    Start(Start),
    /// A step that the rules forbid, on the way to the answer.
    IllegalStep(Step, Breach),
    /// A step that the rules call for, and that the program does not take.
    MissedStep(Step, Missed),
    /// The hedgehog arrives, and the program does not take that for the answer.
    /// With the test after which it gives up, or else the fault's line is the test for the goal.
    GoalMissed(Arrival, Option<Test>),
    /// The search has let the hedgehog onto a cell where the water is `due`, and this test gives up because of that cell.
    TestedAfterwards {
        arrival: Arrival,
        due: u32,
        test: Test,
    },
    /// The fault's line sets the answer at the pop of each of these entries.
    AnswerReplaced {
        name: String,
        first: Arrival,
        last: Arrival,
    },
    /// The search comes to both ways out, and the fault's line gives the answer for the farther.
    FartherExit {
        nearest: Arrival,
        farther: Arrival,
    },
    EarlyEnd(Early),
    /// The grid that the fault's line makes has the greatest value of a byte on one cell, and the least on the next.
    ByteOverflow([Reading; 2]),
    /// The test takes a cell that is no way out for one.
    FalseGoal(Arrival, Test),
    /// What the program prints is not the second of the arrival.
    Miscount {
        goal: Arrival,
        printed: String,
        count: Count,
    },
    /// The water alone has spread as it should, and the program is wrong about whether it has got everywhere. It prints
    /// this, after a test if one was seen to decide that.
    Coverage {
        coverage: Coverage,
        printed: String,
        test: Option<Test>,
    },
    /// With the first line of it.
    ExtraOutput(String),
    Misprint(Misprint),
    Crash(Crash),
    EndlessLoop(Idle),
}

/// Why a loop does not end.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Idle {
    Unknown,
    /// A line in it looks at the next entry of this queue, which no line pops.
    Unpopped(LineNumber, String),
    /// The map has no answer to find, and the search has nothing left to go on from.
    Spent,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Early {
    /// Because of the test, the fault's line gives this answer before any search.
    Answer(Test, String),
    /// The fault's line ends the program while more maps are to come.
    Exit,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Coverage {
    /// Neither the rules nor the program bring it to this open cell.
    Lacks(Coord),
    /// The same, where this variable has been given the word for failure. The fault's line gives it another value.
    Forgotten(Coord, String),
    /// With the last arrival, if it has had anywhere to go.
    Whole(Option<Arrival>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Dive {
    Recursion,
    /// An entry is popped while one of an earlier second waits.
    Pop {
        popped: Arrival,
        waiting: Arrival,
    },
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

/// A side comes to a cell from `by`, later than in the `best` second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Late {
    pub arrival: Arrival,
    pub by: Coord,
    pub best: u32,
}

/// What a line finds in a queue or a grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Found {
    Entry(Coord),
    Size(i64),
    Value(Coord, Value),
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

/// A test, as it has come out.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Test {
    pub line: LineNumber,
    pub code: String,
    pub outcome: bool,
}

/// A side is on a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Arrival {
    pub side: Side,
    pub cell: Coord,
    pub second: u32,
}

/// A side goes from one cell to another in this second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Step {
    /// Whether `to` is off the map.
    pub is_outward: bool,
    pub side: Side,
    pub from: Coord,
    pub to: Coord,
    pub second: u32,
}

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

/// A value in one of the program's grids.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub name: String,
    pub cell: Coord,
    pub value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Value {
    Number(i64),
    Symbol(char),
    /// With the language's word for it.
    Truth(bool, &'static str),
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

/// What the fault's line has to do with the number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Count {
    StartsAt(i64),
    /// It is set to this, and no line changes it.
    StaysAt(i64),
    GoesUp,
    /// It goes up for each pop.
    EachPop,
    WorkedOut,
    /// It gives the answer when this cell is seen. The arrival is then the step before.
    AtGoal(Coord),
    /// It gives the answer on the water's look at the goal. The arrival is then that of the water that looks.
    OfWater,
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
    Text {
        printed: String,
        expected: String,
    },
}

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
pub(super) type Blame = (Cause, LineNumber);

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

impl Arrival {
    pub(super) fn of(visit: &Visit) -> Self {
        Self { side: visit.side, cell: visit.cell, second: visit.second }
    }
}

impl Fault {
    /// The second that it is about, if there is one.
    pub(crate) fn second(&self) -> Option<u32> {
        match self.kind {
            // It shows at the mark, which is made a second before the step that is missed.
            Kind::MissedStep(step, Missed::NeverPushed) => step.second.checked_sub(1),
            Kind::IllegalStep(step, _) | Kind::MissedStep(step, _) => Some(step.second),
            Kind::RunnerFirst { arrival, .. } | Kind::GoalMissed(arrival, _) | Kind::FalseGoal(arrival, _) => {
                Some(arrival.second)
            }
            Kind::Miscount { goal, count, .. } if count != Count::OfWater => {
                Some(goal.second + u32::from(matches!(count, Count::AtGoal(_))))
            }
            Kind::Clock(Turn::WaterAhead(_, second) | Turn::WaterBehind(_, second)) => Some(second),
            _ => None,
        }
    }
}

impl Kind {
    pub(super) fn at(self, line: LineNumber, step: impl Into<Option<usize>>) -> Option<Fault> {
        Some(Fault { kind: self, line, step: step.into() })
    }

    /// Whether it is a wrong idea, which one small change will hardly put right.
    pub(crate) fn needs_no_fix(&self) -> bool {
        use Kind::*;
        matches!(
            self,
            DepthFirst { dive: Dive::Recursion, .. }
                | SearchPerSource { .. }
                | FixedOrder(..)
                | StartNotTested(_)
                | Start(self::Start::LineEnd(..) | self::Start::WholeRow(_))
                | LeftoverState { .. }
                | NeverReset { .. }
                | SharedRows { .. }
                | ShallowCopy { .. }
                | LostWrite { .. }
                | TestedAfterwards { .. }
                | SlowLine(_)
                | HungryLines { .. }
        )
    }

    /// Whether it is about what is printed. A program can be wrong in that and in its search at once.
    pub(crate) fn is_of_output(&self) -> bool {
        matches!(self, Self::ExtraOutput(_) | Self::Misprint(_))
    }
}
