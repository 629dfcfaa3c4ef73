use std::collections::VecDeque;

use proptest::prelude::*;

use super::arrivals::Arrival;
use super::*;
use crate::algorithms::{ALGORITHMS, Algorithm};
use crate::engine::Simulation;
use crate::map::{NeighborOrder, Problem};
use crate::testing::{any_map, map, seeded};

fn run(rows: &str, name: &str) -> Timeline {
    Timeline::new(Arc::new(map(rows)), Setup::of(Algorithm::named(name).unwrap()))
}

fn stops(timeline: &Timeline, size: StepSize) -> Vec<Moment> {
    std::iter::successors(Some(Moment::START), |at| (*at < timeline.end()).then(|| timeline.step(*at, size, 1)))
        .collect()
}

/// A run of any algorithm that is short enough to walk through.
fn any_run() -> impl Strategy<Value = Timeline> {
    (any_map(6), 0..ALGORITHMS.len(), 0..24usize).prop_filter_map("too long", |(map, algorithm, order)| {
        let setup = Setup { order: NeighborOrder::all().nth(order).unwrap(), ..Setup::of(ALGORITHMS[algorithm]) };
        let short = matches!(setup.ending_within(&map, 300), Ending::Answered(_));
        (short && setup.algorithm.suits(map.problem())).then(|| Timeline::new(Arc::new(map), setup))
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_record_equals_the_live_simulation_forwards_and_backwards(map in any_map(12), order in 0..24usize) {
        let order = NeighborOrder::all().nth(order).unwrap();
        let timeline = Timeline::new(Arc::new(map.clone()), Setup { order, ..Setup::default() });
        let mut simulation = Simulation::with_order(&map, order);
        let mut live: Vec<(Vec<Position>, Vec<Position>)> = Vec::new();
        while simulation.outcome().is_none() {
            let tick = simulation.tick();
            live.push((tick.flooded().collect(), tick.reached().collect()));
        }
        prop_assert_eq!(timeline.ending(), Ending::Answered(simulation.finish()));
        prop_assert_eq!(timeline.last_second(), simulation.second());

        let mut moment = Moment::START;
        let seconds = live.len();
        for (steps, second) in (1..=seconds).map(|n| (1, n)).chain((1..seconds).rev().map(|n| (-1, n))) {
            moment = timeline.step(moment, StepSize::Second, steps);
            let now = timeline.snapshot(moment);
            let flooded = now.new_water.clone().filter_map(|entry| timeline.position(Side::Water, entry));
            let reached = timeline.frontier(&now, usize::MAX).into_iter().filter_map(|entry| timeline.position(Side::Hedgehog, entry));
            prop_assert_eq!((now.second as usize, &(flooded.collect(), reached.collect())), (second, &live[second - 1]));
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

    /// Real queues, fed only by the events, must hold what the timeline says at every moment.
    #[test]
    fn the_queues_follow_from_the_events(timeline in any_run()) {
        let listed = |now: &Snapshot| -> Vec<VecDeque<(Side, Option<Position>)>> {
            let entries = |queue: QueueView| queue.this_level.into_iter().chain([queue.rest]).flat_map(|stretch| stretch.front);
            timeline.queues(now, 1000).into_iter().map(|queue| entries(queue).map(|it| (it.side, it.position)).collect()).collect()
        };
        let mut live = listed(&timeline.snapshot(Moment::START));
        for moment in stops(&timeline, StepSize::Neighbor) {
            let now = timeline.snapshot(moment);
            let side = now.side.unwrap_or(Side::Water);
            let index = (side as usize).min(live.len() - 1);
            match &now.event {
                Event::Pop { looks, .. } if !looks.is_empty() => {
                    let look = looks[looks.len() - 1];
                    if look.verdict.is_push() {
                        let stacked = timeline.stack.is_some() && side == Side::Hedgehog;
                        let place = if stacked { 0 } else { live[index].len() };
                        live[index].insert(place, (side, look.position));
                        prop_assert_eq!(timeline.moment_of_push(side, now.pushed[side] - 1), moment);
                    }
                }
                Event::Pop { at, .. } | Event::Drop { at, .. } => prop_assert_eq!(live[index].pop_front(), Some((side, Some(*at)))),
                Event::Start | Event::Begin => {}
            }
            prop_assert_eq!(&listed(&now), &live);
        }
    }

    #[test]
    fn block_summaries_count_every_cell_once(map in any_map(30), side in 1..12usize) {
        let timeline = Timeline::new(Arc::new(map), Setup::default());
        let spans = |all: usize| (0..all).step_by(side).map(move |start| start..(start + side).min(all));
        let areas = spans(timeline.map.rows()).flat_map(|rows| spans(timeline.map.columns()).map(move |columns| Area { rows: rows.clone(), columns }));
        let cells: u32 = areas.map(|area| timeline.summary(&area, side).cells).sum();
        prop_assert_eq!(cells as usize, timeline.map.size().cells());
    }

    #[test]
    fn runs_with_different_answers_part_somewhere(timeline in any_run()) {
        let model = Timeline::new(timeline.map.clone(), Setup { algorithm: Algorithm::MODEL, ..timeline.setup });
        prop_assert!(timeline.ending() == model.ending() || Parting::find([&timeline, &model]).is_some());
    }
}

#[test]
fn tells_water_from_rocks_as_the_reason() {
    for (rows, fate) in [("S*D", Fate::CutOff), ("S.XD/*.X.", Fate::WalledIn), ("S.D", Fate::Escapes(2))] {
        assert_eq!(run(rows, "two-queues").fate, fate);
    }
    assert_eq!(run("S.D/.*.", "hedgehog-first").fate, Fate::CutOff);
}

#[test]
fn a_cell_knows_water_that_comes_after_the_end() {
    let story = run("*....S.D", "two-queues").story(Position::new(0, 6));
    assert_eq!(story.water, Some(Arrival { second: 6, from: None, moment: None }));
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
        ("stack", Some((2, Cause::NotReached, (0, 2)))),
        ("one-source", Some((1, Cause::NotFlooded, (2, 2)))),
        ("never-flooded", Some((1, Cause::RefusedAsNeverFlooding, (0, 1)))),
        ("den-floods", Some((1, Cause::FloodedDen, (0, 1)))),
        ("mark-on-pop", Some((2, Cause::PushedAgain, (1, 1)))),
        ("no-visited", Some((2, Cause::PushedAgain, (0, 0)))),
    ];
    for (name, parting) in expected {
        let algorithm = Algorithm::named(name).unwrap();
        let example = Arc::new(algorithm.example(Problem::DEFAULT).unwrap());
        let runs = [algorithm, Algorithm::MODEL].map(|it| Timeline::new(example.clone(), Setup::of(it)));
        let parting = parting.map(|(beat, cause, (row, column))| Parting {
            beat,
            run: 0,
            cause,
            at: Some(Position::new(row, column)),
        });
        assert_eq!(Parting::find(runs.each_ref()), parting, "{name}");
    }
}
