//! The `check` command.

use std::io;
use std::path::Path;
use std::sync::mpsc::Sender;

use super::arguments::Check;
use super::class::ClassOptions;
use super::console::{Console, unless_pipe_closed, write_json};
use super::counterexample::{Paths, write_counterexample, write_explanation};
use super::json::JsonReport;
use super::output::{OutputFile, OutputKind};
use super::progress::Tracker;
use super::quoting::note_untried;
use super::{Done, Status, Stop, class};
use crate::checker::judge::{Grounds, Options, is_archive};
use crate::checker::lang::Source;
use crate::checker::mutate::Effort;
use crate::checker::pipeline::{self, Judge, Report, Shrunk, Subject};
use crate::checker::run::{Confinement, Error};
use crate::files::write_atomically;
use crate::map::Problem;
use crate::text::inert_path;

pub(super) fn run(arguments: Check, console: &mut Console) -> Done {
    let Check { mut files, command, problem, seed, random, limits, fix, save, csv, force, json } = arguments;
    let words = console.words;
    let options = Options {
        problem: problem.unwrap_or(Problem::DEFAULT),
        seed,
        random_maps: random as usize,
        time_limit: limits.time_limit,
        memory_limit: limits.memory_limit,
        ..Options::default()
    };
    let named = problem.map(|_| Grounds::Named);
    if files.len() > 1 || files.iter().any(|path| path.is_dir() || is_archive(path)) || csv.is_some() {
        return match save {
            Some(_) => Err(console.refuse(&words.save_needs_one_file())),
            None if fix => Err(console.refuse(&words.fix_needs_one_file())),
            None => class::run(
                files,
                options,
                ClassOptions { csv: csv.as_deref(), is_forced: force, is_unconfined: limits.unconfined, named, json },
                console,
            ),
        };
    }
    let file = files.pop();
    if let Some(path) = &save {
        let inputs = file.as_deref().into_iter().chain(command.iter().map(Path::new));
        OutputFile { path, kind: OutputKind::Maps, is_forced: force }.require_harmless(inputs, console)?;
    }
    let (path, effort) = (file.clone(), if fix { Effort::Full } else { Effort::Quick });
    let work = move |tracker: &Tracker, sender: Sender<News>| {
        let check = || {
            let subject =
                path.as_deref().map(Source::read).transpose()?.map_or(Subject::Command(command), Subject::Source);
            // A command has no line to blame, so it can be held to the default judge. It is the user's own, and is not confined.
            let judge =
                named.map_or(Judge::Own { otherwise: path.is_none().then_some(Grounds::Default) }, Judge::Given);
            let confinement = Confinement::establish(limits.unconfined || path.is_none())?;
            pipeline::check(subject, (options, judge), effort, &confinement, tracker, |it| {
                _ = sender.send(News::Shrunk(Box::new(it)))
            })
        };
        _ = sender.send(News::Done(Box::new(check())));
    };
    let (mut report, mut begun) = (Err(Error::Interrupted), Ok(()));
    let interruption = Tracker::attend(words, work, |news| match news {
        News::Shrunk(_) if json => {}
        News::Shrunk(shrunk) => begun = write_counterexample(&shrunk, console),
        News::Done(done) => report = *done,
    })?;
    interruption.map_or(Ok(()), |status| Err(Stop::Interrupted(status)))?;
    let report = report.map_err(|error| console.refuse(&error.describe(words)))?;
    console.words = words.about(report.options.problem);
    let words = console.words;

    let saved = report.counterexample.as_ref().zip(save.as_deref()).map(|(found, path)| {
        let written = write_atomically(path, |file| file.write_all(found.failure.trial.input().as_bytes()));
        written
            .map(|()| path)
            .map_err(|error| console.refuse(&words.cannot_write(&inert_path(path), &error.to_string())))
    });
    let paths = Paths { program: file.as_deref(), saved: saved.as_ref().and_then(|saved| saved.as_deref().ok()) };
    let written = match (&report.counterexample, json) {
        (_, true) => write_json(&JsonReport::of(&report, words), &mut console.out),
        (None, false) => write_pass(&report, console),
        (Some(found), false) => begun.and_then(|()| write_explanation(found, &report, effort, paths, console)),
    };
    saved.transpose()?;
    let note = |()| {
        report
            .counterexample
            .iter()
            .zip(&report.source)
            .try_for_each(|(found, source)| note_untried(&found.fixing, source, console))
    };
    unless_pipe_closed(written.and_then(note))?;
    Ok(if report.counterexample.is_some() { Status::Counterexample } else { Status::Done })
}

/// What the work hands over.
enum News {
    Shrunk(Box<Shrunk>),
    Done(Box<Result<Report, Error>>),
}

fn write_pass(report: &Report, console: &mut Console) -> io::Result<()> {
    let words = console.words;
    let verdict = vec![report.grounds.describe(words), words.passed(report.tried, report.options.problem.name)];
    [verdict, report.costs(words), report.reminders(words)].concat().iter().try_for_each(|text| console.paragraph(text))
}
