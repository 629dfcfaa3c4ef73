//! Which of a program's variables a look may name, and which are worth showing.

use std::collections::BTreeSet;

use crate::checker::lang::{Definition, Syntax, Tag, Tree, Variables};
use crate::checker::probe::directions::Directions;
use crate::checker::probe::site::{SiteKind, Sites};

/// One use of an array that may be a grid.
pub(super) struct Array<'a> {
    /// As it is written, such as `self.grid`.
    pub node: Syntax<'a>,
    pub indices: usize,
    declaration: Option<Syntax<'a>>,
}

pub(super) struct Scopes<'a> {
    tree: &'a Tree,
    pub variables: Variables<'a>,
    /// The queues, the grids and the tables of directions.
    containers: BTreeSet<&'a str>,
    arrays: Vec<Array<'a>>,
}

/// The variables that a piece of code names, without those of the functions inside it.
fn used_in<'a>(place: Syntax<'a>) -> BTreeSet<&'a str> {
    let function = place.and_ancestors().find(|it| it.is(Tag::Function));
    place
        .descendants()
        .filter(|it| it.is_variable() && it.enclosing(Tag::Function) == function)
        .map(Syntax::text)
        .collect()
}

impl<'a> Scopes<'a> {
    pub(super) fn of(tree: &'a Tree, sites: &'a Sites) -> Self {
        let variables = Variables::of(tree);
        let directions = Directions::of(tree, &variables);
        let tables = variables.all.iter().map(|it| it.name).filter(|name| directions.has(name));
        // A program that is half written makes grids that it does not use yet.
        let is_made = |it: &&Definition| it.value.is_some_and(|value| value.has(Tag::Call) || value.has(Tag::List));
        let stands_once = |name: &&str| tree.all(Tag::Name).filter(|it| it.text() == *name).count() == 1;
        let unused = variables
            .all
            .iter()
            .filter(|it| it.scope == Some(tree.root()))
            .filter(is_made)
            .map(|it| it.name)
            .filter(stands_once);
        let containers = sites.0.iter().map(|site| site.name.as_str()).chain(tables).chain(unused).collect();
        let array = |span, wanted: usize| {
            let chain: Vec<Syntax> = std::iter::successors(Some(tree.at(span)), |it| Some(it.subscript()?.0)).collect();
            let (node, indices) = (*chain.last()?, chain.len() - 1);
            let is_own_field = tree.grammar.is_script
                && node.member().is_some_and(|(owner, _)| ["self", "this"].contains(&owner.text()));
            // `queue[tail++]` is no grid.
            let is_grid = (node.is(Tag::Name) || is_own_field) && indices == wanted && !chain[0].has(Tag::Update);
            is_grid.then(|| Array { node, indices, declaration: variables.declaration_of(node).map(|it| it.target) })
        };
        let arrays = sites.0.iter().filter_map(|site| match site.kind {
            SiteKind::Read | SiteKind::Write => array(&site.span, 2),
            SiteKind::Store => array(&site.span, 1),
            _ => None,
        });
        Self { tree, arrays: arrays.collect(), containers, variables }
    }

    /// Whether a variable is sure to have a value at a node.
    fn has_value_at(&self, variable: &Definition, node: Syntax) -> bool {
        let in_function =
            variable.scope.filter(|scope| scope.enclosing(Tag::Function).is_some() && !scope.is(Tag::Members));
        let Some(scope) = in_function.filter(|_| variable.value.is_none() && !self.tree.grammar.is_script) else {
            return true;
        };
        let assignments = || self.variables.named(variable.name).filter(|it| it.scope.is_none()).map(|it| it.target);
        if !self.tree.grammar.values.needs_sure_value {
            // Before its first use it holds whatever was in memory.
            return scope
                .descendants()
                .any(|it| it.text() == variable.name && it != variable.target && it.span().end <= node.span().start);
        }
        let is_done_before = |target: Syntax| {
            let statement = target.enclosing(Tag::Simple).filter(|it| it.span().end <= node.span().start);
            statement
                .and_then(Syntax::parent)
                .is_some_and(|block| block.is(Tag::Block) && block.contains(node) && scope.contains(block))
        };
        used_in(node).contains(variable.name) && !assignments().any(|it| node.contains(it))
            || assignments().any(is_done_before)
    }

