//! Places the goal, the hedgehog and the springs so that the race ends as was asked.
//!
//! Call a cell beside the den, or a gap in the outer wall, a door. The hedgehog escapes exactly if it is nearer to
//! some door than every spring is: water that could cut its shortest path could also follow that path to the door.
//! So distances from the doors say where a spring may go, and nothing has to be found by trial.

use super::terrain::{Field, UNREACHABLE};
use super::{Dice, Recipe, Wish};
use crate::map::{Direction, Goal, Map, Position, Tile};

/// The most seconds by which the hedgehog beats the water in an escape that is still exciting.
const NARROW_LEAD: i64 = 3;

/// A race on `ground`, with the hedgehog about `reach` percent as far from the goal as it could be.
pub(super) fn stage(mut ground: Field<Tile>, recipe: &Recipe, reach: usize, dice: &mut Dice) -> Option<Map> {
    let size = ground.size;
    let doors = if recipe.problem.has_den() { place_den(&mut ground, dice)? } else { place_exits(&mut ground, dice)? };
    let from_doors: Vec<Field<u32>> = doors.iter().map(|door| ground.distances(*door)).collect();
    let from_goal = |at: Position| from_doors.iter().map(|distances| distances[at]).min().unwrap_or(UNREACHABLE);
    let farthest = size.positions().map(from_goal).filter(|distance| *distance != UNREACHABLE).max()?;
    let wanted = (u64::from(farthest) * reach as u64 / 100).max(1) as u32;
    let start = dice.pick(&size.positions().filter(|at| from_goal(*at) == wanted).collect::<Vec<_>>())?;
    ground[start] = Tile::Start;

    let mut usable: Vec<&Field<u32>> = from_doors.iter().filter(|distances| distances[start] != UNREACHABLE).collect();
    usable.sort_by_key(|distances| distances[start]);
    let (near, far) = (*usable.first()?, *usable.last()?);
    // By how many seconds the hedgehog beats a spring at `at` to a door.
    let lead = |door: &Field<u32>, at: Position| i64::from(door[at]) - i64::from(door[start]);
    let best_lead = |at: Position| usable.iter().map(|door| lead(door, at)).max().unwrap_or(0);
    let open_cells = |ground: &Field<Tile>, test: &dyn Fn(Position) -> bool| -> Vec<u32> {
        size.positions().filter(|at| ground[*at] == Tile::Open && test(*at)).map(|at| size.index(at) as u32).collect()
    };

    if recipe.springs() == 0 {
        if recipe.wish == Wish::Trapped {
            doors.iter().for_each(|door| ground[*door] = Tile::Rock);
        }
        return Map::new(size, ground.cells, recipe.problem);
    }

    // One spring decides the race. At best it closes the nearest door, and leaves a longer way just open.
    let decides = |at: Position| match recipe.wish {
        Wish::Escape => (1..=NARROW_LEAD).contains(&lead(far, at)),
        Wish::Close => lead(far, at) == 1 && best_lead(at) == 1,
        Wish::Trapped => (-NARROW_LEAD..=0).contains(&best_lead(at)),
    };
    let mut deciders = open_cells(&ground, &decides);
    let forces_detour = |index: &u32| lead(near, size.position(*index as usize)) <= 0;
    if deciders.iter().any(forces_detour) {
        deciders.retain(forces_detour);
    }
    // A spring on the hedgehog's heels is a chase. One that comes from elsewhere is a race.
    let gap = |index: &u32| {
        let at = size.position(*index as usize);
        at.row.abs_diff(start.row) + at.column.abs_diff(start.column)
    };
    let decider = (0..3).filter_map(|_| dice.pick(&deciders)).max_by_key(gap)?;
    ground.cells[decider as usize] = Tile::Water;

    let mut harmless = open_cells(&ground, &|at| lead(far, at) >= 1 && far[at] != UNREACHABLE);
    if harmless.len() < recipe.springs() - 1 {
        harmless = open_cells(&ground, &|at| lead(far, at) >= 1 || recipe.wish == Wish::Trapped);
    }
    for _ in 1..recipe.springs() {
        ground.cells[dice.take(&mut harmless)? as usize] = Tile::Water;
    }
    Map::new(size, ground.cells, recipe.problem)
}

