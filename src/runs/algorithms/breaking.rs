//! Random maps on which a wrong algorithm fails. As with every generated map, a seed names its map for good.

use super::Setup;
use crate::engine::{Guarantee, Outcome};
use crate::map::{Map, Position, Size, Tile};
use crate::runs::generate::{Dice, Recipe, Wish};
use crate::runs::trace::Ending;

impl Setup {
    pub(crate) fn fails_on(self, map: &Map) -> bool {
        Guarantee::broken_by(map).is_none() && self.ending(map) != Ending::Answered(Outcome::of(map))
    }

    /// A map of the recipe's size and style that it gets wrong. The recipe's outcome does not count.
    pub(crate) fn breaking_map(self, recipe: Recipe) -> Option<Map> {
        /// The cells that may be searched, over all attempts.
        const BUDGET: usize = 4_000_000;
        const CHANGES: usize = 30;
        const CORNER: usize = 12;
        let (mut dice, size) = (Dice::new(recipe.seed), recipe.size);
        let fits =
            |map: &Map| recipe.springs.is_none_or(|springs| map.springs().count() == springs) && self.fails_on(map);
        for _ in 0..(BUDGET / CHANGES / size.cells()).min(100) {
            let wish = dice.pick(&[Wish::Escape, Wish::Close, Wish::Trapped])?;
            let springs = recipe.springs.or(Some(dice.below(5)).filter(|_| recipe.problem.has(Tile::Water)));
            let Ok(mut map) = Recipe { wish, springs, seed: dice.seed(), ..recipe }.generate() else { continue };
            for _ in 0..CHANGES {
                if fits(&map) {
                    return Some(map);
                }
                change(&mut map, &mut dice);
            }
        }
        // Some mistakes hardly ever show in a wide forest. The race is then walled off in one of its corners.
        let corner = Size::new(size.rows.min(CORNER), size.columns.min(CORNER));
        let forest =
            Recipe { springs: Some(0), wish: Wish::Escape, ..recipe }.generate().ok().filter(|_| corner != size)?;
        let races = (0..CHANGES).map_while(|_| self.breaking_map(Recipe { size: corner, seed: dice.seed(), ..recipe }));
        races.filter_map(|race| walled_into(&race, &forest)).find(fits)
    }
}

/// Moves a spring, the hedgehog or the den to an open cell, or turns one cell from open to rock or back.
fn change(map: &mut Map, dice: &mut Dice) {
    let (to, springs) = (map.size().position(dice.below(map.size().cells())), map.springs().collect::<Vec<_>>());
    let tile = match (map.tile(to), dice.below(5)) {
        (Tile::Rock, _) => Tile::Open,
        (Tile::Open, 0) => Tile::Start,
        (Tile::Open, 1) if map.den().is_some() => Tile::Den,
        (Tile::Open, 2 | 3) if dice.pick(&springs).is_some_and(|from| map.paint(from, Tile::Open)) => Tile::Water,
        (Tile::Open, _) => Tile::Rock,
        (kept, _) => kept,
    };
    map.paint(to, tile);
}

fn walled_into(race: &Map, forest: &Map) -> Option<Map> {
    let tile = |at: Position| match forest.tile(at) {
        _ if race.size().contains(at) => race.tile(at),
        _ if at.row <= race.rows() && at.column <= race.columns() => Tile::Rock,
        Tile::Rock => Tile::Rock,
        _ => Tile::Open,
    };
    Map::from_fn(forest.size(), forest.problem(), tile)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runs::algorithms::{ALGORITHMS, Merit};
    use crate::testing::problem;

    #[test]
    fn every_wrong_algorithm_gets_its_own_maps_of_the_asked_size() {
        let mut pinned = String::new();
        for setup in ALGORITHMS.iter().filter(|algorithm| algorithm.merit == Merit::Wrong).map(|it| Setup::of(it)) {
            for (size, judge) in
                [(Size::new(5, 6), "boj3055"), (Size::new(9, 14), "boj4179"), (Size::new(400, 400), "boj3055")]
            {
                if setup.algorithm.suits(problem(judge)) {
                    let maps = [1, 2]
                        .map(|seed| setup.breaking_map(Recipe { size, ..Recipe::new(problem(judge), seed) }).unwrap());
                    assert!(maps[0] != maps[1] && maps.iter().all(|map| map.size() == size && setup.fails_on(map)));
                    pinned +=
                        &if size.rows == 5 { format!("{}\n{}", setup.algorithm.name, maps[0]) } else { String::new() };
                }
            }
        }
        insta::assert_snapshot!(pinned);
    }
}
