//! Runs one program on many inputs, on all cores, with results that do not depend on which run ends first.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::{Options, Watcher};
use crate::judge::{Failure, Trial, Verdict};
use crate::program::{End, Limits, Program, Run, Scratch, Trouble};

#[derive(Clone, Copy)]
pub(super) struct Bench<'a> {
    pub program: &'a Program,
    pub options: &'a Options,
    pub scratch: &'a Scratch,
    pub watcher: &'a dyn Watcher,
    pub strictness: Strictness,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Strictness {
    Judge,
    /// An answer passes however it is printed, so that a flaw in the printing hides none in the search.
    SearchOnly,
}

/// How much of the time limit a run gets.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Patience {
    /// A run among others is only suspected when this runs out, so half is enough.
    Half,
    Full,
}

impl Options {
    /// The defaults are generous, since judges give slow languages extra time and memory.
    pub(crate) fn limits(&self, cells: usize) -> Limits {
        let seconds = match cells {
            ..=400 => 2,
            401..=10_000 => 10,
            _ => 20,
        };
        let mebibytes = if *self.problem.sides.end() > 100 { 1024 } else { 256 };
        Limits {
            time: self.time_limit.unwrap_or(Duration::from_secs(seconds)),
            memory: self.memory_limit.unwrap_or(mebibytes) << 20,
        }
    }
}

impl Bench<'_> {
    fn run(
        &self,
        input: &str,
        cells: usize,
        patience: Patience,
        is_needless: &dyn Fn() -> bool,
    ) -> Result<Run, Trouble> {
        let limits = self.options.limits(cells);
        let limits = Limits { time: if patience == Patience::Half { limits.time / 2 } else { limits.time }, ..limits };
        let run =
            self.program.run(input, limits, self.scratch.path(), &|| self.watcher.is_interrupted() || is_needless());
        if self.watcher.is_interrupted() {
            return Err(Trouble::Interrupted);
        }
        run.map_err(|cause| Trouble::CannotStart { command: self.program.command.clone(), cause })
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
                let is_slow = run.end == End::OutOfTime;
                let index = rest.iter().position(|other| std::ptr::eq(other, trial));
                finished.lock().unwrap_or_else(PoisonError::into_inner).push((index, run));
                is_slow.then_some(())
            })?;
            let mut finished = finished.into_inner().unwrap_or_else(PoisonError::into_inner);
            finished.sort_by_key(|(index, _)| *index);
            runs.extend(finished.into_iter().take(slow.map_or(rest.len(), |(index, ())| index)).map(|(_, run)| run));
            if let Some(trial) = slow.map(|(index, ())| &rest[index]) {
                runs.push(self.run(&trial.input(), trial.cells(), Patience::Full, &|| false)?);
                if runs.last().is_some_and(|run| run.end == End::OutOfTime) {
                    break;
                }
            }
        }
        Ok(runs)
    }

    /// Runs the program on `input` with nothing beside it, and judges it as an answer to `trial`.
    pub(super) fn alone(&self, input: &str, trial: &Trial) -> Result<Option<Failure>, Trouble> {
        self.scratch.sweep();
        Ok(self.judge(trial, &self.run(input, trial.cells(), Patience::Full, &|| false)?))
    }

    /// The first of `trials` in whose run `examine` finds something, and its index.
    pub(super) fn first<T: Send>(
        &self,
        trials: &[Trial],
        examine: impl Fn(&Trial, Run) -> Option<T> + Sync,
    ) -> Result<Option<(usize, T)>, Trouble> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(trials.len()));
        let findings = Mutex::new(Vec::new());
        let work = || {
            while let Some(index) = Some(next.fetch_add(1, SeqCst)).filter(|index| *index < end.load(SeqCst)) {
                let trial = &trials[index];
                let finding =
                    match self.run(&trial.input(), trial.cells(), Patience::Half, &|| index > end.load(SeqCst)) {
                        Ok(Run { end: End::CalledOff, .. }) => None,
                        Ok(run) => examine(trial, run).map(Ok),
                        Err(trouble) => Some(Err(trouble)),
                    };
                self.watcher.ran();
                if let Some(finding) = finding {
                    end.fetch_min(index, SeqCst);
                    findings.lock().unwrap_or_else(PoisonError::into_inner).push((index, finding));
                }
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..std::thread::available_parallelism().map_or(1, usize::from) {
                let _ = std::thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        let first =
            findings.into_inner().unwrap_or_else(PoisonError::into_inner).into_iter().min_by_key(|(index, _)| *index);
        first.map(|(index, finding)| finding.map(|finding| (index, finding))).transpose()
    }

    /// The first trial that fails, and its index. A timeout counts only if it happens again alone.
    pub(super) fn first_failure(&self, trials: &[Trial]) -> Result<Option<(usize, Failure)>, Trouble> {
        let mut from = 0;
        while let Some((index, suspect)) = self.first(&trials[from..], |trial, run| self.judge(trial, &run))? {
            if let Some(failure) = self.confirm(suspect)? {
                return Ok(Some((from + index, failure)));
            }
            from += index + 1;
        }
        Ok(None)
    }

    pub(super) fn confirm(&self, suspect: Failure) -> Result<Option<Failure>, Trouble> {
        if suspect.verdict == Verdict::TimeLimit {
            self.alone(&suspect.trial.input(), &suspect.trial)
        } else {
            Ok(Some(suspect))
        }
    }
}
