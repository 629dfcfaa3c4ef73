//! A looping GIF. Each frame after the first holds only the pixels that changed.

use std::io::{self, Write};

use embedded_graphics::mono_font::iso_8859_1::{FONT_7X13, FONT_10X20};
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::raster::{Raster, Tiling, label_font};
use super::{AfterFrame, Storyboard};
use crate::map::{Direction, Position};
use crate::narration;
use crate::scene::{Ground, Ink, Mesh, Picture, Spot};
use crate::trace::Beat;

const MARGIN: usize = 14;
const CAPTION_HEIGHT: usize = 30;
const LINE_HEIGHT: usize = 22;
const SWATCH: usize = 16;
/// The forest's longer side aims at this many pixels, and a larger map is merged down to the second.
const FOREST_PIXELS: usize = 640;
const MOST_SPOTS: usize = 1024;
const UNCHANGED: u8 = Ink::COUNT as u8;

/// Where things are in every frame.
pub(super) struct Plan {
    mesh: Mesh,
    pub tiling: Tiling,
    pub forest_corner: [usize; 2],
    /// The parts that never change.
    backdrop: Raster,
}

impl Plan {
    pub(super) fn new(board: &Storyboard) -> Self {
        let mesh = Mesh::covering(board.timeline.map.size(), MOST_SPOTS);
        let size = mesh.size();
        let room = FOREST_PIXELS / size.rows.max(size.columns);
        // These sides are whole multiples of the drawings.
        let side = [96, 72, 48, 36, 24, 16, 12, 8].into_iter().find(|side| *side <= room).unwrap_or(room.max(1));
        let label_width = board.scene(Beat(0)).label_width();
        let ramp = label_width > 0 && label_font(label_width, side).is_none();
        let tiling = Tiling { side, palette: board.palette, ramp, label_width };

        let remarks = board.remarks(ramp);
        let small = FONT_7X13.character_size.width as usize;
        let caption = board.words.second_number(board.timeline.latest_second().0).len()
            + 2
            + narration::result(board.timeline, board.words).len();
        let text_width = remarks
            .iter()
            .map(|remark| remark.len() * small)
            .fold(caption * FONT_10X20.character_size.width as usize, usize::max);
        let width = (size.columns * side).max(text_width).max(400);

        let top = MARGIN + CAPTION_HEIGHT;
        let (mut x, mut y) = (0, top + size.rows * side + MARGIN);
        let mut legend = Vec::new();
        for (spot, name) in board.legend() {
            let entry = SWATCH + 6 + name.len() * small;
            if x + entry > width {
                (x, y) = (0, y + LINE_HEIGHT);
            }
            legend.push((spot, name, [MARGIN + x, y]));
            x += entry + MARGIN;
        }
        let mut backdrop = Raster::new(width + 2 * MARGIN, y + LINE_HEIGHT * remarks.len() + SWATCH + MARGIN);
        for (spot, name, [x, y]) in legend {
            backdrop.tile(&spot, [x, y], false, [false; 2], Tiling { side: SWATCH, ramp: false, ..tiling });
            backdrop.text(&name, [x + SWATCH + 6, y + 2], &FONT_7X13, Ink::Dim);
        }
        for (line, remark) in (1..).zip(&remarks) {
            backdrop.text(remark, [MARGIN, y + LINE_HEIGHT * line + 2], &FONT_7X13, Ink::Accent);
        }
        Self { forest_corner: [MARGIN + (width - size.columns * side) / 2, top], mesh, tiling, backdrop }
    }
}

pub(super) fn write(board: &Storyboard, output: &mut dyn Write, progress: AfterFrame) -> io::Result<()> {
    let plan = Plan::new(board);
    let (size, side) = (plan.mesh.size(), plan.tiling.side);
    let mut raster = plan.backdrop.clone();
    let palette: Vec<u8> = Ink::all().chain([Ink::Paper]).flat_map(|ink| board.palette.rgb(ink)).collect();
    let mut encoder = Encoder::new(output, raster.width as u16, raster.height() as u16, &palette).map_err(as_io)?;
    encoder.set_repeat(Repeat::Infinite).map_err(as_io)?;

    let frames = board.frames();
    let (mut shown, mut shown_spots): (Option<Raster>, Vec<Spot>) = (None, Vec::new());
    for (index, &beat) in frames.iter().enumerate() {
        let scene = board.scene(beat);
        let spots = plan.mesh.sample(&scene, !plan.tiling.ramp);
        let is_rock = |at: Option<Position>| at.is_some_and(|at| spots[size.index(at)].ground == Ground::Rock);
        for (at, spot) in
            size.positions().zip(&spots).filter(|(at, spot)| shown_spots.get(size.index(*at)) != Some(spot))
        {
            let corner = [plan.forest_corner[0] + at.column * side, plan.forest_corner[1] + at.row * side];
            let ridge = [Direction::Up, Direction::Down].map(|direction| is_rock(size.step(at, direction)));
            raster.tile(spot, corner, (at.row + at.column) % 2 == 1, ridge, plan.tiling);
        }

        raster.pixels[..plan.forest_corner[1] * plan.backdrop.width].fill(Ink::Paper as u8);
        raster.text(&board.words.second_number(scene.now.second.0), [MARGIN, MARGIN], &FONT_10X20, Ink::Text);
        if scene.now.finished {
            let result = narration::result(board.timeline, board.words);
            let x = raster.width - MARGIN - result.len() * FONT_10X20.character_size.width as usize;
            raster.text(
                &result,
                [x, MARGIN],
                &FONT_10X20,
                if board.timeline.is_true_escape() { Ink::Good } else { Ink::Bad },
            );
        }

        // In hundredths of a second. Viewers slow anything under 2 down, and the last frame is held.
        let delay = frames
            .get(index + 1)
            .map_or(300.0, |next| (100.0 * f64::from(next.0 - beat.0) / board.beats_per_second).max(3.0));
        encoder.write_frame(&Frame { delay: delay as u16, ..changes(shown.as_ref(), &raster) }).map_err(as_io)?;
        (shown, shown_spots) = (Some(raster.clone()), spots);
        progress()?;
    }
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
