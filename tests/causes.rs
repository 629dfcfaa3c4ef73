//! The mistakes that learners often make are told by their cause. `.ci/run` installs the languages.

mod support;

use std::fs;

use support::programs::{finding_with, in_tests, json_of, write};
use support::{floodstep, outcome};

#[test]
#[ignore = "needs the languages"]
fn a_common_mistake_is_told_by_its_cause() {
    for (name, judge, kind, said) in [
        ("last_fire_only.cpp", "boj4179", "wrong-start", "gives `fy` a new value for each blaze"),
        ("maze_rows_all_one.js", "boj2178", "shared-rows", "makes a single row"),
        ("copies_only_the_list.py", "boj3055", "shared-rows", "`tmp` and `board` share the rows"),
        ("exit_sides_swapped.cpp", "boj4179", "false-goal", "(1,2) in second 1, which is no way out"),
        ("best_never_reset.java", "boj5427", "leftover-state", "Line 44 changes it, and no line sets it back"),
        ("sentinels_drop_on_pop.cpp", "boj3055", "missed-step", "may leave a cell in the very second"),
        ("side_from_the_grid.py", "boj3055", "missed-step", "`graph[x][y] == 'S'` on line 16 is false"),
        ("maze_flat_wraps.js", "boj2178", "illegal-step", "opposite ends of two rows"),
        ("size_asked_each_round.cpp", "boj3055", "hazard-clock", "asks for the size of `dochi` each time round"),
        ("maze_counts_pops.py", "boj2178", "miscount", "counts each cell that is popped"),
        ("first_flood_skipped.py", "boj3055", "runner-first", "before the hedgehog's first step"),
        ("stops_with_the_water.cpp", "boj3055", "missed-step", "ends the search while (0,1) still waits"),
        ("gives_up_at_first_burn.py", "boj4179", "missed-step", "ends the search while (2,1) still waits"),
        ("fire_in_the_frame.java", "boj5427", "illegal-step", "lets the fire into (-1,0)"),
        ("never_is_too_soon.java", "boj3055", "missed-step", "Such a cell is safe at any time"),
        (
            "one_visited_for_both.py",
            "boj3055",
            "missed-step",
            "`True` in `visited`, which line 28 set. But the water is due there only in second 2",
        ),
        ("ties_at_the_border.py", "boj4179", "illegal-step", "Line 36 lets the runner into"),
        ("reads_line_breaks.cpp", "boj3055", "wrong-start", "has a line break at (0,0)"),
        ("empty_first_row.java", "boj5427", "crash", "its row of `map`, which line 41 makes"),
        ("maze_joins_strings.js", "boj2178", "miscount", "worked out on line 11"),
        ("scan_before_the_queue.py", "boj3055", "hazard-clock", "The scan at line 7"),
        ("rows_for_a_small_map.cpp", "boj5427", "crash", "a length of 102, and this map has a side of 103"),
        ("two_recursions.c", "boj3055", "depth-first", "by (1,1), and there is a way of 2"),
        ("floods_when_time_changes.py", "boj3055", "runner-first", "Line 37 does not let the water spread"),
        ("queue_made_for_each_spring.cpp", "boj3055", "search-per-source", "only after the search from another"),
        ("dropped_on_the_border.java", "boj4179", "missed-step", "on line 41 is true, so the search does not go on"),
        ("one_spring_or_a_crash.py", "boj3055", "crash", "Line 41 gives `wi` a value only where it finds a spring"),
        ("maze_recurses_for_each_pop.py", "boj2178", "crash", "Line 27 calls `search` from within itself"),
        ("tomato_greatest_row.py", "boj7576", "miscount", "worked out on line 28"),
        ("monster_takes_the_exit.py", "cses1194", "miscount", "a step of the monsters, from (2,1)"),
        ("fire_marked_on_pop.java", "boj4179", "illegal-step", "line 41 marks a cell only when it is popped"),
        ("last_exit_wins.cpp", "boj4179", "miscount", "sets it again from (0,1)"),
        ("border_patch_is_zero.py", "boj4179", "early-end", "line 18 answers `0` at once"),
        ("exits_after_one_map.py", "boj5427", "early-end", "Line 29 ends the whole program"),
        ("maze_counts_in_bytes.c", "boj2178", "miscount", "counts only up to 127"),
        ("empty_path_is_false.py", "cses1194", "goal-missed", "`path` on line 35 is false"),
        ("maze_row_as_one_number.cpp", "boj2178", "wrong-start", "line 10 takes them for one number"),
        ("maze_digit_as_character.cpp", "boj2178", "missed-step", "The character '1' and the number 1"),
        ("maze_four_ifs_too_tight.cpp", "boj2178", "missed-step", "`y-1>0` on line 16 is false"),
    ] {
        let mut check = floodstep(&["check", "--json", "--problem", judge]);
        let finding = &json_of(check.arg(in_tests("corpus/wrong").join(name)))["finding"];
        assert!(finding["kind"] == kind && finding["text"].as_str().unwrap().contains(said), "{name}: {finding}");
    }
}

