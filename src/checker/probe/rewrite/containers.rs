//! Probes for what goes into a queue or a list, and for what comes out.

use super::rewriter::Rewriter;
use crate::checker::lang::{Syntax, Tag};
use crate::checker::probe::site::{Operand, SiteKind};

pub(super) fn probe(rewriter: &mut Rewriter, node: Syntax) {
    if node.is(Tag::Loop) {
        return probe_iteration(rewriter, node);
    }
    // `queue = deque([(row, column)])` pushes without a call.
    if let Some(owner) = node.parent().filter(|_| node.is(Tag::Filled))
        && let Some(name) = owner.children().first().filter(|name| !rewriter.directions.has(name.text()))
    {
        let site = rewriter.add_site(SiteKind::Put, owner, name.text());
        rewriter.sites.0[site.0].replaces = true;
        return rewriter.pass_through("filled", node, site, Operand::Value);
    }
    let Some(container) = node.container() else { return };
    let (method, arguments) = node.call().map_or(("", Vec::new()), |call| (call.name.text(), call.arguments));
    let is_own_method = || rewriter.tree.function(method).is_some();
    // The shim knows more of the language's own containers than a call shows.
    let is_typed = node.is(Tag::Typed) && !is_own_method() && container.is_repeatable();
    let is_unused = node.is_under(Tag::Simple);
    let may_be_void = is_unused && (node.is(Tag::Void) || !rewriter.tree.grammar.is_script && is_own_method());
    // In Java a set and a queue have the same `add`.
    let is_set = || {
        let is_it = |it: Syntax| it.text() == container.text();
        let is_declared_so = |name: Syntax| {
            name.ancestors().find_map(|it| it.field("type")).is_some_and(|it| it.text().contains("Set<"))
        };
        rewriter.tree.all(Tag::Declared).any(|it| is_it(it) && is_declared_so(it))
            && !rewriter.tree.all(Tag::Iterated).any(is_it)
    };
    let kind = if (node.is(Tag::Mark) || node.is(Tag::Put) && is_set()) && !is_own_method() {
        SiteKind::Mark
    } else {
        SiteKind::Put
    };
    let mut see = |kind, function, value| {
        let site = rewriter.add_site(kind, node, container.variable());
        rewriter.pass_through(function, value, site, Operand::Value);
    };
    match &arguments[..] {
        [first @ last] | [first, .., last] if node.is(Tag::Put) && is_typed => {
            let site = rewriter.add_site(SiteKind::Put, node, container.variable());
            let function = if node.is(Tag::Emplace) { "made" } else { "item" };
            let call = rewriter.call(function, &format!("{}, $_", container.text()), site, Operand::Value);
            rewriter.wrap(first.span().start..last.span().end, &call);
        }
        [.., item] if item.is(Tag::Item) => see(kind, "value", *item),
        items if node.is(Tag::Put) => {
            items.iter().filter(|item| !item.is(Tag::Opaque)).for_each(|item| see(kind, "value", *item));
        }
        // A list that is written out holds a cell's neighbours, and no entries.
        [callback] if callback.is(Tag::Callback) && !container.is(Tag::List) => {
            see(SiteKind::Take, "calling", *callback)
        }
        [] if node.is(Tag::Peek) => see(SiteKind::Peek, "value", node),
        [] if node.is(Tag::Take) && is_typed => {
            see(SiteKind::Take, if node.is(Tag::TakeBack) { "popping_back" } else { "popping" }, container);
        }
        [] | [_] if node.is(Tag::Take) && !node.is(Tag::Subscript) && !may_be_void => {
            see(SiteKind::Take, "value", node)
        }
        _ if node.is(Tag::Size) && is_kept(node) => see(SiteKind::Size, "value", node),
        _ => {}
    }
}

/// Only a size that is kept marks a level. One in a condition is read afresh each time.
fn is_kept(size: Syntax) -> bool {
    let is_counted_to =
        || size.is_under(Tag::Arguments) && size.ancestors().nth(1).is_some_and(|it| it.is(Tag::Iterated));
    size.parent().and_then(Syntax::value) == Some(size) || is_counted_to()
}

fn probe_iteration(rewriter: &mut Rewriter, node: Syntax) {
    let is_variable = |list: &Syntax| list.is(Tag::Iterated) && list.is_any(&[Tag::Name, Tag::Member, Tag::Subscript]);
    let list = node.value().filter(|list| is_variable(list) && !rewriter.directions.has(list.variable()));
    let Some((list, body)) = list.zip(node.field("body")) else { return };
    if rewriter.tree.grammar.is_script {
        let site = rewriter.add_site(SiteKind::Take, node, list.variable());
        return rewriter.pass_through("each", list, site, Operand::Value);
    }
    let mut calls = String::new();
    for variable in node.find_all(Tag::Declared).filter(|it| !body.contains(*it)) {
        let site = rewriter.add_site(SiteKind::Take, node, list.variable());
        calls += &(rewriter.call("value", variable.text(), site, Operand::Value) + "; ");
    }
    rewriter.wrap(body.span(), &format!("{{{calls}$_}}"));
}
