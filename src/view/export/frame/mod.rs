//! Lays out one frame: its caption, and each run's forest and queues.

mod marks;
mod queues;

use super::Storyboard;
use super::drawing::{Anchor, Corner, Drawing, Element, Lettering, Mosaic};
use crate::map::{Position, Size};
use crate::runs::timeline::{Moments, StepSize};
use crate::view::narration;
use crate::view::scene::{CellRoom, Film, Ink, Mesh, MovingSpot, Picture, SMALLEST_SPRITE, Scene, Share, Spot, Versus};

const BETWEEN_RUNS: i32 = 16;
const LINE: i32 = 18;
const QUEUE_ROW: i32 = 22;
const CARD: Lettering = Lettering { size: 12, is_bold: true, anchor: Anchor::Middle, ..Lettering::BODY };

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Medium {
    /// Frames stand side by side, or wait to be stepped through.
    Paper,
    /// Frames follow one another, so they must be of one height.
    Animation,
}

/// What all the frames of one export have in common, so that they are of one size.
#[derive(Clone)]
pub(super) struct Framing<'a> {
    pub board: &'a Storyboard<'a>,
    mesh: Mesh,
    /// A cell's side.
    pub side: i32,
    /// The width of one run's part.
    width: i32,
    pub ramp: bool,
    medium: Medium,
    has_coordinates: bool,
    sentence_rows: i32,
}

/// A step on its way: where it began, and how far it has got.
pub(super) type Between = Option<(Moments, Share)>;

impl<'a> Framing<'a> {
    /// A frame gets about `width`, and a forest at most `height`. `sides` are the sides that a cell may have.
    pub(super) fn new(board: &'a Storyboard<'a>, [width, height]: [i32; 2], sides: &[i32], medium: Medium) -> Self {
        // An entry of a queue names its cell by row and column.
        let has_coordinates = medium == Medium::Paper || board.has_queues;
        let mesh = Mesh::covering(board.timeline().map.size(), board.most_spots());
        let (size, runs) = (mesh.size(), board.runs().len() as i32);
        let (width, gutter) = ((width - BETWEEN_RUNS * (runs - 1)) / runs, if has_coordinates { LINE } else { 0 });
        let room = ((width - gutter) / size.columns as i32).min(height / size.rows as i32).max(1);
        let side = sides.iter().copied().find(|side| *side <= room).unwrap_or(room);
        let label_width = board.scenes(board.lockstep.end())[0].label_width() as i32;
        let ramp = label_width > 0 && (mesh.side > 1 || side <= 4 * label_width);
        let width = width.max(gutter + side * size.columns as i32);
        let mut framing = Self { board, mesh, side, width, ramp, medium, has_coordinates, sentence_rows: 0 };
        let sentences =
            board.frames().into_iter().flat_map(|now| board.scenes(now)).map(|it| framing.sentence(&it).len());
        framing.sentence_rows = sentences.max().unwrap_or(0) as i32;
        framing
    }

    /// Gives up the width that nothing needs, down to `least`.
    pub(super) fn tightened(self, least: i32) -> Self {
        let is_wordy = self.sentence_rows > 0 || self.board.has_queues;
        let width = if is_wordy { self.width } else { self.width.min(least.max(self.forest_size()[0])) };
        Self { width, ..self }
    }

    fn is_dotted(&self) -> bool {
        self.mesh.side > 1 || self.side < SMALLEST_SPRITE as i32
    }

    /// Beside large cells the axes and the queues grow too, so that a class can read them.
    fn enlarged(&self, length: i32) -> i32 {
        const LARGE_CELL: i32 = 56;
        if self.side >= LARGE_CELL && self.width >= 8 * LARGE_CELL { length * 3 / 2 } else { length }
    }

    fn sized(&self, lettering: Lettering) -> Lettering {
        Lettering { size: self.enlarged(lettering.size), ..lettering }
    }

    fn gutter(&self) -> Corner {
        if self.has_coordinates { [LINE, self.sized(Lettering::SMALL).size + 1] } else { [0, 0] }
    }

