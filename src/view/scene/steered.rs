//! The flood, and one hedgehog that somebody steers through it.

use rustc_hash::FxHashMap;

use super::frame::ROCKY_PERCENT;
use super::spot::ring;
use super::{Flooding, Hero, Picture, Spot, Terrain, Trail};
use crate::engine::Side;
use crate::map::{Direction, Map, Position};
use crate::runs::timeline::{Area, CruxKind, Timeline};

pub(crate) struct Steered<'a> {
    /// Any run on the map. Only what the rules say is taken from it.
    timeline: &'a Timeline,
    /// Never empty.
    route: &'a [Position],
    /// The last place in `route` of each cell.
    places: FxHashMap<Position, usize>,
    second: u32,
    lost_tie: Option<Position>,
}

impl<'a> Steered<'a> {
    pub(crate) fn new(timeline: &'a Timeline, route: &'a [Position], second: u32, lost_tie: Option<Position>) -> Self {
        Self { timeline, route, places: route.iter().copied().zip(0..).collect(), second, lost_tie }
    }

    fn water(&self, time: u32) -> Option<Flooding> {
        (time <= self.second).then(|| Flooding {
            is_waiting: time == self.second,
            ring: ring(time, 1),
            ..Flooding::default()
        })
    }

    fn trail(&self, position: Position) -> Option<Trail> {
        let place = *self.places.get(&position).filter(|_| self.route.len() > 1)?;
        let towards = |other: Option<usize>| Direction::between(position, *self.route.get(other?)?);
        Some(Trail { back: towards(place.checked_sub(1)), on: towards(Some(place + 1)), ..Trail::default() })
    }

    fn faces_left(&self) -> bool {
        let mut steps = self.route.windows(2).rev();
        steps.find(|step| step[0].column != step[1].column).is_some_and(|step| step[1].column < step[0].column)
    }
}

impl Picture for Steered<'_> {
    fn map(&self) -> &Map {
        &self.timeline.map
    }

    fn spot(&self, position: Position, _labelled: bool) -> Spot {
        Spot {
            water: self.water(self.timeline.truth.flood.at(position)),
            trail: self.trail(position),
            hero: (self.hero() == Some(position)).then(|| Hero { faces_left: self.faces_left() }),
            crux: (self.lost_tie == Some(position)).then_some(CruxKind::Tie),
            ..Spot::scenery(self.map(), position)
        }
    }

    fn heading(&self, side: Side, position: Position) -> Option<Direction> {
        let flood = &self.timeline.truth.flood;
        let from = self.map().size().neighbors(position).min_by_key(|from| flood.at(*from))?;
        Direction::between(from, position).filter(|_| side == Side::Water)
    }

    fn hero(&self) -> Option<Position> {
        self.route.last().copied()
    }

    fn block(&self, area: &Area, side: usize) -> Spot {
        let summary = self.timeline.summary(area, side);
        match summary.rocks * 100 > summary.cells * ROCKY_PERCENT {
            true => Spot::of(Terrain::Rock),
            false => Spot { water: self.water(summary.true_flood), ..Spot::default() },
        }
    }

    fn landmarks(&self) -> Vec<(Position, Spot)> {
        let goals = self.map().exits().chain(self.map().den());
        goals.chain(self.route.iter().copied()).map(|at| (at, self.spot(at, false))).collect()
    }
}
