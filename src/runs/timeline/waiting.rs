//! Which entries are waiting at a moment: those that have been pushed and not yet popped.
//!
//! That is the same question for a queue, a stack, and whatever else a program keeps its entries in.

use std::ops::Range;

use super::{Snapshot, Timeline};
use crate::engine::Side;
use crate::runs::trace::{Deed, Entry, Lane, Log, Moment, Pop, QueueId};

/// The blocks that a search can skip hold 2 to these powers of entries.
const BLOCK_SHIFTS: [u32; 3] = [6, 12, 18];

/// When each of one side's entries leaves.
#[derive(Debug)]
pub(super) struct Departures {
    /// For each entry its first pop. `None` if each pop takes the entry of its own number.
    pops: Option<Vec<Pop>>,
    all_pops: Pop,
    /// For each lane and each size of block, the last pop of each block.
    last_pops: Vec<[Vec<Pop>; BLOCK_SHIFTS.len()]>,
}

impl Departures {
    pub(super) fn new(log: &Log, side: Side) -> Self {
        // A recursive call is turned to at once, and stays on the stack until it returns.
        let all_leave = log.lanes(side).map(|(_, lane)| lane.pops.len()).sum::<u32>() == log.pops(side).0;
        let leaves = |pop: &Pop| {
            let stays = || matches!(log.event(log.popped_at(side, *pop)).deed, Deed::Pop { entry, queue: None } if log.queue_of(side, entry).is_some());
            all_leave || !stays()
        };
        let pops = (!log.pops_in_order(side) || !all_leave).then(|| {
            let mut pops = vec![Pop::NEVER; log.entries(side).index()];
            for pop in (0..log.pops(side).0).rev().map(Pop).filter(leaves) {
                pops[log.popped(side, pop).index()] = pop;
            }
            pops
        });
        let mut departures = Self { pops, all_pops: log.pops(side), last_pops: Vec::new() };
        let blocks_of = |lane: &Lane| {
            let last_in = |first: u32| {
                let end = lane.entries.len().min(first + (1 << BLOCK_SHIFTS[0]));
                // In a plain queue the last entry of a block is the last to leave.
                let places = if departures.pops.is_none() { end - 1..end } else { first..end };
                places.map(|place| departures.pop_of(lane.entries.get(place))).max().unwrap_or_default()
            };
            let smallest: Vec<Pop> = (0..lane.entries.len()).step_by(1 << BLOCK_SHIFTS[0]).map(last_in).collect();
            let last_of = |pops: &[Pop]| pops.iter().copied().max().unwrap_or_default();
            BLOCK_SHIFTS.map(|shift| smallest.chunks(1 << (shift - BLOCK_SHIFTS[0])).map(last_of).collect())
        };
        departures.last_pops = log.lanes(side).map(|(_, lane)| blocks_of(lane)).collect();
        departures
    }

    fn pop_of(&self, entry: Entry) -> Pop {
        match &self.pops {
            Some(pops) => pops.get(entry.index()).copied().unwrap_or(Pop::NEVER),
            None if entry.0 < self.all_pops.0 => Pop(entry.0),
            None => Pop::NEVER,
        }
    }
}

/// Goes through the waiting entries of one lane, oldest first or from the other end.
#[derive(Clone)]
pub(super) struct Waiters<'a> {
    lane: &'a Lane,
    departures: &'a Departures,
    last_pops: &'a [Vec<Pop>; BLOCK_SHIFTS.len()],
    /// The first pop that has not been made yet.
    popped: Pop,
    /// The places in the lane that are still to be looked at.
    places: Range<u32>,
}

impl Waiters<'_> {
    /// The places round `place` whose entries have all left. `None` if its own entry still waits.
    fn gone_around(&self, place: u32) -> Option<Range<u32>> {
        let mut blocks = BLOCK_SHIFTS.into_iter().zip(self.last_pops).rev();
        match blocks.find(|(shift, last_pops)| last_pops[(place >> shift) as usize] < self.popped) {
            Some((shift, _)) => Some(place >> shift << shift..((place >> shift) + 1) << shift),
            None => (self.departures.pop_of(self.lane.entries.get(place)) < self.popped).then_some(place..place + 1),
        }
    }

    /// About `most` of them, evenly spread.
    fn thinned(mut self, length: u32, most: usize) -> impl Iterator<Item = Entry> {
        let passed_over = (length as usize).div_ceil(most).saturating_sub(1) as u32;
        let every = std::iter::from_fn(move || {
            let entry = self.next()?;
            self.places.start += passed_over;
            Some(entry)
        });
        every.take(most)
    }
}

