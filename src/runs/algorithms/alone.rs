//! One side by itself: in a maze, in a box of tomatoes, and in a lesson before the race. With no clock to share, a search
//! is one plain loop. The right ones are `tick()` with the other queue empty.

use super::admission::{flood_if_dry, mark_if_free, test_for_hedgehog, test_for_water};
use super::code::{Code, FAIL, MOVE_ONE, ORIGIN, Pseudo, Role, SETUP, WHILE_WAITING, line};
use super::search::{Flow, Queue, Queued, Search};
use super::{ANY_GOAL, Algorithm, Merit, Method, Storage, flood_table, marking, recursion, water_rules};
use crate::engine::Side::{self, Hedgehog, Water};
use crate::map::Goal;
use crate::text::Words;

/// The searches for one side, with the right one first. The others have the names that they have in the race.
pub(crate) fn searches(side: Side) -> &'static [&'static Algorithm] {
    static OF_THE_HEDGEHOG: [&Algorithm; 5] = [&QUEUE, &STACK, &RECURSIVE, &MARK_ON_POP, &NO_VISITED];
    static OF_THE_WATER: [&Algorithm; 6] =
        [&FLOOD, &FLOOD_BY_STACK, &RECURSIVE_FLOOD, &ONE_SOURCE, &SEARCH_PER_SOURCE, &FLOOD_ON_POP];
    if side == Hedgehog { &OF_THE_HEDGEHOG } else { &OF_THE_WATER }
}

fn listing() -> Code {
    Code::of(&[&SETUP[1..], ORIGIN, WHILE_WAITING, MOVE_ONE, FAIL])
        .reword(Role::Test(Hedgehog), "    if $rock(n): continue")
}

static QUEUE: Algorithm = Algorithm {
    name: "queue",
    merit: Merit::Right,
    storage: Storage::QueueAlone(Hedgehog),
    about: Words::about_queue,
    goals: ANY_GOAL,
    example: "S..X/.X../...D",
    code: listing,
    method: Method::Tick(|_, _| {}),
};

static STACK: Algorithm = Algorithm {
    storage: Storage::StackAlone(Hedgehog),
    example: "S..../...../....D",
    code: || listing().reword(Role::Pop(Hedgehog), "  cell = $hedgehog.pop_back()").decisive(Role::Pop(Hedgehog)),
    method: Method::Steps(|search| {
        let mut hedgehog = search.start();
        while let Some(entry) = hedgehog.pop_back() {
            search.walk(entry, &mut hedgehog)?;
        }
        Ok(())
    }),
    ..flood_table::STACK
};

static RECURSIVE: Algorithm = Algorithm {
    storage: Storage::StackAlone(Hedgehog),
    example: "S.../..../...X/...D",
    code: || Code::of(&[ORIGIN, recursion::WALK, FAIL]),
    method: Method::Steps(|search| {
        let start = search.unmarked_start();
        search.board.visit(start.cell);
        recursion::descend(search, start, |board, next, _| mark_if_free(board, next, test_for_hedgehog(board, next)))
    }),
    ..flood_table::RECURSIVE
};

static MARK_ON_POP: Algorithm = Algorithm {
    storage: Storage::QueueAlone(Hedgehog),
    code: || {
        listing()
            .insert_after(Role::Pop(Hedgehog), line("  seen[cell] = true", &[Role::Mark]))
            .reword(Role::TestSeen, "    if seen[n]: continue")
            .decisive(Role::Mark)
    },
    method: Method::Steps(|search| run_unmarked(search, |search, popped| search.board.visit(popped.cell))),
    ..marking::MARK_ON_POP
};

static NO_VISITED: Algorithm = Algorithm {
    storage: Storage::QueueAlone(Hedgehog),
    code: || listing().reword(Role::TestSeen, "    # no test whether n has a dist").decisive(Role::TestSeen),
    method: Method::Steps(|search| run_unmarked(search, |_, _| {})),
    example: "S...../....../.....D",
    ..marking::NO_VISITED
};

const TIMES: &[Pseudo] = &[line("time[every $spring] = 0", &[])];

const SPREAD: &[Pseudo] = &[
    line("while $water is not empty:", &[]),
    line("  cell = $water.pop_front()", &[Role::Pop(Water)]),
    line("  for n next to cell:", &[]),
    line("    if open(n) and $dry(n):", &[Role::Test(Water)]),
    line("      time[n] = time[cell] + 1", &[Role::Push(Water)]),
    line("      $flood(n); $water.push(n)", &[Role::Mark]),
];

