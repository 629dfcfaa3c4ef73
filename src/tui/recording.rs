//! Runs that are recorded at once if their map is small, and in the background if not.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::draw;
use super::playback::RunSource;
use super::ui::Ui;
use crate::map::{Map, Size};
use crate::runs::algorithms::Progress;
use crate::runs::timeline::{Timeline, Truth, in_parallel};
use crate::text::Words;
use crate::view::scene::Ink;

/// Up to this many cells take about as long as a frame.
const AT_ONCE: usize = 16_000;

pub(super) enum Recording<T = Arc<Timeline>> {
    Ready(T),
    Pending(Job<T>),
}

pub(super) struct Job<T> {
    size: Size,
    runs: u32,
    progress: Arc<Progress>,
    result: Receiver<T>,
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancelled.store(true, Ordering::Relaxed);
    }
}

pub(super) fn record(map: &Arc<Map>, source: &RunSource, words: Words, progress: &Progress) -> Arc<Timeline> {
    let setup = match source {
        RunSource::Algorithm(setup) => setup,
        RunSource::Recorded(timeline) => return Arc::clone(timeline),
    };
    let (trace, truth) = in_parallel(map.size(), || setup.trace_with_progress(map, words, progress), || Truth::of(map));
    let timeline = Timeline::with_truth(Arc::clone(map), trace, truth);
    if map.size().cells() > AT_ONCE && !progress.is_cancelled() {
        timeline.prepare_overview();
    }
    Arc::new(timeline)
}

impl Recording {
    pub(super) fn of_run(map: &Arc<Map>, source: &RunSource, words: Words) -> Self {
        let (size, map, source) = (map.size(), Arc::clone(map), source.clone());
        Self::start(size, 1, move |progress| record(&map, &source, words, progress))
    }
}

impl<T: Send + 'static> Recording<T> {
    /// `runs` is the number of runs that `work` records.
    pub(super) fn start(size: Size, runs: u32, work: impl Fn(&Progress) -> T + Clone + Send + 'static) -> Self {
        let at_once = || Self::Ready(work(&Progress::default()));
        if size.cells() <= AT_ONCE {
            return at_once();
        }
        let (sender, result) = channel();
        let job = Job { size, runs, progress: Arc::default(), result };
        let (work, progress) = (work.clone(), Arc::clone(&job.progress));
        let thread = std::thread::Builder::new().spawn(move || _ = sender.send(work(&progress)));
        thread.map_or_else(|_| at_once(), |_| Self::Pending(job))
    }

    pub(super) fn ready(&self) -> Option<&T> {
        match self {
            Self::Ready(result) => Some(result),
            Self::Pending(_) => None,
        }
    }

    /// Takes the result if it has come.
    pub(super) fn poll(&mut self) {
        if let Self::Pending(job) = self
            && let Ok(result) = job.result.try_recv()
        {
            *self = Self::Ready(result);
        }
    }

    pub(super) fn wake_in(&self) -> Option<Duration> {
        /// Each look draws the progress again, which takes time from the recording.
        const POLL_EVERY: Duration = Duration::from_millis(16);
        self.ready().is_none().then_some(POLL_EVERY)
    }

    pub(super) fn draw_progress(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        /// Each side pops a cell at most once, and the rest stands for the work after the last pop.
        const POPS_A_CELL: f64 = 2.2;
        const NEARLY_DONE: f64 = 0.99;
        let Self::Pending(job) = self else { return };
        let all = POPS_A_CELL * job.size.cells() as f64 * f64::from(job.runs);
        let share = (f64::from(job.progress.pops.load(Ordering::Relaxed)) / all).min(NEARLY_DONE);
        let mut panel = draw::middle(area, 50, 3);
        let message = ui.words.recording(job.size.rows, job.size.columns, (share * 100.0) as u32);
        draw::centered(buffer, draw::cut_top(&mut panel, 2), &message, ui.ink(Ink::Text));
        draw::fill(buffer, panel, '─', ui.ink(Ink::Rule));
        draw::fill(buffer, Rect { width: (f64::from(panel.width) * share) as u16, ..panel }, '━', ui.ink(Ink::Accent));
    }
}
