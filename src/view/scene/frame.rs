//! One moment of a run, cell by cell.

use std::borrow::Cow;

use super::hero::{self, Stand};
use super::overlay::Overlaid;
use super::spot::ring;
use super::trail::Trails;
use super::{Flooding, Footprint, Lens, Overlay, Picture, Share, Spot, Terrain, View, water_sign};
use crate::engine::Side::{self, Hedgehog, Water};
use crate::map::{Direction, Map, Position, Tile};
use crate::runs::timeline::{Area, Crux, CruxKind, Snapshot, StepSize, Timeline, Waiting, WayBack, Wetness};
use crate::runs::trace::{Entry, Flood, Moment};

/// The most queue entries that one frame looks at. A longer queue is thinned.
const MOST_ENTRIES: usize = 1 << 12;

/// A block is drawn as rock if more of it is rock than this. Above half, so that a maze does not close up.
pub(super) const ROCKY_PERCENT: u32 = 55;

pub(crate) struct Scene<'a> {
    pub timeline: &'a Timeline,
    pub now: Snapshot,
    pub lens: Lens,
    /// Whether cells get numbers and arrows.
    is_annotated: bool,
    overlaid: Overlaid<'a>,
    pub(super) trails: Trails<'a>,
    stand: Option<Stand>,
}

impl<'a> Scene<'a> {
    pub(crate) fn new(timeline: &'a Timeline, moment: Moment, lens: Lens) -> Self {
        let now = timeline.snapshot(moment);
        let (overlaid, stand) =
            (Overlaid::new(timeline, lens), hero::stand(timeline, &now, lens.view, StepSize::Second));
        let mut scene = Self { timeline, lens, is_annotated: true, overlaid, trails: Trails::default(), stand, now };
        if scene.shows_route() {
            let (way, has_arrows) = (Cow::Owned(timeline.route_so_far(&scene.now)), scene.now.finished);
            scene.trails = Trails { way, shown_from: 0, has_arrows: has_arrows && timeline.escaped() };
        }
        scene
    }

    /// As the end of a step of this size, which decides where the hedgehog stands.
    pub(crate) fn after_step(self, step: StepSize) -> Self {
        Self { stand: hero::stand(self.timeline, &self.now, self.lens.view, step), ..self }
    }

    pub(crate) fn without_hero(self) -> Self {
        Self { stand: None, ..self }
    }

    /// For a picture without a legend, where numbers would puzzle.
    pub(crate) fn without_annotations(self) -> Self {
        Self { is_annotated: false, trails: Trails { has_arrows: false, ..self.trails }, ..self }
    }

    /// With this way in place of the route.
    pub(crate) fn with_way(self, way: &'a WayBack) -> Self {
        Self { trails: Trails { way: Cow::Borrowed(way), shown_from: 0, has_arrows: true }, ..self }
    }

    /// With the part of its way that lies at least so many steps from the start.
    pub(crate) fn traced_back_to(self, steps: usize) -> Self {
        Self { trails: Trails { shown_from: steps, ..self.trails }, ..self }
    }

    /// With only so much of the search's route drawn yet, from its end.
    pub(crate) fn walked_back(self, share: Share) -> Self {
        let hidden =
            if self.lens.view == View::Frontier { share.reversed().of(self.trails.way.len() as f64) } else { 0.0 };
        self.traced_back_to(hidden.ceil() as usize)
    }

    pub(super) fn shows_route(&self) -> bool {
        self.lens.view == View::Route || (self.now.finished && self.timeline.escaped())
    }

    /// The cell that the ending points at, once the run is over.
    pub(crate) fn crux(&self) -> Option<Crux> {
        self.timeline.crux.filter(|_| self.now.finished && self.is_annotated)
    }

    /// The cell that a camera should follow.
    pub(crate) fn action(&self, by_pop: bool) -> Position {
        let lost = self.crux().filter(|crux| crux.kind != CruxKind::ClosestCall).map(|crux| crux.cell);
        let at_work = self.timeline.cell_at_work(&self.now).filter(|_| by_pop);
        let newest = || self.timeline.position(Water, Entry(self.now.pushed[Water].0.checked_sub(1)?));
        lost.or(at_work).or(self.hero()).or(self.map().hedgehog()).or_else(newest).unwrap_or_default()
    }

    /// The water on a cell, or on a block whose rings are `width` levels wide.
    fn flooding(&self, entry: Entry, is_spring: bool, width: usize) -> Option<Flooding> {
        flooding(self.timeline, &self.now, entry, width)
            .filter(|water| !(is_spring && water.is_noted))
            .or(is_spring.then_some(Flooding { second: Some(0), ..Flooding::default() }))
    }

