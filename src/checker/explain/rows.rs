//! A grid whose rows are all one list, as `[[0] * columns] * rows` makes it.

use super::evidence::Evidence;
use super::fault::{Fault, Kind};
use crate::checker::lang::{Definition, Syntax, Tag};
use crate::checker::probe::Action;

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
