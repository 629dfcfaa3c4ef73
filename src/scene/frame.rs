//! One moment of a run, cell by cell.

use super::overlay::Overlaid;
use super::{Figure, Ground, Ink, Label, Lens, Overlay, Picture, Spot, Trail, View};
use crate::engine::Side;
use crate::map::{Direction, Map, Position, Tile};
use crate::timeline::{Area, Snapshot, Timeline, Wetness};
use crate::trace::{Entry, Flood, Moment};

/// The most queue entries that one frame looks at. A longer queue is thinned.
const MOST_ENTRIES: usize = 1 << 13;

/// A block is drawn as rock if more of it is rock than this. Above half, so that a maze does not close up.
const ROCKY_PERCENT: u32 = 55;

pub(crate) struct Scene<'a> {
    pub timeline: &'a Timeline,
    pub now: Snapshot,
    pub lens: Lens,
    /// Whether cells get the labels that come without an overlay.
    is_annotated: bool,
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
            is_annotated: true,
            overlaid: Overlaid::new(timeline, lens.overlay),
            route,
            head: head(timeline, route),
            now,
        }
    }

    /// For a picture without a legend, where numbers would puzzle.
    pub(crate) fn annotated(self, is_annotated: bool) -> Self {
        Self { is_annotated, ..self }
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
        let is_waiting = || self.timeline.is_frontier(Side::Water, water_entry, &self.now);
        match self.timeline.wetness(water_entry, &self.now) {
            Wetness::New | Wetness::Old if is_waiting() => Ground::NewWater,
            Wetness::New if self.timeline.trace.flood == Flood::Noted => Ground::NewWater,
            Wetness::New | Wetness::Old => Ground::OldWater,
            _ if is_spring => Ground::OldWater,
            _ if is_visited => Ground::Visited,
            Wetness::Noted if is_waiting() => Ground::Noting,
            Wetness::Noted => Ground::Noted,
            Wetness::Dry => Ground::Open,
        }
    }

    fn unless_drowned(&self, figure: Figure, entry: Entry) -> Figure {
        if self.timeline.is_drowned(entry) { Figure::Drowned } else { figure }
    }

    /// The hedgehog on a cell, or a place where it could be, with its entry.
    fn hedgehog(&self, position: Position, is_wet: bool) -> Option<(Figure, Option<Entry>)> {
        let (timeline, now) = (self.timeline, &self.now);
        if now.pushed[Side::Hedgehog] == Entry(0) {
            // The search has not got round to it yet.
            return (position == self.map().start()).then_some((Figure::Hedgehog, None));
        }
        if let Some((_, entry)) = self.head.filter(|(head, _)| *head == position) {
            let has_arrived = timeline.escaped() && self.route.last().copied() == timeline.goal_entry();
            let figure = match now.finished {
                true if has_arrived => self.unless_drowned(Figure::Home, entry),
                true if is_wet => Figure::Drowned,
                _ => self.unless_drowned(Figure::Hedgehog, entry),
            };
            return Some((figure, Some(entry)));
        }
        if self.lens.view != View::Frontier {
            return None;
        }
        // A popped entry is still at work until its last neighbour has been looked at.
        let is_at_work =
            now.is_mid_stride && now.side == Some(Side::Hedgehog) && timeline.cell_at_work(now) == Some(position);
        let at_work = now.stride.entry().filter(|_| is_at_work);
        let entry = at_work.or_else(|| Some(timeline.frontier_on(Side::Hedgehog, position, now)?.0))?;
        Some((self.unless_drowned(Figure::Frontier, entry), Some(entry)))
    }

    /// Whether the cell is drawn as one that waits, and has an entry in a queue.
    fn is_queued(&self, position: Position, spot: &Spot) -> bool {
        let side = match spot.ground {
            _ if spot.is_occupied() => Side::Hedgehog,
            Ground::NewWater | Ground::Noting => Side::Water,
            _ => return false,
        };
        let waiting = self.timeline.frontier_on(side, position, &self.now);
        waiting.is_some_and(|(entry, _)| self.timeline.log().queue_of(side, entry).is_some())
    }

    /// When the route crossed a cell that is wet by now, and when the water came.
    fn crossing(&self, position: Position, spot: &Spot) -> Option<Label> {
        let last = self.route.last().filter(|_| spot.is_wet() && spot.trail.is_some() && !spot.is_filled())?;
        let [hedgehog, water] = self.timeline.crossing(self.timeline.route_entry(position, Entry(last.0 + 1))?)?;
        Some(Label::Crossing { hedgehog, water })
    }

    /// The first such label along the route.
    pub(crate) fn first_crossing(&self) -> Option<Label> {
        const MOST_LOOKED_AT: usize = 64;
        let cells = self.route.iter().filter_map(|entry| self.timeline.position(Side::Hedgehog, *entry));
        let mut labels = cells.take(MOST_LOOKED_AT).filter_map(|at| self.crossing(at, &self.spot(at, false)));
        labels.next().filter(|_| self.lens.overlay == Overlay::None)
    }

    fn label(&self, position: Position, spot: &Spot) -> Option<Label> {
        if self.lens.overlay != Overlay::None {
            return self.overlaid.label(position, spot.is_wet(), &self.now);
        }
        if let Some(crossing) = self.crossing(position, spot) {
            return Some(crossing);
        }
        if matches!(spot.ground, Ground::Noted | Ground::Noting) && !spot.is_filled() {
            return self.timeline.water_second(position).map(|second| Label::Number { value: second.0, past: false });
        }
        if !self.timeline.has_repeats() || self.lens.view != View::Frontier {
            return None;
        }
        let (_, copies) = self.timeline.frontier_on(Side::Hedgehog, position, &self.now)?;
        (copies > 1).then_some(Label::Copies(copies))
    }
}

