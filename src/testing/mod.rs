//! Maps and settings that the unit tests share.

#[cfg(feature = "cli")]
mod hand_written;

use std::sync::Arc;

#[cfg(feature = "cli")]
pub(crate) use hand_written::hand_written;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::map::{Map, PROBLEMS, Problem, Size, Tile};
#[cfg(feature = "cli")]
use crate::runs::algorithms::{Algorithm, Setup};
#[cfg(feature = "cli")]
use crate::runs::timeline::Timeline;
use crate::text::{Language, Words};
#[cfg(feature = "cli")]
use crate::view::lessons::Syllabus;

pub(crate) fn map(rows: &str) -> Map {
    Map::sketch(rows, Problem::DEFAULT).unwrap()
}

pub(crate) fn problem(name: &str) -> &'static Problem {
    Problem::named(name).unwrap()
}

#[cfg(feature = "cli")]
pub(crate) fn run(map: Map, algorithm: &str) -> Timeline {
    run_with(map, Setup::of(Algorithm::named(algorithm).unwrap()))
}

#[cfg(feature = "cli")]
pub(crate) fn run_with(map: Map, setup: Setup) -> Timeline {
    let trace = setup.trace(&map, Words::default());
    Timeline::new(Arc::new(map), trace)
}

/// The built-in course of the first release that had one, in version 1 of the format.
pub(crate) const RELEASED_COURSE: &str = include_str!("../../tests/released/course-v1.toml");

#[cfg(feature = "cli")]
pub(crate) fn course(text: &str, language: Language) -> Arc<Syllabus> {
    Arc::new(Syllabus::parse(text, Syllabus::BUILT_IN.to_owned(), "".as_ref(), Words::new(language)).unwrap())
}

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(3055), failure_persistence: None, ..ProptestConfig::default() }
}

pub(crate) fn races() -> Vec<&'static Problem> {
    PROBLEMS.iter().filter(|problem| problem.is_race()).collect()
}

/// The judges that have one side alone.
pub(crate) fn lone_judges() -> Vec<&'static Problem> {
    PROBLEMS.iter().filter(|problem| !problem.is_race()).collect()
}

/// A map for any of those.
pub(crate) fn any_lone_map(side: usize) -> impl Strategy<Value = Map> {
    (any_map(side), prop::sample::select(lone_judges()))
        .prop_filter_map("it does not fit", |(map, judge)| map.adapted(judge))
}

/// Every legal map of every shape with at most `most` cells.
pub(crate) fn every_map(most: usize, problem: &'static Problem) -> impl Iterator<Item = Map> {
    let is_written =
        |tile: &Tile| problem.has(*tile) && !(problem.has_fixed_corners() && matches!(tile, Tile::Start | Tile::Den));
    let tiles: std::rc::Rc<[Tile]> = Tile::ALL.into_iter().filter(is_written).collect();
    let kinds = tiles.len();
    let sizes = (1..=most).flat_map(move |rows| (1..=most / rows).map(move |columns| Size::new(rows, columns)));
    sizes.flat_map(move |size| {
        let tiles = tiles.clone();
        (0..kinds.pow(size.cells() as u32)).filter_map(move |mut digits| {
            Map::from_fn(size, problem, |_| {
                let tile = tiles[digits % kinds];
                digits /= kinds;
                tile
            })
        })
    })
}

/// A map for any judge of the race, with sides of at most `side`.
pub(crate) fn any_map(side: usize) -> impl Strategy<Value = Map> {
    let tile = prop_oneof![24 => Just(Tile::Open), 7 => Just(Tile::Rock), 1 => Just(Tile::Water)];
    let parts = (1..=side, 1..=side, prop::collection::vec(tile, side * side), any::<[usize; 2]>(), 0..races().len());
    parts.prop_filter_map("the den fell on the hedgehog", |(rows, columns, mut tiles, [start, den], judge)| {
        let size = Size::new(rows, columns);
        tiles.truncate(size.cells());
        tiles[start % size.cells()] = Tile::Start;
        if races()[judge].has_den() {
            tiles[den % size.cells()] = Tile::Den;
        }
        Map::new(size, tiles, races()[judge])
    })
}
