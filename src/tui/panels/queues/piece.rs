//! One thing in the row of a queue: an entry's card, the bar after a level, or some words.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::engine::Side;
use crate::map::Position;
use crate::runs::trace::{Entry, QueueId};
use crate::tui::draw;
use crate::tui::ui::Ui;
use crate::view::scene::Ink;

/// What a piece stands for, by which it is found again after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Identity {
    Entry(Side, Entry),
    Boundary(QueueId),
    BackEnd(QueueId),
    Other,
}

/// A card or some words, with its place.
#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub identity: Identity,
    pub rect: Rect,
    pub lines: Vec<String>,
    /// What follows the first line, off the card.
    pub tail: String,
    /// A card's paper, or the ink of words.
    pub ink: Ink,
    pub is_card: bool,
    pub cell: Option<Position>,
}

impl Piece {
    pub(super) fn draw(&self, lit: Option<Position>, buffer: &mut Buffer, ui: &Ui) {
        let mut rect = self.rect.intersection(buffer.area);
        let plain = ui.on(Ink::Dim, Ink::Paper).patch(ui.ink(Ink::Dim));
        draw::write_right(buffer, &mut rect, &self.tail, plain);
        let style = match self.is_card {
            true if lit.is_some() && lit == self.cell => ui.badge(Ink::Text),
            true => ui.badge(self.ink),
            false if self.ink == Ink::Dim => plain,
            false => ui.on(self.ink, Ink::Paper).patch(ui.bold(self.ink)),
        };
        draw::fill(buffer, rect, ' ', style);
        for ((line, row), style) in self.lines.iter().zip(rect.rows()).zip([style, style.not_bold()]) {
            draw::write(buffer, &mut draw::middle(row, draw::width_of(line), 1), line, style);
        }
    }
}
