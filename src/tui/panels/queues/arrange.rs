//! Where each entry and each word of the queues goes. The front stays put, so a queue slides as it is popped.

use ratatui::layout::Rect;

use super::{Bulk, Identity, LARGE_ROWS, QueuePanel, QueuePiece, height};
use crate::engine::Side;
use crate::map::{Position, Tile};
use crate::scene::{Ink, entry_ink};
use crate::text::shortened;
use crate::timeline::{QueueView, Snapshot, StepSize, Stretch, Timeline, Waiting};
use crate::tui::draw;
use crate::tui::panels::side_ink;
use crate::tui::ui::Ui;

/// The shortest entry, `0,0`, with its gap.
const LEAST_CARD: usize = 4;
/// Below this width the heading names the front, and the rows have room for entries only.
const WIDE: u16 = 60;

struct Arranger<'a> {
    timeline: &'a Timeline,
    now: &'a Snapshot,
    size: StepSize,
    bulk: Bulk,
    ui: &'a Ui,
    panel: QueuePanel,
}

pub(super) fn panel(timeline: &Timeline, now: &Snapshot, size: StepSize, mut area: Rect, ui: &Ui) -> QueuePanel {
    let [small, large] = [Bulk::Small, Bulk::Large].map(|bulk| height(&timeline.trace, bulk));
    let bulk = if area.height >= large && large > small { Bulk::Large } else { Bulk::Small };
    let mut arranger =
        Arranger { timeline, now, size, bulk, ui, panel: QueuePanel { rules: Vec::new(), pieces: Vec::new() } };
    let mut queues = timeline.queues(now, usize::from(area.width) / LEAST_CARD);
    let room = if bulk == Bulk::Large { area.height / LARGE_ROWS } else { area.height.saturating_sub(1) };
    while queues.len() > room.into() {
        // An empty queue is the first to give up its row.
        let is_idle = |queue: &QueueView| queue.length() == 0 && now.stride.queue() != Some(queue.id);
        queues.remove(queues.iter().rposition(is_idle).unwrap_or(queues.len() - 1));
    }
    match bulk {
        Bulk::Small => arranger.small(&queues, area),
        Bulk::Large => queues.iter().for_each(|queue| arranger.large(queue, draw::cut_top(&mut area, LARGE_ROWS))),
    }
    arranger.panel
}

fn words(identity: Identity, text: &str, ink: Ink) -> QueuePiece {
    let rect = Rect::new(0, 0, draw::width_of(text), 1);
    QueuePiece { identity, rect, lines: vec![text.to_owned()], ink, is_card: false, cell: None }
}

fn width_of(pieces: &[QueuePiece]) -> u16 {
    pieces.iter().map(|piece| piece.rect.width + 1).sum()
}

