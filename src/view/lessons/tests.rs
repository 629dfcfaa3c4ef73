use proptest::prelude::*;

use super::*;
use crate::engine::{FloodTimes, Outcome};
use crate::map::Direction;
use crate::testing::{RELEASED_COURSE, any_map, course, map, run, seeded};
use crate::text::{Emphasis, Language};

fn parse(text: &str) -> Result<Syllabus, FileMistake> {
    Syllabus::parse(text, String::new(), Path::new(""), Words::default())
}

fn pages(syllabus: &Syllabus) -> impl Iterator<Item = &Page> {
    syllabus.lessons.iter().flat_map(|lesson| &lesson.pages)
}

const PAGE: &str = "version = 2\n[[lesson]]\ntitle = 't'\n[[lesson.page]]\ntext = '{$water}'\nmap = 'S..D'\n";

#[test]
fn each_mistake_is_told_with_its_line() {
    let (page, old) = (PAGE, &PAGE.replace("version = 2", "version = 1"));
    let (text_only, choose) = (&page.replace("map = 'S..D'\n", ""), "task = 'choose'\nquestion = 'q'\n");
    assert_eq!(parse(page).unwrap().lessons[0].pages[0].text.to_string(), "{$water}");
    let of_both_versions = [page, old].into_iter().flat_map(|page| {
        [
            (page.replace("S..D", "S..."), 6, "neither a map"),
            (page.replace("'t'", "'t"), 3, "string"),
            (format!("{page}algoritm = 'stack'"), 7, "unknown field `algoritm`"),
            (format!("{page}algorithm = 'heap'"), 7, "no algorithm `heap`"),
            (format!("{page}step = 'minute'"), 7, "unknown variant"),
            (format!("{page}second = 4"), 7, "last second is 3"),
            (format!("{page}skip = 4"), 7, "last second is 3"),
            (format!("{page}second = 3\ntask = 'predict'"), 8, "no such step"),
            (format!("{page}task = 'break'"), 7, "a right algorithm"),
            (format!("{page}task = 'break'\nalgorithm = 'stack'\nanswer = 'SD'"), 9, "no answer"),
            (format!("{page}ahead = 2"), 7, "no meaning"),
        ]
    });
    for (text, line, cause) in of_both_versions.chain([
        (page.replace("version = 2", "version = 3\nnew = 1"), 1, "reads versions 1 to 2"),
        (page.replace("version = 2", ""), 1, "must begin"),
        (format!("{old}cells = [[0, 1]]"), 7, "needs `version = 2`"),
        (format!("{old}task = 'steer'"), 7, "needs `version = 2`"),
        (old.replace("map = 'S..D'\n", ""), 4, "has no `map`"),
        (page.replace("text = '{$water}'", "text.en = 'a'\ntext.ko = '**a'"), 5, "** that is never closed"),
        (format!("{page}hints = ['a',\n'`b']"), 8, "` that is never closed"),
        (format!("{page}cells = [[1, 0]]"), 7, "to [0, 3]"),
        (format!("{page}cells = [[0, 0, 0]]"), 7, "[row, column]"),
        (format!("{page}lines = [20]"), 7, "lines 1 to 19"),
        (format!("{page}alone = 'water'"), 6, "no water"),
        (page.replace("'S..D'", "'S*D'\nalone = 'hedgehog'"), 6, "not alone"),
        (format!("{page}alone = 'hedgehog'\nalgorithm = 'one-queue'"), 8, "queue, stack"),
        (format!("{page}clicks = 2"), 7, "needs `deck = true`"),
        (page.replace("S..D", "two-way"), 6, "the nearest name is `two-ways`"),
        (page.replace("'S..D'", "'S.XD'\ntask = 'distance'\ncell = [0, 2]"), 8, "(0,2) is a rock"),
        (page.replace("'S..D'", "'S.XD'\ntask = 'parents'\ncell = [0, 2]"), 8, "(0,2) is a rock"),
        (format!("{page}map_file = 'a.txt'"), 7, "no meaning"),
        (format!("{text_only}map_file = 'no such.txt'"), 6, "cannot read no such.txt"),
        (format!("{text_only}map_file = '.'"), 6, "not a plain file"),
        (format!("{text_only}task = 'predict'"), 6, "needs a `map`"),
        (format!("{page}task = 'distance'"), 7, "needs a `cell`"),
        (format!("{page}task = 'distance'\ncell = [0, 0]"), 8, "shows its number already"),
        (format!("{page}task = 'parents'\nalgorithm = 'stack'"), 7, "a right algorithm"),
        (page.replace("'S..D'", "'S.XD'\ntask = 'parents'"), 7, "no way to trace"),
        (
            format!("{page}{choose}choice = [{{text = 'a', reply = 'a'}}, {{text = 'b', reply = 'b'}}]"),
            7,
            "exactly one",
        ),
        (format!("{page}{choose}choice = [{{text = 'a'}}]"), 9, "missing field `reply`"),
        (format!("{text_only}task = 'order'\nqueue = [3, 4, 3]"), 7, "exactly one"),
        (format!("{text_only}task = 'order'\nqueue = [3, 3, 4]"), 7, "exactly one"),
        (format!("{page}[[lesson.page]]\ntext = ''\nid = '1/1'"), 9, "two pages have the id `1/1`"),
    ]) {
        let mistake = parse(&text).unwrap_err();
        assert_eq!(text[..mistake.span.start].matches('\n').count() + 1, line, "{mistake:?}");
        assert!(mistake.cause.contains(cause), "{mistake:?}");
    }
}

