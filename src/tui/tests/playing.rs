//! What the keys and the mouse do.

use std::time::Duration;

use super::*;
use crate::map::{Problem, Size};
use crate::read::read_all;
use crate::runs::algorithms::ALGORITHMS;
use crate::runs::generate::Recipe;
use crate::testing::{map, problem};

fn watch(name: &str) -> Session {
    Session::new(player(name), ui(Language::English))
}

#[test]
fn a_step_forward_and_a_step_back_give_the_same_screen() {
    for algorithm in ALGORITHMS {
        for tabs in 0..4 {
            let mut session = Session::new(
                Destination::Player(built_in("first-steps"), paused(algorithm.name)),
                ui(Language::English),
            );
            session.press(&format!("z Tab*{tabs}"));
            let mut screens = vec![session.buffer()];
            while screens.len() < 60 && screens.last() != Some(&session.press("Right").buffer()) {
                screens.push(session.buffer());
            }
            assert!(screens.len() > 1);
            for screen in screens.iter().rev().skip(1) {
                assert!(
                    session.press("Left").buffer() == *screen,
                    "{} at size {tabs}:\n{}",
                    algorithm.name,
                    session.text()
                );
            }
        }
    }
}

#[test]
fn playing_keeps_time_and_then_sleeps() {
    let mut session = watch("hedge-maze");
    assert_eq!(session.app.wake_in(), None);
    session.press("Space").shows("playing 10/s").app.advance(Duration::from_millis(2500));
    session.shows("second 25").press("+").app.advance(Duration::from_secs(1));
    session.shows("second 45").app.advance(Duration::from_secs(3600));
    session.shows("Escaped in 93 seconds").shows("paused");
    assert_eq!(session.app.wake_in(), None);
    session.press("Space").shows("second 0");
}

#[test]
fn a_second_can_be_typed_or_found_on_the_bar() {
    let mut session = watch("beaver-valley");
    session
        .press("1 3 Backspace 2 Enter")
        .shows("second 12")
        .press("7 G")
        .shows("second 7")
        .press(": 9 9 Enter")
        .shows("over before second 99");
    let (left, row) = session.press("0").find("●");
    session.click((left + 20, row)).shows("second 9");
    session
        .mouse(MouseEventKind::Down(MouseButton::Left), (left, row))
        .mouse(MouseEventKind::Drag(MouseButton::Left), (79, 3))
        .shows("Escaped");
    session.press("Home Right*5").resize(20, 5).shows("too small").resize(120, 40).shows("second 5");
}

#[test]
fn every_reason_is_given() {
    let narrated = |rows| {
        let mut session =
            Session::new(Destination::Player(opened(map(rows)), paused("two-queues")), ui(Language::English));
        session.press("Tab*3");
        (0..80).map(|_| session.press("Right").text().replace('\n', " ")).collect::<String>()
    };
    let said = narrated("D*X/.../.S.") + &narrated("D.S.");
    for reason in [
        "saves size = 1",
        "off the map",
        "rock, so",
        "visited already",
        "already water",
        "this very second",
        "which water cannot enter",
        "so it gets 1 and is pushed",
        "The route runs back",
    ] {
        assert!(said.contains(reason), "{reason}");
    }
}

#[test]
fn the_inspector_follows_a_click_and_jumps_to_both_arrivals() {
    let mut session = watch("first-steps");
    session.click((40, 12)).shows("(1,1)   water: second 2  hedgehog: second 1, from (2,1)  margin: 1");
    let status = |session: &mut Session| {
        session.press("Enter").text().lines().next().unwrap().split_whitespace().last().unwrap().to_owned()
    };
    assert_eq!([status(&mut session), status(&mut session), status(&mut session)], ["1", "2", "1"]);
}

#[test]
fn another_order_changes_the_route_and_not_the_time() {
    let mut session =
        Session::new(Destination::Player(opened(map("S../.../..D")), paused("two-queues")), mono(Language::English));
    let forest = |session: &mut Session| {
        session.shows("Escaped in 4 seconds").text().lines().skip(3).take(17).collect::<String>()
    };
    assert_ne!(forest(session.press("End v")), forest(session.press("n").shows("DLUR")));
}

#[test]
fn the_den_the_frontier_and_the_route_survive_zooming_out() {
    let big = Recipe { size: Size::new(300, 300), ..Recipe::new(Problem::DEFAULT, 1) }.generate().unwrap();
    let mut session = Session::new(Destination::Player(opened(big), paused("two-queues")), mono(Language::English));
    let forest = |session: &mut Session| session.text().lines().skip(3).take(18).collect::<String>();
    let middle = forest(session.settled().press("5 0 Enter"));
    assert!(middle.contains('D') && middle.contains('S'), "{middle}");
    assert!(forest(session.press("End")).matches('●').count() > 8);
}

#[test]
fn the_den_is_seen_on_every_built_in_map_at_every_height() {
    for (built_in, look) in crate::runs::gallery::GALLERY.iter().flat_map(|map| [ui, mono].map(|look| (map, look))) {
        let problem = built_in.map().unwrap().problem();
        let den = problem.drawn([crate::map::Tile::Den].into_iter());
        let mut session = Session::new(player(built_in.name), look(Language::English));
        for height in (12..34).filter(|_| problem.has_den()) {
            assert!(
                session.resize(80, height).text().lines().skip(2).any(|line| line.contains(&den)),
                "{}",
                session.text()
            );
        }
    }
}

