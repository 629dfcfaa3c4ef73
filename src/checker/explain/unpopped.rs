//! An entry that the program should go on from, and was not seen to.

use super::condition::Condition;
use super::evidence::Evidence;
use super::fault::{Arrival, Fault, Kind, Missed, Step, Turn};
use super::turns::callers;
use super::{order, start};
use crate::checker::lang::{Syntax, Tag};
use crate::checker::probe::{Site, SiteId, SiteKind, Visit};
use crate::engine::Side::Hedgehog;

/// Why it is not popped can seldom be proved, and then there is no fault to tell.
pub(super) fn unpopped(evidence: &Evidence, visit: &Visit, step: Step) -> Option<Fault> {
    let run = evidence.run;
    let later_pops = || run.expansions.iter().filter(|it| it.step > visit.step);
    let out_of_order =
        || order::broken_order(evidence).filter(|_| later_pops().any(|it| run[it.visit].side == visit.side));
    // Where no pop is seen, an entry is known to be gone on from only if it pushes something.
    let are_pops_seen = later_pops().any(|it| it.site.is_some() && run[it.visit].side == visit.side);
    let is_lost_source = visit.parent.is_none() && order::is_lost(run, visit) && (are_pops_seen || !visit.is_queued);
    never_pushed(evidence, visit, step).or_else(|| copied(evidence, visit, step)).or_else(out_of_order).or_else(|| {
        if is_lost_source {
            return start::unpushed(evidence, visit.side, visit.cell);
        }
        match visit.side == evidence.leader() {
            true if visit.is_queued => stopped(evidence, visit, step),
            true => out_of_rounds(evidence, visit, step),
            false => cut_off(evidence, visit, step).or_else(|| starved(evidence, visit)),
        }
    })
}

/// A popped source marks its neighbours, and on no map does the side get any farther than those.
fn never_pushed(evidence: &Evidence, visit: &Visit, step: Step) -> Option<Fault> {
    evidence.run.expansion_behind(visit)?.site?;
    let mut all = evidence.runs().flat_map(|run| run.visits_of(visit.side));
    let is_stuck = all.all(|it| it.parent.is_none() || !it.is_queued && it.second == 1 && it.expansion.is_none());
    // If a push beside the mark does run, its numbers may just have been misread.
    let mark = &evidence.sites[visit.site?];
    let pushes_beside = |(id, site): (SiteId, &Site)| {
        site.kind == SiteKind::Put && site.loop_span == mark.loop_span && evidence.model.has_run.contains(&id)
    };
    let is_proven = is_stuck && !evidence.sites.iter().any(pushes_beside);
    Kind::MissedStep(step, Missed::NeverPushed)
        .at(mark.line, visit.step)
        .filter(|_| is_proven && step.from == visit.cell)
}

/// An entry is pushed into a function's parameter. Afterwards that has lost it, and holds an entry that it had given up.
fn copied(evidence: &Evidence, visit: &Visit, step: Step) -> Option<Fault> {
    let (run, push) = (evidence.run, &evidence.sites[visit.site?]);
    let own = evidence.variables.declaration_of(evidence.syntax(push).container()?)?;
    let is_parameter = own.scope.is_some_and(|it| it.is(Tag::Function)) && !evidence.model.tree.grammar.is_script;
    let is_take =
        |event: usize| evidence.site_of(event).kind == SiteKind::Take && evidence.site_of(event).name == push.name;
    let parent = &run[visit.parent?];
    let of_parent = |it: &usize| is_take(*it) && evidence.action(*it).cell() == Some(parent.cell);
    let is_popped_again =
        (0..run.events.len()).filter(of_parent).count() > run.visits_on(visit.side, parent.cell).count();
    Kind::MissedStep(step, Missed::Copied(push.name.clone(), parent.cell))
        .at(own.target.line(), visit.step)
        .filter(|_| is_parameter && is_popped_again && !own.node.has(Tag::Reference))
}

/// The water's last pop returns from the function of its loop, and no turn of the water's comes after that.
fn cut_off(evidence: &Evidence, water: &Visit, step: Step) -> Option<Fault> {
    let run = evidence.run;
    let pop =
        run.expansions.iter().rfind(|it| run[it.visit].side == water.side).filter(|it| it.events.end > water.event)?;
    let round = evidence.syntax(&evidence.sites[pop.site?]).loop_round()?;
    let returns = |it: &Condition| it.jump().is_some_and(|jump| jump.is(Tag::Return) && round.contains(jump));
    let last = pop.events.clone().filter_map(|event| evidence.settled(event)).find(returns)?;
    Kind::MissedStep(step, Missed::Stopped(last.test(), water.cell)).at(last.part.line(), pop.step).filter(|_| {
        water.is_queued
            && !run.is_queue_shared
            && run.visits_of(Hedgehog).all(|it| it.parent.is_none() || it.step > pop.step)
    })
}

/// The water's loop gets no other turn, while the hedgehog's goes on for seconds.
fn starved(evidence: &Evidence, water: &Visit) -> Option<Fault> {
    let (run, queue) = (evidence.run, &evidence.sites[water.parent.and(water.site)?].name);
    let pop = run
        .expansions
        .iter()
        .find(|it| it.step > water.step && run[it.visit].side == Hedgehog && run[it.visit].second >= water.second)?;
    let saves_size = |site: &Site| site.kind == SiteKind::Size && site.name == *queue;
    let is_asked = (water.event..pop.events.start).any(|event| saves_size(evidence.site_of(event)));
    let turn = Turn::TooLong { entry: Arrival::of(&run[pop.visit]), is_scan: false };
    Kind::Clock(turn)
        .at(evidence.loop_line(pop)?, pop.step)
        .filter(|_| evidence.sites.0.iter().any(saves_size) && !is_asked)
}

