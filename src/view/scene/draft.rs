//! A map before its race, as the editor and the pickers show it.

use std::borrow::Cow;

use super::trail::Trails;
use super::{Label, Picture, Spot, Terrain};
use crate::engine::Side;
use crate::map::{Map, Position, Tile};
use crate::runs::timeline::{Area, Timeline};

pub(crate) struct Draft<'a> {
    map: &'a Map,
    /// A run that escapes from this map, and its route.
    escape: Option<(&'a Timeline, Trails<'a>)>,
}

impl<'a> Draft<'a> {
    /// `run` is a run on `map`, whose route is drawn with its distances if it escapes.
    pub(crate) fn new(map: &'a Map, run: Option<&'a Timeline>) -> Self {
        let route = |run: &Timeline| Cow::Owned(run.route_so_far(&run.snapshot(run.end())));
        let escape = run.filter(|run| run.escaped()).map(|run| (run, Trails { way: route(run), ..Trails::default() }));
        Self { map, escape }
    }
}

impl Picture for Draft<'_> {
    fn map(&self) -> &Map {
        self.map
    }

    fn spot(&self, position: Position, labelled: bool) -> Spot {
        let mut spot = match self.map.tile(position) {
            tile @ (Tile::Water | Tile::Start) => Spot::unplayed(tile),
            _ => Spot::scenery(self.map, position),
        };
        if let Some((run, trails)) = &self.escape
            && let Some((trail, entry)) = trails.at(run, position)
        {
            spot.trail = Some(trail);
            spot.label =
                labelled.then(|| Label::Number { value: run.log().second(Side::Hedgehog, entry).0, past: true });
        }
        spot
    }

    fn block(&self, area: &Area, side: usize) -> Spot {
        let trail = self.escape.as_ref().and_then(|(run, way)| way.in_block(run, run.summary(area, side).route_entry));
        let sample = self.spot(Position::new(area.rows.start, area.columns.start), false);
        let terrain = if sample.terrain == Terrain::Rock { Terrain::Rock } else { Terrain::Open };
        Spot { trail, water: sample.water, ..Spot::of(terrain) }
    }

    fn landmarks(&self) -> Vec<(Position, Spot)> {
        const MOST_SPRINGS: usize = 1 << 12;
        let cells = self
            .map
            .exits()
            .chain(self.map.springs().take(MOST_SPRINGS))
            .chain(self.map.den())
            .chain(self.map.hedgehog());
        cells.map(|at| (at, self.spot(at, false))).collect()
    }
}
