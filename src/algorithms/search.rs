//! The steps that every algorithm is built from. Each does its work on the board and writes it into the record.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use super::{Setup, Shelter};
use crate::engine::{Board, Cell, Outcome};
use crate::map::Map;
use crate::record::{BySide, Counting, Ending, Lane, Looping, Push, Record, Side, Turn, Verdict, Verdicts};

/// What a queue holds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub side: Side,
    pub cell: Cell,
    /// Its parent's second plus one.
    pub second: u32,
    number: u32,
}

pub(super) type Queue = VecDeque<Entry>;

/// `Err` ends the run at once, so that `?` reads as "return the answer". An algorithm that returns `Ok` has run out
/// of entries, which is `KAKTUS`.
pub(super) type Flow = Result<(), Ending>;

/// Lets another thread watch a long search, and call it off.
#[derive(Debug, Default)]
pub(crate) struct Progress {
    pub pops: AtomicU32,
    pub cancelled: AtomicBool,
}

pub(super) struct Search<'a> {
    pub map: &'a Map,
    pub board: Board,
    pub setup: Setup,
    record: Record,
    budget: u32,
    progress: &'a Progress,
    second: u32,
}

impl<'a> Search<'a> {
    pub(super) fn run(map: &'a Map, setup: Setup, budget: u32, progress: &'a Progress) -> Record {
        let board = Board::new(map);
        let mut record = Record {
            grid: board.grid,
            directions: setup.order.directions(),
            lanes: BySide::from_fn(|_| Lane::new(&board.grid)),
            phases: Vec::new(),
            turns: Vec::new(),
            beat_ends: Counting::default(),
            seconds: Counting::default(),
            ending: Ending::Answered(Outcome::Trapped),
        };
        record.seconds.push(0);
        let mut search = Self { map, board, setup, record, budget, progress, second: 0 };
        let flow = if search.board.is_goal(search.board.grid.cell(map.start())) {
            search.start();
            Err(Ending::Answered(Outcome::Escaped { seconds: 0 }))
        } else {
            (setup.algorithm.program)(&mut search)
        };
        Record { ending: flow.err().unwrap_or(Ending::Answered(Outcome::Trapped)), ..search.record }
    }

    /// A queue of the given springs.
    pub(super) fn queue_springs(&mut self, springs: impl IntoIterator<Item = crate::map::Position>) -> Queue {
        springs.into_iter().map(|spring| self.push(Side::Water, self.board.grid.cell(spring), 0)).collect()
    }

    /// A queue of every spring, in reading order.
    pub(super) fn springs(&mut self) -> Queue {
        self.queue_springs(self.map.springs())
    }

    /// The hedgehog's first entry, with its cell not marked yet.
    pub(super) fn unmarked_start(&mut self) -> Entry {
        let cell = self.board.grid.cell(self.map.start());
        self.board.set_waterproof(cell, self.setup.shelter != Shelter::Nothing);
        self.push(Side::Hedgehog, cell, 0)
    }

    /// A queue of the hedgehog's first entry.
    pub(super) fn start(&mut self) -> Queue {
        let start = self.unmarked_start();
        self.board.visit(start.cell);
        Queue::from([start])
    }

    /// Whether the hedgehog has any entry left, in whatever queue.
    pub(super) fn hedgehog_is_waiting(&self) -> bool {
        let lane = &self.record.lanes[Side::Hedgehog];
        lane.pushes.len() > lane.verdicts.len()
    }

    /// Sets the clock to the second in which `entry` takes its step.
    pub(super) fn set_clock_for(&mut self, entry: &Entry) {
        self.set_clock(entry.second + 1);
    }

    pub(super) fn set_clock(&mut self, second: u32) {
        if second != self.second {
            self.second = second;
            self.record.beat_ends.push(self.record.phases.len() as u32);
            self.record.seconds.push(second);
        }
    }

    /// Notes that a side's loop begins.
    pub(super) fn begin(&mut self, side: Side, looping: Looping) {
        self.record.lanes[side].looping = looping;
        self.add_phase(if side == Side::Water { Turn::Water } else { Turn::Hedgehog });
    }

    /// Pops one level of `queue`, and hands each entry to `step`.
    pub(super) fn level(
        &mut self,
        side: Side,
        queue: &mut Queue,
        mut step: impl FnMut(&mut Self, Entry, &mut Queue) -> Flow,
    ) -> Flow {
        self.begin(side, Looping::SavedSize);
        for _ in 0..queue.len() {
            let Some(entry) = queue.pop_front() else { break };
            step(self, entry, queue)?;
        }
        Ok(())
    }

    pub(super) fn flood_level(&mut self, water: &mut Queue) -> Flow {
        self.level(Side::Water, water, Self::spread)
    }

    pub(super) fn move_level(&mut self, hedgehog: &mut Queue) -> Flow {
        self.level(Side::Hedgehog, hedgehog, Self::walk)
    }

