//! Counts the rounds of each loop that may never end, so that a changed program which hangs is stopped at once.

use std::ops::Range;

use super::mutation::Mutation;
use crate::checker::lang::{Syntax, Tag, Tree, Wrap, with_wraps};

pub(super) fn round_counters(tree: &Tree) -> Vec<Wrap> {
    let (field, template) = tree.grammar.variants.round;
    let loops = tree.all(Tag::Loop).filter(|node| !is_over_an_array(*node));
    loops.filter_map(|node| Some(Wrap::new(node.field(field)?.span(), template))).collect()
}

/// A wrap of the source, at its place in the changed text. `None` if the change reaches across one of its ends.
pub(super) fn moved(wrap: &Wrap, Mutation { span, text, .. }: &Mutation) -> Option<Wrap> {
    let shifted = |at: usize| (at >= span.end).then(|| at + text.len() - span.len());
    let start = Some(wrap.span.start).filter(|start| *start <= span.start).or_else(|| shifted(wrap.span.start))?;
    let end = shifted(wrap.span.end).or(Some(wrap.span.end).filter(|end| *end <= span.start))?;
    Some(Wrap { span: start..end, before: wrap.before.clone(), after: wrap.after.clone() })
}

/// A part of the code with a change, and with those of the `counters` that lie in it.
pub(super) fn counted(code: &str, part: Range<usize>, mutation: &Mutation, counters: &[Wrap]) -> String {
    let inside = counters.iter().filter(|it| part.start <= it.span.start && it.span.end <= part.end);
    let in_part = |it: Wrap| Wrap { span: it.span.start - part.start..it.span.end - part.start, ..it };
    let wraps: Vec<Wrap> = inside.filter_map(|it| moved(it, mutation)).map(in_part).collect();
    with_wraps(&mutation.applied_within(code, part), &wraps)
}

/// A loop up to `1000` or `MAX` takes as long on the smallest map, where few rounds are allowed.
fn is_over_an_array(node: Syntax) -> bool {
    const MOST_DIRECTIONS: i64 = 8;
    let is_large = |it: Syntax| {
        let is_constant = it.is(Tag::Name) && it.text().len() > 1 && it.text() == it.text().to_uppercase();
        is_constant || it.integer().is_some_and(|number| number > MOST_DIRECTIONS)
    };
    !node.is(Tag::While) && node.field("condition").is_some_and(|it| it.descendants().any(is_large))
}
