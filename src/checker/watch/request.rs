//! What is to be watched, and on which map.

use std::path::PathBuf;
use std::time::Duration;

use crate::checker::explain::Fault;
use crate::checker::judge::{Clues, Failure, Grounds, Options, Trial};
use crate::checker::lang::Source;
use crate::checker::mutate::{Effort, Fixing};
use crate::checker::pipeline::{First, Judge, Judged, Pipeline, StandIn, Subject};
use crate::checker::report::{Viewing, describe_misfit};
use crate::checker::run::{Confinement, Error, Progress};
use crate::engine::{Guarantee, Side};
use crate::map::{Map, Problem};
use crate::runs::gallery::BuiltIn;
use crate::text::Words;

#[derive(Clone, Debug, Default)]
pub(crate) struct Request {
    pub path: PathBuf,
    /// The maps of one file, with its name. Without them, an input that fails is looked for.
    pub input: Option<(String, Vec<Map>)>,
    /// `None` leaves it to the map's symbols and the words in the source.
    pub problem: Option<&'static Problem>,
    pub time_limit: Option<Duration>,
    /// In MiB.
    pub memory_limit: Option<u64>,
    pub is_unconfined: bool,
}

impl Request {
    /// Builds the program as it is now, and shows it on the given map or on the smallest that it gets wrong.
    /// Without an `effort`, no fix is looked for.
    pub(crate) fn view(&self, effort: Option<Effort>, progress: &dyn Progress, words: Words) -> Result<Viewing, Error> {
        self.with_viewer(progress, words, |viewer| {
            let viewing = match &self.input {
                Some((name, maps)) => viewer.view(name, maps, None),
                None => viewer.view_failure_or_showpiece(),
            }?;
            let fix = |effort| viewer.fix(viewing.failure.as_ref(), viewing.fault.as_ref(), effort);
            let fixing = effort.map_or(Ok(Fixing::NoneFound), fix)?;
            let remark = viewer.standing(viewing.failure.as_ref())?.or(viewing.remark.clone());
            Ok(Viewing { fixing, remark, ..viewing })
        })
    }

    pub(super) fn with_viewer<T: Send>(
        &self,
        progress: &dyn Progress,
        words: Words,
        work: impl FnOnce(&Viewer) -> Result<T, Error> + Send,
    ) -> Result<T, Error> {
        let (source, confinement) = (Source::read(&self.path)?, Confinement::establish(self.is_unconfined)?);
        let of_map = self.input.as_ref().and_then(|(_, maps)| maps.first()).map(Map::problem);
        let options = Options {
            problem: self.problem.or(of_map).unwrap_or(Problem::DEFAULT),
            time_limit: self.time_limit,
            memory_limit: self.memory_limit,
            is_impatient: true,
            ..Options::default()
        };
        // A program that is half written has too few of a judge's words to be sure of, and is played all the same.
        let clues = Clues::of(Some(&source));
        let guess = (of_map.is_none() && clues.strongest() > 0).then(|| clues.likeliest());
        let options = Options { problem: self.problem.or(guess).unwrap_or(options.problem), ..options };
        let own = Judge::Own { otherwise: of_map.map(|_| Grounds::Map).or(guess.map(|_| Grounds::Source)) };
        let judge = self.problem.map_or(own, |_| Judge::Given(Grounds::Named));
        Pipeline::with(Subject::Source(source), (options, judge), &confinement, progress, First::Follow, |pipeline| {
            let source = pipeline.source.ok_or(Error::Interrupted)?;
            work(&Viewer { pipeline, source, misfit: pipeline.misfit()?, words: words.about(pipeline.options.problem) })
        })
    }
}

/// Shows one version of the source.
pub(super) struct Viewer<'a> {
    pipeline: &'a Pipeline<'a>,
    pub source: &'a Source,
    misfit: Option<Option<&'static Problem>>,
    pub words: Words,
}

