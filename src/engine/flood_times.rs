//! When the water gets to each cell under the rules, whatever the hedgehog does.

use super::{Cell, Grid, Observer, Side, Simulation};
use crate::map::{Map, NeighborOrder, Position};

#[derive(Clone, Debug)]
pub(crate) struct FloodTimes {
    grid: Grid,
    seconds: Vec<u32>,
    clock: u32,
    last: u32,
}

impl FloodTimes {
    /// The time of a cell that stays dry, which compares as later than any other.
    pub(crate) const NEVER: u32 = u32::MAX;

    pub(crate) fn of(map: &Map) -> Self {
        let grid = Grid::new(map.size());
        let times = Self { grid, seconds: vec![Self::NEVER; grid.cells()], clock: 0, last: 0 };
        let mut simulation = Simulation::observed(super::Opening::of(map), NeighborOrder::default(), times);
        simulation.flood_to_the_end();
        simulation.into_observer()
    }

    pub(crate) fn at(&self, position: Position) -> u32 {
        self.of_cell(self.grid.cell(position))
    }

    pub(crate) fn of_cell(&self, cell: Cell) -> u32 {
        self.seconds[cell.index()]
    }

    /// The latest second in which any cell floods.
    pub(crate) fn last(&self) -> u32 {
        self.last
    }
}

impl Observer for FloodTimes {
    fn second_begins(&mut self, second: u32) {
        self.clock = second;
    }

    fn pushed(&mut self, side: Side, cell: Cell) {
        if side == Side::Water {
            (self.seconds[cell.index()], self.last) = (self.clock, self.clock);
        }
    }
}
