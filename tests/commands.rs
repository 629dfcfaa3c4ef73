//! The commands without a screen, through the real program.

mod support;

use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};

use support::{PROGRAM, WORKED_EXAMPLE, floodstep, outcome};

fn output(arguments: &[&str], input: &str) -> String {
    let (status, output, messages) = outcome(floodstep(arguments).write_stdin(input));
    assert_eq!((status, messages.as_str()), (0, ""), "{arguments:?}");
    output
}

fn refusal(arguments: &[&str], input: &str) -> String {
    let (status, output, messages) = outcome(floodstep(arguments).write_stdin(input));
    assert_eq!((status, output.as_str()), (2, ""), "{arguments:?}");
    messages
}

#[test]
fn solve_prints_what_the_judge_wants() {
    let two = "2\n1 3\nS.D\n2 3\nS.D\n.*.\n";
    assert_eq!(output(&["solve"], WORKED_EXAMPLE), "3\n");
    assert_eq!(output(&["solve", "lost-tie", "--lang", "ko"], ""), "KAKTUS\n");
    assert_eq!(output(&["solve", "-"], two), "2\nKAKTUS\n");
    assert_eq!(output(&["solve", "--problem", "swea7793", "--case", "2"], two), "#2 GAME OVER\n");
    assert_eq!(output(&["solve", "--algorithm", "hedgehog-first"], two), "2\n2\n");
    assert_eq!(output(&["solve", "--neighbors", "uldr"], "3 3\n...\n.A.\n...\n"), "YES\n1\nU\n");
    assert!(refusal(&["solve", "--case", "3"], two).contains("the input has 2 maps"));
}

#[test]
fn a_wasteful_run_stops_at_its_budget_with_status_3() {
    let (status, output, messages) = outcome(floodstep(&["solve", "--algorithm", "no-visited"]).write_stdin("S.XD"));
    assert_eq!(
        (status, &*output, &*messages),
        (3, "", "no-visited: No answer: stopped at the budget of 1,000,000 pushes\n")
    );
}

#[test]
fn a_trace_that_goes_round_in_circles_stops_and_says_so() {
    for format in ["text", "json"] {
        let mut command = floodstep(&["trace", "--algorithm", "no-visited", "--format", format]);
        let (status, output, messages) = outcome(command.write_stdin("S.X.\nXXXD\n"));
        assert_eq!((status, output.matches("second").count()), (3, 3));
        assert!(messages.contains("second 2 has the same water and the same places as second 0"), "{messages}");
    }
}

#[test]
fn a_map_that_stands_in_for_a_missing_one_is_the_only_case() {
    for command in [&["compare", "stack"][..], &["edit"], &["edit", "absent.txt"], &["export", "-o", "run.svg"], &[]] {
        assert!(refusal(&[command, &["--case", "9"]].concat(), "").contains("no case 9"), "{command:?}");
    }
}

