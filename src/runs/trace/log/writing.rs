//! How events get into a log.

use super::{Form, FormKind, Forms, Lane, Log, SideLog};
use crate::engine::{Grid, Side};
use crate::map::Direction;
use crate::runs::trace::{BySide, Column, Deed, Entry, Event, LineNumber, Moment, Pop, Push, QueueId, Reason, Second};

/// What the next event is compared with, to tell whether it begins a new step.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Latest {
    clock: Second,
    side: Option<Side>,
    /// The entry whose neighbours are being tried.
    at_work: Option<Entry>,
    /// The second of the last entry that was popped in this phase.
    level: Option<Second>,
    is_in_loop: bool,
}

/// The forms of one side's events in a plain level, looked up once.
#[derive(Clone, Debug)]
pub(crate) struct LevelCodes {
    side: Side,
    queue: QueueId,
    begin: u32,
    pop: u32,
    push: u32,
    /// The neighbours in the order in which they are tried, each with a code for each reason that it has had so far.
    turn_downs: [(Direction, [Option<u32>; Reason::COUNT]); 4],
}

impl Log {
    pub(crate) fn new(grid: Grid) -> Self {
        let mut clocks = Column::default();
        clocks.push(Second(0));
        Self {
            grid,
            codes: Column::default(),
            forms: Forms::default(),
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
                self.note_loop(side, queue, saves_size, now);
                FormKind::Loop(queue, saves_size)
            }
            Deed::Push(push) => {
                let (own, lane) = self.side_and_lane(side, push.queue);
                own.push(push, now, lane);
                FormKind::Push(push.queue)
            }
            Deed::Pop { entry, queue } => {
                let (own, lane) = self.side_and_lane(side, queue);
                own.pop(entry, now, lane);
                FormKind::Pop(queue)
            }
            Deed::Drop { entry, queue } => {
                let (own, lane) = self.side_and_lane(side, queue);
                own.pop(entry, now, lane);
                FormKind::Drop(queue)
            }
            Deed::TurnDown { cell, reason } => {
                match self.sides[side].last_popped.and_then(|popped| self.grid.direction(popped, cell)) {
                    Some(direction) => FormKind::TurnDownBeside(direction, reason),
                    None => FormKind::TurnDownAt(cell, reason),
                }
            }
        };
        self.codes.push(self.forms.code_of(Form { side, line, kind }));
    }

    /// `lines` are those that save the size, that pop and that push.
    pub(crate) fn level_codes(
        &mut self,
        side: Side,
        queue: QueueId,
        directions: [Direction; 4],
        lines: [Option<LineNumber>; 3],
    ) -> LevelCodes {
        let kinds = [FormKind::Loop(queue, true), FormKind::Pop(Some(queue)), FormKind::Push(Some(queue))];
        let [begin, pop, push] =
            [0, 1, 2].map(|it| self.forms.code_of(Form { side, line: lines[it], kind: kinds[it] }));
        LevelCodes {
            side,
            queue,
            begin,
            pop,
            push,
            turn_downs: directions.map(|direction| (direction, [None; Reason::COUNT])),
        }
    }

    /// Appends a loop that saves its size, and all that it does, several times faster than event by event.
    ///
    /// Each four `looks` are a pop of the side's oldest entry: for each neighbour why it is turned down, or `None` if it
    /// is pushed. `line_of` gives the line that turns a cell down for a reason.
    #[inline]
    pub(crate) fn append_level(
        &mut self,
        second: Second,
        codes: &mut LevelCodes,
        looks: &[Option<Reason>],
        line_of: impl Fn(Reason) -> Option<LineNumber>,
    ) {
        let (side, queue, now) = (codes.side, codes.queue, self.end());
        self.note_steps(Event { clock: second, side, line: None, deed: Deed::Loop { queue, saves_size: true } }, now);
        self.note_loop(side, queue, true, now);
        self.codes.push(codes.begin);
        let (own, lane) = (&mut self.sides[side], &mut self.lanes[queue.0 as usize][side]);
        for looks in looks.chunks(4) {
            let (entry, now) = (own.popped.len(), Moment(self.codes.len()));
            let cell = own.cells[entry as usize];
            self.strides.push(now);
            own.pop(Entry(entry), now, Some(lane));
            self.codes.push(codes.pop);
            for (look, (direction, known)) in looks.iter().zip(&mut codes.turn_downs) {
                let Some(reason) = *look else {
                    let next = self.grid.neighbor(cell, *direction);
                    let push = Push { cell: next, second, parent: Some(Entry(entry)), queue: Some(queue) };
                    own.push(push, Moment(self.codes.len()), Some(lane));
                    self.codes.push(codes.push);
                    continue;
                };
                let form = || Form { side, line: line_of(reason), kind: FormKind::TurnDownBeside(*direction, reason) };
                self.codes.push(*known[reason as usize].get_or_insert_with(|| self.forms.code_of(form())));
            }
            self.latest.at_work = Some(Entry(entry));
        }
    }

    #[cold]
    fn add_lanes_up_to(&mut self, index: usize) {
        self.lanes.resize_with(index + 1, BySide::default);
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
    fn note_loop(&mut self, side: Side, queue: QueueId, saves_size: bool, now: Moment) {
        self.loops.push(now);
        self.side_and_lane(side, Some(queue)).1.into_iter().for_each(|lane| lane.has_levels |= saves_size);
    }

    #[inline(always)]
    fn side_and_lane(&mut self, side: Side, queue: Option<QueueId>) -> (&mut SideLog, Option<&mut Lane>) {
        let index = queue.map(|queue| queue.0 as usize);
        if let Some(index) = index.filter(|index| *index >= self.lanes.len()) {
            self.add_lanes_up_to(index);
        }
        (&mut self.sides[side], index.map(|index| &mut self.lanes[index][side]))
    }
}

impl SideLog {
    #[inline(always)]
    fn push(&mut self, push: Push, now: Moment, lane: Option<&mut Lane>) {
        if let Some(lane) = lane {
            self.waiting += 1;
            self.most_waiting = self.most_waiting.max(self.waiting);
            lane.entries.push(Entry(self.cells.len() as u32));
        }
        if push.parent.is_none() && push.second == Second(0) {
            self.sources.push(Entry(self.cells.len() as u32));
        }
        self.cells.push(push.cell);
        self.seconds.push(push.second);
        self.parents.push(push.parent.map_or(0, |parent| parent.0 + 1));
        self.pushed_at.push(now);
    }

    #[inline(always)]
    fn pop(&mut self, entry: Entry, now: Moment, lane: Option<&mut Lane>) {
        if let Some(lane) = lane {
            self.waiting -= 1;
            lane.pops.push(Pop(self.popped.len()));
        }
        self.popped.push(entry);
        self.popped_at.push(now);
        self.last_popped = Some(self.cells[entry.index()]);
    }
}
