//! What lies between two pictures: the water flows in, and the hedgehog walks.

use super::{Ground, Picture, Spot};
use crate::engine::Side;
use crate::map::{Direction, Map, Position};
use crate::timeline::{Area, Timeline};
use crate::trace::{BySide, Flood, Moment};

/// How far something has got, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Share(f64);

impl Share {
    pub(crate) const NONE: Self = Self(0.0);
    pub(crate) const HALF: Self = Self(0.5);
    pub(crate) const ALL: Self = Self(1.0);

    pub(crate) fn new(share: f64) -> Self {
        Self(share.clamp(0.0, 1.0))
    }

    /// The share of a part that begins at `from` and is done at `to`.
    pub(crate) fn within(self, from: f64, to: f64) -> Self {
        Self::new((self.0 - from) / (to - from))
    }

    pub(crate) fn reversed(self) -> Self {
        Self(1.0 - self.0)
    }

    /// Slow at both ends.
    pub(crate) fn eased(self) -> Self {
        Self(self.0 * self.0 * (3.0 - 2.0 * self.0))
    }

    pub(crate) fn of(self, whole: f64) -> f64 {
        self.0 * whole
    }

    /// The whole number this far along from one to the other.
    pub(crate) fn between(self, from: i32, to: i32) -> i32 {
        from + self.of(f64::from(to - from)).round() as i32
    }

    /// Each side's share of the steps between two moments. If both sides act, they take turns as they did in the run.
    pub(crate) fn by_side(self, timeline: &Timeline, [earlier, later]: [Moment; 2]) -> BySide<Self> {
        let log = timeline.log();
        let acts = |side| {
            log.entries_before(side, earlier) < log.entries_before(side, later)
                || log.pops_before(side, earlier) < log.pops_before(side, later)
        };
        // A table of flood times is made beforehand, and its water still rises first.
        let is_rising = timeline.trace.flood == Flood::Noted
            && timeline.truth.has_springs
            && timeline.beat_at(earlier) < timeline.beat_at(later);
        if !(acts(Side::Hedgehog) && (is_rising || acts(Side::Water))) {
            return BySide([self; 2]);
        }
        let first = if is_rising { Side::Water } else { log.event(earlier).side };
        BySide::from_fn(|side| if side == first { self.within(0.0, 0.5) } else { self.within(0.5, 1.0) })
    }
}

/// Water that covers a part of its cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Inflow {
    /// What the covered part shows.
    pub spot: Spot,
    /// `None` for water that wells up from below.
    pub heading: Option<Direction>,
    pub share: Share,
}

impl Inflow {
    /// How many pixels behind the crest `[x, y]` lies, in a tile of `side` pixels. `None` if it is still dry.
    pub(crate) fn depth(&self, side: usize, [x, y]: [usize; 2]) -> Option<usize> {
        let last = side - 1;
        let (along, across) = match self.heading.unwrap_or(Direction::Up) {
            Direction::Right => (x, y),
            Direction::Down => (y, x),
            Direction::Left => (last - x, y),
            Direction::Up => (last - y, x),
        };
        // The crest bulges in the middle, as a tongue of water does.
        let from_middle = (2.0 * across as f64 - last as f64) / side as f64;
        let bulge = side as f64 / 3.0;
        let crest = self.share.of(side as f64 + bulge) - bulge * from_middle * from_middle;
        (crest.round() as usize).checked_sub(along + 1)
    }
}

/// A hedgehog on its way into a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Walk {
    pub spot: Spot,
    pub heading: Direction,
    pub share: Share,
}

impl Walk {
    /// Where it is, as (right, down) from its goal, if a tile has this width and height.
    pub(crate) fn offset(&self, [width, height]: [i32; 2]) -> [i32; 2] {
        let (down, right) = self.heading.offset();
        [-(right as i32) * width, -(down as i32) * height].map(|away| self.share.between(away, 0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MovingSpot {
    pub still: Spot,
    pub flow: Option<Inflow>,
    pub walk: Option<Walk>,
}

impl MovingSpot {
    pub(crate) fn still(still: Spot) -> Self {
        Self { still, flow: None, walk: None }
    }
}

pub(crate) struct Film<'a> {
    pub before: &'a dyn Picture,
    pub after: &'a dyn Picture,
    pub shares: BySide<Share>,
}

impl Film<'_> {
    /// The cell as the hedgehog's side has it, and the hedgehog if it is on its way there.
    fn with_hedgehog(&self, before: Spot, after: Spot) -> (Spot, Option<Walk>) {
        let share = self.shares[Side::Hedgehog];
        let arrival = after.facing.filter(|_| after.is_occupied() && !before.is_occupied());
        match arrival {
            _ if share == Share::NONE => (before, None),
            _ if share == Share::ALL => (after, None),
            Some(heading) => {
                let spot = Spot { ground: Ground::Open, tag: None, label: None, differs: false, ..after };
                (before, Some(Walk { spot: spot.on_foot(), heading, share }))
            }
            None if before.is_occupied() && !after.is_occupied() => (after, None),
            None => (before, None),
        }
    }
}

impl Spot {
    /// The hedgehog of this spot, before it has got there.
    fn on_foot(self) -> Self {
        use super::Figure::{Drowned, Hedgehog, Home, LateHome};
        let figure = self.figure.map(|figure| match figure {
            Home => Hedgehog,
            LateHome => Drowned,
            other => other,
        });
        Self { figure, ..self }
    }

    fn belongs_to_water(&self) -> bool {
        self.is_wet() || matches!(self.ground, Ground::Noted | Ground::Noting)
    }
}

impl Picture for Film<'_> {
    fn map(&self) -> &Map {
        self.after.map()
    }

    fn spot(&self, position: Position, labelled: bool) -> Spot {
        self.after.spot(position, labelled)
    }

    fn moving_spot(&self, position: Position, labelled: bool) -> MovingSpot {
        let [before, after] = [self.before, self.after].map(|picture| picture.spot(position, labelled));
        if before == after {
            return MovingSpot::still(after);
        }
        let (own, walk) = self.with_hedgehog(before, after);
        let share = self.shares[Side::Water];
        if !after.belongs_to_water() || self.shares.0 == [Share::ALL; 2] {
            return MovingSpot { still: own, flow: None, walk };
        }
        let with_water_of = |other: Spot| match own.is_occupied() || other.is_occupied() {
            true => Spot { ground: other.ground, ..own },
            false => Spot { ground: other.ground, tag: other.tag, label: other.label, ..own },
        };
        let is_flooding = after.is_wet() != before.is_wet() || !before.belongs_to_water();
        if is_flooding && Share::NONE < share && share < Share::ALL {
            let flow = Inflow { spot: with_water_of(after), heading: self.after.current(position), share };
            return MovingSpot { still: with_water_of(before), flow: Some(flow), walk };
        }
        MovingSpot { still: with_water_of(if share < Share::ALL { before } else { after }), flow: None, walk }
    }

    fn block(&self, area: &Area, side: usize) -> Spot {
        self.after.block(area, side)
    }

    fn landmarks(&self) -> Vec<(Position, Spot)> {
        self.after.landmarks()
    }

    fn label_width(&self) -> usize {
        self.after.label_width()
    }
}
