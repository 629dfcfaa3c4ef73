//! A table of distances that is filled in a fixed order, with no queue.

use super::evidence::Evidence;
use super::fault::{Fault, Kind};
use crate::checker::probe::{Action, Coord};
use crate::engine::Side::Hedgehog;

/// On a shortest way, a cell is worked out for the last time before the one that leads to it has got its distance.
pub(super) fn fixed_order(evidence: &Evidence) -> Option<Fault> {
    let run = evidence.run;
    let has_queue = evidence.runs().any(|run| run.visits.iter().any(|it| it.is_queued));
    let goal = Coord::of(run.map.den().filter(|_| !has_queue && !run.map.problem().is_race())?);
    let events = || 0..run.events.len();
    let table = &evidence
        .site_of(events().rfind(|it| matches!(evidence.action(*it), Action::Read(at, _) if *at == goal))?)
        .name;
    let writes = |cell: Coord| {
        events().filter_map(move |event| match *evidence.action(event) {
            Action::Write(at, value) if at == cell && evidence.site_of(event).name == *table => Some((event, value?)),
            _ => None,
        })
    };
    let start = Coord::start(&run.map)?;
    let is_of_table = |event: &usize| evidence.site_of(*event).name == *table;
    let first_count = events().filter(is_of_table).rev().find_map(|event| match *evidence.action(event) {
        Action::Read(at, value) | Action::Write(at, value) if at == start => value,
        _ => None,
    })?;
    let is_right =
        |cell, value: i64| evidence.earliest(Hedgehog, cell).map(i64::from) == value.checked_sub(first_count);
    let mut to = goal;
    loop {
        let second = evidence.earliest(Hedgehog, to).filter(|second| *second > 0)?;
        let sources = to.neighbors().into_iter().filter(|from| evidence.earliest(Hedgehog, *from) == Some(second - 1));
        let settled =
            sources.clone().filter_map(|from| Some((writes(from).find(|it| is_right(from, it.1))?.0, from))).min();
        let Some((known, from)) = settled else {
            to = sources.min()?;
            continue;
        };
        // A write that is only a filling has read nothing.
        let has_read = |write: usize| {
            (0..write).rfind(is_of_table).is_some_and(|it| matches!(evidence.action(it), Action::Read(..)))
        };
        let is_worked_out = |(last, value): &(usize, i64)| *last < known && !is_right(to, *value) && has_read(*last);
        let (last, _) = writes(to).next_back().filter(is_worked_out)?;
        let kind = Kind::FixedOrder(table.clone(), evidence.step(Hedgehog, from, to, second));
        return kind.at(evidence.site_of(last).line, None);
    }
}
