//! One queue for both sides. The order in which it starts is the order of every later second.

use super::code::{Code, FAIL, Line, Role, line};
use super::search::{Flow, Queue, Search};
use super::{ANY_GOAL, Algorithm, Merit, Storage};
use crate::record::Side::{Hedgehog, Water};
use crate::text::Words;

const LISTING: &[Line] = &[
    line("queue = [every $spring, $hedgehog]", &[Role::Setup]),
    line("while a $hedgehog is in the queue:", &[Role::Clock]),
    line("  who, cell = queue.pop()", &[Role::Pop(Water), Role::Pop(Hedgehog)]),
    line("  for n in around(cell):", &[]),
    line("    if who is $water:", &[]),
    line("      if open(n) and $dry(n):", &[Role::Test(Water)]),
    line("        $flood(n); queue.push(who, n)", &[Role::Push(Water)]),
    line("    elif n is not $rock, $wet or seen:", &[Role::Test(Hedgehog)]),
    line("      mark(n); queue.push(who, n)", &[Role::Push(Hedgehog)]),
    line("      if $den(n): return n.second", &[Role::Goal]),
];

pub(super) static ONE_QUEUE: Algorithm = Algorithm {
    name: "one-queue",
    merit: Merit::Right,
    storage: Storage::OneQueue,
    about: Words::about_one_queue,
    goals: ANY_GOAL,
    example: "D.*/.../.S.",
    code: || Code::of(&[LISTING, FAIL]).decisive(Role::Setup),
    program: |search| {
        let mut queue = search.springs();
        queue.extend(search.start());
        run(search, queue)
    },
};

pub(super) static MIXED_QUEUE: Algorithm = Algorithm {
    name: "mixed-queue",
    merit: Merit::Wrong,
    storage: Storage::OneQueueAsRead,
    about: Words::about_mixed_queue,
    goals: ANY_GOAL,
    example: "S.D/.*.",
    code: || Code::of(&[LISTING, FAIL]).reword(Role::Setup, "queue = [both, in reading order]").decisive(Role::Setup),
    program: |search| {
        let mut queue = search.springs();
        queue.extend(search.start());
        queue.make_contiguous().sort_by_key(|entry| entry.cell);
        run(search, queue)
    },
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
