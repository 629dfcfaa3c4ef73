//! What each cell shows at one moment. The screen, the trace and every export draw from here.

mod digits;
mod draft;
mod film;
mod frame;
mod legend;
mod mesh;
mod overlay;
mod palette;
mod sprites;
#[cfg(test)]
mod tests;
mod versus;

pub(crate) use digits::BigLabel;
pub(crate) use draft::Draft;
pub(crate) use film::{Film, Inflow, MovingSpot, Share, Walk};
pub(crate) use frame::{Scene, entry_ink};
pub(crate) use legend::{crossing_key, legend};
pub(crate) use mesh::Mesh;
pub(crate) use overlay::{BANDS, Label, Overlay};
pub(crate) use palette::{Ink, Palette, ThemeName};
pub(crate) use sprites::{SMALLEST_SPRITE, has_drawing, tile_pixel};
pub(crate) use versus::Versus;

use crate::map::{Direction, Map, Position, Tile};
use crate::timeline::Area;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum View {
    /// The search: every cell where the hedgehog could be
    #[default]
    Frontier,
    /// One hedgehog, on the route that the search found
    Route,
}

impl View {
    pub(crate) fn other(self) -> Self {
        if self == Self::Route { Self::Frontier } else { Self::Route }
    }
}

/// The viewer's choices of what to show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lens {
    pub view: View,
    pub overlay: Overlay,
}

/// What covers a cell. Where two cells must share a spot, the later kind wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Ground {
    #[default]
    Open,
    /// Dry so far, with its time in a table of flood times.
    Noted,
    /// The same, while its entry waits in the queue.
    Noting,
    Visited,
    OldWater,
    Rock,
    /// Water that is about to spread.
    NewWater,
}

/// What stands on a cell. Where two cells must share a spot, the later kind wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Figure {
    Exit,
    /// Where the route begins, once the hedgehog has left.
    Start,
    /// A place where the hedgehog could be.
    Frontier,
    /// The one hedgehog of the route view.
    Hedgehog,
    Drowned,
    Den,
    /// The hedgehog at its goal.
    Home,
    /// The den, reached by a hedgehog that has drowned on the way.
    LateHome,
}

/// The route's way through a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Trail {
    /// The sides by which it enters and leaves.
    pub ends: [Option<Direction>; 2],
    /// Whether the hedgehog on it has drowned by now.
    pub drowned: bool,
}

impl Trail {
    pub(crate) fn goes(self, direction: Direction) -> bool {
        self.ends.contains(&Some(direction))
    }
}

/// All that one cell shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Spot {
    pub ground: Ground,
    pub figure: Option<Figure>,
    pub trail: Option<Trail>,
    pub label: Option<Label>,
    /// The overlay's value as one of [`BANDS`] steps, for cells too small for a label.
    pub band: Option<u8>,
    /// The way out, on an exit.
    pub outward: Option<Direction>,
    /// The way that the hedgehog on it went last.
    pub facing: Option<Direction>,
    /// The cell's place, which is the label of its entry, while that waits in a queue.
    pub tag: Option<Position>,
    /// Whether the run beside this one has something else here.
    pub differs: bool,
}

impl Spot {
    pub(crate) fn of(ground: Ground, figure: Option<Figure>) -> Self {
        Self { ground, figure, ..Self::default() }
    }

    pub(crate) fn is_wet(&self) -> bool {
        matches!(self.ground, Ground::OldWater | Ground::NewWater)
    }

    /// Whether the hedgehog is here, or could be.
    pub(crate) fn is_occupied(&self) -> bool {
        self.figure.is_some_and(|figure| !matches!(figure, Figure::Exit | Figure::Start | Figure::Den))
    }

    /// A cell with nothing on it that moves.
    pub(crate) fn scenery(map: &Map, position: Position) -> Self {
        match map.tile(position) {
            Tile::Rock => Self::of(Ground::Rock, None),
            Tile::Den => Self::of(Ground::Open, Some(Figure::Den)),
            _ if map.is_exit(position) => Self {
                outward: Direction::ALL.into_iter().find(|direction| map.size().step(position, *direction).is_none()),
                ..Self::of(Ground::Open, Some(Figure::Exit))
            },
            _ => Self::default(),
        }
    }
}

/// Anything that can be drawn as a forest.
pub(crate) trait Picture {
    fn map(&self) -> &Map;

    /// One cell, with its label only if `labelled`, since those cost a search.
    fn spot(&self, position: Position, labelled: bool) -> Spot;

    /// One cell of a picture that may be between two moments.
    fn moving_spot(&self, position: Position, labelled: bool) -> MovingSpot {
        MovingSpot::still(self.spot(position, labelled))
    }

    /// The way that the water went to get to a cell.
    fn current(&self, _position: Position) -> Option<Direction> {
        None
    }

    /// The ground and the route of many cells as one spot. The areas tile the map, and are about `side` cells across.
    fn block(&self, area: &Area, side: usize) -> Spot;

    /// The cells that must stay visible however small they are. Later ones are drawn over earlier ones.
    fn landmarks(&self) -> Vec<(Position, Spot)>;

    /// The number of characters that its longest label needs.
    fn label_width(&self) -> usize {
        0
    }
}
