//! Puts probes into a copy of a source. It only inserts, and never a line break, so every line keeps its number.

mod containers;
mod subscripts;
mod tests_and_prints;

use std::ops::Range;

use super::outline::Outline;
use super::site::{Operand, Site, SiteId, SiteKind, Sites};
use crate::program::{Dialect, Syntax, Wrap, with_wraps};

/// How much gets a probe. Where the rewritten code does not build, less of it is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Coverage {
    Everything,
    Grids,
    Queues,
}

impl Coverage {
    pub(super) const ALL: [Self; 3] = [Self::Everything, Self::Grids, Self::Queues];
}

pub(super) struct Rewritten {
    pub code: String,
    pub sites: Sites,
}

/// The files that the probes of a language need, by name and text.
pub(super) fn shims(dialect: Dialect) -> &'static [(&'static str, &'static str)] {
    match dialect {
        Dialect::Python => &[("watch.py", include_str!("../shims/watch.py"))],
        Dialect::JavaScript => &[("watch.js", include_str!("../shims/watch.js"))],
        Dialect::Java => &[("Watch.java", include_str!("../shims/Watch.java"))],
        Dialect::C | Dialect::Cpp => {
            &[("watch.h", include_str!("../shims/watch.h")), ("watch.c", include_str!("../shims/watch.c"))]
        }
        _ => &[],
    }
}

pub(super) fn rewrite(root: Syntax, code: &str, dialect: Dialect, outline: &Outline, coverage: Coverage) -> Rewritten {
    let mut rewriter = Rewriter { dialect, outline, coverage, sites: Sites::default(), wraps: Vec::new() };
    for node in root.descendants().filter(|node| node.node.is_named() && node.runs_as_code(dialect)) {
        if coverage != Coverage::Queues {
            rewriter.probe_subscript(node);
        }
        if coverage != Coverage::Grids {
            rewriter.probe_container(node);
        }
        if coverage == Coverage::Everything {
            rewriter.probe_test(node);
            rewriter.probe_print(node);
        }
    }
    Rewritten { code: with_wraps(code, &rewriter.wraps), sites: rewriter.sites }
}

struct Rewriter<'a> {
    dialect: Dialect,
    outline: &'a Outline,
    coverage: Coverage,
    sites: Sites,
    wraps: Vec<Wrap>,
}

impl Rewriter<'_> {
    fn add_site(&mut self, kind: SiteKind, node: Syntax, name: &str) -> SiteId {
        let in_this_function = node.ancestors().take_while(|above| !above.is_function());
        self.sites.0.push(Site {
            kind,
            line: node.line(),
            name: name.to_owned(),
            span: node.span(),
            has: Default::default(),
            loop_line: std::iter::once(node).chain(in_this_function).find(|above| above.is_loop()).map(Syntax::line),
            guarded: None,
        });
        SiteId(self.sites.0.len() - 1)
    }

    /// The start of a call to one of the shim's functions, up to the comma after the probe's number.
    fn open_call(&mut self, function: &str, site: SiteId, operand: Operand) -> String {
        self.sites.0[site.0].has[operand as usize] = true;
        let shim = match self.dialect {
            Dialect::C | Dialect::Cpp => "floodstep_",
            Dialect::Java => "floodstep_shim.Watch.",
            _ => "_floodstep.",
        };
        // The space keeps it apart from a keyword, as in `return(x)`. Python would take it for indentation.
        let gap = if self.dialect == Dialect::Python { "" } else { " " };
        format!("{gap}{shim}{function}({}, ", operand.probe(site))
    }

    /// Has `function` of the shim see an expression.
    fn pass_through(&mut self, function: &str, node: Syntax, site: SiteId, operand: Operand) {
        let call = self.open_call(function, site, operand);
        // The outer pair keeps Python's call apart from a keyword, and the inner one keeps a bare tuple whole.
        let (before, after) =
            if self.dialect == Dialect::Python { (format!("({call}("), ")))") } else { (call + "(", "))") };
        self.wrap(node.span(), before, after);
    }

    fn wrap(&mut self, span: Range<usize>, before: String, after: &'static str) {
        self.wraps.push(Wrap { span, before, after: after.to_owned() });
    }
}
