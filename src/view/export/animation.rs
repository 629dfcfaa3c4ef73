//! A looping GIF. Each frame after the first holds only the pixels that changed.

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::drawing::{Drawing, Lettering};
use super::frame::{Between, Framing, Medium};
use super::raster::{Painter, Raster};
use super::{AfterFrame, Storyboard, sheet, slide};
use crate::runs::timeline::Moments;
use crate::view::narration;
use crate::view::scene::{Ink, Share};

const MARGIN: i32 = 14;
const UNCHANGED: u8 = Ink::COUNT as u8;
/// Times in a GIF are hundredths of a second. Viewers slow anything under 2 down.
const SHORTEST_DELAY: f64 = 3.0;
const MOVING_DELAY: u16 = 4;
const LAST_DELAY: u16 = 300;

pub(super) struct Reel<'a> {
    pub framing: Framing<'a>,
    key: Drawing,
    /// It has its room in every picture, and shows in the last.
    epilogue: Drawing,
}

impl<'a> Reel<'a> {
    /// `None` if it does not fit on its slide.
    pub(super) fn new(board: &'a Storyboard<'a>) -> Option<Self> {
        /// A forest's longer side aims at this many pixels.
        const FOREST: i32 = 640;
        /// These are whole multiples of the drawings.
        const SIDES: [i32; 8] = [96, 72, 48, 36, 24, 16, 12, 8];
        let (words, timeline) = (board.words, board.timeline());
        let caption =
            format!("{}  {}", words.second_number(timeline.latest_second().0), narration::result(timeline, words));
        let (width, least) = match board.runs().len() {
            1 => (FOREST.max(Lettering::TITLE.width_of(&caption)), Lettering::TITLE.width_of(&caption).max(400)),
            _ => (FOREST * 3 / 2, 220),
        };
        let height_of = |framing: &Framing| Reel::of(framing.clone()).contents(board.lockstep.end(), None).height;
        match board.is_slide {
            true => slide::fitting(board, (sheet::WIDTH, 1), Medium::Animation, height_of).map(Self::of),
            false => Some(Self::of(Framing::new(board, [width, FOREST], &SIDES, Medium::Animation).tightened(least))),
        }
    }

    fn of(framing: Framing<'a>) -> Self {
        let (board, mut epilogue) = (framing.board, Drawing::of_width(framing.width()));
        // The results are in the captions.
        board.ending().iter().skip(board.runs().len()).for_each(|text| epilogue.paragraph(text, Lettering::BODY));
        Self { key: framing.key(framing.width()), epilogue, framing }
    }

    pub(super) fn picture(&self, now: Moments, between: Between) -> Drawing {
        let contents = self.contents(now, between);
        if self.framing.board.is_slide { slide::holding(contents) } else { contents.with_margin(MARGIN) }
    }

    fn contents(&self, now: Moments, between: Between) -> Drawing {
        let mut picture = self.framing.frame(now, between);
        picture.append(MARGIN - 4, self.key.clone());
        let is_over = between.is_none() && now == self.framing.board.lockstep.end();
        let shapes = if is_over { self.epilogue.shapes.clone() } else { Vec::new() };
        picture.append(0, Drawing { shapes, ..self.epilogue });
        picture
    }

    /// How many pictures show a step on its way. Small cells and long runs get fewer, or none.
    fn pictures_between(&self, frames: usize) -> u16 {
        const SMALLEST_MOVING_CELL: i32 = 16;
        const MOST_PICTURES: usize = 480;
        let board = self.framing.board;
        if self.framing.side < SMALLEST_MOVING_CELL || board.is_sampled() {
            return 0;
        }
        let by_time = (board.glide.as_secs_f64() * 100.0) as u16 / MOVING_DELAY;
        by_time.saturating_sub(1).min((MOST_PICTURES / frames) as u16)
    }
}

pub(super) fn write(board: &Storyboard, output: &mut dyn Write, progress: AfterFrame) -> io::Result<()> {
    let reel = Reel::new(board).ok_or_else(|| io::Error::other(board.words.no_room_on_slide()))?;
    let (frames, zoom) = (board.frames(), if board.is_slide { slide::ZOOM } else { 1 });
    let mut painter = Painter::new(board.palette.cast, zoom);
    let mut paint = |now, between| painter.paint(&reel.picture(now, between));
    let first = paint(frames[0], None);
    let palette = [board.colors(), vec![0; 3]].concat();
    let mut encoder = Encoder::new(output, first.width as u16, first.height() as u16, &palette).map_err(as_io)?;
    encoder.set_repeat(Repeat::Infinite).map_err(as_io)?;

    let (between, mut shown) = (reel.pictures_between(frames.len()), None);
    let mut show = |raster: Raster, delay: u16| {
        let frame = Frame { delay, ..changes(shown.as_ref(), &raster) };
        shown = Some(raster);
        encoder.write_frame(&frame).map_err(as_io)
    };
    for pair in frames.windows(2) {
        let at_rest = 100.0 * board.time_between([pair[0], pair[1]]) - f64::from(between * MOVING_DELAY);
        show(paint(pair[0], None), at_rest.max(SHORTEST_DELAY) as u16)?;
        for picture in 1..=between {
            let share = Share::new(f64::from(picture) / f64::from(between + 1));
            show(paint(pair[1], Some((pair[0], share))), MOVING_DELAY)?;
        }
        progress()?;
    }
    show(paint(frames[frames.len() - 1], None), LAST_DELAY)?;
    progress()?;
    encoder.into_inner().map(drop).map_err(as_io)
}

/// The rows from the first change to the last, with the unchanged pixels transparent.
fn changes(before: Option<&Raster>, after: &Raster) -> Frame<'static> {
    let mut pixels = after.pixels.clone();
    for (pixel, old) in pixels.iter_mut().zip(before.iter().flat_map(|before| &before.pixels)) {
        *pixel = if pixel == old { UNCHANGED } else { *pixel };
    }
    let is_changed = |row: &[u8]| row.iter().any(|pixel| *pixel != UNCHANGED);
    let first = pixels.chunks(after.width).position(is_changed).unwrap_or(0);
    let last = pixels.chunks(after.width).rposition(is_changed).unwrap_or(0);
    Frame {
        top: first as u16,
        width: after.width as u16,
        height: (last + 1 - first) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        buffer: pixels[first * after.width..(last + 1) * after.width].to_vec().into(),
        ..Frame::default()
    }
}

fn as_io(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
