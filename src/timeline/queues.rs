//! What is waiting in the queues at a moment, however the algorithm keeps them.

use super::{Snapshot, Timeline, arrivals};
use crate::algorithms::Storage;
use crate::map::Position;
use crate::record::{Lane, Looping, Side};

/// An entry in a queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Waiting {
    pub side: Side,
    pub entry: u32,
    /// `None` is the step off the grid.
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

/// One queue, or the stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct QueueView {
    /// `None` for a queue that both sides share.
    pub side: Option<Side>,
    pub is_stack: bool,
    /// What is left of the level that this second pops. `None` if the algorithm knows no such boundary.
    pub this_level: Option<Stretch>,
    pub rest: Stretch,
}

/// What a stack needs beyond the record, since its waiting entries are not a range.
#[derive(Debug)]
pub(super) struct StackHistory {
    /// For each entry, the pop that took it.
    pop: Vec<u32>,
    /// For each entry, the one that it was pushed on top of.
    below: Vec<u32>,
    seconds: Vec<u32>,
    pub deepest: u32,
}

impl StackHistory {
    pub(super) fn new(lane: &Lane) -> Self {
        let mut pop = vec![Lane::NEVER; lane.pushes.len()];
        let mut below = Vec::with_capacity(lane.pushes.len());
        let (mut stack, mut pops) = (Vec::new(), 0);
        for (entry, push) in (0..).zip(&lane.pushes) {
            stack.truncate(stack.len() - (push.after_pops - pops) as usize);
            pops = push.after_pops;
            below.push(stack.last().copied().unwrap_or(Lane::NEVER));
            stack.push(entry);
        }
        for number in 0..lane.pops() {
            pop[lane.popped.get(number) as usize] = number;
        }
        let seconds = arrivals::entry_seconds(lane);
        Self { pop, below, deepest: seconds.iter().copied().max().unwrap_or(0), seconds }
    }

    pub(super) fn second(&self, entry: u32) -> u32 {
        self.seconds[entry as usize]
    }
}

pub(super) fn longest(lane: &Lane) -> u32 {
    (1..).zip(&lane.pushes).map(|(pushed, push)| pushed - push.after_pops).max().unwrap_or(0)
}

impl Timeline {
    pub(crate) fn longest_queue(&self, side: Side) -> u32 {
        self.longest_queue[side]
    }

    /// Which pop takes one of the hedgehog's entries, counted from 0, if any does.
    pub(crate) fn pop_of(&self, entry: u32) -> Option<u32> {
        let pop = self.stack.as_ref().map_or(Some(entry), |stack| stack.pop.get(entry as usize).copied());
        pop.filter(|pop| *pop < self.lane(Side::Hedgehog).pops())
    }

    /// Whether one of the hedgehog's entries is somewhere that it could be right now.
    pub(crate) fn is_frontier(&self, entry: u32, snapshot: &Snapshot) -> bool {
        // The escape cuts the last level short. What that leaves unpopped is a second old.
        let stale = snapshot.finished && entry < snapshot.pushed_before_beat[Side::Hedgehog];
        let popped = self.pop_of(entry).is_some_and(|pop| pop < snapshot.popped[Side::Hedgehog]);
        entry < snapshot.pushed[Side::Hedgehog] && !popped && !stale
    }

    /// The hedgehog's frontier, thinned to about `most` entries if it is longer.
    pub(crate) fn frontier(&self, snapshot: &Snapshot, most: usize) -> Vec<u32> {
        let mut entries: Vec<u32> = match &self.stack {
            Some(stack) => self.stack_from_top(stack, snapshot).take(most).collect(),
            None => {
                let waiting = snapshot.popped[Side::Hedgehog]..snapshot.pushed[Side::Hedgehog];
                let stride = waiting.len().div_ceil(most).max(1);
                waiting.step_by(stride).collect()
            }
        };
        entries.retain(|entry| self.is_frontier(*entry, snapshot));
        entries
    }

