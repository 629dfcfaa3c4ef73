//! Finds the first step that the rules call for and the program does not take.

use std::collections::BTreeSet;

use super::condition::Condition;
use super::evidence::Evidence;
use super::fault::{Arrival, Fault, Kind, Step};
use super::picking::passed_over;
use super::refusal::{given_up, gives_answer, refusal};
use super::unpopped::{never_begun, unpopped};
use super::untried::untried;
use super::{ending, illegal, order, start};
use crate::checker::lang::Tag;
use crate::checker::probe::{Action, Coord, Replay, SiteKind, Visit};
use crate::engine::Outcome;
use crate::engine::Side::{Hedgehog, Water};

/// Takes a true shortest route as far as the program did in time, and asks why it went no farther.
pub(super) fn missed_route(evidence: &Evidence) -> Option<Fault> {
    let (run, map) = (evidence.run, &evidence.run.map);
    let Outcome::Escaped { seconds: arrival } = evidence.truth else { return None };
    let is_due = |cell: Coord, second| evidence.earliest(Hedgehog, cell) == Some(second);
    let on_time = |cell: Coord, second| run.visits_on(Hedgehog, cell).find(|visit| visit.second == second);
    let is_late_for_good =
        |visit: &&Visit| run.visits_on(Hedgehog, visit.cell).all(|it| order::late(evidence, it).is_some());
    let late = run
        .goal
        .map(|goal| &run[goal])
        .into_iter()
        .chain(run.visits_of(Hedgehog))
        .filter(is_late_for_good)
        .find_map(|it| order::late(evidence, it));
    if let Some(fault) = late.and_then(|late| order::depth_first(evidence, Hedgehog, Some(late))) {
        return Some(fault);
    }
    let cells = map.size().positions().map(Coord::of).flat_map(|cell| cell.neighbors().into_iter().chain([cell]));
    let mut level: BTreeSet<Coord> = cells.filter(|cell| cell.is_goal(map) && is_due(*cell, arrival)).collect();
    if let Some(goal) = level.iter().find_map(|cell| on_time(*cell, arrival)) {
        return unnoticed(evidence, goal, illegal::step_to(evidence, goal));
    }
    let mut first = None;
    for second in (1..=arrival).rev() {
        let steps = level.iter().flat_map(|to| to.neighbors().map(|from| evidence.step(Hedgehog, from, *to, second)));
        let steps: Vec<Step> = steps.filter(|step| is_due(step.from, second - 1)).collect();
        if let Some((step, from)) = steps.iter().find_map(|step| Some((step, on_time(step.from, second - 1)?))) {
            // The step off the grid is a matter of a test, unless the program has a frame round its map and pushes that.
            let is_tried =
                from.expansion.is_some_and(|pop| run.expansions[pop].attempts.iter().any(|it| it.cell == step.to));
            let is_pushed = || evidence.runs().any(|run| run.goal.is_some_and(|goal| run[goal].is_queued));
            return match evidence.tile(step.to) {
                None if let Some(fault) = water_in_the_frame(evidence, from, step.to) => Some(fault),
                None if !(is_tried && is_pushed()) => unnoticed(evidence, from, *step)
                    .or_else(|| passed_over(evidence, *step))
                    .or_else(|| given_up(evidence, &run.expansions[from.expansion?], *step)),
                _ => {
                    missed_step(evidence, *step).or_else(|| passed_over(evidence, *step).filter(|_| second == arrival))
                }
            };
        }
        (level, first) = (steps.iter().map(|step| step.from).collect(), steps.first().copied());
    }
    first
        .and_then(|step| never_begun(evidence, step))
        .or_else(|| start::unpushed(evidence, Hedgehog, Coord::start(map)?))
}

/// The water has taken the cell of a frame round the map onto which the hedgehog would step.
fn water_in_the_frame(evidence: &Evidence, exit: &Visit, outside: Coord) -> Option<Fault> {
    let pop = &evidence.run.expansions[exit.expansion?];
    let read = pop.attempts.iter().find(|it| it.cell == outside)?.first_read;
    illegal::on_the_way_to(evidence, evidence.run.visits_on(Water, outside).find(|it| it.event < read)?)
}

/// Follows the true flood back from a cell, to the first step that the program's water missed.
pub(super) fn missed_flood(evidence: &Evidence, mut to: Coord) -> Option<Fault> {
    let run = evidence.run;
    let second =
        |water: &Visit| if evidence.roles.has_table { water.second } else { water.second.max(run.clock_of(water)) };
    let is_on_time =
        |cell: &Coord| run.visits_on(Water, *cell).any(|it| it.parent.is_none() || second(it) <= evidence.due(*cell));
    while let Some(before) = evidence.due(to).checked_sub(1) {
        let sources = || to.neighbors().into_iter().filter(|from| evidence.due(*from) == before);
        if let Some(from) = sources().find(is_on_time) {
            return missed_step(evidence, evidence.step(Water, from, to, before + 1));
        }
        to = sources().next()?;
    }
    start::unpushed(evidence, Water, to)
}