/// The colour of a waiting entry, which is that of its cell.
pub(crate) fn entry_ink(timeline: &Timeline, now: &Snapshot, side: Side, entry: Entry) -> Ink {
    match (side, timeline.is_frontier(side, entry, now)) {
        (Side::Water, true) => Ink::NewWater,
        (Side::Water, false) => Ink::Water,
        (Side::Hedgehog, false) => Ink::Visited,
        (Side::Hedgehog, true) if timeline.is_drowned(entry) => Ink::Drowned,
        (Side::Hedgehog, true) => Ink::Frontier,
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
        let (mut spot, labelled) = (Spot::scenery(self.map(), position), labelled && self.is_annotated);
        if spot.ground == Ground::Rock {
            return spot;
        }
        let [water_entry, entry] = Side::BOTH.map(|side| timeline.first_entry(side, position));
        spot.ground = self.ground(self.map().tile(position) == Tile::Water, water_entry, entry);
        spot.trail = trail(timeline, self.route, position);
        match self.hedgehog(position, spot.is_wet()) {
            Some((figure, entry)) => {
                let is_late = figure == Figure::Drowned && spot.figure == Some(Figure::Den);
                spot.figure = Some(if is_late { Figure::LateHome } else { figure });
                spot.facing = entry.and_then(|entry| timeline.heading(Side::Hedgehog, entry));
            }
            None if spot.trail.is_some() && position == self.map().start() => spot.figure = Some(Figure::Start),
            None => {}
        }
        spot.band = self.overlaid.band(water_entry, timeline.truth.flood.at(position), entry);
        spot.label = labelled.then(|| self.label(position, &spot)).flatten();
        let has_tags = labelled && self.lens == Lens::default() && !self.now.finished;
        spot.tag = (has_tags && self.is_queued(position, &spot)).then_some(position);
        spot
    }

    fn current(&self, position: Position) -> Option<Direction> {
        self.timeline.heading(Side::Water, self.timeline.first_entry(Side::Water, position).real()?)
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
        let figures = self
            .head
            .into_iter()
            .flat_map(|(at, _)| [self.map().start(), at])
            .chain(self.map().den())
            .map(|at| (at, self.spot(at, false)));
        exits.chain(water).chain(hedgehogs).chain(figures).collect()
    }

    fn label_width(&self) -> usize {
        self.overlaid.label_width()
    }
}
