//! A forest too large for tiles: each character is two pixels, and each pixel one cell or many.

use ratatui::buffer::Buffer;

use super::{Mark, Viewport, glyphs};
use crate::map::Position;
use crate::tui::draw;
use crate::tui::ui::Ui;
use crate::view::scene::{Ink, Mesh, Picture, Spot, Terrain};

/// `ramp` says whether the overlay is shown as a colour ramp.
pub(super) fn draw(
    picture: &dyn Picture,
    view: &Viewport,
    ramp: bool,
    marks: &[(Position, Mark)],
    buffer: &mut Buffer,
    ui: &Ui,
) {
    let [rows, columns] = [view.down, view.across].map(|axis| (0..axis.shown).map(|unit| axis.cells(unit)).collect());
    let spots = Mesh { rows, columns, side: view.down.side() }.sample(picture, false);
    for (pair, rows) in spots.chunks(2 * view.across.shown).enumerate() {
        let (upper_row, lower_row) = rows.split_at(view.across.shown);
        for (across, upper) in upper_row.iter().enumerate() {
            let (lower, at) = (lower_row.get(across), view.rect_of_unit(2 * pair, across));
            // Most characters are two plain colours, and need no ranking.
            let is_plain = ui.has_pixels() && lower.is_none_or(|lower| letter(lower, ui).is_none());
            let chief = lower.filter(|lower| !is_plain && rank(lower) > rank(upper)).unwrap_or(upper);
            let papers = [upper.dot(ramp), lower.map_or(Ink::Paper, |lower| lower.dot(ramp))];
            let (character, style) = match letter(chief, ui) {
                Some(letter) => (letter, ui.badge(chief.dot(ramp))),
                None if ui.has_pixels() => {
                    (if papers[0] == papers[1] { ' ' } else { '▀' }, ui.on(papers[0], papers[1]))
                }
                // Without half blocks, a wall of half a character is a line along its top or its bottom.
                None if chief.dot(ramp) == Ink::Rock && lower.is_some() && papers[0] != papers[1] => {
                    let is_above = papers[0] == Ink::Rock;
                    (if is_above { '"' } else { '_' }, ui.on(Ink::RockLight, papers[usize::from(is_above)]))
                }
                None => plain(chief, ramp, ui),
            };
            draw::put(buffer, at.x, at.y, character, style);
        }
    }
    // Two cells share a character here, so a look at a neighbour would point at the wrong one.
    for (cell, mark) in marks.iter().filter(|(_, mark)| !matches!(mark, Mark::Pushed(_) | Mark::TurnedDown(Some(_)))) {
        if let Some(at) = view.rect_of(*cell).filter(|_| *mark != Mark::Popped || picture.hero() != Some(*cell)) {
            let (glyph, paper) = mark.glyph();
            draw::put(buffer, at.x, at.y, glyph, ui.badge(paper.unwrap_or(Ink::Text)));
        }
    }
}

/// Which of two spots gets a character that they share.
fn rank(spot: &Spot) -> impl Ord + use<> {
    let landmarks = [spot.terrain == Terrain::Den, spot.hero.is_some(), spot.crux.is_some(), spot.is_occupied()];
    let (is_spreading, is_rock) = (spot.water.is_some_and(|it| it.is_waiting), spot.terrain == Terrain::Rock);
    (landmarks, [spot.differs, spot.trail.is_some(), is_spreading, is_rock, spot.is_wet(), spot.footprint.is_some()])
}

/// One character can show two colours or one letter. These few cells get the letter.
fn letter(spot: &Spot, ui: &Ui) -> Option<char> {
    let den = glyphs::goal(spot, ui).filter(|_| spot.terrain == Terrain::Den);
    let crux = spot.crux.map(|crux| if crux.ink() == Ink::Wrong { '✗' } else { '◆' });
    den.or(spot.hero.map(|_| glyphs::hero(ui))).or(crux)
}

/// A spot as one character, where there are no half blocks.
fn plain(spot: &Spot, ramp: bool, ui: &Ui) -> (char, ratatui::style::Style) {
    let paper = spot.dot(ramp);
    let sign = match glyphs::goal(spot, ui) {
        _ if spot.differs => Some(glyphs::DIFFERS),
        _ if spot.trail.is_some() => Some('●'),
        _ if spot.is_occupied() => Some(' '),
        exit => exit.filter(|_| paper == Ink::Den),
    };
    let pattern = || glyphs::Pattern::of(spot, None, ramp, ui).map(|it| (it.character, it.style(paper, ui)));
    sign.map(|sign| (sign, ui.badge(paper))).or_else(pattern).unwrap_or((' ', ui.badge(paper)))
}
