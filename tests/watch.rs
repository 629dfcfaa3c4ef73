//! `floodstep watch` on programs of many builds. `.ci/run` installs the languages and runs these.

mod support;

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};
use support::programs::{json_of, slipped, source};
use support::{floodstep, outcome};

/// A wall keeps the two sides apart, so every right program has the same times.
const ROOMS: &str = "4 7\n*..X.S.\n.X.X.X.\n...X.X.\n.X.X..D\n";

fn watched(program: impl AsRef<std::ffi::OsStr>, map: &str) -> Value {
    json_of(floodstep(&["watch", "--json", "--time-limit=1"]).arg(program).arg("-").write_stdin(map))
}

#[test]
fn a_language_that_cannot_be_followed_gets_the_true_tables() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.rs"), "fn main() { println!(\"9\") }").unwrap();
    let (status, text, _) =
        outcome(floodstep(&["watch", "a.rs", "-"]).current_dir(&folder).write_stdin("S.D/..*".replace('/', "\n")));
    assert_eq!(status, 1);
    insta::assert_snapshot!(text);
}

#[test]
#[ignore = "needs the languages"]
fn every_step_of_a_right_program_is_seen_in_its_second() {
    let fire = "6 9\n#########\n#F..#.J.#\n#.#.#.#.#\n#...#.#.#\n#.#.#...#\n#######.#\n";
    let building = format!("1\n9 6{}", &fire[3..]).replace('F', "*").replace('J', "@");
    for (name, map, padding) in [
        ("two_queues.py", ROOMS, 0),
        ("one_list.py", ROOMS, 0),
        ("own_queue.cpp", ROOMS, 0),
        ("reused.c", ROOMS, 0),
        ("scan.js", ROOMS, 0),
        ("packaged.java", ROOMS, 0),
        ("table.cpp", fire, 1),
        ("packed.c", &building, 1),
    ] {
        let run = watched(source(name), map);
        assert_eq!((&run["followed"], &run["finding"]), (&json!(true), &json!(null)), "{name}: {run}");
        let number = |step: &Value, field: &str| step[field].as_u64().unwrap();
        let steps = run["steps"].as_array().unwrap().iter().filter(|step| (1..=3).contains(&number(step, "second")));
        let seen: BTreeSet<_> = steps
            .map(|it| {
                (
                    it["side"] == "water",
                    number(it, "second"),
                    number(it, "row") - padding,
                    number(it, "column") - padding,
                )
            })
            .collect();
        let water = [(1, 0, 1), (1, 1, 0), (2, 0, 2), (2, 2, 0), (3, 1, 2), (3, 2, 1), (3, 3, 0)]
            .map(|(t, r, c)| (true, t, r, c));
        let hedgehog =
            [(1, 0, 4), (1, 0, 6), (2, 1, 4), (2, 1, 6), (3, 2, 4), (3, 2, 6)].map(|(t, r, c)| (false, t, r, c));
        assert_eq!(seen, water.into_iter().chain(hedgehog).collect(), "{name}");
    }
}

#[test]
#[ignore = "needs the languages"]
fn a_right_program_is_not_accused_on_the_largest_maps() {
    for (seed, ending) in [("1", "escape"), ("2", "trapped")] {
        let map = outcome(&mut floodstep(&["generate", "--size=50x50", "--seed", seed, "--outcome", ending])).1;
        for name in ["two_queues.py", "scan.js", "right.py"] {
            let run = json_of(floodstep(&["watch", "--json", &source(name), "-"]).write_stdin(&*map));
            assert_eq!((&run["verdict"], &run["finding"]), (&json!("passed"), &json!(null)), "{name}");
        }
    }
    assert_eq!(watched(source("right.py"), ROOMS)["followed"], false, "sets have no steps to show");
}

