//! Maps and settings that the unit tests share.

mod hand_written;

use std::sync::Arc;

pub(crate) use hand_written::hand_written;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::algorithms::{Algorithm, Setup};
use crate::map::{Map, PROBLEMS, Problem, Size, Tile};
use crate::text::Words;
use crate::timeline::Timeline;

pub(crate) fn map(rows: &str) -> Map {
    Map::sketch(rows, Problem::DEFAULT).unwrap()
}

pub(crate) fn problem(name: &str) -> &'static Problem {
    Problem::named(name).unwrap()
}

pub(crate) fn run(map: Map, algorithm: &str) -> Timeline {
    run_with(map, Setup::of(Algorithm::named(algorithm).unwrap()))
}

pub(crate) fn run_with(map: Map, setup: Setup) -> Timeline {
    let trace = setup.trace(&map, Words::default());
    Timeline::new(Arc::new(map), trace)
}

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(3055), failure_persistence: None, ..ProptestConfig::default() }
}

/// Every legal map of every shape with at most `most` cells.
pub(crate) fn every_map(most: usize, problem: &'static Problem) -> impl Iterator<Item = Map> {
    let kinds = problem.symbols().len();
    let sizes = (1..=most).flat_map(move |rows| (1..=most / rows).map(move |columns| Size::new(rows, columns)));
    sizes.flat_map(move |size| {
        (0..kinds.pow(size.cells() as u32)).filter_map(move |mut digits| {
            Map::from_fn(size, problem, |_| {
                let tile = Tile::ALL[digits % kinds];
                digits /= kinds;
                tile
            })
        })
    })
}

/// A map for any judge, with sides of at most `side`.
pub(crate) fn any_map(side: usize) -> impl Strategy<Value = Map> {
    let tile = prop_oneof![24 => Just(Tile::Open), 7 => Just(Tile::Rock), 1 => Just(Tile::Water)];
    let parts = (1..=side, 1..=side, prop::collection::vec(tile, side * side), any::<[usize; 2]>(), 0..PROBLEMS.len());
    parts.prop_filter_map("the den fell on the hedgehog", |(rows, columns, mut tiles, [start, den], judge)| {
        let size = Size::new(rows, columns);
        tiles.truncate(size.cells());
        tiles[start % size.cells()] = Tile::Start;
        if PROBLEMS[judge].has_den() {
            tiles[den % size.cells()] = Tile::Den;
        }
        Map::new(size, tiles, &PROBLEMS[judge])
    })
}
