//! Code that its language accepts, and that does not do what it seems to say.

use super::Boldness::{Correction, Swap, Trim};
use super::variables::{DataStructure, Variable};
use super::{Manner, Proposer};
use crate::program::{Dialect, Syntax};

impl Proposer<'_> {
    pub(super) fn avoid_pitfalls(&mut self, node: Syntax) {
        self.turn_signs_round(node);
        self.set_own_field(node);
        self.separate_rows(node);
        self.copy_row(node);
        self.keep_earlier_entries(node);
        self.keep_result(node);
        self.make_call(node);
        match self.dialect {
            Dialect::Python => self.declare_global(node),
            Dialect::JavaScript => {
                self.push_one_entry(node);
                self.name_value(node);
                self.go_through_entries(node);
            }
            _ => {}
        }
    }

    /// `time =+ 1` sets it to 1.
    fn turn_signs_round(&mut self, node: Syntax) {
        let Some(value) = node.field("right").filter(|_| node.is_assignment()) else { return };
        let signs = value.span().start - 1..value.span().start + 1;
        match self.code.get(signs.clone()) {
            Some("=+") => self.replace_bytes(signs, "+=", Correction),
            Some("=-") => self.replace_bytes(signs, "-=", Swap),
            _ => {}
        }
    }

    /// In a constructor, `x = x` leaves the field as it was.
    fn set_own_field(&mut self, node: Syntax) {
        let (Some(target), Some(value)) = (node.field("left"), node.field("right")) else { return };
        if node.is_assignment() && target.is_identifier() && target.text() == value.text() {
            let owner = if self.dialect == Dialect::Cpp { "this->" } else { self.spelled("self.", "this.") };
            self.replace(target, format!("{owner}{}", target.text()), Correction);
        }
    }

    /// `next[i] = grid[i]` shares the row.
    fn copy_row(&mut self, node: Syntax) {
        let is_row = |it: &Syntax| {
            it.subscript().is_some_and(|(grid, _)| self.variables.structure_of(grid.text()) == DataStructure::Grid)
        };
        let Some(row) = node.field("right").filter(|it| node.is_assignment() && is_row(it)) else { return };
        let copying = match self.dialect {
            Dialect::Python => "[:]",
            Dialect::JavaScript => ".slice()",
            Dialect::Java => ".clone()",
            _ => return,
        };
        self.replace(row, format!("{}{copying}", row.text()), Swap);
    }

    /// `spread` without its brackets is not called.
    fn make_call(&mut self, node: Syntax) {
        let stands_alone = node.is_identifier() && node.parent().is_some_and(|it| it.is(&["expression_statement"]));
        if stands_alone {
            self.replace(node, format!("{}()", node.text()), Correction);
        }
    }

    /// `queue.push(r, c)` pushes two entries.
    fn push_one_entry(&mut self, node: Syntax) {
        let Some(call) = node.call().filter(|call| call.is_put()) else { return };
        if let [first, .., last] = call.arguments[..] {
            let span = first.span().start..last.span().end;
            self.replace_bytes(span.clone(), format!("[{}]", &self.code[span]), Swap);
        }
    }

    /// `for (cell in water)` goes through the indices.
    fn go_through_entries(&mut self, node: Syntax) {
        if let Some(word) = node.field("operator").filter(|word| node.is_loop() && word.text() == "in") {
            self.replace(word, "of", Swap);
        }
    }

    /// `{ r: nr, c }` takes the column of the cell that is left.
    fn name_value(&mut self, node: Syntax) {
        let Some(own) = self.variables.named_by(node).filter(|_| node.is(&["shorthand_property_identifier"])) else {
            return;
        };
        let is_made_of_it = |it: &&Variable| it.name != own.name && it.origin().identifiers().any(|it| it == own.name);
        for other in self.variables.used_as(DataStructure::Plain, node).into_iter().filter(is_made_of_it) {
            self.replace(node, format!("{}: {}", own.name, other.name), Trim);
        }
    }

    /// `[[0] * C] * R` is one row, many times over.
    fn separate_rows(&mut self, node: Syntax) {
        let only =
            |list: Syntax<'_>| Some(list.children()).filter(|it| it.len() == 1).map(|it| it[0].text().to_owned());
        let separate = match (self.dialect, node.call()) {
            (Dialect::Python, _) if node.operator() == "*" => {
                let row =
                    node.field("left").filter(|it| it.is(&["list"])).and_then(only).filter(|row| row.contains('['));
                row.zip(node.field("right")).map(|(row, count)| format!("[{row} for _ in range({})]", count.text()))
            }
            (Dialect::JavaScript, Some(call)) if call.name == "fill" => {
                let row = call.arguments.first().filter(|row| row.text().contains("Array"));
                call.receiver.zip(row).map(|(rows, row)| format!("Array.from({}, () => {})", rows.text(), row.text()))
            }
            _ => None,
        };
        if let Some(separate) = separate {
            self.replace(node, separate, Correction);
        }
    }

    /// `water = [cell]` in a loop keeps only the last spring.
    fn keep_earlier_entries(&mut self, node: Syntax) {
        let (Some(queue), Some(value)) = (node.field("left"), node.field("right")) else { return };
        let list = value.call().and_then(|call| call.arguments.first().copied()).unwrap_or(value);
        if node.is_assignment()
            && node.is_in_loop()
            && queue.is_identifier()
            && list.is(&["list", "array"])
            && let [entry] = list.children()[..]
        {
            self.replace(node, format!("{}.{}({})", queue.text(), self.spelled("append", "push"), entry.text()), Swap);
        }
    }

    /// `spread(water)` works out the next level, and nothing keeps it.
    fn keep_result(&mut self, node: Syntax) {
        let is_dropped = node.parent().is_some_and(|it| it.is(&["expression_statement"]));
        let Some(call) = node.call().filter(|call| is_dropped && call.receiver.is_none()) else { return };
        let Some(function) = self.root.descendants().find(|it| it.function_name() == Some(call.name)) else { return };
        if function.descendants().any(|it| it.is(&["return_statement"]) && !it.children().is_empty()) {
            for argument in call.arguments.into_iter().filter(|it| it.is_identifier()) {
                self.replace(node, format!("{} = {}", argument.text(), node.text()), Swap);
            }
        }
    }

    /// A function sets a variable of its own, where the program's was meant.
    fn declare_global(&mut self, node: Syntax) {
        let Some(body) = node.field("body").filter(|_| node.is(&["function_definition"])) else { return };
        let Some((first, indentation)) = body.children().first().and_then(|it| Some((*it, self.indentation_of(*it)?)))
        else {
            return;
        };
        let is_global = |name: &str| self.variables.declarations_of(name).any(|it| it.scope == self.root);
        let is_hiding = |it: &&Variable| it.scope == node && it.declaration.is_assignment() && is_global(it.name);
        let names: Vec<&str> =
            self.variables.visible_at(first).iter().copied().filter(is_hiding).map(|it| it.name).collect();
        let head_end = self.code[..first.span().start].rfind('\n').unwrap_or(0);
        for name in names {
            let statement = format!("global {name}");
            self.propose(head_end..head_end, format!("\n{indentation}{statement}"), Manner::Add(statement), Swap);
        }
    }
}
