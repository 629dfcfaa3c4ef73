//! The things that move over the tiles: water, hedgehogs, and the sparks at the end.

use std::f64::consts::TAU;

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect};

use super::tiles::{Dress, draw_tile, paint_pixel};
use super::{Scale, Viewport, glyphs};
use crate::map::Position;
use crate::scene::{Ground, Inflow, Ink, Share, Walk};
use crate::tui::draw;
use crate::tui::ui::Ui;

/// Covers the part of a tile that the water has got to.
pub(super) fn draw_flow(flow: &Inflow, dress: Dress, rect: Rect, buffer: &mut Buffer, ui: &Ui) {
    let mut wet = Buffer::empty(rect);
    draw_tile(&flow.spot, dress, rect, &mut wet, ui);
    let paper = flow.spot.paper(dress.odd, dress.ramp);
    let has_pixels = ui.has_pixels() && !flow.spot.is_filled();
    for at in rect.intersection(buffer.area).positions() {
        let (x, y) = (usize::from(at.x - rect.x), 2 * usize::from(at.y - rect.y));
        let depths = [y, y + 1].map(|y| flow.depth(rect.width.into(), [x, y]));
        let has_foam = rect.height > 1 && depths.contains(&Some(0));
        match depths {
            [Some(_), Some(_)] if !(has_pixels && has_foam) => buffer[at] = wet[at].clone(),
            _ if !has_pixels => {}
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
pub(super) fn draw_walk(walk: &Walk, dress: Dress, goal: Rect, bounds: Rect, buffer: &mut Buffer, ui: &Ui) {
    let mut tile = Buffer::empty(goal);
    draw_tile(&walk.spot, dress, goal, &mut tile, ui);
    let [x, y] = walk.offset([goal.width, goal.height].map(i32::from));
    let moved = goal.offset(Offset { x, y });
    for (from, to) in goal.positions().zip(moved.positions()).filter(|(_, to)| bounds.contains(*to)) {
        if let Some(cell) = buffer.cell_mut(to) {
            *cell = tile[from].clone();
        }
    }
}

/// The short ending of a run.
#[derive(Clone, Copy, Debug)]
pub(in crate::tui) struct Finale {
    /// Where the hedgehog is.
    pub cell: Position,
    pub is_happy: bool,
    pub share: Share,
}

/// Sparks fly out from a hedgehog that has escaped, and rings close in on one that has not.
pub(in crate::tui) fn draw_finale(finale: Finale, is_by_water: bool, view: &Viewport, buffer: &mut Buffer, ui: &Ui) {
    let (Some(tile), Scale::Tiles(height)) = (view.rect_of(finale.cell), view.scale) else { return };
    let center = [f64::from(tile.x) + f64::from(tile.width) / 2.0, f64::from(tile.y) + f64::from(tile.height) / 2.0];
    let (marks, inks) = match finale.is_happy {
        true => (['★', '*'], [Ink::Accent, Ink::Good]),
        false if is_by_water => ([glyphs::pattern(Ground::NewWater, ui); 2], [Ink::Foam, Ink::Bad]),
        false => (['✗'; 2], [Ink::Bad; 2]),
    };
    let count = 8 + 2 * u32::from(height);
    for (ring, (mark, ink)) in (0..).zip(marks.into_iter().zip(inks)) {
        let share = finale.share.within(0.25 * f64::from(ring), 0.75 + 0.25 * f64::from(ring));
        if share == Share::NONE || share == Share::ALL {
            continue;
        }
        let spread = if finale.is_happy { share } else { share.reversed() };
        let radius = f64::from(height) * 0.6 + spread.of(f64::from(height) * 1.5 + 2.0);
        for spark in 0..count {
            let (down, right) = (TAU * (f64::from(spark) + f64::from(ring) / 2.0) / f64::from(count)).sin_cos();
            let [x, y] = [center[0] + 2.0 * radius * right, center[1] + radius * down].map(|at| at.floor() as u16);
            if view.rect.contains((x, y).into()) && !tile.contains((x, y).into()) {
                draw::put(buffer, x, y, mark, ui.bold(ink));
            }
        }
    }
}
