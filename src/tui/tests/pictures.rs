//! The README's pictures are the real screens, written down frame by frame as SVG.

use std::time::Duration;
use std::{env, fs};

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use super::*;
use crate::checker::watch::Request as WatchRequest;

/// The width and the half height of a character, in the picture's units.
const UNIT: usize = 9;
const FRAME: Duration = Duration::from_millis(60);

fn color(color: Color) -> String {
    let Color::Rgb(red, green, blue) = color else { panic!("every cell is drawn in true colour") };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The cells of `after` that differ from `before`, with one path for each colour.
fn changes(before: Option<&Buffer>, after: &Buffer) -> String {
    let (mut paths, mut texts) = (std::collections::BTreeMap::<String, String>::new(), String::new());
    for row in 0..after.area.height {
        let is_new = |column: &u16| before.is_none_or(|before| before[(*column, row)] != after[(*column, row)]);
        let cells: Vec<(usize, &Cell)> = (0..after.area.width)
            .filter(is_new)
            .map(|column| (usize::from(column) * UNIT, &after[(column, row)]))
            .collect();
        let top = usize::from(row) * 2 * UNIT;
        let fills = |cell: &Cell| [if cell.symbol() == "▀" { cell.fg } else { cell.bg }, cell.bg];
        for run in cells.chunk_by(|(x, one), (next, other)| x + UNIT == *next && fills(one) == fills(other)) {
            let (left, width, [upper, lower]) = (run[0].0, run.len() * UNIT, fills(run[0].1));
            let parts = if upper == lower { vec![(upper, 0, 2)] } else { vec![(upper, 0, 1), (lower, 1, 1)] };
            for (fill, down, height) in parts {
                *paths.entry(color(fill)).or_default() +=
                    &format!("M{left} {}h{width}v{}H{left}z", top + down * UNIT, height * UNIT);
            }
        }
        // Each character gets its own place, so that the viewer's font cannot shift the columns.
        let glyphs: Vec<_> = cells.into_iter().filter(|(_, cell)| ![" ", "▀"].contains(&cell.symbol())).collect();
        for run in glyphs.chunk_by(|(_, one), (_, other)| (one.fg, one.modifier) == (other.fg, other.modifier)) {
            let places = run.iter().map(|(x, _)| x.to_string()).collect::<Vec<_>>().join(" ");
            let text = run
                .iter()
                .map(|(_, cell)| cell.symbol())
                .collect::<String>()
                .replace('&', "&amp;")
                .replace('<', "&lt;");
            let class = if run[0].1.modifier.contains(Modifier::BOLD) { r#" class="b""# } else { "" };
            texts +=
                &format!(r#"<text x="{places}" y="{}" fill="{}"{class}>{text}</text>"#, top + 14, color(run[0].1.fg));
        }
    }
    paths.iter().map(|(fill, path)| format!(r#"<path fill="{fill}" d="{path}"/>"#)).collect::<String>() + &texts
}

/// Each frame is painted over those before it once its time has come, so a viewer that cannot play shows the first.
fn svg(frames: &[Buffer]) -> String {
    let seconds = FRAME.as_secs_f64() * frames.len() as f64;
    let mut body = changes(None, &frames[0]) + "\n";
    for (index, pair) in frames.windows(2).enumerate().filter(|(_, pair)| pair[0] != pair[1]) {
        let (share, changes) = ((index + 1) as f64 / frames.len() as f64, changes(Some(&pair[0]), &pair[1]));
        body += &format!(
            "<g visibility=\"hidden\"><animate attributeName=\"visibility\" values=\"hidden;visible\" keyTimes=\"0;{share:.4}\" \
             calcMode=\"discrete\" dur=\"{seconds:.2}s\" repeatCount=\"indefinite\"/>{changes}</g>\n"
        );
    }
    let (width, height) = (usize::from(frames[0].area.width) * UNIT, usize::from(frames[0].area.height) * 2 * UNIT);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" shape-rendering=\"crispEdges\" font-size=\"15\" \
         font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\">\n<style>.b {{ font-weight: bold }}</style>\n{body}</svg>\n"
    )
}

fn compare_picture(frames: &[Buffer], name: &str) {
    let (picture, path) = (svg(frames), &format!("{}/docs/{name}", env!("CARGO_MANIFEST_DIR")));
    if env::var_os("UPDATE_PICTURE").is_some() {
        fs::write(path, &picture).unwrap();
    }
    let saved = fs::read_to_string(path).unwrap().replace('\r', "");
    assert!(saved == picture, "run: UPDATE_PICTURE=1 cargo test --lib pictures -- --include-ignored");
}

#[test]
fn the_readme_shows_the_player_as_it_is() {
    let mut session = Session::new(player("two-ways"), ui(Language::English).with_motion(true));
    session.resize(120, 30);
    let mut frames = Vec::new();
    for (keys, pictures) in [("", 10), ("Space", 46), ("Space Tab Tab Space", 170), ("Tab Tab +", 150)] {
        session.press(keys);
        for _ in 0..pictures {
            frames.push(session.buffer());
            session.app.advance(FRAME);
        }
    }
    session.shows("Escaped in 11 seconds");
    compare_picture(&frames, "player.svg");
}

#[test]
#[ignore = "needs the languages"]
fn the_readme_shows_a_watched_program_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("main.py");
    fs::write(&path, include_str!("../../../tests/programs/two_queues.py").replacen(r#"== ".":"#, r#"in ".*":"#, 1))
        .unwrap();
    let input = Some(("map.txt".to_owned(), vec![crate::testing::map("S..X../.X...D/...X../.X*...")]));
    // Only the real program can launch a confined one, and this is a test's.
    let assignment =
        WatchRequest { path, input, problem: None, time_limit: None, memory_limit: None, is_unconfined: true };
    let (ring, rung) = std::sync::mpsc::channel();
    let program =
        crate::checker::watch::Session::start(assignment, Words::default(), move || _ = ring.send(())).unwrap();
    let mut session = Session::new(Destination::Watch(program), ui(Language::English));
    session.resize(132, 36);
    while !session.text().contains("press F") {
        rung.recv_timeout(Duration::from_secs(60)).unwrap();
        session.app.advance(Duration::ZERO);
    }
    compare_picture(&[session.press("d").shows("lets the hedgehog").buffer()], "watch.svg");
}
