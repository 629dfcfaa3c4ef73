//! Follows a program on the maps that it fails, until its faults have shown.

use std::mem::discriminant;

use super::follow::{Followed, Judged};
use super::slow::StandIn;
use super::stages::{Pipeline, WORTH_A_LOG};
use super::unfinished::Unfinished;
use crate::checker::explain::{Fault, Kind, Misprint, swapped_sizes, wrong_letters};
use crate::checker::judge::{Failure, SMALL_MAP, Sample, Slip, Trial, Verdict};
use crate::checker::lang::Source;
use crate::checker::probe::Obstacle;
use crate::checker::run::{Error, Overflow, Run};
use crate::engine::Outcome;
use crate::map::Map;
use crate::runs::algorithms::Storage;

/// A fault, with the map on which it was seen.
pub(crate) struct Finding {
    pub fault: Fault,
    pub map: Map,
    /// If that is not the counterexample, and the program fails on it too.
    pub failure: Option<Failure>,
}

#[derive(Default)]
pub(crate) struct Findings {
    /// The one that matters most comes first.
    pub all: Vec<Finding>,
    /// A map that fails for some other reason, which was not found.
    pub unexplained: Option<Failure>,
    pub unfinished: Option<Unfinished>,
    pub obstacle: Option<Obstacle>,
    /// The first index out of bounds, where no fault was found.
    pub overflow: Option<Overflow>,
    /// How the program keeps its entries, if that could be seen.
    pub storage: Option<Storage>,
}

impl Findings {
    /// `samples` are the program's runs on other small maps, and `slips` what those show.
    pub(super) fn of(
        pipeline: &Pipeline,
        failure: &Failure,
        samples: &[Sample],
        slips: &[Slip],
    ) -> Result<Self, Error> {
        // It is right when its sizes are swapped, so whatever else would be seen follows from that.
        if slips.contains(&Slip::SwappedHeader) {
            let fault = pipeline.source.and_then(Source::tree).and_then(|tree| swapped_sizes(&tree));
            let all = Vec::from_iter(fault.map(|fault| Finding { fault, map: failure.map().clone(), failure: None }));
            return Ok(Self { all, ..Self::default() });
        }
        let (map, Followed { steps, faults, overflow, .. }) = match pipeline.stand_in(failure)? {
            Some(StandIn { map, followed, .. }) => (map, followed),
            None if failure.is_too_large_for_it() && failure.trial.cells() > WORTH_A_LOG => return Ok(Self::default()),
            None => (failure.map().clone(), pipeline.follow(Judged::of(failure))?),
        };
        let storage = steps.as_ref().ok().map(|steps| steps.storage);
        let mut findings = Self { overflow, storage, obstacle: steps.err(), ..Self::default() };
        let letters = slips.iter().find_map(|slip| wrong_letters(&pipeline.source?.tree()?, slip));
        for fault in letters.map_or(faults, |fault| vec![fault]) {
            // Its times were taken on maps of several sizes.
            let map =
                if matches!(fault.kind, Kind::SlowLine(_) | Kind::HungryLines { .. }) { failure.map() } else { &map };
            findings.all.push(Finding { fault, map: map.clone(), failure: None });
        }
        // A side that turns every neighbour down has a search all the same, and some map may show what stops it.
        let is_stuck = !failure.is_too_large_for_it() && pipeline.is_stuck()?;
        findings.unfinished = if is_stuck || failure.is_too_large_for_it() { None } else { pipeline.unfinished()? };
        // Every map shows the same of a program that is half written, or that never prints.
        let is_all_said = findings.unfinished.is_some()
            || findings.has(|it| {
                matches!(it, Kind::Misprint(Misprint::Dropped { .. } | Misprint::ToFile | Misprint::Unflushed(_)))
            });
        let is_lost = matches!(findings.obstacle, Some(Obstacle::Language | Obstacle::Rewriting));
        if !samples.is_empty() && !is_all_said && !is_lost {
            findings.look_further(pipeline, failure, samples, slips)?;
        }
        if is_stuck && findings.all.is_empty() {
            findings.unfinished = pipeline.unfinished()?;
        }
        Ok(findings)
    }

    pub(super) fn keep_first(&mut self) {
        self.all.truncate(1);
        self.unexplained = None;
    }

    pub(crate) fn has(&self, is_it: impl Fn(&Kind) -> bool) -> bool {
        self.all.iter().any(|finding| is_it(&finding.fault.kind))
    }

