//! Small drawing tools. All of them clip, so no size of terminal can make them panic.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::ui::Ui;
use crate::text::{Emphasis, RichText, shortened};
use crate::view::scene::Ink;

pub(super) fn width_of(text: &str) -> u16 {
    u16::try_from(text.width()).unwrap_or(u16::MAX)
}

pub(super) fn put(buffer: &mut Buffer, x: u16, y: u16, character: char, style: Style) {
    if let Some(cell) = buffer.cell_mut((x, y)) {
        cell.set_char(character).set_style(style);
    }
}

pub(super) fn fill(buffer: &mut Buffer, area: Rect, character: char, style: Style) {
    area.positions().for_each(|at| put(buffer, at.x, at.y, character, style));
}

/// Writes at the left of the first row of `area`, and takes what it used off the area.
pub(super) fn write(buffer: &mut Buffer, area: &mut Rect, text: &str, style: Style) -> Rect {
    let text = shortened(text, area.width.into());
    let used = cut_left(area, width_of(&text));
    if !used.is_empty() {
        Span::styled(text, style).render(Rect { height: 1, ..used }, buffer);
    }
    used
}

/// Writes at the right of the first row of `area`, and takes what it used off the area.
pub(super) fn write_right(buffer: &mut Buffer, area: &mut Rect, text: &str, style: Style) -> Rect {
    write(buffer, &mut cut_right(area, width_of(text)), text, style)
}

pub(super) fn wrapped(text: &str, width: u16) -> Vec<String> {
    // Names such as two-queues are not broken at their hyphens.
    let options =
        textwrap::Options::new(usize::from(width.max(2))).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// Writes wrapped text from the top of `area`, and takes the rows that it used off the area.
pub(super) fn paragraph(buffer: &mut Buffer, area: &mut Rect, text: &str, style: Style) {
    let lines = wrapped(text, area.width);
    for (index, line) in lines.iter().enumerate() {
        let mut row = cut_top(area, 1);
        let line = if area.height == 0 { lines[index..].join(" ") } else { line.clone() };
        write(buffer, &mut row, &line, style);
    }
}

/// The rows that a text takes once it is wrapped.
pub(super) fn rows_of(text: &RichText, width: u16) -> u16 {
    u16::try_from(wrapped(&text.to_string(), width).len()).unwrap_or(u16::MAX)
}

/// A wrapped text, in `style` where it has no emphasis.
pub(super) fn rich_lines(text: &RichText, width: u16, style: Style, ui: &Ui) -> Vec<Line<'static>> {
    let span = |(text, emphasis)| match emphasis {
        Emphasis::Plain => Span::styled(text, style),
        Emphasis::Strong => Span::styled(text, ui.bold(Ink::HedgehogText)),
        Emphasis::Code if ui.is_mono() => Span::styled(text, style.italic()),
        Emphasis::Code => Span::styled(text, ui.ink(Ink::CodeNumber)),
    };
    text.runs(&wrapped(&text.to_string(), width)).into_iter().map(|runs| runs.into_iter().map(span).collect()).collect()
}

/// Writes lines from the top of `area`, and takes their rows off it. An ellipsis stands for those that do not fit.
pub(super) fn lines(buffer: &mut Buffer, area: &mut Rect, lines: &[Line]) {
    for (index, line) in lines.iter().enumerate().take(area.height.into()) {
        let mut row = cut_top(area, 1);
        let is_cut = area.height == 0 && index + 1 < lines.len();
        let more = is_cut.then(|| Span::raw(" …"));
        line.iter().chain(&more).for_each(|span| _ = write(buffer, &mut row, &span.content, span.style));
    }
}

pub(super) fn rich_paragraph(buffer: &mut Buffer, area: &mut Rect, text: &RichText, style: Style, ui: &Ui) {
    lines(buffer, area, &rich_lines(text, area.width, style, ui));
}

pub(super) fn centered(buffer: &mut Buffer, area: Rect, text: &str, style: Style) {
    let lines = wrapped(text, area.width);
    let area = middle(area, area.width, lines.len() as u16);
    lines.into_iter().zip(area.rows()).for_each(|(line, row)| Line::styled(line, style).centered().render(row, buffer));
}

/// Rules off the top row of `area` as a panel's heading. Returns the part of the rule after the title.
pub(super) fn heading(buffer: &mut Buffer, area: &mut Rect, title: &str, ui: &Ui) -> Rect {
    let mut row = cut_top(area, 1);
    fill(buffer, row, '─', ui.ink(Ink::Rule));
    write(buffer, &mut row, &format!("{title} "), ui.on(Ink::Text, Ink::Paper).patch(ui.bold(Ink::Text)));
    row
}

/// Draws an empty box over the middle of `area`, and returns the room inside it.
pub(super) fn popup(buffer: &mut Buffer, area: Rect, [width, height]: [u16; 2], title: &str, ui: &Ui) -> Rect {
    let outer = middle(area, width.saturating_add(4), height.saturating_add(2));
    // Half of a wide character left of the box would otherwise spill over its border.
    for y in (outer.top()..outer.bottom()).filter(|_| outer.x > 0) {
        if let Some(cell) = buffer.cell_mut((outer.x - 1, y)).filter(|cell| cell.symbol().width() > 1) {
            cell.set_char(' ');
        }
    }
    Clear.render(outer, buffer);
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .style(ui.on(Ink::Text, Ink::Paper))
        .border_style(ui.ink(Ink::Accent));
    block.title(Span::styled(format!(" {title} "), ui.bold(Ink::Accent))).render(outer, buffer);
    inset(outer, 2, 1)
}

pub(super) fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

pub(super) fn inset(area: Rect, across: u16, down: u16) -> Rect {
    middle(area, area.width.saturating_sub(2 * across), area.height.saturating_sub(2 * down))
}

pub(super) fn cut_top(area: &mut Rect, rows: u16) -> Rect {
    let part = Rect { height: rows.min(area.height), ..*area };
    (area.y, area.height) = (area.y + part.height, area.height - part.height);
    part
}

pub(super) fn cut_bottom(area: &mut Rect, rows: u16) -> Rect {
    let kept = cut_top(area, area.height.saturating_sub(rows));
    std::mem::replace(area, kept)
}

pub(super) fn cut_left(area: &mut Rect, columns: u16) -> Rect {
    let part = Rect { width: columns.min(area.width), ..*area };
    (area.x, area.width) = (area.x + part.width, area.width - part.width);
    part
}

pub(super) fn cut_right(area: &mut Rect, columns: u16) -> Rect {
    let kept = cut_left(area, area.width.saturating_sub(columns));
    std::mem::replace(area, kept)
}
