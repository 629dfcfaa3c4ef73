//! Runs the mutations of a wrong program, to find one with which it passes.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use rayon::join;

use super::mutation::Mutation;
use super::operators::mutations;
use super::variants::Variants;
use crate::checker::judge::{Failure, Options, Pools, Runner, Suite, Trial, first_found};
use crate::checker::lang::Source;
use crate::checker::run::{Error, Job, Limits, Mode, Stage, Workspace, build, locked, overflows};
use crate::runs::trace::LineNumber;

/// A change with which the program has passed every map that was tried.
#[derive(Clone, Debug)]
pub(crate) struct Fix {
    pub mutation: Mutation,
    pub maps: usize,
    /// Whether a check has larger maps than those.
    pub has_skipped_large: bool,
}

/// What came of the search for a fix.
#[derive(Clone, Debug, Default)]
pub(crate) enum Fixing {
    #[default]
    NoneFound,
    Found(Fix),
    /// None was tried, since programs cannot be confined here, for this reason.
    Unconfined(Option<String>),
}

impl Fixing {
    pub(crate) fn fix(&self) -> Option<&Fix> {
        if let Self::Found(fix) = self { Some(fix) } else { None }
    }
}

/// How long a fix is looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effort {
    /// About as long as a passing check takes, since the fix is only to bear out a line.
    Quick,
    Full,
}

impl Effort {
    /// The most changes, and the CPU time for all of their runs.
    fn budget(self) -> (usize, Duration) {
        match self {
            Self::Quick => (250, Duration::from_secs(2)),
            Self::Full => (1500, Duration::from_secs(15)),
        }
    }
}

/// On larger maps a thousand runs take too long.
const MOST_CELLS: usize = 2500;
/// Besides those of a check, since among so many changes some will pass an easy test by luck.
const MORE_MAPS: usize = 100;

/// The mutations near the `suspect` line are tried first.
pub(crate) fn find_fix(
    workspace: &Workspace,
    source: &Source,
    (options, suite): (&Options, &Suite),
    failure: &Failure,
    suspect: Option<LineNumber>,
    effort: Effort,
) -> Result<Fixing, Error> {
    let (most_changes, most_cpu) = effort.budget();
    let Some(tree) = source.tree().filter(|_| failure.trial.cells() <= MOST_CELLS) else {
        return Ok(Fixing::NoneFound);
    };
    // A changed copy does what its author never tried.
    if let Err(Error::NoConfinement(reason)) = workspace.confinement.permit_foreign_code() {
        return Ok(Fixing::Unconfined(reason));
    }
    workspace.progress.begin(Stage::Fixing);
    let build_all = || {
        let mut all = mutations(&tree, options.problem);
        // The line that opens an input file is not built as its author wrote it.
        all.retain(|mutation| source.input_file.is_none_or(|file| file != mutation.line));
        all.sort_by_key(|mutation| rank(mutation, suspect));
        keep_likeliest(&mut all, most_changes);
        if all.is_empty() { Ok(None) } else { Variants::build(source, &tree, all, workspace) }
    };
    let (variants, trials) = join(build_all, || trials_with(failure, suite));
    let Some(variants) = variants? else { return Ok(Fixing::NoneFound) };
    let limits = Limits { time: tree.grammar.variants.time, ..options.allowed(0) };
    let screening = Screening::new(workspace, &variants, &trials, limits, most_cpu);
    // Built in this way it may not fail at all, as when it reads a variable that was never set.
    if screening.passes(None, &failure.trial, &|| false)? || screening.has_stalled() {
        return Ok(Fixing::NoneFound);
    }
    /// Each costs a build.
    const MOST_CONFIRMATIONS: usize = 4;
    let mut from = 0;
    for _ in 0..MOST_CONFIRMATIONS {
        let Some(index) = screening.first_survivor(from)? else { break };
        let mutation = variants.mutations[index].clone();
        let changed = Source { code: mutation.applied_to(&source.code), ..source.clone() };
        if tree.grammar.is_script
            || holds_when_built(workspace, &changed, options, &screening.hardest())?
                && (effort == Effort::Quick || !leaves_an_array(workspace, [source, &changed], &failure.trial, limits)?)
        {
            let has_skipped_large = suite.trials.iter().any(|trial| trial.cells() > MOST_CELLS);
            return Ok(Fixing::Found(Fix { mutation, maps: trials.len(), has_skipped_large }));
        }
        from = index + 1;
    }
    Ok(Fixing::NoneFound)
}

/// The failing one comes first.
fn trials_with(failure: &Failure, suite: &Suite) -> Vec<Trial> {
    let more = suite.tiny_maps().take(MORE_MAPS).map(|map| Trial(vec![map]));
    let own = suite.trials.iter().filter(|trial| trial.cells() <= MOST_CELLS).cloned();
    [failure.trial.clone()].into_iter().chain(own.chain(more).filter(|trial| *trial != failure.trial)).collect()
}

/// A change has passed every map as one branch of a compiled program. This sees that it is the same when built by itself.
fn holds_when_built(
    workspace: &Workspace,
    source: &Source,
    options: &Options,
    trials: &[Trial],
) -> Result<bool, Error> {
    let program = &match build(workspace, source, Mode::Plain) {
        Err(error) if error.is_build_error() => return Ok(false),
        built => built?,
    };
    Ok(Runner::new(program, &Pools::default(), options, *workspace).first_failure(trials)?.is_none())
}

