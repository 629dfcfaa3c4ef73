//! Runs one program on many inputs, on all cores, with results that do not depend on which run ends first.

use std::sync::Mutex;
use std::time::Duration;

use super::{Options, Watcher};
use crate::judge::{Failure, Trial, Verdict};
use crate::program::{End, Job, Limits, Program, Run, Scratch, Trouble, WarmPool, locked};
use crate::threads::first_found;

#[derive(Clone, Copy)]
pub(super) struct Bench<'a> {
    pub program: &'a Program,
    pub warm: Option<&'a WarmPool>,
    pub options: &'a Options,
    pub scratch: &'a Scratch,
    pub watcher: &'a dyn Watcher,
    pub strictness: Strictness,
    /// A run that can only raise a suspicion gets the time limit divided by this.
    pub haste: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Strictness {
    Judge,
    /// An answer passes however it is printed, so that a flaw in the printing hides none in the search.
    SearchOnly,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Rigor {
    /// A run that can only raise a suspicion. It may be a warm one, and gets less time.
    Screening,
    /// In a fresh process, with all of the time.
    Verdict,
}

impl Options {
    /// The defaults are generous, since judges give slow languages extra time and memory.
    pub(crate) fn limits(&self, cells: usize) -> Limits {
        let seconds = match cells {
            ..=400 => 2,
            401..=10_000 => 10,
            _ => 20 * cells.div_ceil(1_000_000) as u64,
        };
        let mebibytes = if *self.problem.sides.end() > 100 { 1024 } else { 256 };
        Limits {
            time: self.time_limit.unwrap_or(Duration::from_secs(seconds)),
            memory: self.memory_limit.unwrap_or(mebibytes) << 20,
        }
    }
}

impl<'a> Bench<'a> {
    pub(super) fn new(
        program: &'a Program,
        warm: Option<&'a WarmPool>,
        options: &'a Options,
        scratch: &'a Scratch,
        watcher: &'a dyn Watcher,
    ) -> Self {
        Self { program, warm, options, scratch, watcher, strictness: Strictness::Judge, haste: 2 }
    }

    fn run(&self, input: &str, cells: usize, rigor: Rigor, is_needless: &dyn Fn() -> bool) -> Result<Run, Trouble> {
        let limits = self.options.limits(cells);
        let limits =
            Limits { time: if rigor == Rigor::Screening { limits.time / self.haste } else { limits.time }, ..limits };
        let is_called_off = &|| self.watcher.is_interrupted() || is_needless();
        let job = Job { input, limits, scratch: self.scratch.path(), is_called_off, orders: None };
        let warm_run = self.warm.filter(|_| rigor == Rigor::Screening).and_then(|warm| warm.run(job));
        let run = warm_run.map_or_else(|| self.program.run(job), Ok);
        if self.watcher.is_interrupted() { Err(Trouble::Interrupted) } else { run }
    }

    /// In a fresh process, with nothing beside it.
    pub(super) fn run_alone(&self, input: &str, cells: usize) -> Result<Run, Trouble> {
        self.scratch.sweep();
        self.run(input, cells, Rigor::Verdict, &|| false)
    }

    pub(super) fn judge(&self, trial: &Trial, run: &Run) -> Option<Failure> {
        let counts = |failure: &Failure| trial.0.len() == 1 && failure.is_search_wrong();
        trial.judge(run).filter(|failure| self.strictness == Strictness::Judge || counts(failure))
    }

    /// The run on each trial. One that runs out of time among the others is repeated alone. The list ends at the first
    /// that does so again, since more of those would take long.
    pub(super) fn all(&self, trials: &[Trial]) -> Result<Vec<Run>, Trouble> {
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
                runs.push(self.run_alone(&trial.input(), trial.cells())?);
                if runs.last().is_some_and(Run::is_too_slow) {
                    break;
                }
            }
        }
        Ok(runs)
    }

    /// Runs the program on `input` with nothing beside it, and judges it as an answer to `trial`.
    pub(super) fn alone(&self, input: &str, trial: &Trial) -> Result<Option<Failure>, Trouble> {
        Ok(self.judge(trial, &self.run_alone(input, trial.cells())?))
    }

    /// The first of `trials` in whose run `examine` finds something, and its index.
    pub(super) fn first<T: Send>(
        &self,
        trials: &[Trial],
        examine: impl Fn(&Trial, Run) -> Option<T> + Sync,
    ) -> Result<Option<(usize, T)>, Trouble> {
        let first = first_found(trials.len(), |index, is_needless| {
            let trial = &trials[index];
            let run = self.run(&trial.input(), trial.cells(), Rigor::Screening, is_needless);
            self.watcher.ran();
            match run {
                Ok(Run { end: End::CalledOff, .. }) => None,
                Ok(run) => examine(trial, run).map(Ok),
                Err(trouble) => Some(Err(trouble)),
            }
        });
        first.map(|(index, finding)| finding.map(|finding| (index, finding))).transpose()
    }

    /// The first trial that fails in a fresh process, and its index. A timeout counts only if it happens again alone.
    pub(super) fn first_failure(&self, trials: &[Trial]) -> Result<Option<(usize, Failure)>, Trouble> {
        let mut from = 0;
        while let Some((index, suspect)) = self.first(&trials[from..], |trial, run| self.judge(trial, &run))? {
            from += index;
            match self.confirm(&suspect)? {
                Some(failure) => return Ok(Some((from, failure))),
                None if suspect.verdict == Verdict::TimeLimit => from += 1,
                // Either the warm run was to blame, or the program is unsteady. Fresh processes will tell.
                None if self.warm.is_some_and(WarmPool::distrust) => {}
                None => return Ok(Some((from, suspect))),
            }
        }
        Ok(None)
    }

    pub(super) fn confirm(&self, suspect: &Failure) -> Result<Option<Failure>, Trouble> {
        self.alone(&suspect.trial.input(), &suspect.trial)
    }

    /// Whether the program passes now and then on the input that it has just failed.
    pub(super) fn is_unsteady(&self, failure: &Failure) -> Result<bool, Trouble> {
        const REPEATS: usize = 6;
        let repeats = vec![failure.trial.clone(); if failure.run.cpu < Duration::from_secs(1) { REPEATS } else { 1 }];
        let passes = |trial: &Trial, run| self.judge(trial, &run).is_none().then_some(());
        let is_quick = matches!(failure.verdict, Verdict::WrongAnswer | Verdict::Crash);
        Ok(is_quick && Self { warm: None, ..*self }.first(&repeats, passes)?.is_some())
    }

    /// It took nothing from standard input, and does the very same when that is empty.
    pub(super) fn ignores_input(&self, failure: &Failure) -> Result<bool, Trouble> {
        if failure.run.has_read || !matches!(failure.verdict, Verdict::WrongAnswer | Verdict::Crash) {
            return Ok(false);
        }
        let (run, starved) = (&failure.run, self.run_alone("", 0)?);
        Ok((starved.end, &starved.output, &starved.errors) == (run.end, &run.output, &run.errors))
    }
}
