//! Rows that do not keep what is written. They are shared, as by `[[0] * columns] * rows` or a shallow copy, or are strings.

use super::evidence::Evidence;
use super::fault::{Fault, Kind, Reading, Value};
use crate::checker::lang::{Definition, Syntax, Tag};
use crate::checker::probe::{Action, Event, Replay, SiteKind};
use crate::engine::FloodTimes;

/// The source has to repeat a row, and the log has to show one value in two of them.
pub(super) fn shared_rows(evidence: &Evidence) -> Option<Fault> {
    // Rows that are replaced one by one, as when the map is read, are no longer shared.
    let keeps_its_rows = |grid: &&Definition| {
        let is_row = |it: &Definition| it.target.subscript().is_some_and(|(list, _)| !list.is(Tag::Subscript));
        !evidence.variables.named(grid.name).any(is_row)
    };
    let grids = evidence.variables.all.iter().filter(|it| !it.is_element() && it.value.is_some_and(repeats_a_row));
    grids.filter(keeps_its_rows).find_map(|grid| {
        let mut writes = Vec::new();
        (0..evidence.run.events.len()).filter(|event| evidence.site_of(*event).name == grid.name).find_map(|event| {
            let own = evidence.reading(event)?;
            if matches!(evidence.action(event), Action::Write(..)) {
                writes.push((own, evidence.site_of(event).line));
                return None;
            }
            let (last, writer) = writes.iter().rfind(|(it, _)| it.cell.column == own.cell.column)?;
            let is_foreign = last.value == own.value && writes.iter().all(|(it, _)| it.cell != own.cell);
            let step = evidence.run.moves.iter().position(|it| it.event >= event);
            Kind::SharedRows { written: last.cell, writer: *writer, read: own }
                .at(grid.target.line(), step)
                .filter(|_| is_foreign)
        })
    })
}

fn repeats_a_row(value: Syntax) -> bool {
    let is_row = |it: Syntax| it.has(Tag::Sequence) || it.has(Tag::List) || it.text().contains("Array(");
    let holds_a_row = |list: &Syntax| list.is(Tag::List) && matches!(list.children()[..], [row] if is_row(row));
    let filling = value.call().filter(|it| it.name.text() == "fill").and_then(|it| it.arguments.first().copied());
    value.operator() == "*" && value.children().iter().any(holds_a_row) || filling.is_some_and(is_row)
}

/// The source has to copy only the list of rows. And one scan has to write a cell in one of the two grids, find it in
/// the other, and spread from there.
pub(super) fn shallow_copy(evidence: &Evidence) -> Option<Fault> {
    let run = evidence.run;
    evidence.variables.all.iter().filter(|it| !it.is_element()).find_map(|copy| {
        let names = [copy.name, copied_by(copy.value?)?];
        let is_write = |event: usize| matches!(evidence.action(event), Action::Write(..));
        (0..run.events.len()).filter(|event| is_write(*event)).find_map(|write| {
            let (site, mark) = (evidence.site_of(write), evidence.reading(write)?);
            let other = names[1 - names.iter().position(|name| *name == site.name)?];
            let rounds = evidence.syntax(site).ancestors().filter(|it| it.is(Tag::Loop) && !it.contains(copy.target));
            let scan =
                rounds.last().filter(|it| it.enclosing(Tag::Function) == copy.target.enclosing(Tag::Function))?;
            // A function that it calls may make tests of its own.
            let is_in_scan =
                |event: &usize| scan.span().contains(&evidence.site_of(*event).span.start) || evidence.is_test(*event);
            let mut rest = (write + 1..run.events.len()).take_while(is_in_scan);
            let read = Reading { name: other.to_owned(), ..mark.clone() };
            rest.find(|event| !is_write(*event) && evidence.reading(*event).as_ref() == Some(&read))?;
            let is_spread = |event: &usize| {
                let next = evidence.reading(*event).filter(|it| is_write(*event) && it.name == mark.name);
                next.is_some_and(|it| it.cell.touches(mark.cell) && evidence.due(it.cell) > evidence.due(mark.cell))
            };
            let spread = rest.find(is_spread).filter(|_| (1..FloodTimes::NEVER).contains(&evidence.due(mark.cell)))?;
            let step = run.moves.iter().position(|it| it.event >= spread);
            Kind::ShallowCopy { writer: site.line, mark, other: read.name }.at(copy.target.line(), step)
        })
    })
}

/// In every run, a grid that is made just once still has the map's own symbols after each write to it.
pub(super) fn lost_write(evidence: &Evidence) -> Option<Fault> {
    let is_as_read = |run: &Replay, event: &Event| match event.action {
        Action::Read(cell, Some(code)) => cell.tile(&run.map).is_some_and(|it| evidence.symbol(it) as i64 == code),
        _ => true,
    };
    // A copy of another grid may be made anew for each second.
    let is_copy =
        |it: &Definition| {
            evidence.sites.0.iter().any(|read| {
                read.kind == SiteKind::Read && read.name != it.name && it.uses().contains(&read.name.as_str())
            })
        };
    let never_changes = |name: &str| {
        let is_of_it = |it: &&Event| evidence.sites[it.site].name == name;
        let mut makings = evidence.variables.named(name).filter(|it| !it.is_element() && it.value.is_some());
        let is_in_search = |round: Syntax| round.loop_round().is_some() || !evidence.run.map.problem().counted;
        makings.next().is_some_and(|it| !it.target.loop_round().is_some_and(is_in_search) && !is_copy(it))
            && makings.next().is_none()
            && evidence.runs().all(|run| run.events.iter().filter(is_of_it).all(|it| is_as_read(run, it)))
    };
    let mut grids = evidence.sites.iter().filter(|(_, it)| it.kind == SiteKind::Write);
    let has_strings = evidence.model.tree.grammar.probes.ignores_writes_to_strings;
    let (site, _) = grids.find(|(_, it)| has_strings && never_changes(&it.name))?;
    Replay::events_at(evidence.run, site).find_map(|write| {
        let written = evidence.reading(write).filter(|it| matches!(it.value, Value::Symbol(_)))?;
        let read_back = |event: usize| {
            let read = evidence.reading(event).filter(|_| matches!(evidence.action(event), Action::Read(..)))?;
            ((&read.name, read.cell) == (&written.name, written.cell) && read.value != written.value)
                .then_some((event, read))
        };
        let (event, read) = (write..evidence.run.events.len()).find_map(read_back)?;
        let step = evidence.run.moves.iter().position(|it| it.event >= write);
        Kind::LostWrite { written, read, reader: evidence.site_of(event).line }.at(evidence.sites[site].line, step)
    })
}

/// The variable of which this is a copy that is one level deep.
fn copied_by(value: Syntax<'_>) -> Option<&str> {
    const FORMS: [(&str, &str); 8] = [
        ("", "[:]"),
        ("", ".copy()"),
        ("copy.copy(", ")"),
        ("copy(", ")"),
        ("list(", ")"),
        ("", ".clone()"),
        ("", ".slice()"),
        ("[...", "]"),
    ];
    let mut inner = FORMS.iter().filter_map(|(before, after)| value.text().strip_prefix(before)?.strip_suffix(after));
    inner.find(|name| value.mentions(name))
}
