//! The right order with the wrong water. These run the model's own `tick()`, from a faulty start.

use super::code::{Code, Role};
use super::{ANY_GOAL, Algorithm, Merit, Method, Race, Storage};
use crate::engine::Side::Water;
use crate::map::Goal;
use crate::text::Words;

pub(super) static ONE_SOURCE: Algorithm = Algorithm {
    name: "one-source",
    merit: Merit::Wrong,
    storage: Storage::TwoQueues,
    about: Words::about_one_source,
    goals: ANY_GOAL,
    example: "S..D/..*X/*..X",
    code: || Code::two_queues().reword(Role::Setup, "$water = queue of last $spring").decisive(Role::Setup),
    method: Method::Tick(|opening, Race { map, setup }| {
        let kept = setup.lone_spring.keep(&map.springs().collect::<Vec<_>>());
        opening.springs = kept.into_iter().map(|spring| opening.board.grid.cell(spring)).collect();
    }),
};

pub(super) static DEN_FLOODS: Algorithm = Algorithm {
    name: "den-floods",
    merit: Merit::Wrong,
    storage: Storage::TwoQueues,
    about: Words::about_den_floods,
    goals: &[Goal::Den],
    example: "SD*",
    code: || {
        Code::two_queues().reword(Role::Test(Water), "      if (not $rock(n)) and $dry(n):").decisive(Role::Test(Water))
    },
    method: Method::Tick(|opening, Race { map, .. }| {
        if let Some(den) = map.den() {
            opening.board.set_waterproof(opening.board.grid.cell(den), false);
        }
    }),
};
