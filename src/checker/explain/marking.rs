//! A cell is entered a second time. This finds why no mark has kept the search out.

use super::evidence::Evidence;
use super::fault::{Lapse, Test};
use super::illegal::reads_before;
use crate::checker::lang::{Syntax, Tag};
use crate::checker::probe::{Action, SiteKind, Visit};

pub(super) fn lapse(evidence: &Evidence, again: &Visit) -> Option<Lapse> {
    let first = evidence.run.visits_on(again.side, again.cell).next()?;
    erased(evidence, again)
        .or_else(|| marked_late(evidence, first, again))
        .or_else(|| unfound(evidence, again))
        .or_else(|| unlike(evidence, again))
}

fn marked_late(evidence: &Evidence, first: &Visit, again: &Visit) -> Option<Lapse> {
    // A time that is noted beside the push is no mark, unless it is read before the next.
    let asked: Vec<&str> = reads_before(evidence, again).iter().map(|it| evidence.site_of(*it).name.as_str()).collect();
    let is_mark = |event: &usize| {
        matches!(evidence.action(*event), Action::Write(at, _) if *at == first.cell)
            && (asked.is_empty()
                || evidence.site_of(*event).kind == SiteKind::Mark
                || asked.contains(&evidence.site_of(*event).name.as_str()))
    };
    let is_unmarked = !(first.event.saturating_sub(2)..again.event.saturating_sub(2)).any(|event| is_mark(&event));
    let pop = &evidence.run.expansions[first.expansion.filter(|_| is_unmarked)?];
    Some(Lapse::MarkedLate(evidence.site_of(pop.events.clone().find(is_mark)?).line))
}

/// The second entry is let in by what the cell held at first. One line has changed that, and another has put it back.
fn erased(evidence: &Evidence, again: &Visit) -> Option<Lapse> {
    /// A recursive search may test a cell only in the call for it.
    const AFTER_A_CALL: usize = 8;
    let in_call = (again.event..evidence.run.events.len()).take(if again.is_call { AFTER_A_CALL } else { 0 });
    let in_call = in_call.filter(|it| matches!(evidence.action(*it), Action::Read(at, _) if *at == again.cell));
    reads_before(evidence, again).into_iter().chain(in_call).find_map(|read| {
        let (reading, eraser) = (evidence.reading(read)?, evidence.write_behind(read)?);
        let is_own = |event: &usize| {
            evidence.reading(*event).is_some_and(|it| it.name == reading.name && it.cell == reading.cell)
        };
        let is_write = |event: &usize| matches!(evidence.action(*event), Action::Write(..));
        let mark = (0..eraser).filter(is_own).rfind(is_write)?;
        let before = (0..mark).rfind(is_own)?;
        let is_put_back = evidence.reading(before)? == reading && evidence.reading(mark)? != reading;
        let origin = evidence.origin_of(eraser);
        Some(Lapse::Erased(evidence.site_of(origin).line, evidence.reading(origin)?)).filter(|_| is_put_back)
    })
}

/// The cell has been put into a set or a list, which is asked right before the second entry and does not have it.
fn unfound(evidence: &Evidence, again: &Visit) -> Option<Lapse> {
    let is_of_cell = |event: &usize| evidence.action(*event).cell() == Some(again.cell);
    let pop = evidence.run.expansion_behind(again)?;
    let read = (pop.events.start..again.event).rfind(|it| matches!(evidence.action(*it), Action::Read(..)))?;
    let tried = pop.attempts.iter().find(|it| it.cell == again.cell).filter(|_| is_of_cell(&read))?.first_read;
    (tried..again.event).rev().filter(|it| *evidence.action(*it) == Action::Test(false)).find_map(|event| {
        let test = evidence.syntax(evidence.site_of(event));
        let call = test.call().filter(|it| ["contains", "has", "includes"].contains(&it.name.text()))?;
        let (name, &[key]) = (call.receiver?.text(), &call.arguments[..]) else { return None };
        let adds = |it: &usize| {
            evidence.site_of(*it).name == name && matches!(evidence.action(*it), Action::Put(..) | Action::Write(..))
        };
        let added = evidence.site_of((0..pop.events.start).filter(is_of_cell).find(adds)?).line;
        let test = Test { line: test.line(), code: test.text().to_owned(), outcome: false };
        is_only_itself(evidence, key).then(|| Lapse::Unfound { added, name: name.to_owned(), test })
    })
}

/// One line puts the cell into a set twice, each time with another number beside it.
fn unlike(evidence: &Evidence, again: &Visit) -> Option<Lapse> {
    let mut marks = evidence
        .run
        .events
        .iter()
        .filter(|it| evidence.sites[it.site].kind == SiteKind::Mark && it.action.cell() == Some(again.cell));
    let first = marks.next()?;
    let second = marks.find(|it| it.site == first.site && it.fields != first.fields)?;
    let site = &evidence.sites[first.site];
    Some(Lapse::Unlike(site.line, site.name.clone(), [evidence.model.entry(first)?, evidence.model.entry(second)?]))
}

/// Whether a value is of a kind that equals nothing but itself.
fn is_only_itself(evidence: &Evidence, key: Syntax) -> bool {
    let tree = &evidence.model.tree;
    let declared = evidence.variables.declaration_of(key);
    let made = declared.filter(|it| !it.node.is(Tag::Loop)).and_then(|it| it.value).unwrap_or(key);
    let is_own_class = |name: Syntax| {
        let is_it = |class: &Syntax| class.field("name").is_some_and(|own| own.text() == name.text());
        let is_comparable = |class: Syntax| {
            class.field("parameters").is_some() || class.mentions("equals") && class.mentions("hashCode")
        };
        tree.all(Tag::Class)
            .find(is_it)
            .is_some_and(|class| class.field("superclass").is_none() && !is_comparable(class))
    };
    let mut types = [Some(made), declared.map(|it| it.node)].into_iter().flatten().filter_map(|it| it.field("type"));
    made.is(Tag::List)
        || made.field("value").is_some_and(|it| it.is(Tag::List))
        || types.any(|it| it.text().ends_with("[]") || is_own_class(it))
}
