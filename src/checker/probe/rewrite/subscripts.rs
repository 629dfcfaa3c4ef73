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
    let mut indices = vec![last];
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
    let site = rewriter.add_site(kind, node, node.variable());
    for (index, operand) in indices.into_iter().zip([Operand::FirstIndex, Operand::SecondIndex]) {
        rewriter.pass_through("value", index, site, operand);
    }
    match usage {
        Usage::Read => rewriter.pass_through("value", node, site, Operand::Value),
        Usage::Written(Some(value)) => rewriter.pass_through("value", value, site, Operand::Value),
        Usage::Written(None) => {}
    }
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
