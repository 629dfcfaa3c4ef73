//! What points at cells. A mark keeps to the edges, so that its cell can still be read.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::map::{Direction, Position};
use crate::scene::Ink;
use crate::timeline::{LookResult, Snapshot, StepSize, Stride, Timeline};
use crate::tui::draw;
use crate::tui::ui::Ui;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Mark {
    Popped,
    /// An arrow from this cell to a neighbour.
    Arrow {
        heading: Direction,
        is_pushed: bool,
    },
    Accepted,
    Refused,
    Differs,
    Guess,
    Cursor,
    /// Pointed at from the cells beside it, and left as it is.
    Decisive,
}

impl Mark {
    pub(super) const DIFFERS: char = '!';
}

/// The cell at work and, if `with_looks`, what came of the cells that were tried from it.
pub(in crate::tui) fn marks_of_step(
    timeline: &Timeline,
    now: &Snapshot,
    size: StepSize,
    with_looks: bool,
) -> Vec<(Position, Mark)> {
    if size < StepSize::Pop {
        return Vec::new();
    }
    let at_work = timeline.cell_at_work(now);
    let looked = now.stride.looks().iter().filter(|_| with_looks).filter_map(|look| {
        let is_pushed = matches!(look.result, LookResult::Pushed { .. });
        match at_work.zip(look.direction) {
            Some((from, heading)) => Some((from, Mark::Arrow { heading, is_pushed })),
            None => Some((look.position?, if is_pushed { Mark::Accepted } else { Mark::Refused })),
        }
    });
    let own = if matches!(now.stride, Stride::Drop { .. }) { Mark::Refused } else { Mark::Popped };
    at_work.map(|at| (at, own)).into_iter().chain(looked).collect()
}

/// `forest` is where all the tiles are.
pub(in crate::tui) fn draw_mark(mark: Mark, tile: Rect, forest: Rect, buffer: &mut Buffer, ui: &Ui) {
    let mut pen = MarkPen { tile, forest, buffer, ui };
    match mark {
        Mark::Popped => pen.badge('▶', Ink::Text),
        Mark::Accepted => pen.badge('✓', Ink::Good),
        Mark::Refused => pen.badge('✗', Ink::Bad),
        Mark::Guess => pen.badge('●', Ink::Accent),
        // Many cells may differ at once, so this one is the smallest.
        Mark::Differs => pen.put([i32::from(tile.width == 2), 0], Mark::DIFFERS, Ink::Bad),
        Mark::Arrow { heading, is_pushed } => pen.arrow(heading, is_pushed),
        Mark::Cursor => pen.cursor(),
        Mark::Decisive => {
            let middle = i32::from(tile.height - 1) / 2;
            pen.put([-1, middle], '▶', Ink::Accent);
            pen.put([tile.width.into(), middle], '◀', Ink::Accent);
        }
    }
}

struct MarkPen<'a> {
    tile: Rect,
    forest: Rect,
    buffer: &'a mut Buffer,
    ui: &'a Ui,
}

impl MarkPen<'_> {
    /// `[x, y]` counts from the tile's top left, and may lie in a neighbour.
    fn put(&mut self, [x, y]: [i32; 2], character: char, ink: Ink) {
        let style = self.ui.badge(if self.ui.is_mono() { Ink::Text } else { ink });
        let [x, y] = [(self.tile.x, x), (self.tile.y, y)].map(|(corner, by)| u16::try_from(i32::from(corner) + by));
        if let (Ok(x), Ok(y)) = (x, y)
            && self.forest.contains((x, y).into())
        {
            draw::put(self.buffer, x, y, character, style);
        }
    }

    fn size(&self) -> [i32; 2] {
        [self.tile.width, self.tile.height].map(i32::from)
    }

    fn badge(&mut self, badge: char, ink: Ink) {
        match self.size() {
            [width @ (1 | 2), _] => self.put([width - 1, 0], badge, ink),
            // Clear of the arrows and of the cursor's corners.
            [4, _] => self.put(if ink == Ink::Text { [0, 1] } else { [2, 0] }, badge, ink),
            // Beside the cursor's corner.
            _ => {
                self.put([1, 0], badge, ink);
                self.put([0, 0], ' ', ink);
            }
        }
    }

    fn cursor(&mut self) {
        let [width, height] = self.size();
        match width {
            1 => self.put([0, 0], '+', Ink::Text),
            2 if self.ui.is_mono() => {
                self.put([0, 0], '[', Ink::Text);
                self.put([1, 0], ']', Ink::Text);
            }
            // On the smallest tile it only recolours.
            2 => self.buffer.set_style(self.tile, self.ui.badge(Ink::Text)),
            _ => {
                let (right, bottom) = (width - 1, height - 1);
                for (at, corner) in [([0, 0], '┏'), ([right, 0], '┓'), ([0, bottom], '┗'), ([right, bottom], '┛')]
                {
                    self.put(at, corner, Ink::Text);
                }
            }
        }
    }

    /// It crosses the tile's edge, and ends in a tick if the neighbour is pushed and in a cross if not.
    fn arrow(&mut self, heading: Direction, is_pushed: bool) {
        let [width, height] = self.size();
        let (middle_x, middle_y) = ((width - 1) / 2, (height - 1) / 2);
        let inside = [[width - 1, middle_y], [middle_x, height - 1], [0, middle_y], [middle_x, 0]][heading as usize];
        let (down, right) = heading.offset();
        let beyond = [inside[0] + right as i32, inside[1] + down as i32];
        let arrow = ['→', '↓', '←', '↑'][heading as usize];
        let (end, ink) = if is_pushed { ('✓', Ink::Good) } else { ('✗', Ink::Bad) };
        match height {
            // Two cells may share a character here, so the arrow would point at the wrong one.
            _ if width == 1 => {}
            1 => self.put(beyond, if is_pushed { arrow } else { end }, ink),
            2 => self.put(
                [inside[0] + i32::from(down > 0), inside[1]],
                if is_pushed || !self.ui.is_mono() { arrow } else { end },
                ink,
            ),
            _ => {
                // The cross or the tick of an upright arrow stands beside it, clear of the neighbour's label.
                self.put(if right == 0 { [inside[0] + 1, inside[1]] } else { beyond }, end, ink);
                self.put(inside, arrow, ink);
                let (shaft, length) = if right == 0 { ('┃', (height - 2) / 4) } else { ('━', (width - 4) / 4) };
                for back in 1..=length {
                    self.put([inside[0] - back * right as i32, inside[1] - back * down as i32], shaft, ink);
                }
            }
        }
    }
}
