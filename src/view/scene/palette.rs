//! The colours, by what they are for.
//!
//! The two sides are blue and amber, which stay apart under every common colour blindness, and neighbouring states
//! also differ in lightness. Red is kept for what goes wrong. Each colour is near one of the 256 that every
//! terminal has.

use super::RINGS;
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
    GroundAlt    0x2c3a32 0xdfe7d8
    Rock         0x767c85 0x767c85
    RockLight    0xa0a6ae 0x9ea4ac
    RockDark     0x4c5158 0x50555c
    Water        0x0c2c74 0xd0e6ff
    Water1       0x104090 0xbcdaff
    Water2       0x1452ac 0xa8ceff
    Water3       0x1a62c4 0x94c2fa
    NewWater     0x58b0ff 0x0f50b4
    NewWater1    0xa0d4ff 0x2874d8
    /// The crest of water that flows.
    Foam         0xe0f4ff 0x70b8ff
    /// The water's colour for text on paper.
    WaterText    0x62bcff 0x0f5cc0
    WaterOnWater 0xa8d8ff 0x0a4498
    Visited      0x74400c 0xfff0c0
    Visited1     0x8a5014 0xfde4a8
    Visited2     0x9e601c 0xf8d690
    Visited3     0xb07426 0xf0c87c
    Waiting      0xffb020 0xf08000
    Waiting1     0xffdc80 0xffa800
    HedgehogText 0xffb020 0xa85400
    HedgehogOnWater 0xffcc58 0x8a3c00
    Route        0xfff6dc 0x6a3000
    /// The route where it has flooded since, on a cell that has room for only one colour.
    FloodedRoute 0xb4e4ff 0x082c68
    Den          0x48c080 0x48c080
    Wrong        0xd7200c 0xd7200c
    /// A student's mark in a quiz, and the closest call.
    Marker       0xf080d0 0xf080d0
    // An earlier export is known by these five, in this order.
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
    (Ink::Water, 0x641406, 0xffd8c4),
    (Ink::Water1, 0x7c1c08, 0xffccb0),
    (Ink::Water2, 0x94280c, 0xffbe9c),
    (Ink::Water3, 0xac3410, 0xffb088),
    (Ink::NewWater, 0xff7a14, 0xb82c00),
    (Ink::NewWater1, 0xffac58, 0xdc4c00),
    (Ink::Foam, 0xfff080, 0xffb020),
    (Ink::WaterText, 0xff8c30, 0xc03400),
    (Ink::WaterOnWater, 0xffc090, 0x902400),
    (Ink::Visited, 0x0a4650, 0xd4f0ff),
    (Ink::Visited1, 0x0e5a68, 0xbce6fc),
    (Ink::Visited2, 0x126e80, 0xa4daf8),
    (Ink::Visited3, 0x168298, 0x8ccef0),
    (Ink::Waiting, 0x58d0ff, 0x1c98f0),
    (Ink::Waiting1, 0xb0ecff, 0x40c0ff),
    (Ink::HedgehogText, 0x80e0ff, 0x005f9c),
    (Ink::HedgehogOnWater, 0x90e8ff, 0x004880),
    (Ink::Route, 0xf0fcff, 0x003a70),
    (Ink::FloodedRoute, 0xffd8b0, 0x601800),
    (Ink::Wrong, 0xb000b0, 0xb000b0),
];

const MONSTERS: &[(Ink, u32, u32)] = &[
    (Ink::Water, 0x3c1468, 0xe8d8ff),
    (Ink::Water1, 0x4c1c84, 0xdec8ff),
    (Ink::Water2, 0x5c26a0, 0xd2b8ff),
    (Ink::Water3, 0x6e32b8, 0xc6a8fa),
    (Ink::NewWater, 0xb488ff, 0x5818a8),
    (Ink::NewWater1, 0xd4b8ff, 0x7c3cd0),
    (Ink::Foam, 0xf0e4ff, 0xb488ff),
    (Ink::WaterText, 0xc49cff, 0x6420b4),
    (Ink::WaterOnWater, 0xdcc4ff, 0x4c1490),
    (Ink::FloodedRoute, 0xe4d0ff, 0x30085c),
];

