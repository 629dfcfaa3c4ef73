//! The hedgehog stands where the water is by the rules. Either the program's water is there too, or it is late.

use std::collections::BTreeMap;

use super::evidence::Evidence;
use super::fault::{Arrival, Breach, Fault, Kind, Lead, Start, Turn, WaterFault};
use super::picking::compared_later;
use super::turns::Turns;
use super::{illegal, missed, order, start, water};
use crate::checker::lang::{Syntax, Tag};
use crate::checker::probe::{Action, Coord, Event, Expansion, Obstacle, Replay, Role, Site, SiteId, SiteKind, Visit};
use crate::engine::Side::{Hedgehog, Water};
use crate::map::Tile;
use crate::runs::trace::LineNumber;

/// `None` if the hedgehog may be there.
pub(super) fn drowning(evidence: &Evidence, visit: &Visit) -> Option<Fault> {
    let (run, has_table) = (evidence.run, evidence.roles.has_table);
    let due = Some(evidence.due(visit.cell)).filter(|due| *due <= visit.second)?;
    let fault = |water, line, step: usize| {
        Kind::IllegalStep(illegal::step_to(evidence, visit), Breach::Wet { due, water }).at(line, step)
    };
    let unmarked = |water: &Visit| {
        let push = unmarked(evidence, water, due)?;
        match mark_on_pop(evidence) {
            Some(mark) => fault(WaterFault::MarkedLate, mark, water.step),
            None => fault(WaterFault::Unmarked, push, water.step),
        }
    };
    let let_in = |water| {
        let guard = illegal::guard_line(evidence, visit, |read| evidence.reads_water(read));
        let heeds_water = illegal::reads_before(evidence, visit).into_iter().any(|read| evidence.reads_water(read));
        let later = (!heeds_water || evidence.roles.side(visit.site?).is_none())
            .then(|| compared_later(evidence, visit))
            .flatten();
        // What the search has read is then of no account.
        let water = if later.is_some() { WaterFault::Unknown } else { water };
        fault(water, later.or(guard).or(evidence.line_of(visit.site))?, visit.step)
    };
    if evidence.obstacle == Some(Obstacle::NoSearch(Water)) {
        return let_in(WaterFault::Unseen).filter(|_| !evidence.model.hides_a_side);
    }
    // The water comes to its own spring as to any open cell.
    let is_passed_over = run.visits_on(Water, visit.cell).next().is_some_and(|it| it.parent.is_some());
    let is_lost =
        |it: &Fault| is_passed_over || matches!(it.kind, Kind::Start(Start::Overwritten(..) | Start::FirstOfRow(..)));
    if due == 0
        && let Some(fault) = start::unpushed(evidence, Water, visit.cell).filter(is_lost)
    {
        return Some(fault);
    }
    // The last time that was given to the cell is the one that the hedgehog finds.
    let water =
        run.visits_on(Water, visit.cell).rfind(|it| it.event < visit.event).or(run.visits_on(Water, visit.cell).next());
    let late = water.and_then(|water| order::late(evidence, water));
    if let Some(fault) = late
        .filter(|_| !order::mends_late_water(evidence))
        .and_then(|_| order::search_per_source(evidence, late).or_else(|| order::depth_first(evidence, Water, late)))
    {
        return Some(fault);
    }
    match water {
        Some(water) if water.event < visit.event && (!has_table || water.second <= visit.second) || due == 0 => {
            let idle = || idle_mark(evidence, water).and_then(|(mark, line)| fault(mark, line, water.step));
            // No test can find water that has left no mark.
            let is_mark = |it: &Event| {
                matches!(it.action, Action::Write(at, _) if at == visit.cell)
                    && evidence.roles.role(it.site) != Some(Role::Sweeps)
            };
            let asked = illegal::reads_before(evidence, visit).first().copied().unwrap_or(visit.event);
            let is_findable = due == 0
                || run.events[..asked].iter().any(|it| is_mark(it) && evidence.roles.side(it.site) != Some(Hedgehog))
                || !evidence.roles.has_marks[Water] && water.parent.is_some();
            water::wrong_time(evidence, water)
                .or_else(idle)
                .or_else(|| unmarked(water))
                .or_else(|| let_in(misled(evidence, visit).unwrap_or(WaterFault::Unknown)).filter(|_| is_findable))
        }
        None if due == 0 => let_in(WaterFault::Unknown),
        // A program may move first and make up for it, but not if its water leaves no mark or passes the cell by.
        Some(water) if let Some(fault) = unmarked(water) => Some(fault),
        None if is_passed_by(evidence, visit.cell) => missed::missed_flood(evidence, visit.cell),
        _ if let Some(test) = look_ahead(evidence).filter(|_| due == visit.second && !has_table) => {
            fault(WaterFault::Unknown, test, visit.step)
        }
        _ if let Some(fault) =
            runner_first(evidence, visit).filter(|_| due == visit.second && !has_table && late.is_none()) =>
        {
            Some(fault)
        }
        Some(water) if late.is_none() && !has_table => order::broken_order(evidence).or_else(|| {
            let line = evidence.loop_line(run.expansion_behind(water)?)?;
            Kind::Clock(Turn::WaterBehind(Arrival::of(water), visit.second)).at(line, visit.step)
        }),
        // The test that has let it in is right in itself, so without a cause there is no line to name.
        _ => missed::missed_flood(evidence, visit.cell),
    }
}

