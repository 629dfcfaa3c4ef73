//! How a search tells what it does, step by step.

use super::{Board, Cell};

/// Which of the two searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Side {
    Water,
    Hedgehog,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Water, Self::Hedgehog];

    /// Its word in JSON.
    pub(crate) fn name(self) -> &'static str {
        if self == Self::Water { "water" } else { "hedgehog" }
    }
}

/// Whoever follows a [`Simulation`](super::Simulation). The default, `()`, follows nothing and compiles away.
pub(crate) trait Observer {
    fn second_begins(&mut self, _second: u32) {}

    /// A side's loop has saved the size of its queue.
    fn level_begins(&mut self, _side: Side) {}

    fn popped(&mut self, _side: Side, _cell: Cell) {}

    fn pushed(&mut self, _side: Side, _cell: Cell) {}

    /// The board tells why.
    fn turned_down(&mut self, _side: Side, _cell: Cell, _board: &Board) {}
}

impl Observer for () {}
