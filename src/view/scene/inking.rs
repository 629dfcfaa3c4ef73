//! Which ink each part of a spot gets.

use super::{Flooding, Footprint, Ink, Palette, Spot, Terrain};
use crate::runs::timeline::CruxKind;

impl Flooding {
    /// `None` for a note in a table that no longer waits.
    fn ink(self) -> Option<Ink> {
        match self {
            Self { is_waiting: true, .. } => Some(Ink::NewWater.shade(self.ring % 2)),
            Self { is_noted: true, .. } => None,
            _ => Some(Ink::Water.shade(self.ring)),
        }
    }
}

impl Footprint {
    /// A queue holds two levels, so two bright inks tell them apart.
    fn ink(self) -> Ink {
        match self {
            Self { is_wrong: true, .. } => Ink::Wrong,
            Self { is_waiting: true, .. } => Ink::Waiting.shade(self.ring % 2),
            _ => Ink::Visited.shade(self.ring),
        }
    }
}

impl CruxKind {
    pub(crate) fn ink(self) -> Ink {
        if matches!(self, Self::ClosestCall | Self::Last) { Ink::Marker } else { Ink::Wrong }
    }
}

impl Spot {
    /// The colour behind everything. `odd` is the cell's square of a chequerboard, and `ramp` shows the overlay's band.
    pub(crate) fn paper(&self, odd: bool, ramp: bool) -> Ink {
        let water = self.water.and_then(Flooding::ink).filter(|_| !ramp);
        let footprint = self.footprint.filter(|_| !ramp).map(Footprint::ink);
        match (self.terrain, self.band) {
            _ if let Some(crux) = self.crux.filter(|_| self.hero.is_none()) => crux.ink(),
            (Terrain::Rock, _) => Ink::Rock,
            (Terrain::Den, _) if self.is_wrong() => Ink::Wrong,
            (Terrain::Den, _) if !self.is_wet() => Ink::Den,
            _ if self.hero.is_some() => self.bright_ink(),
            (_, Some(band)) if ramp => Ink::Band0.shade(band),
            (Terrain::Exit(_), _) if !ramp && water.or(footprint).is_none() => Ink::Den,
            _ => water.or(footprint).unwrap_or(if odd { Ink::GroundAlt } else { Ink::Ground }),
        }
    }

    fn bright_ink(&self) -> Ink {
        Footprint { is_waiting: true, ..self.footprint.unwrap_or_default() }.ink()
    }

    /// The colour that the water alone would give it.
    pub(crate) fn water_paper(&self) -> Ink {
        Self { water: self.water, ..Self::default() }.paper(false, false)
    }

    /// The colour of a patch behind the hedgehog's number, where the paper does not tell enough.
    pub(crate) fn patch(&self) -> Option<Ink> {
        match self.trail {
            _ if self.is_wrong() => Some(Ink::Wrong),
            Some(_) => Some(self.trail_ink()),
            // It keeps the shade of its level under water.
            None => self.footprint.filter(|_| self.is_wet() || self.crux.is_some()).map(Footprint::ink),
        }
    }

    /// The one colour of a cell that has room for no more.
    pub(crate) fn dot(&self, ramp: bool) -> Ink {
        match self.crux {
            _ if self.hero.is_some() || self.terrain == Terrain::Den => self.paper(false, ramp),
            Some(crux) => crux.ink(),
            None if self.differs || self.pushes().is_some() => Ink::Bad,
            None if self.trail.is_some_and(|trail| !trail.is_wrong) && self.is_wet() => Ink::FloodedRoute,
            None if self.trail.is_some() => self.trail_ink(),
            None if self.is_wrong() && !ramp => Ink::Wrong,
            None if self.is_occupied() && !ramp => self.bright_ink(),
            None => self.paper(false, ramp),
        }
    }

    pub(crate) fn trail_ink(&self) -> Ink {
        if self.trail.is_some_and(|trail| trail.is_wrong) { Ink::Wrong } else { Ink::Route }
    }
}

impl Palette {
    /// The inks of the hedgehog's number and of the water's on `paper`. Each has its side's hue where that can be read.
    pub(crate) fn number_inks(self, paper: Ink) -> [Ink; 2] {
        match paper {
            _ if paper.is_shade_of(Ink::Water) => [Ink::HedgehogOnWater, Ink::WaterOnWater],
            Ink::Ground | Ink::GroundAlt => [Ink::HedgehogText, Ink::WaterText],
            _ => [self.readable_on(paper); 2],
        }
    }
}
