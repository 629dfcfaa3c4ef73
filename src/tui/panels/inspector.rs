//! One line on what happens to one cell.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::side_ink;
use crate::engine::Side;
use crate::map::{Position, Tile};
use crate::runs::timeline::Timeline;
use crate::runs::trace::BySide;
use crate::tui::draw;
use crate::tui::ui::Ui;
use crate::view::scene::Ink;

pub(in crate::tui) fn draw(timeline: &Timeline, cell: Position, mut area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let (words, story) = (ui.words, timeline.story(cell));
    let mut parts = Vec::new();
    if timeline.map.tile(cell) == Tile::Rock {
        parts.push((words.inspect_rock(), Ink::Text));
    } else {
        let water =
            story.water.map_or_else(|| words.inspect_never_floods(), |arrival| words.inspect_water(arrival.second.0));
        let hedgehog = match story.hedgehog.map(|arrival| (arrival.second.0, arrival.from)) {
            Some((second, Some(from))) => words.inspect_hedgehog(second, from),
            Some((_, None)) => words.inspect_start(),
            None => words.inspect_unreached(),
        };
        let texts = BySide([water, hedgehog]);
        parts.extend(Side::all_of(timeline.map.problem()).map(|side| (texts[side].clone(), side_ink(side))));
        parts.extend(
            story.margin().map(|margin| (words.inspect_margin(margin), if margin > 0 { Ink::Good } else { Ink::Bad })),
        );
    }
    let mut row = draw::cut_top(&mut area, 1);
    draw::write(buffer, &mut row, &format!(" {cell} "), ui.badge(Ink::Text));
    for (text, ink) in parts {
        if draw::width_of(&text) + 2 > row.width && area.height > 0 {
            row = draw::cut_top(&mut area, 1);
        }
        draw::write(buffer, &mut row, &format!("  {text}"), ui.ink(ink));
    }
}
