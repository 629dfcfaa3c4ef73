//! `watch` shows a program's own values, and plays one that is half written. `.ci/run` installs the languages.

mod support;

use std::fs;

use serde_json::{Value, json};
use support::programs::{json_of, slipped, write};
use support::{floodstep, outcome};

fn watched(name: &str, code: &str, map: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    json_of(
        floodstep(&["watch", "--json", "--problem=boj3055"])
            .arg(write(folder.path(), name, code))
            .arg("-")
            .write_stdin(map),
    )
}

fn corpus(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/corpus/right/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The value, the line and whether it is a wrong time, for each write to a cell.
fn writes(run: &Value, grid: &str, [row, column]: [u64; 2]) -> Vec<Value> {
    let grid = run["grids"].as_array().unwrap().iter().find(|it| it["name"] == grid).unwrap_or_else(|| panic!("{run}"));
    let own = grid["writes"].as_array().unwrap().iter().filter(|it| it["row"] == row && it["column"] == column);
    own.map(|it| json!([it["value"], it["line"], it["wrong_time"]])).collect()
}

#[test]
#[ignore = "needs the languages"]
fn the_scalars_at_each_push_are_those_of_its_cell_in_every_language() {
    for (name, row, column, grid) in [
        ("two_queues_by_level.py", "nx", "ny", "graph"),
        ("ring_buffer_struct.c", "n", "", "water"),
        ("sized_levels_pairs.cpp", "nx", "ny", "visited"),
        ("point_class_levels.java", "nx", "ny", "map"),
        ("shift_queues.js", "y + dy", "x + dx", "map"),
    ] {
        let run = watched(name, &corpus(name), "3 4\nS...\n.X..\n*X.D\n");
        let steps: Vec<&Value> =
            run["steps"].as_array().unwrap().iter().filter(|it| it["second"] != 0 && it["entry"].is_string()).collect();
        assert!(steps.len() > 6, "{run}");
        for step in steps {
            let (values, cell) = (&step["values"], format!("({}, {})", step["row"], step["column"]));
            let value = |name: &str| values[name].as_str().unwrap_or_else(|| panic!("{name} in {step}"));
            let text = |sum: &str| sum.split(" + ").map(|name| value(name).parse::<i64>().unwrap()).sum::<i64>();
            let own =
                if column.is_empty() { value(row).to_owned() } else { format!("({}, {})", text(row), text(column)) };
            assert_eq!([own.as_str(), step["entry"].as_str().unwrap()], [cell.as_str(); 2], "{name}");
        }
        assert!(writes(&run, grid, [0, 1]).last().unwrap()[1].is_number(), "{name}");
        assert_eq!(run["prints"][0]["text"].as_str().unwrap().trim(), "5", "{name}");
    }
}

#[test]
#[ignore = "needs the languages"]
fn a_value_is_read_and_never_worked_out() {
    // Through an alias, as a whole, and in a call.
    let changes = "row = dist[0]\nrow[1] = 7\ndist[0] = [8] * m\ndist[0].__setitem__(1, -1)\ndist[0][0] = dist[0][2] = -1\nq = deque()";
    let run = watched("a.py", &corpus("flood_table_first.py").replace("q = deque()", changes), "S.D");
    let history = [
        json!(["-1", 7, false]),
        json!(["7", 11, false]),
        json!(["8", 12, false]),
        json!(["-1", 13, false]),
        json!(["1", 49, false]),
    ];
    assert_eq!(writes(&run, "dist", [0, 1]), history);
}

#[test]
#[ignore = "needs the languages"]
fn only_a_time_that_the_rules_refute_is_marked() {
    let marked = |code: String| {
        let run = watched("a.py", &code, "S..D");
        [1, 2].map(|column| writes(&run, "dist", [0, column]).last().unwrap()[2] == true)
    };
    let right = corpus("flood_table_first.py");
    assert_eq!(marked(right.replace("dist[sr][sc] = 0", "dist[sr][sc] = 1")), [false, false], "an offset is allowed");
    assert_eq!(marked(right.replace("= dist[r][c] + 1", "= dist[r][c] + 2")), [false, true]);
}

#[test]
#[ignore = "needs the languages"]
fn a_recursion_has_its_arguments_in_their_order_and_its_late_times_marked() {
    let run = watched("a.c", &corpus("../wrong/recursive_flood.c"), "3 3\n*.X\n..X\nXSD\n");
    let water = run["steps"].as_array().unwrap().iter().filter(|it| it["side"] == "water");
    assert_eq!(Vec::from_iter(water.map(|it| it["entry"].as_str().unwrap())).last(), Some(&"(2, 1, 4)"), "{run}");
    assert_eq!([[0, 1], [1, 0]].map(|cell| writes(&run, "wet", cell).last().unwrap()[2] == true), [false, true]);
}

#[test]
#[ignore = "needs the languages"]
fn a_crash_is_told_in_the_programs_own_words() {
    let run = watched("a.py", &corpus("flood_table_first.py").replace("q = deque()", "q = dist[9][9]"), "S.D");
    assert_eq!(run["prints"][0]["text"], "IndexError: list index out of range\n");
}

#[test]
#[ignore = "needs the languages"]
fn each_print_belongs_to_its_line_on_both_streams() {
    let code = corpus("two_queues_by_level.py")
        .replace("    time += 1\n", "    time += 1\n    print(time, file=sys.stderr)\n");
    let prints = watched("a.py", &code, "S.D")["prints"].clone();
    let told =
        |stream, text, line, steps| json!({ "stream": stream, "text": text, "line": line, "after_steps": steps });
    assert_eq!(
        prints,
        json!([told("stderr", "1\n", 22, 1), told("stderr", "2\n", 22, 2), told("stdout", "2\n", 38, 3)])
    );
}

#[test]
#[ignore = "needs the languages"]
fn half_a_program_is_played_and_told_where_it_stands() {
    let whole = corpus("flood_table_first.py");
    let water = whole[..whole.find("dist[sr][sc] = 0").unwrap()].replace("== \"S\"", "== None");
    let hedgehog = whole
        .replace("== \"*\"", "== None")
        .replace("in \"XD\"", "in \"X\"")
        .replace("if board[nr][nc] == \"X\"", "if board[nr][nc] not in \".D\"");
    for (code, side, said) in [
        (water.clone(), "water", "Your water is right on all"),
        (water.replace("in \"XD\"", "in \"X\""), "water", "your water enters (0,2), the `D`"),
        (hedgehog, "hedgehog", "Your hedgehog is right on all"),
    ] {
        let run = watched("a.py", &code, "2 3\nS.D\n.*.\n");
        let (steps, remark) = (run["steps"].as_array().unwrap(), run["remark"].as_str().unwrap());
        assert!(steps.len() > 1 && steps.iter().all(|step| step["side"] == side), "{run}");
        assert!(remark.contains(said) && remark.contains("There is no code for the"), "{remark}");
    }
}

#[test]
#[ignore = "needs the languages"]
fn a_side_that_moves_unseen_is_not_called_missing() {
    let code = std::fs::read_to_string(support::programs::in_tests("corpus/wrong/steps_by_reference.cpp")).unwrap();
    let by_pointer = code.replace("&nxt = a", "*cell = &a").replace("nxt", "*cell");
    let run = watched("a.cpp", &by_pointer, "3 2\nD*\n..\nS.\n");
    assert!(run["verdict"] == "wrong-answer" && run["remark"].is_null() && run["followed"] == false, "{run}");
}

#[test]
#[ignore = "needs the languages"]
fn a_program_that_needs_more_than_the_lean_header_is_followed() {
    let code =
        corpus("sized_levels_pairs.cpp").replace("int main", "std::bitset<8> spare;\nstd::mt19937 dice;\nint main");
    assert!(code.contains("bits/stdc++.h"));
    assert_eq!(watched("a.cpp", &code, "S..D")["followed"], true);
}

#[cfg(unix)]
#[test]
#[ignore = "needs the languages"]
fn a_forgotten_push_is_shown_in_the_second_of_its_mark() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "map.txt", "S..D");
    write(folder.path(), "a.py", &corpus("two_queues_by_level.py").replace("dochi.append((nx, ny))", "pass"));
    let mut terminal = support::Terminal::floodstep(&["watch", "a.py", "map.txt"], folder.path());
    terminal.shows("is wrong").send("d").shows("(0,1) in second 1, and").shows("second 1  KAKTUS");
    assert_eq!(terminal.send("q").exit_status(), 0);
}

