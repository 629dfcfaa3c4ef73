//! Writes a drawing as SVG. Each look of a tile is defined once and then used, since a printer would turn every
//! pattern fill into an image of its own.

use super::drawing::{Anchor, Corner, Drawing, Element, Lettering, Mosaic};
use super::tile::TileLook;
use crate::view::scene::{Ink, Palette};

/// A tile's side in its own units, which are the pixels of the drawings.
const TILE: usize = 12;

pub(super) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Several drawings may share one, and with it the definitions of their tiles.
pub(super) struct SvgWriter {
    palette: Palette,
    /// Each is named by its place here.
    looks: Vec<TileLook>,
}

impl SvgWriter {
    pub(super) fn new(palette: Palette) -> Self {
        Self { palette, looks: Vec::new() }
    }

    pub(super) fn color(&self, ink: Ink) -> String {
        let [red, green, blue] = self.palette.rgb(ink);
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    /// An `svg` element round `contents`, which is shown `zoom` times as large as it is drawn.
    pub(super) fn element(drawing: &Drawing, zoom: i32, contents: &str) -> String {
        let Drawing { width, height, .. } = drawing;
        let [outer_width, outer_height] = [width * zoom, height * zoom];
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{outer_width}\" height=\"{outer_height}\" viewBox=\"0 0 {width} {height}\" \
             font-family=\"Arial, Helvetica, sans-serif\">\n{contents}</svg>\n"
        )
    }

    pub(super) fn shapes(&mut self, drawing: &Drawing) -> String {
        drawing.shapes.iter().map(|(at, shape)| self.shape(*at, shape) + "\n").collect()
    }

    fn shape(&mut self, [x, y]: Corner, shape: &Element) -> String {
        match *shape {
            Element::Tiles(ref mosaic) => self.mosaic([x, y], mosaic),
            Element::Text(ref text, Lettering { size, ink, is_bold, anchor }) => {
                let anchor = match anchor {
                    Anchor::Left => "",
                    Anchor::Middle => r#" text-anchor="middle""#,
                    Anchor::Right => r#" text-anchor="end""#,
                };
                let (weight, size) = (if is_bold { r#" font-weight="bold""# } else { "" }, f64::from(size));
                let (baseline, font, fill, text) =
                    (f64::from(y) + 0.82 * size, 0.9 * size, self.color(ink), escaped(text));
                format!(
                    r#"<text x="{x}" y="{baseline:.1}" font-size="{font:.1}" fill="{fill}"{anchor}{weight}>{text}</text>"#
                )
            }
            Element::Block { size: [width, height], ink } => {
                format!(r#"<path d="M{x} {y}h{width}v{height}H{x}z" fill="{}"/>"#, self.color(ink))
            }
            Element::Outline { size: [width, height], ink, thickness } => {
                let (stroke, inner) = (self.color(ink), [width, height].map(|length| length - thickness));
                let [x, y] = [x, y].map(|at| f64::from(at) + f64::from(thickness) / 2.0);
                format!(
                    r#"<path d="M{x} {y}h{}v{}H{x}z" fill="none" stroke="{stroke}" stroke-width="{thickness}"/>"#,
                    inner[0], inner[1]
                )
            }
            Element::Triangle([[right, down], [other_right, other_down]], ink) => {
                let (last_x, last_y, fill) = (x + other_right, y + other_down, self.color(ink));
                format!(r#"<path d="M{x} {y}l{right} {down}L{last_x} {last_y}z" fill="{fill}"/>"#)
            }
        }
    }

    fn mosaic(&mut self, [x, y]: Corner, mosaic: &Mosaic) -> String {
        let scale = f64::from(mosaic.side) / TILE as f64;
        let looks: Vec<TileLook> = mosaic
            .size
            .positions()
            .zip(&mosaic.spots)
            .map(|(at, spot)| TileLook::new(spot, mosaic, at, false))
            .collect();
        let (mut papers, mut drawings) = (String::new(), String::new());
        for (top, row) in (0..).step_by(TILE).zip(looks.chunks(mosaic.size.columns)) {
            let mut left = 0;
            for run in row.chunk_by(|one, other| one.paper == other.paper) {
                let width = run.len() * TILE;
                papers +=
                    &format!(r#"<path d="M{left} {top}h{width}v{TILE}H{left}z" fill="{}"/>"#, self.color(run[0].paper));
                left += width;
            }
            for (left, look) in (0..).step_by(TILE).zip(row).filter(|_| !mosaic.is_dotted) {
                if let Some(name) = self.name_of(look) {
                    drawings += &format!(r##"<use href="#t{name}" x="{left}" y="{top}"/>"##);
                }
            }
        }
        let (width, height) = (mosaic.size.columns * TILE, mosaic.size.rows * TILE);
        let (across, down) = if mosaic.is_dotted { (width, height) } else { (TILE, TILE) };
        let upright = (0..=width).step_by(across).map(|x| format!("M{x} 0v{height}"));
        let lines: String = upright.chain((0..=height).step_by(down).map(|y| format!("M0 {y}h{width}"))).collect();
        format!(
            "<g transform=\"translate({x} {y}) scale({scale:.4})\"><g shape-rendering=\"crispEdges\">{papers}{drawings}</g>\
             <path d=\"{lines}\" stroke=\"{}\" stroke-width=\"{:.2}\"/></g>",
            self.color(Ink::Rule),
            0.7 / scale
        )
    }

    fn pixels(&self, look: &TileLook, y: usize) -> [Option<Ink>; TILE] {
        std::array::from_fn(|x| look.pixel(self.palette.cast, TILE, [x, y]))
    }

    /// `None` for a tile with nothing on its paper.
    fn name_of(&mut self, look: &TileLook) -> Option<usize> {
        self.looks.iter().position(|known| known == look).or_else(|| {
            (0..TILE).any(|y| self.pixels(look, y) != [None; TILE]).then(|| {
                self.looks.push(*look);
                self.looks.len() - 1
            })
        })
    }

    /// The tiles of all the drawings so far, each as one path for each ink.
    pub(super) fn definitions(&self) -> String {
        let path = |look: &TileLook, ink: Ink| {
            let mut path = String::new();
            for y in 0..TILE {
                let mut x = 0;
                for run in self.pixels(look, y).chunk_by(|one, other| one == other) {
                    if run[0] == Some(ink) {
                        path += &format!("M{x} {y}h{}v1H{x}z", run.len());
                    }
                    x += run.len();
                }
            }
            (!path.is_empty()).then(|| format!(r#"<path fill="{}" d="{path}"/>"#, self.color(ink)))
        };
        let tile = |(name, look)| {
            format!("<g id=\"t{name}\">{}</g>\n", Ink::all().filter_map(|ink| path(look, ink)).collect::<String>())
        };
        format!("<defs>\n{}</defs>\n", self.looks.iter().enumerate().map(tile).collect::<String>())
    }
}
