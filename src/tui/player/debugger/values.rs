//! Draws the program's own values: its scalars and its output beside the code, and a grid over the forest.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Debugger;
use crate::checker::probe::{Journal, Tick};
use crate::map::Position;
use crate::runs::timeline::{StepSize, Timeline};
use crate::runs::trace::Moment;
use crate::text::inert;
use crate::tui::draw;
use crate::tui::forest::Viewport;
use crate::tui::ui::Ui;
use crate::view::scene::Ink;

/// Writes items side by side, and takes their rows off `area`.
fn flow(items: impl IntoIterator<Item = (String, Style)>, area: &mut Rect, buffer: &mut Buffer) {
    let mut row = Rect::ZERO;
    for (text, style) in items {
        if draw::width_of(&text) > row.width {
            row = draw::cut_top(area, 1);
        }
        draw::write(buffer, &mut row, &text, style);
        draw::cut_left(&mut row, 2);
    }
}

/// The last rows of what has been printed. What is newer than `before` is lit.
fn draw_output(journal: &Journal, [before, now]: [Tick; 2], mut area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let prints = &journal.prints[..journal.prints.partition_point(|print| print.tick <= now)];
    if prints.is_empty() || area.height == 0 {
        return;
    }
    if area.height > 1 {
        draw::heading(buffer, &mut area, &ui.words.output_title(), ui);
    }
    // A line may be printed in many pieces, and only the last lines can be seen.
    let mut lines: Vec<(String, Style)> = Vec::new();
    let mut is_open = false;
    for print in &prints[prints.len().saturating_sub(usize::from(area.height) * usize::from(area.width))..] {
        let ink = if print.is_error { Ink::Bad } else { Ink::Text };
        let style = if print.tick > before { ui.on(ink, Ink::Highlight).patch(ui.bold(ink)) } else { ui.ink(ink) };
        let pieces = print.text.split_inclusive('\n');
        for piece in pieces.rev().take(area.height.into()).collect::<Vec<_>>().into_iter().rev() {
            let start = lines.pop_if(|_| is_open).map_or(String::new(), |(text, _)| text);
            lines.push((start + &inert(piece.trim_end_matches(['\r', '\n'])), style));
            is_open = !piece.ends_with('\n');
        }
    }
    let lines = &lines[lines.len().saturating_sub(area.height.into())..];
    let rows: Vec<_> = lines
        .iter()
        .flat_map(|(text, style)| draw::wrapped(text, area.width).into_iter().map(|row| (row, *style)))
        .collect();
    for (text, style) in &rows[rows.len().saturating_sub(area.height.into())..] {
        draw::write(buffer, &mut draw::cut_top(&mut area, 1), text, *style);
    }
}

impl Debugger {
    /// The tick of the step before, and that of this one.
    fn ticks(&self, timeline: &Timeline, now: Moment, step: StepSize) -> Option<(&Journal, [Tick; 2])> {
        let (journal, tick) = (self.journal.as_deref()?, self.tick(now)?);
        let before = match self.pinned(now) {
            None if now > timeline.start() => journal.tick_at(timeline.step(now, step, -1)),
            _ => journal.run_of(None, tick, false).unwrap_or(tick),
        };
        Some((journal, [before, tick]))
    }

