//! One cell as a tile, from two characters up to a picture.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::glyphs;
use crate::map::Direction;
use crate::scene::{BigLabel, Figure, Ground, Ink, Label, Spot, Trail, has_drawing, tile_pixel};
use crate::tui::draw;
use crate::tui::ui::Ui;

/// What a tile's look depends on besides its own cell.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct Dress {
    /// Its square of a chequerboard.
    pub odd: bool,
    /// Whether the overlay is shown as a ramp.
    pub ramp: bool,
    /// The characters of the overlay's longest label. With an overlay the drawings are left out, so that it can be read.
    pub label_width: usize,
    /// Whether there is rock above it and below it.
    pub ridge: [bool; 2],
}

pub(in crate::tui) fn draw_tile(spot: &Spot, dress: Dress, rect: Rect, buffer: &mut Buffer, ui: &Ui) {
    let is_small = rect.height == 1;
    let paper = if is_small && spot.trail.is_some() && !spot.is_filled() && !ui.is_mono() {
        spot.trail_ink()
    } else {
        spot.paper(dress.odd, dress.ramp)
    };
    let mut tile = TileCanvas { spot, dress, rect, paper, buffer, ui };
    draw::fill(tile.buffer, rect, ' ', ui.on(Ink::Text, paper));
    let side = usize::from(rect.width);
    let big = spot.label.filter(|_| ui.has_pixels()).and_then(|label| BigLabel::new(label, dress.label_width, side));
    if let Some((big, label)) = big.zip(spot.label).filter(|_| dress.label_width > 0) {
        return tile.big_label(&big, label);
    }
    let tag = tile.tag();
    match spot.trail {
        _ if spot.is_filled() => tile.figure(tag.is_some()),
        trail => {
            tile.pattern();
            if ui.has_pixels() && !is_small {
                tile.pixels(|at| tile_pixel(spot, ui.palette.cast, side, at, dress.ridge));
            } else if let Some(trail) = trail {
                tile.line(trail);
            }
            tile.exit_sign();
        }
    }
    if spot.is_filled() && spot.is_wet() && spot.figure != Some(Figure::Start) {
        tile.waterline();
    }
    tile.label();
    if let Some(tag) = tag {
        let row = if spot.is_filled() || spot.label.is_some() { rect.height - 1 } else { tile.middle().1 };
        tile.centered(&tag, row, ui.badge(paper));
    }
}

/// Paints one of the two pixels of a character, and keeps the other.
pub(super) fn paint_pixel(buffer: &mut Buffer, [x, y]: [u16; 2], half: u16, ink: Ink, ui: &Ui) {
    let Some(cell) = buffer.cell_mut((x, y)) else { return };
    let mut halves = [if cell.symbol() == "▀" { cell.fg } else { cell.bg }, cell.bg];
    halves[usize::from(half)] = ui.color(ink);
    cell.set_char('▀').set_style(Style::reset().fg(halves[0]).bg(halves[1]));
}

struct TileCanvas<'a> {
    spot: &'a Spot,
    dress: Dress,
    rect: Rect,
    paper: Ink,
    buffer: &'a mut Buffer,
    ui: &'a Ui,
}

