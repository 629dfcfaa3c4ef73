//! Two runs on one map, side by side and in step.

mod layout;
mod pair;
mod view;

use std::time::Duration;

use pair::Pair;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};

use super::controls::Controls;
use super::hover::{self, WayCache};
use super::keys::{self, Action, Binding, bindings};
use super::panels::queues::QueuePanel;
use super::playable::Playable;
use super::playback::{Playback, RunSource};
use super::recording::Recording;
use super::screen::{Input, Request, Screen};
use super::ui::Ui;
use crate::files::Opened;
use crate::map::Position;
use crate::runs::algorithms::Setup;
use crate::runs::timeline::{Moments, StepSize};
use crate::runs::trace::Moment;

bindings! {
    PARTING = key_parting, hint_parting: { Action::ToParting => Char('d'), Enter }
}

pub(super) struct Comparison {
    name: String,
    recording: Recording<Pair>,
    controls: Controls<Pair>,
    /// What a lesson points at.
    pub pointed_cells: Vec<Position>,
    /// A clicker has no letters, so a deck's sentences name no key.
    pub has_keyboard: bool,
    /// A side that runs alone takes no turns.
    has_turns: bool,
    ways: [WayCache; 2],
    has_way_back: bool,
}

impl Comparison {
    pub(super) fn new(opened: &Opened, playback: Playback, against: Setup, ui: &Ui) -> Self {
        let mut comparison = Self {
            name: opened.name.clone(),
            controls: Controls::new(&playback, StepSize::default(), ui),
            recording: Pair::record(opened.map(), [playback.source, RunSource::Algorithm(against)], ui.words),
            pointed_cells: Vec::new(),
            has_keyboard: true,
            has_turns: opened.map().problem().is_race() && against.algorithm.lone_side().is_none(),
            ways: Default::default(),
            has_way_back: false,
        };
        comparison.settle();
        comparison
    }

    /// For a comparison that was opened from another screen.
    pub(super) fn with_way_back(self, has_way_back: bool) -> Self {
        Self { has_way_back, ..self }
    }

    /// Pauses where the run on the left has got to `moment`.
    pub(super) fn show(&mut self, moment: Moment, step: StepSize) {
        let Some(runs) = self.recording.ready().map(Pair::lockstep) else { return };
        let beat = runs.runs[0].beat_at(moment);
        let now = runs.stops(beat..=beat, step).find(|now| now[0] >= moment);
        self.controls.show(now.unwrap_or(self.controls.now), step);
    }

    /// Where the runs begin, where they are, and where they end.
    pub(super) fn progress(&self) -> Option<[Moments; 3]> {
        self.recording.ready().map(|pair| [pair.start(), self.controls.now, pair.end()])
    }

    fn settle(&mut self) {
        if let Some(pair) = self.recording.ready() {
            self.controls.load(pair, pair.start());
        }
    }
}

impl Screen for Comparison {
    fn bindings(&self) -> Vec<&'static Binding> {
        let mut bindings = vec![&PARTING, self.controls.transport.binding(), &keys::STEP, &keys::STEP_SIZE];
        bindings.extend(self.has_way_back.then_some(&keys::BACK));
        bindings.extend([&keys::STEP_SIZE_BACK, &keys::SPEED, &keys::ENDS]);
        bindings.extend([&keys::VIEW, &keys::OVERLAY, &keys::AHEAD, &keys::ZOOM, &keys::PAN, &keys::FOLLOW]);
        bindings
    }

    fn update(&mut self, input: Input, area: Rect, _ui: &Ui) -> Request {
        if matches!(input, Input::Act(Action::Cancel)) {
            return Request::Close(None);
        }
        let Some(pair) = self.recording.ready() else { return Request::Stay };
        self.controls.interrupt();
        let layout = layout::arrange(pair, area);
        let views = self.viewports(pair, &layout);
        match input {
            Input::Act(Action::ToParting) => match pair.lockstep().parting_at(StepSize::Neighbor) {
                Some(parting) => self.controls.show(parting, StepSize::Neighbor),
                None => self.controls.seek(pair.end()),
            },
            Input::Act(action) => self.controls.act(action, pair, &views[0]),
            Input::Mouse(mouse) => {
                self.controls.point(mouse, pair, layout.scrubber, &views[layout.half_at(mouse.column)]);
            }
            _ => {}
        }
        Request::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        match self.recording.ready() {
            Some(pair) => self.draw_pair(pair, area, buffer, &ui.about(pair.longest().map.problem())),
            None => self.recording.draw_progress(area, buffer, ui),
        }
    }

    fn hover(&mut self, point: Point, area: Rect, ui: &Ui) -> bool {
        let Some(pair) = self.recording.ready() else { return false };
        let layout = layout::arrange(pair, area);
        let side = layout.half_at(point.x);
        let (run, cell) = (pair.both()[side], self.viewports(pair, &layout)[side].cell_at(point));
        let (area, ui) = (layout.halves[side].queues, &ui.about(run.map.problem()));
        let queues = QueuePanel::new(run, &run.snapshot(self.controls.now[side]), self.controls.step, area, ui);
        self.controls.hover(hover::pointed_at(run, self.controls.now[side], point, cell, &queues))
    }

    fn advance(&mut self, elapsed: Duration) {
        let Some(pair) = self.recording.ready() else {
            self.recording.poll();
            return self.settle();
        };
        self.controls.advance(elapsed, pair);
    }

    fn wake_in(&self) -> Option<Duration> {
        self.recording.wake_in().or(self.controls.wake_in())
    }

    fn least_width(&self) -> u16 {
        80
    }
}
