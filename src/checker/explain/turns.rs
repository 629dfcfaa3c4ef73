//! Where in the source the two sides take their turns.

use super::evidence::Evidence;
use crate::checker::lang::{Syntax, Tag};
use crate::checker::probe::SiteId;
use crate::engine::Side;
use crate::runs::trace::BySide;

/// The innermost loop that moves both sides, and its statement for each.
pub(super) struct Turns<'a> {
    pub round: Syntax<'a>,
    pub statements: BySide<Syntax<'a>>,
}

/// The node of a site, then the call of the function that it is in, and so on outwards. Of several calls, it is the one
/// that is handed the side's `queue`.
pub(super) fn callers<'a>(evidence: &Evidence<'a>, site: SiteId, queue: &str) -> Vec<Syntax<'a>> {
    const DEEPEST: usize = 4;
    let caller = |node: &Syntax<'a>| {
        let name = node.enclosing(Tag::Function)?.function_name()?;
        let calls = evidence.model.tree.all(Tag::Call).filter(|it| it.call().is_some_and(|it| it.name.text() == name));
        let mut calls: Vec<Syntax> = calls.collect();
        if calls.len() > 1 {
            calls.retain(|call| call.mentions(queue));
        }
        calls.pop().filter(|_| calls.is_empty())
    };
    std::iter::successors(Some(evidence.syntax(&evidence.sites[site])), caller).take(DEEPEST).collect()
}

/// Whether the side that gives the answer takes its steps in this loop, or in a function that it calls.
pub(super) fn moves_leader(evidence: &Evidence, round: Syntax) -> bool {
    let steps = evidence
        .runs()
        .flat_map(|run| run.visits_of(evidence.leader()).filter(|it| it.parent.is_some()).map(move |it| (run, it)));
    let mut sites = steps
        .take(1)
        .flat_map(|(run, step)| [step.site, run.expansion_behind(step).and_then(|pop| pop.site)])
        .flatten();
    sites.any(|site| callers(evidence, site, "").iter().any(|node| round.contains(*node)))
}

impl<'a> Turns<'a> {
    /// `None` if no loop has a statement of its own for each.
    pub(super) fn of(evidence: &Evidence<'a>) -> Option<Self> {
        let places = |side| {
            let step = evidence
                .runs()
                .flat_map(|run| run.visits_of(side))
                .find(|it| it.parent.is_some() && it.expansion.is_some())?;
            let seed = evidence.runs().flat_map(|run| run.visits_of(side)).find_map(|it| it.site)?;
            Some(callers(evidence, step.site?, &evidence.sites[seed].name))
        };
        let (water, hedgehog) = (places(Side::Water)?, places(Side::Hedgehog)?);
        let mut rounds = hedgehog.iter().flat_map(|node| node.ancestors()).filter(|it| it.is(Tag::Loop));
        // One function may move both sides, and then its own loops tell nothing.
        rounds.find_map(|round| {
            let statement = |places: &[Syntax<'a>]| {
                round.field("body")?.children().into_iter().find(|it| places.iter().any(|node| it.contains(*node)))
            };
            let (water, hedgehog) = (statement(&water)?, statement(&hedgehog)?);
            (water != hedgehog).then_some(Self { round, statements: BySide([water, hedgehog]) })
        })
    }
}
