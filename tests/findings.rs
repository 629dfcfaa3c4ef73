//! What `check` and `watch` say of wrong programs is true, and names the idea. `.ci/run` installs the languages.

mod support;

use std::path::Path;
use std::{env, fs};

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::{Value, json};
use support::programs::{finding_with, in_tests, json_of, model, slipped, write};
use support::{floodstep, outcome};

/// The facts of a finding that an independent log does not bear out, one a line.
fn refuted(program: &Path, finding: &Value) -> String {
    let mut witness = assert_cmd::Command::new("python3");
    let (status, facts, messages) =
        outcome(witness.arg(in_tests("support/witness.py")).arg(program).write_stdin(finding.to_string()));
    assert_eq!(status, 0, "{messages}");
    facts
}

/// One word or sign for another, somewhere in the program.
fn changed(code: &str, random: &mut TestRng) -> String {
    #[rustfmt::skip]
    const CHANGES: &[(&str, &str)] = &[
        (" < ", " <= "), (" <= ", " < "), (" >= ", " > "), (" > ", " >= "), (" == ", " != "), (" != ", " == "),
        (" and ", " or "), (" or ", " and "), ("not ", ""), (" + 1", ""), (" + 1", " + 2"), ("= 0", "= 1"), ("-1", "0"),
        ("popleft", "pop"), ("continue", "break"), ("'.'", "'*'"), ("'*'", "'.'"), ("'S'", "'.'"), ("'D'", "'X'"),
        ("XD", "X"), ("[nx]", "[x]"), ("[nr]", "[r]"), ("[ny]", "[y]"), ("range(4)", "range(3)"), ("range(len(", "range(0*len("),
        ("for _ in range(len(water))", "while water"), ("INF = int(1e9)", "INF = 3"),
    ];
    let places: Vec<_> =
        CHANGES.iter().flat_map(|(old, new)| code.match_indices(old).map(move |(at, _)| (at, old, new))).collect();
    let (at, old, new) = places[random.next_u32() as usize % places.len()];
    [&code[..at], new, &code[at + old.len()..]].concat()
}

/// `CHANGED_PROGRAMS` sets how many are tried.
#[test]
#[ignore = "needs the languages"]
fn every_fact_of_a_finding_is_in_an_independent_log() {
    let right = [
        ("two_queues_by_level.py", "boj3055"),
        ("flood_table_first.py", "boj3055"),
        ("runner_checked_on_pop.py", "boj3055"),
        ("fire_two_tables.py", "boj4179"),
    ];
    let (mut random, mut facts) = (TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]), 0);
    let count = env::var("CHANGED_PROGRAMS").map_or(16, |count| count.parse().unwrap());
    for (name, judge) in right.into_iter().cycle().take(count) {
        let (mut code, folder) =
            (fs::read_to_string(in_tests("corpus/right").join(name)).unwrap(), tempfile::tempdir().unwrap());
        (0..1 + random.next_u32() % 2).for_each(|_| code = changed(&code, &mut random));
        let program = write(folder.path(), name, &code);
        let report =
            json_of(floodstep(&["check", "--json", "--time-limit=1", "--random=10", "--problem", judge]).arg(&program));
        let others = report["other_findings"].as_array().into_iter().flatten();
        for finding in others.chain(report["finding"].is_object().then_some(&report["finding"])) {
            println!("{name} on {}: {}", finding["map"], finding["text"]);
            assert_eq!(refuted(&program, finding), "", "{finding}\n{code}");
            facts += finding["evidence"].as_array().unwrap().len();
        }
    }
    assert!(facts >= count / 2, "only {facts} facts were told");
}

