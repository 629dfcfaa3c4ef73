//! One sign, number, symbol or method for another.

use super::Boldness::{Swap, Trim};
use super::variables::DataStructure;
use super::{GridCell, Proposer, quoted_text};
use crate::program::{Dialect, Syntax};

/// The signs that get mistaken for each, between numbers.
const BETWEEN_NUMBERS: &[(&str, &[&str])] = &[
    ("<", &["<=", ">", ">="]),
    ("<=", &["<", "==", ">="]),
    (">", &[">=", "<", "<="]),
    (">=", &[">", "==", "<="]),
    ("==", &[">=", "<="]),
    ("!=", &[">", "<"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("/", &["%"]),
    ("//", &["%"]),
    ("%", &["/"]),
    ("+=", &["-=", "="]),
    ("-=", &["+="]),
];

/// The same between values of any type.
const BETWEEN_ANY: &[(&str, &[&str])] = &[
    ("==", &["!="]),
    ("!=", &["=="]),
    ("===", &["!=="]),
    ("!==", &["==="]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("in", &["not in"]),
    ("not in", &["in"]),
];

const METHODS: &[(Dialect, &[(&str, &str)])] = &[
    (Dialect::Python, &[("pop", "popleft"), ("appendleft", "append"), ("split", "strip"), ("extend", "append")]),
    (Dialect::JavaScript, &[("pop", "shift"), ("unshift", "push")]),
    (Dialect::Cpp, &[("back", "front"), ("pop_back", "pop_front"), ("push_front", "push_back")]),
    (
        Dialect::Java,
        &[
            ("pollLast", "pollFirst"),
            ("removeLast", "removeFirst"),
            ("peek", "poll"),
            ("push", "add"),
            ("addFirst", "addLast"),
            ("offerFirst", "offerLast"),
            ("nextLine", "next"),
        ],
    ),
];

const AT_THE_FRONT: &[((Dialect, &str), &str)] = &[
    ((Dialect::Python, "append"), "appendleft"),
    ((Dialect::JavaScript, "push"), "unshift"),
    ((Dialect::Cpp, "push_back"), "push_front"),
    ((Dialect::Java, "addLast"), "addFirst"),
];

impl<'a> Proposer<'a> {
    pub(super) fn change_tokens(&mut self, node: Syntax<'a>) {
        self.change_signs(node);
        self.change_number(node);
        self.change_offset(node);
        self.change_quoted(node);
        self.change_listed(node);
        self.change_method(node);
        self.change_truth(node);
        self.change_start(node);
    }

    fn change_truth(&mut self, node: Syntax) {
        if !node.is(&["true", "false"]) || node.parent().is_some_and(Syntax::is_connective) {
            return;
        }
        let opposite = if node.is(&["true"]) { self.spelled("False", "false") } else { self.spelled("True", "true") };
        self.replace(node, opposite, Swap);
        // An entry that should hand on its own side.
        if node.parent().is_some_and(|it| it.is(&["argument_list", "initializer_list"])) {
            for flag in self.variables.used_as(DataStructure::Plain, node) {
                if flag.holds_truths() && !flag.starts_unset() {
                    self.replace(node, flag.name, Trim);
                }
            }
        }
    }

    /// A loop that starts from a variable, as in `j = i`.
    fn change_start(&mut self, node: Syntax) {
        let start = node.any_field(&["initializer", "init"]).filter(|_| node.is_loop());
        let value = start.and_then(|it| it.descendants().find_map(|part| part.any_field(&["right", "value"])));
        if let Some(value) = value.filter(|it| it.is_identifier()) {
            self.replace(value, "0", Swap);
            self.replace(value, "1", Swap);
        }
    }

    fn change_signs(&mut self, node: Syntax) {
        if node.is(&["update_expression"]) {
            return self.change_update(node);
        }
        if !(node.is_comparison()
            || node.is_assignment()
            || node.is(&["binary_expression", "binary_operator", "boolean_operator"]))
        {
            return;
        }
        let operands = node.children();
        let is_number = |it: &Syntax| it.integer().is_some() || self.variables.is_number(*it);
        let has_text = || node.descendants().any(|it| quoted_text(it).is_some());
        let is_of_numbers = !has_text() && (operands.iter().any(is_number) || !["==", "!="].contains(&node.operator()));
        let is_statement = node.parent().is_some_and(|parent| parent.is(&["expression_statement"]));
        for sign in node.tokens() {
            let tables = BETWEEN_ANY.iter().chain(BETWEEN_NUMBERS.iter().filter(|_| is_of_numbers));
            let others: Vec<&str> = match sign.text() {
                "==" | "===" if is_statement => vec!["="],
                "=" if !is_statement && node.parent().is_some_and(|parent| parent.is_connective()) => vec!["=="],
                "=" if operands.last().is_some_and(|value| value.text() == "1") && is_statement => vec!["+="],
                own => {
                    tables.filter(|(known, _)| *known == own).flat_map(|(_, others)| others.iter().copied()).collect()
                }
            };
            for other in others {
                self.replace(sign, other, Swap);
            }
        }
    }

    fn change_update(&mut self, node: Syntax) {
        let Some(&counter) = node.children().first() else { return };
        let (sign, opposite) = if node.text().contains("++") { ("+", "-") } else { ("-", "+") };
        let name = counter.text();
        self.replace(node, format!("{name}{opposite}{opposite}"), Swap);
        if node.parent().is_some_and(|parent| !parent.is(&["expression_statement"]) && !parent.is_loop()) {
            let is_prefix = node.span().start < counter.span().start;
            self.replace(
                node,
                if is_prefix { format!("{name}{sign}{sign}") } else { format!("{sign}{sign}{name}") },
                Swap,
            );
            self.replace(node, format!("{name} {sign} 1"), Swap);
        }
    }

    fn change_number(&mut self, node: Syntax) {
        /// From here on a number may stand for "never", or for the size of an array.
        const LARGE: i64 = 10;
        let is_whole = node.parent().is_some_and(|parent| parent.integer().is_none() || parent.text() == node.text());
        let is_literal =
            node.kind().contains("number") || node.kind().contains("integer") || node.kind().starts_with("unary");
        let Some(number) = node.integer().filter(|it| is_whole && is_literal && it.abs() < 1 << 30) else { return };
        /// Later than any second, and wider than any map.
        const LARGE_ENOUGH: [i64; 2] = [10_000_000, 1010];
        let mut others = match number {
            ..LARGE => vec![number + 1, number - 1, -number, 0, -1],
            _ => [&LARGE_ENOUGH[..], &[number + 1]].concat(),
        };
        // "Never" has to be later than any second.
        if (-1..=0).contains(&number) && is_filling(node) {
            others.push(LARGE_ENOUGH[0]);
        }
        // `memset` fills bytes, and this one makes a large number that is not negative.
        if node.parent().and_then(|it| it.parent()?.call()).is_some_and(|call| call.name == "memset") {
            self.replace(node, "0x3f", Swap);
        }
        // One mark of a grid for another.
        if let Some(cell) = node.parent().and_then(|it| GridCell::of(*it.children().first()?)) {
            others.extend(self.variables.cell_values(cell.grid.text()).filter_map(|it| it.parse::<i64>().ok()));
        }
        let is_added = node.parent().is_some_and(|parent| ["+", "-"].contains(&parent.operator()));
        let is_index =
            node.parent().is_some_and(|parent| parent.kind().contains("subscript") || parent.is(&["array_access"]));
        for other in others.into_iter().filter(|other| *other > 0 || !is_added && (*other == 0 || !is_index)) {
            self.replace(node, other.to_string(), Swap);
        }
    }

    /// One too many, or one too few.
    fn change_offset(&mut self, node: Syntax) {
        if let (Some(left), "+" | "-", Some(right)) = (node.field("left"), node.operator(), node.field("right"))
            && right.integer().is_some()
        {
            return self.replace(node, left.text(), Swap);
        }
        let Some(parent) = node.parent() else { return };
        let is_handed_on = parent.is(&["return_statement", "argument_list", "arguments", "initializer_list"])
            || parent.is(&["tuple", "list", "array", "array_initializer", "expression_list"])
            || parent.any_field(&["right", "value"]) == Some(node)
                && (parent.is_assignment() || parent.kind().ends_with("declarator") || parent.operator() == "<<");
        let is_compared = parent.is_comparison() && parent.children().iter().all(|it| self.variables.is_number(*it));
        // In the head of a loop, another sign does as much.
        let is_loop_bound = parent.parent().is_some_and(Syntax::is_loop) && !parent.text().contains("=");
        let is_size = node.call().is_some_and(|call| call.is_size());
        // A line of the input, or a letter of a line, where one count starts at 0 and the other at 1.
        let is_place_in_a_list = [Some(parent), parent.parent()].into_iter().flatten().any(|whole| {
            let is_of_grid = GridCell::of(whole).or_else(|| GridCell::of(whole.parent()?)).is_some();
            !is_of_grid && whole.subscript().is_some_and(|(_, index)| index == node) && is_outside_search(whole)
        });
        if (is_handed_on || is_place_in_a_list || is_compared && !is_loop_bound)
            && (is_size || self.variables.is_number(node))
        {
            for sign in ["+", "-"] {
                self.replace(node, format!("{} {sign} 1", node.text()), Trim);
            }
        }
    }

    fn change_quoted(&mut self, node: Syntax) {
        let Some(text) = quoted_text(node) else { return };
        let (word, failure) = (text.trim_end_matches("\\n"), self.problem.failure);
        let others: Vec<String> = if text.len() == 1 && text != " " {
            self.symbols().map(String::from).collect()
        } else if word.len().abs_diff(failure.len()) <= 2 && word.chars().all(|it| it.is_ascii_alphabetic()) {
            vec![text.replacen(word, failure, 1)]
        } else if text == " " && node.is(&["string"]) {
            vec![String::new()]
        } else {
            Vec::new()
        };
        // As in `cell in ".S"`.
        let is_set = node.parent().is_some_and(|parent| parent.tokens().any(|sign| sign.text().ends_with("in")));
        let toggled = |symbol| if text.contains(symbol) { text.replace(symbol, "") } else { format!("{text}{symbol}") };
        for other in others.into_iter().chain(self.symbols().filter(|_| is_set).map(toggled)) {
            self.replace_bytes(node.span().start + 1..node.span().end - 1, other, Swap);
        }
    }

    /// A symbol more or less, in a list such as `["X", "D"]`.
    fn change_listed(&mut self, node: Syntax) {
        let items = node.children();
        let is_symbol = |item: &Syntax| quoted_text(*item).is_some_and(|text| text.len() == 1);
        let is_list = node.is(&["list", "tuple", "set", "array"]) && items.iter().all(is_symbol);
        let Some(last) = items.last().filter(|_| is_list) else { return };
        let (quote, end) = (&last.text()[..1], last.span().end);
        for symbol in self.symbols().filter(|symbol| !node.text().contains(*symbol)) {
            self.replace_bytes(end - 1..end, format!("{quote}, {quote}{symbol}{quote}"), Swap);
        }
        for gone in items.iter().filter(|_| items.len() > 1) {
            let kept: Vec<&str> = items.iter().filter(|it| *it != gone).map(|it| it.text()).collect();
            self.replace_bytes(items[0].span().start..end, kept.join(", "), Trim);
        }
    }

    fn change_method(&mut self, node: Syntax<'a>) {
        let Some((receiver, call)) = node.call().and_then(|call| Some((call.receiver?, call))) else { return };
        let rest = &self.code[receiver.span().end..node.span().end];
        let Some(start) = rest.find(call.name).map(|offset| receiver.span().end + offset) else { return };
        let own = METHODS.iter().filter(|(dialect, _)| *dialect == self.dialect).flat_map(|(_, pairs)| *pairs);
        for (_, other) in own.filter(|(name, _)| *name == call.name).collect::<Vec<_>>() {
            self.replace_bytes(start..start + call.name.len(), *other, Swap);
        }
        if self.dialect == Dialect::Python && call.name == "pop" && call.arguments.is_empty() {
            self.replace_bytes(start..node.span().end, "pop(0)", Swap);
        }
        if let (Dialect::Python, "insert", [_, entry]) = (self.dialect, call.name, &call.arguments[..]) {
            self.replace_bytes(start..entry.span().start, "append(", Swap);
        }
        // With one queue for both sides, it matters whose start goes in front.
        let head = |it: Syntax<'a>| if it.is_case() { it.children().first().copied() } else { it.field("condition") };
        let branch = node.ancestors().find_map(head);
        if branch.is_some_and(|test| test.descendants().any(|it| quoted_text(it).is_some()))
            && let Some((_, other)) = AT_THE_FRONT.iter().find(|(own, _)| *own == (self.dialect, call.name))
        {
            self.replace_bytes(start..start + call.name.len(), *other, Trim);
        }
    }
}

/// A search is nearly always a `while`.
fn is_outside_search(node: Syntax) -> bool {
    node.ancestors().all(|above| !above.is(&["while_statement"]))
}

/// Whether a value is what the cells of a grid start with.
fn is_filling(value: Syntax) -> bool {
    let Some(parent) = value.parent() else { return false };
    let is_for_a_cell = parent.is_assignment() && parent.field("left").and_then(GridCell::of).is_some();
    let is_repeated = parent.is(&["list", "list_comprehension"]) && parent.children().len() <= 2;
    let is_poured = parent.parent().and_then(Syntax::call).is_some_and(|call| call.name.starts_with("fill"));
    is_outside_search(value) && (is_for_a_cell || is_repeated || is_poured)
}
