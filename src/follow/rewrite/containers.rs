//! Probes for what goes into a queue or a list, and for what comes out.

use super::Rewriter;
use crate::follow::site::{Operand, SiteKind};
use crate::program::{Call, Dialect, Syntax};

const PEEKS: &[&str] = &["front", "back", "top", "peek", "peekFirst", "peekLast", "element", "getFirst", "getLast"];

impl Rewriter<'_> {
    pub(super) fn probe_container(&mut self, node: Syntax) {
        match node.call() {
            Some(call) => self.probe_call(node, &call),
            None if node.is_loop() => self.probe_iteration(node),
            None => match node.member() {
                Some((list, "length" | "size")) if self.dialect == Dialect::JavaScript => self.probe_size(node, list),
                _ => self.probe_filling(node),
            },
        }
    }

    fn probe_call(&mut self, node: Syntax, call: &Call) {
        let function = call.name.rsplit('.').next().unwrap_or(call.name);
        match (call.receiver, function, &call.arguments[..]) {
            (_, "heappush", &[heap, item]) => self.probe_value(SiteKind::Put, node, heap, item),
            (Some(list), "insert", &[_, item]) if self.dialect == Dialect::Python => {
                self.probe_value(SiteKind::Put, node, list, item);
            }
            (_, "heappop", &[heap]) => self.probe_value(SiteKind::Take, node, heap, node),
            (None, "len", &[list]) | (Some(list), "size" | "qsize", []) => self.probe_size(node, list),
            (Some(list), "forEach", &[callback]) if self.dialect == Dialect::JavaScript => {
                let site = self.add_site(SiteKind::Take, node, list.variable());
                self.pass_through("calling", callback, site, Operand::Value);
            }
            // That is a StringBuilder's.
            (_, "append", _) if self.dialect == Dialect::Java => {}
            (Some(queue), _, _) if call.is_put() => self.probe_put(node, queue, call),
            (Some(queue), name, []) if PEEKS.contains(&name) => self.probe_value(SiteKind::Peek, node, queue, node),
            (Some(queue), name, _) if call.is_take() && node.subscript().is_none() => {
                self.probe_take(node, queue, name);
            }
            _ => {}
        }
    }

    fn probe_value(&mut self, kind: SiteKind, node: Syntax, container: Syntax, value: Syntax) {
        let site = self.add_site(kind, node, container.variable());
        self.pass_through("value", value, site, Operand::Value);
    }

    /// Whether a call is to one of C++'s own containers, of which the shim knows more.
    fn is_standard_container(&self, queue: Syntax, method: &str) -> bool {
        let is_pointer = queue.parent().is_some_and(|access| access.operator() == "->");
        self.dialect == Dialect::Cpp && !self.outline.defines(method) && !is_pointer && queue.is_repeatable()
    }

    fn probe_put(&mut self, node: Syntax, queue: Syntax, call: &Call) {
        if let ([first, ..], [.., last]) = (&call.arguments[..], &call.arguments[..])
            && self.is_standard_container(queue, call.name)
        {
            let site = self.add_site(SiteKind::Put, node, queue.variable());
            let function = if call.name.starts_with("emplace") { "made" } else { "item" };
            let before = format!("{}{}, ", self.open_call(function, site, Operand::Value), queue.text());
            return self.wrap(first.node.start_byte()..last.node.end_byte(), before, ")");
        }
        // Outside Java, `add` belongs to a set unless the program has written its own.
        let is_set = call.name == "add" && self.dialect != Dialect::Java && !self.outline.defines("add");
        for argument in &call.arguments {
            if !argument.is(&[
                "initializer_list",
                "spread_element",
                "list_splat",
                "keyword_argument",
                "lambda_expression",
            ]) {
                self.probe_value(if is_set { SiteKind::Mark } else { SiteKind::Put }, node, queue, *argument);
            }
        }
    }

    fn probe_take(&mut self, node: Syntax, queue: Syntax, method: &str) {
        if method.starts_with("pop") && self.is_standard_container(queue, method) {
            let site = self.add_site(SiteKind::Take, node, queue.variable());
            return self.pass_through(
                if method == "pop_back" { "popping_back" } else { "popping" },
                queue,
                site,
                Operand::Value,
            );
        }
        let is_result_used =
            node.parent().is_some_and(|parent| !parent.is(&["expression_statement", "comma_expression"]));
        let may_be_void = self.dialect.is_c_like() || (self.dialect == Dialect::Java && self.outline.defines(method));
        if is_result_used || !may_be_void {
            self.probe_value(SiteKind::Take, node, queue, node);
        }
    }

    /// Only a size that is kept marks a level. One in a condition is read afresh each time.
    fn probe_size(&mut self, node: Syntax, list: Syntax) {
        let Some(parent) = node.parent() else { return };
        let is_kept = parent.any_field(&["right", "value"]) == Some(node) && !parent.is(&["binary_expression"]);
        let is_range = parent.parent().and_then(Syntax::call).is_some_and(|call| call.name == "range");
        if is_kept || is_range {
            self.probe_value(SiteKind::Size, node, list, node);
        }
    }

    fn probe_iteration(&mut self, node: Syntax) {
        let Some(list) = node.any_field(&["right", "value"]) else { return };
        let is_plain = list.is_identifier() || list.member().is_some() || list.subscript().is_some();
        if !is_plain || self.outline.is_direction_table(list.variable()) {
            return;
        }
        if matches!(self.dialect, Dialect::Python | Dialect::JavaScript) {
            if node.operator() != "in" {
                let site = self.add_site(SiteKind::Take, node, list.variable());
                self.pass_through("each", list, site, Operand::Value);
            }
            return;
        }
        let (Some(variables), Some(body)) = (node.any_field(&["name", "declarator"]), node.field("body")) else {
            return;
        };
        let mut before = "{".to_owned();
        for variable in variables.identifiers() {
            let site = self.add_site(SiteKind::Take, node, list.variable());
            before += &format!("{}{variable}); ", self.open_call("value", site, Operand::Value));
        }
        self.wrap(body.span(), before, "}");
    }

    /// `queue = deque([(row, column)])` pushes without a call.
    fn probe_filling(&mut self, node: Syntax) {
        if !matches!(self.dialect, Dialect::Python | Dialect::JavaScript)
            || !(node.is_assignment() || node.is(&["variable_declarator"]))
        {
            return;
        }
        let (Some(name), Some(value)) = (node.any_field(&["left", "name"]), node.any_field(&["right", "value"])) else {
            return;
        };
        let list = match value.call() {
            Some(Call { name: "deque", arguments, .. }) => arguments.first().copied().unwrap_or(value),
            _ => value,
        };
        let first = list
            .field("body")
            .or(list.children().first().copied())
            .filter(|_| list.is(&["list", "array", "list_comprehension"]));
        let holds_entries = first.is_some_and(|first| first.is(&["tuple", "list", "array", "object", "identifier"]));
        if holds_entries && name.is_identifier() && !self.outline.is_direction_table(name.text()) {
            let site = self.add_site(SiteKind::Put, node, name.text());
            self.pass_through("filled", value, site, Operand::Value);
        }
    }
}
