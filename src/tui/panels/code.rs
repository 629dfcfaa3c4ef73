//! The listing, with the line that has just run and the values that it sees.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::runs::timeline::{Snapshot, StepSize, Timeline};
use crate::runs::trace::{Difference, Hue, Line, LineNumber, Listing};
use crate::text::shortened;
use crate::tui::draw;
use crate::tui::ui::Ui;
use crate::view::scene::Ink;

/// The longest line of pseudocode, with its number and its two markers.
pub(in crate::tui) const WIDTH: u16 = 44;

/// The columns that a listing would like to have.
pub(in crate::tui) fn width_of(listing: &Listing) -> u16 {
    let longest = listing.lines.iter().map(|line| draw::width_of(&line.text)).max().unwrap_or(0);
    longest.saturating_add(gutter(listing))
}

/// The columns before a line's text.
pub(super) fn gutter(listing: &Listing) -> u16 {
    listing.lines.len().to_string().len() as u16 + 2
}

fn live_values(timeline: &Timeline, now: &Snapshot, size: StepSize) -> String {
    match timeline.loop_on_show(now, size) {
        Some(running) if running.saves_size => {
            format!(" size={} left={}", running.size, running.size.saturating_sub(running.pops))
        }
        Some(running) => format!(" popped={} len={}", running.pops, running.length),
        None => String::new(),
    }
}

/// The lines that are `pointed` at are marked in place of the decisive ones, if there are any.
pub(in crate::tui) fn draw(
    timeline: &Timeline,
    now: &Snapshot,
    size: StepSize,
    pointed: &[LineNumber],
    mut area: Rect,
    buffer: &mut Buffer,
    ui: &Ui,
) {
    let listing = &timeline.trace.listing;
    if area.height > 1 {
        let mut rule = draw::heading(buffer, &mut area, &ui.words.code_title(), ui);
        draw::write_right(buffer, &mut rule, &live_values(timeline, now, size), ui.on(Ink::Accent, Ink::Paper));
    }
    let (is_introduced, running) = (timeline.trace.commentary.introduction.is_some(), timeline.line_at(now, size));
    match pointed {
        lines @ [_, ..] => {
            let mut listing = listing.clone();
            (1..).zip(&mut listing.lines).for_each(|(number, it)| it.decisive = lines.contains(&LineNumber(number)));
            let focus = if now.side.is_none() { Focus::Decisive } else { Focus::Running(running) };
            draw_around(&listing, focus, true, area, buffer, ui);
        }
        [] => {
            // Before the first step, one row is best spent on the line that the introduction speaks of.
            let decisive = listing.decisive_line().filter(|_| is_introduced && area.height == 1 && now.side.is_none());
            draw_around(listing, Focus::Running(decisive.or(running)), is_introduced, area, buffer, ui);
        }
    }
}

/// What has to be in view.
#[derive(Clone, Copy)]
pub(in crate::tui) enum Focus {
    /// The current line, which is marked.
    Running(Option<LineNumber>),
    /// The decisive lines, while no line is current.
    Decisive,
}

