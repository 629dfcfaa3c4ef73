//! The part of a web page that plays, pauses and steps in a browser.

use std::io;

use super::drawing::{Drawing, Lettering};
use super::frame::{Framing, Medium};
use super::sheet::WIDTH;
use super::vector::{SvgWriter, escaped};
use super::{AfterFrame, Storyboard};

pub(super) const STYLE: &str = "\
#player { display: none; font: 16px Arial, Helvetica, sans-serif; padding: 8px }
#player nav { display: flex; flex-wrap: wrap; gap: 8px; align-items: center; margin-bottom: 8px }
#player button { font: inherit; padding: 8px 14px; cursor: pointer }
#player h1 { font-size: 20px; margin: 0 8px 0 0 }
#player p { font-size: 14px }
#toggle { min-width: 7em }
#slider { flex: 1 }
#stage svg { display: block; width: 100%; height: auto; max-height: calc(100vh - 80px) }
@media screen { .live #player { display: block } .live section { display: none } }";

/// A page stays within a few megabytes if all its frames together have about this many cells.
const MOST_CELLS: usize = 60_000;
const MOST_FRAMES: usize = 240;

/// The same run with more frames than paper has room for, so that a step need skip nothing.
pub(super) fn storyboard<'a>(sheet: &Storyboard<'a>) -> Storyboard<'a> {
    let cells = sheet.runs().len() * sheet.timeline().map.size().cells();
    Storyboard { most_frames: (MOST_CELLS / cells).clamp(sheet.most_frames, MOST_FRAMES), ..sheet.clone() }
}

pub(super) fn html(sheet: &Storyboard, writer: &mut SvgWriter, progress: AfterFrame) -> io::Result<String> {
    let (board, words) = (&storyboard(sheet), sheet.words);
    let (framing, moments) = (Framing::new(board, [WIDTH, 440], &[96], Medium::Paper), board.frames());
    let mut frames = Vec::new();
    for now in &moments {
        frames.push(framing.frame(*now, None));
        progress()?;
    }
    // All are of one height, so that nothing jumps.
    let height = frames.iter().map(|frame| frame.height).max().unwrap_or(0);
    let (key, mut ending) = (framing.key(WIDTH), Drawing::of_width(WIDTH));
    board.ending().iter().for_each(|text| ending.paragraph(text, Lettering::BODY));

    let mut templates = String::new();
    for (index, frame) in frames.into_iter().enumerate() {
        let (mut picture, next) = (Drawing::of_width(WIDTH), moments.get(index + 1));
        picture.append(4, Drawing { height, ..frame });
        picture.append(8, key.clone());
        picture
            .append(0, Drawing { shapes: if next.is_none() { ending.shapes.clone() } else { Vec::new() }, ..ending });
        let delay = next.map_or(0.0, |next| 1000.0 * board.time_between([moments[index], *next]));
        let picture = SvgWriter::element(&picture, 1, &writer.shapes(&picture));
        templates += &format!("<template data-delay=\"{delay:.0}\">{picture}</template>\n");
    }
    let (rules, keys) = (escaped(&board.rules()), words.web_keys());
    let title = board.title().map_or(String::new(), |title| format!("<h1>{}</h1>", escaped(&title)));
    let [play, pause, back, on, print, frame] =
        [words.web_play(), words.web_pause(), words.web_back(), words.web_on(), words.web_print(), words.web_frame()];
    let (last, script) = (moments.len() - 1, include_str!("player.js"));
    Ok(format!(
        r#"<div id="player">
<nav>{title}
<button id="toggle" data-play="{play}" data-pause="{pause}">{play}</button>
<button id="back">{back}</button>
<button id="on">{on}</button>
<input id="slider" type="range" min="0" max="{last}" value="0" aria-label="{frame}">
<button id="print">{print}</button>
</nav>
<div id="stage"></div>
<p>{rules}</p>
<p>{keys}</p>
</div>
{templates}<script>
{script}</script>
"#
    ))
}