/// Whether the water is popped beside a cell, in time, and does not even look at it.
fn is_passed_by(evidence: &Evidence, cell: Coord) -> bool {
    let run = evidence.run;
    let beside = cell.neighbors().into_iter().filter(|from| evidence.due(*from) < evidence.due(cell));
    let entries = beside.flat_map(|from| run.visits_on(Water, from));
    // The last pop may have been cut off by the answer.
    let is_whole = |pop: &&Expansion| pop.site.is_some() && pop.events.end < run.events.len();
    let mut pops = entries.filter_map(|it| Some(&run.expansions[it.expansion?])).filter(is_whole).peekable();
    pops.peek().is_some() && pops.all(|pop| pop.attempts.iter().all(|attempt| attempt.cell != cell))
}

/// What the hedgehog has read of the water on its way into a cell, if a line was seen to write that.
fn misled(evidence: &Evidence, visit: &Visit) -> Option<WaterFault> {
    let read = illegal::reads_before(evidence, visit).into_iter().rfind(|read| evidence.reads_water(*read))?;
    Some(WaterFault::Misled(evidence.reading(read)?, evidence.site_of(evidence.write_behind(read)?).line))
}

/// The water marks a cell with the very value that it has just read there.
fn idle_mark(evidence: &Evidence, water: &Visit) -> Option<(WaterFault, LineNumber)> {
    let events = evidence.run.expansion_behind(water)?.events.clone();
    let write = events.clone().find(|it| matches!(evidence.action(*it), Action::Write(at, _) if *at == water.cell))?;
    let mark = evidence.reading(write)?;
    let was_there = (events.start..write).any(|read| evidence.reading(read).as_ref() == Some(&mark));
    was_there.then(|| (WaterFault::IdleMark(mark), evidence.site_of(write).line))
}

/// The line that pushes a cell for the water, if the hedgehog has nothing to go by: no line writes to that cell.
fn unmarked(evidence: &Evidence, water: &Visit, due: u32) -> Option<LineNumber> {
    let (pop, push) = (evidence.run.expansion_behind(water)?, &evidence.sites[water.site?]);
    let until = water.expansion.map_or(pop.events.end, |own| evidence.run.expansions[own].events.end);
    let is_written = |event: usize| {
        let is_for_water = pop.events.contains(&event) || evidence.marks_water(evidence.run.events[event].site);
        is_for_water && matches!(evidence.action(event), Action::Write(at, _) if *at == water.cell)
    };
    // A program may also mark a level's cells together, or ask whether a cell is in the water's list.
    let is_asked = evidence.model.tree.all(Tag::Searched).any(|list| list.text() == push.name);
    // Or it may keep its marks in something that has no probes.
    let is_probed = |it: &Syntax| {
        evidence.sites.0.iter().any(|site| it.span().contains(&site.span.start) && site.kind != SiteKind::Read)
    };
    let beside = evidence.syntax(push).enclosing(Tag::Block).into_iter().flat_map(Syntax::children);
    let is_all_seen =
        beside.filter(|it| it.is(Tag::Simple) && (it.has(Tag::Call) || it.has(Tag::Member))).all(|it| is_probed(&it));
    let is_unmarked = is_all_seen && !(pop.events.start..until.max(pop.events.end)).any(is_written) && !is_asked;
    // Where each direction has a block of its own, one of them may lack the mark that the others have.
    let lacks_its_mark = || {
        let has_mark = |push: &Site| {
            let block = evidence.syntax(push).enclosing(Tag::Block);
            evidence.sites.iter().any(|(id, it)| {
                evidence.marks_water(id) && block.is_some_and(|block| block.span().contains(&it.span.start))
            })
        };
        let mut fellows = evidence
            .sites
            .0
            .iter()
            .filter(|it| it.kind == SiteKind::Put && it.name == push.name && it.loop_span == push.loop_span);
        !has_mark(push) && fellows.any(has_mark)
    };
    Some(push.line).filter(|_| {
        is_unmarked
            && push.kind == SiteKind::Put
            && water.second == due
            && (!evidence.roles.has_marks[Water] || lacks_its_mark())
    })
}

