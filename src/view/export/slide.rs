//! Frames on a picture of a slide's size.

use super::Storyboard;
use super::drawing::Drawing;
use super::frame::{Framing, Medium};
use super::sheet::{self, GAP, WIDTH};

/// It is drawn at twice this size, which is 1920×1080.
const SIZE: [i32; 2] = [960, 540];
pub(super) const ZOOM: i32 = 2;
const MARGIN: i32 = (SIZE[0] - WIDTH) / 2;
const HEIGHT: i32 = SIZE[1] - 2 * MARGIN;
/// More could not be read from the back of a room.
pub(super) const MOST_FRAMES: usize = 6;
/// Larger cells are no easier to read, and their numbers would dwarf the words.
const LARGEST_CELL: i32 = 96;

/// `contents` in the middle of a slide.
pub(super) fn holding(contents: Drawing) -> Drawing {
    let mut slide = Drawing { height: SIZE[1], ..Drawing::of_width(SIZE[0]) };
    slide.insert([(SIZE[0] - contents.width) / 2, (SIZE[1] - contents.height) / 2], contents);
    slide
}

/// The largest framing of frames this wide for which `height_of` stays within a slide.
pub(super) fn fitting<'a>(
    board: &'a Storyboard<'a>,
    (width, rows): (i32, i32),
    medium: Medium,
    height_of: impl Fn(&Framing) -> i32,
) -> Option<Framing<'a>> {
    let mut forest = HEIGHT / rows;
    loop {
        let framing = Framing::new(board, [width, forest], &[LARGEST_CELL], medium);
        match height_of(&framing) - HEIGHT {
            ..=0 => return Some(framing).filter(|it| it.width() <= width),
            _ if framing.side == 1 => return None,
            excess => forest = framing.forest_height() - (excess + rows - 1) / rows,
        }
    }
}

fn laid_out(framing: &Framing, across: usize) -> Drawing {
    let (board, mut sheet) = (framing.board, sheet::heading(framing));
    let frames = board.frames().into_iter().map(|now| framing.frame(now, None));
    sheet::rows(frames, across).into_iter().chain(sheet::footing(board)).for_each(|row| sheet.append(GAP / 2, row));
    sheet
}

/// The framing with the largest cells, and how many frames go side by side in it.
fn best_framing<'a>(board: &'a Storyboard<'a>) -> Option<(Framing<'a>, usize)> {
    let frames = board.frames().len();
    let framing = |across: usize| {
        let grid = (sheet::frame_width(across), frames.div_ceil(across) as i32);
        Some((fitting(board, grid, Medium::Paper, |framing| laid_out(framing, across).height)?, across))
    };
    (1..=frames).rev().filter_map(framing).max_by_key(|(framing, _)| framing.side)
}

/// The most frames that leave the cells readable. `None` if not even one fits.
pub(super) fn most_frames(board: &Storyboard) -> Option<usize> {
    /// It has room for both sides' numbers.
    const READABLE: i32 = 28;
    let side = |most_frames| best_framing(&Storyboard { most_frames, ..board.clone() }).map(|(it, _)| it.side);
    let wanted = READABLE.min(side(1)? * 2 / 3);
    (1..=MOST_FRAMES).rfind(|most| side(*most).is_some_and(|side| side >= wanted))
}

pub(super) fn sheet(board: &Storyboard) -> Option<Drawing> {
    best_framing(board).map(|(framing, across)| holding(laid_out(&framing, across)))
}
