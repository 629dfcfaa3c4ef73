//! A program runs out of time or memory on a large map. Smaller maps show why, and much sooner.

use super::follow::{Followed, Judged};
use super::stages::Pipeline;
use crate::checker::explain::{Fault, heaviest_line, hungriest_lines, slow_lines};
use crate::checker::judge::{Failure, Shape, Trial, Verdict};
use crate::checker::probe::TimedProgram;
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

    /// One for each shape at most. The line that shows on the smallest map is the worst, and comes first.
    fn time_lines(&self, failure: &Failure, shapes: &[Shape]) -> Result<Vec<Fault>, Error> {
        let Some((source, tree)) = self.source.and_then(|source| Some((source, source.tree()?))) else {
            return Ok(Vec::new());
        };
        let Some(timed) = TimedProgram::build(&self.workspace, source, &tree)? else { return Ok(Vec::new()) };
        let (mut faults, mut heaviest) = (Vec::new(), None);
        for shape in shapes {
            let profiles = timed.profiles(&self.workspace, shape.leading_up_to(failure.map()))?;
            let last = profiles.last_chunk().map(<[_; 2]>::each_ref);
            let over_memory = last.filter(|_| failure.verdict == Verdict::MemoryLimit);
            if let Some(hungry) = over_memory.and_then(|pair| hungriest_lines(&tree, pair)) {
                return Ok(vec![hungry]);
            }
            // Only on the chase does every part of a program have work to do.
            heaviest = last.filter(|_| *shape == Shape::Chase).and_then(heaviest_line);
            let pairs =
                (1..profiles.len()).rev().flat_map(|large| (0..large).rev().take(2).map(move |small| [small, large]));
            let mut suspects =
                pairs.map(|pair| pair.map(|it| &profiles[it])).map(|pair| (pair, slow_lines(&tree, pair)));
            let Some((pair, suspects)) = suspects.find(|(_, lines)| !lines.is_empty()) else { continue };
            // A busy machine can make any line seem slow once.
            let again = timed.profiles(&self.workspace, pair.into_iter().map(|profile| profile.map.clone()))?;
            let [small, large] = &again[..] else { continue };
            let again = slow_lines(&tree, [small, large]);
            let confirmed = suspects.into_iter().find(|fault| again.iter().any(|it| it.line == fault.line));
            faults.extend(confirmed.map(|fault| (pair[1].map.size().cells(), fault)));
        }
        if faults.is_empty() {
            return Ok(Vec::from_iter(heaviest.filter(|_| failure.verdict == Verdict::TimeLimit)));
        }
        faults.sort_by_key(|(cells, _)| *cells);
        faults.dedup_by_key(|(_, fault)| fault.line);
        Ok(faults.into_iter().map(|(_, fault)| fault).collect())
    }
}
