//! Run the whole flood first, note when each cell floods, and let the hedgehog read the table.

use super::admission::{Admission, mark_if_free};
use super::code::{Code, FAIL, MOVE_ONE, ORIGIN, Pseudo, Role, SETUP, WHILE_WAITING, line};
use super::search::{Flow, Queue, Queued, Search};
use super::{ANY_GOAL, Algorithm, Merit, Method, Storage, recursion};
use crate::engine::Side::{Hedgehog, Water};
use crate::engine::{Board, Cell};
use crate::map::Goal;
use crate::runs::trace::Reason;
use crate::text::Words;

const SURVEY: &[Pseudo] = &[
    line("time[every cell] = infinity", &[Role::Table]),
    line("time[every $spring] = 0", &[]),
    line("while $water is not empty:", &[Role::Repeat(Water)]),
    line("  cell = $water.pop_front()", &[Role::Pop(Water)]),
    line("  for n next to cell:", &[]),
    line("    if open(n) and time[n] == infinity:", &[Role::Test(Water)]),
    line("      time[n] = time[cell] + 1", &[Role::Push(Water)]),
    line("      $water.push(n)", &[]),
];

fn listing() -> Code {
    in_time(Code::of(&[SETUP, ORIGIN, SURVEY, WHILE_WAITING, MOVE_ONE, FAIL]))
}

/// With the hedgehog's test of the table.
fn in_time(code: Code) -> Code {
    code.reword(Role::Test(Hedgehog), "    if $rock(n): continue")
        .insert_after(Role::TestSeen, line("    if time[n] <= dist[cell] + 1:", &[Role::TestWater]))
        .insert_after(Role::TestWater, line("      continue", &[]))
}

pub(super) static FLOOD_TIMES: Algorithm = Algorithm {
    name: "flood-times",
    merit: Merit::Right,
    storage: Storage::Table,
    about: Words::about_flood_times,
    goals: ANY_GOAL,
    example: "D.*/.../.S.",
    code: || listing().decisive(Role::TestWater),
    method: Method::Steps(|search| run(search, NEVER, Queue::pop_front)),
};

pub(super) static STACK: Algorithm = Algorithm {
    name: "stack",
    merit: Merit::Wrong,
    storage: Storage::TableAndStack,
    about: Words::about_stack,
    goals: ANY_GOAL,
    example: "S...D/...../.....",
    code: || listing().reword(Role::Pop(Hedgehog), "  cell = $hedgehog.pop_back()").decisive(Role::Pop(Hedgehog)),
    method: Method::Steps(|search| run(search, NEVER, Queue::pop_back)),
};

pub(super) static NEVER_FLOODED: Algorithm = Algorithm {
    name: "never-flooded",
    merit: Merit::Wrong,
    storage: Storage::Table,
    about: Words::about_never_flooded,
    goals: ANY_GOAL,
    example: "S.D",
    code: || {
        let exemption = Pseudo { goals: &[Goal::Den, Goal::StepOff], ..line("time[$den] = infinity", &[]) };
        listing()
            .reword(Role::Table, "time[every cell] = -1")
            .insert_after(Role::Table, exemption)
            .reword(Role::Test(Water), "    if open(n) and time[n] == -1:")
            .decisive(Role::Table)
    },
    method: Method::Steps(|search| run(search, -1, Queue::pop_front)),
};

pub(super) static RECURSIVE: Algorithm = Algorithm {
    name: "recursive",
    about: Words::about_recursive,
    example: "S..../...../D....",
    code: || in_time(Code::of(&[&SETUP[..1], ORIGIN, SURVEY, recursion::WALK, FAIL])),
    method: Method::Steps(|search| {
        let (water, start) = (search.springs(), search.start());
        let mut time = vec![NEVER; search.board.grid.cells()];
        survey(search, water, &mut time)?;
        let test = |board: &mut Board, next, second| enter_in_time(board, next, second, &time);
        start.into_iter().try_for_each(|start| recursion::descend(search, start, test))
    }),
    ..STACK
};

pub(super) static SEARCH_PER_SOURCE: Algorithm = Algorithm {
    name: "search-per-source",
    merit: Merit::Wrong,
    storage: Storage::Table,
    about: Words::about_search_per_source,
    goals: ANY_GOAL,
    example: "*S*/*.D",
    code: || in_time(Code::of(&[&SETUP[1..], ORIGIN, &SURVEY[..2], EACH_SPRING, WHILE_WAITING, MOVE_ONE, FAIL])),
    method: Method::Steps(|search| {
        let (hedgehog, mut time) = (search.start(), vec![NEVER; search.board.grid.cells()]);
        for spring in search.race.map.springs() {
            let water = search.queue_springs([spring]);
            survey(search, water, &mut time)?;
        }
        walk(search, hedgehog, &time, Queue::pop_front)
    }),
};

pub(super) const EACH_SPRING: &[Pseudo] = &[
    Pseudo { decisive: true, ..line("for each $spring s:", &[]) },
    line("  $water = queue of s", &[Role::Setup]),
    line("  while $water is not empty:", &[Role::Repeat(Water)]),
    line("    cell = $water.pop_front()", &[Role::Pop(Water)]),
    line("    for n next to cell:", &[]),
    line("      if open(n) and $dry(n):", &[Role::Test(Water)]),
    line("        time[n] = time[cell] + 1", &[Role::Push(Water)]),
    line("        $flood(n); $water.push(n)", &[]),
];

const NEVER: i32 = i32::MAX;

/// `unflooded` is the time that a cell keeps if the water never comes. `pop` picks the hedgehog's next entry.
fn run(search: &mut Search, unflooded: i32, pop: fn(&mut Queue) -> Option<Queued>) -> Flow {
    let (water, hedgehog) = (search.springs(), search.start());
    let mut time = vec![unflooded; search.board.grid.cells()];
    survey(search, water, &mut time)?;
    walk(search, hedgehog, &time, pop)
}

fn survey(search: &mut Search, mut water: Queue, time: &mut [i32]) -> Flow {
    search.set_clock(1);
    while let Some(entry) = water.pop_front() {
        time[entry.cell.index()] = entry.second as i32;
        search.spread(entry, &mut water)?;
    }
    Ok(())
}

fn walk(search: &mut Search, mut hedgehog: Queue, time: &[i32], pop: fn(&mut Queue) -> Option<Queued>) -> Flow {
    while let Some(entry) = pop(&mut hedgehog) {
        search.look_around(entry, &mut hedgehog, |board, next| enter_in_time(board, next, entry.second + 1, time))?;
    }
    Ok(())
}

fn enter_in_time(board: &mut Board, next: Cell, second: u32, time: &[i32]) -> Admission {
    let floods_at = if board.is_waterproof(next) { NEVER } else { time[next.index()] };
    let answer = match floods_at {
        _ if board.is_solid(next) => Err(Reason::Rock),
        _ if board.is_visited(next) => Err(Reason::Visited),
        _ if (second as i32) < floods_at => Ok(()),
        ..0 => Err(Reason::NeverFloods),
        _ => Err(Reason::Wet),
    };
    mark_if_free(board, next, answer)
}