#[test]
fn marks_are_plain_in_version_1_and_emphasis_in_version_2() {
    let runs = |version: &str| {
        let text = PAGE.replace("{$water}", "**a**`b`").replace('2', version);
        let text = parse(&text).unwrap().lessons[0].pages[0].text.clone();
        text.runs(&[text.to_string()]).concat()
    };
    assert_eq!(runs("1"), [("**a**`b`".to_owned(), Emphasis::Plain)]);
    assert_eq!(runs("2"), [("a".to_owned(), Emphasis::Strong), ("b".to_owned(), Emphasis::Code)]);
}

#[test]
fn a_map_file_is_found_beside_its_course_and_holds_one_map() {
    let folder = tempfile::tempdir().unwrap();
    let read = |contents: &str| {
        std::fs::write(folder.path().join("숲.txt"), contents).unwrap();
        let text = PAGE.replace("map = 'S..D'", "map_file = '숲.txt'");
        let syllabus = Syllabus::parse(&text, String::new(), folder.path(), Words::default());
        syllabus.map(|it| it.lessons[0].pages[0].activity.figure().unwrap().map.clone()).map_err(|it| it.cause)
    };
    assert_eq!(read("\u{feff}2 2\r\nS.\r\n*D\r\n"), Ok(map("S./*D")));
    assert!(read("1 2\nSD\n1 2\nDS\n").unwrap_err().contains("holds 2 maps"));
}

/// A tick is kept under a page's id, so that id must still mean the same exercise.
#[test]
fn each_tick_of_the_released_course_lands_on_its_own_page() {
    let (released, current) = (parse(RELEASED_COURSE).unwrap(), parse(BUILT_IN_COURSE).unwrap());
    let exercise = |page: &Page| {
        let figure = page.activity.figure().unwrap();
        let algorithm = Some(figure.setup.algorithm).filter(|it| it.model() != *it).map(|it| it.name);
        let answer = match &page.activity {
            Activity::Question(_, ask) => {
                let run = crate::testing::run_with(figure.map.clone(), figure.setup);
                ask.at(&run, figure.start).map(|question| question.answer(&run, usize::MAX))
            }
            _ => None,
        };
        (std::mem::discriminant(&page.activity), figure.map.clone(), algorithm, answer)
    };
    let old: Vec<&Page> = pages(&released).collect();
    let (closing, exercises) = old.split_last().unwrap();
    for page in exercises {
        assert_eq!(exercise(pages(&current).find(|it| it.id == page.id).unwrap()), exercise(page), "{}", page.id);
    }
    assert_eq!((exercises.len(), &pages(&current).last().unwrap().id), (23, &closing.id));
    assert!(released.lessons.iter().all(|lesson| current.find(&lesson.name).is_some()));
}

