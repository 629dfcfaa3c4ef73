//! One program that runs as any of many changes, since a build for each would take minutes.
//!
//! A compiled program holds them all, as in `number == 7 ? x <= rows : x < rows`. A script is handed its changed text.
//! Either way a run finds its orders in a file: the change's number and how often its loops may go round, and on the
//! next lines the script. So a change that makes a loop endless costs a millisecond, and not a time limit.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use super::{Boldness, Change, Manner};
use crate::program::{
    Dialect, Flavor, Job, Program, Run, Source, Syntax, Trouble, WarmPool, Workshop, Wrap, with_wraps,
};

pub(crate) struct Variants<'a> {
    source: &'a Source,
    /// Those that could be built in.
    pub changes: Vec<Change>,
    runner: Runner,
}

enum Runner {
    Warm(WarmPool),
    Cold(Program),
}

/// What can be switched as a whole.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Switch {
    /// The place after a statement. It comes first, so that it lies outside the statement's own switch.
    After,
    Statement,
    Condition,
    Value,
}

/// Stands before each change in the code, with its index, so that a compiler's error can be traced to it.
const TAG: &str = "/*change ";

impl<'a> Variants<'a> {
    /// `None` if no such program can be built. The changes keep their order.
    pub(crate) fn build(
        source: &'a Source,
        mut changes: Vec<Change>,
        workshop: &Workshop,
    ) -> Result<Option<Self>, Trouble> {
        const ATTEMPTS: usize = 4;
        let Some(tree) = source.dialect.parse(&source.code) else { return Ok(None) };
        let root = Syntax::new(tree.root_node(), &source.code);
        changes.retain(|change| source.dialect.is_script() || switch_for(change, root, source.dialect).is_some());
        for _ in 0..ATTEMPTS {
            let (code, shims): (String, &[(&str, &str)]) = match source.dialect {
                Dialect::Python => (include_str!("shims/variant.py").to_owned(), &[]),
                Dialect::JavaScript => (include_str!("shims/variant.js").to_owned(), &[]),
                Dialect::Java => {
                    (switched(root, source, &changes), &[("Variant.java", include_str!("shims/Variant.java"))])
                }
                _ => (
                    switched(root, source, &changes),
                    &[("variant.h", include_str!("shims/variant.h")), ("variant.c", include_str!("shims/variant.c"))],
                ),
            };
            let flavor = Flavor::Rewritten { code: &code, shims };
            let runner = workshop.host(source, flavor).and_then(|warm| match warm {
                Some(pool) => Ok(Runner::Warm(pool)),
                None => workshop.build(source, flavor).map(Runner::Cold),
            });
            match runner {
                Ok(runner) => return Ok(Some(Self { source, changes, runner })),
                Err(Trouble::DoesNotCompile(errors)) => drop_refused(&mut changes, &code, &errors),
                Err(trouble) => return Err(trouble),
            }
        }
        Ok(None)
    }

    /// With the change of this index, or with none. `None` if a warm run has crashed.
    pub(crate) fn run(&self, index: Option<usize>, cells: usize, job: Job) -> Result<Option<Run>, Trouble> {
        // Enough for a program that scans the whole map in every second.
        let rounds = 1000 + 8 * cells * cells;
        let mut orders = format!("{} {rounds}\n", index.map_or(0, |index| index + 1));
        if self.source.dialect.is_script() {
            let own = &self.source.code;
            let code = index.map_or_else(|| own.clone(), |index| self.changes[index].applied_to(own));
            let Some(tree) = self.source.dialect.parse(&code) else { return Ok(None) };
            orders += &with_wraps(&code, &round_counters(Syntax::new(tree.root_node(), &code), self.source.dialect));
        }
        let job = Job { orders: Some(&orders), ..job };
        match &self.runner {
            Runner::Warm(pool) => Ok(pool.run(job)),
            Runner::Cold(program) => program.run(job).map(Some),
        }
    }
}

/// Takes out the changes that a compiler complains of. If it names none, the boldest half goes.
fn drop_refused(changes: &mut Vec<Change>, code: &str, errors: &str) {
    let lines: Vec<&str> = code.lines().collect();
    let refused = |error: &str| {
        let line: usize = error.split(':').find_map(|part| part.parse().ok())?;
        let (_, tagged) = lines.get(..line)?.iter().rev().find_map(|line| line.rsplit_once(TAG))?;
        tagged.split('*').next()?.parse::<usize>().ok()
    };
    let is_blame = |line: &&str| line.contains("error") || line.contains("required from here");
    let refused: BTreeSet<usize> = errors.lines().filter(is_blame).filter_map(refused).collect();
    let count = changes.len();
    let mut indices = 0..;
    changes.retain(|_| indices.next().is_some_and(|index| !refused.contains(&index)));
    if refused.is_empty() {
        changes.retain(|change| change.boldness == Boldness::Swap && !change.text.ends_with(';'));
        changes.truncate(count / 2);
    }
}

