//! The inputs that a program is tried on. Each is legal for its judge, and all follow from the seed.

use std::collections::HashSet;

use clap::ValueEnum;

use super::shapes::{Shape, heavy, oblong};
use super::verdict::Trial;
use crate::engine::{Guarantee, Outcome};
use crate::map::{Map, NeighborOrder, Position, Problem, Size, Tile};
use crate::runs::algorithms::{Algorithm, Merit, Setup, Storage};
use crate::runs::gallery::BuiltIn;
use crate::runs::generate::{Dice, Recipe, Style, Wish};
use crate::runs::trace::Ending;

/// Small shapes that programs forget: neighbours, one row, no water, water that is shut in, and no way at all.
const EDGES: &[&str] =
    &["SD", "DS", "SXD", "S*D", "*SD", "S..D", "SD/..", "S./.D", "SX/XD", "S.D/XXX/*..", "S.XD/..X.", "*X../XS.D"];

/// For the water alone: nothing to do, no spring, and cells that are shut off.
const WITHOUT_HEDGEHOG: &[&str] = &["**/**", "../..", "*X/XX", ".X/XX", "*X/X.", "*X/X*", "*./..", "../.*"];

/// Only the short way round is in time, and the long way blocks it. So a search that goes deep first finds no way at all,
/// on this map or on its mirror image, which shows it to a judge that takes any route.
const RING: &str = "XXXXX*/XXXXX./XXXXX./X...X./X.X.X./XS..../XXXXXX";

fn is_legal(map: &Map) -> bool {
    Trial(vec![map.clone()]).is_legal()
}

#[derive(Clone)]
pub(crate) struct Suite {
    /// Smallest first.
    pub trials: Vec<Trial>,
    /// Small maps on which the known mistakes answer differently from the truth and from each other.
    pub telling: Vec<Map>,
    /// More small maps of every kind, to tell what the failures have in common.
    pub survey: Vec<Map>,
    problem: &'static Problem,
    /// How many random maps come after `trials`, and the dice for them.
    later: (usize, Dice),
}

/// More random maps than these are made only as they are needed.
const BATCH: usize = 200;

impl Suite {
    pub(crate) fn new(problem: &'static Problem, seed: u64, random_maps: usize) -> Self {
        let mut dice = Dice::new(seed);
        let edges = EDGES.iter().filter_map(|rows| Map::sketch(rows, Problem::DEFAULT)?.adapted(problem));
        let examples = Algorithm::all_for(problem).filter_map(|algorithm| algorithm.example(problem));
        let open_air = ["S", "S*", "S./..", ".../.S./...", "*../.S./..*", "XXX/XSX/XXX", ".*./*S*/.*."]
            .into_iter()
            .chain([RING])
            .chain(WITHOUT_HEDGEHOG.iter().copied())
            .filter_map(|rows| sketch_without_den(rows, problem));
        let known: Vec<Map> =
            edges.chain(examples).chain(open_air).filter_map(|map| padded(&map)).filter(is_legal).collect();
        let telling = telling_maps(problem, &mut dice);

        let mut maps: Vec<Map> =
            known.iter().cloned().chain(known.iter().filter_map(turned)).chain(telling.clone()).collect();
        maps.extend((0..random_maps.min(BATCH)).filter_map(|index| random(problem, index, &mut dice)));
        let mut trials: Vec<Trial> = maps.iter().cloned().chain(heavy(problem)).map(|map| Trial(vec![map])).collect();
        if problem.counted {
            // What one case leaves in the queues and the tables shows in the next.
            let mut several = |count: usize| Trial((0..count).map(|_| maps[dice.below(maps.len())].clone()).collect());
            trials.extend((0..40).map(|index| several(2 + index % 4)));
            // A program that answers at once may leave the rest of its map unread.
            let at_once = known.iter().filter(|map| Outcome::of(map) == Outcome::Escaped { seconds: 1 });
            trials.extend(telling.iter().take(8).chain(at_once).map(|map| Trial(vec![map.clone(); 2])));
            // A grid may be cleared with its sides swapped.
            trials.extend(oblong(problem).map(|map| Trial(vec![map; 2])));
            // A queue that is never reset overflows only after several maps of the full size.
            let full = *problem.sides.end();
            let count = if full > 100 { 3 } else { 50 };
            trials.extend(Shape::Chase.map(problem, full).map(|map| Trial(vec![map; count])));
        }
        let mut seen = HashSet::new();
        trials.retain(|trial| trial.is_legal() && seen.insert(trial.input()));
        trials.sort_by_key(Trial::cells);
        const SURVEYED: usize = 24;
        // Just large enough for an answer of 100 or more.
        let long = (17..=20).filter_map(|side| Shape::Winding.map(problem, side));
        let mut survey: Vec<Map> =
            known.iter().step_by(known.len().div_ceil(SURVEYED).max(1)).cloned().chain(long).collect();
        survey.retain(|map| !telling.contains(map));
        Self { trials, telling, survey, problem, later: (random_maps.saturating_sub(BATCH), dice) }
    }

