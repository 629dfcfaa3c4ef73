//! Summaries of square blocks of cells, so that a zoomed-out frame costs its pixels and not the map's cells.

use std::ops::Range;

use super::{Timeline, in_parallel};
use crate::engine::{FloodTimes, Side};
use crate::map::{Position, Size, Tile};
use crate::runs::trace::Entry;

/// A rectangle of cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Area {
    pub(crate) fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let columns = self.columns.clone();
        self.rows.clone().flat_map(move |row| columns.clone().map(move |column| Position::new(row, column)))
    }
}

/// The first thing of each kind to happen in an area. An entry or a time may be its type's `NEVER`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub cells: u32,
    pub rocks: u32,
    pub water_entry: Entry,
    pub true_flood: u32,
    pub hedgehog_entry: Entry,
    pub route_entry: Entry,
}

impl Summary {
    const NOTHING: Self = {
        const NEVER: Entry = Entry::NEVER;
        Self {
            cells: 0,
            rocks: 0,
            water_entry: NEVER,
            true_flood: FloodTimes::NEVER,
            hedgehog_entry: NEVER,
            route_entry: NEVER,
        }
    };

    fn merge(self, other: Self) -> Self {
        Self {
            cells: self.cells + other.cells,
            rocks: self.rocks + other.rocks,
            water_entry: self.water_entry.min(other.water_entry),
            true_flood: self.true_flood.min(other.true_flood),
            hedgehog_entry: self.hedgehog_entry.min(other.hedgehog_entry),
            route_entry: self.route_entry.min(other.route_entry),
        }
    }
}

/// The smallest stored block has a side of 2 to this power. Smaller areas are read cell by cell, to save memory.
const FIRST_LEVEL: u32 = 2;

/// Each level has blocks of twice the side of the one before.
#[derive(Debug)]
pub(super) struct Overview(Vec<(Size, Vec<Summary>)>);

impl Overview {
    fn new(timeline: &Timeline) -> Self {
        let mut levels = vec![shrink(timeline.map.size(), FIRST_LEVEL, |position| timeline.summary_of_cell(position))];
        while let Some((size, blocks)) = levels.last().filter(|(size, _)| size.cells() > 1) {
            levels.push(shrink(*size, 1, |position| blocks[size.index(position)]));
        }
        Self(levels)
    }
}

fn shrink(size: Size, shift: u32, summary: impl Fn(Position) -> Summary + Sync) -> (Size, Vec<Summary>) {
    let small = Size::new(size.rows.div_ceil(1 << shift), size.columns.div_ceil(1 << shift));
    let cells = |block: usize, all: usize| block << shift..all.min((block + 1) << shift);
    let block = |at: Position| {
        let area = Area { rows: cells(at.row, size.rows), columns: cells(at.column, size.columns) };
        area.positions().map(&summary).fold(Summary::NOTHING, Summary::merge)
    };
    let band = |rows| Area { rows, columns: 0..small.columns }.positions().map(block).collect::<Vec<_>>();
    let (mut upper, lower) = in_parallel(size, || band(0..small.rows / 2), || band(small.rows / 2..small.rows));
    upper.extend(lower);
    (small, upper)
}

impl Timeline {
    /// Does now the work that the first zoomed-out frame would have to do.
    pub(crate) fn prepare_overview(&self) {
        self.overview();
    }

    fn overview(&self) -> &Overview {
        self.overview.get_or_init(|| Overview::new(self))
    }

    #[inline]
    fn summary_of_cell(&self, position: Position) -> Summary {
        let hedgehog_entry = self.first_entry(Side::Hedgehog, position);
        Summary {
            cells: 1,
            rocks: u32::from(self.map.tile(position) == Tile::Rock),
            water_entry: self.first_entry(Side::Water, position),
            true_flood: self.truth.flood.at(position),
            hedgehog_entry,
            route_entry: self.first_route_entry(position).unwrap_or(Entry::NEVER),
        }
    }

    /// Summarises one of the areas that tile the map, none of which is much under `side` cells across.
    ///
    /// A block counts for the area that holds its last cell, so every cell is in exactly one summary.
    pub(crate) fn summary(&self, area: &Area, side: usize) -> Summary {
        let levels = &self.overview().0;
        let Some(level) = side.max(1).ilog2().checked_sub(FIRST_LEVEL) else {
            return area
                .positions()
                .map(|position| self.summary_of_cell(position))
                .fold(Summary::NOTHING, Summary::merge);
        };
        let level = (level as usize).min(levels.len() - 1);
        let (size, blocks) = &levels[level];
        let shift = level as u32 + FIRST_LEVEL;
        let span = |cells: &Range<usize>, all_cells: usize, all_blocks: usize| {
            cells.start >> shift..if cells.end >= all_cells { all_blocks } else { cells.end >> shift }
        };
        let covered = Area {
            rows: span(&area.rows, self.map.rows(), size.rows),
            columns: span(&area.columns, self.map.columns(), size.columns),
        };
        covered.positions().map(|position| blocks[size.index(position)]).fold(Summary::NOTHING, Summary::merge)
    }
}
