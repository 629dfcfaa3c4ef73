//! The way from the start to one of the hedgehog's entries, by its parents.

use rustc_hash::FxHashMap;

use super::{Snapshot, Timeline};
use crate::engine::Cell;
use crate::engine::Side::Hedgehog;
use crate::map::Position;
use crate::runs::trace::Entry;

/// A way shares its beginning with the route. Only the rest has to be walked, and a key must not wait long for that.
const LONGEST_BRANCH: usize = 1 << 16;

#[derive(Clone, Debug, Default)]
pub(crate) struct WayBack {
    /// How many of the route's entries it begins with.
    trunk: usize,
    /// The entries after those.
    branch: Vec<Entry>,
    /// The last place in `branch` of each cell.
    places: FxHashMap<Cell, usize>,
}

impl WayBack {
    pub(crate) fn len(&self) -> usize {
        self.trunk + self.branch.len()
    }

    /// Its entry after so many steps.
    pub(crate) fn entry(&self, timeline: &Timeline, steps: usize) -> Option<Entry> {
        steps.checked_sub(self.trunk).map_or_else(|| timeline.route().get(steps), |at| self.branch.get(at)).copied()
    }

    /// After how many steps it is last on a cell.
    pub(crate) fn steps_to(&self, timeline: &Timeline, position: Position) -> Option<usize> {
        if let Some(place) = self.places.get(&timeline.cell(position)) {
            return Some(self.trunk + place);
        }
        let trunk = self.trunk(timeline);
        trunk.binary_search(&timeline.route_entry(position, Entry(trunk.last()?.0 + 1))?).ok()
    }

    /// The part that it shares with the route.
    pub(crate) fn trunk<'a>(&self, timeline: &'a Timeline) -> &'a [Entry] {
        &timeline.route()[..self.trunk]
    }

    pub(crate) fn branch(&self) -> &[Entry] {
        &self.branch
    }
}

impl Timeline {
    /// The part of the route that has been found by `now`.
    pub(crate) fn route_so_far(&self, now: &Snapshot) -> WayBack {
        WayBack { trunk: self.route().partition_point(|entry| *entry < now.pushed[Hedgehog]), ..WayBack::default() }
    }

    /// Of a very long branch, only the end.
    pub(crate) fn way_to(&self, last: Entry) -> WayBack {
        let (log, mut way) = (self.log(), WayBack::default());
        for entry in std::iter::successors(Some(last), |entry| log.parent(Hedgehog, *entry)).take(LONGEST_BRANCH) {
            if self.is_on_route(entry) {
                way.trunk = self.route().partition_point(|other| *other <= entry);
                break;
            }
            way.branch.push(entry);
        }
        way.branch.reverse();
        way.places = way.branch.iter().map(|entry| log.cell(Hedgehog, *entry)).zip(0..).collect();
        way
    }
}
