//! Pseudocode: its lines, what each stands for, and the blocks that the algorithms share.

use crate::engine::Side::{self, Hedgehog, Water};
use crate::text::Words;
use crate::trace::{Line, LineNumber, Listing};

/// The label of a line, by which a step of an algorithm names the line that it carries out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Setup,
    /// Queues the start, where that has a line of its own.
    Start,
    /// Sets up the table of flood times.
    Table,
    SaveSize(Side),
    Repeat(Side),
    Pop(Side),
    Drop,
    Mark,
    Test(Side),
    /// Compares the arrival with the table of flood times.
    TestTime,
    Push(Side),
    Goal,
    Fail,
}

/// One line. `$water` and its kin stand for the words of the problem at hand.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pseudo {
    pub text: &'static str,
    pub roles: &'static [Role],
    /// Whether this is the line that makes the algorithm what it is.
    pub decisive: bool,
}

pub(super) const fn line(text: &'static str, roles: &'static [Role]) -> Pseudo {
    Pseudo { text, roles, decisive: false }
}

/// A listing under construction. Most algorithms are another's listing with one change.
#[derive(Clone, Debug)]
pub(super) struct Code(pub Vec<Pseudo>);

impl Code {
    pub(super) fn of(blocks: &[&[Pseudo]]) -> Self {
        Self(blocks.concat())
    }

    /// The model answer.
    pub(super) fn two_queues() -> Self {
        Self::of(&[HEAD, FLOOD_LEVEL, MOVE_LEVEL, FAIL])
    }

    pub(super) fn listing(&self, words: Words) -> Listing {
        let line = |pseudo: &Pseudo| Line { decisive: pseudo.decisive, ..Line::new(&words.code(pseudo.text)) };
        Listing { lines: self.0.iter().map(line).collect(), is_numbered: false }
    }

    /// The line of the first of `roles` that this listing has.
    pub(super) fn line_of(&self, roles: &[Role]) -> Option<LineNumber> {
        let index = roles.iter().find_map(|role| self.0.iter().position(|line| line.roles.contains(role)))?;
        Some(LineNumber(index as u32 + 1))
    }

    /// Puts `lines` where the line for `role` stands.
    pub(super) fn replace(self, role: Role, lines: &[Pseudo]) -> Self {
        self.rewrite(role, |_| lines.to_vec())
    }

    pub(super) fn insert_after(self, role: Role, new: Pseudo) -> Self {
        self.rewrite(role, |old| vec![old, new])
    }

    /// Rewords the line for `role`.
    pub(super) fn reword(self, role: Role, text: &'static str) -> Self {
        self.rewrite(role, |old| vec![Pseudo { text, ..old }])
    }

    pub(super) fn decisive(self, role: Role) -> Self {
        self.rewrite(role, |old| vec![Pseudo { decisive: true, ..old }])
    }

    fn rewrite(self, role: Role, new: impl Fn(Pseudo) -> Vec<Pseudo>) -> Self {
        Self(self.0.into_iter().flat_map(|old| if old.roles.contains(&role) { new(old) } else { vec![old] }).collect())
    }
}

pub(super) const SETUP: Pseudo = line("$water = [every $spring]", &[Role::Setup]);

pub(super) const START: Pseudo = line("$hedgehog = [start]", &[Role::Start]);

pub(super) const HEAD: &[Pseudo] = &[SETUP, START, line("while $hedgehog is not empty:", &[])];

pub(super) const FLOOD_LEVEL: &[Pseudo] = &[
    line("  size = len($water)", &[Role::SaveSize(Water)]),
    line("  repeat size times:", &[Role::Repeat(Water)]),
    line("    for n in around($water.pop_front()):", &[Role::Pop(Water)]),
    line("      if open(n) and $dry(n):", &[Role::Test(Water)]),
    line("        $flood(n); $water.push(n)", &[Role::Push(Water)]),
];

pub(super) const MOVE_LEVEL: &[Pseudo] = &[
    line("  size = len($hedgehog)", &[Role::SaveSize(Hedgehog)]),
    line("  repeat size times:", &[Role::Repeat(Hedgehog)]),
    line("    cell = $hedgehog.pop_front()", &[Role::Pop(Hedgehog)]),
    line("    for n in around(cell):", &[]),
    line("      if n is not $rock, $wet or seen:", &[Role::Test(Hedgehog)]),
    line("        mark(n); $hedgehog.push(n)", &[Role::Push(Hedgehog)]),
    line("        if $den(n): return n.second", &[Role::Goal]),
];

/// The hedgehog's step where it has no level loop round it.
pub(super) const MOVE_ONE: &[Pseudo] = &[
    line("  cell = $hedgehog.pop_front()", &[Role::Pop(Hedgehog)]),
    line("  for n in around(cell):", &[]),
    line("    if n is not $rock, $wet or seen:", &[Role::Test(Hedgehog)]),
    line("      mark(n); $hedgehog.push(n)", &[Role::Push(Hedgehog)]),
    line("      if $den(n): return n.second", &[Role::Goal]),
];

pub(super) const DROP_IF_WET: Pseudo = line("    if $wet(cell): continue", &[Role::Drop]);

pub(super) const FAIL: &[Pseudo] = &[line("return $KAKTUS", &[Role::Fail])];
