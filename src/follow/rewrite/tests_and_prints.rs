//! Probes for the outcome of each test, and for the statements that print.

use super::Rewriter;
use crate::follow::site::{Operand, SiteKind};
use crate::program::{Call, Dialect, Syntax};

impl Rewriter<'_> {
    pub(super) fn probe_test(&mut self, node: Syntax) {
        // A compiler reasons about constant conditions, and about what `instanceof` binds.
        let is_special =
            node.is(&["true", "false", "number_literal", "instanceof_expression", "declaration", "init_statement"]);
        if node.is_connective() || is_special || node.node.is_extra() {
            return;
        }
        let whole = node.ancestors().take_while(|above| above.is_connective()).last().unwrap_or(node);
        let owner =
            whole.parent().filter(|owner| owner.field("condition") == Some(whole) && !owner.kind().contains("switch"));
        let is_operand =
            node.ancestors().take_while(|above| above.is_connective()).any(|above| above.field("operator").is_some());
        if owner.is_none() && !is_operand && !node.is_comparison() || node.kind().ends_with("statement") {
            return;
        }
        let kind = if owner.is_some_and(Syntax::is_loop) { SiteKind::LoopTest } else { SiteKind::Test };
        let site = self.add_site(kind, node, node.text());
        self.sites.0[site.0].guarded = owner.and_then(|owner| owner.field("consequence")).map(|body| body.span());
        if self.dialect.is_c_like() {
            let before = self.open_call("truth", site, Operand::Value) + "!!(";
            self.wrap(node.span(), before, "))");
        } else {
            self.pass_through("truth", node, site, Operand::Value);
        }
    }

    pub(super) fn probe_print(&mut self, node: Syntax) {
        let printer =
            match node.call() {
                Some(Call { receiver: None, name: "printf" | "puts", .. }) if self.dialect.is_c_like() => node,
                Some(Call { receiver: None, name: "print", .. }) if self.dialect == Dialect::Python => node,
                Some(Call {
                    receiver: Some(stream), name: "print" | "println" | "printf" | "write" | "log", ..
                }) if !stream.text().ends_with("err") && stream.text() != "Math" && stream.text() != "math" => stream,
                _ => match node.field("left").filter(|left| node.operator() == "<<" && left.text().ends_with("cout")) {
                    Some(stream) => stream,
                    None => return,
                },
            };
        let statement = node.ancestors().find(|above| above.kind().ends_with("statement")).unwrap_or(node);
        let site = self.add_site(SiteKind::Print, statement, statement.text());
        if self.dialect.is_c_like() {
            let before = format!("({}1), ", self.open_call("truth", site, Operand::Value));
            self.wrap(printer.span(), before, ")");
        } else {
            self.pass_through("value", printer, site, Operand::Value);
        }
    }
}
