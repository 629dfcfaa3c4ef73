//! A printable SVG of numbered frames. Every kind of cell has a shape of its own, so it survives a greyscale printer.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::raster::pattern_pixel;
use super::{AfterFrame, Storyboard};
use crate::map::Position;
use crate::narration;
use crate::scene::{Ground, Ink, Mesh, Picture, Scene, Spot, tile_pixel};
use crate::text::{inert, shortened};
use crate::trace::Beat;

const PAGE_WIDTH: f64 = 1000.0;
const MARGIN: f64 = 30.0;
const GAP: f64 = 26.0;
const LINE: f64 = 24.0;
/// A tile's side in its own units, which are the pixels of the drawings.
const TILE: usize = 12;
/// A larger map is merged down to this many spots a side.
const MOST_SPOTS: usize = 100;

struct Sheet<'a> {
    board: &'a Storyboard<'a>,
    mesh: Mesh,
    /// A cell's side on the page.
    cell: f64,
    ramp: bool,
    /// Each look of a tile is defined once, as a pattern, and named by its place here.
    looks: Vec<Spot>,
    body: String,
}

pub(super) fn write(board: &Storyboard, output: &mut dyn Write, progress: AfterFrame) -> io::Result<()> {
    let (frames, mesh) = (board.frames(), Mesh::covering(board.timeline.map.size(), MOST_SPOTS));
    let size = mesh.size();
    let across = (64 / (size.columns + 6)).clamp(2, 6).min(frames.len());
    let pitch = (PAGE_WIDTH - 2.0 * MARGIN + GAP) / across as f64;
    let cell = ((pitch - GAP) / size.columns as f64).min(480.0 / size.rows as f64).min(64.0);
    let label_width = board.scene(Beat(0)).label_width();
    let ramp = label_width > 0 && (mesh.side > 1 || cell < 3.5 * label_width as f64 + 3.0);
    let mut sheet = Sheet { board, mesh, cell, ramp, looks: Vec::new(), body: String::new() };

    let map = &board.timeline.map;
    let title = format!("{} {}×{}", shortened(&inert(board.name), 60), map.rows(), map.columns());
    sheet.text(&title, [MARGIN, MARGIN + 14.0], 22.0, Ink::Text, r#" font-weight="bold""#);
    sheet.text(&narration::result(board.timeline, board.words), [MARGIN, MARGIN + 14.0 + LINE], 16.0, Ink::Text, "");
    let mut y = sheet.legend(MARGIN + 2.0 * LINE + 6.0);
    for remark in board.remarks(ramp) {
        y += LINE;
        sheet.text(&remark, [MARGIN, y], 14.0, Ink::Text, "");
    }
    for row in frames.chunks(across) {
        y += GAP + LINE + 6.0;
        for (column, beat) in (0..).zip(row) {
            sheet.frame(&board.scene(*beat), [MARGIN + pitch * f64::from(column), y]);
            progress()?;
        }
        y += cell * size.rows as f64;
    }

    let height = (y + MARGIN).ceil();
    let patterns: String = sheet.looks.iter().enumerate().map(|(index, look)| sheet.pattern(index, look)).collect();
    writeln!(output, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(
        output,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{PAGE_WIDTH}" height="{height}" viewBox="0 0 {PAGE_WIDTH} {height}" font-family="sans-serif">"#
    )?;
    writeln!(output, "<title>{}</title>\n<defs>\n{patterns}</defs>", escaped(&title))?;
    writeln!(output, r#"<rect width="100%" height="100%" fill="{}"/>"#, sheet.color(Ink::Paper))?;
    writeln!(output, "{}</svg>", sheet.body)
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

impl Sheet<'_> {
    fn color(&self, ink: Ink) -> String {
        let [red, green, blue] = self.board.palette.rgb(ink);
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    fn text(&mut self, text: &str, [x, y]: [f64; 2], size: f64, ink: Ink, attributes: &str) {
        let (fill, text) = (self.color(ink), escaped(text));
        self.body += &format!(
            "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size:.1}\" fill=\"{fill}\"{attributes}>{text}</text>\n"
        );
    }

    /// The number of the pattern that draws a spot, without its label.
    fn look(&mut self, spot: &Spot) -> usize {
        let look = Spot { label: None, band: spot.band.filter(|_| self.ramp), ..*spot };
        self.looks.iter().position(|known| *known == look).unwrap_or_else(|| {
            self.looks.push(look);
            self.looks.len() - 1
        })
    }

    /// A tile's drawing as one path for each ink.
    fn pattern(&self, index: usize, look: &Spot) -> String {
        let cast = self.board.palette.cast;
        let paper = if self.mesh.side > 1 { look.dot(self.ramp) } else { look.paper(false, self.ramp) };
        let pixel = |x, y| match look {
            _ if self.mesh.side > 1 => None,
            Spot { ground: Ground::Rock, .. } => ((x + y) % 4 == 0).then_some(Ink::RockDark),
            _ => tile_pixel(look, cast, TILE, [x, y], [true; 2])
                .or_else(|| pattern_pixel(look, cast, [x, y]).filter(|_| look.band.is_none() && !look.is_filled())),
        };
        let mut shapes = format!(r#"<rect width="{TILE}" height="{TILE}" fill="{}"/>"#, self.color(paper));
        for ink in Ink::all() {
            let squares = (0..TILE * TILE).map(|at| (at % TILE, at / TILE)).filter(|(x, y)| pixel(*x, *y) == Some(ink));
            let path: String = squares.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
            if !path.is_empty() {
                shapes += &format!(r#"<path fill="{}" d="{path}"/>"#, self.color(ink));
            }
        }
        format!(
            "<pattern id=\"t{index}\" width=\"{TILE}\" height=\"{TILE}\" patternUnits=\"userSpaceOnUse\">{shapes}</pattern>\n"
        )
    }

    /// Draws rows of spots with the top left at `[x, y]`. Equal neighbours share one rectangle.
    fn tiles(&mut self, spots: &[Spot], columns: usize, [x, y]: [f64; 2], cell: f64) {
        self.body += &format!(
            "<g transform=\"translate({x:.1} {y:.1}) scale({:.4})\" shape-rendering=\"crispEdges\">",
            cell / TILE as f64
        );
        let looks: Vec<usize> = spots.iter().map(|spot| self.look(spot)).collect();
        for (row, looks) in looks.chunks(columns).enumerate() {
            let mut left = 0;
            for run in looks.chunk_by(usize::eq) {
                let (top, width) = (row * TILE, run.len() * TILE);
                self.body += &format!(
                    r#"<rect x="{left}" y="{top}" width="{width}" height="{TILE}" fill="url(#t{})"/>"#,
                    run[0]
                );
                left += width;
            }
        }
        let (width, height) = (columns * TILE, spots.len() / columns * TILE);
        let (step_across, step_down) = if self.mesh.side > 1 { (width, height) } else { (TILE, TILE) };
        let down = (0..=width).step_by(step_across).map(|x| format!("M{x} 0v{height}"));
        let lines: String = down.chain((0..=height).step_by(step_down).map(|y| format!("M0 {y}h{width}"))).collect();
        self.body += &format!(
            "<path d=\"{lines}\" stroke=\"{}\" stroke-width=\"0.35\" shape-rendering=\"auto\"/></g>\n",
            self.color(Ink::Rule)
        );
    }

    /// Returns the baseline of its text.
    fn legend(&mut self, top: f64) -> f64 {
        let mut x = MARGIN;
        for (spot, name) in self.board.legend() {
            self.tiles(&[spot], 1, [x, top], 20.0);
            self.text(&name, [x + 26.0, top + 15.0], 14.0, Ink::Text, "");
            x += 44.0 + 7.6 * name.width() as f64;
        }
        top + 15.0
    }

    fn frame(&mut self, scene: &Scene, [x, y]: [f64; 2]) {
        let (size, cell) = (self.mesh.size(), self.cell);
        let spots = self.mesh.sample(scene, !self.ramp);
        self.text(
            &self.board.words.second_number(scene.now.second.0),
            [x, y - 17.0],
            15.0,
            Ink::Text,
            r#" font-weight="bold""#,
        );
        self.tiles(&spots, size.columns, [x, y], cell);

        let every = if cell >= 13.0 { 1 } else { 10 };
        for (column, cells) in self.mesh.columns.clone().iter().enumerate().step_by(every) {
            self.text(
                &cells.start.to_string(),
                [x + cell * (column as f64 + 0.5), y - 3.0],
                9.0,
                Ink::Dim,
                r#" text-anchor="middle""#,
            );
        }
        for (row, cells) in self.mesh.rows.clone().iter().enumerate().step_by(every) {
            self.text(
                &cells.start.to_string(),
                [x - 3.0, y + cell * (row as f64 + 0.5) + 3.0],
                9.0,
                Ink::Dim,
                r#" text-anchor="end""#,
            );
        }
        for (Position { row, column }, spot) in size.positions().zip(&spots) {
            let Some(label) = spot.label else { continue };
            let text = label.text();
            let font = cell * (1.4 / text.chars().count().max(scene.label_width()) as f64).min(0.6);
            let behind =
                if spot.trail.is_some() && !spot.is_filled() { spot.trail_ink() } else { spot.paper(false, false) };
            // The halo keeps a number legible on the route.
            let attributes = format!(
                r#" text-anchor="middle" paint-order="stroke" stroke="{}" stroke-width="{:.1}""#,
                self.color(behind),
                font / 3.0
            );
            let ink = if label.is_past() || behind != Ink::Ground {
                self.board.palette.readable_on(behind)
            } else {
                Ink::Dim
            };
            self.text(
                &text,
                [x + cell * (column as f64 + 0.5), y + cell * (row as f64 + 0.5) + font * 0.35],
                font,
                ink,
                &attributes,
            );
        }
    }
}
