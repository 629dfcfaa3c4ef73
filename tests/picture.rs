//! The README's picture is the real player, run on a pseudo-terminal and written down as SVG.
#![cfg(unix)]

mod support;

use std::{env, fs};

use support::{PROGRAM, Terminal};
use vt100::{Cell, Color, Screen};

const SIZE: (u16, u16) = (132, 36);
/// The width and the half height of a character, in the picture's units.
const UNIT: usize = 9;

fn color(color: Color) -> String {
    let Color::Rgb(red, green, blue) = color else { panic!("every cell is drawn in true colour") };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn svg(screen: &Screen) -> String {
    let (width, height) = (usize::from(SIZE.0) * UNIT, usize::from(SIZE.1) * 2 * UNIT);
    let (mut blocks, mut texts) = (String::new(), String::new());
    for row in 0..SIZE.1 {
        let cells: Vec<(usize, &Cell)> =
            (0..SIZE.0).map(|column| (usize::from(column) * UNIT, screen.cell(row, column).unwrap())).collect();
        let top = usize::from(row) * 2 * UNIT;
        let is_ink = |cell: &Cell, half| ["█", ["▀", "▄"][half]].contains(&cell.contents());
        for half in 0..2 {
            let fill = |cell: &Cell| color(if is_ink(cell, half) { cell.fgcolor() } else { cell.bgcolor() });
            for run in cells.chunk_by(|(_, one), (_, other)| fill(one) == fill(other)) {
                blocks += &format!(
                    r#"<path d="M{} {}h{}v{UNIT}H{0}z" fill="{}"/>"#,
                    run[0].0,
                    top + half * UNIT,
                    run.len() * UNIT,
                    fill(run[0].1)
                );
            }
        }
        // Each character gets its own place, so that the viewer's font cannot shift the columns.
        let glyphs: Vec<_> =
            cells.into_iter().filter(|(_, cell)| !["", " ", "█", "▀", "▄"].contains(&cell.contents())).collect();
        for run in
            glyphs.chunk_by(|(_, one), (_, other)| (one.fgcolor(), one.bold()) == (other.fgcolor(), other.bold()))
        {
            let escaped = |cell: &Cell| cell.contents().replace('&', "&amp;").replace('<', "&lt;");
            let spans: String =
                run.iter().map(|(x, cell)| format!(r#"<tspan x="{x}">{}</tspan>"#, escaped(cell))).collect();
            let weight = if run[0].1.bold() { r#" font-weight="bold""# } else { "" };
            texts +=
                &format!("<text y=\"{}\" fill=\"{}\"{weight}>{spans}</text>\n", top + 14, color(run[0].1.fgcolor()));
        }
        blocks += "\n";
    }
    let font = r#"font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15""#;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" {font}>\n<g shape-rendering=\"crispEdges\">\n{blocks}</g>\n{texts}</svg>\n"
    )
}

#[test]
fn the_readme_shows_the_player_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::start("env", &["COLORTERM=truecolor", PROGRAM, "--paused"], folder.path(), SIZE);
    terminal.shows("second 0").send("3\r\tl\tl\tll").shows("From (1,4), right");
    compare_picture(&mut terminal, "player.svg");
}

#[test]
#[ignore = "needs the languages"]
fn the_readme_shows_a_watched_program_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    support::programs::slipped("two_queues.py", r#"== ".":"#, r#"in ".*":"#, folder.path());
    fs::rename(folder.path().join("two_queues.py"), folder.path().join("main.py")).unwrap();
    fs::write(folder.path().join("map.txt"), "4 6\nS..X..\n.X...D\n...X..\n.X*...\n").unwrap();
    let arguments = ["COLORTERM=truecolor", PROGRAM, "watch", "main.py", "map.txt"];
    let mut terminal = Terminal::start("env", &arguments, folder.path(), SIZE);
    terminal.shows("is wrong").send("d").shows("lets the hedgehog");
    compare_picture(&mut terminal, "watch.svg");
}

fn compare_picture(terminal: &mut Terminal, name: &str) {
    while terminal.listen(std::time::Duration::from_millis(500)) {}
    let (picture, path) = (svg(terminal.emulator.screen()), &format!("{}/docs/{name}", env!("CARGO_MANIFEST_DIR")));
    if env::var_os("UPDATE_PICTURE").is_some() {
        fs::write(path, &picture).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == picture,
        "run: UPDATE_PICTURE=1 cargo test --test picture -- --include-ignored"
    );
}
