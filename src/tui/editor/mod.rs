//! The editor: change a cell, and see what that does to the race.

mod actions;
mod canvas;
mod keys;
mod mode;
mod saving;
mod view;

use std::sync::Arc;
use std::time::Duration;

use canvas::Canvas;
use crossterm::event::{MouseEvent, MouseEventKind};
use mode::Mode;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::forest::{Camera, Pointer};
use super::keys::Binding;
use super::playback::RunSource;
use super::recording::Recording;
use super::screen::{Input, Request, Screen};
use super::ui::Ui;
use crate::files::{Opened, Original};
use crate::map::{Map, Position, Tile};
use crate::runs::algorithms::{Algorithm, Setup};
use crate::runs::timeline::Timeline;
use crate::text::Words;
use crate::view::scene::Ink;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// It is the first screen.
    File,
    FromPlayer,
    /// A lesson's task, whose map is scratch work and is not saved.
    Challenge,
}

pub(super) struct Editor {
    canvas: Canvas,
    name: String,
    original: Option<Original>,
    /// What the player should show when the editor closes.
    last_saved: Option<Opened>,
    purpose: Purpose,
    setup: Setup,
    recording: Recording,
    recorded_setup: Setup,
    words: Words,
    mode: Mode,
    cursor: Position,
    brush: Tile,
    /// The cell that a drag of the mouse last painted.
    dragged_from: Option<Position>,
    camera: Camera,
    pointer: Pointer,
    message: Option<(String, Ink)>,
}

impl Editor {
    pub(super) fn new(opened: Opened, setup: Setup, purpose: Purpose, ui: &Ui) -> Self {
        let map = Arc::clone(opened.map());
        Self {
            recording: Recording::of_run(&map, &RunSource::Algorithm(setup), ui.words),
            recorded_setup: setup,
            words: ui.words,
            cursor: Position::new(map.rows() / 2, map.columns() / 2),
            canvas: Canvas::new(map),
            name: opened.name,
            original: opened.original,
            last_saved: None,
            purpose,
            setup,
            mode: Mode::Drawing,
            brush: Tile::Rock,
            dragged_from: None,
            camera: Camera::default(),
            pointer: Pointer::default(),
            message: None,
        }
    }

    /// Puts another map in its place, which can be undone.
    pub(super) fn replace(&mut self, map: Map) {
        self.canvas.replace(map);
        self.refresh();
    }

    /// The run on the map as it is now, unless that is still being recorded.
    pub(super) fn run(&self) -> Option<&Timeline> {
        self.recording
            .ready()
            .map(Arc::as_ref)
            .filter(|run| Arc::ptr_eq(&run.map, self.canvas.map()) && self.recorded_setup == self.setup)
    }

    /// A search of the hedgehog alone would be wrong on any map with water, whatever its fault.
    fn can_paint(&self, tile: Tile) -> bool {
        let (map, is_alone) = (self.canvas.map(), self.setup.algorithm.lone_side().is_some());
        map.takes_paint(tile) && !(tile == Tile::Water && is_alone && map.problem().is_race())
    }

    /// Brings everything else in line with the map. A large map is recorded once at a time, however fast it changes.
    fn refresh(&mut self) {
        let map = self.canvas.map();
        self.cursor = map.size().clamp(self.cursor);
        if !self.setup.algorithm.suits(map.problem()) {
            self.setup.algorithm = Algorithm::MODEL;
        }
        if self.recording.ready().is_some() && self.run().is_none() {
            self.recording = Recording::of_run(map, &RunSource::Algorithm(self.setup), self.words);
            self.recorded_setup = self.setup;
        }
    }
}

impl Screen for Editor {
    fn bindings(&self) -> Vec<&'static Binding> {
        self.keys()
    }

    fn update(&mut self, input: Input, area: Rect, ui: &Ui) -> Request {
        // The button that clicked "save" comes up after the message does, and must not wipe it.
        if !matches!(input, Input::Mouse(MouseEvent { kind: MouseEventKind::Up(_), .. })) {
            self.message = None;
        }
        let request = self.handle(input, area, &ui.about(self.canvas.map().problem()));
        self.refresh();
        request
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        self.draw_all(area, buffer, &ui.about(self.canvas.map().problem()));
    }

    fn advance(&mut self, _elapsed: Duration) {
        self.recording.poll();
        self.refresh();
    }

    fn wake_in(&self) -> Option<Duration> {
        // Painting goes on meanwhile, so the result can wait a little.
        const PATIENCE: u32 = 8;
        self.recording.wake_in().map(|wait| wait * PATIENCE)
    }

    fn takes_text(&self) -> bool {
        matches!(self.mode, Mode::Sizing(_) | Mode::Naming { .. })
    }

    fn least_width(&self) -> u16 {
        if self.purpose == Purpose::Challenge { 76 } else { 48 }
    }

    fn has_answer(&self) -> bool {
        self.last_saved.is_some()
    }

    fn unsaved(&self) -> Option<&Map> {
        (self.canvas.is_modified() && self.purpose != Purpose::Challenge).then(|| self.canvas.map().as_ref())
    }
}
