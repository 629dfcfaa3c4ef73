//! The characters that tell a cell's state without its colour.

use crate::map::{Cast, Direction, Tile};
use crate::scene::{Figure, Ground, Spot, Trail};
use crate::tui::ui::Ui;

pub(super) fn pattern(ground: Ground, ui: &Ui) -> char {
    let [old, new] = match ui.palette.cast {
        Cast::Flood => ['~', '≈'],
        Cast::Fire | Cast::HouseFire => ['^', '▲'],
        Cast::Monsters => ['m', 'M'],
    };
    match ground {
        Ground::Open if ui.is_mono() => '·',
        Ground::Open => ' ',
        Ground::Rock if ui.has_pixels() => ' ',
        Ground::Rock => '#',
        Ground::Noted | Ground::Noting => ':',
        Ground::Visited => '•',
        Ground::OldWater => old,
        Ground::NewWater => new,
    }
}

/// The figure's letter in the map's own symbols, and a sign that goes with it.
pub(super) fn figure(spot: &Spot, ui: &Ui) -> Option<[char; 2]> {
    let symbol = |tile| ui.words.problem().symbol(tile);
    Some(match spot.figure? {
        Figure::Exit => [['→', '↓', '←', '↑'][spot.outward.unwrap_or(Direction::Right) as usize], ' '],
        Figure::Frontier | Figure::Hedgehog => [symbol(Tile::Start), ' '],
        Figure::Start => [symbol(Tile::Start).to_ascii_lowercase(), ' '],
        Figure::LateHome => [symbol(Tile::Den), '✗'],
        Figure::Drowned => ['✗', '✗'],
        Figure::Den => [symbol(Tile::Den), ' '],
        Figure::Home => [symbol(Tile::Start), '★'],
    })
}

/// The hedgehog in characters, for a tile of six columns, where pixels make a blob of it.
pub(super) fn sketch(spot: &Spot, rows: u16, ui: &Ui) -> Option<&'static [&'static str]> {
    let is_hedgehog = matches!(spot.figure?, Figure::Frontier | Figure::Hedgehog);
    let lines: &[&str] = match spot.facing {
        _ if !is_hedgehog || ui.palette.cast != Cast::Flood || rows < 2 => return None,
        Some(Direction::Left) => &[r"  /// ", r"<o////", r#"  " " "#],
        Some(Direction::Down) => &[r" \\\ ↓", r"\\\\o>", r#" " "  "#],
        Some(Direction::Up) => &[r" \\\ ↑", r"\\\\o>", r#" " "  "#],
        Some(Direction::Right) | None => &[r" \\\  ", r"\\\\o>", r#" " "  "#],
    };
    Some(&lines[..lines.len().min(rows.into())])
}

/// The piece of line in the middle of a cell on the route.
pub(super) fn bend(trail: Trail) -> char {
    match Direction::ALL.map(|direction| trail.goes(direction)) {
        [true, true, ..] => '┏',
        [_, true, true, _] => '┓',
        [.., true, true] => '┛',
        [true, .., true] => '┗',
        [true, ..] | [_, _, true, _] => '━',
        [_, true, ..] | [.., true] => '┃',
        _ => '●',
    }
}

/// A step of the ramp where colour alone may not do. It is a letter, since a digit would pass for the value.
pub(super) fn band(spot: &Spot, ui: &Ui) -> char {
    spot.band.filter(|_| !ui.has_pixels()).map_or(' ', |band| char::from(b'a' + band))
}
