//! Where the value that a program prints comes from.

use std::collections::BTreeSet;

use super::evidence::Evidence;
use crate::checker::lang::{Definition, Syntax, Tag};
use crate::checker::probe::Action;
use crate::engine::Outcome;
use crate::map::AnswerFormat;

pub(super) struct Answer<'a> {
    /// The statement that prints it.
    pub print: Syntax<'a>,
    /// Another one than that only where a path follows the number.
    pub last_print: Syntax<'a>,
    /// The program's own variables and functions in that statement.
    pub names: Vec<&'a str>,
    /// The definitions that the value may come from, nearest first.
    pub chain: Vec<&'a Definition<'a>>,
}

impl<'a> Answer<'a> {
    /// `None` if nothing was seen to print.
    pub(super) fn of(evidence: &'a Evidence<'a>) -> Option<Self> {
        /// Further back lie the coordinates and the input.
        const DEEPEST: usize = 4;
        let variables = &evidence.variables;
        let is_own = |name: &str| variables.named(name).next().is_some();
        let names_in = |print: Syntax<'a>| -> Vec<&'a str> {
            let printed = print
                .find_all(Tag::Name)
                .filter(|it| it.enclosing(Tag::Arguments).or(it.enclosing(Tag::Binary)).is_some());
            printed.map(Syntax::text).filter(|name| is_own(name)).collect()
        };
        let events = (0..evidence.run.events.len()).filter(|event| *evidence.action(*event) == Action::Print);
        let sites: Vec<_> = events.map(|event| evidence.site_of(event)).collect();
        // A last statement may only print the line's end, or flush.
        let mut last_few = sites.iter().rev().take(3).map(|site| evidence.syntax(site));
        let has_names = |print: &Syntax<'a>| !names_in(*print).is_empty();
        let last_print = last_few.find(has_names).or(sites.last().map(|site| evidence.syntax(site)))?;
        let has_path = evidence.run.map.problem().answer == AnswerFormat::Path && !evidence.failure.has_extra_output();
        let first_print = sites.iter().map(|site| evidence.syntax(site)).find(has_names);
        let print = first_print.filter(|_| has_path).unwrap_or(last_print);
        // The answers of several maps may be collected first, and then the statement that adds one stands for the print.
        let collected = names_in(print);
        let adds = |it: &Syntax<'a>| {
            let call = it.call().filter(|call| ["append", "push", "add", "push_back"].contains(&call.name.text()));
            call.is_some_and(|call| {
                call.receiver.is_some_and(|list| collected == [list.text()])
                    && call.arguments.iter().any(|it| it.find_all(Tag::Name).any(|it| is_own(it.text())))
            })
        };
        let mut additions = evidence.model.tree.all(Tag::Call).filter(adds);
        let addition = additions.next().filter(|_| additions.next().is_none() && evidence.run.map.problem().counted);
        let print = addition.unwrap_or(print);
        let (mut names, mut seen, mut chain) = (names_in(print), BTreeSet::new(), Vec::new());
        // The word for failure comes from the test that has chosen it.
        if names.is_empty() && evidence.failure.claim() == Outcome::Trapped {
            let test = print.enclosing(Tag::If).and_then(|it| it.field("condition"));
            names.extend(test.into_iter().flat_map(|it| it.find_all(Tag::Name)).map(Syntax::text));
        }
        for _ in 0..DEEPEST {
            names.retain(|name| seen.insert(*name));
            let found: Vec<&Definition> = variables.all.iter().filter(|it| names.contains(&it.name)).collect();
            names = found.iter().flat_map(|it| it.uses()).collect();
            chain.extend(found);
        }
        Some(Self { print, last_print, names: names_in(print), chain })
    }

    /// Whether a branch prints it, or sets something that it comes from.
    pub(super) fn is_given_in(&self, branch: Syntax) -> bool {
        branch.contains(self.print) || self.chain.iter().any(|it| branch.contains(it.target))
    }
}
