//! The number that is printed is not the one that the search has found.

use super::answer::Answer;
use super::condition::Condition;
use super::counter::{
    Counter, carried_counter, carried_on, counts_pops, counts_rounds, idle_counter, own_counter, short_walk,
};
use super::evidence::Evidence;
use super::fault::{Arrival, Count, Fault, Kind, Turn};
use super::{illegal, order};
use crate::checker::lang::{Definition, Tag};
use crate::checker::probe::{Action, Replay, Visit};
use crate::engine::Outcome;
use crate::engine::Side::{Hedgehog, Water};
use crate::runs::trace::LineNumber;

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
            return fault(Count::EachNeighbor(name.to_owned()), line);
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
    // A print or a `return` in the search itself comes at the first way out that is noticed.
    let mut givers = answer.chain.iter().map(|it| it.node).filter(|it| it.is(Tag::Return)).chain([answer.print]);
    let is_afterwards = givers
        .all(|it| run.expansions.iter().filter_map(|pop| evidence.pop_loop(pop)).all(|round| !round.contains(it)));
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