/// Whether the change makes a line use an index out of bounds. In C that can pass every map, and is still no advice.
fn leaves_an_array(
    workspace: &Workspace,
    [old, new]: [&Source; 2],
    trial: &Trial,
    limits: Limits,
) -> Result<bool, Error> {
    let limits = Limits { time: Duration::from_secs(2), ..limits };
    let after = overflows(workspace, new, &trial.input(), limits)?;
    if after.is_empty() {
        return Ok(false);
    }
    let before = overflows(workspace, old, &trial.input(), limits)?;
    Ok(after.iter().any(|it| before.iter().all(|known| known.line != it.line)))
}

/// Names and numbers can be swapped in so many ways that they would crowd out the other operators.
fn keep_likeliest(ranked: &mut Vec<Mutation>, most: usize) {
    const OF_EACH: usize = 6;
    let (mut counts, mut place) = (HashMap::<&str, usize>::new(), 0);
    ranked.retain(|mutation| {
        let count = counts.entry(mutation.operator).or_default();
        (*count, place) = (*count + 1, place + 1);
        place <= most || *count <= OF_EACH
    });
}

/// The order in which changes are tried.
fn rank(mutation: &Mutation, suspect: Option<LineNumber>) -> (i32, u32) {
    const NEAR: u32 = 3;
    /// As oddness.
    const FAR: i32 = 4;
    let distance = suspect.map_or(0, |line| line.0.abs_diff(mutation.line.0));
    (mutation.oddness + if distance > NEAR { FAR } else { 0 }, distance)
}

/// Runs each change until a map catches it, which mostly is the first.
struct Screening<'a> {
    workspace: &'a Workspace<'a>,
    variants: &'a Variants<'a>,
    failing: &'a Trial,
    /// The one that has last caught a change comes first, as it may well catch the next.
    others: Mutex<Vec<&'a Trial>>,
    limits: Limits,
    cpu: Mutex<Duration>,
    most_cpu: Duration,
}

impl<'a> Screening<'a> {
    fn new(
        workspace: &'a Workspace,
        variants: &'a Variants,
        trials: &'a [Trial],
        limits: Limits,
        most_cpu: Duration,
    ) -> Self {
        const SMALL: usize = 120;
        // The largest of the small maps catch the most, for the time that they take.
        let mut others: Vec<&Trial> = trials.iter().skip(1).collect();
        others.sort_by_key(|trial| trial.cells().abs_diff(SMALL) + if trial.cells() > SMALL { SMALL } else { 0 });
        Self {
            workspace,
            variants,
            failing: &trials[0],
            others: Mutex::new(others),
            limits,
            cpu: Mutex::default(),
            most_cpu,
        }
    }

    fn add(&self, trial: &'a Trial) {
        let mut others = locked(&self.others);
        others.retain(|other| *other != trial);
        others.insert(0, trial);
    }

    /// The failing trial, and the few that have last caught a change.
    fn hardest(&self) -> Vec<Trial> {
        const FEW: usize = 3;
        [self.failing].into_iter().chain(locked(&self.others).iter().copied().take(FEW)).cloned().collect()
    }

    /// After the first run: whether even that took all of its time.
    fn has_stalled(&self) -> bool {
        *locked(&self.cpu) >= self.limits.time
    }

    fn passes(&self, mutation: Option<usize>, trial: &Trial, is_needless: &dyn Fn() -> bool) -> Result<bool, Error> {
        let Workspace { scratch, progress, .. } = self.workspace;
        let is_called_off = &|| progress.is_interrupted() || is_needless();
        let job =
            Job { input: &trial.input(), limits: self.limits, scratch: scratch.path(), is_called_off, orders: None };
        let run = self.variants.run(mutation, trial.cells(), job)?;
        if progress.is_interrupted() {
            return Err(Error::Interrupted);
        }
        let Some(run) = run else { return Ok(false) };
        *locked(&self.cpu) += if run.is_too_slow() { self.limits.time } else { run.cpu };
        Ok(run.is_success() && trial.judge(&run).is_none())
    }

    /// A quick test, which few wrong changes pass.
    fn is_promising(&self, mutation: usize, is_needless: &dyn Fn() -> bool) -> Result<bool, Error> {
        if *locked(&self.cpu) > self.most_cpu {
            return Ok(false);
        }
        for trial in self.hardest() {
            if !self.passes(Some(mutation), &trial, is_needless)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn survives(&self, mutation: usize) -> Result<bool, Error> {
        let others = locked(&self.others).clone();
        let caught = first_found(others.len(), |index, is_needless| {
            self.passes(Some(mutation), others[index], is_needless).map(|passes| (!passes).then_some(())).transpose()
        });
        let Some((index, found)) = caught else { return Ok(true) };
        self.add(others[index]);
        found.map(|()| false)
    }

    /// All cores look for a promising change, and then all try that one. So none works on after a fix has turned up.
    fn first_survivor(&self, mut from: usize) -> Result<Option<usize>, Error> {
        while let Some((index, found)) = first_found(self.variants.mutations.len() - from, |index, is_needless| {
            self.is_promising(from + index, is_needless).map(|is_promising| is_promising.then_some(())).transpose()
        }) {
            found?;
            if self.survives(from + index)? {
                return Ok(Some(from + index));
            }
            from += index + 1;
        }
        Ok(None)
    }
}
