//! Output that is not as the judge wants it, whatever the search has found.

use super::answer::Answer;
use super::evidence::Evidence;
use super::fault::{Fault, Kind, Misprint};
use crate::checker::judge::{SMALL_MAP, Slip, flaw, printed_path};
use crate::checker::lang::{Syntax, Tag, Tree, output_paths};
use crate::checker::probe::Action;
use crate::engine::{Outcome, Side};
use crate::map::{AnswerFormat, Direction};
use crate::runs::trace::LineNumber;

pub(super) fn extra_output(evidence: &Evidence) -> Option<Fault> {
    let failure = Some(evidence.failure).filter(|failure| failure.has_extra_output())?;
    let (output, expected) = (failure.run.output.trim(), failure.trial.expected());
    let mut prints = (0..evidence.run.events.len()).filter(|event| *evidence.action(*event) == Action::Print);
    // In `print(search())`, the probe of the print comes before all that the search prints.
    let waits = |event: &usize| evidence.syntax(evidence.site_of(*event)).descendants().any(|it| it.callee().is_some());
    let first = prints.clone().find(|event| !waits(event)).or(prints.clone().next())?;
    let last = prints.next_back().unwrap_or(first);
    let is_after = output.lines().next() == expected.lines().next() && !output.ends_with(expected.trim());
    let (print, extra) = if is_after { (last, output.lines().last()?) } else { (first, output.lines().next()?) };
    let leaves = short_break(evidence, first).filter(|_| evidence.site_of(first).span == evidence.site_of(last).span);
    let printer = evidence.site_of(print).line;
    Kind::ExtraOutput(extra.to_owned(), leaves.map(|_| printer)).at(leaves.unwrap_or(printer), None)
}

/// A `break` that follows a print, and leaves a loop inside the one that pops.
fn short_break(evidence: &Evidence, print: usize) -> Option<LineNumber> {
    let pop = evidence.run.expansions.iter().rfind(|it| it.events.contains(&print))?;
    let (outer, print) = (evidence.pop_loop(pop)?, evidence.syntax(evidence.site_of(print)));
    let jump = print.enclosing(Tag::Block)?.children().pop().filter(|it| it.is(Tag::Break))?;
    jump.loop_round().filter(|own| *own != outer && outer.contains(*own)).map(|_| jump.line())
}

/// The answers to several maps are right, and wrongly put together.
pub(super) fn misjoined(evidence: &Evidence) -> Option<Fault> {
    let (failure, expected) = (evidence.failure, evidence.failure.trial.expected());
    let (answers, printed): (Vec<&str>, Vec<&str>) = (expected.lines().collect(), failure.run.output.lines().collect());
    let piled_up = (1..=answers.len()).flat_map(|count| &answers[..count]);
    let is_run_on = printed.get(failure.case).zip(answers.get(failure.case..failure.case + 2));
    let misprint = match is_run_on {
        _ if failure.trial.0.len() == 1 => return None,
        _ if piled_up.eq(printed.iter().filter(|line| !line.is_empty())) => Misprint::Repeats,
        Some((line, both)) if failure.differs_invisibly() && line.starts_with(&both.concat()) => Misprint::NoLineBreak,
        _ => return None,
    };
    // Text that is collected gets its line breaks somewhere else than where it is printed.
    let print = evidence.run.events.iter().rfind(|it| it.action == Action::Print).map(|it| &evidence.sites[it.site])?;
    let is_for_each_map = print.loop_span.is_some()
        || evidence
            .syntax(print)
            .enclosing(Tag::Function)
            .and_then(Syntax::function_name)
            .is_some_and(|name| name != "main");
    let line = match answers.get(failure.case) {
        _ if is_for_each_map => print.line,
        Some(answer) if misprint == Misprint::NoLineBreak => collected_bare(evidence, answer)?,
        _ => return None,
    };
    Kind::Misprint(misprint).at(line, None)
}

