//! The player: one run, stepped through in either direction.

mod keys;
mod layout;
mod view;

use std::sync::Arc;
use std::time::Duration;

use crossterm::event::{MouseEvent, MouseEventKind};
pub(super) use layout::{Panels, Showing};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};

use super::compare::Comparison;
use super::course::Course;
use super::editor::{Editor, Purpose};
use super::forest::{Camera, Mark, Pointer};
use super::keys::{Action, Binding, Way};
use super::picker::Picker;
use super::recording::Recording;
use super::screen::{Choice, Input, Request, Screen};
use super::transport::{Speed, Transport};
use super::ui::Ui;
use crate::algorithms::{Algorithm, Setup};
use crate::files::Opened;
use crate::generate::{Dice, Request as MapRequest};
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
            self.transport.suit(timeline.last_beat());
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

    fn act(&mut self, action: Action, timeline: &Timeline, area: Rect, ui: &Ui) -> Request {
        let map = &timeline.map;
        match action {
            Action::PlayPause => {
                if self.transport.toggle() && self.moment == timeline.end() {
                    self.moment = Moment::START;
                }
            }
            Action::Step(way) => self.seek(timeline.step(self.moment, self.step, way.sign())),
            Action::ToEnd(way) => self.seek(if way == Way::On { timeline.end() } else { Moment::START }),
            Action::Speed(way) => self.transport.change_speed(way),
            Action::StepSize(way) => {
                self.step = StepSize::ALL[way.cycle(self.step as usize, StepSize::ALL.len())];
                self.moment = timeline.snap(self.moment, self.step);
            }
            Action::GoToSecond => self.mode = Mode::Typing(String::new()),
            Action::View => self.lens.view = self.lens.view.other(),
            Action::Overlay => self.lens.overlay = self.lens.overlay.next(),
            Action::Neighbors => {
                self.setup.order = self.setup.order.next();
                self.notice = Some(ui.words.order_changed(self.setup.order));
                self.record(if self.moment == timeline.end() {
                    u32::MAX
                } else {
                    timeline.second_of_beat(timeline.beat_at(self.moment))
                });
            }
            Action::Toggle(panel) => self.panels.toggle(panel, &self.layout(timeline, area, ui)),
            Action::ToggleAllPanels => self.panels.toggle_all(&self.layout(timeline, area, ui)),
            Action::Inspect => {
                self.inspected = self.inspected.or(Some(map.start()));
                self.mode = Mode::Steering;
            }
            Action::Cursor(direction) => {
                let cursor = self.inspected.map(|at| map.size().step(at, direction).unwrap_or(at));
                self.inspected = cursor;
                cursor.into_iter().for_each(|cell| self.keep_in_view(cell, area, ui));
            }
            Action::Confirm => self.jump_to_inspected(timeline, ui),
            Action::Cancel if self.inspected.is_some() => (self.inspected, self.mode) = (None, Mode::Playing),
            Action::Cancel | Action::Try if self.purpose == Use::Trial => return Request::Close(None),
            Action::Case(way) => {
                self.opened.case = way.cycle(self.opened.case, self.opened.maps.len());
                self.restart(ui);
            }
            Action::Roll => self.roll(ui),
            Action::Maps => return Request::Open(Box::new(Picker::maps(&self.opened.name, ui))),
            Action::Algorithms => {
                return Request::Open(Box::new(Picker::algorithms(self.setup.algorithm, map.problem(), ui)));
            }
            Action::Compare if self.setup.is_model() => self.notice = Some(ui.words.nothing_to_compare()),
            Action::Compare => {
                let playback = Playback { setup: self.setup, lens: self.lens, ..Playback::default() };
                let comparison = Comparison::new(
                    &self.opened.name,
                    Arc::clone(map),
                    playback,
                    Setup { algorithm: Algorithm::MODEL, ..self.setup },
                );
                return Request::Open(Box::new(comparison.with_way_back()));
            }
            Action::Edit => {
                return Request::Open(Box::new(Editor::new(self.opened.clone(), self.setup, Purpose::FromPlayer)));
            }
            Action::Learn => return Request::Open(Box::new(Course::new(0).with_way_back())),
            _ => self.camera.act(action, &self.viewport(timeline, area, ui)),
        }
        Request::Stay
    }

    pub(super) fn keep_in_view(&mut self, cell: Position, area: Rect, ui: &Ui) {
        if let Some(timeline) = self.timeline() {
            self.camera.keep_in_view(cell, &self.viewport(&timeline, area, ui));
        }
    }

    /// Goes to the hedgehog's arrival on the inspected cell and, from there, to the water's.
    fn jump_to_inspected(&mut self, timeline: &Timeline, ui: &Ui) {
        let Some(story) = self.inspected.map(|cell| timeline.story(cell)) else { return };
        let arrivals: Vec<Moment> = [story.hedgehog, story.water]
            .into_iter()
            .filter_map(|arrival| Some(timeline.snap(arrival?.moment?, self.step)))
            .collect();
        match arrivals.iter().find(|moment| **moment != self.moment).or(arrivals.first()) {
            Some(moment) => self.seek(*moment),
            None => self.notice = Some(ui.words.nothing_arrives()),
        }
    }

    fn roll(&mut self, ui: &Ui) {
        let request = MapRequest::new(self.opened.map().problem(), Dice::fresh_seed());
        if let Ok(map) = request.generate() {
            self.load(Opened::of_map(ui.words.seed_name(request.seed), map), ui);
        }
    }

    fn type_second(&mut self, input: &Input, timeline: &Timeline, ui: &Ui) {
        let Mode::Typing(digits) = &mut self.mode else { return };
        match input {
            Input::Text(digit @ '0'..='9') if digits.len() < 9 => digits.push(*digit),
            Input::Text('0'..='9') | Input::Mouse(_) => {}
            Input::Act(Action::Erase) => drop(digits.pop()),
            Input::Act(Action::Confirm) => {
                if let Ok(second) = digits.parse() {
                    let beat = timeline.beat_of_second(second);
                    self.notice = beat.is_none().then(|| ui.words.no_such_second(second));
                    self.seek(beat.map_or(timeline.end(), |beat| timeline.end_of_beat(beat)));
                }
                self.mode = Mode::Playing;
            }
            _ => self.mode = Mode::Playing,
        }
    }

    /// Zooms, pans and seeks, and returns the cell that was clicked, on the forest or in a queue.
    pub(super) fn point(&mut self, mouse: MouseEvent, area: Rect, ui: &Ui) -> Option<Position> {
        let timeline = self.timeline()?;
        let layout = self.layout(&timeline, area, ui);
        if let Some(beat) = self.scrubber(&timeline, &layout).seek(mouse, &mut self.is_scrubbing) {
            self.seek(timeline.end_of_beat(beat));
            return None;
        }
        let point = Point::new(mouse.column, mouse.row);
        if matches!(mouse.kind, MouseEventKind::Down(_)) && layout.queues.contains(point) {
            return self.queue_entry_at(point, &timeline, &layout, ui);
        }
        let view = self.viewport(&timeline, area, ui);
        self.pointer.handle(mouse, &mut self.camera, &view)
    }

    fn choose(&mut self, choice: Choice, ui: &Ui) {
        match choice {
            Choice::Maps(opened) => self.load(opened, ui),
            Choice::Algorithm(algorithm) => {
                self.setup.algorithm = algorithm;
                self.record(0);
            }
            Choice::Example(algorithm) => {
                self.setup.algorithm = algorithm;
                Opened::example(algorithm, self.opened.map().problem())
                    .into_iter()
                    .for_each(|example| self.load(example, ui));
            }
            Choice::Lesson(_) => {}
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