    fn footprint(&self, position: Position, on_trail: Option<Entry>) -> Option<Footprint> {
        let (timeline, now) = (self.timeline, &self.now);
        let underfoot = self.stand.filter(|stand| stand.cell == position).and_then(|stand| stand.entry);
        if self.lens.view == View::Route {
            return Some(Footprint { is_waiting: false, ..footprint(timeline, now, underfoot.or(on_trail)?, 1) });
        }
        let pushed = timeline.pushed_onto(position, now);
        let newest = footprint(timeline, now, *pushed.last()?, 1);
        let shown = underfoot.or(on_trail).map_or(newest, |entry| footprint(timeline, now, entry, 1));
        let pushes = Some(pushed.len() as u32).filter(|pushes| *pushes > 1);
        let is_any_waiting = || has_waiting(timeline, now) && timeline.frontier_on(Hedgehog, position, now).is_some();
        Some(Footprint { pushes, is_waiting: newest.is_waiting || (pushes.is_some() && is_any_waiting()), ..shown })
    }

    /// Where a number is judged by the water's, the water's true second stands beside it, even if it has not come.
    fn with_evidence(&self, position: Position, mut spot: Spot) -> Spot {
        // The closest call shows once the route has been drawn back to it.
        let is_here =
            |crux: &Crux| crux.cell == position && (crux.kind != CruxKind::ClosestCall || spot.trail.is_some());
        let (crux, flood) = (self.crux().filter(is_here), self.timeline.truth.flood.at(position));
        spot.crux = crux.map(|crux| crux.kind);
        let seconds = crux.and_then(|crux| crux.seconds);
        if let Some([hedgehog, _]) = seconds.filter(|_| spot.crux != Some(CruxKind::ClosestCall)) {
            spot.footprint = Some(Footprint { distance: Some(hedgehog), is_waiting: true, ..Footprint::default() });
        }
        if seconds.is_some() || spot.distance().is_some_and(|distance| flood <= distance) {
            spot.water = spot.water.or(Some(Flooding { is_noted: true, second: Some(flood), ..Flooding::default() }));
        }
        spot
    }
}

/// Once a run has its answer, what is left in its queues no longer matters.
fn has_waiting(timeline: &Timeline, now: &Snapshot) -> bool {
    !(now.finished && timeline.has_answer())
}

fn footprint(timeline: &Timeline, now: &Snapshot, entry: Entry, width: usize) -> Footprint {
    let distance = timeline.log().second(Hedgehog, entry).0;
    Footprint {
        is_waiting: has_waiting(timeline, now) && timeline.is_frontier(Hedgehog, entry, now),
        is_wrong: timeline.is_drowned(entry),
        ring: ring(distance, width),
        distance: Some(distance),
        pushes: None,
    }
}

fn flooding(timeline: &Timeline, now: &Snapshot, entry: Entry, width: usize) -> Option<Flooding> {
    let wetness = Some(timeline.wetness(entry, now)).filter(|wetness| *wetness != Wetness::Dry)?;
    // A table's water has no queue by the time that it rises.
    let is_rising = wetness == Wetness::New && timeline.trace.flood == Flood::Noted;
    let second = timeline.log().second(Water, entry).0;
    // No time is right for the den, so water that is noted for it is a fault to be seen at once.
    let is_in_den = || timeline.map.den().is_some() && timeline.position(Water, entry) == timeline.map.den();
    Some(Flooding {
        is_noted: wetness == Wetness::Noted && !is_in_den(),
        is_waiting: has_waiting(timeline, now) && (is_rising || timeline.is_frontier(Water, entry, now)),
        ring: ring(second, width),
        second: Some(second),
    })
}

/// An entry of a queue, which has the number and the colour of its cell.
pub(crate) fn entry_spot(timeline: &Timeline, now: &Snapshot, side: Side, entry: Entry) -> Spot {
    match side {
        Water => {
            let water = flooding(timeline, now, entry, 1).map(|water| Flooding { is_noted: false, ..water });
            Spot { water, ..Spot::default() }
        }
        Hedgehog => Spot { footprint: Some(footprint(timeline, now, entry, 1)), ..Spot::default() },
    }
}

/// What an entry leads with.
pub(crate) fn entry_number(timeline: &Timeline, &Waiting { side, entry, .. }: &Waiting) -> String {
    let sign = (side == Water).then(|| water_sign(timeline.map.problem().cast));
    format!("{}{}", String::from_iter(sign), timeline.log().second(side, entry).0)
}

