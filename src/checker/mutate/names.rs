//! One variable, field or cell for another.

use std::collections::BTreeSet;

use super::context::{Cell, Context, Structure, are_twins, mentions};
use super::mutation::{Proposal, replacing};
use crate::checker::lang::{Definition, Syntax, Tag};

pub(super) fn variable<'a>(context: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    let is_declared = node.is(Tag::Declared) && !node.is_under(Tag::Assignment);
    let own = (node.is_variable() && !is_declared).then(|| context.variables.declaration_of(node))??;
    let is_assigned =
        node.is(Tag::Written) || node.parent()?.is(Tag::Assignment) && node.parent()?.field("left") == Some(node);
    let structure = context.structure_of(own.name);
    let is_alike = |other: &&Definition| {
        // `dx` twice over leaves no `dy[i]` to show that it is a list.
        let is_idle_twin = || are_twins(own, other) && mentions(other) == 1;
        other.has_type_of(own)
            && (context.structure_of(other.name) == structure || is_idle_twin())
            && !(is_assigned && other.is_immutable())
            && (structure > Structure::List || are_akin(context, own, other, node))
    };
    Some(replacing(node.span(), context.variables.visible_at(node).into_iter().filter(is_alike).map(|it| it.name)))
}

/// Whether one might well write one for the other: `x` and `y`, `x` and `next_x`, `i` and `j`, or one that has just
/// been set.
fn are_akin(context: &Context, own: &Definition, other: &Definition, at: Syntax) -> bool {
    const JUST_SET: u32 = 4;
    let line = |it: &Definition| it.target.line().0;
    let is_made_of = |one: &Definition, other: &Definition| one.value.is_some_and(|value| value.mentions(other.name));
    let counts_here = |it: &Definition| it.counting_loop().is_some_and(|round| round.contains(at));
    let declarations =
        |name| context.variables.named(name).filter(|it| it.scope.is_some_and(|scope| scope.contains(at)));
    declarations(other.name).any(|other| {
        let is_close =
            |own: &Definition| line(own).abs_diff(line(other)) <= 1 || is_made_of(own, other) || is_made_of(other, own);
        (line(other)..=line(other) + JUST_SET).contains(&at.line().0)
            || declarations(own.name).any(|own| is_close(own) || counts_here(own) && counts_here(other))
    })
}

/// Any field that is read of the same variable elsewhere, or is declared beside this one.
pub(super) fn field<'a>(context: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    let is_last =
        |it: &Syntax| it.parent().is_none_or(|above| !above.is(Tag::Member) && above.field("function") != Some(*it));
    let (owner, own) = Some(node).filter(is_last)?.member()?;
    let read = context
        .tree
        .all(Tag::Member)
        .filter(is_last)
        .filter_map(Syntax::member)
        .filter(|(of, _)| of.text() == owner.text());
    let fields = || context.variables.all.iter().filter(|it| it.scope.is_some_and(|scope| scope.is(Tag::Members)));
    let declared = fields().filter(|other| fields().any(|it| it.name == own.text() && are_twins(it, other)));
    let others: BTreeSet<&str> = read.map(|(_, name)| name.text()).chain(declared.map(|it| it.name)).collect();
    Some(replacing(own.span(), others))
}

pub(super) fn fresh_size<'a>(context: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    let saves_size =
        |it: &&Definition| context.variables.named(it.name).any(|it| it.value.is_some_and(|value| value.is(Tag::Size)));
    (node.is(Tag::Size) && node.is_under(Tag::Comparison)).then(|| {
        replacing(node.span(), context.variables.visible_at(node).into_iter().filter(saves_size).map(|it| it.name))
    })
}

pub(super) fn cell<'a>(context: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    let grid = Cell::of(node)?.grid.text();
    Some(replacing(node.span(), context.cells_near(node).into_iter().map(|other| other.in_grid(grid))))
}

/// Two things that have changed places, which mostly are a row and a column.
pub(super) fn swapped<'a>(context: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    let declared = |name: Syntax| context.variables.declaration_of(name);
    let is_number =
        |it: Syntax| it.integer().is_some() || context.is_number(it) || it.is(Tag::Binary) || it.has(Tag::Written);
    let are_alike = |&(one, other): &(Syntax, Syntax)| match [one, other].map(declared) {
        [Some(one), Some(other)] => one.has_type_of(other),
        _ => is_number(one) && is_number(other),
    };
    let mut pairs = Vec::from_iter(Cell::of(node).map(|cell| (cell.row, cell.column)));
    if node.is_any(&[Tag::Arguments, Tag::List, Tag::Pattern]) {
        pairs.extend(node.children().windows(2).map(|it| (it[0], it[1])).filter(are_alike));
    }
    // The sides of the map, as in `x == R || y == C`, `new int[R][C]` or `cin >> R >> C`.
    if node.is_whole_condition()
        || node.is_under(Tag::Simple) && node.is(Tag::Binary)
        || node.parent()?.value() == Some(node)
    {
        let stands_once = |name: &Syntax| node.names().filter(|it| *it == name.text()).count() == 1;
        let lone: Vec<_> =
            node.find_all(Tag::Name).filter(stands_once).filter_map(|it| Some((it, declared(it)?))).collect();
        for (index, (one, variable)) in lone.iter().enumerate() {
            pairs.extend(
                lone[index + 1..].iter().filter(|it| are_twins(variable, it.1)).map(|(other, _)| (*one, *other)),
            );
        }
    }
    let swap = |(one, other): (Syntax, Syntax)| {
        let between = &context.tree.code[one.span().end..other.span().start];
        replacing(one.span().start..other.span().end, [[other.text(), between, one.text()].concat()])
    };
    Some(pairs.into_iter().flat_map(swap).collect())
}
