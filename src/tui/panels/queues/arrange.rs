//! Where each entry and each word of the queues goes. The front stays put, so a queue slides as it is popped.

use ratatui::layout::Rect;

use super::piece::{Identity, Piece};
use crate::map::Position;
use crate::runs::timeline::{QueueView, Snapshot, StepSize, Stretch, Timeline, Waiting};
use crate::runs::trace::QueueId;
use crate::text::shortened;
use crate::tui::draw;
use crate::tui::panels::side_ink;
use crate::tui::ui::Ui;
use crate::view::narration;
use crate::view::scene::{Ink, entry_number, entry_spot};

const MOST_QUEUES: usize = 6;
/// The shortest entry, with its gap.
const LEAST_CARD: usize = 4;
/// Below this width a row has room for little but its entries.
const WIDE: u16 = 60;

/// The rows that each queue gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum CardSize {
    Small = 1,
    /// An entry has its place below its number.
    Large = 2,
}

pub(in crate::tui) fn height(timeline: &Timeline, card_size: CardSize) -> u16 {
    let used = (0..timeline.trace.queues.len() as u32).filter(|queue| timeline.uses(QueueId(*queue)));
    (used.take(MOST_QUEUES).count() as u16 * card_size as u16).max(1)
}

/// How a small entry's place is written.
#[derive(Clone, Copy)]
enum PlaceFormat {
    Bracketed,
    Bare,
    Omitted,
}

struct Arranger<'a> {
    timeline: &'a Timeline,
    now: &'a Snapshot,
    size: StepSize,
    card_size: CardSize,
    ui: &'a Ui,
    pieces: Vec<Piece>,
}

pub(super) fn pieces(timeline: &Timeline, now: &Snapshot, size: StepSize, mut area: Rect, ui: &Ui) -> Vec<Piece> {
    let card_size = if area.height >= height(timeline, CardSize::Large) { CardSize::Large } else { CardSize::Small };
    let mut arranger = Arranger { timeline, now, size, card_size, ui, pieces: Vec::new() };
    let mut queues = timeline.queues(now, usize::from(area.width) / LEAST_CARD);
    queues.retain(|queue| timeline.uses(queue.id));
    if queues.is_empty() {
        arranger.say(&ui.words.no_queues(), Ink::Dim, &mut area);
    }
    while queues.len() > (area.height / card_size as u16).into() {
        // An empty queue is the first to give up its row.
        let is_idle = |queue: &QueueView| queue.length() == 0 && now.stride.queue() != Some(queue.id);
        queues.remove(queues.iter().rposition(is_idle).unwrap_or(queues.len() - 1));
    }
    let name = |queue: &QueueView| shortened(&queue.queue.name, usize::from(area.width) / 4);
    let names: Vec<String> = queues.iter().map(name).collect();
    let name_width = names.iter().map(|name| draw::width_of(name) + 1).max().unwrap_or(0);
    for (queue, name) in queues.iter().zip(&names) {
        let mut row = draw::cut_top(&mut area, card_size as u16);
        arranger.say(name, queue.side.map_or(Ink::Text, side_ink), &mut draw::cut_left(&mut row, name_width));
        arranger.queue(queue, row);
    }
    arranger.pieces
}

fn words(identity: Identity, text: &str, ink: Ink) -> Piece {
    let rect = Rect::new(0, 0, draw::width_of(text), 1);
    Piece { identity, rect, lines: vec![text.to_owned()], tail: String::new(), ink, is_card: false, cell: None }
}

fn width_of(pieces: &[Piece]) -> u16 {
    pieces.iter().map(|piece| piece.rect.width + 1).sum()
}

