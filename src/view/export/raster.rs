//! Paints a drawing pixel by pixel, for a GIF or a PNG. Its fonts have no Hangul.

use std::convert::Infallible;

use embedded_graphics::mono_font::iso_8859_1::{
    FONT_4X6, FONT_5X8, FONT_6X10, FONT_7X13, FONT_8X13_BOLD, FONT_9X15_BOLD, FONT_10X20,
};
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::Gray8;
use embedded_graphics::prelude::{DrawTarget, Drawable, GrayColor, OriginDimensions, Pixel, Point, Primitive, Size};
use embedded_graphics::primitives::{PrimitiveStyle, Triangle};
use embedded_graphics::text::{Baseline, Text};
use rustc_hash::FxHashMap;

use super::drawing::{Anchor, Corner, Drawing, Element, Lettering, Mosaic};
use super::tile::TileLook;
use crate::engine::Side;
use crate::map::{Cast, Position};
use crate::view::scene::{Ink, Spot};

const FONTS: [&MonoFont; 7] =
    [&FONT_4X6, &FONT_5X8, &FONT_6X10, &FONT_7X13, &FONT_8X13_BOLD, &FONT_9X15_BOLD, &FONT_10X20];

/// Each pixel is an ink's number, which is also its place in the file's palette.
#[derive(Clone)]
pub(super) struct Raster {
    pub width: usize,
    pub pixels: Vec<u8>,
}

impl Raster {
    pub(super) fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    fn fill(&mut self, [x, y]: Corner, [width, height]: [i32; 2], ink: u8) {
        let clipped = |from: i32, length: i32, most: usize| {
            let inside = |at: i32| (at.max(0) as usize).min(most);
            inside(from)..inside(from + length.max(0))
        };
        let columns = clipped(x, width, self.width);
        for y in clipped(y, height, self.height()) {
            self.pixels[y * self.width..][columns.clone()].fill(ink);
        }
    }
}

pub(super) struct Painter {
    cast: Cast,
    /// The pixels to a unit of the drawing.
    zoom: i32,
    /// Each look of a tile is worked out once for each side.
    tiles: FxHashMap<(TileLook, usize), Vec<u8>>,
}

impl Painter {
    pub(super) fn new(cast: Cast, zoom: i32) -> Self {
        Self { cast, zoom, tiles: FxHashMap::default() }
    }

    pub(super) fn paint(&mut self, drawing: &Drawing) -> Raster {
        let zoom = self.zoom;
        let zoomed = |pair: [i32; 2]| pair.map(|length| length * zoom);
        let [width, height] = zoomed([drawing.width, drawing.height]).map(|length| length.max(1) as usize);
        let mut raster = Raster { width, pixels: vec![Ink::Paper as u8; width * height] };
        for (at, shape) in &drawing.shapes {
            let at @ [x, y] = zoomed(*at);
            match *shape {
                Element::Tiles(ref mosaic) => self.mosaic(mosaic, at, &mut raster),
                Element::Text(ref text, lettering) => {
                    write(text, Lettering { size: lettering.size * zoom, ..lettering }, at, &mut raster)
                }
                Element::Block { size, ink } => raster.fill(at, zoomed(size), ink as u8),
                Element::Outline { size, ink, thickness } => {
                    let ([width, height], line) = (zoomed(size), thickness * zoom);
                    for (at, size) in [
                        (at, [width, line]),
                        (at, [line, height]),
                        ([x, y + height - line], [width, line]),
                        ([x + width - line, y], [line, height]),
                    ] {
                        raster.fill(at, size, ink as u8);
                    }
                }
                Element::Triangle(others, ink) => {
                    let [second, third] = others.map(zoomed).map(|[right, down]| Point::new(x + right, y + down));
                    let triangle = Triangle::new(Point::new(x, y), second, third);
                    let pen = &mut ScaledPen { raster: &mut raster, origin: [0, 0], scale: 1 };
                    let Ok(()) = triangle.into_styled(PrimitiveStyle::with_fill(Gray8::new(ink as u8))).draw(pen);
                }
            }
        }
        raster
    }

