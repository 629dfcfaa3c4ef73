//! The forest before the clock starts: what stands on each cell, and which judge's rules apply.

mod position;
mod problem;
mod rules;

use std::fmt;

pub use position::Position;
pub(crate) use position::{Direction, NeighborOrder, Size};
pub(crate) use problem::{AnswerFormat, Cast, Goal, HeaderOrder, Notation, PROBLEMS, Problem, Spacing};
pub(crate) use rules::Allowance;

/// The most rows, and the most columns, that a map may have.
pub(crate) const MAX_SIDE: usize = 4096;

/// What a cell holds at second 0. The names are those of Baekjoon 3055, whichever judge the map is from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Open,
    Rock,
    Water,
    Start,
    Den,
}

impl Tile {
    pub(crate) const ALL: [Self; 5] = [Self::Open, Self::Rock, Self::Water, Self::Start, Self::Den];
}

/// A forest with one hedgehog and one goal.
///
/// Read one with [`str::parse`]. [`Display`](fmt::Display) writes it back in the judge's plain format.
///
/// ```
/// let map: floodstep::Map = "d . *\n. . .\n. s .".parse()?;
/// assert_eq!(map.to_string(), "3 3\nD.*\n...\n.S.\n");
/// # Ok::<(), floodstep::ParseMapError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    size: Size,
    tiles: Vec<Tile>,
    /// The public functions never hand out a map without one.
    start: Option<Position>,
    den: Option<Position>,
    problem: &'static Problem,
}

impl Map {
    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.size.rows
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.size.columns
    }

    /// Where the hedgehog starts.
    pub fn start(&self) -> Position {
        self.start.unwrap_or_default()
    }

    /// Makes a map of tiles in reading order, if they hold one of each figure that `problem` has, and nothing that it
    /// lacks. Where the figures stand in the corners, they are put there.
    pub(crate) fn new(size: Size, mut tiles: Vec<Tile>, problem: &'static Problem) -> Option<Self> {
        if tiles.len() != size.cells() || tiles.is_empty() || size.rows.max(size.columns) > MAX_SIDE {
            return None;
        }
        if problem.has_fixed_corners() {
            let figures: Vec<usize> = indices_of(&tiles, Tile::Start).chain(indices_of(&tiles, Tile::Den)).collect();
            figures.into_iter().for_each(|index| tiles[index] = Tile::Open);
            for (index, figure) in [(0, Tile::Start), (size.cells() - 1, Tile::Den)] {
                tiles[index] = (tiles[index] == Tile::Open).then_some(figure)?;
            }
        }
        let place =
            |wanted: Tile| match (&indices_of(&tiles, wanted).take(2).collect::<Vec<_>>()[..], problem.has(wanted)) {
                (&[index], true) => Some(Some(size.position(index))),
                ([], false) => Some(None),
                _ => None,
            };
        let (start, den) = (place(Tile::Start)?, place(Tile::Den)?);
        let has_stray_water = !problem.has(Tile::Water) && indices_of(&tiles, Tile::Water).next().is_some();
        (!has_stray_water).then_some(Self { size, tiles, start, den, problem })
    }

    pub(crate) fn from_fn(size: Size, problem: &'static Problem, tile: impl FnMut(Position) -> Tile) -> Option<Self> {
        Self::new(size, size.positions().map(tile).collect(), problem)
    }

    /// Makes a map of rows in the problem's symbols, with `/` between them: `"S.D/.*."`.
    pub(crate) fn sketch(rows: &str, problem: &'static Problem) -> Option<Self> {
        let size = Size::new(rows.split('/').count(), rows.split('/').next()?.len());
        let tiles = rows.bytes().filter(|symbol| *symbol != b'/').map(|symbol| problem.tile(symbol));
        Self::new(size, tiles.collect::<Option<_>>()?, problem)
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// The start, if the judge has a hedgehog.
    pub(crate) fn hedgehog(&self) -> Option<Position> {
        self.start
    }

    pub(crate) fn den(&self) -> Option<Position> {
        self.den
    }

    pub(crate) fn problem(&self) -> &'static Problem {
        self.problem
    }

    pub(crate) fn tile(&self, position: Position) -> Tile {
        self.tiles[self.size.index(position)]
    }

    pub(crate) fn tile_rows(&self) -> impl Iterator<Item = &[Tile]> {
        self.tiles.chunks_exact(self.size.columns)
    }

    /// The cells that are wet at second 0, in reading order.
    pub(crate) fn springs(&self) -> impl Iterator<Item = Position> {
        indices_of(&self.tiles, Tile::Water).map(|index| self.size.position(index))
    }

    /// Whether standing here, or stepping off from here, is an escape on a map without a den.
    pub(crate) fn is_exit(&self, position: Position) -> bool {
        self.problem.has_exits() && self.size.is_border(position) && self.tile(position) != Tile::Rock
    }

    pub(crate) fn exits(&self) -> impl Iterator<Item = Position> {
        let Size { rows, columns } = self.size;
        let across = (0..columns).flat_map(move |column| [0, rows - 1].map(|row| Position::new(row, column)));
        let down = (0..rows).flat_map(move |row| [0, columns - 1].map(|column| Position::new(row, column)));
        across.chain(down).take_while(|_| self.problem.has_exits()).filter(|position| self.is_exit(*position))
    }

    pub(crate) fn takes_paint(&self, tile: Tile) -> bool {
        self.problem.has(tile) && !(self.problem.has_fixed_corners() && matches!(tile, Tile::Start | Tile::Den))
    }

    /// Changes one cell, and says whether it did. The hedgehog and the den move when painted and cannot be painted
    /// over, so the map stays playable.
    pub(crate) fn paint(&mut self, position: Position, tile: Tile) -> bool {
        let old = self.tile(position);
        if old == tile || matches!(old, Tile::Start | Tile::Den) || !self.takes_paint(tile) {
            return false;
        }
        let left = match tile {
            Tile::Den => self.den.replace(position),
            Tile::Start => self.start.replace(position),
            _ => None,
        };
        let left = left.unwrap_or(position);
        self.tiles[self.size.index(left)] = Tile::Open;
        self.tiles[self.size.index(position)] = tile;
        true
    }

    /// The same forest with open ground in place of every spring.
    pub(crate) fn drained(&self) -> Self {
        let tiles = self.tiles.iter().map(|&tile| if tile == Tile::Water { Tile::Open } else { tile }).collect();
        Self { tiles, ..*self }
    }

    /// The same race for another judge. Where that judge has no den, a wall goes round the forest, with a gap at
    /// the den if the den is on the border.
    pub(crate) fn restaged(&self, problem: &'static Problem) -> Option<Self> {
        let Some(den) = self.den.filter(|_| problem.has_exits()) else {
            return Self::new(self.size, self.tiles.clone(), problem).filter(|map| map.tiles == self.tiles);
        };
        let inside = |position: Position| Position::new(position.row + 1, position.column + 1);
        let size = Size::new(self.size.rows + 2, self.size.columns + 2);
        let gap = size.neighbors(inside(den)).find(|position| size.is_border(*position))?;
        Self::from_fn(size, problem, |position| match position {
            _ if position == gap || position == inside(den) => Tile::Open,
            _ if size.is_border(position) => Tile::Rock,
            Position { row, column } => self.tile(Position::new(row - 1, column - 1)),
        })
    }

    /// As much of the race as another judge can have. A maze loses the water, and without a hedgehog the start is one
    /// more spring.
    pub(crate) fn adapted(&self, problem: &'static Problem) -> Option<Self> {
        if problem.is_race() {
            return self.restaged(problem);
        }
        Self::from_fn(self.size, problem, |position| match self.tile(position) {
            tile if problem.has(tile) => tile,
            Tile::Start => Tile::Water,
            _ => Tile::Open,
        })
    }

    /// Each row as the judge writes it.
    pub(crate) fn text_rows(&self) -> impl Iterator<Item = String> {
        self.tile_rows().map(|row| self.problem.written(row))
    }

    /// The maps as one input for their judge, with the leading count if that judge has one.
    pub(crate) fn judge_input(maps: &[Self]) -> String {
        let counted = maps.first().is_some_and(|map| map.problem.counted);
        let count = if counted { format!("{}\n", maps.len()) } else { String::new() };
        maps.iter().fold(count, |text, map| text + &map.to_string())
    }
}

