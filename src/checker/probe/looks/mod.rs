//! Before each line, a copy looks at the variables that are in reach there, and logs those that have changed. So no
//! value is ever worked out from the code: not after a `memset`, an alias or a recursive call either.

mod scope;

use scope::Scopes;

use super::site::{SiteKind, Sites};
use crate::checker::lang::{Hook, Syntax, Tag, Tree, Wrap};
use crate::runs::trace::LineNumber;

/// The shims have room for so many scalars, and as many grids.
const MOST_SLOTS: usize = 256;

/// One place at which the copy looks. Variables go by their slots.
#[derive(Clone, Debug)]
pub(crate) struct Look {
    pub line: LineNumber,
    /// Where its function begins in the source.
    pub function: Option<usize>,
    pub scalars: Vec<usize>,
    pub grids: Vec<usize>,
    /// The scalars that the line gives a value, and whether it gives one to any element.
    pub assigned: Vec<usize>,
    pub assigns_element: bool,
    /// The scalars that a call on the line might change.
    pub passed: Vec<usize>,
    /// Whether the next look is in some other call, even if it is in the same function.
    pub leaves: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Looks {
    pub all: Vec<Look>,
    /// Each with whether it is seen to be given an entry of a queue.
    pub scalars: Vec<(String, bool)>,
    /// Each with the number of its indices.
    pub grids: Vec<(String, usize)>,
    /// How many of the first fields of any struct are known to be ints.
    pub leading_ints: usize,
}

/// The slot of a variable, which is added if it is new.
fn slot<T: PartialEq>(all: &mut Vec<T>, variable: T) -> Option<usize> {
    if !all.contains(&variable) && all.len() < MOST_SLOTS {
        all.push(variable);
        return Some(all.len() - 1);
    }
    all.iter().position(|it| *it == variable)
}

/// A constructor or a queue's `push` counts as a part of the line that calls it.
fn is_stepped_through(function: Syntax, sites: &Sites) -> bool {
    let mut own = sites.0.iter().filter(|site| function.span().contains(&site.span.start));
    function.has(Tag::Loop)
        || own.any(|site| matches!(site.kind, SiteKind::Read | SiteKind::Write | SiteKind::Call | SiteKind::Print))
}

/// The looks of a source whose probes are at `sites`, and the calls that make them. Each of `fills` is one step.
pub(super) fn looks<'a>(tree: &'a Tree, sites: &Sites, fills: &[Syntax<'a>]) -> (Looks, Vec<Wrap>) {
    let (scopes, templates, mut wraps) = (Scopes::of(tree, sites), &tree.grammar.values, Vec::new());
    let (variables, mut looks) = (&scopes.variables, Looks { leading_ints: scopes.leading_ints(), ..Looks::default() });
    let takes_entries = |name| {
        let mut values = variables.named(name).filter_map(|it| it.value).flat_map(Syntax::descendants);
        values.any(|it| it.is_any(&[Tag::Take, Tag::Peek, Tag::Subscript, Tag::Iterated]))
    };
    let hooks = Hook::all(tree).filter(|it| !fills.iter().any(|fill| fill.contains(it.node)));
    for hook in hooks.chain(fills.iter().copied().map(Hook::before)) {
        let (node, function, mut calls) = (hook.node, hook.node.enclosing(Tag::Function), String::new());
        if function.is_some_and(|it| !is_stepped_through(it, sites)) {
            continue;
        }
        let targets: Vec<_> = variables.all.iter().filter(|it| node.contains(it.target)).collect();
        let (mut scalars, mut assigned, mut grids) = (Vec::new(), Vec::new(), Vec::new());
        let (in_scope, arrays) = scopes.at(node);
        for name in in_scope.into_iter().map(|it| it.name) {
            let Some(slot) = slot(&mut looks.scalars, (name.to_owned(), takes_entries(name))) else { continue };
            calls += &templates.scalar.replace("$N", &slot.to_string()).replace("$_", name);
            scalars.push(slot);
        }
        let named: Vec<&str> =
            node.find_all(Tag::Written).map(Syntax::text).chain(targets.iter().map(|it| it.name)).collect();
        assigned.extend(
            named
                .into_iter()
                .filter(|name| scopes.is_scalar(name))
                .filter_map(|name| slot(&mut looks.scalars, (name.to_owned(), takes_entries(name)))),
        );
        // The head of a loop runs between two looks too, so the next is asked only for what this line may change.
        let calls_of_line: Vec<_> = node.descendants().filter_map(Syntax::call).collect();
        let own_function = |name: &str| tree.function(name).is_some();
        let is_handed_over = |name: &str| {
            calls_of_line.iter().any(|call| {
                own_function(call.name.text())
                    || call.receiver.is_none() && call.arguments.iter().any(|it| it.text() == name)
            })
        };
        let may_change =
            |name: &str| is_handed_over(name) && variables.named(name).all(|it| it.counting_loop().is_none());
        let passed = scalars.iter().copied().filter(|slot| may_change(&looks.scalars[*slot].0)).collect();
        let is_recursion =
            calls_of_line.iter().any(|call| function.and_then(Syntax::function_name) == Some(call.name.text()));
        for array in arrays {
            let slot = slot(&mut looks.grids, (array.node.variable().to_owned(), array.indices));
            let Some(slot) = slot.filter(|slot| !grids.contains(slot)) else { continue };
            calls += &templates
                .grid
                .replace("$N", &slot.to_string())
                .replace("$I", &array.indices.to_string())
                .replace("$_", array.node.text());
            grids.push(slot);
        }
        let call = templates
            .call
            .replace("$N", &looks.all.len().to_string())
            .replace("$W", if scopes.may_write(node) { "1" } else { "0" });
        wraps.push(hook.wrap(&call.replace("$_", &calls), tree));
        let (function, assigns_element) =
            (function.map(|it| it.span().start), targets.iter().any(|it| it.is_element()));
        looks.all.push(Look {
            line: node.line(),
            function,
            scalars,
            grids,
            assigned,
            passed,
            assigns_element,
            leaves: node.is(Tag::Return) || is_recursion,
        });
    }
    (looks, wraps)
}
