//! What is drawn over a forest's tiles: their numbers, and the looks of a pop. They have the same places as on screen.

use super::{CARD, Framing};
use crate::map::{Cast, Direction};
use crate::runs::timeline::{LookResult, StepSize};
use crate::view::export::drawing::{Anchor, Corner, Drawing, Element, Lettering};
use crate::view::narration;
use crate::view::scene::{Ink, Label, Scene, Spot, Trail, has_sprite, water_sign};

/// The smallest lettering that can be read.
const SMALLEST: i32 = 8;
/// The side of the smallest cell with a number.
pub(super) const LEAST_NUMBERED: i32 = 14;

impl Framing<'_> {
    /// A number grows with its cell. One that is too small to be read is taken off the spot.
    pub(super) fn add_labels(&self, spot: &mut Spot, longest: usize, at @ [x, y]: Corner, writing: &mut Drawing) {
        let (side, palette) = (self.side, self.board.palette);
        if side < LEAST_NUMBERED && spot.label.is_none() {
            *spot = spot.without_numbers();
        }
        if let Some(back) = spot.trail.and_then(Trail::arrow).filter(|_| side >= 24) {
            self.add_arrow(at, back, [side * 5 / 8, side / 7], spot.trail_ink(), writing);
        }
        let (paper, is_sprite) = (spot.paper(false, false), has_sprite(spot, palette.cast, side as usize));
        let small = Lettering { size: side * 3 / 10, anchor: Anchor::Left, ..CARD };
        let number = spot.label.or(spot.distance().map(|value| Label::Number { value, past: true }));
        if let Some(label) = number {
            let (text, patch) = (label.text(), spot.patch().filter(|_| !is_sprite));
            let ink = match patch.unwrap_or(paper) {
                Ink::Ground if !label.is_past() => Ink::Dim,
                paper if spot.label.is_some() => palette.readable_on(paper),
                paper => palette.number_inks(paper)[0],
            };
            let columns = text.chars().count().max(longest).max(2) as i32;
            let tallest = if small.size < SMALLEST || spot.label.is_some() { side * 2 / 3 } else { side * 2 / 5 };
            let size = (2 * ((side - 1 - side / 6) / columns)).min(tallest);
            let lettering = Lettering { size, ink, is_bold: label.is_past(), anchor: Anchor::Middle };
            match is_sprite {
                true => patched(writing, [x + side - 1, y], &text, small.in_ink(ink).anchored(Anchor::Right), None),
                false => patched(writing, [x + side / 2, y + (side - size) / 2], &text, lettering, patch),
            }
            spot.label = spot.label.filter(|_| size >= SMALLEST);
        }
        if let Some(second) = spot.water_second().filter(|_| !is_sprite) {
            let patch = spot.crux.filter(|_| spot.is_wet()).map(|_| spot.water_paper());
            let (text, ink) =
                (format!("{}{second}", water_sign(palette.cast)), palette.number_inks(patch.unwrap_or(paper))[1]);
            // A tomato has no corner to write in, and no distance in its middle.
            let is_round = palette.cast == Cast::Tomatoes && number.is_none();
            let tallest = if is_round && small.size >= SMALLEST { side * 2 / 5 } else { side * 2 / 3 };
            let alone = (2 * ((side - 2) / text.chars().count() as i32)).min(tallest);
            match small.size {
                SMALLEST.. if !is_round => {
                    patched(writing, [x + 1, y + side - small.size - 1], &text, small.in_ink(ink), patch)
                }
                _ if number.is_none() && alone >= SMALLEST => {
                    let lettering = Lettering { size: alone, ink, ..CARD };
                    patched(writing, [x + side / 2, y + (side - alone) / 2], &text, lettering, None);
                }
                _ => spot.water = spot.without_numbers().water,
            }
        }
        let crux = spot.crux.map(|crux| (narration::crux_name(crux, self.board.words), crux.ink()));
        let pushes = spot.pushes().map(|pushes| (format!("×{pushes}"), Ink::Bad));
        if let Some((text, patch)) = crux.or(pushes).or(spot.differs.then(|| ("!".to_owned(), Ink::Bad))) {
            let size = small.size.max(SMALLEST).min(2 * (side / text.chars().count() as i32));
            patched(writing, at, &text, Lettering { size, ink: palette.readable_on(patch), ..small }, Some(patch));
        }
    }

    /// It points from the middle of a cell towards one side, and its tip is `reach` away.
    fn add_arrow(&self, [x, y]: Corner, way: Direction, [reach, size]: [i32; 2], ink: Ink, drawing: &mut Drawing) {
        let (down, right) = way.offset();
        let [right, down] = [right as i32, down as i32];
        let base = |sign: i32| [(sign * down - 2 * right) * size, (sign * right - 2 * down) * size];
        let tip = [x + self.side / 2 + right * reach, y + self.side / 2 + down * reach];
        drawing.add(tip, Element::Triangle([base(1), base(-1)], ink));
    }

    /// The popped cell, with an arrow to each neighbour that it pushed and a bar before each that it turned down.
    pub(super) fn add_looks(&self, scene: &Scene, forest: &mut Drawing) {
        let is_ending = scene.now.finished && scene.timeline.is_right();
        let is_shown = self.board.step >= StepSize::Pop && self.mesh.side == 1 && !is_ending;
        let Some(cell) = scene.timeline.cell_at_work(&scene.now).filter(|_| is_shown) else { return };
        let (at @ [x, y], side) = (self.corner_of(cell), self.side);
        forest.add(at, Element::Outline { size: [side; 2], ink: Ink::Text, thickness: (side / 16).max(1) });
        for look in scene.now.stride.looks() {
            let (Some(way), size) = (look.direction, (side / 9).max(2)) else { continue };
            if matches!(look.result, LookResult::Pushed { .. }) {
                // The larger one is its edge.
                for (size, ink) in [(size + 2, Ink::Paper), (size, Ink::Text)] {
                    self.add_arrow(at, way, [side / 2 + size * 3 / 2, size], ink, forest);
                }
            } else {
                let (down, right) = way.offset();
                let edge = [x + side / 2 * (1 + right as i32), y + side / 2 * (1 + down as i32)];
                let size = if right == 0 { [4 * size, size] } else { [size, 4 * size] };
                forest.add([edge[0] - size[0] / 2, edge[1] - size[1] / 2], Element::Block { size, ink: Ink::Text });
            }
        }
    }
}

/// Writes a text if it can be read, on a patch of colour if there is one.
fn patched(writing: &mut Drawing, [x, y]: Corner, text: &str, lettering: Lettering, patch: Option<Ink>) {
    if lettering.size < SMALLEST {
        return;
    }
    if let Some(ink) = patch {
        let width = lettering.width_of(text) + if lettering.anchor == Anchor::Middle { lettering.size / 3 } else { 0 };
        let left = if lettering.anchor == Anchor::Middle { x - width / 2 } else { x };
        writing.add([left, y], Element::Block { size: [width, lettering.size], ink });
    }
    writing.text([x, y], text, lettering);
}
