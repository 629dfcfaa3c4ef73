//! What pointing at a cell shows: the cell lit up, and its way back to the start.

use std::cell::RefCell;
use std::rc::Rc;

use ratatui::layout::Position as Point;

use super::panels::queues::QueuePanel;
use crate::engine::Side;
use crate::map::Position;
use crate::runs::timeline::{Snapshot, Timeline, WayBack};
use crate::runs::trace::{Entry, Moment};

/// The cell that a mouse at `point` lights up: that of an entry, or `cell` of the forest if it is reached or waits.
pub(super) fn pointed_at(
    timeline: &Timeline,
    moment: Moment,
    point: Point,
    cell: Option<Position>,
    queues: &QueuePanel,
) -> Option<Position> {
    let now = timeline.snapshot(moment);
    let is_waiting = |cell| timeline.frontier_on(Side::Water, cell, &now).is_some();
    queues.cell_at(point).or(cell.filter(|cell| is_waiting(*cell) || !timeline.pushed_onto(*cell, &now).is_empty()))
}

/// Keeps the last way back that was asked for in one run, since a long one takes a good part of a frame.
#[derive(Default)]
pub(super) struct WayCache(RefCell<Option<(Entry, Rc<WayBack>)>>);

impl WayCache {
    /// `None` if the cell has not been reached by `now`.
    pub(super) fn to(&self, timeline: &Timeline, cell: Position, now: &Snapshot) -> Option<Rc<WayBack>> {
        let (entry, mut kept) = (*timeline.pushed_onto(cell, now).last()?, self.0.borrow_mut());
        kept.take_if(|(known, _)| *known != entry);
        Some(Rc::clone(&kept.get_or_insert_with(|| (entry, Rc::new(timeline.way_to(entry)))).1))
    }
}
