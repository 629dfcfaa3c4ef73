//! Moments of a run, and stepping between them at four sizes.

use super::Timeline;
use crate::record::{BySide, Looping, Side, Turn, Verdict};

/// The number of events so far. A phase takes one event to begin, and a pop takes five: itself and four looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Moment(u32);

const EVENTS_PER_POP: u32 = 5;

impl Moment {
    pub(crate) const START: Self = Self(0);
}

/// From coarse to fine. Every moment at which one size stops is also a stop of the finer ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum StepSize {
    #[default]
    Second,
    Phase,
    Pop,
    Neighbor,
}

impl StepSize {
    pub(crate) const ALL: [Self; 4] = [Self::Second, Self::Phase, Self::Pop, Self::Neighbor];
}

/// Where a moment after the start lies.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub phase: usize,
    /// The pop under way, counted within its side, and how many of its looks are done. `None` as the phase begins.
    pub pop: Option<(u32, usize)>,
}

impl Timeline {
    /// The pops that came before a phase. One past the last phase, that is all of them.
    pub(super) fn pops_before(&self, phase: usize) -> BySide<u32> {
        self.record.phases.get(phase).copied().unwrap_or_else(|| BySide::from_fn(|side| self.lane(side).pops()))
    }

    fn events_before(&self, phase: usize) -> u32 {
        let pops = self.pops_before(phase);
        phase as u32 + EVENTS_PER_POP * (pops[Side::Water] + pops[Side::Hedgehog])
    }

    pub(crate) fn end(&self) -> Moment {
        // The last pop stops short if it finds the goal.
        let last_pop = self.lane(Side::Hedgehog).verdicts.last().map(|verdicts| verdicts.all());
        let goal = last_pop.and_then(|verdicts| verdicts.iter().position(|verdict| *verdict == Verdict::Goal));
        Moment(self.events_before(self.record.phases.len()) - goal.map_or(0, |look| 3 - look as u32))
    }

    pub(super) fn place(&self, moment: Moment) -> Option<Place> {
        let phase =
            partition_point(self.record.phases.len(), |phase| self.events_before(phase) < moment.0).checked_sub(1)?;
        let first_pop = self.pops_before(phase)[self.record.turns[phase].side()];
        let pop = (moment.0 - self.events_before(phase) - 1).checked_sub(1);
        Some(Place {
            phase,
            pop: pop.map(|event| (first_pop + event / EVENTS_PER_POP, (event % EVENTS_PER_POP) as usize)),
        })
    }

    /// The moment at which the first `phases` phases are done.
    pub(super) fn after_phases(&self, phases: usize) -> Moment {
        Moment(self.events_before(phases.min(self.record.phases.len()))).min(self.end())
    }

    pub(crate) fn last_beat(&self) -> u32 {
        self.record.beat_ends.len()
    }

    pub(crate) fn second_of_beat(&self, beat: u32) -> u32 {
        self.record.seconds.get(beat.min(self.last_beat()))
    }

    pub(crate) fn last_second(&self) -> u32 {
        self.second_of_beat(self.last_beat())
    }

    pub(super) fn beat_of_phase(&self, phase: usize) -> u32 {
        partition_point(self.last_beat() as usize, |beat| self.record.beat_ends.get(beat as u32) as usize <= phase)
            as u32
    }

    pub(crate) fn beat_at(&self, moment: Moment) -> u32 {
        self.place(moment).map_or(0, |place| self.beat_of_phase(place.phase))
    }

    /// The end of a beat, or of the run if it has no such beat.
    pub(crate) fn end_of_beat(&self, beat: u32) -> Moment {
        if beat < self.last_beat() { self.after_phases(self.record.beat_ends.get(beat) as usize) } else { self.end() }
    }

    /// The first beat of a second, if the run gets that far.
    pub(crate) fn beat_of_second(&self, second: u32) -> Option<u32> {
        self.record.seconds.find(second)
    }

    pub(super) fn phase_of_pop(&self, side: Side, pop: u32) -> usize {
        self.record.phases.partition_point(|before| before[side] <= pop) - 1
    }

    /// The look that pushed an entry.
    pub(crate) fn moment_of_push(&self, side: Side, entry: u32) -> Moment {
        let lane = self.lane(side);
        let Some(pop) = lane.pushes[entry as usize].after_pops.checked_sub(1) else { return Moment::START };
        let phase = self.phase_of_pop(side, pop);
        let going = self.record.grid.direction(lane.cell(lane.popped.get(pop)), lane.cell(entry));
        let look = self.record.directions.iter().position(|direction| Some(*direction) == going).unwrap_or(0);
        Moment(self.events_before(phase) + 1 + EVENTS_PER_POP * (pop - self.pops_before(phase)[side]) + 2 + look as u32)
    }

    /// The end of the step that `moment` is part of.
    pub(crate) fn snap(&self, moment: Moment, size: StepSize) -> Moment {
        let moment = moment.min(self.end());
        let Some(place) = self.place(moment) else { return Moment::START };
        match size {
            StepSize::Second => self.end_of_beat(self.beat_of_phase(place.phase)),
            StepSize::Phase => self.after_phases(place.phase + 1),
            _ => (moment.0..self.end().0).map(Moment).find(|at| self.is_fine_stop(*at, size)).unwrap_or(self.end()),
        }
    }

    /// The moment that lies `steps` steps later, or earlier if that is negative, within the run.
    pub(crate) fn step(&self, from: Moment, size: StepSize, steps: i32) -> Moment {
        // Fast play takes thousands of fine steps a frame. Nobody counts those, so they are estimated.
        const COUNTED: i32 = 16;
        match size {
            StepSize::Second => self.end_of_beat(self.beat_at(from).saturating_add_signed(steps)),
            StepSize::Phase => {
                let done = self.place(from).map_or(0, |place| place.phase + 1);
                self.after_phases(done.saturating_add_signed(steps as isize))
            }
            _ if !(-COUNTED..=COUNTED).contains(&steps) => {
                let events = if size == StepSize::Pop { steps.saturating_mul(EVENTS_PER_POP as i32) } else { steps };
                self.snap(Moment(from.0.saturating_add_signed(events)), size)
            }
            _ if steps >= 0 => (0..steps).fold(from, |at, _| self.snap(Moment(at.0 + 1), size)),
            _ => (steps..0).fold(from, |at, _| {
                (0..at.0).rev().map(Moment).find(|earlier| self.is_fine_stop(*earlier, size)).unwrap_or(Moment::START)
            }),
        }
    }

    fn is_fine_stop(&self, moment: Moment, size: StepSize) -> bool {
        let Some(Place { phase, pop }) = self.place(moment) else { return true };
        let turn = self.record.turns[phase];
        let lane = self.lane(turn.side());
        match pop {
            // A loop that saves or tests a size is worth a stop. A mere change of side or second is not.
            None => turn != Turn::HedgehogStill && !matches!(lane.looping, Looping::OneByOne | Looping::Survey),
            Some((_, 4)) => true,
            Some((pop, _)) => size == StepSize::Neighbor && !lane.verdicts[pop as usize].is_dropped(),
        }
    }
}

/// How many of `0..length` pass a test that holds for a prefix of them.
fn partition_point(length: usize, passes: impl Fn(usize) -> bool) -> usize {
    let (mut low, mut high) = (0, length);
    while low < high {
        let middle = low.midpoint(high);
        if passes(middle) { low = middle + 1 } else { high = middle }
    }
    low
}
