//! The queues of one moment, laid out.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};

use super::arrange;
use super::piece::Piece;
use crate::map::Position;
use crate::runs::timeline::{Snapshot, StepSize, Timeline};
use crate::tui::ui::Ui;

pub(in crate::tui) struct QueuePanel {
    pub(super) pieces: Vec<Piece>,
}

impl QueuePanel {
    /// It is large if `area` has the rows for that.
    pub(in crate::tui) fn new(timeline: &Timeline, now: &Snapshot, size: StepSize, area: Rect, ui: &Ui) -> Self {
        Self { pieces: arrange::pieces(timeline, now, size, area, ui) }
    }

    /// The entries of the cell `lit` stand out.
    pub(in crate::tui) fn draw(&self, lit: Option<Position>, buffer: &mut Buffer, ui: &Ui) {
        self.pieces.iter().for_each(|piece| piece.draw(lit, buffer, ui));
    }

    pub(in crate::tui) fn cell_at(&self, point: Point) -> Option<Position> {
        self.pieces.iter().find(|piece| piece.rect.contains(point))?.cell
    }
}
