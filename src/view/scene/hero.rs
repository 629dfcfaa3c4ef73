//! Where the one hedgehog stands.

use super::{Hero, View};
use crate::engine::Side::Hedgehog;
use crate::map::{Direction, Position};
use crate::runs::timeline::{Snapshot, StepSize, Timeline};
use crate::runs::trace::Entry;

#[derive(Clone, Copy)]
pub(super) struct Stand {
    pub cell: Position,
    /// `None` until the search has pushed the start.
    pub entry: Option<Entry>,
    pub hero: Hero,
}

/// The last entry of the route so far that is on the map.
pub(super) fn route_head(timeline: &Timeline, now: &Snapshot) -> Option<(Position, Entry)> {
    let route = timeline.route_so_far(now).trunk(timeline);
    route.iter().rev().find_map(|entry| Some((timeline.position(Hedgehog, *entry)?, *entry)))
}

/// In the search it is on the cell that is being popped, or else on the one that is next. So it tells nothing of the
/// route before that is found.
fn entry(timeline: &Timeline, now: &Snapshot, view: View, step: StepSize) -> Option<Entry> {
    let log = timeline.log();
    let newest = Entry(now.pushed[Hedgehog].0.checked_sub(1)?);
    if view == View::Route || (now.finished && timeline.escaped()) {
        return route_head(timeline, now).map(|(_, entry)| entry);
    }
    let stop = timeline.crux.and_then(|crux| crux.stop).filter(|_| now.finished);
    let at_work = now.stride.entry().filter(|_| now.side == Some(Hedgehog) && step >= StepSize::Pop);
    let next = || (now.popped[Hedgehog] < log.pops(Hedgehog)).then(|| log.popped(Hedgehog, now.popped[Hedgehog]));
    Some(stop.or(at_work).or_else(next).map_or(newest, |entry| entry.min(newest)))
}

pub(super) fn stand(timeline: &Timeline, now: &Snapshot, view: View, step: StepSize) -> Option<Stand> {
    /// After so many steps up or down it faces right again.
    const REMEMBERED_STEPS: usize = 16;
    let Some(entry) = entry(timeline, now, view, step) else {
        let at_start = Stand { cell: timeline.map.hedgehog()?, entry: None, hero: Hero::default() };
        return (!timeline.is_only_flood()).then_some(at_start);
    };
    let cell = timeline.position(Hedgehog, entry)?;
    let ancestors = std::iter::successors(Some(entry), |entry| timeline.log().parent(Hedgehog, *entry));
    let mut headings = ancestors.take(REMEMBERED_STEPS).filter_map(|entry| timeline.heading(Hedgehog, entry));
    let faces_left = match timeline.crux.filter(|crux| now.finished && crux.stop == Some(entry)) {
        Some(crux) => crux.cell.column < cell.column,
        None => headings.find(|way| matches!(way, Direction::Left | Direction::Right)) == Some(Direction::Left),
    };
    Some(Stand { cell, entry: Some(entry), hero: Hero { faces_left } })
}
