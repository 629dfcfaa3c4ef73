//! Probes for the outcome of each test, and for the statements that print.

use super::rewriter::Rewriter;
use crate::checker::lang::{Syntax, Tag};
use crate::checker::probe::site::{Operand, SiteKind};

pub(super) fn probe(rewriter: &mut Rewriter, node: Syntax) {
    let probes = &rewriter.tree.grammar.probes;
    let (kind, place, template) = if node.is(Tag::Print) {
        (SiteKind::Print, node.and_ancestors().find(|above| above.is_statement()).unwrap_or(node), probes.print)
    } else if is_test(node) {
        let is_of_loop = node.tested_by().is_some_and(|owner| owner.is(Tag::Loop));
        (if is_of_loop { SiteKind::LoopTest } else { SiteKind::Test }, node, probes.test)
    } else {
        return;
    };
    let site = rewriter.add_site(kind, place, "");
    let call = rewriter.numbered(template, site, Operand::Value);
    rewriter.wrap(node.span(), &call);
}

fn is_test(node: Syntax) -> bool {
    // A compiler reasons about a condition that is constant.
    let is_special = node.is_any(&[Tag::Connective, Tag::True, Tag::False, Tag::Number, Tag::Opaque]);
    let is_operand = node.ancestors().take_while(|above| above.is(Tag::Connective)).any(|it| !it.is(Tag::Brackets));
    !is_special && !node.is_statement() && (node.is(Tag::Comparison) || is_operand || node.tested_by().is_some())
}