    fn mosaic(&mut self, mosaic: &Mosaic, [left, top]: Corner, raster: &mut Raster) {
        let side = mosaic.side * self.zoom;
        let corner = |at: Position| [left + side * at.column as i32, top + side * at.row as i32];
        let look = |spot: &Spot, at: Position| TileLook::new(spot, mosaic, at, (at.row + at.column) % 2 == 1);
        for (at, spot) in mosaic.size.positions().zip(&mosaic.spots) {
            match mosaic.is_dotted {
                true => raster.fill(corner(at), [side; 2], look(spot, at).paper as u8),
                false => self.tile(look(spot, at), side, corner(at), raster, |_, ink| Some(ink)),
            }
        }
        for (at, flow) in mosaic.moving.iter().filter_map(|(at, spot)| Some((*at, spot.flow?))) {
            let foam = if flow.side == Side::Water && flow.spot.hero.is_none() { side as usize / 12 } else { 0 };
            let covered = |pixel, ink| {
                flow.depth(side as usize, pixel).map(|depth| if depth < foam { Ink::Foam as u8 } else { ink })
            };
            self.tile(look(&flow.spot, at), side, corner(at), raster, covered);
        }
        let ends = [left + side * (mosaic.size.columns as i32 - 1), top + side * (mosaic.size.rows as i32 - 1)];
        for (at, walk) in mosaic.moving.iter().filter_map(|(at, spot)| Some((*at, spot.walk?))) {
            let ([x, y], [right, down]) = (corner(at), walk.offset([side; 2]));
            let inside = [(x + right).clamp(left, ends[0]), (y + down).clamp(top, ends[1])];
            self.tile(look(&walk.spot, at), side, inside, raster, |_, ink| Some(ink));
        }
    }

    /// `mask` gives each pixel its final ink, or leaves it out.
    fn tile(
        &mut self,
        look: TileLook,
        side: i32,
        [left, top]: Corner,
        raster: &mut Raster,
        mask: impl Fn([usize; 2], u8) -> Option<u8>,
    ) {
        let (cast, side) = (self.cast, side as usize);
        let pixel = |index: usize| look.pixel(cast, side, [index % side, index / side]).unwrap_or(look.paper) as u8;
        let pixels = self.tiles.entry((look, side)).or_insert_with(|| (0..side * side).map(pixel).collect());
        let rows = raster.pixels.chunks_mut(raster.width).skip(top as usize);
        for (y, (row, inks)) in rows.zip(pixels.chunks(side)).enumerate() {
            for (x, (pixel, ink)) in row.iter_mut().skip(left as usize).zip(inks).enumerate() {
                *pixel = mask([x, y], *ink).unwrap_or(*pixel);
            }
        }
    }
}

/// Writes in the widest font that fits, at a whole multiple of its size.
fn write(text: &str, lettering: Lettering, [x, y]: Corner, raster: &mut Raster) {
    let text: String = text.chars().map(latin_for).collect();
    let scaled = |font: &'static MonoFont| {
        let Size { width, height } = font.character_size;
        let scale = (lettering.advance() / width as i32).min(lettering.size / height as i32);
        (font, scale, [width as i32 * scale, height as i32 * scale])
    };
    // Blowing up a tiny font gains less than it costs in shape.
    let merit = |(_, scale, [width, _]): &(_, i32, [i32; 2])| 4 * width - 5 * scale;
    let Some((font, scale, [width, height])) = FONTS.into_iter().map(scaled).filter(|it| it.1 > 0).max_by_key(merit)
    else {
        return;
    };
    let width = width * text.chars().count() as i32;
    let left = match lettering.anchor {
        Anchor::Left => x,
        Anchor::Middle => x - width / 2,
        Anchor::Right => x - width,
    };
    let pen = &mut ScaledPen { raster, origin: [left, y + (lettering.size - height) / 2], scale };
    let Ok(_) = Text::with_baseline(
        &text,
        Point::zero(),
        MonoTextStyle::new(font, Gray8::new(lettering.ink as u8)),
        Baseline::Top,
    )
    .draw(pen);
}

fn latin_for(character: char) -> char {
    "→↓←↑…≈".chars().zip(">v<^.~".chars()).find(|(wide, _)| *wide == character).map_or(character, |(_, latin)| latin)
}

/// Draws each pixel as a square.
struct ScaledPen<'a> {
    raster: &'a mut Raster,
    origin: Corner,
    scale: i32,
}

impl OriginDimensions for ScaledPen<'_> {
    fn size(&self) -> Size {
        Size::new(self.raster.width as u32, self.raster.height() as u32)
    }
}

impl DrawTarget for ScaledPen<'_> {
    type Color = Gray8;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Gray8>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(point, ink) in pixels {
            let at = [self.origin[0] + point.x * self.scale, self.origin[1] + point.y * self.scale];
            self.raster.fill(at, [self.scale; 2], ink.luma());
        }
        Ok(())
    }
}
