//! The results of a run as text: `solve`, `trace`, and `compare` without a screen.

use std::io::{self, Write};
use std::sync::Arc;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::arguments::{MapOptions, Solve, TraceFormat, TraceOptions};
use super::console::Console;
use super::input::require_suitable;
use super::{Done, Status};
use crate::algorithms::Setup;
use crate::engine::Side;
use crate::files::MapSource;
use crate::map::{Map, Position, Tile};
use crate::narration;
use crate::scene::{Lens, Picture, Scene, View};
use crate::text::Many;
use crate::timeline::{Parting, Timeline};
use crate::trace::{Beat, Difference, Ending};

pub(super) fn solve(arguments: &Solve, console: &mut Console) -> Done {
    let setup = arguments.search.setup();
    arguments.input.each_map(&arguments.input.or_stdin(), console, |map, numbering, console| {
        require_suitable(setup.algorithm, &map, console)?;
        match setup.answer(&map) {
            Ok(answer) => console.out.write_all(answer.judge_output(map.problem(), numbering.case).as_bytes())?,
            Err(budget) => return report_budget(setup, budget, console),
        }
        Ok(Status::Done)
    })
}

fn report_budget(setup: Setup, budget: u32, console: &mut Console) -> Done {
    console.out.flush()?;
    console.tell(&format!("{}: {}", setup.algorithm.name, console.words.over_budget(Many(budget.into()))));
    Ok(Status::OverBudget)
}

pub(super) fn trace(arguments: &TraceOptions, console: &mut Console) -> Done {
    write_trace(
        &arguments.input,
        &arguments.input.or_stdin(),
        arguments.search.setup(),
        arguments.view,
        arguments.format,
        console,
    )
}

/// One line of the JSON trace. Fields may be added, but none may go or change.
#[derive(Serialize)]
struct Frame {
    second: u32,
    grid: Vec<String>,
    case: usize,
    /// On the last frame of a run that has one: the time, or the judge's word for failure.
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<String>,
}

pub(super) fn write_trace(
    input: &MapOptions,
    source: &MapSource,
    setup: Setup,
    view: View,
    format: TraceFormat,
    console: &mut Console,
) -> Done {
    input.each_map(source, console, |map, numbering, console| {
        require_suitable(setup.algorithm, &map, console)?;
        let words = console.words.about(map.problem());
        let trace = setup.trace(&map, words);
        let timeline = Timeline::new(Arc::new(map), trace);
        let out = &mut console.out;
        if numbering.is_one_of_several && format == TraceFormat::Text {
            writeln!(out, "{}{}\n", if numbering.case > 1 { "\n" } else { "" }, words.map_number(numbering.case))?;
        }
        for beat in (0..=timeline.last_beat_of_interest().0).map(Beat) {
            let scene = Scene::new(&timeline, timeline.end_of_beat(beat), Lens { view, ..Lens::default() });
            if format == TraceFormat::Json {
                let answer =
                    (scene.now.finished && timeline.has_answer()).then(|| narration::ending(timeline.ending(), words));
                let frame = Frame {
                    second: scene.now.second.0,
                    grid: scene.text_rows().collect(),
                    case: numbering.case,
                    answer,
                };
                serde_json::to_writer(&mut *out, &frame).map_err(io::Error::from)?;
            } else {
                writeln!(out, "{}", words.second_number(scene.now.second.0))?;
                scene.text_rows().try_for_each(|row| writeln!(out, "{row}"))?;
            }
            writeln!(out)?;
        }
        if let Some(repetition) = narration::repetition(&timeline, words) {
            out.flush()?;
            console.note(&format!("{repetition} {}", words.frames_left_out()));
        }
        let out = &mut console.out;
        match timeline.ending() {
            Ending::OverBudget(budget) => return report_budget(setup, budget, console),
            Ending::Answered(_) if format == TraceFormat::Text => {
                writeln!(out, "{}", narration::result(&timeline, words))?
            }
            _ => {}
        }
        Ok(Status::Done)
    })
}

/// The same finding as the screen of `compare` gives.
pub(super) fn write_comparison(map: &Arc<Map>, setups: [Setup; 2], console: &mut Console) -> Done {
    /// A larger map is not printed.
    const LARGEST_SHOWN: usize = 60;
    let words = console.words.about(map.problem());
    let timelines = setups.map(|setup| Timeline::new(Arc::clone(map), setup.trace(map, words)));
    let runs = timelines.each_ref();
    let [left, right] = runs.map(|run| &run.trace);
    let parting = Parting::find(runs);
    let is_small = map.rows().max(map.columns()) <= LARGEST_SHOWN;
    let out = &mut console.out;

    writeln!(out, "{}\n", words.comparing(&left.title, &right.title, map.size()))?;
    if is_small {
        map.text_rows().try_for_each(|row| writeln!(out, "    {row}"))?;
        writeln!(out)?;
    }
    writeln!(out, "{}", words.lines_that_differ())?;
    for (trace, lines) in [left, right].iter().zip(left.listing.differences(&right.listing)) {
        writeln!(
            out,
            "  {}:{}",
            trace.title,
            if lines.is_empty() { format!(" {}", words.no_such_lines()) } else { String::new() }
        )?;
        for Difference { number, line, .. } in lines {
            writeln!(out, "    {:2} {}", number.0, line.text)?;
        }
    }
    writeln!(out, "\n{}\n", narration::parting(runs, parting, words))?;
    if let Some(parting) = parting.filter(|_| is_small) {
        let start = map.problem().symbol(Tile::Start);
        let wading = if start.is_ascii_alphabetic() { start.to_ascii_lowercase() } else { '!' };
        let beat = runs[parting.run].beat_of_second(parting.second).unwrap_or(runs[parting.run].last_beat());
        let [own, other] = runs.map(|run| {
            let scene = Scene::new(run, run.end_of_beat(beat), Lens::default());
            let cell = |row, (column, symbol)| {
                if symbol == start && scene.spot(Position::new(row, column), false).is_wet() { wading } else { symbol }
            };
            let rows = scene
                .text_rows()
                .enumerate()
                .map(|(row, text)| text.chars().enumerate().map(|it| cell(row, it)).collect())
                .collect();
            [vec![run.trace.title.clone()], rows].concat()
        });
        let width = own.iter().map(|row| row.width()).max().unwrap_or(0);
        own.iter().zip(&other).try_for_each(|(own, other)| writeln!(out, "    {own:width$}    {other}"))?;
        if own[1..].iter().chain(&other[1..]).any(|row| row.contains(wading)) {
            writeln!(out, "    {}", words.occupied_and_wet(wading))?;
        }
        writeln!(out)?;
    }
    for run in runs {
        let pushes = narration::hedgehog_pushes(run.log().entries(Side::Hedgehog));
        writeln!(
            out,
            "{}",
            words.effort(&run.trace.title, pushes, Many(run.log().most_waiting(Side::Hedgehog).into()))
        )?;
    }
    writeln!(out, "{}", narration::conclusion(runs, parting.is_some(), words))?;
    Ok(Status::Done)
}