#[test]
fn trace_prints_the_worked_example() {
    let text = "second 0\nD.*\n...\n.S.\n\nsecond 1\nD**\n..*\nS..\n\nsecond 2\nD**\nS**\n..*\n\nsecond 3\nS**\n***\n.**\n\nEscaped in 3 seconds\n";
    assert_eq!(output(&["trace"], WORKED_EXAMPLE), text);
    assert_eq!(output(&[], WORKED_EXAMPLE), text);
    assert!(output(&[], "").ends_with("Escaped in 11 seconds\n"));
    let json = output(&["trace", "first-steps", "--view", "frontier", "--format", "json", "--lang", "ko"], "");
    let lines: Vec<&str> = json.lines().collect();
    assert_eq!(lines[1], r#"{"second":1,"grid":["D**",".S*","S.S"],"case":1}"#);
    assert_eq!(lines[3..], [r#"{"second":3,"grid":["S**","***",".**"],"case":1,"answer":"3"}"#]);
}

#[test]
fn a_refusal_shows_the_place_the_cause_and_the_fix() {
    insta::assert_snapshot!(refusal(&["solve"], "Week 2\n3 3\nS.D\n...\n.s.\n"));
    insta::assert_snapshot!(
        "korean_refusal",
        outcome(floodstep(&["solve", "--lang", "ko"]).write_stdin("2 4\nS..D\n.한?.\n")).2
    );
    assert!(refusal(&["solve", "fist-steps"], "").contains("`first-steps`"));
    assert!(refusal(&["solve", "."], "").contains("cannot be read"));
    assert!(refusal(&["solve", "--algorithm", "den-floods"], "1 2\nJ.").contains("boj4179 has none"));
    assert!(refusal(&["--problem", "boj4179", "solve"], WORKED_EXAMPLE).contains("write the command first"));
    assert!(refusal(&["learn"], "").contains("needs a terminal"));
    assert!(refusal(&["learn", "class", "9"], "").contains("`floodstep learn class --list`"));
    assert!(refusal(&["learn", "99"], "").contains("`floodstep learn --list`"));
}

#[test]
fn a_guess_is_told_and_does_not_depend_on_the_answer() {
    for number in [3, 4] {
        let (status, output, messages) =
            outcome(floodstep(&["solve"]).write_stdin(format!("{number}\n{WORKED_EXAMPLE}")));
        assert_eq!((status, &*output), (0, "3\n"));
        assert!(messages.contains("the number above it was not read as a count"), "{messages}");
    }
    let (status, output, messages) = outcome(floodstep(&["solve"]).write_stdin("S.D\n***\n"));
    assert_eq!(
        (status, &*output, &*messages),
        (0, "KAKTUS\n", "note: read a line of `*` as a row, not as a dividing line\n")
    );
}

#[test]
fn skipped_text_gets_one_line() {
    let (status, output, messages) =
        outcome(floodstep(&["solve"]).write_stdin(format!("Week \u{1b}[2J two\n{WORKED_EXAMPLE}=> 3\n")));
    assert_eq!(
        (status, &*output, &*messages),
        (0, "3\n", "note: skipped text on 2 lines: line 1 `Week ␛[2J two`, line 6 `=> 3`\n")
    );
}

#[test]
fn control_characters_in_names_are_never_printed_raw() {
    let name = "a\u{1b}]0;x\u{7}\u{9b}b";
    for arguments in [
        &["solve", name][..],
        &["solve", "x", name],
        &["learn", name],
        &["check", name],
        &["export", "-o", name],
        &["check", "--", name],
    ] {
        assert!(
            !refusal(arguments, "").contains(|character: char| character.is_control() && character != '\n'),
            "{arguments:?}"
        );
    }
}

#[test]
fn a_source_that_is_pushed_late_is_no_extra_push() {
    // Both searches ripen each of the 28 green tomatoes once.
    let text = output(&["compare", "search-per-source", "tomato-box"], "");
    assert_eq!(text.matches("pushed the ripening 28 times").count(), 2, "{text}");
}

#[test]
fn compare_prints_its_finding_without_a_terminal() {
    insta::assert_snapshot!(output(&["compare", "hedgehog-first"], ""));
    assert!(
        output(&["compare", "one-queue", "ripples", "--against", "flood-times"], "")
            .contains("the same in every second")
    );
    assert!(
        output(&["compare", "hedgehog-first", "-"], "D../.*./..S".replace('/', "\n").as_str())
            .contains("happen to agree")
    );
}

#[test]
fn the_lists_and_the_manual_are_whole() {
    insta::assert_snapshot!(
        ["maps", "algorithms", "algorithms live-size", "learn --list", "--help"]
            .map(|line| output(&line.split(' ').collect::<Vec<_>>(), ""))
            .join("\n")
    );
    let manual = output(&["man"], "");
    assert!(
        [".TH floodstep 1", "floodstep check", r"\-\-time\-limit", "EXIT STATUS"]
            .iter()
            .all(|part| manual.contains(part))
    );
    assert!(output(&["completions", "bash"], "").contains("hedgehog-first"));
}

#[test]
fn a_chosen_seed_is_shown_and_gives_the_same_map_again() {
    let (_, map, message) = outcome(&mut floodstep(&["generate", "--size", "9x12", "--outcome", "trapped"]));
    let seed = message.split(' ').nth(1).unwrap();
    assert_eq!(output(&["generate", "--size", "9x12", "--outcome", "trapped", "--seed", seed], ""), map);
    assert_eq!(output(&["solve"], &map), "KAKTUS\n");
    assert!(refusal(&["generate", "--size", "2x2", "--springs", "9"], "").contains("need 11"));
}

#[test]
fn an_export_is_whole_or_not_there() {
    let folder = tempfile::tempdir().unwrap();
    let export = |arguments: &[&str]| outcome(floodstep(&[&["export"], arguments].concat()).current_dir(&folder));
    assert_eq!(
        export(&["first-steps", "-o", "run.GIF", "--seconds", "1..2"]),
        (0, String::new(), "Wrote run.GIF: 2 frames\n".to_owned())
    );
    assert!(export(&["hedge-maze", "-o", "run.svg"]).2.contains("36 of 94 frames"));
    let before = fs::read(folder.path().join("run.GIF")).unwrap();
    for failing in [
        &["-o", "run.jpg"][..],
        &["-o", "absent/run.gif"],
        &["-o", "run.GIF", "--seconds", "99.."],
        &["absent", "-o", "run.GIF"],
    ] {
        assert_eq!(export(failing).0, 2, "{failing:?}");
    }
    assert_eq!(
        (fs::read(folder.path().join("run.GIF")).unwrap(), folder.path().read_dir().unwrap().count()),
        (before, 2)
    );
}

#[test]
fn a_closed_pipe_ends_the_output_quietly() {
    for arguments in [
        &["trace", "boulder-field"][..],
        &["trace", "boulder-field", "--format", "json"],
        &["generate", "--size", "600x600", "--seed", "1"],
    ] {
        let mut child =
            Command::new(PROGRAM).args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()), "{arguments:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_locale_picks_the_language_of_the_help() {
    let help = |locale| outcome(floodstep(&["check", "--help"]).env("LANGUAGE", "ko_KR").env("LC_ALL", locale)).1;
    assert!(help("ko_KR.UTF-8").contains("사용법:") && help("ko_KR.EUC-KR").contains("Usage:"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_and_no_panic() {
    for command in ["maps", "man", "trace first-steps", "completions zsh"] {
        let ended = Command::new(PROGRAM)
            .args(command.split(' '))
            .stdout(fs::File::create("/dev/full").unwrap())
            .output()
            .unwrap();
        assert_eq!(
            (ended.status.code(), String::from_utf8_lossy(&ended.stderr).contains("No space left")),
            (Some(2), true),
            "{command}"
        );
    }
}