#[test]
#[ignore = "needs the languages"]
fn a_slip_is_named_with_its_line_cell_and_second() {
    let python = [
        ("for _ in range(len(water)):", "while water:", "D.\n..\nS*", "before the other side has had its turn"),
        ("hog.popleft()", "hog.pop()", "...S..\nD.....", "A BFS takes its oldest entry"),
        (
            "y < 0 or",
            "y <= 0 or",
            "S.D",
            "on line 34 turns down 4 of the cells beside (0,0), though the map's edge accounts for only 3",
        ),
        (", (-1, 0)]", "]", "D\n.\nS", "lack that one"),
        ("grid[y][x] = \"*\"", "grid[y][x] = \".\"", "S.D\nX*X", "which was there before"),
        ("grid[r][c] == \"*\"", "grid[r][c] == \".\"", "S..D", "picks out (0,1)"),
        ("for c in range(columns)", "for c in range(1, columns)", "S.D", "leave out (0,0)"),
        ("time = 0", "time = 1", "S.D", "in second 2, but the program prints `3`"),
        ("x >= columns", "x > columns", "D.S", "IndexError"),
        ("\"KAKTUS\"", "\"CACTUS\"", "SXD", "the judge wants `KAKTUS`"),
    ];
    let others = [
        ("two_queues.py", "grid[y][x] = \"S\"", "pass", "S..XD", "a second time"),
        (
            "scan.js",
            "!== '.') continue",
            "=== 'X') continue",
            "S.D\nX*X",
            "into (0,1) in second 1, but the water gets there in second 1",
        ),
        (
            "table.cpp",
            "+ 1 >= burns",
            "+ 1 > burns",
            "####\n#J..\n##F#",
            "into (1,2) in second 1, but the fire gets there in second 1",
        ),
        ("packaged.java", "columns) continue", "columns) break", "D.S", "ends the loop over the neighbours"),
        ("one_list.py", "append((r, c, 0,", "insert(0, (r, c, 0,", "S.D\n.*.", "Line 8 queues it ahead of a spring"),
    ];
    let python = python.map(|(text, becomes, map, said)| ("two_queues.py", text, becomes, map, said));
    for (name, text, becomes, map, said) in python.into_iter().chain(others) {
        let folder = tempfile::tempdir().unwrap();
        let (program, line) = slipped(name, text, becomes, folder.path());
        let finding = &watched(program, map)["finding"];
        let is_near = finding["line"].as_u64().is_some_and(|named| named.abs_diff(line) <= 1);
        assert!(is_near && finding["text"].as_str().unwrap().contains(said), "{becomes}: {finding}");
    }
    // Without the test that made up for it, the order of the turns is the fault.
    let folder = tempfile::tempdir().unwrap();
    let (program, _) = slipped("own_queue.cpp", "if (forest[at.row][at.column] == '*') continue;", "", folder.path());
    let finding = &watched(program, "S.D\n.*.")["finding"];
    assert!(finding["line"] == 31 && finding["kind"] == "runner-first", "{finding}");
}

#[test]
#[ignore = "needs the languages"]
fn on_a_large_map_the_loop_that_hangs_is_blamed_and_not_the_scan() {
    let folder = tempfile::tempdir().unwrap();
    let (program, _) = slipped("two_queues.py", "time = 0", "time = 0\n    while hog: time += len(hog)", folder.path());
    let text = watched(&program, "S.D")["finding"]["text"].to_string();
    assert!(text.contains("line 20 was still going round"), "{text}");

    // Only the judges with a fire have maps this large.
    let code = fs::read_to_string(&program).unwrap();
    fs::write(&program, code.replace("*\"", "F\"").replace("S\"", "J\"")).unwrap();
    let walls = format!("{}\n", "#".repeat(1000)).repeat(999);
    let run = watched(&program, &format!("1000 1000\n{walls}#J{}\n", "#".repeat(998)));
    assert!(run["verdict"] != "passed" && run["finding"]["line"] == 20, "{}", run["finding"]);
}

#[test]
#[ignore = "needs the languages"]
fn an_array_that_is_too_small_is_found_by_the_sanitizer() {
    let folder = tempfile::tempdir().unwrap();
    let (program, line) = slipped("table.cpp", "steps[1002][1002]", "steps[12][12]", folder.path());
    assert_eq!(json_of(floodstep(&["check", "--json", "--problem=boj4179"]).arg(program))["finding"]["line"], line);
}

#[test]
#[ignore = "needs the languages"]
fn an_index_that_is_no_number_is_not_taken_for_a_cell() {
    let folder = tempfile::tempdir().unwrap();
    let (program, _) = slipped("scan.js", "next.push({ r, c });", "next.push({ y: r, x: c });", folder.path());
    // Put this way round, the bounds let NaN through.
    let bounds = "r < 0 || c < 0 || r >= grid.length || c >= grid[0].length";
    fs::write(&program, fs::read_to_string(&program).unwrap().replace("!isInside(r, c)", bounds)).unwrap();
    let run = watched(program, "S.D");
    let text = run["finding"]["text"].to_string();
    assert!(text.contains("crashes") && !text.contains("no room") && !text.contains("no neighbour"), "{text}");
    let columns: Vec<_> = run["steps"].as_array().unwrap().iter().map(|step| &step["column"]).collect();
    assert_eq!(columns, [0, 1]);
}

