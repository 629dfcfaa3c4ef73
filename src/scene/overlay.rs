//! Numbers and arrows over the forest, and the colour ramp that stands in for them.

use crate::map::{Direction, Position};
use crate::record::{Lane, Side};
use crate::timeline::{Snapshot, Timeline};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Overlay {
    /// Nothing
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
    pub(crate) fn next(self) -> Self {
        let all = <Self as clap::ValueEnum>::value_variants();
        all[(self as usize + 1) % all.len()]
    }

    /// What its ramp shows. Arrows have no ramp, so the depth in the tree stands in for them.
    pub(crate) fn as_ramp(self) -> Self {
        if self == Self::Tree { Self::Hedgehog } else { self }
    }

    /// The greatest value that it shows in a run.
    pub(crate) fn greatest(self, timeline: &Timeline) -> u32 {
        match self {
            Self::None => 0,
            Self::Water => timeline.last_flood(),
            Self::Hedgehog | Self::Tree => timeline.latest_second(),
            Self::Order => timeline.lane(Side::Hedgehog).pops(),
        }
    }
}

/// The steps of a ramp.
pub(crate) const BANDS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// How many times the cell is in the queue.
    Copies(u32),
}

impl Label {
    pub(crate) fn text(self) -> String {
        match self {
            Self::Number { value, .. } => value.to_string(),
            Self::Arrow { to_parent, .. } => ["→", "↓", "←", "↑"][to_parent as usize].to_owned(),
            Self::Copies(copies) => format!("×{copies}"),
        }
    }

    pub(crate) fn is_past(self) -> bool {
        matches!(self, Self::Number { past: true, .. } | Self::Arrow { past: true, .. } | Self::Copies(_))
    }
}

/// An overlay on one run.
pub(super) struct Overlaid<'a> {
    timeline: &'a Timeline,
    overlay: Overlay,
    greatest: u32,
    /// The first entry beyond each band. Comparing with these spares each cell the search for its second.
    band_ends: Option<[u32; BANDS]>,
}

impl<'a> Overlaid<'a> {
    pub(super) fn new(timeline: &'a Timeline, overlay: Overlay) -> Self {
        let greatest = overlay.greatest(timeline);
        let side = match overlay {
            Overlay::Water => Some(Side::Water),
            Overlay::Hedgehog | Overlay::Tree => Some(Side::Hedgehog),
            Overlay::None | Overlay::Order => None,
        };
        let last_second_of = |band: usize| (((band as u64 + 1) * (u64::from(greatest) + 1) - 1) / BANDS as u64) as u32;
        let ends =
            |side| (0..BANDS).map(|band| timeline.entries_by(side, last_second_of(band))).collect::<Option<Vec<u32>>>();
        Self { timeline, overlay, greatest, band_ends: side.and_then(ends).and_then(|ends| ends.try_into().ok()) }
    }

    pub(super) fn label_width(&self) -> usize {
        match self.overlay {
            Overlay::None => 0,
            Overlay::Tree => 1,
            _ => self.greatest.to_string().len(),
        }
    }

    /// The band of a cell, or of a block, that has these first entries.
    pub(super) fn band(&self, water_entry: u32, true_flood: u32, hedgehog_entry: u32) -> Option<u8> {
        let of_value =
            |value: u32| (u64::from(value) * BANDS as u64 / (u64::from(self.greatest) + 1)).min(BANDS as u64 - 1) as u8;
        let of_entry = |side, entry: u32| match &self.band_ends {
            Some(ends) => ends[..BANDS - 1].partition_point(|end| *end <= entry) as u8,
            None => of_value(self.timeline.second_of(side, entry)),
        };
        match self.overlay {
            Overlay::None => None,
            Overlay::Water if water_entry == Lane::NEVER => {
                self.timeline.flood_beyond_the_run(true_flood).map(of_value)
            }
            Overlay::Water => Some(of_entry(Side::Water, water_entry)),
            Overlay::Order => self.timeline.pop_of(hedgehog_entry).map(of_value),
            Overlay::Hedgehog | Overlay::Tree => {
                (hedgehog_entry != Lane::NEVER).then(|| of_entry(Side::Hedgehog, hedgehog_entry))
            }
        }
    }

    pub(super) fn label(&self, position: Position, is_wet: bool, now: &Snapshot) -> Option<Label> {
        let timeline = self.timeline;
        let entry = Some(timeline.first_entry(Side::Hedgehog, position)).filter(|entry| *entry != Lane::NEVER);
        let past = entry.is_some_and(|entry| entry < now.pushed[Side::Hedgehog]);
        Some(match self.overlay {
            Overlay::None => return None,
            Overlay::Water => Label::Number { value: timeline.water_second(position)?, past: is_wet },
            Overlay::Hedgehog => Label::Number { value: timeline.second_of(Side::Hedgehog, entry?), past },
            Overlay::Order => timeline
                .pop_of(entry?)
                .map(|pop| Label::Number { value: pop + 1, past: pop < now.popped[Side::Hedgehog] })?,
            Overlay::Tree => Label::Arrow {
                to_parent: timeline.direction(entry?, timeline.lane(Side::Hedgehog).parent(entry?)?)?,
                past,
            },
        })
    }
}
