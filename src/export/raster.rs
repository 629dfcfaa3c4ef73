//! A picture of inks, with tiles and text drawn on it pixel by pixel.

use std::convert::Infallible;

use embedded_graphics::mono_font::iso_8859_1::{FONT_4X6, FONT_6X10, FONT_9X15_BOLD, FONT_10X20};
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::Gray8;
use embedded_graphics::prelude::{DrawTarget, Drawable, GrayColor, OriginDimensions, Pixel, Point, Size};
use embedded_graphics::text::{Baseline, Text};

use crate::map::Cast;
use crate::scene::{Figure, Ground, Ink, Label, Palette, SMALLEST_SPRITE, Spot, tile_pixel};

/// From large to small.
const LABEL_FONTS: [&MonoFont; 4] = [&FONT_10X20, &FONT_9X15_BOLD, &FONT_6X10, &FONT_4X6];

/// The largest font in which so many characters fit on a tile.
pub(super) fn label_font(characters: usize, side: usize) -> Option<&'static MonoFont<'static>> {
    LABEL_FONTS.into_iter().find(|font| {
        font.character_size.width as usize * characters < side && font.character_size.height as usize <= side
    })
}

/// Each pixel is an ink's number, which is also its place in the GIF's palette.
#[derive(Clone)]
pub(super) struct Raster {
    pub width: usize,
    pub pixels: Vec<u8>,
}

/// How all the tiles of a picture are drawn.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    pub side: usize,
    pub palette: Palette,
    pub ramp: bool,
    pub label_width: usize,
}

impl Raster {
    pub(super) fn new(width: usize, height: usize) -> Self {
        Self { width, pixels: vec![Ink::Paper as u8; width * height] }
    }

    pub(super) fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub(super) fn text(&mut self, text: &str, [x, y]: [usize; 2], font: &MonoFont, ink: Ink) {
        let style = MonoTextStyle::new(font, Gray8::new(ink as u8));
        let Ok(_) = Text::with_baseline(text, Point::new(x as i32, y as i32), style, Baseline::Top).draw(self);
    }

    pub(super) fn tile(&mut self, spot: &Spot, [left, top]: [usize; 2], odd: bool, ridge: [bool; 2], tiling: Tiling) {
        let Tiling { side, palette, ramp, .. } = tiling;
        let paper = if side < SMALLEST_SPRITE { spot.dot(ramp) } else { spot.paper(odd, ramp) };
        // A number takes the place of the drawing.
        let drawn = if spot.label.is_some() && spot.is_filled() { Spot::default() } else { *spot };
        for (y, x) in (0..side).flat_map(|y| (0..side).map(move |x| (y, x))) {
            let pattern = || {
                (!ramp && spot.label.is_none() && !spot.is_filled())
                    .then(|| pattern_pixel(spot, palette.cast, [x, y].map(|at| at * 12 / side)))?
            };
            let ink = (side >= SMALLEST_SPRITE)
                .then(|| tile_pixel(&drawn, palette.cast, side, [x, y], ridge).or_else(pattern))
                .flatten();
            self.pixels[(top + y) * self.width + left + x] = ink.unwrap_or(paper) as u8;
        }
        let Some(label) = spot.label else { return };
        let text = match label {
            Label::Arrow { to_parent, .. } => [">", "v", "<", "^"][to_parent as usize].to_owned(),
            _ => label.text(),
        };
        let length = text.chars().count();
        let Some(font) = label_font(length.max(tiling.label_width), side) else { return };
        let (width, height) = (font.character_size.width as usize * length, font.character_size.height as usize);
        let corner = [left + (side - width).div_ceil(2), top + (side - height) / 2];
        let behind = if spot.trail.is_some() && !spot.is_filled() { spot.trail_ink() } else { paper };
        for y in corner[1]..corner[1] + height {
            self.pixels[y * self.width + corner[0]..][..width].fill(behind as u8);
        }
        let is_faint = !label.is_past() && matches!(behind, Ink::Ground | Ink::GroundAlt);
        self.text(&text, corner, font, if is_faint { Ink::Dim } else { palette.readable_on(behind) });
    }
}

/// The marks that tell the grounds apart without colour, on a tile of 12 by 12.
pub(super) fn pattern_pixel(spot: &Spot, cast: Cast, [x, y]: [usize; 2]) -> Option<Ink> {
    if let Some(outward) = spot.outward.filter(|_| spot.figure == Some(Figure::Exit)) {
        let (along, across) = [(x, y), (y, x), (11 - x, y), (11 - y, x)][outward as usize];
        let from_axis = across.max(11 - across) - 6;
        if (5..10).contains(&along) && from_axis < 10 - along {
            return Some(if spot.ground == Ground::Open { Ink::Black } else { Ink::Den });
        }
    }
    let wave = |row: usize| y + 1 == row + [1, 0, 0, 1, 2, 2][x % 6];
    let peak = |tip_x: usize, tip_y: usize, height: usize| {
        (tip_y..tip_y + height).contains(&y) && 2 * x.abs_diff(tip_x) <= y - tip_y
    };
    let is_marked = match spot.ground {
        Ground::OldWater if cast == Cast::Flood => (3..10).contains(&x) && wave(5),
        Ground::NewWater if cast == Cast::Flood => wave(2) || wave(8),
        Ground::OldWater => peak(6, 4, 4),
        Ground::NewWater => peak(3, 5, 6) || peak(8, 1, 6),
        Ground::Visited => (5..7).contains(&x) && (5..7).contains(&y),
        Ground::Open | Ground::Noted | Ground::Rock => false,
    };
    is_marked.then(|| spot.pattern_ink())
}

impl OriginDimensions for Raster {
    fn size(&self) -> Size {
        Size::new(self.width as u32, self.height() as u32)
    }
}

impl DrawTarget for Raster {
    type Color = Gray8;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Gray8>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(point, ink) in pixels {
            let (x, y) = (point.x as usize, point.y as usize);
            if x < self.width && y < self.height() {
                self.pixels[y * self.width + x] = ink.luma();
            }
        }
        Ok(())
    }
}