    pub(in crate::tui::player) fn draw_values(
        &self,
        timeline: &Timeline,
        (now, step): (Moment, StepSize),
        cell: Option<Position>,
        mut area: Rect,
        buffer: &mut Buffer,
        ui: &Ui,
    ) {
        let Some((journal, ticks @ [before, tick])) = self.ticks(timeline, now, step) else { return };
        let words = ui.words;
        if let Some(grid) = self.grid() {
            let times = if grid.holds_times() { words.grid_has_times() } else { String::new() };
            draw::paragraph(
                buffer,
                &mut area,
                &format!("{} {times}", words.grid_on_show(&inert(&grid.name))),
                ui.ink(Ink::Accent),
            );
        }
        for (cell, grid) in cell.into_iter().flat_map(|cell| journal.grids.iter().map(move |grid| (cell, grid))) {
            let change = journal.value(grid, cell, tick);
            let value =
                change.and_then(|it| it.value).map_or_else(|| words.value_unknown(), |it| it.spelled(journal.spelling));
            let ink =
                if change.is_some_and(|it| journal.is_wrong_time(grid, cell, &it)) { Ink::Bad } else { Ink::Text };
            let line = change.and_then(|it| it.by).map(|(_, line)| (words.set_on_line(line.0), ui.ink(Ink::Dim)));
            flow(
                [(format!("{}: {value}", inert(&grid.name)), ui.bold(ink))].into_iter().chain(line),
                &mut area,
                buffer,
            );
        }
        let scalars = journal.scalars(tick);
        if !scalars.is_empty() && (area.height > 3 || cell.is_some()) {
            draw::heading(buffer, &mut area, &words.values_title(journal.line(tick).map_or(0, |line| line.0)), ui);
        }
        let earlier = journal.scalars(before);
        let item = |scalar @ (name, value): (&str, Option<&str>)| {
            let style = if earlier.contains(&scalar) { ui.ink(Ink::Text) } else { ui.badge(Ink::Accent) };
            (format!("{}={}", inert(name), value.unwrap_or("?")), style)
        };
        // The newest output keeps a row, however many values there are.
        let is_printing = journal.prints.iter().any(|print| before < print.tick && print.tick <= tick);
        let mut rest = Rect { height: area.height.saturating_sub(is_printing.into()), ..area };
        flow(scalars.into_iter().map(item), &mut rest, buffer);
        let used = rest.y - area.y;
        draw::cut_top(&mut area, used);
        draw_output(journal, ticks, area, buffer, ui);
    }

    pub(in crate::tui::player) fn draw_grid(
        &self,
        timeline: &Timeline,
        (now, step): (Moment, StepSize),
        view: &Viewport,
        buffer: &mut Buffer,
        ui: &Ui,
    ) {
        let Some(((journal, [before, tick]), grid)) = self.ticks(timeline, now, step).zip(self.grid()) else { return };
        let Some(cells) = view.tiled_cells() else {
            return draw::centered(buffer, view.rect, &ui.words.grid_too_small(), ui.badge(Ink::Accent));
        };
        for (cell, tile) in cells.filter_map(|cell| Some((cell, view.rect_of(cell)?))) {
            let change = journal.value(grid, cell, tick);
            let text = change.and_then(|it| it.value).map_or("?".to_owned(), |it| it.brief(journal.spelling));
            let is_new = change.and_then(|it| it.by).is_some_and(|(at, _)| at > before);
            let style = match change.is_some_and(|it| journal.is_wrong_time(grid, cell, &it)) {
                true if ui.is_mono() => ui.badge(Ink::Wrong).underlined(),
                true => ui.badge(Ink::Wrong),
                // Small cells touch, so their papers have to keep the numbers apart.
                false if tile.width < 4 => {
                    let ink = if is_new { Ink::Accent } else { Ink::Text };
                    ui.on(ink, if (cell.row + cell.column) % 2 == 1 { Ink::Rule } else { Ink::Paper })
                }
                false if is_new => ui.badge(Ink::Accent),
                false => ui.on(Ink::Text, Ink::Paper),
            };
            // A number with a digit missing would be another number.
            let text = if draw::width_of(&text) > tile.width { "…".to_owned() } else { text };
            let width = (draw::width_of(&text) + 2)
                .min(if tile.width < 4 { tile.width } else { tile.width - 1 })
                .max(draw::width_of(&text));
            let mut place = Rect { y: tile.y + (tile.height - 1) / 2, ..draw::middle(tile, width, 1) };
            draw::fill(buffer, place, ' ', style);
            place = draw::middle(place, draw::width_of(&text), 1);
            draw::write(buffer, &mut place, &text, style);
        }
    }
}
