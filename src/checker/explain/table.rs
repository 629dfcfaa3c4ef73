//! A table of times that is filled with no queue. Its values are held against the rules, whatever steps were made of them.

use std::collections::{BTreeMap, BTreeSet};

use super::evidence::Evidence;
use super::fault::{Fault, Kind, TableFault};
use crate::checker::lang::{Syntax, Tag};
use crate::checker::probe::{Action, Coord, Replay, Site, SiteKind, TrueTimes};
use crate::engine::Side::{self, Hedgehog};
use crate::map::Tile;

/// A grid holds the times of a side, each with `offset` added.
struct Table<'a> {
    evidence: &'a Evidence<'a>,
    name: &'a str,
    side: Side,
    offset: i64,
}

/// Either a time is too early, or it is worked out for the last time before the one that it comes from.
pub(super) fn wrong_table(evidence: &Evidence) -> Option<Fault> {
    let mut tables = Side::all_of(evidence.run.map.problem()).filter_map(|side| Table::of(evidence, side));
    tables.find_map(|table| table.too_early().or_else(|| table.fixed_order()))
}

/// The last write to each cell of each grid, with its value. One beside a push is a search's.
fn last_writes<'a>(evidence: &Evidence<'a>, run: &Replay) -> BTreeMap<(&'a str, Coord), (usize, i64)> {
    let is_beside_push =
        |write: &Site| evidence.sites.0.iter().any(|it| it.kind == SiteKind::Put && it.loop_span == write.loop_span);
    let write = |index: usize| match run.events[index].action {
        Action::Write(..) if is_beside_push(&evidence.sites[run.events[index].site]) => None,
        Action::Write(cell, Some(value)) => {
            Some(((evidence.sites[run.events[index].site].name.as_str(), cell), (index, value)))
        }
        _ => None,
    };
    (0..run.events.len()).filter_map(write).collect()
}

impl<'a> Table<'a> {
    /// The grid that ends up with the most different true times.
    fn of(evidence: &'a Evidence<'a>, side: Side) -> Option<Self> {
        /// A grid of plain marks has fewer values.
        const FEWEST_TIMES: usize = 3;
        if evidence.roles.has_queue[side] {
            return None;
        }
        let mut agreed: BTreeMap<(&str, i64), BTreeSet<u32>> = BTreeMap::new();
        for run in evidence.runs() {
            let times = TrueTimes::of(&run.map);
            for ((name, cell), (_, value)) in last_writes(evidence, run) {
                let Some(due) = times.at(side, cell).filter(|due| *due > 0) else { continue };
                agreed.entry((name, value.saturating_sub(due.into()))).or_default().insert(due);
            }
        }
        agreed.retain(|(_, offset), times| (0..=1).contains(offset) && times.len() >= FEWEST_TIMES);
        let ((name, offset), _) = agreed.into_iter().max_by_key(|(_, times)| times.len())?;
        Some(Self { evidence, name, side, offset })
    }

    fn writes(&self, cell: Coord) -> impl DoubleEndedIterator<Item = (usize, i64)> {
        (0..self.evidence.run.events.len()).filter_map(move |event| match *self.evidence.action(event) {
            Action::Write(at, value) if at == cell && self.is_own(event) => Some((event, value?)),
            _ => None,
        })
    }

    fn is_own(&self, event: usize) -> bool {
        self.evidence.site_of(event).name == self.name
    }

    fn is_right(&self, cell: Coord, value: i64) -> bool {
        self.evidence.earliest(self.side, cell).map(i64::from) == value.checked_sub(self.offset)
    }

    /// The water's least time that is too early, among those that the program makes use of. It comes of a formula.
    fn too_early(&self) -> Option<Fault> {
        let (evidence, run) = (self.evidence, self.evidence.run);
        let is_early = |cell: Coord, time: i64| {
            let is_a_time = (1..(run.map.rows() + run.map.columns()) as i64).contains(&time);
            evidence.tile(cell) == Some(Tile::Open) && is_a_time && time < evidence.due(cell).into()
        };
        let is_used = |cell: Coord, write: usize| {
            (write..run.events.len())
                .any(|it| self.is_own(it) && matches!(evidence.action(it), Action::Read(at, _) if *at == cell))
        };
        let early = last_writes(evidence, run).into_iter().filter(|&((name, cell), (write, value))| {
            name == self.name && is_early(cell, value.saturating_sub(self.offset)) && is_used(cell, write)
        });
        let ((_, cell), (write, _)) = early.min_by_key(|(_, (_, value))| *value).filter(|_| self.side != Hedgehog)?;
        let (line, formula) =
            (evidence.site_of(write).line, formula_in(evidence, evidence.syntax(evidence.site_of(write)))?);
        let due = evidence.earliest(self.side, cell);
        Kind::Table(TableFault::Formula { written: evidence.reading(write)?, writer: line, due })
            .at(formula.line(), None)
    }

    /// On a shortest way, a cell is worked out for the last time before the one that leads to it has got its time.
    fn fixed_order(&self) -> Option<Fault> {
        let (evidence, map) = (self.evidence, &self.evidence.run.map);
        let is_wrong =
            |cell: &Coord| self.writes(*cell).next_back().is_some_and(|(_, value)| !self.is_right(*cell, value));
        let last = || {
            map.size().positions().map(Coord::of).filter(is_wrong).max_by_key(|it| evidence.earliest(self.side, *it))
        };
        let mut to = if self.side == Hedgehog { map.den().map(Coord::of) } else { last() }?;
        loop {
            let second = evidence.earliest(self.side, to).filter(|second| *second > 0)?;
            let sources =
                to.neighbors().into_iter().filter(|from| evidence.earliest(self.side, *from) == Some(second - 1));
            let settled = |from: Coord| Some((self.writes(from).find(|it| self.is_right(from, it.1))?.0, from));
            let Some((known, from)) = sources.clone().filter_map(settled).min() else {
                to = sources.min()?;
                continue;
            };
            // A write that is only a filling has read nothing.
            let has_read = |write: usize| {
                (0..write)
                    .rfind(|it| self.is_own(*it))
                    .is_some_and(|it| matches!(evidence.action(it), Action::Read(..)))
            };
            let is_worked_out =
                |(last, value): &(usize, i64)| *last < known && !self.is_right(to, *value) && has_read(*last);
            let (last, _) = self.writes(to).next_back().filter(is_worked_out)?;
            let fault = TableFault::FixedOrder(self.name.to_owned(), evidence.step(self.side, from, to, second));
            return Kind::Table(fault).at(evidence.site_of(last).line, None);
        }
    }
}

/// The sum of two calls of `abs` that the value of a write comes from, by way of variables or functions.
fn formula_in<'a>(evidence: &Evidence<'a>, write: Syntax<'a>) -> Option<Syntax<'a>> {
    const DEEPEST: usize = 3;
    let is_formula = |sum: &Syntax| {
        let is_abs = |part: &Syntax| part.call().is_some_and(|it| it.name.text() == "abs");
        sum.operator() == "+" && sum.children().iter().filter(|it| is_abs(it)).count() == 2
    };
    let mut values = vec![write.and_ancestors().find(|it| it.is(Tag::Assignment))?.value()?];
    for _ in 0..DEEPEST {
        if let Some(formula) = values.iter().flat_map(|it| it.find_all(Tag::Binary)).find(is_formula) {
            return Some(formula);
        }
        let names: BTreeSet<&str> = values.iter().flat_map(|it| it.names()).collect();
        values = evidence.variables.all.iter().filter(|it| names.contains(it.name)).filter_map(|it| it.value).collect();
    }
    None
}
