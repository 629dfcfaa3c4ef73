//! `floodstep check` against programs that share no code with it.

mod support;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use serde_json::{Value, json};
use support::programs::{json_of, source};
use support::{floodstep, outcome};

static STUDENT: LazyLock<String> = LazyLock::new(|| {
    // Under wine there is no compiler, and `.ci/cross` builds it beforehand.
    if let Ok(built) = env::var("FLOODSTEP_STUDENT") {
        return built;
    }
    // A name for each process, since a runner may start the tests as several.
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!(
        "student-{}{}",
        std::process::id(),
        env::consts::EXE_SUFFIX
    ));
    assert!(
        Command::new("rustc")
            .args(["-O", "--edition=2021", "-Cstrip=symbols", &source("student.rs"), "-o"])
            .arg(&program)
            .status()
            .unwrap()
            .success()
    );
    program.to_str().unwrap().to_owned()
});

/// `options` are for the check, and `habits` for the student.
fn checking(options: &str, habits: &str) -> assert_cmd::Command {
    // Some habits keep the student from answering any sample, by which its judge would be found.
    let judge = (!options.contains("--problem")).then_some("--problem=boj3055");
    let arguments = ["check"]
        .into_iter()
        .chain(judge)
        .chain(options.split_whitespace())
        .chain(["--", &STUDENT])
        .chain(habits.split_whitespace());
    floodstep(&arguments.collect::<Vec<_>>())
}

fn report(options: &str, habits: &str) -> Value {
    json_of(&mut checking(&format!("--json {options}"), habits))
}

#[test]
fn no_right_program_is_blamed() {
    for habits in ["", "dry-start up-first", "one-queue", "table", "move-then-check"] {
        assert_eq!(report("", habits)["verdict"], "passed", "{habits}");
    }
    for problem in ["jungol1082", "swea7793", "boj4179", "uva11624", "boj5427", "cses1194"] {
        assert_eq!(
            report(&format!("--problem {problem} --random 20"), &format!("table up-first {problem}"))["verdict"],
            "passed",
            "{problem}"
        );
    }
    assert!(outcome(&mut checking("--random 0", "")).1.contains("not a proof"));
}

#[test]
fn every_known_mistake_is_caught_on_a_tiny_map_and_named() {
    let wrong = [
        "hedgehog-first",
        "mixed-queue",
        "drain-water",
        "flood-per-pop",
        "live-size",
        "flood-then-check",
        "stack",
        "one-source",
        "never-flooded",
        "den-floods",
    ];
    let variants =
        wrong.iter().flat_map(|name| [(name.to_string(), *name), (format!("{name} up-first dry-start"), *name)]);
    for (habits, name) in variants.chain([
        ("first-of-each-row".to_owned(), "one-source"),
        ("stack impossible".to_owned(), "stack"),
        ("live-size outer-counter".to_owned(), "live-size"),
    ]) {
        let report = report("", &habits);
        assert_eq!(
            (&report["verdict"], &report["resembles"][0], &report["minimal"]),
            (&json!("wrong-answer"), &json!(name), &json!(true)),
            "{habits}: {report}"
        );
        let rows: Vec<&str> = report["map"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
        assert!(rows.concat().len() <= 12, "{report}");
        assert_eq!(outcome(floodstep(&["solve"]).write_stdin(rows.join("\n"))).1.trim(), report["expected"]);
    }
}

#[test]
fn plain_slips_are_named_and_an_unknown_mistake_is_not() {
    let cases = [
        ("", "impossible", json!(["failure-word"])),
        ("", "plus-one", json!(["off-by-one"])),
        ("", "swapped", json!(["swapped-header"])),
        ("", "debug", json!(["extra-output"])),
        ("--problem boj5427", "table boj5427 swapped", json!(["swapped-header"])),
        ("--problem swea7793", "table swea7793 stale", json!(["leftover-state"])),
        ("--problem swea7793", "swea7793 from-zero", json!(["format"])),
        ("--problem cses1194", "table cses1194 backwards", json!(["bad-path"])),
        ("", "superstition", json!([])),
    ];
    for (options, habits, slips) in cases {
        let report = report(options, habits);
        assert_eq!((&report["slips"], &report["resembles"]), (&slips, &json!([])), "{habits}: {report}");
    }
    assert!(outcome(&mut checking("", "superstition")).1.contains("No cause could be shown"));
}

#[test]
fn a_failure_that_needs_the_full_size_is_shrunk_in_the_other_direction() {
    let report = report("", "small-array");
    assert_eq!((&report["verdict"], report["input"].as_str().unwrap().lines().next()), (&json!("crash"), Some("50 1")));
}

#[test]
fn every_limit_has_its_verdict() {
    let cases = [
        ("--time-limit 1", "no-visited", "time-limit", json!(["no-visited"])),
        ("--memory-limit 48 --time-limit 30", "mark-on-pop", "memory-limit", json!(["mark-on-pop"])),
        ("--time-limit 0.2", "spin", "time-limit", json!([])),
        ("--time-limit 0.2", "hang", "time-limit", json!([])),
        ("--time-limit 30", "shout", "output-limit", json!([])),
        ("--memory-limit 48 --time-limit 30", "hoard", "memory-limit", json!([])),
    ];
    // Only Linux tells the memory of a running process.
    for (options, habits, verdict, resembles) in
        cases.into_iter().filter(|case| cfg!(target_os = "linux") || case.2 != "memory-limit")
    {
        let report = report(options, habits);
        assert_eq!((&report["verdict"], &report["resembles"]), (&json!(verdict), &resembles), "{habits}");
    }
    assert!(!outcome(&mut checking("--time-limit 30", "shout")).1.contains('\x1b'));
}

#[test]
fn the_report_is_the_same_each_time_and_its_map_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let run = |options| outcome(checking(options, "one-source").current_dir(&folder));
    insta::assert_snapshot!(run("").1);
    assert_eq!(run("--seed 7"), run("--seed 7"));
    assert!(run("--save found.txt").1.ends_with("floodstep compare one-source found.txt\n"));
    assert!(
        outcome(floodstep(&["compare", "one-source", "found.txt"]).current_dir(&folder))
            .1
            .contains("The runs part in second 1")
    );
}

