//! One tile's pixels, for every format. Its numbers are written over them.

use super::drawing::Mosaic;
use crate::map::{Cast, Direction, Position};
use crate::view::scene::{Ink, Spot, Terrain, has_sprite, rock_pixel, sprite_pixel, tomato_pixel};

/// All that decides a tile's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct TileLook {
    spot: Spot,
    pub paper: Ink,
    /// The ink of the waves that tell water from land on a greyscale printer. A cell with a number needs none.
    waves: Option<Ink>,
    /// Whether there is rock above it and below it.
    ridge: [bool; 2],
    /// Whether it is one colour and no more.
    is_dot: bool,
}

impl TileLook {
    /// `spot` stands at `at` in the mosaic, or is on its way there.
    pub(super) fn new(spot: &Spot, mosaic: &Mosaic, at: Position, is_odd: bool) -> Self {
        if mosaic.is_dotted {
            return Self {
                spot: Spot::default(),
                paper: spot.dot(mosaic.ramp),
                waves: None,
                ridge: [false; 2],
                is_dot: true,
            };
        }
        let is_rock = |direction| {
            let neighbor = mosaic.size.step(at, direction).filter(|_| spot.terrain == Terrain::Rock);
            neighbor.is_some_and(|at| mosaic.spots[mosaic.size.index(at)].terrain == Terrain::Rock)
        };
        let has_number = spot.label.is_some() || spot.water_second().is_some() || spot.distance().is_some();
        let waves = spot.water.filter(|_| spot.is_wet() && !has_number && !mosaic.ramp && spot.hero.is_none());
        // The way out would be in the way of a number.
        let is_covered = matches!(spot.terrain, Terrain::Exit(_)) && (has_number || spot.hero.is_some());
        let terrain = if is_covered { Terrain::Open } else { spot.terrain };
        // Without a number there is no patch to tell that a flooded cell still waits, or is wrong.
        let needs_dot = !has_number && spot.trail.is_none() && (spot.is_occupied() || spot.is_wrong());
        Self {
            spot: Spot { terrain, hero: spot.hero, trail: spot.trail, ..Spot::default() },
            paper: if needs_dot { spot.dot(mosaic.ramp) } else { spot.paper(is_odd, mosaic.ramp) },
            waves: waves.map(|water| if water.is_waiting { Ink::Foam } else { Ink::WaterText }),
            ridge: [Direction::Up, Direction::Down].map(is_rock),
            is_dot: false,
        }
    }

    /// What is drawn over the paper at `at`, in a tile of `side` pixels.
    pub(super) fn pixel(&self, cast: Cast, side: usize, at @ [_, y]: [usize; 2]) -> Option<Ink> {
        let (spot, unit) = (&self.spot, at.map(|at| at * 12 / side));
        match spot.terrain {
            _ if has_sprite(spot, cast, side) => sprite_pixel(spot, cast, side, at),
            _ if is_on_trail(spot, unit) => Some(spot.trail_ink()),
            Terrain::Rock if self.paper == Ink::Rock => rock_pixel(side, y, self.ridge),
            Terrain::Exit(outward) if is_on_arrow(outward, unit) => {
                Some(if self.paper == Ink::Den { Ink::Black } else { Ink::Den })
            }
            _ if cast == Cast::Tomatoes && !self.is_dot => tomato_pixel(side, at),
            _ => self.waves.filter(|_| is_on_wave(cast, unit)),
        }
    }
}

// These take a point of a tile of 12 by 12.

fn is_on_trail(spot: &Spot, [x, y]: [usize; 2]) -> bool {
    let Some(trail) = spot.trail else { return false };
    let band = 5..7;
    let reaches =
        |at: usize, before, after| band.contains(&at) || trail.goes(if at < band.start { before } else { after });
    (band.contains(&y) && reaches(x, Direction::Left, Direction::Right))
        || (band.contains(&x) && reaches(y, Direction::Up, Direction::Down))
}

fn is_on_arrow(outward: Direction, [x, y]: [usize; 2]) -> bool {
    let (along, across) = [(x, y), (y, x), (11 - x, y), (11 - y, x)][outward as usize];
    (5..10).contains(&along) && across.max(11 - across) - 6 < 10 - along
}

fn is_on_wave(cast: Cast, [x, y]: [usize; 2]) -> bool {
    match cast {
        Cast::Flood => (3..10).contains(&x) && y == 4 + [1, 0, 0, 1, 2, 2][x % 6],
        _ => (4..8).contains(&y) && 2 * x.abs_diff(6) <= y - 4,
    }
}