impl Picture for Scene<'_> {
    fn map(&self) -> &Map {
        &self.timeline.map
    }

    fn spot(&self, position: Position, labelled: bool) -> Spot {
        let (timeline, mut spot) = (self.timeline, Spot::scenery(self.map(), position));
        let [water_entry, entry] = Side::BOTH.map(|side| timeline.first_entry(side, position));
        if spot.terrain != Terrain::Rock {
            let trail = self.trails.at(timeline, position);
            spot.water = self.flooding(water_entry, self.map().tile(position) == Tile::Water, 1);
            spot.footprint = self.footprint(position, trail.map(|(_, entry)| entry));
            spot.trail = trail.map(|(trail, _)| trail);
            spot.hero = self.stand.filter(|stand| stand.cell == position).map(|stand| stand.hero);
            spot.band = self.overlaid.band(water_entry, timeline.truth.flood.at(position), entry, &self.now);
        }
        let spot = self.with_evidence(position, spot);
        match self.lens.overlay {
            _ if !(labelled && self.is_annotated) => spot.without_numbers(),
            Overlay::None => spot,
            _ => Spot { label: self.overlaid.label(position, &self.now), ..spot.without_numbers() },
        }
    }

    fn heading(&self, side: Side, position: Position) -> Option<Direction> {
        self.timeline.heading(side, self.timeline.first_entry(side, position).real()?)
    }

    fn hero(&self) -> Option<Position> {
        self.stand.map(|stand| stand.cell)
    }

    fn block(&self, area: &Area, side: usize) -> Spot {
        let (timeline, now, summary) = (self.timeline, &self.now, self.timeline.summary(area, side));
        // Merging two rows or columns would close a maze's corridors or open its walls, so one of them is picked.
        let is_rock = match side {
            0 | 1 => self.map().tile(Position::new(area.rows.start, area.columns.start)) == Tile::Rock,
            _ => summary.rocks * 100 > summary.cells * ROCKY_PERCENT,
        };
        let trail = self.trails.in_block(timeline, summary.route_entry);
        if is_rock {
            return Spot { trail, ..Spot::of(Terrain::Rock) };
        }
        let (first, width) = (summary.hedgehog_entry, 3 * side.max(1));
        let is_reached = self.lens.view == View::Frontier && first < now.pushed[Hedgehog];
        let water = self.flooding(summary.water_entry, summary.true_flood == 0, width);
        // Under water its level would not show, and takes time to look up.
        let footprint = is_reached.then(|| match water {
            Some(water) if !water.is_noted => {
                Footprint { is_wrong: timeline.is_drowned(first), ..Footprint::default() }
            }
            _ => footprint(timeline, now, first, width),
        });
        let block = Spot {
            trail,
            water,
            footprint,
            band: self.overlaid.band(summary.water_entry, summary.true_flood, first, now),
            ..Spot::default()
        };
        block.without_numbers()
    }

    fn landmarks(&self) -> Vec<(Position, Spot)> {
        let (timeline, now, map) = (self.timeline, &self.now, self.map());
        let spreading = Spot::unplayed(Tile::Water);
        let waiting = |entry| {
            let footprint =
                Footprint { is_waiting: true, is_wrong: timeline.is_drowned(entry), ..Footprint::default() };
            Some((timeline.position(Hedgehog, entry)?, Spot { footprint: Some(footprint), ..Spot::default() }))
        };
        let mut landmarks: Vec<_> = map.exits().map(|at| (at, Spot::scenery(map, at))).collect();
        if has_waiting(timeline, now) {
            landmarks.extend(
                timeline.new_water(now, MOST_ENTRIES).filter_map(|it| Some((timeline.position(Water, it)?, spreading))),
            );
            let frontier = (self.lens.view == View::Frontier).then(|| timeline.frontier(now, MOST_ENTRIES));
            landmarks.extend(frontier.into_iter().flatten().filter_map(waiting));
        }
        let branch = self.trails.branch(timeline, 2 * MOST_ENTRIES);
        landmarks.extend(branch.map(|(at, trail)| (at, Spot { trail: Some(trail), ..Spot::default() })));
        let cells = map.den().into_iter().chain(self.crux().map(|crux| crux.cell)).chain(self.hero());
        landmarks.extend(cells.map(|at| (at, self.spot(at, false))));
        landmarks
    }

    fn digits(&self) -> usize {
        self.now.second.0.to_string().len()
    }

    fn label_width(&self) -> usize {
        self.overlaid.label_width()
    }
}
