//! The key to a forest.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::scene::{BANDS, Ink, Overlay, Spot};
use crate::tui::draw;
use crate::tui::forest::{self, Dress, Mark};
use crate::tui::ui::Ui;

type Swatch = (Spot, String);

fn width(entries: &[Swatch], gap: u16) -> u16 {
    entries.iter().map(|(_, name)| 3 + draw::width_of(name) + gap).sum::<u16>().saturating_sub(gap)
}

/// The rows that a legend should get. The last two entries are the most obvious, and not worth a row of their own.
pub(in crate::tui) fn height(entries: &[Swatch], columns: u16) -> u16 {
    if width(&entries[..entries.len().saturating_sub(2)], 1) <= columns { 1 } else { 2 }
}

/// The columns of a legend that stands beside its forest.
pub(in crate::tui) const COLUMN_WIDTH: u16 = 36;

fn is_column(area: Rect) -> bool {
    area.height > 2
}

pub(in crate::tui) fn draw(entries: &[Swatch], area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let (mut rest, is_column) = (entries, is_column(area));
    for row in area.rows().step_by(if is_column { 2 } else { 1 }) {
        let most = if is_column { rest.len().min(1) } else { rest.len() };
        let fitting = (0..=most).rfind(|count| width(&rest[..*count], 1) <= row.width).unwrap_or(most.min(1));
        let entries;
        (entries, rest) = rest.split_at(fitting);
        let gap = (1..=4).rfind(|gap| width(entries, *gap) <= row.width).unwrap_or(1);
        let mut row = if is_column { row } else { draw::middle(row, width(entries, gap), 1) };
        for (spot, name) in entries {
            let swatch = draw::cut_left(&mut row, 2);
            forest::draw_tile(spot, Dress::default(), swatch, buffer, ui);
            if spot.differs {
                forest::draw_mark(Mark::Differs, swatch, swatch, buffer, ui);
            }
            draw::write(buffer, &mut row, &format!(" {name}"), ui.ink(Ink::Dim));
            draw::cut_left(&mut row, gap);
        }
    }
}

/// Says what an overlay shows and, if it is a ramp, the values at its two ends.
pub(in crate::tui) fn draw_overlay(
    overlay: Overlay,
    ramp_to: Option<u32>,
    mut area: Rect,
    buffer: &mut Buffer,
    ui: &Ui,
) {
    let Some(greatest) = ramp_to else {
        return draw::centered(buffer, area, &overlay.describe(ui.words), ui.ink(Ink::Accent));
    };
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
        forest::draw_tile(&spot, Dress { ramp: true, ..Dress::default() }, draw::cut_left(&mut ramp, 2), buffer, ui);
    }
}
