//! The state of a run at one moment, as a handful of counts.

use std::ops::Range;

use super::moment::Place;
use super::{Moment, Timeline};
use crate::map::{Direction, Position};
use crate::record::{BySide, Looping, Side, Turn, Verdict};

/// One neighbour of the popped cell, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub direction: Direction,
    /// `None` is off the map.
    pub position: Option<Position>,
    pub verdict: Verdict,
}

/// The last thing that happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Start,
    /// A side's loop begins.
    Begin,
    /// An entry came out, and so many of its neighbours have been looked at.
    Pop {
        entry: u32,
        at: Position,
        looks: Vec<Look>,
    },
    /// An entry came out and was thrown away.
    Drop {
        entry: u32,
        at: Position,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Snapshot {
    pub beat: u32,
    pub second: u32,
    pub event: Event,
    /// Whose turn it is. `None` at the start.
    pub side: Option<Side>,
    pub finished: bool,
    pub pushed: BySide<u32>,
    pub popped: BySide<u32>,
    pub pushed_before_beat: BySide<u32>,
    /// The counts as this side's loop began.
    pub pushed_before_loop: BySide<u32>,
    pub popped_before_loop: BySide<u32>,
    /// The water's entries that flooded in this second. Those before are older water. Any after are only noted in
    /// a table so far.
    pub new_water: Range<u32>,
}

impl Snapshot {
    pub(crate) fn waiting(&self, side: Side) -> u32 {
        self.pushed[side] - self.popped[side]
    }

    /// The size that the loop saved, or would have.
    pub(crate) fn level_size(&self, side: Side) -> u32 {
        self.pushed_before_loop[side] - self.popped_before_loop[side]
    }

    pub(crate) fn pops_in_loop(&self, side: Side) -> u32 {
        self.popped[side] - self.popped_before_loop[side]
    }

    pub(crate) fn pushes_in_loop(&self, side: Side) -> u32 {
        self.pushed[side] - self.pushed_before_loop[side]
    }
}

impl Timeline {
    pub(crate) fn snapshot(&self, moment: Moment) -> Snapshot {
        let pushed_after = |pops: BySide<u32>| BySide::from_fn(|side| self.lane(side).pushed_after(pops[side]));
        let place = self.place(moment);
        let phase = place.map_or(0, |place| place.phase);
        let beat = place.map_or(0, |place| self.beat_of_phase(place.phase));
        let side = place.map(|place| self.record.turns[place.phase].side());

        let mut popped = self.pops_before(phase);
        let mut pushed = pushed_after(popped);
        let mut event = if place.is_some() { Event::Begin } else { Event::Start };
        if let (Some(Place { pop: Some((pop, looks)), .. }), Some(side)) = (place, side) {
            event = self.pop_event(side, pop, looks);
            popped[side] = pop + 1;
            pushed[side] = self.lane(side).pushed_after(pop);
            if let Event::Pop { looks, .. } = &event {
                pushed[side] += looks.iter().filter(|look| look.verdict.is_push()).count() as u32;
            }
        }

        let popped_before_loop = self.pops_before(self.start_of_loop(phase));
        let pushed_before_beat = match beat {
            0 => BySide::default(),
            _ => pushed_after(self.pops_before(self.record.beat_ends.get(beat - 1) as usize)),
        };
        let second = self.second_of_beat(beat);
        let new_water = match (self.lane(Side::Water).looping, side) {
            (Looping::Survey, Some(Side::Hedgehog)) => self.surveyed_by(second - 1)..self.surveyed_by(second),
            (Looping::Survey, _) => 0..self.surveyed_by(0),
            _ => pushed_before_beat[Side::Water]..pushed[Side::Water],
        };
        Snapshot {
            finished: moment >= self.end(),
            pushed_before_loop: pushed_after(popped_before_loop),
            beat,
            second,
            event,
            side,
            pushed,
            popped,
            pushed_before_beat,
            popped_before_loop,
            new_water,
        }
    }

    pub(crate) fn snapshot_after_beat(&self, beat: u32) -> Snapshot {
        self.snapshot(self.end_of_beat(beat))
    }

    /// A loop over a live size can run on through several seconds, and so through several phases.
    fn start_of_loop(&self, phase: usize) -> usize {
        if self.lane(Side::Hedgehog).looping != Looping::LiveSize {
            return phase;
        }
        (0..=phase).rfind(|phase| self.record.turns[*phase] != Turn::HedgehogStill).unwrap_or(0)
    }

    /// How many water entries have a noted time of at most `second`. The survey's levels are the first phases.
    pub(super) fn surveyed_by(&self, second: u32) -> u32 {
        self.lane(Side::Water).pushed_after(self.pops_before(second as usize)[Side::Water])
    }

    fn pop_event(&self, side: Side, pop: u32, looks: usize) -> Event {
        let lane = self.lane(side);
        let (entry, verdicts) = (lane.popped.get(pop), lane.verdicts[pop as usize]);
        let at = self.position(side, entry).unwrap_or_default();
        if verdicts.is_dropped() {
            return Event::Drop { entry, at };
        }
        let looks =
            self.record.directions.into_iter().zip(verdicts.all()).take(looks).map(|(direction, verdict)| Look {
                direction,
                position: self.map.size().step(at, direction),
                verdict,
            });
        Event::Pop { entry, at, looks: looks.collect() }
    }
}
