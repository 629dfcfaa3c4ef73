use crate::map::{Direction, Goal, Map, Position, Size, Tile};

/// A cell as a program names it, which may be off the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Coord {
    pub row: i64,
    pub column: i64,
}

impl Coord {
    pub(crate) fn of(position: Position) -> Self {
        Self { row: position.row as i64, column: position.column as i64 }
    }

    pub(crate) fn start(map: &Map) -> Option<Self> {
        map.hedgehog().map(Self::of)
    }

    pub(crate) fn on(self, size: Size) -> Option<Position> {
        Some(Position::new(self.row.try_into().ok()?, self.column.try_into().ok()?)).filter(|at| size.contains(*at))
    }

    pub(crate) fn tile(self, map: &Map) -> Option<Tile> {
        self.on(map.size()).map(|at| map.tile(at))
    }

    pub(crate) fn step(self, direction: Direction) -> Self {
        let (down, right) = direction.offset();
        Self { row: self.row + down as i64, column: self.column + right as i64 }
    }

    pub(crate) fn neighbors(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self.step(direction))
    }

    pub(crate) fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|direction| self.step(*direction) == other)
    }

    pub(crate) fn is_exit(self, map: &Map) -> bool {
        self.on(map.size()).is_some_and(|at| map.is_exit(at))
    }

    /// Whether the hedgehog has escaped, standing on it.
    pub(crate) fn is_goal(self, map: &Map) -> bool {
        match (map.problem().goal, self.on(map.size())) {
            (Goal::StepOff, None) => self.neighbors().iter().any(|next| next.is_exit(map)),
            (Goal::Border, Some(at)) => map.is_exit(at),
            (_, at) => at.is_some() && at == map.den(),
        }
    }

    /// Whether it lies above the map or left of it.
    pub(crate) fn is_negative(self) -> bool {
        self.row.min(self.column) < 0
    }

    /// With its row for its column.
    pub(crate) fn swapped(self) -> Self {
        Self { row: self.column, column: self.row }
    }

    pub(crate) fn touches(self, other: Self) -> bool {
        self.direction_to(other).is_some()
    }
}

impl std::fmt::Display for Coord {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "({},{})", self.row, self.column)
    }
}
