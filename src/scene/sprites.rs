//! Pixel art for cells that are large enough, shared by the screen and the GIF.

use super::{Figure, Ground, Ink, Spot};
use crate::map::{Cast, Direction};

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

/// Seen from above, going up.
#[rustfmt::skip]
const HEDGEHOG_ABOVE: Art = &[
    &["...ee...",
      "..ffff..",
      ".feffef.",
      "ssssssss",
      ".stssts.",
      "ssssssss",
      ".ssssss.",
      "..s..s.."],
    &[".....ee.....",
      "....ffff....",
      "...feffef...",
      "..ffffffff..",
      ".ssssssssss.",
      "sssstsstssss",
      ".stssssssts.",
      "ssssstssssss",
      ".sstsssstss.",
      ".ssssssssss.",
      "...ss..ss...",
      "...s....s..."],
];

#[rustfmt::skip]
const FLAG: Art = &[
    &["........",
      "..sttt..",
      "..stttt.",
      "..sttt..",
      "..s.....",
      "..s.....",
      ".sss....",
      "........"],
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

/// The most detailed drawing that fills a tile well, at a whole multiple of its size.
fn drawing(spot: &Spot, cast: Cast, side: usize) -> Option<&'static [&'static str]> {
    let art = match (spot.figure?, spot.facing) {
        (Figure::Exit, _) => return None,
        (Figure::Start, _) => FLAG,
        (Figure::Den | Figure::LateHome, _) => DEN,
        (Figure::Drowned, _) => SKULL,
        _ if cast != Cast::Flood => RUNNER,
        (Figure::Home, _) if side < HEDGEHOG[0].len() => DEN,
        (Figure::Home, _) => HEDGEHOG,
        (_, Some(Direction::Up | Direction::Down)) => HEDGEHOG_ABOVE,
        _ => HEDGEHOG,
    };
    let fills_well = |rows: &&[&str]| side / rows.len() * rows.len() * 10 >= side * 7;
    art.iter().copied().rfind(fills_well).or(art.first().copied().filter(|rows| rows.len() <= side))
}

pub(crate) fn has_drawing(spot: &Spot, cast: Cast, side: usize) -> bool {
    drawing(spot, cast, side).is_some()
}

fn figure_pixel(spot: &Spot, cast: Cast, side: usize, [x, y]: [usize; 2]) -> Option<Ink> {
    let rows = drawing(spot, cast, side)?;
    let is_walking = matches!(spot.figure?, Figure::Frontier | Figure::Hedgehog);
    let [x, y] = match spot.facing.filter(|_| is_walking) {
        Some(Direction::Left) => [side.checked_sub(x + 1)?, y],
        Some(Direction::Down) if cast == Cast::Flood => [x, side.checked_sub(y + 1)?],
        _ => [x, y],
    };
    let scale = side / rows.len();
    let margin = (side - scale * rows.len()) / 2;
    let ink = ink(*rows.get(y.checked_sub(margin)? / scale)?.as_bytes().get(x.checked_sub(margin)? / scale)?)?;
    Some(if spot.figure == Some(Figure::Start) { Ink::Paper } else { ink })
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
    let was_dry = spot.is_wet() && spot.trail.is_some_and(|trail| !trail.drowned);
    match () {
        () if spot.is_filled() => figure_pixel(spot, cast, side, at),
        () if is_on_trail(spot, side, reach, at) => Some(spot.trail_ink()),
        // A verge of dry ground, so that the route does not look like swimming.
        () if was_dry && side >= SMALLEST_SPRITE && is_on_trail(spot, side, reach + edge, at) => Some(Ink::Ground),
        () if spot.ground != Ground::Rock => None,
        () if at[1] < edge && !ridge[0] => Some(Ink::RockLight),
        () if at[1] >= side - edge && !ridge[1] => Some(Ink::RockDark),
        () => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_drawing_is_square() {
        for art in [HEDGEHOG, HEDGEHOG_ABOVE, FLAG, RUNNER, DEN, SKULL] {
            assert!(art[0].len() >= SMALLEST_SPRITE);
            assert!(art.iter().all(|rows| rows.iter().all(|row| row.len() == rows.len())));
        }
    }
}
