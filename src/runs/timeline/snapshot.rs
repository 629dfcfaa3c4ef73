//! The state of a run at one moment, as a handful of counts.

use std::ops::Range;

use super::{StepSize, Timeline};
use crate::engine::{Cell, Side};
use crate::map::{Direction, Position};
use crate::runs::trace::{Beat, BySide, Deed, Entry, Flood, LineNumber, Moment, Pop, QueueId, Reason, Second};

/// A cell that was tried, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    /// `None` if it is no neighbour of the cell at work.
    pub direction: Option<Direction>,
    /// `None` is off the map.
    pub position: Option<Position>,
    pub result: LookResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LookResult {
    Pushed { entry: Entry, queue: Option<QueueId> },
    TurnedDown(Reason),
}

/// The pop-sized step that is under way, as far as it has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stride {
    Start,
    Loop(QueueId),
    /// An entry came out of its queue, or was simply turned to, and these cells have been tried from it.
    Pop {
        entry: Entry,
        queue: Option<QueueId>,
        looks: Vec<Look>,
    },
    /// An entry came out and was thrown away.
    Drop {
        entry: Entry,
        queue: Option<QueueId>,
    },
    /// Cells are tried without a pop.
    Scan {
        from: Option<Entry>,
        looks: Vec<Look>,
    },
}

impl Stride {
    /// The entry that it starts from.
    pub(crate) fn entry(&self) -> Option<Entry> {
        match *self {
            Self::Pop { entry, .. } | Self::Drop { entry, .. } => Some(entry),
            Self::Scan { from, .. } => from,
            Self::Start | Self::Loop(_) => None,
        }
    }

    /// The queue that it works on.
    pub(crate) fn queue(&self) -> Option<QueueId> {
        match *self {
            Self::Pop { queue, .. } | Self::Drop { queue, .. } => queue,
            Self::Loop(queue) => Some(queue),
            Self::Start | Self::Scan { .. } => None,
        }
    }

    pub(crate) fn looks(&self) -> &[Look] {
        match self {
            Self::Pop { looks, .. } | Self::Scan { looks, .. } => looks,
            _ => &[],
        }
    }
}

/// The loop that the last event belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RunningLoop {
    pub queue: QueueId,
    pub began: Moment,
    pub saves_size: bool,
    /// The length of its queue as it began, and now.
    pub size: u32,
    pub length: u32,
    pub pops: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Snapshot {
    pub moment: Moment,
    pub beat: Beat,
    pub second: Second,
    /// Whose turn it is. `None` at the start.
    pub side: Option<Side>,
    pub stride: Stride,
    /// Whether the stride has more to come.
    pub is_mid_stride: bool,
    pub finished: bool,
    /// The first entry and the first pop that are still to come.
    pub pushed: BySide<Entry>,
    pub popped: BySide<Pop>,
    /// How many entries are in queues.
    pub waiting: BySide<u32>,
    pub pushed_before_beat: BySide<Entry>,
    /// The first entry of each side's newest level.
    pub(super) fresh_since: BySide<Entry>,
    /// Water that is only noted in a table is wet if its second is at most this.
    table_second: Second,
}

/// How far one of the water's entries has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wetness {
    Dry,
    /// Dry so far, with its second in a table.
    Noted,
    /// It floods in this second.
    New,
    Old,
}

impl Timeline {
    pub(crate) fn snapshot(&self, moment: Moment) -> Snapshot {
        let (log, moment) = (self.log(), moment.clamp(self.start(), self.end()));
        let beat = self.beat_at(moment);
        let second = self.second_of_beat(beat);
        let side = (beat > Beat(0)).then(|| log.event(Moment(moment.0 - 1)).side);
        let pushed_before = |beat: Beat| {
            let began = beat.0.checked_sub(1).map_or(Moment(0), |before| self.end_of_beat(Beat(before)));
            BySide::from_fn(|side| log.entries_before(side, began))
        };
        let is_mid_beat = moment < self.end_of_beat(beat);
        let is_noting = side == Some(Side::Water) && is_mid_beat;
        Snapshot {
            moment,
            beat,
            second,
            side,
            stride: self.stride(moment),
            is_mid_stride: moment < self.snap(moment, StepSize::Pop),
            finished: moment == self.end(),
            pushed: BySide::from_fn(|side| log.entries_before(side, moment)),
            popped: BySide::from_fn(|side| log.pops_before(side, moment)),
            waiting: BySide::from_fn(|side| self.waiting_at(moment, side)),
            pushed_before_beat: pushed_before(beat),
            fresh_since: pushed_before(Beat(beat.0 - u32::from(is_mid_beat))),
            table_second: Second(second.0.saturating_sub(is_noting.into())),
        }
    }

    fn stride(&self, moment: Moment) -> Stride {
        /// No program looks at more cells from one, and a frame must not depend on that.
        const MOST_LOOKS: u32 = 16;
        let log = self.log();
        let Some(first) = self.first_event_of_step(moment, StepSize::Pop) else { return Stride::Start };
        let event = log.event(first);
        let looks = |from: Option<Entry>| {
            let from = from.map(|entry| log.cell(event.side, entry));
            (first.0.max(moment.0.saturating_sub(MOST_LOOKS))..moment.0)
                .filter_map(|at| self.look(Moment(at), from))
                .collect()
        };
        match event.deed {
            Deed::Loop { queue, .. } => Stride::Loop(queue),
            Deed::Pop { entry, queue } => Stride::Pop { entry, queue, looks: looks(Some(entry)) },
            Deed::Drop { entry, queue } => Stride::Drop { entry, queue },
            Deed::Push(push) => Stride::Scan { from: push.parent, looks: looks(push.parent) },
            Deed::TurnDown { .. } => Stride::Scan { from: None, looks: looks(None) },
        }
    }

