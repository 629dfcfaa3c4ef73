//! The number that is printed is not the one that the search has found.

use std::collections::BTreeMap;

use super::answer::Answer;
use super::condition::Condition;
use super::evidence::Evidence;
use super::fault::{Arrival, Count, Fault, Kind, Turn};
use super::{illegal, order};
use crate::checker::lang::{Definition, Syntax, Tag};
use crate::checker::probe::{Action, Replay, Visit};
use crate::engine::Outcome;
use crate::engine::Side::{Hedgehog, Water};
use crate::runs::trace::LineNumber;

/// Where a program keeps its own count of the seconds.
struct Counter {
    /// The value at the start, and the line that gives it.
    start: Option<(i64, LineNumber)>,
    /// The line that counts on, and by how much.
    line: LineNumber,
    stride: i64,
}

pub(super) fn miscount(evidence: &Evidence, printed: u32, goal: &Visit) -> Option<Fault> {
    let answer = Answer::of(evidence)?;
    let error = i64::from(printed) - i64::from(goal.second);
    let first_count = evidence.run.map.problem().first_count();
    let fault = |count, line| {
        Kind::Miscount { goal: Arrival::of(goal), printed: (printed + first_count).to_string(), count }.at(line, None)
    };
    if let Some(test) = short_walk(evidence, &answer).filter(|_| error < 0) {
        return fault(Count::WalkEnds(test.test()), test.part.line());
    }
    let error_on = |(run, claim): &(Replay, Option<Outcome>)| match (*claim)? {
        Outcome::Escaped { seconds } => Some(i64::from(seconds) - i64::from(run[run.goal?].second)),
        Outcome::Trapped => None,
    };
    let (own, carried) = (own_counter(evidence, &answer), carried_counter(evidence));
    if evidence.model.calibration.iter().filter_map(error_on).any(|other| other != error) {
        // A variable that counts the turns is right only if each turn is one level.
        let is_carried = carried.is_some();
        let turns = (!is_carried).then(|| order::broken_order(evidence)).flatten();
        let idle = || idle_counter(evidence, &answer).and_then(|(value, line)| fault(Count::StaysAt(value), line));
        // A count that was seen to go up by one along a whole route is right, so the answer is taken from it wrongly.
        let counted = || match own.or(carried.filter(|it| it.stride != 1)) {
            Some(counter) if counts_pops(evidence, &answer, counter.line) => fault(Count::EachPop, counter.line),
            // A count from 0 needs nothing taken off, whatever else is wrong on other maps.
            Some(Counter { start: Some((0, _)), .. }) if error < 0 && answer.print.added() == Some(error) => {
                fault(Count::WorkedOut, answer.print.line())
            }
            // Where a scan moves the side, a count of its rounds is right, and it is the scan that goes too far.
            Some(counter)
                if counter.stride == 1 && error < 0 && evidence.run.visits_of(goal.side).all(|it| !it.is_queued) =>
            {
                None
            }
            Some(counter) => fault(Count::GoesUp, counter.line),
            None => fault(Count::WorkedOut, result_lines(evidence, &answer).first()?.0).filter(|_| is_carried),
        };
        if let Some((name, line)) = carried_on(evidence, &answer) {
            return Kind::Miscount {
                goal: Arrival::of(goal),
                printed: (printed + first_count).to_string(),
                count: Count::EachNeighbor(name.to_owned()),
            }
            .at(line, None);
        }
        let live_size = || {
            let pop = evidence.run.expansion_behind(goal).filter(|_| !is_carried)?;
            Kind::Clock(Turn::LiveSize(order::live_size(evidence, pop)?, None)).at(evidence.loop_line(pop)?, pop.step)
        };
        // A count that is right on other maps may be right here too, and be that of a farther way out.
        let is_farther = |it: &Visit| it.cell.is_exit(&evidence.run.map) && it.second + 1 == printed;
        if evidence.model.calibration.iter().filter_map(error_on).all(|other| other == 0)
            && evidence.run.visits_of(Hedgehog).any(is_farther)
        {
            return turns.or_else(live_size);
        }
        return turns.or_else(live_size).or_else(idle).or_else(counted);
    }
    // Of the lines that could be off by so much, the one is named that would be plainest without it.
    let (counter, results) = (own.or(carried), result_lines(evidence, &answer));
    let start = counter.as_ref().and_then(|it| it.start);
    let is_plainer = |added: i64| added == error || added.abs() > 1 && added.abs_diff(error) == 1;
    match (results.iter().find(|(_, added)| added.is_some_and(is_plainer)), start, counter) {
        (.., Some(counter)) if counter.stride != 1 => fault(Count::GoesUp, counter.line),
        (Some((line, _)), ..) => fault(Count::WorkedOut, *line),
        (None, Some((value, line)), _)
            if value != i64::from(first_count) && (error..=error + 1).contains(&(value - i64::from(first_count))) =>
        {
            fault(Count::StartsAt(value), line)
        }
        (None, Some((0, _)), Some(counter)) if error == 1 && counts_rounds(evidence, &answer, counter.line, goal) => {
            fault(Count::LastRound, counter.line)
        }
        (None, ..) => {
            // So large an error does not come from a line that only hands on what a grid holds.
            let is_of_goal = |it: &usize| matches!(evidence.action(*it), Action::Read(at, _) if *at == goal.cell);
            let (first, added) = *results.first()?;
            let read = (goal.event..evidence.run.events.len()).rfind(is_of_goal).map(|it| evidence.site_of(it));
            let grid = read.filter(|it| it.line == first && error.abs() > 1 && added.is_none_or(|it| it == 0));
            let is_write = |it: &usize| {
                matches!(evidence.action(*it), Action::Write(at, _) if *at == goal.cell)
                    && grid.is_some_and(|grid| grid.name == evidence.site_of(*it).name)
            };
            let write = (0..evidence.run.events.len()).rfind(is_write);
            fault(Count::WorkedOut, write.map_or(first, |it| evidence.site_of(it).line))
        }
    }
}