/// Where a rare tile stands. Whole chunks are ruled out first, with a loop that the compiler vectorises.
fn indices_of(tiles: &[Tile], wanted: Tile) -> impl Iterator<Item = usize> {
    const CHUNK: usize = 256;
    let holds = move |chunk: &[Tile]| chunk.iter().fold(false, |found, tile| found | (*tile == wanted));
    tiles.chunks(CHUNK).enumerate().filter(move |(_, chunk)| holds(chunk)).flat_map(move |(number, chunk)| {
        chunk.iter().enumerate().filter(move |(_, tile)| **tile == wanted).map(move |(at, _)| number * CHUNK + at)
    })
}

impl fmt::Display for Map {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.problem.header.numbers(self.size);
        writeln!(formatter, "{first} {second}")?;
        self.text_rows().try_for_each(|row| writeln!(formatter, "{row}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{map, problem};

    #[test]
    fn painting_keeps_one_hedgehog_and_one_den() {
        let mut forest = map("S.D/...");
        assert!(!forest.paint(Position::new(0, 0), Tile::Rock));
        assert!(!forest.paint(Position::new(0, 2), Tile::Start));
        assert!(forest.paint(Position::new(1, 1), Tile::Start));
        assert!(forest.paint(Position::new(0, 0), Tile::Den));
        assert_eq!(forest, map("D../.S."));
    }

    #[test]
    fn a_den_becomes_a_gap_in_the_wall() {
        let restaged = map("S*D").restaged(problem("boj5427")).unwrap();
        assert_eq!(Map::judge_input(&[restaged]), "1\n5 3\n#####\n#@*..\n#####\n");
    }
}
