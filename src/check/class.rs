//! Checks every submission of a class, each confined to a folder of its own.

use std::borrow::Cow;
use std::io;
use std::sync::Mutex;
use std::thread;

use super::suite::Suite;
use super::tally::Grouping;
use super::{Examiner, Options, Report, Scores, Stage, Submission, Watcher};
use crate::program::{Confinement, Scratch, Source, Trouble, locked};
use crate::text::Words;

pub(crate) enum Grade {
    Checked(Box<Report>, Scores),
    /// A student's folder without a source.
    NoSource,
    Unchecked(Trouble),
}

impl Grade {
    /// Its word in JSON and CSV.
    pub(crate) fn verdict(&self) -> &'static str {
        match self {
            Self::Checked(report, _) => {
                report.counterexample.as_ref().map_or("passed", |found| found.failure.verdict.name())
            }
            Self::NoSource => "no-source",
            Self::Unchecked(Trouble::DoesNotCompile(_)) => "build-error",
            Self::Unchecked(_) => "not-checked",
        }
    }
}

/// Passes on the call to stop, and keeps the stages of single checks to itself.
struct Quiet<'a>(&'a dyn Watcher);

impl Watcher for Quiet<'_> {
    fn begin(&self, _stage: Stage) {}

    fn ran(&self) {}

    fn is_interrupted(&self) -> bool {
        self.0.is_interrupted()
    }
}

/// The grades, in the order of the submissions. No program runs with less than the `promised` confinement.
pub(crate) fn grade(
    submissions: &[Submission],
    options: &Options,
    promised: Confinement,
    watcher: &dyn Watcher,
    words: Words,
) -> Vec<Grade> {
    watcher.begin(Stage::Grading { submissions: submissions.len() });
    let suite = &Suite::new(options.problem, options.seed, options.random_maps).with_samples();
    let grouping = &Grouping::of(suite, options.problem);
    let check = |submission: &Submission| {
        let source = Source { owns_folder: submission.owns_folder, ..Source::read(&submission.path)? };
        let scratch = &Scratch::new()?;
        let confined = || {
            if Confinement::enter(scratch.path()) != promised {
                return Err(Trouble::Scratch(io::ErrorKind::Unsupported.into()));
            }
            let examiner = Examiner { options, watcher: &Quiet(watcher), words, scratch, is_hurried: true };
            examiner.check(
                Some(source),
                Vec::new(),
                || Cow::Borrowed(suite),
                |bench, suite, first| grouping.tally(bench, suite, first),
            )
        };
        // A thread cannot leave its confinement, so each submission gets a new one.
        let joined =
            thread::scope(|scope| thread::Builder::new().spawn_scoped(scope, confined).map(|thread| thread.join()));
        joined.map_err(Trouble::Scratch)?.unwrap_or(Err(Trouble::Interrupted))
    };

    let (waiting, grades) = (Mutex::new(submissions.iter().enumerate()), Mutex::new(Vec::new()));
    let next = || locked(&waiting).next().filter(|_| !watcher.is_interrupted());
    let work = || {
        while let Some((index, submission)) = next() {
            let grade = match submission.path.is_dir() {
                true => Grade::NoSource,
                false => check(submission)
                    .map_or_else(Grade::Unchecked, |(report, tally)| Grade::Checked(Box::new(report), tally)),
            };
            locked(&grades).push((index, grade));
            watcher.ran();
        }
    };
    // One check keeps the cores busy only while it searches. The others fill the time in which it builds or waits.
    const AT_ONCE: usize = 3;
    thread::scope(|scope| {
        (1..AT_ONCE).for_each(|_| _ = thread::Builder::new().spawn_scoped(scope, work));
        work();
    });
    let mut grades = std::mem::take(&mut *locked(&grades));
    grades.sort_by_key(|(index, _)| *index);
    grades.into_iter().map(|(_, grade)| grade).collect()
}
