//! A teacher's commands: grading a folder, and the model solutions.

mod support;

use std::fs;

use serde_json::Value;
use support::programs::{model, write};
use support::{floodstep, outcome};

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
fn an_interrupted_class_keeps_its_finished_rows() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "class/a.py", &model("python"));
    ["b", "c", "d", "e"]
        .iter()
        .for_each(|name| _ = write(folder.path(), &format!("class/{name}.py"), "import time; time.sleep(999)"));
    let mut terminal =
        support::Terminal::floodstep(&["check", "class", "--csv", "a.csv", "--time-limit", "600"], folder.path());
    assert_eq!(terminal.shows("1/5").send("\x03").exit_status(), 130);
    assert!(terminal.text().contains("1 of 5 submissions pass"), "{}", terminal.text());
    let csv = fs::read_to_string(folder.path().join("a.csv")).unwrap();
    let verdicts: Vec<&str> = csv.lines().skip(1).map(|row| row.split(',').nth(1).unwrap()).collect();
    assert_eq!(verdicts, ["passed", "not-checked", "not-checked", "not-checked", "not-checked"]);
    assert_eq!(folder.path().read_dir().unwrap().count(), 2, "no scratch folder is left");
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
    let deck = outcome(floodstep(&[]).args(["learn", "class", "--print"])).1;
    assert_eq!(list(&deck), outcome(floodstep(&[]).args(["learn", "class", "--list"])));
    assert!(deck.contains("deck = true") && !course.contains("deck = true"));
    let line = course.lines().position(|line| line.starts_with("algorithm = \"one-source")).unwrap() + 1;
    let (status, _, message) = list(&course.replace("\"one-source", "\"one-spring"));
    assert!(
        status == 2 && message.contains(&format!("class.toml:{line}: there is no algorithm `one-spring`")),
        "{message}"
    );
}
