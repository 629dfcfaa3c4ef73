//! All that one cell shows. Each side has a layer of its own, and neither hides the other's number.

use super::Label;
use crate::map::{Cast, Direction, Map, Position, Tile};
use crate::runs::timeline::CruxKind;

/// Levels take this many shades in turn, and so show as rings.
pub(crate) const RINGS: u32 = 4;

/// What never changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Terrain {
    #[default]
    Open,
    Rock,
    /// With the way out.
    Exit(Direction),
    Den,
}

/// The water's layer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Flooding {
    /// Whether the cell is still dry, with its second in a table of flood times.
    pub is_noted: bool,
    /// Whether it is about to spread.
    pub is_waiting: bool,
    pub ring: u8,
    /// `None` in a picture without numbers.
    pub second: Option<u32>,
}

/// The hedgehog's layer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Footprint {
    /// Whether it is in the queue.
    pub is_waiting: bool,
    /// Whether the hedgehog has drowned on the way here, or another run has found a shorter way.
    pub is_wrong: bool,
    pub ring: u8,
    /// `None` in a picture without numbers.
    pub distance: Option<u32>,
    /// How often the cell has been pushed, if that is more than once.
    pub pushes: Option<u32>,
}

/// The one hedgehog.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Hero {
    pub faces_left: bool,
}

/// How the route, or another way back to the start, passes through a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Trail {
    /// The sides towards the start and away from it.
    pub back: Option<Direction>,
    pub on: Option<Direction>,
    /// Whether an arrow points back.
    pub has_arrow: bool,
    /// Whether the hedgehog on it has drowned by now.
    pub is_wrong: bool,
}

impl Trail {
    pub(crate) fn goes(self, direction: Direction) -> bool {
        [self.back, self.on].contains(&Some(direction))
    }

    pub(crate) fn arrow(self) -> Option<Direction> {
        self.back.filter(|_| self.has_arrow)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Spot {
    pub terrain: Terrain,
    pub water: Option<Flooding>,
    pub footprint: Option<Footprint>,
    pub hero: Option<Hero>,
    pub trail: Option<Trail>,
    /// Why the run's ending points at this cell.
    pub crux: Option<CruxKind>,
    /// The overlay's value, which takes the place of both sides' numbers.
    pub label: Option<Label>,
    /// The same as one of [`BANDS`](super::BANDS) steps, for cells too small for a label.
    pub band: Option<u8>,
    /// Whether the run beside this one has something else here.
    pub differs: bool,
}

impl Spot {
    pub(crate) fn of(terrain: Terrain) -> Self {
        Self { terrain, ..Self::default() }
    }

    /// A cell with nothing on it that moves.
    pub(crate) fn scenery(map: &Map, position: Position) -> Self {
        let is_outward = |direction: &Direction| map.size().step(position, *direction).is_none();
        Self::of(match map.tile(position) {
            Tile::Rock => Terrain::Rock,
            Tile::Den => Terrain::Den,
            _ if map.is_exit(position) => {
                Direction::ALL.into_iter().find(is_outward).map_or(Terrain::Open, Terrain::Exit)
            }
            _ => Terrain::Open,
        })
    }

    /// A tile of a map before its race.
    pub(crate) fn unplayed(tile: Tile) -> Self {
        match tile {
            Tile::Water => {
                Self { water: Some(Flooding { is_waiting: true, ..Flooding::default() }), ..Self::default() }
            }
            Tile::Start => Self { hero: Some(Hero::default()), ..Self::default() },
            Tile::Rock => Self::of(Terrain::Rock),
            Tile::Den => Self::of(Terrain::Den),
            Tile::Open => Self::default(),
        }
    }

    pub(crate) fn is_wet(&self) -> bool {
        self.water.is_some_and(|water| !water.is_noted)
    }

    /// Whether the hedgehog is here, or waits here in the queue.
    pub(crate) fn is_occupied(&self) -> bool {
        self.hero.is_some() || self.footprint.is_some_and(|it| it.is_waiting)
    }

    pub(crate) fn is_wrong(&self) -> bool {
        self.footprint.is_some_and(|it| it.is_wrong)
    }

    pub(crate) fn distance(&self) -> Option<u32> {
        self.footprint?.distance
    }

    pub(crate) fn water_second(&self) -> Option<u32> {
        self.water?.second
    }

    pub(crate) fn pushes(&self) -> Option<u32> {
        self.footprint?.pushes
    }

    pub(crate) fn without_numbers(self) -> Self {
        Self {
            water: self.water.map(|water| Flooding { second: None, ..water }),
            footprint: self.footprint.map(|footprint| Footprint { distance: None, ..footprint }),
            label: None,
            ..self
        }
    }
}

/// The shade of a level. `width` is the number of levels that share one, which grows as cells shrink.
pub(super) fn ring(level: u32, width: usize) -> u8 {
    (level / width as u32 % RINGS) as u8
}

/// What stands before the water's number, so that it is not taken for a distance.
pub(crate) fn water_sign(cast: Cast) -> char {
    match cast {
        Cast::Flood | Cast::Maze => '≈',
        Cast::Tomatoes => 'd',
        Cast::Fire | Cast::HouseFire => '^',
        Cast::Monsters => 'm',
    }
}
