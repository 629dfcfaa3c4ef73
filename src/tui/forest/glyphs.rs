//! The characters that tell a cell's state without its colour.

use ratatui::layout::{Position as Point, Rect};
use ratatui::style::Style;

use super::Mark;
use crate::map::{Cast, Tile};
use crate::tui::ui::Ui;
use crate::view::scene::{Ink, RINGS, Spot, Terrain};

pub(super) const DIFFERS: char = '!';

/// The hedgehog where it cannot be drawn.
pub(super) fn hero(ui: &Ui) -> char {
    ui.words.problem().symbol(Tile::Start)
}

pub(super) fn goal(spot: &Spot, ui: &Ui) -> Option<char> {
    match spot.terrain {
        Terrain::Den => Some(ui.words.problem().symbol(Tile::Den)),
        Terrain::Exit(outward) => Some(outward.arrow()),
        Terrain::Open | Terrain::Rock => None,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Spread {
    Middle,
    /// Only on a tile that is large enough to look empty.
    Sparse,
    Scattered,
    Whole,
}

/// What fills a tile's spare characters.
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    pub character: char,
    spread: Spread,
    ink: Ink,
}

impl Pattern {
    /// `None` where the paper says it all.
    pub(super) fn of(spot: &Spot, guess: Option<Mark>, ramp: bool, ui: &Ui) -> Option<Self> {
        let wave = match ui.palette.cast {
            Cast::Flood | Cast::Maze => '~',
            Cast::Tomatoes => 'o',
            Cast::Fire | Cast::HouseFire => '^',
            Cast::Monsters => 'm',
        };
        let has_shades = !ui.is_mono();
        let is_outer = |ring: u8| u32::from(ring) >= RINGS / 2;
        let (character, spread, ink) = match (spot.water.filter(|_| spot.is_wet()), spot.footprint) {
            _ if let Some((sign, Some(paper))) = guess.map(Mark::glyph) => {
                (sign, if has_shades { Spread::Middle } else { Spread::Whole }, ui.palette.readable_on(paper))
            }
            _ if spot.crux.is_some() && spot.terrain != Terrain::Rock => return None,
            _ if spot.terrain == Terrain::Rock => {
                Some(('#', Spread::Whole, Ink::RockDark)).filter(|_| !ui.has_pixels())?
            }
            // A letter, since a digit would pass for the value.
            _ if ramp => (char::from(b'a' + spot.band.filter(|_| !has_shades)?), Spread::Middle, Ink::Black),
            (Some(water), _) if has_shades && water.second.is_none() && spot.label.is_none() => {
                (wave, Spread::Sparse, if water.is_waiting { Ink::Water3 } else { Ink::WaterText })
            }
            _ if has_shades => return None,
            _ if spot.is_wrong() => ('✗', Spread::Scattered, Ink::White),
            (Some(water), _) if is_outer(water.ring) && water.second.is_none() => (wave, Spread::Whole, Ink::WaterText),
            (Some(_), _) => (wave, Spread::Scattered, Ink::WaterText),
            _ if spot.is_occupied() || spot.trail.is_some() && spot.footprint.is_none() => return None,
            (_, Some(it)) if is_outer(it.ring) && it.distance.is_none() => ('▒', Spread::Whole, Ink::HedgehogText),
            (_, Some(_)) => ('░', Spread::Whole, Ink::HedgehogText),
            (None, None) => ('·', Spread::Middle, Ink::Rule),
        };
        Some(Self { character, spread, ink })
    }

    pub(super) fn at(self, at: Point, middle: Point, tile: Rect) -> Option<char> {
        let is_drawn = match self.spread {
            Spread::Middle => at == middle,
            Spread::Sparse => tile.height > 2 && (at.x + 3 * at.y) % 7 == 1,
            Spread::Scattered if tile.height == 1 => at.x == 1,
            Spread::Scattered => (at.x + 2 * at.y).is_multiple_of(if tile.height > 3 { 4 } else { 3 }),
            Spread::Whole => true,
        };
        is_drawn.then_some(self.character)
    }

    pub(super) fn style(self, paper: Ink, ui: &Ui) -> Style {
        ui.on(self.ink, paper).patch(ui.ink(self.ink))
    }
}
