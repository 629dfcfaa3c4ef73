//! A run that ends too soon, or too late, for the answer that its search would give.

use super::answer::Answer;
use super::condition::Condition;
use super::evidence::Evidence;
use super::fault::{Arrival, Early, Fault, Kind};
use super::refusal::gives_answer;
use crate::checker::lang::{Definition, Syntax, Tag};
use crate::checker::probe::{Action, Replay, SiteKind, Visit};
use crate::engine::Outcome;
use crate::engine::Side::{Hedgehog, Water};

/// The statements that end the whole program.
pub(super) fn exits<'a>(evidence: &Evidence<'a>) -> impl Iterator<Item = Syntax<'a>> {
    let is_end_of_main =
        |it: Syntax| it.is(Tag::Return) && it.enclosing(Tag::Function).and_then(Syntax::function_name) == Some("main");
    evidence.model.tree.root().descendants().filter(move |it| it.is(Tag::Exit) || is_end_of_main(*it))
}

/// Nothing at all runs for a map that comes after another. By itself, that map ends in a branch with an exit.
pub(super) fn exit_before_last_map(evidence: &Evidence, alone: &Replay) -> Option<Fault> {
    let failure = evidence.failure;
    let is_cut_off = evidence.run.events.is_empty()
        && failure.run.is_success()
        && failure.trial.expected().starts_with(failure.run.output.trim_end());
    let branch_of = |site| evidence.guarded_by(&evidence.sites[site]);
    let mut tests = alone.events.iter().rev().filter(|it| evidence.sites[it.site].kind == SiteKind::Test);
    let last = tests.next().and_then(|it| branch_of(it.site));
    // The map before may have ended in another branch than this one.
    let mut in_branches = exits(evidence).filter(|it| it.enclosing(Tag::If).is_some());
    let exit = match failure.trial.0[..failure.case].last() {
        Some(before) if *before == alone.map => in_branches.find(|it| last.is_some_and(|last| last.contains(*it))),
        _ => in_branches.next().filter(|_| in_branches.next().is_none()),
    };
    Kind::EarlyEnd(Early::Exit).at(exit.filter(|_| is_cut_off)?.line(), None)
}

/// A special case gives the answer, which is written out or printed in its branch, before any search.
pub(super) fn answer_before_search(evidence: &Evidence) -> Option<Fault> {
    let has_searched = |run: &Replay| run.expansions.iter().any(|it| run[it.visit].side == evidence.leader());
    if has_searched(evidence.run) || !evidence.runs().any(has_searched) {
        return None;
    }
    let printed = evidence.failure.run.output.trim();
    let is_printed = |it: &Syntax| {
        it.integer().is_some_and(|number| printed.parse() == Ok(number))
            || it.quoted().is_some_and(|text| text.trim_end_matches("\\n") == printed)
    };
    let is_given = |it: &Syntax| it.ancestors().any(|above| above.is_any(&[Tag::Return, Tag::Print]));
    let mut tests = (0..evidence.run.events.len()).rev().filter_map(|it| Some((it, evidence.settled(it)?)));
    let (_, test) =
        tests.find(|(_, it)| it.branch().is_some()).filter(|(event, _)| !evidence.is_during(Water, *event))?;
    let last_print = (0..evidence.run.events.len()).rfind(|it| *evidence.action(*it) == Action::Print);
    let own_print = last_print.map(|it| evidence.syntax(evidence.site_of(it))).filter(|it| test.owner.contains(*it));
    let answer = test.branch()?.descendants().filter(is_printed).find(is_given).or(own_print)?;
    // A test of what a search has found is no special case, even where that search was not seen.
    let is_before_search = |run: &Replay| {
        let first_pop = run.expansions.iter().find(|it| run[it.visit].side == evidence.leader());
        let before = &run.events[..first_pop.map_or(0, |it| it.events.start)];
        before.iter().any(|it| test.owner.span().contains(&evidence.sites[it.site].span.start))
    };
    Kind::EarlyEnd(Early::Answer(test.test(), printed.to_owned()))
        .at(answer.line(), None)
        .filter(|_| evidence.runs().any(is_before_search))
}

