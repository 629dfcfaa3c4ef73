//! Two runs that step together.
//!
//! The runs meet at the end of every beat, and once more where they part. Between two meetings each takes its own
//! steps, one for one, and the run with fewer of them waits for the other.

use std::ops::RangeInclusive;

use super::{Parting, StepSize, Timeline};
use crate::runs::trace::{Beat, Moment};

/// A moment of each run.
pub(crate) type Moments = [Moment; 2];

#[derive(Clone, Copy)]
pub(crate) struct Lockstep<'a> {
    pub runs: [&'a Timeline; 2],
    pub parting: Option<Parting>,
}

impl<'a> Lockstep<'a> {
    pub(crate) fn of(runs: [&'a Timeline; 2]) -> Self {
        Self { runs, parting: Parting::find(runs) }
    }

    /// One run, in step with itself.
    pub(crate) fn alone(run: &'a Timeline) -> Self {
        Self { runs: [run; 2], parting: None }
    }

    /// Where each step of some beats ends. Beat 0 is the start.
    pub(crate) fn stops(self, beats: RangeInclusive<Beat>, size: StepSize) -> impl Iterator<Item = Moments> + use<'a> {
        let last = self.end_of_beat(*beats.end());
        let next = move |now: &Moments| Some(self.step_on(*now, size, 1)).filter(|next| *now != last && next != now);
        let before = self.end_of_beat(Beat(beats.start().0.saturating_sub(1)));
        std::iter::successors(Some(before), next).skip(usize::from(*beats.start() > Beat(0)))
    }

    pub(crate) fn end_of_beat(&self, beat: Beat) -> Moments {
        self.runs.map(|run| run.end_of_beat(beat))
    }

    pub(crate) fn end(&self) -> Moments {
        self.runs.map(Timeline::end)
    }

    pub(crate) fn beat_at(&self, now: Moments) -> Beat {
        self.runs[0].beat_at(now[0]).max(self.runs[1].beat_at(now[1]))
    }

    /// The step of this size that shows the parting. It lies in the beat in which the straying run strays.
    pub(crate) fn parting_at(&self, size: StepSize) -> Option<Moments> {
        let Parting { run, moments, .. } = self.parting?;
        let beat = self.runs[run].beat_at(moments[run]);
        Some([0, 1].map(|index| {
            let run = self.runs[index];
            let last = run.end_of_beat(beat);
            let first = beat.0.checked_sub(1).map_or(last, |before| run.end_of_beat(Beat(before)).next().min(last));
            run.snap(moments[index].clamp(first, last), size)
        }))
    }

    /// The last meeting that `now` has left behind, and the next one from there.
    fn leg(&self, now: Moments, size: StepSize) -> [Moments; 2] {
        let beat = self.beat_at(now);
        let [from, to] = [Beat(beat.0.saturating_sub(1)), beat].map(|beat| self.end_of_beat(beat));
        match self.parting_at(size).filter(|parting| self.beat_at(*parting) == beat) {
            Some(parting) if now[0] <= parting[0] && now[1] <= parting[1] => [from, parting],
            Some(parting) => [parting, to],
            None => [from, to],
        }
    }

    /// How many steps the busier run takes from `from` to `to`.
    fn distance(&self, from: Moments, to: Moments, size: StepSize) -> u32 {
        let steps = |index: usize| {
            let run = self.runs[index];
            run.steps_by(to[index], size).saturating_sub(run.steps_by(from[index], size))
        };
        steps(0).max(steps(1))
    }

    /// So many steps into a leg.
    fn along(&self, [from, to]: [Moments; 2], steps: u32, size: StepSize) -> Moments {
        [0, 1].map(|index| self.runs[index].step(from[index], size, steps as i32).min(to[index]))
    }

    /// The end of the step that `now` is part of.
    pub(crate) fn snap(&self, now: Moments, size: StepSize) -> Moments {
        let leg = self.leg(now, size);
        self.along(leg, self.distance(leg[0], now, size), size)
    }

    pub(crate) fn step_back(&self, now: Moments, size: StepSize) -> Moments {
        let leg = self.leg(now, size);
        self.along(leg, self.distance(leg[0], now, size).saturating_sub(1), size)
    }

    pub(crate) fn step_on(&self, mut now: Moments, size: StepSize, mut steps: u32) -> Moments {
        /// Fast play crosses no more meetings than this in one frame.
        const MOST_LEGS: usize = 200;
        if size == StepSize::Second {
            return self.end_of_beat(Beat(self.beat_at(now).0.saturating_add(steps)));
        }
        for _ in 0..MOST_LEGS {
            if steps == 0 || now == self.end() {
                break;
            }
            let mut leg = self.leg(now, size);
            if now == leg[1] {
                leg = self.leg(self.just_after(now), size);
            }
            let done = self.distance(leg[0], now, size);
            let taken = steps.min(self.distance(leg[0], leg[1], size) - done);
            (now, steps) = (self.along(leg, done + taken, size), steps - taken);
        }
        now
    }

    /// One event beyond a meeting, without leaving its beat before both runs are through it.
    fn just_after(&self, meeting: Moments) -> Moments {
        let end_of_beat = self.end_of_beat(self.beat_at(meeting));
        let limit = if meeting == end_of_beat { self.end() } else { end_of_beat };
        [0, 1].map(|index| meeting[index].next().min(limit[index]))
    }
}
