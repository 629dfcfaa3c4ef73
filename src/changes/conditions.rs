//! A condition with one test too many, or one too few.

use std::collections::BTreeSet;

use super::Boldness::{Invention, Swap, Trim};
use super::variables::{DataStructure, Variable};
use super::{GridCell, Manner, Proposer};
use crate::program::{Dialect, Syntax};

impl<'a> Proposer<'a> {
    pub(super) fn change_conditions(&mut self, node: Syntax<'a>) {
        self.drop_operand(node);
        self.change_negation(node);
        if node.is_comparison() {
            self.widen_comparison(node);
        }
        if node.is_whole_condition() {
            self.add_test(node);
        }
    }

    fn drop_operand(&mut self, node: Syntax) {
        let (Some(left), Some(right)) = (node.field("left"), node.field("right")) else { return };
        let ([_, left_end], [right_start, _]) = (ends(left), ends(right));
        if node.is_connective() {
            self.propose(left_end..node.span().end, "", Manner::Remove(right.text().to_owned()), Trim);
            if left.operator() != node.operator() {
                self.propose(node.span().start..right_start, "", Manner::Remove(left.text().to_owned()), Trim);
            }
        }
    }

    fn change_negation(&mut self, node: Syntax) {
        let is_test = node.is_whole_condition()
            || node.parent().is_some_and(|it| it.is_connective() && it.field("left").is_some());
        if node.is(&["not_operator"]) || node.is_connective() && node.operator() == "!" {
            if let Some(operand) = node.children().first() {
                self.replace(node, operand.text(), Swap);
            }
        } else if is_test && (node.is_identifier() || node.call().is_some() || node.subscript().is_some()) {
            self.replace(node, format!("{}{}", self.spelled("not ", "!"), node.text()), Swap);
        }
    }

    /// Another value for the same cell, or the other bound for the same number.
    fn widen_comparison(&mut self, node: Syntax<'a>) {
        let ([left, .., right], Some(sign)) = (&node.children()[..], node.tokens().next()) else { return };
        let (and, or, text) = (self.spelled("and", "&&"), self.spelled("or", "||"), node.text());
        let is_under_and = node.parent().is_some_and(|parent| parent.operator() == and);
        let either =
            |test: String| if is_under_and { format!("({text} {or} {test})") } else { format!("{text} {or} {test}") };
        let both = |test: String| format!("{text} {and} {test}");
        let mut wider = Vec::new();
        for cell in [left, right].into_iter().filter_map(|side| Some((*side, GridCell::of(*side)?))) {
            for value in self.variables.named_by(cell.1.grid).map(|grid| self.values_for(grid)).unwrap_or_default() {
                let test = |sign: &str| format!("{} {sign} {value}", cell.0.text());
                wider.extend((!sign.text().starts_with('!')).then(|| either(test("=="))));
                wider.extend((!sign.text().starts_with('=')).then(|| both(test("!="))));
            }
        }
        let is_in_loop_head = node.ancestors().find(|above| !above.is_connective()).is_some_and(Syntax::is_loop);
        if left.is_identifier() && right.integer().is_none() && node.children().len() == 2 && !is_in_loop_head {
            match sign.text() {
                "<" | "<=" => wider.push(both(format!("{} >= 0", left.text()))),
                ">" | ">=" => wider.push(either(format!("{} < 0", left.text()))),
                _ => {}
            }
        }
        for text in wider {
            self.replace(node, text, Invention);
        }
    }

    /// A test of the same cell in another grid.
    fn add_test(&mut self, condition: Syntax<'a>) {
        let Some(owner) = condition.ancestors().find(|above| !above.is_connective()) else { return };
        let Some(body) = owner.field("consequence") else { return };
        let Some(cell) = GridCell::all_in(condition).next().or_else(|| self.cells_near(condition).first().copied())
        else {
            return;
        };
        let tested: BTreeSet<&str> = GridCell::all_in(condition).map(|it| it.grid.text()).collect();
        let skips = body.text().trim_matches(|it: char| !it.is_alphabetic()).starts_with("continue");
        let (and, or) = (self.spelled("and", "&&"), self.spelled("or", "||"));
        for grid in
            self.variables.used_as(DataStructure::Grid, condition).into_iter().filter(|it| !tested.contains(it.name))
        {
            for test in self.tests_of(cell, grid) {
                let end = condition.span().end;
                let (span, text) = match (skips, condition.operator() == or) {
                    (true, _) => (end..end, format!(" {or} {test}")),
                    (false, false) => (end..end, format!(" {and} {test}")),
                    (false, true) => (condition.span(), format!("({}) {and} {test}", condition.text())),
                };
                let manner = Manner::Extend(format!("{} {test}", if skips { or } else { and }));
                self.propose(span, text, manner, Invention);
            }
        }
    }

    pub(super) fn tests_of(&self, cell: GridCell, grid: &Variable) -> Vec<String> {
        let cell = cell.in_grid(grid.name);
        let tests = |value: String| match value.to_lowercase().as_str() {
            "true" => [cell.clone(), format!("{}{cell}", self.spelled("not ", "!"))],
            _ => [format!("{cell} == {value}"), format!("{cell} != {value}")],
        };
        self.values_for(grid).into_iter().flat_map(tests).collect()
    }

    /// What the cells of a grid may hold, as it is written.
    pub(super) fn values_for(&self, grid: &Variable) -> Vec<String> {
        let known: BTreeSet<&str> = self.variables.cell_values(grid.name).collect();
        let starts_false = self.dialect.is_script() && grid.origin().text().to_lowercase().contains("false");
        if grid.holds_truths() || starts_false {
            return vec![self.spelled("True", "true").to_owned()];
        }
        match known.iter().find_map(|value| value.chars().next().filter(|quote| ['\'', '"'].contains(quote))) {
            Some(quote) => self.symbols().map(|symbol| format!("{quote}{symbol}{quote}")).collect(),
            None if !grid.holds_numbers() && self.dialect == Dialect::Java => Vec::new(),
            None => known
                .into_iter()
                .chain(["0", "1", "-1"])
                .collect::<BTreeSet<_>>()
                .into_iter()
                .map(str::to_owned)
                .collect(),
        }
    }
}

fn ends(node: Syntax) -> [usize; 2] {
    [node.span().start, node.span().end]
}
