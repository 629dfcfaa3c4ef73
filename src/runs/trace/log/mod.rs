//! The events of a trace, in order, with the tables that let any moment be found without a replay.
//!
//! Entries are kept in push order and never removed. "Has this been pushed yet?" is then a comparison of two numbers.

mod forms;
mod writing;

use forms::{Form, FormKind, Forms};
use writing::Latest;

use super::{Beat, BySide, Column, Deed, Entry, Event, Moment, Pop, Push, QueueId, Reason, Second};
use crate::engine::{Cell, Grid, Side};

#[derive(Clone, Debug)]
pub(crate) struct Log {
    grid: Grid,
    /// For each event, its place in `forms`.
    codes: Column<u32>,
    forms: Forms,
    sides: BySide<SideLog>,
    /// For each queue, the part that each side has in it.
    lanes: Vec<BySide<Lane>>,
    /// The first event of each beat but beat 0, and what the clock shows in every beat.
    beats: Column<Moment>,
    clocks: Column<Second>,
    /// The first event of each phase and of each stride, and the events that begin a loop.
    phases: Column<Moment>,
    strides: Column<Moment>,
    loops: Column<Moment>,
    latest: Latest,
}

#[derive(Clone, Debug, Default)]
struct SideLog {
    /// For each entry. A parent is stored as its number plus one, or 0 for none.
    cells: Vec<Cell>,
    seconds: Column<Second>,
    parents: Column<u32>,
    pushed_at: Column<Moment>,
    /// The entries that a search starts from. With one search for each source, they are not all at the front.
    sources: Column<Entry>,
    /// For each pop.
    popped: Column<Entry>,
    popped_at: Column<Moment>,
    last_popped: Option<Cell>,
    waiting: u32,
    most_waiting: u32,
}

/// One side's part in one queue.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lane {
    pub entries: Column<Entry>,
    pub pops: Column<Pop>,
    /// Whether any loop over it saves its size.
    pub has_levels: bool,
}

impl Lane {
    /// How many of its entries wait once those before `pushed` have come, and the pops before `popped` are made.
    pub(crate) fn length(&self, pushed: Entry, popped: Pop) -> u32 {
        self.entries.count_below(pushed) - self.pops.count_below(popped)
    }
}

impl Log {
    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(crate) fn end(&self) -> Moment {
        Moment(self.codes.len())
    }

    /// The event that is next at `moment`, which must not be the end.
    pub(crate) fn event(&self, moment: Moment) -> Event {
        let Form { side, line, kind } = self.form(moment);
        let popped = || self.popped(side, self.pops_before(side, moment));
        // To a search, the frame round the grid is rock or one large den. That is told apart only here, where it is cheap.
        let turn_down = |cell, reason| match reason {
            Reason::Rock | Reason::Den if self.grid.position(cell).is_none() => {
                Deed::TurnDown { cell, reason: Reason::OffMap }
            }
            _ => Deed::TurnDown { cell, reason },
        };
        let deed = match kind {
            FormKind::Loop(queue, saves_size) => Deed::Loop { queue, saves_size },
            FormKind::Push(queue) => {
                let entry = self.entries_before(side, moment);
                let (cell, second) = (self.cell(side, entry), self.second(side, entry));
                Deed::Push(Push { cell, second, parent: self.parent(side, entry), queue })
            }
            FormKind::Pop(queue) => Deed::Pop { entry: popped(), queue },
            FormKind::Drop(queue) => Deed::Drop { entry: popped(), queue },
            FormKind::TurnDownBeside(direction, reason) => {
                let from = self.popped(side, Pop(self.pops_before(side, moment).0 - 1));
                turn_down(self.grid.neighbor(self.cell(side, from), direction), reason)
            }
            FormKind::TurnDownAt(cell, reason) => turn_down(cell, reason),
        };
        Event { clock: self.clock(Beat(self.beats.count_below(moment.next()))), side, line, deed }
    }

    fn form(&self, moment: Moment) -> Form {
        self.forms.get(self.codes.get(moment.0))
    }

    /// The first event of each beat from 1 on.
    pub(crate) fn beats(&self) -> &Column<Moment> {
        &self.beats
    }

    pub(crate) fn clock(&self, beat: Beat) -> Second {
        self.clocks.get(beat.0)
    }

