//! The model answer: two queues that share one clock.

use super::board::{Around, Board, Cell, Grid};
use super::observer::Observer;
use super::observer::Side::{Hedgehog, Water};
use super::queue::Queue;
use crate::map::{Direction, Map, NeighborOrder, Position};

/// The race between the water and the hedgehog, one second at a time.
///
/// ```
/// let map: floodstep::Map = "3 3\nD.*\n...\n.S.\n".parse()?;
/// let mut simulation = floodstep::Simulation::new(&map);
/// while simulation.outcome().is_none() { simulation.tick(); }
/// assert_eq!(simulation.second(), 3);
/// # Ok::<(), floodstep::ParseMapError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Simulation<O = ()> {
    board: Board,
    around: Around,
    water: Queue,
    hedgehog: Queue,
    second: u32,
    goal_reached: Option<Cell>,
    has_hedgehog: bool,
    /// Is told of every step. This is how the player gets to show the code below.
    observer: O,
}

#[expect(private_bounds, reason = "only this crate can put an observer in")]
impl<O: Observer> Simulation<O> {
    /// Advances one second: the water spreads one level, and then the hedgehog's search does.
    ///
    /// The water goes first because a cell that floods in this second is already closed to the hedgehog.
    /// A tick after the end changes nothing and reports nothing.
    #[inline]
    pub fn tick(&mut self) -> Tick<'_> {
        if self.outcome().is_some() {
            return self.report(0, 0);
        }
        self.second += 1;
        self.observer.second_begins(self.second);
        let flooded = self.flood_one_level();
        let reached = self.move_one_level();
        self.report(flooded, reached)
    }

    /// Returns how many cells were flooded.
    #[inline]
    fn flood_one_level(&mut self) -> usize {
        // A level is what the queue holds now. Whatever the loop pushes waits for the next second.
        let size = self.water.len();
        self.observer.level_begins(Water);
        for _ in 0..size {
            let Some(cell) = self.water.pop_front() else { break };
            self.observer.popped(Water, cell);
            for (_, next) in self.around.of(cell) {
                if self.board.can_flood(next) {
                    self.board.flood(next);
                    self.water.push_back(next);
                    self.observer.pushed(Water, next);
                } else {
                    self.observer.turned_down(Water, next, &self.board);
                }
            }
        }
        self.water.len()
    }

    /// Returns how many cells were reached.
    #[inline]
    fn move_one_level(&mut self) -> usize {
        let size = self.hedgehog.len();
        self.observer.level_begins(Hedgehog);
        for waiting in (0..size).rev() {
            // This cell may have flooded a moment ago. That is fine: the hedgehog leaves as the water comes.
            let Some(cell) = self.hedgehog.pop_front() else { break };
            self.observer.popped(Hedgehog, cell);
            for (direction, next) in self.around.of(cell) {
                if self.board.can_enter(next) {
                    // Marked when pushed, so that no cell is ever in the queue twice.
                    self.board.enter(next, direction);
                    self.hedgehog.push_back(next);
                    self.observer.pushed(Hedgehog, next);
                    if self.board.is_goal(next) {
                        self.goal_reached = Some(next);
                        return self.hedgehog.len() - waiting;
                    }
                } else {
                    self.observer.turned_down(Hedgehog, next, &self.board);
                }
            }
        }
        self.hedgehog.len()
    }

    /// Sets up second 0: the springs are in the water's queue, and the start is in the hedgehog's.
    pub(crate) fn observed(opening: Opening, order: NeighborOrder, mut observer: O) -> Self {
        let Opening { mut board, springs, start } = opening;
        for spring in &springs {
            observer.pushed(Water, *spring);
        }
        if let Some(start) = start {
            board.visit(start);
            observer.pushed(Hedgehog, start);
        }
        Self {
            around: Around::new(&board.grid, order),
            water: Queue::new(springs),
            hedgehog: Queue::new(start),
            second: 0,
            goal_reached: start.filter(|start| board.is_goal(*start)),
            has_hedgehog: start.is_some(),
            board,
            observer,
        }
    }

    fn report(&self, flooded: usize, reached: usize) -> Tick<'_> {
        Tick { grid: &self.board.grid, water: &self.water, hedgehog: &self.hedgehog, flooded, reached }
    }

    /// The number of seconds that have passed.
    pub fn second(&self) -> u32 {
        self.second
    }

    /// How the race ended, or `None` while it goes on.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        match self.goal_reached {
            Some(_) => Some(Outcome::Escaped { seconds: self.second }),
            None if self.has_hedgehog => self.hedgehog.is_empty().then_some(Outcome::Trapped),
            None if !self.water.is_empty() => None,
            // The water alone has to get everywhere. Its last level has added no cell, and does not count.
            None if self.board.is_all_wet() => Some(Outcome::Escaped { seconds: self.second.saturating_sub(1) }),
            None => Some(Outcome::Trapped),
        }
    }

    /// Ticks to the end.
    pub(crate) fn finish(&mut self) -> Outcome {
        loop {
            if let Some(outcome) = self.outcome() {
                return outcome;
            }
            self.tick();
        }
    }

    /// Lets the water run on by itself until it has nowhere left to go.
    pub(super) fn flood_to_the_end(&mut self) {
        while !self.water.is_empty() {
            self.second += 1;
            self.observer.second_begins(self.second);
            self.flood_one_level();
        }
    }

    pub(crate) fn into_observer(self) -> O {
        self.observer
    }

    /// The steps from the start to the goal. There are none until the goal is reached.
    pub(crate) fn moves(&self) -> Vec<Direction> {
        let Some(mut cell) = self.goal_reached else { return Vec::new() };
        let mut moves = Vec::with_capacity(self.second as usize);
        for _ in 0..self.second {
            let going = self.board.entered_going(cell);
            moves.push(going);
            cell = self.board.grid.neighbor(cell, going.opposite());
        }
        moves.reverse();
        moves
    }
}