/// The search has come to the nearest way out in time, and the answer is that of another.
pub(super) fn farther_exit(evidence: &Evidence, printed: u32, goal: &Visit) -> Option<Fault> {
    let (run, answer) = (evidence.run, Answer::of(evidence)?);
    let Outcome::Escaped { seconds: right } = evidence.truth else { return None };
    let exit_of = |last: &Visit| run.ancestry(last).into_iter().rfind(|it| it.cell.is_exit(&run.map)).map(Arrival::of);
    let farther = exit_of(goal).filter(|_| printed == goal.second && printed > right)?;
    let is_nearest = |it: &&Visit| it.cell.is_exit(&run.map) && it.second + printed == farther.second + right;
    let nearest = run.visits_of(Hedgehog).filter(is_nearest).find(|it| evidence.due(it.cell) > it.second)?;
    let is_over = run.visits_of(Hedgehog).all(|it| !it.is_queued || it.expansion.is_some());
    // A print in the search itself comes at the first way out that is noticed.
    let is_afterwards =
        run.expansions.iter().filter_map(|it| evidence.pop_loop(it)).all(|round| !round.contains(answer.print));
    Kind::FartherExit { nearest: Arrival::of(nearest), farther }
        .at(result_lines(evidence, &answer).first()?.0, None)
        .filter(|_| is_over && is_afterwards)
}

