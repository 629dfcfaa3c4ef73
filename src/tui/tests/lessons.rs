//! Takes the courses in both languages, answering wrongly first and then rightly.

use std::collections::BTreeSet;
use std::time::Duration;

use super::*;
use crate::map::{Direction, Position};
use crate::testing::{RELEASED_COURSE, course, map, run_with};
use crate::view::lessons::{Activity, Ask, BUILT_IN_CLASS, BUILT_IN_COURSE, Choices, Distance, Figure, Page, Parents};

fn open(text: &str, lesson: Option<usize>) -> Session {
    Session::new(Destination::Course(Some(course(text, Language::English)), lesson), ui(Language::English))
}

fn run(figure: &Figure) -> Timeline {
    run_with(figure.map.clone(), figure.setup)
}

impl Session {
    fn move_cursor_to(&mut self, cell: Position) -> &mut Self {
        self.press(&format!("Up*9 Left*9 Down*{} Right*{}", cell.row, cell.column))
    }
}

fn predict(session: &mut Session, figure: &Figure, ask: Ask, words: Words) {
    let timeline = run(figure);
    let question = ask.at(&timeline, figure.start).unwrap();
    let answer = question.answer(&timeline, usize::MAX);
    assert!((1..=4).contains(&answer.len()));

    let wrong = Position::new(timeline.map.rows() - 1, timeline.map.columns() - 1);
    session.move_cursor_to(wrong).press("Space Enter").says(&words.try_again());
    for mistake in question.grade(&timeline, &BTreeSet::from([wrong])) {
        session.says(&mistake.describe(words));
    }
    session.press("Space");
    answer.iter().for_each(|cell| _ = session.move_cursor_to(*cell).press("Space"));
    session.press("Enter").says(&words.well_done());
}

/// Paints the cells in which the page's answer differs from its map, which is what the last hint says to do.
fn break_it(session: &mut Session, page: &Page, Figure { map, setup, .. }: &Figure, answer: &Map, words: Words) {
    session.says(&words.break_it(setup.algorithm.name));
    for line in setup.algorithm.listing(words).lines.iter().filter(|line| line.decisive) {
        assert!(session.text().lines().any(|row| row.contains('◆') && row.contains(line.text.trim())), "{}", line.text);
    }
    let changes: Vec<Position> = map.size().positions().filter(|at| map.tile(*at) != answer.tile(*at)).collect();
    let hint = page.hints.last().unwrap().to_string();
    assert!(changes.iter().any(|at| hint.contains(&at.to_string())) || changes.len() == map.columns(), "{hint}");
    for at in changes {
        session.move_cursor_to(at).press([".", "x", "w"][answer.tile(at) as usize]);
    }
    session.says(&setup.algorithm.advice(words));
}

fn walk(session: &mut Session, cells: impl Iterator<Item = Position>) {
    for step in cells.collect::<Vec<_>>().windows(2) {
        session.press(&format!("{:?}", Direction::between(step[0], step[1]).unwrap()));
    }
}

fn steer(session: &mut Session, figure: &Figure, words: Words) {
    let run = run(figure);
    session.press("Right*4").says(&words.steered_into_tie(4)).press("Backspace").says(&words.steer(3)).press("r");
    walk(session, run.route().iter().map(|entry| run.position(crate::engine::Side::Hedgehog, *entry).unwrap()));
    session.says(&words.steered_home(12)).press("Enter").says(&words.search_spreads(0));
    session.app.advance(Duration::from_secs(60));
    session.says(&words.search_agrees(12));
}

fn count(session: &mut Session, distance: &Distance, words: Words) {
    for guess in [distance.answer - 1, distance.answer + 1] {
        session.press(&format!("{guess} Enter")).says(&distance.reply(guess, words)).lacks(&words.well_done());
    }
    session.press(&format!("9 Backspace {} Enter", distance.answer)).says(&words.well_done());
    session.says(&distance.reply(distance.answer, words));
}

