use std::collections::BTreeSet;

use proptest::prelude::*;

use super::arrivals::Arrival;
use super::*;
use crate::engine::Simulation;
use crate::map::{NeighborOrder, Problem};
use crate::runs::algorithms::{ALGORITHMS, Algorithm, Setup};
use crate::runs::trace::{Beat, Deed, Moment, Second};
use crate::testing::{any_map, hand_written, map, run_with, seeded};

fn run(rows: &str, name: &str) -> Timeline {
    crate::testing::run(map(rows), name)
}

fn model_beside(timeline: &Timeline) -> Timeline {
    run_with(Map::clone(&timeline.map), Setup::default())
}

fn stops(timeline: &Timeline, size: StepSize) -> Vec<Moment> {
    std::iter::successors(Some(timeline.start()), |at| (*at < timeline.end()).then(|| timeline.step(*at, size, 1)))
        .collect()
}

/// Real queues, fed only by the events, must hold what the timeline says at every moment.
fn assert_queues_follow_from_events(timeline: &Timeline) {
    let mut live = vec![Vec::new(); timeline.trace.queues.len()];
    let mut pushed = BySide::<u32>::default();
    for moment in (0..timeline.end().0).map(Moment) {
        let event = timeline.log().event(moment);
        match event.deed {
            Deed::Push(push) => {
                if let Some(queue) = push.queue {
                    live[queue.0 as usize].push((event.side, Entry(pushed[event.side])));
                }
                pushed[event.side] += 1;
            }
            Deed::Pop { entry, queue: Some(queue) } | Deed::Drop { entry, queue: Some(queue) } => {
                live[queue.0 as usize].retain(|waiting| *waiting != (event.side, entry));
            }
            _ => {}
        }
        if moment.next() < timeline.start() {
            continue;
        }
        for (view, live) in timeline.queues(&timeline.snapshot(moment.next()), 1000).into_iter().zip(&live) {
            assert_eq!(view.length() as usize, live.len());
            let stretches = view.this_level.into_iter().chain([view.rest]);
            let mut listed: Vec<_> = stretches.flat_map(|it| it.front).map(|it| (it.side, it.entry)).collect();
            if view.queue.is_stack {
                listed.reverse();
            }
            assert_eq!(&listed, live);
        }
    }
}

#[test]
fn the_queues_of_a_hand_written_trace_follow_from_its_events() {
    assert_queues_follow_from_events(&hand_written());
}

#[test]
fn the_ends_of_a_deep_stack_are_found() {
    let row = ".".repeat(90);
    let timeline = run(&format!("S{row}/{}{row}D", format!(".{row}/").repeat(88)), "stack");
    for moment in (0..timeline.end().0).step_by(997).map(Moment) {
        let (now, side) = (timeline.snapshot(moment), Side::Hedgehog);
        let is_waiting = |entry: &Entry| timeline.pop_of(side, *entry).is_none_or(|pop| pop >= now.popped[side]);
        let stack: Vec<Entry> = Entry(0).until(now.pushed[side]).rev().filter(is_waiting).collect();
        let listed = |entries: &[Waiting]| entries.iter().map(|it| it.entry).collect::<Vec<_>>();
        let rest = &timeline.queues(&now, 5)[1].rest;
        assert_eq!(listed(&rest.front), stack[..stack.len().min(5)]);
        assert_eq!(listed(&rest.back), stack[stack.len().saturating_sub(5)..]);
    }
}

