//! Pictures to take away, drawn from the same scene as the screen.

mod animation;
mod drawing;
mod frame;
mod page;
mod player;
mod raster;
mod sheet;
mod slide;
mod still;
#[cfg(test)]
mod tests;
mod tile;
mod vector;
mod worksheet;

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use crate::map::{Cast, NeighborOrder};
use crate::runs::timeline::{Lockstep, Moments, StepSize, Timeline};
use crate::runs::trace::Beat;
use crate::text::{Words, inert, shortened};
use crate::view::narration;
use crate::view::scene::{self, CellRoom, Ink, Lens, Overlay, Palette, Scene, Spot, ThemeName};

/// The longest side of a map whose cells can still be filled in by hand.
pub(crate) const LARGEST_WORKSHEET: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Gif,
    Svg,
    Png,
    Html,
}

impl Format {
    pub(crate) fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "gif" => Some(Self::Gif),
            "svg" => Some(Self::Svg),
            "png" => Some(Self::Png),
            "html" | "htm" => Some(Self::Html),
            _ => None,
        }
    }

    /// Whether a file that starts with these bytes is an export in this format, of this release or an earlier one.
    pub(crate) fn is_start_of_export(self, start: &[u8]) -> bool {
        let has = |mark: &[u8]| memchr::memmem::find(start, mark).is_some();
        // The hedgehog's own colours stand together in the table of colours.
        let has_hedgehog = |theme| {
            let palette = Palette { theme, cast: Cast::Flood };
            has(&[Ink::Black, Ink::White, Ink::Spines, Ink::SpineTips, Ink::Face].map(|ink| palette.rgb(ink)).concat())
        };
        match self {
            Self::Gif | Self::Png => has_hedgehog(ThemeName::Light) || has_hedgehog(ThemeName::Mono),
            Self::Svg => has(still::page_style().as_bytes()),
            Self::Html => has(page::PICTURE_STYLE.as_bytes()),
        }
    }

    pub(crate) fn most_frames(self) -> usize {
        if self == Self::Gif { 120 } else { 36 }
    }

    /// An animation is for a screen, and the others are for paper.
    pub(crate) fn usual_theme(self) -> ThemeName {
        if self == Self::Gif { ThemeName::Dark } else { ThemeName::Light }
    }

    pub(crate) fn has_hangul(self) -> bool {
        matches!(self, Self::Svg | Self::Html)
    }
}

/// A page for a class to fill in, or its answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Handout {
    WorksheetAndKey,
    Worksheet,
    Key,
}

/// What is to be drawn.
#[derive(Clone)]
pub(crate) struct Storyboard<'a> {
    /// Two runs to be drawn side by side, or one alone.
    pub lockstep: Lockstep<'a>,
    pub name: &'a str,
    pub beats: RangeInclusive<Beat>,
    pub step: StepSize,
    pub format: Format,
    pub lens: Lens,
    pub has_queues: bool,
    pub most_frames: usize,
    /// Whether the map's name and the run's ending are written out.
    pub has_title: bool,
    pub is_slide: bool,
    pub handout: Option<Handout>,
    /// What a worksheet tells its students to use.
    pub neighbors: NeighborOrder,
    pub palette: Palette,
    pub words: Words,
    /// For an animation: its pace, and the time that a step takes to glide.
    pub steps_per_second: f64,
    pub glide: Duration,
}

/// Called after each frame. An error ends the export.
type AfterFrame<'a> = &'a mut dyn FnMut() -> io::Result<()>;

impl<'a> Storyboard<'a> {
    fn runs(&self) -> &[&'a Timeline] {
        let runs = &self.lockstep.runs;
        if std::ptr::eq(runs[0], runs[1]) { &runs[..1] } else { runs }
    }

