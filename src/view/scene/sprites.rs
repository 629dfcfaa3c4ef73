//! Pixel art for cells that are large enough, shared by the screen and the GIF.

use super::{Ink, Spot, Terrain};
use crate::map::Cast;

/// Square drawings of one thing, from small to large.
type Art = &'static [&'static [&'static str]];

/// Seen from the side, going right. Below 8 pixels a hedgehog is a blob, so it has no drawing there.
#[rustfmt::skip]
const HEDGEHOG: Art = &[
    &["........",
      ".s.s....",
      "sssss...",
      ".stssf..",
      "sssffef.",
      ".ssffffe",
      "..ffff..",
      "..s..s.."],
    &["............",
      "...s.s......",
      ".s.ssss.....",
      "..sstssss...",
      "ssssssstf...",
      ".sstsssfff..",
      "sssssstfeff.",
      ".stsssfffffe",
      "ssssffffff..",
      "..ffffff....",
      "..ss..ss....",
      "............"],
];

#[rustfmt::skip]
const RUNNER: Art = &[
    &["........",
      "...ss...",
      "...ss...",
      ".ssssss.",
      "...ss...",
      "..s..s..",
      "..s..s..",
      "..s..ss."],
    &["............",
      "......ss....",
      "......ss....",
      "...ssss.....",
      "..s..sss..s.",
      ".s...ss.ss..",
      ".....ss.....",
      "....ss.s....",
      "....s...s...",
      ".sss....s...",
      "........ss..",
      "............"],
];

#[rustfmt::skip]
const DEN: Art = &[
    &["......",
      "..tt..",
      ".tsst.",
      "tstttt",
      "tteest",
      "steett"],
    &["........",
      "...tt...",
      "..tsst..",
      ".stttts.",
      "ttteestt",
      "tseeeett",
      "tteeeest",
      "........"],
    &["............",
      "............",
      ".....tt.....",
      "...ttssts...",
      "..tsttttst..",
      ".ttttsstttt.",
      ".sstteettss.",
      "ttsteeeetttt",
      "tstteeeetsst",
      "sttseeeetttt",
      "ttsteeeestts",
      "............"],
];

#[rustfmt::skip]
const DOOR: Art = &[
    &["......", "..ss..", ".stts.", ".stts.", ".stfs.", ".stts."],
    &["........", "...ss...", "..stts..", ".stttts.", ".stttts.", ".sttfts.", ".stttts.", ".stttts."],
];

fn ink(letter: u8) -> Option<Ink> {
    match letter {
        b's' => Some(Ink::Spines),
        b't' => Some(Ink::SpineTips),
        b'f' => Some(Ink::Face),
        b'e' => Some(Ink::Black),
        _ => None,
    }
}

/// The smallest tile, in pixels a side, that has room for a figure.
pub(crate) const SMALLEST_SPRITE: usize = 6;

/// The most detailed drawing that fills a tile well, at a whole multiple of its size.
fn drawing(spot: &Spot, cast: Cast, side: usize) -> Option<&'static [&'static str]> {
    let art = match spot.hero {
        Some(_) if cast == Cast::Flood => HEDGEHOG,
        Some(_) => RUNNER,
        None if cast == Cast::Maze => Some(DOOR).filter(|_| spot.terrain == Terrain::Den)?,
        None => Some(DEN).filter(|_| spot.terrain == Terrain::Den)?,
    };
    let fills_well = |rows: &&[&str]| side / rows.len() * rows.len() * 10 >= side * 7;
    art.iter().copied().rfind(fills_well).or(art.first().copied().filter(|rows| rows.len() <= side))
}

pub(crate) fn has_sprite(spot: &Spot, cast: Cast, side: usize) -> bool {
    drawing(spot, cast, side).is_some()
}

/// The hedgehog or the den at `[x, y]` in a tile of `side` pixels. It stands on the bottom, clear of the cell's number.
pub(crate) fn sprite_pixel(spot: &Spot, cast: Cast, side: usize, [x, y]: [usize; 2]) -> Option<Ink> {
    let rows = drawing(spot, cast, side)?;
    let x = if spot.hero.is_some_and(|hero| hero.faces_left) { side.checked_sub(x + 1)? } else { x };
    let scale = side / rows.len();
    let spare = side - scale * rows.len();
    ink(*rows.get(y.checked_sub(spare)? / scale)?.as_bytes().get(x.checked_sub(spare / 2)? / scale)?)
}

/// The edges of a rock in the pixel row `y`. `ridge` says whether the rock goes on above and below.
pub(crate) fn rock_pixel(side: usize, y: usize, ridge: [bool; 2]) -> Option<Ink> {
    let edge = side.div_ceil(8);
    match ridge {
        [false, _] if y < edge => Some(Ink::RockLight),
        [_, false] if y >= side - edge => Some(Ink::RockDark),
        _ => None,
    }
}

/// What makes a tomato of a tile: its corners cut off, and a stem. Its number has the middle.
pub(crate) fn tomato_pixel(side: usize, [x, y]: [usize; 2]) -> Option<Ink> {
    let [across, down] = [x, y].map(|at| (2 * at + 1).abs_diff(side));
    match y * 6 / side {
        _ if 10 * (across * across + down * down) > 12 * side * side => Some(Ink::Paper),
        0 if y <= side / 10 && across * 3 <= side => Some(Ink::Den),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_drawing_is_square() {
        for art in [HEDGEHOG, RUNNER, DEN] {
            assert!(art[0].len() >= SMALLEST_SPRITE);
            assert!(art.iter().all(|rows| rows.iter().all(|row| row.len() == rows.len())));
        }
    }
}
