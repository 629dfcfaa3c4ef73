use proptest::prelude::*;

use super::running::PUSH_BUDGET;
use super::*;
use crate::engine::{Outcome, Side};
use crate::map::{NeighborOrder, Position, Size, Tile};
use crate::runs::trace::{Ending, Log, Moment};
use crate::testing::{any_map, every_map, map, seeded};

fn setup(name: &str) -> Setup {
    Setup::of(Algorithm::named(name).unwrap())
}

fn says(setup: Setup, map: &Map) -> String {
    setup.answer(map).unwrap().outcome.brief(map.problem())
}

fn with_merit(merit: Merit) -> impl Iterator<Item = &'static Algorithm> {
    ALGORITHMS.iter().copied().filter(move |algorithm| algorithm.merit == merit)
}

#[test]
fn the_wrong_ones_go_wrong_on_their_smallest_maps() {
    let table = [
        ("hedgehog-first", "S.D/.*.", "KAKTUS", "2"),
        ("mixed-queue", "S.D/.*.", "KAKTUS", "2"),
        ("drain-water", "*S.D", "2", "KAKTUS"),
        ("flood-per-pop", "..S./D.*.", "3", "KAKTUS"),
        ("live-size", ".*S.D", "2", "KAKTUS"),
        ("flood-then-check", "DS*", "1", "KAKTUS"),
        ("stack", "S.D/...", "2", "4"),
        ("recursive", "S./D.", "1", "3"),
        ("search-per-source", "*S*/*.D", "KAKTUS", "2"),
        ("one-source", "S.D/.**", "KAKTUS", "2"),
        ("never-flooded", "S.D", "2", "KAKTUS"),
        ("den-floods", "SD*", "1", "KAKTUS"),
    ];
    assert_eq!(table.len(), with_merit(Merit::Wrong).count());
    for (name, rows, right, wrong) in table {
        assert_eq!(
            (says(Setup::default(), &map(rows)), says(setup(name), &map(rows))),
            (right.into(), wrong.into()),
            "{name}"
        );
    }
}

#[test]
fn every_wrong_one_differs_on_its_own_map_for_every_judge_that_it_suits() {
    for problem in crate::map::PROBLEMS {
        for algorithm in with_merit(Merit::Wrong).filter(|algorithm| algorithm.suits(problem)) {
            let example = algorithm.example(problem).unwrap();
            assert_ne!(
                says(Setup::of(algorithm), &example),
                says(Setup::default(), &example),
                "{} on {}",
                algorithm.name,
                problem.name
            );
        }
    }
}

#[test]
fn mark_on_pop_is_right_after_tens_of_millions_of_pushes() {
    let corner_to_corner = |at: Position| match (at.row, at.column) {
        (0, 0) => Tile::Start,
        (13, 13) => Tile::Den,
        _ => Tile::Open,
    };
    let open = Map::from_fn(Size::new(14, 14), Problem::DEFAULT, corner_to_corner).unwrap();
    let pushes = |name| {
        let trace = setup(name).trace_within(&open, Words::default(), u32::MAX, &Progress::default());
        assert_eq!(trace.ending, Ending::Answered(Outcome::Escaped { seconds: 26 }));
        trace.log.entries(Side::Hedgehog).0 - 1
    };
    assert_eq!(pushes("two-queues"), 195);
    assert!((20_000_000..100_000_000).contains(&pushes("mark-on-pop")));
    assert_eq!(setup("mark-on-pop").answer(&open), Err(PUSH_BUDGET));
}

#[test]
fn no_visited_runs_into_the_budget() {
    assert_eq!(setup("no-visited").answer(&map("S.XD")), Err(PUSH_BUDGET));
}

#[test]
fn both_orders_answer_kaktus_where_one_of_them_drowns() {
    let forest = map("D../.*./..S");
    assert_eq!([says(Setup::default(), &forest), says(setup("hedgehog-first"), &forest)], ["KAKTUS", "KAKTUS"]);
}

fn assert_the_right_ones_agree(map: &Map, habits: Setup) {
    let right = Ending::Answered(Outcome::of(map));
    for algorithm in with_merit(Merit::Right).filter(|algorithm| algorithm.suits(map.problem())) {
        assert_eq!(Setup { algorithm, ..habits }.ending(map), right, "{}\n{map}", algorithm.name);
    }
}

