//! The queues in order, with the boundary between this level and the next.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::side_ink;
use crate::engine::Side;
use crate::map::{Position, Tile};
use crate::scene::Ink;
use crate::text::shortened;
use crate::timeline::{QueueView, Snapshot, StepSize, Stretch, Timeline, Waiting};
use crate::trace::Trace;
use crate::tui::draw;
use crate::tui::ui::Ui;

/// A heading, and a row for each queue.
pub(in crate::tui) fn height(trace: &Trace) -> u16 {
    const MOST_ROWS: usize = 6;
    1 + trace.queues.len().clamp(1, MOST_ROWS) as u16
}

/// The shortest entry, `0,0`, with its gap.
const LEAST_CHIP: usize = 4;
/// From this width on the boundary has a column of its own. Below it, it moves with the entries to save room.
const WIDE: u16 = 60;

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

struct QueuePanel<'a> {
    timeline: &'a Timeline,
    now: &'a Snapshot,
    size: StepSize,
    buffer: &'a mut Buffer,
    ui: &'a Ui,
    /// Where each entry went.
    placed: Vec<(Rect, Position)>,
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
    let mut queues = timeline.queues(now, usize::from(area.width) / LEAST_CHIP);
    let rows = usize::from(area.height.saturating_sub(1));
    while queues.len() > rows {
        // An empty queue is the first to give up its row.
        let is_idle = |queue: &QueueView| queue.length() == 0 && now.stride.queue() != Some(queue.id);
        queues.remove(queues.iter().rposition(is_idle).unwrap_or(queues.len() - 1));
    }
    let name = |queue: &QueueView| shortened(&queue.queue.name, usize::from(area.width) / 4);
    let names: Vec<String> = queues.iter().map(name).collect();
    let name_width = names.iter().map(|name| draw::width_of(name) + 1).max().unwrap_or(0);
    let longest: u32 = Side::BOTH.map(|side| timeline.log().most_waiting(side)).iter().sum();
    let count_width = longest.to_string().len() as u16 + 1;
    let boundary = (area.width >= WIDE).then(|| area.x + (area.width + name_width + count_width) / 2);

    let mut panel = QueuePanel { timeline, now, size, buffer, ui, placed: Vec::new() };
    panel.heading(&queues, boundary, &mut area);
    if timeline.trace.queues.is_empty() {
        draw::write(panel.buffer, &mut area, &ui.words.no_queues(), ui.ink(Ink::Dim));
    }
    for ((queue, name), mut row) in queues.iter().zip(&names).zip(area.rows()) {
        let name_style = ui.bold(queue.side.map_or(Ink::Text, side_ink));
        draw::write(panel.buffer, &mut draw::cut_left(&mut row, name_width), name, name_style);
        let length = format!("{} ", queue.length());
        draw::write_right(panel.buffer, &mut draw::cut_left(&mut row, count_width), &length, ui.ink(Ink::Text));
        panel.entries(queue, boundary, row);
    }
    panel.placed
}