#[test]
fn the_course_defines_each_word_where_it_first_uses_it() {
    let syllabus = parse(BUILT_IN_COURSE).unwrap();
    let texts = |page: &Page| {
        let choices = if let Activity::Choose(_, it) = &page.activity { Some(it) } else { None };
        let of_choices =
            choices.into_iter().flat_map(|it| [&it.question].into_iter().chain(&it.texts).chain(&it.replies));
        let all = [&page.text].into_iter().chain(&page.hints).chain(&page.why).chain(of_choices);
        all.flat_map(|text| text.runs(&[text.to_string()]).concat()).collect::<Vec<_>>()
    };
    let runs: Vec<(String, Emphasis)> = pages(&syllabus).flat_map(texts).collect();
    let words = "bfs neighbour graph node edge distance level queue push pop entry visited parent route stack cost spring source phase tie";
    for word in words.split(' ') {
        let uses =
            |text: &str| text.to_lowercase().split(|it: char| !it.is_alphabetic()).any(|it| it.starts_with(word));
        let (text, emphasis) = runs.iter().find(|(text, _)| uses(text)).unwrap();
        assert_eq!(*emphasis, Emphasis::Strong, "{word} in {text:?}");
    }
}

#[test]
fn the_hedgehog_comes_first_and_then_the_water_and_then_the_race() {
    for text in [BUILT_IN_COURSE, BUILT_IN_CLASS] {
        let syllabus = course(text, Language::English);
        let figures = pages(&syllabus).skip(1).filter_map(|page| page.activity.figure());
        let mut sides: Vec<_> = figures.map(|figure| figure.setup.algorithm.lone_side()).collect();
        sides.dedup();
        assert_eq!(sides, [Some(crate::engine::Side::Hedgehog), Some(crate::engine::Side::Water), None]);
        assert!(matches!(pages(&syllabus).next().unwrap().activity, Activity::Steer(_)) && !text.contains("--code"));
    }
}

#[test]
fn each_wrong_distance_and_parent_gets_its_own_reason() {
    let (words, timeline, at) = (Words::default(), run(map("S.X../...../X...D"), "two-queues"), Position::new);
    let distance = Distance::new(&timeline, at(0, 3), timeline.start()).unwrap();
    for (guess, reply) in
        [(3, "straight through"), (4, "that short"), (5, "beyond (1,3)"), (6, "steps and not"), (7, "shorter")]
    {
        assert!(distance.reply(guess, words).contains(reply), "{guess}");
    }
    let parents = Parents::new(&timeline, Some(at(1, 1))).unwrap();
    assert_eq!(parents.way, [at(0, 0), at(0, 1), at(1, 1)]);
    let objection = |distance, cell| parents.objection(&timeline, distance, cell, words).unwrap_or_default();
    assert_eq!(objection(2, at(0, 1)), "");
    for (distance, cell, reply) in [
        (2, at(1, 0), "has 1 too"),
        (2, at(1, 2), "not been reached"),
        (2, at(0, 0), "does not touch"),
        (1, at(1, 1), "(1,1) has 2"),
        (1, at(0, 2), "is rock"),
    ] {
        assert!(objection(distance, cell).contains(reply), "{cell}");
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    /// Every walk is tried, so the walk's rules are the search's rules, neither looser nor stricter.
    #[test]
    fn the_best_walk_takes_as_long_as_the_search(map in any_map(6)) {
        let flood = FloodTimes::of(&map);
        let (mut walks, mut best) = (vec![Walk::new(&map, &flood)], Outcome::Trapped);
        for _ in 0..=map.size().cells() {
            if let Some(walk) = walks.iter().find(|walk| walk.end == Some(WalkEnd::Escaped)) {
                best = Outcome::Escaped { seconds: walk.second(&map) };
                break;
            }
            let mut later = std::collections::BTreeMap::new();
            for (walk, direction) in walks.iter().filter(|it| it.end.is_none()).flat_map(|it| Direction::ALL.map(|way| (it, way))) {
                let mut next = walk.clone();
                if next.step(direction, &map, &flood).is_ok() {
                    let mut undone = next.clone();
                    undone.undo(&map, &flood);
                    prop_assert_eq!((&undone.route, undone.end), (&walk.route, walk.end));
                    later.insert((next.here(), format!("{:?}", next.end)), next);
                }
            }
            walks = later.into_values().collect();
        }
        prop_assert_eq!(best, Outcome::of(&map));
    }
}
