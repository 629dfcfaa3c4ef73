//! A lesson's text beside its screen, and a message in a box.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::tui::draw;
use crate::tui::screen::{Note, Tone};
use crate::tui::ui::Ui;
use crate::view::scene::Ink;

const NARROWEST_COLUMN: u16 = 31;
/// Below this width a column would take too much of it.
const WIDE_ENOUGH: u16 = 110;
/// So that the screen below does not move with every remark.
const LOWEST_BAND: u16 = 3;

/// Takes the room for `notes` off `area`: a column at the left, or a band at the top if the width is short.
pub(in crate::tui) fn cut(area: &mut Rect, notes: &[Note], screen_width: u16) -> Rect {
    if notes.is_empty() {
        return Rect::ZERO;
    }
    if area.width >= WIDE_ENOUGH.max(NARROWEST_COLUMN + screen_width) {
        return draw::cut_left(area, (area.width / 4).clamp(NARROWEST_COLUMN, 48).min(area.width - screen_width));
    }
    let rows = rows(&run_together(notes), area.width.saturating_sub(2), false);
    draw::cut_top(area, rows.max(LOWEST_BAND).min(area.height / 2))
}

/// In a band, details that follow one another share their rows.
fn run_together(notes: &[Note]) -> Vec<Note> {
    let groups = notes.chunk_by(|one, next| one.tone == Tone::Detail && next.tone == Tone::Detail);
    let joined = |group: &[Note]| group[1..].iter().fold(group[0].text.clone(), |text, next| text.then(&next.text));
    groups.map(|group| group[0].tone.note(joined(group))).collect()
}

/// A detail follows the note before it without a gap.
fn has_gap(notes: &[Note], index: usize, spaced: bool) -> bool {
    spaced && index > 0 && notes[index].tone != Tone::Detail
}

fn rows(notes: &[Note], width: u16, spaced: bool) -> u16 {
    let rows =
        |index: usize| draw::rows_of(&notes[index].text, width).saturating_add(has_gap(notes, index, spaced).into());
    (0..notes.len()).map(rows).fold(0, u16::saturating_add)
}

fn lines(notes: &[Note], width: u16, spaced: bool, ui: &Ui) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (index, Note { text, tone }) in notes.iter().enumerate() {
        lines.extend(has_gap(notes, index, spaced).then(Line::default));
        let is_bold = matches!(tone, Tone::Title | Tone::Good | Tone::Bad);
        lines.extend(draw::rich_lines(text, width, if is_bold { ui.bold(tone.ink()) } else { ui.ink(tone.ink()) }, ui));
    }
    lines
}

pub(in crate::tui) fn draw(notes: &[Note], mut area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let is_column = area.width < buffer.area.width;
    if is_column {
        draw::fill(buffer, draw::cut_right(&mut area, 1), '│', ui.ink(Ink::Rule));
    } else {
        buffer.set_style(area, ui.on(Ink::Text, Ink::Banner));
    }
    let mut area = draw::inset(area, 1, 0);
    let mut notes = if is_column { notes.to_vec() } else { run_together(notes) };
    if rows(&notes, area.width, is_column) > area.height
        && notes.iter().any(|note| !matches!(note.tone, Tone::Title | Tone::Background))
    {
        notes.retain(|note| note.tone != Tone::Background);
    }
    let lines = lines(&notes, area.width, is_column, ui);
    draw::lines(buffer, &mut area, &lines);
}

/// The rows of notes that have the screen to themselves.
pub(in crate::tui) fn page_height(notes: &[Note], width: u16) -> u16 {
    rows(notes, width, true)
}

/// `scroll` is the number of rows to leave out at the top, if they do not all fit.
pub(in crate::tui) fn draw_page(notes: &[Note], scroll: usize, mut area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let lines = lines(notes, area.width, true, ui);
    let scroll = scroll.min(lines.len().saturating_sub(area.height.into()));
    draw::lines(buffer, &mut area, &lines[scroll..]);
}

pub(in crate::tui) fn dialog(title: &str, text: &str, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let width = area.width.saturating_sub(6).min(draw::width_of(text).max(44)).min(100);
    let inside = draw::popup(buffer, area, [width, draw::wrapped(text, width).len() as u16 + 2], title, ui);
    draw::paragraph(buffer, &mut draw::inset(inside, 0, 1), text, ui.ink(Ink::Text));
}
