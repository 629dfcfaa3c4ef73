//! `check` gives the verdict of the program's own judge, on the source as it is written. `.ci/run` runs these.

mod support;

use std::fs;
use std::io::Write;
use std::path::Path;

use serde_json::{Value, json};
use support::programs::{json_of, model, source, write};
use support::{floodstep, outcome};

fn read(name: &str) -> String {
    fs::read_to_string(source(name)).unwrap()
}

fn checked(name: &str, code: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    json_of(floodstep(&["check", "--json", "--random=8"]).arg(write(folder.path(), name, code)))
}

#[test]
#[ignore = "needs the languages"]
fn check_and_watch_find_the_same_judge() {
    for (name, judge) in [("two_queues.py", "boj3055"), ("table.cpp", "boj4179"), ("packed.c", "boj5427")] {
        for command in ["check", "watch"] {
            let report = json_of(&mut floodstep(&[command, "--json", &source(name)]));
            let found = [&report["problem"], &report["problem_by"], &report["verdict"]];
            assert_eq!(found, [judge, "sample", "passed"], "{command} {name}");
        }
    }
}

#[test]
#[ignore = "needs the languages"]
fn a_comment_about_a_sister_problem_does_not_change_the_judge() {
    let report = checked("main.py", &format!("# Much like JUNGOL 1082.\n{}", model("python").replace("3055", "")));
    assert_eq!([&report["problem"], &report["verdict"]], ["boj3055", "passed"]);
}

