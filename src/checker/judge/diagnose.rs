//! Names the mistake behind a failure, but only one that explains every answer that was seen.

use super::path::{Rereading, flaw, printed_path};
use super::runner::Runner;
use super::shapes::{Shape, oblong};
use super::suite::Suite;
use super::verdict::{Failure, Trial, Verdict, claim};
use crate::checker::run::{End, Error, Run};
use crate::engine::Outcome;
use crate::map::{AnswerFormat, Map, NeighborOrder};
use crate::runs::algorithms::{Algorithm, Merit, Setup, Shelter};
use crate::runs::trace::Ending;

/// A fault that has nothing to do with the search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    /// What it prints when there is no escape.
    FailureWord(String),
    OffBy(i64),
    SwappedHeader,
    ExtraOutput,
    /// The answers are right, but not written as the judge wants them.
    Format,
    /// It knows that there is a way out, but prints something else.
    /// With a way to read its paths by which they are all right, if there is one.
    BadPath(Option<Rereading>),
    /// Each map is answered rightly when it is alone in the input.
    LeftoverState,
}

impl Slip {
    /// Its name in JSON.
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::FailureWord(_) => "failure-word",
            Self::OffBy(_) => "off-by-one",
            Self::SwappedHeader => "swapped-header",
            Self::ExtraOutput => "extra-output",
            Self::Format => "format",
            Self::BadPath(_) => "bad-path",
            Self::LeftoverState => "leftover-state",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Diagnosis {
    pub slips: Vec<Slip>,
    /// Each algorithm that fits, with the habits under which it does. The best comes first.
    pub resembles: Vec<Setup>,
    /// The number of maps that the answers were compared on.
    pub evidence: usize,
}

/// What the program printed for one map.
pub(crate) struct Sample {
    pub map: Map,
    pub truth: Outcome,
    pub output: String,
    pub failure: Option<Failure>,
}

impl Sample {
    pub(crate) fn is_search_wrong(&self) -> bool {
        self.failure.as_ref().is_some_and(Failure::is_search_wrong)
    }

