//! Rocks and open ground, in three styles.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use super::Dice;
use crate::map::{Direction, Position, Size, Tile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Style {
    /// Open ground with scattered ridges of rock
    #[default]
    Forest,
    /// Corridors one cell wide, with a few loops
    Maze,
    /// Rounded chambers and narrow necks
    Caves,
}

/// A value for each cell of a map.
#[derive(Clone)]
pub(super) struct Field<T> {
    pub size: Size,
    pub cells: Vec<T>,
}

impl<T> Index<Position> for Field<T> {
    type Output = T;

    fn index(&self, position: Position) -> &T {
        &self.cells[self.size.index(position)]
    }
}

impl<T> IndexMut<Position> for Field<T> {
    fn index_mut(&mut self, position: Position) -> &mut T {
        &mut self.cells[self.size.index(position)]
    }
}

impl<T: Clone> Field<T> {
    pub(super) fn filled(size: Size, value: T) -> Self {
        Self { size, cells: vec![value; size.cells()] }
    }
}

pub(super) const UNREACHABLE: u32 = u32::MAX;

impl Field<Tile> {
    pub(super) fn new(style: Style, size: Size, dice: &mut Dice) -> Self {
        match style {
            Style::Forest => forest(size, dice),
            Style::Maze => maze(size, dice),
            Style::Caves => caves(size, dice),
        }
    }

    /// The steps from `origin` to each cell, round the rocks and the den.
    pub(super) fn distances(&self, origin: Position) -> Field<u32> {
        let mut distances = Field::filled(self.size, UNREACHABLE);
        distances[origin] = 0;
        let mut queue = VecDeque::from([origin]);
        while let Some(cell) = queue.pop_front() {
            for next in self.size.neighbors(cell) {
                if distances[next] == UNREACHABLE && !matches!(self[next], Tile::Rock | Tile::Den) {
                    distances[next] = distances[cell] + 1;
                    queue.push_back(next);
                }
            }
        }
        distances
    }
}

fn forest(size: Size, dice: &mut Dice) -> Field<Tile> {
    let mut ground = Field::filled(size, Tile::Open);
    for _ in 0..size.cells() / 15 {
        let mut at = size.position(dice.below(size.cells()));
        let mut heading = dice.below(4);
        for _ in 0..dice.between(2, 8) {
            ground[at] = Tile::Rock;
            if dice.percent(20) {
                heading = dice.below(4);
            }
            at = size.step(at, Direction::ALL[heading]).unwrap_or(at);
        }
    }
    ground
}

/// Rooms on the even rows and columns, joined by a depth-first walk.
fn maze(size: Size, dice: &mut Dice) -> Field<Tile> {
    let mut ground = Field::filled(size, Tile::Rock);
    let mut path = vec![Position::default()];
    ground[path[0]] = Tile::Open;
    let mut ways = Vec::new();
    while let Some(&room) = path.last() {
        ways.clear();
        ways.extend(Direction::ALL.into_iter().filter_map(|direction| {
            let wall = size.step(room, direction)?;
            size.step(wall, direction).filter(|next| ground[*next] == Tile::Rock).map(|next| (wall, next))
        }));
        match dice.pick(&ways) {
            Some((wall, next)) => {
                (ground[wall], ground[next]) = (Tile::Open, Tile::Open);
                path.push(next);
            }
            None => drop(path.pop()),
        }
    }
    // With one way only, the water could never force a detour.
    for wall in size.positions().filter(|at| (at.row + at.column) % 2 == 1) {
        if dice.percent(10) {
            ground[wall] = Tile::Open;
        }
    }
    ground
}

/// Noise, smoothed by letting each cell follow the majority round it.
fn caves(size: Size, dice: &mut Dice) -> Field<Tile> {
    let mut rock: Vec<u8> = (0..size.cells()).map(|_| u8::from(dice.percent(43))).collect();
    for _ in 0..2 {
        let around = |index: usize, all: usize| [index.saturating_sub(1), index, (index + 1).min(all - 1)];
        let majority = |at: Position| {
            let rows = around(at.row, size.rows).map(|row| &rock[row * size.columns..]);
            let columns = around(at.column, size.columns);
            u8::from(rows.iter().flat_map(|row| columns.map(|column| row[column])).sum::<u8>() >= 5)
        };
        rock = size.positions().map(majority).collect();
    }
    Field { size, cells: rock.into_iter().map(|rock| if rock == 1 { Tile::Rock } else { Tile::Open }).collect() }
}