fn missed_step(evidence: &Evidence, step: Step) -> Option<Fault> {
    let run = evidence.run;
    let visit = run.visits_on(step.side, step.from).min_by_key(|visit| visit.second)?;
    // An entry may be seen afresh for each of its neighbours.
    let pops = || {
        visit
            .expansion
            .into_iter()
            .flat_map(|first| &run.expansions[first..])
            .filter(|it| run[it.visit].step == visit.step)
    };
    let Some(pop) = pops().find(|it| it.attempts.iter().any(|attempt| attempt.cell == step.to)).or(pops().next())
    else {
        // A scan is seen to go on from a cell only where it marks a neighbour, so the water may just have come first.
        let water = run.visits_on(Water, step.to).find(|_| step.side == Hedgehog && !visit.is_queued);
        let ahead = |water| run.ancestry(water).into_iter().find_map(|it| order::scanned_in_place(evidence, it));
        return water.filter(|_| !evidence.roles.has_table).and_then(ahead).or_else(|| unpopped(evidence, visit, step));
    };
    // Water that has no business there may be what stops the hedgehog, on its own cell or on the next.
    let is_in_the_way =
        |it: &&Visit| step.side == Hedgehog && it.event < pop.events.end && it.second < evidence.due(it.cell);
    let waters = [step.to, step.from].into_iter().flat_map(|cell| run.visits_on(Water, cell));
    if let Some(fault) = waters.filter(is_in_the_way).find_map(|water| illegal::on_the_way_to(evidence, water)) {
        return Some(fault);
    }
    // A cell that the side has come to too soon is rightly turned down.
    if let Some(early) = run.visits_on(step.side, step.to).find(|it| it.second < step.second && it.step < pop.step) {
        return illegal::on_the_way_to(evidence, early);
    }
    if let Some(fault) = illegal::pushed_in_place_of(evidence, pop, step.to) {
        return Some(fault);
    }
    let is_late = run.moves[pop.step].clock > step.second && !evidence.roles.has_table;
    let is_overtaken =
        step.side == Water && run.visits_on(Hedgehog, step.to).any(|it| it.second >= step.second && it.step < pop.step);
    let is_out_of_order = is_late || is_overtaken || run.visits_on(step.side, step.to).any(|it| it.step < pop.step);
    // A step that was taken, only not in time, was refused by no test.
    let is_taken = run.visits_on(step.side, step.to).any(|it| it.parent == Some(pop.visit));
    is_out_of_order
        .then(|| order::broken_order(evidence))
        .flatten()
        .or_else(|| (!is_taken).then(|| refusal(evidence, pop, step).or_else(|| untried(evidence, pop, step)))?)
}

/// The test that ends the search with its answer on a map that the program gets right.
fn goal_test<'a>(evidence: &Evidence<'a>) -> Option<(&'a Replay, Condition<'a>)> {
    let right = evidence.model.calibration.iter().filter(|(run, claim)| *claim == Some(Outcome::of(&run.map)));
    right.into_iter().find_map(|(run, _)| {
        let in_search =
            run.events.iter().rev().filter(|it| {
                evidence.sites[it.site].loop_line.is_some() && evidence.sites[it.site].kind == SiteKind::Test
            });
        let mut conditions = in_search.filter_map(|event| match event.action {
            Action::Test(outcome) => Condition::settled_by(evidence.syntax(&evidence.sites[event.site]), outcome),
            _ => None,
        });
        Some((run, conditions.find(|it| it.branch().is_some_and(gives_answer))?))
    })
}

