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
            "`True` in `visited`, which line 28 set. The water gets there only in second 2",
        ),
        ("ties_at_the_border.py", "boj4179", "illegal-step", "Line 36 lets the runner into"),
        ("reads_line_breaks.cpp", "boj3055", "wrong-start", "has a line break at (0,0)"),
        ("empty_first_row.java", "boj5427", "crash", "its row of `map`, which line 41 makes"),
        ("maze_joins_strings.js", "boj2178", "miscount", "worked out on line 11"),
        ("scan_before_the_queue.py", "boj3055", "hazard-clock", "The scan at line 7"),
        ("rows_for_a_small_map.cpp", "boj5427", "crash", "a length of 102, and this map has a side of 103"),
        ("two_recursions.c", "boj3055", "depth-first", "through (1,1). The shortest way takes 2"),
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
        ("both_by_scans.c", "boj3055", "hazard-clock", "The scan at line 13"),
        ("first_exit_in_reading_order.py", "boj5427", "miscount", "gives the answer for (0,0), of second 1"),
        ("finds_one_monster.py", "cses1194", "wrong-start", "Line 12 is where it would be picked up"),
        ("maze_fills_its_queue.c", "boj2178", "pushed-again", "Line 29 marks a cell only when its turn comes"),
        ("tomato_break_leaves_one_loop.py", "boj7576", "coverage", "line 29 sets `day` too"),
        ("tomato_flat_wraps.js", "boj7576", "illegal-step", "opposite ends of two rows"),
        ("tomato_counted_twice.java", "boj7576", "pushed-again", "a second time"),
        ("tomato_waits_for_ever.java", "boj7576", "endless-loop", "has to end when a round reaches nothing new"),
        ("tomato_decides_beforehand.py", "boj7576", "coverage", "`possible()` on line 36 is true"),
        ("maze_range_for_both_sides.py", "boj2178", "missed-step", "on line 14 turns down 2 of"),
        ("rains_for_each_pop.py", "boj3055", "hazard-clock", "Line 24 spreads the water again"),
        ("lists_the_water_for_each_pop.py", "boj3055", "hazard-clock", "Line 27 spreads the water again"),
        ("tile_through_a_variable.js", "boj3055", "hazard-clock", "The loop at line 16"),
        ("too_few_rounds.cpp", "boj3055", "missed-step", "`t <= r + c` on line 15 is false"),
        ("fire_ignores_walls.cpp", "boj4179", "illegal-step", "Line 27 lets the fire into"),
        ("maze_right_and_down.py", "boj2178", "fixed-order", "line 11 works out (2,0) in `dp`"),
        ("monsters_any_route_by_recursion.cpp", "cses1194", "depth-first", "Line 25 calls the search again"),
        ("nearest_exits_compared.py", "boj4179", "goal-missed", "`me < fire` on line 28 is false"),
        ("two_searches_meet_on_the_start.c", "boj3055", "illegal-step", "Line 61 lets the hedgehog into"),
        ("springs_wait_in_a_list.cpp", "boj3055", "search-per-source", "Line 46 starts from the spring"),
        ("fire_takes_the_frame.py", "boj4179", "illegal-step", "lets the fire into (-1,0)"),
        ("fire_ends_the_search.py", "boj5427", "missed-step", "ends the search while (0,0) still waits"),
        ("maze_queue_too_short.c", "boj2178", "crash", "index 1000 of `qx`"),
        ("fire_as_the_crow_flies.py", "boj4179", "missed-step", "`burned(ni, nj, now)` on line 30 is true"),
        ("cleared_with_sides_swapped.cpp", "boj5427", "leftover-state", "The loops from line 18 clear `Visit`"),
        ("look_ahead_skips_the_edge.cpp", "boj5427", "illegal-step", "Line 23 lets the runner into"),
        ("answers_pile_up.java", "boj5427", "misprint", "prints the answers of the earlier maps again"),
        ("answers_on_one_line.cpp", "boj5427", "misprint", "no line break after an answer"),
        ("maze_never_goes_left.cpp", "boj2178", "missed-step", "Line 32 works out where a step leads"),
        ("far_edges_are_no_exits.cpp", "boj4179", "goal-missed", "the test on line 31"),
        ("cells_as_objects.java", "boj5427", "illegal-step", "lets the runner into (0,1)"),
        ("helper_leaves_out_a_column.cpp", "boj3055", "missed-step", "on line 15 turns down 4 of"),
        ("marks_left_pushes_right.cpp", "boj3055", "illegal-step", "tries (1,1), but line 46 pushes (1,3)"),
        ("maze_two_directions.py", "boj2178", "missed-step", "the directions on line 10 lack"),
        ("maze_ends_at_either_edge.cpp", "boj2178", "false-goal", "`p.r == n` on line 18 is true"),
        ("water_writes_on_the_den.py", "boj3055", "illegal-step", "Line 26 lets the water into the den"),
        ("steps_by_reference.cpp", "boj3055", "hazard-clock", "which that same scan has only just marked"),
        ("heap_breaks_the_tie.java", "boj4179", "runner-first", "ahead of an entry of the fire's that went in earlier"),
        ("flag_never_reset.cpp", "boj5427", "leftover-state", "sets `escaped` up once"),
        ("word_without_line_break.java", "boj5427", "misprint", "no line break after an answer"),
        ("each_spring_breaks_off.cpp", "boj3055", "missed-step", "which ends the loop over the neighbours"),
        ("stops_when_the_count_stands.py", "boj3055", "missed-step", "ends the search while (0,2) still waits"),
        ("loops_by_macro.cpp", "boj3055", "missed-step", "`seen.count(key(n))` on line 43 is true"),
        ("start_is_no_neighbour.py", "boj3055", "missed-step", "does not count for the answer"),
        ("removes_while_looping.py", "boj3055", "runner-first", "Line 38 could make up for that"),
        ("water_stops_on_a_tie.cpp", "boj3055", "missed-step", "The rules let the water go from (1,2) to (1,1)"),
        ("times_in_a_dictionary.py", "boj3055", "missed-step", "It reads 2 in `memo`"),
        ("gives_up_beside_the_den.py", "boj3055", "missed-step", "ends the search while (0,1) still waits"),
        ("shortcut_without_line_break.java", "boj5427", "misprint", "Line 29 puts no line break"),
        ("second_table_lacks_a_step.js", "boj4179", "missed-step", "the directions on line 9 lack"),
        ("water_only_where_it_may_not.cpp", "boj3055", "illegal-step", "Line 22 lets the water into the den"),
        ("flat_grid_one_row_too_far.java", "boj7576", "crash", "Line 39 crashes with"),
        ("optional_chain_one_column_too_far.js", "boj3055", "illegal-step", "Line 35 lets the hedgehog into (2,1)"),
        (
            "tomato_list_calls_the_search.py",
            "boj7576",
            "search-per-source",
            "Line 20 starts from the ripe tomato at (1,1)",
        ),
        ("letters_swapped_on_a_stack.cpp", "cses1193", "misprint", "The letters on line 10"),
        ("first_path_by_recursion.py", "cses1193", "depth-first", "Line 14 calls the search again"),
        ("fire_waits_for_a_later_entry.java", "boj5427", "runner-first", "Line 45 does not let the fire spread"),
        ("border_scan_distrusts_zero.py", "boj4179", "missed-step", "does not count for the answer"),
        ("one_direction_unmarked.py", "boj5427", "illegal-step", "but no line was seen to mark that cell"),
        ("picks_the_second_exit.py", "boj4179", "missed-step", "The rules let the fire go from (2,2) to (2,1)"),
        ("entries_with_padding.cpp", "boj5427", "leftover-state", "`chk` has `true` for (0,1)"),
        ("queue_ten_sides_long.c", "boj7576", "crash", "but line 4 gives it room for only 10000"),
        ("maze_keeps_the_characters.java", "boj2178", "illegal-step", "The character '0' and the number 0"),
        ("tomato_wants_no_gaps.js", "boj7576", "coverage", "Line 22 decides that"),
        ("rows_stay_strings.js", "boj3055", "lost-write", "line 34 still reads '.' there"),
        ("tomato_count_runs_out.java", "boj7576", "pushed-again", "Line 20 marks a cell only when its turn comes"),
        ("one_monster_in_each_row.java", "cses1194", "wrong-start", "monster at (1,2). Line 11 is where"),
        ("tomato_every_other_character.java", "boj7576", "wrong-start", "`arr` has -16 there. Line 15"),
        ("fires_start_unmarked.java", "boj5427", "hazard-clock", "Line 24 lets the fire spread to (2,0)"),
        ("maze_reads_line_breaks.c", "boj2178", "wrong-start", "has a line break at (1,0)"),
        ("no_fire_means_straight_on.java", "boj4179", "early-end", "line 21 answers `2` at once"),
        ("tomato_zero_is_outbid.py", "boj7576", "coverage", "line 18 sets `day` too"),
        ("start_in_the_first_column.py", "cses1193", "crash", "Only line 7 gives `sr` a value"),
        ("exit_by_a_function.cpp", "cses1194", "start-not-tested", "line 35 looks for the way out only"),
        ("one_fire_or_the_corner.cpp", "boj4179", "wrong-start", "This map has no blaze, but line 21"),
        ("collected_answer_replaced.java", "boj5427", "miscount", "Line 41 sets `ans`"),
        ("one_spring_cell_a_turn.java", "boj3055", "hazard-clock", "Line 30 ends the turn of the water"),
        ("compared_only_at_the_den.py", "boj3055", "illegal-step", "Line 27 lets the water into the den"),
        ("one_route_tested_afterwards.py", "boj3055", "goal-missed", "Only afterwards is that cell tested"),
        (
            "nearest_exit_tested_afterwards.java",
            "boj5427",
            "goal-missed",
            "on line 52 is true, so the program gives up",
        ),
        ("beside_the_den_never_wet.cpp", "boj3055", "missed-step", "`h[ny][nx] < w[ny][nx]` on line 48 is false"),
        ("fire_escapes_too.cpp", "boj5427", "missed-step", "ends the search while (2,2) still waits"),
        ("one_queue_counts_pops.cpp", "boj3055", "miscount", "Line 32 counts each cell that is popped"),
        ("tomato_ripens_the_corners.js", "boj7576", "illegal-step", "from (0,0) to (1,1), which is no neighbour"),
        ("set_of_objects.java", "boj2178", "pushed-again", "Line 23 has put that cell into `seen`, and yet"),
        ("set_of_arrays.js", "boj2178", "pushed-again", "which equals no other"),
        ("mark_holds_the_distance.py", "boj2178", "pushed-again", "as `(0, 1, 2)` and then as `(0, 1, 4)`"),
        ("cell_left_is_open_again.py", "boj3055", "pushed-again", "Line 25 puts '.' back into `g`"),
        ("every_path_by_backtracking.cpp", "boj3055", "depth-first", "Line 24 puts `false` back into `chk`"),
        ("tomato_counts_the_gaps.cpp", "boj7576", "coverage", "line 14 counts `left_` up to 3"),
        ("tomato_counts_the_last_round.java", "boj7576", "miscount", "Line 29 counts each round"),
        ("letters_in_another_order.cpp", "cses1193", "misprint", "The letters on line 6 do not match"),
        ("first_fire_of_each_row.py", "boj4179", "wrong-start", "`index` on line 9 finds only the first"),
        ("each_fire_with_a_minimum.cpp", "boj4179", "search-per-source", "Line 40 starts from the blaze at (1,5)"),
        ("last_spring_and_a_second_test.cpp", "boj3055", "wrong-start", "Line 33 gives `W` a new value"),
        ("stuck_and_start_untested.py", "boj4179", "missed-step", "on line 33 is false"),
        ("false_exit_and_fire_in_walls.java", "boj4179", "false-goal", "`now[1] == R - 1` on line 44 is true"),
        ("water_by_a_formula.py", "boj3055", "formula", "the water gets there only in second 4"),
        ("tomato_by_a_formula.py", "boj7576", "formula", "never gets there"),
        (
            "maze_table_in_two_passes.cpp",
            "boj2178",
            "fixed-order",
            "line 22 works out (2,0) in `best` for the last time",
        ),
        ("queue_passed_by_value.cpp", "boj3055", "missed-step", "gets only a copy of `water`"),
        ("one_path_for_all_entries.py", "cses1193", "miscount", "Line 21 adds to `path` for one neighbour"),
        ("one_search_for_both_and_one_fire.py", "boj4179", "wrong-start", "Line 22 gives `F` a new value"),
        ("maze_backtracks_by_four_calls.cpp", "boj2178", "depth-first", "Line 17 puts `false` back into `used`"),
        ("parent_is_written_over.cpp", "cses1193", "endless-loop", "which line 23 has written over"),
        ("prints_its_first_minimum.java", "boj3055", "misprint", "Line 41 has the program print `2147483647`"),
        ("set_of_listed_objects.java", "boj3055", "pushed-again", "`visited.contains(n)` on line 37 is false"),
        ("rows_of_a_map_named_map.js", "boj3055", "lost-write", "Line 23 writes '*' into `map`"),
        ("helper_queues_the_start_first.c", "boj3055", "runner-first", "Line 17 queues it ahead"),
        ("no_round_without_water.py", "boj3055", "missed-step", "`mul` on line 20 is empty"),
        ("exits_on_two_sides.cpp", "boj4179", "goal-missed", "line 35, which ends it on other maps, stays false there"),
        ("no_fire_is_null.java", "boj4179", "crash", "Line 18 gives `fire` a value only where"),
        ("helper_floods_from_each_spring.cpp", "boj3055", "search-per-source", "Line 32 starts from the spring"),
        ("fire_leaves_and_is_noted.java", "boj5427", "miscount", "Line 22 takes the answer from a step of the fire"),
        ("spreads_for_each_listed_cell.cpp", "boj3055", "hazard-clock", "Line 30 spreads the water again"),
        ("one_of_two_queues_is_kept.cpp", "boj5427", "leftover-state", "A call hands over `fq` as `q`"),
        ("set_as_a_default_value.py", "boj5427", "leftover-state", "Line 11 sets `visited` up once"),
        ("last_scan_stops_short.c", "boj7576", "coverage", "The loop on line 17 looks for such cells"),
        ("break_leaves_the_inner_loop.cpp", "boj5427", "extra-output", "The `break` on line 27 leaves only"),
        ("walk_back_ends_on_the_row.cpp", "cses1193", "miscount", "as soon as `br != ar` on line 32 is false"),
        ("maze_counts_moves_in_an_arrow.js", "boj2178", "miscount", "The answer is worked out on line 26"),
        ("runner_pushed_at_the_front.cpp", "cses1194", "runner-first", "Line 32 queues it ahead"),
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
fn an_offset_is_told_only_if_every_wrong_answer_has_it() {
    let says_so = |name| {
        let mut check = floodstep(&["check", "--problem=boj7576"]);
        outcome(check.arg(in_tests("corpus/wrong").join(name))).1.contains("is off by 1")
    };
    assert!(says_so("tomato_counts_the_last_round.java") && !says_so("tomato_last_round_and_last_row.py"));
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

#[test]
#[ignore = "needs the languages"]
fn a_line_that_is_right_is_not_blamed() {
    for (name, judge, innocent) in [
        ("den_from_its_neighbours.cpp", "boj3055", 30),
        ("looks_ahead_at_the_den.java", "boj3055", 51),
        ("looks_ahead_at_the_den.java", "boj3055", 60),
        ("exit_test_sides_swapped.js", "boj5427", 21),
        ("rock_falls_into_water.cpp", "boj3055", 47),
        ("rock_falls_into_water.cpp", "boj3055", 56),
        ("maze_rows_lose_their_zeros.py", "boj2178", 26),
        ("maze_rows_lose_their_zeros.py", "boj2178", 32),
        ("fire_ignores_walls.cpp", "boj4179", 28),
        ("helper_knows_two_edges.java", "boj4179", 48),
        ("scan_reads_its_own_copy.py", "boj3055", 11),
        ("exit_by_an_index_error.py", "boj4179", 19),
        ("cells_as_objects.java", "boj5427", 50),
        ("water_is_listed_and_dropped.py", "boj3055", 17),
        ("den_seen_from_three_sides.cpp", "boj3055", 41),
        ("water_is_listed_and_dropped.py", "boj3055", 42),
        ("water_is_listed_and_dropped.py", "boj3055", 27),
        ("sets_round_the_row_end.py", "boj3055", 28),
    ] {
        let mut check = floodstep(&["check", "--problem", judge]);
        let (_, report, _) = outcome(check.arg(in_tests("corpus/wrong").join(name)));
        assert!(report.contains("Wrong answer") && !report.contains(&format!(" {innocent} | ")), "{name}: {report}");
    }
}

#[test]
#[ignore = "needs the languages"]
fn a_right_program_is_shown_with_the_true_seconds() {
    let folder = tempfile::tempdir().unwrap();
    let forest = write(folder.path(), "forest.txt", "3 3\nD.*\n...\n.S.\n");
    let maze = write(folder.path(), "maze.txt", "3 3\n111\n101\n011\n");
    for (name, judge, map, side, source) in [
        ("rain_listed_then_applied.py", "boj3055", &forest, "water", [0, 2]),
        ("cells_ask_their_neighbours.cpp", "boj3055", &forest, "water", [0, 2]),
        ("framed_from_one.cpp", "boj3055", &forest, "water", [0, 2]),
        ("maze_neighbours_listed.py", "boj2178", &maze, "hedgehog", [0, 0]),
    ] {
        let mut watch = floodstep(&["watch", "--json", "--problem", judge]);
        let report = json_of(watch.arg(in_tests("corpus/right").join(name)).arg(map));
        let steps: Vec<_> = report["steps"].as_array().unwrap().iter().filter(|it| it["side"] == side).collect();
        let is_on_time = |step: &&serde_json::Value| {
            let apart = |field: &str, from: i64| (step[field].as_i64().unwrap() - from).abs();
            step["second"] == apart("row", source[0]) + apart("column", source[1])
        };
        assert!(steps.len() >= 4 && steps.iter().all(is_on_time), "{name}: {report}");
    }
}