#[test]
#[ignore = "needs the languages"]
fn a_watched_run_can_be_exported() {
    let folder = tempfile::tempdir().unwrap();
    let mut export = floodstep(&["export", "-", "-o", "run.svg", "--program", &source("two_queues.py")]);
    assert_eq!(outcome(export.current_dir(&folder).write_stdin(ROOMS)).0, 0);
    assert!(fs::read_to_string(folder.path().join("run.svg")).unwrap().contains("two_queues.py"));
}

#[test]
#[ignore = "needs the languages"]
fn a_queue_class_goes_by_the_name_of_its_variable() {
    let folder = tempfile::tempdir().unwrap();
    let mut export = floodstep(&["export", "-", "--queues", "-o", "run.svg", "--program", &source("own_queue.cpp")]);
    assert_eq!(outcome(export.current_dir(&folder).write_stdin(ROOMS)).0, 0);
    assert!(fs::read_to_string(folder.path().join("run.svg")).unwrap().contains(">hedgehog<"));
}

#[cfg(unix)]
#[test]
#[ignore = "needs the languages"]
fn each_save_is_run_until_every_map_is_right() {
    let folder = tempfile::tempdir().unwrap();
    let save = |text, becomes| slipped("two_queues.py", text, becomes, folder.path());
    save("time = 0", "time = 1");
    let mut terminal = support::Terminal::floodstep(&["watch", "two_queues.py"], folder.path());
    terminal
        .shows("is wrong")
        .send("d")
        .shows("prints `2`")
        .send("w")
        .shows("two-queues")
        .send("\x1b")
        .shows("wrong step");
    save("time = 0", "time = (");
    terminal.shows("does not compile");
    save("hog.popleft()", "hog.pop()");
    terminal.shows("This is the next one that fails");
    save("time = 0", "time = 0");
    assert_eq!(terminal.shows("get the right answer").send("q").exit_status(), 0);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1, "nothing is left but the source");
}

#[test]
#[ignore = "needs the languages"]
fn a_maze_program_is_told_only_what_it_has_done() {
    let maze = "n, m = map(int, input().split())
grid = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]
queue, dist[0][0] = [(0, 0)], 1
while queue:
    r, c = queue.pop(0)
    for a, b in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]:
        if 0 <= a < n and 0 <= b < m and grid[a][b] == '1' and dist[a][b] == 0:
            dist[a][b] = dist[r][c] + 1
            queue.append((a, b))
print(dist[n - 1][m - 1])
";
    let labyrinth = "n, m = map(int, input().split())
grid = [list(input()) for _ in range(n)]
queue = [(r, c, '') for r in range(n) for c in range(m) if grid[r][c] == 'A']
while queue:
    r, c, path = queue.pop(0)
    for a, b, way in [(r + 1, c, 'D'), (r - 1, c, 'U'), (r, c + 1, 'R'), (r, c - 1, 'L')]:
        if 0 <= a < n and 0 <= b < m and grid[a][b] == 'B':
            print('YES')
            print(len(path) + 1)
            print(path + way)
            exit()
        if 0 <= a < n and 0 <= b < m and grid[a][b] == '.':
            grid[a][b] = '#'
            queue.append((a, b, path + way))
print('NO')
";
    let (digits, letters) = ((maze, "boj2178", "2 2\n11\n11\n"), (labyrinth, "cses1193", "1 3\nA.B\n"));
    for ((code, judge, map), text, becomes, said) in [
        (digits, "[[0] * m for _ in range(n)]", "[[0] * m] * n", "Line 3 makes a single row"),
        (digits, "== '1'", "== 1", "It reads '1' in `grid`"),
        (letters, "'YES'", "'Yes'", "Line 8 has the program print `Yes`"),
        (letters, "len(path) + 1", "len(path) + 2", "worked out on line 9"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.py"), code.replace(text, becomes)).unwrap();
        let mut watch = floodstep(&["watch", "--json", "--problem", judge, "a.py", "-"]);
        let finding = &json_of(watch.current_dir(&folder).write_stdin(map))["finding"];
        assert!(finding["text"].as_str().is_some_and(|it| it.contains(said)), "{becomes}: {finding}");
    }
}
