//! A counter or a flag that has not been kept up.

use super::Proposer;
use super::additions::{following, loop_round, pushes};
use super::variables::{DataStructure, Variable};
use crate::program::Syntax;

impl<'a> Proposer<'a> {
    /// A number that nothing ever counts is counted once in each round of a loop: a saved size down, and others up.
    pub(super) fn counts(&self, anchor: Syntax) -> Vec<String> {
        let is_at_a_seam = anchor.is_loop() || following(anchor).is_none_or(Syntax::is_loop);
        let Some(round) = loop_round(anchor).filter(|_| is_at_a_seam) else { return Vec::new() };
        let saved_sizes = self.saved_sizes(anchor);
        let is_tested = |name| round.field("condition").is_some_and(|test| test.identifiers().any(|it| it == name));
        let count = |counter: &Variable<'a>| match saved_sizes.contains(&counter.name) {
            true => is_tested(counter.name).then(|| format!("{} -= 1", counter.name)),
            false => counter.first_number().map(|_| format!("{} += 1", counter.name)),
        };
        self.numbers_outside(round, anchor)
            .into_iter()
            .filter(|it| !it.is_counted_in(it.scope))
            .filter_map(count)
            .collect()
    }

    /// What an inner loop counts starts afresh in each round of the outer one.
    pub(super) fn resets(&self, anchor: Syntax) -> Vec<String> {
        let inner = [Some(anchor), following(anchor)].into_iter().flatten().find(|it| it.is_loop());
        let (Some(round), Some(inner)) = (loop_round(anchor), inner) else { return Vec::new() };
        let counters = self.numbers_outside(round, anchor).into_iter().filter(|it| it.is_counted_in(inner));
        counters.map(|it| format!("{} = {}", it.name, it.first_number().unwrap_or(0))).collect()
    }

    /// The numbers that outlast a loop, and can be changed at a statement in it.
    fn numbers_outside(&self, round: Syntax, at: Syntax) -> Vec<&'a Variable<'a>> {
        let mut numbers = self.variables.used_as(DataStructure::Plain, at);
        numbers.retain(|it| it.holds_numbers() && !it.starts_unset() && !it.is_constant() && !round.contains(it.node));
        numbers
    }

    /// A number that stands for the size of a level grows with each push.
    pub(super) fn tallies(&self, anchor: Syntax) -> Vec<String> {
        let Some(round) = anchor.ancestors().find(|above| above.is_loop()).filter(|_| pushes(anchor)) else {
            return Vec::new();
        };
        let is_tally = |it: &&Variable| {
            it.counting_loop().is_none() && (it.first_number() == Some(0) || it.is_counted_in(it.scope))
        };
        self.numbers_outside(round, anchor).into_iter().filter(is_tally).map(|it| format!("{} += 1", it.name)).collect()
    }

    /// A flag gets the other value than the one that it starts with.
    pub(super) fn flags(&self, at: Syntax) -> Vec<String> {
        let turned = |flag: &Variable| {
            let value = match flag.origin().any_field(&["right", "value"]) {
                Some(first) if first.is(&["true"]) => self.spelled("False", "false"),
                Some(first) if !first.is(&["false"]) => return None,
                None if !flag.holds_truths() => return None,
                _ => self.spelled("True", "true"),
            };
            Some(format!("{} = {value}", flag.name))
        };
        let variables = self.variables.used_as(DataStructure::Plain, at).into_iter();
        variables.filter(|it| !it.is_constant() && !it.starts_unset()).filter_map(turned).collect()
    }
}