/// The one statement that has run and hands just this answer to a call, where another hands that one a line break.
fn collected_bare(evidence: &Evidence, answer: &str) -> Option<LineNumber> {
    let statements = || evidence.model.tree.all(Tag::Simple);
    let is_bare = |statement: &Syntax| {
        let Some(call) = statement.children().first().and_then(|it| it.call()) else { return false };
        let has_break =
            |other: Syntax| call.receiver.is_some_and(|it| other.mentions(it.text())) && has_text(other, "\\n");
        matches!(call.arguments[..], [only] if only.quoted().unwrap_or(only.text()) == answer)
            && statements().any(|other| other != *statement && has_break(other))
            && !evidence.is_skipped(*statement)
    };
    let mut bare = statements().filter(is_bare);
    bare.next().filter(|_| bare.next().is_none()).map(Syntax::line)
}

fn has_text(node: Syntax, word: &str) -> bool {
    node.find_all(Tag::Text).any(|text| text.text().contains(word))
}

/// Whether it has found no way out, and says so with a number that no escape takes.
pub(super) fn gives_up_by_number(evidence: &Evidence, truth: Outcome) -> bool {
    let is_zero = evidence.failure.claim() == Outcome::Escaped { seconds: 0 } && evidence.leader() == Side::Hedgehog;
    // One that prints the word anywhere knows it, so its number means something else.
    let knows_the_word = has_text(evidence.model.tree.root(), evidence.run.map.problem().failure);
    let is_plain = evidence.run.goal.is_none() && evidence.obstacle.is_none() && !knows_the_word;
    // No count of a search on a small map comes near that, so it stands for "never".
    const HUGE: u32 = 9999;
    let is_huge = matches!(evidence.failure.claim(), Outcome::Escaped { seconds: HUGE.. })
        && evidence.run.map.size().cells() <= SMALL_MAP;
    truth == Outcome::Trapped
        && evidence.run.map.problem().answer != AnswerFormat::Path
        && (is_zero && is_plain || is_huge)
}

/// A print has run and nothing has come out. That says nothing of the search.
pub(super) fn lost_output(evidence: &Evidence) -> Option<Fault> {
    let print =
        evidence.run.events.iter().rfind(|it| it.action == Action::Print && evidence.failure.run.output.is_empty())?;
    to_file(evidence).or_else(|| unflushed(evidence, evidence.syntax(&evidence.sites[print.site])))
}

fn to_file(evidence: &Evidence) -> Option<Fault> {
    // Under an `if` or an `#ifdef`, it may be meant for its author's machine alone.
    let is_always_run = |path: &Syntax| {
        let statement = path.ancestors().find(|it| it.is_any(&[Tag::Simple, Tag::Declaration]));
        statement.is_some_and(|it| it.is_under(Tag::Block)) && path.enclosing(Tag::If).is_none()
    };
    Kind::Misprint(Misprint::ToFile).at(output_paths(&evidence.model.tree).find(is_always_run)?.line(), None)
}

/// It goes to one of Java's writers, which either no line flushes, or which is surely given some text.
fn unflushed(evidence: &Evidence, print: Syntax) -> Option<Fault> {
    let writer = print.descendants().find_map(Syntax::call)?.receiver?.text();
    evidence.variables.named(writer).find(|it| it.value.is_some_and(|value| value.text().contains("Writer(")))?;
    let mut calls = evidence.model.tree.all(Tag::Call).filter_map(Syntax::call);
    let can_flush = calls
        .any(|it| ["flush", "close"].contains(&it.name.text()) && it.receiver.is_some_and(|it| it.text() == writer));
    let has_text = print.descendants().any(|it| it.quoted().is_some_and(|text| !text.is_empty()));
    Kind::Misprint(Misprint::Unflushed(writer.to_owned())).at(print.line(), None).filter(|_| !can_flush || has_text)
}

