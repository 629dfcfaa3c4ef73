//! A program may search first, and pick its answer from the tables afterwards.

use super::answer::Answer;
use super::condition::Condition;
use super::evidence::Evidence;
use super::fault::{Fault, Kind, Missed, Origin, Step};
use super::refusal::{barring, origin, read_for};
use super::water;
use crate::checker::judge::printed_path;
use crate::checker::lang::{Syntax, Tag};
use crate::checker::probe::{Coord, Visit};
use crate::engine::Side::Hedgehog;
use crate::map::Direction;
use crate::runs::trace::LineNumber;

/// The tests that are made after the last push, in a loop that pops nothing.
fn later_tests(evidence: &Evidence) -> impl Iterator<Item = usize> {
    let run = evidence.run;
    let searched = run.visits.iter().filter(|it| it.is_queued).map(|it| it.event).max().unwrap_or(run.events.len());
    let is_outside = move |test: &usize| {
        let mut rounds = run.expansions.iter().filter_map(|it| evidence.sites[it.site?].loop_span.as_ref());
        rounds.all(|round| !round.contains(&evidence.site_of(*test).span.start))
    };
    (searched..run.events.len()).filter(|it| evidence.is_test(*it)).filter(is_outside)
}

/// The test that keeps a cell out of the answer, with its read of that cell.
fn leaving_out<'a>(evidence: &'a Evidence<'a>, cell: Coord) -> Option<(Condition<'a>, usize)> {
    let answer = Answer::of(evidence)?;
    let is_candidates = |list: Syntax| answer.chain.iter().any(|it| it.name == list.text());
    let collects = evidence.model.tree.all(Tag::Put).filter(|it| it.container().is_some_and(is_candidates));
    let givers = answer.chain.iter().filter(|it| !it.is_element()).map(|it| it.target).chain(collects);
    let givers: Vec<usize> = givers.filter(|it| it.loop_round().is_some()).map(|it| it.span().start).collect();
    // A scan that looks for one symbol passes over every other cell, and rightly so.
    let is_of_times =
        |it: &Condition| it.part.compares_by_size() && it.owner.loop_round().is_some_and(|round| !round.has(Tag::Take));
    later_tests(evidence).find_map(|event| {
        let (_, test) = barring(evidence, &givers, event).filter(|(_, it)| is_of_times(it))?;
        let is_own =
            |it: &usize| test.owner.contains(evidence.syntax(evidence.site_of(*it))) && evidence.settled(*it).is_none();
        Some((test, read_for(evidence, (0..event).rev().take_while(is_own).last()?..event, test, cell)?))
    })
}

/// The last cell of a true way is reached in time, and left out.
pub(super) fn passed_over(evidence: &Evidence, step: Step) -> Option<Fault> {
    let (test, read) = leaving_out(evidence, step.from)?;
    // A time of the water's that is too early has its cause in the flood.
    water::in_the_way(evidence, read, step.from, step.second - 1).or_else(|| {
        let seen = evidence.reading(read).map(|reading| match origin(evidence, step, read, reading).1 {
            never @ (_, Origin::Filling(_)) => never,
            (reading, _) => (reading, Origin::Unknown),
        });
        Kind::MissedStep(step, Missed::PassedOver(test.test(), seen)).at(test.part.line(), None)
    })
}

/// The end of the route that the answer is about. Of several exits that are reached in one second, `goal` is by the
/// first, but the program may have left that one out, or print the path to another.
pub(super) fn picked<'a>(evidence: &Evidence<'a>, goal: &'a Visit) -> Option<&'a Visit> {
    let run = evidence.run;
    if let Some((_, path)) = printed_path(&evidence.failure.run.output).filter(|_| run.map.problem().has_exits()) {
        let step = |from, letter| run.map.size().step(from, Direction::from_letter(letter)?);
        let end = run.map.hedgehog().and_then(|start| path.chars().try_fold(start, step)).map(Coord::of);
        let is_end = |it: &&Visit| Some(it.cell) == end && it.second == goal.second && it.cell.is_exit(&run.map);
        if let Some(last) = run.visits_of(Hedgehog).find(is_end) {
            return Some(last);
        }
    }
    let is_kept = |exit: &Visit| leaving_out(evidence, exit.cell).is_none();
    match run.ancestry(goal).into_iter().rfind(|it| it.cell.is_exit(&run.map)).filter(|it| !is_kept(it)) {
        Some(exit) => {
            run.visits_of(Hedgehog).find(|it| it.second == exit.second && it.cell.is_exit(&run.map) && is_kept(it))
        }
        None => Some(goal),
    }
}

/// The line that holds the two sides' times against each other, for an entry's cell.
pub(super) fn compared_later(evidence: &Evidence, visit: &Visit) -> Option<LineNumber> {
    let is_of_it = |test: &usize| {
        let [one, other] = [2, 1].map(|back| test.checked_sub(back).and_then(|read| evidence.reading(read)));
        let is_of_two = one
            .zip(other)
            .is_some_and(|(one, other)| one.name != other.name && [one.cell, other.cell] == [visit.cell; 2]);
        is_of_two && evidence.compares(evidence.site_of(*test))
    };
    later_tests(evidence).find(is_of_it).map(|test| evidence.site_of(test).line)
}