    fn timeline(&self) -> &'a Timeline {
        self.lockstep.runs[0]
    }

    fn seconds(&self) -> usize {
        (self.beats.start().0..=self.beats.end().0).count()
    }

    /// Whether whole seconds are skipped. Smaller steps, and those of a worksheet, make sense only one after another.
    fn is_sampled(&self) -> bool {
        self.step == StepSize::Second && self.handout.is_none() && self.seconds() > self.most_frames
    }

    /// The moments that get a frame. There is at least one.
    pub(crate) fn frames(&self) -> Vec<Moments> {
        let most = self.most_frames;
        if !self.is_sampled() {
            let frames: Vec<Moments> = self.lockstep.stops(self.beats.clone(), self.step).take(most).collect();
            return if frames.is_empty() { vec![self.lockstep.end()] } else { frames };
        }
        // A lone frame is the last.
        let (span, gaps) = (self.seconds() as u64 - 1, most as u64 - 1);
        let offset = |frame: u64| (frame * span).checked_div(gaps).unwrap_or(span) as u32;
        (0..=gaps).map(|frame| self.lockstep.end_of_beat(Beat(self.beats.start().0 + offset(frame)))).collect()
    }

    /// The frames that a browser plays, if it is such a page. This storyboard's own are then those that it prints.
    pub(crate) fn played(&self) -> Option<Self> {
        (self.format == Format::Html && self.handout.is_none()).then(|| player::storyboard(self))
    }

    /// The same with no more frames than its slide has room for, if it is a still slide.
    pub(crate) fn fitted(self) -> Self {
        let most = (self.is_slide && self.format != Format::Gif).then(|| slide::most_frames(&self)).flatten();
        Self { most_frames: most.unwrap_or(self.most_frames), ..self }
    }

    /// A larger map is merged down to this many spots a side.
    fn most_spots(&self) -> usize {
        match self.format {
            Format::Gif if self.is_slide => 256,
            Format::Gif => 1024,
            _ => 100,
        }
    }

    /// In real seconds, from one frame to the next.
    fn time_between(&self, frames: [Moments; 2]) -> f64 {
        let [earlier, later] = frames.map(|now| self.lockstep.beat_at(now).0);
        f64::from(if self.step == StepSize::Second { later - earlier } else { 1 }) / self.steps_per_second
    }

    /// Says that frames were left out, if they were.
    pub(crate) fn sampling_note(&self) -> Option<String> {
        let most = self.most_frames;
        if self.is_sampled() {
            return Some(self.words.sampled(most, self.seconds()));
        }
        self.lockstep.stops(self.beats.clone(), self.step).nth(most).map(|_| self.words.first_steps_only(most))
    }

    pub(crate) fn write(&self, output: &mut dyn Write, progress: AfterFrame) -> io::Result<()> {
        match self.format {
            Format::Gif => animation::write(self, output, progress),
            Format::Svg => still::write_svg(self, output, progress),
            Format::Png => still::write_png(self, output, progress),
            Format::Html => page::write(self, output, progress),
        }
    }

    fn scenes(&self, now: Moments) -> Vec<Scene<'a>> {
        self.runs()
            .iter()
            .zip(now)
            .map(|(run, moment)| Scene::new(run, moment, self.lens).after_step(self.step))
            .collect()
    }

    /// Each ink's red, green and blue.
    fn colors(&self) -> Vec<u8> {
        Ink::all().flat_map(|ink| self.palette.rgb(ink)).collect()
    }

    fn title(&self) -> Option<String> {
        let (map, words) = (&self.timeline().map, self.words);
        let mut title = format!("{} {}×{}", shortened(&inert(self.name), 60), map.rows(), map.columns());
        if !self.is_whole() {
            let frames = self.frames();
            let longer = self.runs().iter().max_by_key(|run| run.last_beat())?;
            let second = |now: &Moments| longer.second_of_beat(self.lockstep.beat_at(*now)).0;
            title = match (second(frames.first()?), second(frames.last()?)) {
                (first, last) if first == last => format!("{title}, {}", words.second_number(first)),
                (first, last) => format!("{title}, {}", words.seconds_from_to(first, last)),
            };
        }
        self.has_title.then(|| if self.handout.is_some() { words.answer_key(&title) } else { title })
    }

    /// Only those that this map has a use for.
    fn rules(&self) -> String {
        let (run, words) = (self.timeline(), self.words);
        match (run.truth.has_springs, run.map.den()) {
            _ if run.map.hedgehog().is_none() => words.rules_without_hedgehog(),
            (false, _) => words.rules_without_water(),
            (true, None) => words.worksheet_rules(),
            (true, Some(_)) => format!("{} {}", words.worksheet_rules(), words.worksheet_den()),
        }
    }

    /// Whether its frames go on until there is nothing more to see.
    fn reaches_the_end(&self) -> bool {
        let is_cut = !self.is_sampled() && self.sampling_note().is_some();
        !is_cut && self.runs().iter().all(|run| *self.beats.end() >= run.last_beat_of_interest())
    }

    fn is_whole(&self) -> bool {
        *self.beats.start() == Beat(0) && self.reaches_the_end()
    }

    /// Each run's result, and then why a right one ends as it does. Nothing if the frames stop short of that.
    fn ending(&self) -> Vec<String> {
        let result = |run| narration::result(run, self.words);
        match self.runs() {
            // An answer key is there for its answer.
            _ if !((self.has_title && self.reaches_the_end()) || self.handout.is_some()) => Vec::new(),
            [run] if run.is_right() && self.reaches_the_end() => {
                vec![result(run), narration::epilogue(run, self.words)]
            }
            [run] => vec![result(run)],
            runs => runs.iter().map(|run| format!("{}: {}", run.trace.title, result(run))).collect(),
        }
    }

    /// One for all the frames: what the first and the last of them show.
    fn legend(&self, room: CellRoom) -> Vec<(Spot, String)> {
        let frames = self.frames();
        let [mut entries, more] = [frames.last(), frames.first()]
            .map(|now| now.map_or(Vec::new(), |now| scene::legend(self.words, &self.scenes(*now), room)));
        for entry in more {
            entries.extend((!entries.contains(&entry)).then_some(entry));
        }
        entries
    }

    /// The lines under the legend. `ramp` says whether the overlay is drawn as colours.
    fn remarks(&self, ramp: bool) -> Vec<String> {
        let (words, overlay, timeline) = (self.words, self.lens.overlay, self.timeline());
        let (trace, is_alone) = (&timeline.trace, self.runs().len() == 1);
        let overlay = match overlay {
            Overlay::None => None,
            _ if ramp => Some(words.ramp_remark(&overlay.as_ramp().describe(words), overlay.greatest(timeline))),
            _ => Some(overlay.describe(words)),
        };
        let ahead = (overlay.is_some() && self.lens.looks_ahead && !ramp).then(|| words.ahead_remark());
        let title = match is_alone {
            true => {
                trace.commentary.introduction.as_ref().map(|_| format!("{} ({})", trace.title, trace.commentary.label))
            }
            false => Some(narration::parting(self.lockstep.runs, self.lockstep.parting, words)),
        };
        let ends_in_circles = *self.beats.end() == timeline.last_beat_of_interest();
        let repetition = narration::repetition(timeline, words).filter(|_| ends_in_circles);
        // A file's line numbers mean something without the picture of its code.
        let finding = (trace.listing.is_file && !timeline.is_right()).then(|| trace.commentary.advice.clone());
        let queues = self.has_queues.then(|| words.queues_remark());
        let looks = (self.step >= StepSize::Pop).then(|| words.looks_remark());
        let remarks = [title, finding, overlay, ahead, queues, looks, self.sampling_note(), repetition];
        remarks.into_iter().flatten().collect()
    }
}
