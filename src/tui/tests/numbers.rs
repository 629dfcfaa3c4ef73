//! The distances on the forest and in the queues, and what is kept clear of them.

use super::*;
use crate::runs::gallery::GALLERY;
use crate::tui::forest::{Mark, TileContext, draw_tile};
use crate::view::scene::{Flooding, Footprint, Hero, Ink, Spot, Trail};

fn watch(name: &str) -> Session {
    Session::new(player(name), ui(Language::English))
}

#[test]
fn no_mark_and_no_way_covers_a_number() {
    use crate::map::Direction;
    let looks = Direction::ALL.into_iter().flat_map(|way| [Mark::Pushed(Some(way)), Mark::TurnedDown(Some(way))]);
    let marks: Vec<Mark> = looks.chain([Mark::Popped, Mark::Guess, Mark::WrongGuess, Mark::Answer]).collect();
    let trails = Direction::ALL.map(|back| Trail {
        back: Some(back),
        on: Some(back.opposite()),
        has_arrow: true,
        is_wrong: false,
    });
    for (height, mark, trail) in
        (2..=14).flat_map(|height| marks.iter().flat_map(move |mark| trails.map(|trail| (height, *mark, trail))))
    {
        let spot = Spot {
            water: Some(Flooding { second: Some(34), ..Flooding::default() }),
            footprint: Some(Footprint { distance: Some(12), ..Footprint::default() }),
            trail: Some(trail),
            differs: true,
            ..Spot::default()
        };
        let mut buffer = Buffer::empty(Rect::new(0, 0, 2 * height, height));
        let context = TileContext { marks: &[mark, Mark::Cursor], ..TileContext::default() };
        draw_tile(&spot, context, buffer.area, &mut buffer, &mono(Language::English));
        let text: String = buffer.content.iter().map(|cell| cell.symbol()).collect();
        assert!(text.contains("12") && text.contains("≈34"), "{height} {mark:?} {trail:?}: {text}");
    }
}

#[test]
fn the_hedgehog_of_the_opening_map_is_pixel_art_at_the_two_commonest_sizes() {
    let (look, mut sprite) = (ui(Language::English), Buffer::empty(Rect::new(0, 0, 8, 4)));
    draw_tile(
        &Spot { hero: Some(Hero::default()), ..Spot::default() },
        TileContext::default(),
        sprite.area,
        &mut sprite,
        &look,
    );
    let faces = |buffer: &Buffer| buffer.content.iter().filter(|cell| cell.fg == look.color(Ink::Face)).count();
    for (width, height) in [(80, 24), (120, 30)] {
        for keys in ["", "Right*4", "Right*2 Tab", "Right*2 Tab*2 Right*6", "Tab*3 Right*9", "End", "v Right*5"] {
            let mut session = watch(GALLERY[0].name);
            let shown = faces(&session.resize(width, height).press(keys).buffer());
            assert!(shown > 0 && shown <= faces(&sprite), "{}", session.text());
        }
    }
}

#[test]
fn an_entry_has_the_number_and_the_colour_of_its_cell() {
    let mut session = watch("two-ways");
    session
        .resize(120, 30)
        .press("Right*3 Tab*2 Right*5")
        .shows("distance 3, then 4")
        .shows("Each 4 waits behind every 3");
    let (buffer, (_, row)) = (session.buffer(), session.find("hedgehog front"));
    let papers = |rows: std::ops::Range<u16>, digit| {
        let cells =
            rows.flat_map(|y| (3..48).map(move |x| (x, y))).filter(|(x, y)| buffer[(x - 1, *y)].symbol() == " ");
        cells
            .map(|at| &buffer[at])
            .filter(|cell| cell.symbol() == digit && cell.bg != buffer[(0, 0)].bg)
            .map(|cell| cell.bg)
            .collect::<Vec<_>>()
    };
    for digit in ["3", "4"] {
        let (cards, cells) = (papers(row..row + 1, digit), papers(3..row - 2, digit));
        assert!(!cards.is_empty() && cards.iter().all(|card| *card == cards[0]), "{digit}");
        // The popped cell is as bright as those that wait.
        let popped = usize::from(digit == "3");
        assert_eq!(cells.iter().filter(|cell| **cell == cards[0]).count(), cards.len() + popped, "{digit}");
    }
    let mut stack = Session::new(Destination::Player(built_in("dry-day"), paused("stack")), ui(Language::English));
    stack.resize(120, 30).press("Tab*2 Right*4").shows("stack top").shows("out of order");
}

