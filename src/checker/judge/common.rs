//! What all the maps that fail have in common.

use super::diagnose::{Sample, sample};
use super::options::SMALL_MAP;
use super::runner::Runner;
use super::suite::Suite;
use super::verdict::Trial;
use crate::checker::run::Error;
use crate::engine::Outcome;
use crate::map::{Map, Position, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MapTrait {
    SeveralSprings,
    NoWater,
    NotSquare,
    LongAnswer,
    StartOnBorder,
}

impl MapTrait {
    const ALL: [Self; 5] =
        [Self::SeveralSprings, Self::NoWater, Self::NotSquare, Self::LongAnswer, Self::StartOnBorder];
    pub(crate) const LONG: u32 = 100;

    fn holds_for(self, map: &Map, truth: Outcome) -> bool {
        match self {
            Self::SeveralSprings => map.springs().nth(1).is_some(),
            Self::NoWater => map.springs().next().is_none(),
            Self::NotSquare => map.rows() != map.columns(),
            Self::LongAnswer => matches!(truth, Outcome::Escaped { seconds: Self::LONG.. }),
            Self::StartOnBorder => map.hedgehog().is_some_and(|start| map.size().is_border(start)),
        }
    }

    /// Maps that are as like `map` as they can be without this trait.
    fn taken_from(self, map: &Map) -> Vec<Map> {
        let (size, side) = (map.size(), map.rows().max(map.columns()));
        let remade = |size, tile: &dyn Fn(Position) -> Tile| Map::from_fn(size, map.problem(), tile);
        let moved = |by: usize, at: Position| {
            Some(Position::new(at.row.checked_sub(by)?, at.column.checked_sub(by)?)).filter(|at| size.contains(*at))
        };
        let framed = |size, by, filler| remade(size, &|at| moved(by, at).map_or(filler, |at| map.tile(at)));
        let with_filler = |filler: Tile| match self {
            Self::SeveralSprings => {
                let tile = |kept, at| if at != kept && map.tile(at) == Tile::Water { filler } else { map.tile(at) };
                map.springs().map(|kept| remade(size, &|at| tile(kept, at))).collect()
            }
            Self::NoWater => {
                let places = size.positions().filter(|at| map.tile(*at) == filler).take(4);
                places.map(|spring| remade(size, &|at| if at == spring { Tile::Water } else { map.tile(at) })).collect()
            }
            Self::NotSquare => vec![framed(Size::new(side, side), 0, filler)],
            Self::StartOnBorder => vec![framed(Size::new(size.rows + 2, size.columns + 2), 1, filler)],
            Self::LongAnswer => Vec::new(),
        };
        [Tile::Rock, Tile::Open].into_iter().flat_map(with_filler).flatten().collect()
    }

    /// Its name in JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::SeveralSprings => "several-springs",
            Self::NoWater => "no-water",
            Self::NotSquare => "not-square",
            Self::LongAnswer => "long-answer",
            Self::StartOnBorder => "start-on-border",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct InCommon {
    pub traits: Vec<MapTrait>,
    pub failed: usize,
    pub tried: usize,
}

impl InCommon {
    /// Before a trait is told, many more maps that lack it are tried. They are added to the samples.
    pub(crate) fn find(runner: &Runner, suite: &Suite, samples: &mut Vec<Sample>) -> Result<Option<Self>, Error> {
        const CHALLENGES: usize = 80;
        let Some(guess) = Self::among(&MapTrait::ALL, samples) else { return Ok(None) };
        for map_trait in &guess.traits {
            let failed =
                samples.iter().filter(|sample| sample.failure.is_some() && sample.map.size().cells() <= SMALL_MAP);
            let near: Vec<Map> =
                failed.flat_map(|sample| map_trait.taken_from(&sample.map)).take(CHALLENGES / 2).collect();
            let is_fit = |map: &Map| !map_trait.holds_for(map, Outcome::of(map)) && Trial(vec![map.clone()]).is_legal();
            samples.extend(sample(runner, near.into_iter().chain(suite.tiny_maps()).filter(is_fit).take(CHALLENGES))?);
        }
        Ok(Self::among(&guess.traits, samples))
    }

    /// A trait counts if every failing map has it, and so many maps would hardly all have it by chance.
    fn among(traits: &[MapTrait], samples: &[Sample]) -> Option<Self> {
        const BY_CHANCE: f64 = 0.01;
        const FEWEST_FAILURES: usize = 2;
        // A flaw in the printing is on every map, and would hide what the search's flaw depends on.
        let is_search_wrong = samples.iter().any(Sample::is_search_wrong);
        let has_failed =
            |sample: &&Sample| if is_search_wrong { sample.is_search_wrong() } else { sample.failure.is_some() };
        let failed = samples.iter().filter(has_failed).count();
        let is_telling = |map_trait: &MapTrait| {
            let has_it = |sample: &&Sample| map_trait.holds_for(&sample.map, sample.truth);
            let share = samples.iter().filter(has_it).count() as f64 / samples.len() as f64;
            samples.iter().filter(has_failed).all(|sample| has_it(&sample)) && share.powi(failed as i32) < BY_CHANCE
        };
        let traits: Vec<MapTrait> = traits.iter().copied().filter(is_telling).collect();
        // A run that was stopped early has neither passed nor failed.
        let is_judged = samples.iter().filter_map(|it| it.failure.as_ref()).all(|it| !it.run.is_too_slow());
        (failed >= FEWEST_FAILURES && !traits.is_empty() && is_judged).then_some(Self {
            traits,
            failed,
            tried: samples.len(),
        })
    }
}
