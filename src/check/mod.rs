//! Looks for a map on which someone's program is wrong, makes it as small as it gets, and says why it is wrong.

mod bench;
mod common;
mod describe;
mod diagnose;
mod explain;
mod shrink;
mod suite;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use bench::{Bench, Strictness};
use common::InCommon;
use diagnose::Diagnosis;
pub(crate) use explain::{Explanation, LocatedFault};
use suite::Suite;

use crate::judge::Failure;
use crate::map::Problem;
use crate::program::{Flavor, Program, Scratch, Source, Trouble, Workshop};
use crate::text::Words;

pub(crate) enum Subject {
    Source(PathBuf),
    Command(OsString, Vec<OsString>),
}

pub(crate) struct Options {
    pub problem: &'static Problem,
    pub seed: u64,
    pub random_maps: usize,
    pub time_limit: Option<Duration>,
    /// In MiB.
    pub memory_limit: Option<u64>,
}

impl Options {
    pub(crate) const RANDOM_MAPS: u32 = 100;

    pub(crate) fn usual(problem: &'static Problem) -> Self {
        Self { problem, seed: 0, random_maps: Self::RANDOM_MAPS as usize, time_limit: None, memory_limit: None }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Stage {
    Building,
    Searching { trials: usize },
    Shrinking,
    Explaining,
    Following,
}

/// Whoever shows the progress, and may call the check off.
pub(crate) trait Watcher: Sync {
    fn begin(&self, stage: Stage);
    fn ran(&self);
    fn is_interrupted(&self) -> bool;
}

pub(crate) struct Report {
    /// The inputs tried, up to and including the first that failed.
    pub tried: usize,
    pub counterexample: Option<Counterexample>,
    /// `None` for a command.
    pub source: Option<Source>,
}

pub(crate) struct Counterexample {
    pub failure: Failure,
    /// Whether shrinking went on until nothing could be taken away.
    pub is_minimal: bool,
    pub diagnosis: Diagnosis,
    pub in_common: Option<InCommon>,
    pub explanation: Explanation,
}

pub(crate) fn check(
    subject: Subject,
    options: &Options,
    watcher: &dyn Watcher,
    words: Words,
) -> Result<Report, Trouble> {
    let scratch = &Scratch::new()?;
    let is_interrupted = &|| watcher.is_interrupted();
    let workshop = Workshop { folder: scratch.path(), memory: options.limits(0).memory, is_interrupted };
    watcher.begin(Stage::Building);
    let (program, source) = match subject {
        Subject::Command(command, arguments) => (Program::command(command, arguments), None),
        Subject::Source(path) => {
            let source = Source::read(&path)?;
            (workshop.build(&source, Flavor::Plain)?, Some(source))
        }
    };
    let bench = Bench { program: &program, options, scratch, watcher, strictness: Strictness::Judge };
    let suite = Suite::new(options.problem, options.seed, options.random_maps);
    let (tried, found) = search(&bench, &suite)?;
    let Some((failure, is_minimal)) = found else { return Ok(Report { tried, counterexample: None, source }) };

    watcher.begin(Stage::Explaining);
    let samples = diagnose::samples(&bench, &failure, &suite)?;
    let diagnosis = diagnose::diagnose(&bench, &failure, &suite.probes, &samples)?;
    let in_common = InCommon::of(&failure, &samples);
    let explanation = match &source {
        Some(source) => explain::explain(source, &workshop, &bench, &suite, &failure, &samples, words)?,
        None => Explanation::default(),
    };
    Ok(Report {
        tried,
        counterexample: Some(Counterexample { failure, is_minimal, diagnosis, in_common, explanation }),
        source,
    })
}

/// How many inputs were tried, and the smallest failure.
pub(crate) fn smallest_failure(
    program: &Program,
    options: &Options,
    scratch: &Scratch,
    watcher: &dyn Watcher,
) -> Result<(usize, Option<Failure>), Trouble> {
    let bench = Bench { program, options, scratch, watcher, strictness: Strictness::Judge };
    let (tried, found) = search(&bench, &Suite::new(options.problem, options.seed, options.random_maps))?;
    Ok((tried, found.map(|(failure, _)| failure)))
}

/// The same, with whether the failure is as small as it gets.
fn search(bench: &Bench, suite: &Suite) -> Result<(usize, Option<(Failure, bool)>), Trouble> {
    bench.watcher.begin(Stage::Searching { trials: suite.trials.len() });
    let Some((index, failure)) = bench.first_failure(&suite.trials)? else { return Ok((suite.trials.len(), None)) };
    bench.watcher.begin(Stage::Shrinking);
    Ok((index + 1, Some(shrink::shrink(bench, &failure)?)))
}
