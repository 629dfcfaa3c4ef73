//! An entry is popped, and a neighbour that the rules allow is not even looked at.

use std::collections::BTreeMap;

use super::condition::Condition;
use super::evidence::Evidence;
use super::fault::{Fault, Kind, Missed, Step};
use super::illegal;
use super::refusal::{barring, given_up, is_of_bounds, pushes_of};
use crate::checker::lang::{Syntax, Tag};
use crate::checker::probe::{Expansion, SiteId};
use crate::runs::trace::LineNumber;

/// `None` if the cell was seen to be read.
pub(super) fn untried(evidence: &Evidence, pop: &Expansion, step: Step) -> Option<Fault> {
    if pop.attempts.iter().any(|attempt| attempt.cell == step.to) {
        return None;
    }
    let pushes = pushes_of(evidence, step.side);
    let barring: Vec<(usize, Condition)> =
        pop.events.clone().filter_map(|event| barring(evidence, &pushes, event)).collect();
    let fault = |missed, line| Kind::MissedStep(step, missed).at(line, pop.step);
    let pop_loop = pop.site.and_then(|site| evidence.sites[site].loop_line);
    if let Some(fault) = given_up(evidence, pop, step) {
        return Some(fault);
    }
    let leaves_loop = |(test, it): &&(usize, Condition)| {
        let own_loop = evidence.site_of(*test).loop_line;
        // A `return` in a function for one neighbour ends no loop.
        own_loop.is_some() && own_loop != pop_loop && it.jump().is_some_and(|jump| !jump.is(Tag::Continue))
    };
    if let Some((_, last)) = barring.last().filter(leaves_loop) {
        return fault(Missed::LoopLeft(last.test()), last.part.line());
    }
    let way = step.from.direction_to(step.to);
    let is_tried = evidence.runs().any(|run| {
        // What is read after the last pop may be the way back.
        let own = run.expansions.iter().rev().skip(1).filter(|it| run[it.visit].side == step.side);
        let tries = own.flat_map(|it| it.attempts.iter().map(|attempt| (run[it.visit].cell, attempt.cell)));
        let steps = run.visits_of(step.side).filter_map(|it| Some((run[it.parent?].cell, it.cell)));
        tries.chain(steps).any(|(from, to)| from.direction_to(to) == way)
    });
    // Where each direction has a block of its own, the test that keeps the program out of that block has decided.
    if let Some(push) = push_for(evidence, step).map(|site| evidence.syntax(&evidence.sites[site]))
        && let Some((_, own)) = barring
            .iter()
            .find(|(_, it)| !it.holds && it.owner.field("consequence").is_some_and(|it| it.contains(push)))
        && own.owner.loop_round() == push.loop_round()
    {
        return fault(Missed::Refused(own.test(), None), own.part.line());
    }
    if let Some(push) = push_for(evidence, step).map(|site| evidence.syntax(&evidence.sites[site]))
        && let Some(taken) = pop.events.clone().filter_map(|event| evidence.settled(event)).find(|it| it.skips(push))
    {
        return fault(Missed::InElse(taken.test(), push.line()), taken.owner.line());
    }
    if let Some(table) = evidence.directions.faulty().filter(|_| !is_tried) {
        return fault(Missed::NoDirection { is_of_table: true }, table.line());
    }
    // With all four directions tried, more neighbours are turned down for their place than lie off the map.
    let bounds: Vec<Condition> = barring
        .iter()
        .map(|(_, it)| *it)
        .filter(|it| is_of_bounds(*it) || helper_for_bounds(evidence, *it).is_some())
        .collect();
    let off_map = step.from.neighbors().iter().filter(|next| evidence.tile(**next).is_none()).count();
    // More than four are those of several pops, which were taken for one.
    let is_one_pop = |first: &&Condition| {
        pop.events.clone().filter_map(|event| evidence.settled(event)).filter(|it| it.owner == first.owner).count() <= 4
    };
    // A program may unpack one number otherwise than it was read here.
    let is_packed = evidence.run.events.get(evidence.run[pop.visit].event).is_some_and(|push| push.fields.len() == 1);
    match bounds.first().filter(is_one_pop).filter(|_| !is_packed) {
        Some(first) if is_tried && bounds.len() > off_map && bounds.iter().all(|it| it.owner == first.owner) => {
            let is_one = bounds.iter().all(|it| it.part == first.part);
            let part = if is_one { first.part } else { first.owner.field("condition")? };
            let part = helper_for_bounds(evidence, *first).filter(|_| is_one).unwrap_or(part);
            fault(Missed::Bounds { code: part.text().to_owned(), refused: bounds.len(), off_map }, part.line())
        }
        _ if !is_tried => {
            let push =
                evidence.runs().flat_map(|run| run.visits_of(step.side)).find_map(|it| it.parent.and(it.site))?;
            let line = illegal::direction_line(evidence, push).or_else(|| first_move(evidence, pop, push))?;
            fault(Missed::NoDirection { is_of_table: false }, line)
        }
        _ => None,
    }
}

/// Where each direction has a statement of its own in the loop that pops: the first of them.
fn first_move(evidence: &Evidence, pop: &Expansion, push: SiteId) -> Option<LineNumber> {
    let pushes = pushes_of(evidence, evidence.run[pop.visit].side);
    let body = evidence.syntax(&evidence.sites[pop.site?]).loop_round()?.field("body")?;
    let mut moves = body.children();
    moves.retain(|it| pushes.iter().any(|push| it.span().contains(push)));
    let has_gone_far = evidence.runs().any(|run| run.visits.iter().any(|it| it.site == Some(push) && it.second > 2));
    moves.first().filter(|_| (2..4).contains(&moves.len()) && has_gone_far).map(|it| it.line())
}

/// The site that was seen to push in the direction of a step and in no other, while other sites push too.
fn push_for(evidence: &Evidence, step: Step) -> Option<SiteId> {
    let mut ways: BTreeMap<SiteId, Vec<bool>> = BTreeMap::new();
    for run in evidence.runs() {
        for (visit, (parent, site)) in run.visits_of(step.side).filter_map(|it| Some((it, it.parent.zip(it.site)?))) {
            ways.entry(site)
                .or_default()
                .push(run[parent].cell.direction_to(visit.cell) == step.from.direction_to(step.to));
        }
    }
    ways.iter().find(|(_, own)| ways.len() > 2 && !own.contains(&false)).map(|(site, _)| *site)
}

/// The comparison in a function that does nothing but test the bounds, if that is all that a test calls.
fn helper_for_bounds<'a>(evidence: &Evidence<'a>, condition: Condition<'a>) -> Option<Syntax<'a>> {
    let call = condition.part.descendants().find_map(Syntax::call).filter(|_| !condition.part.has(Tag::Binary))?;
    let function = evidence.model.tree.function(call.name.text())?;
    let mut comparisons = function.field("body")?.find_all(Tag::Comparison);
    let first = comparisons.next().filter(|_| function.compares_by_size() && !function.has(Tag::Subscript))?;
    let whole = first
        .and_ancestors()
        .take_while(|it| *it == first || it.is(Tag::Connective) && !it.is(Tag::Brackets))
        .last()?;
    comparisons.all(|it| whole.contains(it)).then_some(whole).filter(|_| function.find_all(Tag::Return).count() == 1)
}
