//! A test of the map's sides that leaves one or two of them out.

use super::Boldness::Invention;
use super::variables::{DataStructure, Variable};
use super::{Manner, Proposer};
use crate::program::Syntax;

impl<'a> Proposer<'a> {
    /// For a whole run of tests that one `and` or `or` joins.
    pub(super) fn complete_bounds(&mut self, chain: Syntax<'a>) {
        let joint = chain.operator();
        let is_whole = chain.parent().is_none_or(|above| above.operator() != joint);
        if !chain.is_connective() || chain.field("left").is_none() || !is_whole {
            return;
        }
        let is_of_numbers = |test: &Syntax| {
            test.is_comparison() && test.is_repeatable() && test.descendants().all(|it| it.subscript().is_none())
        };
        // What is added must stand before the first look at a cell, which it is there to guard.
        let links = links_of(chain, joint).into_iter();
        let tests: Vec<Syntax> = links.skip_while(|it| !is_of_numbers(it)).take_while(is_of_numbers).collect();
        let Some(&last) = tests.last() else { return };
        let bare = |code: &str| code.replace(' ', "");
        for test in &tests {
            let twins = self.with_twins(*test).into_iter();
            for twin in twins.filter(|twin| tests.iter().all(|it| bare(it.text()) != bare(twin))) {
                self.extend(last, format!("{joint} {twin}"));
            }
        }
        let lower: Vec<String> = tests.iter().filter_map(|test| lower_bound_for(*test)).collect();
        if lower.len() == 2 && tests.iter().flat_map(|test| test.children()).all(|it| it.integer() != Some(0)) {
            self.extend(last, format!("{joint} {}", lower.join(&format!(" {joint} "))));
        }
    }

    fn extend(&mut self, test: Syntax, more: String) {
        self.propose(test.span().end..test.span().end, format!(" {more}"), Manner::Extend(more), Invention);
    }

    /// The test for the other axis, such as `y < C` for `x < R`. Each variable may have several twins.
    fn with_twins(&self, test: Syntax) -> Vec<String> {
        const MOST: usize = 6;
        let counts_here = |it: &Variable| it.counting_loop().is_some_and(|round| round.contains(test));
        let others = self.variables.used_as(DataStructure::Plain, test);
        let (mut texts, mut done) = (vec![String::new()], test.span().start);
        for name in test.descendants().filter(|it| it.is(&["identifier"])) {
            let Some(own) = self.variables.named_by(name) else { continue };
            let is_twin =
                |it: &&&Variable| it.name != own.name && (it.is_twin_of(own) || counts_here(it) && counts_here(own));
            let between = &self.code[done..name.span().start];
            let longer = |text| others.iter().filter(is_twin).map(move |twin| format!("{text}{between}{}", twin.name));
            texts = texts.into_iter().flat_map(longer).take(MOST).collect();
            done = name.span().end;
        }
        texts.into_iter().map(|text| text + &self.code[done..test.span().end]).collect()
    }
}

fn links_of<'a>(chain: Syntax<'a>, joint: &str) -> Vec<Syntax<'a>> {
    match chain.operator() == joint {
        true => chain.children().into_iter().flat_map(|part| links_of(part, joint)).collect(),
        false => vec![chain],
    }
}

/// `x >= 0` for `x < R`, and `x < 0` for `x >= R`.
fn lower_bound_for(test: Syntax) -> Option<String> {
    let [number, _] = test.children()[..] else { return None };
    let sign = match test.tokens().next()?.text() {
        "<" | "<=" => ">=",
        ">" | ">=" => "<",
        _ => return None,
    };
    Some(format!("{} {sign} 0", number.text()))
}
