//! A real program's source. Every line is shown whole, with its own indentation.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::code::{Piece, draw_piece, gutter, pieces};
use crate::runs::trace::{Hue, Line, LineNumber, Listing};
use crate::tui::draw;
use crate::tui::ui::Ui;
use crate::view::scene::Ink;

#[derive(Clone, Copy)]
pub(in crate::tui) struct Marks {
    /// The line that has just run.
    pub running: Option<LineNumber>,
    pub chosen: Option<LineNumber>,
    pub in_view: Option<LineNumber>,
}

/// The rest of a long line hangs a little further in than its start.
fn wrapped(line: &Line, width: u16) -> Vec<Piece> {
    const HANG: usize = 2;
    /// Deep in a narrow panel, the words matter more than their place.
    const NARROWEST: usize = 14;
    let indentation = line.indentation().min(usize::from(width).saturating_sub(NARROWEST));
    let (words, room) = (line.words().collect::<Piece>(), width.saturating_sub(indentation as u16));
    let first = pieces(&words, room).swap_remove(0);
    let rest = Some(words[first.len()..].to_vec()).filter(|rest| !rest.is_empty());
    let rest = rest.into_iter().flat_map(|rest| pieces(&rest, room.saturating_sub(HANG as u16)));
    let indented = |by, piece: Piece| std::iter::repeat_n((' ', Hue::Plain), by).chain(piece).collect();
    [indented(indentation, first)].into_iter().chain(rest.map(|piece| indented(indentation + HANG, piece))).collect()
}

/// Each row of the panel: its line, whether it is that line's first, and its text.
fn rows(listing: &Listing, in_view: Option<LineNumber>, area: Rect) -> Vec<(LineNumber, bool, Piece)> {
    let (lines, height, width) = (&listing.lines, usize::from(area.height), area.width.saturating_sub(gutter(listing)));
    let Some(last) = lines.len().checked_sub(1) else { return Vec::new() };
    let index = in_view.map_or(0, |line| (line.0 as usize).saturating_sub(1).min(last));
    // The first of the lines that fit in so many rows, if the last is `end`.
    let top_for = |end: usize, mut rows: usize| {
        let fits = |at: &usize| rows.checked_sub(wrapped(&lines[*at], width).len()).map(|left| rows = left).is_some();
        (0..=end).rev().take_while(fits).last().unwrap_or(end)
    };
    // The view moves by a third of its height at a time, so that it does not shake with every step.
    let stride = (height / 3).max(1);
    let first = top_for(index / stride * stride, stride + 1)
        .min(top_for(last, height))
        .max(top_for((index + 1).min(last), height))
        .min(index);
    let of_line =
        |(number, line)| wrapped(line, width).into_iter().enumerate().map(move |(at, piece)| (number, at == 0, piece));
    listing.numbered().skip(first).flat_map(of_line).take(height).collect()
}

/// The line that stands in a row of the screen.
pub(in crate::tui) fn line_at(
    listing: &Listing,
    in_view: Option<LineNumber>,
    area: Rect,
    row: u16,
) -> Option<LineNumber> {
    rows(listing, in_view, area).get(usize::from(row.checked_sub(area.y)?)).map(|(number, ..)| *number)
}

pub(in crate::tui) fn draw(listing: &Listing, marks: Marks, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    for ((number, is_first, piece), mut row) in rows(listing, marks.in_view, area).into_iter().zip(area.rows()) {
        let (is_running, is_blamed) = (marks.running == Some(number), listing.lines[number.0 as usize - 1].decisive);
        if is_running {
            draw::fill(buffer, row, ' ', ui.on(Ink::Text, Ink::Highlight));
        }
        let mut margin = draw::cut_left(&mut row, gutter(listing));
        if is_first {
            let ink = if is_blamed { Ink::Bad } else { Ink::Dim };
            draw::write_right(buffer, &mut margin, if is_running { "▶" } else { " " }, ui.bold(Ink::Accent));
            draw::write(buffer, &mut margin, if is_blamed { "◆" } else { " " }, ui.ink(ink));
            let style = if marks.chosen == Some(number) { ui.badge(Ink::Text) } else { ui.ink(ink) };
            draw::write_right(buffer, &mut margin, &number.0.to_string(), style);
        }
        draw_piece(&piece, if is_blamed { Ink::Accent } else { Ink::Text }, is_running, &mut row, buffer, ui);
    }
}
