//! The `trace` command: the frames of a run, as text or JSON.

use std::io::{self, Write};
use std::sync::Arc;

use serde::Serialize;

use super::answers::report_budget;
use super::arguments::{Detail, MapOptions, TraceFormat, TraceOptions};
use super::console::Console;
use super::input::{require_answerable, require_suitable};
use super::{Done, Status};
use crate::engine::Side;
use crate::files::MapSource;
use crate::map::{Position, Tile};
use crate::runs::algorithms::Setup;
use crate::runs::timeline::{Lockstep, LookResult, QueueView, StepSize, Stretch, Stride, Timeline, Waiting};
use crate::runs::trace::{Beat, Ending};
use crate::text::Words;
use crate::view::narration;
use crate::view::scene::{Lens, Scene, View};

/// What is written of each frame.
#[derive(Clone, Copy, Default)]
pub(super) struct FrameStyle {
    pub view: Option<View>,
    pub format: TraceFormat,
    pub detail: Detail,
}

pub(super) fn run(arguments: &TraceOptions, console: &mut Console) -> Done {
    let &TraceOptions { ref input, ref search, view, format, detail } = arguments;
    write(input, &input.or_stdin(), search.setup(), FrameStyle { view, format, detail }, console)
}

pub(super) fn write(
    input: &MapOptions,
    source: &MapSource,
    setup: Setup,
    style: FrameStyle,
    console: &mut Console,
) -> Done {
    let FrameStyle { view, format, detail } = style;
    let view = view.unwrap_or(if detail.has_queues() { View::Frontier } else { View::Route });
    input.each_map(source, console, |map, numbering, console| {
        require_suitable(setup.algorithm, &map, console)?;
        let words = console.words.about(map.problem());
        // The names of the queues are part of the JSON, which is the same in every language.
        let trace =
            setup.trace(&map, if format == TraceFormat::Json { Words::default().about(map.problem()) } else { words });
        let timeline = Timeline::new(Arc::new(map), trace);
        let out = &mut console.out;
        if numbering.is_one_of_several && format == TraceFormat::Text {
            writeln!(out, "{}{}\n", if numbering.case > 1 { "\n" } else { "" }, words.map_number(numbering.case))?;
        }
        for [moment, _] in Lockstep::alone(&timeline).stops(Beat(0)..=timeline.last_beat_of_interest(), detail.step) {
            let scene = Scene::new(&timeline, moment, Lens { view, ..Lens::default() });
            match format {
                TraceFormat::Text => write_text(&scene, detail, words, out)?,
                TraceFormat::Json => {
                    serde_json::to_writer(&mut *out, &JsonFrame::of(&scene, detail, numbering.case, words))
                        .map_err(io::Error::from)?
                }
            }
            writeln!(out)?;
        }
        if let Some(repetition) = narration::repetition(&timeline, words) {
            out.flush()?;
            console.note(&format!("{repetition} {}", words.frames_left_out()));
        }
        console.out.flush()?;
        require_answerable(&timeline.map, console)?;
        match timeline.ending() {
            Ending::OverBudget(budget) => return report_budget(setup, budget, console),
            Ending::Answered(_) if format == TraceFormat::Text => {
                writeln!(console.out, "{}", narration::result(&timeline, words))?
            }
            _ => {}
        }
        Ok(Status::Done)
    })
}

fn whole_queues<'a>(scene: &Scene<'a>) -> Vec<QueueView<'a>> {
    scene.timeline.queues(&scene.now, usize::MAX)
}

fn write_text(scene: &Scene, detail: Detail, words: Words, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", words.second_number(scene.now.second.0))?;
    if detail.step > StepSize::Second {
        writeln!(out, "{}", narration::narrate(scene.timeline, &scene.now, detail.step, words))?;
    }
    scene.text_rows().try_for_each(|row| writeln!(out, "{row}"))?;
    for queue in if detail.has_queues() { whole_queues(scene) } else { Vec::new() } {
        let entry = |waiting: &Waiting| {
            let owner = words.problem().symbol(if waiting.side == Side::Water { Tile::Water } else { Tile::Start });
            let place = waiting.position.map_or_else(|| words.outside_chip(), |at| at.to_string());
            if queue.side.is_none() { format!(" {owner}{place}") } else { format!(" {place}") }
        };
        let listed = |stretch: &Stretch| stretch.front.iter().map(entry).collect::<String>();
        let level = queue.this_level.as_ref().filter(|level| level.length > 0).map(|level| listed(level) + " |");
        writeln!(out, "{}:{}{}", queue.queue.name, level.unwrap_or_default(), listed(&queue.rest))?;
    }
    Ok(())
}

/// One line of the JSON trace. Fields may be added, but none may go or change.
#[derive(Serialize)]
struct JsonFrame {
    second: u32,
    grid: Vec<String>,
    case: usize,
    /// On the last frame of a run that has one: the time, or the judge's word for failure.
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    queues: Option<Vec<JsonQueue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pop: Option<JsonPop>,
}

/// A row and a column, or `null` off the map.
type JsonCell = Option<[usize; 2]>;

#[derive(Serialize)]
struct JsonQueue {
    name: String,
    entries: Vec<JsonEntry>,
}

#[derive(Serialize)]
struct JsonEntry {
    side: &'static str,
    cell: JsonCell,
}

#[derive(Serialize)]
struct JsonPop {
    #[serde(flatten)]
    entry: JsonEntry,
    pushed: Vec<JsonCell>,
}

fn json_cell(position: Option<Position>) -> JsonCell {
    position.map(|at| [at.row, at.column])
}

impl JsonFrame {
    fn of(scene: &Scene, detail: Detail, case: usize, words: Words) -> Self {
        let (timeline, now) = (scene.timeline, &scene.now);
        let entry = |side: Side, position| JsonEntry { side: side.name(), cell: json_cell(position) };
        let queue = |queue: QueueView| {
            let waiting = queue.this_level.iter().chain([&queue.rest]).flat_map(|stretch| &stretch.front);
            JsonQueue {
                name: queue.queue.name.clone(),
                entries: waiting.map(|it| entry(it.side, it.position)).collect(),
            }
        };
        let is_pop = detail.step >= StepSize::Pop && matches!(now.stride, Stride::Pop { .. } | Stride::Drop { .. });
        let pushes = now.stride.looks().iter().filter(|look| matches!(look.result, LookResult::Pushed { .. }));
        Self {
            second: now.second.0,
            grid: scene.text_rows().collect(),
            case,
            answer: (now.finished && timeline.has_answer() && timeline.truth.broken.is_none())
                .then(|| narration::ending(timeline.ending(), words)),
            queues: detail.has_queues().then(|| whole_queues(scene).into_iter().map(queue).collect()),
            pop: now.side.filter(|_| is_pop).map(|side| JsonPop {
                entry: entry(side, timeline.cell_at_work(now)),
                pushed: pushes.map(|look| json_cell(look.position)).collect(),
            }),
        }
    }
}
