//! One tile's pixels, for every format. Each kind of cell has a shape of its own, so it survives a greyscale printer.

use super::drawing::Mosaic;
use crate::map::{Cast, Direction, Position};
use crate::scene::{Figure, Ground, Ink, Label, Spot, tile_pixel};

/// All that decides a tile's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct TileLook {
    spot: Spot,
    pub paper: Ink,
    is_plain: bool,
    /// Whether there is rock above it and below it.
    ridge: [bool; 2],
}

impl TileLook {
    /// `spot` stands at `at` in the mosaic, or is on its way there.
    pub(super) fn new(spot: &Spot, mosaic: &Mosaic, at: Position, is_odd: bool) -> Self {
        if mosaic.is_dotted {
            return Self { spot: Spot::default(), paper: spot.dot(mosaic.ramp), is_plain: true, ridge: [false; 2] };
        }
        let is_rock = |direction| {
            let neighbor = mosaic.size.step(at, direction).filter(|_| spot.ground == Ground::Rock);
            neighbor.is_some_and(|at| mosaic.spots[mosaic.size.index(at)].ground == Ground::Rock)
        };
        let has_number = spot.label.is_some_and(|label| !matches!(label, Label::Crossing { .. }));
        // A number takes the place of the drawing.
        let drawn = if has_number && spot.is_filled() { Spot::default() } else { *spot };
        Self {
            spot: Spot { label: None, tag: None, band: None, differs: false, ..drawn },
            paper: spot.paper(is_odd, mosaic.ramp),
            is_plain: mosaic.ramp || has_number || spot.is_filled(),
            ridge: [Direction::Up, Direction::Down].map(is_rock),
        }
    }

    /// What is drawn over the paper at `at`, in a tile of `side` pixels.
    pub(super) fn pixel(&self, cast: Cast, side: usize, at: [usize; 2]) -> Option<Ink> {
        let pattern = || (!self.is_plain).then(|| pattern_pixel(&self.spot, cast, at.map(|at| at * 12 / side)))?;
        tile_pixel(&self.spot, cast, side, at, self.ridge).or_else(pattern)
    }
}

/// The marks that tell the grounds apart without colour, on a tile of 12 by 12.
fn pattern_pixel(spot: &Spot, cast: Cast, [x, y]: [usize; 2]) -> Option<Ink> {
    if let Some(outward) = spot.outward.filter(|_| spot.figure == Some(Figure::Exit)) {
        let (along, across) = [(x, y), (y, x), (11 - x, y), (11 - y, x)][outward as usize];
        let from_axis = across.max(11 - across) - 6;
        if (5..10).contains(&along) && from_axis < 10 - along {
            return Some(if spot.ground == Ground::Open { Ink::Black } else { Ink::Den });
        }
    }
    let wave = |row: usize| y + 1 == row + [1, 0, 0, 1, 2, 2][x % 6];
    let peak = |tip_x: usize, tip_y: usize, height: usize| {
        (tip_y..tip_y + height).contains(&y) && 2 * x.abs_diff(tip_x) <= y - tip_y
    };
    let is_marked = match spot.ground {
        Ground::OldWater if cast == Cast::Flood => (3..10).contains(&x) && wave(5),
        Ground::NewWater if cast == Cast::Flood => wave(2) || wave(8),
        Ground::OldWater => peak(6, 4, 4),
        Ground::NewWater => peak(3, 5, 6) || peak(8, 1, 6),
        Ground::Visited => (5..7).contains(&x) && (5..7).contains(&y),
        Ground::Open | Ground::Noted | Ground::Noting | Ground::Rock => false,
    };
    is_marked.then(|| spot.pattern_ink())
}
