//! The length of each queue over the run so far.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::side_ink;
use crate::engine::Side;
use crate::runs::timeline::{Snapshot, Timeline};
use crate::runs::trace::Beat;
use crate::text::Many;
use crate::tui::draw;
use crate::tui::ui::Ui;
use crate::view::narration;
use crate::view::scene::Ink;

pub(in crate::tui) const LEAST_HEIGHT: u16 = 5;

pub(in crate::tui) fn draw(timeline: &Timeline, now: &Snapshot, mut area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let mut rule = draw::heading(buffer, &mut area, &ui.words.chart_title(), ui);
    let pushes = ui.words.pushes(narration::pushes(timeline, now.pushed));
    draw::write_right(buffer, &mut rule, &format!(" {pushes}"), ui.on(Ink::Dim, Ink::Paper));
    let sides: Vec<Side> = Side::BOTH.into_iter().filter(|side| timeline.log().most_waiting(*side) > 0).collect();
    let height = area.height / sides.len().max(1) as u16;
    for side in sides {
        let mut part = draw::cut_top(&mut area, height);
        let longest = timeline.log().most_waiting(side);
        let caption = ui.words.chart_caption(&narration::side(side, ui.words), Many(now.waiting[side].into()));
        draw::write(buffer, &mut draw::cut_top(&mut part, 1), &caption, ui.ink(side_ink(side)));
        Bars { timeline, side, last_beat: timeline.last_beat(), ceiling: longest }.draw(now.beat, part, buffer, ui);
    }
}

/// One queue's lengths. Two runs are drawn to the same scale by giving both the same `last_beat` and `ceiling`.
pub(in crate::tui) struct Bars<'a> {
    pub timeline: &'a Timeline,
    pub side: Side,
    pub last_beat: Beat,
    pub ceiling: u32,
}

impl Bars<'_> {
    /// Up to `beat`.
    pub(in crate::tui) fn draw(&self, beat: Beat, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
        let mut previous = None;
        for (index, column) in (0u64..).zip(area.columns()) {
            let shown = Beat((index * (u64::from(self.last_beat.0) + 1) / u64::from(area.width)) as u32);
            if shown > beat.min(self.timeline.last_beat()) {
                break;
            }
            // A beat that spans several columns is one thin bar, so that the bars can be told apart.
            if previous.replace(shown) == Some(shown) {
                continue;
            }
            let length = u64::from(self.timeline.waiting_at(self.timeline.end_of_beat(shown), self.side));
            let eighths = (length * 8 * u64::from(area.height)).div_ceil(self.ceiling.max(1).into());
            let style = ui.ink(side_ink(self.side));
            for (level, y) in (0u64..).zip((column.top()..column.bottom()).rev()) {
                draw::put(buffer, column.x, y, EIGHTHS[eighths.saturating_sub(8 * level).min(8) as usize], style);
            }
        }
    }
}
