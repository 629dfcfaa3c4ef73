//! One cell as a tile, from two characters up to a picture.
//!
//! A tile has fixed places: the hedgehog's number in the middle, the water's below it, and signs on the rim. Where there
//! is not room for all, the numbers come first.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};
use ratatui::style::Modifier;

use super::canvas::Canvas;
use super::{Mark, glyphs};
use crate::map::{Cast, Direction};
use crate::tui::draw;
use crate::tui::ui::Ui;
use crate::view::scene::{
    BigLabel, Ink, Label, Spot, Terrain, Trail, has_sprite, rock_pixel, sprite_pixel, tomato_pixel, water_sign,
};

/// What a tile's look depends on besides its own cell.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct TileContext<'a> {
    /// Its square of a chequerboard.
    pub odd: bool,
    /// Whether the overlay is shown as a ramp.
    pub ramp: bool,
    /// Whether numbers would leave no gap between them, and run together.
    pub is_crowded: bool,
    /// The characters of the overlay's longest label.
    pub label_width: usize,
    /// Whether there is rock above it and below it.
    pub ridge: [bool; 2],
    pub marks: &'a [Mark],
}

struct Painter<'a> {
    spot: &'a Spot,
    context: TileContext<'a>,
    canvas: Canvas<'a>,
    ui: &'a Ui,
    has_sprite: bool,
    /// The hedgehog's number, or the overlay's label in its place.
    number: Option<Label>,
    big: Option<BigLabel>,
    /// Where the number goes, with a margin at both sides.
    core: Rect,
}

pub(in crate::tui) fn draw_tile(spot: &Spot, context: TileContext, rect: Rect, buffer: &mut Buffer, ui: &Ui) {
    if rect.is_empty() {
        return;
    }
    let own = if rect.height == 1 { spot.dot(context.ramp) } else { spot.paper(context.odd, context.ramp) };
    let paper = context.marks.iter().find_map(|mark| mark.paper()).unwrap_or(own);
    // Waiting cells seldom stand side by side, so their numbers stay apart.
    let is_bare = context.is_crowded && spot.label.is_none() && !spot.is_occupied();
    let spot = &if is_bare { spot.without_numbers() } else { *spot };
    let mut tile = Painter::new(spot, context, Canvas::new(rect, paper, buffer, ui), ui);
    tile.backdrop();
    context.marks.iter().for_each(|mark| mark.frame(&mut tile.canvas));
    if tile.has_sprite {
        tile.corners()
    } else {
        tile.middle()
    }
    tile.signs();
    tile.finish(paper);
}

impl<'a> Painter<'a> {
    fn new(spot: &'a Spot, context: TileContext<'a>, canvas: Canvas<'a>, ui: &'a Ui) -> Self {
        let [width, height] = [canvas.width, canvas.height];
        let has_sprite = ui.has_pixels() && has_sprite(spot, ui.palette.cast, width.into());
        let number = spot.label.or(spot.distance().map(|value| Label::Number { value, past: true }));
        // The rim and the water's row stay clear.
        let room = [width.saturating_sub(3), (2 * height).saturating_sub(5)].map(usize::from);
        let big_for = |label| BigLabel::new(label, context.label_width, room).filter(|_| ui.has_pixels());
        let big = number.and_then(big_for);
        let text_width = || number.map_or(0, |label| draw::width_of(&label.text())).max(2);
        let columns = big.as_ref().map_or_else(text_width, |big| big.size()[0] as u16);
        // The same in every tile, so that the water's numbers stand in one row.
        let rows = big_for(Label::Number { value: 0, past: true }).map_or(1, |big| big.size()[1] as u16 / 2 + 1);
        let core = draw::middle(canvas.whole(), (columns + 2).next_multiple_of(2), rows);
        Self { spot, context, canvas, ui, has_sprite, number, big, core }
    }

    /// The row in which a way goes across.
    fn row(&self) -> u16 {
        self.core.y + self.core.height / 2
    }

