//! A statement that has been forgotten. Each operator is asked about the statement that it would follow.

use super::context::{Context, Structure};
use super::mutation::{Edit, Place, Proposal, editing, replacing};
use crate::checker::lang::{Definition, Syntax, Tag};

fn adding(context: &Context, anchor: Syntax, statements: impl IntoIterator<Item = String>) -> Option<Vec<Proposal>> {
    let is_in_block = anchor.is_under(Tag::Block) || anchor.is_under(Tag::Case);
    if !is_in_block || !anchor.is_statement() || anchor.is_jump() || anchor.is(Tag::Case) || !anchor.runs_as_code() {
        return None;
    }
    let gap = match context.spelling.end {
        "" => format!("\n{}", context.indentation_of(anchor)?),
        // A script may leave its semicolons out.
        end if context.tree.grammar.is_script => format!("{end} "),
        _ => " ".to_owned(),
    };
    let statements = statements.into_iter().map(|statement| statement + context.spelling.end);
    let end = anchor.span().end;
    let rest_of_line = context.tree.code[end..].lines().next().unwrap_or("");
    let is_inside_line = !rest_of_line.split("//").next().unwrap_or("").trim().is_empty();
    let place = match anchor.text() {
        _ if anchor.is(Tag::Loop) => Place::AfterLoop,
        text if is_inside_line && !gap.contains('\n') => Place::After(text.to_owned()),
        _ => Place::AfterLine,
    };
    let add = |statement| editing(end..end, format!("{gap}{statement}"), Edit::Add(statement, place.clone()));
    Some(statements.map(add).collect())
}

fn pushes(statement: Syntax) -> bool {
    statement.is(Tag::Simple) && statement.has(Tag::Put)
}

/// The nearest cell is marked, in any of the grids.
pub(super) fn mark<'a>(context: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    let cells = pushes(node).then(|| context.cells_near(node))?;
    let cell = cells.first()?;
    let marks = |grid: &Definition| {
        let counted =
            cells.get(1).filter(|_| grid.holds_numbers(2)).map(|from| format!("{} + 1", from.in_grid(grid.name)));
        let values = context.values_for(grid).into_iter().chain(counted);
        values.map(|value| format!("{} = {value}", cell.in_grid(grid.name))).collect::<Vec<_>>()
    };
    adding(context, node, context.used_as(Structure::Grid, node).into_iter().flat_map(marks))
}

/// Once the answer is printed or kept, the search ends. So does a case of a `switch`.
pub(super) fn exit<'a>(context: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    let is_last = node.is(Tag::Simple) && node.following().is_none();
    let owner = node.ancestors().find(|above| !above.is(Tag::Block)).filter(|_| is_last)?;
    let mut ways = if owner.is(Tag::If) && !pushes(node) { context.ways_out(node) } else { Vec::new() };
    ways.extend((owner.is(Tag::Case) || !ways.is_empty() && node.loop_round().is_some()).then(|| "break".to_owned()));
    adding(context, node, ways)
}

/// A loop goes through one level and fills a list with the next, which then takes the old list's place.
pub(super) fn handover<'a>(context: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    let head = node.value().or(node.field("condition")).filter(|_| node.is(Tag::Loop))?;
    let next = node.find_all(Tag::Put).find_map(Syntax::container).filter(|it| !head.mentions(it.text()))?.text();
    let mut levels = context.variables.visible_at(node).into_iter().filter(|it| head.mentions(it.name));
    let level = levels.rfind(|it| !node.contains(it.target) && !it.is_immutable())?.name;
    // Only a loop that runs once a second has a next turn to hand anything to.
    node.loop_round().filter(|round| round.loop_round().is_none())?;
    let given = node.following().and_then(|after| context.variables.named(level).find(|it| after.contains(it.target)));
    match given.and_then(|it| it.value) {
        Some(value) => Some(replacing(value.span(), [next])),
        None => adding(context, node, [format!("{level} = {next}")]),
    }
}
