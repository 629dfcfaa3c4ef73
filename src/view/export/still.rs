//! A sheet of frames or a slide, written as an SVG or a PNG.

use std::io::{self, Write};

use super::drawing::Drawing;
use super::raster::Painter;
use super::sheet::{GAP, MARGIN, PAGE, parts};
use super::vector::{SvgWriter, escaped};
use super::{AfterFrame, Storyboard, slide};
use crate::view::scene::Ink;

/// `has_pages` keeps each row of frames clear of the places where a printer begins a new page.
fn sheet(board: &Storyboard, has_pages: bool, progress: AfterFrame) -> io::Result<Drawing> {
    if board.is_slide {
        return slide::sheet(board).ok_or_else(|| io::Error::other(board.words.no_room_on_slide()));
    }
    let mut parts = parts(board, board.frames().len(), progress)?.into_iter();
    let mut sheet = parts.next().unwrap_or_default();
    for row in parts {
        let left_on_page = PAGE[1] - (sheet.height + 2 * MARGIN - 1) % PAGE[1] - 1;
        let needs_page = has_pages && GAP + row.height > left_on_page;
        sheet.append(if needs_page { left_on_page + 2 * MARGIN } else { GAP }, row);
    }
    Ok(sheet.with_margin(MARGIN))
}

/// An earlier export is known by this.
pub(super) fn page_style() -> String {
    format!("<style>@page {{ size: {}px {}px; margin: 0 }}</style>", PAGE[0], PAGE[1])
}

pub(super) fn write_svg(board: &Storyboard, output: &mut dyn Write, progress: AfterFrame) -> io::Result<()> {
    let (sheet, mut writer) = (sheet(board, true, progress)?, SvgWriter::new(board.palette));
    let shapes = writer.shapes(&sheet);
    let contents = format!(
        "<title>{}</title>\n{}\n{}\
         <rect width=\"100%\" height=\"100%\" fill=\"{}\"/>\n{shapes}",
        escaped(&board.title().unwrap_or_default()),
        page_style(),
        writer.definitions(),
        writer.color(Ink::Paper)
    );
    let zoom = if board.is_slide { slide::ZOOM } else { 1 };
    write!(output, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}", SvgWriter::element(&sheet, zoom, &contents))
}

pub(super) fn write_png(board: &Storyboard, output: &mut dyn Write, progress: AfterFrame) -> io::Result<()> {
    // A slide's zoom is sharp enough for a printer too.
    let raster = Painter::new(board.palette.cast, slide::ZOOM).paint(&sheet(board, false, progress)?);
    let mut encoder = png::Encoder::new(output, raster.width as u32, raster.height() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(board.colors());
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&raster.pixels)?;
    Ok(writer.finish()?)
}
