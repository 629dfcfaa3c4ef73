//! Asks for the way from a cell back to the start, parent by parent.

use crate::engine::Side::Hedgehog;
use crate::map::{Direction, Position, Tile};
use crate::runs::timeline::{StepSize, Timeline};
use crate::runs::trace::{Entry, Moment};
use crate::text::Words;

#[derive(Clone, Debug)]
pub(crate) struct Parents {
    /// From the start to the cell, so that a cell's place is its distance.
    pub way: Vec<Position>,
    pub last: Entry,
    /// The end of the second in which the cell is reached.
    pub moment: Moment,
}

impl Parents {
    /// From `cell`, or else from the goal. `None` if that is the start, or is never reached.
    pub(super) fn new(run: &Timeline, cell: Option<Position>) -> Option<Self> {
        let last = cell.map_or(run.goal_entry(), |cell| run.first_entry(Hedgehog, cell).real())?;
        // A goal off the map has no cell to stand on.
        let mut entries = run.log().ancestry(Hedgehog, last);
        entries.retain(|entry| run.position(Hedgehog, *entry).is_some());
        let way: Vec<Position> = entries.iter().filter_map(|entry| run.position(Hedgehog, *entry)).collect();
        let last = *entries.last().filter(|_| way.len() > 1)?;
        Some(Self { way, last, moment: run.snap(run.after_push(Hedgehog, last), StepSize::Second) })
    }

    /// Why `picked` is not the parent of the way's cell at `distance`. `None` if it is.
    pub(crate) fn objection(&self, run: &Timeline, distance: usize, picked: Position, words: Words) -> Option<String> {
        let (cell, wanted) = (self.way[distance], distance.checked_sub(1)?);
        let entry = run.pushed_onto(picked, &run.snapshot(self.moment)).first().copied();
        Some(match entry.map(|entry| run.log().second(Hedgehog, entry).0 as usize) {
            _ if picked == self.way[wanted] => return None,
            _ if Direction::between(cell, picked).is_none() => words.parent_is_neighbor(picked, cell),
            None if run.map.tile(picked) == Tile::Rock => words.mistake_rock(picked),
            None => words.parent_unreached(picked),
            Some(own) if own == wanted => words.parent_came_second(picked, own, cell),
            Some(own) => words.parent_is_nearer(picked, own, distance, wanted),
        })
    }
}
