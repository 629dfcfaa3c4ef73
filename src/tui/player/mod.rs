//! The player: one run, stepped through in either direction.

mod actions;
mod debugger;
mod keys;
mod layout;
mod options;
mod parts;
mod view;

use std::sync::Arc;
use std::time::Duration;

pub(super) use debugger::{Debugger, Finding};
pub(super) use options::{Options, Panels, Purpose, Visibility};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};

use super::controls::Controls;
use super::forest::{Camera, Mark, Viewport};
use super::hover::{self, WayCache};
use super::keys::Binding;
use super::motion::Trigger;
use super::playback::{Playback, RunSource};
use super::recording::Recording;
use super::screen::{Input, Request, Screen};
use super::transport::Speed;
use super::ui::Ui;
use crate::files::Opened;
use crate::map::{Map, Position};
use crate::read::read_all;
use crate::runs::algorithms::{Algorithm, Setup};
use crate::runs::generate::Dice;
use crate::runs::timeline::{StepSize, Timeline, WayBack};
use crate::runs::trace::{Beat, LineNumber, Moment, Second};
use crate::text::Phrase;

/// What a lesson points at.
#[derive(Default)]
pub(super) struct Highlights {
    pub cells: Vec<Position>,
    pub lines: Vec<LineNumber>,
    /// A way to draw in place of the route, from its end back to the cell that is so many steps from the start.
    pub way: Option<(WayBack, usize)>,
}

/// What the screen round a player wants marked on its forest, given the part that is in view.
pub(super) type Marking<'a> = &'a dyn Fn(&Viewport) -> Vec<(Position, Mark)>;

/// What the keys are doing.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Mode {
    Playing,
    /// The arrows move the inspector's cursor.
    Inspecting,
    /// A second is being typed.
    Typing(String),
}

pub(super) struct Player {
    opened: Opened,
    source: RunSource,
    recording: Recording,
    /// The second to go to once the recording is ready.
    resume_at: Option<Second>,
    controls: Controls<Timeline>,
    panels: Panels,
    purpose: Purpose,
    flag: Option<Moment>,
    is_silent: bool,
    pub highlights: Highlights,
    /// For someone's own program.
    pub debugger: Option<Debugger>,
    /// For random maps.
    dice: Dice,
    ways: WayCache,
    /// A question may have to hide the hedgehog.
    pub has_hero: bool,
    mode: Mode,
    inspected: Option<Position>,
    /// Shown in place of the sentence until the next input.
    notice: Option<String>,
    greeting: Option<Phrase>,
    /// Whether the greeting, and what the reader skipped, are still to be said.
    is_fresh: bool,
}