#[test]
#[ignore = "needs the languages"]
fn a_full_log_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let (program, _) = slipped("two_queues.py", "grid[y][x] = \"S\"", "pass", folder.path());
    let report = outcome(floodstep(&["watch", "--time-limit=1"]).arg(program).arg("-").write_stdin("S..XD")).1;
    assert!(report.contains("The log was cut short"), "{report}");
}

#[cfg(unix)]
#[test]
#[ignore = "needs the languages"]
fn keys_go_to_a_lines_runs_and_to_the_line_that_wrote_a_cell() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "map.txt", "S...D");
    write(folder.path(), "a.py", &corpus("flood_table_first.py").replace("dist[sr][sc] = 0", "dist[sr][sc] = 1"));
    let mut terminal = support::Terminal::floodstep(&["watch", "a.py", "map.txt"], folder.path());
    terminal.shows("is wrong").send("c").send(&"\x1b[B".repeat(10)).send("]").shows("44▶").shows("nc=1");
    terminal.send("]]").shows("nc=3").send("[").shows("nc=2").send(".").shows("45▶").send(",").shows("44▶");
    terminal.send("cGmmm").shows("Cells: dist").send("i").shows("line 44").send("\r").shows("44▶");
    assert_eq!(terminal.send("q").exit_status(), 0);
}

