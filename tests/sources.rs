//! `floodstep check` on sources as students keep them. `.ci/run` installs the languages and runs these.

mod support;

use std::fs;

use serde_json::{Value, json};
use support::programs::{json_of, slipped, source};
use support::{floodstep, outcome};

fn checked(name: &str, text: &str, becomes: &str, options: &[&str]) -> Value {
    let folder = tempfile::tempdir().unwrap();
    json_of(
        floodstep(&["check", "--json", "--random=8"]).args(options).arg(slipped(name, text, becomes, folder.path()).0),
    )
}

#[test]
#[ignore = "needs the languages"]
fn each_language_is_built() {
    for (name, resembles) in [
        ("right.py", json!(null)),
        ("packaged.java", json!(null)),
        ("one_source.c", json!(["one-source"])),
        ("hedgehog_first.cpp", json!(["hedgehog-first"])),
    ] {
        assert_eq!(json_of(&mut floodstep(&["check", "--json", &source(name)]))["resembles"], resembles, "{name}");
    }
}

#[test]
#[ignore = "needs the languages"]
fn an_input_file_gets_the_map_and_the_users_own_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (program, line) = slipped("two_queues.py", "STEPS = ", "STEPS = ", folder.path());
    let code =
        fs::read_to_string(&program).unwrap().replace("\n\nrows,", "\nimport sys; sys.stdin = open('in.txt')\nrows,");
    // With a comment in CP949, as an editor on a Korean Windows saves it.
    fs::write(&program, [b"# coding: cp949 \xc5\xbb\xc3\xe2\n", code.as_bytes()].concat()).unwrap();
    fs::write(folder.path().join("in.txt"), "mine").unwrap();
    let report = json_of(floodstep(&["check", "--json"]).arg(&program).current_dir(&folder));
    assert_eq!((&report["verdict"], &report["input_file_line"]), (&json!("passed"), &json!(line - 2)));
    assert_eq!(fs::read_to_string(folder.path().join("in.txt")).unwrap(), "mine");
}

#[test]
#[ignore = "needs the languages"]
fn c_and_cpp_are_built_as_the_judge_builds_them() {
    let needs = "#include <set>\n#if !defined(BOJ) || !defined(ONLINE_JUDGE) || !ONE || !TWO\n#error\n#endif\n\
                 bool is_cpp20 = std::set<int>().contains(1);\n#include <queue>";
    let folder = tempfile::tempdir().unwrap();
    let (program, _) = slipped("table.cpp", "#include <queue>", needs, folder.path());
    let mut check = floodstep(&["check", "--json", "--problem=boj4179", "--random=0"]);
    check.arg(program).env("CXX", "c++ -DONE").env("CXXFLAGS", "-DTWO");
    assert_eq!(json_of(&mut check)["verdict"], "passed");
    let cpp_in_c = checked("packed.c", "static int head, tail;", "static int head{}, tail{};", &["--problem=boj5427"]);
    assert_eq!(cpp_in_c["verdict"], "passed");
}

#[test]
#[ignore = "needs the languages"]
fn a_queue_that_is_never_reset_fails_on_several_large_maps() {
    let report = checked("packed.c", "head = tail = 0;", "head = tail;", &["--problem=boj5427"]);
    assert_eq!(report["slips"], json!(["leftover-state"]));
}

#[test]
#[ignore = "needs the languages"]
fn a_java_class_is_taken_from_a_sibling_file() {
    let (folder, class) = (tempfile::tempdir().unwrap(), "record Entry(int row, int column, char who, int time) {}");
    let (program, _) = slipped("packaged.java", class, "", folder.path());
    fs::write(folder.path().join("Other.java"), format!("public class Other {{ Missing broken; }}\n{class}")).unwrap();
    let (status, report, _) = outcome(floodstep(&["check"]).arg(program));
    assert!(status == 0 && report.contains("The class Entry was taken from Other.java"), "{report}");
}

/// Each of these would get another verdict if it could see an earlier run.
#[test]
#[ignore = "needs the languages"]
fn no_state_leaks_from_one_map_to_the_next() {
    let python = "import sys\nif len(grid) > 4 and not hasattr(sys, 'seen'): print('first')\nsys.seen = 1\nSTEPS = ";
    assert_eq!(checked("two_queues.py", "STEPS = ", python, &[])["verdict"], "wrong-answer");
    let java = "static int runs; public static void main(String[] arguments) { if (runs++ > 0) System.exit(1); try { go(); System.exit(0); } \
                finally { System.out.println(\"never seen\"); } } static void go() {";
    assert_eq!(
        checked("packaged.java", "public static void main(String[] arguments) {", java, &[])["verdict"],
        "passed"
    );
    let java = "if (rows > 4 && System.getProperty(\"seen\") == null) System.out.println(); System.setProperty(\"seen\", \"\"); char[][] grid";
    assert_eq!(checked("packaged.java", "char[][] grid", java, &[])["verdict"], "wrong-answer");
    for home in ["globalThis", "Array.prototype", "process", "console", "require('fs')"] {
        let javascript = format!("if (grid.length > 4 && !{home}.seen) console.log();\n{home}.seen = 1;\nconst STEPS");
        assert_eq!(checked("scan.js", "const STEPS", &javascript, &[])["verdict"], "wrong-answer", "{home}");
    }
}

#[test]
#[ignore = "needs the languages"]
fn javascript_is_judged_as_a_node_of_its_own_would_run_it() {
    for (ending, verdict) in [
        ("setTimeout(() => console.log(escape()), 1);", "passed"),
        ("require('fs').writeSync(1, `${escape()}\\n`);", "passed"),
        ("console.log(escape()); try { process.exit(0); } finally { console.log('never seen'); }", "passed"),
        ("console.log(escape()); if (grid.length > 4) process.exitCode = 3;", "crash"),
        ("console.log(escape()); if (grid.length > 4) Promise.reject(new Error());", "crash"),
    ] {
        assert_eq!(checked("scan.js", "console.log(escape());", ending, &[])["verdict"], verdict, "{ending}");
    }
}

#[test]
#[ignore = "needs the languages"]
fn several_faults_do_not_hide_each_other_and_failures_are_grouped() {
    let report =
        checked("two_queues.py", "print(escape() or \"KAKTUS\")", "print(grid)\nprint(escape() or \"CACTUS\")", &[]);
    assert_eq!((&report["finding"]["line"], &report["other_findings"][0]["line"]), (&json!(44), &json!(45)));
    let report = checked("two_queues.py", "while hog:", "while hog and water:", &[]);
    assert_eq!((&report["finding"]["line"], &report["only_with"]), (&json!(20), &json!([])), "water can also dry up");
    let report = checked("two_queues.py", "water.append((r, c))", "water = deque([(r, c)])", &[]);
    assert_eq!(report["only_with"], json!(["several-springs"]));
}
