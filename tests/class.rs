//! A teacher's commands: grading a folder, and the model solutions.

mod support;

use std::fs;
use std::path::Path;

use serde_json::Value;
use support::{floodstep, outcome};

fn model(language: &str) -> String {
    outcome(floodstep(&[]).args(["algorithms", "two-queues", "--code", language])).1
}

fn write(folder: &Path, name: &str, text: &str) {
    fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
    fs::write(folder.join(name), text).unwrap();
}

#[test]
#[ignore = "needs the languages"]
fn each_submission_gets_its_own_row() {
    let folder = tempfile::tempdir().unwrap();
    let (class, python) = (&folder.path().join("class"), model("python"));
    write(class, "=1+1.py", &format!("import random\n{python}"));
    write(class, "가나다.cpp", &model("cpp"));
    write(class, "3/src/Main.java", &model("java"));
    write(class, "4/notes.txt", "");
    write(class, "broken.c", "int main( {");
    // As a module, it would hang everyone who imports one of this name.
    write(class, "random.py", "while True: pass");
    write(class, "word.py", &python.replace("KAKTUS", "-1"));
    let csv = folder.path().join("grades.csv");
    let (status, output, _) =
        outcome(floodstep(&[]).args(["check", "--json", "--time-limit", "0.5", "--csv"]).arg(&csv).arg(class));
    let rows: Vec<Value> = output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let verdicts: Vec<&str> = rows.iter().map(|row| row["verdict"].as_str().unwrap()).collect();
    assert_eq!(verdicts, ["passed", "build-error", "time-limit", "wrong-answer", "passed", "passed", "no-source"]);
    assert!(status == 1 && rows[0]["file"].as_str().unwrap().ends_with("=1+1.py"));
    let [passed, total] = ["passed", "total"].map(|part| rows[3]["groups"]["no_water"][part].as_u64().unwrap());
    assert!(0 < passed && passed < total);

    let csv = fs::read_to_string(csv).unwrap();
    assert!(csv.starts_with("\u{feff}file,verdict,samples_passed,") && csv.lines().count() == 8);
    assert!(csv.contains("\r\n'=1+1.py,passed,") && csv.contains("\r\n가나다.cpp,passed,"));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs the languages"]
fn a_submission_neither_writes_outside_its_folder_nor_connects() {
    let folder = tempfile::tempdir().unwrap();
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let (outside, port) = (folder.path().join("outside.txt"), listener.local_addr().unwrap().port());
    let attempts = [
        ("a.py", "open('own.txt', 'w').close()".to_owned()),
        ("b.py", format!("open({outside:?}, 'w').close()")),
        ("c.py", format!("import socket; socket.create_connection(('127.0.0.1', {port}))")),
    ];
    attempts.iter().for_each(|(name, line)| write(folder.path(), name, &format!("{line}\n{}", model("python"))));
    let (_, output, messages) = outcome(floodstep(&[]).arg("check").arg(folder.path()));
    if messages.contains("can open no TCP connection") {
        listener.set_nonblocking(true).unwrap();
        assert!(
            output.contains("1 of 3 submissions pass") && !outside.exists() && listener.accept().is_err(),
            "{output}"
        );
    } else {
        assert!(messages.contains("this system"), "{messages}");
    }
}

#[test]
fn the_printed_course_is_a_course_and_a_mistake_in_one_has_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let course = outcome(floodstep(&[]).args(["learn", "--print"])).1;
    let list = |text: &str| {
        write(folder.path(), "class.toml", text);
        outcome(floodstep(&[]).args(["learn", "class.toml", "--list"]).current_dir(&folder))
    };
    assert_eq!(list(&course), outcome(floodstep(&[]).args(["learn", "--list"])));
    let line = course.lines().position(|line| line.starts_with("algorithm = \"one-source")).unwrap() + 1;
    let (status, _, message) = list(&course.replace("\"one-source", "\"one-spring"));
    assert!(
        status == 2 && message.contains(&format!("class.toml:{line}: there is no algorithm `one-spring`")),
        "{message}"
    );
}
