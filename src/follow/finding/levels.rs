//! The order of the pops: one whole level of each side in turn.

use super::{Finding, Inquiry};
use crate::engine::Side;
use crate::follow::replay::{Expansion, Replay, Visit};
use crate::trace::{BySide, LineNumber};

/// A turn that is not one level.
struct BrokenLevel<'a> {
    /// The pop that goes too far, or the last one of a turn that stops short.
    expansion: &'a Expansion,
    /// The entry that is left waiting by a turn that stops short.
    left: Option<&'a Visit>,
}

fn first_broken_level(run: &Replay) -> Option<BrokenLevel<'_>> {
    let firsts: Vec<&Expansion> = (0..)
        .zip(&run.expansions)
        .filter(|(index, it)| run[it.visit].expansion == Some(*index))
        .map(|(_, it)| it)
        .collect();
    let waits_at = |visit: &Visit, step: usize| {
        visit.is_queued && visit.step < step && visit.expansion.is_none_or(|index| run.expansions[index].step > step)
    };
    let turns: Vec<&[&Expansion]> = firsts.chunk_by(|one, next| run[one.visit].side == run[next.visit].side).collect();
    turns.iter().enumerate().find_map(|(index, turn)| {
        let (first, last) = (&run[turn.first()?.visit], *turn.last()?);
        // Once the other side has nothing left, turns run into each other.
        let is_other_behind = |pop: &Expansion| {
            run.visits.iter().any(|other| {
                other.side != first.side
                    && waits_at(other, pop.step)
                    && other.second < run[pop.visit].second
                    && other.expansion.is_some()
            })
        };
        let too_far = turn.iter().find(|pop| run[pop.visit].second > first.second).filter(|pop| {
            is_other_behind(pop)
                || first.side == Side::Water && run.visits_of(Side::Hedgehog).any(|it| waits_at(it, pop.step))
        });
        let left = run
            .visits_of(first.side)
            .find(|it| it.second <= first.second && waits_at(it, last.step))
            .filter(|_| index + 1 < turns.len());
        match (too_far, left) {
            (Some(expansion), _) => Some(BrokenLevel { expansion, left: None }),
            (None, Some(_)) => Some(BrokenLevel { expansion: last, left }),
            (None, None) => None,
        }
    })
}

impl Inquiry<'_> {
    pub(super) fn loop_line(&self, expansion: &Expansion) -> Option<LineNumber> {
        let site = &self.sites[expansion.site?];
        Some(site.loop_line.unwrap_or(site.line))
    }

    /// A pop out of order, or a turn that pops more or less than one level.
    pub(super) fn broken_level(&self) -> Option<Finding> {
        self.broken_level_in(self.run)
    }

    /// The same on another map, for a run in which one side has nothing to do, so that its turns cannot be seen.
    pub(super) fn broken_level_elsewhere(&self) -> Option<Finding> {
        let found = self.calibration.iter().find_map(|(run, _)| self.broken_level_in(run))?;
        Some(Finding { step: None, text: self.words.found_elsewhere(&found.text), ..found })
    }

    fn broken_level_in(&self, run: &Replay) -> Option<Finding> {
        if let Some(found) = self.queue_jumping(run) {
            return Some(found);
        }
        let BrokenLevel { expansion, left } = first_broken_level(run).filter(|_| !self.roles.has_table)?;
        let (visit, words) = (&run[expansion.visit], self.words);
        if run.is_queue_shared {
            let line = self.line_of(run.visits_of(Side::Hedgehog).next()?.site)?;
            return left.map(|_| Finding::new(line, Some(expansion.step), words.found_queued_first(line.0)));
        }
        let scan_line = || self.line_of(run.visits.iter().find(|it| it.parent == Some(expansion.visit))?.site);
        let (line, side, clock) = (
            self.loop_line(expansion).or_else(scan_line)?,
            &self.side_name(visit.side),
            run.moves[expansion.step].clock,
        );
        let text = match left {
            Some(left) => words.found_short_level(line.0, side, clock, &left.cell.to_string()),
            None => words.found_long_level(line.0, side, &visit.cell.to_string()),
        };
        Some(Finding::new(line, Some(expansion.step), text))
    }

    /// An entry is popped while one of an earlier second waits.
    fn queue_jumping(&self, run: &Replay) -> Option<Finding> {
        // On a small map the newest entry may be popped by chance, so the larger ones are asked.
        let is_stack = BySide(Side::BOTH.map(|side| self.calibration.iter().any(|(run, _)| run.pops_newest(side))));
        let mut popped = run.expansions.iter().filter(|it| it.site.is_some() && run[it.visit].is_queued);
        let (expansion, older) = popped.find_map(|pop| {
            let own = &run[pop.visit];
            let is_passed = |it: &&Visit| {
                it.is_queued
                    && it.step < pop.step
                    && it.expansion.is_none_or(|index| run.expansions[index].step > pop.step)
            };
            // The entries of one list are never popped if that list is lost, which is another matter.
            let is_popped_at_all = |it: &&Visit| it.expansion.is_some() || is_stack[own.side];
            let older =
                run.visits_of(own.side).filter(is_passed).filter(is_popped_at_all).find(|it| it.second < own.second)?;
            Some((pop, older))
        })?;
        let (visit, code) = (&run[expansion.visit], &self.source.code);
        let has_word = |site, words: &[&str]| {
            words.iter().any(|word| {
                code[self.sites[site].span.clone()].split('(').next().is_some_and(|call| call.ends_with(word))
            })
        };
        let pushes_to_front = visit.site.filter(|site| has_word(*site, &["left", "_front", "First", "unshift"]));
        let line = self.line_of(pushes_to_front.or(expansion.site))?;
        let text = self.words.found_queue_jump(
            line.0,
            &visit.cell.to_string(),
            visit.second,
            &older.cell.to_string(),
            older.second,
        );
        Some(Finding::new(line, Some(expansion.step), text))
    }
}
