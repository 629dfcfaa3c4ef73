//! A run that is recorded at once if its map is small, and in the background if not.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::draw;
use super::ui::Ui;
use crate::algorithms::{Progress, Setup};
use crate::map::Map;
use crate::scene::Ink;
use crate::timeline::Timeline;

/// Up to this many cells take about as long as a frame.
const AT_ONCE: usize = 100_000;

pub(super) enum Recording {
    Ready(Arc<Timeline>),
    Pending(Job),
}

pub(super) struct Job {
    map: Arc<Map>,
    progress: Arc<Progress>,
    result: Receiver<Timeline>,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.progress.cancelled.store(true, Ordering::Relaxed);
    }
}

impl Recording {
    pub(super) fn start(map: &Arc<Map>, setup: Setup) -> Self {
        let at_once = || Self::Ready(Arc::new(Timeline::new(Arc::clone(map), setup)));
        if map.size().cells() <= AT_ONCE {
            return at_once();
        }
        let (sender, result) = channel();
        let job = Job { map: Arc::clone(map), progress: Arc::default(), result };
        let (map, progress) = (Arc::clone(map), Arc::clone(&job.progress));
        let record = move || {
            Timeline::of_large_map(map, setup, &progress).into_iter().for_each(|timeline| _ = sender.send(timeline))
        };
        std::thread::Builder::new().spawn(record).map_or_else(|_| at_once(), |_| Self::Pending(job))
    }

    pub(super) fn ready(&self) -> Option<&Arc<Timeline>> {
        match self {
            Self::Ready(timeline) => Some(timeline),
            Self::Pending(_) => None,
        }
    }

    /// Takes the result if it has come.
    pub(super) fn poll(&mut self) {
        if let Self::Pending(job) = self
            && let Ok(timeline) = job.result.try_recv()
        {
            *self = Self::Ready(Arc::new(timeline));
        }
    }

    pub(super) fn wake_in(&self) -> Option<Duration> {
        self.ready().is_none().then_some(Duration::from_millis(8))
    }

    pub(super) fn draw_progress(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let Self::Pending(job) = self else { return };
        // Each side pops a cell at most once. Most runs end sooner, and the bar jumps to its end.
        let share =
            (f64::from(job.progress.pops.load(Ordering::Relaxed)) / (2.2 * job.map.size().cells() as f64)).min(0.99);
        let mut panel = draw::middle(area, 50, 3);
        let message = ui.words.recording(job.map.rows(), job.map.columns(), (share * 100.0) as u32);
        draw::centered(buffer, draw::cut_top(&mut panel, 2), &message, ui.ink(Ink::Text));
        draw::fill(buffer, panel, '─', ui.ink(Ink::Rule));
        draw::fill(buffer, Rect { width: (f64::from(panel.width) * share) as u16, ..panel }, '━', ui.ink(Ink::Accent));
    }
}