/// It prints a time, although the hedgehog was not seen to get there. That may be for want of probes, so there is a
/// fault only if something else was seen to give the answer.
pub(super) fn without_arrival(evidence: &Evidence, printed: u32) -> Option<Fault> {
    let (run, answer) = (evidence.run, Answer::of(evidence)?);
    let in_den = run.visits_of(Water).find(|water| water.cell.is_goal(&run.map));
    in_den
        .and_then(|water| illegal::on_the_way_to(evidence, water))
        .or_else(|| {
            let last = run.expansions.last().filter(|last| run[last.visit].side == Water)?;
            // At an exit, what it reads next may only be the way back, for a path.
            let is_at_exit = run[last.visit].cell.is_exit(&run.map);
            let look = last.attempts.last().filter(|_| !is_at_exit);
            let (cell, since) = look.map_or((run[last.visit].cell, last.events.start), |it| (it.cell, it.first_read));
            (cell.is_goal(&run.map) || cell.is_exit(&run.map)).then_some(())?;
            let mut tests = (since..last.events.end).filter_map(|event| evidence.settled(event));
            let test = tests
                .rfind(|it| it.owner.loop_round().is_some() && it.branch().is_some_and(|it| answer.is_given_in(it)))?;
            Kind::Miscount { goal: Arrival::of(&run[last.visit]), printed: printed.to_string(), count: Count::OfWater }
                .at(test.owner.line(), look.map_or(Some(last.step), |it| it.refusal))
        })
        .or_else(|| noted_for_water(evidence, &answer, printed))
}

/// The search goes on after its answer, which a line has noted while the water was leaving the map.
fn noted_for_water(evidence: &Evidence, answer: &Answer, printed: u32) -> Option<Fault> {
    let run = evidence.run;
    let is_leaving = |it: &Visit| it.side == Water && it.cell.is_exit(&run.map) && it.second + 1 == printed;
    run.expansions.iter().filter(|it| is_leaving(&run[it.visit])).find_map(|pop| {
        let notes_it = |test: &Condition| {
            let is_own = |it: &&&Definition| {
                test.branch().is_some_and(|branch| branch.contains(it.target))
                    && it.target.enclosing(Tag::If) == Some(test.owner)
            };
            answer
                .chain
                .iter()
                .filter(is_own)
                .any(|it| answer.names.contains(&it.name) && !it.is_element() && !it.uses().is_empty())
        };
        let test = pop.events.clone().filter_map(|event| evidence.settled(event)).find(notes_it)?;
        let is_in_search = evidence.pop_loop(pop)?.contains(test.owner);
        Kind::Miscount { goal: Arrival::of(&run[pop.visit]), printed: printed.to_string(), count: Count::OfWater }
            .at(test.owner.line(), pop.step)
            .filter(|_| is_in_search)
    })
}

/// A count in a grid goes from the greatest value of a byte to the least.
pub(super) fn byte_overflow(evidence: &Evidence) -> Option<Fault> {
    let reads = |wanted: i8| {
        let has_it = move |it: &usize| matches!(*evidence.action(*it), Action::Read(_, Some(value)) if value == i64::from(wanted));
        (0..evidence.run.events.len()).filter(has_it).filter_map(|it| evidence.reading(it))
    };
    let next = reads(i8::MIN).next()?;
    let last = reads(i8::MAX).find(|it| it.name == next.name && it.cell.touches(next.cell))?;
    let made = evidence.variables.named(&next.name).find(|it| it.scope.is_some())?;
    Kind::ByteOverflow([last, next]).at(made.target.line(), None)
}