    pub(crate) fn has_extra_output(&self) -> bool {
        self.failure.as_ref().is_some_and(Failure::has_extra_output)
    }
}

/// A mistake has to be seen this often before it is named.
const LEAST_CASES: usize = 3;

pub(crate) fn diagnose(
    runner: &Runner,
    failure: &Failure,
    telling: &[Map],
    samples: &[Sample],
) -> Result<Diagnosis, Error> {
    let only = |slip| Ok(Diagnosis { slips: vec![slip], ..Diagnosis::default() });
    if failure.differs_invisibly() {
        return only(Slip::Format);
    }
    if failure.trial.0.len() > 1 {
        let apart: Vec<Trial> = failure.trial.0.iter().map(|map| Trial(vec![map.clone()])).collect();
        return if runner.first_failure(&apart)?.is_none() {
            only(Slip::LeftoverState)
        } else {
            Ok(Diagnosis::default())
        };
    }
    if is_header_swapped(runner, failure, telling)? {
        return only(Slip::SwappedHeader);
    }
    match failure.verdict {
        Verdict::WrongAnswer => {
            let has_answered =
                |sample: &Sample| sample.failure.as_ref().is_none_or(|it| it.verdict == Verdict::WrongAnswer);
            let on_telling = samples.get(..=telling.len()).filter(|samples| samples.iter().all(has_answered));
            let mut diagnosis = on_telling.map(compare).unwrap_or_default();
            // An offset is told of every wrong answer, so the other maps have to bear it out.
            let is_off_by = |sample: &Sample, by: i64| {
                !has_answered(sample)
                    || !sample.is_search_wrong()
                    || offset(sample.truth, claim(&sample.output, sample.map.problem())) == Some(by)
            };
            diagnosis
                .slips
                .retain(|slip| !matches!(*slip, Slip::OffBy(by) if !samples.iter().all(|it| is_off_by(it, by))));
            Ok(diagnosis)
        }
        Verdict::TimeLimit if failure.run.end == End::Asleep => Ok(Diagnosis::default()),
        Verdict::TimeLimit | Verdict::MemoryLimit => {
            Ok(Diagnosis { resembles: wasteful(runner, failure)?, ..Diagnosis::default() })
        }
        Verdict::Crash | Verdict::OutputLimit => Ok(Diagnosis::default()),
    }
}

/// Whether it is right on oblong maps when they come with their two sides the other way round.
fn is_header_swapped(runner: &Runner, failure: &Failure, telling: &[Map]) -> Result<bool, Error> {
    let is_oblong = |map: &&Map| map.rows() != map.columns();
    if !is_oblong(&failure.map()) || !matches!(failure.verdict, Verdict::WrongAnswer | Verdict::Crash) {
        return Ok(false);
    }
    let long: Vec<Map> = oblong(failure.map().problem()).collect();
    for map in [failure.map()].into_iter().chain(&long).chain(telling.iter().filter(is_oblong).take(10)) {
        let trial = Trial(vec![map.clone()]);
        let [first, second] = map.problem().header.numbers(map.size());
        if runner
            .alone(&trial.input().replacen(&format!("{first} {second}\n"), &format!("{second} {first}\n"), 1), &trial)?
            .is_some()
        {
            return Ok(false);
        }
    }
    Ok(true)
}

/// What it does on the failing map, on every probe, and then on some more maps of each kind.
pub(crate) fn samples(runner: &Runner, failure: &Failure, suite: &Suite) -> Result<Vec<Sample>, Error> {
    if failure.trial.0.len() > 1 || !matches!(failure.verdict, Verdict::WrongAnswer | Verdict::Crash) {
        return Ok(Vec::new());
    }
    sample(runner, [failure.map()].into_iter().chain(&suite.telling).chain(&suite.survey).cloned())
}

pub(crate) fn sample(runner: &Runner, maps: impl Iterator<Item = Map>) -> Result<Vec<Sample>, Error> {
    let trials: Vec<Trial> = maps.map(|map| Trial(vec![map])).collect();
    let sample = |(trial, run): (&Trial, Run)| {
        let map = trial.0[0].clone();
        Sample { truth: Outcome::of(&map), failure: trial.judge(&run), output: run.output, map }
    };
    Ok(trials.iter().zip(Runner { is_cursory: true, ..*runner }.all(&trials)?).map(sample).collect())
}

fn compare(samples: &[Sample]) -> Diagnosis {
    let claims: Vec<Outcome> = samples.iter().map(|sample| claim(&sample.output, sample.map.problem())).collect();
    let slips = slips(samples, &claims);
    let mut resembles = matching_algorithms(samples, &claims);
    if slips.iter().any(|slip| matches!(slip, Slip::OffBy(_))) {
        resembles.clear();
    }
    Diagnosis { slips, resembles, evidence: samples.len() }
}

/// By how much a time is too high. `None` where there is rightly no time.
fn offset(truth: Outcome, claim: Outcome) -> Option<i64> {
    match (truth, claim) {
        (Outcome::Trapped, Outcome::Trapped) => None,
        (Outcome::Escaped { seconds: right }, Outcome::Escaped { seconds }) => {
            Some(i64::from(seconds) - i64::from(right))
        }
        _ => Some(i64::MAX),
    }
}

/// The one value that all of `values` have, if there are enough of them.
fn constant<T: PartialEq>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut values: Vec<T> = values.collect();
    let is_often = values.len() >= LEAST_CASES;
    values.dedup();
    values.pop().filter(|_| is_often && values.is_empty())
}

fn slips(samples: &[Sample], claims: &[Outcome]) -> Vec<Slip> {
    let problem = samples[0].map.problem();
    let words = |text: &str| text.split_whitespace().map(str::to_owned).collect::<Vec<_>>();
    let rejected = || samples.iter().zip(claims).filter(|(sample, _)| sample.failure.is_some());
    let is_padded = |sample: &Sample| {
        let (got, expected) = (words(&sample.output), words(&Trial(vec![sample.map.clone()]).expected()));
        got.len() > expected.len() && (got.starts_with(&expected) || got.ends_with(&expected))
    };
    if rejected().all(|(sample, _)| is_padded(sample)) {
        return vec![Slip::ExtraOutput];
    }

    let has_extra_output = samples.iter().filter(|sample| sample.has_extra_output()).count() >= LEAST_CASES;
    let mut slips = Vec::from_iter(has_extra_output.then_some(Slip::ExtraOutput));
    let last_line = |sample: &Sample| {
        let line = sample.output.trim().lines().last().unwrap_or("").trim();
        line.split_once(' ').filter(|(number, _)| number.starts_with('#')).map_or(line, |(_, answer)| answer).to_owned()
    };
    let has_times = claims.iter().any(|claim| *claim != Outcome::Trapped);
    // It may give up with a word of its own, or with a number such as 0 that no real escape gets.
    let gives_up_rightly = |(sample, claim): &(&Sample, &Outcome)| [sample.truth, **claim] == [Outcome::Trapped; 2];
    let giving_up = samples.iter().zip(claims).filter(gives_up_rightly).map(|(sample, _)| sample);
    let is_otherwise_right = rejected().all(|(sample, _)| sample.truth == Outcome::Trapped);
    let word = constant(giving_up.map(last_line)).or_else(|| {
        constant(samples.iter().filter(|sample| is_otherwise_right && sample.truth == Outcome::Trapped).map(last_line))
    });
    slips.extend(word.filter(|word| has_times && word != problem.failure).map(Slip::FailureWord));

    let offsets = samples.iter().zip(claims).filter_map(|(sample, claim)| offset(sample.truth, *claim));
    match constant(offsets) {
        Some(offset @ (-1 | 1)) => slips.push(Slip::OffBy(offset)),
        _ if problem.answer == AnswerFormat::Path
            && (problem.takes_any_path() || rejected().all(|(sample, claim)| sample.truth == *claim))
            && rejected()
                .all(|(sample, _)| sample.truth != Outcome::Trapped && sample.output.trim().starts_with("YES")) =>
        {
            let paths = samples.iter().filter_map(|it| Some((&it.map, printed_path(&it.output)?.1)));
            let paths: Vec<_> = paths.collect();
            let is_telling = paths.iter().filter(|(map, path)| flaw(map, path).is_some()).count() >= LEAST_CASES;
            slips.push(Slip::BadPath(is_telling.then(|| Rereading::that_mends(&paths)).flatten()))
        }
        Some(0) if slips.is_empty() => slips.push(Slip::Format),
        _ => {}
    }
    slips
}

