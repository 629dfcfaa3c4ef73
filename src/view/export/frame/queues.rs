//! The queues under a forest, as cards or as strips to fill in.

use super::{CARD, Framing, Medium, QUEUE_ROW};
use crate::engine::Side;
use crate::map::Position;
use crate::runs::timeline::{QueueView, Stretch, Waiting};
use crate::text::{inert, shortened};
use crate::view::export::drawing::{Corner, Drawing, Element, Lettering};
use crate::view::scene::{Ink, Scene, entry_number, entry_spot};

const MOST_QUEUE_ROWS: i32 = 8;

impl Framing<'_> {
    /// A row for each queue, with its name at the left. `fill` draws its entries from a corner on, and counts the rows.
    fn queue_rows(&self, scene: &Scene, mut fill: impl FnMut(&QueueView, Corner, &mut Drawing) -> i32) -> Drawing {
        let mut rows = Drawing::of_width(self.width);
        let mut queues = scene.timeline.queues(&scene.now, (MOST_QUEUE_ROWS * self.width / 20) as usize);
        queues.retain(|queue| scene.timeline.uses(queue.id));
        let name = |queue: &QueueView| shortened(&inert(&queue.queue.name), 10);
        let left =
            queues.iter().map(|queue| self.sized(Lettering::SMALL).width_of(&name(queue))).max().unwrap_or(0) + 4;
        for queue in &queues {
            rows.text([0, rows.height + 3], &name(queue), self.sized(Lettering::SMALL).in_ink(Ink::Text));
            let used = fill(queue, [left, rows.height], &mut rows);
            rows.height += self.enlarged(QUEUE_ROW) * used;
        }
        rows
    }

    /// A strip for each queue, to be filled in by hand.
    pub(in crate::view::export) fn blank_queues(&self, scene: &Scene) -> Drawing {
        /// The width of an entry in handwriting.
        const WRITTEN: i32 = 36;
        let longest = Side::BOTH.map(|side| scene.timeline.log().most_waiting(side)).into_iter().max().unwrap_or(0);
        let lines = (longest.min(64) as i32 * WRITTEN / self.width + 1).min(MOST_QUEUE_ROWS);
        self.queue_rows(scene, |_, [x, y], rows| {
            rows.add(
                [x, y],
                Element::Outline {
                    size: [self.width - x, lines * self.enlarged(QUEUE_ROW) - 1],
                    ink: Ink::Dim,
                    thickness: 1,
                },
            );
            lines
        })
    }

    pub(super) fn queues(&self, scene: &Scene) -> Drawing {
        let (timeline, row) = (scene.timeline, self.enlarged(QUEUE_ROW));
        let (small, on_card) = (self.sized(Lettering::SMALL), self.sized(CARD));
        self.queue_rows(scene, |queue, [start, top], rows| {
            let most_rows = match self.medium {
                Medium::Animation => 1,
                Medium::Paper if self.board.is_slide => 2,
                Medium::Paper => MOST_QUEUE_ROWS,
            };
            let last_row = top + (most_rows - 1) * row;
            let [mut x, mut y] = [start, top];
            let label = |waiting: &Waiting| {
                let place = waiting.position.map_or_else(|| self.board.words.outside_chip(), Position::label);
                (entry_number(timeline, waiting), place)
            };
            let level = queue.this_level.as_ref().filter(|level| level.length > 0);
            let stretches: Vec<&Stretch> = level.into_iter().chain([&queue.rest]).collect();
            let mut left = queue.length();
            'cards: for (index, stretch) in stretches.into_iter().enumerate() {
                if index > 0 {
                    rows.add([x, y - 1], Element::Block { size: [3, row - 2], ink: Ink::Text });
                    x += 6;
                }
                for waiting in &stretch.front {
                    let ((number, place), for_the_rest) =
                        (label(waiting), if left > 1 { on_card.width_of(&format!("+{left}")) } else { 0 });
                    let card = on_card.width_of(&number) + 8;
                    let width = card + 2 + small.width_of(&place);
                    if x + width > self.width && y < last_row {
                        (x, y) = (start, y + row);
                    }
                    if x + width + for_the_rest > self.width && y == last_row {
                        break 'cards;
                    }
                    let ink = entry_spot(timeline, &scene.now, waiting.side, waiting.entry).paper(false, false);
                    rows.add([x, y], Element::Block { size: [card, row - 4], ink });
                    rows.text(
                        [x + card / 2, y + self.enlarged(3)],
                        &number,
                        on_card.in_ink(self.board.palette.readable_on(ink)),
                    );
                    rows.text([x + card + 2, y + self.enlarged(3)], &place, small);
                    (x, left) = (x + width + 3, left - 1);
                }
            }
            if left > 0 {
                rows.text([x, y + self.enlarged(3)], &format!("+{left}"), small);
            }
            1 + (y - top) / row
        })
    }
}
