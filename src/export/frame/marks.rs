//! What is drawn over a forest's tiles: their labels, and the looks of a pop.

use super::{CARD, Framing};
use crate::export::drawing::{Anchor, Corner, Drawing, Element, Lettering};
use crate::map::Direction;
use crate::scene::{Ink, Label, Scene, Spot};
use crate::timeline::{LookResult, StepSize};

impl Framing<'_> {
    /// A label grows with its cell. One that is too small to be read is taken off the spot.
    pub(super) fn add_label(&self, spot: &mut Spot, longest: usize, [x, y]: Corner, writing: &mut Drawing) {
        const SMALLEST: i32 = 6;
        let side = self.side;
        if spot.differs && side >= SMALLEST {
            let size = (side / 3).max(SMALLEST);
            writing.add([x, y], Element::Block { size: [size * 2 / 3, size], ink: Ink::Bad });
            let ink = self.board.palette.readable_on(Ink::Bad);
            writing.text([x + size / 3, y], "!", Lettering { size, ink, ..CARD });
        }
        let Some(label) = spot.label else { return };
        let (text, columns, tallest) = match label {
            Label::Crossing { .. } => (label.text(), label.text().len().max(5), side / 3),
            _ => (label.text(), label.text().chars().count().max(longest), side * 3 / 4),
        };
        let size = (2 * ((side - 1 - side / 6) / columns as i32)).min(tallest);
        if size < SMALLEST + 2 * i32::from(matches!(label, Label::Crossing { .. })) {
            return spot.label = None;
        }
        let is_on_trail = spot.trail.is_some() && !spot.is_filled();
        let paper = if is_on_trail { spot.trail_ink() } else { spot.paper(false, false) };
        let ink =
            if !label.is_past() && paper == Ink::Ground { Ink::Dim } else { self.board.palette.readable_on(paper) };
        let lettering = Lettering { size, ink, is_bold: label.is_past(), anchor: Anchor::Middle };
        let (width, top) = (lettering.width_of(&text) + 2, y + (side - size) / 2);
        if is_on_trail {
            writing.add([x + (side - width) / 2, top], Element::Block { size: [width, size], ink: paper });
        }
        writing.text([x + side / 2, top], &text, lettering);
    }

    /// The popped cell, with an arrow to each neighbour that it pushed and a bar before each that it turned down.
    pub(super) fn add_looks(&self, scene: &Scene, forest: &mut Drawing) {
        let is_shown = self.board.step >= StepSize::Pop && self.mesh.side == 1;
        let Some(cell) = scene.timeline.cell_at_work(&scene.now).filter(|_| is_shown) else { return };
        let ([x, y], side) = (self.corner_of(cell), self.side);
        forest.add([x, y], Element::Outline { size: [side; 2], ink: Ink::Text, thickness: (side / 16).max(1) });
        for look in scene.now.stride.looks() {
            let Some((down, right)) = look.direction.map(Direction::offset) else { continue };
            let ([right, down], reach) = ([right as i32, down as i32], (side / 5).max(2));
            let edge = [x + side / 2 + right * side / 2, y + side / 2 + down * side / 2];
            if matches!(look.result, LookResult::Pushed { .. }) {
                // The larger one is its edge.
                for (reach, ink) in [(reach + 2, Ink::Paper), (reach, Ink::Good)] {
                    let base = |sign: i32| [(sign * down - 2 * right) * reach, (sign * right - 2 * down) * reach];
                    forest.add(
                        [edge[0] + right * reach, edge[1] + down * reach],
                        Element::Triangle([base(1), base(-1)], ink),
                    );
                }
            } else {
                let size = if right == 0 { [2 * reach, reach / 2 + 1] } else { [reach / 2 + 1, 2 * reach] };
                forest.add([edge[0] - size[0] / 2, edge[1] - size[1] / 2], Element::Block { size, ink: Ink::Bad });
            }
        }
    }
}
