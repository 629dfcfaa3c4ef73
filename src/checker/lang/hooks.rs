//! The places at which a line begins to run, and how to have a call made there first.

use super::syntax::{Syntax, Tree};
use super::tag::Tag;
use super::wrapping::Wrap;

#[derive(Clone, Copy)]
enum Place {
    InBlock,
    /// The one statement under an `if` or a loop that has no braces.
    Alone,
    Condition,
}

/// A statement that holds no others, or the condition of one that does.
#[derive(Clone, Copy)]
pub(crate) struct Hook<'a> {
    pub node: Syntax<'a>,
    place: Place,
}

impl<'a> Hook<'a> {
    pub(crate) fn all(tree: &'a Tree) -> impl Iterator<Item = Self> {
        let is_code = |it: &Self| {
            it.node.runs_as_code()
                && tree.is_reachable(it.node)
                && (tree.grammar.is_script || it.node.enclosing(Tag::Function).is_some())
        };
        tree.root().descendants().filter_map(Self::at).filter(is_code)
    }

    /// For any statement of a block.
    pub(crate) fn before(node: Syntax<'a>) -> Self {
        Self { node, place: Place::InBlock }
    }

    fn at(node: Syntax<'a>) -> Option<Self> {
        let parent = node.parent()?;
        // A macro that stands for the head of a loop is parsed as a statement that lacks its semicolon.
        let is_misread = || {
            parent
                .children()
                .into_iter()
                .any(|it| it.has_error() && !it.has(Tag::Block) && (it == node || it.following() == Some(node)))
        };
        let is_plain = node.is_jump() || node.is(Tag::Simple) && node.children().iter().any(|it| !it.is(Tag::Text));
        let is_declaration = node.is(Tag::Declaration) && !node.is_any(&[Tag::Class, Tag::Function]);
        let is_branch = parent.and_ancestors().take(2).any(|it| it.is(Tag::If)) && !parent.is(Tag::Loop);
        let place = match node {
            _ if (is_plain || is_declaration) && parent.is_any(&[Tag::Block, Tag::Case]) => Place::InBlock,
            _ if is_plain && (is_branch || parent.is(Tag::Loop) && parent.field("body") == Some(node)) => Place::Alone,
            // A compiler reasons about a condition that is constant.
            _ if node.is_any(&[Tag::True, Tag::Number, Tag::Opaque]) || node.is_statement() => return None,
            _ if node.is_whole_condition() && !node.tested_by()?.is(Tag::Ternary) => Place::Condition,
            _ => return None,
        };
        Some(Self { node, place }).filter(|_| !(parent.has_error() && is_misread()))
    }

    /// `call` has to give true.
    pub(crate) fn wrap(self, call: &str, tree: &Tree) -> Wrap {
        let (before, after) = match self.place {
            Place::InBlock => (format!("{call}; "), ""),
            Place::Alone => (format!("{{ {call}; "), " }"),
            Place::Condition => (format!("({call} {} (", tree.grammar.spelling.and), "))"),
        };
        Wrap { span: self.node.span(), before, after: after.to_owned() }
    }
}
