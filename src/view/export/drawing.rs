//! A picture as a list of shapes, which is the same for every format. Lengths are in pixels.

use unicode_width::UnicodeWidthStr;

use crate::map::{Position, Size};
use crate::view::scene::{Ink, MovingSpot, Spot};

/// From the left and from the top.
pub(super) type Corner = [i32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Anchor {
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Lettering {
    /// The height of a line of it.
    pub size: i32,
    pub ink: Ink,
    pub is_bold: bool,
    pub anchor: Anchor,
}

impl Lettering {
    pub(super) const TITLE: Self = Self { size: 20, is_bold: true, ..Self::BODY };
    pub(super) const BODY: Self = Self { size: 14, ink: Ink::Text, is_bold: false, anchor: Anchor::Left };
    pub(super) const SMALL: Self = Self { size: 11, ink: Ink::Dim, ..Self::BODY };

    pub(super) fn in_ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub(super) fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// The room that one column of text is given, in every format.
    pub(super) fn advance(self) -> i32 {
        (self.size + 1) / 2
    }

    pub(super) fn width_of(self, text: &str) -> i32 {
        text.width() as i32 * self.advance()
    }

    pub(super) fn wrap(self, text: &str, width: i32) -> Vec<String> {
        textwrap::wrap(text, (width / self.advance()).max(2) as usize).into_iter().map(String::from).collect()
    }
}

/// Square tiles, row by row.
#[derive(Clone, Debug)]
pub(super) struct Mosaic {
    pub size: Size,
    pub side: i32,
    pub spots: Vec<Spot>,
    /// Those of them on which something moves.
    pub moving: Vec<(Position, MovingSpot)>,
    /// Whether the overlay is shown as colours.
    pub ramp: bool,
    /// Whether each is a plain dot of colour, since it is too small for more or stands for many cells.
    pub is_dotted: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Element {
    Tiles(Mosaic),
    Text(String, Lettering),
    Block {
        size: [i32; 2],
        ink: Ink,
    },
    Outline {
        size: [i32; 2],
        ink: Ink,
        thickness: i32,
    },
    /// Its other two corners.
    Triangle([Corner; 2], Ink),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Drawing {
    pub width: i32,
    pub height: i32,
    /// Later ones cover earlier ones.
    pub shapes: Vec<(Corner, Element)>,
}

impl Drawing {
    pub(super) fn of_width(width: i32) -> Self {
        Self { width, ..Self::default() }
    }

    pub(super) fn add(&mut self, at: Corner, shape: Element) {
        self.shapes.push((at, shape));
    }

    pub(super) fn text(&mut self, at: Corner, text: &str, lettering: Lettering) {
        self.add(at, Element::Text(text.to_owned(), lettering));
    }

    /// Adds wrapped text below all that is there.
    pub(super) fn paragraph(&mut self, text: &str, lettering: Lettering) {
        for line in lettering.wrap(text, self.width) {
            self.text([0, self.height], &line, lettering);
            self.height += lettering.size * 4 / 3;
        }
    }

    /// Adds another drawing, and grows in height to hold it.
    pub(super) fn insert(&mut self, [left, top]: Corner, other: Self) {
        self.height = self.height.max(top + other.height);
        self.shapes.extend(other.shapes.into_iter().map(|([x, y], shape)| ([left + x, top + y], shape)));
    }

    pub(super) fn append(&mut self, gap: i32, other: Self) {
        self.insert([(self.width - other.width).max(0) / 2, self.height + gap], other);
    }

    pub(super) fn with_margin(self, margin: i32) -> Self {
        let mut outer = Self::of_width(self.width + 2 * margin);
        outer.insert([margin; 2], self);
        Self { height: outer.height + margin, ..outer }
    }
}