/// The last test of the search leaves a loop round the hedgehog's pop, for some other reason than its queue.
fn stopped(evidence: &Evidence, visit: &Visit, step: Step) -> Option<Fault> {
    let pop =
        evidence.runs().find_map(|run| run.expansions.iter().find(|it| run[it.visit].side == visit.side)?.site)?;
    let seed = evidence.run.visits_of(visit.side).find_map(|it| it.site).unwrap_or(pop);
    let queues = [pop, seed].map(|site| evidence.sites[site].name.as_str());
    let (places, pop) = (callers(evidence, pop, queues[1]), evidence.syntax(&evidence.sites[pop]));
    let in_loop = (visit.event..evidence.run.events.len()).filter(|it| evidence.site_of(*it).loop_line.is_some());
    // The loop over the maps of an input ends after any search.
    let seeding = callers(evidence, seed, queues[1]);
    let is_over_maps = |it: &Condition| {
        let round = Some(it.owner).filter(|owner| owner.is(Tag::Loop)).or(it.owner.loop_round());
        evidence.run.map.problem().counted
            && round.is_some_and(|round| seeding.iter().any(|seed| round.contains(*seed)))
    };
    let last = in_loop.rev().filter_map(|event| evidence.settled(event)).find(|it| !is_over_maps(it))?;
    let left = match last.jump().or(last.jump_of_else()) {
        Some(jump) if jump.is(Tag::Return) => jump.and_ancestors().filter(|it| it.is(Tag::Loop)).last(),
        Some(jump) if !jump.is(Tag::Continue) => jump.loop_round(),
        _ => Some(last.owner).filter(|owner| owner.is(Tag::Loop) && !last.holds),
    };
    // A hand-made queue is asked by its index.
    let index = pop.subscript().into_iter().flat_map(|(_, index)| index.find_all(Tag::Name)).map(Syntax::text);
    let asks_queue = index.chain(queues).any(|name| last.part.mentions(name));
    // A function that serves both sides is called twice, each time with a queue of another name.
    let calls_it = |round: Syntax| {
        let function = pop.enclosing(Tag::Function).and_then(Syntax::function_name);
        let calls = round.descendants().filter_map(Syntax::call).filter(|it| Some(it.name.text()) == function);
        let handed: Vec<Syntax> = calls.flat_map(|it| it.arguments).collect();
        last.jump().is_some()
            && !handed.is_empty()
            && handed.iter().all(|it| !last.part.mentions(it.text()))
            && !last.part.descendants().filter_map(Syntax::call).any(|it| Some(it.name.text()) == function)
    };
    left.filter(|round| (places.iter().any(|it| round.contains(*it)) || calls_it(*round)) && !asks_queue)?;
    Kind::MissedStep(step, Missed::Stopped(last.test(), visit.cell)).at(last.part.line(), None)
}

/// The loop of the search asks for the hedgehog's queue and for something else, and that keeps it from its first round.
pub(super) fn never_begun(evidence: &Evidence, step: Step) -> Option<Fault> {
    let pop = evidence.runs().find_map(|run| run.expansions.iter().find(|it| run[it.visit].side == step.side)?.site)?;
    let (queue, pop) = (&evidence.sites[pop].name, evidence.syntax(&evidence.sites[pop]));
    let mut tests = (0..evidence.run.events.len()).filter_map(|event| evidence.settled(event));
    let first = tests.find(|it| it.owner.is(Tag::While) && it.owner.contains(pop))?;
    let is_for_more = first.owner.field("condition")?.mentions(queue) && !first.part.mentions(queue);
    Kind::MissedStep(step, Missed::Stopped(first.test(), step.from))
        .at(first.part.line(), None)
        .filter(|_| !first.holds && is_for_more)
}

/// A scan marks a cell in its last round, and the loop over the rounds is over by a count, or is left by a `break`.
fn out_of_rounds<'a>(evidence: &Evidence<'a>, visit: &Visit, step: Step) -> Option<Fault> {
    let mark = evidence.syntax(&evidence.sites[visit.site?]);
    let later = || (visit.event..evidence.run.events.len()).filter_map(|event| evidence.settled(event));
    let left_by = |it: &Condition<'a>| match it.jump() {
        Some(jump) => jump.loop_round().filter(|_| jump.is(Tag::Break)),
        None => Some(it.owner).filter(|owner| owner.is(Tag::Loop) && !it.holds && it.part.compares_by_size()),
    };
    let (last, round) = later().filter_map(|it| Some((it, left_by(&it)?))).rfind(|(_, round)| round.contains(mark))?;
    let is_next_round_denied = later().filter(|it| it.owner == last.owner).all(|it| it.holds == last.holds);
    // The loops of the scan itself end in every round.
    let inner = mark.ancestors().take_while(|it| *it != round).filter(|it| it.is(Tag::Loop));
    let goes_in_rounds = inner.count() >= 2 && !evidence.run.map.problem().counted;
    Kind::MissedStep(step, Missed::Stopped(last.test(), visit.cell))
        .at(last.part.line(), None)
        .filter(|_| is_next_round_denied && goes_in_rounds)
}
