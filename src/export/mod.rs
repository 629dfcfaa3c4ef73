//! Pictures to take away, drawn from the same scene as the screen.

mod animation;
mod raster;
mod sheet;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::Path;

use crate::narration;
use crate::scene::{self, Lens, Overlay, Palette, Scene, Spot, ThemeName};
use crate::text::Words;
use crate::timeline::Timeline;
use crate::trace::Beat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Gif,
    Svg,
}

impl Format {
    pub(crate) fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "gif" => Some(Self::Gif),
            "svg" => Some(Self::Svg),
            _ => None,
        }
    }

    /// A longer run is sampled.
    pub(crate) fn most_frames(self) -> usize {
        match self {
            Self::Gif => 120,
            Self::Svg => 36,
        }
    }

    /// An animation is for a screen, and a sheet is for paper.
    pub(crate) fn usual_theme(self) -> ThemeName {
        match self {
            Self::Gif => ThemeName::Dark,
            Self::Svg => ThemeName::Light,
        }
    }
}

/// In columns. A longer one takes several lines.
const LONGEST_REMARK: usize = 90;

/// What is to be drawn.
pub(crate) struct Storyboard<'a> {
    pub timeline: &'a Timeline,
    pub name: &'a str,
    pub beats: RangeInclusive<Beat>,
    pub format: Format,
    pub lens: Lens,
    pub palette: Palette,
    pub words: Words,
    /// For an animation.
    pub beats_per_second: f64,
}

/// Called after each frame. An error ends the export.
type AfterFrame<'a> = &'a mut dyn FnMut() -> io::Result<()>;

impl Storyboard<'_> {
    /// The beats that get a frame: all of them, or evenly spaced ones with both ends.
    pub(crate) fn frames(&self) -> Vec<Beat> {
        let span = u64::from(self.beats.end().0 - self.beats.start().0);
        let gaps = span.min(self.format.most_frames() as u64 - 1);
        (0..=gaps).map(|frame| Beat(self.beats.start().0 + (frame * span / gaps.max(1)) as u32)).collect()
    }

    /// Says that frames were left out, if they were.
    pub(crate) fn sampling_note(&self) -> Option<String> {
        let (shown, all) = (self.frames().len(), (self.beats.start().0..=self.beats.end().0).count());
        (shown < all).then(|| self.words.sampled(shown, all))
    }

    pub(crate) fn write(&self, output: &mut dyn Write, progress: AfterFrame) -> io::Result<()> {
        match self.format {
            Format::Gif => animation::write(self, output, progress),
            Format::Svg => sheet::write(self, output, progress),
        }
    }

    fn scene(&self, beat: Beat) -> Scene<'_> {
        Scene::new(self.timeline, self.timeline.end_of_beat(beat), self.lens)
    }

    fn legend(&self) -> Vec<(Spot, String)> {
        scene::legend(self.words, self.timeline.map.problem(), self.lens.view, self.timeline.has_drownings())
    }

    /// The lines under the legend. `ramp` says whether the overlay is drawn as colours.
    fn remarks(&self, ramp: bool) -> Vec<String> {
        let (words, overlay, trace) = (self.words, self.lens.overlay, &self.timeline.trace);
        let overlay = match overlay {
            Overlay::None => None,
            _ if ramp => Some(words.ramp_remark(&overlay.as_ramp().describe(words), overlay.greatest(self.timeline))),
            _ => Some(overlay.describe(words)),
        };
        let title =
            trace.commentary.introduction.as_ref().map(|_| format!("{} ({})", trace.title, trace.commentary.label));
        let ends_in_circles = *self.beats.end() == self.timeline.last_beat_of_interest();
        let repetition = narration::repetition(self.timeline, words).filter(|_| ends_in_circles);
        // A file's line numbers mean something without the picture of its code.
        let finding = (trace.listing.is_numbered && !self.timeline.is_right()).then(|| trace.commentary.advice.clone());
        let remarks = [title, finding, overlay, self.sampling_note(), repetition].into_iter().flatten();
        remarks
            .flat_map(|remark| {
                textwrap::wrap(&remark, LONGEST_REMARK).into_iter().map(String::from).collect::<Vec<_>>()
            })
            .collect()
    }
}