/// The distances from some cell of a large open region.
fn main_region(ground: &Field<Tile>, dice: &mut Dice) -> Option<Field<u32>> {
    let open = ground.cells.iter().filter(|tile| **tile == Tile::Open).count();
    (0..40)
        .map(|_| ground.size.position(dice.below(ground.size.cells())))
        .filter(|at| ground[*at] == Tile::Open)
        .map(|at| ground.distances(at))
        .find(|distances| distances.cells.iter().filter(|distance| **distance != UNREACHABLE).count() * 3 >= open)
}

/// Puts the den far out, and returns its doors.
fn place_den(ground: &mut Field<Tile>, dice: &mut Dice) -> Option<Vec<Position>> {
    let size = ground.size;
    let distances = main_region(ground, dice)?;
    let farthest = *distances.cells.iter().filter(|distance| **distance != UNREACHABLE).max()?;
    let doors_of = |at: Position| size.neighbors(at).filter(|door| ground[*door] == Tile::Open);
    let remote: Vec<Position> =
        size.positions().filter(|at| (farthest / 2..=farthest).contains(&distances[*at])).collect();
    let two_doors: Vec<Position> = remote.iter().copied().filter(|at| doors_of(*at).count() == 2).collect();
    let den = dice.pick(&two_doors).or_else(|| dice.pick(&remote))?;
    let doors = doors_of(den).collect();
    ground[den] = Tile::Den;
    Some(doors)
}

/// Walls the border, and returns the two gaps that it leaves.
fn place_exits(ground: &mut Field<Tile>, dice: &mut Dice) -> Option<Vec<Position>> {
    let size = ground.size;
    let inner = ground.clone();
    // Moved in by one, so that a maze's outer corridor is not lost under the wall.
    for at in size.positions() {
        ground[at] = if size.is_border(at) { Tile::Rock } else { inner[Position::new(at.row - 1, at.column - 1)] };
    }
    let distances = main_region(ground, dice)?;
    let leads_in =
        |at: &Position| size.is_border(*at) && size.neighbors(*at).any(|next| distances[next] != UNREACHABLE);
    let mut gaps: Vec<Position> = size.positions().filter(leads_in).collect();
    let doors: Vec<Position> = (0..2).filter_map(|_| dice.take(&mut gaps)).collect();
    doors.iter().for_each(|door| ground[*door] = Tile::Open);
    Some(doors)
}

/// The plainest map that might meet a recipe which leaves no room for a real race.
pub(super) fn bare(recipe: &Recipe) -> Option<Map> {
    let size = recipe.size;
    let mut ground = Field::filled(size, Tile::Open);
    let (corner, inside) = (Position::default(), Position::new(1, 1));
    let (start, enclosed) = match (recipe.problem.goal, recipe.wish) {
        (Goal::Den, Wish::Trapped) => (size.position(size.cells() - 1), corner),
        (Goal::Den, _) => (size.neighbors(corner).next()?, corner),
        (_, Wish::Trapped) | (Goal::Border, Wish::Close) => (inside, inside),
        _ => (corner, corner),
    };
    if !size.contains(start) {
        return None;
    }
    if recipe.problem.has_den() {
        ground[corner] = Tile::Den;
    }
    ground[start] = Tile::Start;
    let first: Vec<Position> = match recipe.wish {
        Wish::Escape => Vec::new(),
        Wish::Close => Direction::ALL
            .into_iter()
            .filter_map(|to| size.step(start, to))
            .filter(|at| ground[*at] == Tile::Open)
            .take(1)
            .collect(),
        Wish::Trapped => size.neighbors(enclosed).collect(),
    };
    let mut springs = recipe.springs();
    for at in first.iter().copied().chain((0..size.cells()).rev().map(|index| size.position(index))) {
        if ground[at] == Tile::Open && springs > 0 {
            ground[at] = Tile::Water;
            springs -= 1;
        } else if ground[at] == Tile::Open && first.contains(&at) {
            ground[at] = Tile::Rock;
        }
    }
    Map::new(size, ground.cells, recipe.problem)
}
