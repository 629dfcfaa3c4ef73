//! The order of the pops: one whole level of each side in turn.

use std::collections::HashSet;

use super::evidence::Evidence;
use super::fault::{Arrival, Dive, Fault, Kind, Late, Turn};
use super::turns::{Turns, callers};
use crate::checker::lang::{Syntax, Tag};
use crate::checker::probe::{Action, Coord, Expansion, Replay, SiteId, SiteKind, Visit, pops_newest};
use crate::engine::Side;

/// A pop out of order, or a turn that pops more or less than one level.
pub(super) fn broken_order(evidence: &Evidence) -> Option<Fault> {
    Side::BOTH.into_iter().find_map(|side| depth_first(evidence, side, None)).or_else(|| broken_turn(evidence))
}

/// `None` if the entry is as early as it can be.
pub(super) fn late(evidence: &Evidence, visit: &Visit) -> Option<Late> {
    let best = evidence.earliest(visit.side, visit.cell).filter(|best| *best < visit.second)?;
    let by = Some(evidence.run[visit.parent?].cell).filter(|by| by.touches(visit.cell))?;
    Some(Late { arrival: Arrival::of(visit), by, best })
}

/// Whether the water was seen to go over a cell again only to give it an earlier time. Any order is right then.
pub(super) fn mends_late_water(evidence: &Evidence) -> bool {
    let gains = |run: &Replay| -> Vec<bool> {
        let cells: HashSet<Coord> = run.visits_of(Side::Water).map(|it| it.cell).collect();
        let seconds = |cell| run.visits_on(Side::Water, cell).map(|it| it.second).collect::<Vec<_>>();
        cells
            .into_iter()
            .map(seconds)
            .filter(|it| it.len() > 1)
            .map(|it| it.is_sorted_by(|one, next| one > next))
            .collect()
    };
    let all: Vec<bool> = evidence.runs().flat_map(gains).collect();
    // A search for each spring may come sooner to a few cells by chance, or run over another spring.
    all.len() > 4 && !all.contains(&false)
}

/// A spring is pushed only when the water of another has spread.
pub(super) fn search_per_source(evidence: &Evidence, late: Option<Late>) -> Option<Fault> {
    let run = evidence.run;
    // A program may list each cell's neighbours as it reads the map. A search has also taken an entry out.
    let is_searched = |it: &&Visit| it.is_call || run.expansion_behind(it).is_some_and(|pop| pop.site.is_some());
    let has_gone_on = run.visits_of(Side::Water).filter(|it| it.parent.is_some()).find(is_searched)?;
    // Where the search is a function, it is its call that stands in the loop over the springs.
    let for_each_spring =
        |push| callers(evidence, push, "").into_iter().find(|it| it.loop_round().is_some()).map(Syntax::line);
    // The springs may wait in a list, from which each goes into a queue of its own.
    let is_handed_on = |event: usize| {
        let Action::Put(cell, _) = *evidence.action(event) else { return None };
        run.visits_on(Side::Water, cell).find(|it| it.parent.is_none() && it.event < has_gone_on.event)?;
        let (site, pop) = (run.events[event].site, run.expansions.iter().find(|it| it.events.start > event)?);
        let is_first_entry = evidence.roles.is_seeding(site)
            && run[pop.visit].cell == cell
            && evidence.sites[pop.site?].name == evidence.sites[site].name
            && !run.events[..event].iter().any(|it| it.site == site && it.action.cell() == Some(cell));
        Kind::SearchPerSource { spring: cell, late }
            .at(for_each_spring(site).unwrap_or(evidence.sites[site].line), pop.step)
            .filter(|_| is_first_entry)
    };
    if let Some(fault) = (has_gone_on.event..run.events.len()).find_map(is_handed_on) {
        return Some(fault);
    }
    // Or a loop over that list calls the search, whose first push is not seen.
    if let Some(inner) = run.expansions.iter().find(|it| run[it.visit].side == Side::Water && run[it.visit].second > 0)
    {
        let is_outer = |it: &&Expansion| {
            let is_over_list = it.site.is_some_and(|site| evidence.syntax(&evidence.sites[site]).is(Tag::Loop));
            is_over_list && it.site != inner.site && run[it.visit].side == Side::Water && run[it.visit].parent.is_none()
        };
        if let Some(pop) = run.expansions.iter().filter(is_outer).find(|it| it.step > inner.step) {
            return Kind::SearchPerSource { spring: run[pop.visit].cell, late }
                .at(evidence.line_of(pop.site)?, pop.step);
        }
    }
    let spring = run.visits_of(Side::Water).find(|it| it.parent.is_none() && it.step > has_gone_on.step)?;
    // A first entry that no probe saw is known only from its pop. In one queue, that would come before all later ones.
    let has_waited =
        run.visits_of(Side::Water).any(|it| it.parent.is_some() && it.expansion.is_some() && it.step < spring.step)
            && !run.visits_of(Side::Water).any(|it| it.step < spring.step && waits_at(run, it, spring.step))
            && !evidence.runs().any(|run| pops_newest(run, Side::Water));
    let is_push =
        |site: &SiteId| matches!(evidence.sites[*site].kind, SiteKind::Put | SiteKind::Store | SiteKind::Call);
    let site = spring.site.filter(|site| is_push(site) || has_waited)?;
    let line = for_each_spring(site).filter(|_| is_push(&site)).unwrap_or(evidence.sites[site].line);
    Kind::SearchPerSource { spring: spring.cell, late }.at(line, spring.step)
}

