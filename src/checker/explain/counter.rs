//! Where and how a program keeps its own count of the seconds.

use std::collections::BTreeMap;

use super::answer::Answer;
use super::condition::Condition;
use super::evidence::Evidence;
use crate::checker::lang::{Definition, Syntax, Tag};
use crate::checker::probe::{Action, Replay, Visit};
use crate::engine::Outcome;
use crate::engine::Side::{Hedgehog, Water};
use crate::runs::trace::LineNumber;

pub(super) struct Counter {
    /// The value at the start, and the line that gives it.
    pub start: Option<(i64, LineNumber)>,
    /// The line that counts on, and by how much.
    pub line: LineNumber,
    pub stride: i64,
}

/// A variable that the answer comes from, and that counts itself up. Of several such lines, one that has run.
pub(super) fn own_counter(evidence: &Evidence, answer: &Answer) -> Option<Counter> {
    let bounds_a_loop = |it: &&Definition| {
        it.counting_loop().and_then(|round| round.field("condition")).is_some_and(|test| test.mentions(it.name))
    };
    let steps = answer.chain.iter().filter(|it| {
        !it.is_element()
            && it.uses().contains(&it.name)
            && it.added().is_some_and(|step| step > 0)
            && !bounds_a_loop(it)
            && !it.node.is_under(Tag::Subscript)
    });
    let step = steps.min_by_key(|it| evidence.is_skipped(it.target))?;
    let is_afterwards = |it: &Definition| {
        it.target.enclosing(Tag::Function) == step.target.enclosing(Tag::Function)
            && it.target.line() > step.target.line()
    };
    let start = answer
        .chain
        .iter()
        .filter(|it| it.name == step.name && !is_afterwards(it))
        .rev()
        .find_map(|it| Some((it.constant()?, it.target.line())));
    Some(Counter { start, line: step.target.line(), stride: step.added()? })
}

/// After the search a loop builds the path that is printed, and one half of its test is enough to end it.
pub(super) fn short_walk<'a>(evidence: &Evidence<'a>, answer: &Answer) -> Option<Condition<'a>> {
    let searched = evidence.run.visits.iter().filter(|it| it.is_queued).map(|it| it.event).max()?;
    let builds_it = |it: &Condition| {
        let body = it.owner.field("body").filter(|body| it.owner.is(Tag::While) && !body.has(Tag::Take));
        body.is_some_and(|body| answer.names.iter().any(|name| body.mentions(name)))
    };
    let last = (searched..evidence.run.events.len()).filter_map(|event| evidence.settled(event)).rfind(builds_it)?;
    let is_half = |it: Syntax| {
        ["&&", "and"].contains(&it.operator()) && it.children().iter().all(|side| side.operator().starts_with("!="))
    };
    Some(last).filter(|it| !it.holds && it.part.parent().is_some_and(is_half))
}

/// Whether the count on this line goes up whenever an entry is popped.
pub(super) fn counts_pops(evidence: &Evidence, answer: &Answer, line: LineNumber) -> bool {
    let pop = evidence.run.expansions.iter().rfind(|it| evidence.run[it.visit].side == evidence.leader());
    let round = pop.and_then(|it| evidence.pop_loop(it));
    // In a queue for both sides, an `if` picks out the hedgehog's entries.
    let pops = evidence.run.visits_of(evidence.leader()).filter(|it| it.expansion.is_some()).count();
    let is_number_of_pops =
        evidence.run.is_queue_shared && evidence.failure.claim() == Outcome::Escaped { seconds: pops as u32 };
    let is_beside_pop = |it: &&Definition| {
        let above = it.target.ancestors().find(|above| above.is_any(&[Tag::Loop, Tag::If]));
        let is_for_each = above == round || it.target.loop_round() == round && is_number_of_pops;
        it.target.line() == line && it.is_step() && it.counting_loop().is_none() && round.is_some() && is_for_each
    };
    answer.chain.iter().any(is_beside_pop)
}

/// Whether the water alone has a count on this line that goes up for each level, the last one's too.
pub(super) fn counts_rounds(evidence: &Evidence, answer: &Answer, line: LineNumber, last: &Visit) -> bool {
    let level =
        last.expansion.filter(|_| last.side == Water).and_then(|it| evidence.pop_loop(&evidence.run.expansions[it]));
    let is_beside_level = |it: &&Definition| {
        let above = it.target.ancestors().find(|above| above.is_any(&[Tag::Loop, Tag::If]));
        it.target.line() == line && above.is_some() && above == level.and_then(Syntax::loop_round)
    };
    answer.chain.iter().any(is_beside_level)
}

