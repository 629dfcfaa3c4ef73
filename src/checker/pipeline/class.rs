//! Checks every submission of a class.

use std::cmp::Reverse;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;
use std::thread;

use super::check::{Report, report};
use super::stages::{First, Judge, Pipeline, Subject};
use crate::checker::judge::{ArchiveError, Clues, Grounds, Grouping, Options, Submission, Suite, Tally};
use crate::checker::lang::Source;
use crate::checker::run::{Confinement, Error, Progress, Stage, locked};
use crate::map::Problem;

pub(crate) enum Grade {
    Checked(Box<Report>, Tally),
    /// With what is wrong with an archive that may have had one.
    NoSource(Option<ArchiveError>),
    Unchecked(Error),
}

impl Grade {
    /// Its word in JSON and CSV.
    pub(crate) fn verdict(&self) -> &'static str {
        match self {
            Self::Checked(report, _) => {
                report.counterexample.as_ref().map_or("passed", |found| found.failure.verdict.name())
            }
            Self::NoSource(_) => "no-source",
            Self::Unchecked(Error::DoesNotCompile(_)) => "build-error",
            Self::Unchecked(_) => "not-checked",
        }
    }
}

/// Asks submissions which judge they are for, until one judge is well ahead.
pub(crate) fn judge_of_class(
    submissions: &[Submission],
    options: Options,
    confinement: &Confinement,
    progress: &dyn Progress,
) -> (&'static Problem, Grounds) {
    const MOST_ASKED: usize = 15;
    const LEAD: usize = 3;
    let mut sources: Vec<Source> = submissions.iter().filter_map(|it| it.read()?.ok()).collect();
    // Those whose words agree with most others' come first, so that a few strays at the top cannot decide.
    let guess = |source: &Source| Clues::of(Some(source)).likeliest();
    let guesses: Vec<&Problem> = sources.iter().map(guess).collect();
    sources.sort_by_cached_key(|own| Reverse(guesses.iter().filter(|other| **other == guess(own)).count()));
    // One with no judge's words in it has to be tried on every judge, and may hang on each.
    let has_clues = |source: &Source| Clues::of(Some(source)).point_to(guess(source));
    if sources.iter().any(has_clues) {
        sources.retain(has_clues);
    }
    let (mut votes, mut asked) = (Vec::<(&'static Problem, usize)>::new(), 0);
    for source in sources.into_iter().take(MOST_ASKED) {
        let (subject, judging) = (Subject::Source(source), (options, Judge::Own { otherwise: None }));
        asked += 1;
        let own = Pipeline::with(subject, judging, confinement, progress, First::Nothing, |it| Ok(it.options.problem));
        match (votes.iter_mut().find(|(known, _)| own.as_ref().is_ok_and(|own| own == known)), own) {
            (Some((_, count)), _) => *count += 1,
            (None, own) => votes.extend(own.map(|own| (own, 1))),
        }
        votes.sort_by_key(|(_, count)| Reverse(*count));
        let count = |place: usize| votes.get(place).map_or(0, |it| it.1);
        if count(0) >= count(1) + LEAD || progress.is_interrupted() {
            break;
        }
    }
    votes
        .first()
        .map_or((Problem::DEFAULT, Grounds::Default), |&(problem, votes)| (problem, Grounds::Class { votes, asked }))
}

/// Hands each grade to `deliver` as soon as it is known, with the index of its submission.
pub(crate) fn grade(
    submissions: &[Submission],
    (options, grounds): (Options, Grounds),
    confinement: &Confinement,
    progress: &dyn Progress,
    deliver: impl Fn(usize, Grade) + Sync,
) {
    progress.begin(Stage::Grading { submissions: submissions.len() });
    let suite = &Suite::new(options.problem, options.seed, options.random_maps).with_samples();
    let grouping = &Grouping::of(suite, options.problem);
    let check = |source: Source| {
        // The stages of single checks are not shown.
        let (subject, quiet) = (Subject::Source(source), || progress.is_interrupted());
        Pipeline::with(
            subject,
            (options, Judge::Given(grounds)),
            confinement,
            &quiet,
            First::Search(Some(suite)),
            |pipeline| {
                let search = pipeline.search()?;
                let tally = grouping.tally(&pipeline.runner(), suite, &search)?;
                // Others are waiting, so a program that hangs is followed only briefly, and no fix is looked for.
                let (options, smallest) = (pipeline.options, search.found.as_ref().map(|found| &found.smallest));
                if smallest.is_some_and(|it| it.run.is_too_slow() && !it.is_too_large_for_it()) {
                    pipeline.options.time_limit = Some(options.screening(0).time);
                }
                Ok((Report { options, ..report(pipeline, search)? }, tally))
            },
        )
    };

    let waiting = Mutex::new(submissions.iter().enumerate());
    let next = || locked(&waiting).next().filter(|_| !progress.is_interrupted());
    let work = || {
        while let Some((index, submission)) = next() {
            let grade = match submission.read() {
                None => Grade::NoSource(submission.program.clone().err()),
                // A fault of floodstep's own on one submission must not cost the whole class.
                Some(source) => catch_unwind(AssertUnwindSafe(|| check(source?)))
                    .unwrap_or(Err(Error::Interrupted))
                    .map_or_else(Grade::Unchecked, |(report, tally)| Grade::Checked(Box::new(report), tally)),
            };
            deliver(index, grade);
            progress.advance();
        }
    };
    // One check keeps the cores busy only while it searches. The others fill the time in which it builds or waits.
    const AT_ONCE: usize = 3;
    thread::scope(|scope| {
        (1..AT_ONCE).for_each(|_| _ = thread::Builder::new().spawn_scoped(scope, work));
        work();
    });
}
