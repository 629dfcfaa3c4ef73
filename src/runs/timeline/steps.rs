//! Stepping through a run at four sizes.

use super::Timeline;
use crate::runs::trace::{Beat, Column, Moment, Second};
use crate::text::Words;

/// From coarse to fine. Every moment at which one size stops is also a stop of the finer ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum StepSize {
    /// A whole second
    #[default]
    Second,
    /// The water's turn, or the hedgehog's
    Phase,
    /// One pop, with all that it pushes
    Pop,
    /// One look at a neighbour
    #[value(alias = "neighbour")]
    #[serde(alias = "neighbour")]
    Neighbor,
}

impl StepSize {
    pub(crate) const ALL: [Self; 4] = [Self::Second, Self::Phase, Self::Pop, Self::Neighbor];

    pub(crate) fn name(self, words: Words) -> String {
        [Words::by_second, Words::by_phase, Words::by_pop, Words::by_neighbor][self as usize](words)
    }
}

impl Timeline {
    /// The moment at which the search is set up, and nothing has moved yet.
    pub(crate) fn start(&self) -> Moment {
        self.end_of_beat(Beat(0))
    }

    pub(crate) fn end(&self) -> Moment {
        self.log().end()
    }

    /// The first event of each step. `None` where every event is a step.
    fn first_events(&self, size: StepSize) -> Option<&Column<Moment>> {
        match size {
            StepSize::Second => Some(self.log().beats()),
            StepSize::Phase => Some(self.log().phases()),
            StepSize::Pop => Some(self.log().strides()),
            StepSize::Neighbor => None,
        }
    }

    /// How many steps have begun by `moment`.
    pub(crate) fn steps_by(&self, moment: Moment, size: StepSize) -> u32 {
        self.first_events(size)
            .map_or_else(|| moment.0.saturating_sub(self.start().0), |firsts| firsts.count_below(moment))
    }

    /// The moment at which so many steps are done, or the end if the run has fewer.
    pub(crate) fn after_steps(&self, steps: u32, size: StepSize) -> Moment {
        match self.first_events(size) {
            Some(firsts) if steps < firsts.len() => firsts.get(steps),
            Some(_) => self.end(),
            None => Moment(self.start().0.saturating_add(steps)).min(self.end()),
        }
    }

    /// The moment that lies `steps` steps later, or earlier if that is negative, within the run.
    pub(crate) fn step(&self, from: Moment, size: StepSize, steps: i32) -> Moment {
        self.after_steps(self.steps_by(from, size).saturating_add_signed(steps), size)
    }

    /// The end of the step that `moment` is part of.
    pub(crate) fn snap(&self, moment: Moment, size: StepSize) -> Moment {
        self.step(moment, size, 0)
    }

    pub(crate) fn last_beat(&self) -> Beat {
        Beat(self.log().beats().len())
    }

    pub(crate) fn beat_at(&self, moment: Moment) -> Beat {
        Beat(self.steps_by(moment, StepSize::Second))
    }

    /// The end of a beat, or of the run if it has no such beat.
    pub(crate) fn end_of_beat(&self, beat: Beat) -> Moment {
        self.after_steps(beat.0, StepSize::Second)
    }

    pub(crate) fn second_of_beat(&self, beat: Beat) -> Second {
        self.log().clock(beat.min(self.last_beat()))
    }

    pub(crate) fn last_second(&self) -> Second {
        self.second_of_beat(self.last_beat())
    }

    /// The first beat of a second, if the run gets that far.
    pub(crate) fn beat_of_second(&self, second: Second) -> Option<Beat> {
        let clocks = self.log().clocks();
        if clocks.is_counting() {
            return (second.0 < clocks.len()).then_some(Beat(second.0));
        }
        clocks.iter().position(|clock| clock == second).map(|beat| Beat(beat as u32))
    }
}
