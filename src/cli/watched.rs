//! A watched run as a list of steps, and as JSON.

use std::collections::BTreeMap;

use serde::Serialize;

use super::json::{JsonFinding, cut_output};
use crate::checker::probe::{Grid, Journal, Print};
use crate::checker::report::Viewing;
use crate::engine::Side;
use crate::map::Position;
use crate::runs::timeline::Timeline;
use crate::runs::trace::{BySide, Deed, Entry, Event, LineNumber, Moment};
use crate::text::Words;

/// Fields may be added, but none may go or change.
#[derive(Serialize)]
pub(super) struct JsonViewing {
    followed: bool,
    /// Why it was not followed.
    obstacle: Option<String>,
    expected: String,
    got: String,
    verdict: &'static str,
    problem: &'static str,
    problem_by: &'static str,
    map: Vec<String>,
    steps: Vec<JsonStep>,
    grids: Vec<JsonGrid>,
    prints: Vec<JsonPrint>,
    /// Whether the log ends before the run does.
    cut_short: bool,
    remark: Option<String>,
    finding: Option<JsonFinding>,
}

/// A line brings a side to a cell of the map.
pub(super) struct Step {
    pub side: Side,
    pub position: Position,
    pub second: u32,
    pub line: LineNumber,
    event: Moment,
    entry: Entry,
}

/// A step's second is its parent's plus one, whatever the clock shows as it is taken.
pub(super) fn steps(timeline: &Timeline) -> Vec<Step> {
    let (log, mut seconds) = (&timeline.trace.log, BySide::<Vec<u32>>::default());
    let step = |moment| {
        let Event { side, line, deed: Deed::Push(push), .. } = log.event(Moment(moment)) else { return None };
        let second = push.parent.map_or(0, |parent| seconds[side][parent.0 as usize] + 1);
        seconds[side].push(second);
        Some(Step {
            side,
            position: log.grid().position(push.cell)?,
            second,
            line: line?,
            event: Moment(moment),
            entry: log.entries_before(side, Moment(moment)),
        })
    };
    (0..log.end().0).filter_map(step).collect()
}

#[derive(Serialize)]
struct JsonStep {
    side: &'static str,
    row: usize,
    column: usize,
    second: u32,
    line: u32,
    /// As the program holds it.
    entry: Option<String>,
    /// The scalars after this step's line, as the language writes them. `None` is one that was not seen.
    values: BTreeMap<String, Option<String>>,
}

#[derive(Serialize)]
struct JsonGrid {
    name: String,
    writes: Vec<JsonWrite>,
}

#[derive(Serialize)]
struct JsonWrite {
    row: usize,
    column: usize,
    value: Option<String>,
    /// These are `None` for a value that was there when the grid first came into reach.
    line: Option<u32>,
    /// How many steps have been taken by the end of that line.
    after_steps: Option<usize>,
    wrong_time: bool,
}

#[derive(Serialize)]
struct JsonPrint {
    stream: &'static str,
    text: String,
    line: Option<u32>,
    after_steps: usize,
}

impl JsonViewing {
    pub(super) fn of(viewing: &Viewing, words: Words) -> Self {
        let words = words.about(viewing.map.problem());
        let (played, place) = (viewing.played.as_ref(), |line| viewing.source.place(line).1);
        let (journal, steps) =
            (played.and_then(|it| it.journal.as_deref()), viewing.timeline().map_or(Vec::new(), |it| steps(it)));
        let json_step = |&Step { side, position, second, line, event, entry }: &Step| {
            let scalars = journal.into_iter().flat_map(|it| it.scalars(it.tick_of_event(event)));
            JsonStep {
                side: side.name(),
                row: position.row,
                column: position.column,
                second,
                line: place(line),
                entry: played.and_then(|it| it.timeline.trace.held[side].get(entry.0 as usize).cloned()).flatten(),
                values: scalars.map(|(name, value)| (name.to_owned(), value.map(str::to_owned))).collect(),
            }
        };
        let steps_by =
            |journal: &Journal, tick| steps.partition_point(|step| journal.tick_of_event(step.event) <= tick);
        let json_grid = |journal: &Journal, grid: &Grid| {
            let mut changes: Vec<_> =
                grid.changes.iter().flat_map(|(cell, all)| all.iter().map(move |it| (*cell, it))).collect();
            changes.sort_by_key(|(cell, change)| (change.by.map(|(tick, _)| tick), cell.row, cell.column));
            let writes = changes.into_iter().map(|(cell, change)| JsonWrite {
                row: cell.row,
                column: cell.column,
                value: change.value.map(|it| it.spelled(journal.spelling)),
                line: change.by.map(|(_, line)| place(line)),
                after_steps: change.by.map(|(tick, _)| steps_by(journal, tick)),
                wrong_time: journal.is_wrong_time(grid, cell, change),
            });
            JsonGrid { name: grid.name.clone(), writes: writes.collect() }
        };
        let json_print = |journal: &Journal, print: &Print| JsonPrint {
            stream: if print.is_error { "stderr" } else { "stdout" },
            text: print.text.clone(),
            line: journal.line(print.tick).map(place),
            after_steps: steps_by(journal, print.tick),
        };
        Self {
            followed: viewing.obstacle.is_none(),
            obstacle: viewing.obstacle.map(|obstacle| obstacle.describe(words)),
            expected: viewing.expected(),
            got: cut_output(&viewing.run.output),
            verdict: viewing.failure.as_ref().map_or("passed", |failure| failure.verdict.name()),
            problem: viewing.map.problem().name,
            problem_by: viewing.grounds.name(),
            map: viewing.map.text_rows().collect(),
            steps: steps.iter().map(json_step).collect(),
            grids: journal
                .map_or(Vec::new(), |journal| journal.grids.iter().map(|it| json_grid(journal, it)).collect()),
            prints: journal
                .map_or(Vec::new(), |journal| journal.prints.iter().map(|it| json_print(journal, it)).collect()),
            cut_short: played.is_some_and(|it| it.is_cut_short),
            remark: viewing.remark.clone(),
            finding: JsonFinding::of(
                viewing.fault.as_ref(),
                viewing.fixing.fix(),
                &viewing.map,
                &viewing.source,
                words,
            ),
        }
    }
}
