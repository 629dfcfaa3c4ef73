//! Motion, the queues, and the first screen.

use std::time::Duration;

use super::*;

fn moving(start: Destination) -> Session {
    let mut session = Session::new(start, ui(Language::English).with_motion(true));
    session.resize(120, 36);
    session
}

/// Every frame until the screen comes to rest, and the time that takes.
fn film(session: &mut Session) -> (Vec<Buffer>, Duration) {
    let (mut frames, mut time) = (vec![session.buffer()], Duration::ZERO);
    while let Some(wait) = session.app.wake_in() {
        session.app.advance(wait);
        time += wait;
        frames.push(session.buffer());
    }
    (frames, time)
}

fn welcome() -> Session {
    let playback = Playback::default();
    let launcher = Box::new(|_: &std::path::Path| Err(String::new()));
    Session::new(
        Destination::Welcome(built_in("two-ways"), playback, launcher),
        ui(Language::English).with_motion(true),
    )
}

#[test]
fn a_step_by_key_glides_briefly_and_ends_where_it_would_without_motion() {
    for keys in ["Right", "Right*3 Left", "Tab Tab Right Right", "Tab Tab Right*3 Left"] {
        for start in [|| player("beaver-valley"), || comparison("den-floods")] {
            let (frames, time) = film(moving(start()).press(keys));
            let still = Session::new(start(), ui(Language::English)).resize(120, 36).press(keys).buffer();
            assert_eq!(frames.last(), Some(&still), "{keys}");
            assert!(frames.len() >= 4 && time >= Duration::from_millis(100), "{keys}");
        }
    }
    let (frames, time) = film(moving(player("beaver-valley")).press("Right"));
    assert!(frames.windows(2).all(|pair| pair[0] != pair[1]) && time <= Duration::from_millis(120));
}

#[test]
fn the_next_key_finishes_a_step_at_once() {
    let mut session = moving(player("beaver-valley"));
    assert!(session.press("Right").app.wake_in().is_some());
    assert!(session.press("v v").app.wake_in().is_none());
}

#[test]
fn a_popped_entry_travels_to_its_cell_and_back_again() {
    let rows = |session: &mut Session| {
        let row = |frame: &Buffer| {
            let is_at = |x, y, text: &str| {
                (x..)
                    .zip(text.chars())
                    .all(|(x, it)| frame.cell((x, y)).is_some_and(|cell| cell.symbol().starts_with(it)))
            };
            frame.area.positions().find(|at| is_at(at.x, at.y, " 1,6 "))
        };
        // The sentence names the cell too, in brackets.
        film(session).0.iter().filter_map(|frame| Some(row(frame)?.y)).collect::<Vec<_>>()
    };
    let mut session = moving(player("two-ways"));
    session.press("BackTab Right");
    let out = rows(session.press("Right"));
    let back = rows(session.press("Left"));
    assert!(out.len() > 1 && out.is_sorted_by(|one, next| one > next), "{out:?}");
    assert!(back.len() > 1 && back.is_sorted() && back.first() < back.last(), "{back:?}");
}

#[test]
fn pointing_at_an_entry_or_its_cell_lights_up_both() {
    let mut session = moving(player("two-ways"));
    let (plain, cell, (x, y)) = (session.buffer(), session.find("≈0"), session.find("1,6"));
    let hover = |session: &mut Session, (column, row)| {
        session.app.handle(Event::Mouse(MouseEvent {
            kind: MouseEventKind::Moved,
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }))
    };
    assert_eq!(hover(&mut session, cell), Control::Continue);
    let lit = session.buffer();
    assert!(lit[(x, y)] != plain[(x, y)] && lit[(cell.0 - 4, cell.1)].bg != lit[cell].bg);
    assert_eq!(hover(&mut session, (x, y)), Control::Ignore);
    assert_eq!(hover(&mut session, (0, 0)), Control::Continue);
    assert_eq!(session.buffer(), plain);
}

#[test]
fn the_words_wait_for_the_picture() {
    let mut session = moving(player("two-ways"));
    session.press("Space");
    let mut frames = 0;
    while let Some(wait) = session.app.wake_in() {
        session.app.advance(wait);
        let text = session.text();
        let second: u32 = text.split("second ").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap();
        let forest: String =
            text.lines().skip(4).take(20).flat_map(|line| line.chars().take(76).skip(3).chain([' '])).collect();
        let has_distance = forest.split([' ', '▀']).any(|word| word == second.to_string());
        // While the hedgehog walks, it may cover the only cell of its level.
        assert!(has_distance || session.app.wake_in() < Some(Duration::from_millis(31)), "{text}");
        assert_eq!(text.contains("Escaped"), forest.contains(" 11 ") && second == 11, "{text}");
        frames += 1;
    }
    assert!(frames > 100);
}

#[test]
fn the_last_step_glides_when_a_late_frame_overshoots_the_end() {
    for start in [player("first-steps"), comparison("den-floods")] {
        let mut session = moving(start);
        session.press("Space").app.advance(Duration::from_secs(600));
        assert!(film(&mut session).0.len() >= 4);
    }
}

#[test]
fn the_first_screen_tells_the_rules_shows_an_escape_and_offers_more() {
    let mut session = welcome();
    session.shows("must reach the beaver's den").lacks("KAKTUS").lacks("judge").lacks("Take the lessons");
    assert!(film(&mut session).1 < Duration::from_secs(10));
    session.shows("Escaped in 11 seconds").shows("Take the lessons").shows("Watch your own program");
    session
        .press("t")
        .shows("Your own escape")
        .press("Esc")
        .press("Enter")
        .shows("Now the search")
        .shows("Space pause");
    welcome().press("m Down*2 Enter").shows("first-steps  3×3");
}

#[test]
fn the_judges_largest_map_shows_every_cell_in_120_by_30() {
    let mut session = Session::new(player("boulder-field"), ui(Language::English));
    let (buffer, paper) =
        (session.resize(120, 30).buffer(), ui(Language::English).color(crate::view::scene::Ink::Paper));
    assert_eq!((0..30).filter(|row| buffer[(40, *row)].bg != paper).count(), 25);
}
