//! Every key of the screen below, in one or two columns.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::scene::Ink;
use crate::tui::draw;
use crate::tui::keys::Binding;
use crate::tui::ui::Ui;

struct HelpColumn {
    lines: Vec<[String; 2]>,
    widths: [u16; 2],
}

impl HelpColumn {
    fn new(bindings: &[&Binding], ui: &Ui) -> Self {
        let lines: Vec<[String; 2]> =
            bindings.iter().map(|binding| [binding.label(ui, true), (binding.help)(ui.words)]).collect();
        let widths = [0, 1].map(|part| lines.iter().map(|line| draw::width_of(&line[part]) + 2).max().unwrap_or(0));
        Self { lines, widths }
    }
}

/// The rows of the box that are not keys: its border, and the line on the mouse with its gap.
const FRAME_ROWS: usize = 4;

fn columns(bindings: &[&Binding], area: Rect, ui: &Ui) -> Vec<HelpColumn> {
    let two: Vec<HelpColumn> =
        bindings.chunks(bindings.len().div_ceil(2).max(1)).map(|half| HelpColumn::new(half, ui)).collect();
    let fits_in_one = bindings.len() + FRAME_ROWS <= area.height.into();
    if !fits_in_one && width(&two) + 4 <= area.width { two } else { vec![HelpColumn::new(bindings, ui)] }
}

fn width(columns: &[HelpColumn]) -> u16 {
    columns.iter().flat_map(|column| column.widths).sum::<u16>().saturating_sub(2)
}

/// How far the help can be scrolled.
pub(in crate::tui) fn hidden_rows(bindings: &[&Binding], area: Rect, ui: &Ui) -> usize {
    (columns(bindings, area, ui)[0].lines.len() + FRAME_ROWS).saturating_sub(area.height.into())
}

pub(in crate::tui) fn draw(bindings: &[&Binding], scroll: usize, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let (columns, hidden) = (columns(bindings, area, ui), hidden_rows(bindings, area, ui));
    let last_line = if hidden > 0 { ui.words.help_scrolls() } else { ui.words.help_mouse() };
    let size = [width(&columns).max(draw::width_of(&last_line)), columns[0].lines.len() as u16 + 2];
    let mut inside = draw::popup(buffer, area, size, &ui.words.help_title(), ui);
    draw::write(buffer, &mut draw::cut_bottom(&mut inside, 1), &last_line, ui.ink(Ink::Dim));
    draw::cut_bottom(&mut inside, 1);
    for HelpColumn { lines, widths } in columns {
        let column = draw::cut_left(&mut inside, widths[0] + widths[1]);
        for ([keys, text], mut row) in lines.iter().skip(scroll.min(hidden)).zip(column.rows()) {
            draw::write(buffer, &mut draw::cut_left(&mut row, widths[0]), keys, ui.bold(Ink::Accent));
            draw::write(buffer, &mut row, text, ui.ink(Ink::Text));
        }
    }
}
