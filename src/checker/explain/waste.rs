//! Steps that a search takes in vain, as its log shows them.

use std::collections::{BTreeMap, HashSet};

use super::condition::Condition;
use super::evidence::Evidence;
use super::fault::{Arrival, Dive, Fault, Idle, Kind, Lapse, Reading};
use super::{illegal, marking, order, turns};
use crate::checker::lang::{Syntax, Tag};
use crate::checker::probe::{Action, Replay, SiteId, Visit};
use crate::engine::{Outcome, Side};
use crate::runs::trace::LineNumber;

pub(super) fn waste(evidence: &Evidence) -> Option<Fault> {
    let astray =
        || evidence.run.visits.iter().rfind(|visit| evidence.tile(visit.cell).is_none() && evidence.is_cut_short);
    repeats(evidence)
        .or_else(|| illegal::on_the_way_to(evidence, astray()?))
        .or_else(|| idle_loop(evidence).filter(|_| !evidence.has_passed))
        .or_else(|| order::search_per_source(evidence, None))
}

/// The side that takes its cells most often, if that is more often than a right program may.
pub(super) fn repeats(evidence: &Evidence) -> Option<Fault> {
    /// It may push a cell once from each neighbour, and drop the repeats as it pops them.
    const HARMLESS: usize = 4;
    let repeats = Side::BOTH.into_iter().filter_map(|side| pushed_again(evidence, side, HARMLESS));
    repeats.max_by_key(|(pushes, _)| *pushes).map(|(_, fault)| fault)
}

/// With the side's number of pushes, if that is more than `harmless_a_cell` for each cell.
pub(super) fn pushed_again(evidence: &Evidence, side: Side, harmless_a_cell: usize) -> Option<(usize, Fault)> {
    let run = evidence.run;
    let (pushes, cells) =
        (run.visits_of(side).count(), run.visits_of(side).map(|it| it.cell).collect::<HashSet<_>>().len());
    let is_repeat = |it: &&Visit| {
        run.visits_on(side, it.cell).next().is_some_and(|first| first.step < it.step && first.parent.is_some())
    };
    // The first repeat may be of the goal, which no line marks.
    const WORTH_A_LOOK: usize = 20;
    let mut repeats =
        run.visits_of(side).filter(is_repeat).take(if pushes > harmless_a_cell * cells { WORTH_A_LOOK } else { 0 });
    let with_lapse = |again| Some((again, Some(marking::lapse(evidence, again)?)));
    let (again, lapse) = repeats.clone().find_map(with_lapse).or(repeats.next().map(|again| (again, None)))?;
    let pushed = evidence.line_of(again.site)?;
    let late = run.visits_of(side).find_map(|visit| order::late(evidence, visit));
    let idea = late.and_then(|_| {
        (side == Side::Water)
            .then(|| order::search_per_source(evidence, late))
            .flatten()
            .or_else(|| order::depth_first(evidence, side, late))
    });
    let idea = idea.map(|mut fault| {
        if let (Kind::DepthFirst { dive: Dive::Recursion(erased), .. }, Some(Lapse::Erased(..))) =
            (&mut fault.kind, &lapse)
        {
            erased.clone_from(&lapse);
        }
        fault
    });
    let line = lapse.as_ref().map_or(pushed, Lapse::line);
    // A source is pushed too, but that is no step.
    let steps = run.visits_of(side).filter(|it| it.parent.is_some()).map(|it| it.cell);
    let (steps, cells) = (steps.clone().count(), steps.collect::<HashSet<_>>().len());
    let repeat = || Kind::PushedAgain { again: Arrival::of(again), pushed, lapse, steps, cells }.at(line, again.step);
    Some((pushes, idea.or_else(repeat)?))
}