/// A part of the popped entry that the answer comes from, which grows in the loop over the neighbours and is pushed there.
pub(super) fn carried_on<'a>(evidence: &Evidence<'a>, answer: &Answer<'a>) -> Option<(&'a str, LineNumber)> {
    let step = evidence.run.visits_of(Hedgehog).find(|it| it.parent.is_some() && it.is_queued)?;
    let (push, pop) = (step.site?, evidence.run.expansion_behind(step)?.site?);
    let [push, pop] = [push, pop].map(|site| evidence.syntax(&evidence.sites[site]));
    let (round, outer) =
        push.loop_round().zip(pop.loop_round()).filter(|(own, outer)| own != outer && outer.contains(*own))?;
    let mut names = push.find_all(Tag::Name).map(Syntax::text).filter(|name| answer.names.contains(name));
    names.find_map(|name| {
        let changes = || evidence.variables.named(name).filter(|it| round.contains(it.target));
        let calls = || round.find_all(Tag::Call).filter(|it| it.container().is_some_and(|it| it.text() == name));
        let growth = changes().filter(|it| it.node.is(Tag::Update) || it.node.operator() == "+=").map(|it| it.node);
        let growth = growth.chain(calls().filter(|it| it.is(Tag::Put))).next()?;
        let is_of_entry = evidence
            .variables
            .named(name)
            .any(|it| outer.contains(it.target) && !round.contains(it.target) && !it.is_step());
        let is_never_undone = changes().count() + calls().count() == 1 && changes().all(|it| !it.is_element());
        (is_of_entry && is_never_undone).then(|| (name, growth.line()))
    })
}

/// The one number that the answer comes from, and its line, if every escape is given the same answer.
pub(super) fn idle_counter(evidence: &Evidence, answer: &Answer) -> Option<(i64, LineNumber)> {
    let claims = evidence.model.calibration.iter().filter_map(|(_, claim)| *claim);
    let mut given = answer.chain.iter().filter(|it| !it.node.is(Tag::Return));
    let only = given.next().filter(|it| given.next().is_none() && !it.is_element())?;
    let is_constant = claims.filter(|it| *it != Outcome::Trapped).all(|it| it == evidence.failure.claim());
    Some((only.constant()?, only.target.line())).filter(|_| is_constant)
}

/// A field of the entries, or a table, that grows evenly along the longest route of any calibration map.
pub(super) fn carried_counter(evidence: &Evidence) -> Option<Counter> {
    /// A coordinate grows evenly too, but no calibration map has so long a straight.
    const FEWEST_STEPS: usize = 6;
    let ends = evidence
        .runs()
        .skip(1)
        .flat_map(|run| run.visits_of(evidence.leader()).filter(|it| it.is_queued).map(move |it| (run, it)));
    let (run, last) = ends.max_by_key(|(_, last)| last.second)?;
    let route: Vec<_> = run.ancestry(last).into_iter().map(|visit| numbers_with(evidence, run, visit)).collect();
    let counter = |key| {
        let values: Vec<i64> = route[1..].iter().map(|numbers| Some(numbers.get(key)?.0)).collect::<Option<_>>()?;
        let stride =
            values.get(1)?.checked_sub(values[0]).filter(|stride| *stride != 0 && values.len() >= FEWEST_STEPS)?;
        let start = route[0].get(key).map(|(_, line)| (values[0].saturating_sub(stride), *line));
        let is_even = values.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(stride));
        is_even.then(|| Counter { start, line: route[route.len() - 1][key].1, stride })
    };
    route.last()?.keys().filter_map(counter).min_by_key(|counter| counter.stride != 1)
}

/// The numbers that go with an entry, each with its line: its fields, and what is written on its cell beside the push.
fn numbers_with<'a>(
    evidence: &Evidence<'a>,
    run: &Replay,
    visit: &Visit,
) -> BTreeMap<(&'a str, usize), (i64, LineNumber)> {
    const NEAR: usize = 4;
    let first = if visit.parent.is_none() { 0 } else { visit.event.saturating_sub(NEAR) };
    let mut numbers = BTreeMap::new();
    for event in
        run.events.iter().take(visit.event + NEAR).skip(first).filter(|it| it.action.cell() == Some(visit.cell))
    {
        let site = &evidence.sites[event.site];
        match &event.action {
            Action::Put(_, fields) => {
                numbers.extend(fields.iter().enumerate().map(|(at, it)| (("", at), (*it, site.line))))
            }
            Action::Write(_, Some(value)) => numbers.extend([((site.name.as_str(), 0), (*value, site.line))]),
            _ => {}
        }
    }
    numbers
}
