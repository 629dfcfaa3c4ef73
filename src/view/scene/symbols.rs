//! A scene in the map's own symbols, as `trace` prints it. The hedgehog's symbol marks every place where it could be.

use super::hero::route_head;
use super::{Picture, Scene, Terrain, View};
use crate::engine::Side::Hedgehog;
use crate::map::{Position, Tile};
use crate::runs::trace::Entry;

impl Scene<'_> {
    pub(crate) fn text_rows(&self) -> impl Iterator<Item = String> {
        let (timeline, now, map) = (self.timeline, &self.now, self.map());
        let head = route_head(timeline, now).filter(|_| self.shows_route());
        let tiles = move |row| (0..map.columns()).map(move |column| self.tile(Position::new(row, column), head));
        (0..map.rows()).map(move |row| map.problem().drawn(tiles(row)))
    }

    fn tile(&self, position: Position, head: Option<(Position, Entry)>) -> Tile {
        let (timeline, now, spot) = (self.timeline, &self.now, self.spot(position, false));
        let ground = match spot.terrain {
            Terrain::Rock => return Tile::Rock,
            _ if spot.is_wet() => Tile::Water,
            Terrain::Den => Tile::Den,
            Terrain::Open | Terrain::Exit(_) => Tile::Open,
        };
        if let Some((_, entry)) = head.filter(|(head, _)| *head == position) {
            let has_left = timeline.goal_entry().is_some_and(|goal| timeline.position(Hedgehog, goal).is_none());
            return match (now.finished, timeline.escaped(), timeline.is_drowned(entry)) {
                (true, true, false) if has_left => ground,
                // The water has caught it, and is over it.
                (true, false, is_drowned) if is_drowned || spot.is_wet() => Tile::Water,
                _ => Tile::Start,
            };
        }
        // A popped entry is still at work until its last neighbour has been looked at.
        let is_at_work =
            now.is_mid_stride && now.side == Some(Hedgehog) && timeline.cell_at_work(now) == Some(position);
        let could_be_here = match self.lens.view {
            _ if now.pushed[Hedgehog] == Entry(0) => Some(position) == self.map().hedgehog(),
            View::Frontier => is_at_work || timeline.frontier_on(Hedgehog, position, now).is_some(),
            View::Route => false,
        };
        if could_be_here { Tile::Start } else { ground }
    }
}
