//! Works out how a program writes down a cell: which number is the row, any offset, and any packing.
//!
//! Every candidate is tried on maps whose rocks are known. Under the right one a search stays on open ground.

use std::collections::{BTreeSet, HashSet};

use super::coord::Coord;
use crate::map::{Map, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Encoding {
    fields: Fields,
    /// Whether the column comes first.
    is_transposed: bool,
    /// The number of the map's first row, and of its first column.
    origin: [i64; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fields {
    Two(usize, usize),
    /// `first * width + second`
    Packed(usize, Width),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Width {
    /// The map's side, and so much padding.
    Side(i64),
    Fixed(i64),
}

impl Encoding {
    pub(crate) const PLAIN: Self = Self { fields: Fields::Two(0, 1), is_transposed: false, origin: [0, 0] };

    /// Every way of finding a cell among so many numbers, the plainest first. `constants` are those of the source.
    pub(crate) fn candidates(count: usize, constants: &BTreeSet<i64>) -> Vec<Self> {
        const SMALLEST_WIDTH: i64 = 10;
        const LARGEST_SHIFT: i64 = 16;
        let pairs = (0..count).flat_map(|first| (first + 1..count).map(move |second| Fields::Two(first, second)));
        let shifts = constants.range(4..=LARGEST_SHIFT).map(|shift| 1 << shift);
        let fixed = constants.range(SMALLEST_WIDTH..1 << 20).copied().chain(shifts).map(Width::Fixed);
        let widths: Vec<Width> = (0..=2).map(Width::Side).chain(fixed).collect();
        let packed = (0..count).flat_map(|field| widths.iter().map(move |width| Fields::Packed(field, *width)));
        let origins = [[0, 0], [1, 1], [1, 0], [0, 1]];
        let variants = |fields| {
            origins
                .into_iter()
                .flat_map(move |origin| [false, true].map(|is_transposed| Self { fields, is_transposed, origin }))
        };
        pairs.chain(packed).flat_map(variants).collect()
    }

    pub(crate) fn is_packed(self) -> bool {
        matches!(self.fields, Fields::Packed(..))
    }

    pub(crate) fn counts_from_same_cell(self, other: Self) -> bool {
        self.origin == other.origin
    }

    pub(crate) fn cell(self, numbers: &[i64], size: Size) -> Option<Coord> {
        /// No map is this large, and nothing that is added to it overflows.
        const FAR: i64 = 1 << 40;
        let (first, second) = match self.fields {
            Fields::Two(first, second) => (*numbers.get(first)?, *numbers.get(second)?),
            Fields::Packed(field, width) => {
                let side = if self.is_transposed { size.rows } else { size.columns } as i64;
                let width = match width {
                    Width::Side(padding) => side + padding,
                    Width::Fixed(width) => width,
                };
                (numbers.get(field)?.div_euclid(width), numbers.get(field)?.rem_euclid(width))
            }
        };
        let (row, column) = if self.is_transposed { (second, first) } else { (first, second) };
        Some(Coord { row: row.clamp(-FAR, FAR) - self.origin[0], column: column.clamp(-FAR, FAR) - self.origin[1] })
    }
}

/// The numbers that one variable was seen with on one map.
pub(crate) struct Evidence<'a> {
    pub map: &'a Map,
    /// Cells that were pushed, popped or marked.
    pub visits: Vec<&'a [i64]>,
    /// For each site that writes in reading order, its cells. They are the whole map, or all the cells of one kind.
    pub sweeps: Vec<Vec<&'a [i64]>>,
    /// Cells that were read or written, with a value that is one of the map's symbols.
    pub symbols: Vec<(&'a [i64], Tile)>,
    /// Entries that were popped, each with the cell of a grid that was used next.
    pub sequels: Vec<(&'a [i64], Coord)>,
}

/// How well an encoding explains what was seen.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Fit {
    pub score: i64,
    /// The different cells that it finds, and those of them that are springs or the start.
    pub cells: i64,
    pub seeds: i64,
    /// The popped entries that it puts on or beside the cell that is used next.
    pub sequels: i64,
}

// What a cell is worth to an encoding. The unit is one visited cell that lies on open ground. About a third of a
// calibration map is rock, so a wrong encoding earns that often enough, and only the rarer signs can tell.

/// A map has only three or four, and every search begins on them.
const ON_A_SOURCE: i64 = 3;
const ON_OPEN_GROUND: i64 = 1;
/// A wrong program does walk into rock, so this only takes one good cell back.
const IN_ROCK: i64 = -1;
/// Even a wrong program seldom leaves the map, where swapping the sides of an oblong one always does.
const OFF_THE_MAP: i64 = -2;
/// A loop that fills a table stays inside it more surely than a search does.
const SWEPT_OFF_THE_MAP: i64 = -3;
/// Reading `X` where the map has `X` is direct evidence, for or against.
const SYMBOL: i64 = 2;

impl Encoding {
    pub(crate) fn fit(self, evidence: &[Evidence]) -> Fit {
        let mut fit = Fit::default();
        for Evidence { map, visits, sweeps, symbols, sequels } in evidence {
            let cells: HashSet<Coord> = visits.iter().filter_map(|numbers| self.cell(numbers, map.size())).collect();
            for cell in &cells {
                let tile = cell.tile(map);
                fit.cells += 1;
                fit.seeds += i64::from(matches!(tile, Some(Tile::Start | Tile::Water)));
                fit.score += match tile {
                    Some(Tile::Start | Tile::Water) => ON_A_SOURCE,
                    Some(Tile::Open | Tile::Den) => ON_OPEN_GROUND,
                    Some(Tile::Rock) => IN_ROCK,
                    None => OFF_THE_MAP,
                };
            }
            for sweep in sweeps {
                let tiles: Vec<Option<Tile>> = sweep.iter().map(|it| self.cell(it, map.size())?.tile(map)).collect();
                let is_of_one_kind = tiles.iter().all(|tile| tile.is_some() && *tile == tiles[0]);
                fit.score += if is_of_one_kind { tiles.len() as i64 } else { 0 };
                // One that fills an array made for the largest map says nothing of this map's edges.
                let outside = tiles.iter().filter(|tile| tile.is_none()).count();
                let is_oversized =
                    sweep.iter().any(|it| it.iter().any(|index| *index > map.rows().max(map.columns()) as i64 + 2));
                fit.score += if is_oversized { 0 } else { SWEPT_OFF_THE_MAP * outside as i64 };
            }
            let is_near = |(numbers, next): &&(&[i64], Coord)| {
                self.cell(numbers, map.size()).is_some_and(|cell| cell == *next || cell.touches(*next))
            };
            fit.sequels += sequels.iter().filter(is_near).count() as i64;
            for (numbers, tile) in symbols {
                fit.score += if self.cell(numbers, map.size()).and_then(|cell| cell.tile(map)) == Some(*tile) {
                    SYMBOL
                } else {
                    -SYMBOL
                };
            }
        }
        fit
    }

    /// The first of the best.
    pub(crate) fn best(candidates: &[Self], score: impl Fn(Self) -> i64) -> Option<Self> {
        candidates.iter().copied().min_by_key(|candidate| -score(*candidate))
    }
}
