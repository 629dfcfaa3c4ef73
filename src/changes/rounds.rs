//! Counts the rounds of each loop that may never end, so that a changed program which hangs is stopped at once.

use crate::program::{Dialect, Syntax, Wrap};

pub(super) fn round_counters(root: Syntax, dialect: Dialect) -> Vec<Wrap> {
    let counter = |node: Syntax| {
        let (part, before, after) = match dialect {
            Dialect::Python => (node.field("condition")?, "(floodstep_round() and (", "))"),
            Dialect::Java => (node.field("body")?, "{floodstep_variant.Variant.round(); ", "}"),
            _ => (node.field("body")?, "{floodstep_round(); ", "}"),
        };
        Some(Wrap { span: part.span(), before: before.to_owned(), after: after.to_owned() })
    };
    root.descendants().filter(|node| node.is_loop() && !is_over_an_array(*node)).filter_map(counter).collect()
}

/// A loop up to `1000` or `MAX` takes as long on the smallest map, where few rounds are allowed.
fn is_over_an_array(node: Syntax) -> bool {
    const MOST_DIRECTIONS: i64 = 8;
    let is_large = |it: Syntax| {
        let is_constant = it.is_identifier() && it.text().len() > 1 && it.text() == it.text().to_uppercase();
        is_constant || it.integer().is_some_and(|number| number > MOST_DIRECTIONS)
    };
    node.is(&["for_statement"]) && node.field("condition").is_some_and(|it| it.descendants().any(is_large))
}
