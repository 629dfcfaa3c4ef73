//! Putting text round parts of a source.

use std::cmp::Reverse;
use std::ops::Range;

/// Text to go before and after a stretch of the source.
pub(crate) struct Wrap {
    pub span: Range<usize>,
    pub before: String,
    pub after: String,
}

impl Wrap {
    /// `$_` in the template stands for the stretch.
    pub(crate) fn new(span: Range<usize>, template: &str) -> Self {
        let (before, after) = template.rsplit_once("$_").unwrap_or((template, ""));
        Self { span, before: before.to_owned(), after: after.to_owned() }
    }
}

/// Where several wraps meet, the longer goes outside, and of two equal ones the earlier.
pub(crate) fn with_wraps(code: &str, wraps: &[Wrap]) -> String {
    let mut nested: Vec<&Wrap> = wraps.iter().collect();
    nested.sort_by_key(|wrap| Reverse(wrap.span.len()));
    let closers = nested.iter().rev().map(|wrap| (wrap.span.end, &*wrap.after));
    let mut insertions: Vec<(usize, &str)> =
        closers.chain(nested.iter().map(|wrap| (wrap.span.start, &*wrap.before))).collect();
    insertions.sort_by_key(|(offset, _)| *offset);
    let (mut rewritten, mut copied) = (String::new(), 0);
    for (offset, text) in insertions {
        rewritten += &code[copied..offset];
        rewritten += text;
        copied = offset;
    }
    rewritten + &code[copied..]
}