/// The part of a compiled source that is switched for a change. `None` where only a constant may stand.
fn switch_for<'a>(change: &Change, root: Syntax<'a>, dialect: Dialect) -> Option<(Switch, Syntax<'a>)> {
    let end = change.span.end;
    let last_byte = if change.span.is_empty() { end.checked_sub(1)?..end } else { change.span.clone() };
    let node = root.smallest_over(last_byte)?;
    let mut upwards = [node].into_iter().chain(node.ancestors());
    if matches!(change.manner, Manner::Add(_)) {
        let anchor = upwards
            .take_while(|it| it.span().end == end)
            .filter(|it| !it.is(&["case_statement", "switch_block_statement_group"]))
            .last()?;
        return Some((Switch::After, anchor));
    }
    let is_list = |it: Syntax| it.is(&["initializer_list", "array_initializer"]);
    let is_first_value = |it: Syntax| {
        let whole = it.ancestors().take_while(|above| is_list(*above)).last().unwrap_or(it);
        let is_in_loop_head = |above: Syntax| above.is_assignment() && above.parent().is_some_and(Syntax::is_loop);
        whole.parent().is_some_and(|above| {
            above.any_field(&["value", "default_value", "right"]) == Some(whole)
                && (above.is(&["init_declarator", "variable_declarator", "field_declaration"])
                    || is_in_loop_head(above))
        })
    };
    let (switch, part) = upwards.find_map(|it| match it {
        _ if it.is_whole_condition()
            && it
                .ancestors()
                .find(|above| !above.is_connective())
                .is_some_and(|owner| owner.kind().ends_with("statement")) =>
        {
            Some((Switch::Condition, it))
        }
        _ if it.kind().ends_with("statement") || it.is_loop() || it.kind().ends_with("declaration") => {
            Some((Switch::Statement, it))
        }
        _ if is_first_value(it) && !is_list(it) && !it.is(&["argument_list"]) => Some((Switch::Value, it)),
        _ => None,
    })?;
    let is_whole_statement = part.kind().ends_with("statement") && !part.is_block() && !part.is(&["case_statement"]);
    let is_of_a_constant = || {
        let declaration = part.ancestors().find(|it| it.kind().ends_with("declaration"));
        let is_array = part.ancestors().any(is_list);
        dialect.is_c_like()
            && !is_array
            && declaration.is_some_and(|it| it.children().iter().any(|it| it.text() == "const"))
    };
    let is_global_value =
        switch == Switch::Value && dialect == Dialect::Cpp && !part.ancestors().any(Syntax::is_function);
    let can_switch = if is_global_value {
        !part.ancestors().any(|it| it.text().starts_with("constexpr"))
    } else {
        node.runs_as_code(dialect)
    };
    let is_text = part.is(&["string_literal"]) && dialect.is_c_like();
    ((switch != Switch::Statement || is_whole_statement) && can_switch && !is_text && !is_of_a_constant())
        .then_some((switch, part))
}

/// A compiled source with all the changes in it.
fn switched(root: Syntax, source: &Source, changes: &[Change]) -> String {
    let number =
        if source.dialect == Dialect::Java { "floodstep_variant.Variant.NUMBER" } else { "floodstep_variant()" };
    let mut branches: BTreeMap<(Switch, usize, usize), String> = BTreeMap::new();
    for (index, change) in changes.iter().enumerate() {
        let Some((switch, part)) = switch_for(change, root, source.dialect) else { continue };
        let changed = if switch == Switch::After {
            change.text.clone()
        } else {
            change.applied_within(&source.code, part.span())
        };
        let test = format!("{number} == {}", index + 1);
        let _ = write!(
            branches.entry((switch, part.span().start, part.span().end)).or_default(),
            "\n{TAG}{index}*/ {}",
            match switch {
                Switch::After => format!("if ({test}) {{ {changed} }}"),
                Switch::Statement => format!("if ({test}) {{ {changed} }} else"),
                Switch::Condition => format!("{test} ? !!({changed}) :"),
                Switch::Value => format!("{test} ? ({changed}) :"),
            }
        );
    }
    let wrap = |((switch, start, end), branches): ((Switch, usize, usize), String)| {
        let branches = format!("{branches}\n{TAG}none*/ ");
        let (before, after) = match switch {
            Switch::After => (String::new(), branches),
            Switch::Statement => (format!("{{{branches}"), "}".to_owned()),
            Switch::Condition => (format!("({branches}!!("), "))".to_owned()),
            Switch::Value => (format!("({branches}("), "))".to_owned()),
        };
        Wrap { span: start..end, before, after }
    };
    let wraps: Vec<Wrap> = branches.into_iter().map(wrap).chain(round_counters(root, source.dialect)).collect();
    with_wraps(&source.code, &wraps)
}

/// Counts the rounds of each loop that may never end.
fn round_counters(root: Syntax, dialect: Dialect) -> Vec<Wrap> {
    let counter = |node: Syntax| {
        let condition = node.field("condition");
        // A loop over a whole array takes as long on the smallest map.
        let is_large = |it: Syntax| {
            let is_constant = it.is_identifier() && it.text().len() > 1 && it.text() == it.text().to_uppercase();
            is_constant || it.integer().is_some_and(|number| number > 8)
        };
        if node.is(&["for_statement"])
            && (dialect == Dialect::Python || condition.is_some_and(|it| it.descendants().any(is_large)))
        {
            return None;
        }
        let (part, before, after) = match dialect {
            Dialect::Python => (condition?, "(floodstep_round() and (", "))"),
            Dialect::Java => (node.field("body")?, "{floodstep_variant.Variant.round(); ", "}"),
            _ => (node.field("body")?, "{floodstep_round(); ", "}"),
        };
        Some(Wrap { span: part.span(), before: before.to_owned(), after: after.to_owned() })
    };
    root.descendants().filter(|node| node.is_loop()).filter_map(counter).collect()
}
