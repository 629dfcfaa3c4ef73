//! One moment of a run, cell by cell.

use std::collections::HashMap;

use super::overlay::Overlaid;
use super::{Figure, Ground, Label, Lens, Overlay, Picture, Spot, Trail, View};
use crate::algorithms::Merit;
use crate::map::{Map, Position, Tile};
use crate::record::Side;
use crate::timeline::{Area, Event, Moment, Snapshot, Timeline};

/// The most queue entries that one frame looks at. A longer queue is thinned.
const MOST_ENTRIES: usize = 1 << 14;

pub(crate) struct Scene<'a> {
    pub timeline: &'a Timeline,
    pub now: Snapshot,
    pub lens: Lens,
    overlaid: Overlaid<'a>,
    /// The entries of the route that is drawn.
    route: &'a [u32],
    /// How often each cell is in the queue, for an algorithm that queues cells more than once.
    copies: Option<HashMap<Position, u32>>,
}

impl<'a> Scene<'a> {
    pub(crate) fn new(timeline: &'a Timeline, moment: Moment, lens: Lens) -> Self {
        let now = timeline.snapshot(moment);
        let shows_route = lens.view == View::Route || (now.finished && timeline.escaped());
        let copies = (timeline.setup.algorithm.merit == Merit::Wasteful).then(|| {
            let mut copies = HashMap::new();
            for entry in timeline.frontier(&now, MOST_ENTRIES) {
                timeline.position(Side::Hedgehog, entry).into_iter().for_each(|at| *copies.entry(at).or_insert(0) += 1);
            }
            copies
        });
        let route = if shows_route { timeline.route_so_far(&now) } else { &[] };
        Self { timeline, lens, overlaid: Overlaid::new(timeline, lens.overlay), route, copies, now }
    }

    /// The cell that a camera should follow.
    pub(crate) fn action(&self, by_pop: bool) -> Position {
        match self.now.event {
            Event::Pop { at, .. } | Event::Drop { at, .. } if by_pop => at,
            _ => self.last_on_map(self.timeline.route_so_far(&self.now)).unwrap_or_default(),
        }
    }

    /// The rows in the map's own symbols.
    pub(crate) fn text_rows(&self) -> impl Iterator<Item = String> {
        let map = self.map();
        let has_left = self.route.last().is_some_and(|entry| self.timeline.position(Side::Hedgehog, *entry).is_none());
        let tile = move |spot: Spot| match spot.figure {
            Some(Figure::Home) if has_left && spot.is_wet() => Tile::Water,
            Some(Figure::Home) if has_left => Tile::Open,
            // The hedgehog of the route view that the water has caught is under it.
            Some(Figure::Drowned) if self.is_caught() => Tile::Water,
            _ if spot.is_occupied() => Tile::Start,
            _ if spot.is_wet() => Tile::Water,
            Some(Figure::Den) => Tile::Den,
            _ if spot.ground == Ground::Rock => Tile::Rock,
            _ => Tile::Open,
        };
        (0..map.rows()).map(move |row| {
            (0..map.columns())
                .map(|column| map.problem().symbol(tile(self.spot(Position::new(row, column), false))))
                .collect()
        })
    }

    fn last_on_map(&self, route: &[u32]) -> Option<Position> {
        route.iter().rev().find_map(|entry| self.timeline.position(Side::Hedgehog, *entry))
    }

    /// Whether the run is over, and the route view's hedgehog stays where it is.
    fn is_caught(&self) -> bool {
        self.lens.view == View::Route && self.now.finished && !self.timeline.escaped()
    }

    fn ground(&self, is_spring: bool, water_entry: u32, hedgehog_entry: u32) -> Ground {
        match water_entry {
            entry if self.now.new_water.contains(&entry) => Ground::NewWater,
            entry if is_spring || entry < self.now.new_water.start => Ground::OldWater,
            _ if self.lens.view == View::Frontier && hedgehog_entry < self.now.pushed[Side::Hedgehog] => {
                Ground::Visited
            }
            entry if entry < self.now.pushed[Side::Water] => Ground::Noted,
            _ => Ground::Open,
        }
    }

    fn is_on_drawn_route(&self, entry: u32) -> bool {
        self.route.last().is_some_and(|last| entry <= *last) && self.timeline.is_on_route(entry)
    }

    fn trail(&self, entry: u32) -> Option<Trail> {
        trail(self.timeline, self.route, entry).filter(|_| self.route.len() > 1)
    }

