//! What is wrong with a program, as a value: its kind, with the evidence for it.

mod answer;
mod breakdown;
mod search;
mod seen;

use std::ops::RangeInclusive;

pub(crate) use answer::*;
pub(crate) use breakdown::*;
pub(crate) use search::*;
pub(crate) use seen::*;

use crate::checker::probe::Coord;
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
    /// In the log, that side takes `steps` onto so many `cells`.
    PushedAgain {
        again: Arrival,
        pushed: LineNumber,
        lapse: Option<Lapse>,
        steps: usize,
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
    /// The times are worked out in a table, with no search.
    Table(TableFault),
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
        making: Making,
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
    /// With the first line of it. Where the fault's line is a `break` that fails to end the search, the other line prints.
    ExtraOutput(String, Option<LineNumber>),
    Misprint(Misprint),
    Crash(Crash),
    EndlessLoop(Idle),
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
            Kind::Miscount { goal, ref count, .. } if *count != Count::OfWater => {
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
            DepthFirst { dive: Dive::Recursion(_), .. }
                | SearchPerSource { .. }
                | Table(_)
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
        matches!(self, Self::ExtraOutput(..) | Self::Misprint(_))
    }
}