/// The search goes on after its first way out, and a later one takes that one's place as the answer.
pub(super) fn answer_replaced(evidence: &Evidence, printed: u32) -> Option<Fault> {
    let (run, answer) = (evidence.run, Answer::of(evidence)?);
    let Outcome::Escaped { seconds: right } = evidence.truth else { return None };
    // A constant is the same each time.
    let is_worked_out = |it: &Definition| !it.is_element() && !it.uses().is_empty() && !it.uses().contains(&it.name);
    let replaces = |set: &Definition| {
        let owner = set.target.enclosing(Tag::If).filter(|_| is_worked_out(set))?;
        let holds = |event| {
            evidence
                .settled(event)
                .is_some_and(|it| it.owner == owner && it.branch().is_some_and(|it| it.contains(set.target)))
        };
        let pops = run.expansions.iter().filter(|it| run[it.visit].side == Hedgehog && it.events.clone().any(holds));
        let entries: Vec<&Visit> = pops.map(|it| &run[it.visit]).collect();
        let (first, last) = (*entries.first()?, *entries.last()?);
        let is_at_way_out = |it: &Visit| {
            it.cell.neighbors().into_iter().chain([it.cell]).any(|at| at.is_goal(&run.map) || at.is_exit(&run.map))
        };
        let is_proven = printed > right && first.second + printed == last.second + right && is_at_way_out(first);
        let (first, last) = (Arrival::of(first), Arrival::of(last));
        is_proven
            .then(|| Kind::AnswerReplaced { name: set.name.to_owned(), first, last }.at(set.target.line(), None))?
    };
    answer.chain.iter().find_map(|set| replaces(set))
}

/// The search has paid the water no heed. Afterwards a test finds it on the one route that was kept, and gives up.
pub(super) fn tested_afterwards(evidence: &Evidence) -> Option<Fault> {
    let (run, word) = (evidence.run, evidence.run.map.problem().failure);
    let searched = run.visits.iter().filter(|it| it.is_queued).map(|it| it.event).max()?;
    let answer = Answer::of(evidence);
    let sets_flag = |branch: Syntax| answer.as_ref().is_some_and(|it| it.names.is_empty() && it.is_given_in(branch));
    let gives_up = |it: &Condition| {
        it.branch().is_some_and(|it| !it.has(Tag::Loop) && (it.text().contains(word) || sets_flag(it)))
    };
    let mut tests = (searched..run.events.len()).filter_map(|it| Some((it, evidence.settled(it)?)));
    let (event, test) = tests.rfind(|(_, it)| !word.is_empty() && gives_up(it))?;
    let mut own = (searched..event).rev().take_while(|it| test.part.contains(evidence.syntax(evidence.site_of(*it))));
    let cell = own.find_map(|read| evidence.reading(read))?.cell;
    let visit = run.visits_on(Hedgehog, cell).next().filter(|it| evidence.due(cell) <= it.second)?;
    let mut rounds = run.expansions.iter().filter_map(|it| evidence.sites[it.site?].loop_span.as_ref());
    let is_outside = rounds.all(|round| !round.contains(&test.owner.span().start));
    Kind::TestedAfterwards { arrival: Arrival::of(visit), due: evidence.due(cell), test: test.test() }
        .at(test.part.line(), visit.step)
        .filter(|_| is_outside && test.part.compares_by_size() && evidence.truth != Outcome::Trapped)
}

/// The hedgehog is at the way out in time, and a later test has the program give up all the same. That test either reads
/// a way out's cell, or comes after the `usual` test for the goal has held.
pub(super) fn giving_up(evidence: &Evidence, goal: &Visit, usual: Option<Condition>) -> Option<Fault> {
    let (run, word) = (evidence.run, evidence.run.map.problem().failure);
    let print = (goal.event..run.events.len()).rfind(|it| *evidence.action(*it) == Action::Print)?;
    let says_it = evidence.syntax(evidence.site_of(print));
    let (event, test) = (goal.event..run.events.len())
        .rev()
        .filter(|it| *it < print || says_it.contains(evidence.syntax(evidence.site_of(*it))))
        .find_map(|it| Some((it, evidence.settled(it)?)))?;
    let statement = test.owner.and_ancestors().find(|it| it.is_statement())?;
    // Of a `?:`, it is the arm that has to say it.
    let said = if statement.is(Tag::If) { says_it } else { test.arms()?[0]? };
    let is_plain = !word.is_empty() && statement.contains(says_it) && said.text().contains(word);
    let has_held = |it: Condition| {
        it.holds && it.branch().is_some_and(gives_answer) && usual.is_some_and(|usual| usual.owner == it.owner)
    };
    let reads_way_out = |read: usize| {
        test.part.contains(evidence.syntax(evidence.site_of(read)))
            && evidence.action(read).cell().is_some_and(|at| at.is_exit(&run.map))
    };
    let is_telling = (goal.event..event).any(|it| reads_way_out(it) || evidence.settled(it).is_some_and(has_held));
    Kind::GoalMissed(Arrival::of(goal), Some(test.test())).at(test.part.line(), None).filter(|_| is_plain && is_telling)
}
