//! Loops that do not pop exactly one level, so that the two sides no longer share a clock.

use super::code::{Code, FLOOD_LEVEL, MOVE_ONE, Role};
use super::search::{Flow, Queue, Queued, Search};
use super::setup::LiveLoops;
use super::{ANY_GOAL, Algorithm, Merit, Method, Storage};
use crate::engine::Outcome;
use crate::engine::Side::{self, Hedgehog, Water};
use crate::runs::trace::Ending;
use crate::text::Words;

pub(super) static DRAIN_WATER: Algorithm = Algorithm {
    name: "drain-water",
    merit: Merit::Wrong,
    storage: Storage::TwoQueues,
    about: Words::about_drain_water,
    goals: ANY_GOAL,
    example: "*S.D",
    code: || {
        Code::two_queues()
            .replace(Role::SaveSize(Water), &[])
            .reword(Role::Repeat(Water), "  while $water is not empty:")
            .decisive(Role::Repeat(Water))
    },
    method: Method::Steps(|search| {
        let (mut water, mut hedgehog) = (search.springs(), search.start());
        while let Some(next) = hedgehog.front() {
            search.set_clock_for(next);
            search.begin_loop(Water, false);
            while let Some(entry) = water.pop_front() {
                search.spread(entry, &mut water)?;
            }
            search.move_level(&mut hedgehog)?;
        }
        Ok(())
    }),
};

pub(super) static FLOOD_PER_POP: Algorithm = Algorithm {
    name: "flood-per-pop",
    merit: Merit::Wrong,
    storage: Storage::TwoQueues,
    about: Words::about_flood_per_pop,
    goals: ANY_GOAL,
    example: "*S...D/......",
    code: || Code::of_turns(FLOOD_LEVEL, MOVE_ONE).decisive(Role::Pop(Hedgehog)),
    method: Method::Steps(|search| {
        let (mut water, mut hedgehog) = (search.springs(), search.start());
        while let Some(entry) = hedgehog.pop_front() {
            search.set_clock_for(&entry);
            search.flood_level(&mut water)?;
            search.walk(entry, &mut hedgehog)?;
        }
        Ok(())
    }),
};

pub(super) static LIVE_SIZE: Algorithm = Algorithm {
    name: "live-size",
    merit: Merit::Wrong,
    storage: Storage::TwoQueues,
    about: Words::about_live_size,
    goals: ANY_GOAL,
    example: ".*S.D",
    code: || {
        Code::two_queues()
            .replace(Role::SaveSize(Water), &[])
            .replace(Role::SaveSize(Hedgehog), &[])
            .reword(Role::Repeat(Water), "  for (i=0; i < len($water); i++):")
            .reword(Role::Repeat(Hedgehog), "  for (i=0; i < len($hedgehog); i++):")
            .decisive(Role::Repeat(Water))
            .decisive(Role::Repeat(Hedgehog))
    },
    method: Method::Steps(|search| {
        let (mut water, mut hedgehog) = (search.springs(), search.start());
        let LiveLoops { saved, counts_rounds } = search.race.setup.live_loops;
        let mut rounds = 0;
        while let Some(next) = hedgehog.front() {
            search.set_clock_for(next);
            rounds += 1;
            let mut turn = |side, queue, step| {
                if saved == Some(side) {
                    search.level(side, queue, step)
                } else {
                    count_to_live_size(search, side, queue, step)
                }
            };
            turn(Water, &mut water, Search::spread)?;
            turn(Hedgehog, &mut hedgehog, Search::walk).map_err(|ending| match ending {
                Ending::Answered(_) if counts_rounds => Ending::Answered(Outcome::Escaped { seconds: rounds }),
                _ => ending,
            })?;
        }
        Ok(())
    }),
};

fn count_to_live_size<'a, 'p>(
    search: &mut Search<'a, 'p>,
    side: Side,
    queue: &mut Queue,
    step: fn(&mut Search<'a, 'p>, Queued, &mut Queue) -> Flow,
) -> Flow {
    search.begin_loop(side, false);
    let mut i = 0;
    while i < queue.len()
        && let Some(entry) = queue.pop_front()
    {
        step(search, entry, queue)?;
        i += 1;
    }
    Ok(())
}