impl Simulation {
    /// Sets up second 0: every spring is in the water's queue, and the start is in the hedgehog's.
    pub fn new(map: &Map) -> Self {
        Self::with_order(map, NeighborOrder::default())
    }

    pub(crate) fn with_order(map: &Map, order: NeighborOrder) -> Self {
        Self::observed(Opening::of(map), order, ())
    }
}

/// What a race starts from.
pub(crate) struct Opening {
    pub board: Board,
    pub springs: Vec<Cell>,
    pub start: Option<Cell>,
}

impl Opening {
    pub(crate) fn of(map: &Map) -> Self {
        let board = Board::new(map);
        let springs = map.springs().map(|spring| board.grid.cell(spring)).collect();
        Self { springs, start: map.hedgehog().map(|start| board.grid.cell(start)), board }
    }
}

/// How a race ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The hedgehog reached its goal.
    Escaped {
        /// The shortest time in which that can be done.
        seconds: u32,
    },
    /// The hedgehog's queue ran empty. Baekjoon 3055 calls this `KAKTUS`.
    Trapped,
}

/// What one [`Simulation::tick`] changed.
///
/// ```
/// use floodstep::{Map, Position, Simulation};
///
/// let map: Map = "3 3\nD.*\n...\n.S.\n".parse()?;
/// let mut simulation = Simulation::new(&map);
/// let tick = simulation.tick();
/// assert!(tick.flooded().eq([Position::new(1, 2), Position::new(0, 1)]));
/// assert_eq!(tick.reached().count(), 3);
/// # Ok::<(), floodstep::ParseMapError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Tick<'a> {
    grid: &'a Grid,
    water: &'a Queue,
    hedgehog: &'a Queue,
    flooded: usize,
    reached: usize,
}

impl<'a> Tick<'a> {
    /// The cells that flooded in this second, in the order in which they were pushed.
    pub fn flooded(&self) -> impl Iterator<Item = Position> + use<'a> {
        self.newest(self.water, self.flooded)
    }

    /// The cells of the map that the hedgehog's search reached in this second, in the order in which they were pushed.
    pub fn reached(&self) -> impl Iterator<Item = Position> + use<'a> {
        self.newest(self.hedgehog, self.reached)
    }

    fn newest(&self, queue: &'a Queue, count: usize) -> impl Iterator<Item = Position> + use<'a> {
        let grid = self.grid;
        queue.newest(count).filter_map(move |cell| grid.position(cell))
    }
}
