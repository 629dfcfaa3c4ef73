//! The pieces that many sentences about a fault share.

use crate::checker::explain::{Test, Value};
use crate::checker::lang::{Source, Syntax, Tag, Tree};
use crate::checker::report::quote::{line_name, quoted};
use crate::text::Words;

/// One sentence, and perhaps another.
pub(super) fn and(first: String, second: Option<String>) -> String {
    second.map_or_else(|| first.clone(), |second| format!("{first} {second}"))
}

pub(super) fn code(text: &str) -> String {
    quoted(text, 40)
}

pub(super) fn spelled(value: Value) -> String {
    match value {
        Value::Number(number) => number.to_string(),
        Value::Truth(_, word) => format!("`{word}`"),
        Value::Symbol(symbol) => format!("'{symbol}'"),
    }
}

pub(super) fn a_test(test: &Test, source: &Source, words: Words) -> String {
    // Python asks whether a queue is empty by its bare name. Any other list may just as well be `None`.
    let is_a_queue = |tree: Tree| {
        let mut queues = tree.all(Tag::Take).filter_map(Syntax::container).chain(tree.all(Tag::Iterated));
        queues.any(|it| it.text() == test.code) && tree.grammar.spelling.no == "False" && !tree.code.contains("None")
    };
    let outcome = match test.outcome {
        true => words.is_true(),
        false if source.tree().is_some_and(is_a_queue) => words.is_empty(),
        false => words.is_false(),
    };
    words.a_test(&quoted(&test.code, 60), line_name(test.line, source, words), &outcome)
}