#[test]
#[ignore = "needs the languages"]
fn the_independent_log_refutes_what_is_false() {
    let evidence = json!([
        { "fact": "reached", "side": "hedgehog", "cell": [0, 1], "second": 2 },
        { "fact": "due", "side": "water", "cell": [0, 1], "second": 1 },
        { "fact": "ground", "cell": [0, 1], "symbol": "X" },
        { "fact": "tested", "line": 39, "code": "graph[nx][ny] == 'X'", "outcome": true },
        { "fact": "read", "line": null, "name": "graph", "cell": [0, 1], "value": "*" },
        { "fact": "wrote", "line": 28, "name": "graph", "cell": [0, 1], "value": "S" },
    ]);
    let finding = json!({ "map": ["S.D"], "evidence": evidence });
    assert_eq!(refuted(&in_tests("corpus/right/two_queues_by_level.py"), &finding).lines().count(), 6);
}

#[test]
#[ignore = "needs the languages"]
fn each_idea_is_named_at_its_line_with_a_lesson_that_exists() {
    let lessons = outcome(&mut floodstep(&["learn", "--list"])).1;
    for (name, judge, kind, line, said) in [
        ("marks_late.py", "boj3055", "pushed-again", 29, "marks a cell only when its turn comes"),
        ("recursive_walk.py", "boj3055", "depth-first", 24, "The shortest way takes 2"),
        ("each_spring_in_turn.py", "boj3055", "search-per-source", 41, "all start in one queue"),
        ("each_spring_with_pairs.js", "boj3055", "search-per-source", 8, "all start in one queue"),
        ("recursion_tests_on_entry.c", "boj3055", "depth-first", 12, "The shortest way takes 2"),
        ("edge_on_push.py", "boj4179", "start-not-tested", 21, "starts on the border"),
        ("person_then_fire.java", "boj4179", "runner-first", 45, "comes first in each second"),
        ("spreads_each_pop.py", "boj3055", "hazard-clock", 30, "not once a second"),
        ("scan_in_place.cpp", "boj3055", "hazard-clock", 14, "only just marked"),
        ("building_shared_fires.py", "boj5427", "leftover-state", 6, "`fire` has a size of"),
        ("fire_in_a_list.py", "boj4179", "slow-line", 21, "looks through `burnt`"),
    ] {
        let mut check = floodstep(&["check", "--json", "--time-limit=1", "--problem", judge]);
        let finding = &json_of(check.arg(in_tests("corpus/wrong").join(name)))["finding"];
        assert_eq!((&finding["kind"], &finding["line"]), (&json!(kind), &json!(line)), "{name}: {}", finding["text"]);
        let (text, lesson) = (finding["text"].as_str().unwrap(), finding["lesson"].as_str().unwrap());
        assert!(text.contains(said) && text.contains(&format!("learn {lesson}`")), "{name}: {text}");
        assert!(lessons.contains(&format!(" {lesson} ")), "{lesson}");
    }
    // It floods the map anew for each pop, so its log is cut short even on a small map that it gets right.
    let mut check = floodstep(&["check", "--json", "--time-limit=0.3", "--problem=boj3055"]);
    let finding = &json_of(check.arg(in_tests("corpus/wrong/grid_for_each_second.js")))["finding"];
    assert!(finding.is_null() || finding["kind"] == "slow-line", "{finding}");
}

#[test]
#[ignore = "needs the languages"]
fn a_large_map_is_never_printed_and_a_small_one_is_watched_in_its_place() {
    let run = |command| outcome(floodstep(&[command, "--time-limit=1"]).arg(in_tests("corpus/wrong/marks_late.py")));
    for (status, report, _) in [run("check"), run("watch")] {
        assert!(status == 1 && report.contains("7 7\n") && !report.contains(&".".repeat(25)), "{report}");
    }
}

#[test]
#[ignore = "needs the languages"]
fn watch_gives_the_whole_input_to_a_program_with_leftover_state() {
    let program = in_tests("corpus/wrong/building_shared_fires.py");
    let input = json_of(floodstep(&["check", "--json"]).arg(&program))["input"].as_str().unwrap().to_owned();
    let watch =
        |options: &[&str]| json_of(floodstep(&["watch", "--json"]).arg(&program).args(options).write_stdin(&*input));
    for run in [watch(&[]), watch(&["-"])] {
        assert_eq!((&run["finding"]["kind"], &run["followed"]), (&json!("leftover-state"), &json!(true)), "{run}");
    }
    assert_eq!(watch(&["-", "--case=2"])["verdict"], "passed");
}

