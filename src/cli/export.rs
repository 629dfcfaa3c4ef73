//! The `export` command.

use std::io;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::arguments::{Export, LimitOptions, MapOptions, SearchOptions, SecondRange};
use super::console::Console;
use super::input::require_suitable;
use super::output::{OutputFile, OutputKind};
use super::progress::{Interruption, begin_stage, progress_bar};
use super::{Done, Status, Stop, watch};
use crate::files::{is_same_place, write_atomically};
use crate::map::Map;
use crate::runs::algorithms::Setup;
use crate::runs::timeline::{Lockstep, StepSize, Timeline};
use crate::runs::trace::{Beat, Second};
use crate::text::{Language, Words, inert_path};
use crate::tui::Speed;
use crate::view::export::{Format, Handout, LARGEST_WORKSHEET, Storyboard};
use crate::view::scene::Palette;

fn algorithms_run(
    search: &SearchOptions,
    input: &MapOptions,
    words: Words,
    console: &mut Console,
) -> Result<(String, Arc<Timeline>), Stop> {
    let opened = input.open(&input.or_piped_or_showpiece(), console)?;
    if opened.maps.len() > 1 && input.case.is_none() {
        console.note(&console.words.exporting_first_case(opened.maps.len()));
    }
    Ok((opened.name.clone(), Arc::new(record(search.setup(), opened.map(), words, console)?)))
}

fn record(setup: Setup, map: &Arc<Map>, words: Words, console: &Console) -> Result<Timeline, Stop> {
    require_suitable(setup.algorithm, map, console)?;
    let bar = progress_bar();
    begin_stage(&bar, console.words.stage_recording(), None);
    Ok(Timeline::new(Arc::clone(map), setup.trace(map, words)))
}

fn watched_run(
    path: &Path,
    input: &MapOptions,
    limits: LimitOptions,
    words: Words,
    console: &mut Console,
) -> Result<(String, Arc<Timeline>), Stop> {
    let viewing = watch::view(watch::request(path, input, limits, console)?, None, words, console)?;
    match viewing.timeline().cloned() {
        Ok(timeline) => Ok((viewing.map_name, timeline)),
        Err(obstacle) => {
            Err(console.refuse(&console.words.not_followed(&viewing.program_name(), &obstacle.describe(console.words))))
        }
    }
}

/// The beats of the wanted seconds, or the first of those if no run gets that far.
fn beats(SecondRange { first, last }: SecondRange, lockstep: Lockstep) -> Result<RangeInclusive<Beat>, u32> {
    let latest = |beat: &dyn Fn(&Timeline) -> Option<Beat>| lockstep.runs.into_iter().filter_map(beat).max();
    let first = latest(&|run| run.beat_of_second(Second(first))).ok_or(first)?;
    let last = latest(&|run| match last {
        Some(last) => run.beat_of_second(Second(last)).or(Some(run.last_beat())),
        None => Some(run.last_beat_of_interest()),
    });
    Ok(first..=last.unwrap_or(first).max(first))
}

/// The format of the files to be written, if they may be.
fn format_of_outputs(arguments: &Export, console: &Console) -> Result<Format, Stop> {
    let (Export { input, output, force, program, worksheet, key, slide, .. }, words) = (arguments, console.words);
    let format = Format::of(output).ok_or_else(|| console.refuse(&words.unknown_format(&inert_path(output))))?;
    for path in [output].into_iter().chain(key) {
        if *worksheet && Format::of(path) != Some(Format::Html) {
            return Err(console.refuse(&words.worksheet_needs_html()));
        }
        OutputFile { path, kind: OutputKind::Picture(format), is_forced: *force }
            .require_harmless(input.map.iter().chain(program).map(PathBuf::as_path), console)?;
    }
    match key {
        Some(key) if is_same_place(key, output) => Err(console.refuse(&words.key_is_worksheet())),
        _ if *slide && format == Format::Html => Err(console.refuse(&words.slide_needs_picture())),
        _ => Ok(format),
    }
}