#[test]
fn a_source_is_built_and_what_cannot_be_run_is_status_2() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, text: &str| -> PathBuf {
        fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name)
    };
    let constant = file("3055 번.rs", r#"fn main() { println!("1"); }"#);
    assert_eq!(json_of(floodstep(&["check", "--json", "--problem=boj3055"]).arg(&constant))["got"], "1");
    let troubles = [
        (outcome(floodstep(&["check"]).arg(file("broken.rs", "fn main() { x }"))), "does not compile"),
        (
            outcome(floodstep(&["check"]).arg(file("main.c", "")).env("PATH", folder.path()).env_remove("CC")),
            "no compiler",
        ),
        (outcome(floodstep(&["check"]).arg(file("main.go", ""))), "-- COMMAND"),
        (outcome(floodstep(&["check", "--save"]).args([&constant, &constant])), "would overwrite"),
        (outcome(&mut floodstep(&["check", "--", "no-such-program"])), "cannot start"),
    ];
    for ((status, output, messages), cause) in troubles {
        assert_eq!((status, output.as_str(), messages.contains(cause)), (2, "", true), "{messages}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_and_no_file_outlives_the_check_even_on_ctrl_c() {
    let (children, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let assert_clean = || {
        let ids: Vec<_> = children.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name()).collect();
        assert!(!ids.is_empty() && ids.iter().all(|id| !Path::new("/proc").join(id).exists()));
        assert_eq!(scratch.path().read_dir().unwrap().count(), 0);
        ids.iter().for_each(|id| fs::remove_file(children.path().join(id)).unwrap());
    };
    for habit in ["child", "daemon"] {
        assert_eq!(
            outcome(
                checking("", &format!("{habit} plus-one"))
                    .env("CHILDREN", children.path())
                    .env("TMPDIR", scratch.path())
            )
            .0,
            1
        );
        assert_clean();

        let script = format!(
            r#"CHILDREN='{}' exec "$0" check --problem boj3055 --time-limit 600 -- '{}' {habit} hang"#,
            children.path().display(),
            *STUDENT
        );
        let mut terminal = support::Terminal::script(&script, scratch.path());
        terminal.shows("Trying maps").until("a child", |_| children.path().read_dir().unwrap().count() > 0);
        assert_eq!(terminal.send("\x03").exit_status(), 130);
        assert_clean();
    }
}

#[test]
fn white_space_is_judged_as_the_judge_does_and_what_is_hidden_is_shown() {
    assert_eq!(report("--problem boj5427", "table boj5427 one-line")["slips"], json!(["format"]));
    assert!(outcome(&mut checking("", "bom")).1.contains(r#""\u{feff}1\n""#));
}

#[test]
fn only_a_program_that_reads_nothing_is_told_to_read() {
    let is_told = |habit| outcome(&mut checking("", habit)).1.contains("not seen to read standard input");
    assert_eq!([is_told("deaf"), is_told("plus-one")], [true, false]);
}

#[test]
fn a_failure_that_does_not_repeat_is_called_that() {
    let report = report("", "once");
    assert_eq!((&report["verdict"], &report["repeats"]), (&json!("crash"), &json!(false)));
    assert!(outcome(&mut checking("", "once")).1.contains("does not repeat"));
}

#[cfg(target_os = "linux")]
#[test]
fn time_is_cpu_time_and_a_sleeper_is_told_so() {
    assert_eq!(report("--time-limit 0.3", "nap plus-one")["verdict"], "wrong-answer");
    assert!(outcome(&mut checking("--time-limit 0.05", "hang")).1.contains("sleeping or waiting"));
}

#[test]
fn a_slow_program_is_told_how_its_time_grows() {
    let (_, report, _) = outcome(&mut checking("--time-limit 0.1 --random 0", "quadratic"));
    assert!(report.contains("It is right on smaller maps"), "{report}");
}

#[test]
fn random_maps_beyond_the_first_batch_are_tried_too() {
    let tried = |random| report(&format!("--random {random}"), "")["tried"].as_u64().unwrap();
    assert_eq!(tried(450) - tried(200), 250);
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_z_stops_the_programs_too() {
    let (children, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let script = format!(
        r#"CHILDREN='{}' exec "$0" check --problem boj3055 --time-limit 600 -- '{}' child hang"#,
        children.path().display(),
        *STUDENT
    );
    let are_all = |state: &str| {
        let ids = children.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name());
        let stats: Vec<_> =
            ids.map(|id| fs::read_to_string(Path::new("/proc").join(id).join("stat")).unwrap()).collect();
        !stats.is_empty() && stats.iter().all(|stat| stat.contains(&format!(") {state} ")))
    };
    let mut terminal = support::Terminal::script(&script, scratch.path());
    terminal.until("asleep", |_| are_all("S")).send("\x1a").until("stopped", |_| are_all("T"));
    terminal.signal(rustix::process::Signal::CONT).until("going on", |_| are_all("S"));
    assert_eq!(terminal.signal(rustix::process::Signal::TERM).exit_status(), 143);
}
