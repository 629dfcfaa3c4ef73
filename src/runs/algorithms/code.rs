//! Pseudocode: its lines, what each stands for, and the blocks that the algorithms share.

use super::ANY_GOAL;
use crate::engine::Side::{self, Hedgehog, Water};
use crate::map::{Goal, Problem};
use crate::runs::trace::{Line, LineNumber, Listing};
use crate::text::Words;

/// The label of a line, by which a step of an algorithm names the line that it carries out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Setup,
    /// Queues the start, where that has a line of its own.
    Start,
    /// Gives the start its distance.
    Origin,
    /// Sets up the table of flood times.
    Table,
    SaveSize(Side),
    Repeat(Side),
    Pop(Side),
    Drop,
    Mark,
    /// For the hedgehog, the test for rock.
    Test(Side),
    /// The hedgehog's test for water, where that has a line of its own.
    TestWater,
    TestSeen,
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
    /// The goals for which it is needed.
    pub goals: &'static [Goal],
}

pub(super) const fn line(text: &'static str, roles: &'static [Role]) -> Pseudo {
    Pseudo { text, roles, decisive: false, goals: ANY_GOAL }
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
        Self::of_turns(FLOOD_LEVEL, MOVE_LEVEL)
    }

    /// Two queues, and a loop in which these two blocks take turns.
    pub(super) fn of_turns(first: &[Pseudo], then: &[Pseudo]) -> Self {
        Self::of(&[SETUP, ORIGIN, WHILE_WAITING, first, then, FAIL])
    }

    pub(super) fn listing(&self, words: Words) -> Listing {
        let mut turn = None;
        let line = |pseudo: &Pseudo| {
            let begun = Side::BOTH.into_iter().find(|side| pseudo.roles.contains(&Role::SaveSize(*side)));
            turn = begun.or(turn).filter(|_| pseudo.text.starts_with(' '));
            Line { decisive: pseudo.decisive, turn, ..Line::new(&words.code(pseudo.text)) }
        };
        Listing { lines: self.0.iter().map(line).collect(), is_file: false }
    }

    pub(super) fn for_problem(mut self, problem: &Problem) -> Self {
        let cannot_fail = |line: &Pseudo| line.roles.contains(&Role::Fail) && problem.failure.is_empty();
        self.0.retain(|line| line.goals.contains(&problem.goal) && !cannot_fail(line));
        self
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

pub(super) const SETUP: &[Pseudo] =
    &[line("$water = queue of every $spring", &[Role::Setup]), line("$hedgehog = queue of the start", &[Role::Start])];

pub(super) const ORIGIN: &[Pseudo] = &[
    line("dist[start] = 0", &[Role::Origin]),
    Pseudo { goals: &[Goal::Border], ..line("if $den(start): return 0", &[]) },
];

pub(super) const WHILE_WAITING: &[Pseudo] = &[line("while $hedgehog is not empty:", &[])];

pub(super) const FLOOD_LEVEL: &[Pseudo] = &[
    line("  size = len($water)", &[Role::SaveSize(Water)]),
    line("  repeat size times:", &[Role::Repeat(Water)]),
    line("    for n next to $water.pop_front():", &[Role::Pop(Water)]),
    line("      if open(n) and $dry(n):", &[Role::Test(Water)]),
    line("        $flood(n); $water.push(n)", &[Role::Push(Water)]),
];

pub(super) const MOVE_LEVEL: &[Pseudo] = &[
    line("  size = len($hedgehog)", &[Role::SaveSize(Hedgehog)]),
    line("  repeat size times:", &[Role::Repeat(Hedgehog)]),
    line("    cell = $hedgehog.pop_front()", &[Role::Pop(Hedgehog)]),
    line("    for n next to cell:", &[]),
    line("      if $rock(n) or $wet(n): continue", &[Role::Test(Hedgehog)]),
    line("      if n has a dist: continue", &[Role::TestSeen]),
    line("      dist[n] = dist[cell] + 1", &[Role::Push(Hedgehog)]),
    line("      $hedgehog.push(n)", &[]),
    line("      if $den(n): return dist[n]", &[Role::Goal]),
];

/// The hedgehog's step where it has no level loop round it.
pub(super) const MOVE_ONE: &[Pseudo] = &[
    line("  cell = $hedgehog.pop_front()", &[Role::Pop(Hedgehog)]),
    line("  for n next to cell:", &[]),
    line("    if $rock(n) or $wet(n): continue", &[Role::Test(Hedgehog)]),
    line("    if n has a dist: continue", &[Role::TestSeen]),
    line("    dist[n] = dist[cell] + 1", &[Role::Push(Hedgehog)]),
    line("    $hedgehog.push(n)", &[]),
    line("    if $den(n): return dist[n]$plus_first", &[Role::Goal]),
];

pub(super) const DROP_IF_WET: Pseudo = line("    if $wet(cell): continue", &[Role::Drop]);

pub(super) const FAIL: &[Pseudo] = &[line("return $KAKTUS", &[Role::Fail])];