impl Player {
    pub(super) fn new(opened: Opened, playback: Playback, options: Options, ui: &Ui) -> Self {
        let mut player = Self {
            recording: Recording::of_run(opened.map(), &playback.source, ui.words),
            opened,
            controls: Controls::new(&playback, options.step, ui),
            source: playback.source,
            resume_at: Some(Second(0)),
            panels: options.panels,
            purpose: options.purpose,
            flag: options.flag,
            is_silent: options.is_silent,
            highlights: Highlights::default(),
            debugger: None,
            dice: Dice::new(playback.seed),
            ways: WayCache::default(),
            has_hero: true,
            greeting: playback.greeting,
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

    pub(super) fn map(&self) -> &Map {
        self.opened.map()
    }

    /// The key that plays or pauses it.
    pub(super) fn play_key(&self) -> &'static Binding {
        self.controls.transport.binding()
    }

    /// Puts a longer recording of the same run in place, and leaves the viewer where they are. If they have not moved
    /// yet, it starts to play unless it `waits`.
    pub(super) fn extend(&mut self, whole: &Arc<Timeline>, flag: Option<Moment>, waits: bool, ui: &Ui) {
        let (now, end) = (self.controls.now, self.timeline().map(|it| it.end()));
        // The first steps may break off in the middle of a second.
        let now = if Some(now) == end { whole.end_of_beat(whole.beat_at(now.min(whole.end()))) } else { now };
        (self.source, self.flag) = (RunSource::Recorded(Arc::clone(whole)), flag);
        self.record(Second(0), ui);
        self.controls.load(whole, now.min(whole.end()));
        self.controls.transport.playing |= !waits && now == whole.start();
    }

    /// Records the run anew, and then goes to `second`.
    fn record(&mut self, second: Second, ui: &Ui) {
        self.recording = Recording::of_run(self.opened.map(), &self.source, ui.words);
        (self.resume_at, self.ways) = (Some(second), WayCache::default());
        self.controls.motion.finish();
        self.settle();
    }

    fn settle(&mut self) {
        if let Some(timeline) = self.timeline()
            && let Some(second) = self.resume_at.take()
        {
            let moment = timeline.beat_of_second(second).map_or(timeline.end(), |beat| timeline.end_of_beat(beat));
            self.controls.load(&timeline, moment);
        }
    }

    /// Starts on whichever map `opened` now has selected.
    fn restart(&mut self, ui: &Ui) {
        let problem = self.opened.map().problem();
        if let Some(reason) = self.source.setup().and_then(|setup| setup.algorithm.objection(problem, ui.words)) {
            self.change_setup(|setup| setup.algorithm = Algorithm::MODEL);
            self.notice = Some(reason);
        }
        (self.controls.camera, self.inspected, self.mode) = (Camera::default(), None, Mode::Playing);
        self.record(Second(0), ui);
    }

    fn load(&mut self, opened: Opened, ui: &Ui) {
        (self.opened, self.is_fresh, self.greeting) = (opened, true, None);
        // Someone who steps by hand goes on stepping. Someone who watches sees the new race at once.
        self.controls.transport.playing |= self.controls.step == StepSize::Second;
        self.restart(ui);
    }

    fn change_setup(&mut self, change: impl FnOnce(&mut Setup)) {
        if let RunSource::Algorithm(setup) = &mut self.source {
            change(setup);
        }
    }

    /// Glides slowly to the step of this size that ends at `moment`.
    pub(super) fn reveal(&mut self, moment: Moment, step: StepSize) {
        if let Some(timeline) = self.recording.ready() {
            self.controls.step = step;
            self.controls.glide_to(moment, timeline, Trigger::Playing(Speed::BRISK));
        }
    }

    pub(super) fn moment(&self) -> Moment {
        self.controls.now
    }

    /// The moment that the words tell of.
    pub(super) fn told(&self) -> Moment {
        self.controls.told()
    }

    /// Whether the keys are spelling a number.
    pub(super) fn is_typing(&self) -> bool {
        matches!(self.mode, Mode::Typing(_))
    }

    pub(super) fn step_size(&self) -> StepSize {
        self.controls.step
    }

    /// Pauses on the step of this size that ends at `moment`.
    pub(super) fn show(&mut self, moment: Moment, step: StepSize) {
        self.controls.show(moment, step);
    }

    pub(super) fn draw_marked(&self, marking: Marking, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        match self.recording.ready() {
            Some(timeline) => self.draw_run(timeline, marking, area, buffer, &ui.about(timeline.map.problem())),
            None => self.recording.draw_progress(area, buffer, ui),
        }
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
        self.controls.interrupt();
        if self.is_typing() {
            self.type_second(&input, &timeline, ui);
            return Request::Stay;
        }
        match input {
            Input::Act(action) => return self.act(action, &timeline, area, ui),
            Input::Text('0') => self.controls.seek(timeline.start()),
            Input::Text(digit @ '1'..='9') => self.mode = Mode::Typing(digit.to_string()),
            Input::Mouse(mouse) => self.inspected = self.point(mouse, area, ui).or(self.inspected),
            Input::Paste(text) if self.purpose == Purpose::Watching => match read_all(text.as_bytes(), None) {
                Ok(contents) => self.load(Opened::new(ui.words.pasted_name(), contents), ui),
                Err(error) => self.notice = Some(error.in_one_line(ui.words)),
            },
            Input::Chosen(choice) => self.choose(choice, ui),
            Input::Text(_) | Input::Paste(_) => {}
        }
        Request::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        self.draw_marked(&|_| Vec::new(), area, buffer, ui);
    }

    fn hover(&mut self, point: Point, area: Rect, ui: &Ui) -> bool {
        let Some(timeline) = self.timeline() else { return false };
        let ui = &ui.about(timeline.map.problem());
        let cell = self.viewport(&timeline, area, ui).cell_at(point);
        let queues = self.queue_panel(&timeline, &self.layout(&timeline, area, ui), ui);
        self.controls.hover(hover::pointed_at(&timeline, self.controls.now, point, cell, &queues))
    }

    fn advance(&mut self, elapsed: Duration) {
        let Some(timeline) = self.timeline() else {
            self.recording.poll();
            return self.settle();
        };
        if self.controls.advance(elapsed, &timeline) {
            /// Long enough to read a sentence.
            const STILL_FRESH: Beat = Beat(5);
            self.is_fresh &= timeline.beat_at(self.controls.now) < STILL_FRESH && self.controls.now < timeline.end();
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        self.recording.wake_in().or(self.controls.wake_in())
    }

    fn least_width(&self) -> u16 {
        if self.panels.code == Visibility::On { 76 } else { 48 }
    }
}
