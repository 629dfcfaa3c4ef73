//! Every screen at every size, and under seeded storms of input.

use std::time::Duration;

use ratatui::style::Color;

use super::*;
use crate::runs::generate::Dice;
use crate::testing::{course, hand_written, map, problem};
use crate::view::lessons::BUILT_IN_CLASS;

fn every_screen() -> Vec<(Destination, &'static str)> {
    let editor = || Destination::Editor(built_in("lost-tie"), setup("stack"));
    let (opened_by_hand, by_hand) = recorded(hand_written());
    vec![
        (Destination::Player(opened_by_hand.clone(), by_hand.clone()), "Tab*3 Right*3"),
        (Destination::Compare(opened_by_hand.clone(), by_hand.clone(), Setup::default()), "d"),
        (Destination::Quiz(opened_by_hand, by_hand), "s"),
        (player("beaver-valley"), "End"),
        (player("boulder-field"), "Right*9 Tab*3 Right*4 s o i"),
        (player("first-steps"), "Tab*2 Right*2 o*4 ?"),
        (player("first-steps"), "m"),
        (player("first-steps"), "a"),
        (
            Destination::Player(opened(map("S*./..D").restaged(problem("cses1194")).unwrap()), paused("one-queue")),
            "Tab*2 Right",
        ),
        (comparison("mark-on-pop"), "d"),
        (comparison("hedgehog-first"), "End"),
        (editor(), "x"),
        (editor(), "x q"),
        (editor(), "r 1"),
        (Destination::Quiz(built_in("four-springs"), paused("two-queues")), "Space Enter"),
        (Destination::Course(None, Some(8)), "] Right*3"),
        (Destination::Course(None, Some(8)), "]*5 i"),
        (Destination::Course(None, Some(1)), ""),
        (Destination::Course(None, Some(1)), "] 2"),
        (Destination::Course(None, Some(2)), "] 3 Enter"),
        (Destination::Course(None, Some(3)), "]*6 Enter"),
        (Destination::Course(None, Some(4)), "]*2 Up"),
        (Destination::Course(None, Some(7)), "Tab*3 Right"),
        (Destination::Course(Some(course(BUILT_IN_CLASS, Language::English)), None), "Right"),
        (player("boulder-field"), "p Up Right"),
        (player("tomato-box"), "Right Tab*2 Right o"),
        (Destination::Player(built_in("odd-one-out"), paused("recursive")), "d"),
        (player("small-maze"), "e"),
        (player("tomato-box"), "e"),
        (Destination::Quiz(built_in("tomato-box"), paused("search-per-source")), "Space Enter"),
        (Destination::Course(None, Some(5)), "m"),
    ]
}

#[test]
fn every_screen_is_drawn_at_every_size_from_nothing_up() {
    for (index, (start, keys)) in every_screen().into_iter().enumerate() {
        let mut session = Session::new(start, ui([Language::Korean, Language::English][index % 2]));
        session.press(keys);
        for (width, height) in (0..=84)
            .chain([119, 120, 200])
            .flat_map(|width| (0..=25).chain([30, 33, 60]).map(move |height| (width, height)))
        {
            let is_blank = session.resize(width, height).buffer().content.iter().all(|cell| cell.symbol() == " ");
            assert!(!is_blank || width < 3 || height == 0, "screen {index} at {width}x{height}");
        }
    }
}

/// Every key of every screen, but those that quit or could write a file.
const KEYS: &str = "Space Left Right Up Down Home End Tab BackTab Enter Esc Backspace Delete PageUp PageDown S-Left S-Right \
    S-Up S-Down C-r a b c d e f g i m n o p r s t u v w x z G H L U Z 0 1 2 5 9 + - : ? [ ] < > { } , . # ㅁ 한 é";

const PASTES: [&str; 5] = ["2 2\nS.\n.D", "#J#\n.F.", "A.M", "\u{1b}[2J\0", "1 2\nSD\n1 3\nD*S"];

