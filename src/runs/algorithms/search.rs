//! The steps that the other algorithms are built from. Each does its work on the board and tells the scribe.

use std::collections::VecDeque;

use super::admission::{Admission, flood_if_dry, mark_if_free, test_for_hedgehog};
use super::scribe::Scribe;
use super::{Race, Shelter};
use crate::engine::{Board, Cell, Outcome, Side};
use crate::map::{Direction, Position};
use crate::runs::trace::{BySide, Ending, Entry};

/// What a queue holds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Queued {
    pub side: Side,
    pub cell: Cell,
    /// Its parent's second plus one.
    pub second: u32,
    entry: Entry,
}

pub(super) type Queue = VecDeque<Queued>;

/// `Err` ends the run at once, so that `?` reads as "return the answer". An algorithm that returns `Ok` has run out
/// of entries, which is `KAKTUS`, unless the water is alone and has got everywhere.
pub(super) type Flow = Result<(), Ending>;

pub(super) struct Search<'a, 'p> {
    pub race: Race<'a>,
    pub board: Board,
    /// `None` if only the answer is wanted.
    scribe: Option<&'a mut Scribe<'p>>,
    budget: u32,
    pushes: BySide<u32>,
    hedgehog_pops: u32,
    /// The latest second in which the water has come to a cell.
    last_flood: u32,
}

impl<'a, 'p> Search<'a, 'p> {
    pub(super) fn run(
        race: Race<'a>,
        steps: fn(&mut Search) -> Flow,
        budget: u32,
        scribe: Option<&'a mut Scribe<'p>>,
    ) -> Ending {
        let board = Board::new(race.map);
        let mut search =
            Self { race, board, scribe, budget, pushes: BySide::default(), hedgehog_pops: 0, last_flood: 0 };
        if race
            .map
            .hedgehog()
            .filter(|_| race.leader() == Side::Hedgehog)
            .is_some_and(|start| search.board.is_goal(search.board.grid.cell(start)))
        {
            search.start();
            return Ending::Answered(Outcome::Escaped { seconds: 0 });
        }
        steps(&mut search).err().unwrap_or_else(|| {
            let is_everywhere = race.leader() == Side::Water && search.board.is_all_wet();
            race.ending(if is_everywhere { Outcome::Escaped { seconds: search.last_flood } } else { Outcome::Trapped })
        })
    }

    fn tell(&mut self, write: impl FnOnce(&mut Scribe)) {
        if let Some(scribe) = &mut self.scribe {
            write(scribe);
        }
    }

    /// A queue of the given springs.
    pub(super) fn queue_springs(&mut self, springs: impl IntoIterator<Item = Position>) -> Queue {
        springs.into_iter().map(|spring| self.spring(spring)).collect()
    }

    pub(super) fn spring(&mut self, spring: Position) -> Queued {
        self.push(Side::Water, self.board.grid.cell(spring), 0)
    }

    /// A queue of every spring, in reading order.
    pub(super) fn springs(&mut self) -> Queue {
        self.queue_springs(self.race.map.springs())
    }

    /// The hedgehog's first entry, with its cell not marked yet.
    pub(super) fn unmarked_start(&mut self) -> Queued {
        let cell = self.board.grid.cell(self.race.map.start());
        self.board.set_waterproof(cell, self.race.setup.shelter != Shelter::Nothing);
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
        self.pushes[Side::Hedgehog] > self.hedgehog_pops
    }

    /// Sets the clock to the second in which `entry` takes its step.
    pub(super) fn set_clock_for(&mut self, entry: &Queued) {
        self.set_clock(entry.second + 1);
    }

    pub(super) fn set_clock(&mut self, second: u32) {
        self.tell(|scribe| scribe.set_clock(second));
    }

    pub(super) fn begin_loop(&mut self, side: Side, saves_size: bool) {
        self.tell(|scribe| scribe.begin_loop(side, saves_size));
    }

