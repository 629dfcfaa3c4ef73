//! Maps for the judges at which nobody races: a maze from corner to corner, and a flood without a hedgehog.

use super::terrain::{Field, UNREACHABLE};
use super::{Dice, Recipe, Wish};
use crate::engine::FloodTimes;
use crate::map::{Direction, Map, Position, Tile};

/// Digs from the last cell towards the first, until it comes upon ground that can be reached from there.
pub(super) fn maze(mut ground: Field<Tile>, recipe: &Recipe, dice: &mut Dice) -> Option<Map> {
    let (size, start) = (ground.size, Position::default());
    ground[start] = Tile::Open;
    let (distances, mut at) = (ground.distances(start), size.position(size.cells() - 1));
    while distances[at] == UNREACHABLE {
        ground[at] = Tile::Open;
        at = dice
            .pick(&Vec::from_iter([Direction::Left, Direction::Up].into_iter().filter_map(|way| size.step(at, way))))?;
    }
    Map::new(size, ground.cells, recipe.problem)
}

/// Scatters the springs. The cells that they cannot reach are filled in, or else one is walled off.
pub(super) fn flood(mut ground: Field<Tile>, recipe: &Recipe, dice: &mut Dice) -> Option<Map> {
    let size = ground.size;
    let mut free: Vec<Position> = size.positions().collect();
    if recipe.wish == Wish::Trapped {
        let cell = dice.pick(&free)?;
        free.retain(|at| *at != cell && size.neighbors(cell).all(|wall| wall != *at));
        size.neighbors(cell).for_each(|wall| ground[wall] = Tile::Rock);
        ground[cell] = Tile::Open;
    }
    for _ in 0..recipe.springs() {
        ground[dice.take(&mut free)?] = Tile::Water;
    }
    let map = Map::new(size, ground.cells, recipe.problem)?;
    let times = FloodTimes::of(&map);
    let is_filled = |at| recipe.wish != Wish::Trapped && times.at(at) == FloodTimes::NEVER;
    Map::from_fn(size, recipe.problem, |at| if is_filled(at) { Tile::Rock } else { map.tile(at) })
}
