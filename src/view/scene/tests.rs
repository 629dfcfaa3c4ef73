use proptest::prelude::*;

use super::*;
use crate::map::Tile;
use crate::runs::algorithms::{ALGORITHMS, Merit};
use crate::runs::timeline::{CruxKind, StepSize, Timeline};
use crate::runs::trace::{Beat, Entry, Moment};
use crate::testing::{any_map, map, problem, run, seeded};

fn frames(map: Map, algorithm: &str, view: View) -> Vec<String> {
    let timeline = run(map, algorithm);
    let lens = Lens { view, ..Lens::default() };
    let frame =
        |beat| Scene::new(&timeline, timeline.end_of_beat(beat), lens).text_rows().collect::<Vec<_>>().join("/");
    (0..=timeline.last_beat_of_interest().0).map(Beat).map(frame).collect()
}

#[test]
fn the_worked_example_comes_out_cell_for_cell() {
    for algorithm in ["two-queues", "one-queue", "flood-times"] {
        assert_eq!(
            frames(map("D.*/.../.S."), algorithm, View::Route),
            ["D.*/.../.S.", "D**/..*/S..", "D**/S**/..*", "S**/***/.**"]
        );
        assert_eq!(frames(map("D.*/.../.S."), algorithm, View::Frontier)[1], "D**/.S*/S.S");
    }
}

#[test]
fn without_an_escape_the_route_leads_to_the_first_entry_of_the_last_level() {
    assert_eq!(frames(map(".S.XD"), "two-queues", View::Route), [".S.XD", "..SXD", "..SXD"]);
    assert_eq!(frames(map("S..*D"), "two-queues", View::Route), ["S..*D", ".S**D", ".***D"]);
    assert_eq!(frames(map(".S.XD"), "two-queues", View::Frontier), [".S.XD", "S.SXD", "...XD"]);
}

#[test]
fn a_runner_who_steps_off_is_gone() {
    assert_eq!(
        frames(Map::sketch("###/#J./###", problem("boj4179")).unwrap(), "two-queues", View::Route),
        ["###/#J./###", "###/#.J/###", "###/#../###"]
    );
}

#[test]
fn a_drowned_hedgehog_stays_wrong_and_shows_the_water_that_drowns_it() {
    let timeline = run(map("S..D/.*XX"), "hedgehog-first");
    for second in 1..=3 {
        let scene = Scene::new(&timeline, timeline.end_of_beat(Beat(second)), Lens::default());
        assert!(scene.spot(Position::new(0, second as usize), true).is_wrong());
    }
    let first_step = timeline.after_push(Side::Hedgehog, Entry(1));
    let spot = Scene::new(&timeline, first_step, Lens::default()).spot(Position::new(0, 1), true);
    assert_eq!((spot.is_wet(), spot.distance(), spot.water_second()), (false, Some(1), Some(1)));
}

#[test]
fn a_route_that_comes_back_to_a_cell_keeps_its_hedgehog() {
    for rows in ["....S/...X./*.D*.", "S.X./XXXD"] {
        let frames = frames(map(rows), "no-visited", View::Route);
        let (_, before_the_end) = frames.split_last().unwrap();
        assert!(before_the_end.len() >= 2 && before_the_end.iter().all(|frame| frame.contains('S')), "{frames:?}");
    }
}

#[test]
fn within_a_second_the_sides_move_in_the_order_of_the_run() {
    for (algorithm, first) in [("two-queues", "water"), ("flood-times", "water"), ("hedgehog-first", "hedgehog")] {
        let timeline = run(map("S...D/XXXXX/...*."), algorithm);
        let moments = [Beat(1), Beat(2)].map(|beat| timeline.end_of_beat(beat));
        let [before, after] = moments.map(|moment| Scene::new(&timeline, moment, Lens::default()));
        let moving = |share| {
            let film = Film { before: &before, after: &after, shares: Share::new(share).by_side(&timeline, moments) };
            let flow = film.moving_spot(Position::new(2, 1), true).flow.map(|flow| ("water", flow.heading));
            let walk = film.moving_spot(Position::new(0, 2), true).walk.map(|walk| ("hedgehog", Some(walk.heading)));
            flow.into_iter().chain(walk).collect::<Vec<_>>()
        };
        let mut expected = [[("water", Some(Direction::Left))], [("hedgehog", Some(Direction::Right))]];
        expected.sort_by_key(|[(side, _)]| *side != first);
        assert_eq!([moving(0.25), moving(0.75)], expected, "{algorithm}");
    }
}

