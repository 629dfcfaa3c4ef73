//! The one way through the forest that the route view follows.

use fixedbitset::FixedBitSet;

use super::{Fate, Timeline};
use crate::engine::Cell;
use crate::engine::Side::Hedgehog;
use crate::map::Position;
use crate::runs::trace::Entry;

#[derive(Debug, Default)]
pub(super) struct Route {
    /// The hedgehog's entries, from the start on.
    entries: Vec<Entry>,
    is_on_route: FixedBitSet,
    /// The same entries in the order of their cells, for a run with repeats.
    by_cell: Vec<(Cell, Entry)>,
    /// The first entry on a goal.
    goal: Option<Entry>,
}

impl Route {
    /// It leads to the goal or, without an escape, to the first entry of the last level that was not empty.
    pub(super) fn new(timeline: &Timeline) -> Self {
        let log = timeline.log();
        let Some(newest) = log.entries(Hedgehog).0.checked_sub(1).map(Entry) else { return Self::default() };
        let goals = log.grid().goals(&timeline.map);
        let goal = goals.into_iter().filter_map(|cell| timeline.arrivals[Hedgehog].first_entry(cell).real()).min();
        // A program may answer on seeing the goal. A log that ends farther from it has been cut short.
        let is_short_of = |seconds: u32| goal.is_none() && log.second(Hedgehog, newest).0 + 1 < seconds;
        if timeline.is_right() && matches!(timeline.truth.fate, Fate::Escapes(seconds) if is_short_of(seconds)) {
            return Self::default();
        }
        let last = match timeline.escaped() {
            true => goal.unwrap_or(newest),
            false => timeline.snapshot(timeline.after_push(Hedgehog, newest)).pushed_before_beat[Hedgehog].min(newest),
        };
        let entries = log.ancestry(Hedgehog, last);
        let mut is_on_route = FixedBitSet::with_capacity(log.entries(Hedgehog).index());
        entries.iter().for_each(|entry| is_on_route.insert(entry.index()));
        let mut by_cell = Vec::new();
        if timeline.has_repeats() {
            by_cell.extend(entries.iter().map(|entry| (log.cell(Hedgehog, *entry), *entry)));
            by_cell.sort_unstable();
        }
        Self { entries, is_on_route, by_cell, goal }
    }
}

impl Timeline {
    /// The first of the hedgehog's entries that stands on a goal.
    pub(crate) fn goal_entry(&self) -> Option<Entry> {
        self.route.goal
    }

    /// The route's entries, from the start on.
    pub(crate) fn route(&self) -> &[Entry] {
        &self.route.entries
    }

    pub(super) fn is_on_route(&self, entry: Entry) -> bool {
        self.route.is_on_route.contains(entry.index())
    }

    /// The route's last entry on a cell, of those before `limit`.
    pub(crate) fn route_entry(&self, position: Position, limit: Entry) -> Option<Entry> {
        if !self.has_repeats() {
            let entry = self.first_entry(Hedgehog, position);
            return (entry < limit && self.route.is_on_route.contains(entry.index())).then_some(entry);
        }
        let (by_cell, cell) = (&self.route.by_cell, self.cell(position));
        let &(found, entry) = by_cell[..by_cell.partition_point(|step| *step < (cell, limit))].last()?;
        (found == cell).then_some(entry)
    }

    /// The route's first entry on a cell.
    #[inline]
    pub(super) fn first_route_entry(&self, position: Position) -> Option<Entry> {
        let entries = self.entries_on(Hedgehog, self.cell(position));
        entries.iter().copied().find(|entry| self.route.is_on_route.contains(entry.index()))
    }
}
