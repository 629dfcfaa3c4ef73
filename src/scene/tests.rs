use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::algorithms::{ALGORITHMS, Algorithm, Setup};
use crate::testing::{any_map, map, problem, seeded};
use crate::timeline::Timeline;

fn frames(map: Map, algorithm: &str, view: View) -> Vec<String> {
    let timeline = Timeline::new(Arc::new(map), Setup::of(Algorithm::named(algorithm).unwrap()));
    let lens = Lens { view, ..Lens::default() };
    let frame =
        |beat| Scene::new(&timeline, timeline.end_of_beat(beat), lens).text_rows().collect::<Vec<_>>().join("/");
    (0..=timeline.last_beat()).map(frame).collect()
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
    let timeline = Timeline::new(Arc::new(map("S..D/.*XX")), Setup::of(Algorithm::named("hedgehog-first").unwrap()));
    for second in 1..=3 {
        let scene = Scene::new(&timeline, timeline.end_of_beat(second), Lens::default());
        assert_eq!(scene.spot(Position::new(0, second as usize), false).figure, Some(Figure::Drowned));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    /// The ramp takes a short cut through the order of the entries, which must agree with the numbers.
    #[test]
    fn a_band_is_its_number_scaled(map in any_map(9), algorithm in 0..14usize) {
        let timeline = Timeline::new(Arc::new(map), Setup::of(ALGORITHMS[algorithm]));
        for overlay in [Overlay::Water, Overlay::Hedgehog] {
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
