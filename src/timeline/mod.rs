//! A recorded run, ready to be shown at any moment without replaying it.

mod arrivals;
mod moment;
mod overview;
mod parting;
mod queues;
mod snapshot;
#[cfg(test)]
mod tests;

use std::sync::atomic::Ordering;
use std::sync::{Arc, OnceLock};

use fixedbitset::FixedBitSet;
pub(crate) use moment::{Moment, StepSize};
pub(crate) use overview::Area;
pub(crate) use parting::{Cause, Parting};
pub(crate) use queues::{QueueView, Stretch, Waiting};
pub(crate) use snapshot::{Event, Look, Snapshot};

use crate::algorithms::{Merit, Progress, Setup, Storage};
use crate::engine::{Cell, Outcome};
use crate::map::{Map, Position};
use crate::record::{BySide, Ending, Lane, Record, Side};

/// The truth about a map, whatever the algorithm on screen makes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Escapes(u32),
    /// There would be a way, but for the water.
    CutOff,
    WalledIn,
}

impl Fate {
    fn of(map: &Map, outcome: Outcome) -> Self {
        match outcome {
            Outcome::Escaped { seconds } => Self::Escapes(seconds),
            Outcome::Trapped if Outcome::of(&map.drained()) == Outcome::Trapped => Self::WalledIn,
            Outcome::Trapped => Self::CutOff,
        }
    }

    pub(crate) fn outcome(self) -> Outcome {
        match self {
            Self::Escapes(seconds) => Outcome::Escaped { seconds },
            Self::CutOff | Self::WalledIn => Outcome::Trapped,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Timeline {
    pub map: Arc<Map>,
    pub setup: Setup,
    pub fate: Fate,
    record: Record,
    /// For each cell the second in which the true flood reaches it, even after the run is over.
    true_flood: Vec<u32>,
    /// The hedgehog's entries that the route view follows, from the start on.
    route: Vec<u32>,
    on_route: FixedBitSet,
    /// The hedgehog's entries that stand in the true flood, or descend from one that does.
    drowned: FixedBitSet,
    stack: Option<queues::StackHistory>,
    longest_queue: BySide<u32>,
    last_true_flood: u32,
    overview: OnceLock<overview::Overview>,
}

impl Timeline {
    pub(crate) fn new(map: Arc<Map>, setup: Setup) -> Self {
        let (record, flood) = (setup.record(&map, &Progress::default()), arrivals::true_flood(&map));
        Self::assemble(map, setup, record, flood)
    }

    /// The same for a large map: on two cores, with its progress told, and ready to be seen from afar.
    pub(crate) fn of_large_map(map: Arc<Map>, setup: Setup, progress: &Progress) -> Option<Self> {
        let (record, flood) = std::thread::scope(|scope| {
            let flood = std::thread::Builder::new().spawn_scoped(scope, || arrivals::true_flood(&map));
            (setup.record(&map, progress), flood.ok().and_then(|thread| thread.join().ok()))
        });
        if progress.cancelled.load(Ordering::Relaxed) {
            return None;
        }
        let flood = flood.unwrap_or_else(|| arrivals::true_flood(&map));
        let timeline = Self::assemble(map, setup, record, flood);
        timeline.overview();
        Some(timeline)
    }

    fn assemble(map: Arc<Map>, setup: Setup, record: Record, (true_flood, last_true_flood): (Vec<u32>, u32)) -> Self {
        let outcome = match record.ending {
            Ending::Answered(outcome) if setup.algorithm.merit != Merit::Wrong => outcome,
            _ => Outcome::of(&map),
        };
        let hedgehog = &record.lanes[Side::Hedgehog];
        let mut timeline = Self {
            fate: Fate::of(&map, outcome),
            route: Vec::new(),
            on_route: FixedBitSet::with_capacity(hedgehog.pushes.len()),
            drowned: if setup.is_model() { FixedBitSet::new() } else { arrivals::drowned(hedgehog, &true_flood) },
            stack: (setup.algorithm.storage == Storage::Stack).then(|| queues::StackHistory::new(hedgehog)),
            longest_queue: BySide::from_fn(|side| queues::longest(&record.lanes[side])),
            overview: OnceLock::new(),
            true_flood,
            last_true_flood,
            record,
            setup,
            map,
        };
        timeline.route = timeline.record.ancestry(timeline.route_end());
        timeline.on_route.extend(timeline.route.iter().map(|entry| *entry as usize));
        timeline
    }

    /// The goal's entry or, without an escape, the first entry of the last level that was not empty.
    fn route_end(&self) -> u32 {
        let last = self.lane(Side::Hedgehog).pushes.len() as u32 - 1;
        if self.escaped() {
            return last;
        }
        self.snapshot(self.moment_of_push(Side::Hedgehog, last)).pushed_before_beat[Side::Hedgehog].min(last)
    }

    pub(crate) fn ending(&self) -> Ending {
        self.record.ending
    }

    /// Whether this run claims an escape, rightly or not.
    pub(crate) fn escaped(&self) -> bool {
        matches!(self.ending(), Ending::Answered(Outcome::Escaped { .. }))
    }

    /// Whether this run gives the right answer.
    pub(crate) fn is_right(&self) -> bool {
        self.ending() == Ending::Answered(self.fate.outcome())
    }

    pub(crate) fn is_true_escape(&self) -> bool {
        self.escaped() && self.is_right()
    }

    /// The beats that are worth watching. A run that never ends has shown its trouble long before its budget.
    pub(crate) fn beats_of_interest(&self) -> u32 {
        if self.is_over_budget() { self.last_beat().min(self.map.size().cells() as u32) } else { self.last_beat() }
    }

    pub(crate) fn is_over_budget(&self) -> bool {
        matches!(self.ending(), Ending::OverBudget(_))
    }

    pub(crate) fn lane(&self, side: Side) -> &Lane {
        &self.record.lanes[side]
    }

    pub(crate) fn cell(&self, position: Position) -> Cell {
        self.record.grid.cell(position)
    }

    /// Where an entry stands, or `None` for the step off the grid.
    pub(crate) fn position(&self, side: Side, entry: u32) -> Option<Position> {
        self.record.grid.position(self.lane(side).cell(entry))
    }

    /// A cell's first entry, or [`Lane::NEVER`].
    pub(crate) fn first_entry(&self, side: Side, position: Position) -> u32 {
        self.lane(side).first_entry[self.cell(position).index()]
    }

    pub(crate) fn is_drowned(&self, entry: u32) -> bool {
        self.drowned.contains(entry as usize)
    }

    pub(crate) fn is_on_route(&self, entry: u32) -> bool {
        self.on_route.contains(entry as usize)
    }

    /// The part of the route that has been found by `snapshot`. It always holds the start.
    pub(crate) fn route_so_far(&self, snapshot: &Snapshot) -> &[u32] {
        &self.route[..self.route.partition_point(|entry| *entry < snapshot.pushed[Side::Hedgehog])]
    }

    /// The direction from one of the hedgehog's entries to another beside it.
    pub(crate) fn direction(&self, from: u32, to: u32) -> Option<crate::map::Direction> {
        let lane = self.lane(Side::Hedgehog);
        self.record.grid.direction(lane.cell(from), lane.cell(to))
    }
}
