//! The editor: change a cell, and see what that does to the race.

mod canvas;
mod keys;
mod saving;
mod view;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use canvas::Canvas;
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};
use saving::Then;

use super::forest::{Camera, Pointer};
use super::keys::{Action, Binding};
use super::picker::Picker;
use super::player::{Playback, Player, Use};
use super::recording::Recording;
use super::screen::{Choice, Input, Request, Screen};
use super::ui::Ui;
use crate::algorithms::{Algorithm, Setup};
use crate::files::{Hazard, Opened, Original};
use crate::map::{MAX_SIDE, Map, Position, Size, Tile};
use crate::read::read_all;
use crate::scene::Ink;
use crate::timeline::Timeline;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// It is the first screen.
    File,
    FromPlayer,
    /// A lesson's task, whose map is scratch work and is not saved.
    Challenge,
}

#[derive(Clone, Debug)]
enum Mode {
    Drawing,
    Sizing(String),
    Naming {
        name: String,
        then: Then,
    },
    Overwriting {
        path: PathBuf,
        hazard: Hazard,
        then: Then,
    },
    /// Asks whether to save first.
    Leaving(Then),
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
    pub(super) fn new(opened: Opened, setup: Setup, purpose: Purpose) -> Self {
        let map = Arc::clone(opened.map());
        Self {
            recording: Recording::start(&map, setup),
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

    /// The run on the map as it is now, unless that is still being recorded.
    pub(super) fn run(&self) -> Option<&Timeline> {
        self.recording
            .ready()
            .map(Arc::as_ref)
            .filter(|run| Arc::ptr_eq(&run.map, self.canvas.map()) && run.setup == self.setup)
    }

    /// Brings everything else in line with the map. A large map is recorded once at a time, however fast it changes.
    fn refresh(&mut self) {
        let map = self.canvas.map();
        self.cursor = map.size().clamp(self.cursor);
        if !self.setup.algorithm.suits(map.problem()) {
            self.setup.algorithm = Algorithm::MODEL;
        }
        if self.recording.ready().is_some() && self.run().is_none() {
            self.recording = Recording::start(map, self.setup);
        }
    }

    fn complain(&mut self, text: String) {
        self.message = Some((text, Ink::Bad));
    }

    fn paint_at_cursor(&mut self, from: Position, ui: &Ui) {
        let under_cursor = self.canvas.map().tile(self.cursor);
        if !self.canvas.paint(from, self.cursor, self.brush)
            && under_cursor != self.brush
            && matches!(under_cursor, Tile::Start | Tile::Den)
        {
            self.complain(ui.words.cannot_paint_over());
        }
    }

    fn resize(&mut self, size: Size, ui: &Ui) {
        let is_allowed = [size.rows, size.columns].iter().all(|side| (1..=MAX_SIDE).contains(side));
        if !is_allowed {
            self.complain(ui.words.bad_size(MAX_SIDE));
        } else if self.canvas.resize(size).is_none() {
            self.complain(ui.words.no_room_for_figures());
        }
    }

    fn draw_with(&mut self, action: Action, area: Rect, ui: &Ui) -> Request {
        let (map, from) = (Arc::clone(self.canvas.map()), self.cursor);
        if !matches!(action, Action::Drag(_)) {
            self.canvas.end_stroke();
        }
        match action {
            Action::Cursor(direction) | Action::Drag(direction) => {
                self.cursor = map.size().step(from, direction).unwrap_or(from);
                self.camera.keep_in_view(self.cursor, &self.viewport(area));
                if matches!(action, Action::Drag(_)) {
                    self.paint_at_cursor(from, ui);
                }
            }
            Action::Apply => self.paint_at_cursor(from, ui),
            Action::Brush(tile) => {
                self.brush = tile;
                self.paint_at_cursor(from, ui);
            }
            Action::Undo => self.canvas.undo().unwrap_or_else(|| self.complain(ui.words.nothing_to_undo())),
            Action::Redo => self.canvas.redo().unwrap_or_else(|| self.complain(ui.words.nothing_to_redo())),
            Action::Resize => self.mode = Mode::Sizing(String::new()),
            Action::Grow(direction) => {
                let (down, right) = direction.offset();
                self.resize(
                    Size::new(map.rows().saturating_add_signed(down), map.columns().saturating_add_signed(right)),
                    ui,
                );
            }
            Action::Try => {
                let mut player = Player::new(
                    Opened::of_map(self.name.clone(), Map::clone(&map)),
                    Playback { setup: self.setup, ..Playback::default() },
                );
                player.purpose = Use::Trial;
                return Request::Open(Box::new(player));
            }
            Action::Algorithms => {
                return Request::Open(Box::new(Picker::algorithms(self.setup.algorithm, map.problem(), ui)));
            }
            Action::Save => return self.save(Then::Stay, ui),
            Action::SaveAs => return self.ask_for_name(Then::Stay),
            Action::Cancel => return self.leave(Then::Close),
            _ => self.camera.act(action, &self.viewport(area)),
        }
        Request::Stay
    }

    fn point(&mut self, mouse: MouseEvent, area: Rect, ui: &Ui) {
        let (view, point) = (self.viewport(area), Point::new(mouse.column, mouse.row));
        let (button, from) = match (mouse.kind, self.dragged_from) {
            (MouseEventKind::Down(button @ (MouseButton::Left | MouseButton::Right)), _) => {
                self.brush = self.brush_at(point, area, ui).unwrap_or(self.brush);
                self.canvas.end_stroke();
                self.dragged_from = view.cell_at(point);
                (button, self.dragged_from)
            }
            (MouseEventKind::Drag(button @ (MouseButton::Left | MouseButton::Right)), from) => (button, from),
            _ => {
                self.dragged_from = None;
                self.pointer.handle(mouse, &mut self.camera, &view);
                return;
            }
        };
        // A drag that leaves the forest goes on along its edge.
        let Some((from, to)) = from.zip(view.cell_nearest(point)) else { return };
        // The view must not follow the cursor from under the mouse.
        self.camera.keep_in_view(to, &view);
        self.canvas.paint(
            self.canvas.map().size().clamp(from),
            to,
            if button == MouseButton::Right { Tile::Open } else { self.brush },
        );
        (self.cursor, self.dragged_from) = (to, Some(to));
    }

    fn paste(&mut self, text: &str, ui: &Ui) {
        let problem = self.canvas.map().problem();
        // The judge stays the same if the symbols allow it.
        match read_all(text.as_bytes(), Some(problem)).or_else(|_| read_all(text.as_bytes(), None)) {
            Ok(mut contents) => {
                let what = if contents.maps.len() > 1 {
                    ui.words.pasted_first_of(contents.maps.len())
                } else {
                    ui.words.pasted()
                };
                self.message =
                    Some((format!("{what} {}", ui.words.notes(&contents.notes).unwrap_or_default()), Ink::Good));
                self.canvas.replace(contents.maps.swap_remove(0));
            }
            Err(error) => self.complain(ui.words.not_pasted(&ui.words.refusal_in_one_line(&error))),
        }
    }

    fn handle(&mut self, input: Input, area: Rect, ui: &Ui) -> Request {
        match (&mut self.mode, input) {
            (_, Input::Act(Action::Quit)) => return self.leave(Then::Quit),
            (Mode::Drawing, Input::Act(action)) => return self.draw_with(action, area, ui),
            (Mode::Drawing, Input::Mouse(mouse)) => self.point(mouse, area, ui),
            (Mode::Drawing, Input::Paste(text)) => self.paste(&text, ui),
            (Mode::Drawing, Input::Chosen(Choice::Algorithm(algorithm))) => self.setup.algorithm = algorithm,
            (Mode::Drawing, Input::Chosen(Choice::Example(algorithm))) => {
                self.setup.algorithm = algorithm;
                algorithm
                    .example(self.canvas.map().problem())
                    .into_iter()
                    .for_each(|example| self.canvas.replace(example));
            }
            (_, Input::Act(Action::Cancel)) => self.mode = Mode::Drawing,

            (Mode::Sizing(text) | Mode::Naming { name: text, .. }, Input::Text(character))
                if !character.is_control() =>
            {
                text.push(character)
            }
            (Mode::Sizing(text) | Mode::Naming { name: text, .. }, Input::Paste(pasted)) => {
                text.extend(pasted.chars().filter(|it| !it.is_control()).take(4096))
            }
            (Mode::Sizing(text) | Mode::Naming { name: text, .. }, Input::Act(Action::Erase)) => drop(text.pop()),
            (Mode::Sizing(text), Input::Act(Action::Confirm)) => {
                // The x of 12x20 arrives as ㅌ with the Korean input method on.
                let size = text.chars().map(super::hangul::keys_of).collect::<String>().parse();
                self.mode = Mode::Drawing;
                self.resize(size.unwrap_or(Size::new(0, 0)), ui);
            }
            (Mode::Naming { name, then }, Input::Act(Action::Confirm)) if !name.trim().is_empty() => {
                let (name, then) = (name.trim().to_owned(), *then);
                return self.save_under(&name, then, ui);
            }
            (Mode::Overwriting { path, then, .. }, Input::Act(Action::Confirm)) => {
                let (path, then) = (path.clone(), *then);
                return self.write(&path, then, ui);
            }
            (&mut Mode::Overwriting { then, .. }, Input::Act(Action::SaveAs)) => return self.ask_for_name(then),
            (&mut Mode::Leaving(then), Input::Act(Action::Save)) => return self.save(then, ui),
            (&mut Mode::Leaving(then), Input::Act(Action::Discard)) => return self.carry_on(then),
            _ => {}
        }
        Request::Stay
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
        self.recording.wake_in().map(|wait| wait * 8)
    }

    fn takes_text(&self) -> bool {
        matches!(self.mode, Mode::Sizing(_) | Mode::Naming { .. })
    }

    fn unsaved(&self) -> Option<&Map> {
        (self.canvas.is_modified() && self.purpose != Purpose::Challenge).then(|| self.canvas.map().as_ref())
    }
}
