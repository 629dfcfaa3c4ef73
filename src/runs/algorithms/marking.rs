//! Marking late or not at all. The answers are right, if they ever come.

use super::admission::test_for_hedgehog;
use super::code::{Code, Role, line};
use super::search::{Flow, Queue, Queued, Search};
use super::{ANY_GOAL, Algorithm, Merit, Method, Storage};
use crate::engine::Side::Hedgehog;
use crate::text::Words;

pub(super) static MARK_ON_POP: Algorithm = Algorithm {
    name: "mark-on-pop",
    merit: Merit::Wasteful,
    storage: Storage::TwoQueues,
    about: Words::about_mark_on_pop,
    goals: ANY_GOAL,
    example: "S......../........./........./........D",
    code: || {
        Code::two_queues()
            .insert_after(Role::Pop(Hedgehog), line("    seen[cell] = true", &[Role::Mark]))
            .reword(Role::TestSeen, "      if seen[n]: continue")
            .decisive(Role::Mark)
    },
    method: Method::Steps(|search| run(search, |search, popped| search.board.visit(popped.cell))),
};

pub(super) static NO_VISITED: Algorithm = Algorithm {
    name: "no-visited",
    merit: Merit::Wasteful,
    storage: Storage::TwoQueues,
    about: Words::about_no_visited,
    goals: ANY_GOAL,
    example: "S.XD",
    code: || Code::two_queues().reword(Role::TestSeen, "      # no test whether n has a dist").decisive(Role::TestSeen),
    method: Method::Steps(|search| run(search, |_, _| {})),
};

/// The model's order, but a push marks nothing. `on_pop` is all the marking that there is.
fn run(search: &mut Search, on_pop: fn(&mut Search, Queued)) -> Flow {
    let (mut water, mut hedgehog) = (search.springs(), Queue::from([search.unmarked_start()]));
    while let Some(next) = hedgehog.front() {
        search.set_clock_for(next);
        search.flood_level(&mut water)?;
        search.level(Hedgehog, &mut hedgehog, |search, entry, queue| {
            on_pop(search, entry);
            search.look_around(entry, queue, |board, next| test_for_hedgehog(board, next))
        })?;
    }
    Ok(())
}
