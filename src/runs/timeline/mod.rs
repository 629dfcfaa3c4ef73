//! A trace on its map, ready to be shown at any moment without replaying it.

mod arrivals;
mod crux;
mod lockstep;
mod overview;
mod parting;
mod queues;
mod repeats;
mod route;
mod snapshot;
mod steps;
#[cfg(test)]
mod tests;
mod truth;
mod waiting;
mod way;

use std::sync::{Arc, OnceLock};

pub(crate) use crux::{Crux, CruxKind};
use fixedbitset::FixedBitSet;
pub(crate) use lockstep::{Lockstep, Moments};
pub(crate) use overview::Area;
pub(crate) use parting::{Cause, Parting};
pub(crate) use queues::{QueueView, Stretch, Waiting};
pub(crate) use snapshot::{Look, LookResult, Snapshot, Stride, Wetness};
pub(crate) use steps::StepSize;
pub(crate) use truth::{Fate, Truth};
pub(crate) use way::WayBack;

use crate::engine::{Cell, Outcome, Side};
use crate::map::{Direction, Map, Position, Size};
use crate::runs::trace::{BySide, Ending, Entry, Log, NamedQueue, QueueId, Trace};

#[derive(Debug)]
pub(crate) struct Timeline {
    pub map: Arc<Map>,
    pub trace: Trace,
    pub truth: Truth,
    /// Only a right answer has one.
    pub crux: Option<Crux>,
    arrivals: BySide<arrivals::SideArrivals>,
    departures: BySide<waiting::Departures>,
    /// Only for a run that pushes the hedgehog onto some cell more than once.
    repeats: Option<repeats::Repeats>,
    route: route::Route,
    /// The hedgehog's entries that stand in the true flood, or descend from one that does.
    drowned: FixedBitSet,
    overview: OnceLock<overview::Overview>,
}

impl Timeline {
    pub(crate) fn new(map: Arc<Map>, trace: Trace) -> Self {
        let truth = Truth::of(&map);
        Self::with_truth(map, trace, truth)
    }

    pub(crate) fn with_truth(map: Arc<Map>, trace: Trace, truth: Truth) -> Self {
        let log = &trace.log;
        let index = |side| (arrivals::SideArrivals::new(&trace, side), waiting::Departures::new(log, side));
        let ((hedgehog, drowned), water) =
            in_parallel(map.size(), || (index(Side::Hedgehog), arrivals::drowned(log, &truth)), || index(Side::Water));
        let mut timeline = Self {
            repeats: hedgehog.0.first_repeat.map(|_| repeats::Repeats::new(&trace)),
            arrivals: BySide([water.0, hedgehog.0]),
            departures: BySide([water.1, hedgehog.1]),
            route: route::Route::default(),
            crux: None,
            overview: OnceLock::new(),
            drowned,
            map,
            trace,
            truth,
        };
        timeline.route = route::Route::new(&timeline);
        timeline.crux = timeline.find_crux();
        timeline
    }

    pub(crate) fn log(&self) -> &Log {
        &self.trace.log
    }

    pub(crate) fn ending(&self) -> Ending {
        self.trace.ending
    }

    /// Whether this run claims an escape, rightly or not.
    pub(crate) fn escaped(&self) -> bool {
        matches!(self.ending(), Ending::Answered(Outcome::Escaped { .. }))
    }

    /// Whether this run gives the right answer.
    pub(crate) fn is_right(&self) -> bool {
        self.ending() == Ending::Answered(self.truth.fate.outcome())
    }

    pub(crate) fn is_true_escape(&self) -> bool {
        self.escaped() && self.is_right()
    }

    /// Whether it shows the water alone.
    pub(crate) fn is_only_flood(&self) -> bool {
        self.ending() == Ending::Flooded || self.map.hedgehog().is_none()
    }

    /// The side whose search gives the answer.
    pub(crate) fn leading_side(&self) -> Side {
        Side::leading(self.map.problem())
    }

    pub(crate) fn has_answer(&self) -> bool {
        matches!(self.ending(), Ending::Answered(_))
    }

    pub(crate) fn cell(&self, position: Position) -> Cell {
        self.log().grid().cell(position)
    }

    /// Where an entry stands, or `None` if that is off the map.
    pub(crate) fn position(&self, side: Side, entry: Entry) -> Option<Position> {
        self.log().grid().position(self.log().cell(side, entry))
    }

    pub(crate) fn is_drowned(&self, entry: Entry) -> bool {
        self.drowned.contains(entry.index())
    }

    /// The first entry that has drowned, or [`Entry::NEVER`].
    pub(crate) fn first_drowned(&self) -> Entry {
        self.drowned.minimum().map_or(Entry::NEVER, |index| Entry(index as u32))
    }

    /// Whether a side's entries all go through queues, and come out level by level.
    pub(crate) fn is_in_levels(&self, side: Side) -> bool {
        let is_on_stack = |(id, queue): (QueueId, &NamedQueue)| {
            queue.is_stack && self.log().lane(id, side).is_some_and(|it| it.entries.len() > 0)
        };
        !(0..).map(QueueId).zip(&self.trace.queues).any(is_on_stack)
            && self.arrivals[side].is_in_order
            && self.log().pops_in_order(side)
            && !self.has_unqueued(side)
    }

    /// The way that a side went to get to an entry, if it came from a neighbour.
    pub(crate) fn heading(&self, side: Side, entry: Entry) -> Option<Direction> {
        let log = self.log();
        log.grid().direction(log.cell(side, log.parent(side, entry)?), log.cell(side, entry))
    }
}

/// Does two jobs, on two cores if the map is large enough for that to pay.
pub(crate) fn in_parallel<A: Send, B: Send>(
    size: Size,
    first: impl FnOnce() -> A + Send,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    if size.cells() > super::trace::WORTH_A_THREAD { rayon::join(first, second) } else { (first(), second()) }
}
