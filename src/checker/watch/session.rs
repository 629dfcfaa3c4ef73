//! Runs a program again whenever its file is saved, in a thread of its own.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{fs, io};

use super::request::{Request, Viewer};
use crate::checker::mutate::Effort;
use crate::checker::report::Viewing;
use crate::checker::run::{Error, Progress, Stage};
use crate::map::Map;
use crate::text::Words;

const LOOK_EVERY: Duration = Duration::from_millis(100);

pub(crate) enum Update {
    /// What is being done.
    Working(String),
    /// Why there is no run, such as a build error. The next save may cure it.
    Error(String),
    Run(Box<Viewing>),
    /// The first steps of a long run.
    Opening(Box<Viewing>),
    /// The work is done, and this is said of the run that is on show.
    Remark(String),
    /// The search for a fix has ended: what is said of it at once, and the change itself if there is one.
    Fix {
        hint: Option<String>,
        change: Option<String>,
    },
}

/// Dropping it ends the thread, and with that the programs and their files.
pub(crate) struct Session {
    pub updates: Receiver<Update>,
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Session {
    /// `ring` is called after each update.
    pub(crate) fn start(request: Request, words: Words, ring: impl Fn() + Send + Sync + 'static) -> io::Result<Self> {
        let ((sender, updates), stop) = (channel(), Arc::new(AtomicBool::new(false)));
        let mut worker = Worker { shown: request.input.clone(), was_wrong: false, is_first: true };
        let reporter = Reporter { sender, ring: Box::new(ring), stop: Arc::clone(&stop), words };
        let thread = thread::Builder::new().spawn(move || worker.keep_watching(&request, &reporter))?;
        Ok(Self { updates, stop, thread: Some(thread) })
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::SeqCst);
        if let Some(thread) = self.thread.take() {
            thread.thread().unpark();
            let _ = thread.join();
        }
    }
}

struct Reporter {
    sender: Sender<Update>,
    ring: Box<dyn Fn() + Send + Sync>,
    stop: Arc<AtomicBool>,
    words: Words,
}

impl Reporter {
    fn tell(&self, update: Update) {
        let _ = self.sender.send(update);
        (self.ring)();
    }

    fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::SeqCst)
    }
}

/// The work on one version of the file, which a newer one calls off.
struct Round<'a> {
    reporter: &'a Reporter,
    is_outdated: AtomicBool,
}

impl Progress for Round<'_> {
    fn begin(&self, stage: Stage) {
        self.reporter.tell(Update::Working(stage.describe(self.reporter.words)));
    }

    fn is_interrupted(&self) -> bool {
        self.reporter.is_stopped() || self.is_outdated.load(Ordering::SeqCst)
    }
}

struct Worker {
    /// The input that the next version is run on first.
    shown: Option<(String, Vec<Map>)>,
    was_wrong: bool,
    is_first: bool,
}

impl Worker {
    fn keep_watching(&mut self, request: &Request, reporter: &Reporter) {
        while !reporter.is_stopped() {
            let version = fs::read(&request.path).ok();
            let round = Round { reporter, is_outdated: AtomicBool::new(false) };
            thread::scope(|scope| {
                let work = || match request
                    .with_viewer(&round, reporter.words, |viewer| self.run(viewer, request, reporter))
                {
                    Ok(()) | Err(Error::Interrupted) => {}
                    Err(error) => reporter.tell(Update::Error(error.describe(reporter.words))),
                };
                if let Err(cause) = thread::Builder::new().spawn_scoped(scope, work) {
                    reporter.tell(Update::Error(cause.to_string()));
                }
                wait_for_save(&request.path, version.as_deref(), reporter);
                round.is_outdated.store(true, Ordering::SeqCst);
            });
        }
    }

    fn run(&mut self, viewer: &Viewer, request: &Request, reporter: &Reporter) -> Result<(), Error> {
        let words = viewer.words;
        let Some((name, maps)) = self.shown.clone() else {
            return self.show(viewer, viewer.view_failure_or_showpiece()?, None, reporter);
        };
        let viewing = viewer.view(&name, &maps, Some(&|opening| reporter.tell(Update::Opening(Box::new(opening)))))?;
        let (is_right, is_fixed) = (viewing.failure.is_none(), viewing.failure.is_none() && self.was_wrong);
        let remark = if is_fixed { words.watch_fixed() } else { words.watch_again() };
        let remark = Some(remark).filter(|_| !self.is_first);
        self.show(viewer, viewing, remark, reporter)?;
        // Someone who has named a map and got it right at once wants to watch that map.
        if is_fixed || (is_right && request.input.is_none()) {
            match viewer.view_failure()? {
                Ok(next) => self.show(
                    viewer,
                    next,
                    Some(if is_fixed { words.watch_next() } else { words.watch_again() }),
                    reporter,
                )?,
                Err(remark) if is_fixed => reporter.tell(Update::Remark(format!("{} {remark}", words.watch_fixed()))),
                Err(remark) => reporter.tell(Update::Remark(remark)),
            }
        }
        Ok(())
    }

    /// The run is on screen while a fix for it is looked for.
    fn show(
        &mut self,
        viewer: &Viewer,
        viewing: Viewing,
        remark: Option<String>,
        reporter: &Reporter,
    ) -> Result<(), Error> {
        let maps = viewing.failure.as_ref().map_or_else(|| vec![Map::clone(&viewing.map)], |it| it.trial.0.clone());
        // A file of several maps is given whole again, whichever of them is on show.
        let whole = self.shown.take().filter(|(name, _)| *name == viewing.map_name && !name.is_empty());
        *self = Self {
            shown: whole.or(Some((viewing.map_name.clone(), maps))),
            was_wrong: viewing.failure.is_some(),
            is_first: false,
        };
        let (failure, fault, remark) =
            (viewing.failure.clone(), viewing.fault.clone(), viewing.remark.clone().or(remark));
        reporter.tell(Update::Run(Box::new(Viewing { remark, ..viewing })));
        if let Some(standing) = viewer.standing(failure.as_ref())? {
            reporter.tell(Update::Remark(standing));
        }
        if failure.is_some() {
            let fixing = viewer.fix(failure.as_ref(), fault.as_ref(), Effort::Full)?;
            let (source, words) = (viewer.source, viewer.words);
            reporter.tell(match fixing.fix() {
                Some(fix) => Update::Fix {
                    hint: Some(format!("{} {}", fix.hint(source, words), words.fix_by_key())),
                    change: Some(fix.describe(source, words)),
                },
                None => Update::Fix { hint: fixing.describe(source, words), change: None },
            });
        }
        Ok(())
    }
}

/// Compares the bytes, since editors save in many ways: in place, by renaming, and by deleting first.
fn wait_for_save(path: &Path, version: Option<&[u8]>, reporter: &Reporter) {
    let mut last = version.map(<[u8]>::to_vec);
    while !reporter.is_stopped() {
        thread::park_timeout(LOOK_EVERY);
        let now = fs::read(path).ok();
        // A save that is still under way is not yet the same twice running.
        if now.is_some() && now.as_deref() != version && now == last {
            return;
        }
        last = now;
    }
}
