//! The queues between two moments: entries leave for their cells, the rest slide along, and new ones fly in.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::panel::QueuePanel;
use super::piece::{Identity, Piece};
use crate::engine::Side;
use crate::map::Position;
use crate::runs::timeline::StepSize;
use crate::runs::trace::{BySide, Entry, Moment};
use crate::tui::draw;
use crate::tui::forest::Viewport;
use crate::tui::motion::Glide;
use crate::tui::ui::Ui;
use crate::view::scene::{Scene, Share};

/// The queues of a scene, at rest or in the middle of a step.
pub(in crate::tui) struct Queues<'a> {
    pub scene: &'a Scene<'a>,
    pub size: StepSize,
    pub glide: Option<Glide<Moment>>,
    /// The cell whose entries stand out.
    pub lit: Option<Position>,
}

impl Queues<'_> {
    pub(in crate::tui) fn draw(&self, area: Rect, view: &Viewport, buffer: &mut Buffer, ui: &Ui) {
        let Self { scene: Scene { timeline, now, .. }, size, glide, lit } = *self;
        let Some(glide) = glide.filter(|_| !area.is_empty()) else {
            return QueuePanel::new(timeline, now, size, area, ui).draw(lit, buffer, ui);
        };
        let ends = glide.ends.map(|moment| timeline.snapshot(moment));
        let [earlier, later] = ends.each_ref().map(|now| QueuePanel::new(timeline, now, size, area, ui));
        let transition = match size {
            StepSize::Pop | StepSize::Neighbor => Transition::Single(glide.share, view),
            StepSize::Second | StepSize::Phase => Transition::Levels(glide.shares(timeline, size)),
        };
        let is_traveller = |side, entry| {
            let is_popped = timeline.pop_of(side, entry).is_some_and(|pop| pop < ends[1].popped[side]);
            is_popped || entry >= ends[0].pushed[side]
        };
        earlier.draw_gliding(&later, transition, is_traveller, buffer, ui);
    }
}

/// How far a step has got.
#[derive(Clone, Copy)]
enum Transition<'a> {
    /// A step of one pop or less, whose entries travel to and from their cells in this view.
    Single(Share, &'a Viewport),
    /// Whole levels are popped and pushed, and simply take one another's place.
    Levels(BySide<Share>),
}

fn moved(piece: &Piece, from: Rect, to: Rect, share: Share) -> Piece {
    let between = |from: u16, to: u16| share.eased().between(from.into(), to.into()) as u16;
    Piece { rect: Rect { x: between(from.x, to.x), y: between(from.y, to.y), ..piece.rect }, ..piece.clone() }
}

impl QueuePanel {
    fn find(&self, piece: &Piece) -> Option<&Piece> {
        self.pieces.iter().find(|own| own.identity == piece.identity && own.identity != Identity::Other)
    }

    /// Draws what lies between this panel and a later one. `is_traveller` tells an entry that is popped or pushed from
    /// one that merely comes into sight.
    fn draw_gliding(
        &self,
        later: &Self,
        transition: Transition,
        is_traveller: impl Fn(Side, Entry) -> bool,
        buffer: &mut Buffer,
        ui: &Ui,
    ) {
        let (share, view) = match transition {
            Transition::Single(share, view) => (share, view),
            Transition::Levels(shares) => return self.draw_by_side(later, shares, buffer, ui),
        };
        let on_cell = |piece: &Piece| {
            let Identity::Entry(side, entry) = piece.identity else { return None };
            let tile = view.rect_of(piece.cell.filter(|_| is_traveller(side, entry))?)?;
            Some(draw::middle(tile, piece.rect.width, piece.rect.height))
        };
        let (leaving, sliding, joining) = (share.within(0.0, 0.6), share.within(0.1, 0.6), share.within(0.4, 1.0));
        let mut travellers = Vec::new();
        for piece in self.pieces.iter().filter(|piece| later.find(piece).is_none()) {
            match on_cell(piece) {
                Some(cell) => {
                    travellers.extend((leaving < Share::ALL).then(|| moved(piece, piece.rect, cell, leaving)))
                }
                None if sliding < Share::HALF => piece.draw(None, buffer, ui),
                None => {}
            }
        }
        for piece in &later.pieces {
            match (self.find(piece), on_cell(piece)) {
                (Some(earlier), _) => moved(piece, earlier.rect, piece.rect, sliding).draw(None, buffer, ui),
                (None, Some(cell)) => {
                    travellers.extend((joining > Share::NONE).then(|| moved(piece, cell, piece.rect, joining)))
                }
                (None, None) if sliding >= Share::HALF => piece.draw(None, buffer, ui),
                (None, None) => {}
            }
        }
        travellers.iter().for_each(|piece| piece.draw(None, buffer, ui));
    }

    /// Each row changes when its side has had its turn.
    fn draw_by_side(&self, later: &Self, shares: BySide<Share>, buffer: &mut Buffer, ui: &Ui) {
        let is_done = |y: u16| {
            let cards = self
                .pieces
                .iter()
                .chain(&later.pieces)
                .filter(|piece| (piece.rect.y..piece.rect.bottom()).contains(&y));
            let sides: Vec<_> = cards
                .filter_map(|piece| if let Identity::Entry(side, _) = piece.identity { Some(side) } else { None })
                .collect();
            !sides.is_empty() && sides.iter().all(|side| shares[*side] == Share::ALL)
        };
        let is_all_done = shares.0.iter().all(|share| *share == Share::ALL);
        let is_later = |piece: &&Piece| is_all_done || is_done(piece.rect.y);
        let pieces = self.pieces.iter().filter(|piece| !is_later(piece)).chain(later.pieces.iter().filter(is_later));
        pieces.for_each(|piece| piece.draw(None, buffer, ui));
    }
}
