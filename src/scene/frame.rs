//! One moment of a run, cell by cell.

use super::overlay::Overlaid;
use super::{Figure, Ground, Label, Lens, Overlay, Picture, Spot, Trail, View};
use crate::engine::Side;
use crate::map::{Map, Position, Tile};
use crate::timeline::{Area, Snapshot, Timeline, Wetness};
use crate::trace::{Entry, Moment};

/// The most queue entries that one frame looks at. A longer queue is thinned.
const MOST_ENTRIES: usize = 1 << 13;

/// A block is drawn as rock if more of it is rock than this. Above half, so that a maze does not close up.
const ROCKY_PERCENT: u32 = 55;

pub(crate) struct Scene<'a> {
    pub timeline: &'a Timeline,
    pub now: Snapshot,
    pub lens: Lens,
    overlaid: Overlaid<'a>,
    /// The entries of the route that is drawn.
    route: &'a [Entry],
    /// The last of them that is on the map.
    head: Option<(Position, Entry)>,
}

impl<'a> Scene<'a> {
    pub(crate) fn new(timeline: &'a Timeline, moment: Moment, lens: Lens) -> Self {
        let now = timeline.snapshot(moment);
        let shows_route = lens.view == View::Route || (now.finished && timeline.escaped());
        let route = if shows_route { timeline.route_so_far(&now) } else { &[] };
        Self {
            timeline,
            lens,
            overlaid: Overlaid::new(timeline, lens.overlay),
            route,
            head: head(timeline, route),
            now,
        }
    }

    /// The cell that a camera should follow.
    pub(crate) fn action(&self, by_pop: bool) -> Position {
        let at_work = self.timeline.cell_at_work(&self.now).filter(|_| by_pop);
        let head = || head(self.timeline, self.timeline.route_so_far(&self.now)).map(|(position, _)| position);
        at_work.or_else(head).unwrap_or(self.map().start())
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

    /// Whether the run is over, and the route view's hedgehog stays where it is.
    fn is_caught(&self) -> bool {
        self.lens.view == View::Route && self.now.finished && !self.timeline.escaped()
    }

    fn ground(&self, is_spring: bool, water_entry: Entry, hedgehog_entry: Entry) -> Ground {
        let is_visited = self.lens.view == View::Frontier && hedgehog_entry < self.now.pushed[Side::Hedgehog];
        match self.timeline.wetness(water_entry, &self.now) {
            Wetness::New => Ground::NewWater,
            Wetness::Old => Ground::OldWater,
            _ if is_spring => Ground::OldWater,
            _ if is_visited => Ground::Visited,
            Wetness::Noted => Ground::Noted,
            Wetness::Dry => Ground::Open,
        }
    }

    fn unless_drowned(&self, figure: Figure, entry: Entry) -> Figure {
        if self.timeline.is_drowned(entry) { Figure::Drowned } else { figure }
    }

    /// The hedgehog on a cell, or a place where it could be.
    fn hedgehog(&self, position: Position, is_wet: bool) -> Option<Figure> {
        let (timeline, now) = (self.timeline, &self.now);
        if now.pushed[Side::Hedgehog] == Entry(0) {
            // The search has not got round to it yet.
            return (position == self.map().start()).then_some(Figure::Hedgehog);
        }
        if let Some((_, entry)) = self.head.filter(|(head, _)| *head == position) {
            let has_arrived = timeline.escaped() && self.route.last().copied() == timeline.goal_entry();
            return Some(match now.finished {
                true if has_arrived => self.unless_drowned(Figure::Home, entry),
                true if is_wet => Figure::Drowned,
                _ => self.unless_drowned(Figure::Hedgehog, entry),
            });
        }
        if self.lens.view != View::Frontier {
            return None;
        }
        // A popped entry is still at work until its last neighbour has been looked at.
        let is_at_work =
            now.is_mid_stride && now.side == Some(Side::Hedgehog) && timeline.cell_at_work(now) == Some(position);
        let at_work = now.stride.entry().filter(|_| is_at_work);
        let entry = at_work.or_else(|| Some(timeline.frontier_on(Side::Hedgehog, position, now)?.0))?;
        Some(self.unless_drowned(Figure::Frontier, entry))
    }

    fn label(&self, position: Position, spot: &Spot) -> Option<Label> {
        if self.lens.overlay != Overlay::None {
            return self.overlaid.label(position, spot.is_wet(), &self.now);
        }
        if spot.ground == Ground::Noted {
            return self.timeline.water_second(position).map(|second| Label::Number { value: second.0, past: false });
        }
        if !self.timeline.has_repeats() || self.lens.view != View::Frontier {
            return None;
        }
        let (_, copies) = self.timeline.frontier_on(Side::Hedgehog, position, &self.now)?;
        (copies > 1).then_some(Label::Copies(copies))
    }
}

fn head(timeline: &Timeline, route: &[Entry]) -> Option<(Position, Entry)> {
    route.iter().rev().find_map(|entry| Some((timeline.position(Side::Hedgehog, *entry)?, *entry)))
}

/// How `route` last passes through a cell.
pub(super) fn trail(timeline: &Timeline, route: &[Entry], position: Position) -> Option<Trail> {
    let [_, .., last] = route else { return None };
    let entry = timeline.route_entry(position, Entry(last.0 + 1))?;
    let index = route.binary_search(&entry).ok()?;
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
        spot.figure = self.hedgehog(position, spot.is_wet()).or(spot.figure);
        spot.trail = trail(timeline, self.route, position);
        spot.band = self.overlaid.band(water_entry, timeline.truth.flood.at(position), entry);
        spot.label = labelled.then(|| self.label(position, &spot)).flatten();
        spot
    }

    fn block(&self, area: &Area, side: usize) -> Spot {
        let summary = self.timeline.summary(area, side);
        // Merging two rows or columns would close a maze's corridors or open its walls, so one of them is picked.
        let is_rock = match side {
            0 | 1 => self.map().tile(Position::new(area.rows.start, area.columns.start)) == Tile::Rock,
            _ => summary.rocks * 100 > summary.cells * ROCKY_PERCENT,
        };
        let trail = self
            .route
            .last()
            .is_some_and(|last| summary.route_entry <= *last)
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
        let new_water = timeline.new_water(&self.now, MOST_ENTRIES);
        let frontier =
            if self.lens.view == View::Frontier { timeline.frontier(&self.now, MOST_ENTRIES) } else { Vec::new() };
        let waiting = |entry| Spot::of(Ground::Visited, Some(self.unless_drowned(Figure::Frontier, entry)));
        let water = new_water
            .filter_map(|entry| Some((timeline.position(Side::Water, entry)?, Spot::of(Ground::NewWater, None))));
        let hedgehogs =
            frontier.into_iter().filter_map(|entry| Some((timeline.position(Side::Hedgehog, entry)?, waiting(entry))));
        let exits = self.map().exits().map(|at| (at, Spot::scenery(self.map(), at)));
        let figures =
            self.map().den().into_iter().chain(self.head.map(|(at, _)| at)).map(|at| (at, self.spot(at, false)));
        exits.chain(water).chain(hedgehogs).chain(figures).collect()
    }

    fn label_width(&self) -> usize {
        self.overlaid.label_width()
    }
}
