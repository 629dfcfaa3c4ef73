//! A program that has only the water, or only the hedgehog, is told how its half stands.

use std::collections::BTreeSet;

use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

use super::stages::Pipeline;
use crate::checker::judge::{Failure, SMALL_MAP, Trial};
use crate::checker::lang::{Syntax, Tag};
use crate::checker::probe::{Coord, Model, ProbedProgram, Replay, SiteId, TrueTimes};
use crate::checker::run::Error;
use crate::engine::Side::{self, Hedgehog, Water};
use crate::map::{Map, Tile};

pub(crate) struct Unfinished {
    /// The side that was not seen to move, and whether the source lacks even its symbol.
    pub missing: Side,
    pub is_absent: bool,
    /// How many maps the other side was tried on, and the first on which it is wrong.
    pub maps: usize,
    pub wrong_on: Option<Map>,
    /// There, a cell to which the water comes in a wrong second: the true one, and the program's.
    pub wrong_time: Option<(Coord, Option<u32>, Option<u32>)>,
}

impl Pipeline<'_> {
    /// Only for a program that has failed, since a right one may move a side in ways that the probes do not see.
    pub(crate) fn missing_side(&self) -> Result<Option<Side>, Error> {
        Ok(self.probed()?.and_then(|probed| probed.model.missing_side()))
    }

    /// Whether that side has a search all the same, which turns every neighbour down.
    pub(super) fn is_stuck(&self) -> Result<bool, Error> {
        let Some((probed, missing)) = self.probed()?.zip(self.missing_side()?) else { return Ok(false) };
        let has_tried =
            |run: &Replay| run.expansions.iter().any(|it| run[it.visit].side == missing && !it.attempts.is_empty());
        Ok(probed.model.calibration.iter().any(|(run, _)| has_tried(run)))
    }

    /// Whether the source does not even have the symbol of that side.
    pub(super) fn lacks_a_side(&self) -> Result<bool, Error> {
        let (problem, Some((probed, missing))) = (self.options.problem, self.probed()?.zip(self.missing_side()?))
        else {
            return Ok(false);
        };
        let symbol = problem.symbol(if missing == Water { Tile::Water } else { Tile::Start });
        let texts = probed.model.tree.all(Tag::Text).filter_map(|it| it.quoted());
        Ok(!texts
            .filter(|text| text.bytes().all(|byte| problem.tile(byte).is_some()))
            .any(|text| text.contains(symbol)))
    }

    pub(crate) fn unfinished(&self) -> Result<Option<Unfinished>, Error> {
        let Some((probed, missing)) = self.probed()?.zip(self.missing_side()?) else { return Ok(None) };
        let unfinished =
            Unfinished { missing, is_absent: self.lacks_a_side()?, maps: 0, wrong_on: None, wrong_time: None };
        let trials = self.suite().trials.iter().filter(|trial| trial.0.len() == 1 && trial.cells() <= SMALL_MAP);
        Ok(match missing {
            Hedgehog => self.try_water(probed, trials.map(|trial| &trial.0[0]).collect(), unfinished)?,
            Water => {
                let dry: Vec<Trial> = trials.filter(|trial| trial.0[0].springs().next().is_none()).cloned().collect();
                let is_wrong = |it: &Failure| it.is_search_wrong() || it.run.is_too_slow();
                let (runner, mut rest, mut wrong) = (self.runner(), &dry[..], None);
                while wrong.is_none()
                    && let Some((index, suspect)) =
                        runner.first(rest, |trial, run| trial.judge(&run).filter(is_wrong))?
                {
                    (wrong, rest) = (runner.confirm(&suspect)?.filter(is_wrong), &rest[index + 1..]);
                }
                let wrong_on = wrong.map(|failure| failure.map().clone());
                Some(Unfinished { maps: dry.len(), wrong_on, ..unfinished })
            }
        })
    }

    /// The water prints no answer, so its steps are held against the rules.
    fn try_water(
        &self,
        probed: &ProbedProgram,
        mut maps: Vec<&Map>,
        unfinished: Unfinished,
    ) -> Result<Option<Unfinished>, Error> {
        /// Each takes a process of its own.
        const MOST_MAPS: usize = 40;
        maps.retain(|map| map.springs().next().is_some() && can_do_without_the_start(map));
        let maps: Vec<&Map> = maps.iter().step_by(maps.len().div_ceil(MOST_MAPS).max(1)).copied().collect();
        let runs: Vec<_> = maps
            .par_iter()
            .map(|map| probed.replay(&self.workspace, map, self.options.screening(0)))
            .collect::<Result<_, _>>()?;
        // Where one function may move both sides, the hedgehog's steps can pass for the water's.
        let Model { tree, sites, .. } = &probed.model;
        let is_shared = |site: SiteId| {
            let name = tree.at(&sites[site].span).enclosing(Tag::Function).and_then(Syntax::function_name);
            let calls = tree.all(Tag::Call).filter_map(Syntax::call);
            calls.filter(|call| Some(call.name.text()) == name).count() > 1
        };
        let pushes = runs.iter().flatten().flat_map(|run| run.visits_of(Water)).filter_map(|it| it.parent.and(it.site));
        if !unfinished.is_absent && pushes.collect::<BTreeSet<_>>().into_iter().any(is_shared) {
            return Ok(None);
        }
        let wrong = runs.iter().flatten().find_map(|run| {
            let (times, cells) =
                (TrueTimes::of(&run.map), run.map.size().positions().filter(|at| Some(*at) != run.map.hedgehog()));
            let mut both = cells
                .map(Coord::of)
                .map(|cell| (cell, times.at(Water, cell), run.visits_on(Water, cell).map(|it| it.second).min()));
            // A program may leave a spring on its map, and never push it.
            Some((run.map.clone(), both.find(|(_, due, own)| due != own && *due != Some(0))?))
        });
        // A search that does pop the hedgehog may end with it, and then the water is only cut off.
        let is_popped = |run: &Replay| run.visits_of(Hedgehog).any(|it| it.expansion.is_some());
        if !unfinished.is_absent && wrong.is_some() && runs.iter().flatten().any(is_popped) {
            return Ok(None);
        }
        let (wrong_on, wrong_time) = wrong.unzip();
        Ok(Some(Unfinished { maps: runs.iter().flatten().count(), wrong_on, wrong_time, ..unfinished }))
    }
}

/// Whether the flood is the same if it spares the start, as it does in many right programs.
fn can_do_without_the_start(map: &Map) -> bool {
    let (times, Some(start)) = (TrueTimes::of(map), Coord::start(map)) else { return true };
    let comes_from =
        |cell: Coord, from: Coord| times.at(Water, from).is_some_and(|due| times.at(Water, cell) == Some(due + 1));
    let has_another_way =
        |cell: Coord| cell.neighbors().into_iter().any(|from| from != start && comes_from(cell, from));
    start.neighbors().into_iter().all(|cell| !comes_from(cell, start) || has_another_way(cell))
}
