//! Probes for the calls of a function that calls itself. Its call stack is what another search keeps in a queue.

use super::rewriter::Rewriter;
use crate::checker::lang::{Syntax, Tag};
use crate::checker::probe::site::{Operand, SiteKind};

pub(super) fn probe(rewriter: &mut Rewriter, node: Syntax) {
    let Some(call) = node.call().filter(|call| !call.arguments.is_empty()) else { return };
    let name = call.name.text();
    let calls_it = |inner: Syntax| {
        inner.call().is_some_and(|it| {
            it.name.text() == name && it.receiver.is_none_or(|it| ["self", "this"].contains(&it.text()))
        })
    };
    if !rewriter.tree.function(name).is_some_and(|function| function.find_all(Tag::Call).any(calls_it)) {
        return;
    }
    for argument in call.arguments.into_iter().filter(|argument| !argument.is(Tag::Opaque)) {
        let site = rewriter.add_site(SiteKind::Call, node, name);
        rewriter.pass_through("value", argument, site, Operand::Value);
    }
    let site = rewriter.add_site(SiteKind::Return, node, name);
    match node.parent().filter(|statement| statement.is(Tag::Simple)).zip(rewriter.tree.grammar.probes.after) {
        Some((statement, after)) => {
            let template = rewriter.numbered(after, site, Operand::Value);
            rewriter.wrap(statement.span(), &template);
        }
        None => rewriter.pass_through("value", node, site, Operand::Value),
    }
}