#[test]
fn the_wheel_zooms_and_a_drag_pans() {
    let mut session = watch("boulder-field");
    let whole = session.buffer();
    let zoomed = session
        .mouse(MouseEventKind::ScrollUp, (40, 10))
        .mouse(MouseEventKind::ScrollUp, (40, 10))
        .shows("zoomed")
        .buffer();
    session
        .mouse(MouseEventKind::Down(MouseButton::Left), (40, 10))
        .mouse(MouseEventKind::Drag(MouseButton::Left), (34, 7));
    assert!(session.buffer() != zoomed);
    assert!(session.mouse(MouseEventKind::Drag(MouseButton::Left), (40, 10)).buffer() == zoomed);
    assert!(session.press("f").shows("following").press("x*2").buffer() == whole);
}

#[test]
fn a_large_map_is_recorded_in_the_background_and_can_be_quit() {
    let big = Recipe { size: Size::new(400, 400), ..Recipe::new(Problem::DEFAULT, 1) }.generate().unwrap();
    let start = || Session::new(Destination::Player(opened(big.clone()), paused("two-queues")), ui(Language::English));
    assert!(start().shows("Recording the run on 400×400").press("q").is_over);
    start().settled().shows("second 0");
}

#[test]
fn the_player_moves_between_the_maps_of_a_file_and_drops_an_unsuitable_algorithm() {
    let maps = Opened::new("both".to_owned(), read_all("1 3\nSD*\n1 2\nJF\n".as_bytes(), None).unwrap());
    let mut session = Session::new(Destination::Player(maps, paused("den-floods")), ui(Language::English));
    session
        .shows("map 1 of 2")
        .press("]")
        .shows("map 2 of 2")
        .shows("boj4179 has none")
        .shows("fire's second")
        .lacks("water");
    session.press("a End Up*2 Enter").shows("Algorithms");
}

#[test]
fn no_screen_of_a_sibling_speaks_of_water_or_hedgehogs() {
    for name in ["boj5427", "cses1194"] {
        for algorithm in ALGORITHMS.iter().copied().filter(|algorithm| algorithm.suits(problem(name))) {
            let example = Opened::example(algorithm, problem(name)).unwrap();
            let mut session = Session::new(Destination::Player(example, paused(algorithm.name)), ui(Language::English));
            session.resize(160, 48).press("Tab*3");
            let text = (0..25)
                .map(|_| session.press("Right").text())
                .collect::<String>()
                .replace(algorithm.name, "")
                .replace("floodstep", "");
            assert!(
                !["water", "hedgehog", "flood", " den", "KAKTUS"].iter().any(|word| text.contains(word)),
                "{} on {name}",
                algorithm.name
            );
        }
    }
}

#[test]
fn keys_work_with_the_korean_input_method_on() {
    assert!(watch("first-steps").press("ㅣ ㅣ").shows("second 2").press("ㅂ").is_over);
}

#[test]
fn the_footer_can_be_clicked() {
    let mut session = watch("first-steps");
    let (back, on, maps) = (session.find("←"), session.find("→"), session.find("maps"));
    session
        .click(on)
        .click(on)
        .click(back)
        .shows("second 1")
        .click(maps)
        .shows("Built-in maps")
        .press("Down Enter")
        .shows("lost-tie");
}

#[test]
fn a_comparison_says_when_different_runs_agree() {
    let mut session = Session::new(
        Destination::Compare(opened(map("D../.*./..S")), paused("hedgehog-first"), Setup::default()),
        ui(Language::English),
    );
    session.press("d").shows("stepped to (2,1)").press("End").shows("happen to agree");
}

#[test]
fn the_editor_answers_at_once_and_asks_before_losing_work() {
    let mut session =
        Session::new(Destination::Editor(opened(map("S...D")), setup("drain-water")), ui(Language::English));
    session.shows("Escaped in 4").press("x").shows("walled in").press("u").lacks("unsaved").press("s Left*2 w");
    session.shows("drain-water: KAKTUS. The right answer: 2.");
    session
        .press("p")
        .shows("second 0")
        .press("p")
        .shows("edit map")
        .press("p q")
        .shows("edit map")
        .press("q")
        .shows("Save them?")
        .press("Esc");
    session.send(Event::Paste("title\nS?D".to_owned()));
    session.shows("Not pasted").shows("1×5").send(Event::Paste("```\ns . d\n. . .\n```".to_owned()));
    session.shows("2×3").press("r 4 x 9 Enter").shows("4×9").press("u u").shows("1×5");
    assert!(!session.press("C-c").is_over);
    assert!(session.press("C-c").is_over);
    assert_eq!(session.app.unsaved().collect::<Vec<_>>(), [&map("*.S.D")]);
}

#[test]
fn a_cell_that_is_queued_many_times_is_one_place() {
    let open = opened(map("S......../........./........./........D"));
    let mut session = Session::new(Destination::Player(open, paused("mark-on-pop")), ui(Language::English));
    session.press("9 Enter").shows("could be on 3 cells");
}
