//! Grids of digits and numbers, as people save them.

use proptest::prelude::*;

use super::*;
use crate::testing::{any_lone_map, problem, seeded};

const MAZE: &str = "2 3\n111\n101\n";
const BOX: &str = "3 2\n1 0 0\n0 -1 0\n";

fn read(text: &str, judge: Option<&str>) -> Result<String, Fault> {
    let contents = read_all(text.as_bytes(), judge.map(problem)).map_err(|error| error.0.fault)?;
    Ok(contents.maps.iter().map(|map| format!("{} {map}", map.problem().name)).collect())
}

#[test]
fn every_way_of_saving_gives_the_clean_map() {
    let ways: [fn(&str) -> String; 11] = [
        |text| text.to_owned(),
        |text| format!("\u{feff}{}", text.replace('\n', " \r\n")),
        |text| text.replace('\n', "\n\n"),
        |text| text.replace('\n', " "),
        |text| text.replace('\n', "\\n"),
        |text| text.replace(' ', "\t").replace('-', "−"),
        |text| text.replace(' ', ","),
        |text| text.replace(' ', "\u{a0}").replace('1', "１"),
        |text| format!("예제 입력 1\n```text\n{text}```\n예제 출력 1\n4\n"),
        |text| format!("2178\n{text}15\n"),
        |text| text.lines().map(|line| format!("// {line}\n")).collect(),
    ];
    for (judge, clean) in [("boj2178", MAZE), ("boj7576", BOX)] {
        for (text, named) in ways.iter().flat_map(|way| [(way(clean), None), (way(clean), Some(judge))]) {
            assert_eq!(read(&text, named), Ok(format!("{judge} {clean}")), "{text:?}");
        }
    }
}

#[test]
fn a_judge_is_taken_only_if_it_alone_fits_and_then_the_note_says_so() {
    let note = |judge| read_all(BOX.as_bytes(), judge).unwrap().notes.summary(Default::default());
    assert!(
        note(None).is_some_and(|note| note.contains("--problem boj7576")) && note(Some(problem("boj7576"))).is_none()
    );
    let too_wide = format!("2 101\n{0}\n{0}\n", "1".repeat(101));
    // Of other problems, and of neither judge's header.
    for text in ["2 3\n010\n000\n", "2 3\n1 1 1\n1 0 1\n", "2 2\n1 2\n0 0\n", "111\n101\n", &too_wide] {
        assert_eq!(read(text, None), Err(Fault::NumericGrid), "{text}");
    }
    for text in ["2 3\n1 1 1\n1 0 1\n", "111\n101\n", "[[1, 1, 1], [1, 0, 1]]"] {
        assert_eq!(read(text, Some("boj2178")), Ok(format!("boj2178 {MAZE}")), "{text}");
    }
    assert!(read(&format!("{MAZE}The map:\n1 2\nSD\n"), None).is_err(), "neither map is dropped in silence");
    assert_eq!(read(&MAZE.repeat(2), None), Ok(format!("boj2178 {MAZE}").repeat(2)));
}

#[test]
fn no_row_is_dropped_or_guessed() {
    let size = crate::map::Size::new;
    for (judge, text, fault) in [
        ("boj2178", "2 3\n111\n1l1\n", Fault::NoCell("l".into())),
        ("boj2178", "2 3\n111\n121\n", Fault::NoCell("2".into())),
        ("boj2178", "2 3\n111\n11\n", Fault::RowWidth { found: 2, expected: 3 }),
        ("boj2178", "2 3\n111\n101\n111\n", Fault::ExtraRows { found: 3, expected: 2 }),
        ("boj2178", "3 3\n111\n101\n", Fault::MissingRows { found: 2, expected: 3 }),
        ("boj2178", "111\n1O1\n111\n", Fault::Doubtful),
        ("boj2178", "2 2\n01\n11\n", Fault::BlockedCorner),
        ("boj2178", "99999 2\n11\n", Fault::TooLarge),
        ("boj7576", "2 3\n1 0 0\n0 -1 0\n", Fault::Swapped { found: size(2, 3) }),
        ("boj7576", "2 2\n1 0\n0 -2\n", Fault::NoCell("-2".into())),
        ("boj7576", "2 2\n1 0\n0 2\n", Fault::NoCell("2".into())),
        ("boj7576", "2 2\n1 0\n0 0\noops\n0 0\n", Fault::Doubtful),
        ("boj7576", "2 2\nS.\n.D\n", Fault::NoCell("S".into())),
    ] {
        assert_eq!(read(text, Some(judge)), Err(fault), "{text}");
    }
}

#[test]
fn a_typed_grid_is_over_with_its_last_row() {
    for (text, judge) in [MAZE, BOX, "2 2\n1 0\n0 0\n"].into_iter().zip([None, None, Some(problem("boj7576"))]) {
        let input = format!("{text}never read");
        let mut reader = Reader::new(input.as_bytes(), judge, Pace::Typed);
        assert_eq!(reader.next_map().unwrap().unwrap().to_string(), text);
        assert_eq!(reader.next_map(), Ok(None));
    }
}

#[test]
fn the_library_reads_a_maze_and_no_map_without_a_start() {
    assert_eq!(MAZE.parse::<Map>().map(|map| map.start()), Ok(Default::default()));
    assert_eq!(BOX.parse::<Map>().unwrap_err().0.fault, Fault::NoRunner);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_written_is_read(map in any_lone_map(7)) {
        prop_assert_eq!(read_all(map.to_string().as_bytes(), Some(map.problem())).unwrap().maps, [map]);
    }

    #[test]
    fn no_text_of_digits_causes_a_panic(text in "[-012 \n,\\]x가]{0,40}", judge in prop::sample::select(vec![None, Some("boj2178"), Some("boj7576")])) {
        if let Err(error) = read_all(text.as_bytes(), judge.map(problem)) {
            prop_assert!(!error.report("a", Default::default(), false).is_empty());
        }
    }
}
