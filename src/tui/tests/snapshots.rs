//! Each screen and panel as text. A change to these is to be looked at, and not just accepted.

use super::*;
use crate::testing::{map, problem};

#[test]
fn screens() {
    let with = |algorithm| Start::Player(built_in("first-steps"), paused(algorithm));
    let fire =
        || Start::Player(opened(map("S...D/.XX../*....").restaged(problem("boj4179")).unwrap()), paused("two-queues"));
    let screens = [
        ("start", player("beaver-valley"), ""),
        ("frontier", player("beaver-valley"), "Right*4"),
        ("route_view", player("long-ridge"), "Right*9 v"),
        ("escaped", player("first-steps"), "End"),
        ("cut_off", player("cut-off"), "End"),
        ("walled_in", player("walled-in"), "End"),
        ("full_size", player("boulder-field"), "End"),
        ("zoomed", player("boulder-field"), "3 0 Enter z*2"),
        ("code_and_queues", player("first-steps"), "Right Tab*3 Right*26"),
        ("long_queue", player("boulder-field"), "2 0 Enter Tab*2 Right*3"),
        ("chart", player("four-springs"), "Right*6 s"),
        ("inspector", player("first-steps"), "i Up Enter"),
        ("overlay_water", player("first-steps"), "o"),
        ("overlay_hedgehog_ramp", player("ring-dikes"), "o*2"),
        ("overlay_order", player("first-steps"), "o*3"),
        ("overlay_tree", player("long-ridge"), "o*4"),
        ("one_queue", with("one-queue"), "Tab*2 Right*3"),
        ("stack", with("stack"), "Right Tab*2 Right"),
        ("fire", fire(), "Right"),
        ("help", player("first-steps"), "?"),
        ("gallery", player("first-steps"), "m Down"),
        ("algorithms", player("first-steps"), "a Down*8"),
        ("compare", comparison("hedgehog-first"), "d"),
        ("compare_wasteful", comparison("mark-on-pop"), "End Left"),
        ("editor", Start::Editor(built_in("beaver-valley"), paused("drain-water").setup), "Up*3 Right*5 x"),
        ("quiz", Start::Quiz(built_in("first-steps"), paused("two-queues")), "Space Enter"),
    ];
    for (name, start, keys) in screens {
        insta::assert_snapshot!(name, Session::new(start, mono(Language::English)).press(keys).text());
    }
}

#[test]
fn other_sizes_and_languages() {
    insta::assert_snapshot!(
        "large",
        Session::new(player("first-steps"), mono(Language::English)).resize(160, 48).press("Right").text()
    );
    insta::assert_snapshot!(
        "too_small",
        Session::new(player("first-steps"), mono(Language::English)).resize(30, 6).text()
    );
    insta::assert_snapshot!(
        "korean_player",
        Session::new(player("first-steps"), mono(Language::Korean)).press("Right Tab*3 Right*26").text()
    );
    insta::assert_snapshot!(
        "korean_help",
        Session::new(player("first-steps"), mono(Language::Korean)).press("?").text()
    );
    insta::assert_snapshot!(
        "korean_lesson",
        Session::new(Start::Course(3), mono(Language::Korean)).press("] Up Space Enter").text()
    );
}
