//! How many maps of each kind a program passes, so that one missed case does not look like total failure.

use std::sync::Mutex;
use std::time::Duration;

use super::runner::Runner;
use super::search::Search;
use super::suite::{Suite, samples};
use super::verdict::{Failure, Trial, Verdict};
use crate::checker::run::{Error, locked};
use crate::engine::Outcome;
use crate::map::{Map, Problem, Tile};
use crate::runs::algorithms::{Algorithm, Setup};

/// A map can be in several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Samples,
    EdgeShapes,
    Ties,
    SeveralSprings,
    NoWater,
    FullSize,
    Every,
}

impl Group {
    pub(crate) const ALL: [Self; 7] =
        [Self::Samples, Self::EdgeShapes, Self::Ties, Self::SeveralSprings, Self::NoWater, Self::FullSize, Self::Every];

    /// Its name in JSON and CSV.
    pub(crate) fn name(self) -> &'static str {
        ["samples", "edge_shapes", "ties", "several_springs", "no_water", "full_size", "all"][self as usize]
    }

    fn holds(self, map: &Map, is_sample: bool) -> bool {
        let problem = map.problem();
        let misleads = |name| {
            let algorithm = Algorithm::named(name).filter(|algorithm| algorithm.suits(problem));
            algorithm.is_some_and(|algorithm| Setup::of(algorithm).fails_on(map))
        };
        match self {
            Self::Samples => is_sample,
            Self::EdgeShapes => {
                let thinnest = *problem.sides.start() + if problem.has_exits() { 2 } else { 0 };
                map.rows().min(map.columns()) <= thinnest
                    || matches!(Outcome::of(map), Outcome::Escaped { seconds: ..=1 })
            }
            // The water comes just as the hedgehog arrives, or just as it leaves, and that decides the answer.
            Self::Ties => misleads("hedgehog-first") || misleads("flood-then-check"),
            Self::SeveralSprings => map.springs().nth(1).is_some(),
            Self::NoWater => problem.has(Tile::Water) && map.springs().next().is_none(),
            Self::FullSize => [map.rows(), map.columns()] == [*problem.sides.end(); 2],
            Self::Every => true,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Score {
    pub passed: usize,
    pub total: usize,
    /// The maps that were neither passed nor failed, since there was no time to wait for them.
    pub unjudged: usize,
}

pub(crate) struct Tally {
    /// One for each of [`Group::ALL`].
    pub scores: [Score; Group::ALL.len()],
    /// What it prints when there is no escape, if that is all that is wrong with it.
    pub only_wrong_word: Option<String>,
}

/// What stands for the judge's word in the answer to one map that has no escape.
fn word_in(failure: &Failure) -> Option<String> {
    let expected = failure.trial.expected();
    let before = expected
        .trim_end()
        .strip_suffix(failure.map().problem().failure)
        .filter(|before| failure.trial.0.len() == 1 && *before != expected.trim_end())?;
    let word =
        failure.run.output.trim().strip_prefix(before).filter(|word| !word.is_empty() && !word.contains('\n'))?;
    (failure.verdict == Verdict::WrongAnswer).then(|| word.to_owned())
}

/// The groups of each of a suite's trials. They are the same for every program.
pub(crate) struct Grouping(Vec<[bool; Group::ALL.len()]>);

impl Grouping {
    pub(crate) fn of(suite: &Suite, problem: &'static Problem) -> Self {
        let samples: Vec<Trial> = samples(problem).collect();
        let groups = |trial: &Trial| match &trial.0[..] {
            [map] => Group::ALL.map(|group| group.holds(map, samples.contains(trial))),
            _ => Group::ALL.map(|group| group == Group::Every),
        };
        Self(suite.trials.iter().map(groups).collect())
    }

    /// The trials that `search` has not come to are run now.
    pub(crate) fn tally(&self, runner: &Runner, suite: &Suite, search: &Search) -> Result<Tally, Error> {
        /// The CPU time that one program's further failures may cost.
        const BUDGET: Duration = Duration::from_secs(4);
        let (trials, first) = (&suite.trials, search.found.as_ref().map(|found| &found.first));
        let (passed, is_first) =
            (search.tried - usize::from(first.is_some()), |trial: &Trial| first.is_some_and(|it| it.trial == *trial));
        let known = trials
            .iter()
            .enumerate()
            .map(|(index, trial)| (index < passed || is_first(trial)).then_some(index < passed));
        let state = Mutex::new((known.collect::<Vec<Option<bool>>>(), Duration::ZERO));
        let word = Mutex::new(first.and_then(word_in));
        let rest = trials.get(passed..).unwrap_or_default();
        let rest = &rest[usize::from(rest.first().is_some_and(is_first))..];
        Runner { haste: Some(4), ..*runner }.first(rest, |trial, run| {
            let (has_passed, (results, spent)) = (trial.judge(&run).is_none(), &mut *locked(&state));
            let is_the_word = |word: &mut String| {
                let expected = trial.expected().replace(trial.0[0].problem().failure, word);
                has_passed || run.is_success() && run.output.split_whitespace().eq(expected.split_whitespace())
            };
            locked(&word).take_if(|word| !is_the_word(word));
            let index = trials.iter().position(|other| std::ptr::eq(other, trial))?;
            // It had only a part of its time, so being slow proves nothing. Nor does a crash on what was denied to it.
            let is_judged = !run.is_too_slow() && run.reported_denial().is_none();
            results[index] = results[index].or(is_judged.then_some(has_passed));
            *spent += match has_passed {
                _ if run.is_too_slow() => run.cpu.max(BUDGET / 16),
                true => Duration::ZERO,
                false => run.cpu / 2,
            };
            (*spent > BUDGET).then_some(())
        })?;
        let results = &locked(&state).0;
        let scores = Group::ALL.map(|group| {
            let own =
                || self.0.iter().zip(results).filter(|(groups, _)| groups[group as usize]).map(|(_, result)| *result);
            let count = |wanted| own().filter(|result| *result == wanted).count();
            Score { passed: count(Some(true)), total: own().count(), unjudged: count(None) }
        });
        let only_wrong_word = locked(&word).take().filter(|_| results.iter().all(Option::is_some));
        Ok(Tally { scores, only_wrong_word })
    }
}
