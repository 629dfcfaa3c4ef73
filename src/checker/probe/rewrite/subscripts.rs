//! Probes for `a[i][j]` and `a[i]`.

use super::rewriter::{Coverage, Rewriter};
use crate::checker::lang::{Syntax, Tag};
use crate::checker::probe::site::{Operand, SiteKind};

/// What is done with an element.
enum Usage<'a> {
    Read,
    /// With the expression whose value it gets, where a probe can stand round that.
    Written(Option<Syntax<'a>>),
}

pub(super) fn probe(rewriter: &mut Rewriter, node: Syntax) {
    let Some((list, last)) = node.subscript() else { return };
    let is_part_of_longer = node.parent().and_then(Syntax::subscript).is_some_and(|(inner, _)| inner == node);
    if is_part_of_longer || rewriter.directions.has(node.variable()) {
        return;
    }
    // Python's `a[i, j]` has both in one bracket.
    let mut indices = match node.children()[..] {
        [_, first, second] if node.tokens().iter().any(|it| it.text() == ",") => vec![second, first],
        _ => vec![last],
    };
    indices.extend(std::iter::successors(list.subscript(), |(inner, _)| inner.subscript()).map(|(_, index)| index));
    indices.reverse();
    // A fixed index picks a field, as in `queue[head][0]` and `times[0][row][column]`.
    indices.retain(|index| index.integer().is_none());
    let usage = usage(node);
    let kind = match (&indices[..], &usage) {
        ([], _) => return,
        ([_], _) if rewriter.coverage != Coverage::Everything => return,
        ([_], Usage::Read) => SiteKind::Load,
        ([_], Usage::Written(_)) => SiteKind::Store,
        (_, Usage::Read) => SiteKind::Read,
        (_, Usage::Written(_)) => SiteKind::Write,
    };
    let value = if let Usage::Written(value) = usage { value } else { Some(node) };
    let written = if indices.len() == 1 { SiteKind::Store } else { SiteKind::Write };
    let later = assigned_by_reference(node).into_iter().map(|assignment| (written, assignment, Some(assignment)));
    for (kind, place, value) in [(kind, node, value)].into_iter().chain(later) {
        let site = rewriter.add_site(kind, place, node.variable());
        for (index, operand) in indices.iter().zip([Operand::FirstIndex, Operand::SecondIndex]) {
            rewriter.pass_through("value", *index, site, operand);
        }
        value.into_iter().for_each(|value| rewriter.pass_through("value", value, site, Operand::Value));
    }
}

/// The assignments to `cell` after `int &cell = a[i][j]`. The indices are logged once, so none in a later loop counts.
fn assigned_by_reference(element: Syntax<'_>) -> Vec<Syntax<'_>> {
    let declared = element.parent().and_then(|it| it.field("declarator")).filter(|it| it.is(Tag::Reference));
    let Some((name, block)) = declared.and_then(|it| it.children().pop()).zip(element.enclosing(Tag::Block)) else {
        return Vec::new();
    };
    let is_to_it = |it: &Syntax| {
        it.field("left").is_some_and(|left| left.text() == name.text())
            && it.span().start > element.span().end
            && it.loop_round() == element.loop_round()
            && it.runs_as_code()
    };
    block.find_all(Tag::Assignment).filter(is_to_it).collect()
}

fn usage(element: Syntax<'_>) -> Usage<'_> {
    // `queue[tail].row = r` writes to the element too.
    let holds =
        |owner: &Syntax, inner: Syntax| owner.member().is_some_and(|(of, _)| of == inner) || owner.is(Tag::Brackets);
    let wider = std::iter::successors(Some(element), |inner| inner.parent().filter(|owner| holds(owner, *inner)));
    let target = wider.last().unwrap_or(element);
    match target.parent().filter(|parent| parent.is(Tag::Assignment) && parent.field("left") == Some(target)) {
        // Where an assignment has no value, the probe goes round its right side.
        Some(assignment) if assignment.is(Tag::Void) => {
            let chain = std::iter::successors(Some(assignment), |it| it.value().filter(|_| it.is(Tag::Assignment)));
            Usage::Written(chain.last().filter(|_| assignment.operator().is_empty()))
        }
        Some(assignment) => Usage::Written(Some(assignment)),
        None if target.is(Tag::Written) || target.is_under(Tag::Pattern) => Usage::Written(None),
        None => Usage::Read,
    }
}
