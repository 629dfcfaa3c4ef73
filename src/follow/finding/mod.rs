//! Finds the step at which a wrong program goes wrong, and the line that makes it.
//!
//! The answer decides, and the steps only explain. Right programs break the rules in harmless ways, by pushing a doomed
//! cell or by sparing a visited one from the water. So nothing here is asked unless the answer is wrong, and then it
//! follows that answer back to its cause. A finding says what was seen, and no more.

mod blunders;
mod breakdown;
mod counting;
mod illegal;
mod levels;
mod missed;
mod output;
mod seeding;
mod untried;

pub(crate) use breakdown::Overflow;

use std::collections::HashSet;

use super::clues::Seen;
use super::layout::Coord;
use super::outline::Outline;
use super::replay::Replay;
use super::roles::Roles;
use super::site::{Site, SiteId, SiteKind, Sites};
use crate::engine::{FloodTimes, Outcome, Side};
use crate::judge::{Failure, Verdict, claim};
use crate::program::Source;
use crate::text::{Words, inert, shortened};
use crate::trace::LineNumber;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    pub line: LineNumber,
    /// One or two sentences.
    pub text: String,
    /// The move that shows it. `None` is the end of the run.
    pub(super) step: Option<usize>,
    pub aspect: Aspect,
    pub is_from_sanitizer: bool,
}

/// What a finding is about. A program can be wrong in each of these at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aspect {
    Search,
    ExtraOutput,
    Wording,
}

impl Finding {
    fn new(line: LineNumber, step: Option<usize>, text: String) -> Self {
        Self { line, text, step, aspect: Aspect::Search, is_from_sanitizer: false }
    }

    fn and(self, sentence: &str) -> Self {
        Self { text: format!("{} {sentence}", self.text), ..self }
    }
}

/// All that is known of a wrong run.
pub(super) struct Inquiry<'a> {
    pub source: &'a Source,
    pub outline: &'a Outline,
    pub sites: &'a Sites,
    pub roles: &'a Roles,
    pub run: &'a Replay,
    /// The runs on the calibration maps, with their answers.
    pub calibration: &'a [(Replay, Option<Outcome>)],
    /// The sites that ran on a calibration map, whether or not their numbers were cells.
    pub has_run: &'a HashSet<SiteId>,
    pub failure: &'a Failure,
    pub flood: FloodTimes,
    /// Whether the steps of the search could be made out.
    pub is_followed: bool,
    /// Whether the log ends before the run does.
    pub is_cut_short: bool,
    pub words: Words,
}

impl Inquiry<'_> {
    pub(super) fn findings(&self) -> Vec<Finding> {
        let findings = match self.failure.verdict {
            Verdict::Crash => [self.crash(), None, None],
            Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit => {
                [self.blunder().or_else(|| self.endless()), None, None]
            }
            Verdict::WrongAnswer => {
                let (claimed, truth) = (claim(&self.failure.run.output), Outcome::of(&self.run.map));
                let is_search_wrong = self.failure.is_search_wrong() && !self.gives_up_by_number(truth);
                let search = is_search_wrong.then(|| self.wrong_answer(claimed, truth)).flatten();
                [search, self.extra_output(), self.wording(truth, is_search_wrong)]
            }
        };
        findings.into_iter().flatten().collect()
    }

    fn wrong_answer(&self, claimed: Outcome, truth: Outcome) -> Option<Finding> {
        if let Some(blunder) = self.blunder() {
            return Some(blunder);
        }
        if !self.is_followed {
            return self.idle_side();
        }
        let goal = self.run.goal.map(|goal| &self.run[goal]);
        match (claimed, goal) {
            (Outcome::Escaped { seconds }, Some(goal)) => {
                let is_miscounted = seconds != goal.second;
                let is_late = truth != Outcome::Escaped { seconds: goal.second };
                // A route that breaks no rule and is still not the answer is too long.
                let route = if is_late { self.illegal_step_on(goal).or_else(|| self.missed_route()) } else { None };
                route.or_else(|| is_miscounted.then(|| self.stray_step().or_else(|| self.miscount(seconds, goal)))?)
            }
            (Outcome::Escaped { seconds }, None) => self.stray_step().or_else(|| self.answer_without_arrival(seconds)),
            (Outcome::Trapped, _) => self.missed_route(),
        }
    }

    /// This run, and those on the calibration maps.
    fn runs(&self) -> impl Iterator<Item = &Replay> {
        [self.run].into_iter().chain(self.calibration.iter().map(|(run, _)| run))
    }

    /// Whether so many clues are far more than going over the map takes. On a large map, that alone fills the log.
    fn outlasts_a_scan(&self, clues: usize) -> bool {
        const FOR_EACH_CELL: usize = 20;
        clues > FOR_EACH_CELL * self.run.map.size().cells()
    }

    fn site_of(&self, clue: usize) -> &Site {
        &self.sites[self.run.clues[clue].site]
    }

    fn line_of(&self, site: Option<SiteId>) -> Option<LineNumber> {
        site.map(|site| self.sites[site].line)
    }

    fn side_name(&self, side: Side) -> String {
        crate::narration::side(side, self.words)
    }

    /// Some of the program's own text, fit to stand in a sentence.
    fn quoted(&self, text: &str) -> String {
        const LONGEST: usize = 40;
        shortened(&inert(&text.split_whitespace().collect::<Vec<_>>().join(" ")), LONGEST)
    }

    fn true_flood(&self, cell: Coord) -> u32 {
        cell.on(self.run.map.size()).map_or(FloodTimes::NEVER, |at| self.flood.at(at))
    }

    /// The test that is made of what a clue has read.
    fn test_after(&self, read: usize) -> LineNumber {
        let is_near = |clue: &usize| !matches!(self.run.clues[*clue].seen, Seen::Take(_) | Seen::Put(..));
        let mut following = (read..self.run.clues.len()).take_while(is_near);
        following
            .find(|clue| self.site_of(*clue).kind == SiteKind::Test)
            .map_or(self.site_of(read), |test| self.site_of(test))
            .line
    }

    /// The tests among some clues that read no grid, as those of the bounds do.
    fn plain_tests(&self, clues: std::ops::Range<usize>) -> impl DoubleEndedIterator<Item = usize> {
        let reads = |test: &Site| {
            self.sites.iter().any(|(_, it)| it.kind == SiteKind::Read && test.span.contains(&it.span.start))
        };
        clues.filter(move |clue| self.site_of(*clue).kind == SiteKind::Test && !reads(self.site_of(*clue)))
    }

    /// The test of the bounds that a cell got past, among the clues up to its first use.
    fn bounds_line(&self, clues: std::ops::Range<usize>) -> Option<LineNumber> {
        let compares = |clue: &usize| self.site_of(*clue).name.contains(['<', '>']);
        let last = self.plain_tests(clues.clone()).rfind(compares)?;
        let is_of_the_same_run = |clue: &usize| self.site_of(*clue).kind == SiteKind::Test && compares(clue);
        let lines: Vec<LineNumber> = (clues.start..=last)
            .rev()
            .take_while(is_of_the_same_run)
            .take(4)
            .map(|clue| self.site_of(clue).line)
            .collect();
        lines.get(lines.len() / 2).copied()
    }

    /// The last write to the array and the cell that a clue reads.
    fn write_behind(&self, read: usize) -> Option<usize> {
        let (cell, name) = (self.run.clues[read].seen.cell()?, &self.site_of(read).name);
        (0..read).rfind(|clue| {
            matches!(self.run.clues[*clue].seen, Seen::Write(at, _) if at == cell) && self.site_of(*clue).name == *name
        })
    }
}
