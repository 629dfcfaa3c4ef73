//! Faults so plain that they are named first, since whatever else goes wrong may follow from them.

use std::collections::HashSet;

use super::{Finding, Inquiry};
use crate::engine::Side;
use crate::follow::clues::Seen;
use crate::follow::layout::Coord;
use crate::follow::replay::Visit;
use crate::follow::site::{Site, SiteId, SiteKind};
use crate::map::Tile;
use crate::program::Dialect;
use crate::trace::LineNumber;

/// The characters that a piece of code has in quotes, one at a time.
pub(super) fn quoted_characters(code: &str) -> impl Iterator<Item = char> {
    let is_quoted =
        |it: &&[u8]| matches!(it, [open @ (b'\'' | b'"'), own, close] if open == close && own.is_ascii_graphic());
    code.as_bytes().windows(3).filter(is_quoted).map(|it| char::from(it[1]))
}

impl Inquiry<'_> {
    pub(super) fn blunder(&self) -> Option<Finding> {
        let leaps = |visit: &&Visit| visit.parent.is_some_and(|parent| !self.run[parent].cell.touches(visit.cell));
        self.foreign_symbol()
            .or_else(|| self.foreign_label())
            .or_else(|| self.short_scan())
            .or_else(|| self.loose_pick())
            .or_else(|| self.false_start())
            .or_else(|| self.trespass(self.run.visits.iter().find(leaps).filter(|_| self.is_followed)?))
            .or_else(|| self.wrapped_index())
    }

    /// A test for a character that is on no map, where a symbol of the map was evidently meant.
    fn foreign_symbol(&self) -> Option<Finding> {
        let (problem, code) = (self.run.map.problem(), &self.source.code);
        let is_symbol = |character: char| u8::try_from(character).is_ok_and(|byte| problem.tile(byte).is_some());
        let in_source = |character: char| quoted_characters(code).filter(|other| *other == character).count();
        let lacks_a_symbol = [Tile::Water, Tile::Start].iter().any(|tile| in_source(problem.symbol(*tile)) == 0);
        let is_only_tested = |character: char| {
            let tests = self.sites.iter().filter(|(_, site)| site.kind == SiteKind::Test);
            tests.filter(|(_, site)| quoted_characters(&site.name).any(|other| other == character)).count()
                >= in_source(character)
        };
        self.sites.iter().filter(|(_, site)| site.kind == SiteKind::Test).find_map(|(id, site)| {
            let is_meant = |it: &char| lacks_a_symbol || it.is_lowercase() && is_symbol(it.to_ascii_uppercase());
            let foreign = quoted_characters(&site.name).filter(is_meant).find(|it| !is_symbol(*it))?;
            let text = self.words.found_foreign_symbol(site.line.0, &format!("'{foreign}'"));
            (self.outcomes_of(id).len() == 1 && is_only_tested(foreign)).then(|| Finding::new(site.line, Some(0), text))
        })
    }

    /// The same in the label of a `switch`, which has no probe.
    fn foreign_label(&self) -> Option<Finding> {
        let (problem, code) = (self.run.map.problem(), &self.source.code);
        let is_foreign = |it: &char| {
            let is_meant = it.is_lowercase() && problem.tile(it.to_ascii_uppercase() as u8).is_some();
            is_meant && quoted_characters(code).filter(|other| other == it).count() == 1
        };
        (1..).zip(code.lines()).filter(|(_, text)| text.trim_start().starts_with("case ")).find_map(|(line, text)| {
            let foreign = quoted_characters(text).find(is_foreign)?;
            Some(Finding::new(
                LineNumber(line),
                Some(0),
                self.words.found_foreign_symbol(line, &format!("'{foreign}'")),
            ))
        })
    }

    /// The ways in which a test has come out, on any map.
    fn outcomes_of(&self, site: SiteId) -> HashSet<bool> {
        let own = self.runs().flat_map(|run| &run.clues).filter(|clue| clue.site == site);
        own.map(|clue| clue.seen == Seen::Test(true)).collect()
    }

    /// In Python an index of -1 is no error, so a step off one edge lands on the other.
    fn wrapped_index(&self) -> Option<Finding> {
        let is_written =
            |cell: Coord| self.run.clues.iter().any(|clue| matches!(clue.seen, Seen::Write(at, _) if at == cell));
        let wraps = |visit: &&Visit| (visit.cell.row < 0 || visit.cell.column < 0) && is_written(visit.cell);
        let visit = self.run.visits.iter().find(wraps).filter(|_| self.source.dialect == Dialect::Python)?;
        let size = self.run.map.size();
        let landing = Coord {
            row: visit.cell.row.rem_euclid(size.rows as i64),
            column: visit.cell.column.rem_euclid(size.columns as i64),
        };
        Some(self.trespass(visit)?.and(&self.words.found_wraps(&landing.to_string())))
    }

    /// A side cannot be followed because it never sets out: the loop that would move it is there, and never runs.
    pub(super) fn idle_side(&self) -> Option<Finding> {
        let is_take = |site: &Site| matches!(site.kind, SiteKind::Take | SiteKind::Peek);
        let has_idle_loop = self.sites.iter().any(|(id, site)| is_take(site) && !self.has_run.contains(&id));
        let is_unseen = |side: &Side| self.runs().all(|run| run.visits_of(*side).next().is_none());
        let side = [Side::Hedgehog, Side::Water].into_iter().find(is_unseen)?;
        let seed = if side == Side::Water { self.run.map.springs().next()? } else { self.run.map.start() };
        self.unpushed_seed(side, Coord::of(seed)).filter(|_| has_idle_loop)
    }
}
