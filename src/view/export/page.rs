//! A web page in one file: a run that plays on screen and prints as its sheet of frames, or a worksheet.

use std::io::{self, Write};

use super::drawing::Drawing;
use super::sheet::{self, GAP, WIDTH};
use super::vector::{SvgWriter, escaped};
use super::{AfterFrame, Handout, Storyboard, player, worksheet};
use crate::text::Language;
use crate::view::scene::Ink;

/// An earlier export is known by this.
pub(super) const PICTURE_STYLE: &str = "section svg { display: block; width: 100%; height: auto; margin-bottom: 2%; overflow: visible; break-inside: avoid }";

pub(super) fn write(board: &Storyboard, output: &mut dyn Write, progress: AfterFrame) -> io::Result<()> {
    let (mut writer, mut sections) = (SvgWriter::new(board.palette), Vec::new());
    if matches!(board.handout, Some(Handout::Worksheet | Handout::WorksheetAndKey)) {
        sections.push(worksheet::questions(board));
    }
    if board.handout != Some(Handout::Worksheet) {
        let most_across = if board.handout.is_some() { worksheet::MOST_ACROSS } else { board.frames().len() };
        sections.push(sheet::parts(board, most_across, progress)?);
    }
    // Each row of frames is a picture of its own, and no page break cuts through a picture.
    let mut section = |parts: Vec<Drawing>| {
        let pictures: String = parts.iter().map(|part| SvgWriter::element(part, 1, &writer.shapes(part))).collect();
        format!("<section>\n{pictures}</section>\n")
    };
    let body: String = sections.into_iter().map(&mut section).collect();
    let (player, player_style) = match board.handout {
        None => (player::html(board, &mut writer, progress)?, player::STYLE),
        Some(_) => (String::new(), ""),
    };
    // A browser prints this at the top of every page.
    let title = match board.handout {
        Some(Handout::Worksheet | Handout::WorksheetAndKey) => worksheet::title(board),
        _ => board.title().unwrap_or_else(|| "floodstep".to_owned()),
    };
    let language = if board.words.language == Language::Korean { "ko" } else { "en" };
    let (title, definitions) = (escaped(&title), writer.definitions());
    let [paper, ink] = [Ink::Paper, Ink::Text].map(|ink| writer.color(ink));
    write!(
        output,
        r#"<!DOCTYPE html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{title}</title>
<style>
@page {{ margin: 12mm }}
body {{ max-width: {WIDTH}px; margin: 0 auto; background: {paper}; color: {ink}; print-color-adjust: exact }}
section {{ padding-top: {GAP}px }}
section + section {{ break-before: page }}
{PICTURE_STYLE}
@media screen {{ section + section {{ margin-top: 100vh }} }}
@media print {{ section {{ padding-top: 0 }} }}
{player_style}
</style>
<svg width="0" height="0" style="position: absolute">
{definitions}</svg>
{body}{player}</html>
"#
    )
}
