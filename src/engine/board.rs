//! The grid that a search writes on: one byte a cell, inside a frame that makes edge checks needless.

use crate::map::{Direction, Goal, Map, NeighborOrder, Position, Size, Tile};

/// A cell of the framed grid, as one number. Its neighbours are a fixed distance away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell(u32);

impl Cell {
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// Converts between positions and cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    size: Size,
    /// The distance from one row to the next.
    stride: usize,
    distances: [i32; 4],
}

impl Grid {
    pub(crate) fn new(size: Size) -> Self {
        // A wave runs diagonally. Rows a power of two apart would put all of it in the same few lines of the cache,
        // so wide rows are padded to an odd number of cache lines.
        let framed = size.columns + 2;
        let stride = if framed < 1024 { framed } else { framed.next_multiple_of(64) | 64 };
        Self { size, stride, distances: [1, stride as i32, -1, -(stride as i32)] }
    }

    /// The number of cells, the frame's included.
    pub(crate) fn cells(&self) -> usize {
        (self.size.rows + 2) * self.stride
    }

    pub(crate) fn cell(&self, position: Position) -> Cell {
        Cell(((position.row + 1) * self.stride + position.column + 1) as u32)
    }

    /// The cell at a place that may lie in the frame. `None` beyond that.
    pub(crate) fn cell_near(&self, row: i64, column: i64) -> Option<Cell> {
        let framed = |at: i64, side: usize| usize::try_from(at + 1).ok().filter(|at| *at < side + 2);
        Some(Cell((framed(row, self.size.rows)? * self.stride + framed(column, self.size.columns)?) as u32))
    }

    /// Where a cell is on the map, or `None` for a cell of the frame.
    pub(crate) fn position(&self, cell: Cell) -> Option<Position> {
        let (row, column) = (cell.index() / self.stride, cell.index() % self.stride);
        Some(Position::new(row.checked_sub(1)?, column.checked_sub(1)?)).filter(|at| self.size.contains(*at))
    }

    pub(crate) fn neighbor(&self, cell: Cell, direction: Direction) -> Cell {
        Cell(cell.0.wrapping_add_signed(self.distances[direction as usize]))
    }

    /// The cells on which the hedgehog has escaped.
    pub(crate) fn goals(&self, map: &Map) -> Vec<Cell> {
        let inside = map.den().into_iter().chain(map.exits()).map(|position| self.cell(position));
        if map.problem().goal != Goal::StepOff {
            return inside.collect();
        }
        let around = inside.flat_map(|exit| Direction::ALL.map(|direction| self.neighbor(exit, direction)));
        around.filter(|cell| self.position(*cell).is_none()).collect()
    }

    #[inline]
    pub(crate) fn direction(&self, from: Cell, to: Cell) -> Option<Direction> {
        let distance = to.0.wrapping_sub(from.0) as i32;
        self.distances.iter().position(|other| *other == distance).map(|index| Direction::ALL[index])
    }
}

/// The four neighbours of any cell, in a chosen order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Around([(Direction, i32); 4]);

impl Around {
    pub(crate) fn new(grid: &Grid, order: NeighborOrder) -> Self {
        Self(order.directions().map(|direction| (direction, grid.distances[direction as usize])))
    }

    #[inline]
    pub(crate) fn of(&self, cell: Cell) -> impl Iterator<Item = (Direction, Cell)> {
        self.0.iter().map(move |&(direction, distance)| (direction, Cell(cell.0.wrapping_add_signed(distance))))
    }
}

// The two lowest bits of a visited cell hold the direction in which the hedgehog entered it.
const ENTERED_GOING: u8 = 0b11;
const SOLID: u8 = 1 << 2;
const WET: u8 = 1 << 3;
const VISITED: u8 = 1 << 4;
const GOAL: u8 = 1 << 5;
const WATERPROOF: u8 = 1 << 6;

/// What is wet and what is visited, so far.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub grid: Grid,
    marks: Vec<u8>,
}

impl Board {
    pub(crate) fn new(map: &Map) -> Self {
        let grid = Grid::new(map.size());
        let goal = map.problem().goal;
        // Where the goal is to leave the grid, the frame is simply one large den.
        let frame = if goal == Goal::StepOff { GOAL | WATERPROOF } else { SOLID };
        let mut marks = vec![frame; grid.cells()];
        for (row, tiles) in map.tile_rows().enumerate() {
            let first = grid.cell(Position::new(row, 0)).index();
            for (mark, &tile) in marks[first..].iter_mut().zip(tiles) {
                // Arithmetic in place of a match, so that the compiler does sixteen cells at once.
                *mark = u8::from(tile == Tile::Rock) * SOLID
                    + u8::from(tile == Tile::Water) * WET
                    + u8::from(tile == Tile::Den) * (GOAL | WATERPROOF);
            }
        }
        if goal == Goal::Border {
            map.exits().for_each(|exit| marks[grid.cell(exit).index()] |= GOAL);
        }
        Self { grid, marks }
    }

    #[inline]
    fn has(&self, cell: Cell, any_of: u8) -> bool {
        self.marks[cell.index()] & any_of != 0
    }

    /// Water enters any dry cell but a rock or the den.
    #[inline]
    pub(crate) fn can_flood(&self, cell: Cell) -> bool {
        !self.has(cell, SOLID | WET | WATERPROOF)
    }

    /// The hedgehog enters any dry cell but a rock or one that it has visited.
    #[inline]
    pub(crate) fn can_enter(&self, cell: Cell) -> bool {
        !self.has(cell, SOLID | WET | VISITED)
    }

    #[inline]
    pub(crate) fn is_solid(&self, cell: Cell) -> bool {
        self.has(cell, SOLID)
    }

    #[inline]
    pub(crate) fn is_wet(&self, cell: Cell) -> bool {
        self.has(cell, WET)
    }

    #[inline]
    pub(crate) fn is_visited(&self, cell: Cell) -> bool {
        self.has(cell, VISITED)
    }

    #[inline]
    pub(crate) fn is_goal(&self, cell: Cell) -> bool {
        self.has(cell, GOAL)
    }

    /// Whether the water has nowhere left that it could ever enter.
    pub(crate) fn is_all_wet(&self) -> bool {
        self.marks.iter().all(|mark| mark & (SOLID | WET | WATERPROOF) != 0)
    }

    pub(crate) fn is_waterproof(&self, cell: Cell) -> bool {
        self.has(cell, WATERPROOF)
    }

    #[inline]
    pub(crate) fn flood(&mut self, cell: Cell) {
        self.marks[cell.index()] |= WET;
    }

    #[inline]
    pub(crate) fn visit(&mut self, cell: Cell) {
        self.marks[cell.index()] |= VISITED;
    }

    /// Visits a cell and remembers the step, so that the route can be walked backwards.
    #[inline]
    pub(crate) fn enter(&mut self, cell: Cell, going: Direction) {
        self.marks[cell.index()] |= VISITED | going as u8;
    }

    pub(crate) fn entered_going(&self, cell: Cell) -> Direction {
        Direction::ALL[usize::from(self.marks[cell.index()] & ENTERED_GOING)]
    }

    pub(crate) fn set_waterproof(&mut self, cell: Cell, waterproof: bool) {
        let mark = &mut self.marks[cell.index()];
        *mark = if waterproof { *mark | WATERPROOF } else { *mark & !WATERPROOF };
    }
}