    /// With the built-in maps that the judge allows, which a class has seen.
    pub(crate) fn with_samples(mut self) -> Self {
        let new: Vec<Trial> = samples(self.problem).filter(|sample| !self.trials.contains(sample)).collect();
        self.trials.extend(new);
        self.trials.sort_by_key(Trial::cells);
        self
    }

    /// As many more tiny maps as are wanted, with which a claim can be put to the test.
    pub(crate) fn tiny_maps(&self) -> impl Iterator<Item = Map> {
        const MOST: usize = 3000;
        let mut dice = self.later.1.clone();
        (0..MOST).filter_map(move |index| padded(&scatter(self.problem, 3 + index % 4, &mut dice)?))
    }

    pub(crate) fn len(&self) -> usize {
        self.trials.len() + self.later.0
    }

    /// The random maps that come after `trials`, each batch with its smallest first.
    pub(crate) fn later_batches(&self) -> impl Iterator<Item = Vec<Trial>> {
        let (count, mut dice) = self.later.clone();
        (0..count).step_by(BATCH).map(move |first| {
            let maps = (first..count.min(first + BATCH)).filter_map(|index| random(self.problem, index, &mut dice));
            let mut batch: Vec<Trial> = maps.map(|map| Trial(vec![map])).filter(Trial::is_legal).collect();
            batch.sort_by_key(Trial::cells);
            batch
        })
    }
}

pub(crate) fn samples(problem: &'static Problem) -> impl Iterator<Item = Trial> {
    BuiltIn::all_for(problem).map(|(_, map)| Trial(vec![map])).filter(Trial::is_legal)
}

fn sketch_without_den(rows: &str, problem: &'static Problem) -> Option<Map> {
    let rows: String =
        rows.bytes().map(|symbol| Problem::DEFAULT.tile(symbol).map_or('/', |tile| problem.symbol(tile))).collect();
    Map::sketch(&rows, problem)
}

/// Filled up with rock to the judge's least size.
fn padded(map: &Map) -> Option<Map> {
    let least = *map.problem().sides.start();
    let size = Size::new(map.rows().max(least), map.columns().max(least));
    Map::from_fn(size, map.problem(), |at| if map.size().contains(at) { map.tile(at) } else { Tile::Rock })
}

/// Mirrored in the diagonal from top right to bottom left, which swaps rows with columns and reverses the reading order.
fn turned(map: &Map) -> Option<Map> {
    let source = |at: Position| Position::new(map.rows() - 1 - at.column, map.columns() - 1 - at.row);
    Map::from_fn(Size::new(map.columns(), map.rows()), map.problem(), |at| map.tile(source(at)))
}

fn random(problem: &'static Problem, index: usize, dice: &mut Dice) -> Option<Map> {
    /// A judge may not have what the dice have asked for, such as a maze without a path.
    const TRIES: usize = 6;
    let mut draw = || if index % 8 == 7 { race(problem, dice) } else { scatter(problem, 3 + index % 8, dice) };
    (0..if problem.is_race() { 1 } else { TRIES }).find_map(|_| draw())
}