    /// A program can be wrong in its search, in extra output and in its word for failure, all at once. And a corner
    /// case can hide what is wrong with the rest of the search.
    fn look_further(
        &mut self,
        pipeline: &Pipeline,
        first: &Failure,
        samples: &[Sample],
        slips: &[Slip],
    ) -> Result<(), Error> {
        const MOST_TRIES: usize = 4;
        let mut failures: Vec<&Failure> = samples.iter().filter_map(|sample| sample.failure.as_ref()).collect();
        // To be sure of a hang takes twice the time limit, which is too much for a second finding.
        failures.retain(|it| it.trial != first.trial && (self.all.is_empty() || !it.run.is_too_slow()));
        failures.sort_by_key(|failure| failure.trial.cells());
        let has_crashed = first.verdict == Verdict::Crash && !self.all.is_empty();
        let is_of_search = |failure: &Failure| {
            failure.is_search_wrong()
                && !failure.is_corner_case()
                && !(has_crashed && failure.verdict == Verdict::Crash)
        };
        // The test of the start has no part in any other map.
        let is_apart = |kind: &Kind| kind.is_of_output() || matches!(kind, Kind::StartNotTested(_));
        let has_no_lead = self.all.iter().all(|it| is_apart(&it.fault.kind));
        let mut of_search: Vec<Failure> = failures.iter().copied().filter(|it| is_of_search(it)).cloned().collect();
        // Maps that fail in the same way mostly hide their cause in the same way, so each sort gets its turn.
        let sort = |it: &Failure| (it.verdict, it.claim() == Outcome::Trapped, it.map().springs().next().is_some());
        let mut sorts = Vec::new();
        of_search.sort_by_cached_key(|it| {
            sorts.push(sort(it));
            sorts.iter().filter(|known| **known == sort(it)).count()
        });
        if of_search.is_empty() && !is_of_search(first) && has_no_lead {
            let is_small = |trial: &&Trial| trial.0.len() == 1 && trial.cells() <= SMALL_MAP;
            let trials: Vec<Trial> = pipeline.suite().trials.iter().filter(is_small).cloned().collect();
            // A program that hangs on one of them may hang on most, so that ends the search.
            let examine = |trial: &Trial, run: Run| match run.is_too_slow() {
                true => Some(None),
                false => trial.judge(&run).filter(is_of_search).map(Some),
            };
            of_search.extend(pipeline.runner().first(&trials, examine)?.and_then(|it| it.1));
        }
        // A fault that shows in the very first step may hide another, unless it spoils every search from its start.
        let spoils_all = self.has(|kind| matches!(kind, Kind::Start(_) | Kind::SharedRows { .. }));
        let tries = if has_no_lead { MOST_TRIES } else { 2 * usize::from(first.is_corner_case() && !spoils_all) };
        let (known, mut confirmed) = (self.all.len(), None);
        for failure in of_search.iter().take(tries) {
            if self.all[known..].iter().all(|it| is_apart(&it.fault.kind)) && self.follow(pipeline, failure)? {
                confirmed = confirmed.or(Some(failure));
            }
        }
        let is_unexplained = has_no_lead && known > 0 && self.all.len() == known && !is_of_search(first);
        self.unexplained = confirmed.filter(|_| is_unexplained).cloned();
        let lacks_extra = slips.contains(&Slip::ExtraOutput) && !self.has(|kind| matches!(kind, Kind::ExtraOutput(..)));
        let lacks_word = slips.iter().any(|it| matches!(it, Slip::FailureWord(_)))
            && !self.has(|kind| matches!(kind, Kind::Misprint(_)));
        let extra = failures.iter().find(|failure| lacks_extra && failure.has_extra_output());
        let misprinted = failures.iter().find(|failure| lacks_word && failure.has_wrong_word());
        extra.into_iter().chain(misprinted).try_for_each(|failure| self.follow(pipeline, failure).map(drop))
    }

    /// Adds the faults that are new. Returns whether the map does fail in a fresh process.
    fn follow(&mut self, pipeline: &Pipeline, suspect: &Failure) -> Result<bool, Error> {
        let Some(failure) = pipeline.runner().confirm(suspect)? else { return Ok(false) };
        for fault in pipeline.trace(Judged::of(&failure), &[])?.faults {
            let is_the_same =
                |known: &Fault| known.line == fault.line || discriminant(&known.kind) == discriminant(&fault.kind);
            if !self.all.iter().any(|known| is_the_same(&known.fault)) {
                self.all.push(Finding { fault, map: failure.map().clone(), failure: Some(failure.clone()) });
            }
        }
        Ok(true)
    }
}