/// The hedgehog starts on a way out, and on other maps the program notices one only before it pops that cell.
pub(super) fn start_not_tested(evidence: &Evidence) -> Option<Fault> {
    let start = Coord::start(&evidence.run.map).filter(|start| start.is_exit(&evidence.run.map))?;
    let (run, test) = goal_test(evidence)?;
    let exit = run.ancestry(&run[run.goal?]).into_iter().find(|visit| visit.cell.is_exit(&run.map))?;
    // Some programs test the start by itself, before the search.
    let is_tested_early = (0..evidence.run.events.len())
        .take_while(|it| !matches!(evidence.action(*it), Action::Take(_)))
        .any(|event| evidence.settled(event).and_then(Condition::branch).is_some_and(gives_answer));
    // Or they test each level's cells, the start among them, before any of those moves.
    let first_try =
        run.expansions.iter().filter(|it| run[it.visit].side == Hedgehog).find_map(|it| it.attempts.first())?;
    let pop_loop = run.expansion_behind(exit)?.site.and_then(|pop| evidence.syntax(&evidence.sites[pop]).loop_round());
    let is_for_neighbors =
        pop_loop.is_some_and(|round| round.contains(test.owner) && test.owner.loop_round() != Some(round));
    let is_asked_first = run.events[..first_try.first_read]
        .iter()
        .any(|it| evidence.syntax(&evidence.sites[it.site]).tested_by() == Some(test.owner));
    let is_proven = exit.expansion.is_none() && !is_tested_early && (is_for_neighbors || !is_asked_first);
    Kind::StartNotTested(start).at(test.owner.line(), 0).filter(|_| is_proven)
}

/// The hedgehog is at the way out in time, and the test that notices that on other maps does not.
fn unnoticed(evidence: &Evidence, goal: &Visit, step: Step) -> Option<Fault> {
    let test = goal_test(evidence);
    // A test that is made on the pop has not been asked about an entry that still waits.
    if goal.expansion.is_none() {
        let is_on_pop = test.is_some_and(|(run, _)| popped_last(run).is_some_and(|it| is_way_out(run, it.cell)));
        let waits = (is_on_pop || step.from == goal.cell).then(|| unpopped(evidence, goal, step)).flatten();
        if waits.is_some() || is_on_pop {
            return waits;
        }
    }
    if let Some(fault) = ending::giving_up(evidence, goal, test.map(|(_, test)| test)) {
        return Some(fault);
    }
    let (_, test) = test?;
    // Where the step off the map is never pushed, an exit has had its chance once its neighbours are tried.
    let is_pushed = evidence.runs().any(|run| run.goal.is_some_and(|goal| run[goal].is_queued));
    let own = goal.expansion.map(|it| evidence.run.expansions[it].events.end).filter(|_| step.is_outward && !is_pushed);
    let is_asked_by = |end: &usize| {
        (goal.event..*end)
            .any(|it| evidence.is_during(Hedgehog, it) && evidence.settled(it).is_some_and(|it| it.owner == test.owner))
    };
    let mut afterwards = (goal.event..own.filter(is_asked_by).unwrap_or(evidence.run.events.len()))
        .filter(|event| !evidence.is_during(Water, *event))
        .filter_map(|event| evidence.settled(event))
        .filter(|it| it.owner == test.owner);
    let is_asked_in_vain = afterwards.next().is_some_and(|first| !first.holds) && afterwards.all(|it| !it.holds);
    Kind::GoalMissed(Arrival::of(goal), None).at(test.owner.line(), goal.step).filter(|_| is_asked_in_vain)
}

fn is_way_out(run: &Replay, cell: Coord) -> bool {
    cell.is_goal(&run.map) || cell.is_exit(&run.map)
}

/// The hedgehog's last pop, if it has tried no neighbour.
fn popped_last(run: &Replay) -> Option<&Visit> {
    let last = run.expansions.iter().rfind(|it| run[it.visit].side == Hedgehog)?;
    (last.site.is_some() && last.attempts.is_empty()).then(|| &run[last.visit])
}

/// The test that on other maps ends the search at the pop of a way out ends it at the pop of some other cell.
pub(super) fn false_goal(evidence: &Evidence) -> Option<Fault> {
    let (run, usual) = (evidence.run, goal_test(evidence));
    let is_for_goal = |it: &Condition| match usual {
        Some((usual, test)) => {
            it.owner == test.owner && popped_last(usual).is_some_and(|it| is_way_out(usual, it.cell))
        }
        // Another mistake may spoil those maps. Then it has to hold two numbers against each other, and give the answer.
        None => {
            it.part.operator().starts_with("==")
                && !it.part.has(Tag::Text)
                && it.branch().is_some_and(gives_answer)
                && run.goal.is_none()
        }
    };
    let last = popped_last(run).filter(|it| !is_way_out(run, it.cell) && evidence.tile(it.cell).is_some())?;
    let pop = &run.expansions[last.expansion?];
    let mut tests = pop.events.clone().filter_map(|event| evidence.settled(event));
    let own = tests.find(|it| it.holds && is_for_goal(it))?;
    // The test may ask the den's cell, and the water have written on that.
    let in_den = run.visits_of(Water).find(|it| it.event < pop.events.start && it.cell.is_goal(&run.map));
    in_den
        .and_then(|water| illegal::on_the_way_to(evidence, water))
        .or_else(|| Kind::FalseGoal(Arrival::of(last), own.test()).at(own.part.line(), pop.step))
}
