//! The one-line changes that `check` and `watch` try. `.ci/run` installs the languages and runs these.

mod support;

use std::fs;

use serde_json::{Value, json};
use support::programs::{in_tests, json_of, slipped};
use support::{floodstep, outcome};

fn finding(name: &str, text: &str, becomes: &str, problem: &str) -> (Value, u64) {
    let folder = tempfile::tempdir().unwrap();
    let (program, line) = slipped(name, text, becomes, folder.path());
    let before = fs::read(&program).unwrap();
    let report = json_of(floodstep(&["check", "--json", "--problem", problem]).arg(&program));
    assert_eq!((fs::read(&program).unwrap(), folder.path().read_dir().unwrap().count()), (before, 1));
    (report["finding"].clone(), line)
}

#[test]
#[ignore = "needs the languages"]
fn the_line_of_a_slip_is_found_far_from_its_harm_in_each_language() {
    for (name, problem, text, becomes, fix) in [
        ("two_queues.py", "boj3055", "(0, -1)", "(0, 1)", "(0, -1)"),
        ("scan.js", "boj3055", "r >= 0", "r > 0", "`r >= 0 && c >= 0` in place of `r > 0 && c >= 0`"),
        ("packaged.java", "boj3055", "'S', 0", "'S', 1", "`new Entry(r, c, 'S', 0)` in place of"),
        ("table.cpp", "boj4179", "'F' ? 0", "'F' ? 1", "? 0 : NEVER"),
        ("packed.c", "boj5427", "{0, 1, 0, -1}", "{0, 1, 0, 0}", "{0, 1, 0, -1}"),
    ] {
        let (finding, line) = finding(name, text, becomes, problem);
        assert!(
            finding["line"] == line && finding["fix"].as_str().is_some_and(|it| it.contains(fix)),
            "{name}: {finding}"
        );
    }
}

#[test]
#[ignore = "needs the languages"]
fn no_fix_is_told_where_one_change_is_not_enough() {
    let (finding, line) =
        finding("two_queues.py", "y < 0 or y >= rows or x < 0", "y <= 0 or y >= rows or x <= 0", "boj3055");
    assert_eq!((&finding["line"], &finding["fix"]), (&json!(line), &json!(null)), "{finding}");
}

#[test]
#[ignore = "needs the languages"]
fn the_report_quotes_what_was_seen_and_then_the_line_to_change() {
    let folder = tempfile::tempdir().unwrap();
    slipped("two_queues.py", "time = 0", "time = 1", folder.path());
    let (status, report, _) = outcome(floodstep(&["check", "--fix", "two_queues.py"]).current_dir(&folder));
    let places = ["the program prints", "With `time = 0` in place of `time = 1` on line 19", " time = 1\n"]
        .map(|part| report.find(part).unwrap_or_else(|| panic!("no `{part}` in {report}")));
    assert!(status == 1 && places.is_sorted(), "{report}");
}

#[test]
#[ignore = "needs the languages"]
fn a_test_that_only_skips_is_taken_away_whole() {
    let mut check = floodstep(&["check", "--json", "--problem", "boj4179"]);
    let finding = &json_of(check.arg(in_tests("corpus/wrong/dropped_as_the_fire_comes.java")))["finding"];
    let fix = finding["fix"].as_str().unwrap();
    assert!(fix.starts_with("Without `if (miro[p.y][p.x] == 'F') continue;` on line 40"), "{finding}");
}