    fn look(&self, moment: Moment, from: Option<Cell>) -> Option<Look> {
        let (log, event) = (self.log(), self.log().event(moment));
        let (cell, result) = match event.deed {
            Deed::Push(push) => {
                (push.cell, LookResult::Pushed { entry: log.entries_before(event.side, moment), queue: push.queue })
            }
            Deed::TurnDown { cell, reason } => (cell, LookResult::TurnedDown(reason)),
            _ => return None,
        };
        let direction = from.and_then(|from| log.grid().direction(from, cell));
        Some(Look { direction, position: log.grid().position(cell), result })
    }

    /// The event that began the step which `moment` is part of. `None` at the start.
    pub(crate) fn first_event_of_step(&self, moment: Moment, size: StepSize) -> Option<Moment> {
        Some(self.after_steps(self.steps_by(moment, size).checked_sub(1)?, size))
    }

    /// Where the stride under way starts from.
    pub(crate) fn cell_at_work(&self, now: &Snapshot) -> Option<Position> {
        self.position(now.side?, now.stride.entry()?)
    }

    pub(crate) fn running_loop(&self, now: &Snapshot) -> Option<RunningLoop> {
        let log = self.log();
        let began = log.loops().get(log.loops().count_below(now.moment).checked_sub(1)?);
        let Deed::Loop { queue, saves_size } = log.event(began).deed else { return None };
        if now.stride.queue() != Some(queue) {
            return None;
        }
        let ([pushed_then, popped_then], [pushed, popped]) =
            (self.traffic(queue, began), self.traffic(queue, now.moment));
        Some(RunningLoop {
            queue,
            began,
            saves_size,
            size: pushed_then - popped_then,
            length: pushed - popped,
            pops: popped - popped_then,
        })
    }

    /// The same if steps of this size show it at work. After a whole turn or a whole run its size is of the past.
    pub(crate) fn loop_on_show(&self, now: &Snapshot, size: StepSize) -> Option<RunningLoop> {
        self.running_loop(now).filter(|running| size >= StepSize::Pop && !now.finished && running.size > 0)
    }

    /// How many entries have gone into a queue by `moment`, and how many have come out.
    pub(super) fn traffic(&self, queue: QueueId, moment: Moment) -> [u32; 2] {
        let log = self.log();
        Side::BOTH.into_iter().fold([0, 0], |[pushed, popped], side| match log.lane(queue, side) {
            Some(lane) => [
                pushed + lane.entries.count_below(log.entries_before(side, moment)),
                popped + lane.pops.count_below(log.pops_before(side, moment)),
            ],
            None => [pushed, popped],
        })
    }

    /// The line that made the last step of this size.
    pub(crate) fn line_at(&self, now: &Snapshot, size: StepSize) -> Option<LineNumber> {
        let log = self.log();
        if now.finished && self.trace.last_line.is_some() {
            return self.trace.last_line;
        }
        let Some((side, first)) = now.side.zip(self.first_event_of_step(now.moment, size)) else {
            return (self.end() > Moment(0)).then(|| log.event(Moment(0)).line).flatten();
        };
        // A whole turn is best summed up by the line that pushes.
        let last_push = now.pushed[side].0.checked_sub(1).map(|newest| log.pushed_at(side, Entry(newest)));
        log.event(last_push.filter(|push| size < StepSize::Pop && *push >= first).unwrap_or(first)).line
    }

    pub(crate) fn wetness(&self, entry: Entry, now: &Snapshot) -> Wetness {
        if entry >= now.pushed[Side::Water] {
            return Wetness::Dry;
        }
        match self.trace.flood {
            Flood::Live if entry >= now.pushed_before_beat[Side::Water] => Wetness::New,
            Flood::Live => Wetness::Old,
            Flood::Noted => match self.log().second(Side::Water, entry).cmp(&now.table_second) {
                std::cmp::Ordering::Less => Wetness::Old,
                std::cmp::Ordering::Equal => Wetness::New,
                std::cmp::Ordering::Greater => Wetness::Noted,
            },
        }
    }

    /// A range of the water's entries that holds all the new ones, and in an orderly run no others.
    fn around_new_water(&self, now: &Snapshot) -> Range<Entry> {
        let (pushed, seconds) = (now.pushed[Side::Water], self.log().seconds(Side::Water));
        let before = |second: u32| Entry(seconds.count_below(Second(second))).min(pushed);
        match self.trace.flood {
            Flood::Live => now.pushed_before_beat[Side::Water]..pushed,
            Flood::Noted if self.arrivals[Side::Water].is_in_order => {
                before(now.table_second.0)..before(now.table_second.0 + 1)
            }
            Flood::Noted => Entry(0)..pushed,
        }
    }

    /// The entries of the cells that flood in this second, thinned to about `most`.
    pub(crate) fn new_water(&self, now: &Snapshot, most: usize) -> impl Iterator<Item = Entry> {
        let Range { start, end } = self.around_new_water(now);
        let entries = (start.0..end.0).step_by(start.until(end).len().div_ceil(most).max(1)).map(Entry);
        entries.filter(|entry| self.wetness(*entry, now) == Wetness::New && self.is_first(Side::Water, *entry))
    }

    /// How many cells flood in this second.
    pub(crate) fn newly_flooded(&self, now: &Snapshot) -> u32 {
        let water = &self.arrivals[Side::Water];
        let Range { start, end } = self.around_new_water(now);
        let is_orderly = water.first_repeat.is_none() && (water.is_in_order || self.trace.flood == Flood::Live);
        if is_orderly { end.0 - start.0 } else { self.new_water(now, usize::MAX).count() as u32 }
    }
}
