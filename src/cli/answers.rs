//! The results of a run as text: `solve`, and `compare` without a screen.

use std::io::Write;
use std::sync::Arc;

use unicode_width::UnicodeWidthStr;

use super::arguments::Solve;
use super::console::Console;
use super::input::{require_answerable, require_suitable};
use super::{Done, Status};
use crate::engine::Outcome;
use crate::map::{Map, Position, Tile};
use crate::runs::algorithms::Setup;
use crate::runs::timeline::{Parting, Timeline};
use crate::runs::trace::Difference;
use crate::text::Many;
use crate::view::narration;
use crate::view::scene::{Lens, Picture, Scene};

pub(super) fn solve(arguments: &Solve, console: &mut Console) -> Done {
    let setup = arguments.search.setup();
    arguments.input.each_map(&arguments.input.or_stdin(), console, |map, numbering, console| {
        require_suitable(setup.algorithm, &map, console)?;
        let answer = setup.answer(&map);
        // A way that has been found proves the judge's guarantee, and saves a second search.
        if !(map.hedgehog().is_some() && answer.as_ref().is_ok_and(|it| it.outcome != Outcome::Trapped)) {
            require_answerable(&map, console)?;
        }
        match answer {
            Ok(answer) => console.out.write_all(answer.judge_output(map.problem(), numbering.case).as_bytes())?,
            Err(budget) => return report_budget(setup, budget, console),
        }
        Ok(Status::Done)
    })
}

pub(super) fn report_budget(setup: Setup, budget: u32, console: &mut Console) -> Done {
    console.out.flush()?;
    console.tell(&format!("{}: {}", setup.algorithm.name, console.words.over_budget(Many(budget.into()))));
    Ok(Status::OverBudget)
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
    let differences = left.listing.differences(&right.listing);
    let is_swap = !differences[0].swapped.is_empty();
    writeln!(out, "{}", if is_swap { words.loops_are_swapped() } else { words.lines_that_differ() })?;
    for (trace, differences) in [left, right].iter().zip(differences) {
        writeln!(
            out,
            "  {}:{}",
            trace.title,
            if differences.is_empty() { format!(" {}", words.no_such_lines()) } else { String::new() }
        )?;
        narration::swapped_loops(&differences, words).iter().try_for_each(|(text, _)| writeln!(out, "    {text}"))?;
        for Difference { number, line, .. } in differences.lines {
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
        let (pushes, side) = (narration::all_pushes(run), run.leading_side());
        writeln!(
            out,
            "{}",
            words.effort(
                &run.trace.title,
                &narration::side(side, words),
                pushes,
                Many(run.log().most_waiting(side).into())
            )
        )?;
    }
    writeln!(out, "{}", narration::conclusion(runs, parting.is_some(), words))?;
    Ok(Status::Done)
}
