//! The colours, by what they are for.
//!
//! The two sides are blue and amber, which stay apart under every common colour blindness, and neighbouring states
//! also differ in lightness. Each colour is near one of the 256 that every terminal has.

use super::{BANDS, Figure, Ground, Spot};
use crate::map::Cast;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum ThemeName {
    /// Light on dark
    #[default]
    Dark,
    /// Dark on light, for a bright room or for paper
    Light,
    /// No colour
    Mono,
}

macro_rules! inks {
    ($($(#[$doc:meta])* $ink:ident $dark:literal $light:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Ink { $($(#[$doc])* $ink),* }

        const INKS: &[(Ink, u32, u32)] = &[$((Ink::$ink, $dark, $light)),*];
    };
}

inks! {
    Paper        0x12151a 0xffffff
    Text         0xe8e8e8 0x1c1c1c
    Dim          0x9aa0a8 0x5c6066
    Rule         0x4a505a 0xb2b6bc
    Highlight    0x39414f 0xe0e4ec
    /// Behind a lesson's text.
    Banner       0x262b34 0xf0f2f6
    Accent       0xffd75f 0xa85400
    Good         0x5fd7af 0x00705f
    Bad          0xff8770 0xc01000
    CodeKeyword  0xd7a0ff 0x7020b0
    CodeNumber   0x87d7ff 0x005f9c
    CodeText     0xafd787 0x3a6a00
    Ground       0x1f2a25 0xeaf0e4
    GroundAlt    0x28342d 0xdfe7d8
    Rock         0x767c85 0x767c85
    RockLight    0xa0a6ae 0x9ea4ac
    RockDark     0x4c5158 0x50555c
    Water        0x08549c 0xa8d4ff
    WaterAlt     0x0c5aa6 0xb0daff
    WaterMark    0x4f96dc 0x3f86d0
    NewWater     0x62bcff 0x0f62cc
    NewWaterMark 0x083a70 0xdcefff
    /// The crest of water that flows.
    Foam         0xe0f4ff 0x70b8ff
    /// The water's colour for text on paper.
    WaterText    0x62bcff 0x0f5cc0
    Visited      0x585214 0xffe6a4
    VisitedAlt   0x625b18 0xffeab0
    VisitedMark  0xd7c060 0xa87800
    Frontier     0xffb010 0xffa800
    HedgehogText 0xffb010 0xa85400
    Route        0xfff0a8 0x873a00
    Den          0xe08cc0 0xe08cc0
    Drowned      0xd7200c 0xd7200c
    Black        0x141414 0x141414
    White        0xffffff 0xffffff
    Spines       0x4e2608 0x4e2608
    SpineTips    0x875520 0x875520
    Face         0xfff0d7 0xfff0d7
    Band0        0x46106a 0x46106a
    Band1        0x46349a 0x46349a
    Band2        0x3a58a8 0x3a58a8
    Band3        0x2478a0 0x2478a0
    Band4        0x14948c 0x14948c
    Band5        0x20b080 0x20b080
    Band6        0x58c864 0x58c864
    Band7        0x90d848 0x90d848
    Band8        0xcce020 0xcce020
    Band9        0xfff040 0xfff040
}

/// Fire takes the warm colours, so its runner takes the cool ones.
const FIRE: &[(Ink, u32, u32)] = &[
    (Ink::Water, 0x87200a, 0xffc0a0),
    (Ink::WaterAlt, 0x92260e, 0xffc4a8),
    (Ink::WaterMark, 0xe06020, 0xd75018),
    (Ink::NewWater, 0xff7a14, 0xd73800),
    (Ink::NewWaterMark, 0xfff080, 0xffe870),
    (Ink::Foam, 0xfff080, 0xffb020),
    (Ink::WaterText, 0xff8c30, 0xc03400),
    (Ink::Visited, 0x0c5660, 0xc8ecff),
    (Ink::VisitedAlt, 0x105e6a, 0xd0f0ff),
    (Ink::VisitedMark, 0x68c8dc, 0x1878a8),
    (Ink::Frontier, 0x80e0ff, 0x50c4ff),
    (Ink::HedgehogText, 0x80e0ff, 0x005f9c),
    (Ink::Route, 0xe0f8ff, 0x003a70),
    (Ink::Den, 0x78e0a8, 0x60d498),
    (Ink::Drowned, 0xb000b0, 0xb000b0),
];

const MONSTERS: &[(Ink, u32, u32)] = &[
    (Ink::Water, 0x54208c, 0xdcc4ff),
    (Ink::WaterAlt, 0x5c2696, 0xe2ccff),
    (Ink::WaterMark, 0xa878e0, 0x8750d0),
    (Ink::NewWater, 0xb488ff, 0x6420b4),
    (Ink::NewWaterMark, 0x30085c, 0xf0e4ff),
    (Ink::Foam, 0xf0e4ff, 0xb488ff),
    (Ink::WaterText, 0xc49cff, 0x6420b4),
    (Ink::Den, 0x78e0a8, 0x60d498),
];

impl Ink {
    pub(crate) const COUNT: usize = INKS.len();

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        INKS.iter().map(|(ink, ..)| *ink)
    }

    pub(crate) fn band(band: u8) -> Self {
        INKS[Self::Band0 as usize + usize::from(band).min(BANDS - 1)].0
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Palette {
    pub theme: ThemeName,
    pub cast: Cast,
}

impl Palette {
    /// An ink's red, green and blue. A picture without colour is the light theme in greys.
    pub(crate) fn rgb(self, ink: Ink) -> [u8; 3] {
        let changes = match self.cast {
            Cast::Flood => &[],
            Cast::Fire | Cast::HouseFire => FIRE,
            Cast::Monsters => MONSTERS,
        };
        let (_, dark, light) = changes.iter().find(|(changed, ..)| *changed == ink).unwrap_or(&INKS[ink as usize]);
        let [_, rgb @ ..] = if self.theme == ThemeName::Dark { dark } else { light }.to_be_bytes();
        if self.theme == ThemeName::Mono { [lightness(rgb); 3] } else { rgb }
    }

    /// Black or white, whichever reads better on `paper`.
    pub(crate) fn readable_on(self, paper: Ink) -> Ink {
        if lightness(self.rgb(paper)) > 135 { Ink::Black } else { Ink::White }
    }
}

fn lightness([red, green, blue]: [u8; 3]) -> u8 {
    ((30 * u32::from(red) + 59 * u32::from(green) + 11 * u32::from(blue)) / 100) as u8
}

impl Spot {
    /// The colour behind everything. `odd` is the cell's square of a chequerboard, and `ramp` shows the overlay's band.
    pub(crate) fn paper(&self, odd: bool, ramp: bool) -> Ink {
        match (self.figure, self.band, self.ground) {
            (Some(Figure::Frontier | Figure::Hedgehog), ..) => Ink::Frontier,
            (Some(Figure::Drowned | Figure::LateHome), ..) => Ink::Drowned,
            (Some(Figure::Start), ..) => Ink::Route,
            (Some(Figure::Home), ..) => Ink::Den,
            (Some(Figure::Den), ..) if !self.is_wet() => Ink::Den,
            (_, Some(band), _) if ramp => Ink::band(band),
            (Some(Figure::Exit), _, Ground::Open) if !ramp => Ink::Den,
            (.., Ground::Rock) => Ink::Rock,
            (.., Ground::OldWater) if !ramp && odd => Ink::WaterAlt,
            (.., Ground::OldWater) if !ramp => Ink::Water,
            (.., Ground::NewWater | Ground::Noting) if !ramp => Ink::NewWater,
            (.., Ground::Visited) if !ramp && odd => Ink::VisitedAlt,
            (.., Ground::Visited) if !ramp => Ink::Visited,
            _ if odd => Ink::GroundAlt,
            _ => Ink::Ground,
        }
    }

    /// The one colour of a cell that has room for no more.
    pub(crate) fn dot(&self, ramp: bool) -> Ink {
        match self.figure {
            _ if self.differs => Ink::Bad,
            None | Some(Figure::Exit) if self.trail.is_some() => self.trail_ink(),
            Some(Figure::Exit) if !self.is_wet() => Ink::Den,
            _ => self.paper(false, ramp),
        }
    }

    /// The colour of the ground's pattern.
    pub(crate) fn pattern_ink(&self) -> Ink {
        match self.ground {
            Ground::Open => Ink::Rule,
            Ground::Rock => Ink::RockDark,
            Ground::Visited => Ink::VisitedMark,
            Ground::Noted | Ground::OldWater => Ink::WaterMark,
            Ground::NewWater | Ground::Noting => Ink::NewWaterMark,
        }
    }

    pub(crate) fn trail_ink(&self) -> Ink {
        if self.trail.is_some_and(|trail| trail.drowned) { Ink::Drowned } else { Ink::Route }
    }

    /// Whether a figure fills the cell. An exit is only a sign on it.
    pub(crate) fn is_filled(&self) -> bool {
        self.figure.is_some_and(|figure| figure != Figure::Exit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn states_that_touch_differ_in_lightness() {
        use Ink::*;
        let pairs = [
            (Water, NewWater),
            (Visited, Frontier),
            (Water, Frontier),
            (Water, Route),
            (Visited, Route),
            (Ground, Rock),
            (Ground, NewWater),
        ];
        for theme in [ThemeName::Dark, ThemeName::Light] {
            for cast in [Cast::Flood, Cast::Fire, Cast::Monsters] {
                let light = |ink| lightness(Palette { theme, cast }.rgb(ink));
                for (one, other) in pairs {
                    assert!(light(one).abs_diff(light(other)) >= 25, "{one:?} and {other:?} in {theme:?} {cast:?}");
                }
                assert!((1..BANDS as u8).all(|band| light(Ink::band(band)) > light(Ink::band(band - 1))));
            }
        }
    }
}
