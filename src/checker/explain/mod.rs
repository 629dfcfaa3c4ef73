//! From the steps of a wrong run and the rules to a typed [`Fault`].
//!
//! The answer decides, and the steps only explain. Right programs break the rules in harmless ways, by pushing a doomed
//! cell or by sparing a visited one from the water. So nothing here is asked unless the answer is wrong, and then it
//! follows that answer back to its cause. The probes do not see everything, so what was not seen proves nothing: a fault
//! is told only if its [facts](proof) are in the log.

mod answer;
mod condition;
mod count;
mod counter;
mod coverage;
mod crash;
mod drowning;
mod ending;
mod evidence;
mod fault;
mod illegal;
mod input;
mod leftover;
mod marking;
mod missed;
mod order;
mod output;
mod picking;
mod proof;
mod refusal;
mod rows;
mod slow;
mod start;
mod table;
mod traceback;
mod turns;
mod unpopped;
mod untried;
mod waste;
mod water;

pub(crate) use evidence::Evidence;
pub(crate) use fault::*;
pub(crate) use input::swapped_sizes;
pub(crate) use output::wrong_letters;
pub(crate) use proof::Fact;
pub(crate) use slow::{heaviest_line, hungriest_lines, slow_lines};

use crate::checker::judge::Verdict;
use crate::checker::probe::{Action, Event, Expansion, Obstacle, Replay, Visit};
use crate::checker::run::Overflow;
use crate::engine::{Outcome, Side};
use crate::map::Tile;

/// The one that matters most comes first. `overflows` are what a sanitizer has seen on the same map. `alone` is the
/// run on that map by itself, where the failure needs others before it.
pub(crate) fn explain(evidence: &Evidence, overflows: &[Overflow], alone: Option<&Replay>) -> Vec<Fault> {
    let faults = match evidence.failure.verdict {
        Verdict::WrongAnswer if let Some(fault) = output::misjoined(evidence) => vec![Some(fault)],
        // Every answer is right, so the search is not to blame.
        _ if evidence.failure.trial.0.len() > 1 && evidence.failure.differs_invisibly() => Vec::new(),
        _ if let Some(alone) = alone => {
            vec![ending::exit_before_last_map(evidence, alone).or_else(|| leftover::leftover(evidence, alone))]
        }
        _ if let Some(fault) = crash::overflow(evidence, overflows) => vec![Some(fault)],
        _ if evidence.obstacle == Some(Obstacle::Unsteady) => Vec::new(),
        Verdict::Crash => vec![crash::crash(evidence, plain_fault(evidence).filter(|it| it.is_proven(evidence)))],
        Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit => {
            // A wild step is harmless on a map that was answered rightly.
            let is_lost = evidence.is_cut_short && !evidence.has_passed;
            vec![is_lost.then(|| plain_fault(evidence)).flatten().or_else(|| waste::waste(evidence))]
        }
        Verdict::WrongAnswer if let Some(fault) = output::lost_output(evidence) => vec![Some(fault)],
        // What was not seen to its end cannot explain an answer.
        Verdict::WrongAnswer if evidence.is_cut_short => Vec::new(),
        Verdict::WrongAnswer => {
            let truth = evidence.truth;
            let is_search_wrong = evidence.failure.is_search_wrong() && !output::gives_up_by_number(evidence, truth);
            let search = || {
                // The steps that are made of such a table are often misread.
                let table = table::wrong_table(evidence);
                start::never_called(evidence)
                    .or_else(|| ending::answer_before_search(evidence))
                    .or_else(|| missed::start_not_tested(evidence))
                    .or_else(|| plain_fault(evidence).filter(|it| table.is_none() || it.is_proven(evidence)))
                    .or(table)
                    .or_else(|| wrong_answer(evidence, truth))
            };
            vec![
                is_search_wrong.then(search).flatten(),
                output::extra_output(evidence),
                output::misprint(evidence, truth, is_search_wrong),
            ]
        }
    };
    faults.into_iter().flatten().filter(|fault| fault.is_proven(evidence)).collect()
}

