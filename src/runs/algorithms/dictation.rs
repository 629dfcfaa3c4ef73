//! Carries the steps of `tick()` to the scribe, many at a time.
//!
//! On a large map the search mostly waits for memory. It can wait for many cells at once only if no slow work stands
//! between its steps, and meanwhile another core can write the last batch down.

use super::admission::{test_for_hedgehog, test_for_water};
use crate::engine::{Board, Cell, Observer, Side};
use crate::runs::trace::Reason;

const LOOKS_IN_A_BATCH: usize = 1 << 16;

/// Whole levels, and before the first of them the cells that the queues start with.
#[derive(Default)]
pub(super) struct Batch {
    pub seeds: Vec<(Side, Cell)>,
    /// Each level's second and side, and where its looks begin.
    levels: Vec<(u32, Side, usize)>,
    /// For each neighbour of each popped cell: why it is turned down, or `None` if it is pushed.
    looks: Vec<Option<Reason>>,
}

impl Batch {
    pub(super) fn levels(&self) -> impl Iterator<Item = (u32, Side, &[Option<Reason>])> {
        let ends = self.levels.iter().skip(1).map(|(.., start)| *start).chain([self.looks.len()]);
        self.levels.iter().zip(ends).map(|(&(second, side, start), end)| (second, side, &self.looks[start..end]))
    }
}

/// Dropping it delivers the last batch.
pub(super) struct Dictation<'a> {
    batch: Batch,
    second: u32,
    deliver: &'a mut dyn FnMut(Batch),
}

impl<'a> Dictation<'a> {
    pub(super) fn new(deliver: &'a mut dyn FnMut(Batch)) -> Self {
        Self { batch: Batch::default(), second: 0, deliver }
    }
}

impl Drop for Dictation<'_> {
    fn drop(&mut self) {
        (self.deliver)(std::mem::take(&mut self.batch));
    }
}

impl Observer for Dictation<'_> {
    fn second_begins(&mut self, second: u32) {
        self.second = second;
    }

    #[inline]
    fn level_begins(&mut self, side: Side) {
        if self.batch.looks.len() >= LOOKS_IN_A_BATCH {
            (self.deliver)(std::mem::take(&mut self.batch));
        }
        self.batch.levels.push((self.second, side, self.batch.looks.len()));
    }

    #[inline]
    fn pushed(&mut self, side: Side, cell: Cell) {
        if self.second == 0 { self.batch.seeds.push((side, cell)) } else { self.batch.looks.push(None) }
    }

    #[inline]
    fn turned_down(&mut self, side: Side, cell: Cell, board: &Board) {
        let test = if side == Side::Water { test_for_water } else { test_for_hedgehog };
        self.batch.looks.push(test(board, cell).err());
    }
}