/// The program prints nothing. It may have found the answer in a function, whose caller drops it.
pub(super) fn silence(evidence: &Evidence) -> Option<Fault> {
    let (last, expected) =
        (evidence.site_of(evidence.run.events.len().checked_sub(1)?), evidence.failure.trial.expected());
    let gives_a_value = |function: &Syntax| function.find_all(Tag::Return).any(|it| it.has(Tag::Name));
    let name = evidence.syntax(last).enclosing(Tag::Function).filter(gives_a_value).and_then(Syntax::function_name);
    let calls =
        evidence.model.tree.all(Tag::Call).filter(|it| it.call().is_some_and(|it| Some(it.name.text()) == name));
    match (name, &calls.collect::<Vec<_>>()[..]) {
        (Some(name), [call]) if call.is_under(Tag::Simple) => {
            Kind::Misprint(Misprint::Dropped { function: name.to_owned(), expected }).at(call.line(), None)
        }
        _ => Kind::Misprint(Misprint::Silence { expected }).at(last.line, None),
    }
}

pub(super) fn misprint(evidence: &Evidence, truth: Outcome, is_search_wrong: bool) -> Option<Fault> {
    let (failure, problem) = (evidence.failure, evidence.run.map.problem());
    let printed = failure.run.output.trim().lines().last().unwrap_or("").trim().to_owned();
    let has_wrong_word = failure.has_wrong_word() || gives_up_by_number(evidence, truth);
    let is_the_only_fault = !is_search_wrong && !failure.has_extra_output();
    // Where there is an escape, a word is no word for failure that is merely misspelt.
    if !(has_wrong_word && !printed.is_empty() && truth == Outcome::Trapped || is_the_only_fault) {
        return None;
    }
    let expected = failure.trial.expected();
    if printed.is_empty() {
        return silence(evidence);
    }
    let answer = Answer::of(evidence)?;
    if problem.answer == AnswerFormat::Path && truth != Outcome::Trapped && printed != "YES" && !has_wrong_word {
        let word = failure.run.output.split_whitespace().next()?;
        if word == "YES" {
            return wrong_path(evidence, &answer);
        }
        let prints = (0..evidence.run.events.len()).filter(|event| *evidence.action(*event) == Action::Print);
        let print = prints.map(|event| evidence.syntax(evidence.site_of(event))).find(|it| has_text(*it, word))?;
        return Kind::Misprint(Misprint::Text { printed: word.to_owned(), expected: "YES".to_owned() })
            .at(print.line(), None);
    }
    // A large first value is right in itself, and only has to be tested for in the end.
    let is_a_start = |value: Syntax| value.integer().is_some_and(|it| it > 0);
    // The word may be written in one place and printed in another.
    let mut places = [answer.print].into_iter().chain(answer.chain.iter().filter_map(|it| it.value));
    let place = places.find(|it| {
        has_wrong_word
            && printed.len() > 1
            && !is_a_start(*it)
            && (has_text(*it, &printed) || printed.parse::<i64>().is_ok() && it.text() == printed)
    });
    Kind::Misprint(Misprint::Text { printed, expected }).at(place.unwrap_or(answer.print).line(), None)
}

fn wrong_path(evidence: &Evidence, answer: &Answer) -> Option<Fault> {
    let (length, path) = printed_path(&evidence.failure.run.output)?;
    if let Some(flaw) = flaw(&evidence.run.map, &path) {
        return Kind::Misprint(Misprint::BadPath(flaw)).at(answer.last_print.line(), None);
    }
    let (printed, expected) = (length.to_owned(), path.len().to_string());
    (printed != expected).then_some(Kind::Misprint(Misprint::Text { printed, expected }))?.at(answer.print.line(), None)
}

/// Every path is right with other letters, and one line gives all of those.
pub(crate) fn wrong_letters(tree: &Tree, slip: &Slip) -> Option<Fault> {
    let Slip::BadPath(Some(rereading)) = slip else { return None };
    let has_one = |it: &Syntax| {
        let text = it.quoted().filter(|text| text.chars().all(|letter| Direction::from_letter(letter).is_some()));
        !it.is_under(Tag::Comparison)
            && text.is_some_and(|text| rereading.letters.iter().any(|(own, _)| text.contains(*own)))
    };
    let mut lines = tree.all(Tag::Text).filter(has_one).map(Syntax::line);
    let line = lines.next().filter(|first| lines.all(|it| it == *first))?;
    Kind::Misprint(Misprint::Letters).at(line, None)
}
