//! Runs one program on many inputs, on all cores, with results that do not depend on which run ends first.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::first_found::first_found;
use super::options::Options;
use super::shapes::Shape;
use super::verdict::{Failure, Trial, Verdict};
use crate::checker::run::{End, Error, Job, Limits, Program, Run, WarmPool, Workspace, locked};

/// The quicker ways of running a program.
#[derive(Default)]
pub(crate) struct Pools {
    host: Option<WarmPool>,
    repeater: Option<WarmPool>,
    /// Whether a run that was stopped early has turned out to end in time. To stop more of them would only waste them.
    is_slow: AtomicBool,
}

impl Pools {
    pub(crate) fn new(program: &Program, host: Option<WarmPool>) -> Self {
        Self { host, repeater: WarmPool::repeating(program), ..Self::default() }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Runner<'a> {
    pub program: &'a Program,
    pub pools: &'a Pools,
    pub options: &'a Options,
    pub workspace: Workspace<'a>,
    /// A run that can only raise a suspicion gets its time divided by this. With `None` it gets its map's share.
    pub haste: Option<u32>,
    /// Whether each run has to be a process of its own.
    pub is_cold: bool,
    /// Whether a warm run's crash will do. Otherwise it is run again, for its status and its message.
    pub is_cursory: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Rigor {
    /// A run that can only raise a suspicion. It may be a warm one, and gets less time.
    Screening,
    /// In a process of its own, with all of the time, for its time and its memory.
    Measuring,
    /// The same, and started by floodstep itself.
    Verdict,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(program: &'a Program, pools: &'a Pools, options: &'a Options, workspace: Workspace<'a>) -> Self {
        Self { program, pools, options, workspace, haste: None, is_cold: false, is_cursory: false }
    }

    fn run(&self, input: &str, cells: usize, rigor: Rigor, is_needless: &dyn Fn() -> bool) -> Result<Run, Error> {
        let time = match self.haste {
            _ if rigor != Rigor::Screening => self.options.limits(cells).time,
            _ if self.pools.is_slow.load(Ordering::SeqCst) => self.options.allowed(cells).time,
            Some(haste) => self.options.screening(cells).time / haste,
            None => self.options.share(cells),
        };
        let limits = Limits { time, ..self.options.allowed(cells) };
        let is_called_off = &|| self.workspace.progress.is_interrupted() || is_needless();
        let job = Job { input, limits, scratch: self.workspace.scratch.path(), is_called_off, orders: None };
        let host = self.pools.host.as_ref().filter(|_| rigor == Rigor::Screening && self.is_hosted(cells));
        let pool = host.or(self.pools.repeater.as_ref()).filter(|_| rigor != Rigor::Verdict && !self.is_cold);
        let warm = pool.and_then(|pool| pool.run(job)).filter(|run| run.end != End::Failed || self.is_cursory);
        let run = warm.map_or_else(|| self.program.run(job), Ok);
        if self.workspace.progress.is_interrupted() { Err(Error::Interrupted) } else { run }
    }

    /// In a fresh process, with nothing beside it.
    pub(crate) fn run_alone(&self, input: &str, cells: usize) -> Result<Run, Error> {
        self.workspace.scratch.sweep();
        self.run(input, cells, Rigor::Verdict, &|| false)
    }

    /// On a large map starting up is nothing beside the search, and a host's memory would blur the program's.
    pub(crate) fn is_hosted(&self, cells: usize) -> bool {
        const WORTH_A_HOST: usize = 200_000;
        self.pools.host.is_some() && cells <= WORTH_A_HOST
    }

    pub(crate) fn measure(&self, trial: &Trial) -> Result<Run, Error> {
        self.run(&trial.input(), trial.cells(), Rigor::Measuring, &|| false)
    }

    /// The run on each trial. One that runs out of time among the others is repeated alone, though not for long
    /// enough to prove a hang. The list ends at the first that then breaks down too, since more would take long.
    pub(crate) fn all(&self, trials: &[Trial]) -> Result<Vec<Run>, Error> {
        let mut runs = Vec::new();
        while runs.len() < trials.len() {
            let (rest, finished) = (&trials[runs.len()..], Mutex::new(Vec::new()));
            let slow = self.first(rest, |trial, run| {
                let is_slow = run.is_too_slow();
                let index = rest.iter().position(|other| std::ptr::eq(other, trial));
                locked(&finished).push((index, run));
                is_slow.then_some(())
            })?;
            let mut finished = std::mem::take(&mut *locked(&finished));
            finished.sort_by_key(|(index, _)| *index);
            runs.extend(finished.into_iter().take(slow.map_or(rest.len(), |(index, ())| index)).map(|(_, run)| run));
            if let Some(trial) = slow.map(|(index, ())| &rest[index]) {
                let alone = Self { haste: Some(1), is_cold: true, ..*self };
                runs.push(alone.run(&trial.input(), trial.cells(), Rigor::Screening, &|| false)?);
                if runs.last().is_some_and(|run| !run.is_success()) {
                    break;
                }
            }
        }
        Ok(runs)
    }

    /// Runs the program on `input` with nothing beside it, and judges it as an answer to `trial`.
    pub(crate) fn alone(&self, input: &str, trial: &Trial) -> Result<Option<Failure>, Error> {
        Ok(trial.judge(&self.run_alone(input, trial.cells())?))
    }

    /// The first of `trials` in whose run `examine` finds something, and its index.
    pub(crate) fn first<T: Send>(
        &self,
        trials: &[Trial],
        examine: impl Fn(&Trial, Run) -> Option<T> + Sync,
    ) -> Result<Option<(usize, T)>, Error> {
        let first = first_found(trials.len(), |index, is_needless| {
            let trial = &trials[index];
            let run = self.run(&trial.input(), trial.cells(), Rigor::Screening, is_needless);
            self.workspace.progress.advance();
            match run {
                Ok(Run { end: End::CalledOff, .. }) => None,
                Ok(run) => examine(trial, run).map(Ok),
                Err(error) => Some(Err(error)),
            }
        });
        first.map(|(index, finding)| finding.map(|finding| (index, finding))).transpose()
    }

    /// The first trial that fails in a fresh process, and how many have passed before it. A timeout counts only if it
    /// happens again alone. A program that falls behind is given the largest map next, so the trials go smallest first.
    pub(crate) fn first_failure(&self, trials: &[Trial]) -> Result<Option<(usize, Failure)>, Error> {
        self.first_failure_noting(trials, |_, _| {})
    }

    /// The same, and each run that passes is shown to `note`.
    pub(crate) fn first_failure_noting(
        &self,
        trials: &[Trial],
        note: impl Fn(&Trial, &Run) + Sync,
    ) -> Result<Option<(usize, Failure)>, Error> {
        let judge = |trial: &Trial, run: Run| {
            let failure = trial.judge(&run);
            if failure.is_none() {
                note(trial, &run);
            }
            failure
        };
        const WORTH_A_LOOK: usize = 2500;
        let mut from = 0;
        let mut tried_early = Vec::new();
        // Otherwise it would creep through every size in between, and be just in time on each.
        let mut fails_at_full_size = |suspect: &Failure| -> Result<Option<Failure>, Error> {
            let Some(trial) = largest_like(suspect, trials).filter(|it| !tried_early.contains(it)) else {
                return Ok(None);
            };
            tried_early.push(trial);
            Ok(self.alone(&trial.input(), trial)?.filter(Failure::is_over_a_limit))
        };
        while let Some((index, suspect)) = self.first(&trials[from..], judge)? {
            from += index;
            // A map of this size is not shown anyway, so a failure on it is worth no more than one on the largest.
            let is_unseen = suspect.verdict == Verdict::TimeLimit && suspect.map().size().cells() > WORTH_A_LOOK;
            if is_unseen && let Some(failure) = fails_at_full_size(&suspect)? {
                return Ok(Some((from, failure)));
            }
            let run = self.run_alone(&suspect.trial.input(), suspect.trial.cells())?;
            let was_only_slow = suspect.verdict == Verdict::TimeLimit && !run.is_too_slow();
            let is_behind = run.cpu > self.options.share(suspect.trial.cells());
            self.pools.is_slow.fetch_or(was_only_slow, Ordering::SeqCst);
            match judge(&suspect.trial, run) {
                Some(failure) => return Ok(Some((from, failure))),
                None if was_only_slow => from += 1,
                // Either the warm run was to blame, or the program is unsteady. Fresh processes will tell.
                None if self.pools.host.iter().chain(&self.pools.repeater).any(WarmPool::distrust) => continue,
                None => return Ok(Some((from, suspect))),
            }
            if is_behind && let Some(failure) = fails_at_full_size(&suspect)? {
                return Ok(Some((from, failure)));
            }
        }
        Ok(None)
    }

    pub(crate) fn confirm(&self, suspect: &Failure) -> Result<Option<Failure>, Error> {
        self.alone(&suspect.trial.input(), &suspect.trial)
    }

    /// Whether the program passes now and then on the input that it has just failed.
    pub(crate) fn is_unsteady(&self, failure: &Failure) -> Result<bool, Error> {
        const REPEATS: usize = 6;
        let repeats = vec![failure.trial.clone(); if failure.run.cpu < Duration::from_secs(1) { REPEATS } else { 1 }];
        let passes = |trial: &Trial, run| trial.judge(&run).is_none().then_some(());
        let is_quick = matches!(failure.verdict, Verdict::WrongAnswer | Verdict::Crash);
        Ok(is_quick && Self { is_cold: true, ..*self }.first(&repeats, passes)?.is_some())
    }

    /// It took nothing from standard input, and does the very same when that is empty.
    pub(crate) fn ignores_input(&self, failure: &Failure) -> Result<bool, Error> {
        if failure.run.has_read || !matches!(failure.verdict, Verdict::WrongAnswer | Verdict::Crash) {
            return Ok(false);
        }
        let (run, starved) = (&failure.run, self.run_alone("", 0)?);
        Ok((starved.end, &starved.output, &starved.errors) == (run.end, &run.output, &run.errors))
    }
}

/// The last trial of one map, and of the suspect's shape if it has one, if that is larger than the suspect's.
fn largest_like<'t>(suspect: &Failure, trials: &'t [Trial]) -> Option<&'t Trial> {
    let larger = || trials.iter().rev().filter(|it| it.0.len() == 1 && it.cells() > suspect.trial.cells());
    let (shape, most) = (Shape::of(suspect.map()), larger().next()?);
    larger()
        .take_while(|it| it.cells() == most.cells())
        .find(|it| shape.is_some() && Shape::of(&it.0[0]) == shape)
        .or(Some(most))
}