impl Iterator for Waiters<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        while let Some(place) = self.places.next() {
            let Some(gone) = self.gone_around(place) else { return Some(self.lane.entries.get(place)) };
            self.places.start = gone.end;
        }
        None
    }
}

impl DoubleEndedIterator for Waiters<'_> {
    fn next_back(&mut self) -> Option<Entry> {
        while let Some(place) = self.places.next_back() {
            let Some(gone) = self.gone_around(place) else { return Some(self.lane.entries.get(place)) };
            self.places.end = gone.start;
        }
        None
    }
}

impl Timeline {
    /// The first pop that takes an entry, if any does.
    pub(crate) fn pop_of(&self, side: Side, entry: Entry) -> Option<Pop> {
        Some(self.departures[side].pop_of(entry)).filter(|pop| *pop != Pop::NEVER)
    }

    /// Those of `entries` that wait in a queue once the pops before `popped` are made.
    pub(super) fn waiters(
        &self,
        queue: QueueId,
        side: Side,
        entries: Range<Entry>,
        popped: Pop,
    ) -> Option<Waiters<'_>> {
        let (lane, departures) = (self.log().lane(queue, side)?, &self.departures[side]);
        let places = lane.entries.count_below(entries.start)..lane.entries.count_below(entries.end);
        Some(Waiters { lane, departures, last_pops: &departures.last_pops[queue.0 as usize], popped, places })
    }

    /// Whether an entry is somewhere that its side could go on from right now.
    pub(crate) fn is_frontier(&self, side: Side, entry: Entry, now: &Snapshot) -> bool {
        // The end cuts the last level short. What that leaves unpopped is a second old.
        let since = if now.finished { now.pushed_before_beat[side] } else { Entry(0) };
        if !(since..now.pushed[side]).contains(&entry) || self.departures[side].pop_of(entry) < now.popped[side] {
            return false;
        }
        // Nothing need ever pop an entry that is in no queue, so it counts only while it is new.
        entry >= now.fresh_since[side] || !self.has_unqueued(side) || self.log().queue_of(side, entry).is_some()
    }

    /// Whether copies of the same cells make the hedgehog's queue longer than the way round the map.
    pub(crate) fn has_exploding_queue(&self) -> bool {
        let edge = 2 * (self.map.rows() + self.map.columns());
        self.has_repeats() && self.log().most_waiting(Side::Hedgehog) as usize > edge.min(self.map.size().cells())
    }

    /// How many of a side's entries are in queues.
    pub(crate) fn waiting_at(&self, moment: Moment, side: Side) -> u32 {
        let log = self.log();
        let (pushed, popped) = (log.entries_before(side, moment), log.pops_before(side, moment));
        log.lanes(side).map(|(_, lane)| lane.length(pushed, popped)).sum()
    }

    pub(crate) fn has_unqueued(&self, side: Side) -> bool {
        self.log().lanes(side).map(|(_, lane)| lane.entries.len()).sum::<u32>() < self.log().entries(side).0
    }

    /// The hedgehog's frontier, with each of its queues thinned to about `most` entries.
    pub(crate) fn frontier(&self, now: &Snapshot, most: usize) -> Vec<Entry> {
        let side = Side::Hedgehog;
        let mut entries = Vec::new();
        for (queue, lane) in self.log().lanes(side) {
            if let Some(waiters) = self.waiters(queue, side, Entry(0)..now.pushed[side], now.popped[side]) {
                entries.extend(waiters.thinned(lane.length(now.pushed[side], now.popped[side]), most));
            }
        }
        if self.has_unqueued(side) {
            let fresh = now.fresh_since[side].until(now.pushed[side]);
            entries.extend(fresh.filter(|entry| self.log().queue_of(side, *entry).is_none()).take(most));
        }
        entries.retain(|entry| self.is_frontier(side, *entry, now));
        entries
    }
}
