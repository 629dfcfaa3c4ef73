//! When each side gets to each cell.

use std::collections::VecDeque;

use fixedbitset::FixedBitSet;

use super::{Moment, Timeline};
use crate::engine::{Board, Grid};
use crate::map::{Direction, Map, Position};
use crate::record::{Lane, Looping, Side};

/// A side's first visit to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrival {
    pub second: u32,
    pub from: Option<Position>,
    /// `None` for water that comes only after the run is over.
    pub moment: Option<Moment>,
}

/// All that happens on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellStory {
    pub water: Option<Arrival>,
    pub hedgehog: Option<Arrival>,
}

impl CellStory {
    /// By how many seconds the hedgehog beats the water. Zero or less is a drowning.
    pub(crate) fn margin(&self) -> Option<i64> {
        Some(i64::from(self.water?.second) - i64::from(self.hedgehog?.second))
    }
}

impl Timeline {
    /// The second in which an entry's cell is flooded or reached.
    pub(crate) fn second_of(&self, side: Side, entry: u32) -> u32 {
        let lane = self.lane(side);
        let Some(pop) = lane.pushes[entry as usize].after_pops.checked_sub(1) else { return 0 };
        match &self.stack {
            Some(stack) if side == Side::Hedgehog => stack.second(entry),
            _ if lane.looping == Looping::Survey => self.phase_of_pop(side, pop) as u32 + 1,
            _ => self.second_of_beat(self.beat_of_phase(self.phase_of_pop(side, pop))),
        }
    }

    /// How many of a side's entries belong to seconds up to `second`. A stack has no such prefix.
    pub(crate) fn entries_by(&self, side: Side, second: u32) -> Option<u32> {
        match self.lane(side).looping {
            Looping::Survey => Some(self.surveyed_by(second)),
            _ if self.stack.is_some() && side == Side::Hedgehog => None,
            _ => Some(self.snapshot_after_beat(second).pushed[side]),
        }
    }

    /// When the flood of the rules reaches each cell of a map that has no recorded run.
    pub(crate) fn flood_seconds(map: &Map) -> impl Fn(Position) -> u32 + use<> {
        let (grid, (seconds, _)) = (Grid::new(map.size()), true_flood(map));
        move |position| seconds[grid.cell(position).index()]
    }

    /// When the flood of the rules reaches a cell, or [`Lane::NEVER`].
    pub(crate) fn true_flood(&self, position: Position) -> u32 {
        self.true_flood[self.cell(position).index()]
    }

    /// The latest second in which any cell floods, in this run or after it.
    pub(crate) fn last_flood(&self) -> u32 {
        let newest = (self.lane(Side::Water).pushes.len() as u32).checked_sub(1);
        let recorded = newest.map_or(0, |entry| self.second_of(Side::Water, entry));
        recorded.max(self.flood_beyond_the_run(self.last_true_flood).unwrap_or(0))
    }

    /// The highest that the clock gets. Only with a stack is that not its last second.
    pub(crate) fn latest_second(&self) -> u32 {
        self.stack.as_ref().map_or(0, |stack| stack.deepest).max(self.last_second())
    }

    /// The true time of a flood that this run did not record, if the end of the run is the only reason for that.
    pub(crate) fn flood_beyond_the_run(&self, true_second: u32) -> Option<u32> {
        (true_second == 0 || (self.last_second()..Lane::NEVER).contains(&true_second)).then_some(true_second)
    }

    pub(crate) fn water_second(&self, position: Position) -> Option<u32> {
        match self.first_entry(Side::Water, position) {
            Lane::NEVER => self.flood_beyond_the_run(self.true_flood(position)),
            _ if self.setup.is_model() => Some(self.true_flood(position)),
            entry => Some(self.second_of(Side::Water, entry)),
        }
    }

    pub(crate) fn story(&self, position: Position) -> CellStory {
        let recorded = |side| {
            let entry = Some(self.first_entry(side, position)).filter(|entry| *entry != Lane::NEVER)?;
            Some(Arrival {
                second: self.second_of(side, entry),
                from: self.lane(side).parent(entry).and_then(|parent| self.position(side, parent)),
                moment: Some(self.moment_of_push(side, entry)),
            })
        };
        let unrecorded = || {
            self.water_second(position).map(|second| Arrival {
                second,
                from: None,
                moment: (second == 0).then_some(Moment::START),
            })
        };
        CellStory { water: recorded(Side::Water).or_else(unrecorded), hedgehog: recorded(Side::Hedgehog) }
    }
}

/// For each cell, the second in which it floods under the rules, and the last such second.
pub(super) fn true_flood(map: &Map) -> (Vec<u32>, u32) {
    let mut last = 0;
    let mut board = Board::new(map);
    let mut seconds = vec![Lane::NEVER; board.grid.cells()];
    let mut queue: VecDeque<_> = map.springs().map(|spring| (board.grid.cell(spring), 0)).collect();
    while let Some((cell, second)) = queue.pop_front() {
        seconds[cell.index()] = second;
        last = second;
        for direction in Direction::ALL {
            let next = board.grid.neighbor(cell, direction);
            if board.can_flood(next) {
                board.flood(next);
                queue.push_back((next, second + 1));
            }
        }
    }
    (seconds, last)
}

/// For each of the hedgehog's entries, its own second.
pub(super) fn entry_seconds(hedgehog: &Lane) -> Vec<u32> {
    let mut seconds: Vec<u32> = Vec::with_capacity(hedgehog.pushes.len());
    for entry in 0..hedgehog.pushes.len() as u32 {
        seconds.push(hedgehog.parent(entry).map_or(0, |parent| seconds[parent as usize] + 1));
    }
    seconds
}

pub(super) fn drowned(hedgehog: &Lane, true_flood: &[u32]) -> FixedBitSet {
    let mut drowned = FixedBitSet::with_capacity(hedgehog.pushes.len());
    for (entry, second) in (0..).zip(entry_seconds(hedgehog)) {
        let inherited = hedgehog.parent(entry).is_some_and(|parent| drowned.contains(parent as usize));
        drowned.set(entry as usize, inherited || true_flood[hedgehog.cell(entry).index()] <= second);
    }
    drowned
}
