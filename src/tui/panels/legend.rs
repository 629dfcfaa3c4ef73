//! The key to a forest.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::runs::timeline::Timeline;
use crate::tui::draw;
use crate::tui::forest::{self, Detail, TileContext, Viewport};
use crate::tui::ui::Ui;
use crate::view::scene::{self, BANDS, CellRoom, Ink, Lens, Overlay, Picture, Scene, Spot};

type Swatch = (Spot, String);

fn width(entries: &[Swatch], gap: u16) -> u16 {
    entries.iter().map(|(_, name)| 3 + draw::width_of(name) + gap).sum::<u16>().saturating_sub(gap)
}

/// The rows that a legend gets. Its entries change as a run goes on, and the forest must not move for that.
pub(in crate::tui) fn height(columns: u16) -> u16 {
    if columns < 60 { 2 } else { 1 }
}

/// The columns of a legend that stands beside its forest.
pub(in crate::tui) const COLUMN_WIDTH: u16 = 36;

fn is_column(area: Rect) -> bool {
    area.height > 2
}

/// For one scene, or for two of one map.
pub(in crate::tui) fn draw(scenes: &[Scene], view: &Viewport, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    match scenes.first().filter(|scene| scene.lens.overlay != Overlay::None) {
        Some(scene) => draw_overlay(scene, view, area, buffer, ui),
        None => {
            let has_numbers = scenes.iter().all(|scene| view.fits_label(scene.digits().min(2)));
            let room = CellRoom { has_numbers, is_dotted: view.scale.detail() <= Detail::Digits };
            draw_swatches(scene::legend(ui.words, scenes, room), view, area, buffer, ui);
        }
    }
}

/// For a forest without numbers.
pub(in crate::tui) fn draw_scenery(
    run: &Timeline,
    has_search: bool,
    view: &Viewport,
    area: Rect,
    buffer: &mut Buffer,
    ui: &Ui,
) {
    draw_swatches(scene::scenery_legend(ui.words, run, has_search), view, area, buffer, ui);
}

fn draw_swatches(mut entries: Vec<Swatch>, view: &Viewport, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    // A drawing of the hedgehog needs no key, and its letter would be a wrong one.
    entries.retain(|(spot, _)| !(spot.hero.is_some() && view.shows_sprite(spot, ui)));
    let (mut rest, is_column) = (&entries[..], is_column(area));
    for row in area.rows().step_by(if is_column { 2 } else { 1 }) {
        let most = if is_column { rest.len().min(1) } else { rest.len() };
        let fitting = (0..=most).rfind(|count| width(&rest[..*count], 2) <= row.width).unwrap_or(most.min(1));
        let entries;
        (entries, rest) = rest.split_at(fitting);
        let gap = (2..=4).rfind(|gap| width(entries, *gap) <= row.width).unwrap_or(2);
        let mut row = if is_column { row } else { draw::middle(row, width(entries, gap), 1) };
        for (spot, name) in entries {
            let swatch = draw::cut_left(&mut row, 2);
            forest::draw_tile(spot, TileContext::default(), swatch, buffer, ui);
            draw::write(buffer, &mut row, &format!(" {name}"), ui.ink(Ink::Dim));
            draw::cut_left(&mut row, gap);
        }
    }
}

/// Says what an overlay shows and, if it is a ramp, the values at its two ends.
fn draw_overlay(scene: &Scene, view: &Viewport, mut area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let Lens { overlay, looks_ahead, .. } = scene.lens;
    if !forest::uses_ramp(scene, view) {
        return draw::centered(buffer, area, &overlay.describe(ui.words), ui.ink(Ink::Accent));
    }
    let is_known = looks_ahead || scene.now.finished;
    let greatest = if is_known { overlay.greatest(scene.timeline).to_string() } else { ui.words.ramp_later() };
    let mut name = overlay.as_ramp().describe(ui.words);
    if is_column(area) {
        draw::paragraph(buffer, &mut area, &std::mem::take(&mut name), ui.ink(Ink::Accent));
        area.height = area.height.min(1);
    }
    let (before, after) = (format!("{name}  0 "), format!(" {greatest}"));
    let mut row = draw::middle(area, draw::width_of(&before) + 2 * BANDS as u16 + draw::width_of(&after), 1);
    draw::write_right(buffer, &mut row, &after, ui.ink(Ink::Accent));
    let mut ramp = draw::cut_right(&mut row, 2 * BANDS as u16);
    draw::write(buffer, &mut row, &before, ui.ink(Ink::Accent));
    for band in 0..BANDS as u8 {
        let spot = Spot { band: Some(band), ..Spot::default() };
        forest::draw_tile(
            &spot,
            TileContext { ramp: true, ..TileContext::default() },
            draw::cut_left(&mut ramp, 2),
            buffer,
            ui,
        );
    }
}
