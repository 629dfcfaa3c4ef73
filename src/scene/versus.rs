//! One run's scene, with the cells marked in which another run's differs.

use super::{Ground, Picture, Scene, Spot};
use crate::map::{Map, Position};
use crate::timeline::Area;

pub(crate) struct Versus<'a> {
    pub own: &'a Scene<'a>,
    pub other: &'a Scene<'a>,
}

fn mark(own: Spot, other: Spot) -> Spot {
    let state = |spot: Spot| (spot.is_wet(), spot.is_occupied(), spot.ground == Ground::Visited);
    Spot { differs: state(own) != state(other), ..own }
}

impl Picture for Versus<'_> {
    fn map(&self) -> &Map {
        self.own.map()
    }

    fn spot(&self, position: Position, labelled: bool) -> Spot {
        mark(self.own.spot(position, labelled), self.other.spot(position, false))
    }

    fn block(&self, area: &Area, side: usize) -> Spot {
        mark(self.own.block(area, side), self.other.block(area, side))
    }

    fn landmarks(&self) -> Vec<(Position, Spot)> {
        self.own.landmarks()
    }

    fn label_width(&self) -> usize {
        self.own.label_width()
    }
}
