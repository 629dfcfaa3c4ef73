//! A sheet of numbered frames, as SVG or PNG.

use std::io;

use super::drawing::{Drawing, Lettering};
use super::frame::{Framing, Medium};
use super::{AfterFrame, Storyboard};
use crate::runs::timeline::StepSize;

/// It has the shape of A4.
pub(super) const PAGE: [i32; 2] = [1000, 1414];
pub(super) const MARGIN: i32 = 40;
pub(super) const WIDTH: i32 = PAGE[0] - 2 * MARGIN;
pub(super) const GAP: i32 = 24;

/// The frames' layout, and how many of them go side by side.
pub(super) fn framing<'a>(board: &'a Storyboard<'a>, most_across: usize) -> (Framing<'a>, usize) {
    let runs = board.runs().len();
    // A cell of 28 has room for both sides' numbers.
    let wanted = runs * (28 * board.timeline().map.columns() + 2 * GAP as usize);
    let across = (WIDTH as usize / wanted).clamp(2 / runs, 6);
    let is_wordy = board.has_queues || board.step > StepSize::Second;
    let across = across.min(if is_wordy { 4 / runs } else { 6 }).min(most_across).max(1);
    (Framing::new(board, [frame_width(across), 480], &[64], Medium::Paper), across)
}

pub(super) fn frame_width(across: usize) -> i32 {
    (WIDTH + GAP) / across as i32 - GAP
}

fn add_ending(board: &Storyboard, drawing: &mut Drawing) {
    let mut ending = board.ending().into_iter();
    ending
        .by_ref()
        .take(board.runs().len())
        .for_each(|it| drawing.paragraph(&it, Lettering { size: 16, ..Lettering::BODY }));
    ending.for_each(|explanation| drawing.paragraph(&explanation, Lettering::BODY));
}

/// The title, the ending if the whole run follows, and the legend.
pub(super) fn heading(framing: &Framing) -> Drawing {
    let (board, mut heading) = (framing.board, Drawing::of_width(WIDTH));
    board.title().iter().for_each(|title| heading.paragraph(title, Lettering::TITLE));
    if board.is_whole() {
        add_ending(board, &mut heading);
    }
    heading.append(6, framing.key(WIDTH));
    heading
}

/// The ending of a part of a run, if it gets that far.
pub(super) fn footing(board: &Storyboard) -> Option<Drawing> {
    let mut footing = Drawing::of_width(WIDTH);
    add_ending(board, &mut footing);
    Some(footing).filter(|it| it.height > 0 && !board.is_whole())
}

pub(super) fn rows(frames: impl IntoIterator<Item = Drawing>, across: usize) -> Vec<Drawing> {
    let mut rows: Vec<Drawing> = Vec::new();
    for (index, frame) in frames.into_iter().enumerate() {
        let column = index % across;
        rows.extend((column == 0).then(|| Drawing::of_width(WIDTH)));
        if let Some(row) = rows.last_mut() {
            row.insert([(frame_width(across) + GAP) * column as i32, 0], frame);
        }
    }
    rows
}

/// The heading, each row of frames, and what follows them.
pub(super) fn parts(board: &Storyboard, most_across: usize, progress: AfterFrame) -> io::Result<Vec<Drawing>> {
    let (framing, across) = framing(board, most_across);
    let frames = board.frames().into_iter().map(|now| progress().map(|()| framing.frame(now, None)));
    let rows = rows(frames.collect::<io::Result<Vec<_>>>()?, across);
    Ok([heading(&framing)].into_iter().chain(rows).chain(footing(board)).collect())
}
