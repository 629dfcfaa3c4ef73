//! The events of a trace, in order, with the tables that let any moment be found without a replay.
//!
//! Entries are kept in push order and never removed. "Has this been pushed yet?" is then a comparison of two numbers.

use rustc_hash::FxHashMap;

use super::{Beat, BySide, Column, Deed, Entry, Event, LineNumber, Moment, Pop, Push, QueueId, Reason, Second};
use crate::engine::{Cell, Grid, Side};
use crate::map::Direction;

#[derive(Clone, Debug)]
pub(crate) struct Log {
    grid: Grid,
    /// For each event, its place in `forms`.
    codes: Column<u32>,
    forms: Vec<Form>,
    code_of_form: FxHashMap<u64, u32>,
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

/// What many events have in common. A run of millions of events has a few dozen forms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Form {
    side: Side,
    line: Option<LineNumber>,
    kind: FormKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum FormKind {
    Loop(QueueId, bool),
    Push(Option<QueueId>),
    Pop(Option<QueueId>),
    Drop(Option<QueueId>),
    /// The cell lies beside the one that its side popped last.
    TurnDownBeside(Direction, Reason),
    TurnDownAt(Cell, Reason),
}

impl Form {
    /// One number that tells it from every other form. Looking that up is several times faster.
    #[inline(always)]
    fn key(self) -> u64 {
        let number = |queue: Option<QueueId>| queue.map_or(0, |queue| queue.0 + 1);
        let (kind, detail, subject) = match self.kind {
            FormKind::Loop(queue, saves_size) => (0, u8::from(saves_size), queue.0),
            FormKind::Push(queue) => (1, 0, number(queue)),
            FormKind::Pop(queue) => (2, 0, number(queue)),
            FormKind::Drop(queue) => (3, 0, number(queue)),
            FormKind::TurnDownBeside(direction, reason) => (4, reason as u8, direction as u32),
            FormKind::TurnDownAt(cell, reason) => (5, reason as u8, cell.index() as u32),
        };
        let line = self.line.map_or(0, |line| line.0);
        u64::from(subject) << 32 | u64::from(line) << 8 | u64::from(detail << 4 | kind << 1 | self.side as u8)
    }
}

#[derive(Clone, Debug, Default)]
struct SideLog {
    /// For each entry. A parent is stored as its number plus one, or 0 for none.
    cells: Vec<Cell>,
    seconds: Column<Second>,
    parents: Column<u32>,
    pushed_at: Column<Moment>,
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

/// What the next event is compared with, to tell whether it begins a new step.
#[derive(Clone, Copy, Debug, Default)]
struct Latest {
    clock: Second,
    side: Option<Side>,
    /// The entry whose neighbours are being tried.
    at_work: Option<Entry>,
    /// The second of the last entry that was popped in this phase.
    level: Option<Second>,
    is_in_loop: bool,
}

/// Writing.
impl Log {
    pub(crate) fn new(grid: Grid) -> Self {
        let mut clocks = Column::default();
        clocks.push(Second(0));
        Self {
            grid,
            codes: Column::default(),
            forms: Vec::new(),
            code_of_form: FxHashMap::default(),
            sides: BySide::default(),
            lanes: Vec::new(),
            beats: Column::default(),
            clocks,
            phases: Column::default(),
            strides: Column::default(),
            loops: Column::default(),
            latest: Latest::default(),
        }
    }

    /// The entries that an event names must have been pushed, and none may be taken from its queue twice.
    #[inline(always)]
    pub(crate) fn append(&mut self, event: Event) {
        let Event { side, line, deed, .. } = event;
        let now = self.end();
        self.note_steps(event, now);
        let kind = match deed {
            Deed::Loop { queue, saves_size } => {
                self.loops.push(now);
                self.lane_mut(queue, side).has_levels |= saves_size;
                FormKind::Loop(queue, saves_size)
            }
            Deed::Push(push) => {
                self.note_push(side, push, now);
                FormKind::Push(push.queue)
            }
            Deed::Pop { entry, queue } => {
                self.note_pop(side, entry, queue, now);
                FormKind::Pop(queue)
            }
            Deed::Drop { entry, queue } => {
                self.note_pop(side, entry, queue, now);
                FormKind::Drop(queue)
            }
            Deed::TurnDown { cell, reason } => {
                match self.sides[side].last_popped.and_then(|popped| self.grid.direction(popped, cell)) {
                    Some(direction) => FormKind::TurnDownBeside(direction, reason),
                    None => FormKind::TurnDownAt(cell, reason),
                }
            }
        };
        let form = Form { side, line, kind };
        let code = self.code_of_form.get(&form.key()).copied().unwrap_or_else(|| self.add_form(form));
        self.codes.push(code);
    }

