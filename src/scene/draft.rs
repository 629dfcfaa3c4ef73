//! A map before its race, as the editor and the pickers show it.

use super::{Figure, Ground, Picture, Spot, Trail, frame};
use crate::map::{Map, Position, Tile};
use crate::timeline::{Area, Timeline};
use crate::trace::Entry;

pub(crate) struct Draft<'a> {
    map: &'a Map,
    /// A run that escapes from this map, and its route.
    escape: Option<(&'a Timeline, &'a [Entry])>,
}

impl<'a> Draft<'a> {
    /// `run` is a run on `map`, whose route is drawn if it escapes.
    pub(crate) fn new(map: &'a Map, run: Option<&'a Timeline>) -> Self {
        let escape = run.filter(|run| run.escaped()).map(|run| (run, run.route_so_far(&run.snapshot(run.end()))));
        Self { map, escape }
    }
}

impl Picture for Draft<'_> {
    fn map(&self) -> &Map {
        self.map
    }

    fn spot(&self, position: Position, _labelled: bool) -> Spot {
        let trail = self.escape.and_then(|(run, route)| frame::trail(run, route, position));
        let spot = match self.map.tile(position) {
            Tile::Water => Spot::of(Ground::NewWater, None),
            Tile::Start => Spot::of(Ground::Open, Some(Figure::Hedgehog)),
            _ => Spot::scenery(self.map, position),
        };
        Spot { trail, ..spot }
    }

    fn block(&self, area: &Area, side: usize) -> Spot {
        let on_route = self.escape.is_some_and(|(run, _)| run.summary(area, side).route_entry != Entry::NEVER);
        let sample = self.spot(Position::new(area.rows.start, area.columns.start), false);
        Spot { trail: on_route.then(Trail::default), ..Spot::of(sample.ground, None) }
    }

    fn landmarks(&self) -> Vec<(Position, Spot)> {
        const MOST_SPRINGS: usize = 1 << 12;
        let cells = self
            .map
            .exits()
            .chain(self.map.springs().take(MOST_SPRINGS))
            .chain(self.map.den())
            .chain([self.map.start()]);
        cells.map(|at| (at, self.spot(at, false))).collect()
    }
}
