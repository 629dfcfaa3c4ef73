//! The characters of one tile. Each is written once, so nothing can overprint what came before it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};
use ratatui::style::Style;

use super::camera::TALLEST_TILE;
use crate::map::Direction;
use crate::tui::draw;
use crate::tui::ui::Ui;
use crate::view::scene::Ink;

const ROWS: usize = TALLEST_TILE as usize;

/// Its points count from the tile's top left.
pub(super) struct Canvas<'a> {
    pub width: u16,
    pub height: u16,
    corner: Point,
    papers: [[Ink; 2 * ROWS]; ROWS],
    /// A bit for each character that has been written.
    taken: [u32; ROWS],
    buffer: &'a mut Buffer,
    ui: &'a Ui,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(rect: Rect, paper: Ink, buffer: &'a mut Buffer, ui: &'a Ui) -> Self {
        let (width, height) = (rect.width.min(2 * TALLEST_TILE), rect.height.min(TALLEST_TILE));
        draw::fill(buffer, rect, ' ', ui.on(Ink::Text, paper));
        let (papers, taken) = ([[paper; 2 * ROWS]; ROWS], [0; ROWS]);
        Self { width, height, corner: rect.as_position(), papers, taken, buffer, ui }
    }

    pub(super) fn whole(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    pub(super) fn paper(&self, at: Point) -> Ink {
        self.papers[usize::from(at.y).min(ROWS - 1)][usize::from(at.x).min(2 * ROWS - 1)]
    }

    fn is_free(&self, at: Point) -> bool {
        self.whole().contains(at) && self.taken[usize::from(at.y)] >> at.x & 1 == 0
    }

    fn put(&mut self, at: Point, character: char, style: Style) {
        draw::put(self.buffer, self.corner.x + at.x, self.corner.y + at.y, character, style);
    }

    fn take(&mut self, at: Point) {
        self.taken[usize::from(at.y)] |= 1 << at.x;
    }

    /// Gives the free characters of `part` another paper.
    pub(super) fn paint(&mut self, part: Rect, paper: Ink) {
        for at in part.positions() {
            if self.is_free(at) {
                self.papers[usize::from(at.y)][usize::from(at.x)] = paper;
                self.put(at, ' ', self.ui.on(Ink::Text, paper));
            }
        }
    }

    /// The column in which a text starts if it is centred.
    pub(super) fn centered(&self, text: &str, y: u16) -> Point {
        Point::new(self.width.saturating_sub(draw::width_of(text)) / 2, y)
    }

    /// The first of `places` from which a text would cover nothing.
    pub(super) fn room_for(&self, text: &str, places: impl IntoIterator<Item = Point>) -> Option<Rect> {
        let mut parts = places.into_iter().map(|at| Rect::new(at.x, at.y, draw::width_of(text), 1));
        parts.find(|part| part.positions().all(|at| self.is_free(at)))
    }

    /// `style` is given the paper under each character.
    pub(super) fn write(&mut self, text: &str, part: Rect, style: impl Fn(Ink) -> Style) {
        let mut at = part.as_position();
        for character in text.chars() {
            self.put(at, character, style(self.paper(at)));
            at.x += draw::width_of(character.encode_utf8(&mut [0; 4]));
        }
        part.positions().for_each(|at| self.take(at));
    }

    /// In bold black or white, on a patch of `paper` if there is one. Says whether there was room.
    pub(super) fn label(&mut self, text: &str, places: impl IntoIterator<Item = Point>, paper: Option<Ink>) -> bool {
        let (Some(part), ui) = (self.room_for(text, places), self.ui) else { return false };
        paper.into_iter().for_each(|paper| self.paint(part, paper));
        self.write(text, part, |paper| ui.badge(paper));
        true
    }

    /// The columns in which a way goes up or down. The water's number fits to the left of them.
    pub(super) fn upright(&self) -> Rect {
        Rect::new((self.width / 2).saturating_sub(1).max(3), 0, 2, self.height).intersection(self.whole())
    }

    /// The places on the rim for a sign, those of one side first. `row` is the one in which a way goes across.
    pub(super) fn rim(&self, side: Direction, row: u16) -> [Point; 5] {
        let (right, bottom, middle) = (self.width - 1, self.height - 1, self.upright().x);
        let own = [(right, row), (middle, bottom), (0, row), (middle, 0)][side as usize];
        [own, (right, 0), (right, bottom), (0, 0), (0, bottom)].map(Point::from)
    }

    /// Two pixels to a character, wherever nothing is written.
    pub(super) fn pixels(&mut self, part: Rect, pixel: impl Fn([usize; 2]) -> Option<Ink>) {
        for at in part.positions() {
            let halves = [0, 1].map(|half| pixel([(at.x - part.x).into(), 2 * usize::from(at.y - part.y) + half]));
            if halves != [None; 2] && self.is_free(at) {
                let [upper, lower] = halves.map(|ink| ink.unwrap_or(self.paper(at)));
                self.put(at, if upper == lower { ' ' } else { '▀' }, self.ui.on(upper, lower));
                self.take(at);
            }
        }
    }

    /// Fills in what is still bare `paper`.
    pub(super) fn pattern(&mut self, paper: Ink, style: Style, character: impl Fn(Point) -> Option<char>) {
        for at in self.whole().positions() {
            if let Some(character) = character(at).filter(|_| self.is_free(at) && self.paper(at) == paper) {
                self.put(at, character, style);
            }
        }
    }
}