pub(super) fn waits_at(run: &Replay, visit: &Visit, step: usize) -> bool {
    visit.is_queued && visit.step < step && visit.expansion.is_none_or(|index| run.expansions[index].step > step)
}

/// Whether an entry is never popped though a later one of its side is, as when its queue is replaced by another.
pub(super) fn is_lost(run: &Replay, visit: &Visit) -> bool {
    visit.expansion.is_none() && run.visits_of(visit.side).any(|it| it.step > visit.step && it.expansion.is_some())
}

/// Whether the hedgehog gets another turn after one of the water's, in any run.
fn has_alternated(evidence: &Evidence) -> bool {
    evidence.runs().any(|run| {
        let sides = run.expansions.iter().map(|it| run[it.visit].side);
        sides.skip_while(|side| *side == Side::Hedgehog).any(|side| side == Side::Hedgehog)
    })
}

fn broken_turn(evidence: &Evidence) -> Option<Fault> {
    let run = Some(evidence.run).filter(|run| !evidence.roles.has_table && !run.is_queue_shared)?;
    if compares_with_water(evidence) {
        return None;
    }
    // A hedgehog that has its whole search to itself is held against the water in some other way.
    let (pop, waiting) =
        first_broken_turn(run).filter(|(pop, _)| run[pop.visit].side == Side::Water || has_alternated(evidence))?;
    let is_in_pop_loop = |turns: &Turns| evidence.pop_loop(pop) == Some(turns.round);
    if let Some((waiting, turns)) =
        waiting.filter(|it| it.side == Side::Hedgehog).zip(Turns::of(evidence).filter(is_in_pop_loop))
    {
        let spread = turns.statements[Side::Water];
        let turn = Turn::SpreadsAgain { waiting: Arrival::of(waiting), is_for_each_pop: !spread.is(Tag::If) };
        return Kind::Clock(turn).at(spread.line(), pop.step);
    }
    // Of a queue whose pops were not seen, the entry at work is only a guess.
    if pop.site.is_none() && run[pop.visit].is_queued {
        return None;
    }
    let scan_line = || evidence.line_of(run.visits.iter().find(|it| it.parent == Some(pop.visit))?.site);
    let too_long = Turn::TooLong { entry: Arrival::of(&run[pop.visit]), is_scan: !run[pop.visit].is_queued };
    let turn = waiting.map_or(too_long, |it| Turn::TooShort(Arrival::of(it)));
    let turn = match live_size(evidence, pop) {
        Some(queue) => Turn::LiveSize(queue, Some(Box::new(turn))),
        None => turn,
    };
    // Where an `if` stands in place of the side's own loop, the loop round that is the one over the seconds.
    let only_if = pop.site.filter(|_| waiting.is_some()).map(|site| &evidence.sites[site]).and_then(|site| {
        let nearest = evidence.syntax(site).ancestors().find(|it| it.is_any(&[Tag::If, Tag::Loop, Tag::Function]))?;
        (nearest.is(Tag::If) && nearest.field("condition")?.mentions(&site.name)).then(|| nearest.line())
    });
    Kind::Clock(turn).at(only_if.or(evidence.loop_line(pop)).or_else(scan_line)?, pop.step)
}

