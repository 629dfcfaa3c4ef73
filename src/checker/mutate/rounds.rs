//! Counts the rounds of each loop that may never end, so that a changed program which hangs is stopped at once.

use crate::checker::lang::{Syntax, Tag, Tree, Wrap};

pub(super) fn round_counters(tree: &Tree) -> Vec<Wrap> {
    let (field, template) = tree.grammar.variants.round;
    let loops = tree.all(Tag::Loop).filter(|node| !is_over_an_array(*node));
    loops.filter_map(|node| Some(Wrap::new(node.field(field)?.span(), template))).collect()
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
