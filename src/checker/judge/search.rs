//! Looks for an input on which a program fails, and makes it as small as it gets.

use std::borrow::Cow;
use std::sync::Mutex;
use std::time::Duration;

use super::runner::Runner;
use super::shrink::shrink;
use super::suite::Suite;
use super::verdict::{Failure, Trial};
use crate::checker::run::{Error, Run, Stage, locked};

pub(crate) struct Search {
    /// The inputs tried, up to and including the first that failed.
    pub tried: usize,
    pub found: Option<Found>,
    /// For a program that has passed.
    pub cost: Option<Cost>,
}

/// The most that any run has used.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cost {
    /// That of the run which came closest to its limit, and the cells of its input.
    pub cpu: Duration,
    pub cells: usize,
    /// In bytes, if it could be measured.
    pub memory: Option<u64>,
}

/// The first failure, and what shrinking has made of it.
pub(crate) struct Found {
    pub first: Failure,
    pub smallest: Failure,
    /// Whether shrinking went on until nothing could be taken away.
    pub is_minimal: bool,
}

/// `vet` fails for a failure that is not the program's own.
pub(crate) fn search(
    runner: &Runner,
    suite: &Suite,
    vet: impl Fn(&Failure) -> Result<(), Error>,
) -> Result<Search, Error> {
    let (progress, mut tried) = (runner.workspace.progress, 0);
    progress.begin(Stage::Searching { trials: suite.len() });
    let (slowest, memory) = (Mutex::new(None::<(f64, Trial, Duration)>), Mutex::new(None));
    let note = |trial: &Trial, run: &Run| {
        let (share, mut known) =
            (run.cpu.div_duration_f64(runner.options.allowed(trial.cells()).time), locked(&slowest));
        // A host may not tell the time of a short run, and then the larger map counts as the slower.
        if known.as_ref().is_none_or(|(most, other, _)| (share, trial.cells()) > (*most, other.cells())) {
            *known = Some((share, trial.clone(), run.cpu));
        }
        let mut peak = locked(&memory);
        *peak = run.memory.max(*peak);
    };
    for batch in [Cow::from(&suite.trials)].into_iter().chain(suite.later_batches().map(Cow::from)) {
        if let Some((index, first)) = runner.first_failure_noting(&batch, note)? {
            vet(&first)?;
            progress.begin(Stage::Shrinking);
            let (smallest, is_minimal) = shrink(runner, &first)?;
            if smallest.trial != first.trial {
                vet(&smallest)?;
            }
            return Ok(Search {
                tried: tried + index + 1,
                found: Some(Found { first, smallest, is_minimal }),
                cost: None,
            });
        }
        tried += batch.len();
    }
    // A host leaves out starting up, so a small map is run once more in a process of its own.
    let measured = |(_, trial, cpu): (f64, Trial, Duration)| -> Result<Cost, Error> {
        let alone = runner.is_hosted(trial.cells()).then(|| runner.measure(&trial)).transpose()?;
        let memory = alone.as_ref().and_then(|run| run.memory).max(*locked(&memory));
        Ok(Cost { cpu: alone.map_or(cpu, |run| run.cpu), cells: trial.cells(), memory })
    };
    let slowest = locked(&slowest).take();
    Ok(Search { tried, found: None, cost: slowest.map(measured).transpose()? })
}