impl TileCanvas<'_> {
    fn put(&mut self, x: u16, y: u16, character: char, style: Style) {
        if x < self.rect.width && y < self.rect.height {
            draw::put(self.buffer, self.rect.x + x, self.rect.y + y, character, style);
        }
    }

    fn middle(&self) -> (u16, u16) {
        (self.rect.width.saturating_sub(1) / 2, self.rect.height.saturating_sub(1) / 2)
    }

    fn centered(&mut self, text: &str, y: u16, style: Style) {
        let left = self.rect.width.saturating_sub(draw::width_of(text)) / 2;
        (left..).zip(text.chars()).for_each(|(x, character)| self.put(x, y, character, style));
    }

    /// The label of the cell's entry, if there is room for it.
    fn tag(&self) -> Option<String> {
        let needed_rows = if self.spot.is_filled() && self.spot.label.is_some() { 3 } else { 2 };
        let text = self.spot.tag.filter(|_| self.rect.height >= needed_rows)?.label();
        (draw::width_of(&text) <= self.rect.width).then_some(text)
    }

    fn pattern(&mut self) {
        let (ground, ui) = (self.spot.ground, self.ui);
        let (middle_x, middle_y) = self.middle();
        if self.dress.ramp && ground != Ground::Rock {
            let letter = glyphs::band(self.spot, ui);
            return self.put(middle_x, middle_y, letter, ui.on(ui.palette.readable_on(self.paper), self.paper));
        }
        let style = match ground {
            Ground::NewWater => ui.bold(self.spot.pattern_ink()),
            _ => ui.ink(self.spot.pattern_ink()),
        };
        let has_label = self.spot.label.is_some_and(|label| !matches!(label, Label::Crossing { .. }));
        let tag_row = self.tag().map(|_| middle_y);
        for (y, x) in (0..self.rect.height).flat_map(|y| (0..self.rect.width).map(move |x| (y, x))).collect::<Vec<_>>()
        {
            let is_drawn = match ground {
                Ground::Rock => true,
                _ if has_label => (x, y) == (0, self.rect.height - 1) && y > 0 && ground != Ground::Open,
                _ if tag_row == Some(y) => false,
                Ground::NewWater => self.rect.width <= 2 || (x + 2 * y) % 4 < 2,
                Ground::OldWater if self.rect.height <= 2 => (x + 2 * y) % 4 == 0,
                Ground::OldWater => (x + 3 * y + u16::from(self.dress.odd)) % 7 == 1,
                Ground::Visited if self.rect.height > 3 => y % 2 == 1 && (x + y) % 4 == 2,
                Ground::Open | Ground::Noted | Ground::Noting | Ground::Visited => (x, y) == (middle_x, middle_y),
            };
            if is_drawn {
                self.put(x, y, glyphs::pattern(ground, ui), style);
            }
        }
    }

    fn pixels(&mut self, pixel: impl Fn([usize; 2]) -> Option<Ink>) {
        for y in 0..self.rect.height {
            for x in 0..self.rect.width {
                let halves = [0, 1].map(|half| pixel([x.into(), 2 * usize::from(y) + half]));
                if halves != [None; 2] {
                    let [upper, lower] = halves.map(|ink| ink.unwrap_or(self.paper));
                    self.put(x, y, if upper == lower { ' ' } else { '▀' }, self.ui.on(upper, lower));
                }
            }
        }
    }

    /// The route as a line of characters.
    fn line(&mut self, trail: Trail) {
        let is_paper = self.paper == self.spot.trail_ink();
        let style = if is_paper {
            self.ui.badge(self.paper)
        } else {
            self.ui.on(self.spot.trail_ink(), self.paper).patch(self.ui.bold(self.spot.trail_ink()))
        };
        let (middle_x, middle_y) = self.middle();
        for x in 0..self.rect.width {
            let goes = trail.goes(if x < middle_x { Direction::Left } else { Direction::Right });
            self.put(x, middle_y, if goes { '━' } else { ' ' }, style);
        }
        for y in
            (0..self.rect.height).filter(|y| trail.goes(if *y < middle_y { Direction::Up } else { Direction::Down }))
        {
            self.put(middle_x, y, '┃', style);
        }
        self.put(middle_x, middle_y, glyphs::bend(trail), style);
    }

    fn exit_sign(&mut self) {
        if let Some([arrow, _]) = glyphs::figure(self.spot, self.ui)
            && self.spot.trail.is_none()
            && self.spot.label.is_none()
        {
            let (x, y) = self.middle();
            self.put(x, y, arrow, self.ui.badge(Ink::Den));
            self.put(x + 1, y, ' ', self.ui.badge(Ink::Den));
        }
    }

    /// A figure as a drawing if there is room, and as a letter if not. A tag takes the bottom row.
    fn figure(&mut self, has_tag: bool) {
        let (spot, ui, Rect { width, height, .. }) = (self.spot, self.ui, self.rect);
        let Some([letter, sign]) = glyphs::figure(spot, ui) else { return };
        let (style, rows) = (ui.badge(self.paper), height - u16::from(has_tag));
        let (side, margin) = (2 * usize::from(rows), usize::from(has_tag));
        let is_plain = self.dress.label_width > 0 || spot.label.is_some();
        let sketch = glyphs::sketch(spot, rows, ui).filter(|_| !is_plain && width >= 6);
        let word = ui.words.start_label();
        if !is_plain && ui.has_pixels() && has_drawing(spot, ui.palette.cast, side) {
            self.pixels(|[x, y]| tile_pixel(spot, ui.palette.cast, side, [x.checked_sub(margin)?, y], [false; 2]));
            if !matches!(spot.figure, Some(Figure::Frontier | Figure::Hedgehog)) {
                self.corner_letters([letter, sign], 0);
            }
        } else if let Some(sketch) = sketch {
            let top = (rows - sketch.len() as u16) / 2;
            (top..).zip(sketch).for_each(|(y, line)| self.centered(line, y, style));
        } else if spot.label.is_some() && height > 1 {
            self.corner_letters([letter, sign], if height > 2 { 0 } else { 1 });
        } else if spot.figure == Some(Figure::Start) && width > draw::width_of(&word) {
            let mut row = draw::middle(
                Rect { y: self.rect.y + self.middle().1, height: 1, ..self.rect },
                draw::width_of(&word),
                1,
            );
            draw::write(self.buffer, &mut row, &word, style);
        } else {
            let (x, y) = self.middle();
            self.put(x, y, letter, style);
            self.put(x + 1, y, sign, style);
        }
    }

    /// At the right, clear of the drawing or the number.
    fn corner_letters(&mut self, [letter, sign]: [char; 2], row: u16) {
        let (right, style) = (self.rect.width - 1, self.ui.badge(self.paper));
        self.put(right, row, letter, style);
        if sign != ' ' {
            self.put(right - 1, row, sign, style);
        }
    }

    fn big_label(&mut self, big: &BigLabel, label: Label) {
        if self.spot.trail.is_some() && !self.spot.is_filled() {
            self.paper = self.spot.trail_ink();
            draw::fill(self.buffer, self.rect, ' ', self.ui.on(Ink::Text, self.paper));
        }
        let ink = self.label_ink(label, self.paper);
        self.pixels(|at| big.covers(at).then_some(ink));
        if let Some([letter, _]) = glyphs::figure(self.spot, self.ui) {
            self.corner_letters([letter, ' '], 0);
        }
    }

    /// A value that the run has not come to yet is faint.
    fn label_ink(&self, label: Label, paper: Ink) -> Ink {
        let is_faint = !label.is_past() && matches!(paper, Ink::Ground | Ink::GroundAlt);
        if is_faint { Ink::Dim } else { self.ui.palette.readable_on(paper) }
    }

    /// Shows that the water has come to a cell that is still occupied.
    fn waterline(&mut self) {
        let style = self.ui.on(self.spot.pattern_ink(), Spot::of(self.spot.ground, None).paper(false, false));
        let first = u16::from(self.rect.height == 1);
        (first..self.rect.width)
            .for_each(|x| self.put(x, self.rect.height - 1, glyphs::pattern(self.spot.ground, self.ui), style));
    }

    fn label(&mut self) {
        let Some(label) = self.spot.label else { return };
        let text = label.text();
        let width = draw::width_of(&text);
        if width > self.rect.width || (self.rect.height == 1 && matches!(label, Label::Crossing { .. })) {
            return;
        }
        let on_trail = self.spot.trail.is_some() && !self.spot.is_filled() && !self.ui.is_mono();
        let paper = if on_trail { self.spot.trail_ink() } else { self.paper };
        let style = if label.is_past() || on_trail || self.spot.is_filled() {
            self.ui.badge(paper)
        } else {
            let ink = self.label_ink(label, paper);
            self.ui.on(ink, paper).patch(self.ui.ink(ink))
        };
        let y = self.middle().1;
        // On the smallest tile the first character is the figure's.
        let x = if self.rect.height == 1 && self.spot.is_filled() {
            self.rect.width - width
        } else {
            (self.rect.width - width) / 2
        };
        (x..).zip(text.chars()).for_each(|(x, character)| self.put(x, y, character, style));
    }
}