fn trace_back(session: &mut Session, parents: &Parents, words: Words) {
    assert!(parents.way.len() <= 7);
    session.lacks("←1").press("Left").says(&words.mistake_rock(Position::new(2, 5)));
    walk(session, parents.way.iter().rev().copied());
    session.says(&words.well_done());
}

fn choose(session: &mut Session, choices: &Choices, words: Words) {
    session.says(&choices.question.to_string());
    for index in (0..choices.texts.len()).filter(|index| *index != choices.right).chain([choices.right]) {
        let (count, reply) = (choices.texts.len(), choices.replies[index].to_string());
        session.lacks(&words.well_done()).press(&format!("Down*{index} Enter")).says(&reply);
        session.press(&format!("Down*{}", count - index));
    }
    let replies: BTreeSet<String> = choices.replies.iter().map(ToString::to_string).collect();
    assert!(choices.queue.is_some() || replies.len() == choices.texts.len());
    session.says(&words.well_done());
}

/// At 80×24, where all of each text has to be in view.
fn take(text: &str, lessons: usize, last_words: &str) {
    for language in [Language::English, Language::Korean] {
        let (words, syllabus) = (Words::new(language), course(text, language));
        assert_eq!(syllabus.lessons.len(), lessons);
        let mut session = Session::new(Destination::Course(Some(Arc::clone(&syllabus)), None), ui(language));
        for (lesson, page) in
            syllabus.lessons.iter().flat_map(|lesson| lesson.pages.iter().map(move |page| (lesson, page)))
        {
            let has_hangul = page.text.to_string().contains(|it| ('가'..='힣').contains(&it));
            assert_eq!(has_hangul, language == Language::Korean);
            session.says(&lesson.title).says(&page.text.to_string());
            page.hints.iter().for_each(|hint| _ = session.press("i").says(&hint.to_string()));
            match &page.activity {
                Activity::Read => _ = session.lacks("…"),
                Activity::Watch(figure) => {
                    let is_queue = |row: &str| row.split_whitespace().nth(1) == Some(&words.queue_front());
                    assert_eq!(session.text().lines().any(is_queue), figure.show == crate::view::lessons::Show::Queues);
                    session.press("End").lacks(&format!(" {}\n", words.second_number(0)));
                }
                Activity::Compare(figure, _) => _ = session.press("d").shows(figure.setup.algorithm.name).shows("!"),
                Activity::Steer(figure) => steer(&mut session, figure, words),
                Activity::Question(figure, ask) => predict(&mut session, figure, *ask, words),
                Activity::Distance(_, distance) => count(&mut session, distance, words),
                Activity::Parents(_, parents) => trace_back(&mut session, parents, words),
                Activity::Choose(_, choices) => choose(&mut session, choices, words),
                Activity::Break(figure, answer) => break_it(&mut session, page, figure, answer, words),
            }
            page.why.iter().for_each(|why| _ = session.says(&why.to_string()));
            session.press("]");
        }
        assert_eq!(session.says(last_words).press("m").text().matches('✓').count(), lessons);
    }
}

#[test]
fn every_lesson_can_be_finished_in_both_languages() {
    take(BUILT_IN_COURSE, 13, "floodstep watch main.py");
    take(BUILT_IN_CLASS, 6, "floodstep learn");
}

#[test]
fn a_version_1_course_plays_with_its_backticks() {
    take(RELEASED_COURSE, 7, "`floodstep watch main.py`");
}

#[test]
fn nothing_of_the_race_shows_before_its_lesson() {
    let (syllabus, mut session) = (course(BUILT_IN_COURSE, Language::English), open(BUILT_IN_COURSE, Some(1)));
    for (index, lesson) in syllabus.lessons.iter().enumerate().take(8).skip(1) {
        let mut untaught = vec!["┃", "size", "'s turn", "flood-times", "two-queues"];
        untaught.extend(if index < 7 { &["≈", "water ", "wet", "spring"][..] } else { &["hedgehog"] });
        untaught.extend(if index < 3 { &["queue", "pop", "push"][..] } else { &[] });
        for page in &lesson.pages {
            for keys in ["", "Right", "Right", "a", "End"].iter().filter(|_| page.activity.figure().is_some()) {
                session.press(keys);
                untaught.iter().for_each(|word| _ = session.lacks(word));
            }
            session.press("]");
        }
    }
}

