//! Pseudocode: its lines, what each stands for, and the blocks that the algorithms share.

use crate::record::Side::{self, Hedgehog, Water};

/// The part of a run that a line stands for. The player highlights the line whose role is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Setup,
    /// Sets up the table of flood times.
    Table,
    Clock,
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
pub(crate) struct Line {
    pub text: &'static str,
    pub roles: &'static [Role],
    /// Whether this is the line that makes the algorithm what it is.
    pub decisive: bool,
}

pub(super) const fn line(text: &'static str, roles: &'static [Role]) -> Line {
    Line { text, roles, decisive: false }
}

/// A listing under construction. Most algorithms are another's listing with one change.
#[derive(Clone, Debug)]
pub(super) struct Code(pub Vec<Line>);

impl Code {
    pub(super) fn of(blocks: &[&[Line]]) -> Self {
        Self(blocks.concat())
    }

    /// The model answer.
    pub(super) fn two_queues() -> Self {
        Self::of(&[HEAD, FLOOD_LEVEL, MOVE_LEVEL, FAIL])
    }

    /// Puts `lines` where the line for `role` stands.
    pub(super) fn replace(self, role: Role, lines: &[Line]) -> Self {
        self.rewrite(role, |_| lines.to_vec())
    }

    pub(super) fn insert_after(self, role: Role, new: Line) -> Self {
        self.rewrite(role, |old| vec![old, new])
    }

    /// Rewords the line for `role`.
    pub(super) fn reword(self, role: Role, text: &'static str) -> Self {
        self.rewrite(role, |old| vec![Line { text, ..old }])
    }

    pub(super) fn decisive(self, role: Role) -> Self {
        self.rewrite(role, |old| vec![Line { decisive: true, ..old }])
    }

    fn rewrite(self, role: Role, new: impl Fn(Line) -> Vec<Line>) -> Self {
        Self(self.0.into_iter().flat_map(|old| if old.roles.contains(&role) { new(old) } else { vec![old] }).collect())
    }
}

pub(super) const SETUP: Line = line("$water = [every $spring]", &[Role::Setup]);

pub(super) const START: Line = line("$hedgehog = [start]", &[]);

pub(super) const HEAD: &[Line] = &[SETUP, START, line("while $hedgehog is not empty:", &[Role::Clock])];

pub(super) const FLOOD_LEVEL: &[Line] = &[
    line("  size = len($water)", &[Role::SaveSize(Water)]),
    line("  repeat size times:", &[Role::Repeat(Water)]),
    line("    for n in around($water.pop()):", &[Role::Pop(Water)]),
    line("      if open(n) and $dry(n):", &[Role::Test(Water)]),
    line("        $flood(n); $water.push(n)", &[Role::Push(Water)]),
];

pub(super) const MOVE_LEVEL: &[Line] = &[
    line("  size = len($hedgehog)", &[Role::SaveSize(Hedgehog)]),
    line("  repeat size times:", &[Role::Repeat(Hedgehog)]),
    line("    cell = $hedgehog.pop()", &[Role::Pop(Hedgehog)]),
    line("    for n in around(cell):", &[]),
    line("      if n is not $rock, $wet or seen:", &[Role::Test(Hedgehog)]),
    line("        mark(n); $hedgehog.push(n)", &[Role::Push(Hedgehog)]),
    line("        if $den(n): return n.second", &[Role::Goal]),
];

/// The hedgehog's step where it has no level loop round it.
pub(super) const MOVE_ONE: &[Line] = &[
    line("  cell = $hedgehog.pop()", &[Role::Pop(Hedgehog)]),
    line("  for n in around(cell):", &[]),
    line("    if n is not $rock, $wet or seen:", &[Role::Test(Hedgehog)]),
    line("      mark(n); $hedgehog.push(n)", &[Role::Push(Hedgehog)]),
    line("      if $den(n): return n.second", &[Role::Goal]),
];

pub(super) const DROP_IF_WET: Line = line("    if $wet(cell): continue", &[Role::Drop]);

pub(super) const FAIL: &[Line] = &[line("return $KAKTUS", &[Role::Fail])];
