//! What each cell shows at one moment. The screen, the trace and every export draw from here.

mod digits;
mod draft;
mod film;
mod frame;
mod hero;
mod inking;
mod legend;
mod mesh;
mod overlay;
mod palette;
mod spot;
mod sprites;
mod steered;
mod symbols;
#[cfg(test)]
mod tests;
mod trail;
mod versus;

pub(crate) use digits::BigLabel;
pub(crate) use draft::Draft;
pub(crate) use film::{Film, Inflow, MovingSpot, Share, Walk};
pub(crate) use frame::{Scene, entry_number, entry_spot};
pub(crate) use legend::{CellRoom, legend, scenery_legend};
pub(crate) use mesh::Mesh;
pub(crate) use overlay::{BANDS, Label, Overlay};
pub(crate) use palette::{Ink, Palette, ThemeName};
pub(crate) use spot::{Flooding, Footprint, Hero, RINGS, Spot, Terrain, Trail, water_sign};
pub(crate) use sprites::{SMALLEST_SPRITE, has_sprite, rock_pixel, sprite_pixel, tomato_pixel};
pub(crate) use steered::Steered;
pub(crate) use versus::Versus;

use crate::engine::Side;
use crate::map::{Direction, Map, Position};
use crate::runs::timeline::Area;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum View {
    /// The search: every cell that it has reached, with its distance
    #[default]
    Frontier,
    /// Only the route that the search found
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
    /// Whether to show what the run has not come to yet.
    pub looks_ahead: bool,
}

/// Anything that can be drawn as a forest.
pub(crate) trait Picture {
    fn map(&self) -> &Map;

    /// One cell, with its numbers only if `labelled`.
    fn spot(&self, position: Position, labelled: bool) -> Spot;

    /// One cell of a picture that may be between two moments.
    fn moving_spot(&self, position: Position, labelled: bool) -> MovingSpot {
        MovingSpot::still(self.spot(position, labelled))
    }

    /// The way that a side went to get to a cell.
    fn heading(&self, _side: Side, _position: Position) -> Option<Direction> {
        None
    }

    /// Where the hedgehog stands.
    fn hero(&self) -> Option<Position> {
        None
    }

    /// The ground and the route of many cells as one spot. The areas tile the map, and are about `side` cells across.
    fn block(&self, area: &Area, side: usize) -> Spot;

    /// The cells that must stay visible however small they are. Later ones are drawn over earlier ones.
    fn landmarks(&self) -> Vec<(Position, Spot)>;

    /// How many digits its newest numbers have.
    fn digits(&self) -> usize {
        1
    }

    /// The number of characters that the overlay's longest label needs, or 0 without one.
    fn label_width(&self) -> usize {
        0
    }
}
