//! A neighbour that the program should enter, and never so much as reads.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use super::missed::DueStep;
use super::{Finding, Inquiry};
use crate::engine::Side;
use crate::follow::clues::Seen;
use crate::follow::layout::Coord;
use crate::follow::replay::{Attempt, Expansion, Replay};
use crate::follow::site::{SiteId, SiteKind};
use crate::map::{Direction, Map};
use crate::trace::LineNumber;

fn neighbors_off(map: &Map, cell: Coord) -> usize {
    cell.neighbors().iter().filter(|next| next.tile(map).is_none()).count()
}

impl Inquiry<'_> {
    pub(super) fn never_tried(&self, expansion: &Expansion, step: DueStep) -> Option<Finding> {
        let (words, side) = (self.words, &self.side_name(step.side));
        let (from, to) = (&step.from.to_string(), &step.to.to_string());
        let finding = |line: LineNumber, text| Some(Finding::new(line, Some(expansion.step), text));
        let a_read = self.usual_read(step.side);
        let neighbor_loop = a_read.and_then(|read| self.sites[read].loop_line);
        let clues = self.while_trying(expansion, neighbor_loop);
        if step.to.tile(&self.run.map).is_none() {
            // The step off the grid is a matter of a test, and not of a read.
            let tests = || self.plain_tests(clues.clone());
            let test = tests().find(|test| self.is_refusing(*test, step.side)).or(tests().next());
            let line = test.map(|test| self.site_of(test).line).or(self.line_of(expansion.site))?;
            return finding(line, words.found_no_way_out(line.0, from, step.second - 1));
        }
        let direction = step.from.direction_to(step.to)?;
        if let Some(line) = self.missing_direction(step.side, direction, a_read, expansion) {
            return finding(line, words.found_no_direction(line.0, side, from, to));
        }
        if let Some(test) = self.barrier(expansion, clues, step, direction).map(|test| self.site_of(test)) {
            let text = words.found_not_looked(test.line.0, &self.quoted(&test.name), side, from, to, step.second);
            return finding(test.line, text);
        }
        let line = self.line_of(expansion.attempts.last().and(a_read).or(expansion.site))?;
        finding(line, words.found_never_left(line.0, side, from))
    }

    /// The site with which a side most often begins to try a neighbour.
    fn usual_read(&self, side: Side) -> Option<SiteId> {
        let mut counts: BTreeMap<SiteId, usize> = BTreeMap::new();
        for clue in self.attempts_of(side).filter_map(|(run, _, attempt)| run.clues.get(attempt.first_read)) {
            *counts.entry(clue.site).or_default() += 1;
        }
        counts.into_iter().max_by_key(|(_, count)| *count).map(|(site, _)| site)
    }

    /// Every neighbour that a side has tried, on any map.
    fn attempts_of(&self, side: Side) -> impl Iterator<Item = (&Replay, &Expansion, &Attempt)> {
        self.runs().flat_map(move |run| {
            let own = run.expansions.iter().filter(move |it| run[it.visit].side == side);
            own.flat_map(move |it| it.attempts.iter().map(move |attempt| (run, it, attempt)))
        })
    }

    /// The clues of an expansion, without what is tested once the loop over the neighbours has ended.
    fn while_trying(&self, expansion: &Expansion, neighbor_loop: Option<LineNumber>) -> Range<usize> {
        let last_in = |line: Option<LineNumber>| {
            expansion.clues.clone().rfind(|clue| line.is_some() && self.site_of(*clue).loop_line == line)
        };
        let pop_loop = expansion.site.and_then(|pop| self.sites[pop].loop_line);
        let in_any_loop = || expansion.clues.clone().rfind(|clue| self.site_of(*clue).loop_line.is_some());
        let last = last_in(neighbor_loop).or_else(in_any_loop).or(last_in(pop_loop));
        expansion.clues.start..last.map_or(expansion.clues.end, |last| last + 1)
    }

    /// The line that gives the directions, if a side never tries this one from any cell of any map.
    fn missing_direction(
        &self,
        side: Side,
        wanted: Direction,
        a_read: Option<SiteId>,
        expansion: &Expansion,
    ) -> Option<LineNumber> {
        let way = |(run, from, attempt): (&Replay, &Expansion, &Attempt)| {
            run[from.visit].cell.direction_to(attempt.cell).map(|way| way as u8)
        };
        let ways: BTreeSet<Option<u8>> = self.attempts_of(side).map(way).collect();
        if ways.contains(&Some(wanted as u8)) {
            return None;
        }
        let stray_read = self.stray_read(side);
        if ways.is_empty() && stray_read.is_none() {
            return self.outline.faulty_table();
        }
        let has_three = ways.len() + 1 == Direction::ALL.len() && stray_read.is_none();
        let short_loop =
            a_read.filter(|_| has_three).and_then(|read| self.outline.table_loop_before(self.sites[read].span.end));
        self.outline
            .faulty_table()
            .or(short_loop)
            .or_else(|| self.direction_line(stray_read.or(a_read).or(expansion.site)?))
            .or(self.line_of(a_read))
    }

    /// A site that reads a diagonal neighbour first thing after a pop.
    fn stray_read(&self, side: Side) -> Option<SiteId> {
        self.runs().find_map(|run| {
            run.expansions.iter().filter(|it| run[it.visit].side == side && it.site.is_some()).find_map(|it| {
                let from = run[it.visit].cell;
                let elsewhere = |seen: &Seen| matches!(seen, Seen::Read(cell, _) if *cell != from);
                let read = run.clues.get(it.clues.clone())?.iter().find(|clue| elsewhere(&clue.seen))?;
                let cell = read.seen.cell()?;
                (from.row.abs_diff(cell.row) == 1 && from.column.abs_diff(cell.column) == 1).then_some(read.site)
            })
        })
    }

    /// The test that kept the program from reading the neighbour.
    fn barrier(&self, expansion: &Expansion, clues: Range<usize>, step: DueStep, way: Direction) -> Option<usize> {
        let is_test = |clue: &usize| self.site_of(*clue).kind == SiteKind::Test;
        let last_test = clues.clone().rfind(is_test);
        if let Some(test) = last_test.filter(|test| self.leaves_loop(*test) && self.is_refusing(*test, step.side)) {
            return Some(test);
        }
        let gate = self.gate(step.side, way);
        let is_shut = |test: &usize| {
            let own = &self.run.clues[*test];
            gate.get(&own.site).is_some_and(|open| open.is_some_and(|open| own.seen != Seen::Test(open)))
        };
        let shut: Vec<usize> = self.plain_tests(clues.clone()).filter(is_shut).map(|it| self.innermost(it)).collect();
        let unjustified = shut.iter().rfind(|test| self.refuses_inside(**test));
        let is_all_one = shut.iter().all(|test| self.run.clues[*test].site == self.run.clues[shut[0]].site);
        let has_too_many = shut.len() > neighbors_off(&self.run.map, step.from);
        unjustified.or(shut.last().filter(|_| is_all_one || has_too_many)).copied().or_else(|| {
            // The loop over the neighbours ends at the first that is turned down.
            let after = expansion.attempts.last().map_or(0, |attempt| attempt.last_read);
            let refusal = clues.clone().rfind(|clue| is_test(clue) && self.is_refusing(*clue, step.side));
            refusal.filter(|clue| *clue > after).or(last_test).map(|test| self.innermost(test))
        })
    }

    /// The tests that come before a read in one direction, each with its outcome if that is always the same.
    fn gate(&self, side: Side, way: Direction) -> HashMap<SiteId, Option<bool>> {
        let mut gate = HashMap::new();
        for (run, from, attempt) in self.attempts_of(side) {
            let Some(before) = run.clues.get(from.clues.start..attempt.first_read) else { continue };
            if run[from.visit].cell.step(way) != attempt.cell {
                continue;
            }
            let mut met = BTreeSet::new();
            for clue in before.iter().rev().take_while(|clue| clue.seen.cell().is_none()) {
                if let (Seen::Test(outcome), true) = (&clue.seen, met.insert(clue.site)) {
                    let known = gate.entry(clue.site).or_insert(Some(*outcome));
                    *known = known.filter(|known| known == outcome);
                }
            }
        }
        gate
    }

    /// For a test that calls one of the program's functions, the last test inside that.
    fn innermost(&self, test: usize) -> usize {
        let called = self.site_of(test).name.split('(').next().and_then(|name| name.rsplit('.').next());
        let inner = test.checked_sub(1).filter(|inner| matches!(self.run.clues[*inner].seen, Seen::Test(_)));
        inner.filter(|_| called.is_some_and(|name| self.outline.defines(name))).unwrap_or(test)
    }

    /// Whether all that a test guards is a `break` or a `return`.
    fn leaves_loop(&self, test: usize) -> bool {
        let site = self.site_of(test);
        let body = site.guarded.clone().map_or("", |body| &self.source.code[body]);
        site.loop_line.is_some() && !body.contains(['=', '(']) && (body.contains("break") || body.contains("return"))
    }

    /// Whether a test has come out as it never does on the way to a push.
    fn is_refusing(&self, test: usize, side: Side) -> bool {
        let own = &self.run.clues[test];
        let mut outcomes = self.runs().flat_map(|run| {
            run.visits_of(side).filter_map(move |visit| {
                let first = run.expansion_behind(visit)?.clues.start;
                run.clues.get(first..visit.clue)?.iter().rfind(|clue| clue.site == own.site)
            })
        });
        !outcomes.any(|passing| passing.seen == own.seen)
    }

    /// Whether a test of the bounds comes out like this for more of some cell's neighbours than lie off the map.
    fn refuses_inside(&self, test: usize) -> bool {
        let refusal = &self.run.clues[test];
        self.runs().any(|run| {
            run.expansions.iter().any(|it| {
                let refusals = run.clues.get(it.clues.clone()).into_iter().flatten().filter(|clue| *clue == refusal);
                refusals.count() > neighbors_off(&run.map, run[it.visit].cell)
            })
        })
    }
}
