//! The sites and the insertions of one copy, as they are gathered.

use std::ops::Range;

use crate::checker::lang::{Syntax, Tag, Tree, Wrap};
use crate::checker::probe::directions::Directions;
use crate::checker::probe::site::{Operand, Site, SiteId, SiteKind, Sites};

/// How much gets a probe. Where the rewritten code does not build, less of it is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Coverage {
    /// Besides everything else, the variables before each line.
    Values,
    Everything,
    Grids,
    Queues,
}

impl Coverage {
    pub(crate) const ALL: [Self; 4] = [Self::Values, Self::Everything, Self::Grids, Self::Queues];
}

pub(super) struct Rewriter<'a> {
    pub tree: &'a Tree,
    pub directions: Directions<'a>,
    pub coverage: Coverage,
    pub sites: Sites,
    pub wraps: Vec<Wrap>,
}

impl Rewriter<'_> {
    pub(super) fn add_site(&mut self, kind: SiteKind, node: Syntax, name: &str) -> SiteId {
        let round = Some(node).filter(|it| it.is(Tag::Loop)).or(node.loop_round());
        self.sites.0.push(Site {
            kind,
            line: node.line(),
            name: name.to_owned(),
            span: node.span(),
            replaces: false,
            has: Default::default(),
            loop_line: round.map(Syntax::line),
            loop_span: round.map(Syntax::span),
        });
        SiteId(self.sites.0.len() - 1)
    }

    /// A template of the language's, with the number of a probe.
    pub(super) fn numbered(&mut self, template: &str, site: SiteId, operand: Operand) -> String {
        self.sites.0[site.0].has[operand as usize] = true;
        template.replace("$N", &operand.probe(site).to_string())
    }

    /// A call to a function of the shim. `arguments` follow the probe's number.
    pub(super) fn call(&mut self, function: &str, arguments: &str, site: SiteId, operand: Operand) -> String {
        self.numbered(self.tree.grammar.probes.call, site, operand).replace("$F", function).replace("$_", arguments)
    }

    /// Has a function of the shim see an expression. The brackets keep a bare tuple whole.
    pub(super) fn pass_through(&mut self, function: &str, node: Syntax, site: SiteId, operand: Operand) {
        let call = self.call(function, "($_)", site, operand);
        self.wrap(node.span(), &call);
    }

    pub(super) fn wrap(&mut self, span: Range<usize>, template: &str) {
        self.wraps.push(Wrap::new(span, template));
    }
}
