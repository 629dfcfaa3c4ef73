//! When each side gets to each cell.

use fixedbitset::FixedBitSet;

use super::{Timeline, Truth};
use crate::engine::{Cell, FloodTimes, Side};
use crate::map::Position;
use crate::runs::trace::{Entry, Flood, Log, Moment, Second, Trace};

/// One side's entries, by cell.
#[derive(Debug)]
pub(super) struct SideArrivals {
    /// For each cell its first entry, or [`Entry::NEVER`].
    first_entries: Vec<Entry>,
    /// The first entry on a cell that already had one.
    pub first_repeat: Option<Entry>,
    /// Whether no entry has an earlier second than the one before it.
    pub is_in_order: bool,
    latest: Second,
}

impl SideArrivals {
    pub(super) fn new(trace: &Trace, side: Side) -> Self {
        let log = &trace.log;
        // A table that is written twice holds the later note.
        let is_table = side == Side::Water && trace.flood == Flood::Noted;
        let mut arrivals = Self {
            first_entries: vec![Entry::NEVER; log.grid().cells()],
            first_repeat: None,
            is_in_order: true,
            latest: Second(0),
        };
        for (entry, cell) in (0..).map(Entry).zip(log.cells(side)) {
            let first = &mut arrivals.first_entries[cell.index()];
            if *first != Entry::NEVER {
                arrivals.first_repeat.get_or_insert(entry);
            }
            *first = if is_table { entry } else { entry.min(*first) };
        }
        log.seconds(side).iter().for_each(|second| {
            arrivals.is_in_order &= second >= arrivals.latest;
            arrivals.latest = arrivals.latest.max(second);
        });
        arrivals
    }

    pub(super) fn first_entry(&self, cell: Cell) -> Entry {
        self.first_entries[cell.index()]
    }

    /// The same as a list, which is empty if the cell has no entry.
    pub(super) fn entry_as_list(&self, cell: Cell) -> &[Entry] {
        &self.first_entries[cell.index()..][..usize::from(self.first_entry(cell) != Entry::NEVER)]
    }
}

/// A side's first visit to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrival {
    pub second: Second,
    pub from: Option<Position>,
    /// `None` for water that comes only after the run is over.
    pub moment: Option<Moment>,
}

/// All that happens on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellStory {
    pub water: Option<Arrival>,
    pub hedgehog: Option<Arrival>,
}

impl CellStory {
    /// By how many seconds the hedgehog beats the water. Zero or less is a drowning.
    pub(crate) fn margin(&self) -> Option<i64> {
        Some(i64::from(self.water?.second.0) - i64::from(self.hedgehog?.second.0))
    }
}

impl Timeline {
    /// A cell's first entry, or [`Entry::NEVER`].
    pub(crate) fn first_entry(&self, side: Side, position: Position) -> Entry {
        self.arrivals[side].first_entry(self.cell(position))
    }

    /// Whether the water alone comes to some cell more than once.
    pub(crate) fn floods_twice(&self) -> bool {
        self.is_only_flood() && self.arrivals[Side::Water].first_repeat.is_some()
    }

    /// Whether an entry is the first on its cell.
    pub(crate) fn is_first(&self, side: Side, entry: Entry) -> bool {
        self.arrivals[side].first_entry(self.log().cell(side, entry)) >= entry
    }

    /// The moment at which an entry has just been pushed.
    pub(crate) fn after_push(&self, side: Side, entry: Entry) -> Moment {
        self.log().pushed_at(side, entry).next().max(self.start())
    }

    /// The latest second in which any cell floods, in this run or after it.
    pub(crate) fn last_flood(&self) -> Second {
        self.arrivals[Side::Water].latest.max(self.flood_beyond_the_run(self.truth.flood.last()).unwrap_or_default())
    }

    /// The highest that the clock gets. Only with a stack is that not its last second.
    pub(crate) fn latest_second(&self) -> Second {
        self.arrivals[self.leading_side()].latest.max(self.last_second())
    }

    /// The true time of a flood that this run did not record, if the end of the run is the only reason for that.
    pub(crate) fn flood_beyond_the_run(&self, true_second: u32) -> Option<Second> {
        let is_later = (self.last_second().0..FloodTimes::NEVER).contains(&true_second);
        (true_second == 0 || is_later).then_some(Second(true_second))
    }

    pub(crate) fn water_second(&self, position: Position) -> Option<Second> {
        match self.first_entry(Side::Water, position).real() {
            Some(entry) => Some(self.log().second(Side::Water, entry)),
            None => self.flood_beyond_the_run(self.truth.flood.at(position)),
        }
    }

    pub(crate) fn story(&self, position: Position) -> CellStory {
        let recorded = |side| {
            let entry = self.first_entry(side, position).real()?;
            Some(Arrival {
                second: self.log().second(side, entry),
                from: self.log().parent(side, entry).and_then(|parent| self.position(side, parent)),
                moment: Some(self.after_push(side, entry)),
            })
        };
        let unrecorded = || {
            let second = self.water_second(position)?;
            Some(Arrival { second, from: None, moment: (second == Second(0)).then(|| self.start()) })
        };
        CellStory { water: recorded(Side::Water).or_else(unrecorded), hedgehog: recorded(Side::Hedgehog) }
    }
}

/// The set is empty, and not only clear, if nothing drowns.
pub(super) fn drowned(log: &Log, truth: &Truth) -> FixedBitSet {
    let mut drowned = FixedBitSet::new();
    for (entry, (cell, second)) in
        (0..).map(Entry).zip(log.cells(Side::Hedgehog).iter().zip(log.seconds(Side::Hedgehog).iter()))
    {
        let is_inherited = !drowned.is_empty()
            && log.parent(Side::Hedgehog, entry).is_some_and(|parent| drowned.contains(parent.index()));
        if is_inherited || truth.flood.of_cell(*cell) <= second.0 {
            drowned.grow(log.entries(Side::Hedgehog).index());
            drowned.insert(entry.index());
        }
    }
    drowned
}
