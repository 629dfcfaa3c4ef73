//! The screens of the real program, on a pseudo-terminal.
#![cfg(unix)]

mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::process::Signal;
use support::{Terminal, WORKED_EXAMPLE};
use tempfile::tempdir;

const RIGHT: &str = "\x1b[C";
const END: &str = "\x1b[F";
const SAVE: &str = "\x13";

#[test]
fn it_plays_to_the_end_and_restores_the_terminal() {
    let folder = tempdir().unwrap();
    for quit in ["q", "\x03", "ㅂ"] {
        let mut terminal = Terminal::floodstep(&["--speed", "100"], folder.path());
        assert!(!terminal.shows("Escaped in 11 seconds").is_restored());
        assert_eq!(terminal.send(quit).exit_status(), 0);
        assert!(terminal.is_restored());
    }
}

#[test]
fn keys_work_while_the_map_comes_from_a_pipe_and_a_resize_keeps_the_place() {
    let folder = tempdir().unwrap();
    let mut terminal = Terminal::script(r#"echo '3 3 D.* ... .S.' | "$0" --paused"#, folder.path());
    terminal
        .shows("second 0")
        .send(RIGHT)
        .send(RIGHT)
        .shows("second 2")
        .resize(30, 8)
        .shows("too small")
        .resize(100, 30)
        .shows("second 2");
    assert_eq!(terminal.send(END).shows("Escaped in 3 seconds").send("q").exit_status(), 0);
}

#[test]
fn the_mouse_drags_the_timeline_inspects_and_zooms() {
    let folder = tempdir().unwrap();
    let mut terminal = Terminal::floodstep(&["--paused"], folder.path());
    terminal.shows("quit").send("\x1b[<0;21;23M\x1b[<32;41;23M\x1b[<0;41;23m").shows("second 6");
    terminal.send("\x1b[<0;8;5M\x1b[<0;8;5m").shows("(0,0)").shows("margin").send("\x1b[<64;40;12M").shows("zoomed");
}

#[test]
fn while_paused_it_writes_nothing_even_under_a_mouse_that_moves_over_unreached_cells() {
    let folder = tempdir().unwrap();
    let mut terminal = Terminal::floodstep(&["--paused"], folder.path());
    terminal.until("a whole frame", |terminal| {
        terminal.text().contains("quit") && terminal.written.ends_with(b"\x1b[?2026l")
    });
    assert!(!terminal.send("\x1b[<35;30;18M\x1b[<35;41;18M").listen(Duration::from_millis(500)));
}

#[test]
fn a_signal_restores_the_terminal() {
    let folder = tempdir().unwrap();
    for (signal, status) in [(Signal::TERM, 143), (Signal::INT, 130), (Signal::HUP, 129)] {
        let mut terminal = Terminal::floodstep(&[], folder.path());
        assert_eq!(terminal.shows("second").signal(signal).exit_status(), status);
        assert!(terminal.is_restored());
    }
}

#[test]
fn ctrl_z_gives_the_terminal_to_the_shell_and_fg_takes_it_back() {
    let folder = tempdir().unwrap();
    let mut terminal = Terminal::script(r#"set -m; "$0" --paused; echo suspended; read line; fg"#, folder.path());
    assert!(terminal.shows("second 0").send(RIGHT).shows("second 1").send("\x1a").shows("suspended").is_restored());
    terminal.send("\n").shows("two-ways").shows("second 1").send(RIGHT).shows("second 2");
    assert_eq!(terminal.send("q").exit_status(), 0);
    assert!(terminal.is_restored());
}

#[test]
fn kill_ends_it_while_it_is_suspended() {
    let folder = tempdir().unwrap();
    let script = r#"set -m; "$0" --paused; kill %1; kill -CONT %1; while kill -0 %1; do sleep 0.1; done; echo ended"#;
    Terminal::start("bash", &["-c", script, support::PROGRAM], folder.path(), (80, 24))
        .shows("second 0")
        .send("\x1a")
        .shows("ended");
}

#[test]
fn it_exits_when_its_terminal_goes_away() {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};
    let folder = tempdir().unwrap();
    // SIGHUP comes only from a controlling terminal.
    for is_controlling in [true, false] {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(support::PROGRAM);
        command.arg("--paused");
        ["HOME", "XDG_STATE_HOME", "TMPDIR"].iter().for_each(|name| command.env(name, folder.path()));
        command.set_controlling_tty(is_controlling);
        let mut child = pair.slave.spawn_command(command).unwrap();
        std::io::Read::read_exact(&mut pair.master.try_clone_reader().unwrap(), &mut [0; 200]).unwrap();
        drop(pair);
        let status = (0..6000).find_map(|_| {
            std::thread::sleep(support::PATIENCE / 6000);
            child.try_wait().unwrap()
        });
        assert_eq!(status.map(|status| status.exit_code()), Some(129));
    }
}

#[test]
fn it_keeps_to_the_colours_and_the_characters_that_the_terminal_has() {
    let folder = tempdir().unwrap();
    let written = |script: &str| {
        let mut terminal = Terminal::script(script, folder.path());
        terminal.shows("quit").send("\t\tllso?").shows("Keys").send("qq").exit_status();
        String::from_utf8(terminal.written.clone()).unwrap()
    };
    let colors = |text: String| [text.contains("8;2;"), text.contains("8;5;")];
    assert_eq!(colors(written(r#"COLORTERM=truecolor "$0""#)), [true, false]);
    assert_eq!(colors(written(r#""$0""#)), [false, true]);
    assert_eq!(colors(written(r#"NO_COLOR=1 COLORTERM=truecolor "$0""#)), [false, false]);
    assert_eq!(colors(written(r#"NO_COLOR=1 "$0" --theme light"#)), [false, true]);
    assert!(written(r#"LANGUAGE=ko "$0" --ascii"#).is_ascii());
    assert!(written(r#"LC_ALL=ko_KR.EUC-KR "$0""#).is_ascii());
    assert_eq!(colors(written(r#"TERM=linux "$0""#)), [false, true]);
    assert_eq!(colors(written(r#"unset TERM; "$0""#)), [false, false]);
    assert!(!written(r#""$0" --no-mouse"#).contains("?1000h"));
}

#[test]
fn a_dumb_terminal_gets_text_without_codes() {
    let folder = tempdir().unwrap();
    let mut terminal =
        Terminal::script(r#"export TERM=dumb; "$0" first-steps; echo 1 2 S? | "$0" solve"#, folder.path());
    assert_eq!(terminal.shows("Escaped in 3 seconds").shows("error").exit_status(), 2);
    assert!(!terminal.written.contains(&0x1b));
}

#[test]
fn ctrl_l_draws_everything_again_and_q_goes_back() {
    let folder = tempdir().unwrap();
    let mut terminal = Terminal::floodstep(&["--paused"], folder.path());
    terminal.shows("quit").emulator.process(b"\x1b[2J");
    terminal.send("\x0c").shows("two-ways").send("m").shows("Built-in maps").send("q").shows("paused");
    assert_eq!(terminal.send("q").exit_status(), 0);
}

#[test]
fn an_unsaved_map_outlives_a_kill_while_suspended() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("map.txt"), WORKED_EXAMPLE).unwrap();
    let script = r#"set -m; "$0" edit map.txt; cat floodstep/*; kill -9 %1; echo killed"#;
    let mut terminal = Terminal::script(script, folder.path());
    terminal.shows("Escaped in 3").send("x").shows("unsaved").send("\x1a").shows("killed").shows(EDITED);
}

#[test]
fn a_typed_map_is_answered_with_its_last_row() {
    let folder = tempdir().unwrap();
    let mut terminal = Terminal::floodstep(&["solve"], folder.path());
    terminal.shows("Type or paste a map").send("2\n1 8\nS......D\n").shows("\n7").send("1 3\nSXD\n").shows("KAKTUS");
    assert_eq!(terminal.exit_status(), 0);
}

fn editing(folder: &Path, text: &str) -> (Terminal, PathBuf) {
    let path = folder.join("map.txt");
    fs::write(&path, text).unwrap();
    let mut terminal = Terminal::floodstep(&["edit", "map.txt"], folder);
    terminal.shows("Escaped in 3").send("x").shows("unsaved");
    (terminal, path)
}

const EDITED: &str = "3 3\nD.*\n.X.\n.S.\n";

#[test]
fn the_editor_paints_by_mouse_takes_a_paste_and_saves_a_new_file() {
    let folder = tempdir().unwrap();
    let mut terminal = Terminal::floodstep(&["edit", "new.txt"], folder.path());
    terminal.shows("9×17").send("\x1b[200~s . . .\r. . . .\r. . . .\r. . . d\x1b[201~").shows("Escaped in 6");
    // One jump of the mouse from the top of the third column to below the forest.
    terminal.send("\x1b[<0;45;6M\x1b[<32;45;23M\x1b[<0;45;23m").shows("walled in").send(SAVE).shows("Saved new.txt");
    assert_eq!(terminal.send("q").exit_status(), 0);
    assert_eq!(fs::read_to_string(folder.path().join("new.txt")).unwrap(), "4 4\nS.X.\n..X.\n..X.\n..XD\n");
}

#[test]
fn the_editor_overwrites_nothing_unasked() {
    let folder = tempdir().unwrap();
    let (mut terminal, path) = editing(folder.path(), &WORKED_EXAMPLE.repeat(2));
    terminal.send(SAVE).shows("holds more than").send("n").shows("file name");
    fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    terminal
        .send("notes.txt\r")
        .shows("already exists")
        .send("nmap.txt\r")
        .shows("holds more than")
        .send("y")
        .shows("Saved");
    assert_eq!(fs::read_to_string(&path).unwrap(), EDITED);

    fs::write(&path, "theirs").unwrap();
    terminal.send("uq").shows("Save them?").send("y").shows("changed on disk").send("q").shows("Save them?");
    assert_eq!(terminal.send("n").exit_status(), 0);
    assert_eq!(
        [path, folder.path().join("notes.txt")].map(|path| fs::read_to_string(path).unwrap()),
        ["theirs", "mine"]
    );
}

#[test]
fn a_failed_save_says_why_and_keeps_the_work() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempdir().unwrap();
    let (mut terminal, path) = editing(folder.path(), WORKED_EXAMPLE);
    fs::set_permissions(&path, fs::Permissions::from_mode(0o444)).unwrap();
    terminal.send("qy").shows("Not saved: permission denied").shows("unsaved");
    terminal.send("\x0fabsent/map.txt\r").shows("Not saved: No such file").send("\x0f~/copy.txt\r").shows("Saved");
    assert_eq!(
        [path, folder.path().join("copy.txt")].map(|path| fs::read_to_string(path).unwrap()),
        [WORKED_EXAMPLE, EDITED]
    );
}

#[test]
fn after_sigterm_the_next_start_mentions_the_unsaved_map() {
    let folder = tempdir().unwrap();
    let (mut terminal, path) = editing(folder.path(), WORKED_EXAMPLE);
    // The player lies over the editor, whose work counts all the same.
    assert_eq!(terminal.send("p").shows("second").signal(Signal::TERM).exit_status(), 143);
    let said = terminal.text().replace('\n', "");
    let kept = &said[said.find("floodstep edit ").unwrap() + "floodstep edit ".len()..];
    assert_eq!(
        [Path::new(kept.trim_matches('\'')), &path].map(|path| fs::read_to_string(path).unwrap()),
        [EDITED, WORKED_EXAMPLE]
    );

    Terminal::floodstep(&[], folder.path()).shows("An unsaved map was recovered");
    assert!(!Terminal::floodstep(&[], folder.path()).shows("quit").text().contains("recovered"));
}