#[test]
#[ignore = "needs the languages"]
fn a_first_step_that_is_taken_by_hand_is_a_step_from_the_start() {
    let code = fs::read_to_string(in_tests("corpus/wrong/recursion_tests_on_entry.c")).unwrap();
    let by_hand = code.replace("dfs(sx,sy,0);", "v[sx][sy]=1; for(int k=0;k<4;k++) dfs(sx+dx[k],sy+dy[k],1);");
    assert_ne!(by_hand, code);
    let folder = tempfile::tempdir().unwrap();
    let report =
        json_of(floodstep(&["check", "--json", "--problem=boj3055"]).arg(write(folder.path(), "a.c", &by_hand)));
    assert!(report["finding"]["text"].to_string().contains("in 4 steps"), "{report}");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs the languages"]
fn a_program_that_opens_standard_input_by_name_is_given_no_file() {
    let (_, report, _) =
        outcome(floodstep(&["check", "--problem=boj2178"]).arg(in_tests("corpus/wrong/maze_rows_all_one.js")));
    assert!(report.contains("single row") && !report.contains("input file"), "{report}");
}

#[cfg(unix)]
#[test]
#[ignore = "needs the languages"]
fn memory_is_put_down_to_the_line_that_takes_it() {
    let change = ["        jq.append((ny, nx))", "        jq.append((ny, nx)); kept.append([ny] * 2000)"];
    let (code, folder) =
        (fs::read_to_string(in_tests("corpus/right/fire_two_tables.py")).unwrap(), tempfile::tempdir().unwrap());
    let program = write(folder.path(), "a.py", &format!("kept = []\n{}", code.replace(change[0], change[1])));
    let finding = &json_of(floodstep(&["check", "--json", "--memory-limit=100"]).arg(program))["finding"];
    assert!(finding["kind"] == "hungry-lines" && finding["line"] == 30, "{finding}");
}

#[test]
#[ignore = "needs the languages"]
fn an_answer_that_gets_lost_is_no_fault_of_the_search() {
    for (print, said) in [
        ("PrintWriter out = new PrintWriter(System.out); out.print(sb);", "`out` keeps its text until `flush`"),
        ("System.setOut(new PrintStream(new File(\"out.txt\"))); System.out.print(sb);", "opens a file to write to"),
    ] {
        let text = finding_with("building_one_queue.java", "boj5427", ["System.out.print(sb);", print]);
        assert!(text.contains(said), "{text}");
    }
    let text = finding_with("building_one_queue.java", "boj5427", ["System.out.print(sb);", ""]);
    assert!(!text.contains("still waits"), "{text}");
}

#[test]
#[ignore = "needs the languages"]
fn a_map_that_is_left_half_read_fails_and_no_map_is_named_for_the_crash() {
    let program = in_tests("corpus/wrong/answers_while_reading.java");
    let (_, report, _) = outcome(floodstep(&["check", "--problem=boj5427"]).arg(program));
    assert!(report.contains("Crash (exit status 1) on this input of 2 maps"), "{report}");
}

#[test]
#[ignore = "needs the languages"]
fn a_corner_case_with_a_cause_of_its_own_hides_no_other() {
    let program = in_tests("corpus/wrong/border_patch_is_zero.py");
    let report = json_of(floodstep(&["check", "--json", "--problem=boj4179"]).arg(program));
    assert!(report["finding"]["line"] == 18 && report["other_findings"][0]["line"] == 28, "{report}");
}

#[test]
#[ignore = "needs the languages"]
fn a_search_of_another_kind_gets_no_wrong_start() {
    for (name, judge) in [("maze_table_in_one_pass.py", "boj2178"), ("asks_its_neighbours.py", "boj3055")] {
        let report =
            json_of(floodstep(&["check", "--json", "--problem", judge]).arg(in_tests("corpus/wrong").join(name)));
        assert!(report["verdict"] == "wrong-answer" && report["finding"]["kind"] != "wrong-start", "{report}");
    }
}

#[test]
#[ignore = "needs the languages"]
fn pops_are_seen_where_the_first_direction_is_a_leap() {
    let code = fs::read_to_string(in_tests("corpus/wrong/maze_row_as_one_number.cpp")).unwrap();
    let code = code.replace("\"%d\",&a", "\"%1d\",&a").replace("dx[]={0,0,", "dx[]={1,0,");
    let folder = tempfile::tempdir().unwrap();
    let report =
        json_of(floodstep(&["check", "--json", "--problem=boj2178"]).arg(write(folder.path(), "a.cpp", &code)));
    assert!(report["finding"]["line"] == 5 && report["finding"]["kind"] != "miscount", "{report}");
}

#[test]
#[ignore = "needs the languages"]
fn a_place_in_the_input_is_no_leftover_state() {
    let (code, folder) =
        (fs::read_to_string(in_tests("corpus/wrong/cursor_one_short.js")).unwrap(), tempfile::tempdir().unwrap());
    for code in [code.replace("p += h;", ""), code] {
        let report =
            json_of(floodstep(&["check", "--json", "--problem=boj5427"]).arg(write(folder.path(), "a.js", &code)));
        assert!(report["verdict"] != "passed" && report["finding"]["kind"] != "leftover-state", "{report}");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs the languages"]
fn no_change_is_shown_that_passes_by_leaving_an_array() {
    let program = in_tests("corpus/wrong/reads_line_breaks.cpp");
    let finding = &json_of(floodstep(&["check", "--json", "--fix", "--problem=boj3055"]).arg(program))["finding"];
    assert!(finding["line"] == 10 && !finding["fix"].to_string().contains("-1"), "{finding}");
}
