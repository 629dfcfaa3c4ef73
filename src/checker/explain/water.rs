//! The program's water is on a cell, but not when the rules have it there.

use super::evidence::Evidence;
use super::fault::{Arrival, Fault, Kind, Turn};
use super::{illegal, order};
use crate::checker::probe::{Action, Coord, Role, Visit};
use crate::engine::Side::{Hedgehog, Water};
use crate::map::Tile;

/// The first time in the table, on the way to some water, that is not its parent's plus one.
pub(super) fn wrong_time(evidence: &Evidence, water: &Visit) -> Option<Fault> {
    let Evidence { roles, run, .. } = evidence;
    let is_note = |event: &usize| {
        let site = run.events[*event].site;
        roles.side(site) != Some(Hedgehog)
            && roles.role(site) != Some(Role::Sweeps)
            && roles.time_tables.contains(&evidence.site_of(*event).name)
    };
    // The write that goes with its push. A cell may be written again later.
    let note = |visit: &Visit| {
        let writes = (0..run.events.len()).filter_map(|event| match *evidence.action(event) {
            Action::Write(at, Some(value)) if at == visit.cell && is_note(&event) => Some((event, value)),
            _ => None,
        });
        writes.min_by_key(|(event, _)| event.abs_diff(visit.event))
    };
    // A spring that has no time yet is given one by its neighbour, and hands that on.
    let late_spring = |spring: &Visit, next: usize, value: i64| {
        let again = run.visits_on(Water, spring.cell).find(|it| it.parent.is_some() && spring.parent.is_none())?;
        let (write, _) = note(again).filter(|(write, own)| *write < next && own.checked_add(1) == Some(value))?;
        let line = illegal::guard_line(evidence, again, |read| evidence.reads_water(read));
        let turn = Turn::LateSpring(evidence.reading(write)?, evidence.site_of(write).line);
        Kind::Clock(turn).at(line.unwrap_or(evidence.site_of(write).line), again.step)
    };
    run.ancestry(water).windows(2).filter(|_| roles.has_table).find_map(|pair| {
        let (write, value) = note(pair[1])?;
        if let Some(fault) = late_spring(pair[0], write, value) {
            return Some(fault);
        }
        let (_, before) = note(pair[0]).filter(|(earlier, _)| *earlier < write)?;
        let turn = Turn::WrongTime { written: evidence.reading(write)?, from: pair[0].cell, before };
        Kind::Clock(turn)
            .at(evidence.site_of(write).line, pair[1].step)
            .filter(|_| Some(value) != before.checked_add(1))
    })
}

/// The water has entered the den, and after the search that cell's time is held against a number by its size.
pub(super) fn in_the_den(evidence: &Evidence) -> Option<Fault> {
    let run = evidence.run;
    let water = run.visits_of(Water).find(|it| evidence.tile(it.cell) == Some(Tile::Den))?;
    let searched = run.visits.iter().filter(|it| it.is_queued).map(|it| it.event).max()?;
    let is_compared = |read: usize| {
        matches!(*evidence.action(read), Action::Read(at, _) if at == water.cell)
            && evidence.compares(evidence.test_after(read))
    };
    illegal::on_the_way_to(evidence, water).filter(|_| (searched..run.events.len()).any(is_compared))
}

/// The hedgehog, in its step of this second, has read a cell on which the program has water too soon.
pub(super) fn in_the_way(evidence: &Evidence, read: usize, cell: Coord, second: u32) -> Option<Fault> {
    let (run, has_table) = (evidence.run, evidence.roles.has_table);
    let water = run.visits_on(Water, cell).find(|water| water.event < read && evidence.reads_water(read))?;
    illegal::on_the_way_to(evidence, water).or_else(|| wrong_time(evidence, water)).or_else(|| {
        let ahead =
            Some(water).filter(|water| !has_table && water.second > second && !order::compares_with_water(evidence))?;
        let line = || evidence.loop_line(run.expansion_behind(ahead)?).or(evidence.sites[ahead.site?].loop_line);
        order::broken_order(evidence)
            .or_else(|| run.ancestry(ahead).into_iter().find_map(|it| order::scanned_in_place(evidence, it)))
            .or_else(|| Kind::Clock(Turn::WaterAhead(Arrival::of(ahead), second)).at(line()?, ahead.step))
    })
}
