//! Probes for `a[i][j]` and `a[i]`.

use super::{Coverage, Rewriter};
use crate::follow::site::{Operand, SiteKind};
use crate::program::{Dialect, Syntax};

/// What is done with an element.
enum Usage<'a> {
    Read,
    /// With the expression whose value it gets, where a probe can stand round that.
    Written(Option<Syntax<'a>>),
}

impl Rewriter<'_> {
    pub(super) fn probe_subscript(&mut self, node: Syntax) {
        let Some((list, last)) = node.subscript() else { return };
        let is_part_of_longer = node.parent().and_then(Syntax::subscript).is_some_and(|(inner, _)| inner == node);
        if is_part_of_longer || self.outline.is_direction_table(node.variable()) {
            return;
        }
        let mut indices = vec![last];
        indices.extend(std::iter::successors(list.subscript(), |(inner, _)| inner.subscript()).map(|(_, index)| index));
        indices.reverse();
        // A fixed index picks a field, as in `queue[head][0]` and `times[0][row][column]`.
        indices.retain(|index| index.integer().is_none());
        let usage = self.usage(node);
        let kind = match (&indices[..], &usage) {
            ([], _) => return,
            ([_], _) if self.coverage != Coverage::Everything => return,
            ([_], Usage::Read) => SiteKind::Load,
            ([_], Usage::Written(_)) => SiteKind::Store,
            (_, Usage::Read) => SiteKind::Read,
            (_, Usage::Written(_)) => SiteKind::Write,
        };
        let site = self.add_site(kind, node, node.variable());
        for (index, operand) in indices.into_iter().zip([Operand::FirstIndex, Operand::SecondIndex]) {
            self.pass_through("value", index, site, operand);
        }
        match usage {
            Usage::Read => self.pass_through("value", node, site, Operand::Value),
            Usage::Written(Some(value)) => self.pass_through("value", value, site, Operand::Value),
            Usage::Written(None) => {}
        }
    }

    fn usage<'a>(&self, node: Syntax<'a>) -> Usage<'a> {
        // `queue[tail].row = r` writes to the element too.
        let is_field_of = |owner: &Syntax, inner: Syntax| {
            owner.member().is_some_and(|(of, _)| of == inner) || owner.is(&["parenthesized_expression"])
        };
        let target =
            std::iter::successors(Some(node), |inner| inner.parent().filter(|owner| is_field_of(owner, *inner)));
        let target = target.last().unwrap_or(node);
        let Some(parent) = target.parent() else { return Usage::Read };
        let is_left = parent.field("left") == Some(target);
        let is_unpacked = target
            .ancestors()
            .any(|above| above.is_assignment() && above.field("left").is_some_and(|left| left.contains(target)))
            && parent.is(&["pattern_list", "tuple_pattern", "list_pattern", "array_pattern"]);
        match parent.kind() {
            // An assignment is no expression in Python, so the probe goes round its right side.
            "assignment" if is_left => {
                let value =
                    std::iter::successors(Some(parent), |chain| chain.field("right").filter(|_| chain.is_assignment()));
                Usage::Written(value.last())
            }
            _ if parent.is_assignment() && is_left => {
                Usage::Written(Some(parent).filter(|_| self.dialect != Dialect::Python))
            }
            "update_expression" => Usage::Written(None),
            "pointer_expression" if parent.operator() == "&" => Usage::Written(None),
            "binary_expression" if parent.operator() == ">>" && !is_left && self.dialect == Dialect::Cpp => {
                Usage::Written(None)
            }
            _ if is_unpacked => Usage::Written(None),
            _ => Usage::Read,
        }
    }
}