#[test]
fn a_clicker_alone_drives_the_class_both_ways() {
    let mut session = open(BUILT_IN_CLASS, None);
    let mut screens = vec![session.text()];
    while !session.text().contains("Homework") {
        session.press("PageDown").app.advance(Duration::from_secs(60));
        screens.push(session.text());
        assert!(screens.len() < 70 && screens[screens.len() - 2] != screens[screens.len() - 1], "{}", session.text());
    }
    for shown in [
        "a way of 12 seconds",
        "size = 1",
        "size = 2",
        "(0,3) has distance 7",
        "Therefore the first",
        "stack answers 7",
        "answers KAKTUS",
    ] {
        assert!(screens.iter().any(|screen| screen.contains(shown)), "{shown}");
    }
    let first = |text| screens.iter().position(|screen| screen.contains(text));
    assert_eq!([first("Press d"), first("No way is shorter")], [None; 2]);
    for screen in screens.iter().rev().skip(1) {
        assert_eq!(&session.press("PageUp").text(), screen);
    }
}

#[test]
fn a_click_while_the_search_plays_goes_to_its_answer() {
    let mut session = open(BUILT_IN_CLASS, None);
    session.says("The den stays dry").press("PageDown").says("every way at once").lacks("tie");
    session
        .press("PageDown")
        .says("a way of 12 seconds")
        .says("in second 4")
        .press("PageDown")
        .says("A grid is a graph");
}

#[test]
fn a_digit_selects_and_enter_checks() {
    let mut session = open(BUILT_IN_COURSE, Some(1));
    session.press("] 2").shows("▶ 2.").lacks("No.").press("9 Enter").says("one is a rock");
    session.press("1").lacks("Right!").press("Enter").says("A rock is no node").press("2").lacks("▶");
}

#[test]
fn the_bar_stands_in_the_queue_whose_turn_it_is_until_that_is_over() {
    let mut session = open(BUILT_IN_COURSE, Some(8));
    session.press("]").lacks("┃");
    for (queue, before) in [("water", 1), ("water", 0), ("hedgehog", 1), ("hedgehog", 0), ("water", 2), ("water", 1)] {
        let text = session.press("Right").text();
        let rows: Vec<_> = text.lines().filter_map(|row| row.split_once('┃')).collect();
        let [(front, back)] = rows[..] else { panic!("{text}") };
        assert!(front.trim().starts_with(queue) && back.contains("size = "), "{text}");
        assert_eq!(front.matches(',').count(), before, "{text}");
    }
    // The queue that waits for its turn has no bar, and all of its entries.
    session.shows("hedgehog front  1 (1,3)  1 (2,2)  1 (1,1)  1 (0,2) back");
}

#[test]
fn replies_speak_of_the_question_and_of_the_last_try() {
    let mut session = open(BUILT_IN_COURSE, Some(6));
    session.press("] ] Down Down Right Space Enter").says("(2,1) was pushed earlier").lacks("not pushed twice");
    session.press("a").says("was pushed more than once in second 4").lacks("could be on");
    open(BUILT_IN_COURSE, Some(7)).press("] ] ] 2 Enter").says("straight through a blocked cell");
    open(BUILT_IN_COURSE, Some(4)).press("] ] Left").says("is rock").press("Down").says("map ends").lacks("is rock");
    open(BUILT_IN_COURSE, Some(5)).press("] ] a").shows("right answer:  Escaped in 4 seconds");
}

#[test]
fn steering_tells_only_what_holds_on_its_map() {
    let steer = |opened| {
        let mut session = Session::new(Destination::Player(opened, paused("two-queues")), mono(Language::English));
        session.settled().press("p").settled();
        session
    };
    steer(opened(map("SXD"))).says("is blocked").lacks("goes back").lacks("water spreads");
    steer(built_in("first-steps")).says("The den stays dry").shows("~ water");
    steer(built_in("boulder-field")).shows("z/x/Z zoom");
}

