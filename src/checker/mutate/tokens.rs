//! One sign, number, symbol or method for another.

use super::context::{Cell, Context};
use super::mutation::{Proposal, replacing};
use crate::checker::lang::{Syntax, Tag};

/// The signs that get mistaken for each, between numbers.
const BETWEEN_NUMBERS: &[(&str, &[&str])] = &[
    ("<", &["<=", ">", ">="]),
    ("<=", &["<", "==", ">="]),
    (">", &[">=", "<", "<="]),
    (">=", &[">", "==", "<="]),
    ("==", &[">=", "<="]),
    ("!=", &[">", "<"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("/", &["%"]),
    ("//", &["%"]),
    ("%", &["/"]),
    ("+=", &["-=", "="]),
    ("-=", &["+="]),
];

/// The same between values of any type.
const BETWEEN_ANY: &[(&str, &[&str])] = &[
    ("==", &["!="]),
    ("!=", &["=="]),
    ("===", &["!=="]),
    ("!==", &["==="]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("in", &["not in"]),
    ("not in", &["in"]),
];

pub(super) fn sign<'a>(context: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    let signs = node.is_any(&[Tag::Binary, Tag::Assignment]).then(|| node.tokens())?;
    let is_number = |it: Syntax| it.integer().is_some() || context.is_number(it);
    let is_ordered = node.children().into_iter().any(is_number) || !["==", "!="].contains(&node.operator());
    let tables = || BETWEEN_ANY.iter().chain(BETWEEN_NUMBERS.iter().filter(|_| is_ordered && !node.has(Tag::Text)));
    let others = |sign: &str| match (sign, node.is_under(Tag::Simple)) {
        ("==" | "===", true) => vec!["="],
        ("=", false) if node.is_under(Tag::Connective) => vec!["=="],
        ("=", true) if node.value().and_then(Syntax::integer) == Some(1) => vec!["+="],
        _ => tables().filter(|(known, _)| *known == sign).flat_map(|it| it.1).copied().collect(),
    };
    Some(signs.into_iter().flat_map(|sign| replacing(sign.span(), others(sign.text()))).collect())
}

pub(super) fn update<'a>(_: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    let (sign, name) =
        (node.tokens().first().filter(|_| node.is(Tag::Update))?.text(), node.children().first()?.text());
    let mut others = vec![format!("{name}{}", if sign == "++" { "--" } else { "++" })];
    if !node.is_under(Tag::Simple) && !node.is_under(Tag::Loop) {
        others.extend([format!("{name}{sign}"), format!("{sign}{name}"), format!("{name} {} 1", sign.get(1..)?)]);
    }
    Some(replacing(node.span(), others))
}

pub(super) fn number<'a>(context: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    /// From here on a number may stand for "never", or for the size of an array.
    const LARGE: i64 = 10;
    /// Later than any second, and wider than any map.
    const LARGE_ENOUGH: [i64; 2] = [10_000_000, 1010];
    let parent = node.parent().filter(|parent| parent.integer().is_none() || parent.text() == node.text())?;
    let number = node.integer().filter(|it| it.unsigned_abs() < 1 << 30 && node.enclosing(Tag::Text).is_none())?;
    let mut others = match number {
        ..LARGE => vec![number + 1, number - 1, -number, 0, -1],
        _ => [&LARGE_ENOUGH[..], &[number + 1]].concat(),
    };
    // One mark of a grid for another.
    let cell = parent.children().first().copied().and_then(Cell::of);
    others.extend(cell.iter().flat_map(|it| context.values_in(it.grid.text())).filter_map(|it| it.parse::<i64>().ok()));
    let is_filling =
        cell.is_some() && parent.is(Tag::Assignment) || parent.is(Tag::List) && parent.children().len() == 1;
    others.extend((is_filling && (-1..=0).contains(&number) && is_outside_search(node)).then_some(LARGE_ENOUGH[0]));
    let is_added = ["+", "-"].contains(&parent.operator());
    others.retain(|other| *other > 0 || !is_added && (*other == 0 || !parent.is(Tag::Subscript)));
    Some(replacing(node.span(), others))
}

/// A search is nearly always a `while`.
fn is_outside_search(node: Syntax) -> bool {
    node.enclosing(Tag::While).is_none()
}

pub(super) fn truth<'a>(context: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    let is_free = node.is_any(&[Tag::True, Tag::False]) && !node.is_under(Tag::Connective);
    is_free
        .then(|| replacing(node.span(), [if node.is(Tag::True) { context.spelling.no } else { context.spelling.yes }]))
}

pub(super) fn needless_offset<'a>(_: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    node.field("right").filter(|_| ["+", "-"].contains(&node.operator()))?.integer()?;
    Some(replacing(node.span(), [node.field("left")?.text()]))
}

pub(super) fn missing_offset<'a>(context: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    let parent = node.parent().filter(|_| node.is(Tag::Size) || context.is_number(node))?;
    let is_handed_on = parent.is_any(&[Tag::Return, Tag::Arguments, Tag::List])
        || parent.is_any(&[Tag::Assignment, Tag::Declarator]) && parent.value() == Some(node)
        || parent.operator() == "<<" && parent.field("right") == Some(node);
    // In the head of a loop, another sign does as much.
    let is_loop_bound = parent.is_under(Tag::Loop) && !parent.operator().ends_with('=');
    let is_compared = parent.is(Tag::Comparison) && parent.children().into_iter().all(|it| context.is_number(it));
    // A line of the input, or a letter of a line, where one count starts at 0 and the other at 1.
    let is_place_in_list = node.ancestors().take(2).any(|whole| {
        let is_of_grid = whole.and_ancestors().take(2).any(|it| Cell::of(it).is_some());
        !is_of_grid && whole.subscript().is_some_and(|(_, index)| index == node) && is_outside_search(whole)
    });
    (is_handed_on || is_place_in_list || is_compared && !is_loop_bound)
        .then(|| replacing(node.span(), ["+", "-"].map(|sign| format!("{} {sign} 1", node.text()))))
}

pub(super) fn text<'a>(context: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    let (text, failure) = (node.quoted()?, context.problem.failure);
    let word = text.trim_end_matches("\\n");
    let mut others: Vec<String> = match word {
        _ if node.symbol().is_some() => context.symbols().map(String::from).collect(),
        _ if word.len().abs_diff(failure.len()) <= 2 && word.chars().all(|it| it.is_ascii_alphabetic()) => {
            vec![text.replacen(word, failure, 1)]
        }
        " " if context.tree.grammar.is_script => vec![String::new()],
        _ => Vec::new(),
    };
    // As in `cell in ".S"`.
    let toggled = |symbol| if text.contains(symbol) { text.replace(symbol, "") } else { format!("{text}{symbol}") };
    others.extend(
        context.symbols().filter(|_| node.parent().is_some_and(|it| it.operator().ends_with("in"))).map(toggled),
    );
    Some(replacing(node.span().start + 1..node.span().end - 1, others))
}

pub(super) fn method<'a>(context: &Context<'a>, node: Syntax<'a>) -> Option<Vec<Proposal>> {
    let name = node.call().filter(|call| call.receiver.is_some())?.name;
    let (start, rest) = (name.span().start, &context.tree.code[name.span().start..node.span().end]);
    let fits = |own: &str| own == name.text() || own.contains('(') && rest.starts_with(own);
    let pairs = context.spelling.methods.iter().filter(|(own, _)| fits(own));
    Some(pairs.flat_map(|(own, other)| replacing(start..start + own.len(), [other])).collect())
}
