//! One run's forest and queues, at a moment or on the way between two. The player and the comparison both draw these.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::forest::{self, Finale, Viewport};
use super::motion::Glide;
use super::panels::queues::{Flight, QueuePanel};
use super::ui::Ui;
use crate::map::Position;
use crate::scene::{Scene, Share};
use crate::timeline::{Fate, StepSize, Timeline};
use crate::trace::{BySide, Moment};

/// Each side's share of the forest's change.
pub(super) fn shares(timeline: &Timeline, glide: Glide<Moment>, size: StepSize) -> BySide<Share> {
    // Within a pop the entry travels first, and the pushed cells travel last.
    let share = if size >= StepSize::Pop { glide.share.within(0.15, 0.75) } else { glide.share };
    share.by_side(timeline, glide.ends)
}

pub(super) struct Queues<'a> {
    pub scene: &'a Scene<'a>,
    pub size: StepSize,
    pub glide: Option<Glide<Moment>>,
    /// The cell whose entries stand out.
    pub lit: Option<Position>,
}

impl Queues<'_> {
    pub(super) fn draw(&self, area: Rect, view: &Viewport, buffer: &mut Buffer, ui: &Ui) {
        let Self { scene: Scene { timeline, now, .. }, size, glide, lit } = *self;
        let Some(glide) = glide.filter(|_| !area.is_empty()) else {
            return QueuePanel::new(timeline, now, size, area, ui).draw(lit, buffer, ui);
        };
        let ends = glide.ends.map(|moment| timeline.snapshot(moment));
        let [earlier, later] = ends.each_ref().map(|now| QueuePanel::new(timeline, now, size, area, ui));
        let flight = match size {
            StepSize::Pop | StepSize::Neighbor => Flight::Single(glide.share, view),
            StepSize::Second | StepSize::Phase => Flight::Levels(shares(timeline, glide, size)),
        };
        let is_traveller = |side, entry| {
            let is_popped = timeline.pop_of(side, entry).is_some_and(|pop| pop < ends[1].popped[side]);
            is_popped || entry >= ends[0].pushed[side]
        };
        earlier.draw_gliding(&later, flight, is_traveller, buffer, ui);
    }
}

/// The short ending of a run that has just finished. A wrong answer gets none.
pub(super) fn draw_finale(scene: &Scene, share: Option<Share>, view: &Viewport, buffer: &mut Buffer, ui: &Ui) {
    let timeline = scene.timeline;
    if let Some(share) = share.filter(|_| scene.now.finished && timeline.is_right()) {
        let finale = Finale { cell: scene.action(false), is_happy: timeline.escaped(), share };
        forest::draw_finale(finale, timeline.truth.fate == Fate::CutOff, view, buffer, ui);
    }
}