    #[cold]
    fn add_lanes_up_to(&mut self, index: usize) {
        self.lanes.resize_with(index + 1, BySide::default);
    }

    #[cold]
    fn add_form(&mut self, form: Form) -> u32 {
        let code = self.forms.len() as u32;
        self.forms.push(form);
        self.code_of_form.insert(form.key(), code);
        code
    }

    /// Notes the beat, the phase and the stride that an event begins, if it begins any.
    #[inline(always)]
    fn note_steps(&mut self, Event { clock, side, deed, .. }: Event, now: Moment) {
        let is_a_look = match deed {
            Deed::TurnDown { .. } => self.latest.at_work.is_some(),
            Deed::Push(push) => push.parent.is_some() && push.parent == self.latest.at_work,
            _ => false,
        };
        if is_a_look && clock == self.latest.clock && Some(side) == self.latest.side {
            return;
        }
        let latest = self.latest;
        let begins_beat = clock != latest.clock;
        if begins_beat {
            self.beats.push(now);
            self.clocks.push(clock);
        } else if self.beats.len() == 0 {
            return;
        }
        let popped = match deed {
            Deed::Pop { entry, .. } | Deed::Drop { entry, .. } => Some(entry),
            _ => None,
        };
        let is_loop = matches!(deed, Deed::Loop { .. });
        // A search that works ahead of the clock, with no loop to tell its levels, has a phase for each of them.
        let level = popped.filter(|_| !latest.is_in_loop).map(|entry| self.second(side, entry));
        let is_next_level = level.zip(latest.level).is_some_and(|(level, before)| level != before);
        let is_new_turn = is_loop || latest.side != Some(side);
        let begins_phase = begins_beat || is_new_turn || is_next_level;
        let at_work = match deed {
            Deed::Push(push) => push.parent,
            _ => popped.or(latest.at_work.filter(|_| !is_new_turn)),
        };
        if begins_phase {
            self.phases.push(now);
        }
        if begins_phase || popped.is_some() || at_work != latest.at_work || at_work.is_none() {
            self.strides.push(now);
        }
        self.latest = Latest {
            clock,
            side: Some(side),
            at_work,
            level: level.or(latest.level.filter(|_| !begins_phase)),
            is_in_loop: if is_new_turn { is_loop } else { latest.is_in_loop },
        };
    }

    #[inline(always)]
    fn note_push(&mut self, side: Side, push: Push, now: Moment) {
        let entry = self.entries(side);
        let own = &mut self.sides[side];
        own.cells.push(push.cell);
        own.seconds.push(push.second);
        own.parents.push(push.parent.map_or(0, |parent| parent.0 + 1));
        own.pushed_at.push(now);
        if let Some(queue) = push.queue {
            own.waiting += 1;
            own.most_waiting = own.most_waiting.max(own.waiting);
            self.lane_mut(queue, side).entries.push(entry);
        }
    }

    #[inline(always)]
    fn note_pop(&mut self, side: Side, entry: Entry, queue: Option<QueueId>, now: Moment) {
        let pop = self.pops(side);
        let own = &mut self.sides[side];
        own.popped.push(entry);
        own.popped_at.push(now);
        own.last_popped = Some(own.cells[entry.index()]);
        if let Some(queue) = queue {
            own.waiting -= 1;
            self.lane_mut(queue, side).pops.push(pop);
        }
    }

    #[inline(always)]
    fn lane_mut(&mut self, queue: QueueId, side: Side) -> &mut Lane {
        let index = queue.0 as usize;
        if index >= self.lanes.len() {
            self.add_lanes_up_to(index);
        }
        &mut self.lanes[index][side]
    }
}

/// Reading.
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
                Deed::TurnDown { cell: self.grid.neighbor(self.cell(side, from), direction), reason }
            }
            FormKind::TurnDownAt(cell, reason) => Deed::TurnDown { cell, reason },
        };
        Event { clock: self.clock(Beat(self.beats.count_below(moment.next()))), side, line, deed }
    }

    fn form(&self, moment: Moment) -> Form {
        self.forms[self.codes.get(moment.0) as usize]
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
        let mut entries: Vec<Entry> = std::iter::successors(Some(last), |&entry| self.parent(side, entry)).collect();
        entries.reverse();
        entries
    }
}
