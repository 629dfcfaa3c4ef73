//! Writes an algorithm's steps into a trace, each with the line of pseudocode that it carries out.

use super::code::{Code, Role};
use super::dictation::Batch;
use super::{Algorithm, Progress, Race};
use crate::engine::{Cell, Grid, Outcome, Side};
use crate::map::NeighborOrder;
use crate::runs::trace::{
    BySide, Deed, Ending, Entry, Event, Flood, LineNumber, Log, Push, QueueId, Reason, Second, Trace,
};
use crate::text::Words;

pub(super) struct Scribe<'a> {
    algorithm: &'static Algorithm,
    code: Code,
    lines: BySide<SideLines>,
    log: Log,
    clock: Second,
    /// The entry whose neighbours are being tried.
    at_work: Option<Entry>,
    progress: &'a Progress,
}

/// The line of each thing that a side does.
#[derive(Clone, Copy)]
struct SideLines {
    seed: Option<LineNumber>,
    begin_loop: Option<LineNumber>,
    pop: Option<LineNumber>,
    test: Option<LineNumber>,
    test_water: Option<LineNumber>,
    test_seen: Option<LineNumber>,
    push: Option<LineNumber>,
    drop: Option<LineNumber>,
}

impl SideLines {
    fn of(code: &Code, side: Side) -> Self {
        let first_of = |own: Role, other: Role| match side {
            Side::Water => code.line_of(&[other]),
            Side::Hedgehog => code.line_of(&[own, other]),
        };
        Self {
            seed: first_of(Role::Start, Role::Setup),
            begin_loop: code.line_of(&[Role::SaveSize(side), Role::Repeat(side)]),
            pop: code.line_of(&[Role::Pop(side)]),
            test: code.line_of(&[Role::Test(side)]),
            test_water: first_of(Role::TestWater, Role::Test(side)),
            test_seen: code.line_of(&[Role::TestSeen]),
            push: code.line_of(&[Role::Push(side)]),
            drop: code.line_of(&[Role::Drop]),
        }
    }

    fn turning_down(&self, reason: Reason) -> Option<LineNumber> {
        match reason {
            Reason::Wet | Reason::NeverFloods => self.test_water,
            Reason::Visited => self.test_seen,
            _ => self.test,
        }
    }
}

impl<'a> Scribe<'a> {
    pub(super) fn new(race: Race, progress: &'a Progress) -> Self {
        let algorithm = race.setup.algorithm;
        let code = (algorithm.code)().for_problem(race.map.problem());
        let (lines, log) = (BySide::from_fn(|side| SideLines::of(&code, side)), Log::new(Grid::new(race.map.size())));
        Self { algorithm, code, lines, log, clock: Second(0), at_work: None, progress }
    }

    pub(super) fn finish(self, ending: Ending, words: Words) -> Trace {
        let last_line = match ending {
            Ending::Answered(Outcome::Trapped) => self.code.line_of(&[Role::Fail]),
            Ending::Answered(_) => self.code.line_of(&[Role::Goal]),
            _ => None,
        };
        Trace {
            held: BySide::default(),
            title: self.algorithm.name.to_owned(),
            listing: self.code.listing(words),
            queues: self.algorithm.storage.queues(words),
            flood: self.algorithm.storage.flood(),
            log: self.log,
            ending,
            last_line,
            commentary: self.algorithm.commentary(words),
        }
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.progress.is_cancelled()
    }

    pub(super) fn set_clock(&mut self, second: u32) {
        self.clock = Second(second);
    }

    pub(super) fn begin_loop(&mut self, side: Side, saves_size: bool) {
        self.write(side, self.lines[side].begin_loop, Deed::Loop { queue: self.queue(side), saves_size });
    }

    #[inline]
    pub(super) fn pop(&mut self, side: Side, entry: Entry) {
        self.at_work = Some(entry);
        self.write(side, self.lines[side].pop, Deed::Pop { entry, queue: Some(self.queue(side)) });
        self.progress.count_pops(self.log.pops(side).0 - 1, self.log.pops(side).0);
    }

    pub(super) fn turn_to(&mut self, side: Side, entry: Entry) {
        self.at_work = Some(entry);
        self.write(side, self.lines[side].pop, Deed::Pop { entry, queue: None });
    }

    /// Pushes a spring or the start.
    pub(super) fn seed(&mut self, side: Side, cell: Cell) {
        let push = Push { cell, second: Second(0), parent: None, queue: Some(self.queue(side)) };
        self.write(side, self.lines[side].seed, Deed::Push(push));
    }

    pub(super) fn drop(&mut self, side: Side, entry: Entry) {
        self.write(side, self.lines[side].drop, Deed::Drop { entry, queue: Some(self.queue(side)) });
    }

    #[inline]
    pub(super) fn push(&mut self, side: Side, cell: Cell) {
        let parent = self.at_work;
        let second = match parent {
            Some(parent) if self.algorithm.storage.flood() == Flood::Noted => {
                Second(self.log.second(side, parent).0 + 1)
            }
            _ => self.clock,
        };
        self.write(
            side,
            self.lines[side].push,
            Deed::Push(Push { cell, second, parent, queue: Some(self.queue(side)) }),
        );
    }

    #[inline]
    pub(super) fn turn_down(&mut self, side: Side, cell: Cell, reason: Reason) {
        self.write(side, self.lines[side].turning_down(reason), Deed::TurnDown { cell, reason });
    }

    /// Writes down what `tick()` has done.
    pub(super) fn take_down(&mut self, batch: &Batch, order: NeighborOrder) {
        batch.seeds.iter().for_each(|(side, cell)| self.seed(*side, *cell));
        if self.algorithm.lone_side().is_some() {
            return self.take_down_without_levels(batch, order);
        }
        let mut codes = BySide::from_fn(|side| {
            let (lines, queue) = (self.lines[side], self.queue(side));
            self.log.level_codes(side, queue, order.directions(), [lines.begin_loop, lines.pop, lines.push])
        });
        for (second, side, looks) in batch.levels() {
            let (lines, before) = (&self.lines[side], self.log.pops(side).0);
            self.log.append_level(Second(second), &mut codes[side], looks, |reason| lines.turning_down(reason));
            self.progress.count_pops(before, self.log.pops(side).0);
        }
    }

    /// One side alone shares no clock, so its listing is one plain loop, and has no line that begins a level.
    fn take_down_without_levels(&mut self, batch: &Batch, order: NeighborOrder) {
        for (second, side, looks) in batch.levels() {
            self.set_clock(second);
            for looks in looks.chunks(order.directions().len()) {
                let entry = Entry(self.log.pops(side).0);
                let cell = self.log.cell(side, entry);
                self.pop(side, entry);
                for (look, direction) in looks.iter().zip(order.directions()) {
                    let next = self.log.grid().neighbor(cell, direction);
                    match look {
                        Some(reason) => self.turn_down(side, next, *reason),
                        None => self.push(side, next),
                    }
                }
            }
        }
    }

    fn queue(&self, side: Side) -> QueueId {
        QueueId(if self.algorithm.storage.is_one_queue() { 0 } else { side as u32 })
    }

    #[inline(always)]
    fn write(&mut self, side: Side, line: Option<LineNumber>, deed: Deed) {
        self.log.append(Event { clock: self.clock, side, line, deed });
    }
}