    pub(crate) fn clocks(&self) -> &Column<Second> {
        &self.clocks
    }

    /// The first event of each phase: one side's turn, or its part of that in one beat.
    pub(crate) fn phases(&self) -> &Column<Moment> {
        &self.phases
    }

    /// The first event of each stride: the start of a loop, or one entry's pop with all that it looks at.
    pub(crate) fn strides(&self) -> &Column<Moment> {
        &self.strides
    }

    pub(crate) fn loops(&self) -> &Column<Moment> {
        &self.loops
    }

    /// One past a side's last entry.
    pub(crate) fn entries(&self, side: Side) -> Entry {
        Entry(self.sides[side].cells.len() as u32)
    }

    /// The first of a side's entries that has not been pushed by `moment`.
    pub(crate) fn entries_before(&self, side: Side, moment: Moment) -> Entry {
        Entry(self.sides[side].pushed_at.count_below(moment))
    }

    /// How many of a side's entries before `end` are steps, and not cells that a search starts from.
    pub(crate) fn steps_before(&self, side: Side, end: Entry) -> u32 {
        end.0 - self.sides[side].sources.count_below(end)
    }

    /// The cell of each entry.
    pub(crate) fn cells(&self, side: Side) -> &[Cell] {
        &self.sides[side].cells
    }

    pub(crate) fn cell(&self, side: Side, entry: Entry) -> Cell {
        self.cells(side)[entry.index()]
    }

    /// The second of each entry.
    pub(crate) fn seconds(&self, side: Side) -> &Column<Second> {
        &self.sides[side].seconds
    }

    #[inline]
    pub(crate) fn second(&self, side: Side, entry: Entry) -> Second {
        self.seconds(side).get(entry.0)
    }

    #[inline]
    pub(crate) fn parent(&self, side: Side, entry: Entry) -> Option<Entry> {
        self.sides[side].parents.get(entry.0).checked_sub(1).map(Entry)
    }

    /// The event that pushes an entry.
    pub(crate) fn pushed_at(&self, side: Side, entry: Entry) -> Moment {
        self.sides[side].pushed_at.get(entry.0)
    }

    pub(crate) fn queue_of(&self, side: Side, entry: Entry) -> Option<QueueId> {
        match self.form(self.pushed_at(side, entry)).kind {
            FormKind::Push(queue) => queue,
            _ => None,
        }
    }

    /// One past a side's last pop.
    pub(crate) fn pops(&self, side: Side) -> Pop {
        Pop(self.sides[side].popped.len())
    }

    /// The first of a side's pops that has not been made by `moment`.
    pub(crate) fn pops_before(&self, side: Side, moment: Moment) -> Pop {
        Pop(self.sides[side].popped_at.count_below(moment))
    }

    pub(crate) fn popped(&self, side: Side, pop: Pop) -> Entry {
        self.sides[side].popped.get(pop.0)
    }

    /// Whether each of a side's pops takes the entry of its own number, as in one plain queue.
    pub(crate) fn pops_in_order(&self, side: Side) -> bool {
        self.sides[side].popped.is_counting()
    }

    /// The event that makes a pop.
    pub(crate) fn popped_at(&self, side: Side, pop: Pop) -> Moment {
        self.sides[side].popped_at.get(pop.0)
    }

    /// The most entries that a side ever has in queues.
    pub(crate) fn most_waiting(&self, side: Side) -> u32 {
        self.sides[side].most_waiting
    }

    /// A side's part in each queue, up to the last queue that is ever used.
    pub(crate) fn lanes(&self, side: Side) -> impl Iterator<Item = (QueueId, &Lane)> {
        (0..).map(QueueId).zip(self.lanes.iter().map(move |lanes| &lanes[side]))
    }

    pub(crate) fn lane(&self, queue: QueueId, side: Side) -> Option<&Lane> {
        self.lanes.get(queue.0 as usize).map(|lanes| &lanes[side])
    }

    /// The entries from a side's start to `last`.
    pub(crate) fn ancestry(&self, side: Side, last: Entry) -> Vec<Entry> {
        let mut entries = Vec::with_capacity((self.second(side, last).0.min(last.0) + 1) as usize);
        entries.extend(std::iter::successors(Some(last), |&entry| self.parent(side, entry)));
        entries.reverse();
        entries
    }
}
