//! Two runs on one map, and where they part.

use std::sync::Arc;

use crate::map::Map;
use crate::runs::timeline::{Lockstep, Moments, Parting, StepSize, Timeline};
use crate::runs::trace::{Beat, Differences};
use crate::text::Words;
use crate::tui::playable::Playable;
use crate::tui::playback::RunSource;
use crate::tui::recording::{Recording, record};

#[derive(Clone)]
pub(super) struct Pair {
    pub timelines: [Arc<Timeline>; 2],
    pub parting: Option<Parting>,
}

impl Pair {
    pub(super) fn record(map: &Arc<Map>, sources: [RunSource; 2], words: Words) -> Recording<Self> {
        let (size, map) = (map.size(), Arc::clone(map));
        Recording::start(size, 2, move |progress| {
            let timelines = sources.each_ref().map(|source| record(&map, source, words, progress));
            Self { parting: Parting::find(timelines.each_ref().map(Arc::as_ref)), timelines }
        })
    }

    pub(super) fn both(&self) -> [&Timeline; 2] {
        self.timelines.each_ref().map(Arc::as_ref)
    }

    pub(super) fn lockstep(&self) -> Lockstep<'_> {
        Lockstep { runs: self.both(), parting: self.parting }
    }

    /// `None` if a listing is somebody's file, in which every line would differ.
    pub(super) fn differences(&self) -> Option<[Differences<'_>; 2]> {
        let [left, right] = self.both().map(|run| &run.trace.listing);
        (!left.is_file && !right.is_file).then(|| left.differences(right))
    }
}

impl Playable for Pair {
    type Time = Moments;

    fn longest(&self) -> &Timeline {
        &self.timelines[usize::from(self.timelines[1].last_beat() > self.timelines[0].last_beat())]
    }

    fn end_of_beat(&self, beat: Beat) -> Moments {
        self.lockstep().end_of_beat(beat)
    }

    fn end(&self) -> Moments {
        self.lockstep().end()
    }

    fn step_on(&self, from: Moments, size: StepSize, steps: u32) -> Moments {
        self.lockstep().step_on(from, size, steps)
    }

    fn step_back(&self, from: Moments, size: StepSize) -> Moments {
        self.lockstep().step_back(from, size)
    }

    fn snap(&self, moments: Moments, size: StepSize) -> Moments {
        self.lockstep().snap(moments, size)
    }
}
