//! Where the parts go for a real program. The forest takes what it needs, and the code gets the rest.

use ratatui::layout::Rect;

use super::Debugger;
use crate::runs::timeline::Timeline;
use crate::tui::draw;
use crate::tui::panels::queues::{self, CardSize};
use crate::tui::panels::{code, legend};
use crate::tui::player::parts::Layout;

/// Room for three short values in a row.
const NARROWEST_SIDE: u16 = 24;
const TALLEST_TILE: u16 = 6;
/// The rows that the values would like to have under the forest.
const VALUE_ROWS: u16 = 6;

impl Debugger {
    /// `sentence` is the longest that has to fit.
    pub(in crate::tui::player) fn layout(
        &self,
        timeline: &Timeline,
        sentence: &str,
        is_inspecting: bool,
        area: Rect,
    ) -> Layout {
        let mut area = draw::inset(area, 1, 0);
        let (air, is_tall) = (u16::from(area.height >= 32), area.height >= 27);
        let mut layout = Layout {
            header: draw::cut_top(&mut area, 1),
            scrubber: draw::cut_bottom(&mut area, 1),
            ..Layout::default()
        };
        let sentence_rows =
            (draw::wrapped(sentence, area.width).len() as u16).max(if area.width < 150 { 2 } else { 1 });
        layout.sentence = draw::cut_bottom(&mut area, sentence_rows);
        draw::cut_bottom(&mut area, air);
        if self.is_wide {
            let has_room = area.width >= 110;
            layout.values =
                if has_room { draw::cut_right(&mut area, NARROWEST_SIDE + 6) } else { draw::cut_bottom(&mut area, 4) };
            return Layout { code: area, ..layout };
        }
        if !timeline.trace.queues.is_empty() {
            layout.queues = draw::cut_bottom(
                &mut area,
                queues::height(timeline, if air > 0 { CardSize::Large } else { CardSize::Small }),
            );
            draw::cut_bottom(&mut area, air);
        }
        let legend_rows = if is_tall { legend::height(area.width) } else { is_inspecting.into() };
        layout.legend = draw::cut_top(&mut area, legend_rows);

        // The code never has less than half, nor more than its longest line needs.
        let (size, wanted) = (timeline.map.size(), code::width_of(&timeline.trace.listing));
        let widest =
            area.width.saturating_sub(wanted + 2).max(area.width * 3 / 10).max(NARROWEST_SIDE).min(area.width / 2);
        let [rows, columns] = [size.rows, size.columns].map(|side| side as u16);
        const MARGIN: u16 = 3;
        let tile =
            |width: u16, height: u16| (width.saturating_sub(MARGIN) / 2 / columns).min(height.saturating_sub(1) / rows);
        let for_forest = area.height.saturating_sub(VALUE_ROWS.min(area.height / 3));
        // A cell needs two rows for its numbers, which is worth more than the code's width.
        let height = tile(widest, for_forest).max(tile(area.width / 2, for_forest).min(2)).min(TALLEST_TILE);
        let (width, forest_rows) =
            if height == 0 { (area.width / 2, for_forest) } else { (2 * height * columns + MARGIN, height * rows + 1) };
        let mut side = draw::cut_left(&mut area, width.max(widest.min(NARROWEST_SIDE + 12)));
        draw::cut_left(&mut area, 1);
        layout.forest = draw::cut_top(&mut side, forest_rows);
        draw::cut_top(&mut side, air);
        Layout { code: area, values: side, ..layout }
    }
}
