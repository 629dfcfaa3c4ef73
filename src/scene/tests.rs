use proptest::prelude::*;

use super::*;
use crate::algorithms::{ALGORITHMS, Merit};
use crate::testing::{any_map, map, problem, run, seeded};
use crate::trace::Beat;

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
fn a_drowned_hedgehog_stays_drowned() {
    let timeline = run(map("S..D/.*XX"), "hedgehog-first");
    for second in 1..=3 {
        let scene = Scene::new(&timeline, timeline.end_of_beat(Beat(second)), Lens::default());
        let figure = if second < 3 { Figure::Drowned } else { Figure::LateHome };
        assert_eq!(scene.spot(Position::new(0, second as usize), false).figure, Some(figure));
    }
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
fn the_route_shows_its_start_and_that_each_cell_was_dry() {
    let timeline = run(map("*S...D"), "two-queues");
    let scene = Scene::new(&timeline, timeline.end(), Lens::default());
    let spot = |column| scene.spot(Position::new(0, column), true);
    assert_eq!(spot(1).figure, Some(Figure::Start));
    assert_eq!([2, 3, 4].map(|column| spot(column).label.unwrap().text()), ["1<2", "2<3", "3<4"]);
}

#[test]
fn the_legend_lists_only_what_the_run_can_show() {
    let names = |rows| {
        let entries = legend(crate::text::Words::default(), &[&run(map(rows), "two-queues")], View::Frontier);
        entries.into_iter().map(|(_, name)| name).collect::<Vec<_>>()
    };
    assert_eq!(names("S.D"), ["could be here", "visited", "den", "route"]);
    assert_eq!(names("S.*XD"), ["water", "queued water", "could be here", "visited", "den", "rock"]);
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
    fn a_band_is_its_number_scaled(map in any_map(9), algorithm in prop::sample::select(ALGORITHMS)) {
        // A wasteful run can take a million pushes.
        prop_assume!(algorithm.merit != Merit::Wasteful);
        let timeline = run(map, algorithm.name);
        for overlay in [Overlay::Water, Overlay::Hedgehog, Overlay::Order] {
            let scene = Scene::new(&timeline, timeline.end(), Lens { overlay, ..Lens::default() });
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
