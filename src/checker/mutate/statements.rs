//! A statement of the wrong kind, in the wrong block, or one too many.

use super::context::Context;
use super::mutation::{Edit, Proposal, editing, replacing};
use crate::checker::lang::{Syntax, Tag};

pub(super) fn jump<'a>(context: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    node.loop_round().filter(|_| node.is_jump())?;
    let ways_out = context.ways_out(node).into_iter().filter(|_| !node.is(Tag::Return));
    let others = ["break", "continue"].map(str::to_owned).into_iter().chain(ways_out);
    Some(replacing(node.span(), others.map(|other| other + context.spelling.end)))
}

pub(super) fn needless_statement<'a>(context: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    let is_plain = node.is(Tag::Simple) && !node.children().is_empty();
    let removal = |text, gone: String| editing(node.span(), text, Edit::Remove(gone));
    match node.tested_by() {
        _ if node.text().contains('\n') => None,
        _ if is_plain || is_skip(node) && node.enclosing(Tag::If).and_then(only_skip).is_none() => {
            Some(vec![removal(context.spelling.nothing, node.text().to_owned())])
        }
        Some(owner) if owner.is(Tag::If) && node.is_whole_condition() => Some(vec![match only_skip(owner) {
            Some(_) => removal(context.spelling.no, owner.text().split_whitespace().collect::<Vec<_>>().join(" ")),
            None => removal(context.spelling.yes, format!("if {}", node.text())),
        }]),
        _ => None,
    }
}

fn is_skip(node: Syntax) -> bool {
    node.is_any(&[Tag::Break, Tag::Continue]) && node.loop_round().is_some()
}

/// The `break` or `continue` that is all that an `if` has. The two are taken away together.
fn only_skip(owner: Syntax) -> Option<Syntax> {
    let body = owner.field("consequence").filter(|_| owner.is_statement() && owner.field("alternative").is_none())?;
    let statements = if body.is(Tag::Block) { body.children() } else { vec![body] };
    statements.first().copied().filter(|only| statements.len() == 1 && is_skip(*only))
}

/// A queue is popped once, or until it is empty, where one level was meant.
pub(super) fn whole_queue<'a>(context: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    let is_plain = node.is_any(&[Tag::If, Tag::While]) && node.field("alternative").is_none();
    let (keyword, condition) = (*node.tokens().first().filter(|_| is_plain)?, node.field("condition")?);
    let queue = node.find_all(Tag::Take).next()?.container().filter(|queue| condition.mentions(queue.text()))?;
    let level = replacing(
        keyword.span().start..condition.span().end,
        [context.spelling.level_loop.replace("$_", queue.text())],
    );
    Some(level.into_iter().chain(replacing(keyword.span(), ["while"])).collect())
}

/// The last line of a block moves out of it, or the line after a block moves in.
pub(super) fn indentation<'a>(context: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    let block = node
        .parent()
        .filter(|it| it.is(Tag::Block) && context.spelling.end.is_empty() && !node.text().contains('\n'))?;
    let (span, statements) =
        (node.span().start - context.indentation_of(node)?.len()..node.span().start, block.children());
    let outer = block
        .ancestors()
        .find(|above| above.is_under(Tag::Block))
        .filter(|_| statements.len() > 1 && statements.last() == Some(&node));
    let before = statements.iter().take_while(|it| **it != node).last();
    let inner = before.and_then(|it| it.find_all(Tag::Block).next()?.children().first().copied());
    let like =
        |(other, edit): (Option<Syntax>, Edit)| Some(editing(span.clone(), context.indentation_of(other?)?, edit));
    Some([(outer, Edit::Dedent), (inner, Edit::Indent)].into_iter().filter_map(like).collect())
}

/// One row, many times over.
pub(super) fn shared_rows<'a>(_: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    let rows = node.field("left").filter(|rows| node.operator() == "*" && rows.is(Tag::List))?;
    let row = *rows.children().first().filter(|row| row.has(Tag::List))?;
    Some(replacing(node.span(), [format!("[{} for _ in range({})]", row.text(), node.field("right")?.text())]))
}

/// In the loop over the map, it keeps only the last spring.
pub(super) fn only_last_entry<'a>(context: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    let filled = node
        .value()
        .filter(|value| value.is(Tag::Filled) && node.is(Tag::Assignment) && node.loop_round().is_some())?;
    let [entry] = filled.find_all(Tag::List).next()?.children()[..] else { return None };
    Some(replacing(
        node.span(),
        [format!("{}.{}({})", node.field("left")?.text(), context.spelling.push, entry.text())],
    ))
}
