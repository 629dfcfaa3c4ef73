//! Long work: showing how far it is, and calling it off.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::{Status, Stop};
use crate::check::{Stage, Watcher};
use crate::program::abandon_everything;
use crate::text::Words;

/// A bar on standard error, if that is a terminal. It removes itself when dropped.
pub(super) fn progress_bar() -> ProgressBar {
    let bar = ProgressBar::no_length().with_finish(indicatif::ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(120));
    bar
}

/// Starts a stage of the work. One whose length is not known gets a spinner.
pub(super) fn begin_stage(bar: &ProgressBar, message: String, length: Option<usize>) {
    let template = if length.is_some() { "{msg} [{bar:30}] {pos}/{len}" } else { "{msg} {spinner}" };
    bar.set_style(
        ProgressStyle::with_template(template)
            .unwrap_or_else(|_| ProgressStyle::default_bar())
            .progress_chars("=> ")
            .tick_chars("|/-\\ "),
    );
    bar.set_length(length.unwrap_or(0) as u64);
    bar.set_position(0);
    bar.set_message(message);
}

/// Turns Ctrl-C and its kin into a flag, for work that has to clean up after itself.
pub(super) struct Interruption(Arc<AtomicUsize>);

impl Interruption {
    pub(super) fn catch() -> io::Result<Self> {
        use signal_hook::consts::signal;
        #[cfg(unix)]
        let signals = [signal::SIGINT, signal::SIGTERM, signal::SIGHUP, signal::SIGQUIT];
        #[cfg(not(unix))]
        let signals = [signal::SIGINT, signal::SIGTERM];
        let caught = Arc::default();
        signals.into_iter().try_for_each(|signal| {
            signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize).map(drop)
        })?;
        Ok(Self(caught))
    }

    pub(super) fn status(&self) -> Option<Status> {
        Some(self.0.load(Ordering::SeqCst))
            .filter(|signal| *signal != 0)
            .map(|signal| Status::Abnormal(128 + signal as u8))
    }
}

/// Shows the progress of work on someone's program, and calls it off at Ctrl-C.
pub(super) struct Spectator {
    bar: ProgressBar,
    interruption: Interruption,
    words: Words,
}

impl Spectator {
    pub(super) fn new(words: Words) -> io::Result<Self> {
        let spectator = Self { bar: progress_bar(), interruption: Interruption::catch()?, words };
        spectator.enforce_interruption()?;
        #[cfg(unix)]
        pass_on_ctrl_z()?;
        Ok(spectator)
    }

    /// Some stages compute for seconds without asking whether they are still wanted.
    fn enforce_interruption(&self) -> io::Result<()> {
        const LOOK_EVERY: Duration = Duration::from_millis(50);
        const GRACE: Duration = Duration::from_millis(400);
        let (bar, interruption) = (self.bar.clone(), Interruption(Arc::clone(&self.interruption.0)));
        let enforce = move || {
            while !bar.is_finished() {
                thread::sleep(LOOK_EVERY);
                if let Some(Status::Abnormal(status)) = interruption.status() {
                    thread::sleep(GRACE);
                    bar.finish_and_clear();
                    abandon_everything();
                    std::process::exit(status.into());
                }
            }
        };
        thread::Builder::new().spawn(enforce).map(drop)
    }

    pub(super) fn finish(self) -> Result<(), Stop> {
        self.bar.finish_and_clear();
        self.interruption.status().map_or(Ok(()), |status| Err(Stop::Interrupted(status)))
    }
}

#[cfg(unix)]
fn pass_on_ctrl_z() -> io::Result<()> {
    use signal_hook::consts::SIGTSTP;
    let mut signals = signal_hook::iterator::Signals::new([SIGTSTP])?;
    let stop =
        |signal| crate::program::with_programs_stopped(|| signal_hook::low_level::emulate_default_handler(signal));
    thread::Builder::new().spawn(move || signals.forever().try_for_each(stop)).map(drop)
}

impl Watcher for Spectator {
    fn begin(&self, stage: Stage) {
        let length = match stage {
            Stage::Searching { trials: length } | Stage::Grading { submissions: length } => Some(length),
            _ => None,
        };
        begin_stage(&self.bar, stage.describe(self.words), length);
    }

    fn ran(&self) {
        self.bar.inc(1);
    }

    fn is_interrupted(&self) -> bool {
        self.interruption.status().is_some()
    }
}
