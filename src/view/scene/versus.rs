//! One run's scene, with the cells marked in which another run's differs.

use super::{Footprint, Picture, Scene, Spot};
use crate::engine::Side;
use crate::map::{Direction, Map, Position};
use crate::runs::timeline::Area;

pub(crate) struct Versus<'a> {
    own: &'a Scene<'a>,
    other: Option<&'a Scene<'a>>,
}

fn mark(own: Spot, other: Spot) -> Spot {
    let state = |spot: Spot| (spot.is_wet(), spot.footprint.is_some() && spot.crux.is_none());
    Spot { differs: state(own) != state(other) && own.crux.is_none() && other.crux.is_none(), ..own }
}

impl<'a> Versus<'a> {
    /// One of two scenes. A scene that is alone differs from nothing.
    pub(crate) fn among(scenes: &'a [Scene<'a>], index: usize) -> Self {
        Self { own: &scenes[index], other: scenes.get(1 - index) }
    }

    /// Whether the other run has got to a cell in fewer steps, and within the rules.
    fn is_beaten_at(&self, position: Position) -> bool {
        let steps = |scene: &Scene| {
            let entry = *scene.timeline.pushed_onto(position, &scene.now).first()?;
            Some(scene.timeline.log().second(Side::Hedgehog, entry)).filter(|_| !scene.timeline.is_drowned(entry))
        };
        self.other.and_then(steps).zip(steps(self.own)).is_some_and(|(other, own)| other < own)
    }
}

impl Picture for Versus<'_> {
    fn map(&self) -> &Map {
        self.own.map()
    }

    fn spot(&self, position: Position, labelled: bool) -> Spot {
        let mut spot = self.own.spot(position, labelled);
        spot.footprint =
            spot.footprint.map(|it| Footprint { is_wrong: it.is_wrong || self.is_beaten_at(position), ..it });
        let Some(other) = self.other else { return spot };
        let spot = mark(spot, other.spot(position, false));
        // The water alone is judged by its seconds.
        let [own, other] = [self.own, other].map(|scene| scene.timeline.water_second(position));
        Spot { differs: spot.differs || self.map().hedgehog().is_none() && spot.is_wet() && own > other, ..spot }
    }

    fn heading(&self, side: Side, position: Position) -> Option<Direction> {
        self.own.heading(side, position)
    }

    fn hero(&self) -> Option<Position> {
        self.own.hero()
    }

    fn block(&self, area: &Area, side: usize) -> Spot {
        let spot = self.own.block(area, side);
        self.other.map_or(spot, |other| mark(spot, other.block(area, side)))
    }

    fn landmarks(&self) -> Vec<(Position, Spot)> {
        self.own.landmarks()
    }

    fn digits(&self) -> usize {
        self.own.digits()
    }

    fn label_width(&self) -> usize {
        self.own.label_width()
    }
}