impl QueuePanel<'_> {
    fn heading(&mut self, queues: &[QueueView], boundary: Option<u16>, area: &mut Rect) {
        let (ui, words) = (self.ui, self.ui.words);
        let mut rule = draw::heading(self.buffer, area, &words.queues_title(), ui);
        let dim = ui.on(Ink::Dim, Ink::Paper);
        let has_stack = queues.iter().any(|queue| queue.queue.is_stack);
        if queues.iter().all(|queue| queue.this_level.is_none()) {
            let remark = if has_stack { words.top_is_left() } else { words.front_is_left() };
            draw::write_right(self.buffer, &mut rule, &format!(" {remark}"), dim);
            return;
        }
        let after = format!(" {} ", words.next_level());
        let boundary = boundary.unwrap_or(rule.right().saturating_sub(draw::width_of(&after) + 1));
        draw::write_right(self.buffer, &mut cut_before(&mut rule, boundary), &format!(" {} ", words.this_level()), dim);
        draw::write(self.buffer, &mut rule, "┃", ui.on(Ink::Accent, Ink::Paper));
        draw::write(self.buffer, &mut rule, &after, dim);
    }

    fn entries(&mut self, queue: &QueueView, boundary: Option<u16>, mut row: Rect) {
        let popped = self.popped_chip(queue);
        let Some(level) = &queue.this_level else {
            let chips = fitted(popped, &queue.rest, row.width + 1, |entry| self.chip(queue, entry, true));
            return self.lay(chips, &mut row);
        };
        const BAR: &str = "┃ ";
        let room = match boundary {
            Some(boundary) => boundary.saturating_sub(row.x),
            // The next level keeps room for an entry or for its count.
            None => row.width.saturating_sub(draw::width_of(BAR) + if queue.rest.length > 0 { 7 } else { 0 }),
        };
        let level = fitted(popped, level, room, |entry| self.chip(queue, entry, false));
        let width = level.iter().map(Chip::width).sum::<u16>().min(room);
        // This level stands against the boundary, so that its entries keep their places as the front is popped.
        draw::cut_left(&mut row, if boundary.is_some() { room - width } else { 0 });
        self.lay(level, &mut draw::cut_left(&mut row, width));
        draw::write(self.buffer, &mut row, BAR, self.ui.bold(Ink::Accent));
        let rest = fitted(None, &queue.rest, row.width + 1, |entry| self.chip(queue, entry, true));
        self.lay(rest, &mut row);
    }

    fn label(&self, queue: &QueueView, side: Side, cell: Option<Position>) -> String {
        let tag = self.timeline.map.problem().symbol(if side == Side::Water { Tile::Water } else { Tile::Start });
        let place = cell.map_or_else(|| self.ui.words.outside_chip(), |at| format!("{},{}", at.row, at.column));
        if queue.side.is_none() { format!("{tag}{place}") } else { place }
    }

    fn popped_chip(&self, queue: &QueueView) -> Option<Chip> {
        let (side, entry) = (self.now.side?, self.now.stride.entry()?);
        let cell = self.timeline.position(side, entry);
        (self.size >= StepSize::Pop && self.now.stride.queue() == Some(queue.id)).then(|| Chip {
            text: format!("▶{}", self.label(queue, side, cell)),
            paper: Ink::Text,
            cell,
        })
    }

    fn chip(&self, queue: &QueueView, entry: &Waiting, is_next_level: bool) -> Chip {
        let paper = match (entry.side, is_next_level) {
            (Side::Water, true) => Ink::NewWater,
            (Side::Water, false) => Ink::Water,
            (Side::Hedgehog, _) if self.timeline.is_drowned(entry.entry) => Ink::Drowned,
            (Side::Hedgehog, true) => Ink::Frontier,
            (Side::Hedgehog, false) => Ink::Visited,
        };
        Chip { text: self.label(queue, entry.side, entry.position), paper, cell: entry.position }
    }

    fn lay(&mut self, chips: Vec<Chip>, zone: &mut Rect) {
        for chip in chips {
            let style = if chip.paper == Ink::Paper { self.ui.ink(Ink::Dim) } else { self.ui.badge(chip.paper) };
            let rect = draw::write(self.buffer, zone, &chip.text, style);
            self.placed.extend(chip.cell.map(|cell| (rect, cell)));
            draw::cut_left(zone, 1);
        }
    }
}

fn cut_before(row: &mut Rect, column: u16) -> Rect {
    draw::cut_left(row, column.saturating_sub(row.x))
}

/// As much of a stretch as fits in `width`: all of it, or its two ends and the number between them.
fn fitted(popped: Option<Chip>, stretch: &Stretch, width: u16, chip: impl Fn(&Waiting) -> Chip) -> Vec<Chip> {
    let room = width.saturating_sub(popped.as_ref().map_or(0, Chip::width));
    let showing = |shown: usize| -> Vec<Chip> {
        let hidden = (stretch.length as usize).saturating_sub(shown);
        let at_back = if hidden == 0 { 0 } else { (shown / 2).min(stretch.back.len()) };
        let gap = (hidden > 0).then(|| Chip { text: format!("…{hidden}…"), paper: Ink::Paper, cell: None });
        let (front, back) = (&stretch.front[..shown - at_back], &stretch.back[stretch.back.len() - at_back..]);
        front.iter().map(&chip).chain(gap).chain(back.iter().map(&chip)).collect()
    };
    let most = stretch.front.len().min(usize::from(room) / LEAST_CHIP);
    let fitting = (1..=most).rev().map(showing).find(|chips| chips.iter().map(Chip::width).sum::<u16>() <= room);
    popped.into_iter().chain(fitting.unwrap_or_else(|| showing(0))).collect()
}
