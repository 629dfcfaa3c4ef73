//! A way back to the start, cell by cell.

use std::borrow::Cow;

use super::Trail;
use crate::engine::Side::Hedgehog;
use crate::map::Position;
use crate::runs::timeline::{Timeline, WayBack};
use crate::runs::trace::Entry;

#[derive(Clone, Default)]
pub(super) struct Trails<'a> {
    pub way: Cow<'a, WayBack>,
    /// It is drawn from its end back to the cell that is so many steps from the start.
    pub shown_from: usize,
    pub has_arrows: bool,
}

impl Trails<'_> {
    /// How the way last passes through a cell, and its entry there.
    pub(super) fn at(&self, timeline: &Timeline, position: Position) -> Option<(Trail, Entry)> {
        let steps = self.way.steps_to(timeline, position).filter(|steps| *steps >= self.shown_from)?;
        let entry = self.way.entry(timeline, steps).filter(|_| self.way.len() > 1)?;
        let back = timeline.heading(Hedgehog, entry).map(|heading| heading.opposite());
        let on = self.way.entry(timeline, steps + 1).and_then(|next| timeline.heading(Hedgehog, next));
        Some((Trail { back, on, has_arrow: self.has_arrows, is_wrong: timeline.is_drowned(entry) }, entry))
    }

    /// For a block of cells, given the route's first entry in it.
    pub(super) fn in_block(&self, timeline: &Timeline, first: Entry) -> Option<Trail> {
        let shown = self.way.trunk(timeline).get(self.shown_from..)?;
        (*shown.first()?..=*shown.last()?).contains(&first).then(|| Self::dot(timeline, first))
    }

    /// The cells off the route, which no block knows of.
    pub(super) fn branch(&self, timeline: &Timeline, most: usize) -> impl Iterator<Item = (Position, Trail)> {
        let branch = self.way.branch();
        let thinned = branch.iter().step_by(branch.len().div_ceil(most).max(1));
        thinned.filter_map(|entry| Some((timeline.position(Hedgehog, *entry)?, Self::dot(timeline, *entry))))
    }

    fn dot(timeline: &Timeline, entry: Entry) -> Trail {
        Trail { is_wrong: timeline.is_drowned(entry), ..Trail::default() }
    }
}