    /// The hedgehog, or a place where it could be, on a cell whose first entry is `entry`.
    fn hedgehog(&self, position: Position, entry: u32, is_wet: bool) -> Option<Figure> {
        let timeline = self.timeline;
        if entry >= self.now.pushed[Side::Hedgehog] {
            return None;
        }
        let unless_drowned = |figure| Some(if timeline.is_drowned(entry) { Figure::Drowned } else { figure });
        if timeline.is_on_route(entry) && self.last_on_map(self.route) == Some(position) {
            return match self.now.finished {
                true if timeline.escaped() => unless_drowned(Figure::Home),
                true if is_wet => Some(Figure::Drowned),
                _ => unless_drowned(Figure::Hedgehog),
            };
        }
        // A popped entry is still at work until its last neighbour has been looked at.
        let is_at_work = matches!(&self.now.event, Event::Pop { at, looks, .. }
            if *at == position && looks.len() < 4 && !self.now.finished && self.now.side == Some(Side::Hedgehog));
        let is_waiting = self
            .copies
            .as_ref()
            .map_or_else(|| timeline.is_frontier(entry, &self.now), |copies| copies.contains_key(&position));
        unless_drowned(Figure::Frontier).filter(|_| self.lens.view == View::Frontier && (is_waiting || is_at_work))
    }

    fn label(&self, position: Position, spot: &Spot) -> Option<Label> {
        if self.lens.overlay != Overlay::None {
            return self.overlaid.label(position, spot.is_wet(), &self.now);
        }
        if spot.ground == Ground::Noted {
            return self.timeline.water_second(position).map(|value| Label::Number { value, past: false });
        }
        let is_exact = self.now.waiting(Side::Hedgehog) as usize <= MOST_ENTRIES && self.lens.view == View::Frontier;
        self.copies
            .as_ref()?
            .get(&position)
            .filter(|copies| is_exact && **copies > 1)
            .map(|copies| Label::Copies(*copies))
    }
}

/// How `route` passes through the cell of one of the hedgehog's entries.
pub(super) fn trail(timeline: &Timeline, route: &[u32], entry: u32) -> Option<Trail> {
    let index = timeline.is_on_route(entry).then(|| route.binary_search(&entry).ok())??;
    let ends = [index.checked_sub(1), Some(index + 1)].map(|other| timeline.direction(entry, *route.get(other?)?));
    Some(Trail { ends, drowned: timeline.is_drowned(entry) })
}

impl Picture for Scene<'_> {
    fn map(&self) -> &Map {
        &self.timeline.map
    }

    fn spot(&self, position: Position, labelled: bool) -> Spot {
        let timeline = self.timeline;
        let mut spot = Spot::scenery(self.map(), position);
        if spot.ground == Ground::Rock {
            return spot;
        }
        let [water_entry, entry] = Side::BOTH.map(|side| timeline.first_entry(side, position));
        spot.ground = self.ground(self.map().tile(position) == Tile::Water, water_entry, entry);
        spot.figure = self.hedgehog(position, entry, spot.is_wet()).or(spot.figure);
        spot.trail = self.trail(entry);
        spot.band = self.overlaid.band(water_entry, timeline.true_flood(position), entry);
        spot.label = labelled.then(|| self.label(position, &spot)).flatten();
        spot
    }

    fn block(&self, area: &Area, side: usize) -> Spot {
        let summary = self.timeline.summary(area, side);
        // Merging two rows or columns would close a maze's corridors or open its walls, so one of them is picked.
        let is_rock = match side {
            0 | 1 => self.map().tile(Position::new(area.rows.start, area.columns.start)) == Tile::Rock,
            _ => summary.rocks * 9 > summary.cells * 5,
        };
        let trail = self
            .is_on_drawn_route(summary.route_entry)
            .then(|| Trail { drowned: self.timeline.is_drowned(summary.route_entry), ..Trail::default() });
        if is_rock {
            return Spot { trail, ..Spot::of(Ground::Rock, None) };
        }
        Spot {
            trail,
            band: self.overlaid.band(summary.water_entry, summary.true_flood, summary.hedgehog_entry),
            ..Spot::of(self.ground(summary.true_flood == 0, summary.water_entry, summary.hedgehog_entry), None)
        }
    }

    fn landmarks(&self) -> Vec<(Position, Spot)> {
        let timeline = self.timeline;
        let new_water = self.now.new_water.clone().step_by(self.now.new_water.len().div_ceil(MOST_ENTRIES).max(1));
        let frontier =
            if self.lens.view == View::Frontier { timeline.frontier(&self.now, MOST_ENTRIES) } else { Vec::new() };
        let waiting = |entry: u32| {
            Spot::of(Ground::Visited, Some(if timeline.is_drowned(entry) { Figure::Drowned } else { Figure::Frontier }))
        };
        let water = new_water
            .filter_map(|entry| Some((timeline.position(Side::Water, entry)?, Spot::of(Ground::NewWater, None))));
        let hedgehogs =
            frontier.into_iter().filter_map(|entry| Some((timeline.position(Side::Hedgehog, entry)?, waiting(entry))));
        let exits = self.map().exits().map(|at| (at, Spot::scenery(self.map(), at)));
        let figures =
            self.map().den().into_iter().chain(self.last_on_map(self.route)).map(|at| (at, self.spot(at, false)));
        exits.chain(water).chain(hedgehogs).chain(figures).collect()
    }

    fn label_width(&self) -> usize {
        self.overlaid.label_width()
    }
}