#[test]
fn the_right_ones_agree_on_every_map_of_up_to_8_cells() {
    assert_eq!(with_merit(Merit::Right).count(), 4);
    every_map(8, Problem::DEFAULT).for_each(|map| assert_the_right_ones_agree(&map, Setup::default()));
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn the_right_ones_agree_whatever_their_habits(map in any_map(12), order in 0..24usize, sheltered in any::<bool>()) {
        let shelter = if sheltered { Shelter::Start } else { Shelter::Nothing };
        assert_the_right_ones_agree(&map, Setup { order: NeighborOrder::all().nth(order).unwrap(), shelter, ..Setup::default() });
    }

    #[test]
    fn a_level_written_at_once_is_the_same_as_event_by_event(map in any_map(7), order in 0..24usize) {
        let setup = Setup { order: NeighborOrder::all().nth(order).unwrap(), ..Setup::default() };
        let quick = setup.trace(&map, Words::default()).log;
        let mut slow = Log::new(*quick.grid());
        (0..quick.end().0).for_each(|moment| slow.append(quick.event(Moment(moment))));
        let tables = |log: &Log| {
            let steps = [log.beats(), log.phases(), log.strides(), log.loops()].map(|it| it.iter().collect::<Vec<_>>());
            let lanes = |side| log.lanes(side).map(|(_, lane)| [lane.entries.len(), lane.pops.len()]).collect::<Vec<_>>();
            (steps, Side::BOTH.map(|side| (log.most_waiting(side), lanes(side))))
        };
        prop_assert_eq!(tables(&quick), tables(&slow));
        prop_assert!((0..quick.end().0).map(Moment).all(|moment| quick.event(moment) == slow.event(moment)));
    }

    #[test]
    fn the_wasteful_ones_are_right_if_they_answer(map in any_map(5)) {
        for algorithm in with_merit(Merit::Wasteful) {
            if let Ending::Answered(outcome) = Setup::of(algorithm).ending_within(&map, 5_000) {
                prop_assert_eq!(outcome, Outcome::of(&map));
            }
        }
    }
}

#[test]
fn every_listing_is_its_own_and_marks_a_line() {
    let mut listings = std::collections::HashSet::new();
    for algorithm in ALGORITHMS {
        let code = algorithm.listing(Words::default()).lines;
        assert!(code.iter().any(|line| line.decisive), "{}", algorithm.name);
        assert!(listings.insert(code.iter().map(|line| line.text.clone()).collect::<Vec<_>>()), "{}", algorithm.name);
    }
}

#[test]
fn a_cancelled_run_says_so() {
    let cancelled = Progress { cancelled: true.into(), ..Progress::default() };
    for algorithm in ALGORITHMS {
        let trace = Setup::of(algorithm).trace_with_progress(&map("S.D"), Words::default(), &cancelled);
        assert_eq!(trace.ending, Ending::Cancelled, "{}", algorithm.name);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn each_side_alone_does_what_it_does_in_the_race(map in any_map(7)) {
        let dry = map.drained();
        for algorithm in alone::searches(Side::Hedgehog).iter().filter(|it| it.name != "no-visited") {
            let in_the_race = Algorithm::named(algorithm.name).unwrap_or(Algorithm::MODEL);
            prop_assert_eq!(Setup::of(algorithm).ending(&dry), Setup::of(in_the_race).ending(&dry));
        }
        let flood = crate::testing::run_with(map.clone(), Setup::of(alone::searches(Side::Water)[0]));
        for at in map.size().positions().filter(|_| flood.is_only_flood()) {
            let second = flood.first_entry(Side::Water, at).real().map(|it| flood.log().second(Side::Water, it).0);
            prop_assert_eq!(second.unwrap_or(u32::MAX), flood.truth.flood.at(at));
        }
        prop_assert!(flood.is_only_flood() || map.is_exit(map.start()));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn with_one_side_a_right_or_wasteful_search_gives_the_answer_and_a_wrong_one_is_only_late(map in crate::testing::any_lone_map(4)) {
        let truth = Outcome::of(&map);
        for algorithm in Algorithm::all_for(map.problem()).filter(|it| !["no-visited", "one-source"].contains(&it.name)) {
            let run = crate::testing::run_with(map.clone(), Setup::of(algorithm));
            prop_assert_eq!(run.ending(), Setup::of(algorithm).ending(&map));
            match (run.ending(), truth) {
                (Ending::Answered(Outcome::Escaped { seconds }), Outcome::Escaped { seconds: best }) if algorithm.merit == Merit::Wrong => prop_assert!(seconds >= best),
                (ending, _) => prop_assert_eq!(ending, Ending::Answered(truth), "{}", algorithm.name),
            }
        }
    }
}