/// The line that writes to the popped cell, and to no other in the water's pops.
fn mark_on_pop(evidence: &Evidence) -> Option<LineNumber> {
    let mut is_always_own: BTreeMap<SiteId, bool> = BTreeMap::new();
    for run in evidence.runs() {
        for pop in run.expansions.iter().filter(|it| it.site.is_some() && run[it.visit].side == Water) {
            for event in &run.events[pop.events.clone()] {
                let Action::Write(at, _) = event.action else { continue };
                *is_always_own.entry(event.site).or_insert(true) &= at == run[pop.visit].cell;
            }
        }
    }
    is_always_own.into_iter().find(|(_, is_own)| *is_own).map(|(site, _)| evidence.sites[site].line)
}

/// A program may move first, if it looks for water beside each cell that it enters. This is the line that does so.
fn look_ahead(evidence: &Evidence) -> Option<LineNumber> {
    evidence.runs().find_map(|run| {
        let mut pops = run.expansions.iter().filter(|it| it.site.is_some() && run[it.visit].side == Hedgehog);
        pops.find_map(|pop| {
            let (from, last) = (run[pop.visit].cell, pop.attempts.last()?.first_read);
            let is_beyond = |at: Coord| at.row.abs_diff(from.row) + at.column.abs_diff(from.column) == 2;
            run.events[pop.attempts.first()?.first_read..last].windows(2).find_map(|pair| {
                let test = Some(&evidence.sites[pair[1].site]).filter(|test| evidence.seeks(test, Tile::Water))?;
                matches!(pair[0].action, Action::Read(at, _) if is_beyond(at)).then_some(test.line)
            })
        })
    })
}

/// The read with which a program looks for water on the cells that the hedgehog has entered, and has yet to go on from.
fn later_test(evidence: &Evidence) -> Option<SiteId> {
    let is_wet_grid =
        |read: &Site| evidence.sites.iter().any(|(id, it)| evidence.marks_water(id) && it.name == read.name);
    let is_for_water = |read: &Site| {
        let test = evidence.syntax(read).parent().filter(|it| it.is(Tag::Comparison) && it.tested_by().is_some());
        test.is_some_and(|it| {
            it.symbols().all(|symbol| symbol == evidence.symbol(Tile::Water)) && !it.compares_by_size()
        })
    };
    let mut reads =
        evidence.sites.iter().filter(|(_, it)| it.kind == SiteKind::Read && is_wet_grid(it) && is_for_water(it));
    let is_always_so = |site: SiteId| {
        let waits = |run: &Replay, event: usize| {
            let has_gone_on = |it: &Visit| {
                run.visits
                    .iter()
                    .any(|next| next.event < event && next.parent.is_some_and(|from| run[from].step == it.step))
            };
            let mut entries = run.events[event].action.cell().into_iter().flat_map(|at| run.visits_on(Hedgehog, at));
            entries.any(|it| it.event < event && !has_gone_on(it))
        };
        let own = |run| Replay::events_at(run, site).map(move |event| waits(run, event));
        let all: Vec<bool> = evidence.runs().skip(1).flat_map(own).collect();
        !all.is_empty() && !all.contains(&false)
    };
    reads.find(|(site, _)| is_always_so(*site)).map(|(site, _)| site)
}

