//! Draws the editor from its state.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};

use super::{Editor, Mode, Purpose, keys};
use crate::map::{MAX_SIDE, Tile};
use crate::runs::timeline::Fate;
use crate::text::{Phrase, Words, inert, inert_path};
use crate::tui::draw;
use crate::tui::forest::{self, Mark, TileContext, Viewport};
use crate::tui::keys::Binding;
use crate::tui::panels::{code, header, notes};
use crate::tui::screen::Screen;
use crate::tui::ui::Ui;
use crate::view::narration;
use crate::view::scene::{Draft, Ink, Spot};

struct Layout {
    header: Rect,
    forest: Rect,
    code: Rect,
    brushes: Rect,
    message: Rect,
}

impl Editor {
    fn layout(&self, area: Rect) -> Layout {
        let mut area = draw::inset(area, 1, 0);
        let air = u16::from(area.height >= 32);
        let header = draw::cut_top(&mut area, 1 + air);
        let message = draw::cut_bottom(&mut area, 2);
        let brushes = draw::cut_top(&mut area, if message.width < 70 { 2 } else { 1 } + air);
        draw::cut_bottom(&mut area, air);
        let code = match self.purpose {
            Purpose::Challenge if area.width + 2 >= self.least_width() => draw::cut_right(&mut area, code::WIDTH),
            Purpose::Challenge => draw::cut_bottom(&mut area, 1),
            Purpose::File | Purpose::FromPlayer => Rect::ZERO,
        };
        Layout { header, forest: area, code, brushes, message }
    }

    /// The algorithm that a lesson asks to break.
    fn draw_faulty_code(&self, mut area: Rect, buffer: &mut Buffer, ui: &Ui) {
        if area.height > 1 {
            draw::heading(buffer, &mut area, &ui.words.faulty_code(), ui);
        }
        code::draw_around(&self.setup.algorithm.listing(ui.words), code::Focus::Decisive, true, area, buffer, ui);
    }
}

struct Brush {
    tile: Tile,
    text: String,
    area: Rect,
}

impl Editor {
    pub(super) fn viewport(&self, area: Rect) -> Viewport {
        self.camera.viewport(self.canvas.map().size(), self.layout(area).forest, self.cursor)
    }

    fn brushes(&self, mut area: Rect, ui: &Ui) -> Vec<Brush> {
        let all: [(Tile, &Binding, Phrase); 5] = [
            (Tile::Open, &keys::OPEN, Words::legend_open),
            (Tile::Rock, &keys::ROCK, Words::legend_rock),
            (
                Tile::Water,
                &keys::WATER,
                if ui.words.problem().is_race() { Words::legend_water } else { Words::legend_wet },
            ),
            (Tile::Start, &keys::START, Words::legend_hedgehog),
            (Tile::Den, &keys::DEN, Words::legend_den),
        ];
        let mut row = draw::cut_top(&mut area, 1);
        let usable = all.into_iter().filter(|(tile, ..)| self.can_paint(*tile));
        let place = |(tile, binding, name): (Tile, &Binding, Phrase)| {
            let text = format!(" {} [{}] ", name(ui.words), binding.label(ui, false));
            if 2 + draw::width_of(&text) > row.width {
                row = draw::cut_top(&mut area, 1);
            }
            let area = draw::cut_left(&mut row, 2 + draw::width_of(&text));
            draw::cut_left(&mut row, 1);
            Brush { tile, text, area }
        };
        usable.map(place).filter(|brush| brush.area.width > 2 && brush.area.height > 0).collect()
    }

    pub(super) fn brush_at(&self, point: Point, area: Rect, ui: &Ui) -> Option<Tile> {
        self.brushes(self.layout(area).brushes, ui)
            .into_iter()
            .find(|brush| brush.area.contains(point))
            .map(|brush| brush.tile)
    }

    pub(super) fn draw_all(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let (layout, map, words) = (self.layout(area), self.canvas.map(), ui.words);
        let title = words.editing(&if self.name.is_empty() { words.untitled() } else { self.name.clone() });
        let has_file = self.purpose != Purpose::Challenge;
        let subject = [
            has_file.then_some((title, Ink::Text)),
            (has_file && self.canvas.is_modified()).then(|| (words.modified(), Ink::Accent)),
            Some((self.cursor.to_string(), Ink::Text)),
            Some((format!("{}×{}", map.rows(), map.columns()), Ink::Dim)),
        ];
        let subject: Vec<_> = subject.into_iter().flatten().collect();
        let verdict = self.run().map_or((words.working(), Ink::Dim), |run| {
            (narration::fate(run, words), if matches!(run.truth.fate, Fate::Escapes(_)) { Ink::Good } else { Ink::Bad })
        });
        // The route below it is the chosen algorithm's, and may be another.
        let is_beside_another = self.run().is_some_and(|run| run.trace.commentary.introduction.is_some());
        let label = is_beside_another.then(|| (words.right_answer_label(), Ink::Dim));
        header::draw(&subject, &label.into_iter().chain([verdict]).collect::<Vec<_>>(), layout.header, buffer, ui);
        forest::draw(&Draft::new(map, self.run()), &self.viewport(area), &[(self.cursor, Mark::Cursor)], buffer, ui);
        if !layout.code.is_empty() {
            self.draw_faulty_code(layout.code, buffer, ui);
        }

        for Brush { tile, text, mut area } in self.brushes(layout.brushes, ui) {
            forest::draw_tile(&Spot::unplayed(tile), TileContext::default(), draw::cut_left(&mut area, 2), buffer, ui);
            draw::write(
                buffer,
                &mut area,
                &text,
                if tile == self.brush { ui.badge(Ink::Text) } else { ui.ink(Ink::Dim) },
            );
        }
        let (message, ink) = self.message.clone().unwrap_or_else(|| self.standing_message(ui));
        draw::paragraph(buffer, &mut { layout.message }, &message, ui.ink(ink));

        let question = match &self.mode {
            Mode::Drawing => return,
            Mode::Sizing(text) => (words.key_resize(), format!("{}\n> {}_", words.ask_size(MAX_SIDE), inert(text))),
            Mode::Naming { name, .. } => (words.key_save(), format!("{}\n> {}_", words.ask_name(), inert(name))),
            Mode::Overwriting { path, hazard, .. } => (words.key_save(), hazard.question(&inert_path(path), words)),
            Mode::Leaving(_) => (words.modified(), words.ask_save()),
        };
        notes::dialog(&question.0, &question.1, area, buffer, ui);
    }

    /// The chosen algorithm's answer beside the right one, or else how to paint.
    fn standing_message(&self, ui: &Ui) -> (String, Ink) {
        let words = ui.words;
        match self.run().filter(|run| run.trace.commentary.introduction.is_some()) {
            Some(run) => {
                let right = run.truth.fate.outcome().brief(words.problem());
                (
                    words.answer_beside(&run.trace.title, &narration::ending(run.ending(), words), &right),
                    if run.is_right() { Ink::Text } else { Ink::Bad },
                )
            }
            None => (words.editor_tip(), Ink::Dim),
        }
    }
}