#[test]
#[ignore = "needs the languages"]
fn a_program_or_a_map_of_another_problem_gets_no_line_blamed() {
    let folder = tempfile::tempdir().unwrap();
    let sum = write(folder.path(), "sum.py", "print(sum(map(int, input().split())))");
    let (status, output, messages) = outcome(floodstep(&["check"]).arg(&sum));
    assert!(status == 2 && output.is_empty() && messages.contains("fits none of the judges"), "{messages}");
    let forced = json_of(&mut floodstep(&["check", "--json", "--problem=boj3055", &source("table.cpp")]));
    assert_eq!(forced["finding"], json!(null));
    let (status, _, messages) =
        outcome(floodstep(&["watch", &source("two_queues.py"), "-"]).write_stdin("2 2\nJ.\n.F\n"));
    assert!(status == 2 && messages.contains("is for boj3055"), "{messages}");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs the languages"]
fn the_judges_limits_hold_and_a_pass_tells_what_it_has_used() {
    let using = |megabytes: u32| {
        let hoard = format!(
            "static volatile char hoard[{megabytes} << 20];\nint main() {{ for (unsigned at = 0; rand() >= 0 && at < sizeof hoard; at += 4096) hoard[at] = 1;"
        );
        checked("main.cpp", &format!("#include <cstdlib>\n{}", model("cpp").replace("int main() {", &hoard)))
    };
    assert_eq!(using(140)["verdict"], "memory-limit");
    let pass = using(20);
    assert_eq!(pass["limits"], json!({ "seconds": 1.0, "megabytes": 128, "assumed": false }));
    assert!((20..40).contains(&pass["used"]["megabytes"].as_u64().unwrap()), "{pass}");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs the languages"]
fn time_fails_only_when_it_is_clearly_over() {
    // It spins on the one map of a single row and the full width.
    let spinning = |seconds: f64| {
        let spin = format!(
            "#include <ctime>\n#include <fstream>\nstruct Spin {{ Spin() {{ int rows = 0, columns = 0; std::ifstream(\"/dev/stdin\") >> rows >> columns; \
                            while (rows == 1 && columns == 50 && clock() < {seconds} * CLOCKS_PER_SEC); }} }} spin;\n"
        );
        checked("main.cpp", &(spin + &model("cpp")))
    };
    let close = spinning(1.2);
    assert_eq!((&close["verdict"], &close["used"]["close"]), (&json!("passed"), &json!(true)), "{close}");
    assert_eq!(spinning(60.0)["verdict"], "time-limit");
}

#[test]
#[ignore = "needs the languages"]
fn a_program_is_run_as_it_is_written() {
    let guarded = "int main() { if (fopen(\"input.txt\", \"r\")) { freopen(\"input.txt\", \"r\", stdin); freopen(\"output.txt\", \"w\", stdout); }";
    for (name, code) in [
        ("own_open.py", format!("def open(r, c): return r + c\nopen(1, 2)\n{}", model("python"))),
        ("guarded.cpp", format!("#include <cstdio>\n{}", model("cpp").replace("int main() {", guarded))),
        (
            "visit.cpp",
            format!(
                "#include <bits/stdc++.h>\nusing namespace std;\nint visit[9];\nint first() {{ return visit[0]; }}\n{}",
                model("cpp")
            ),
        ),
        (
            "Main.java",
            format!(
                "import sun.no.such.Thing;\n{}\nclass Path {{ Path(int r) {{}} static Path one = new Path(1); }}",
                model("java")
            ),
        ),
    ] {
        let report = checked(name, &code);
        assert_eq!((&report["verdict"], &report["input_file_line"]), (&json!("passed"), &json!(null)), "{name}");
    }
    let reminders = checked("packaged.java", &read("packaged.java"))["reminders"].to_string();
    assert!(reminders.contains("Baekjoon will refuse"), "{reminders}");
}

#[test]
#[ignore = "needs the languages"]
fn lines_are_counted_as_a_notebook_or_a_note_shows_them() {
    let code = read("two_queues.py").replace("time = 0", "time = 1");
    let note = checked("post.md", &format!("# My solution\n\n```python\n{code}```\nIt took a day.\n"));
    assert_eq!(note["finding"]["line"], 19 + 3);
    let cell = |lines: &[&str]| json!({ "cell_type": "code", "source": lines, "metadata": {}, "outputs": [] });
    let lines: Vec<&str> = code.split_inclusive('\n').collect();
    let notebook = json!({ "cells": [cell(&lines[..5]), cell(&lines[5..])], "metadata": {}, "nbformat": 4 });
    let finding = &checked("escape.ipynb", &notebook.to_string())["finding"];
    assert_eq!((&finding["cell"], &finding["line"]), (&json!(2), &json!(19 - 5)));
}

fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
#[ignore = "needs the languages"]
fn each_student_of_a_downloaded_class_gets_one_row() {
    let (folder, python) = (tempfile::tempdir().unwrap(), model("python"));
    let inner = zipped(&[("hw/main.py", python.as_bytes()), ("hw/test_main.py", b"assert False")]);
    let class = zipped(&[
        ("Student A_101_assignsubmission_file/hw.zip", &inner),
        ("Student B_102_assignsubmission_file/main.py.txt", python.replace("KAKTUS", "CACTUS").as_bytes()),
        ("Student C_103_assignsubmission_file/essay.pdf", b"%PDF"),
        ("Student D_104_assignsubmission_file/hw.zip", &zipped(&[("../../escaped.py", python.as_bytes())])),
    ]);
    fs::write(folder.path().join("class.zip"), class).unwrap();
    let (_, output, messages) =
        outcome(floodstep(&["check", "--json", "--random=0", "class.zip"]).current_dir(&folder));
    let rows: Vec<Value> = output.lines().map(|line| serde_json::from_str(line).expect(&messages)).collect();
    let told: Vec<_> =
        rows.iter().map(|row| [&row["student"], &row["verdict"]].map(|it| it.as_str().unwrap())).collect();
    assert_eq!(
        told,
        [
            ["Student A", "passed"],
            ["Student B", "wrong-answer"],
            ["Student C", "no-source"],
            ["Student D", "no-source"]
        ]
    );
    assert!(Path::new(rows[0]["file"].as_str().unwrap()).ends_with("main.py"), "{}", rows[0]);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    let table = outcome(floodstep(&["check", "--random=0", "class.zip"]).current_dir(&folder)).1;
    assert!(table.contains("Only the word"), "{table}");
}
