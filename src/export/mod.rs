//! Pictures to take away, drawn from the same scene as the screen.

mod animation;
mod raster;
mod sheet;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::Path;

use crate::scene::{self, Lens, Overlay, Palette, Scene, Spot, ThemeName};
use crate::text::Words;
use crate::timeline::Timeline;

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

/// What is to be drawn.
pub(crate) struct Storyboard<'a> {
    pub timeline: &'a Timeline,
    pub name: &'a str,
    pub beats: RangeInclusive<u32>,
    pub format: Format,
    pub lens: Lens,
    pub palette: Palette,
    pub words: Words,
    /// For an animation.
    pub beats_per_second: f64,
}

/// Called after each frame. An error ends the export.
type Progress<'a> = &'a mut dyn FnMut() -> io::Result<()>;

impl Storyboard<'_> {
    /// The beats that get a frame: all of them, or evenly spaced ones with both ends.
    pub(crate) fn frames(&self) -> Vec<u32> {
        let span = u64::from(self.beats.end() - self.beats.start());
        let gaps = span.min(self.format.most_frames() as u64 - 1);
        (0..=gaps).map(|frame| self.beats.start() + (frame * span / gaps.max(1)) as u32).collect()
    }

    /// Says that frames were left out, if they were.
    pub(crate) fn sampling_note(&self) -> Option<String> {
        let (shown, all) = (self.frames().len(), self.beats.clone().count());
        (shown < all).then(|| self.words.sampled(shown, all))
    }

    pub(crate) fn write(&self, output: &mut dyn Write, progress: Progress) -> io::Result<()> {
        match self.format {
            Format::Gif => animation::write(self, output, progress),
            Format::Svg => sheet::write(self, output, progress),
        }
    }

    fn scene(&self, beat: u32) -> Scene<'_> {
        Scene::new(self.timeline, self.timeline.end_of_beat(beat), self.lens)
    }

    fn legend(&self) -> Vec<(Spot, String)> {
        scene::legend(self.words, self.timeline.map.problem(), self.lens.view, self.timeline.setup.algorithm.merit)
    }

    /// The lines under the legend. `ramp` says whether the overlay is drawn as colours.
    fn remarks(&self, ramp: bool) -> Vec<String> {
        let (words, overlay, setup) = (self.words, self.lens.overlay, self.timeline.setup);
        let overlay = match overlay {
            Overlay::None => None,
            _ if ramp => Some(words.ramp_remark(&words.overlay(overlay.as_ramp()), overlay.greatest(self.timeline))),
            _ => Some(words.overlay(overlay)),
        };
        let algorithm =
            (!setup.is_model()).then(|| format!("{} ({})", setup.algorithm.name, words.merit(setup.algorithm.merit)));
        [algorithm, overlay, self.sampling_note()].into_iter().flatten().collect()
    }
}
