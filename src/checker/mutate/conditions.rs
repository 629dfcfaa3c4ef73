//! A condition with one test too many, or one too few.

use super::context::{Cell, Context, Structure, are_twins};
use super::mutation::{Edit, Proposal, editing, replacing};
use crate::checker::lang::{Definition, Spelling, Syntax, Tag};

pub(super) fn needless_test<'a>(_: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    let (left, right) = (node.field("left").filter(|_| node.is(Tag::Connective))?, node.field("right")?);
    let removing = |span, gone: Syntax| editing(span, "", Edit::Remove(gone.text().to_owned()));
    let first = (left.operator() != node.operator()).then(|| removing(node.span().start..right.span().start, left));
    Some([removing(left.span().end..node.span().end, right)].into_iter().chain(first).collect())
}

pub(super) fn negation<'a>(context: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    let is_test = node.is_whole_condition() || node.is_under(Tag::Connective) && node.is_under(Tag::Binary);
    let other = match node.is(Tag::Not) {
        true => node.children().first()?.text().to_owned(),
        false if is_test && node.is_any(&[Tag::Name, Tag::Call, Tag::Subscript]) => {
            format!("{}{}", context.spelling.not, node.text())
        }
        false => return None,
    };
    Some(replacing(node.span(), [other]))
}

/// A comparison with another test joined to it.
fn joined(context: &Context, comparison: Syntax, joint: &str, test: &str) -> String {
    let Spelling { and, or, .. } = *context.spelling;
    let both = format!("{} {joint} {test}", comparison.text());
    if joint == or && comparison.parent().is_some_and(|it| it.operator() == and) { format!("({both})") } else { both }
}

/// Another value for the same cell.
pub(super) fn missing_value<'a>(context: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    let (Spelling { and, or, .. }, sign) = (*context.spelling, node.operator());
    let (side, cell) =
        node.children().into_iter().filter(|_| node.is(Tag::Comparison)).find_map(|it| Some((it, Cell::of(it)?)))?;
    let ways = [(or, "==", '!'), (and, "!=", '=')].into_iter().filter(|(.., opposite)| !sign.starts_with(*opposite));
    let values = &context.values_for(context.variables.declaration_of(cell.grid)?);
    let tests =
        ways.flat_map(|(joint, sign, _)| values.iter().map(move |it| (joint, format!("{} {sign} {it}", side.text()))));
    Some(replacing(node.span(), tests.map(|(joint, test)| joined(context, node, joint, &test))))
}

/// The other bound for the same number, or the same bound for the other axis.
pub(super) fn missing_bound<'a>(context: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    let ([number, bound], Spelling { and, or, .. }) =
        (<[Syntax; 2]>::try_from(node.children()).ok()?, *context.spelling);
    let is_of_bounds =
        node.is(Tag::Comparison) && number.is(Tag::Name) && node.is_repeatable() && !node.has(Tag::Subscript);
    let (joint, lower) = match node.operator() {
        _ if !is_of_bounds || node.tested_by().is_some_and(|it| it.is(Tag::Loop)) => return None,
        "<" | "<=" => (and, ">="),
        ">" | ">=" => (or, "<"),
        _ => ("", ""),
    };
    let mut proposals = replacing(
        node.span(),
        (bound.integer().is_none() && !joint.is_empty())
            .then(|| joined(context, node, joint, &format!("{} {lower} 0", number.text()))),
    );
    if let Some(chain) = node.parent().filter(|it| it.is(Tag::Connective) && it.is(Tag::Binary)) {
        for twin in with_twins(context, node).into_iter().filter(|twin| !chain.text().contains(twin.as_str())) {
            let (more, end) = (format!("{} {twin}", chain.operator()), node.span().end);
            proposals.push(editing(end..end, format!(" {more}"), Edit::Extend(more)));
        }
    }
    Some(proposals)
}

/// The test for the other axis, such as `y < C` for `x < R`. Each variable may have several twins.
fn with_twins(context: &Context, test: Syntax) -> Vec<String> {
    const MOST: usize = 6;
    let counts_here = |it: &Definition| it.counting_loop().is_some_and(|round| round.contains(test));
    let (others, code) = (context.used_as(Structure::Plain, test), &context.tree.code);
    let (mut texts, mut done) = (vec![String::new()], test.span().start);
    for name in test.descendants().filter(|it| it.is_variable()) {
        let Some(own) = context.variables.declaration_of(name) else { continue };
        let is_twin =
            |it: &&&Definition| are_twins(own, it) || it.name != own.name && counts_here(it) && counts_here(own);
        let between = &code[done..name.span().start];
        let longer = |text| others.iter().filter(is_twin).map(move |twin| format!("{text}{between}{}", twin.name));
        texts = texts.into_iter().flat_map(longer).take(MOST).collect();
        done = name.span().end;
    }
    texts.into_iter().map(|text| text + &code[done..test.span().end]).collect()
}

/// A test of the same cell in another grid.
pub(super) fn missing_grid_test<'a>(context: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    let body = node.tested_by().filter(|_| node.is_whole_condition())?.field("consequence")?;
    let (Spelling { and, or, not, yes, .. }, end) = (*context.spelling, node.span().end);
    let cell = Cell::all_in(node).next().or_else(|| context.cells_near(node).first().copied())?;
    let skips =
        body.descendants().find(|it| it.is_statement() && !it.is(Tag::Block)).is_some_and(|it| it.is(Tag::Continue));
    let (joint, mut proposals) = (if skips { or } else { and }, Vec::new());
    for grid in context.used_as(Structure::Grid, node).into_iter().filter(|grid| !node.mentions(grid.name)) {
        let cell = &cell.in_grid(grid.name);
        let tests = |value: String| match value == yes {
            true => [cell.clone(), format!("{not}{cell}")],
            false => [format!("{cell} == {value}"), format!("{cell} != {value}")],
        };
        proposals.extend(context.values_for(grid).into_iter().flat_map(tests).map(|test| {
            let edit = Edit::Extend(format!("{joint} {test}"));
            match joint == and && node.operator() == or {
                true => editing(node.span(), format!("({}) {joint} {test}", node.text()), edit),
                false => editing(end..end, format!(" {joint} {test}"), edit),
            }
        }));
    }
    Some(proposals)
}
