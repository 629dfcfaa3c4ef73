//! The things that move over the tiles: each side's front, and the hedgehog.

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect};
use ratatui::style::Style;

use super::tiles::{TileContext, draw_tile};
use crate::engine::Side;
use crate::tui::ui::Ui;
use crate::view::scene::{Inflow, Ink, Terrain, Walk};

/// Covers the part of a tile that a side has got to.
pub(super) fn draw_flow(flow: &Inflow, context: TileContext, rect: Rect, buffer: &mut Buffer, ui: &Ui) {
    let mut wet = Buffer::empty(rect);
    draw_tile(&flow.spot, context, rect, &mut wet, ui);
    let paper = flow.spot.paper(context.odd, context.ramp);
    let has_pixels = ui.has_pixels() && flow.spot.hero.is_none() && flow.spot.terrain != Terrain::Den;
    for at in rect.intersection(buffer.area).positions() {
        let (x, y) = (usize::from(at.x - rect.x), 2 * usize::from(at.y - rect.y));
        let depths = [y, y + 1].map(|y| flow.depth(rect.width.into(), [x, y]));
        let has_foam = flow.side == Side::Water && rect.height > 1 && depths.contains(&Some(0));
        match depths {
            [Some(_), Some(_)] if !(has_pixels && has_foam) => buffer[at] = wet[at].clone(),
            // A number that is there already stays whole.
            _ if !has_pixels || ![" ", "▀"].contains(&buffer[at].symbol()) => {}
            _ => {
                for (half, depth) in (0..).zip(depths).filter_map(|(half, depth)| Some((half, depth?))) {
                    let ink = if depth == 0 && has_foam { Ink::Foam } else { paper };
                    paint_pixel(buffer, [at.x, at.y], half, ink, ui);
                }
            }
        }
    }
}

/// `goal` is the tile that it walks to. Nothing is drawn outside `bounds`.
pub(super) fn draw_walk(walk: &Walk, goal: Rect, bounds: Rect, buffer: &mut Buffer, ui: &Ui) {
    let mut tile = Buffer::empty(goal);
    draw_tile(&walk.spot, TileContext::default(), goal, &mut tile, ui);
    let [x, y] = walk.offset([goal.width, goal.height].map(i32::from));
    let moved = goal.offset(Offset { x, y });
    for (from, to) in goal.positions().zip(moved.positions()).filter(|(_, to)| bounds.contains(*to)) {
        if let Some(cell) = buffer.cell_mut(to) {
            *cell = tile[from].clone();
        }
    }
}

/// Paints one of the two pixels of a character, and keeps the other.
fn paint_pixel(buffer: &mut Buffer, [x, y]: [u16; 2], half: u16, ink: Ink, ui: &Ui) {
    let Some(cell) = buffer.cell_mut((x, y)) else { return };
    let mut halves = [if cell.symbol() == "▀" { cell.fg } else { cell.bg }, cell.bg];
    halves[usize::from(half)] = ui.color(ink);
    cell.set_char('▀').set_style(Style::reset().fg(halves[0]).bg(halves[1]));
}