    /// All that is only a colour.
    fn backdrop(&mut self) {
        let (spot, Rect { width, height, .. }) = (self.spot, self.canvas.whole());
        if height == 1 {
            return;
        }
        if spot.hero.is_some() && spot.is_wet() {
            self.canvas.paint(Rect::new(0, height - height.div_ceil(4), width, height), self.spot.water_paper());
        }
        if self.has_sprite {
            return;
        }
        if let Some(trail) = spot.trail {
            self.trail(trail);
        }
        if let Some(patch) = spot.patch().filter(|_| !self.context.ramp || spot.trail.is_some()) {
            // With no number to stand on it, a way only needs its bend filled in.
            let bend = Rect { y: self.row(), height: 1, ..self.canvas.upright() };
            self.canvas.paint(if self.number.is_none() && spot.trail.is_some() { bend } else { self.core }, patch);
        }
    }

    /// A narrow band, so that the cell still shows whether it has flooded since.
    fn trail(&mut self, trail: Trail) {
        let (row, upright, Rect { width, height, .. }) = (self.row(), self.canvas.upright(), self.canvas.whole());
        let arms = [
            Rect::new(width / 2, row, width, 1),
            Rect { y: row, height, ..upright },
            Rect::new(0, row, width / 2, 1),
            Rect { height: row + 1, ..upright },
        ];
        for (arm, _) in arms.into_iter().zip(Direction::ALL).filter(|(_, side)| trail.goes(*side)) {
            self.canvas.paint(arm, self.spot.trail_ink());
        }
    }

    /// Beside a sprite.
    fn corners(&mut self) {
        if let Some(text) = self.number.map(Label::text) {
            let right = Point::new(self.canvas.width.saturating_sub(draw::width_of(&text)), 0);
            self.canvas.label(&text, [right], None);
        }
        let den = glyphs::goal(self.spot, self.ui).filter(|_| self.spot.terrain == Terrain::Den).map(String::from);
        if let Some(text) = [den, self.water_text()].into_iter().flatten().reduce(|den, water| den + &water) {
            let patch = self.spot.is_wet().then(|| self.spot.water_paper());
            self.canvas.label(&text, [Point::ORIGIN], patch);
        }
        self.pushes(self.canvas.height - 1);
    }

    /// Without a sprite.
    fn middle(&mut self) {
        let (is_smallest, below) = (self.canvas.height == 1, self.core.bottom().min(self.canvas.height - 1));
        if is_smallest {
            self.letters(0);
            self.pushes(0);
        }
        self.number();
        if !is_smallest {
            let beside = if self.canvas.height == 2 { 1 } else { 0 };
            self.letters(if self.number.is_some() { beside } else { self.row() });
            self.pushes(if self.spot.water.is_some() { beside } else { below });
        }
        self.water_second(below);
    }

    fn letters(&mut self, row: u16) {
        let is_smallest = self.canvas.height == 1;
        let hero = self.spot.hero.map(|_| glyphs::hero(self.ui));
        // An exit's arrow would be taken for a step of the search.
        let is_bare = self.spot.footprint.is_none() && self.spot.water.is_none() && self.number.is_none();
        let goal = glyphs::goal(self.spot, self.ui).filter(|_| is_bare || self.spot.terrain == Terrain::Den);
        let letters: String = hero.into_iter().chain(goal).collect();
        if !letters.is_empty() {
            let text = if is_smallest { letters } else { format!(" {letters} ") };
            let place = self.canvas.centered(&text, row);
            self.canvas.label(&text, [place], hero.map(|_| Ink::Spines));
        }
    }

    fn number(&mut self) {
        let (Some(label), ui) = (self.number, self.ui) else { return };
        let ink = |paper| match paper {
            Ink::Ground | Ink::GroundAlt if !label.is_past() => Ink::Dim,
            _ if self.spot.label.is_some() => ui.palette.readable_on(paper),
            _ => ui.palette.number_inks(paper)[0],
        };
        if let Some(big) = &self.big {
            let (left, ink) =
                ((usize::from(self.core.width) - big.size()[0]) / 2, ink(self.canvas.paper(self.core.into())));
            let top = 2 * usize::from(self.core.height) - big.size()[1];
            let covers =
                |[x, y]: [usize; 2]| big.covers([x.checked_sub(left)?, y.checked_sub(top / 2)?]).then_some(ink);
            return self.canvas.pixels(self.core, covers);
        }
        let text = label.text();
        if let Some(part) = self.canvas.room_for(&text, [self.canvas.centered(&text, self.row())]) {
            let weight = if label.is_past() { Modifier::BOLD } else { Modifier::DIM };
            self.canvas.write(&text, part, |paper| ui.on(ink(paper), paper).add_modifier(weight));
        }
    }

