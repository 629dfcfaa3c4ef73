//! One queue for both sides. The order in which it starts is the order of every later second.

use super::code::{Code, FAIL, ORIGIN, Pseudo, Role, line};
use super::search::{Flow, Queue, Search};
use super::{ANY_GOAL, Algorithm, Merit, Method, Storage};
use crate::engine::Side::{Hedgehog, Water};
use crate::text::Words;

const SETUP: &[Pseudo] = &[line("queue = all $springs, then start", &[Role::Setup])];

const SEARCH: &[Pseudo] = &[
    line("while a $hedgehog is in the queue:", &[]),
    line("  who, cell = queue.pop_front()", &[Role::Pop(Water), Role::Pop(Hedgehog)]),
    line("  for n next to cell:", &[]),
    line("    if who is $water:", &[]),
    line("      if open(n) and $dry(n):", &[Role::Test(Water)]),
    line("        $flood(n); queue.push(who, n)", &[Role::Push(Water)]),
    line("    else:", &[]),
    line("      if $rock(n) or $wet(n): continue", &[Role::Test(Hedgehog)]),
    line("      if n has a dist: continue", &[Role::TestSeen]),
    line("      dist[n] = dist[cell] + 1", &[Role::Push(Hedgehog)]),
    line("      queue.push(who, n)", &[]),
    line("      if $den(n): return dist[n]", &[Role::Goal]),
];

fn listing() -> Code {
    Code::of(&[SETUP, ORIGIN, SEARCH, FAIL]).decisive(Role::Setup)
}

pub(super) static ONE_QUEUE: Algorithm = Algorithm {
    name: "one-queue",
    merit: Merit::Right,
    storage: Storage::OneQueue,
    about: Words::about_one_queue,
    goals: ANY_GOAL,
    example: "D.*/.../.S.",
    code: listing,
    method: Method::Steps(|search| {
        let mut queue = search.springs();
        queue.extend(search.start());
        run(search, queue)
    }),
};

pub(super) static MIXED_QUEUE: Algorithm = Algorithm {
    name: "mixed-queue",
    merit: Merit::Wrong,
    storage: Storage::OneQueue,
    about: Words::about_mixed_queue,
    goals: ANY_GOAL,
    example: "S.D/.*.",
    code: || listing().reword(Role::Setup, "queue = both, in reading order"),
    method: Method::Steps(|search| {
        let map = search.race.map;
        let mut queue = search.queue_springs(map.springs().take_while(|spring| *spring < map.start()));
        queue.extend(search.start());
        queue.extend(search.queue_springs(map.springs().skip_while(|spring| *spring < map.start())));
        run(search, queue)
    }),
};

fn run(search: &mut Search, mut queue: Queue) -> Flow {
    while search.hedgehog_is_waiting()
        && let Some(entry) = queue.pop_front()
    {
        search.set_clock_for(&entry);
        match entry.side {
            Water => search.spread(entry, &mut queue)?,
            Hedgehog => search.walk(entry, &mut queue)?,
        }
    }
    Ok(())
}
