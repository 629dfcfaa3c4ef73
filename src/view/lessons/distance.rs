//! Asks for the number that a cell will get: its distance, or its second if the water is alone.

use std::cmp::Ordering;

use crate::engine::Side;
use crate::map::Position;
use crate::runs::timeline::Timeline;
use crate::runs::trace::{Entry, Moment};
use crate::text::Words;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Distance {
    pub cell: Position,
    pub side: Side,
    pub entry: Entry,
    pub answer: u32,
    parent: Position,
    /// The distance if nothing were in the way.
    straight: u32,
}

impl Distance {
    /// `None` if the cell has its number at `now` already, or never gets one.
    pub(super) fn new(run: &Timeline, cell: Position, now: Moment) -> Option<Self> {
        let side = if run.is_only_flood() { Side::Water } else { Side::Hedgehog };
        let entry = run.first_entry(side, cell).real().filter(|entry| *entry >= run.snapshot(now).pushed[side])?;
        let parent = run.position(side, run.log().parent(side, entry)?)?;
        let apart = |source: Position| (cell.row.abs_diff(source.row) + cell.column.abs_diff(source.column)) as u32;
        let straight =
            if side == Side::Water { run.map.springs().map(apart).min()? } else { apart(run.map.hedgehog()?) };
        Some(Self { cell, side, entry, answer: run.log().second(side, entry).0, parent, straight })
    }

    pub(crate) fn task(&self, words: Words) -> String {
        if self.side == Side::Water { words.task_water_second(self.cell) } else { words.task_distance(self.cell) }
    }

    /// Why a guess is wrong, or why it is right.
    pub(crate) fn reply(&self, guess: u32, words: Words) -> String {
        let Self { cell, answer, parent, .. } = *self;
        match (self.side, guess.cmp(&answer)) {
            (_, Ordering::Less) if guess == self.straight => words.distance_straight(guess),
            (Side::Water, Ordering::Less) => words.water_not_yet(cell, guess),
            (Side::Water, Ordering::Equal) => words.water_second_is(cell, answer, parent, answer - 1),
            (Side::Water, Ordering::Greater) => words.water_sooner(cell, guess),
            (_, Ordering::Less) => words.distance_too_short(cell, guess),
            (_, Ordering::Equal) => words.distance_is(cell, answer, parent, answer - 1),
            (_, Ordering::Greater) if guess == answer + 1 => words.distance_counts_cells(guess),
            (_, Ordering::Greater) => words.distance_too_long(cell, guess),
        }
    }
}
