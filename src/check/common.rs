//! What all the maps that fail have in common.

use super::diagnose::Sample;
use crate::engine::Outcome;
use crate::judge::Failure;
use crate::map::Map;
use crate::text::Words;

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
    const LONG: u32 = 100;

    fn holds_for(self, map: &Map, truth: Outcome) -> bool {
        match self {
            Self::SeveralSprings => map.springs().nth(1).is_some(),
            Self::NoWater => map.springs().next().is_none(),
            Self::NotSquare => map.rows() != map.columns(),
            Self::LongAnswer => matches!(truth, Outcome::Escaped { seconds: Self::LONG.. }),
            Self::StartOnBorder => map.size().is_border(map.start()),
        }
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

    fn describe(self, words: Words) -> String {
        match self {
            Self::SeveralSprings => words.only_several_springs(),
            Self::NoWater => words.only_no_water(),
            Self::NotSquare => words.only_not_square(),
            Self::LongAnswer => words.only_long_answer(Self::LONG),
            Self::StartOnBorder => words.only_start_on_border(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct InCommon {
    pub traits: Vec<MapTrait>,
    failed: usize,
    tried: usize,
}

impl InCommon {
    /// A trait counts if every failing map has it, and so many maps would hardly all have it by chance.
    pub(super) fn of(failure: &Failure, samples: &[Sample]) -> Option<Self> {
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
        let traits: Vec<MapTrait> = MapTrait::ALL.into_iter().filter(is_telling).collect();
        (failure.trial.0.len() == 1 && failed >= FEWEST_FAILURES && !traits.is_empty()).then_some(Self {
            traits,
            failed,
            tried: samples.len(),
        })
    }

    pub(crate) fn describe(&self, words: Words) -> String {
        let traits: Vec<String> = self.traits.iter().map(|map_trait| map_trait.describe(words)).collect();
        words.fails_only(self.failed, self.tried, &traits.join(&words.and_only()))
    }
}