    /// Pops one level of `queue`, and hands each entry to `step`.
    pub(super) fn level(
        &mut self,
        side: Side,
        queue: &mut Queue,
        mut step: impl FnMut(&mut Self, Queued, &mut Queue) -> Flow,
    ) -> Flow {
        self.begin_loop(side, true);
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
    pub(super) fn spread(&mut self, entry: Queued, queue: &mut Queue) -> Flow {
        self.look_around(entry, queue, flood_if_dry)
    }

    /// Marks and pushes the dry, unvisited neighbours of a popped hedgehog entry.
    pub(super) fn walk(&mut self, entry: Queued, queue: &mut Queue) -> Flow {
        self.look_around(entry, queue, |board, next| mark_if_free(board, next, test_for_hedgehog(board, next)))
    }

    /// Like [`Self::walk`], but an entry whose own cell is wet by now is dropped.
    pub(super) fn walk_unless_wet(&mut self, entry: Queued, queue: &mut Queue) -> Flow {
        if !self.board.is_wet(entry.cell) {
            return self.walk(entry, queue);
        }
        self.take(entry)?;
        self.tell(|scribe| scribe.drop(entry.side, entry.entry));
        Ok(())
    }

    /// Tries the four neighbours of a popped entry, and pushes to the back of `queue` those that `test` lets through.
    pub(super) fn look_around(
        &mut self,
        entry: Queued,
        queue: &mut Queue,
        mut test: impl FnMut(&mut Board, Cell) -> Admission,
    ) -> Flow {
        self.pop(entry)?;
        for direction in self.race.setup.order.directions() {
            queue.extend(self.try_neighbor(entry, direction, &mut test)?);
        }
        let is_over_budget = self.pushes[self.race.leader()] > self.budget;
        if is_over_budget { Err(Ending::OverBudget(self.budget)) } else { Ok(()) }
    }

    /// The new entry, if `test` lets the neighbour through.
    pub(super) fn try_neighbor(
        &mut self,
        entry: Queued,
        direction: Direction,
        test: impl FnOnce(&mut Board, Cell) -> Admission,
    ) -> Result<Option<Queued>, Ending> {
        let (side, second, next) = (entry.side, entry.second + 1, self.board.grid.neighbor(entry.cell, direction));
        if let Err(reason) = test(&mut self.board, next) {
            self.tell(|scribe| scribe.turn_down(side, next, reason));
            return Ok(None);
        }
        let pushed = self.push(side, next, second);
        match side {
            Side::Hedgehog if self.board.is_goal(next) => {
                return Err(Ending::Answered(Outcome::Escaped { seconds: second }));
            }
            Side::Water if self.board.is_wet(next) => self.last_flood = self.last_flood.max(second),
            _ => {}
        }
        Ok(Some(pushed))
    }

    pub(super) fn pop(&mut self, entry: Queued) -> Flow {
        self.take(entry)?;
        self.tell(|scribe| scribe.pop(entry.side, entry.entry));
        Ok(())
    }

    /// Goes on from an entry that stays where it is, as a call does on the stack.
    pub(super) fn turn_to(&mut self, entry: Queued) -> Flow {
        self.take(entry)?;
        self.tell(|scribe| scribe.turn_to(entry.side, entry.entry));
        Ok(())
    }

    /// For water that is marked only when it is popped.
    pub(super) fn flood_late(&mut self, entry: Queued) {
        if !self.board.is_wet(entry.cell) {
            self.board.flood(entry.cell);
            self.last_flood = self.last_flood.max(entry.second);
        }
    }

    /// What every pop has in common. The clock follows the hedgehog, if there is one.
    fn take(&mut self, entry: Queued) -> Flow {
        self.hedgehog_pops += u32::from(entry.side == Side::Hedgehog);
        if entry.side == self.race.leader() {
            self.set_clock_for(&entry);
        }
        if self.scribe.as_ref().is_some_and(|scribe| scribe.is_cancelled()) { Err(Ending::Cancelled) } else { Ok(()) }
    }

    fn push(&mut self, side: Side, cell: Cell, second: u32) -> Queued {
        if side == Side::Hedgehog && self.race.setup.shelter == Shelter::Visited {
            self.board.set_waterproof(cell, true);
        }
        self.tell(|scribe| if second == 0 { scribe.seed(side, cell) } else { scribe.push(side, cell) });
        self.pushes[side] += 1;
        Queued { side, cell, second, entry: Entry(self.pushes[side] - 1) }
    }
}