impl Arranger<'_> {
    /// Puts a piece at the left of `zone`, and takes its room and a gap off the zone.
    fn place(&mut self, piece: Piece, zone: &mut Rect) {
        let rect = Rect { height: piece.rect.height.min(zone.height), ..draw::cut_left(zone, piece.rect.width) };
        draw::cut_left(zone, 1);
        self.pieces.push(Piece { rect, ..piece });
    }

    fn say(&mut self, text: &str, ink: Ink, zone: &mut Rect) {
        self.place(words(Identity::Other, &shortened(text, zone.width.into()), ink), zone);
    }

    /// The size that a loop has saved for this queue, for as long as that loop is popping.
    fn saved_size(&self, queue: &QueueView) -> Option<u32> {
        let running = self.timeline.loop_on_show(self.now, self.size)?;
        (running.queue == queue.id && running.saves_size).then_some(running.size)
    }

    /// Lays a queue out from its front to its back.
    fn queue(&mut self, queue: &QueueView, mut row: Rect) {
        let (text, is_wide) = (self.ui.words, row.width >= WIDE);
        if queue.length() == 0 {
            return self.say(&text.queue_empty(), Ink::Dim, &mut row);
        }
        let (front, back) = match queue.queue.is_stack {
            true => (if is_wide { text.stack_top() } else { text.stack_top_briefly() }, text.stack_bottom()),
            false => (text.queue_front(), text.queue_back()),
        };
        self.say(&front, Ink::Dim, &mut row);
        let back = is_wide.then(|| words(Identity::BackEnd(queue.id), &back, Ink::Dim));
        let size = self.saved_size(queue).map(|size| words(Identity::Other, &text.saved_size(size), Ink::Accent));
        let order = narration::queue_order(self.timeline, queue, text);
        let is_mixed = order.as_ref().is_some_and(|(_, is_in_order)| !is_in_order);
        let ink = if is_mixed { Ink::Bad } else { Ink::Text };
        let padding = if is_wide { " " } else { "" };
        let order = order.map(|(remark, _)| words(Identity::Other, &format!("{padding}{remark}{padding}"), ink));
        let remarks: Vec<Piece> = order.into_iter().chain(size).collect();
        let for_remarks = if is_wide || is_mixed { width_of(&remarks) } else { 0 };
        let room = (row.width + 1).saturating_sub(width_of(back.as_slice()) + for_remarks);
        // The places go before any entry does.
        let mut whole =
            [PlaceFormat::Bracketed, PlaceFormat::Bare].into_iter().map(|it| self.entries(queue, it, u16::MAX / 2));
        let pieces =
            whole.find(|it| width_of(it) <= room).unwrap_or_else(|| self.entries(queue, PlaceFormat::Omitted, room));
        pieces.into_iter().chain(back).for_each(|piece| self.place(piece, &mut row));
        for remark in remarks {
            if remark.rect.width <= row.width {
                self.place(remark, &mut row);
            }
        }
    }

    /// The entries, with a bar after those of the level that is being popped.
    fn entries(&self, queue: &QueueView, format: PlaceFormat, mut room: u16) -> Vec<Piece> {
        let mut pieces = Vec::new();
        // In one side's queue the bar is its saved size, from the saving to the end of the turn. A shared queue saves none.
        let has_saved = self.saved_size(queue).is_some();
        if let Some(level) = queue.this_level.as_ref().filter(|level| has_saved || level.length > 0) {
            let has_bar = has_saved || queue.side.is_none();
            room = room.saturating_sub(2 * u16::from(has_bar));
            // Each level gets half of the room, or more if the other can spare it.
            let kept = width_of(&self.fitted(&queue.rest, format, room / 2));
            pieces = self.fitted(level, format, room.saturating_sub(kept));
            room = room.saturating_sub(width_of(&pieces));
            let bar = words(Identity::Boundary(queue.id), "┃", Ink::Text);
            let bar = Piece { lines: vec!["┃".to_owned(); 2], rect: Rect { height: 2, ..bar.rect }, ..bar };
            pieces.extend(has_bar.then_some(bar));
        }
        pieces.extend(self.fitted(&queue.rest, format, room));
        pieces
    }

    /// An entry, with the number and the colour of its cell. A large one always has room for its place.
    fn card(&self, waiting: &Waiting, format: PlaceFormat) -> Piece {
        let (Waiting { side, entry, position }, number) = (*waiting, entry_number(self.timeline, waiting));
        let place = position.map_or_else(|| self.ui.words.outside_chip(), Position::label);
        let held = self.timeline.trace.held[side].get(entry.0 as usize).and_then(Option::as_deref);
        let (lines, tail) = match (self.card_size, format) {
            (CardSize::Large, _) if let Some(held) = held => (vec![number, held.to_owned()], String::new()),
            (CardSize::Small, PlaceFormat::Bracketed) if let Some(held) = held => (vec![number], held.to_owned()),
            // Its own form is all that a program's entry is known by, so entries go before that does.
            (CardSize::Small, _) if let Some(held) = held => (vec![number], held.replace(' ', "")),
            (CardSize::Large, _) => (vec![number, place], String::new()),
            (CardSize::Small, PlaceFormat::Bracketed) => (vec![number], format!("({place})")),
            (CardSize::Small, PlaceFormat::Bare) => (vec![number], place),
            (CardSize::Small, PlaceFormat::Omitted) => (vec![number], String::new()),
        };
        let width = lines.iter().map(|line| draw::width_of(line)).max().unwrap_or(0) + 2 + draw::width_of(&tail);
        let (rect, ink) =
            (Rect::new(0, 0, width, lines.len() as u16), entry_spot(self.timeline, self.now, side, entry));
        let ink = ink.paper(false, false);
        Piece { identity: Identity::Entry(side, entry), rect, lines, tail, ink, is_card: true, cell: position }
    }

    /// As much of a stretch as fits in `room`: all of it, or its two ends and the number between them.
    fn fitted(&self, stretch: &Stretch, format: PlaceFormat, room: u16) -> Vec<Piece> {
        let cards = |entries: &[Waiting]| entries.iter().map(|entry| self.card(entry, format)).collect::<Vec<_>>();
        let (front, back) = (cards(&stretch.front), cards(&stretch.back));
        let showing = |shown: usize| {
            let hidden = (stretch.length as usize).saturating_sub(shown);
            let at_back = if hidden == 0 { 0 } else { (shown / 2).min(back.len()) };
            let gap = (hidden > 0).then(|| words(Identity::Other, &format!("…{hidden}…"), Ink::Dim));
            (&front[..shown - at_back], gap, &back[back.len() - at_back..])
        };
        let fits = |(front, gap, back): &(&[Piece], Option<Piece>, &[Piece])| {
            width_of(front) + width_of(gap.as_slice()) + width_of(back) <= room
        };
        let (front, gap, back) = (1..=front.len()).rev().map(showing).find(fits).unwrap_or_else(|| showing(0));
        [front, gap.as_slice(), back].concat()
    }
}
