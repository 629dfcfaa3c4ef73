//! What lies between two pictures: each side flows into its new cells, and the hedgehog walks.

use super::{Footprint, Picture, Spot};
use crate::engine::Side;
use crate::map::{Direction, Map, Position};
use crate::runs::timeline::{Area, Timeline};
use crate::runs::trace::{BySide, Flood, Moment};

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

/// A side that covers a part of its new cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Inflow {
    pub side: Side,
    /// What the covered part shows.
    pub spot: Spot,
    /// `None` if it comes from no neighbour.
    pub heading: Option<Direction>,
    pub share: Share,
}

impl Inflow {
    /// How many pixels behind the crest `[x, y]` lies, in a tile of `side` pixels. `None` if that is not covered yet.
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

/// Where cells are too small to move, it shows the earlier picture, as the words do.
pub(crate) struct Film<'a> {
    pub before: &'a dyn Picture,
    pub after: &'a dyn Picture,
    pub shares: BySide<Share>,
}

impl Film<'_> {
    fn is_moving(&self, side: Side) -> bool {
        Share::NONE < self.shares[side] && self.shares[side] < Share::ALL
    }

    /// The hedgehog's cell and its heading, while it walks there. To any cell but a neighbour it jumps.
    fn walk(&self) -> Option<(Position, Direction)> {
        let (from, to) = self.before.hero().zip(self.after.hero()).filter(|_| self.is_moving(Side::Hedgehog))?;
        Some((to, Direction::between(from, to)?))
    }
}

impl Picture for Film<'_> {
    fn map(&self) -> &Map {
        self.after.map()
    }

    fn spot(&self, position: Position, labelled: bool) -> Spot {
        self.before.spot(position, labelled)
    }

    fn moving_spot(&self, position: Position, labelled: bool) -> MovingSpot {
        let [before, after] = [self.before, self.after].map(|picture| picture.spot(position, labelled));
        if before == after {
            return MovingSpot::still(after);
        }
        // A side's numbers come when it has arrived.
        let of = |side| if self.shares[side] == Share::ALL { after } else { before };
        let mut still = Spot { water: of(Side::Water).water, ..of(Side::Hedgehog) };
        let walk = self.walk();
        if self.is_moving(Side::Hedgehog) {
            still.hero = after.hero.filter(|_| walk.is_none());
        }
        let walk = walk.filter(|(to, _)| *to == position).map(|(_, heading)| {
            let footprint = after.without_numbers().footprint.map(|it| Footprint { pushes: None, ..it });
            let spot = Spot { hero: after.hero, footprint, ..Spot::default() };
            Walk { spot, heading, share: self.shares[Side::Hedgehog] }
        });
        let covered = |side| match side {
            Side::Water => (after.water.is_some() && (before.water.is_none() || before.is_wet() != after.is_wet()))
                .then(|| Spot { water: after.without_numbers().water, ..still }),
            Side::Hedgehog => (after.footprint.is_some() && before.footprint.is_none() && after.crux.is_none())
                .then(|| Spot { footprint: after.without_numbers().footprint, ..still }),
        };
        let flow = Side::BOTH.into_iter().filter(|side| self.is_moving(*side)).find_map(|side| {
            let (heading, share) = (self.after.heading(side, position), self.shares[side]);
            Some(Inflow { side, spot: covered(side)?, heading, share })
        });
        MovingSpot { still, flow, walk }
    }

    fn block(&self, area: &Area, side: usize) -> Spot {
        self.before.block(area, side)
    }

    fn landmarks(&self) -> Vec<(Position, Spot)> {
        self.before.landmarks()
    }

    fn digits(&self) -> usize {
        self.before.digits()
    }

    fn label_width(&self) -> usize {
        self.after.label_width()
    }
}