    fn pushes(&mut self, row: u16) {
        let Some(pushes) = self.spot.pushes() else { return };
        let texts = [format!("×{pushes}"), format!("×{}k", pushes / 1000), "××".to_owned()];
        let mut texts = texts.iter().filter(|text| *text != "×0k");
        texts.any(|text| {
            let place = self.canvas.centered(text, row);
            self.canvas.label(text, [place], Some(Ink::Bad))
        });
    }

    fn water_text(&self) -> Option<String> {
        Some(format!("{}{}", water_sign(self.ui.palette.cast), self.spot.water_second()?))
    }

    fn water_second(&mut self, row: u16) {
        let (Some(text), ui) = (self.water_text(), self.ui) else { return };
        let mut place = self.canvas.centered(&text, row);
        if self.spot.trail.is_some_and(|trail| trail.goes(Direction::Down)) && self.canvas.height > 1 {
            place.x = self.canvas.upright().x.saturating_sub(draw::width_of(&text));
        }
        if let Some(part) = self.canvas.room_for(&text, [place]) {
            if self.spot.crux.is_some() && self.spot.is_wet() {
                self.canvas.paint(part, self.spot.water_paper());
            }
            self.canvas.write(&text, part, |paper| ui.on(ui.palette.number_inks(paper)[1], paper));
        }
    }

    /// What is on the rim, from the most needed on.
    fn signs(&mut self) {
        let (spot, row, words) = (self.spot, self.row(), self.ui.words);
        if let Some(side) = spot.trail.and_then(Trail::arrow) {
            let places = self.canvas.rim(side, row);
            self.canvas.label(&side.arrow().to_string(), places, (self.canvas.height > 1).then(|| spot.trail_ink()));
        }
        self.context.marks.iter().for_each(|mark| mark.sign(row, spot, self.ui, &mut self.canvas));
        if spot.differs {
            let places = self.canvas.rim(Direction::Right, 0);
            self.canvas.label(&glyphs::DIFFERS.to_string(), places, Some(Ink::Bad));
        }
        let crux = spot.crux.map(|crux| crate::view::narration::crux_name(crux, words));
        let word = crux.or_else(|| (spot.distance() == Some(0)).then(|| words.start_label()));
        if let Some(word) = word.filter(|_| !self.has_sprite) {
            let is_in_the_way = spot.trail.is_some_and(|trail| trail.goes(Direction::Up));
            let place = self.canvas.centered(&word, if is_in_the_way { self.canvas.height - 1 } else { 0 });
            self.canvas.label(&word, [place], None);
        }
    }

    /// Fills in round all that is written.
    fn finish(&mut self, paper: Ink) {
        let (spot, context, ui, whole) = (self.spot, self.context, self.ui, self.canvas.whole());
        let (side, guess) =
            (usize::from(whole.width), context.marks.iter().copied().find(|mark| mark.paper().is_some()));
        if self.has_sprite {
            self.canvas.pixels(whole, |at| sprite_pixel(spot, ui.palette.cast, side, at));
        } else if paper == Ink::Rock && ui.has_pixels() && whole.height > 1 {
            self.canvas.pixels(whole, |[_, y]| rock_pixel(side, y, context.ridge));
        } else if ui.palette.cast == Cast::Tomatoes && ui.has_pixels() && whole.height > 2 && guess.is_none() {
            self.canvas.pixels(whole, |at| tomato_pixel(side, at));
        } else if let Some(pattern) = glyphs::Pattern::of(spot, guess, context.ramp, ui) {
            let (middle, core) = (Point::new((whole.width - 1) / 2, self.row()), self.core);
            // A pattern keeps its distance from the numbers, and waves would pass for the water's sign.
            let is_clear = |at: Point| match spot.water_second() {
                _ if whole.height == 1 => false,
                Some(_) => {
                    (core.y..=core.bottom()).contains(&at.y) && (spot.is_wet() || (1..whole.width - 1).contains(&at.x))
                }
                None => self.number.is_some() && core.contains(at),
            };
            let character = |at: Point| pattern.at(at, middle, whole).filter(|_| !is_clear(at));
            self.canvas.pattern(paper, pattern.style(paper, ui), character);
        }
    }
}