    /// Floods and pushes the dry neighbours of a popped water entry.
    pub(super) fn spread(&mut self, entry: Entry, queue: &mut Queue) -> Flow {
        self.look_around(entry, queue, |board, next| {
            if board.can_flood(next) {
                board.flood(next);
                Verdict::Pushed
            } else if board.is_wet(next) {
                Verdict::Wet
            } else if board.is_solid(next) {
                Verdict::Rock
            } else {
                Verdict::Den
            }
        })
    }

    /// Marks and pushes the dry, unvisited neighbours of a popped hedgehog entry.
    pub(super) fn walk(&mut self, entry: Entry, queue: &mut Queue) -> Flow {
        self.look_around(entry, queue, |board, next| mark_if_pushed(board, next, judge(board, next)))
    }

    /// Like [`Self::walk`], but an entry whose own cell is wet by now is dropped.
    pub(super) fn walk_unless_wet(&mut self, entry: Entry, queue: &mut Queue) -> Flow {
        if self.board.is_wet(entry.cell) { self.note_pop(entry) } else { self.walk(entry, queue) }
    }

    /// Tries the four neighbours of a popped entry, and pushes to the back of `queue` those that `test` lets through.
    pub(super) fn look_around(
        &mut self,
        entry: Entry,
        queue: &mut Queue,
        mut test: impl FnMut(&mut Board, Cell) -> Verdict,
    ) -> Flow {
        self.note_pop(entry)?;
        let (side, second) = (entry.side, entry.second + 1);
        let mut verdicts = Verdicts::default();
        let mut flow = Ok(());
        for (look, direction) in self.record.directions.into_iter().enumerate() {
            let next = self.board.grid.neighbor(entry.cell, direction);
            let verdict = match test(&mut self.board, next) {
                Verdict::Pushed if side == Side::Hedgehog && self.board.is_goal(next) => Verdict::Goal,
                Verdict::Rock | Verdict::Den if self.board.grid.position(next).is_none() => Verdict::OffMap,
                verdict => verdict,
            };
            verdicts.set(look, verdict);
            if verdict.is_push() {
                queue.push_back(self.push(side, next, second));
            }
            if verdict == Verdict::Goal {
                flow = Err(Ending::Answered(Outcome::Escaped { seconds: second }));
                break;
            }
        }
        if let Some(last) = self.record.lanes[side].verdicts.last_mut() {
            *last = verdicts;
        }
        flow?;
        // The start is an entry, but not a push that the search made.
        let over_budget = self.record.lanes[Side::Hedgehog].pushes.len() > self.budget as usize;
        if over_budget { Err(Ending::OverBudget(self.budget)) } else { Ok(()) }
    }

    fn note_pop(&mut self, entry: Entry) -> Flow {
        if entry.side == Side::Hedgehog {
            self.set_clock_for(&entry);
        }
        // An algorithm without level loops never calls `begin`, so its phases start wherever the side or second changes.
        let ends = &self.record.beat_ends;
        let beat_is_new = ends.get(ends.len() - 1) as usize == self.record.phases.len();
        if beat_is_new || self.record.turns.last().map(|turn| turn.side()) != Some(entry.side) {
            self.add_phase(if entry.side == Side::Water { Turn::Water } else { Turn::HedgehogStill });
        }
        let lane = &mut self.record.lanes[entry.side];
        lane.popped.push(entry.number);
        lane.verdicts.push(Verdicts::default());

        const REPORT_EVERY: u32 = 1 << 14;
        if lane.pops().is_multiple_of(REPORT_EVERY) {
            self.progress.pops.fetch_add(REPORT_EVERY, Ordering::Relaxed);
            if self.progress.cancelled.load(Ordering::Relaxed) {
                return Err(Ending::OverBudget(0));
            }
        }
        Ok(())
    }

    fn add_phase(&mut self, turn: Turn) {
        self.record.phases.push(BySide::from_fn(|side| self.record.lanes[side].pops()));
        self.record.turns.push(turn);
    }

    fn push(&mut self, side: Side, cell: Cell, second: u32) -> Entry {
        if side == Side::Hedgehog && self.setup.shelter == Shelter::Visited {
            self.board.set_waterproof(cell, true);
        }
        let lane = &mut self.record.lanes[side];
        let number = lane.pushes.len() as u32;
        lane.pushes.push(Push { cell, after_pops: lane.pops() });
        let first = &mut lane.first_entry[cell.index()];
        *first = number.min(*first);
        Entry { side, cell, second, number }
    }
}

/// The usual test of a cell that the hedgehog might enter.
pub(super) fn judge(board: &Board, next: Cell) -> Verdict {
    if board.can_enter(next) {
        Verdict::Pushed
    } else if board.is_solid(next) {
        Verdict::Rock
    } else if board.is_wet(next) {
        Verdict::Wet
    } else {
        Verdict::Visited
    }
}

pub(super) fn mark_if_pushed(board: &mut Board, next: Cell, verdict: Verdict) -> Verdict {
    if verdict == Verdict::Pushed {
        board.visit(next);
    }
    verdict
}