#[test]
fn the_answer_shows_only_at_the_end_or_when_it_is_asked_for() {
    let mut session = watch("dry-day");
    session.resize(120, 30).press("Right*5");
    for keys in ["", "o", "o", "o", "o", "o s", "s :"] {
        session.press(keys).lacks("24").lacks("way back   ");
    }
    assert_eq!(session.press("Esc o o O").shows("looking ahead").text().matches("24").count(), 2);
}

#[test]
fn a_dry_map_has_no_water_queue_and_a_finished_loop_no_size() {
    watch("dry-day").resize(120, 30).press("Right Tab*2 Right").shows("hedgehog front").lacks("water    ");
    watch("two-ways")
        .press("Tab*2 Right")
        .shows("size = 1")
        .press("BackTab")
        .lacks("size = 1")
        .press("End Tab")
        .lacks("size =");
}

#[test]
fn a_reached_cell_shows_its_way_back_by_key_and_by_mouse() {
    let arrows =
        |session: &Session| session.text().lines().skip(3).take(16).collect::<String>().matches(['←', '↑']).count();
    let mut session = watch("two-ways");
    assert_eq!(arrows(session.press("Right*5")), 0);
    assert_eq!(arrows(session.press("i Down Left").shows("(3,4) was reached in 5 steps")), 5);
    assert_eq!(arrows(session.press("Right*3").lacks("was reached in")), 0);
    let (column, row) = session.press("Esc").find("≈0");
    assert_eq!(
        arrows(session.mouse(MouseEventKind::Moved, (column - 24, row)).shows("(1,3) was reached in 2 steps")),
        2
    );
}

#[test]
fn single_pops_on_the_judges_largest_map_are_followed_with_numbers_until_the_whole_is_asked_for() {
    let mut session = watch("boulder-field");
    session.resize(120, 30).press("3 0 Enter Tab*2");
    for _ in 0..60 {
        let text = session.press("Right").shows("following").text();
        let forest: String = text.lines().skip(3).take(18).flat_map(|line| line.chars().take(76)).collect();
        assert!(forest.contains(['▶', 'S']) || text.contains("loop saves"), "{text}");
    }
    session.press("Z").lacks("following");
}

#[test]
fn an_ending_is_never_cut_and_costs_the_largest_maps_no_cell() {
    for (built_in, language) in GALLERY.iter().flat_map(|it| [(it, Language::English), (it, Language::Korean)]) {
        let timeline = crate::testing::run(built_in.map().unwrap(), "two-queues");
        let epilogue = crate::view::narration::epilogue(&timeline, Words::new(language).about(timeline.map.problem()));
        for keys in ["End", "Tab*2 End", "b b End"] {
            let mut session = Session::new(player(built_in.name), ui(language));
            session.press(keys);
            // It may stand in a column beside the forest.
            epilogue.split(' ').for_each(|word| _ = session.shows(word));
        }
    }
    for (name, width, height) in [("boulder-field", 120, 30), ("ring-dikes", 80, 24), ("ripples", 80, 24)] {
        let rocks = |keys| {
            let (buffer, rock) =
                (watch(name).resize(width, height).press(keys).buffer(), ui(Language::English).color(Ink::Rock));
            let halves = |cell: &ratatui::buffer::Cell| [if cell.symbol() == "▀" { cell.fg } else { cell.bg }, cell.bg];
            buffer.content.iter().flat_map(halves).filter(|half| *half == rock).count()
        };
        // The legend's sample, and the rock that shares a character with a letter, may come and go.
        assert!(rocks("End").abs_diff(rocks("End Left")) <= 6, "{name}");
    }
}
