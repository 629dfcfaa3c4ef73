//! Gets the maps that a command is to work on.

use std::io::{self, BufRead, IsTerminal};

use super::arguments::MapOptions;
use super::console::Console;
use super::{Done, Status, Stop};
use crate::engine::Guarantee;
use crate::files::{MapSource, OpenError, Opened};
use crate::map::Map;
use crate::read::{Contents, Notes, Pace, Reader};
use crate::runs::algorithms::Algorithm;
use crate::runs::gallery::BuiltIn;
use crate::view::narration;

impl MapOptions {
    /// For commands that are filters.
    pub(super) fn or_stdin(&self) -> MapSource {
        self.map.as_deref().map_or(MapSource::Stdin, MapSource::named)
    }

    /// For commands that have something to show even without a map.
    pub(super) fn or_piped_or_showpiece(&self) -> MapSource {
        if self.is_given() { self.or_stdin() } else { MapSource::BuiltIn(BuiltIn::showpiece(self.problem)) }
    }

    /// Whether a map is named, or something is piped in.
    pub(super) fn is_given(&self) -> bool {
        self.map.is_some()
            || (!io::stdin().is_terminal() && io::stdin().lock().fill_buf().is_ok_and(|bytes| !bytes.is_empty()))
    }

    /// Hands each wanted map to `answer` with its number. A typed map is answered as soon as it is whole.
    pub(super) fn each_map(
        &self,
        source: &MapSource,
        console: &mut Console,
        mut answer: impl FnMut(Map, Numbering, &mut Console) -> Done,
    ) -> Done {
        let mut worst = Status::Done;
        let mut take = |map, numbering: Numbering, console: &mut Console| {
            if self.case.is_none_or(|case| case.get() == numbering.case) {
                let status = answer(map, numbering, console)?;
                worst = if status == Status::Done { worst } else { status };
            }
            Ok::<(), Stop>(())
        };
        let count = if is_typed(source) {
            self.read_typed(console, |map, case, console| {
                take(map, Numbering { case, is_one_of_several: case > 1 }, console)?;
                Ok(io::Write::flush(&mut console.out)?)
            })?
        } else {
            let Contents { maps, notes, .. } = source.read(self.problem).map_err(|error| refusal(error, console))?;
            mention(&notes, console);
            let count = maps.len();
            (1..)
                .zip(maps)
                .try_for_each(|(case, map)| take(map, Numbering { case, is_one_of_several: count > 1 }, console))?;
            count
        };
        self.selected(count, console).map(|_| worst)
    }

    /// All the maps, with the wanted one selected.
    pub(super) fn open(&self, source: &MapSource, console: &mut Console) -> Result<Opened, Stop> {
        let mut opened = if is_typed(source) {
            let mut maps = Vec::new();
            self.read_typed(console, |map, _, _| {
                maps.push(map);
                Ok(())
            })?;
            Opened::new(source.name(), Contents { maps, is_counted: false, notes: Notes::default() })
        } else {
            source.open(self.problem).map_err(|error| refusal(error, console))?
        };
        mention(&opened.notes, console);
        opened.case = self.selected(opened.maps.len(), console)?;
        Ok(opened)
    }

    /// A map that stands in for a missing MAP. It is the only one, so `--case` can ask for no other.
    pub(super) fn stand_in(&self, opened: Opened, console: &Console) -> Result<Opened, Stop> {
        self.selected(opened.maps.len(), console).map(|_| opened)
    }

    /// The index of the wanted map among `count`.
    pub(super) fn selected(&self, count: usize, console: &Console) -> Result<usize, Stop> {
        match self.case.map_or(1, usize::from) {
            case if case > count => Err(console.refuse(&console.words.no_such_case(case, count))),
            case => Ok(case - 1),
        }
    }

    /// Returns how many maps there were.
    fn read_typed(
        &self,
        console: &mut Console,
        mut take: impl FnMut(Map, usize, &mut Console) -> Result<(), Stop>,
    ) -> Result<usize, Stop> {
        let words = console.words;
        console.tell(&if self.problem.is_some_and(|problem| problem.counted) {
            words.waiting_for_cases()
        } else {
            words.waiting_for_map()
        });
        let mut reader = Reader::new(io::stdin().lock(), self.problem, Pace::Typed);
        let mut count = 0;
        while let Some(map) = reader
            .next_map()
            .map_err(|error| refusal(OpenError::Refused { name: MapSource::Stdin.name(), error }, console))?
        {
            mention(&reader.take_notes(), console);
            count += 1;
            take(map, count, console)?;
        }
        Ok(count)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Numbering {
    /// Counted from 1.
    pub case: usize,
    pub is_one_of_several: bool,
}

fn is_typed(source: &MapSource) -> bool {
    matches!(source, MapSource::Stdin) && io::stdin().is_terminal()
}

fn mention(notes: &Notes, console: &Console) {
    if let Some(line) = notes.summary(console.words) {
        console.note(&line);
    }
}

fn refusal(error: OpenError, console: &Console) -> Stop {
    let words = console.words;
    match error {
        OpenError::NotFound { name, nearest } => {
            console.refuse_with_help(&words.no_such_file(&name), &words.nearest_built_in(nearest))
        }
        OpenError::Refused { name, error } => Stop::Refused(error.report(&name, words, console.errors_are_colored())),
    }
}

/// Refuses an algorithm that makes no sense for a map's problem.
pub(super) fn require_suitable(algorithm: &'static Algorithm, map: &Map, console: &Console) -> Result<(), Stop> {
    algorithm.objection(map.problem(), console.words).map_or(Ok(()), |reason| Err(console.refuse(&reason)))
}

/// Refuses a map that its judge has promised not to give, and so has no answer for.
pub(super) fn require_answerable(map: &Map, console: &Console) -> Result<(), Stop> {
    let reason = |broken| narration::unanswerable(broken, console.words.about(map.problem()));
    Guarantee::broken_by(map).map_or(Ok(()), |broken| Err(console.refuse(&reason(broken))))
}
