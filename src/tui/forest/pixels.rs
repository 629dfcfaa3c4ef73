//! A forest too large for tiles: each character is two pixels, and each pixel one cell or many.

use ratatui::buffer::Buffer;

use super::{Mark, Viewport, glyphs, uses_ramp};
use crate::map::Tile;
use crate::scene::{Figure, Ground, Ink, Mesh, Picture, Spot};
use crate::tui::draw;
use crate::tui::ui::Ui;

pub(super) fn draw(picture: &dyn Picture, view: &Viewport, buffer: &mut Buffer, ui: &Ui) {
    let ramp = uses_ramp(picture, view);
    let [rows, columns] = [view.down, view.across].map(|axis| (0..axis.shown).map(|unit| axis.cells(unit)).collect());
    let spots = Mesh { rows, columns, side: view.down.side() }.sample(picture, false);
    let paper = |spot: &Spot| spot.dot(ramp);
    for (pair, rows) in spots.chunks(2 * view.across.shown).enumerate() {
        let (upper_row, lower_row) = rows.split_at(view.across.shown);
        for (across, upper) in upper_row.iter().enumerate() {
            let lower = lower_row.get(across);
            let chief = lower.filter(|lower| rank(lower) > rank(upper)).unwrap_or(upper);
            let papers = [paper(upper), lower.map_or(Ink::Paper, paper)];
            let at = view.rect_of_unit(2 * pair, across);
            // One character can show two colours or one sign. A sign it is, unless that would hide half of it.
            let needs_sign = chief.is_filled() && chief.figure != Some(Figure::Frontier);
            if papers[0] != papers[1] && !needs_sign && ui.has_pixels() {
                draw::put(buffer, at.x, at.y, '▀', ui.on(papers[0], papers[1]));
                continue;
            }
            // Without half blocks, a wall of half a character is a line along its top or its bottom.
            let is_plain = !ui.has_pixels()
                && chief.ground == Ground::Rock
                && chief.trail.is_none()
                && chief.figure.is_none()
                && !chief.differs
                && !ramp;
            match lower.filter(|_| is_plain && papers[0] != papers[1]).map(|lower| lower.ground) {
                Some(Ground::Rock) => draw::put(buffer, at.x, at.y, '_', ui.on(Ink::RockLight, papers[0])),
                Some(_) => draw::put(buffer, at.x, at.y, '"', ui.on(Ink::RockLight, papers[1])),
                None => {
                    let (sign, ink) = sign(chief, ramp, ui);
                    let style = ink.map_or_else(|| ui.badge(paper(chief)), |ink| ui.on(ink, paper(chief)));
                    draw::put(buffer, at.x, at.y, sign, style);
                }
            }
        }
    }
}

/// Which of two spots gets a character that they share.
fn rank(spot: &Spot) -> impl Ord + use<> {
    (spot.figure.filter(|figure| *figure != Figure::Exit), spot.differs, spot.trail.is_some(), spot.figure, spot.ground)
}

/// A spot as one character, and its ink unless that is plain black or white.
fn sign(spot: &Spot, ramp: bool, ui: &Ui) -> (char, Option<Ink>) {
    match (glyphs::figure(spot, ui), spot.trail) {
        // With room for one letter, the den keeps its own when the hedgehog is in it.
        _ if spot.figure == Some(Figure::Home) && ui.words.problem().has_den() => {
            (ui.words.problem().symbol(Tile::Den), None)
        }
        (Some([letter, _]), _) if spot.is_filled() => (letter, None),
        _ if spot.differs => (Mark::DIFFERS, None),
        (_, Some(_)) => (if ui.has_pixels() { ' ' } else { '●' }, None),
        (Some([arrow, _]), _) if !spot.is_wet() => (arrow, None),
        _ if ramp && spot.ground != Ground::Rock => (glyphs::band(spot, ui), None),
        _ => (glyphs::pattern(spot.ground, ui), Some(spot.pattern_ink())),
    }
}
