//! The `watch` command: on a screen, as text, or as JSON.

use std::io::{self, Write};
use std::path::Path;
use std::slice;
use std::sync::Arc;

use super::arguments::{LimitOptions, MapOptions, WatchOptions};
use super::console::{Console, unless_pipe_closed, write_json};
use super::input::require_answerable;
use super::progress::Tracker;
use super::quoting::{is_printable, note_untried, write_finding, write_tables};
use super::watched::{JsonViewing, steps};
use super::{Done, Status, Stop, screens};
use crate::checker::lang::Source;
use crate::checker::mutate::Effort;
use crate::checker::report::{Viewing, line_name};
use crate::checker::run::Error;
use crate::checker::watch::{Request, Session};
use crate::files::Opened;
use crate::map::Map;
use crate::text::{Words, excerpt};
use crate::tui::{Destination, Doorbell};
use crate::view::narration;

pub(super) fn run(arguments: &WatchOptions, console: &mut Console) -> Done {
    let request = request(&arguments.file, &arguments.input, arguments.limits, console)?;
    if console.has_screen() && !arguments.json {
        let doorbell = Doorbell::default();
        let ring = doorbell.clone();
        let session = Session::start(request, console.words, move || ring.ring())?;
        return screens::show_with(Destination::Watch(session), &doorbell, console);
    }
    let effort = if arguments.fix { Effort::Full } else { Effort::Quick };
    let viewing = view(request, Some(effort), console.words, console)?;
    let written = if arguments.json {
        write_json(&JsonViewing::of(&viewing, console.words), &mut console.out)
    } else {
        write_text(&viewing, effort, console)
    };
    unless_pipe_closed(written.and_then(|()| note_untried(&viewing.fixing, &viewing.source, console)))?;
    Ok(if viewing.failure.is_some() { Status::Counterexample } else { Status::Done })
}

pub(super) fn request(
    path: &Path,
    input: &MapOptions,
    limits: LimitOptions,
    console: &mut Console,
) -> Result<Request, Stop> {
    // What no save can cure is refused at once.
    Source::read(path).map_err(|error| console.refuse(&Error::from(error).describe(console.words)))?;
    let opened = input.map.is_some().then(|| input.open(&input.or_stdin(), console)).transpose()?;
    if opened.is_none() {
        input.selected(1, console)?;
    }
    let wanted = |it: &Opened| if input.case.is_some() { vec![Arc::clone(it.map())] } else { it.maps.clone() };
    opened.iter().flat_map(wanted).try_for_each(|map| require_answerable(&map, console))?;
    Ok(Request {
        path: path.to_owned(),
        input: opened.map(|it| (it.name.clone(), wanted(&it).iter().map(|map| Map::clone(map)).collect())),
        problem: input.problem,
        time_limit: limits.time_limit,
        memory_limit: limits.memory_limit,
        is_unconfined: limits.unconfined,
    })
}

/// Follows the program once, with a progress bar. What is said of the run is in `words`.
pub(super) fn view(request: Request, effort: Option<Effort>, words: Words, console: &Console) -> Result<Viewing, Stop> {
    let viewing = Tracker::await_one(console.words, move |tracker| request.view(effort, tracker, words))?;
    viewing.map_err(|error| console.refuse(&error.describe(console.words)))
}

fn write_text(viewing: &Viewing, effort: Effort, console: &mut Console) -> io::Result<()> {
    console.words = console.words.about(viewing.map.problem());
    let words = console.words;
    console.paragraph(&viewing.grounds.describe(words))?;
    if is_printable(slice::from_ref(&viewing.map)) {
        writeln!(console.out, "\n{}\n", excerpt(&viewing.map.to_string(), 60, 110))?;
    }
    match viewing.timeline() {
        Ok(timeline) => {
            let last = timeline.repetition().map_or(u32::MAX, |it| timeline.second_of_beat(it.beat).0);
            for step in steps(timeline).into_iter().filter(|step| step.second <= last) {
                let (side, at) = (narration::side(step.side, words), step.position.to_string());
                writeln!(
                    console.out,
                    "{}",
                    words.watch_step(step.second, line_name(step.line, &viewing.source, words), &side, &at)
                )?;
            }
            if let Some(repetition) = narration::repetition(timeline, words) {
                console.paragraph(&repetition)?;
            }
        }
        Err(obstacle) => {
            console.paragraph(&words.not_followed(&viewing.program_name(), &obstacle.describe(words)))?;
            write_tables(&viewing.map, words, console)?;
        }
    }
    writeln!(console.out)?;
    console.paragraph(&viewing.outputs(words))?;
    if let Some(remark) = &viewing.remark {
        console.paragraph(remark)?;
    }
    if viewing.failure.is_none() {
        return Ok(());
    }
    write_finding(viewing.fault.as_ref(), Some((&viewing.fixing, effort)), &viewing.source, console)
}
