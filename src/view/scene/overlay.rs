//! Numbers and arrows over the forest, and the colour ramp that stands in for them.

use super::Lens;
use crate::engine::Side;
use crate::map::{Direction, Position, Problem, Tile};
use crate::runs::timeline::{Snapshot, Timeline};
use crate::runs::trace::Entry;
use crate::text::Words;
use crate::view::narration;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Overlay {
    /// Both sides' numbers
    #[default]
    None,
    /// The second in which each cell floods
    Water,
    /// The second in which the hedgehog can first be on each cell
    Hedgehog,
    /// The order in which the hedgehog's cells are popped
    Order,
    /// An arrow from each cell to its parent: the BFS tree
    Tree,
}

impl Overlay {
    /// It passes over the numbers of a side that the judge does not have.
    pub(crate) fn next(self, problem: &Problem) -> Self {
        let all = <Self as clap::ValueEnum>::value_variants();
        match all[(self as usize + 1) % all.len()] {
            Self::Water if !problem.has(Tile::Water) => Self::Water.next(problem),
            Self::Hedgehog if !problem.has(Tile::Start) => Self::Hedgehog.next(problem),
            next => next,
        }
    }

    pub(crate) fn describe(self, words: Words) -> String {
        match self {
            Self::None => String::new(),
            Self::Water => words.overlay_water(),
            Self::Hedgehog if !words.problem().has(Tile::Start) => words.overlay_water(),
            Self::Hedgehog => words.overlay_hedgehog(),
            Self::Order => words.overlay_order(&narration::side(Side::leading(words.problem()), words)),
            Self::Tree => words.overlay_tree(),
        }
    }

    /// What its ramp shows. Arrows have no ramp, so the depth in the tree stands in for them.
    pub(crate) fn as_ramp(self) -> Self {
        if self == Self::Tree { Self::Hedgehog } else { self }
    }

    /// The greatest value that it shows in a run.
    pub(crate) fn greatest(self, timeline: &Timeline) -> u32 {
        match self {
            Self::None => 0,
            Self::Water => timeline.last_flood().0,
            Self::Hedgehog | Self::Tree => timeline.latest_second().0,
            Self::Order => timeline.log().pops(timeline.leading_side()).0,
        }
    }
}

/// The steps of a ramp.
pub(crate) const BANDS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Label {
    /// `past` says whether the run has got that far.
    Number {
        value: u32,
        past: bool,
    },
    Arrow {
        to_parent: Direction,
        past: bool,
    },
}

impl Label {
    pub(crate) fn text(self) -> String {
        match self {
            Self::Number { value, .. } => value.to_string(),
            Self::Arrow { to_parent, .. } => to_parent.arrow().to_string(),
        }
    }

    pub(crate) fn is_past(self) -> bool {
        !matches!(self, Self::Number { past: false, .. } | Self::Arrow { past: false, .. })
    }
}

/// An overlay on one run.
pub(super) struct Overlaid<'a> {
    timeline: &'a Timeline,
    lens: Lens,
    greatest: u32,
}

impl<'a> Overlaid<'a> {
    pub(super) fn new(timeline: &'a Timeline, lens: Lens) -> Self {
        Self { timeline, lens, greatest: lens.overlay.greatest(timeline) }
    }

    pub(super) fn label_width(&self) -> usize {
        match self.lens.overlay {
            Overlay::None => 0,
            Overlay::Tree => 1,
            _ => self.greatest.to_string().len(),
        }
    }

    /// The number on a cell, or on a block, that has these first entries, and whether the run has got that far.
    fn value(&self, water_entry: Entry, true_flood: u32, entry: Entry, now: &Snapshot) -> Option<(u32, bool)> {
        let (timeline, log) = (self.timeline, self.timeline.log());
        let side = timeline.leading_side();
        let entry = if side == Side::Water { water_entry } else { entry };
        let (value, past) = match (self.lens.overlay, water_entry.real()) {
            (Overlay::None, _) => return None,
            (Overlay::Water, Some(entry)) => (log.second(Side::Water, entry).0, entry < now.pushed[Side::Water]),
            (Overlay::Water, None) => (timeline.flood_beyond_the_run(true_flood)?.0, true_flood == 0),
            (Overlay::Order, _) => {
                let pop = timeline.pop_of(side, entry)?;
                (pop.0 + 1, pop < now.popped[side])
            }
            (Overlay::Hedgehog | Overlay::Tree, _) => (log.second(side, entry.real()?).0, entry < now.pushed[side]),
        };
        (past || self.lens.looks_ahead).then_some((value, past))
    }

    pub(super) fn band(&self, water_entry: Entry, true_flood: u32, entry: Entry, now: &Snapshot) -> Option<u8> {
        let value = u64::from(self.value(water_entry, true_flood, entry, now)?.0);
        Some((value * BANDS as u64 / (u64::from(self.greatest) + 1)).min(BANDS as u64 - 1) as u8)
    }

    pub(super) fn label(&self, position: Position, now: &Snapshot) -> Option<Label> {
        let timeline = self.timeline;
        let [water_entry, entry] = Side::BOTH.map(|side| timeline.first_entry(side, position));
        let (value, past) = self.value(water_entry, timeline.truth.flood.at(position), entry, now)?;
        if self.lens.overlay != Overlay::Tree {
            return Some(Label::Number { value, past });
        }
        let side = timeline.leading_side();
        Some(Label::Arrow { to_parent: timeline.heading(side, timeline.first_entry(side, position))?.opposite(), past })
    }
}