    fn forest_size(&self) -> [i32; 2] {
        let ([left, top], size) = (self.gutter(), self.mesh.size());
        [left + self.side * size.columns as i32, top + self.side * size.rows as i32]
    }

    /// Without its coordinates.
    pub(super) fn forest_height(&self) -> i32 {
        self.side * self.mesh.size().rows as i32
    }

    pub(super) fn width(&self) -> i32 {
        (self.width + BETWEEN_RUNS) * self.board.runs().len() as i32 - BETWEEN_RUNS
    }

    /// What a step of less than a second did.
    fn sentence(&self, scene: &Scene) -> Vec<String> {
        let Storyboard { step, words, .. } = *self.board;
        let sentence = || {
            self.sized(Lettering::SMALL).wrap(&narration::narrate(scene.timeline, &scene.now, step, words), self.width)
        };
        // The ending is too long for one frame's width, and stands by itself.
        if step > StepSize::Second && !(scene.now.finished && scene.timeline.is_right()) {
            sentence()
        } else {
            Vec::new()
        }
    }

    pub(super) fn frame(&self, now: Moments, between: Between) -> Drawing {
        let (board, mut frame) = (self.board, Drawing::of_width(self.width()));
        let scenes = board.scenes(now);
        let earlier = between.map(|(from, share)| (board.scenes(from), from, share));
        for (index, scene) in scenes.iter().enumerate() {
            let after = Versus::among(&scenes, index);
            // The words change only once the picture has arrived.
            let told = earlier.as_ref().map_or(scene, |(earlier, ..)| &earlier[index]);
            let mut part = self.caption(told);
            let mut forest = match &earlier {
                Some((earlier, from, share)) => {
                    let shares = share.by_side(scene.timeline, [from[index], now[index]]);
                    self.forest(&Film { before: &Versus::among(earlier, index), after: &after, shares }, true)
                }
                None => self.forest(&after, false),
            };
            if between.is_none() {
                self.add_looks(scene, &mut forest);
            }
            part.append(0, forest);
            if board.has_queues {
                part.append(6, self.queues(told));
            }
            let small = self.sized(Lettering::SMALL).in_ink(Ink::Text);
            let below = part.height + 4 + self.sentence_rows * (small.size + 2);
            for (row, line) in (0..).zip(self.sentence(told)) {
                part.text([0, part.height + 4 + row * (small.size + 2)], &line, small);
            }
            frame.insert([(self.width + BETWEEN_RUNS) * index as i32, 0], Drawing { height: below, ..part });
        }
        if scenes.len() > 1 && self.medium == Medium::Paper {
            frame.add([0, -4], Element::Block { size: [frame.width, 1], ink: Ink::Dim });
        }
        frame
    }

    pub(super) fn heading(&self, text: &str) -> Drawing {
        let lettering = if self.medium == Medium::Paper {
            self.sized(Lettering { is_bold: true, ..Lettering::BODY })
        } else {
            Lettering::TITLE
        };
        let mut caption = Drawing { height: lettering.size * 3 / 2, ..Drawing::of_width(self.width) };
        caption.text([0, 0], text, lettering);
        caption
    }

    fn caption(&self, scene: &Scene) -> Drawing {
        let (words, timeline) = (self.board.words, scene.timeline);
        let mut caption = self.heading(&words.second_number(scene.now.second.0));
        if self.board.runs().len() > 1 {
            let answer = scene.now.finished.then(|| format!(": {}", narration::ending(timeline.ending(), words)));
            let ink = if !scene.now.finished {
                Ink::Text
            } else if timeline.is_right() {
                Ink::Good
            } else {
                Ink::Bad
            };
            let title = timeline.trace.title.clone() + answer.as_deref().unwrap_or("");
            caption.text([0, caption.height - 2], &title, Lettering::BODY.in_ink(ink));
            caption.height += LINE;
        } else if scene.now.finished && self.medium == Medium::Animation && self.board.has_title {
            let ink = if timeline.is_true_escape() { Ink::Good } else { Ink::Bad };
            caption.text(
                [self.width, 0],
                &narration::result(timeline, words),
                Lettering::TITLE.in_ink(ink).anchored(Anchor::Right),
            );
        }
        caption
    }

