//! An algorithm with its habits.

use super::Algorithm;
use crate::engine::Side;
use crate::map::{NeighborOrder, Position};

/// Which springs are left when a program keeps one variable, or one a row, in place of a queue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum LoneSpring {
    #[default]
    Last,
    First,
    FirstOfEachRow,
    LastOfEachRow,
}

impl LoneSpring {
    pub(crate) const ALL: [Self; 4] = [Self::Last, Self::First, Self::FirstOfEachRow, Self::LastOfEachRow];

    pub(super) fn keep(self, springs: &[Position]) -> Vec<Position> {
        let rows = springs.chunk_by(|one, other| one.row == other.row);
        match self {
            Self::Last => springs.last().into_iter().copied().collect(),
            Self::First => springs.first().into_iter().copied().collect(),
            Self::FirstOfEachRow => rows.filter_map(|row| row.first()).copied().collect(),
            Self::LastOfEachRow => rows.filter_map(|row| row.last()).copied().collect(),
        }
    }
}

/// How real programs with this mistake differ from its definition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LiveLoops {
    /// A side whose loop does save its size.
    pub(super) saved: Option<Side>,
    /// Whether the answer is a count of the outer loop, in place of the second in the den's entry.
    pub(super) counts_rounds: bool,
}

impl LiveLoops {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        [false, true].into_iter().flat_map(|counts_rounds| {
            [None, Some(Side::Hedgehog), Some(Side::Water)].map(|saved| Self { saved, counts_rounds })
        })
    }
}

/// The cells that a program keeps the water off. The rules keep it off none, but many accepted programs do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Shelter {
    #[default]
    Nothing,
    Start,
    Visited,
}

/// An algorithm, and the habits in which two programs that follow it may still differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Setup {
    pub algorithm: &'static Algorithm,
    pub order: NeighborOrder,
    pub shelter: Shelter,
    pub lone_spring: LoneSpring,
    pub live_loops: LiveLoops,
}

impl Default for Setup {
    fn default() -> Self {
        Self::of(Algorithm::MODEL)
    }
}

impl Setup {
    pub(crate) fn of(algorithm: &'static Algorithm) -> Self {
        Self {
            algorithm,
            order: NeighborOrder::default(),
            shelter: Shelter::default(),
            lone_spring: LoneSpring::default(),
            live_loops: LiveLoops::default(),
        }
    }
}
