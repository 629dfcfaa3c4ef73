//! The water alone has to get everywhere, and the answer is its last second. Either its steps are wrong, or what the
//! program makes of them.

use super::evidence::Evidence;
use super::fault::{Arrival, Coverage, Fault, Kind};
use super::{count, illegal, missed, order, waste};
use crate::checker::lang::{Syntax, Tag};
use crate::checker::probe::{Action, Coord};
use crate::engine::Side::Water;
use crate::engine::{FloodTimes, Outcome};
use crate::map::Tile;

pub(super) fn wrong_flood(evidence: &Evidence) -> Option<Fault> {
    let run = evidence.run;
    let mut cells: Vec<Coord> =
        run.map.size().positions().filter(|at| run.map.tile(*at) == Tile::Open).map(Coord::of).collect();
    cells.sort_by_key(|cell| evidence.due(*cell));
    let earliest = |cell: Coord| run.visits_on(Water, cell).min_by_key(|visit| visit.second);
    let is_on_time = |cell: &Coord| earliest(*cell).map_or(FloodTimes::NEVER, |it| it.second) == evidence.due(*cell);
    let illegal = || run.visits.iter().find_map(|visit| illegal::illegal_step(evidence, visit));
    if let Some(fault) =
        illegal().or_else(|| run.visits.iter().find_map(|visit| order::scanned_in_place(evidence, visit)))
    {
        return Some(fault);
    } else if let Some(cell) = cells.iter().copied().find(|cell| !is_on_time(cell)) {
        let late = earliest(cell).and_then(|visit| order::late(evidence, visit));
        let idea = || order::search_per_source(evidence, late).or_else(|| order::depth_first(evidence, Water, late));
        let is_due = evidence.due(cell) != FloodTimes::NEVER;
        return late.and_then(|_| idea()).or_else(|| is_due.then(|| missed::missed_flood(evidence, cell))?);
    }
    let last = run.goal.map(|goal| &run[goal]);
    match (evidence.truth, evidence.failure.claim()) {
        (Outcome::Trapped, _) => verdict(evidence, Coverage::Lacks(*cells.last()?)),
        (_, Outcome::Trapped) => verdict(evidence, Coverage::Whole(last.map(Arrival::of).filter(|it| it.second > 0))),
        (Outcome::Escaped { seconds: right }, Outcome::Escaped { seconds }) => {
            let has_late_entry = seconds > right && run.visits.iter().any(|visit| visit.second == seconds);
            let repeat = || has_late_entry.then(|| waste::pushed_again(evidence, Water, 1))?.map(|(_, fault)| fault);
            repeat().or_else(|| count::miscount(evidence, seconds, last?))
        }
    }
}

/// At the test that has led to the print, or else at the print.
fn verdict(evidence: &Evidence, coverage: Coverage) -> Option<Fault> {
    let events = 0..evidence.run.events.len();
    let print = events.rev().find(|event| *evidence.action(*event) == Action::Print)?;
    let searched = evidence.run.visits.last().map_or(0, |visit| visit.event);
    let gives_up = matches!(coverage, Coverage::Whole(_));
    let says_so = |node: Syntax| {
        node.descendants().any(|it| it.integer() == Some(-1) || it.quoted().is_some_and(|text| text.starts_with("-1")))
    };
    let mut tests = (searched..evidence.run.events.len()).filter_map(|event| evidence.settled(event));
    let test = tests
        .rfind(|it| gives_up && it.branch().is_some_and(|branch| says_so(branch) && !branch.has(Tag::Loop)))
        .map(|it| it.test());
    let line = test.as_ref().map_or(evidence.site_of(print).line, |test| test.line);
    Kind::Coverage { coverage, printed: evidence.failure.run.output.trim().to_owned(), test }.at(line, None)
}
