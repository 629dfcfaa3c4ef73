//! What the rules make of a map, whatever the run on screen makes of it.

use crate::engine::{FloodTimes, Guarantee, Outcome};
use crate::map::{Map, Tile};

#[derive(Debug)]
pub(crate) struct Truth {
    pub fate: Fate,
    pub broken: Option<Guarantee>,
    pub flood: FloodTimes,
    pub has_rocks: bool,
    pub has_springs: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Escapes(u32),
    /// There would be a way, but for the water.
    CutOff,
    /// With the water alone: some cell is shut off from every spring.
    WalledIn,
}

impl Truth {
    pub(crate) fn of(map: &Map) -> Self {
        let fate = match Outcome::of(map) {
            Outcome::Escaped { seconds } => Fate::Escapes(seconds),
            Outcome::Trapped if !map.problem().is_race() || Outcome::of(&map.drained()) == Outcome::Trapped => {
                Fate::WalledIn
            }
            Outcome::Trapped => Fate::CutOff,
        };
        let has_rocks = map.size().positions().any(|at| map.tile(at) == Tile::Rock);
        Self {
            fate,
            broken: Guarantee::broken_by(map),
            flood: FloodTimes::of(map),
            has_rocks,
            has_springs: map.springs().next().is_some(),
        }
    }
}

impl Fate {
    pub(crate) fn outcome(self) -> Outcome {
        match self {
            Self::Escapes(seconds) => Outcome::Escaped { seconds },
            Self::CutOff | Self::WalledIn => Outcome::Trapped,
        }
    }
}