/// The hedgehog takes its first step before some spring does, and nothing stops it on a cell that then floods.
fn runner_first(evidence: &Evidence, visit: &Visit) -> Option<Fault> {
    let run = evidence.run;
    let first_step = run.visits_of(Hedgehog).find(|it| it.parent.is_some())?;
    // A run that ends at once shows nothing of the water, so the longer ones have to bear the order out.
    let is_ahead = |run: &Replay| {
        let own = run.visits_of(Hedgehog).find(|it| it.parent.is_some());
        run.visits_of(Water).any(|water| water.second == 1 && own.is_some_and(|own| own.step < water.step))
    };
    // With no spring to start from, it is not the order that keeps the water back.
    let is_in_turn = order::broken_order(evidence).is_none() && run.visits_of(Water).next().is_some();
    let pop = run.expansion_behind(first_step).filter(|_| is_in_turn && evidence.runs().any(is_ahead))?;
    let is_own_read = |event: &usize| {
        matches!(evidence.action(*event), Action::Read(at, _) if *at == visit.cell)
            && evidence.reads_water(*event)
            && !evidence.is_during(Water, *event)
            && evidence.test_after(*event).kind == SiteKind::Test
            && ![Tile::Start, Tile::Den].iter().any(|it| evidence.seeks(evidence.test_after(*event), *it))
    };
    // A program may move first, if it tests each cell again on its pop.
    let second_test = visit
        .expansion
        .map(|index| &run.expansions[index])
        .and_then(|it| (it.events.start..it.attempts.first()?.first_read).rfind(is_own_read));
    let (lead, line) = match second_test {
        // The test can find only such water as the program has.
        Some(read) if !run.visits_on(Water, visit.cell).any(|it| it.event < read) && !run.is_queue_shared => {
            let is_on_its_way = run.visits_on(Water, visit.cell).any(|it| it.second == visit.second);
            is_on_its_way.then(|| (Lead::Retest, evidence.test_after(read).line))?
        }
        Some(read) => (Lead::Retest, evidence.test_after(read).line),
        None if let Some(site) = later_test(evidence).filter(|_| !run.is_queue_shared) => {
            let is_of_it = |it: &Event| it.site == site && it.action.cell() == Some(visit.cell);
            let lead = if run.events.iter().skip(visit.event).any(is_of_it) { Lead::Retest } else { Lead::Untested };
            (lead, evidence.sites[site].line)
        }
        None if run.is_queue_shared => {
            // A start that is known only from its pop was not seen to be queued.
            let is_push = |site: &SiteId| matches!(evidence.sites[*site].kind, SiteKind::Put | SiteKind::Store);
            let start = run.visits_of(Hedgehog).next()?;
            let push = &evidence.sites[start.site.filter(is_push)?];
            let is_last = run.visits_of(Water).all(|it| it.parent.is_some() || it.event < start.event);
            if is_last && !evidence.syntax(push).is(Tag::AtFront) {
                let is_of_one_queue = |pop: &SiteId| {
                    let springs = run.visits_of(Water).filter(|it| it.parent.is_none()).filter_map(|it| it.site);
                    springs.chain([*pop]).all(|site| evidence.sites[site].name == push.name)
                };
                // The order may hold at first, and break in a later second.
                let pop = run.expansion_behind(visit)?;
                let is_passed = |it: &Visit| it.second + 1 == visit.second && order::waits_at(run, it, pop.step);
                run.visits_of(Water).find(|it| is_passed(it) && it.event < run[pop.visit].event)?;
                (Lead::Popped, evidence.line_of(pop.site.filter(is_of_one_queue))?)
            } else {
                (Lead::Queued, start::call_that_queues(evidence, start).unwrap_or(push.line))
            }
        }
        None if let Some(Turns { statements: turns, .. }) = Turns::of(evidence) => match turns[Water] {
            water if water.is(Tag::If) && water.line() < turns[Hedgehog].line() => (Lead::Skipped, water.line()),
            _ => (Lead::Loop, turns[Hedgehog].line()),
        },
        None => (Lead::Loop, evidence.loop_line(pop).or(evidence.line_of(first_step.site))?),
    };
    Kind::RunnerFirst { arrival: Arrival::of(visit), lead }.at(line, visit.step)
}