#[cfg(unix)]
#[test]
#[ignore = "needs the languages"]
fn a_long_run_opens_with_its_first_steps_and_plays_when_the_rest_comes() {
    let folder = tempfile::tempdir().unwrap();
    let open_row = format!("{}\n", ".".repeat(30));
    write(
        folder.path(),
        "map.txt",
        &format!("S{}{}D", &open_row[1..], open_row.repeat(29).trim_end().strip_suffix('.').unwrap()),
    );
    // Only a copy that gets to the end is held up, and one with a short log does not.
    let slow_end = "import os, time\nif 'FLOODSTEP_LOG' in os.environ and n == 30:\n    time.sleep(3)\n";
    write(folder.path(), "a.py", &(corpus("flood_table_first.py") + slow_end));
    let mut terminal = support::Terminal::floodstep(&["watch", "a.py", "map.txt"], folder.path());
    terminal.shows("These are the first steps").send("ll").shows("second 2").send("h").shows("second 1");
    terminal.send("h").shows("second 0").shows("second 3").send("G").shows("Escaped in 58");
    assert_eq!(terminal.send("q").exit_status(), 0);
}

#[cfg(unix)]
#[test]
#[ignore = "needs the languages"]
fn a_program_that_crashes_before_its_search_is_played_line_by_line() {
    let folder = tempfile::tempdir().unwrap();
    let code = fs::read_to_string(support::programs::source("two_queues.py"))
        .unwrap()
        .replace("STEPS = ", "half = rows // 2\nSTEPS = 1 // 0 or ");
    write(folder.path(), "a.py", &code);
    let mut terminal = support::Terminal::floodstep(&["watch", "a.py", "two-ways"], folder.path());
    assert_eq!(terminal.shows("half=2").shows("ZeroDivisionError").send("q").exit_status(), 0);
}
