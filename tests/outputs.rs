//! What `--save`, `--csv` and `export` may write over.

mod support;

use std::fs;
use std::path::Path;

use support::{WORKED_EXAMPLE, floodstep, outcome};

/// The exit status, and whether `name` still holds `contents` after a command that writes to it.
fn over(name: &str, contents: &[u8], command: &str, folder: &Path) -> (i32, bool) {
    fs::write(folder.join(name), contents).unwrap();
    let arguments = command.split(' ').map(|word| if word == "SELF" { support::PROGRAM } else { word });
    let (status, _, message) = outcome(floodstep(&[]).args(arguments).current_dir(folder));
    let is_kept = fs::read(folder.join(name)).unwrap() == contents;
    assert_eq!(message.contains("--force"), is_kept, "{command}: {message}");
    (status, is_kept)
}

#[test]
fn a_counterexample_replaces_only_maps() {
    let folder = tempfile::tempdir().unwrap();
    let save = |contents: &str, options: &str| {
        over("out.py", contents.as_bytes(), &format!("check --save out.py {options}-- SELF maps"), folder.path())
    };
    for other in ["print(1)\n", "Week two\n1 2\nSD\n", "MAP = \"\"\"1 2\nSD\n\"\"\"\n", "\0\0"] {
        assert_eq!([save(other, ""), save(other, "--force ")], [(2, true), (1, false)], "{other}");
    }
    for earlier in ["", WORKED_EXAMPLE, "\u{feff}1 2\r\nJF\r\n", "2\n2 1\n@*\n1 1\n@\n", "1 1\nA\n"] {
        assert_eq!(save(earlier, ""), (1, false), "{earlier}");
    }
    let own_input = "check --save map.txt -- SELF solve ./map.txt";
    assert_eq!(over("map.txt", WORKED_EXAMPLE.as_bytes(), own_input, folder.path()), (2, true));
}

#[test]
fn grades_replace_only_grades() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("main.rs"), "no Rust").unwrap();
    let grade = |contents: &str, options: &str| {
        over(
            "out.csv",
            contents.as_bytes(),
            &format!("check main.rs --csv out.csv --unconfined{options}"),
            folder.path(),
        )
        .1
    };
    assert!(grade("name,midterm\nA,90\n", "") && !grade("name,midterm\nA,90\n", " --force"));
    let earlier = fs::read_to_string(folder.path().join("out.csv")).unwrap().replace("main.rs", "old.rs");
    assert!(!grade(&earlier, "") && !grade(&earlier.replace(['\u{feff}', '\r'], ""), ""));
    assert!(grade(&earlier.replace(",finding", ",finding,comment"), ""), "a column of the teacher's own");
    assert!(grade(&(earlier + "late.py,80\r\n"), ""), "a row of the teacher's own");
}

#[test]
fn an_export_replaces_only_an_export() {
    let folder = tempfile::tempdir().unwrap();
    for (name, other) in [
        ("a.gif", &b"GIF89a\x01\0\x01\0\x80\0\0\0\0\0\xff\xff\xff"[..]),
        ("a.png", b"\x89PNG\r\n\x1a\n"),
        ("a.svg", b"<?xml version=\"1.0\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\"/>"),
        ("a.html", b"<!DOCTYPE html>\n<html lang=\"en\">\n<title>floodstep notes</title>"),
    ] {
        let export = |contents: &[u8], options: &str| {
            over(name, contents, &format!("export -o {name} {options}"), folder.path())
        };
        assert_eq!(export(other, "first-steps"), (2, true), "{name}");
        for theme in ["dark", "light", "mono"] {
            assert_eq!(export(other, &format!("first-steps --force --theme {theme}")), (0, false), "{name}");
            assert_eq!(
                export(&fs::read(folder.path().join(name)).unwrap(), "lost-tie --seconds 1"),
                (0, false),
                "{name}"
            );
        }
    }
    assert_eq!(over("map.html", WORKED_EXAMPLE.as_bytes(), "export map.html -o map.html", folder.path()), (2, true));
}

/// These bytes are in the exports of the first releases, which later ones must still know as theirs.
#[test]
fn an_export_of_an_earlier_release_is_known() {
    let folder = tempfile::tempdir().unwrap();
    for (name, mark) in [
        ("a.gif", &b"\x14\x14\x14\xff\xff\xff\x4e\x26\x08\x87\x55\x20\xff\xf0\xd7"[..]),
        ("a.svg", b"<style>@page { size: 1000px 1414px; margin: 0 }</style>"),
        ("a.html", b"section svg { display: block; width: 100%; height: auto; margin-bottom: 2%; overflow: visible; break-inside: avoid }"),
    ] {
        assert_eq!(over(name, mark, &format!("export first-steps -o {name}"), folder.path()), (0, false), "{name}");
    }
}

#[test]
fn a_key_is_a_file_of_its_own_and_replaces_only_an_export() {
    let folder = tempfile::tempdir().unwrap();
    let export = |key: &str| format!("export first-steps --worksheet -o sheet.html --key {key}");
    assert_eq!(over("key.html", b"<h1>Mine</h1>", &export("key.html"), folder.path()), (2, true));
    let status = |key| outcome(floodstep(&[]).args(export(key).split(' ')).current_dir(&folder)).0;
    assert_eq!([status("./sheet.html"), status("key.png")], [2, 2]);
    assert!(!folder.path().join("sheet.html").exists());
    assert_eq!([status("answers.html"), status("answers.html")], [0, 0]);
    let has_answer = |name| fs::read_to_string(folder.path().join(name)).unwrap().contains("Escaped in 3");
    assert_eq!(["sheet.html", "answers.html"].map(has_answer), [false, true]);
}
