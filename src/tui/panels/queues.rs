//! The queues in order, with the boundary between this level and the next.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::side_ink;
use crate::map::{Position, Tile};
use crate::record::Side;
use crate::scene::Ink;
use crate::timeline::{Event, QueueView, Snapshot, StepSize, Stretch, Timeline, Waiting};
use crate::tui::draw;
use crate::tui::ui::Ui;

pub(in crate::tui) const HEIGHT: u16 = 3;

/// Something in a queue's row.
struct Chip {
    text: String,
    paper: Ink,
    cell: Option<Position>,
}

impl Chip {
    fn width(&self) -> u16 {
        draw::width_of(&self.text) + 1
    }
}

/// Draws the panel, and returns where each entry went.
pub(in crate::tui) fn draw(
    timeline: &Timeline,
    now: &Snapshot,
    size: StepSize,
    mut area: Rect,
    buffer: &mut Buffer,
    ui: &Ui,
) -> Vec<(Rect, Position)> {
    let words = ui.words;
    let queues = timeline.queues(now, usize::from(area.width) / 4);
    let name = |queue: &QueueView| queue.side.map_or_else(|| words.shared_queue(), |side| words.side(side));
    let name_width = queues.iter().map(|queue| draw::width_of(&name(queue)) + 1).max().unwrap_or(0);
    let count_width =
        Side::BOTH.map(|side| timeline.longest_queue(side)).iter().sum::<u32>().to_string().len() as u16 + 1;
    let boundary = area.x + (area.width + name_width + count_width) / 2;

    let mut rule = draw::heading(buffer, &mut area, &words.queues_title(), ui);
    let dim = ui.on(Ink::Dim, Ink::Paper);
    if queues.iter().any(|queue| queue.this_level.is_some()) {
        let mut before = cut_before(&mut rule, boundary);
        draw::write_right(buffer, &mut before, &format!(" {} ", words.this_level()), dim);
        draw::write(buffer, &mut rule, "┃", ui.on(Ink::Accent, Ink::Paper));
        draw::write(buffer, &mut rule, &format!(" {} ", words.next_level()), dim);
    } else {
        draw::write_right(
            buffer,
            &mut rule,
            &format!(
                " {}",
                if queues.iter().any(|queue| queue.is_stack) { words.top_is_left() } else { words.front_is_left() }
            ),
            dim,
        );
    }

    let mut placed = Vec::new();
    for (queue, mut row) in queues.iter().zip(area.rows()) {
        let length = queue.rest.length + queue.this_level.as_ref().map_or(0, |level| level.length);
        draw::write(
            buffer,
            &mut draw::cut_left(&mut row, name_width),
            &name(queue),
            ui.bold(queue.side.map_or(Ink::Text, side_ink)),
        );
        draw::write_right(buffer, &mut draw::cut_left(&mut row, count_width), &format!("{length} "), ui.ink(Ink::Text));

        let text = |side, cell: Option<Position>| {
            let tag = timeline.map.problem().symbol(if side == Side::Water { Tile::Water } else { Tile::Start });
            let place = cell.map_or_else(|| words.legend_den(), |at| format!("{},{}", at.row, at.column));
            if queue.side.is_none() { format!("{tag}{place}") } else { place }
        };
        let popped = match (&now.event, now.side) {
            (Event::Pop { at, .. } | Event::Drop { at, .. }, Some(side))
                if size >= StepSize::Pop && queue.side.is_none_or(|own| own == side) =>
            {
                Some(Chip { text: format!("▶{}", text(side, Some(*at))), paper: Ink::Text, cell: Some(*at) })
            }
            _ => None,
        };
        let chip = |entry: &Waiting, is_next_level: bool| {
            let paper = match (entry.side, is_next_level) {
                (Side::Water, true) => Ink::NewWater,
                (Side::Water, false) => Ink::Water,
                (Side::Hedgehog, _) if timeline.is_drowned(entry.entry) => Ink::Drowned,
                (Side::Hedgehog, true) => Ink::Frontier,
                (Side::Hedgehog, false) => Ink::Visited,
            };
            Chip { text: text(entry.side, entry.position), paper, cell: entry.position }
        };
        let mut lay = |chips: Vec<Chip>, mut zone: Rect, buffer: &mut Buffer| {
            for chip in chips {
                let style = if chip.paper == Ink::Paper { ui.ink(Ink::Dim) } else { ui.badge(chip.paper) };
                let rect = draw::write(buffer, &mut zone, &chip.text, style);
                placed.extend(chip.cell.map(|cell| (rect, cell)));
                draw::cut_left(&mut zone, 1);
            }
        };
        let Some(level) = &queue.this_level else {
            lay(chips(popped, &queue.rest, row.width, |entry| chip(entry, true)), row, buffer);
            continue;
        };
        // This level stands against the boundary, so that its entries keep their places as the front is popped.
        let mut before = cut_before(&mut row, boundary);
        let level = chips(popped, level, before.width, |entry| chip(entry, false));
        let zone = draw::cut_right(&mut before, level.iter().map(Chip::width).sum());
        lay(level, zone, buffer);
        draw::write(buffer, &mut row, "┃ ", ui.bold(Ink::Accent));
        lay(chips(None, &queue.rest, row.width + 1, |entry| chip(entry, true)), row, buffer);
    }
    placed
}

fn cut_before(row: &mut Rect, column: u16) -> Rect {
    draw::cut_left(row, column.saturating_sub(row.x))
}

/// As much of a stretch as fits in `width`: all of it, or its two ends and the number between them.
fn chips(popped: Option<Chip>, stretch: &Stretch, width: u16, chip: impl Fn(&Waiting) -> Chip) -> Vec<Chip> {
    let room = width.saturating_sub(popped.as_ref().map_or(0, Chip::width));
    let showing = |shown: usize| -> Vec<Chip> {
        let hidden = stretch.length as usize - shown;
        let at_back = if hidden == 0 { 0 } else { (shown / 2).min(stretch.back.len()) };
        let gap = (hidden > 0).then(|| Chip { text: format!("…{hidden}…"), paper: Ink::Paper, cell: None });
        let (front, back) = (&stretch.front[..shown - at_back], &stretch.back[stretch.back.len() - at_back..]);
        front.iter().map(&chip).chain(gap).chain(back.iter().map(&chip)).collect()
    };
    let most = stretch.front.len().min(usize::from(room) / 4);
    let fitting = (1..=most).rev().map(showing).find(|chips| chips.iter().map(Chip::width).sum::<u16>() <= room);
    popped.into_iter().chain(fitting.unwrap_or_else(|| showing(0))).collect()
}
