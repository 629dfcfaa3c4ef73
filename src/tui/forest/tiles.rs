//! One cell as a tile, from two characters up to a picture.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::glyphs;
use crate::map::Direction;
use crate::scene::{Figure, Ground, Ink, SMALLEST_SPRITE, Spot, Trail, tile_pixel};
use crate::tui::draw;
use crate::tui::ui::Ui;

/// What a tile's look depends on besides its own cell.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct Dress {
    /// Its square of a chequerboard.
    pub odd: bool,
    /// Whether the overlay is shown as a ramp.
    pub ramp: bool,
    /// Whether to leave out the decoration, because an overlay has to be read.
    pub plain: bool,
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
    if !spot.is_filled() {
        tile.pattern();
    }
    let has_sprite = ui.has_pixels() && usize::from(rect.width) >= SMALLEST_SPRITE && !dress.plain;
    if ui.has_pixels() && !is_small && (has_sprite || !spot.is_filled()) {
        tile.pixels();
    } else if let Some(trail) = spot.trail.filter(|_| !spot.is_filled()) {
        tile.line(trail);
    }
    tile.figure(has_sprite);
    if spot.is_filled() && spot.is_wet() {
        tile.waterline();
    }
    tile.label();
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
        let has_label = self.spot.label.is_some();
        for (y, x) in (0..self.rect.height).flat_map(|y| (0..self.rect.width).map(move |x| (y, x))).collect::<Vec<_>>()
        {
            let is_drawn = match ground {
                Ground::Rock => true,
                _ if has_label => (x, y) == (0, self.rect.height - 1) && y > 0 && ground != Ground::Open,
                Ground::NewWater => self.rect.width <= 2 || (x + 2 * y) % 4 < 2,
                Ground::OldWater if self.rect.height <= 2 => (x + 2 * y) % 4 == 0,
                Ground::OldWater => (x + 3 * y + u16::from(self.dress.odd)) % 7 == 1,
                Ground::Visited if self.rect.height > 3 => y % 2 == 1 && (x + y) % 4 == 2,
                Ground::Open | Ground::Noted | Ground::Visited => (x, y) == (middle_x, middle_y),
            };
            if is_drawn {
                self.put(x, y, glyphs::pattern(ground, ui), style);
            }
        }
    }

    fn pixels(&mut self) {
        let (side, cast) = (usize::from(self.rect.width), self.ui.palette.cast);
        for y in 0..self.rect.height {
            for x in 0..self.rect.width {
                let halves = [0, 1].map(|half| {
                    tile_pixel(self.spot, cast, side, [x.into(), 2 * usize::from(y) + half], self.dress.ridge)
                });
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

    fn figure(&mut self, has_sprite: bool) {
        let Some([letter, sign]) = glyphs::figure(self.spot, self.ui) else { return };
        let (x, y) = self.middle();
        let style = self.ui.badge(self.paper);
        if self.spot.figure == Some(Figure::Exit) {
            if self.spot.trail.is_none() && self.spot.label.is_none() {
                self.put(x, y, letter, self.ui.badge(Ink::Den));
                self.put(x + 1, y, ' ', self.ui.badge(Ink::Den));
            }
        } else if has_sprite || (self.spot.label.is_some() && self.rect.height > 1) {
            // In a corner, clear of the drawing or the number.
            let (right, row) = (self.rect.width - 1, if has_sprite { 0 } else { self.rect.height - 1 });
            self.put(right, row, letter, style);
            if sign != ' ' {
                self.put(right - 1, row, sign, style);
            }
        } else {
            self.put(x, y, letter, style);
            self.put(x + 1, y, sign, style);
        }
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
        if width > self.rect.width {
            return;
        }
        let on_trail = self.spot.trail.is_some() && !self.spot.is_filled() && !self.ui.is_mono();
        let paper = if on_trail { self.spot.trail_ink() } else { self.paper };
        let style = if label.is_past() || on_trail || self.spot.is_filled() {
            self.ui.badge(paper)
        } else {
            self.future(paper)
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

    /// The style of a value that the run has not come to yet.
    fn future(&self, paper: Ink) -> Style {
        let ink =
            if matches!(paper, Ink::Ground | Ink::GroundAlt) { Ink::Dim } else { self.ui.palette.readable_on(paper) };
        self.ui.on(ink, paper).patch(self.ui.ink(ink))
    }
}