impl Arranger<'_> {
    /// Puts a piece at the left of `zone`, and takes its room off the zone.
    fn place(&mut self, piece: QueuePiece, zone: &mut Rect) -> Rect {
        let rect = Rect { height: piece.rect.height.min(zone.height), ..draw::cut_left(zone, piece.rect.width) };
        self.panel.pieces.push(QueuePiece { rect, ..piece });
        rect
    }

    fn say(&mut self, text: &str, ink: Ink, zone: &mut Rect) {
        self.place(words(Identity::Other, &shortened(text, zone.width.into()), ink), zone);
    }

    fn say_at_right(&mut self, text: &str, ink: Ink, zone: &mut Rect) {
        if draw::width_of(text) <= zone.width {
            self.say(text, ink, &mut draw::cut_right(zone, draw::width_of(text)));
        }
    }

    /// The size that the running loop saved for this queue.
    fn saved_size(&self, queue: &QueueView) -> Option<String> {
        let running = self.timeline.running_loop(self.now).filter(|_| self.size > StepSize::Second)?;
        (running.queue == queue.id && running.saves_size).then(|| self.ui.words.saved_size(running.size))
    }

    fn small(&mut self, queues: &[QueueView], mut area: Rect) {
        let (words, mut rule) = (self.ui.words, draw::cut_top(&mut area, 1));
        self.panel.rules.push(rule);
        self.say(&format!("{} ", words.queues_title()), Ink::Text, &mut rule);
        if let Some(size) = queues.iter().find_map(|queue| self.saved_size(queue)) {
            self.say_at_right(&format!(" {size}"), Ink::Accent, &mut rule);
        }
        if area.width < WIDE {
            let has_stack = queues.iter().any(|queue| queue.queue.is_stack);
            let remark = if has_stack { words.top_is_left() } else { words.front_is_left() };
            self.say(&format!(" {remark} "), Ink::Dim, &mut rule);
        } else if queues.iter().any(|queue| self.has_boundary(queue)) {
            self.say_at_right(&format!(" {} ┃ {} ", words.this_level(), words.next_level()), Ink::Dim, &mut rule);
        }
        if self.timeline.trace.queues.is_empty() {
            self.say(&words.no_queues(), Ink::Dim, &mut area);
        }
        let names: Vec<String> =
            queues.iter().map(|queue| shortened(&queue.queue.name, usize::from(area.width) / 4)).collect();
        let name_width = names.iter().map(|name| draw::width_of(name) + 1).max().unwrap_or(0);
        let longest: u32 = Side::BOTH.map(|side| self.timeline.log().most_waiting(side)).iter().sum();
        for ((queue, name), mut row) in queues.iter().zip(&names).zip(area.rows()) {
            self.say(name, queue.side.map_or(Ink::Text, side_ink), &mut draw::cut_left(&mut row, name_width));
            let mut count = draw::cut_left(&mut row, longest.to_string().len() as u16 + 1);
            self.say_at_right(&format!("{} ", queue.length()), Ink::Text, &mut count);
            self.entries(queue, area.width >= WIDE, row);
        }
    }

    fn large(&mut self, queue: &QueueView, mut area: Rect) {
        let (words, mut rule) = (self.ui.words, draw::cut_top(&mut area, 1));
        self.panel.rules.push(rule);
        let name = shortened(&queue.queue.name, usize::from(rule.width) / 4);
        self.say(&format!("{name} "), queue.side.map_or(Ink::Text, side_ink), &mut rule);
        self.say(&format!("{} ", queue.length()), Ink::Text, &mut rule);
        let Some(bar) = self.entries(queue, true, area) else { return };
        let is_level_left = queue.this_level.as_ref().is_some_and(|level| level.length > 0);
        let (level, ink) = match self.saved_size(queue) {
            Some(size) => (size, Ink::Accent),
            None if is_level_left => (words.this_level(), Ink::Dim),
            None => return,
        };
        let level = format!(" {level} ");
        let before = bar.x.saturating_sub(rule.x);
        if before < draw::width_of(&level) {
            // A bar here would not stand over the one between the cards.
            return self.say(&level, ink, &mut rule);
        }
        self.say_at_right(&level, ink, &mut draw::cut_left(&mut rule, before));
        self.say("┃", Ink::Accent, &mut rule);
        self.say(&format!(" {} ", words.next_level()), Ink::Dim, &mut rule);
    }

    /// Whether there is a level under way, and so a boundary to be drawn.
    fn has_boundary(&self, queue: &QueueView) -> bool {
        queue.this_level.as_ref().is_some_and(|level| level.length > 0 || self.saved_size(queue).is_some())
    }

    /// Lays a queue out from its front to its back, and returns where its boundary went.
    fn entries(&mut self, queue: &QueueView, has_named_ends: bool, mut row: Rect) -> Option<Rect> {
        let text = self.ui.words;
        let (front, back) = match queue.queue.is_stack {
            true => (format!("{} ", text.stack_top()), text.stack_bottom()),
            false => (format!("{} ", text.queue_front()), text.queue_back()),
        };
        if self.size >= StepSize::Pop {
            self.popped(queue, &mut row);
        }
        if has_named_ends && (queue.length() > 0 || self.has_boundary(queue)) {
            self.say(&front, Ink::Dim, &mut row);
        }
        let back = if queue.length() == 0 { text.queue_empty() } else { back };
        let mut room = (row.width + 1).saturating_sub(if has_named_ends { draw::width_of(&back) + 1 } else { 0 });
        let mut pieces = Vec::new();
        if let Some(level) = queue.this_level.as_ref().filter(|_| self.has_boundary(queue)) {
            room = room.saturating_sub(2);
            // Each level gets half of the room, or more if the other can spare it.
            let kept = width_of(&self.fitted(queue, &queue.rest, room / 2));
            pieces = self.fitted(queue, level, room.saturating_sub(kept));
            room = room.saturating_sub(width_of(&pieces));
            let bar = words(Identity::Boundary(queue.id), "┃", Ink::Accent);
            pieces.push(QueuePiece { lines: vec!["┃".to_owned(); 2], rect: Rect { height: 2, ..bar.rect }, ..bar });
        }
        pieces.extend(self.fitted(queue, &queue.rest, room));
        pieces.extend(has_named_ends.then(|| words(Identity::BackEnd(queue.id), &back, Ink::Dim)));
        let mut bar = None;
        for piece in pieces {
            let is_bar = matches!(piece.identity, Identity::Boundary(_));
            bar = Some(self.place(piece, &mut row)).filter(|_| is_bar).or(bar);
            draw::cut_left(&mut row, 1);
        }
        bar
    }

    /// The entry that has just come out. Its slot is always kept, so that the front does not move.
    fn popped(&mut self, queue: &QueueView, row: &mut Rect) {
        let size = self.timeline.map.size();
        let widest = self.label(queue, Side::Water, Some(Position::new(size.rows - 1, size.columns - 1)));
        let mut slot = draw::cut_left(row, draw::width_of(&widest) + 2 + u16::from(self.bulk == Bulk::Large));
        if let Some((side, entry)) = self.now.side.zip(self.now.stride.entry())
            && self.now.stride.queue() == Some(queue.id)
        {
            let cell = self.timeline.position(side, entry);
            let popped = words(Identity::Other, &format!("▶{}", self.label(queue, side, cell)), Ink::Text);
            self.place(QueuePiece { cell, ..popped }, &mut slot);
        }
    }

    fn label(&self, queue: &QueueView, side: Side, cell: Option<Position>) -> String {
        let tag = self.timeline.map.problem().symbol(if side == Side::Water { Tile::Water } else { Tile::Start });
        let place = cell.map_or_else(|| self.ui.words.outside_chip(), Position::label);
        if queue.side.is_none() { format!("{tag}{place}") } else { place }
    }

    /// An entry in the colour of its cell.
    fn card(&self, queue: &QueueView, &Waiting { side, entry, position }: &Waiting) -> QueuePiece {
        let ink = entry_ink(self.timeline, self.now, side, entry);
        let mut lines = vec![self.label(queue, side, position)];
        let is_large = self.bulk == Bulk::Large;
        lines.extend(is_large.then(|| self.ui.words.entry_second(self.timeline.log().second(side, entry).0)));
        let width = lines.iter().map(|line| draw::width_of(line)).max().unwrap_or(0) + 2 * u16::from(is_large);
        let rect = Rect::new(0, 0, width, lines.len() as u16);
        QueuePiece { identity: Identity::Entry(side, entry), rect, lines, ink, is_card: true, cell: position }
    }

    /// As much of a stretch as fits in `room`: all of it, or its two ends and the number between them.
    fn fitted(&self, queue: &QueueView, stretch: &Stretch, room: u16) -> Vec<QueuePiece> {
        let cards = |entries: &[Waiting]| entries.iter().map(|entry| self.card(queue, entry)).collect::<Vec<_>>();
        let (front, back) = (cards(&stretch.front), cards(&stretch.back));
        let showing = |shown: usize| {
            let hidden = (stretch.length as usize).saturating_sub(shown);
            let at_back = if hidden == 0 { 0 } else { (shown / 2).min(back.len()) };
            let gap = (hidden > 0).then(|| words(Identity::Other, &format!("…{hidden}…"), Ink::Dim));
            (&front[..shown - at_back], gap, &back[back.len() - at_back..])
        };
        let fits = |(front, gap, back): &(&[QueuePiece], Option<QueuePiece>, &[QueuePiece])| {
            width_of(front) + width_of(gap.as_slice()) + width_of(back) <= room
        };
        let (front, gap, back) = (1..=front.len()).rev().map(showing).find(fits).unwrap_or_else(|| showing(0));
        [front, gap.as_slice(), back].concat()
    }
}
