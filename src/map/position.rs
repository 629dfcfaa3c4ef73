//! Places on a map, and the four directions between them.

use std::fmt;
use std::str::FromStr;

/// A cell of a map, counted from `(0,0)` at the top left. Positions sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Cells down from the top.
    pub row: usize,
    /// Cells right from the left edge.
    pub column: usize,
}

impl Position {
    /// The cell at `row` and `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// What an entry for this cell is called in its queue.
    pub(crate) fn label(self) -> String {
        format!("{},{}", self.row, self.column)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({},{})", self.row, self.column)
    }
}

/// How many rows and columns a map has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub rows: usize,
    pub columns: usize,
}

impl Size {
    pub(crate) const fn new(rows: usize, columns: usize) -> Self {
        Self { rows, columns }
    }

    pub(crate) fn cells(self) -> usize {
        self.rows * self.columns
    }

    pub(crate) fn contains(self, position: Position) -> bool {
        position.row < self.rows && position.column < self.columns
    }

    pub(crate) fn is_border(self, position: Position) -> bool {
        position.row == 0
            || position.column == 0
            || position.row + 1 == self.rows
            || position.column + 1 == self.columns
    }

    /// The place of a cell in a row-by-row list.
    pub(crate) fn index(self, position: Position) -> usize {
        position.row * self.columns + position.column
    }

    pub(crate) fn position(self, index: usize) -> Position {
        Position::new(index / self.columns, index % self.columns)
    }

    /// Every cell, in reading order.
    pub(crate) fn positions(self) -> impl Iterator<Item = Position> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| Position::new(row, column)))
    }

    /// The neighbour in `direction`, unless it is off the map.
    pub(crate) fn step(self, from: Position, direction: Direction) -> Option<Position> {
        let (down, right) = direction.offset();
        let to = Position::new(from.row.checked_add_signed(down)?, from.column.checked_add_signed(right)?);
        self.contains(to).then_some(to)
    }

    pub(crate) fn neighbors(self, of: Position) -> impl Iterator<Item = Position> {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(of, direction))
    }

    /// The cell of the map that is nearest to `position`.
    pub(crate) fn clamp(self, position: Position) -> Position {
        Position::new(position.row.min(self.rows - 1), position.column.min(self.columns - 1))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}x{}", self.rows, self.columns)
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=super::MAX_SIDE).contains(side));
        text.trim()
            .split_once(['x', 'X', '×', ',', ' '])
            .and_then(|(rows, columns)| Some(Self::new(side(rows)?, side(columns)?)))
            .ok_or_else(|| format!("expected ROWSxCOLS such as 12x20, each side from 1 to {}", super::MAX_SIDE))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Direction {
    Right,
    Down,
    Left,
    Up,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// The change in (row, column).
    pub(crate) fn offset(self) -> (isize, isize) {
        match self {
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Up => (-1, 0),
        }
    }

    /// The way from a cell to another, if that is its neighbour.
    pub(crate) fn between(from: Position, to: Position) -> Option<Self> {
        let offset = (to.row as isize - from.row as isize, to.column as isize - from.column as isize);
        Self::ALL.into_iter().find(|direction| direction.offset() == offset)
    }

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub(crate) fn arrow(self) -> char {
        ['→', '↓', '←', '↑'][self as usize]
    }

    pub(crate) fn letter(self) -> char {
        ['R', 'D', 'L', 'U'][self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter)
    }
}

/// The order in which a cell's neighbours are tried. It can change the route, but never the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NeighborOrder([Direction; 4]);

impl NeighborOrder {
    pub(crate) fn directions(self) -> [Direction; 4] {
        self.0
    }

    /// All 24 orders. Each starts with another direction than the one before, so that cycling shows a change.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let turns = [[0, 1, 2, 3], [0, 3, 2, 1], [0, 2, 1, 3], [0, 2, 3, 1], [0, 1, 3, 2], [0, 3, 1, 2]];
        turns
            .into_iter()
            .flat_map(|turns| (0..4).map(move |first| Self(turns.map(|turn| Direction::ALL[(first + turn) % 4]))))
    }

    pub(crate) fn next(self) -> Self {
        Self::all().skip_while(|order| *order != self).nth(1).unwrap_or_default()
    }
}

impl Default for NeighborOrder {
    fn default() -> Self {
        Self(Direction::ALL)
    }
}

impl fmt::Display for NeighborOrder {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|direction| write!(formatter, "{}", direction.letter()))
    }
}

impl FromStr for NeighborOrder {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::all()
            .find(|order| order.to_string().eq_ignore_ascii_case(text))
            .ok_or("expected each of the letters R, D, L and U once, such as RDLU")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cycling_visits_all_24_orders_and_comes_back() {
        let mut order = NeighborOrder::default();
        let mut seen = std::collections::BTreeSet::new();
        for _ in 0..24 {
            seen.insert(order.to_string());
            order = order.next();
        }
        assert_eq!((seen.len(), order.to_string().as_str()), (24, "RDLU"));
    }

    #[test]
    fn an_order_has_each_letter_once() {
        assert_eq!("uldr".parse::<NeighborOrder>().unwrap().to_string(), "ULDR");
        for bad in ["RRDL", "RDL", "RDLUU", "NESW", ""] {
            assert!(bad.parse::<NeighborOrder>().is_err(), "{bad}");
        }
    }

    #[test]
    fn a_size_stays_within_the_limit() {
        assert_eq!("3x4096".parse(), Ok(Size::new(3, 4096)));
        for bad in ["0x3", "3x4097", "3", "3x", "-1x2"] {
            assert!(bad.parse::<Size>().is_err(), "{bad}");
        }
    }
}