pub(super) fn run(arguments: &Export, console: &mut Console) -> Done {
    let Export {
        input, output, program, unconfined, seconds, detail, against, worksheet, key, search, showing, ..
    } = arguments;
    let format = format_of_outputs(arguments, console)?;
    let drawn_words = if format.has_hangul() { console.words } else { Words::new(Language::English) };
    let (name, timeline) = match program {
        Some(path) => watched_run(
            path,
            input,
            LimitOptions { unconfined: *unconfined, ..LimitOptions::default() },
            drawn_words,
            console,
        )?,
        None => algorithms_run(search, input, drawn_words, console)?,
    };
    let (map, problem) = (&timeline.map, timeline.map.problem());
    let (words, drawn_words) = (console.words.about(problem), drawn_words.about(problem));
    if *worksheet && map.rows().max(map.columns()) > LARGEST_WORKSHEET {
        return Err(console.refuse(&words.worksheet_too_large(map.size(), LARGEST_WORKSHEET)));
    }
    let other =
        against.map(|algorithm| record(search.order.setup(algorithm), map, drawn_words, console)).transpose()?;
    let lockstep = other.as_ref().map_or(Lockstep::alone(&timeline), |other| Lockstep::of([&timeline, other]));
    let beats =
        beats(seconds.unwrap_or_default(), lockstep).map_err(|first| console.refuse(&words.no_such_second(first)))?;
    let usual_speed = Speed::suiting(if detail.step == StepSize::Second { beats.end().0 - beats.start().0 } else { 0 });
    let speed = showing.speed.unwrap_or(usual_speed);
    let board = Storyboard {
        lockstep,
        name: &name,
        beats,
        step: detail.step,
        format,
        lens: showing.lens(),
        has_queues: detail.has_queues() || *worksheet,
        most_frames: format.most_frames(),
        has_title: !arguments.no_title,
        is_slide: arguments.slide,
        handout: worksheet.then_some(if key.is_some() { Handout::Key } else { Handout::WorksheetAndKey }),
        neighbors: search.order.neighbors,
        palette: Palette { theme: console.theme.unwrap_or(format.usual_theme()), cast: problem.cast },
        words: drawn_words,
        steps_per_second: speed.steps_per_second(),
        glide: if console.has_motion { speed.time_to_glide() } else { Duration::ZERO },
    }
    .fitted();

    let interruption = Interruption::catch()?;
    let Some(key) = key else { return write(board, output, words, &interruption, console) };
    match write(
        Storyboard { handout: Some(Handout::Worksheet), ..board.clone() },
        output,
        words,
        &interruption,
        console,
    )? {
        Status::Done => write(board, key, words, &interruption, console),
        interrupted => Ok(interrupted),
    }
}

/// `words` are those of the messages, which a picture's may not be.
fn write(board: Storyboard, output: &Path, words: Words, interruption: &Interruption, console: &mut Console) -> Done {
    let (shown_path, played, bar) = (inert_path(output), board.played(), progress_bar());
    let frames = [Some(&board), played.as_ref()].map(|board| board.map_or(0, |it| it.frames().len()));
    begin_stage(&bar, words.stage_drawing(), Some(frames.iter().sum()));
    let mut progress = || {
        bar.inc(1);
        interruption.status().map_or(Ok(()), |_| Err(io::Error::other("interrupted")))
    };
    let written = write_atomically(output, |file| board.write(file, &mut progress));
    bar.finish_and_clear();
    if let Some(status) = interruption.status() {
        return Ok(status);
    }
    written.map_err(|error| console.refuse(&words.cannot_write(&shown_path, &error.to_string())))?;
    if board.handout == Some(Handout::Worksheet) {
        console.tell(&words.wrote_worksheet(&shown_path));
        return Ok(Status::Done);
    }
    let note = |board: Storyboard| Storyboard { words, ..board }.sampling_note();
    let note = match played {
        Some(played) => note(played).or_else(|| Some(words.only_in_print(&note(board)?))),
        None => note(board),
    };
    note.iter().for_each(|note| console.note(note));
    console.tell(&words.wrote_frames(&shown_path, frames[0].max(frames[1])));
    Ok(Status::Done)
}