    fn corner_of(&self, at: Position) -> Corner {
        let [left, top] = self.gutter();
        [left + self.side * at.column as i32, top + self.side * at.row as i32]
    }

    pub(super) fn forest(&self, picture: &dyn Picture, is_moving: bool) -> Drawing {
        let ([width, height], size) = (self.forest_size(), self.mesh.size());
        let mut forest = Drawing { width, height, shapes: Vec::new() };
        let (mut spots, mut moving) = (self.mesh.sample(picture, !self.ramp), Vec::new());
        for at in size.positions().filter(|_| is_moving) {
            let spot = picture.moving_spot(at, !self.ramp);
            spots[size.index(at)] = spot.still;
            moving.extend((spot != MovingSpot::still(spot.still)).then_some((at, spot)));
        }
        let mut writing = Drawing::default();
        for (at, spot) in size.positions().zip(&mut spots).filter(|_| self.mesh.side == 1) {
            self.add_labels(spot, picture.label_width(), self.corner_of(at), &mut writing);
        }
        let is_dotted = self.is_dotted();
        forest.add(
            self.gutter(),
            Element::Tiles(Mosaic { size, side: self.side, spots, moving, ramp: self.ramp, is_dotted }),
        );
        forest.insert([0, 0], writing);
        if self.has_coordinates {
            self.add_coordinates(&mut forest);
        }
        forest
    }

    fn add_coordinates(&self, forest: &mut Drawing) {
        let (every, small) = (if self.side >= 13 { 1 } else { 10 }, self.sized(Lettering::SMALL));
        for (column, cells) in self.mesh.columns.iter().enumerate().step_by(every) {
            let [x, _] = self.corner_of(Position::new(0, column));
            forest.text([x + self.side / 2, 0], &cells.start.to_string(), small.anchored(Anchor::Middle));
        }
        for (row, cells) in self.mesh.rows.iter().enumerate().step_by(every) {
            let [x, y] = self.corner_of(Position::new(row, 0));
            let at = [x - 3, y + (self.side - small.size) / 2];
            forest.text(at, &cells.start.to_string(), small.anchored(Anchor::Right));
        }
    }

    /// The legend, and the remarks that go with the pictures.
    pub(super) fn key(&self, width: i32) -> Drawing {
        const SWATCH: i32 = 18;
        let (mut key, mut x) = (Drawing::of_width(width), 0);
        let is_dotted = self.is_dotted();
        let room = CellRoom { has_numbers: self.side >= marks::LEAST_NUMBERED && !is_dotted && !self.ramp, is_dotted };
        // A ramp has taken the place of both sides' colours.
        let is_drawn = |(spot, _): &(Spot, _)| !self.ramp || (spot.water.is_none() && spot.footprint.is_none());
        for (mut spot, name) in self.board.legend(room).into_iter().filter(is_drawn) {
            let entry = SWATCH + 6 + Lettering::BODY.width_of(&name);
            if x > 0 && x + entry > width {
                (x, key.height) = (0, key.height + QUEUE_ROW);
            }
            let (size, spots) = (Size::new(1, 1), vec![spot]);
            key.add(
                [x, key.height],
                Element::Tiles(Mosaic { size, side: SWATCH, spots, moving: Vec::new(), ramp: false, is_dotted }),
            );
            let at = [x, key.height];
            Framing { side: SWATCH, mesh: Mesh::covering(size, 1), ..*self }.add_labels(&mut spot, 0, at, &mut key);
            key.text([x + SWATCH + 6, key.height + 1], &name, Lettering::BODY);
            x += entry + SWATCH;
        }
        key.height += QUEUE_ROW + 2;
        self.board.remarks(self.ramp).iter().for_each(|remark| key.paragraph(remark, Lettering::BODY));
        key
    }
}