    /// The scalars of the search, which are those of its outermost loop, and the grids that are in reach.
    pub(super) fn at(&self, node: Syntax<'a>) -> (Vec<&Definition<'a>>, Vec<&Array<'a>>) {
        let (root, is_script) = (self.tree.root(), self.tree.grammar.is_script);
        let body = node.enclosing(Tag::Function).unwrap_or(root);
        let loops = node.ancestors().take_while(|above| *above != body).filter(|above| above.is(Tag::Loop));
        let (used, used_in_body) = (used_in(loops.last().unwrap_or(body)), used_in(body));
        let mut visible = self.variables.visible_at(node);
        visible.sort_by_key(|it| it.target.span().start);

        // A static method cannot name just any field, nor a lambda just any local.
        let may_name = |it: &Definition| {
            let is_open =
                it.scope == Some(root) || it.node.text().split_whitespace().take(3).any(|word| word == "static");
            (is_open || used_in_body.contains(it.name))
                && (!self.tree.grammar.values.needs_sure_value || self.has_value_at(it, node))
        };
        let is_in_reach =
            |array: &&Array| is_script || visible.iter().any(|it| Some(it.target) == array.declaration && may_name(it));
        let arrays = self.arrays.iter().filter(is_in_reach).collect();
        let is_constant =
            |it: &Definition| it.is_immutable() && (it.constant().is_some() || it.scope == Some(root) && !is_script);
        visible.retain(|it| {
            used.contains(it.name)
                && !self.containers.contains(it.name)
                && it.name != "_"
                && !is_constant(it)
                && self.has_value_at(it, node)
        });
        (visible, arrays)
    }

    pub(super) fn is_scalar(&self, name: &str) -> bool {
        name != "_"
            && !self.containers.contains(name)
            && self.variables.named(name).any(|it| it.scope.is_some() && !it.is_array())
    }

    /// Whether running a node may change a grid or print.
    pub(super) fn may_write(&self, node: Syntax) -> bool {
        // The library's own work on a queue does neither.
        let is_harmless = |call: Syntax| {
            let is_queue = |it: Syntax| {
                self.containers.contains(it.text()) && self.arrays.iter().all(|array| array.node.text() != it.text())
            };
            let is_of_library = call.call().is_some_and(|it| self.tree.function(it.name.text()).is_none());
            is_of_library && (call.is(Tag::Subscript) || call.container().is_some_and(is_queue))
        };
        let is_doubtful = |it: Syntax| {
            let is_written = it.is(Tag::Written) && !it.is_under(Tag::Update);
            it.is(Tag::Call) && !is_harmless(it)
                || it.is_any(&[Tag::Return, Tag::Print])
                || is_written
                || it.operator() == "<<"
        };
        let is_container =
            |it: &Definition| node.contains(it.target) && (it.is_element() || self.containers.contains(it.name));
        node.descendants().any(is_doubtful) || self.variables.all.iter().any(is_container)
    }

    /// How many of the first fields of any struct are ints.
    pub(super) fn leading_ints(&self) -> usize {
        let fields_of = |class: Syntax| {
            let is_field = |it: &&Definition| {
                it.scope.is_some_and(|scope| scope.is(Tag::Members) && scope.parent() == Some(class))
            };
            self.variables.all.iter().filter(is_field).collect::<Vec<_>>()
        };
        // One with an array in it is a queue, and no entry.
        let structs = self
            .tree
            .all(Tag::Class)
            .map(fields_of)
            .filter(|fields| fields.len() > 1 && !fields.iter().any(|it| it.is_array()));
        structs.map(|fields| fields.iter().position(|it| !it.is_int()).unwrap_or(usize::MAX)).min().unwrap_or(0)
    }
}
