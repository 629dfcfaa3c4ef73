//! The queues in order, with the boundary between this level and the next.

mod arrange;
mod glide;

pub(in crate::tui) use glide::Flight;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};

use crate::engine::Side;
use crate::map::Position;
use crate::scene::Ink;
use crate::timeline::{Snapshot, StepSize, Timeline};
use crate::trace::{Entry, QueueId, Trace};
use crate::tui::draw;
use crate::tui::ui::Ui;

const MOST_QUEUES: usize = 6;
/// The rows of a large queue: a caption, and cards of two lines.
const LARGE_ROWS: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Bulk {
    /// A heading, and a row for each queue.
    Small,
    Large,
}

pub(in crate::tui) fn height(trace: &Trace, bulk: Bulk) -> u16 {
    let queues = trace.queues.len().min(MOST_QUEUES) as u16;
    if bulk == Bulk::Large && queues > 0 { LARGE_ROWS * queues } else { 1 + queues.max(1) }
}

/// What a piece stands for, by which it is found again after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Identity {
    Entry(Side, Entry),
    Boundary(QueueId),
    BackEnd(QueueId),
    Other,
}

/// A card or some words, with its place.
#[derive(Clone, Debug)]
struct QueuePiece {
    identity: Identity,
    rect: Rect,
    lines: Vec<String>,
    /// A card's paper, or the ink of words.
    ink: Ink,
    is_card: bool,
    cell: Option<Position>,
}

impl QueuePiece {
    fn draw(&self, lit: Option<Position>, buffer: &mut Buffer, ui: &Ui) {
        let rect = self.rect.intersection(buffer.area);
        let style = match self.is_card {
            true if lit.is_some() && lit == self.cell => ui.badge(Ink::Text),
            true => ui.badge(self.ink),
            false if self.ink == Ink::Dim => ui.on(self.ink, Ink::Paper).patch(ui.ink(self.ink)),
            false => ui.on(self.ink, Ink::Paper).patch(ui.bold(self.ink)),
        };
        draw::fill(buffer, rect, ' ', style);
        for (line, row) in self.lines.iter().zip(rect.rows()) {
            draw::write(buffer, &mut draw::middle(row, draw::width_of(line), 1), line, style);
        }
    }
}

/// The queues of one moment, laid out.
pub(in crate::tui) struct QueuePanel {
    rules: Vec<Rect>,
    pieces: Vec<QueuePiece>,
}

impl QueuePanel {
    /// It is large if `area` has the rows for that.
    pub(in crate::tui) fn new(timeline: &Timeline, now: &Snapshot, size: StepSize, area: Rect, ui: &Ui) -> Self {
        arrange::panel(timeline, now, size, area, ui)
    }

    /// The entries of the cell `lit` stand out.
    pub(in crate::tui) fn draw(&self, lit: Option<Position>, buffer: &mut Buffer, ui: &Ui) {
        self.draw_rules(buffer, ui);
        self.pieces.iter().for_each(|piece| piece.draw(lit, buffer, ui));
    }

    fn draw_rules(&self, buffer: &mut Buffer, ui: &Ui) {
        self.rules.iter().for_each(|rule| draw::fill(buffer, *rule, '─', ui.ink(Ink::Rule)));
    }

    pub(in crate::tui) fn cell_at(&self, point: Point) -> Option<Position> {
        self.pieces.iter().find(|piece| piece.rect.contains(point))?.cell
    }

    /// The cell to light up for a mouse at `point`, which may be over an entry or over `cell` of the forest.
    pub(in crate::tui) fn pointed_at(&self, point: Point, cell: Option<Position>) -> Option<Position> {
        self.cell_at(point)
            .or(cell.filter(|_| self.pieces.iter().any(|piece| piece.cell == cell && !piece.rect.is_empty())))
    }
}
