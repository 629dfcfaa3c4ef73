//! What points at cells. A mark colours its tile, or takes a free place on the rim.

use ratatui::layout::{Position as Point, Rect};

use super::canvas::Canvas;
use crate::map::{Direction, Position};
use crate::runs::timeline::{LookResult, Snapshot, StepSize, Stride, Timeline};
use crate::tui::ui::Ui;
use crate::view::scene::{Ink, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Mark {
    Popped,
    /// With the way from the popped cell, if that is a neighbour.
    Pushed(Option<Direction>),
    TurnedDown(Option<Direction>),
    Guess,
    WrongGuess,
    Answer,
    Cursor,
    /// A lesson's text speaks of it.
    Pointed,
}

/// The cell at work and, if `with_looks`, what came of the cells that were tried from it.
pub(in crate::tui) fn marks_of_step(
    timeline: &Timeline,
    now: &Snapshot,
    size: StepSize,
    with_looks: bool,
) -> Vec<(Position, Mark)> {
    // An ending has marks of its own.
    if size < StepSize::Pop || (now.finished && timeline.is_right()) {
        return Vec::new();
    }
    let looked = now.stride.looks().iter().filter(|_| with_looks).filter_map(|look| {
        let mark = if matches!(look.result, LookResult::Pushed { .. }) { Mark::Pushed } else { Mark::TurnedDown };
        Some((look.position?, mark(look.direction)))
    });
    let own = if matches!(now.stride, Stride::Drop { .. }) { Mark::TurnedDown(None) } else { Mark::Popped };
    timeline.cell_at_work(now).map(|at| (at, own)).into_iter().chain(looked).collect()
}

impl Mark {
    /// A student's own marks have to be seen from the back of a room.
    pub(super) fn paper(self) -> Option<Ink> {
        match self {
            Self::Guess => Some(Ink::Marker),
            Self::WrongGuess => Some(Ink::Wrong),
            _ => None,
        }
    }

    /// The mark as one character, and the paper of that.
    pub(super) fn glyph(self) -> (char, Option<Ink>) {
        match self {
            Self::Popped => ('▶', Some(Ink::Text)),
            Self::Pushed(heading) => (heading.map_or('+', Direction::arrow), Some(Ink::Text)),
            Self::TurnedDown(_) => ('✗', None),
            Self::Guess => ('?', Some(Ink::Marker)),
            Self::WrongGuess => ('✗', Some(Ink::Wrong)),
            Self::Answer => ('✓', Some(Ink::Good)),
            Self::Cursor => ('+', Some(Ink::Text)),
            Self::Pointed => ('+', Some(Ink::Marker)),
        }
    }

    /// Before the tile's numbers are written, which then stand on the frame if they reach so far.
    pub(super) fn frame(self, canvas: &mut Canvas) {
        if let (Self::Cursor | Self::Pointed | Self::Answer, (_, Some(ink))) = (self, self.glyph()) {
            [0, canvas.width - 1].into_iter().for_each(|x| canvas.paint(Rect::new(x, 0, 1, canvas.height), ink));
        }
    }

    /// `row` is that of the tile's number.
    pub(super) fn sign(self, row: u16, spot: &Spot, ui: &Ui, canvas: &mut Canvas) {
        let ((glyph, paper), right) = (self.glyph(), canvas.width - 1);
        let side = match self {
            // The hedgehog stands on it.
            Self::Popped if spot.hero.is_some() => return,
            // These have filled the whole tile.
            Self::Guess | Self::WrongGuess => return,
            Self::Pointed if ui.has_pixels() && canvas.height > 2 && spot.hero.is_none() => {
                let edges = [0, 2 * usize::from(canvas.height) - 1];
                return canvas.pixels(canvas.whole(), |[_, y]| paper.filter(|_| edges.contains(&y)));
            }
            // Its frame is enough where that has a colour.
            Self::Cursor | Self::Pointed if !ui.is_mono() => return,
            Self::Cursor | Self::Pointed => {
                for (x, glyph) in [(0, "["), (right, "]")] {
                    canvas.label(glyph, (row..canvas.height).chain(0..row).map(|y| Point::new(x, y)), None);
                }
                return;
            }
            // Just before a number it would read as "times".
            Self::TurnedDown(_) if canvas.width <= 4 => Direction::Right,
            Self::Pushed(Some(heading)) | Self::TurnedDown(Some(heading)) => heading.opposite(),
            _ => Direction::Left,
        };
        let places = canvas.rim(side, row);
        canvas.label(&glyph.to_string(), places, paper);
    }
}
