//! Long work: showing how far it is, and calling it off.

use std::io;
use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::{Status, Stop};
use crate::checker::run::{Progress, Stage, abandon_everything};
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
pub(super) struct Tracker {
    bar: ProgressBar,
    interruption: Interruption,
    words: Words,
}

impl Tracker {
    /// Does `work` in a thread of its own, which hands over its results one by one to `receive`. Returns the exit
    /// status if the work was interrupted.
    pub(super) fn attend<T: Send + 'static>(
        words: Words,
        work: impl FnOnce(&Self, Sender<T>) + Send + 'static,
        mut receive: impl FnMut(T),
    ) -> io::Result<Option<Status>> {
        const LOOK_EVERY: Duration = Duration::from_millis(50);
        // Some stages compute for seconds without asking whether they are still wanted.
        const GRACE: Duration = Duration::from_millis(400);
        let tracker = Arc::new(Self { bar: progress_bar(), interruption: Interruption::catch()?, words });
        #[cfg(unix)]
        pass_on_ctrl_z()?;
        let ((sender, receiver), shared) = (channel(), Arc::clone(&tracker));
        // As large as the main thread's, since the work walks syntax trees.
        let worker = thread::Builder::new().stack_size(8 << 20).spawn(move || work(&shared, sender))?;
        loop {
            let is_interrupted = tracker.is_interrupted();
            match receiver.recv_timeout(if is_interrupted { GRACE } else { LOOK_EVERY }) {
                Ok(result) => tracker.bar.suspend(|| receive(result)),
                Err(RecvTimeoutError::Timeout) if is_interrupted => break abandon_everything(),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    break worker.join().unwrap_or_else(|panic| resume_unwind(panic));
                }
            }
        }
        tracker.bar.finish_and_clear();
        Ok(tracker.interruption.status())
    }

    /// The same for work that has one result, which is of no use after an interruption.
    pub(super) fn await_one<T: Send + 'static>(
        words: Words,
        work: impl FnOnce(&Self) -> T + Send + 'static,
    ) -> Result<T, Stop> {
        let mut result = None;
        match Self::attend(words, |tracker, sender| _ = sender.send(work(tracker)), |it| result = Some(it))? {
            Some(status) => Err(Stop::Interrupted(status)),
            None => result.ok_or(Stop::Interrupted(Status::Refused)),
        }
    }
}

#[cfg(unix)]
fn pass_on_ctrl_z() -> io::Result<()> {
    use signal_hook::consts::SIGTSTP;
    let mut signals = signal_hook::iterator::Signals::new([SIGTSTP])?;
    let stop =
        |signal| crate::checker::run::with_programs_stopped(|| signal_hook::low_level::emulate_default_handler(signal));
    thread::Builder::new().spawn(move || signals.forever().try_for_each(stop)).map(drop)
}

impl Progress for Tracker {
    fn begin(&self, stage: Stage) {
        let length = match stage {
            Stage::Searching { trials: length } | Stage::Grading { submissions: length } => Some(length),
            _ => None,
        };
        begin_stage(&self.bar, stage.describe(self.words), length);
    }

    fn advance(&self) {
        self.bar.inc(1);
    }

    fn is_interrupted(&self) -> bool {
        self.interruption.status().is_some()
    }
}
