//! What a program did on one map, as a search: its entries, its pops, and the cells that it tried.

mod builder;
mod clocks;
mod goal;
mod writing;

use std::collections::HashMap;
use std::ops::Range;

pub(super) use goal::is_goal;

use super::clues::Clue;
use super::layout::Coord;
use super::site::SiteId;
use crate::engine::Side;
use crate::map::Map;
use crate::trace::{BySide, Reason};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct VisitId(pub usize);

/// A side comes to a cell.
#[derive(Clone, Debug)]
pub(super) struct Visit {
    pub side: Side,
    pub cell: Coord,
    /// Its parent's second plus one. A program's own count is never trusted.
    pub second: u32,
    pub parent: Option<VisitId>,
    /// `None` for a spring or a start that the program leaves on its map, without pushing it.
    pub site: Option<SiteId>,
    pub is_queued: bool,
    /// Its place among the clues, and among the moves.
    pub clue: usize,
    pub step: usize,
    /// The first time that the program goes on from it.
    pub expansion: Option<usize>,
}

/// The program tries the neighbours of one entry.
#[derive(Clone, Debug)]
pub(super) struct Expansion {
    pub visit: VisitId,
    /// `None` if it was found by a scan.
    pub site: Option<SiteId>,
    pub clues: Range<usize>,
    pub step: usize,
    pub attempts: Vec<Attempt>,
}

/// The clues about one neighbour.
#[derive(Clone, Debug)]
pub(super) struct Attempt {
    pub cell: Coord,
    pub first_read: usize,
    pub last_read: usize,
    /// The test that came of the last read.
    pub decisive: Option<SiteId>,
    /// The move that shows it turned down, if it was.
    pub refusal: Option<usize>,
}

/// One event of the trace to come.
#[derive(Clone, Debug)]
pub(super) struct Move {
    pub side: Side,
    pub site: Option<SiteId>,
    pub clock: u32,
    pub kind: MoveKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MoveKind {
    /// The size of the queue that holds this entry is saved.
    Level(VisitId),
    Push(VisitId),
    /// With whether it comes out of a queue.
    Pop(VisitId, bool),
    TurnDown(Coord, Reason),
}

pub(super) struct Replay {
    pub map: Map,
    pub clues: Vec<Clue>,
    pub visits: Vec<Visit>,
    pub expansions: Vec<Expansion>,
    pub moves: Vec<Move>,
    by_cell: BySide<HashMap<Coord, Vec<VisitId>>>,
    /// The hedgehog's first entry on a goal.
    pub goal: Option<VisitId>,
    /// Whether both sides wait in one queue.
    pub is_queue_shared: bool,
}

impl std::ops::Index<VisitId> for Replay {
    type Output = Visit;

    fn index(&self, id: VisitId) -> &Visit {
        &self.visits[id.0]
    }
}

impl Replay {
    pub(super) fn visits_on(&self, side: Side, cell: Coord) -> impl DoubleEndedIterator<Item = &Visit> {
        self.ids_on(side, cell).iter().map(|id| &self[*id])
    }

    fn ids_on(&self, side: Side, cell: Coord) -> &[VisitId] {
        self.by_cell[side].get(&cell).map_or(&[], Vec::as_slice)
    }

    pub(super) fn visits_of(&self, side: Side) -> impl DoubleEndedIterator<Item = &Visit> {
        self.visits.iter().filter(move |visit| visit.side == side)
    }

    /// From a spring or the start to `last`.
    pub(super) fn ancestry<'a>(&'a self, last: &'a Visit) -> Vec<&'a Visit> {
        let mut visits: Vec<&Visit> = std::iter::successors(Some(last), |visit| Some(&self[visit.parent?])).collect();
        visits.reverse();
        visits
    }

    /// What the clock shows as a cell is pushed.
    pub(super) fn clock_of(&self, visit: &Visit) -> u32 {
        self.moves[visit.step].clock
    }

    /// The expansion that pushed an entry.
    pub(super) fn expansion_behind(&self, visit: &Visit) -> Option<&Expansion> {
        self.expansions.iter().rfind(|it| Some(it.visit) == visit.parent && it.clues.start <= visit.clue)
    }
}