#[test]
fn the_route_points_back_has_flooded_since_and_has_one_closest_call() {
    let timeline = run(map("*.S...D"), "two-queues");
    let scene = Scene::new(&timeline, timeline.end(), Lens::default());
    let spots = [2, 3, 4, 5, 6].map(|column| scene.spot(Position::new(0, column), true));
    assert_eq!(spots.map(|it| it.distance()), [0, 1, 2, 3, 4].map(Some));
    assert_eq!(spots.map(|it| it.is_wet()), [true, true, true, false, false]);
    assert_eq!(spots.map(|it| it.trail.unwrap().arrow() == Some(Direction::Left)), [false, true, true, true, true]);
    assert_eq!(spots.map(|it| it.crux.is_some()), [true, false, false, false, false]);
    let half = Scene::new(&timeline, timeline.end(), Lens::default()).walked_back(Share::new(0.45));
    assert_eq!([4, 5].map(|column| half.spot(Position::new(0, column), true).trail.is_some()), [false, true]);
}

#[test]
fn a_lost_race_is_a_tie_too_late_or_a_wall() {
    use crate::runs::timeline::CruxKind::*;
    for (rows, kind, (row, column), seconds, stop) in [
        ("XX*XX/XX.XX/S...D", Tie, (2, 2), Some([2, 2]), (2, 1)),
        ("S..*D", TooLate, (0, 2), Some([2, 1]), (0, 1)),
        ("S.XX.X.D/..XX....", Wall, (0, 3), None, (0, 1)),
        // The blocked cell that is nearest to the den, and not the first or the last.
        ("*...S..*D", TooLate, (0, 6), Some([2, 1]), (0, 5)),
    ] {
        let timeline = run(map(rows), "two-queues");
        let scene = Scene::new(&timeline, timeline.end(), Lens::default());
        let crux = scene.crux().unwrap();
        assert_eq!((crux.kind, crux.cell, crux.seconds), (kind, Position::new(row, column), seconds), "{rows}");
        assert_eq!(scene.hero(), Some(Position::new(stop.0, stop.1)), "{rows}");
    }
}

#[test]
fn a_comparison_shows_longer_ways_and_how_often_a_cell_was_pushed() {
    let ends = |rows, name| [name, "two-queues"].map(|name| run(map(rows), name));
    let runs = ends("S...D/...../.....", "stack");
    let scenes = runs.each_ref().map(|run| Scene::new(run, run.end(), Lens::default()));
    let top_row = |index| [1, 2, 3, 4].map(|column| Versus::among(&scenes, index).spot(Position::new(0, column), true));
    assert_eq!(
        top_row(0).map(|it| (it.distance().unwrap(), it.is_wrong())),
        [(1, false), (6, true), (7, true), (8, true)]
    );
    assert!(top_row(1).iter().all(|spot| !spot.is_wrong()));
    let pushes = |run: &Timeline| Scene::new(run, run.end(), Lens::default()).spot(Position::new(2, 2), true).pushes();
    assert_eq!(ends("S.../..../...D", "mark-on-pop").each_ref().map(pushes), [Some(6), None]);
}

#[test]
fn the_legend_lists_only_what_is_there_to_see() {
    let names = |rows, moment: fn(&Timeline) -> Moment| {
        let timeline = run(map(rows), "two-queues");
        let scene = Scene::new(&timeline, moment(&timeline), Lens::default());
        legend(crate::text::Words::default(), &[scene], CellRoom { has_numbers: true, is_dotted: false })
            .into_iter()
            .map(|(_, name)| name)
            .collect::<Vec<_>>()
    };
    assert_eq!(names("S.D", Timeline::start), ["steps from start", "waiting", "hedgehog", "den"]);
    assert_eq!(names("S.D", Timeline::end), ["steps from start", "way back", "hedgehog", "den"]);
    assert_eq!(
        names("S.*XD", Timeline::end),
        ["steps from start", "water's second", "no way on", "hedgehog", "den", "rock"]
    );
}

