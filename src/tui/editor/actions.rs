//! What each input does to the editor.

use std::sync::Arc;

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position as Point, Rect};

use super::Editor;
use super::mode::{Mode, Then};
use crate::files::Opened;
use crate::map::{MAX_SIDE, Map, Position, Size, Tile};
use crate::read::read_all;
use crate::tui::keys::Action;
use crate::tui::playback::Playback;
use crate::tui::screen::{Choice, Destination, Input, Request};
use crate::tui::ui::Ui;
use crate::view::scene::Ink;

impl Editor {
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

    fn act(&mut self, action: Action, area: Rect, ui: &Ui) -> Request {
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
                let opened = Opened::of_map(self.name.clone(), Map::clone(&map));
                return Request::open(Destination::Trial(opened, Playback::of(self.setup)));
            }
            Action::Algorithms => return Request::open(Destination::Algorithms(self.setup.algorithm, map.problem())),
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
                    Some((format!("{what} {}", contents.notes.summary(ui.words).unwrap_or_default()), Ink::Good));
                let map = contents.maps.swap_remove(0);
                self.canvas.replace(if self.setup.algorithm.lone_side().is_none() { map } else { map.drained() });
            }
            Err(error) => self.complain(ui.words.not_pasted(&error.in_one_line(ui.words))),
        }
    }

    pub(super) fn handle(&mut self, input: Input, area: Rect, ui: &Ui) -> Request {
        match (&mut self.mode, input) {
            (_, Input::Act(Action::Quit)) => return self.leave(Then::Quit),
            (Mode::Drawing, Input::Act(action)) => return self.act(action, area, ui),
            (Mode::Drawing, Input::Mouse(mouse)) => self.point(mouse, area, ui),
            (Mode::Drawing, Input::Paste(text)) => self.paste(&text, ui),
            (Mode::Drawing, Input::Chosen(Choice::Algorithm(algorithm))) => self.setup.algorithm = algorithm,
            (Mode::Drawing, Input::Chosen(Choice::Example(algorithm))) => {
                self.setup.algorithm = algorithm;
                if let Some(example) = algorithm.example(self.canvas.map().problem()) {
                    self.canvas.replace(example);
                }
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
            (Mode::Sizing(text) | Mode::Naming { name: text, .. }, Input::Act(Action::Erase)) => _ = text.pop(),
            (Mode::Sizing(text), Input::Act(Action::Confirm)) => {
                // The x of 12x20 arrives as ㅌ with the Korean input method on.
                let size = text.chars().map(crate::tui::hangul::keys_of).collect::<String>().parse();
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