impl Viewer<'_> {
    /// For a judge that takes several maps in one input, it is given them all. The first that fails is shown.
    /// `meanwhile` is handed the opening of a run that takes long to follow.
    pub(super) fn view(
        &self,
        name: &str,
        maps: &[Map],
        meanwhile: Option<&(dyn Fn(Viewing) + Sync)>,
    ) -> Result<Viewing, Error> {
        let problem = self.pipeline.options.problem;
        let staged = |map: &Map| {
            let staged = map.restaged(problem).filter(|staged| Guarantee::broken_by(staged).is_none());
            staged.ok_or(Error::ForeignMap { judge: problem.name, of_map: map.problem().name })
        };
        let given = maps.iter().take(if problem.counted { usize::MAX } else { 1 });
        let maps = given.map(staged).collect::<Result<Vec<Map>, _>>()?;
        let judge = |maps: &[Map]| self.pipeline.judge(&Trial(maps.to_vec()));
        let case = if maps.len() > 1 { judge(&maps)?.1.map_or(0, |failure| failure.case) } else { 0 };
        let map = maps.get(case).ok_or(Error::Interrupted)?;
        let judge_and_open = || -> Result<_, Error> {
            let (run, failure) = judge(&maps[case..=case])?;
            if failure.is_none() && case > 0 {
                return judge(&maps[..=case]);
            }
            let judged = Judged { map, run: &run, failure: failure.as_ref() };
            if let Some(meanwhile) = meanwhile
                && let Some(followed) = self.pipeline.opening(judged)?
            {
                meanwhile(Viewing::new(self.source, name, judged, followed, self.pipeline.grounds, self.words));
            }
            Ok((run, failure))
        };
        let (judged, recorded) = rayon::join(judge_and_open, || self.pipeline.record_ahead(map));
        let (run, failure) = recorded.and(judged)?;
        self.show(
            name,
            Judged { map: failure.as_ref().map_or(map, Failure::map), run: &run, failure: failure.as_ref() },
        )
    }

    /// A map that is too large for the program is too large to watch, so a smaller one may take its place.
    fn show(&self, name: &str, judged: Judged) -> Result<Viewing, Error> {
        let stand_in =
            judged.failure.filter(|_| self.misfit.is_none()).map_or(Ok(None), |it| self.pipeline.stand_in(it))?;
        if let Some(StandIn { map, run, followed }) = stand_in {
            return Ok(Viewing::new(
                self.source,
                "",
                Judged { map: &map, run: &run, ..judged },
                followed,
                self.pipeline.grounds,
                self.words,
            ));
        }
        let mut followed = self.pipeline.follow(judged)?;
        followed.faults.retain(|_| self.misfit.is_none());
        let viewing = Viewing::new(self.source, name, judged, followed, self.pipeline.grounds, self.words);
        let misfit = self.misfit.filter(|_| judged.failure.is_some()).map(|own| describe_misfit(own, self.words));
        Ok(Viewing { remark: misfit.or(viewing.remark.clone()), ..viewing })
    }

    pub(super) fn fix(
        &self,
        failure: Option<&Failure>,
        fault: Option<&Fault>,
        effort: Effort,
    ) -> Result<Fixing, Error> {
        failure
            .filter(|_| self.misfit.is_none())
            .map_or(Ok(Fixing::NoneFound), |it| self.pipeline.fix(it, fault, effort))
    }

    /// What a program that is half written has achieved. This takes some seconds.
    pub(super) fn standing(&self, failure: Option<&Failure>) -> Result<Option<String>, Error> {
        let has_failed = failure.is_some_and(|it| !it.is_too_large_for_it() && it.trial.is_legal());
        Ok(if has_failed { self.pipeline.unfinished()?.map(|it| it.describe(self.words)) } else { None })
    }

    /// The smallest input on which it fails, or else what there is to say about that.
    pub(super) fn view_failure(&self) -> Result<Result<Viewing, String>, Error> {
        let search = self.pipeline.search()?;
        let Some(found) = search.found else { return Ok(Err(self.words.watch_all_pass(search.tried))) };
        // The smallest map has no water to watch.
        let whole =
            (self.pipeline.missing_side()? == Some(Side::Hedgehog)).then(|| self.view_showpiece()).transpose()?;
        whole.filter(|it| it.failure.is_some()).map_or_else(|| self.show("", Judged::of(&found.smallest)), Ok).map(Ok)
    }

    pub(super) fn view_failure_or_showpiece(&self) -> Result<Viewing, Error> {
        self.view_failure()?.or_else(|remark| Ok(Viewing { remark: Some(remark), ..self.view_showpiece()? }))
    }

    fn view_showpiece(&self) -> Result<Viewing, Error> {
        const FEWEST_CELLS: usize = 30;
        let large_enough = |(_, map): &(_, Map)| map.size().cells() >= FEWEST_CELLS;
        let maps = BuiltIn::all_for(self.pipeline.options.problem)
            .filter(large_enough)
            .filter(|(_, map)| Trial(vec![map.clone()]).is_legal());
        let (name, map) = maps.min_by_key(|(_, map)| map.size().cells()).ok_or(Error::Interrupted)?;
        self.view(name, &[map], None)
    }
}
