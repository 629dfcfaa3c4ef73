//! One run's scene, with the cells marked in which another run's differs.

use super::{Ground, Picture, Scene, Spot};
use crate::map::{Direction, Map, Position};
use crate::timeline::Area;

pub(crate) struct Versus<'a> {
    own: &'a Scene<'a>,
    other: Option<&'a Scene<'a>>,
}

fn mark(own: Spot, other: Option<Spot>) -> Spot {
    let state = |spot: Spot| (spot.is_wet(), spot.is_occupied(), spot.ground == Ground::Visited);
    Spot { differs: other.is_some_and(|other| state(own) != state(other)), ..own }
}

impl<'a> Versus<'a> {
    /// One of two scenes. A scene that is alone differs from nothing.
    pub(crate) fn among(scenes: &'a [Scene<'a>], index: usize) -> Self {
        Self { own: &scenes[index], other: scenes.get(1 - index) }
    }
}

impl Picture for Versus<'_> {
    fn map(&self) -> &Map {
        self.own.map()
    }

    fn spot(&self, position: Position, labelled: bool) -> Spot {
        mark(self.own.spot(position, labelled), self.other.map(|other| other.spot(position, false)))
    }

    fn current(&self, position: Position) -> Option<Direction> {
        self.own.current(position)
    }

    fn block(&self, area: &Area, side: usize) -> Spot {
        mark(self.own.block(area, side), self.other.map(|other| other.block(area, side)))
    }

    fn landmarks(&self) -> Vec<(Position, Spot)> {
        self.own.landmarks()
    }

    fn label_width(&self) -> usize {
        self.own.label_width()
    }
}