#[test]
#[ignore = "needs the languages"]
fn a_corner_case_hides_no_second_fault() {
    let (folder, code) =
        (tempfile::tempdir().unwrap(), fs::read_to_string(in_tests("corpus/wrong/edge_on_push.py")).unwrap());
    let program = write(folder.path(), "main.py", &code.replace("appendleft", "append"));
    let report = json_of(floodstep(&["check", "--json", "--problem=boj4179"]).arg(program));
    let kinds = [&report["finding"]["kind"], &report["other_findings"][0]["kind"]];
    assert!(kinds == ["start-not-tested", "runner-first"], "{report}");
}

#[test]
#[ignore = "needs the languages"]
fn what_failures_have_in_common_is_put_to_the_test() {
    // The springs keep the time 0, which also means "never", so the runner can leave through a single one.
    let code = fs::read_to_string(in_tests("corpus/right/fire_two_tables.py")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let code = code.replace("fire[i][j] = 1", "pass").replace("> jihoon[y][x] + 1", "> jihoon[y][x]");
    let report = json_of(floodstep(&["check", "--json"]).arg(write(folder.path(), "main.py", &code)));
    assert_eq!(report["only_with"], json!([]), "{report}");
}

#[test]
#[ignore = "needs the languages"]
fn an_answer_that_is_never_printed_is_traced_to_the_call() {
    let (folder, code) = (tempfile::tempdir().unwrap(), model("python"));
    let line = code.lines().position(|line| line.starts_with("print(")).unwrap() + 1;
    let program = write(folder.path(), "main.py", &code.replace("print(escape())", "escape()"));
    let finding = &json_of(floodstep(&["check", "--json"]).arg(program))["finding"];
    assert!(finding["line"] == line && finding["text"].as_str().unwrap().contains("what it returns"), "{finding}");
}

#[test]
#[ignore = "needs the languages"]
fn the_change_is_shown_only_on_request() {
    let folder = tempfile::tempdir().unwrap();
    slipped("two_queues.py", "time = 0", "time = 1", folder.path());
    for command in ["check", "watch"] {
        let says =
            |options: &[&str]| outcome(floodstep(&[command, "two_queues.py"]).args(options).current_dir(&folder)).1;
        let (plain, asked) = (says(&[]), says(&["--fix"]));
        assert!(plain.contains("change at line 19") && !plain.contains("time = 0"), "{plain}");
        assert!(asked.contains("With `time = 0` in place of `time = 1`"), "{asked}");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs the languages"]
fn watch_shows_the_change_at_a_key() {
    let folder = tempfile::tempdir().unwrap();
    slipped("two_queues.py", "time = 0", "time = 1", folder.path());
    let mut terminal = support::Terminal::floodstep(&["watch", "two_queues.py"], folder.path());
    assert!(!terminal.shows("change at line 19").text().contains("time = 0"));
    assert_eq!(terminal.send("F").shows("With `time = 0`").send("q").exit_status(), 0);
}

#[test]
#[ignore = "needs the languages"]
fn a_loop_over_a_list_is_never_the_one_that_does_not_end() {
    let folder = tempfile::tempdir().unwrap();
    let code = fs::read_to_string(in_tests("corpus/right/fresh_list_each_second.py")).unwrap();
    let stuck = code.replace("    paws = new_paws\n", "");
    for code in [stuck.replace("paws and answer == \"KAKTUS\"", "True"), stuck] {
        let report =
            json_of(floodstep(&["check", "--json", "--problem=boj3055"]).arg(write(folder.path(), "a.py", &code)));
        let text = report["finding"]["text"].to_string();
        assert!(text.contains("The loop on line 7 was still going round"), "{text}");
    }
}

#[test]
#[ignore = "needs the languages"]
fn a_forgotten_line_is_told_as_what_is_missing() {
    for (name, judge, forgotten, said) in [
        ("two_queues_by_level.py", "boj3055", "water.append((nx, ny))", "line 28 only marks"),
        ("two_queues_by_level.py", "boj3055", "dochi.append((nx, ny))", "line 40 only marks (0,1)"),
        ("two_queues_by_level.py", "boj3055", "time += 1", "starts at 0 on line 19, and no line"),
        ("maze_written_in_place.py", "boj2178", "queue.append((nx, ny))", "line 23 only marks"),
        ("tomato_days_in_box.py", "boj7576", "q.append((nr, nc))", "line 19 only marks"),
        ("fire_two_tables.py", "boj4179", "fq.append((ny, nx))", "line 14 only marks"),
        ("tomato_levels_unripe_count.cpp", "boj7576", "Q.pop();", "Line 31 only looks at the next entry of `Q`"),
    ] {
        let (code, folder) =
            (fs::read_to_string(in_tests("corpus/right").join(name)).unwrap(), tempfile::tempdir().unwrap());
        let program =
            write(folder.path(), name, &code.replace(forgotten, if name.ends_with("py") { "pass" } else { "" }));
        let finding =
            &json_of(floodstep(&["check", "--json", "--time-limit=0.5", "--problem", judge]).arg(&program))["finding"];
        assert!(finding["text"].to_string().contains(said), "without {forgotten}: {finding}");
    }
}

#[test]
#[ignore = "needs the languages"]
fn a_good_path_is_never_called_a_bad_one() {
    let (code, folder) =
        (fs::read_to_string(in_tests("corpus/right/monsters_letter_trail.py")).unwrap(), tempfile::tempdir().unwrap());
    let text_with = |old, new| {
        let program = write(folder.path(), "a.py", &code.replace(old, new));
        json_of(floodstep(&["check", "--json", "--problem=cses1194"]).arg(program))["finding"]["text"].to_string()
    };
    assert!(text_with("reversed(path)", "path").contains("The path that line 30 prints is wrong. In step 1"));
    assert!(
        text_with("len(path)", "len(path) + 1").contains("Line 29 has the program print `1`, but the judge wants `0`")
    );
    let goes_on = text_with("            return\n", "\n");
    assert!(goes_on.contains("Line 37 prints `NO`, which is no part of the answer"), "{goes_on}");
}

#[test]
#[ignore = "needs the languages"]
fn a_read_before_the_test_of_the_bounds_is_not_put_down_to_a_small_array() {
    let (code, folder) =
        (fs::read_to_string(in_tests("corpus/right/flood_table_first.py")).unwrap(), tempfile::tempdir().unwrap());
    for (bounds, said) in [(26, "`board` before the bounds are tested, on line 28"), (39, "are tested, on line 41")] {
        let mut lines: Vec<&str> = code.lines().collect();
        lines.swap(bounds - 1, bounds + 1);
        let program = write(folder.path(), "a.py", &lines.join("\n"));
        let finding = &json_of(floodstep(&["check", "--json", "--problem=boj3055"]).arg(program))["finding"];
        assert!(finding["line"] == bounds && finding["text"].to_string().contains(said), "{finding}");
    }
}

#[test]
#[ignore = "needs the languages"]
fn a_fault_that_upsets_the_whole_search_is_told_as_what_it_is() {
    for (name, change, said) in [
        ("flood_table_first.py", ["    q.append((r, c))", "q.append((r, c))"], "line 15 pushes (0,1), which holds '.'"),
        ("fresh_list_each_second.py", ["== \"*\"", "!= \"*\""], "line 3 pushes (0,1), which holds '.'"),
        (
            "two_queues_by_level.py",
            ["== '.':", "!= '.':"],
            "Line 39 lets the hedgehog into (0,1) in second 1, but that",
        ),
        (
            "two_queues_by_level.py",
            ["    dochi.append((nx, ny))", "dochi.append((nx, ny))"],
            "Line 41 lets the hedgehog",
        ),
        ("sized_levels_pairs.cpp", ["moveQ.push({i, j})", "moveQ.push({j, i})"], "with its row and column swapped"),
        (
            "sized_levels_pairs.cpp",
            ["if (board[i][j] == 'S')", "visited[i][j] = true; if (board[i][j] == 'S')"],
            "`visited[nx][ny]` on line 36 is true",
        ),
        ("runner_first_wet_table.java", ["wet[ny][nx] = true;", ""], "no line was seen to mark"),
        (
            "two_queues_by_level.py",
            ["water.append((i, j))", "water = deque([(i, j)])"],
            "gives `water` a new value for each spring",
        ),
        ("array_queues.c", ["sy[stail++] = y", "sy[stail++] = x"], "tries (0,1), but line 49 pushes (0,0)"),
        ("two_queues_by_level.py", ["graph[nx][ny] = '*'", "pass"], "Line 29 pushes (0,1) for the water of second 1"),
        (
            "runner_checked_on_pop.py",
            [
                "    for j in range(c):\n        if arr[i][j] == '*'",
                "    for j in range(j):\n        if arr[i][j] == '*'",
            ],
            "not seen to set out from the spring",
        ),
    ] {
        let text = finding_with(name, "boj3055", change);
        assert!(text.contains(said), "{name} with {change:?}: {text}");
    }
}

#[test]
#[ignore = "needs the languages"]
fn a_log_that_is_hard_to_read_blames_no_right_line() {
    for (name, judge, change, untrue) in [
        ("objects_and_map.js", "boj3055", ["times.set(key(next), t);", ""], "starts the"),
        ("fire_typed_arrays.js", "boj4179", ["!taken[i * m + j]", "!taken[i * i + j]"], "(0,1)"),
        ("maze_count_in_queue.js", "boj2178", ["while (queue.length)", "if (queue.length)"], "no push"),
        ("maze_count_in_queue.js", "boj2178", ["visited[ny][nx] = true", "visited[ny][N] = true"], "starts the"),
        ("signed_numbers_grid.c", "boj3055", ["while (front != rear)", "while (front == rear)"], "picks out"),
        ("runner_checked_on_pop.py", "boj3055", ["for _ in range(r)]", "for _ in range(c)]"], "only a part"),
        ("building_swapped_lists.py", "boj5427", ["and g[r - 1][c]", "and g[c - 1][c]"], "has to come first"),
        ("signed_numbers_grid.c", "boj3055", ["visit(p, p - 64);", ""], "ends the loop"),
        ("maze_counted_from_one.c", "boj2178", ["map[nr][nc] == 1", "map[nc][nc] == 1"], "turns down"),
        (
            "maze_counted_from_one.c",
            "boj2178",
            ["int c = qc[front];\n        front++;", "int c = qc[++front];"],
            "waits",
        ),
        (
            "ring_buffer_struct.c",
            "boj3055",
            ["if (forest[n.row][n.col] != '.')", "table[n.row][n.col] = t; if (forest[n.row][n.col] != '.')"],
            "in second 0",
        ),
        ("building_swapped_lists.py", "boj5427", ["g[r][c] == '@'", "g[r][c] != '@'"], "picked up"),
        ("building_swapped_lists.py", "boj5427", ["g[r + 1][c] = mark", "g[c + 1][c] = mark"], "is made on"),
        ("building_swapped_lists.py", "boj5427", ["    out.append((r - 1, c))", "out.append((r - 1, c))"], "The count"),
        ("maze_written_in_place.py", "boj2178", ["queue.append((nx, ny))", "queue.append((ny, nx))"], "worked out"),
        ("fire_border_on_pop.cpp", "boj4179", ["yy >= r", "yy >= i"], "moves before"),
        ("building_reset_globals.cpp", "boj5427", ["fireAt[y][x] + 1", "fireAt[y][x]"], "The loop at"),
        ("fire_two_tables.py", "boj4179", ["jq.append((i, j))", "jq.append((C, j))"], "edge"),
        ("fresh_list_each_second.py", "boj3055", ["print(answer)", ""], "turns that cell down"),
        ("objects_and_map.js", "boj3055", ["queue.length", "starts.length"], "does not count"),
        ("objects_and_map.js", "boj3055", ["t < limit", "t <= limit"], "seen to mark"),
        ("fire_typed_arrays.js", "boj4179", ["return this.back - this.front;", ""], "picked up"),
        ("building_swapped_lists.py", "boj5427", ["r < h - 1 and", "r < h - 1 or"], "line 7"),
        ("fire_two_tables.py", "boj4179", ["jq.append((ny, nx))", "jq.append((x, nx))"], "comes from line 22"),
        ("maze_written_in_place.py", "boj2178", ["[n - 1][m - 1]", "[n - 1][m]"], "bounds are tested"),
        ("building_swapped_lists.py", "boj5427", ["g[r + 1][c] = mark", "g[r + 1][r] = mark"], "when it is popped"),
        ("packed_lists.java", "boj3055", ["home = true;", ""], "turns that cell down"),
        ("packed_lists.java", "boj3055", ["enter(p - 1,", "enter(p,"], "does not go on"),
        (
            "sized_levels_pairs.cpp",
            "boj3055",
            ["if (board[nx][ny] == '*' || board[nx][ny] == 'X') continue;", ""],
            "Line 37",
        ),
    ] {
        let text = finding_with(name, judge, change);
        assert!(!text.contains(untrue), "{name} with {change:?}: {text}");
    }
}

#[test]
#[ignore = "needs the languages"]
fn a_search_that_nothing_calls_is_named() {
    for instead in ["print('IMPOSSIBLE')", "run\nprint('IMPOSSIBLE')"] {
        let text = finding_with("fire_two_tables.py", "boj4179", ["print(run())", instead]);
        assert!(text.contains("has a search in it, but no line calls it"), "{text}");
    }
}

#[test]
#[ignore = "needs the languages"]
fn only_what_was_seen_is_said_of_the_input_and_of_the_maps_tried() {
    let folder = tempfile::tempdir().unwrap();
    let report = |judge: &str, code: &str| {
        let program = write(folder.path(), "main.py", code);
        let report = outcome(floodstep(&["check", "--problem", judge]).arg(program)).1;
        report.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let reads_a_file =
        report("boj3055", "text = open('in.txt').read()\nprint(len(text) if '*' in text else 'KAKTUS')\n");
    assert!(reads_a_file.contains("read standard input in its place") && !reads_a_file.contains("not seen to read"));
    let code = fs::read_to_string(in_tests("corpus/right/fire_two_tables.py")).unwrap();
    let slipped = report("boj4179", &code.replace("fire[y][x] + 1", "fire[y][x] + 2"));
    assert!(slipped.contains("The largest maps were not among them"), "{slipped}");
}

#[test]
#[ignore = "needs the languages"]
fn a_hedgehog_that_is_stuck_is_no_reason_to_blame_the_water() {
    for (name, old, new) in [
        ("objects_and_map.js", "times.set(key(next), t);", ""),
        ("two_queues_by_level.py", "graph[nx][ny] == '.':", "False:"),
    ] {
        let code = fs::read_to_string(in_tests("corpus/right").join(name)).unwrap();
        let folder = tempfile::tempdir().unwrap();
        let program = write(folder.path(), name, &code.replace(old, new));
        let (status, report, _) = outcome(floodstep(&["check"]).arg(program));
        assert!(status == 1 && !report.contains("On the map"), "{report}");
    }
}
