//! Puts many changes into one compiled source, each behind a test of its number.

use std::collections::{BTreeMap, BTreeSet};

use super::mutation::{Edit, Mutation};
use super::rounds::{counted, round_counters};
use crate::checker::lang::{Syntax, Tag, Tree, Wrap, with_wraps};

/// What can be switched as a whole.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Switch {
    /// The place after a statement. It comes first, so that it lies outside the statement's own switch.
    After,
    Statement,
    Condition,
    /// The first value of a variable, whose declaration has to stay where it is.
    Value,
}

/// Stands before each change in the code, with its index, so that a compiler's error can be traced to it.
const TAG: &str = "/*mutation ";

impl Switch {
    fn branch(self, test: &str, changed: &str) -> String {
        match self {
            Self::After => format!("if ({test}) {{ {changed} }}"),
            Self::Statement => format!("if ({test}) {{ {changed} }} else"),
            Self::Condition => format!("{test} ? !!({changed}) :"),
            Self::Value => format!("{test} ? ({changed}) :"),
        }
    }

    /// What goes before and after the unchanged code, which is the last branch.
    fn around(self, branches: &str) -> (String, String) {
        let branches = format!("{branches}\n{TAG}none*/ ");
        match self {
            Self::After => (String::new(), branches),
            Self::Statement => (format!("{{{branches}"), "}".to_owned()),
            Self::Condition => (format!("({branches}!!("), "))".to_owned()),
            Self::Value => (format!("({branches}("), "))".to_owned()),
        }
    }
}

pub(super) fn can_switch(mutation: &Mutation, tree: &Tree) -> bool {
    switch_for(mutation, tree).is_some()
}

/// The source with all of the changes, numbered from 1, and with its rounds counted.
pub(super) fn switched(tree: &Tree, mutations: &[Mutation]) -> String {
    let (number, counters) = (tree.grammar.variants.number, round_counters(tree));
    let mut branches: BTreeMap<(Switch, usize, usize), String> = BTreeMap::new();
    for (index, mutation) in mutations.iter().enumerate() {
        let Some((switch, part)) = switch_for(mutation, tree) else { continue };
        let changed = match switch {
            Switch::After => mutation.text.clone(),
            _ => counted(&tree.code, part.span(), mutation, &counters),
        };
        let branch = switch.branch(&format!("{number} == {}", index + 1), &changed);
        *branches.entry((switch, part.span().start, part.span().end)).or_default() +=
            &format!("\n{TAG}{index}*/ {branch}");
    }
    let wrap = |(&(switch, start, end), branches): (&(Switch, usize, usize), &String)| {
        let (before, after) = switch.around(branches);
        Wrap { span: start..end, before, after }
    };
    with_wraps(&tree.code, &Vec::from_iter(branches.iter().map(wrap).chain(counters)))
}

/// The indices of the changes on which a compiler's errors fall.
pub(super) fn refused_in(code: &str, errors: &str) -> BTreeSet<usize> {
    let lines: Vec<&str> = code.lines().collect();
    let refused = |error: &str| {
        let line: usize = error.split(':').find_map(|part| part.parse().ok())?;
        let (_, tagged) = lines.get(..line)?.iter().rev().find_map(|line| line.rsplit_once(TAG))?;
        tagged.split('*').next()?.parse().ok()
    };
    errors
        .lines()
        .filter(|line| line.contains("error") || line.contains("required from here"))
        .filter_map(refused)
        .collect()
}

/// The smallest part round a change that can be switched. `None` where only a constant may stand.
fn switch_for<'a>(mutation: &Mutation, tree: &'a Tree) -> Option<(Switch, Syntax<'a>)> {
    let end = mutation.span.end;
    let node = tree.at(&(mutation.span.start.min(end.checked_sub(1)?)..end));
    if matches!(mutation.edit, Edit::Add { .. }) {
        let ending_here = node.and_ancestors().take_while(|it| it.span().end == end);
        return Some((Switch::After, ending_here.filter(|it| !it.is(Tag::Case)).last()?));
    }
    let (switch, part) = node.and_ancestors().find_map(|it| Some((switch_of(it)?, it)))?;
    let is_allowed = match switch {
        Switch::Statement => !part.is_any(&[Tag::Block, Tag::Case, Tag::Declaration]),
        _ => !part.is(Tag::Fixed),
    };
    let is_first_value_of_global = switch == Switch::Value && tree.grammar.variants.can_switch_globals;
    let can_call = node.runs_as_code() || is_first_value_of_global && node.enclosing(Tag::Constant).is_none();
    (is_allowed && can_call).then_some((switch, part))
}

fn switch_of(node: Syntax) -> Option<Switch> {
    if node.is_whole_condition() && node.tested_by().is_some_and(Syntax::is_statement) {
        Some(Switch::Condition)
    } else if node.is_statement() {
        Some(Switch::Statement)
    } else {
        is_first_value(node).then_some(Switch::Value)
    }
}

/// What a declaration or the head of a loop gives a variable, or one item of that.
fn is_first_value(node: Syntax) -> bool {
    let whole = node.ancestors().take_while(|above| above.is(Tag::List)).last().unwrap_or(node);
    let gives_it = |above: Syntax| {
        let is_in_loop_head = above.is(Tag::Assignment) && above.is_under(Tag::Loop);
        above.value() == Some(whole) && (is_in_loop_head || above.is_any(&[Tag::Declarator, Tag::Declaration]))
    };
    !node.is_any(&[Tag::List, Tag::Arguments]) && whole.parent().is_some_and(gives_it)
}