/// Rocks and springs thrown at random, with sides of at most `side`.
fn scatter(problem: &'static Problem, side: usize, dice: &mut Dice) -> Option<Map> {
    let wall = if problem.has_exits() { 2 } else { 0 };
    let size = Size::new(dice.between(2, side) + wall, dice.between(2, side) + wall);
    let (rocks, springs) = (dice.between(0, 35), dice.between(0, 4));
    let rock_chance = |at| if wall > 0 && size.is_border(at) { 85 } else { rocks };
    let mut tiles: Vec<Tile> =
        size.positions().map(|at| if dice.percent(rock_chance(at)) { Tile::Rock } else { Tile::Open }).collect();
    let mut inside: Vec<Position> = size.positions().filter(|at| wall == 0 || !size.is_border(*at)).collect();
    let figures = [Tile::Start, Tile::Den].into_iter().chain(std::iter::repeat_n(Tile::Water, springs));
    for tile in figures.filter(|tile| problem.has(*tile)) {
        if let Some(at) = dice.take(&mut inside) {
            tiles[size.index(at)] = tile;
        }
    }
    if problem.has_fixed_corners() {
        (tiles[0], tiles[size.cells() - 1]) = (Tile::Start, Tile::Den);
    }
    Map::new(size, tiles, problem).filter(|map| Guarantee::broken_by(map).is_none())
}

/// A larger map with a real race, which scattering seldom gives.
fn race(problem: &'static Problem, dice: &mut Dice) -> Option<Map> {
    let size = Size::new(dice.between(8, 50), dice.between(8, 50));
    let (style, wish) = (dice.pick(Style::value_variants())?, dice.pick(Wish::value_variants())?);
    Recipe { size, style, wish, ..Recipe::new(problem, dice.below(1 << 30) as u64) }.generate().ok()
}

/// Picks maps until every mistake has shown a few times, and every two have been told apart.
fn telling_maps(problem: &'static Problem, dice: &mut Dice) -> Vec<Map> {
    let wrong = Algorithm::all_for(problem).filter(|algorithm| algorithm.merit == Merit::Wrong);
    // With a stack the order of the neighbours decides most answers, so it is tried in several.
    let orders = |setup: Setup| {
        NeighborOrder::all()
            .step_by(if matches!(setup.algorithm.storage, Storage::TableAndStack | Storage::StackAlone(_)) {
                3
            } else {
                24
            })
            .map(move |order| Setup { order, ..setup })
    };
    let setups: Vec<Setup> =
        [Setup::default()].into_iter().chain(wrong.flat_map(Setup::variants).flat_map(orders)).collect();
    let pairs = || (0..setups.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let mut wanted: Vec<usize> = pairs().map(|(_, other)| if other == 0 { 6 } else { 2 }).collect();
    let mut telling = Vec::new();
    for map in (0..3000).filter_map(|index| scatter(problem, 3 + index / 600, dice)) {
        let answers: Vec<Ending> = setups.iter().map(|setup| setup.ending(&map)).collect();
        let differs: Vec<bool> = pairs().map(|(one, other)| answers[one] != answers[other]).collect();
        if wanted.iter().zip(&differs).any(|(wanted, differs)| *differs && *wanted > 0) {
            wanted
                .iter_mut()
                .zip(differs)
                .for_each(|(wanted, differs)| *wanted = wanted.saturating_sub(differs.into()));
            telling.push(map);
        }
    }
    telling
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::PROBLEMS;

    #[test]
    fn every_judge_gets_legal_maps_up_to_its_full_size_that_expose_every_mistake() {
        for problem in PROBLEMS {
            let Suite { trials, telling, .. } = Suite::new(problem, 1, 8);
            let maps: Vec<&Map> = trials.iter().flat_map(|trial| &trial.0).collect();
            let sides = || maps.iter().flat_map(|map| [map.rows(), map.columns()]);
            assert_eq!(sides().min().unwrap()..=sides().max().unwrap(), problem.sides, "{}", problem.name);
            assert_eq!(trials.iter().any(|trial| trial.0.len() > 1), problem.counted);
            for algorithm in Algorithm::all_for(problem).filter(|algorithm| algorithm.merit == Merit::Wrong) {
                let exposed =
                    telling.iter().filter(|map| Setup::of(algorithm).ending(map) != Ending::Answered(Outcome::of(map)));
                assert!(exposed.count() >= 3, "{} on {}", algorithm.name, problem.name);
            }
        }
    }
}
