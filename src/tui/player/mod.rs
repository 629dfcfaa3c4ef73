//! The player: one run, stepped through in either direction.

mod actions;
mod keys;
mod layout;
mod view;

use std::sync::Arc;
use std::time::Duration;

pub(super) use layout::{Panels, Showing};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::forest::{Camera, Mark, Pointer};
use super::keys::Binding;
use super::recording::Recording;
use super::screen::{Input, Request, Screen};
use super::transport::{Speed, Transport};
use super::ui::Ui;
use crate::algorithms::{Algorithm, Setup};
use crate::files::Opened;
use crate::map::Position;
use crate::read::read_all;
use crate::scene::Lens;
use crate::timeline::{Moment, StepSize, Timeline};

/// How a run is to be played at first.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Playback {
    pub setup: Setup,
    pub lens: Lens,
    pub paused: bool,
    pub speed: Option<Speed>,
}

/// Why the player is open, which decides the keys that lead away from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Use {
    Watching,
    /// To try the editor's map.
    Trial,
    /// As part of a lesson.
    Exhibit,
    /// As the picture of a question, which must not give its answer away.
    Question,
}

/// What the keys are doing.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Mode {
    Playing,
    /// The arrows move the inspector's cursor.
    Steering,
    /// A second is being typed.
    Typing(String),
}

pub(super) struct Player {
    opened: Opened,
    setup: Setup,
    recording: Recording,
    /// The second to go to once the recording is ready.
    resume_at: Option<u32>,
    pub moment: Moment,
    pub step: StepSize,
    pub panels: Panels,
    pub purpose: Use,
    /// Marks that whoever shows this player has put on the forest.
    pub marks: Vec<(Position, Mark)>,
    lens: Lens,
    transport: Transport,
    camera: Camera,
    pointer: Pointer,
    is_scrubbing: bool,
    mode: Mode,
    inspected: Option<Position>,
    /// Shown in place of the sentence until the next input.
    notice: Option<String>,
    /// Whether what the reader skipped is still to be mentioned.
    is_fresh: bool,
}

impl Player {
    pub(super) fn new(opened: Opened, playback: Playback) -> Self {
        let mut player = Self {
            recording: Recording::start(opened.map(), playback.setup),
            opened,
            setup: playback.setup,
            resume_at: Some(0),
            moment: Moment::START,
            step: StepSize::default(),
            panels: Panels::default(),
            purpose: Use::Watching,
            marks: Vec::new(),
            lens: playback.lens,
            transport: Transport::new(!playback.paused, playback.speed),
            camera: Camera::default(),
            pointer: Pointer::default(),
            is_scrubbing: false,
            mode: Mode::Playing,
            inspected: None,
            notice: None,
            is_fresh: true,
        };
        player.settle();
        player
    }

    pub(super) fn timeline(&self) -> Option<Arc<Timeline>> {
        self.recording.ready().cloned()
    }

    /// Records the run anew, and then goes to `second`.
    fn record(&mut self, second: u32) {
        self.recording = Recording::start(self.opened.map(), self.setup);
        (self.moment, self.resume_at) = (Moment::START, Some(second));
        self.settle();
    }

    fn settle(&mut self) {
        if let Some(timeline) = self.timeline()
            && let Some(second) = self.resume_at.take()
        {
            self.transport.suit(timeline.beats_of_interest());
            self.moment = timeline.beat_of_second(second).map_or(timeline.end(), |beat| timeline.end_of_beat(beat));
        }
    }

    /// Starts on whichever map `opened` now has selected.
    fn restart(&mut self, ui: &Ui) {
        if let Some(reason) = ui.words.unsuitable(self.setup.algorithm, self.opened.map().problem()) {
            (self.setup.algorithm, self.notice) = (Algorithm::MODEL, Some(reason));
        }
        (self.camera, self.inspected, self.mode) = (Camera::default(), None, Mode::Playing);
        self.record(0);
    }

    fn load(&mut self, opened: Opened, ui: &Ui) {
        (self.opened, self.is_fresh) = (opened, true);
        // Someone who steps by hand goes on stepping. Someone who watches sees the new race at once.
        self.transport.playing |= self.step == StepSize::Second;
        self.restart(ui);
    }

    pub(super) fn seek(&mut self, moment: Moment) {
        self.transport.pause();
        self.moment = moment;
    }
}

impl Screen for Player {
    fn bindings(&self) -> Vec<&'static Binding> {
        self.keys()
    }

    fn update(&mut self, input: Input, area: Rect, ui: &Ui) -> Request {
        let Some(timeline) = self.timeline() else { return Request::Stay };
        let ui = &ui.about(timeline.map.problem());
        (self.notice, self.is_fresh) = (None, false);
        if matches!(self.mode, Mode::Typing(_)) {
            self.type_second(&input, &timeline, ui);
            return Request::Stay;
        }
        match input {
            Input::Act(action) => return self.act(action, &timeline, area, ui),
            Input::Text('0') => self.seek(Moment::START),
            Input::Text(digit @ '1'..='9') => self.mode = Mode::Typing(digit.to_string()),
            Input::Mouse(mouse) => self.inspected = self.point(mouse, area, ui).or(self.inspected),
            Input::Paste(text) if self.purpose == Use::Watching => match read_all(text.as_bytes(), None) {
                Ok(contents) => self.load(Opened::new(ui.words.pasted_name(), contents), ui),
                Err(error) => self.notice = Some(ui.words.refusal_in_one_line(&error)),
            },
            Input::Chosen(choice) => self.choose(choice, ui),
            Input::Text(_) | Input::Paste(_) => {}
        }
        Request::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        match self.recording.ready() {
            Some(timeline) => self.draw_run(timeline, area, buffer, &ui.about(timeline.map.problem())),
            None => self.recording.draw_progress(area, buffer, ui),
        }
    }

    fn advance(&mut self, elapsed: Duration) {
        let Some(timeline) = self.timeline() else {
            self.recording.poll();
            return self.settle();
        };
        let steps = self.transport.steps_in(elapsed);
        if steps > 0 {
            self.moment = timeline.step(self.moment, self.step, steps);
            self.is_fresh &= timeline.beat_at(self.moment) < 3 && self.moment < timeline.end();
        }
        if self.moment == timeline.end() {
            self.transport.pause();
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        self.recording.wake_in().or(self.transport.wake_in())
    }

    fn least_width(&self) -> u16 {
        if self.panels.code == Showing::On { 76 } else { 48 }
    }
}
