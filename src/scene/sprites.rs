//! Pixel art for cells that are large enough, shared by the screen and the GIF.

use super::{Figure, Ground, Ink, Spot};
use crate::map::{Cast, Direction};

/// Square drawings of one thing, from small to large.
type Art = &'static [&'static [&'static str]];

#[rustfmt::skip]
const HEDGEHOG: Art = &[
    &["......",
      ".s.s..",
      "stsss.",
      "sstsf.",
      "sssffe",
      ".s.s.."],
    &["........",
      ".s.s.s..",
      "sstsss..",
      ".sssts..",
      "stssfef.",
      ".ssffffe",
      ".sffff..",
      "..s..s.."],
    &["............",
      "............",
      "...s.s.s....",
      ".s.sssssss..",
      "..sstsstss..",
      "ssstsstssf..",
      ".stsstssfef.",
      "ssstsssffffe",
      ".sssssfffff.",
      "..sffffff...",
      "...s...s....",
      "............"],
];

#[rustfmt::skip]
const RUNNER: Art = &[
    &["..ss..",
      "..ss..",
      "ssssss",
      "..ss..",
      ".s..s.",
      ".s..s."],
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
const SKULL: Art = &[
    &[".wwww.",
      "wwwwww",
      "wewwew",
      "wwwwww",
      ".w.ww.",
      "......"],
    &["........",
      "..wwww..",
      ".wwwwww.",
      ".wewwew.",
      ".wwwwww.",
      "..wwww..",
      "..w..w..",
      "........"],
    &["............",
      "...wwwwww...",
      "..wwwwwwww..",
      ".wwwwwwwwww.",
      ".wweewweeww.",
      ".wweewweeww.",
      ".wwwwwwwwww.",
      "..wwweewww..",
      "...wwwwww...",
      "...w.ww.w...",
      "............",
      "............"],
];

fn ink(letter: u8) -> Option<Ink> {
    match letter {
        b's' => Some(Ink::Spines),
        b't' => Some(Ink::SpineTips),
        b'f' => Some(Ink::Face),
        b'e' => Some(Ink::Black),
        b'w' => Some(Ink::White),
        _ => None,
    }
}

/// The smallest tile, in pixels a side, that has room for a figure.
pub(crate) const SMALLEST_SPRITE: usize = 6;

fn figure_pixel(figure: Figure, cast: Cast, side: usize, [x, y]: [usize; 2]) -> Option<Ink> {
    let art = match figure {
        Figure::Exit => return None,
        Figure::Den => DEN,
        Figure::Drowned => SKULL,
        _ if cast == Cast::Flood => HEDGEHOG,
        _ => RUNNER,
    };
    // The most detailed drawing that fills the tile well, at a whole multiple of its size.
    let rows = art.iter().rev().find(|rows| side / rows.len() * rows.len() * 10 >= side * 7)?;
    let scale = side / rows.len();
    let margin = (side - scale * rows.len()) / 2;
    ink(*rows.get(y.checked_sub(margin)? / scale)?.as_bytes().get(x.checked_sub(margin)? / scale)?)
}

/// `reach` is how far the line extends to either side of the tile's middle.
fn is_on_trail(spot: &Spot, side: usize, reach: usize, [x, y]: [usize; 2]) -> bool {
    let Some(trail) = spot.trail else { return false };
    let band = side / 2 - reach..side.div_ceil(2) + reach;
    let reaches =
        |at: usize, before, after| band.contains(&at) || trail.goes(if at < band.start { before } else { after });
    (band.contains(&y) && reaches(x, Direction::Left, Direction::Right))
        || (band.contains(&x) && reaches(y, Direction::Up, Direction::Down))
}

/// What is drawn over the paper at `[x, y]` in a tile of `side` pixels: a figure, the route or a rock's edge.
/// `ridge` says whether the rock goes on above and below.
pub(crate) fn tile_pixel(spot: &Spot, cast: Cast, side: usize, at: [usize; 2], ridge: [bool; 2]) -> Option<Ink> {
    let (edge, reach) = (side.div_ceil(8), (side / 8).max(1));
    match spot.figure {
        Some(figure) if spot.is_filled() => figure_pixel(figure, cast, side, at),
        _ if is_on_trail(spot, side, reach, at) => Some(spot.trail_ink()),
        // New water is about as light or dark as the route, so without colour the route needs an edge there.
        _ if spot.ground == Ground::NewWater && side >= 12 && is_on_trail(spot, side, reach + side / 12, at) => {
            Some(Ink::NewWaterMark)
        }
        _ if spot.ground != Ground::Rock => None,
        _ if at[1] < edge && !ridge[0] => Some(Ink::RockLight),
        _ if at[1] >= side - edge && !ridge[1] => Some(Ink::RockDark),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_drawing_is_square() {
        for art in [HEDGEHOG, RUNNER, DEN, SKULL] {
            assert_eq!(art[0].len(), SMALLEST_SPRITE);
            assert!(art.iter().all(|rows| rows.iter().all(|row| row.len() == rows.len())));
        }
    }
}