const LAST_TIME: &[Pseudo] = &[
    Pseudo { goals: &[Goal::Everywhere], ..line("if any cell is $dry: return $KAKTUS", &[Role::Fail]) },
    Pseudo { goals: &[Goal::Everywhere], ..line("return the largest time", &[Role::Goal]) },
];

fn flood_listing() -> Code {
    Code::of(&[&SETUP[..1], TIMES, SPREAD, LAST_TIME])
}

static FLOOD: Algorithm = Algorithm {
    name: "flood",
    storage: Storage::QueueAlone(Water),
    about: Words::about_flood,
    example: "S..../..X.D/....*",
    code: flood_listing,
    ..QUEUE
};

static FLOOD_BY_STACK: Algorithm = Algorithm {
    storage: Storage::StackAlone(Water),
    about: Words::about_flood_by_stack,
    example: "S..../...../....D",
    code: || flood_listing().reword(Role::Pop(Water), "  cell = $water.pop_back()").decisive(Role::Pop(Water)),
    method: Method::Steps(|search| {
        let mut water = search.springs();
        while let Some(entry) = water.pop_back() {
            search.spread(entry, &mut water)?;
        }
        Ok(())
    }),
    ..flood_table::STACK
};

static RECURSIVE_FLOOD: Algorithm = Algorithm {
    storage: Storage::StackAlone(Water),
    example: "S.../..../...D",
    code: || Code::of(&[TIMES, recursion::SPREAD, LAST_TIME]),
    method: Method::Steps(|search| {
        search.race.map.springs().try_for_each(|spring| {
            let first = search.spring(spring);
            recursion::descend(search, first, |board, next, _| flood_if_dry(board, next))
        })
    }),
    ..flood_table::RECURSIVE
};

static ONE_SOURCE: Algorithm = Algorithm {
    storage: Storage::QueueAlone(Water),
    about: Words::about_one_source_alone,
    example: "S..D./....*",
    code: || flood_listing().reword(Role::Setup, "$water = queue of last $spring").decisive(Role::Setup),
    ..water_rules::ONE_SOURCE
};

static SEARCH_PER_SOURCE: Algorithm = Algorithm {
    storage: Storage::QueueAlone(Water),
    example: "S..D./....*",
    code: || Code::of(&[TIMES, flood_table::EACH_SPRING, LAST_TIME]),
    method: Method::Steps(|search| {
        for spring in search.race.map.springs() {
            let mut water = search.queue_springs([spring]);
            while let Some(entry) = water.pop_front() {
                search.spread(entry, &mut water)?;
            }
        }
        Ok(())
    }),
    ..flood_table::SEARCH_PER_SOURCE
};

/// A cell that waits is still unmarked, so a neighbour of its own level can find it again. It keeps its first time.
const PUSH_AGAIN: &[Pseudo] = &[
    line("      if n has no time:", &[]),
    line("        time[n] = time[cell] + 1", &[]),
    line("      $water.push(n)", &[Role::Push(Water)]),
];

static FLOOD_ON_POP: Algorithm = Algorithm {
    storage: Storage::QueueAlone(Water),
    code: || {
        flood_listing()
            .replace(Role::Mark, &[])
            .replace(Role::Push(Water), PUSH_AGAIN)
            .insert_after(Role::Pop(Water), line("  $flood(cell)", &[Role::Mark]))
            .decisive(Role::Mark)
    },
    method: Method::Steps(|search| {
        let mut water = search.springs();
        while let Some(entry) = water.pop_front() {
            search.flood_late(entry);
            search.look_around(entry, &mut water, |board, next| test_for_water(board, next))?;
        }
        Ok(())
    }),
    ..marking::MARK_ON_POP
};

/// A push marks nothing. `on_pop` is all the marking that there is.
fn run_unmarked(search: &mut Search, on_pop: fn(&mut Search, Queued)) -> Flow {
    let mut hedgehog = Queue::from([search.unmarked_start()]);
    while let Some(entry) = hedgehog.pop_front() {
        on_pop(search, entry);
        search.look_around(entry, &mut hedgehog, |board, next| test_for_hedgehog(board, next))?;
    }
    Ok(())
}