/// The hedgehog's true second on each cell, from a literal reading of the rules.
fn true_distances(map: &Map, has_water: bool) -> Vec<Option<u32>> {
    let (size, flood) = (map.size(), crate::engine::FloodTimes::of(map));
    let mut distances: Vec<Option<u32>> = size.positions().map(|at| (at == map.start()).then_some(0)).collect();
    for second in 1..=size.cells() as u32 {
        for at in size.positions().filter(|at| map.tile(*at) != Tile::Rock && !(has_water && flood.at(*at) <= second)) {
            if size.neighbors(at).any(|from| distances[size.index(from)] == Some(second - 1)) {
                distances[size.index(at)].get_or_insert(second);
            }
        }
    }
    distances
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_film_begins_and_ends_with_its_two_pictures(map in any_map(6), algorithm in prop::sample::select(ALGORITHMS), beat in 0..6u32) {
        prop_assume!(algorithm.merit != Merit::Wasteful);
        let timeline = run(map, algorithm.name);
        let moments = [Beat(beat), Beat(beat + 1)].map(|beat| timeline.end_of_beat(beat));
        let [before, after] = moments.map(|moment| Scene::new(&timeline, moment, Lens::default()));
        for (share, end) in [(Share::NONE, &before), (Share::ALL, &after)] {
            let film = Film { before: &before, after: &after, shares: share.by_side(&timeline, moments) };
            for at in timeline.map.size().positions() {
                prop_assert_eq!(film.moving_spot(at, true), MovingSpot::still(end.spot(at, true)));
            }
        }
    }

    #[test]
    fn every_number_is_true_none_is_early_and_there_is_one_hedgehog(map in any_map(6), step in prop::sample::select(&StepSize::ALL[..])) {
        let (distances, timeline) = (true_distances(&map, true), run(map, "two-queues"));
        let (size, flood) = (timeline.map.size(), &timeline.truth.flood);
        for steps in 0..=timeline.steps_by(timeline.end(), step).min(40) {
            let at = |overlay| Scene::new(&timeline, timeline.after_steps(steps, step), Lens { overlay, ..Lens::default() });
            let (scene, overlaid) = (at(Overlay::None).after_step(step), [Overlay::Water, Overlay::Hedgehog].map(at));
            prop_assert_eq!(size.positions().filter(|cell| scene.spot(*cell, true).hero.is_some()).count(), 1);
            for (cell, spot) in size.positions().map(|cell| (cell, scene.spot(cell, true))).filter(|(_, it)| it.crux.is_none()) {
                prop_assert!(spot.distance().is_none() || spot.distance() == distances[size.index(cell)]);
                prop_assert_eq!(spot.water_second(), spot.is_wet().then(|| flood.at(cell)));
                let numbers = [spot.water_second(), spot.distance()];
                prop_assert!(numbers.iter().flatten().all(|number| *number <= scene.now.second.0));
                let labels = overlaid.each_ref().map(|it| it.spot(cell, true).label.map(Label::text));
                prop_assert_eq!(labels, numbers.map(|number| number.map(|it| it.to_string())));
            }
        }
    }

    #[test]
    fn what_an_ending_points_at_is_true(map in any_map(7), algorithm in prop::sample::select(ALGORITHMS)) {
        prop_assume!(algorithm.merit == Merit::Right && algorithm.suits(map.problem()));
        let ([wet, dry], timeline) = ([true, false].map(|water| true_distances(&map, water)), run(map, algorithm.name));
        let (map, flood) = (&timeline.map, &timeline.truth.flood);
        let index = |cell| map.size().index(cell);
        let Some(crux) = timeline.crux else {
            prop_assert_ne!(timeline.truth.fate, crate::runs::timeline::Fate::CutOff);
            return Ok(());
        };
        let nearest = map.size().neighbors(crux.cell).filter_map(|cell| wet[index(cell)]).min();
        let expected = match crux.kind {
            CruxKind::ClosestCall => wet[index(crux.cell)],
            CruxKind::Tie | CruxKind::TooLate => nearest.map(|it| it + 1).filter(|_| wet[index(crux.cell)].is_none()),
            CruxKind::Last | CruxKind::Never => return Err(TestCaseError::fail("a race has a hedgehog")),
            CruxKind::Wall => {
                prop_assert!(map.tile(crux.cell) == Tile::Rock && map.den().is_none_or(|den| dry[index(den)].is_none()));
                return Ok(());
            }
        };
        prop_assert_eq!(crux.seconds, expected.map(|second| [second, flood.at(crux.cell)]));
        prop_assert_eq!(crux.kind == CruxKind::Tie, expected == Some(flood.at(crux.cell)));
    }

    #[test]
    fn a_way_back_is_the_chain_of_parents(map in any_map(6), algorithm in prop::sample::select(ALGORITHMS)) {
        prop_assume!(algorithm.merit != Merit::Wasteful);
        let timeline = run(map, algorithm.name);
        for last in (0..timeline.log().entries(Side::Hedgehog).0).map(Entry) {
            let (way, chain) = (timeline.way_to(last), timeline.log().ancestry(Side::Hedgehog, last));
            let scene = Scene::new(&timeline, timeline.end(), Lens::default()).with_way(&way);
            let mut cells: Vec<Position> = chain.iter().filter_map(|it| timeline.position(Side::Hedgehog, *it)).collect();
            cells.sort();
            let drawn: Vec<Position> = timeline.map.size().positions().filter(|at| scene.spot(*at, true).trail.is_some()).collect();
            prop_assert_eq!(drawn, if chain.len() > 1 { cells } else { Vec::new() });
        }
    }

    #[test]
    fn a_band_is_its_number_scaled(map in any_map(9), algorithm in prop::sample::select(ALGORITHMS)) {
        // A wasteful run can take a million pushes.
        prop_assume!(algorithm.merit != Merit::Wasteful);
        let timeline = run(map, algorithm.name);
        for overlay in [Overlay::Water, Overlay::Hedgehog, Overlay::Order] {
            let scene = Scene::new(&timeline, timeline.end(), Lens { overlay, looks_ahead: true, ..Lens::default() });
            for spot in timeline.map.size().positions().map(|at| scene.spot(at, true)) {
                let scaled = |label| match label {
                    Label::Number { value, .. } => (value * BANDS as u32 / (overlay.greatest(&timeline) + 1)) as u8,
                    _ => unreachable!(),
                };
                prop_assert_eq!(spot.band, spot.label.map(scaled));
            }
        }
    }
}
