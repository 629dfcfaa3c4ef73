//! Puts many changes into one compiled source, each behind a test of its number.

use std::collections::{BTreeMap, BTreeSet};

use super::{Change, Manner};
use crate::program::{Dialect, Source, Syntax, Wrap};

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
const TAG: &str = "/*change ";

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

pub(super) fn can_switch(change: &Change, root: Syntax, dialect: Dialect) -> bool {
    switch_for(change, root, dialect).is_some()
}

/// The changes are numbered from 1.
pub(super) fn switches(root: Syntax, source: &Source, changes: &[Change]) -> Vec<Wrap> {
    let number =
        if source.dialect == Dialect::Java { "floodstep_variant.Variant.NUMBER" } else { "floodstep_variant()" };
    let mut branches: BTreeMap<(Switch, usize, usize), String> = BTreeMap::new();
    for (index, change) in changes.iter().enumerate() {
        let Some((switch, part)) = switch_for(change, root, source.dialect) else { continue };
        let changed = match switch {
            Switch::After => change.text.clone(),
            _ => change.applied_within(&source.code, part.span()),
        };
        let branch = switch.branch(&format!("{number} == {}", index + 1), &changed);
        *branches.entry((switch, part.span().start, part.span().end)).or_default() +=
            &format!("\n{TAG}{index}*/ {branch}");
    }
    let wrap = |(&(switch, start, end), branches): (&(Switch, usize, usize), &String)| {
        let (before, after) = switch.around(branches);
        Wrap { span: start..end, before, after }
    };
    branches.iter().map(wrap).collect()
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
fn switch_for<'a>(change: &Change, root: Syntax<'a>, dialect: Dialect) -> Option<(Switch, Syntax<'a>)> {
    let end = change.span.end;
    let node = root.smallest_over(change.span.start.min(end.checked_sub(1)?)..end)?;
    let mut upwards = [node].into_iter().chain(node.ancestors());
    if matches!(change.manner, Manner::Add(_)) {
        let ending_here = upwards.take_while(|it| it.span().end == end);
        return Some((Switch::After, ending_here.filter(|it| !it.is_case()).last()?));
    }
    let (switch, part) = upwards.find_map(|it| Some((switch_of(it)?, it)))?;
    let is_allowed = match switch {
        Switch::Statement => part.kind().ends_with("statement") && !part.is_block() && !part.is_case(),
        _ => !dialect.is_c_like() || !is_fixed_at_build(part),
    };
    // C++ may call a function to give a global its first value, and C may not.
    let is_global = switch == Switch::Value && dialect == Dialect::Cpp && !part.ancestors().any(Syntax::is_function);
    let can_call = match is_global {
        true => !part.ancestors().any(|it| it.text().starts_with("constexpr")),
        false => node.runs_as_code(dialect),
    };
    (is_allowed && can_call).then_some((switch, part))
}

fn switch_of(node: Syntax) -> Option<Switch> {
    let owner = || node.ancestors().find(|above| !above.is_connective());
    if node.is_whole_condition() && owner().is_some_and(|it| it.kind().ends_with("statement")) {
        Some(Switch::Condition)
    } else if node.kind().ends_with("statement") || node.is_loop() || node.kind().ends_with("declaration") {
        Some(Switch::Statement)
    } else {
        is_first_value(node).then_some(Switch::Value)
    }
}

fn is_in_braces(node: Syntax) -> bool {
    node.is(&["initializer_list", "array_initializer"])
}

/// What a declaration or the head of a loop gives a variable, or one item of that.
fn is_first_value(node: Syntax) -> bool {
    let whole = node.ancestors().take_while(|above| is_in_braces(*above)).last().unwrap_or(node);
    let gives_it = |above: Syntax| {
        let is_in_loop_head = above.is_assignment() && above.parent().is_some_and(Syntax::is_loop);
        above.any_field(&["value", "default_value", "right"]) == Some(whole)
            && (is_in_loop_head || above.is(&["init_declarator", "variable_declarator", "field_declaration"]))
    };
    !is_in_braces(node) && !node.is(&["argument_list"]) && whole.parent().is_some_and(gives_it)
}

/// In C and C++ a constant may be the size of an array, and a string may fill one.
fn is_fixed_at_build(part: Syntax) -> bool {
    let declaration = part.ancestors().find(|it| it.kind().ends_with("declaration"));
    let is_constant = declaration.is_some_and(|it| it.children().iter().any(|word| word.text() == "const"));
    part.is(&["string_literal"]) || is_constant && !part.ancestors().any(is_in_braces)
}