/// A scan of the grid goes on from a cell that it has marked itself, without having started again in between.
pub(super) fn scanned_in_place(evidence: &Evidence, visit: &Visit) -> Option<Fault> {
    let run = evidence.run;
    let pop = Some(&run.expansions[visit.expansion?]).filter(|_| !visit.is_queued && visit.parent.is_some())?;
    let finds_it = |event: &usize| {
        evidence.roles.scans.contains(&run.events[*event].site)
            && matches!(evidence.action(*event), Action::Read(at, _) if *at == visit.cell)
    };
    let found = (visit.event..pop.events.start).rfind(finds_it)?;
    let of_scan = |event: &usize| run.events[*event].site == run.events[found].site;
    let cells = ((0..visit.event).rfind(of_scan)?..=found).filter(of_scan).map(|event| evidence.action(event).cell());
    Kind::Clock(Turn::TooLong { entry: Arrival::of(visit), is_scan: true })
        .at(evidence.site_of(found).line, pop.step)
        .filter(|_| cells.is_sorted_by(|one, next| one < next))
}

/// The queue of a pop, if its loop counts up to that queue's size, and pushes to it too.
pub(super) fn live_size(evidence: &Evidence, pop: &Expansion) -> Option<String> {
    let site = Some(&evidence.sites[pop.site?]).filter(|it| matches!(it.kind, SiteKind::Take | SiteKind::Peek))?;
    let round = evidence.syntax(site).loop_round()?;
    let test = round.field("condition")?.find_all(Tag::Comparison).next()?;
    let is_of_queue =
        |node: Syntax, tag| node.find_all(tag).filter_map(Syntax::container).any(|it| it.variable() == site.name);
    let is_counter =
        |name: &&Syntax| name.is(Tag::Name) && round.find_all(Tag::Update).any(|it| it.mentions(name.text()));
    let is_live = test.children().iter().any(|it| is_counter(&it)) && is_of_queue(test, Tag::Size);
    (is_live && is_of_queue(round, Tag::Put) && is_of_queue(round, Tag::Take)).then(|| site.name.clone())
}

/// Whether what the water writes is held against a number by its size. That is a table of times, which needs no turns,
/// even if a slip has kept it from looking like one.
pub(super) fn compares_with_water(evidence: &Evidence) -> bool {
    let run = evidence.run;
    let of_water =
        run.expansions.iter().filter(|it| run[it.visit].side == Side::Water).flat_map(|it| it.events.clone());
    let written: HashSet<&str> = of_water
        .filter(|event| matches!(evidence.action(*event), Action::Write(..)))
        .map(|event| evidence.site_of(event).name.as_str())
        .collect();
    let is_with_a_time = |test: &Syntax| {
        test.operator().starts_with(['<', '>']) && test.children().iter().all(|side| side.integer().is_none())
    };
    let mut tests = evidence.model.tree.all(Tag::Comparison).filter(is_with_a_time);
    run.map.problem().is_race()
        && tests.any(|test| test.has(Tag::Subscript) && written.iter().any(|it| test.mentions(it)))
}

