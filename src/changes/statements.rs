//! A statement of the wrong kind, in the wrong block, or one too many.

use super::Boldness::{Swap, Trim};
use super::{Manner, Proposer};
use crate::program::{Dialect, Syntax};

impl Proposer<'_> {
    pub(super) fn change_statement(&mut self, node: Syntax) {
        self.change_jump(node);
        self.remove_statement(node);
        self.change_loop(node);
        if self.dialect == Dialect::Python {
            self.change_indentation(node);
        }
    }

    fn change_jump(&mut self, node: Syntax) {
        if !node.is_jump() || !node.is_in_loop() {
            return;
        }
        let end = self.spelled("", ";");
        let ways_out = self.ways_out(node).into_iter().filter(|_| !node.is(&["return_statement"]));
        for other in [format!("break{end}"), format!("continue{end}")].into_iter().chain(ways_out) {
            self.replace(node, other, Swap);
        }
    }

    /// The statements that leave more than the innermost loop.
    pub(super) fn ways_out(&self, node: Syntax) -> Vec<String> {
        let function = node.ancestors().find(|above| above.is_function());
        let is_main = function.and_then(Syntax::function_name) == Some("main");
        let is_void = function.and_then(|it| it.field("type")).is_some_and(|it| it.text() == "void");
        let own = match self.dialect {
            Dialect::Python => function.map(|_| "return"),
            Dialect::JavaScript => Some("return;"),
            _ if is_void => Some("return;"),
            Dialect::C | Dialect::Cpp if is_main => Some("return 0;"),
            _ => None,
        };
        let exit = match self.dialect {
            _ if is_main && own.is_some() => None,
            Dialect::Python => Some("exit()"),
            Dialect::JavaScript => Some("process.exit(0);"),
            Dialect::Java => Some("System.exit(0);"),
            // Its header may be missing.
            _ => None,
        };
        let labels = node.ancestors().filter(|above| above.is(&["labeled_statement"]) && !self.dialect.is_c_like());
        let to_labels = labels.filter_map(|it| Some(format!("break {};", it.children().first()?.text())));
        own.into_iter().chain(exit).map(str::to_owned).chain(to_labels).collect()
    }

    fn remove_statement(&mut self, node: Syntax) {
        let target = node.children().first().and_then(|it| it.field("left"));
        let is_needed = target.and_then(|it| self.variables.named_by(it)).is_some_and(|it| it.starts_unset());
        let is_plain = node.is(&["expression_statement"]) && !is_needed && !node.children().is_empty();
        let is_skip = node.is(&["break_statement", "continue_statement"]) && node.is_in_loop();
        if (is_plain || is_skip) && !node.text().contains('\n') {
            self.propose(node.span(), self.spelled("pass", ";"), Manner::Remove(node.text().to_owned()), Trim);
        }
        // An `if` that should not be there at all.
        let is_of_if = || node.ancestors().find(|it| !it.is_connective()).is_some_and(|it| it.is(&["if_statement"]));
        if node.is_whole_condition() && is_of_if() && !node.text().contains('\n') {
            let always = if self.dialect == Dialect::C { "1" } else { self.spelled("True", "true") };
            self.propose(node.span(), always, Manner::Remove(format!("if {}", node.text())), Trim);
        }
    }

    /// A queue is popped once, or until it is empty, where one level was meant.
    fn change_loop(&mut self, node: Syntax) {
        let (Some(keyword), Some(condition)) = (node.tokens().next(), node.field("condition")) else { return };
        let pops =
            node.descendants().filter_map(Syntax::call).find(|call| call.is_take()).and_then(|call| call.receiver);
        let Some(queue) = pops.map(Syntax::text).filter(|queue| condition.identifiers().any(|it| it == *queue)) else {
            return;
        };
        let head = keyword.span().start..condition.span().end;
        if node.is(&["if_statement"]) && node.field("alternative").is_none() {
            self.replace(keyword, "while", Swap);
        }
        if self.dialect == Dialect::Python {
            self.replace_bytes(head, format!("for _ in range(len({queue}))"), Trim);
        } else if node.is(&["if_statement", "while_statement"]) {
            let size = if self.dialect == Dialect::JavaScript { "length" } else { "size()" };
            let declare = if self.dialect == Dialect::JavaScript { "let" } else { "int" };
            self.replace_bytes(head, format!("for ({declare} left = {queue}.{size}; left > 0; left--)"), Trim);
        }
    }

    /// The last line of a block moves out of it, or the line after a block moves in.
    fn change_indentation(&mut self, node: Syntax) {
        let Some(block) = node.parent().filter(|it| it.is_block() && !node.text().contains('\n')) else { return };
        let Some(own) = self.indentation_of(node) else { return };
        let (span, statements) = (node.span().start - own.len()..node.span().start, block.children());
        let outer = block.ancestors().find(|above| above.parent().is_some_and(Syntax::is_block));
        let is_last = statements.len() > 1
            && outer.is_some_and(|it| it.span().end == node.span().end || statements.last() == Some(&node));
        if let Some(outer) = outer.filter(|_| is_last).and_then(|it| self.indentation_of(it)) {
            self.propose(span.clone(), outer, Manner::Dedent, Swap);
        }
        let before = statements.iter().take_while(|it| **it != node).last();
        let inner = before.and_then(|it| it.descendants().find(|inner| inner.is_block())?.children().first().copied());
        if let Some(inner) = inner.and_then(|it| self.indentation_of(it)) {
            self.propose(span, inner, Manner::Indent, Swap);
        }
    }

    /// `None` if the node is not the first thing on its line.
    pub(super) fn indentation_of(&self, node: Syntax) -> Option<String> {
        let before = self.code[..node.span().start].rsplit('\n').next()?;
        before.trim().is_empty().then(|| before.to_owned())
    }
}
