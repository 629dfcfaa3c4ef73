//! Where the parts of a comparison go. The queues and the code come before the size of the forests.

use ratatui::layout::Rect;

use super::pair::Pair;
use crate::tui::draw;
use crate::tui::panels::queues::CardSize;
use crate::tui::panels::{code, queues};

#[derive(Clone, Copy, Default)]
pub(super) struct Half {
    pub title: Rect,
    pub forest: Rect,
    pub queues: Rect,
    pub counters: Rect,
    pub chart: Rect,
    pub code: Rect,
}

pub(super) struct Layout {
    pub header: Rect,
    pub halves: [Half; 2],
    pub legend: Rect,
    pub sentence: Rect,
    pub scrubber: Rect,
}

/// A forest keeps this many rows, its column numbers included.
const LEAST_FOREST: u16 = 5;
const MOST_CODE_ROWS: u16 = 12;

impl Layout {
    /// The index of the half that a column of the screen belongs to.
    pub(super) fn half_at(&self, column: u16) -> usize {
        usize::from(column >= self.halves[1].forest.x)
    }
}

pub(super) fn arrange(pair: &Pair, area: Rect) -> Layout {
    let mut area = draw::inset(area, 1, 0);
    let air = u16::from(area.height >= 32);
    // In a lesson there is a title already, and no row to spare.
    let is_cramped = area.height < 21;
    let header = draw::cut_top(&mut area, u16::from(!is_cramped) + air);
    let legend = draw::cut_top(&mut area, 1 + air);
    let scrubber = draw::cut_bottom(&mut area, 1);
    let sentence = draw::cut_bottom(&mut area, 2 + air);
    let width = area.width.saturating_sub(1 + 2 * air) / 2;

    let mut spare = area.height.saturating_sub(1 + LEAST_FOREST);
    let mut grant = |wanted: u16, least: u16| {
        let rows = if spare >= least { wanted.min(spare) } else { 0 };
        spare -= rows;
        rows
    };
    let card_size = if area.height >= 32 && width >= 60 { CardSize::Large } else { CardSize::Small };
    let queue_rows = pair.both().map(|run| queues::height(run, card_size)).into_iter().max().unwrap_or(0);
    let queue_rows = grant(queue_rows, 1);
    let has_repeats = pair.both().iter().any(|run| run.has_repeats());
    let counter_rows = grant(has_repeats.into(), 1);
    let lines = match pair.differences() {
        Some(both) => {
            both.iter().map(|it| it.swapped.len() as u16 + code::height_of(&it.lines, width)).fold(1, u16::max)
        }
        None => MOST_CODE_ROWS,
    };
    let code_rows = grant(1 + lines.min(area.height / 4).min(MOST_CODE_ROWS) + air, 2);
    let explodes = pair.both().iter().any(|run| run.has_exploding_queue());
    let chart_rows = grant(if explodes { 4 * air } else { 0 }, 2);

    let halves = [draw::cut_left(&mut area, width), draw::cut_right(&mut area, width)].map(|mut half| Half {
        title: draw::cut_top(&mut half, 1),
        code: draw::cut_bottom(&mut half, code_rows),
        chart: draw::cut_bottom(&mut half, chart_rows),
        counters: draw::cut_bottom(&mut half, counter_rows),
        queues: draw::cut_bottom(&mut half, queue_rows),
        forest: half,
    });
    Layout { header, halves, legend, sentence, scrubber }
}
