//! One small change to one line.

use std::ops::Range;

use crate::checker::lang::{Syntax, Tag, Tree};
use crate::runs::trace::LineNumber;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mutation {
    /// The name of the operator that has made it.
    pub operator: &'static str,
    pub line: LineNumber,
    pub edit: Edit,
    /// How unlikely it is to be what the author meant. Several may pass, and the least odd is the one to tell.
    pub(super) oddness: i32,
    /// The bytes of the source that give way to `text`.
    pub(super) span: Range<usize>,
    pub(super) text: String,
}

/// A mutation as one would tell it to the author.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Replace {
        old: String,
        new: String,
    },
    Remove(String),
    /// One more test, in the line's condition.
    Extend(String),
    Add(String, Place),
    Indent,
    Dedent,
}

/// Where a new statement goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    AfterLine,
    /// Outside a loop that ends on the line.
    AfterLoop,
    /// After this statement, which more code follows on the line.
    After(String),
}

/// What an operator comes up with.
pub(super) struct Proposal {
    pub span: Range<usize>,
    pub text: String,
    /// `None` for a replacement, which is told with what stands round it.
    pub edit: Option<Edit>,
}

pub(super) fn replacing<T: ToString>(span: Range<usize>, texts: impl IntoIterator<Item = T>) -> Vec<Proposal> {
    texts.into_iter().map(|text| Proposal { span: span.clone(), text: text.to_string(), edit: None }).collect()
}

pub(super) fn editing(span: Range<usize>, text: impl ToString, edit: Edit) -> Proposal {
    Proposal { span, text: text.to_string(), edit: Some(edit) }
}

impl Mutation {
    /// `None` for a replacement of more than one line.
    pub(super) fn new(
        operator: &'static str,
        oddness: i32,
        Proposal { span, text, edit }: Proposal,
        tree: &Tree,
    ) -> Option<Self> {
        let code = &tree.code;
        let replacement = || {
            let shown = Some(surroundings(tree, &span)).filter(|_| !code[span.clone()].contains('\n'))?;
            let new = [&code[shown.start..span.start], &text, &code[span.end..shown.end]].concat();
            Some(Edit::Replace { old: code[shown].to_owned(), new })
        };
        let (line, edit) =
            (LineNumber(code[..span.start].matches('\n').count() as u32 + 1), edit.or_else(replacement)?);
        Some(Self { operator, line, edit, oddness, span, text })
    }

    pub(super) fn applied_to(&self, code: &str) -> String {
        self.applied_within(code, 0..code.len())
    }

    pub(super) fn applied_within(&self, code: &str, part: Range<usize>) -> String {
        [&code[part.start..self.span.start], &self.text, &code[self.span.end..part.end]].concat()
    }
}

/// A sign or a name is told with as much round it as is quick to read.
fn surroundings(tree: &Tree, span: &Range<usize>) -> Range<usize> {
    const QUICK_TO_READ: usize = 28;
    const READABLE: usize = 70;
    let fits = |it: &Syntax, most: usize| it.text().len() <= most && !it.text().contains('\n');
    let is_bracket = |it: &Syntax| it.text().starts_with('(') && it.text().ends_with(')') && !it.is(Tag::List);
    let is_leaf = |it: &Syntax| it.descendants().nth(1).is_none();
    let outwards = || tree.at(span).and_ancestors().filter(|it| !is_bracket(it));
    let brief = outwards().take_while(|it| fits(it, QUICK_TO_READ)).last();
    // A lone `1` does not say which one is meant.
    let wider =
        outwards().find(|it| !is_leaf(it)).filter(|it| brief.is_some_and(|it| is_leaf(&it)) && fits(it, READABLE));
    wider.or(brief).map_or(span.clone(), Syntax::span)
}