/// Paving between hedges.
const MAZE: &[(Ink, u32, u32)] = &[
    (Ink::Ground, 0x24262c, 0xf4f2ec),
    (Ink::GroundAlt, 0x303238, 0xe8e6de),
    (Ink::Rock, 0x3c7848, 0x58985c),
    (Ink::RockLight, 0x64a468, 0x84bc80),
    (Ink::RockDark, 0x24502c, 0x386c3c),
    (Ink::Den, 0x58b0ff, 0x58b0ff),
];

/// The unripe ones are dull and the ripe ones bright, so that they differ in more than red and green.
const TOMATOES: &[(Ink, u32, u32)] = &[
    (Ink::Ground, 0x24421c, 0xdcf0c0),
    (Ink::GroundAlt, 0x2c4e22, 0xd0e8b0),
    (Ink::Rock, 0x6c6458, 0x8c8478),
    (Ink::RockLight, 0x8c8478, 0xaca498),
    (Ink::RockDark, 0x484238, 0x605a50),
    (Ink::Water, 0x901818, 0xffb4a4),
    (Ink::Water1, 0xa4201c, 0xffa490),
    (Ink::Water2, 0xb82820, 0xff947c),
    (Ink::Water3, 0xcc3024, 0xfc8468),
    (Ink::NewWater, 0xff9040, 0xc42010),
    (Ink::NewWater1, 0xffc070, 0xe04810),
    (Ink::Foam, 0xffe8a0, 0xffb020),
    (Ink::WaterText, 0xff8c60, 0xb82810),
    (Ink::WaterOnWater, 0xffe8dc, 0x600c00),
    (Ink::Wrong, 0x8848e0, 0x8848e0),
];

impl Ink {
    pub(crate) const COUNT: usize = INKS.len();

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        INKS.iter().map(|(ink, ..)| *ink)
    }

    /// One of the shades that are listed after this ink. Shade 0 is the ink itself.
    pub(crate) fn shade(self, shade: u8) -> Self {
        INKS.get(self as usize + usize::from(shade)).map_or(self, |(ink, ..)| *ink)
    }

    /// Whether it is the shade of one of `first`'s rings.
    pub(crate) fn is_shade_of(self, first: Self) -> bool {
        (first as u32..first as u32 + RINGS).contains(&(self as u32))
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
            Cast::Maze => MAZE,
            Cast::Tomatoes => TOMATOES,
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::scene::BANDS;

    #[test]
    fn states_that_touch_differ_in_lightness() {
        use Ink::*;
        let pairs = [
            (Water3, NewWater),
            (Water3, NewWater1),
            (Visited3, Waiting),
            (Visited3, Waiting1),
            (Waiting, Waiting1),
            (Water3, Route),
            (Water3, FloodedRoute),
            (Visited3, Route),
            (Water3, HedgehogOnWater),
            (Water3, WaterOnWater),
            (Ground, Rock),
            (Ground, NewWater),
        ];
        for theme in [ThemeName::Dark, ThemeName::Light] {
            for cast in [Cast::Flood, Cast::Fire, Cast::Monsters] {
                let light = |ink| lightness(Palette { theme, cast }.rgb(ink));
                for (one, other) in pairs {
                    assert!(light(one).abs_diff(light(other)) >= 25, "{one:?} and {other:?} in {theme:?} {cast:?}");
                }
                for (first, shades) in [(Band0, BANDS as u8), (Visited, RINGS as u8), (Water, RINGS as u8)] {
                    assert!((1..shades).all(|it| light(first.shade(it)).abs_diff(light(first.shade(it - 1))) >= 8));
                }
            }
        }
    }
}
