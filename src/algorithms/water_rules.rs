//! The right order with the wrong water.

use super::code::{Code, Role};
use super::turn_order::flood_then_move;
use super::{ANY_GOAL, Algorithm, Merit, Storage};
use crate::map::{Goal, Position};
use crate::record::Side::Water;
use crate::text::Words;

/// Which springs are left when a program keeps one variable, or one a row, in place of a queue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum LoneSpring {
    #[default]
    Last,
    First,
    FirstOfEachRow,
    LastOfEachRow,
}

impl LoneSpring {
    pub(crate) const ALL: [Self; 4] = [Self::Last, Self::First, Self::FirstOfEachRow, Self::LastOfEachRow];

    fn keep(self, springs: &[Position]) -> Vec<Position> {
        let rows = springs.chunk_by(|one, other| one.row == other.row);
        match self {
            Self::Last => springs.last().into_iter().copied().collect(),
            Self::First => springs.first().into_iter().copied().collect(),
            Self::FirstOfEachRow => rows.filter_map(|row| row.first()).copied().collect(),
            Self::LastOfEachRow => rows.filter_map(|row| row.last()).copied().collect(),
        }
    }
}

pub(super) static ONE_SOURCE: Algorithm = Algorithm {
    name: "one-source",
    merit: Merit::Wrong,
    storage: Storage::TwoQueues,
    about: Words::about_one_source,
    goals: ANY_GOAL,
    example: "S..D/..*X/*..X",
    code: || Code::two_queues().reword(Role::Setup, "$water = [the last $spring]").decisive(Role::Setup),
    program: |search| {
        let springs: Vec<Position> = search.map.springs().collect();
        let water = search.queue_springs(search.setup.lone_spring.keep(&springs));
        flood_then_move(search, water)
    },
};

pub(super) static DEN_FLOODS: Algorithm = Algorithm {
    name: "den-floods",
    merit: Merit::Wrong,
    storage: Storage::TwoQueues,
    about: Words::about_den_floods,
    goals: &[Goal::Den],
    example: "SD*",
    code: || {
        Code::two_queues().reword(Role::Test(Water), "      if not $rock(n) and $dry(n):").decisive(Role::Test(Water))
    },
    program: |search| {
        if let Some(den) = search.map.den() {
            search.board.set_waterproof(search.board.grid.cell(den), false);
        }
        let water = search.springs();
        flood_then_move(search, water)
    },
};
