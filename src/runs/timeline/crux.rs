//! The one cell that explains a right answer: the closest call of an escape, or where the race was lost.

use std::collections::VecDeque;

use super::{Fate, Timeline};
use crate::engine::Side::Hedgehog;
use crate::engine::{Board, Cell, FloodTimes};
use crate::map::{Direction, Position, Tile};
use crate::runs::trace::Entry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Crux {
    pub cell: Position,
    pub kind: CruxKind,
    /// The second in which the hedgehog is or would be there, and the one in which the water comes. A wall has none.
    pub seconds: Option<[u32; 2]>,
    /// Where a hedgehog that does not escape gets nearest to the cell.
    pub stop: Option<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CruxKind {
    ClosestCall,
    Tie,
    TooLate,
    Wall,
    /// With the water alone: a cell that it comes to last, or one that it never comes to.
    Last,
    Never,
}

impl Timeline {
    pub(super) fn find_crux(&self) -> Option<Crux> {
        match Some(self.truth.fate).filter(|_| self.is_right())? {
            fate if self.is_only_flood() => self.last_to_flood(fate),
            Fate::Escapes(_) => self.truth.has_springs.then(|| self.closest_call())?,
            Fate::CutOff => self.lost_race(),
            Fate::WalledIn => self.wall(),
        }
    }

    fn last_to_flood(&self, fate: Fate) -> Option<Crux> {
        let (due, kind) = match fate {
            Fate::Escapes(second) => (second, CruxKind::Last),
            Fate::CutOff | Fate::WalledIn => (FloodTimes::NEVER, CruxKind::Never),
        };
        let is_it = |at: &Position| self.map.tile(*at) == Tile::Open && self.truth.flood.at(*at) == due;
        Some(Crux { cell: self.map.size().positions().find(is_it)?, kind, seconds: None, stop: None })
    }

    /// The route's first cell with the fewest seconds to spare.
    fn closest_call(&self) -> Option<Crux> {
        let log = self.log();
        let seconds = |entry| [log.second(Hedgehog, entry).0, self.truth.flood.of_cell(log.cell(Hedgehog, entry))];
        let calls = self.route().iter().map(|entry| (*entry, seconds(*entry)));
        let calls = calls.filter(|(_, [_, water])| *water != FloodTimes::NEVER);
        let (entry, seconds) = calls.min_by_key(|(_, [hedgehog, water])| water.saturating_sub(*hedgehog))?;
        let cell = self.position(Hedgehog, entry).filter(|_| !self.is_drowned(entry))?;
        Some(Crux { cell, kind: CruxKind::ClosestCall, seconds: Some(seconds), stop: None })
    }

    /// The first entry on a cell, unless it breaks the rules.
    fn arrival(&self, cell: Cell) -> Option<Entry> {
        self.arrivals[Hedgehog].first_entry(cell).real().filter(|entry| !self.is_drowned(*entry))
    }

    /// Goes outwards from the goals as if there were no water, until `look` finds something at a cell's neighbour.
    fn search_from_goals<T>(&self, mut look: impl FnMut(Cell, Cell, &Board) -> Option<T>) -> Option<T> {
        let mut board = Board::new(&self.map);
        let goals = self.map.den().into_iter().chain(self.map.exits());
        let mut queue: VecDeque<Cell> = goals.map(|goal| self.cell(goal)).collect();
        queue.iter().for_each(|goal| board.visit(*goal));
        while let Some(cell) = queue.pop_front() {
            for next in Direction::ALL.map(|direction| self.log().grid().neighbor(cell, direction)) {
                if let Some(found) = look(cell, next, &board) {
                    return Some(found);
                }
                // The only goals that are not visited yet lie off the map.
                if !board.is_solid(next) && !board.is_visited(next) && !board.is_goal(next) {
                    board.visit(next);
                    queue.push_back(next);
                }
            }
        }
        None
    }

    /// Of the cells that the water has kept the hedgehog out of, the nearest to a goal.
    fn lost_race(&self) -> Option<Crux> {
        let log = self.log();
        let cell = self.search_from_goals(|cell, next, _| self.arrival(next).map(|_| cell))?;
        let around = Direction::ALL.into_iter().filter_map(|way| self.arrival(log.grid().neighbor(cell, way)));
        let stop = around.min_by_key(|entry| log.second(Hedgehog, *entry))?;
        let seconds @ [hedgehog, water] = [log.second(Hedgehog, stop).0 + 1, self.truth.flood.of_cell(cell)];
        let kind = if hedgehog == water { CruxKind::Tie } else { CruxKind::TooLate };
        // A search that is right only by luck may have stopped short of the water.
        let cell = log.grid().position(cell).filter(|_| water <= hedgehog)?;
        Some(Crux { cell, kind, seconds: Some(seconds), stop: Some(stop) })
    }

    /// Of the rocks round the goals' part of the map, the nearest to the start. That one is no mere boulder inside it.
    fn wall(&self) -> Option<Crux> {
        let (log, start) = (self.log(), self.map.hedgehog()?);
        let apart = |one: Position, other: Position| one.row.abs_diff(other.row) + one.column.abs_diff(other.column);
        let mut nearest: Option<Position> = None;
        self.search_from_goals(|_, next, board| {
            let rock = board.is_solid(next).then(|| log.grid().position(next)).flatten();
            nearest = nearest.into_iter().chain(rock).min_by_key(|rock| apart(*rock, start));
            None::<()>
        });
        let cell = nearest?;
        let entries = (0..log.entries(Hedgehog).0).map(Entry).filter(|entry| !self.is_drowned(*entry));
        let stop = entries.min_by_key(|entry| self.position(Hedgehog, *entry).map_or(usize::MAX, |at| apart(at, cell)));
        Some(Crux { cell, kind: CruxKind::Wall, seconds: None, stop })
    }
}