/// A fault so plain that it is named first, since whatever else goes wrong may follow from it.
fn plain_fault(evidence: &Evidence) -> Option<Fault> {
    let run = evidence.run;
    let is_wild = |visit: &&Visit| match visit.parent {
        None => true,
        Some(_) if evidence.tile(visit.cell).is_none() && illegal::landing(evidence, visit.cell).is_some() => true,
        Some(parent) => evidence.obstacle.is_none() && !run[parent].cell.touches(visit.cell),
    };
    start::foreign_symbol(evidence)
        .or_else(|| rows::shared_rows(evidence))
        .or_else(|| rows::shallow_copy(evidence))
        .or_else(|| rows::lost_write(evidence))
        .or_else(|| input::line_end(evidence))
        .or_else(|| input::whole_row(evidence))
        .or_else(|| input::reshaped(evidence))
        .or_else(|| input::misread(evidence))
        .or_else(|| count::byte_overflow(evidence))
        .or_else(|| start::short_scan(evidence))
        .or_else(|| start::loose_pick(evidence))
        .or_else(|| start::stray_cells(evidence))
        .or_else(|| run.visits.iter().filter(is_wild).find_map(|visit| illegal::illegal_step(evidence, visit)))
}

fn wrong_answer(evidence: &Evidence, truth: Outcome) -> Option<Fault> {
    let run = evidence.run;
    match (evidence.failure.claim(), run.goal.map(|goal| &run[goal])) {
        _ if evidence.obstacle.is_some() && evidence.leader() == Side::Water => start::idle_side(evidence),
        _ if evidence.leader() == Side::Water => coverage::wrong_flood(evidence),
        // The hedgehog's own steps can still be held against the rules.
        (Outcome::Escaped { .. }, Some(goal)) if evidence.obstacle == Some(Obstacle::NoSearch(Side::Water)) => {
            start::idle_side(evidence)
                .or_else(|| run.ancestry(goal).into_iter().find_map(|it| drowning::drowning(evidence, it)))
        }
        (Outcome::Trapped, _) if evidence.obstacle == Some(Obstacle::NoSearch(Side::Water)) => {
            start::idle_side(evidence).or_else(|| missed::missed_route(evidence))
        }
        _ if evidence.obstacle.is_some() => start::idle_side(evidence),
        (Outcome::Trapped, _) => ending::tested_afterwards(evidence)
            .or_else(|| missed::missed_route(evidence))
            .or_else(|| water::in_the_den(evidence)),
        (Outcome::Escaped { seconds }, _) if let Some(fault) = ending::answer_replaced(evidence, seconds) => {
            Some(fault)
        }
        _ if let Some(fault) = missed::false_goal(evidence) => Some(fault),
        // With no word for failure, it prints whatever its table holds.
        (_, None) if run.map.problem().failure.is_empty() => {
            illegal::stray_step(evidence).or_else(|| missed::missed_route(evidence))
        }
        (Outcome::Escaped { seconds }, None) => {
            illegal::stray_step(evidence).or_else(|| count::without_arrival(evidence, seconds))
        }
        (Outcome::Escaped { seconds }, Some(goal)) => {
            let is_wet = |visit: &Visit| evidence.due(visit.cell) <= visit.second;
            // A route that breaks no rule and is still not the answer is too long.
            let mut route = picking::picked(evidence, goal).into_iter().flat_map(|last| run.ancestry(last));
            let bad = route.find(|it| is_wet(it) || illegal::illegal_step(evidence, it).is_some());
            match bad {
                _ if truth == (Outcome::Escaped { seconds: goal.second }) && seconds == goal.second => None,
                // The number may be that of a way through rock, and then the count is right.
                _ if truth == (Outcome::Escaped { seconds: goal.second }) && may_go_through_rock(evidence) => None,
                _ if truth == (Outcome::Escaped { seconds: goal.second }) => {
                    illegal::stray_step(evidence).or_else(|| count::miscount(evidence, seconds, goal))
                }
                Some(visit) => illegal::illegal_step(evidence, visit).or_else(|| drowning::drowning(evidence, visit)),
                // A step that is left out cannot make a route too short.
                None if matches!(truth, Outcome::Escaped { seconds: right } if goal.second < right) => None,
                None => missed::missed_route(evidence).or_else(|| count::farther_exit(evidence, seconds, goal)),
            }
        }
    }
}

fn may_go_through_rock(evidence: &Evidence) -> bool {
    let run = evidence.run;
    let tries_from_rock =
        |pop: &Expansion| evidence.tile(run[pop.visit].cell) == Some(Tile::Rock) && !pop.attempts.is_empty();
    let is_rock_at_edge = |cell| evidence.tile(cell) == Some(Tile::Rock) && evidence.is_at_edge(cell);
    let pushes_one = |event: &Event| matches!(event.action, Action::Put(cell, _) if is_rock_at_edge(cell));
    run.expansions.iter().any(tries_from_rock) || run.map.problem().has_exits() && run.events.iter().any(pushes_one)
}