/// A run of any algorithm that is short enough to walk through.
fn any_run() -> impl Strategy<Value = Timeline> {
    (any_map(6), 0..ALGORITHMS.len(), 0..24usize).prop_filter_map("too long", |(map, algorithm, order)| {
        let setup = Setup { order: NeighborOrder::all().nth(order).unwrap(), ..Setup::of(ALGORITHMS[algorithm]) };
        let short = matches!(setup.ending_within(&map, 300), Ending::Answered(_));
        (short && setup.algorithm.suits(map.problem())).then(|| run_with(map, setup))
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_trace_equals_what_each_tick_reports_forwards_and_backwards(map in any_map(12), order in 0..24usize) {
        let order = NeighborOrder::all().nth(order).unwrap();
        let timeline = run_with(map.clone(), Setup { order, ..Setup::default() });
        let mut simulation = Simulation::with_order(&map, order);
        let mut live: Vec<(Vec<Position>, Vec<Position>)> = Vec::new();
        while simulation.outcome().is_none() {
            let tick = simulation.tick();
            live.push((tick.flooded().collect(), tick.reached().collect()));
        }
        prop_assert_eq!(timeline.ending(), Ending::Answered(simulation.finish()));
        prop_assert_eq!(timeline.last_second().0, simulation.second());

        let mut moment = timeline.start();
        let seconds = live.len();
        for (steps, second) in (1..=seconds).map(|n| (1, n)).chain((1..seconds).rev().map(|n| (-1, n))) {
            moment = timeline.step(moment, StepSize::Second, steps);
            let now = timeline.snapshot(moment);
            let flooded = timeline.new_water(&now, usize::MAX).filter_map(|entry| timeline.position(Side::Water, entry));
            let reached = timeline.frontier(&now, usize::MAX).into_iter().filter_map(|entry| timeline.position(Side::Hedgehog, entry));
            prop_assert_eq!((now.second.0 as usize, &(flooded.collect(), reached.collect())), (second, &live[second - 1]));
        }
    }

    #[test]
    fn a_step_back_undoes_a_step_forward_and_finer_sizes_keep_the_coarser_stops(timeline in any_run()) {
        let mut coarser = Vec::new();
        for size in StepSize::ALL {
            let stops = stops(&timeline, size);
            for pair in stops.windows(2) {
                prop_assert!(pair[0] < pair[1]);
                prop_assert_eq!(timeline.step(pair[1], size, -1), pair[0]);
                prop_assert_eq!(timeline.snap(pair[1], size), pair[1]);
            }
            prop_assert!(coarser.iter().all(|stop| stops.contains(stop)));
            coarser = stops;
        }
    }

    #[test]
    fn the_queues_follow_from_the_events(timeline in any_run()) {
        assert_queues_follow_from_events(&timeline);
    }

    #[test]
    fn places_are_counted_as_cells_and_not_as_entries(timeline in any_run()) {
        for beat in (0..timeline.last_beat().0).map(Beat) {
            let now = timeline.snapshot(timeline.end_of_beat(beat));
            let frontier = timeline.frontier(&now, usize::MAX);
            let cells: BTreeSet<_> = frontier.iter().filter_map(|entry| timeline.position(Side::Hedgehog, *entry)).collect();
            let copies = timeline.map.size().positions().filter_map(|at| timeline.frontier_on(Side::Hedgehog, at, &now));
            prop_assert_eq!(timeline.places(&now) as usize, cells.len());
            prop_assert_eq!(copies.map(|(_, copies)| copies as usize).sum::<usize>(), frontier.len());
        }
    }

    #[test]
    fn two_runs_step_through_every_stop_of_both_and_back_the_same_way(timeline in any_run()) {
        let runs = [&timeline, &model_beside(&timeline)];
        let lockstep = Lockstep { runs, parting: Parting::find(runs) };
        for size in StepSize::ALL {
            let start = lockstep.end_of_beat(Beat(0));
            let next = |now: &Moments| (*now != lockstep.end()).then(|| lockstep.step_on(*now, size, 1));
            let path: Vec<Moments> = std::iter::successors(Some(start), next).take(100_000).collect();
            for pair in path.windows(2) {
                prop_assert_ne!(pair[0], pair[1]);
                prop_assert_eq!(lockstep.step_back(pair[1], size), pair[0]);
                prop_assert_eq!(lockstep.snap(pair[1], size), pair[1]);
            }
            for (index, run) in runs.into_iter().enumerate() {
                let mut visited: Vec<Moment> = path.iter().map(|now| now[index]).collect();
                visited.dedup();
                prop_assert_eq!(visited, stops(run, size));
            }
            prop_assert!(lockstep.parting_at(size).is_none_or(|parting| path.contains(&parting)));
            prop_assert_eq!(lockstep.step_on(start, size, 7), *path.get(7).unwrap_or(&lockstep.end()));
        }
    }

    #[test]
    fn block_summaries_count_every_cell_once(map in any_map(30), side in 1..12usize) {
        let timeline = run_with(map, Setup::default());
        let spans = |all: usize| (0..all).step_by(side).map(move |start| start..(start + side).min(all));
        let areas = spans(timeline.map.rows()).flat_map(|rows| spans(timeline.map.columns()).map(move |columns| Area { rows: rows.clone(), columns }));
        let cells: u32 = areas.map(|area| timeline.summary(&area, side).cells).sum();
        prop_assert_eq!(cells as usize, timeline.map.size().cells());
    }

    #[test]
    fn runs_with_different_answers_part_somewhere(timeline in any_run()) {
        let model = model_beside(&timeline);
        prop_assert!(timeline.ending() == model.ending() || Parting::find([&timeline, &model]).is_some());
    }
}

#[test]
fn tells_water_from_rocks_as_the_reason() {
    for (rows, fate) in [("S*D", Fate::CutOff), ("S.XD/*.X.", Fate::WalledIn), ("S.D", Fate::Escapes(2))] {
        assert_eq!(run(rows, "two-queues").truth.fate, fate);
    }
    assert_eq!(run("S.D/.*.", "hedgehog-first").truth.fate, Fate::CutOff);
}

#[test]
fn a_cell_knows_water_that_comes_after_the_end() {
    let story = run("*....S.D", "two-queues").story(Position::new(0, 6));
    assert_eq!(story.water, Some(Arrival { second: Second(6), from: None, moment: None }));
    assert_eq!((story.hedgehog.unwrap().from, story.margin()), (Some(Position::new(0, 5)), Some(5)));
}

#[test]
fn each_mistake_parts_from_the_model_for_its_own_reason() {
    let expected = [
        ("one-queue", None),
        ("flood-times", None),
        ("move-then-check", Some((1, Cause::SteppedIntoFlood, (0, 1)))),
        ("hedgehog-first", Some((1, Cause::SteppedIntoFlood, (0, 1)))),
        ("mixed-queue", Some((1, Cause::SteppedIntoFlood, (0, 1)))),
        ("drain-water", Some((1, Cause::FloodedEarly, (0, 2)))),
        ("flood-per-pop", Some((2, Cause::FloodedEarly, (0, 3)))),
        ("live-size", Some((1, Cause::FloodedEarly, (0, 3)))),
        ("flood-then-check", Some((1, Cause::Dropped, (0, 2)))),
        ("stack", Some((2, Cause::PassedOver, (0, 1)))),
        ("one-source", Some((1, Cause::NotFlooded, (2, 2)))),
        ("never-flooded", Some((1, Cause::RefusedAsNeverFlooding, (0, 1)))),
        ("den-floods", Some((1, Cause::FloodedDen, (0, 1)))),
        ("mark-on-pop", Some((2, Cause::PushedAgain, (1, 1)))),
        ("no-visited", Some((2, Cause::PushedAgain, (0, 0)))),
    ];
    for (name, parting) in expected {
        let algorithm = Algorithm::named(name).unwrap();
        let example = algorithm.example(Problem::DEFAULT).unwrap();
        let runs = [algorithm, Algorithm::MODEL].map(|it| run_with(example.clone(), Setup::of(it)));
        let found = Parting::find(runs.each_ref()).map(|it| (it.run, it.second.0, it.cause, it.at.unwrap()));
        let parting = parting.map(|(second, cause, (row, column))| (0, second, cause, Position::new(row, column)));
        assert_eq!(found, parting, "{name}");
    }
}

#[test]
fn a_stack_parts_from_a_queue_at_its_first_wrong_pop_even_if_it_comes_back_later() {
    let stack = run("...S...../XXXXXXXXD", "stack");
    let parting = Parting::find([&stack, &model_beside(&stack)]).unwrap();
    assert_eq!((parting.second, parting.cause, parting.at), (Second(2), Cause::PassedOver, Some(Position::new(0, 4))));
}
