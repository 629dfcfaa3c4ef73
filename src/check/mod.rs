//! Looks for a map on which someone's program is wrong, makes it as small as it gets, and says why it is wrong.

mod bench;
mod build;
mod describe;
mod diagnose;
mod family;
mod judge;
mod process;
mod shrink;
mod suite;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use bench::Bench;
use diagnose::Diagnosis;
pub(crate) use judge::{Failure, Verdict};
use process::Program;
use suite::Suite;

use crate::map::Problem;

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

#[derive(Clone, Copy, Debug)]
pub(crate) enum Stage {
    Building,
    Searching { trials: usize },
    Shrinking,
    Explaining,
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
    pub finding: Option<Finding>,
}

pub(crate) struct Finding {
    pub failure: Failure,
    /// Whether shrinking went on until nothing could be taken away.
    pub is_minimal: bool,
    pub diagnosis: Diagnosis,
}

/// Why there is no verdict.
#[derive(Debug)]
pub(crate) enum Trouble {
    Unreadable {
        path: PathBuf,
        cause: io::Error,
    },
    UnknownLanguage(PathBuf),
    /// The names that were looked for.
    NoCompiler(String),
    /// What the compiler said.
    DoesNotCompile(String),
    CannotStart {
        command: OsString,
        cause: io::Error,
    },
    Scratch(io::Error),
    Interrupted,
}

pub(crate) fn check(subject: Subject, options: &Options, watcher: &dyn Watcher) -> Result<Report, Trouble> {
    // Dropped in the opposite order: first the processes, then the folder that they use.
    let folder = tempfile::Builder::new().prefix("floodstep-check-").tempdir().map_err(Trouble::Scratch)?;
    let guardian = family::Guardian::new();
    let scratch = &std::path::absolute(folder.path()).map_err(Trouble::Scratch)?;

    watcher.begin(Stage::Building);
    let program = match subject {
        Subject::Command(command, arguments) => Program { command, arguments, folder: None },
        Subject::Source(path) => build::Workshop {
            folder: scratch,
            memory: options.limits(0).memory,
            is_interrupted: &|| watcher.is_interrupted(),
        }
        .build(&path)?,
    };
    let bench = Bench { program, options, scratch, guardian: &guardian, watcher };
    let Suite { trials, probes } = Suite::new(options.problem, options.seed, options.random_maps);

    watcher.begin(Stage::Searching { trials: trials.len() });
    let Some((index, failure)) = bench.first_failure(&trials)? else {
        return Ok(Report { tried: trials.len(), finding: None });
    };
    watcher.begin(Stage::Shrinking);
    let (failure, is_minimal) = shrink::shrink(&bench, &failure)?;
    watcher.begin(Stage::Explaining);
    let diagnosis = diagnose::diagnose(&bench, &failure, &probes)?;
    Ok(Report { tried: index + 1, finding: Some(Finding { failure, is_minimal, diagnosis }) })
}