/// As much of a listing as fits round its focus. The current line is never cut: it takes more rows if it must.
pub(in crate::tui) fn draw_around(
    listing: &Listing,
    focus: Focus,
    marks_decisive: bool,
    mut area: Rect,
    buffer: &mut Buffer,
    ui: &Ui,
) {
    let (current, middle) = match focus {
        Focus::Running(line) => (line, line),
        Focus::Decisive => (None, listing.decisive_line()),
    };
    let (rows, gutter) = (usize::from(area.height), gutter(listing));
    let room = area.width.saturating_sub(gutter);
    let index =
        middle.map_or(0, |number| number.0.saturating_sub(1) as usize).min(listing.lines.len().saturating_sub(1));
    let Some(line) = listing.lines.get(index) else { return };
    // The view moves by a third of its height at a time, so that it does not shake with every step.
    let stride = (rows / 3).max(1);
    let extra_rows = pieces(&Dedent::NONE.apply(line), room).len() - 1;
    let (first, last) = match focus {
        Focus::Running(_) => ((index / stride * stride).saturating_sub(stride), index),
        // A line is best understood from the top of its loop.
        Focus::Decisive => (
            listing.lines[..=index].iter().rposition(|line| line.indentation() == 0).unwrap_or(0),
            listing.lines.iter().rposition(|line| line.decisive).unwrap_or(index),
        ),
    };
    let first = first.min(listing.lines.len().saturating_sub(rows));
    let first = first.max((last + 1 + extra_rows).saturating_sub(rows)).min(index);

    let shown = || listing.numbered().skip(first).take(rows);
    let is_tight = shown().any(|(_, line)| line.text.width() > room.into());
    let layout = Dedent::for_lines(shown().map(|(_, line)| line), is_tight);
    for (number, line) in shown() {
        let is_current = current == Some(number);
        let text = layout.apply(line);
        let pieces = if is_current { pieces(&text, room) } else { vec![text] };
        for (index, piece) in pieces.iter().enumerate() {
            let mut row = draw::cut_top(&mut area, 1);
            if is_current {
                draw::fill(buffer, row, ' ', ui.on(Ink::Text, Ink::Highlight));
            }
            let mut margin = draw::cut_left(&mut row, gutter);
            if index == 0 {
                draw::write_right(buffer, &mut margin, if is_current { "▶" } else { " " }, ui.bold(Ink::Accent));
                let decisive = if listing.is_file { Ink::Bad } else { Ink::Accent };
                let ink = if line.decisive { decisive } else { Ink::Dim };
                draw::write(buffer, &mut margin, if line.decisive { "◆" } else { " " }, ui.ink(ink));
                draw::write_right(buffer, &mut margin, &number.0.to_string(), ui.ink(ink));
            }
            let ink = if line.decisive && marks_decisive { Ink::Accent } else { Ink::Text };
            draw_piece(piece, ink, is_current, &mut row, buffer, ui);
        }
    }
}

/// How lines give up indentation where the width is short.
#[derive(Clone, Copy)]
struct Dedent {
    /// What all of them have, which is dropped.
    shared: usize,
    /// What is left is divided by this.
    shrink: usize,
}

impl Dedent {
    const NONE: Self = Self { shared: 0, shrink: 1 };

    fn for_lines<'a>(lines: impl Iterator<Item = &'a Line>, is_tight: bool) -> Self {
        let mut depths: Vec<usize> = lines.filter(|line| !line.text.is_empty()).map(Line::indentation).collect();
        depths.sort_unstable();
        depths.dedup();
        let least_step = depths.windows(2).map(|pair| pair[1] - pair[0]).min().unwrap_or(1);
        match depths.first() {
            Some(&shared) if is_tight => Self { shared, shrink: (least_step / 2).max(1) },
            _ => Self::NONE,
        }
    }

    fn apply(self, line: &Line) -> Piece {
        let indentation = line.indentation().saturating_sub(self.shared) / self.shrink;
        std::iter::repeat_n((' ', Hue::Plain), indentation).chain(line.words()).collect()
    }
}

/// What stands in one row.
pub(super) type Piece = Vec<(char, Hue)>;

/// A line cut into rows of `width` columns, with nothing left out. It breaks after a space where there is one near.
pub(super) fn pieces(line: &Piece, width: u16) -> Vec<Piece> {
    let (mut pieces, mut rest) = (Vec::new(), &line[..]);
    loop {
        let mut used = 0;
        let fits = |(character, _): &&(char, Hue)| {
            used += character.width().unwrap_or(0);
            used <= usize::from(width.max(2))
        };
        let most = rest.iter().take_while(fits).count().max(1);
        if most >= rest.len() {
            pieces.push(rest.to_vec());
            return pieces;
        }
        let end = (most / 2..most).rfind(|at| rest[*at].0 == ' ').map_or(most, |space| space + 1);
        pieces.push(rest[..end].to_vec());
        rest = &rest[end..];
    }
}

