//! The queues at a moment, as lists to be drawn.

use std::ops::Range;

use super::{Snapshot, Timeline};
use crate::engine::Side;
use crate::map::Position;
use crate::runs::trace::{Entry, Moment, NamedQueue, QueueId};

/// An entry in a queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Waiting {
    pub side: Side,
    pub entry: Entry,
    /// `None` is off the map.
    pub position: Option<Position>,
}

/// A stretch of a queue, of which only the ends are spelled out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stretch {
    pub length: u32,
    /// The entries at the end that is popped, next one first.
    pub front: Vec<Waiting>,
    /// The entries at the other end, in the same direction. It overlaps `front` in a short stretch.
    pub back: Vec<Waiting>,
}

/// One queue, or a stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct QueueView<'a> {
    pub id: QueueId,
    pub queue: &'a NamedQueue,
    /// `None` for a queue that both sides share.
    pub side: Option<Side>,
    /// What is left of the level that this second pops. `None` if the search knows no such boundary.
    pub this_level: Option<Stretch>,
    pub rest: Stretch,
}

impl QueueView<'_> {
    pub(crate) fn length(&self) -> u32 {
        self.rest.length + self.this_level.as_ref().map_or(0, |level| level.length)
    }
}

impl Timeline {
    /// Every queue of the trace, with up to `shown` entries at each end of each stretch.
    pub(crate) fn queues(&self, now: &Snapshot, shown: usize) -> Vec<QueueView<'_>> {
        (0..).map(QueueId).zip(&self.trace.queues).map(|(id, queue)| self.queue(id, queue, now, shown)).collect()
    }

    /// Whether anything is ever pushed into a queue. One that stays empty, as the water's on a dry map, is not shown.
    pub(crate) fn uses(&self, queue: QueueId) -> bool {
        self.traffic(queue, self.end())[0] > 0
    }

    fn queue<'a>(&self, id: QueueId, queue: &'a NamedQueue, now: &Snapshot, shown: usize) -> QueueView<'a> {
        let lane = |side| self.log().lane(id, side).filter(|lane| lane.entries.len() > 0 || lane.has_levels);
        let users: Vec<Side> = Side::BOTH.into_iter().filter(|side| lane(*side).is_some()).collect();
        let saves_size = Side::BOTH.into_iter().filter_map(lane).any(|lane| lane.has_levels);
        let [pushed, popped] = self.traffic(id, now.moment);
        let stretch = |pushed: Range<Moment>, length| self.stretch(id, pushed, length, now, shown);
        let whole = || stretch(Moment(0)..now.moment, pushed - popped);

        let (this_level, rest) = if queue.is_stack {
            let Stretch { length, mut front, mut back } = whole();
            front.reverse();
            back.reverse();
            (None, Stretch { length, front: back, back: front })
        } else if saves_size || users.len() > 1 {
            let boundary = self.level_boundary(id, now);
            let left = self.traffic(id, boundary)[0].saturating_sub(popped);
            let (level, rest) =
                (stretch(Moment(0)..boundary, left), stretch(boundary..now.moment, pushed - popped - left));
            // The lengths take the oldest entries to have left first. If they did not, there are no levels to show.
            let adds_up = |stretch: &Stretch| stretch.front.len() == shown.min(stretch.length as usize);
            if adds_up(&level) && adds_up(&rest) { (Some(level), rest) } else { (None, whole()) }
        } else {
            (None, whole())
        };
        QueueView { id, queue, side: users.first().copied().filter(|_| users.len() == 1), this_level, rest }
    }

    /// The entries that are pushed from this moment on wait for a later level.
    fn level_boundary(&self, queue: QueueId, now: &Snapshot) -> Moment {
        match self.running_loop(now) {
            Some(running) if running.queue == queue && running.saves_size => running.began,
            _ => self.first_event_of_step(now.moment, super::StepSize::Second).unwrap_or_default(),
        }
    }

    /// Those entries that were pushed within `pushed` and still wait, oldest first.
    fn stretch(&self, queue: QueueId, pushed: Range<Moment>, length: u32, now: &Snapshot, shown: usize) -> Stretch {
        let log = self.log();
        let (mut front, mut back) = (Vec::new(), Vec::new());
        for side in Side::BOTH {
            let entries = log.entries_before(side, pushed.start)..log.entries_before(side, pushed.end);
            let Some(waiters) = self.waiters(queue, side, entries, now.popped[side]) else { continue };
            let waiting = |entry| Waiting { side, entry, position: self.position(side, entry) };
            front.extend(waiters.clone().take(shown).map(waiting));
            back.extend(waiters.rev().take(shown).map(waiting));
        }
        for entries in [&mut front, &mut back] {
            entries.sort_by_key(|waiting| log.pushed_at(waiting.side, waiting.entry));
        }
        front.truncate(shown);
        back.drain(..back.len().saturating_sub(shown));
        Stretch { length, front, back }
    }

    /// Whether the entry that `now` has popped was the oldest in its queue, and whether it was the newest.
    pub(crate) fn popped_end(&self, now: &Snapshot) -> Option<[bool; 2]> {
        let (log, side, queue) = (self.log(), now.side?, now.stride.queue()?);
        let own = log.pushed_at(side, now.stride.entry()?);
        let popped = log.popped_at(side, self.pop_of(side, now.stride.entry()?)?);
        let is_empty = |pushed| self.stretch(queue, pushed, 0, now, 1).front.is_empty();
        Some([is_empty(Moment(0)..own), is_empty(own..popped)])
    }
}