fn matching_algorithms(samples: &[Sample], claims: &[Outcome]) -> Vec<Setup> {
    let problem = samples[0].map.problem();
    // Where any path is accepted, its length says nothing about the search.
    let gist = |outcome| {
        if problem.takes_any_path() && outcome != Outcome::Trapped { Outcome::Escaped { seconds: 0 } } else { outcome }
    };
    if samples.iter().zip(claims).filter(|(sample, claim)| gist(sample.truth) != gist(**claim)).count() < LEAST_CASES {
        return Vec::new();
    }
    let explains_all = |setup: &Setup| {
        samples.iter().zip(claims).all(|(sample, claim)| matches!(setup.ending(&sample.map), Ending::Answered(outcome) if gist(outcome) == gist(*claim)))
    };
    let habits = |algorithm: &'static Algorithm| {
        let orders = |setup: Setup| NeighborOrder::all().map(move |order| Setup { order, ..setup });
        let shelters = |setup: Setup| {
            [Shelter::Nothing, Shelter::Start, Shelter::Visited].map(|shelter| Setup { shelter, ..setup })
        };
        Setup::variants(algorithm).into_iter().flat_map(shelters).flat_map(orders)
    };
    let candidates = Algorithm::all_for(problem).filter(|algorithm| algorithm.merit == Merit::Wrong);
    let mut matches: Vec<(usize, Setup)> = candidates
        .filter_map(|algorithm| habits(algorithm).enumerate().find(|(_, setup)| explains_all(setup)))
        .collect();
    // The fewer habits that have to be assumed, the better.
    matches.sort_by_key(|(assumptions, _)| *assumptions);
    matches.into_iter().map(|(_, setup)| setup).collect()
}

/// The wasteful algorithm that blows up on just this map, if the program copes where that algorithm does.
fn wasteful(runner: &Runner, failure: &Failure) -> Result<Vec<Setup>, Error> {
    const TINY: usize = 20;
    const SMALL: usize = 400;
    let map = failure.map();
    let blows_up = |setup: &Setup| {
        matches!(setup.ending_within(map, 100 * map.size().cells().max(1000) as u32), Ending::OverBudget(_))
    };
    // They are listed from the less wasteful to the more, so the first that blows up is the one that says most.
    let candidates: Vec<Setup> = Algorithm::all_for(map.problem())
        .filter(|algorithm| algorithm.merit == Merit::Wasteful)
        .map(Setup::of)
        .collect();
    let is_supported = match candidates.iter().position(blows_up) {
        Some(0) if map.size().cells() > SMALL => false,
        // A program that is merely slow would also fail on a far larger corridor, where no cell is pushed twice.
        Some(0) => Shape::Winding.map(map.problem(), 50).map_or(Ok(false), |corridor| {
            runner.first_failure(&[Trial(vec![corridor])]).map(|found| found.is_none())
        })?,
        // Without any marks it cannot even finish on a few cells.
        _ => map.size().cells() <= TINY,
    };
    Ok(candidates.into_iter().filter(blows_up).take(usize::from(is_supported)).collect())
}
