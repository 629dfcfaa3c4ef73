//! How a search tells what it does, step by step.

use super::{Board, Cell};
use crate::map::{Problem, Tile};

/// Which of the two searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Side {
    Water,
    Hedgehog,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Water, Self::Hedgehog];

    /// What it starts from.
    pub(crate) fn source(self) -> Tile {
        if self == Self::Water { Tile::Water } else { Tile::Start }
    }

    /// The side whose search gives a judge's answer.
    pub(crate) fn leading(problem: &Problem) -> Self {
        if problem.has(Tile::Start) { Self::Hedgehog } else { Self::Water }
    }

    /// The same, if the judge has no other.
    pub(crate) fn lone(problem: &Problem) -> Option<Self> {
        (!problem.is_race()).then(|| Self::leading(problem))
    }

    /// The sides that a judge has.
    pub(crate) fn all_of(problem: &Problem) -> impl Iterator<Item = Self> {
        Self::BOTH.into_iter().filter(|side| problem.has(side.source()))
    }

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
