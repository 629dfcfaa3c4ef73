//! Every screen shows a trace that it has never heard of.

use super::*;
use crate::testing::hand_written;

fn watching() -> Session {
    let (opened, playback) = recorded(hand_written());
    Session::new(Destination::Player(opened, playback), ui(Language::English))
}

#[test]
fn the_player_shows_its_title_its_queues_and_each_kind_of_step() {
    let mut session = watching();
    session.shows("by {hand} $s").shows("It leaps.").press("Tab*3").shows("tide").shows("정찰").shows("$pile");
    session.press("Right").shows("(0,0), the oldest entry");
    session.press("Right*2").shows("From (0,0) to (0,3), which is no neighbour").shows("stack top  1 (0,3)  1 (0,1)");
    session.press("Right").shows("saves size = 1");
    session.press("Right*3").shows("The water comes to (2,1): marked, with no queue.");
    session.press("Right").shows("From (1,0), right is (1,1): marked");
    session.press("Right").shows("(0,3), the newest entry on the stack");
    session.press("Right*2").shows("From (0,3) to (2,0)").press("Right*2").shows("goes on from the hedgehog at (1,3)");
    session.press("End").shows("Escaped in 4 seconds, but should be KAKTUS").press("Tab").shows("Walk.");
}

#[test]
fn the_current_line_of_a_long_listing_is_shown_whole_and_as_it_was_written() {
    let mut session = watching();
    session.press("Tab*3 Right").shows("50▶").shows("step_50({$water}, {at},").shows("고슴").lacks("\t");
    let code: String = session
        .text()
        .lines()
        .flat_map(|line| line.chars().rev().take(41).collect::<Vec<_>>().into_iter().rev())
        .collect();
    assert!(code.contains("end_50;"), "{}", session.text());
    session.press("End").shows("200▶").shows("step_200(");
}

#[test]
fn every_step_size_goes_forwards_and_backwards_under_every_overlay() {
    for (tabs, steps) in [4, 6, 8, 16].into_iter().enumerate() {
        for overlays in 0..5 {
            let mut session = watching();
            session.press(&format!("Tab*{tabs} o*{overlays}"));
            let screens: Vec<Buffer> =
                (0..steps).map(|_| [session.buffer(), session.press("Right").buffer()][0].clone()).collect();
            session.shows("Escaped in 4");
            for screen in screens.iter().rev() {
                assert!(session.press("Left").buffer() == *screen, "at size {tabs}:\n{}", session.text());
                session.lacks("Escaped in 4");
            }
        }
    }
}

#[test]
fn the_inspector_names_a_parent_that_is_no_neighbour() {
    watching().press("i Right*3").shows("hedgehog: second 1, from (0,0)").press("Enter").shows("second 1");
}

#[test]
fn it_can_be_compared_with_the_model() {
    let (opened, playback) = recorded(hand_written());
    let mut session = Session::new(Destination::Compare(opened, playback, Setup::default()), ui(Language::English));
    session.resize(120, 36).press("d").shows("part in second 1. In by {hand} $s, the water did not come to (2,1)");
    session.shows("$pile").shows("step_122(").shows("flood(n); water.push(n)");
}

#[test]
fn it_can_be_a_quiz() {
    let (opened, playback) = recorded(hand_written());
    let mut session = Session::new(Destination::Quiz(opened, playback), ui(Language::English));
    session.says("can be in second 1").press("Right Space Enter").says("You have missed 1 neighbour of (0,0).");
    session.press("Right*2 Space Enter").says("Right!").press("Enter s Enter s Enter Tab").says("popped next");
    session.press("Left*2 Enter").says("a stack gives up its newest entry");
}