    fn stack_from_top<'a>(&self, stack: &'a StackHistory, snapshot: &Snapshot) -> impl Iterator<Item = u32> + use<'a> {
        let lane = self.lane(Side::Hedgehog);
        let (newest, pops) = (snapshot.pushed[Side::Hedgehog] - 1, snapshot.popped[Side::Hedgehog]);
        let pushed_since_pop = lane.pushes[newest as usize].after_pops == pops;
        let top = if pushed_since_pop { newest } else { stack.below[lane.popped.get(pops - 1) as usize] };
        let present = |entry: u32| (entry != Lane::NEVER).then_some(entry);
        std::iter::successors(present(top), move |entry| present(stack.below[*entry as usize]))
    }

    /// The queues as this algorithm has them, with up to `shown` entries at each end of each stretch.
    pub(crate) fn queues(&self, snapshot: &Snapshot, shown: usize) -> Vec<QueueView> {
        let queue = |side: Option<Side>, has_levels: bool| {
            let sides = side.map_or(Side::BOTH.to_vec(), |side| vec![side]);
            let boundary = |side| match has_levels {
                true => self.level_boundary(snapshot, side).clamp(snapshot.popped[side], snapshot.pushed[side]),
                false => snapshot.popped[side],
            };
            QueueView {
                side,
                is_stack: false,
                this_level: has_levels
                    .then(|| self.stretch(&sides, |side| snapshot.popped[side]..boundary(side), shown)),
                rest: self.stretch(&sides, |side| boundary(side)..snapshot.pushed[side], shown),
            }
        };
        let own_queue = |side| queue(Some(side), self.lane(side).looping == Looping::SavedSize);
        match (self.setup.algorithm.storage, &self.stack) {
            (Storage::OneQueue | Storage::OneQueueAsRead, _) => vec![queue(None, true)],
            (_, None) => Side::BOTH.map(own_queue).into(),
            (_, Some(stack)) => {
                let front =
                    self.stack_from_top(stack, snapshot).take(shown).map(|entry| self.waiting(Side::Hedgehog, entry));
                let rest =
                    Stretch { length: snapshot.waiting(Side::Hedgehog), front: front.collect(), back: Vec::new() };
                vec![
                    own_queue(Side::Water),
                    QueueView { side: Some(Side::Hedgehog), is_stack: true, this_level: None, rest },
                ]
            }
        }
    }

    /// The first entry that waits for a later level.
    fn level_boundary(&self, snapshot: &Snapshot, side: Side) -> u32 {
        if snapshot.side == Some(side) && self.lane(side).looping == Looping::SavedSize {
            snapshot.pushed_before_loop[side]
        } else {
            snapshot.pushed_before_beat[side]
        }
    }

    fn waiting(&self, side: Side, entry: u32) -> Waiting {
        Waiting { side, entry, position: self.position(side, entry) }
    }

    fn stretch(&self, sides: &[Side], range: impl Fn(Side) -> std::ops::Range<u32>, shown: usize) -> Stretch {
        let merged = |pick: &dyn Fn(std::ops::Range<u32>) -> Vec<u32>| {
            let mut entries: Vec<Waiting> = sides
                .iter()
                .flat_map(|&side| pick(range(side)).into_iter().map(move |entry| self.waiting(side, entry)))
                .collect();
            if sides.len() > 1 {
                // The entries of second 0 were all pushed at the start, in the order that the algorithm chose.
                let as_read = self.setup.algorithm.storage == Storage::OneQueueAsRead;
                entries
                    .sort_by_cached_key(|it| (self.moment_of_push(it.side, it.entry), it.position.filter(|_| as_read)));
            }
            entries
        };
        let mut front = merged(&|entries| entries.take(shown).collect());
        let mut back =
            merged(&|entries| (entries.end.saturating_sub(shown as u32).max(entries.start)..entries.end).collect());
        front.truncate(shown);
        back.drain(..back.len().saturating_sub(shown));
        Stretch { length: sides.iter().map(|side| range(*side).len() as u32).sum(), front, back }
    }
}
