//! Who goes first, and whether a popped entry is checked. Two of the four combinations are right.

use super::code::{Code, DROP_IF_WET, FLOOD_LEVEL, MOVE_LEVEL, Role};
use super::search::Search;
use super::{ANY_GOAL, Algorithm, Merit, Method, Storage};
use crate::engine::Side::{Hedgehog, Water};
use crate::map::Goal;
use crate::text::Words;

pub(super) static TWO_QUEUES: Algorithm = Algorithm {
    name: "two-queues",
    merit: Merit::Right,
    storage: Storage::TwoQueues,
    about: Words::about_two_queues,
    goals: ANY_GOAL,
    example: "D.*/.../.S.",
    code: || Code::two_queues().decisive(Role::SaveSize(Water)),
    method: Method::Tick(|_, _| {}),
};

pub(super) static FLOOD_THEN_CHECK: Algorithm = Algorithm {
    name: "flood-then-check",
    merit: Merit::Wrong,
    storage: Storage::TwoQueues,
    about: Words::about_flood_then_check,
    goals: ANY_GOAL,
    example: "D.S*",
    code: || Code::two_queues().insert_after(Role::Pop(Hedgehog), DROP_IF_WET).decisive(Role::Drop),
    method: Method::Steps(|search| {
        let (mut water, mut hedgehog) = (search.springs(), search.start());
        while let Some(next) = hedgehog.front() {
            search.set_clock_for(next);
            search.flood_level(&mut water)?;
            search.level(Hedgehog, &mut hedgehog, Search::walk_unless_wet)?;
        }
        Ok(())
    }),
};

pub(super) static HEDGEHOG_FIRST: Algorithm = Algorithm {
    name: "hedgehog-first",
    merit: Merit::Wrong,
    storage: Storage::TwoQueues,
    about: Words::about_hedgehog_first,
    goals: ANY_GOAL,
    example: "S.D/.*.",
    code: || Code::of_turns(MOVE_LEVEL, FLOOD_LEVEL).decisive(Role::SaveSize(Hedgehog)),
    method: Method::Steps(|search| {
        let (mut water, mut hedgehog) = (search.springs(), search.start());
        while let Some(next) = hedgehog.front() {
            search.set_clock_for(next);
            search.move_level(&mut hedgehog)?;
            search.flood_level(&mut water)?;
        }
        Ok(())
    }),
};

pub(super) static MOVE_THEN_CHECK: Algorithm = Algorithm {
    name: "move-then-check",
    merit: Merit::Right,
    storage: Storage::TwoQueues,
    about: Words::about_move_then_check,
    // A goal that can flood would be accepted when pushed, before the check could drop it.
    goals: &[Goal::Den, Goal::StepOff],
    example: "S.D/.*.",
    code: || {
        Code::of_turns(MOVE_LEVEL, FLOOD_LEVEL).insert_after(Role::Pop(Hedgehog), DROP_IF_WET).decisive(Role::Drop)
    },
    method: Method::Steps(|search| {
        let (mut water, mut hedgehog) = (search.springs(), search.start());
        while let Some(next) = hedgehog.front() {
            search.set_clock_for(next);
            search.level(Hedgehog, &mut hedgehog, Search::walk_unless_wet)?;
            search.flood_level(&mut water)?;
        }
        Ok(())
    }),
};
