//! Everything that a search did, in the order in which it did it.
//!
//! A queue that only grows is its own history: entries are kept in push order and never removed. The queue at any
//! moment is then a range of entries, and a cell's state is a comparison with its first entry.

use std::ops::{Index, IndexMut};

use crate::engine::{Cell, Grid, Outcome};
use crate::map::Direction;

/// Which of the two searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Water,
    Hedgehog,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Water, Self::Hedgehog];
}

/// One value for each search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BySide<T>([T; 2]);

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

/// What came of looking at one neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The entry was dropped, or the run was over, before this neighbour's turn.
    NotLooked,
    Pushed,
    Goal,
    OffMap,
    Rock,
    Visited,
    Wet,
    Den,
    /// The table of flood times holds -1 for the cell, and the search takes that for a time.
    NeverFloods,
}

impl Verdict {
    const ALL: [Self; 9] = {
        use Verdict::*;
        [NotLooked, Pushed, Goal, OffMap, Rock, Visited, Wet, Den, NeverFloods]
    };

    pub(crate) fn is_push(self) -> bool {
        matches!(self, Self::Pushed | Self::Goal)
    }
}

/// The four verdicts of one pop, in two bytes, since a large map has tens of millions of pops.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Verdicts(u16);

impl Verdicts {
    pub(crate) fn set(&mut self, look: usize, verdict: Verdict) {
        self.0 |= (verdict as u16) << (4 * look);
    }

    pub(crate) fn all(self) -> [Verdict; 4] {
        std::array::from_fn(|look| Verdict::ALL[usize::from(self.0 >> (4 * look) & 0xf)])
    }

    pub(crate) fn is_dropped(self) -> bool {
        self.0 == 0
    }
}

/// A list of numbers that takes no memory for as long as it counts up from 0 in steps of `STEP`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Counting<const STEP: u32 = 1> {
    regular: u32,
    rest: Vec<u32>,
}

impl<const STEP: u32> Counting<STEP> {
    pub(crate) fn push(&mut self, value: u32) {
        if self.rest.is_empty() && value == self.regular * STEP {
            self.regular += 1;
        } else {
            self.rest.push(value);
        }
    }

    pub(crate) fn len(&self) -> u32 {
        self.regular + self.rest.len() as u32
    }

    pub(crate) fn get(&self, index: u32) -> u32 {
        index.checked_sub(self.regular).map_or(index * STEP, |index| self.rest[index as usize])
    }

    /// Where `value` first stands.
    pub(crate) fn find(&self, value: u32) -> Option<u32> {
        if value < self.regular * STEP && value.is_multiple_of(STEP) {
            return Some(value / STEP);
        }
        self.rest.iter().position(|other| *other == value).map(|index| self.regular + index as u32)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Push {
    pub cell: Cell,
    /// How many pops this side had begun by then. The last of them is the parent, and 0 marks a starting cell.
    pub after_pops: u32,
}

/// The history of one side's queue. An entry is an index into `pushes`.
#[derive(Clone, Debug)]
pub(crate) struct Lane {
    pub pushes: Vec<Push>,
    /// For each cell its first entry, or [`Lane::NEVER`].
    pub first_entry: Vec<u32>,
    /// For each pop, the entry that came out.
    pub popped: Counting,
    /// For each pop, what came of its neighbours.
    pub verdicts: Vec<Verdicts>,
    pub looping: Looping,
}

impl Lane {
    /// As an entry, it compares as later than any moment.
    pub(crate) const NEVER: u32 = u32::MAX;

    pub(crate) fn new(grid: &Grid) -> Self {
        Self {
            pushes: Vec::new(),
            first_entry: vec![Self::NEVER; grid.cells()],
            popped: Counting::default(),
            verdicts: Vec::new(),
            looping: Looping::OneByOne,
        }
    }

    pub(crate) fn pops(&self) -> u32 {
        self.verdicts.len() as u32
    }

    pub(crate) fn cell(&self, entry: u32) -> Cell {
        self.pushes[entry as usize].cell
    }

    pub(crate) fn parent(&self, entry: u32) -> Option<u32> {
        self.pushes[entry as usize].after_pops.checked_sub(1).map(|pop| self.popped.get(pop))
    }

    /// How many entries had been pushed when `pops` pops were done.
    pub(crate) fn pushed_after(&self, pops: u32) -> u32 {
        self.pushes.partition_point(|push| push.after_pops <= pops) as u32
    }
}

/// How a side decides when its turn is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Looping {
    /// It saves the queue's size and pops that many: one level.
    SavedSize,
    /// It counts up to a size that it reads afresh each time.
    LiveSize,
    UntilEmpty,
    /// It runs ahead of the clock, level by level, and only notes the times.
    Survey,
    /// It has no loop of its own.
    OneByOne,
}

/// Whose turn a phase is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Water,
    Hedgehog,
    /// The hedgehog's loop from the phase before, running on into another second.
    HedgehogStill,
}

impl Turn {
    pub(crate) fn side(self) -> Side {
        if self == Self::Water { Side::Water } else { Side::Hedgehog }
    }
}

/// Why a run is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Answered(Outcome),
    /// The hedgehog's side made this many pushes and was stopped.
    OverBudget(u32),
}

/// A finished run. Pops are grouped into phases, one side's turn each, and phases into beats.
///
/// A beat is one second. The exception is a search with a stack, whose clock goes back when it backtracks, so that
/// the same second can have several beats. Beat 0 is the time before the first phase.
#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub grid: Grid,
    pub directions: [Direction; 4],
    pub lanes: BySide<Lane>,
    /// For each phase, the pops that came before it.
    pub phases: Vec<BySide<u32>>,
    pub turns: Vec<Turn>,
    /// For each beat but the last, the phases that are done when it ends. Most algorithms have two a beat.
    pub beat_ends: Counting<2>,
    /// For each beat, its second.
    pub seconds: Counting,
    pub ending: Ending,
}

impl Record {
    /// The hedgehog's entries from the start to `last`.
    pub(crate) fn ancestry(&self, last: u32) -> Vec<u32> {
        let mut entries: Vec<u32> =
            std::iter::successors(Some(last), |&entry| self.lanes[Side::Hedgehog].parent(entry)).collect();
        entries.reverse();
        entries
    }
}
