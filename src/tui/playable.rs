//! What can be stepped through: one run, or two in step.

use crate::runs::timeline::{StepSize, Timeline};
use crate::runs::trace::{Beat, Moment};

pub(super) trait Playable {
    /// A moment of each of its runs.
    type Time: Copy + Default + PartialEq;

    /// The run that the timeline bar measures.
    fn longest(&self) -> &Timeline;

    fn end_of_beat(&self, beat: Beat) -> Self::Time;

    fn start(&self) -> Self::Time {
        self.end_of_beat(Beat(0))
    }

    fn end(&self) -> Self::Time;

    fn step_on(&self, from: Self::Time, size: StepSize, steps: u32) -> Self::Time;

    fn step_back(&self, from: Self::Time, size: StepSize) -> Self::Time;

    /// The end of the step that `time` is part of.
    fn snap(&self, time: Self::Time, size: StepSize) -> Self::Time;

    /// The time at which a route is drawn back from the goal, if one is.
    fn finale(&self) -> Option<Self::Time> {
        None
    }
}

impl Playable for Timeline {
    type Time = Moment;

    fn longest(&self) -> &Timeline {
        self
    }

    fn end_of_beat(&self, beat: Beat) -> Moment {
        Timeline::end_of_beat(self, beat)
    }

    fn end(&self) -> Moment {
        Timeline::end(self)
    }

    fn step_on(&self, from: Moment, size: StepSize, steps: u32) -> Moment {
        self.step(from, size, steps.try_into().unwrap_or(i32::MAX))
    }

    fn step_back(&self, from: Moment, size: StepSize) -> Moment {
        self.step(from, size, -1)
    }

    fn snap(&self, moment: Moment, size: StepSize) -> Moment {
        Timeline::snap(self, moment, size)
    }

    fn finale(&self) -> Option<Moment> {
        self.escaped().then(|| self.end())
    }
}