/// `plain` is the ink of ordinary words.
pub(super) fn draw_piece(piece: &Piece, plain: Ink, is_bold: bool, row: &mut Rect, buffer: &mut Buffer, ui: &Ui) {
    let shown = shortened(&piece.iter().map(|(character, _)| character).collect::<String>(), row.width.into());
    let characters: Piece = shown.chars().zip(piece.iter().map(|(_, hue)| *hue)).collect();
    for run in characters.chunk_by(|one, next| one.1 == next.1) {
        let ink = match run[0].1 {
            Hue::Plain => plain,
            Hue::Keyword => Ink::CodeKeyword,
            Hue::Number => Ink::CodeNumber,
            Hue::Text => Ink::CodeText,
            Hue::Comment => Ink::Dim,
        };
        let text: String = run.iter().map(|(character, _)| character).collect();
        draw::write(buffer, row, &text, if is_bold { ui.bold(ink) } else { ui.ink(ink) });
    }
}

/// The columns before the text of a line that differs: its number, and a place for the decisive mark.
const DIFFERENCE_GUTTER: u16 = 4;

fn rows_of(difference: &Difference, width: u16) -> Vec<Piece> {
    pieces(&difference.line.words().collect(), width.saturating_sub(DIFFERENCE_GUTTER))
}

/// The lines that are worth showing in `area`, with their rows. Among many, the key ones would be lost.
fn chosen<'a>(differences: &[Difference<'a>], area: Rect) -> (Vec<Difference<'a>>, u16) {
    const MANY: usize = 5;
    let height =
        |lines: &[Difference]| lines.iter().map(|it| rows_of(it, area.width).len() as u16).fold(0, u16::saturating_add);
    let mut shown = differences.to_vec();
    if (shown.len() >= MANY || height(&shown) > area.height) && shown.iter().any(|it| it.is_key) {
        shown.retain(|it| it.is_key);
    }
    while shown.len() > 1 && height(&shown) > area.height {
        shown.pop();
    }
    let rows = height(&shown);
    (shown, rows)
}

/// The rows that [`draw_differences`] would like to have.
pub(in crate::tui) fn height_of(differences: &[Difference], width: u16) -> u16 {
    chosen(differences, Rect::new(0, 0, width, u16::MAX)).1
}

/// Whole lines only. Returns how many are left out.
pub(in crate::tui) fn draw_differences(
    differences: &[Difference],
    mut area: Rect,
    buffer: &mut Buffer,
    ui: &Ui,
) -> usize {
    let (shown, _) = chosen(differences, area);
    for difference in &shown {
        let (mark, ink) = if difference.line.decisive { ('◆', Ink::Accent) } else { (' ', Ink::Text) };
        let mut number = format!("{:2}{mark}", difference.number.0);
        for piece in rows_of(difference, area.width) {
            let mut row = draw::cut_top(&mut area, 1);
            let mut margin = draw::cut_left(&mut row, DIFFERENCE_GUTTER);
            let number_ink = if difference.line.decisive { Ink::Accent } else { Ink::Dim };
            draw::write(buffer, &mut margin, &std::mem::take(&mut number), ui.ink(number_ink));
            draw_piece(&piece, ink, false, &mut row, buffer, ui);
        }
    }
    differences.len() - shown.len()
}

#[cfg(test)]
mod tests {
    use super::WIDTH;
    use crate::map::PROBLEMS;
    use crate::runs::algorithms::ALGORITHMS;
    use crate::text::Words;

    #[test]
    fn every_line_fits_in_every_problem() {
        for (algorithm, problem) in
            ALGORITHMS.iter().flat_map(|algorithm| PROBLEMS.iter().map(move |problem| (algorithm, problem)))
        {
            for line in algorithm.listing(Words::default().about(problem)).lines {
                assert!(4 + line.text.len() <= WIDTH.into(), "{}", line.text);
            }
        }
    }
}
