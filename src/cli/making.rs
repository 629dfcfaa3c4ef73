//! The commands that make something: `generate` and `export`.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use super::arguments::{Export, Generate, LimitOptions, MapOptions, SearchOptions, SecondRange};
use super::console::Console;
use super::input::require_suitable;
use super::progress::{Interruption, begin_stage, progress_bar};
use super::{Done, Status, Stop, watch};
use crate::export::{Format, Storyboard};
use crate::files::write_atomically;
use crate::generate::{Dice, Recipe, Unmet};
use crate::map::Map;
use crate::scene::Palette;
use crate::text::{Language, Words, inert_path};
use crate::timeline::Timeline;
use crate::trace::Second;
use crate::tui::Speed;

pub(super) fn generate(arguments: &Generate, console: &mut Console) -> Done {
    let &Generate { size, style, springs, outcome, seed, problem } = arguments;
    let words = console.words.about(problem);
    let recipe = Recipe { size, style, springs, wish: outcome, problem, seed: seed.unwrap_or_else(Dice::fresh_seed) };
    let map = recipe.generate().map_err(|unmet| {
        console.refuse(&match unmet {
            Unmet::NoRoom { needed } => words.no_room(size, size.cells(), needed),
            Unmet::CloseWithoutWater => words.close_without_water(),
            Unmet::TooSmallForOutcome => words.too_small_for_outcome(size),
        })
    })?;
    if seed.is_none() {
        console.tell(&words.chosen_seed(recipe.seed));
    }
    console.out.write_all(Map::judge_input(&[map]).as_bytes())?;
    Ok(Status::Done)
}

fn algorithms_run(
    search: &SearchOptions,
    input: &MapOptions,
    words: Words,
    console: &mut Console,
) -> Result<(String, Arc<Timeline>), Stop> {
    let opened = input.open(&input.or_piped_or_showpiece(), console)?;
    require_suitable(search.algorithm, opened.map(), console)?;
    if opened.maps.len() > 1 && input.case.is_none() {
        console.note(&console.words.exporting_first_case(opened.maps.len()));
    }
    let bar = progress_bar();
    begin_stage(&bar, console.words.stage_recording(), None);
    let timeline = Timeline::new(Arc::clone(opened.map()), search.setup().trace(opened.map(), words));
    Ok((opened.name, Arc::new(timeline)))
}

fn watched_run(
    path: &Path,
    input: &MapOptions,
    words: Words,
    console: &mut Console,
) -> Result<(String, Arc<Timeline>), Stop> {
    let viewing = watch::view(&watch::assignment(path, input, LimitOptions::default(), console)?, words, console)?;
    match viewing.followed.steps {
        Ok(steps) => Ok((viewing.map_name, steps.timeline)),
        Err(obstacle) => {
            Err(console.refuse(&console.words.not_followed(&viewing.program_name, &obstacle.describe(console.words))))
        }
    }
}

pub(super) fn export(arguments: &Export, console: &mut Console) -> Done {
    let Export { input, output, program, seconds, search, showing } = arguments;
    let shown_path = inert_path(output);
    let format = Format::of(output).ok_or_else(|| console.refuse(&console.words.unknown_format(&shown_path)))?;
    // The GIF's fonts have no Hangul.
    let drawn_words = if format == Format::Gif { Words::new(Language::English) } else { console.words };
    let (name, timeline) = match program {
        Some(path) => watched_run(path, input, drawn_words, console)?,
        None => algorithms_run(search, input, drawn_words, console)?,
    };
    let problem = timeline.map.problem();
    let (words, drawn_words) = (console.words.about(problem), drawn_words.about(problem));
    let SecondRange { first, last } = seconds.unwrap_or_default();
    let first = timeline.beat_of_second(Second(first)).ok_or_else(|| console.refuse(&words.no_such_second(first)))?;
    let last = match last {
        Some(last) => timeline.beat_of_second(Second(last)).unwrap_or(timeline.last_beat()),
        None => timeline.last_beat_of_interest(),
    }
    .max(first);
    let board = Storyboard {
        timeline: &timeline,
        name: &name,
        beats: first..=last,
        format,
        lens: showing.lens(),
        palette: Palette { theme: console.theme.unwrap_or(format.usual_theme()), cast: problem.cast },
        words: drawn_words,
        beats_per_second: showing.speed.unwrap_or(Speed::suiting(last.0 - first.0)).steps_per_second(),
    };

    let (frames, bar) = (board.frames().len(), progress_bar());
    begin_stage(&bar, words.stage_drawing(), Some(frames));
    let interruption = Interruption::catch()?;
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
    if let Some(note) = (Storyboard { words, ..board }).sampling_note() {
        console.note(&note);
    }
    console.tell(&words.wrote_frames(&shown_path, frames));
    Ok(Status::Done)
}
