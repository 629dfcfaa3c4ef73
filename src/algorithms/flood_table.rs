//! Run the whole flood first, note when each cell floods, and let the hedgehog read the table.

use super::code::{Code, FAIL, Line, MOVE_ONE, Role, SETUP, START, line};
use super::search::{Entry, Flow, Queue, Search, mark_if_pushed};
use super::{ANY_GOAL, Algorithm, Merit, Storage};
use crate::record::Side::{Hedgehog, Water};
use crate::record::{Looping, Verdict};
use crate::text::Words;

const SURVEY: &[Line] = &[
    SETUP,
    START,
    line("time[all] = infinity; $springs: 0", &[Role::Table]),
    line("while $water is not empty:", &[Role::Repeat(Water)]),
    line("  for n in around($water.pop()):", &[Role::Pop(Water)]),
    line("    if open(n) and no time yet:", &[Role::Test(Water)]),
    line("      note time[n]; $water.push(n)", &[Role::Push(Water)]),
    line("while $hedgehog is not empty:", &[Role::Clock]),
];

fn listing() -> Code {
    Code::of(&[SURVEY, MOVE_ONE, FAIL])
        .reword(Role::Test(Hedgehog), "    if n is $rock or seen: continue")
        .insert_after(Role::Test(Hedgehog), line("    if n.second < time[n]:", &[Role::TestTime]))
}

pub(super) static FLOOD_TIMES: Algorithm = Algorithm {
    name: "flood-times",
    merit: Merit::Right,
    storage: Storage::TwoQueues,
    about: Words::about_flood_times,
    goals: ANY_GOAL,
    example: "D.*/.../.S.",
    code: || listing().decisive(Role::TestTime),
    program: |search| run(search, NEVER, Queue::pop_front),
};

pub(super) static STACK: Algorithm = Algorithm {
    name: "stack",
    merit: Merit::Wrong,
    storage: Storage::Stack,
    about: Words::about_stack,
    goals: ANY_GOAL,
    example: "S.D/...",
    code: || listing().reword(Role::Pop(Hedgehog), "  cell = $hedgehog.pop_newest()").decisive(Role::Pop(Hedgehog)),
    program: |search| run(search, NEVER, Queue::pop_back),
};

pub(super) static NEVER_FLOODED: Algorithm = Algorithm {
    name: "never-flooded",
    merit: Merit::Wrong,
    storage: Storage::TwoQueues,
    about: Words::about_never_flooded,
    goals: ANY_GOAL,
    example: "S.D",
    code: || listing().reword(Role::Table, "time[all] = -1; $springs: 0").decisive(Role::Table),
    program: |search| run(search, -1, Queue::pop_front),
};

const NEVER: i32 = i32::MAX;

/// `unflooded` is the time that a cell keeps if the water never comes. `pop` picks the hedgehog's next entry.
fn run(search: &mut Search, unflooded: i32, pop: fn(&mut Queue) -> Option<Entry>) -> Flow {
    let (mut water, mut hedgehog) = (search.springs(), search.start());
    let mut time = vec![unflooded; search.board.grid.cells()];
    search.set_clock(1);
    while !water.is_empty() {
        // The flood needs no levels here. They are kept so that the player can step through them.
        search.begin(Water, Looping::Survey);
        for _ in 0..water.len() {
            let Some(entry) = water.pop_front() else { break };
            time[entry.cell.index()] = entry.second as i32;
            search.spread(entry, &mut water)?;
        }
    }
    while let Some(entry) = pop(&mut hedgehog) {
        search.look_around(entry, &mut hedgehog, |board, next| {
            let floods_at = if board.is_waterproof(next) { NEVER } else { time[next.index()] };
            let verdict = match floods_at {
                _ if board.is_solid(next) => Verdict::Rock,
                _ if board.is_visited(next) => Verdict::Visited,
                _ if (entry.second as i32 + 1) < floods_at => Verdict::Pushed,
                ..0 => Verdict::NeverFloods,
                _ => Verdict::Wet,
            };
            mark_if_pushed(board, next, verdict)
        })?;
    }
    Ok(())
}