fn storm(session: &mut Session, dice: &mut Dice, mut after_each: impl FnMut(&Session)) {
    use MouseEventKind::*;
    let keys: Vec<&str> = KEYS.split_whitespace().collect();
    let (left, right) = (MouseButton::Left, MouseButton::Right);
    for _ in 0..350 {
        // These prompts lead to a file, or to a map of a size that would make the test slow.
        if session
            .app
            .bindings()
            .iter()
            .all(|binding| binding.actions[0].1 != [KeyCode::Char('?'), KeyCode::F(1)].map(KeyEvent::from))
        {
            let is_size = session.press("3 한 Backspace x").text().contains("4096");
            session.press(if is_size { "7 Enter" } else { "Esc" });
        }
        let at = (
            dice.below(session.area.width as usize + 2) as u16,
            dice.below(session.area.height.saturating_sub(1).into()) as u16,
        );
        match dice.below(20) {
            0 => _ = session.resize(dice.below(170) as u16, dice.below(50) as u16),
            1 => _ = session.resize(80, 24),
            2 => session.send(Event::Paste(dice.pick(&PASTES).unwrap().to_owned())),
            3 => session.app.advance(Duration::from_millis(dice.below(3000) as u64)),
            4..8 => {
                _ = session.mouse(
                    dice.pick(&[
                        Down(left),
                        Down(right),
                        Down(MouseButton::Middle),
                        Drag(left),
                        Drag(right),
                        Up(left),
                        ScrollUp,
                        ScrollDown,
                    ])
                    .unwrap(),
                    at,
                )
            }
            _ => _ = session.press(dice.pick(&keys).unwrap()),
        }
        after_each(session);
    }
}

#[test]
fn storms_cause_no_panic_no_clashing_keys_and_no_broken_layout() {
    for (seed, language) in [(1, Language::English), (2, Language::Korean)] {
        let mut dice = Dice::new(seed);
        for (start, keys) in every_screen() {
            storm(Session::new(start, ui(language)).press(keys), &mut dice, |session| {
                session.text();
                let keys: Vec<KeyEvent> = session
                    .app
                    .bindings()
                    .iter()
                    .flat_map(|binding| binding.actions)
                    .flat_map(|(_, keys)| *keys)
                    .copied()
                    .collect();
                assert!(keys.iter().enumerate().all(|(index, key)| !keys[..index].contains(key)), "{keys:?}");
            });
        }
    }
}

#[test]
fn ascii_and_mono_hold_on_every_screen() {
    let mut dice = Dice::new(3);
    for (start, keys) in every_screen() {
        let plain = Ui::new(Words::default(), ThemeName::Mono, ColorDepth::TrueColor, Charset::Ascii);
        storm(Session::new(start, plain).press(keys), &mut dice, |session| {
            let is_plain = |cell: &ratatui::buffer::Cell| {
                cell.symbol().is_ascii() && (cell.fg, cell.bg) == (Color::Reset, Color::Reset)
            };
            assert!(session.buffer().content.iter().all(is_plain), "{}", session.text());
        });
    }
}

#[test]
fn no_storm_loses_an_edit() {
    for seed in 0..10 {
        let original = built_in("lost-tie");
        let mut session = Session::new(Destination::Editor(original.clone(), Setup::default()), ui(Language::English));
        storm(&mut session, &mut Dice::new(seed), |session| assert!(!session.is_over));
        session.resize(80, 24).press("Esc*4 s Right s Left s");
        let edited: Vec<Map> = session.app.unsaved().cloned().collect();
        assert_eq!(edited.len(), 1);
        session.press("q").shows("Save them?").press("Esc u*400").lacks("unsaved").press("U*400");
        assert!(session.app.unsaved().eq(&edited));
    }
}

#[test]
fn a_storm_can_be_repeated_random_maps_and_all() {
    let screens = || {
        let (mut session, mut screens) = (Session::new(player("first-steps"), ui(Language::English)), Vec::new());
        storm(session.press("r").shows("seed "), &mut Dice::new(4), |session| screens.push(session.buffer()));
        screens
    };
    assert!(screens() == screens());
}