#[test]
fn a_page_points_at_cells_and_lines_and_a_long_text_scrolls() {
    let lines: String = (1..=40).map(|number| format!("row{number}.\\n")).collect();
    let text = format!(
        "version = 2\n[[lesson]]\ntitle = 't'\n[[lesson.page]]\ntext = 'a'\nmap = 'S..D'\ncells = [[0, 2]]\nlines = [18]\n\
         [[lesson.page]]\ntext = 'b'\nmap = 'S..D'\noverlay = 'tree'\n[[lesson.page]]\ntext = \"{lines}\""
    );
    let mut session =
        Session::new(Destination::Course(Some(course(&text, Language::English)), None), mono(Language::English));
    session.shows("◆18").lacks("◆ 5");
    assert!(session.text().lines().any(|row| row.contains("[  ") && row.contains("  ]")));
    session.press("]").shows("BFS tree").press("]").shows("row1.").shows("…").lacks("row40.");
    session.press("Down*99").shows("row40.").lacks("…").press("Up").lacks("row40.");
}

#[test]
fn one_key_in_the_player_steers_any_map_against_the_right_search() {
    let player = |map| Session::new(Destination::Player(opened(map), paused("hedgehog-first")), ui(Language::English));
    let mut session = player(map("S.D/X*."));
    session
        .press("p Down")
        .says("rock is in the way")
        .press("Left")
        .says("map ends")
        .press("Right")
        .says("tie is lost");
    session.press("Enter").app.advance(Duration::from_secs(9));
    session.says("The answer is KAKTUS").press("q").shows("hedgehog-first");

    let mut session = player(map("S.D/...").restaged(crate::testing::problem("boj4179")).unwrap());
    session.press("p Down Right*2 Up Right").lacks("escaped").press("Right").says("escaped in 6 seconds");
    session.press("Enter").app.advance(Duration::from_secs(9));
    session.says("You took 6 seconds. The search finds a way of 4");
}

#[test]
fn one_key_shows_any_answer_and_earns_no_tick() {
    let mut session = open(RELEASED_COURSE, Some(1));
    session.press("] a").says("This is the answer").press("] a").says("This is one answer").press("u").says("Break it");
    session.press("m").lacks("✓").shows("1/3");
}

#[test]
fn no_new_task_earns_a_tick_by_its_answer_key_and_a_click_chooses() {
    let mut session = open(BUILT_IN_COURSE, None);
    session.press(&"a ] ".repeat(18)).press("m").lacks("✓");
    let mut session = open(BUILT_IN_COURSE, Some(1));
    session.press("]");
    let [wrong, right] = ["Six edges", "Three edges"].map(|text| session.find(text));
    session.click(wrong).says("diagonally").click(right).says("Right!").shows("(2/2) ✓");
}

#[test]
fn a_failed_attempt_is_told_why() {
    let mut session = open(RELEASED_COURSE, Some(1));
    session.press("] ]").lacks("Not yet").move_cursor_to(Position::new(3, 0));
    session.press("x").says("Not yet: it gives 4, which is right").says("does just what the right search does");
    session.press("w").says("does not change the answer");
}

#[test]
fn a_task_can_be_done_by_mouse_alone_and_is_kept_when_going_back() {
    let mut session = open(RELEASED_COURSE, None);
    let page = session.find("] page");
    session.click(page).click(page).says("pop number 6");
    let (wrong, check) = (session.find("0,1)"), session.find("check"));
    session.click(wrong).click(check).says("(0,1) is pop number 4");
    session.move_cursor_to(Position::new(0, 2)).press("Space").click(check).says("Right!");
    session.press("[ ]").says("Right!");
}

#[test]
fn a_quiz_goes_through_any_run_and_hides_what_comes_next() {
    let mut session =
        Session::new(Destination::Quiz(built_in("first-steps"), paused("two-queues")), ui(Language::English));
    session
        .mouse(MouseEventKind::Down(MouseButton::Left), (0, 0))
        .mouse(MouseEventKind::Drag(MouseButton::Left), (70, 0));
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
