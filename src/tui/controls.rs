//! Where the viewer is in a run and how they look at it, with the keys, the mouse and the time that change this.
//!
//! The player has these controls over one run, and the comparison over two that step together.

use std::time::Duration;

use crossterm::event::MouseEvent;
use ratatui::layout::Rect;

use super::forest::{Camera, Pointer, Viewport};
use super::keys::{Action, Way};
use super::motion::{Motion, Trigger};
use super::panels::scrubber::Scrubber;
use super::playable::Playable;
use super::playback::Playback;
use super::transport::Transport;
use super::ui::Ui;
use crate::map::{Position, Size};
use crate::runs::timeline::StepSize;
use crate::view::scene::Lens;

pub(super) struct Controls<R: Playable> {
    pub now: R::Time,
    pub step: StepSize,
    pub lens: Lens,
    pub transport: Transport,
    pub motion: Motion<R::Time>,
    pub camera: Camera,
    /// The reached or waiting cell that the mouse is over, in a forest or in a queue.
    pub hovered: Option<Position>,
    pointer: Pointer,
    is_scrubbing: bool,
}

impl<R: Playable> Controls<R> {
    pub(super) fn new(playback: &Playback, step: StepSize, ui: &Ui) -> Self {
        Self {
            now: R::Time::default(),
            step,
            lens: playback.lens,
            transport: Transport::new(!playback.paused, playback.speed),
            motion: Motion::new(ui.has_motion),
            camera: Camera::default(),
            hovered: None,
            pointer: Pointer::default(),
            is_scrubbing: false,
        }
    }

    /// Begins at `now` in a run that has just been recorded, at a speed that suits its length.
    pub(super) fn load(&mut self, run: &R, now: R::Time) {
        self.transport.suit(run.longest().last_beat_of_interest().0);
        self.now = now;
    }

    /// The time that the words tell of.
    pub(super) fn told(&self) -> R::Time {
        self.motion.told(self.now)
    }

    /// `action` is the cell to follow.
    pub(super) fn viewport(&self, size: Size, area: Rect, action: Position) -> Viewport {
        self.camera.for_steps(self.step, size, area).viewport(size, area, action)
    }

    pub(super) fn scrubber(&self, run: &R, row: Rect) -> Scrubber {
        let shows_end = self.lens.looks_ahead || self.told() == run.end();
        let longest = run.longest();
        Scrubber { row, last_beat: longest.last_beat(), last_second: shows_end.then(|| longest.last_second()) }
    }

    /// Comes before each input, which acts at once on a picture that has arrived.
    pub(super) fn interrupt(&mut self) {
        self.motion.finish();
        self.hovered = None;
    }

    pub(super) fn seek(&mut self, time: R::Time) {
        self.transport.pause();
        self.motion.finish();
        self.now = time;
    }

    /// Pauses on the step of this size that ends at `time`.
    pub(super) fn show(&mut self, time: R::Time, step: StepSize) {
        self.step = step;
        self.seek(time);
    }

    /// Pauses at `time`, and lets things glide there.
    pub(super) fn glide_to(&mut self, time: R::Time, run: &R, trigger: Trigger) {
        let from = self.now;
        self.seek(time);
        self.motion.begin([from, time], run.finale(), trigger);
    }

    /// Carries out an action if it is one for the time, the lens or the camera.
    pub(super) fn act(&mut self, action: Action, run: &R, view: &Viewport) {
        match action {
            Action::PlayPause => {
                if self.transport.toggle() && self.now == run.end() {
                    self.now = run.start();
                }
            }
            Action::Step(Way::On) => self.glide_to(run.step_on(self.now, self.step, 1), run, Trigger::Key(Way::On)),
            Action::Step(Way::Back) => self.glide_to(run.step_back(self.now, self.step), run, Trigger::Key(Way::Back)),
            Action::ToEnd(Way::On) => self.seek(run.end()),
            Action::ToEnd(Way::Back) => self.seek(run.start()),
            Action::Speed(way) => self.transport.change_speed(way),
            Action::StepSize(way) => {
                self.step = StepSize::ALL[way.cycle(self.step as usize, StepSize::ALL.len())];
                self.now = run.snap(self.now, self.step);
            }
            Action::View => self.lens.view = self.lens.view.other(),
            Action::Overlay => self.lens.overlay = self.lens.overlay.next(run.longest().map.problem()),
            Action::LookAhead => self.lens.looks_ahead ^= true,
            _ => self.camera.act(action, view),
        }
    }

    /// Seeks on the timeline bar in the row `bar`, or zooms and pans. Returns the cell that was clicked.
    pub(super) fn point(&mut self, mouse: MouseEvent, run: &R, bar: Rect, view: &Viewport) -> Option<Position> {
        if let Some(beat) = self.scrubber(run, bar).seek(mouse, &mut self.is_scrubbing) {
            self.seek(run.end_of_beat(beat));
            return None;
        }
        self.pointer.handle(mouse, &mut self.camera, view)
    }

    /// Returns whether that changes the picture.
    pub(super) fn hover(&mut self, cell: Option<Position>) -> bool {
        std::mem::replace(&mut self.hovered, cell) != cell
    }

    /// Lets real time pass. Returns whether the run has moved on.
    pub(super) fn advance(&mut self, elapsed: Duration, run: &R) -> bool {
        self.motion.advance(elapsed);
        let steps = self.transport.steps_in(elapsed).unsigned_abs();
        if steps > 0 {
            // Only the last step glides. If the run has ended before it, the step that ended the run does.
            let from = run.step_on(self.now, self.step, steps - 1);
            (self.now, self.hovered) = (run.step_on(from, self.step, 1), None);
            let from = if from == self.now { run.step_back(from, self.step) } else { from };
            self.motion.begin([from, self.now], run.finale(), Trigger::Playing(self.transport.speed()));
        }
        if self.now == run.end() {
            self.transport.pause();
        }
        steps > 0
    }

    pub(super) fn wake_in(&self) -> Option<Duration> {
        self.motion.wake_in(self.transport.wake_in())
    }
}
