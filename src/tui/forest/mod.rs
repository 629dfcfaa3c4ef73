//! Draws a picture of a forest at any scale, with its coordinates and marks.

mod camera;
mod canvas;
mod glyphs;
mod marks;
mod motion;
mod pixels;
mod pointer;
mod tiles;

pub(super) use camera::{Camera, Detail, Scale, Viewport, with_margins};
pub(super) use marks::{Mark, marks_of_step};
pub(super) use pointer::Pointer;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use rustc_hash::FxHashMap;
pub(super) use tiles::{TileContext, draw_tile};

use super::draw;
use super::ui::Ui;
use crate::map::{Position, Tile};
use crate::view::scene::{Ink, MovingSpot, Picture, Spot, has_sprite};

impl Viewport {
    pub(super) fn shows_sprite(&self, spot: &Spot, ui: &Ui) -> bool {
        ui.has_pixels() && has_sprite(spot, ui.palette.cast, self.rect_of_unit(0, 0).width.into())
    }
}

/// Whether the overlay has to be shown as a colour ramp.
pub(super) fn uses_ramp(picture: &dyn Picture, view: &Viewport) -> bool {
    picture.label_width() > 0 && !view.fits_label(picture.label_width())
}

pub(super) fn draw(picture: &dyn Picture, view: &Viewport, marks: &[(Position, Mark)], buffer: &mut Buffer, ui: &Ui) {
    if !view.rect.is_empty() {
        draw_coordinates(view, buffer, ui);
    }
    draw_cells(picture, view, marks, buffer, ui);
}

/// The forest without the numbers of its rows and columns.
pub(super) fn draw_cells(
    picture: &dyn Picture,
    view: &Viewport,
    marks: &[(Position, Mark)],
    buffer: &mut Buffer,
    ui: &Ui,
) {
    if view.rect.is_empty() {
        return;
    }
    match view.scale {
        Scale::Tiles(_) => draw_tiles(picture, view, marks, buffer, ui),
        Scale::Pixels(_) => pixels::draw(picture, view, uses_ramp(picture, view), marks, buffer, ui),
    }
}

fn draw_tiles(picture: &dyn Picture, view: &Viewport, marks: &[(Position, Mark)], buffer: &mut Buffer, ui: &Ui) {
    let map = picture.map();
    let (ramp, is_crowded) = (uses_ramp(picture, view), !view.fits_label(picture.digits().min(2)));
    let is_rock = |row: Option<usize>, column| {
        row.is_some_and(|row| row < map.rows() && map.tile(Position::new(row, column)) == Tile::Rock)
    };
    let (mut walks, mut marks_by_cell) = (Vec::new(), FxHashMap::<Position, Vec<Mark>>::default());
    marks.iter().for_each(|(cell, mark)| marks_by_cell.entry(*cell).or_default().push(*mark));
    for (down, across) in (0..view.down.shown).flat_map(|down| (0..view.across.shown).map(move |across| (down, across)))
    {
        let Position { row, column } = Position::new(view.down.cells(down).start, view.across.cells(across).start);
        let MovingSpot { still: spot, flow, walk } = picture.moving_spot(Position::new(row, column), !ramp);
        let context = TileContext {
            odd: (row + column) % 2 == 1,
            ramp,
            is_crowded,
            label_width: picture.label_width(),
            ridge: [is_rock(row.checked_sub(1), column), is_rock(Some(row + 1), column)],
            marks: marks_by_cell.get(&Position::new(row, column)).map_or(&[], Vec::as_slice),
        };
        let rect = view.rect_of_unit(down, across);
        draw_tile(&spot, context, rect, buffer, ui);
        if let Some(flow) = flow {
            motion::draw_flow(&flow, context, rect, buffer, ui);
        }
        walks.extend(walk.map(|walk| (walk, rect)));
    }
    for (walk, goal) in walks {
        motion::draw_walk(&walk, goal, view.rect, buffer, ui);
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
