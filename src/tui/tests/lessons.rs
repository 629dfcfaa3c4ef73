//! Takes the whole course in both languages, answering wrongly first and then rightly.

use std::collections::BTreeSet;

use super::*;
use crate::engine::Outcome;
use crate::lessons::{Activity, LESSONS, Page, Question};
use crate::map::{Position, Tile};
use crate::testing::{map, run};
use crate::timeline::StepSize;
use crate::trace::Ending;

impl Session {
    fn move_cursor_to(&mut self, cell: Position) -> &mut Self {
        self.press(&format!("Up*9 Left*9 Down*{} Right*{}", cell.row, cell.column))
    }
}

fn predict(session: &mut Session, page: &Page, size: StepSize, steps: i32, words: Words) {
    let timeline = run(map(page.map), page.algorithm);
    let question = Question::at(&timeline, timeline.step(timeline.start(), size, steps), size).unwrap();
    let answer = question.answer(&timeline, usize::MAX);
    assert!(!answer.is_empty());

    let wrong = Position::new(timeline.map.rows() - 1, timeline.map.columns() - 1);
    let status = session.text().lines().next().unwrap().to_owned();
    session.move_cursor_to(wrong).press("Space Enter").says(&words.try_again()).shows(&status);
    for mistake in question.grade(&timeline, &BTreeSet::from([wrong])) {
        session.says(&mistake.describe(words));
    }
    session.press("Space");
    answer.iter().for_each(|cell| _ = session.move_cursor_to(*cell).press("Space"));
    session.press("Enter").says(&words.well_done());
}

/// Looks for one to three changed cells that break the algorithm, as a student would.
fn break_it(session: &mut Session, page: &Page, words: Words) {
    let (start, setup) = (map(page.map), setup(page.algorithm));
    let is_broken = |edits: &Vec<(Position, Tile)>| {
        let mut map = start.clone();
        edits.iter().all(|(at, tile)| map.paint(*at, *tile))
            && setup.ending_within(&map, 2000) != Ending::Answered(Outcome::of(&map))
    };
    let single: Vec<(Position, Tile)> =
        start.size().positions().flat_map(|at| [Tile::Open, Tile::Rock, Tile::Water].map(|tile| (at, tile))).collect();
    let mut attempts = vec![Vec::new()];
    assert!(!is_broken(&attempts[0]), "{} starts out broken", page.algorithm);
    let edits = (0..3).find_map(|_| {
        attempts =
            attempts.iter().flat_map(|edits| single.iter().map(move |edit| [&edits[..], &[*edit]].concat())).collect();
        attempts.iter().find(|edits| is_broken(edits)).cloned()
    });

    session.says(&words.break_it(page.algorithm));
    for (at, tile) in edits.unwrap() {
        session.move_cursor_to(at).press([".", "x", "w"][tile as usize]);
    }
    session.says(&setup.algorithm.advice(words));
}

#[test]
fn every_lesson_can_be_finished_in_both_languages() {
    assert_eq!(LESSONS.len(), 7);
    for language in [Language::English, Language::Korean] {
        let words = Words::new(language);
        let mut session = Session::new(Destination::Course(0), ui(language));
        for (lesson, page) in LESSONS.iter().flat_map(|lesson| lesson.pages.iter().map(move |page| (lesson, page))) {
            session.says(&(lesson.title)(words)).says(&(page.text)(words));
            match page.activity {
                Activity::Watch(_) | Activity::ReadCode(_) => {
                    _ = session.shows(&words.queues_title()).press("End").lacks(&words.second_number(0))
                }
                Activity::Compare(_) => _ = session.press("d").shows(page.algorithm).shows("!"),
                Activity::Predict(size, steps) => predict(&mut session, page, size, steps, words),
                Activity::Break { hints } => {
                    hints.iter().for_each(|hint| _ = session.press("i").says(&hint(words)));
                    break_it(&mut session, page, words);
                }
            }
            session.press("]");
        }
        session.says(&words.farewell());
    }
}

#[test]
fn a_task_can_be_done_by_mouse_alone_and_is_kept_when_going_back() {
    let mut session = Session::new(Destination::Course(0), ui(Language::English));
    let page = session.find("] page");
    session.click(page).click(page).says("popped next");
    let (wrong, right, check) = (session.find("0,1 "), session.find("2,1 "), session.find("check"));
    session.click(wrong).click(check).says("(0,1) must wait").click(right).click(check).says("Right!");
    session.press("[ ]").says("Right!");
}

#[test]
fn a_quiz_goes_through_any_run_and_hides_what_comes_next() {
    let mut session =
        Session::new(Destination::Quiz(built_in("first-steps"), paused("two-queues")), ui(Language::English));
    session.mouse(Gesture::Down(Button::Left), (0, 0)).mouse(Gesture::Drag(Button::Left), (70, 0));
    session
        .says("floods in second 1")
        .press("End Space Space o v")
        .shows("second 0")
        .press("s Enter")
        .says("can be in second 1");
    session.press("Backspace").says("floods in second 1").press("Tab").says("popped next");
    (0..20).for_each(|_| _ = session.press("s Enter"));
    session.says("The run is over.").shows("Escaped in 3 seconds");
}
