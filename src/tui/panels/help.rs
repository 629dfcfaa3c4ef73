//! Every key of the screen below: the few that matter most, and then the rest in groups.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::tui::draw;
use crate::tui::keys::{Binding, Topic};
use crate::tui::ui::Ui;
use crate::view::scene::Ink;

const LEADING_KEYS: usize = 6;
/// The rows of the box that are not keys: its border, and the two lines on the mouse.
const FRAME_ROWS: usize = 4;

enum Line {
    Heading(String),
    Key { keys: String, text: String, leads: bool },
    Gap,
}

struct Column {
    lines: Vec<Line>,
    widths: [u16; 2],
}

impl Column {
    fn new(groups: Vec<Vec<Line>>, is_airy: bool) -> Self {
        let mut lines = Vec::new();
        for group in groups {
            lines.extend((is_airy && !lines.is_empty()).then_some(Line::Gap));
            lines.extend(group);
        }
        let width = |line: &Line| match line {
            Line::Key { keys, text, .. } => [keys, text].map(|part| draw::width_of(part) + 2),
            _ => [0, 0],
        };
        Self { widths: [0, 1].map(|part| lines.iter().map(|line| width(line)[part]).max().unwrap_or(0)), lines }
    }
}

fn groups(bindings: &[&Binding], ui: &Ui) -> Vec<Vec<Line>> {
    let words = ui.words;
    // A screen names its most useful keys first, and gives them a word in the footer.
    let leading: Vec<&Binding> = bindings.iter().copied().filter(|it| it.hint.is_some()).take(LEADING_KEYS).collect();
    let line =
        |binding: &Binding, leads| Line::Key { keys: binding.label(ui, true), text: (binding.help)(words), leads };
    let rest = |topic: Topic| {
        let is_left = |binding: &&&Binding| !leading.iter().any(|first| std::ptr::eq(*first, **binding));
        let of_topic = |binding: &&&Binding| binding.actions.first().is_some_and(|(action, _)| action.topic() == topic);
        bindings.iter().filter(is_left).filter(of_topic).map(|binding| line(binding, false)).collect::<Vec<_>>()
    };
    let groups = [
        (words.help_first(), leading.iter().map(|binding| line(binding, true)).collect()),
        (words.help_time(), rest(Topic::Time)),
        (words.help_drawing(), rest(Topic::Drawing)),
        (words.help_looking(), rest(Topic::Looking)),
        (words.help_elsewhere(), rest(Topic::Elsewhere)),
    ];
    let headed = |(title, lines): (String, Vec<Line>)| [Line::Heading(title)].into_iter().chain(lines).collect();
    groups.into_iter().filter(|(_, lines)| !lines.is_empty()).map(headed).collect()
}

/// The first arrangement that fits, from one airy column to two tight ones. If none does, one column scrolls.
fn columns(bindings: &[&Binding], area: Rect, ui: &Ui) -> Vec<Column> {
    let one = |is_airy| vec![Column::new(groups(bindings, ui), is_airy)];
    let two = |is_airy| {
        let mut left = groups(bindings, ui);
        let rows = |groups: &[Vec<Line>]| groups.iter().map(Vec::len).sum::<usize>();
        let split = (1..=left.len()).min_by_key(|split| rows(&left[..*split]).max(rows(&left[*split..])));
        let right = left.split_off(split.unwrap_or(0));
        vec![Column::new(left, is_airy), Column::new(right, is_airy)]
    };
    let fits =
        |columns: &Vec<Column>| height(columns) + FRAME_ROWS <= area.height.into() && width(columns) + 4 <= area.width;
    [one(true), two(true), two(false)].into_iter().find(fits).unwrap_or_else(|| one(false))
}

fn width(columns: &[Column]) -> u16 {
    columns.iter().flat_map(|column| column.widths).sum::<u16>().saturating_sub(2)
}

fn height(columns: &[Column]) -> usize {
    columns.iter().map(|column| column.lines.len()).max().unwrap_or(0)
}

/// How far the help can be scrolled.
pub(in crate::tui) fn hidden_rows(bindings: &[&Binding], area: Rect, ui: &Ui) -> usize {
    (height(&columns(bindings, area, ui)) + FRAME_ROWS).saturating_sub(area.height.into())
}

pub(in crate::tui) fn draw(bindings: &[&Binding], scroll: usize, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let (columns, hidden) = (columns(bindings, area, ui), hidden_rows(bindings, area, ui));
    let last_lines =
        [if hidden > 0 { ui.words.help_scrolls() } else { ui.words.help_mouse() }, ui.words.help_selecting()];
    let widest = last_lines.iter().map(|line| draw::width_of(line)).fold(width(&columns), u16::max);
    let mut inside = draw::popup(buffer, area, [widest, height(&columns) as u16 + 3], &ui.words.help_title(), ui);
    for line in last_lines.iter().rev() {
        draw::write(buffer, &mut draw::cut_bottom(&mut inside, 1), line, ui.ink(Ink::Dim));
    }
    for Column { lines, widths } in columns {
        let column = draw::cut_left(&mut inside, widths[0] + widths[1]);
        for (line, mut row) in lines.iter().skip(scroll.min(hidden)).zip(column.rows()) {
            match line {
                Line::Heading(title) => {
                    draw::heading(buffer, &mut Rect { width: row.width.saturating_sub(2), ..row }, title, ui);
                }
                Line::Key { keys, text, leads } => {
                    let (key_style, ink) =
                        if *leads { (ui.bold(Ink::Accent), Ink::Text) } else { (ui.ink(Ink::Accent), Ink::Dim) };
                    draw::write(buffer, &mut draw::cut_left(&mut row, widths[0]), keys, key_style);
                    draw::write(buffer, &mut row, text, ui.ink(ink));
                }
                Line::Gap => {}
            }
        }
    }
}