/// Nothing is pushed any more, so some loop goes round by itself. It is the outermost that is still running.
fn idle_loop(evidence: &Evidence) -> Option<Fault> {
    const MANY_ROUNDS: usize = 50;
    let (events, half) = (&evidence.run.events, evidence.run.events.len() / 2);
    // Steps that have been misread tell nothing.
    let (run, is_followed) = (evidence.run, evidence.obstacle.is_none());
    if !evidence.is_cut_short
        || !evidence.outlasts_a_scan(half)
        || is_followed && run.visits.last().is_some_and(|it| it.event > half)
    {
        return None;
    }
    let mut counts: BTreeMap<(SiteId, Option<bool>), usize> = BTreeMap::new();
    for event in &events[half..] {
        let outcome = if let Action::Test(outcome) = event.action { Some(outcome) } else { None };
        *counts.entry((event.site, outcome)).or_default() += 1;
    }
    let mut loops: BTreeMap<LineNumber, (Syntax, usize, bool)> = BTreeMap::new();
    for (&(site, outcome), seen) in &counts {
        let node = evidence.syntax(&evidence.sites[site]);
        let Some(round) = open_loop_round(node) else { continue };
        let ends_it =
            outcome.and_then(|it| Condition::settled_by(node, it)).is_some_and(|it| it.owner == round && !it.holds);
        let all = loops.entry(round.line()).or_insert((round, 0, false));
        *all = (round, all.1 + seen, all.2 || ends_it);
    }
    loops.retain(|_, (_, seen, has_ended)| *seen > MANY_ROUNDS && !*has_ended);
    let is_inner = |round: Syntax| loops.values().any(|(other, ..)| *other != round && other.contains(round));
    let (round, ..) = loops.values().filter(|(round, ..)| !is_inner(*round)).min_by_key(|(_, seen, _)| *seen)?;
    // C++ takes two calls for a pop, and the second is easily forgotten.
    let is_taken = |queue: Syntax| {
        evidence.model.tree.all(Tag::Take).filter_map(Syntax::container).any(|it| it.text() == queue.text())
    };
    let is_waited_for = |queue: &Syntax| round.field("condition").is_some_and(|test| test.mentions(queue.text()));
    let peeked = round.find_all(Tag::Peek).filter_map(Syntax::container).find(|it| is_waited_for(it) && !is_taken(*it));
    let is_spent = is_followed
        && evidence.truth == Outcome::Trapped
        && run.visits.iter().all(|it| !it.is_queued || it.expansion.is_some())
        && run.expansions.iter().all(|it| it.site.is_none() || it.events.start < half)
        && turns::moves_leader(evidence, *round);
    if let Some((write, reading)) = rewritten(evidence, *round) {
        return Kind::EndlessLoop(Idle::Rewritten(round.line(), reading)).at(evidence.site_of(write).line, None);
    }
    let why = match peeked {
        Some(queue) => Idle::Unpopped(queue.line(), queue.text().to_owned()),
        None if is_spent => Idle::Spent,
        None => Idle::Unknown,
    };
    Kind::EndlessLoop(why).at(round.line(), None)
}

/// A loop after the search reads a cell again and again. The search has entered that cell once, and one line has noted two
/// things there. This is its second write.
fn rewritten(evidence: &Evidence, round: Syntax) -> Option<(usize, Reading)> {
    let (run, last) = (evidence.run, evidence.run.visits.last()?.event);
    let is_in_round = |event: &usize| round.contains(evidence.syntax(evidence.site_of(*event)));
    let reads = (last..run.events.len())
        .rev()
        .filter(is_in_round)
        .filter(|it| matches!(evidence.action(*it), Action::Read(..)));
    const LONGEST_CIRCLE: usize = 20;
    reads.take(LONGEST_CIRCLE).find_map(|read| {
        let (write, reading) = (evidence.write_behind(read).filter(|it| !is_in_round(it))?, evidence.reading(read)?);
        let mut earlier = Replay::events_at(run, run.events[write].site)
            .take_while(|it| *it < write)
            .filter_map(|it| evidence.reading(it));
        let is_entered_once = run.visits_on(Side::Hedgehog, reading.cell).count() == 1;
        (is_entered_once && earlier.any(|it| it.cell == reading.cell && it != reading)).then_some((write, reading))
    })
}

/// The nearest loop that does not go through a list. One that does ends by itself, though no test shows it.
fn open_loop_round(node: Syntax) -> Option<Syntax> {
    std::iter::successors(Some(node), |it| it.loop_round()).find(|it| it.is(Tag::Loop) && it.value().is_none())
}
