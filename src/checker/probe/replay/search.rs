//! What a program did on one map, as a search: its entries, its pops, and the cells that it tried.

use std::collections::HashMap;
use std::ops::Range;

use crate::checker::probe::coord::Coord;
use crate::checker::probe::event::Event;
use crate::checker::probe::site::SiteId;
use crate::engine::Side;
use crate::map::Map;
use crate::runs::trace::{BySide, Reason};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct VisitId(pub usize);

/// A side comes to a cell.
#[derive(Clone, Debug)]
pub(crate) struct Visit {
    pub side: Side,
    pub cell: Coord,
    /// Its parent's second plus one. A program's own count is never trusted.
    pub second: u32,
    pub parent: Option<VisitId>,
    /// `None` for a spring or a start that the program leaves on its map, without pushing it.
    pub site: Option<SiteId>,
    pub is_queued: bool,
    /// Whether it is a call of a recursive function, which stays on the stack until it returns.
    pub is_call: bool,
    /// Its place among the events, and among the moves.
    pub event: usize,
    pub step: usize,
    /// The first time that the program goes on from it.
    pub expansion: Option<usize>,
}

/// The program tries the neighbours of one entry.
#[derive(Clone, Debug)]
pub(crate) struct Expansion {
    pub visit: VisitId,
    /// `None` if it was found by a scan.
    pub site: Option<SiteId>,
    pub events: Range<usize>,
    pub step: usize,
    pub attempts: Vec<Attempt>,
}

/// The events about one neighbour.
#[derive(Clone, Debug)]
pub(crate) struct Attempt {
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
pub(crate) struct Move {
    pub side: Side,
    pub site: Option<SiteId>,
    pub clock: u32,
    /// The event that makes it.
    pub event: usize,
    pub kind: MoveKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveKind {
    /// The size of the queue that holds this entry is saved.
    Level(VisitId),
    Push(VisitId),
    /// With whether it comes out of a queue.
    Pop(VisitId, bool),
    TurnDown(Coord, Reason),
}

pub(crate) struct Replay {
    pub map: Map,
    pub events: Vec<Event>,
    pub visits: Vec<Visit>,
    pub expansions: Vec<Expansion>,
    pub moves: Vec<Move>,
    pub(super) by_cell: BySide<HashMap<Coord, Vec<VisitId>>>,
    /// The hedgehog's entry on a goal that the answer is about: the first of that second, or else the first.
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
    /// The same events, with no search made of them.
    pub(crate) fn without_steps(&self) -> Self {
        let (map, events) = (self.map.clone(), self.events.clone());
        let (visits, expansions, moves, by_cell) = Default::default();
        Self { map, events, visits, expansions, moves, by_cell, goal: None, is_queue_shared: false }
    }

    pub(crate) fn visits_on(&self, side: Side, cell: Coord) -> impl DoubleEndedIterator<Item = &Visit> {
        self.ids_on(side, cell).iter().map(|id| &self[*id])
    }

    pub(super) fn ids_on(&self, side: Side, cell: Coord) -> &[VisitId] {
        self.by_cell[side].get(&cell).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn visits_of(&self, side: Side) -> impl DoubleEndedIterator<Item = &Visit> + Clone {
        self.visits.iter().filter(move |visit| visit.side == side)
    }

    /// The places of one site's events among them all.
    pub(crate) fn events_at(&self, site: SiteId) -> impl Iterator<Item = usize> {
        (0..self.events.len()).filter(move |event| self.events[*event].site == site)
    }

    pub(crate) fn first_hedgehog(&self, is_wanted: impl Fn(Coord) -> bool) -> Option<VisitId> {
        self.visits.iter().position(|visit| visit.side == Side::Hedgehog && is_wanted(visit.cell)).map(VisitId)
    }

    /// From a spring or the start to `last`.
    pub(crate) fn ancestry<'a>(&'a self, last: &'a Visit) -> Vec<&'a Visit> {
        let mut visits: Vec<&Visit> = std::iter::successors(Some(last), |visit| Some(&self[visit.parent?])).collect();
        visits.reverse();
        visits
    }

    /// What the clock shows as a cell is pushed.
    pub(crate) fn clock_of(&self, visit: &Visit) -> u32 {
        self.moves[visit.step].clock
    }

    /// The expansion that pushed an entry.
    pub(crate) fn expansion_behind(&self, visit: &Visit) -> Option<&Expansion> {
        self.expansions.iter().rfind(|it| Some(it.visit) == visit.parent && it.events.start <= visit.event)
    }
}
