//! One variable, field or cell for another.

use std::collections::BTreeSet;

use super::Boldness::{Swap, Trim};
use super::variables::{DataStructure, Variable};
use super::{GridCell, Proposer};
use crate::program::Syntax;

impl<'a> Proposer<'a> {
    pub(super) fn change_names(&mut self, node: Syntax<'a>) {
        self.change_variable(node);
        self.change_field(node);
        self.change_size(node);
        self.change_cell(node);
    }

    fn change_variable(&mut self, node: Syntax) {
        let is_member = |parent: Syntax| {
            parent.member().is_some_and(|(owner, _)| owner != node) || parent.field("name") == Some(node)
        };
        if !node.is(&["identifier"]) || node.parent().is_some_and(is_member) {
            return;
        }
        let variables = self.variables;
        let Some(own) = variables.named_by(node).filter(|own| !own.starts_unset() || !is_assigned(node)) else {
            return;
        };
        let is_alike = |other: &&Variable| {
            let structure = variables.structure_of(own.name);
            // `dx` twice over leaves no `dy[i]` to show that it is a list.
            let is_idle_twin = || other.is_twin_of(own) && other.mentions() == 1;
            let is_usable = other.has_type_of(own)
                && !other.starts_unset()
                && (variables.structure_of(other.name) == structure || is_idle_twin());
            is_usable
                && !(other.is_constant() && is_assigned(node))
                && (structure > DataStructure::List || self.are_akin(own, other, node))
        };
        let others: Vec<&str> = variables.visible_at(node).into_iter().filter(is_alike).map(|it| it.name).collect();
        for other in others {
            self.replace(node, other, Swap);
        }
    }

    /// Whether one might well write one for the other: `x` and `y`, `x` and `next_x`, `i` and `j`, or one that has just
    /// been set.
    fn are_akin(&self, own: &Variable, other: &Variable, at: Syntax) -> bool {
        const JUST_SET: u32 = 4;
        let are_close = |one: &Variable, other: &Variable| {
            let mentions = |one: &Variable, other: &Variable| one.origin().identifiers().any(|it| it == other.name);
            one.node.line().0.abs_diff(other.node.line().0) <= 1 || mentions(one, other) || mentions(other, one)
        };
        let counts_here = |it: &Variable| it.counting_loop().is_some_and(|round| round.contains(at));
        let is_just_set = |it: &Variable| (it.node.line().0..=it.node.line().0 + JUST_SET).contains(&at.line().0);
        let declarations = |name| self.variables.declarations_of(name).filter(|it| it.scope.contains(at));
        declarations(other.name).any(|other| {
            is_just_set(other)
                || declarations(own.name).any(|own| are_close(own, other) || counts_here(own) && counts_here(other))
        })
    }

    fn change_field(&mut self, node: Syntax) {
        let goes_on = node.parent().is_some_and(|it| it.field("function") == Some(node) || it.member().is_some());
        let Some((_, field)) = node.member().filter(|_| !goes_on) else { return };
        let others: BTreeSet<&str> = match field {
            "first" | "second" => ["first", "second"].into(),
            _ => self.variables.fields_like(field),
        };
        for other in others {
            self.replace_bytes(node.span().end - field.len()..node.span().end, other, Swap);
        }
    }

    /// A size that is read afresh, where a saved one was meant.
    fn change_size(&mut self, node: Syntax) {
        if is_size(node) && node.parent().is_some_and(Syntax::is_comparison) {
            for saved in self.saved_sizes(node) {
                self.replace(node, saved, Swap);
            }
        }
    }

    /// The variables that are given the size of something.
    pub(super) fn saved_sizes(&self, at: Syntax) -> Vec<&'a str> {
        let saves = |node: &Syntax| node.any_field(&["right", "value"]).is_some_and(is_size) && !node.is_comparison();
        let saved: BTreeSet<&str> =
            self.root.descendants().filter(saves).filter_map(|it| it.identifiers().next()).collect();
        let visible = self.variables.used_as(DataStructure::Plain, at).into_iter();
        visible.filter(|it| it.holds_numbers() && saved.contains(it.name)).map(|it| it.name).collect()
    }

    /// The cell that is left for the one that is entered, or the other way round.
    fn change_cell(&mut self, node: Syntax<'a>) {
        let Some(own) = GridCell::of(node) else { return };
        for other in self.cells_near(node) {
            self.replace(node, other.in_grid(own.grid.text()), Trim);
        }
    }
}

fn is_assigned(node: Syntax) -> bool {
    node.parent()
        .is_some_and(|it| it.is(&["update_expression"]) || it.is_assignment() && it.field("left") == Some(node))
}

fn is_size(node: Syntax) -> bool {
    node.call().is_some_and(|call| call.is_size()) || node.member().is_some_and(|(_, name)| name == "length")
}