/// The pop that goes too far, or else the last one of a turn that stops short, with an entry that it leaves waiting.
fn first_broken_turn(run: &Replay) -> Option<(&Expansion, Option<&Visit>)> {
    let is_first_of_entry = |(index, it): &(usize, &Expansion)| run[it.visit].expansion == Some(*index);
    let pops: Vec<&Expansion> = run.expansions.iter().enumerate().filter(is_first_of_entry).map(|it| it.1).collect();
    let turns: Vec<&[&Expansion]> = pops.chunk_by(|one, next| run[one.visit].side == run[next.visit].side).collect();
    turns.iter().enumerate().find_map(|(index, turn)| {
        let (first, last) = (&run[turn.first()?.visit], *turn.last()?);
        // Once the other side has nothing left, turns run into each other.
        let keeps_other_waiting = |pop: &&&Expansion| {
            let is_behind = |other: &Visit| other.second < run[pop.visit].second && other.expansion.is_some();
            let mut others = run.visits.iter().filter(|it| it.side != first.side && waits_at(run, it, pop.step));
            others.any(|other| first.side == Side::Water || is_behind(other))
        };
        // A program may pop the next level's first entry, and let the other side move before it goes on from there.
        let next_turn = turns.get(index + 1).map_or(usize::MAX, |next| next[0].events.start);
        let goes_on = |pop: &&&Expansion| match pop.attempts.first() {
            Some(first) => first.first_read < next_turn,
            None => pop.step < last.step || index + 1 == turns.len(),
        };
        let too_far =
            turn.iter().find(|pop| run[pop.visit].second > first.second).filter(keeps_other_waiting).filter(goes_on);
        let left = run
            .visits_of(first.side)
            .find(|it| it.second <= first.second && waits_at(run, it, last.step) && !is_lost(run, it));
        too_far.map(|pop| (*pop, None)).or(left.filter(|_| index + 1 < turns.len()).map(|left| (last, Some(left))))
    })
}

/// If a side goes deep before it goes wide. A recursion that does no visible harm, such as `late`, is let be.
pub(super) fn depth_first(evidence: &Evidence, side: Side, late: Option<Late>) -> Option<Fault> {
    let run = evidence.run;
    let shown_by =
        late.and_then(|it| run.visits_on(side, it.arrival.cell).find(|visit| visit.second == it.arrival.second));
    if let Some(call) = shown_by.filter(|visit| run.ancestry(visit).iter().any(|it| it.is_call)) {
        let recursion = run.ancestry(call).into_iter().rfind(|it| it.is_call)?;
        return Kind::DepthFirst { dive: Dive::Recursion(None), late }.at(evidence.line_of(recursion.site)?, call.step);
    }
    // On a small map the newest entry may be popped by chance, so the larger ones are asked.
    let is_stack = evidence.runs().skip(1).any(|run| pops_newest(run, side));
    run.expansions
        .iter()
        .filter(|it| it.site.is_some() && run[it.visit].is_queued && run[it.visit].side == side)
        .find_map(|pop| {
            let own = &run[pop.visit];
            // The entries of one list are never popped if that list is lost, which is another matter.
            let is_in_same_queue = |it: &Visit| {
                let names = [it.site, own.site, pop.site].map(|site| Some(evidence.sites[site?].name.as_str()));
                names[0].is_some_and(|name| names == [Some(name); 3] && evidence.variables.named(name).count() == 1)
                    && pop.site.is_some_and(|site| evidence.sites[site].kind == SiteKind::Take)
            };
            // A spring may wait in a list of its own, for a search that is to come.
            let is_listed = |it: &Visit| {
                let names = [it.site, own.site, pop.site].map(|site| Some(evidence.sites[site?].name.as_str()));
                it.parent.is_none() && names[0] != names[1] && names[0] != names[2]
            };
            let is_passed = |it: &&Visit| {
                waits_at(run, it, pop.step)
                    && !is_listed(it)
                    && (it.expansion.is_some() || is_stack || is_in_same_queue(it))
            };
            let older =
                run.visits_of(side).filter(is_passed).find(|it| it.second < own.second && it.step < own.step)?;
            let push_at_front = own.site.filter(|site| evidence.syntax(&evidence.sites[*site]).is(Tag::AtFront));
            Kind::DepthFirst { dive: Dive::Pop { popped: Arrival::of(own), waiting: Arrival::of(older) }, late }
                .at(evidence.line_of(push_at_front.or(pop.site))?, shown_by.map_or(pop.step, |it| it.step))
        })
}
