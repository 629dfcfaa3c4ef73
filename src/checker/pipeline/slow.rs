//! A program runs out of time or memory on a large map. Smaller maps show why, and much sooner.

use std::time::Duration;

use super::follow::{Followed, Judged};
use super::stages::Pipeline;
use crate::checker::explain::{Excess, Fault, Kind, LineCost, heaviest_line, hungriest_lines, slow_lines};
use crate::checker::judge::{Failure, Shape, Trial, Verdict};
use crate::checker::lang::Tree;
use crate::checker::probe::{Profile, TimedProgram};
use crate::checker::run::{Error, Run, Stage};
use crate::map::Map;

/// A small map that takes the place of the one that failed, and what the program does on it.
pub(crate) struct StandIn {
    pub map: Map,
    pub run: Run,
    pub followed: Followed,
}

impl Pipeline<'_> {
    /// `None` if the failure is not one of size, or if nothing is found in this way.
    pub(crate) fn stand_in(&self, failure: &Failure) -> Result<Option<StandIn>, Error> {
        /// Large enough for steps that are taken again and again to outnumber the cells by far.
        const SIDE: usize = 7;
        if !failure.is_too_large_for_it() || !failure.trial.is_legal() {
            return Ok(None);
        }
        self.workspace.progress.begin(Stage::Following);
        let (mut shapes, mut last) = (vec![Shape::of(failure.map()).unwrap_or(Shape::Chase), Shape::Chase], None);
        shapes.dedup();
        for map in shapes.iter().filter_map(|shape| shape.map(self.options.problem, SIDE)) {
            let (run, _) = self.judge(&Trial(vec![map.clone()]))?;
            let followed = self.trace(Judged { map: &map, run: &run, failure: Some(failure) }, &[])?;
            if !last.insert(StandIn { map, run, followed }).followed.faults.is_empty() {
                return Ok(last);
            }
        }
        let faults = self.time_lines(failure, &shapes)?;
        Ok(last.filter(|_| !faults.is_empty()).map(|mut stand_in| {
            faults.into_iter().for_each(|fault| stand_in.followed.blame(fault));
            stand_in
        }))
    }

    /// The runs on maps of a shape that double in size, until they have shown a line or take too long.
    fn profiles(&self, timed: &TimedProgram, tree: &Tree, shape: Shape, large: &Map) -> Result<Vec<Profile>, Error> {
        /// For one run. The next map may take sixteen times as long.
        const ENOUGH: Duration = Duration::from_millis(200);
        let mut profiles = Vec::new();
        for map in shape.leading_up_to(large) {
            let Some(profile) = timed.profile(&self.workspace, map)? else { break };
            let (time, is_last) = (profile.time, profile.is_near_the_limit);
            profiles.push(profile);
            let worst = first_suspects(tree, &profiles).and_then(|(_, lines)| lines.into_iter().next());
            let is_counted = |it: &Fault| matches!(it.kind, Kind::SlowLine(LineCost { why: Excess::Oftener, .. }));
            if worst.as_ref().is_some_and(is_counted) && time > ENOUGH / 4 {
                // A count is exact, so it needs no second run.
                return Ok(profiles);
            }
            let enough = ENOUGH * if worst.is_none() && shape == Shape::Chase { 3 } else { 1 };
            if profiles.len() > 1 && time > enough || is_last {
                break;
            }
        }
        for profile in profiles.iter_mut().rev().take(3) {
            timed.profile(&self.workspace, profile.map.clone())?.inspect(|again| profile.keep_least(again));
        }
        Ok(profiles)
    }

    /// One for each shape at most. The line that shows on the smallest map is the worst, and comes first.
    fn time_lines(&self, failure: &Failure, shapes: &[Shape]) -> Result<Vec<Fault>, Error> {
        let Some((source, tree)) = self.source.and_then(|source| Some((source, source.tree()?))) else {
            return Ok(Vec::new());
        };
        let Some(timed) = TimedProgram::build(&self.workspace, source, &tree)? else { return Ok(Vec::new()) };
        let (mut faults, mut heaviest) = (Vec::new(), None);
        for shape in shapes {
            let profiles = self.profiles(&timed, &tree, *shape, failure.map())?;
            let last = profiles.last_chunk().map(<[_; 2]>::each_ref);
            let over_memory = last.filter(|_| failure.verdict == Verdict::MemoryLimit);
            if let Some(hungry) = over_memory.and_then(|pair| hungriest_lines(&tree, pair)) {
                return Ok(vec![hungry]);
            }
            // Only on the chase does every part of a program have work to do.
            heaviest = last.filter(|_| *shape == Shape::Chase).and_then(heaviest_line);
            let Some((large, suspects)) = first_suspects(&tree, &profiles) else { continue };
            faults.extend(suspects.into_iter().next().map(|fault| (large.map.size().cells(), fault)));
            // A line that takes most of the time is reason enough for the failure.
            if faults.iter().any(|(_, it)| matches!(it.kind, Kind::SlowLine(LineCost { share: 51.., .. }))) {
                break;
            }
        }
        if faults.is_empty() {
            return Ok(Vec::from_iter(heaviest.filter(|_| failure.verdict == Verdict::TimeLimit)));
        }
        faults.sort_by_key(|(cells, _)| *cells);
        faults.dedup_by_key(|(_, fault)| fault.line);
        Ok(faults.into_iter().map(|(_, fault)| fault).collect())
    }
}

/// The largest map up to which some lines grow too fast, over one doubling or two, and those lines.
fn first_suspects<'a>(tree: &Tree, profiles: &'a [Profile]) -> Option<(&'a Profile, Vec<Fault>)> {
    let pairs = (1..profiles.len()).rev().flat_map(|large| (0..large).rev().take(2).map(move |small| [small, large]));
    let mut suspects = pairs.map(|pair| pair.map(|it| &profiles[it])).map(|pair| (pair[1], slow_lines(tree, pair)));
    suspects.find(|(_, lines)| !lines.is_empty())
}
