//! The queue of a search: first in, first out.

use super::board::Cell;

/// A ring, like the standard `VecDeque`. Its length is a power of two, so that going round it takes one `&`. A search
/// does little but push and pop, and is a quarter quicker for that.
#[derive(Clone, Debug)]
pub(super) struct Queue {
    ring: Box<[Cell]>,
    /// How many cells have ever been popped, and how many pushed.
    head: usize,
    tail: usize,
}

impl Queue {
    pub(super) fn new(cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut ring = Vec::from_iter(cells);
        let tail = ring.len();
        ring.resize(tail.next_power_of_two(), Cell::default());
        Self { ring: ring.into(), head: 0, tail }
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.tail - self.head
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.tail == self.head
    }

    #[inline]
    pub(super) fn push_back(&mut self, cell: Cell) {
        if self.len() == self.ring.len() {
            self.ring = doubled(&self.ring);
        }
        self.ring[self.tail & (self.ring.len() - 1)] = cell;
        self.tail += 1;
    }

    #[inline]
    pub(super) fn pop_front(&mut self) -> Option<Cell> {
        if self.is_empty() {
            return None;
        }
        self.head += 1;
        Some(self.at(self.head - 1))
    }

    /// The last `count` cells that were pushed, in their order.
    pub(super) fn newest(&self, count: usize) -> impl Iterator<Item = Cell> {
        (self.tail - count..self.tail).map(|place| self.at(place))
    }

    #[inline]
    fn at(&self, place: usize) -> Cell {
        self.ring[place & (self.ring.len() - 1)]
    }
}

/// With the ring written twice, every waiting cell is found at its place, in whichever half that now lies.
#[cold]
fn doubled(ring: &[Cell]) -> Box<[Cell]> {
    ring.repeat(2).into()
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use proptest::prelude::*;

    use super::*;
    use crate::engine::Grid;
    use crate::map::{Position, Size};

    proptest! {
        #![proptest_config(crate::testing::seeded(64))]

        #[test]
        fn it_behaves_as_the_standard_one(first in 0..9usize, pushes in prop::collection::vec(prop::bool::weighted(0.6), 0..200)) {
            let cell = |column| Grid::new(Size::new(1, 300)).cell(Position::new(0, column));
            let (mut own, mut standard) = (Queue::new((0..first).map(cell)), VecDeque::from_iter((0..first).map(cell)));
            for (column, is_push) in (first..).zip(pushes) {
                if is_push {
                    own.push_back(cell(column));
                    standard.push_back(cell(column));
                } else {
                    prop_assert_eq!(own.pop_front(), standard.pop_front());
                }
                prop_assert!(own.newest(own.len()).eq(standard.iter().copied()));
            }
        }
    }
}
