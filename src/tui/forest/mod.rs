//! Draws a picture of a forest at any scale, with its coordinates and marks.

mod camera;
mod glyphs;
mod marks;
mod pixels;
mod pointer;
mod tiles;

pub(super) use camera::{Camera, Scale, Viewport};
pub(super) use marks::marks_of_step;
pub(super) use pointer::Pointer;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
pub(super) use tiles::{Dress, draw_tile};

use super::draw;
use super::ui::Ui;
use crate::map::{Position, Tile};
use crate::scene::{Ink, Picture};

/// Something that points at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Popped,
    Accepted,
    Refused,
    Differs,
    Guess,
    Cursor,
}

impl Mark {
    fn look(self) -> (char, Ink) {
        match self {
            Self::Popped => ('▶', Ink::Text),
            Self::Accepted => ('✓', Ink::Good),
            Self::Refused => ('✗', Ink::Bad),
            Self::Differs => ('!', Ink::Bad),
            Self::Guess => ('●', Ink::Accent),
            Self::Cursor => ('+', Ink::Text),
        }
    }
}

/// Whether the overlay has to be shown as a colour ramp.
pub(super) fn uses_ramp(picture: &dyn Picture, view: &Viewport) -> bool {
    picture.label_width() > 0 && !view.fits_label(picture.label_width())
}

pub(super) fn draw(picture: &dyn Picture, view: &Viewport, marks: &[(Position, Mark)], buffer: &mut Buffer, ui: &Ui) {
    if view.rect.is_empty() {
        return;
    }
    match view.scale {
        Scale::Tiles(_) => draw_tiles(picture, view, buffer, ui),
        Scale::Pixels(_) => pixels::draw(picture, view, buffer, ui),
    }
    draw_coordinates(view, buffer, ui);
    for (position, mark) in marks {
        if let Some(rect) = view.rect_of(*position) {
            draw_mark(*mark, rect, buffer, ui);
        }
    }
}

fn draw_tiles(picture: &dyn Picture, view: &Viewport, buffer: &mut Buffer, ui: &Ui) {
    let map = picture.map();
    let ramp = uses_ramp(picture, view);
    let is_rock = |row: Option<usize>, column| {
        row.is_some_and(|row| row < map.rows() && map.tile(Position::new(row, column)) == Tile::Rock)
    };
    for (down, across) in (0..view.down.shown).flat_map(|down| (0..view.across.shown).map(move |across| (down, across)))
    {
        let Position { row, column } = Position::new(view.down.cells(down).start, view.across.cells(across).start);
        let spot = picture.spot(Position::new(row, column), !ramp);
        let dress = Dress {
            odd: (row + column) % 2 == 1,
            ramp,
            plain: picture.label_width() > 0,
            ridge: [is_rock(row.checked_sub(1), column), is_rock(Some(row + 1), column)],
        };
        let rect = view.rect_of_unit(down, across);
        draw_tile(&spot, dress, rect, buffer, ui);
        if spot.differs {
            draw_mark(Mark::Differs, rect, buffer, ui);
        }
    }
}

/// Numbers every row and column where there is room, and round numbers where there is not.
fn draw_coordinates(view: &Viewport, buffer: &mut Buffer, ui: &Ui) {
    let size = view.size();
    let gutter = camera::gutter(size);
    let tile = view.rect_of_unit(0, 0);
    let stride = |axis: &camera::Axis, characters: u16, needed: usize| {
        let cells = axis.cells(axis.shown - 1).end - axis.cells(0).start;
        [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000]
            .into_iter()
            .find(|stride| stride * usize::from(characters) >= needed * cells)
            .unwrap_or(5000)
    };
    let numbered = |axis: camera::Axis, stride: usize| {
        (axis.cells(0).start.next_multiple_of(stride)..axis.cells(axis.shown - 1).end)
            .step_by(stride)
            .filter_map(move |cell| Some((cell, axis.unit(cell)?)))
    };
    let is_tiles = matches!(view.scale, Scale::Tiles(_));
    let digits = (size.columns - 1).to_string().len();
    for (column, unit) in
        numbered(view.across, stride(&view.across, view.rect.width, digits + if is_tiles { 1 } else { 3 }))
    {
        let text = column.to_string();
        let x = view.rect_of_unit(0, unit).x + tile.width.saturating_sub(text.len() as u16) / 2;
        if x + text.len() as u16 <= view.rect.right() {
            draw::write(buffer, &mut Rect::new(x, view.rect.y - 1, text.len() as u16, 1), &text, ui.ink(Ink::Dim));
        }
    }
    for (row, unit) in numbered(view.down, stride(&view.down, view.rect.height, if is_tiles { 1 } else { 2 })) {
        let y = view.rect_of_unit(unit, 0).y + (tile.height - 1) / 2;
        draw::write_right(
            buffer,
            &mut Rect::new(view.rect.x - gutter, y, gutter - 1, 1),
            &row.to_string(),
            ui.ink(Ink::Dim),
        );
    }
}

/// A badge on a small cell, and a frame with a badge on a large one. The cursor leaves room for another mark's badge.
pub(super) fn draw_mark(mark: Mark, rect: Rect, buffer: &mut Buffer, ui: &Ui) {
    let (badge, ink) = mark.look();
    let style = if ui.is_mono() { ui.badge(Ink::Text) } else { ui.badge(ink) };
    let (left, right, top, bottom) = (rect.x, rect.right() - 1, rect.y, rect.bottom() - 1);
    match (mark, rect.width) {
        // On the smallest tile the cursor only recolours, so that the cell can still be read.
        (Mark::Cursor, 2) if ui.is_mono() => {
            [(left, '['), (right, ']')].into_iter().for_each(|(x, bracket)| draw::put(buffer, x, top, bracket, style))
        }
        (Mark::Cursor, 2) => buffer.set_style(rect, style),
        (_, 1 | 2) => draw::put(buffer, right, top, badge, style),
        (Mark::Cursor, 6..) if ui.has_pixels() => {
            for (x, inward) in [(left, left + 1), (right, right - 1)] {
                for (y, half) in [(top, '▀'), (bottom, '▄')] {
                    draw::put(buffer, x, y, ' ', style);
                    draw::put(buffer, inward, y, half, ui.ink(ink));
                }
            }
        }
        (Mark::Cursor, _) => {
            let corners = [(left, top, '┏'), (right, top, '┓'), (left, bottom, '┗'), (right, bottom, '┛')];
            corners.into_iter().for_each(|(x, y, corner)| draw::put(buffer, x, y, corner, style));
        }
        // Many cells may differ at once, and frames round them all would hide the forest.
        (Mark::Differs, 6..) => {
            [badge, ' '].into_iter().zip(left..).for_each(|(character, x)| draw::put(buffer, x, top, character, style))
        }
        (_, 4) => {
            draw::fill(buffer, Rect { width: 2, x: left + 1, y: bottom, height: 1 }, ' ', style);
            draw::put(buffer, left + 1, bottom, badge, style);
        }
        _ => {
            for at in rect.positions().filter(|at| at.x == left || at.x == right || at.y == top || at.y == bottom) {
                match () {
                    () if at.x == left || at.x == right || !ui.has_pixels() => {
                        draw::put(buffer, at.x, at.y, ' ', style)
                    }
                    () => draw::put(buffer, at.x, at.y, if at.y == top { '▀' } else { '▄' }, ui.ink(ink)),
                }
            }
            // In the middle, clear of the cursor's corners.
            let middle = left + rect.width / 2;
            draw::put(buffer, middle - 1, top, badge, style);
            draw::put(buffer, middle, top, ' ', style);
        }
    }
}
