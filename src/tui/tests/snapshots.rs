//! Each screen and panel as text. A change to these is to be looked at, and not just accepted.

use super::*;
use crate::testing::{hand_written, map, problem};

/// One test for each, so that no failure hides another.
macro_rules! screens {
    ($($name:ident: $session:expr, $keys:literal;)*) => {$(
        #[test]
        fn $name() {
            insta::assert_snapshot!($session.press($keys).text());
        }
    )*};
}

fn english(destination: Destination) -> Session {
    Session::new(destination, mono(Language::English))
}

fn korean(destination: Destination) -> Session {
    Session::new(destination, mono(Language::Korean))
}

fn with(algorithm: &str) -> Destination {
    Destination::Player(built_in("first-steps"), paused(algorithm))
}

fn burning() -> Destination {
    Destination::Player(opened(map("S...D/.XX../*....").restaged(problem("boj4179")).unwrap()), paused("two-queues"))
}

fn by_hand() -> Destination {
    let (opened, playback) = recorded(hand_written());
    Destination::Player(opened, playback)
}

screens! {
    start: english(player("two-ways")), "";
    frontier: english(player("beaver-valley")), "Right*4";
    route_view: english(player("long-ridge")), "Right*9 v";
    escaped: english(player("first-steps")), "End";
    lost_tie: english(player("lost-tie")), "End";
    way_back: english(player("two-ways")), "Right*5 i Down";
    one_pop: english(player("two-ways")).resize(120, 30), "Right*3 Tab*2 Right*5";
    cut_off: english(player("cut-off")), "End";
    walled_in: english(player("walled-in")), "End";
    full_size: english(player("boulder-field")), "End";
    zoomed: english(player("boulder-field")), "3 0 Enter z*2";
    code_and_queues: english(player("first-steps")), "Right Tab*3 Right*26";
    long_queue: english(player("boulder-field")), "2 0 Enter Tab*2 Right*3";
    chart: english(player("four-springs")), "Right*6 s";
    inspector: english(player("first-steps")), "i Up Enter";
    overlay_water: english(player("first-steps")), "o O";
    overlay_hedgehog_ramp: english(player("ring-dikes")), "2 0 Enter o*2";
    overlay_order: english(player("first-steps")), "End o*3";
    overlay_tree: english(player("long-ridge")), "Right*9 o*4";
    one_queue: english(with("one-queue")), "Tab*2 Right*3";
    stack: english(with("stack")), "Right Tab*2 Right";
    fire: english(burning()), "Right";
    help: english(player("first-steps")), "?";
    gallery: english(player("first-steps")), "m Down";
    algorithms: english(player("first-steps")), "a Down*8";
    compare: english(comparison("hedgehog-first")), "d";
    compare_wasteful: english(comparison("mark-on-pop")), "End Left";
    editor: english(Destination::Editor(built_in("beaver-valley"), setup("drain-water"))), "Up*3 Right*5 x";
    quiz: english(Destination::Quiz(built_in("first-steps"), paused("two-queues"))), "Space Enter";
    compare_stack: english(comparison("stack")), "d";
    any_trace: english(by_hand()), "Tab*3 Right*3";
    large: english(player("first-steps")).resize(160, 48), "Right";
    too_small: english(player("first-steps")).resize(30, 6), "";
    korean_player: korean(player("first-steps")), "Right Tab*3 Right*26";
    korean_help: korean(player("first-steps")), "?";
    korean_lesson: korean(Destination::Course(None, Some(9))), "] Up Space Enter";
    lesson_text: english(Destination::Course(None, Some(1))), "";
    lesson_order: english(Destination::Course(None, Some(3))), "]*6 Enter Right";
    lesson_break: english(Destination::Course(None, Some(9))), "]*2";
    steering: english(player("two-ways")), "p Right*2 Up";
}