/// The lines that hand the answer on, where it is found and where it is printed, and what each adds to it.
fn result_lines<'a>(evidence: &Evidence<'a>, answer: &Answer<'a>) -> Vec<(LineNumber, Option<i64>)> {
    let run = evidence.run;
    let searched =
        run.expansions.iter().rfind(|it| run[it.visit].side == evidence.leader()).map_or(0, |it| it.events.start);
    let arrived = run.goal.map_or(searched, |goal| run[goal].event.min(searched));
    let passed = (arrived..run.events.len()).filter(|test| *evidence.action(*test) == Action::Test(true));
    let branches: Vec<_> = passed.filter_map(|test| evidence.guarded_by(evidence.site_of(test))).collect();
    let is_returned = |name: &str| answer.chain.iter().any(|it| it.node.is(Tag::Return) && it.uses() == [name]);
    let hands_on = |it: &&&Definition| {
        let is_copy = !it.is_element() && !it.uses().is_empty() && !it.uses().contains(&it.name);
        is_copy && (it.node.is(Tag::Return) || answer.names.contains(&it.name) || is_returned(it.name))
    };
    let innermost =
        |it: &Definition| branches.iter().filter(|body| body.contains(it.target)).map(|body| body.span().len()).min();
    let at_goal =
        answer.chain.iter().filter(hands_on).filter_map(|it| Some((innermost(it)?, it))).min_by_key(|it| it.0);
    // With no branch to return from, a function that is printed runs on to its last statement.
    let is_last = |it: &&&Definition| {
        let body = it.node.enclosing(Tag::Function).and_then(|function| function.field("body"));
        answer.names.contains(&it.name) && body.and_then(|body| body.children().pop()) == Some(it.node)
    };
    let has_left = |it: &&&Definition| {
        branches
            .iter()
            .any(|body| body.has(Tag::Return) && body.enclosing(Tag::Function) == it.node.enclosing(Tag::Function))
    };
    let at_end = || answer.chain.iter().filter(hands_on).find(is_last).filter(|it| !has_left(it));
    let at_goal = at_goal.map(|(_, it)| it).or_else(at_end).map(|it| (it.target.line(), it.added()));
    at_goal.into_iter().chain([(answer.print.line(), answer.print.added())]).collect()
}

/// A variable that the answer comes from, and that counts itself up. Of several such lines, one that has run.
fn own_counter(evidence: &Evidence, answer: &Answer) -> Option<Counter> {
    let bounds_a_loop = |it: &&Definition| {
        it.counting_loop().and_then(|round| round.field("condition")).is_some_and(|test| test.mentions(it.name))
    };
    let steps = answer.chain.iter().filter(|it| {
        !it.is_element()
            && it.uses().contains(&it.name)
            && it.added().is_some_and(|step| step > 0)
            && !bounds_a_loop(it)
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
fn short_walk<'a>(evidence: &Evidence<'a>, answer: &Answer) -> Option<Condition<'a>> {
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
fn counts_pops(evidence: &Evidence, answer: &Answer, line: LineNumber) -> bool {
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
fn counts_rounds(evidence: &Evidence, answer: &Answer, line: LineNumber, last: &Visit) -> bool {
    let level =
        last.expansion.filter(|_| last.side == Water).and_then(|it| evidence.pop_loop(&evidence.run.expansions[it]));
    let is_beside_level = |it: &&Definition| {
        let above = it.target.ancestors().find(|above| above.is_any(&[Tag::Loop, Tag::If]));
        it.target.line() == line && above.is_some() && above == level.and_then(Syntax::loop_round)
    };
    answer.chain.iter().any(is_beside_level)
}

/// A part of the popped entry that the answer comes from, which grows in the loop over the neighbours and is pushed there.
fn carried_on<'a>(evidence: &Evidence<'a>, answer: &Answer<'a>) -> Option<(&'a str, LineNumber)> {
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
fn idle_counter(evidence: &Evidence, answer: &Answer) -> Option<(i64, LineNumber)> {
    let claims = evidence.model.calibration.iter().filter_map(|(_, claim)| *claim);
    let mut given = answer.chain.iter().filter(|it| !it.node.is(Tag::Return));
    let only = given.next().filter(|it| given.next().is_none() && !it.is_element())?;
    let is_constant = claims.filter(|it| *it != Outcome::Trapped).all(|it| it == evidence.failure.claim());
    Some((only.constant()?, only.target.line())).filter(|_| is_constant)
}

/// A field of the entries, or a table, that grows evenly along the longest route of any calibration map.
fn carried_counter(evidence: &Evidence) -> Option<Counter> {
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
