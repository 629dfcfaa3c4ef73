//! Two runs on one map, side by side and in step.

mod view;

use std::sync::Arc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::forest::{Camera, Pointer};
use super::keys::Key::Char;
use super::keys::named::ENTER;
use super::keys::{self, Action, Binding, Way, bindings};
use super::player::Playback;
use super::recording::Recording;
use super::screen::{Input, Request, Screen};
use super::transport::Transport;
use super::ui::Ui;
use crate::algorithms::{Merit, Setup};
use crate::map::Map;
use crate::scene::Lens;
use crate::timeline::{Parting, Timeline};

bindings! {
    PARTING = key_parting, hint_parting: { Action::ToParting => Char('d'), ENTER }
}

pub(super) struct Comparison {
    name: String,
    recordings: [Recording; 2],
    /// Both runs and where they part, once both are recorded.
    runs: Option<Runs>,
    beat: u32,
    lens: Lens,
    transport: Transport,
    camera: Camera,
    pointer: Pointer,
    is_scrubbing: bool,
    has_way_back: bool,
}

#[derive(Clone)]
struct Runs {
    timelines: [Arc<Timeline>; 2],
    parting: Option<Parting>,
}

impl Runs {
    fn both(&self) -> [&Timeline; 2] {
        self.timelines.each_ref().map(Arc::as_ref)
    }

    /// The run that lasts longer.
    fn longer(&self) -> &Timeline {
        &self.timelines[usize::from(self.timelines[1].last_beat() > self.timelines[0].last_beat())]
    }

    fn has(&self, merit: Merit) -> bool {
        self.timelines.iter().any(|run| run.setup.algorithm.merit == merit)
    }
}

impl Comparison {
    pub(super) fn new(name: &str, map: Arc<Map>, playback: Playback, against: Setup) -> Self {
        let mut comparison = Self {
            name: name.to_owned(),
            recordings: [playback.setup, against].map(|setup| Recording::start(&map, setup)),
            runs: None,
            beat: 0,
            lens: playback.lens,
            transport: Transport::new(!playback.paused, playback.speed),
            camera: Camera::default(),
            pointer: Pointer::default(),
            is_scrubbing: false,
            has_way_back: false,
        };
        comparison.settle();
        comparison
    }

    /// For a comparison that was opened from the player.
    pub(super) fn with_way_back(self) -> Self {
        Self { has_way_back: true, ..self }
    }

    fn settle(&mut self) {
        if let [Some(left), Some(right)] = self.recordings.each_ref().map(Recording::ready) {
            let runs = Runs { timelines: [left, right].map(Arc::clone), parting: Parting::find([left, right]) };
            self.transport.suit(runs.longer().beats_of_interest());
            self.runs = Some(runs);
        }
    }

    fn seek(&mut self, beat: u32, runs: &Runs) {
        self.transport.pause();
        self.beat = beat.min(runs.longer().last_beat());
    }
}

impl Screen for Comparison {
    fn bindings(&self) -> Vec<&'static Binding> {
        let mut bindings = vec![&PARTING, &keys::PLAY, &keys::STEP];
        bindings.extend(self.has_way_back.then_some(&keys::BACK));
        bindings.extend([&keys::SPEED, &keys::ENDS, &keys::VIEW, &keys::OVERLAY, &keys::ZOOM, &keys::PAN]);
        bindings
    }

    fn update(&mut self, input: Input, area: Rect, _ui: &Ui) -> Request {
        if matches!(input, Input::Act(Action::Cancel)) {
            return Request::Close(None);
        }
        let Some(runs) = &self.runs.clone() else { return Request::Stay };
        let layout = self.layout(runs, area);
        let views = self.viewports(runs, &layout);
        match input {
            Input::Act(Action::PlayPause) => {
                let starts_over = self.transport.toggle() && self.beat == runs.longer().last_beat();
                self.beat = if starts_over { 0 } else { self.beat };
            }
            Input::Act(Action::Step(way)) => self.seek(self.beat.saturating_add_signed(way.sign()), runs),
            Input::Act(Action::ToEnd(way)) => self.seek(if way == Way::On { u32::MAX } else { 0 }, runs),
            Input::Act(Action::ToParting) => self.seek(runs.parting.map_or(u32::MAX, |parting| parting.beat), runs),
            Input::Act(Action::Speed(way)) => self.transport.change_speed(way),
            Input::Act(Action::View) => self.lens.view = self.lens.view.other(),
            Input::Act(Action::Overlay) => self.lens.overlay = self.lens.overlay.next(),
            Input::Act(action) => self.camera.act(action, &views[0]),
            Input::Mouse(mouse) => match layout.scrubber.seek(mouse, &mut self.is_scrubbing) {
                Some(beat) => self.seek(beat, runs),
                None => drop(self.pointer.handle(
                    mouse,
                    &mut self.camera,
                    &views[usize::from(mouse.column >= layout.halves[1].forest.x)],
                )),
            },
            _ => {}
        }
        Request::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        self.draw_all(area, buffer, ui);
    }

    fn advance(&mut self, elapsed: Duration) {
        let Some(last) = self.runs.as_ref().map(|runs| runs.longer().last_beat()) else {
            self.recordings.iter_mut().for_each(Recording::poll);
            return self.settle();
        };
        self.beat = self.beat.saturating_add_signed(self.transport.steps_in(elapsed)).min(last);
        if self.beat == last {
            self.transport.pause();
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        self.recordings.iter().find_map(Recording::wake_in).or(self.transport.wake_in())
    }

    fn least_width(&self) -> u16 {
        80
    }
}
