//! How `check` and `watch` both write down a finding, and the true times.

use std::io::{self, Write};
use std::sync::Arc;

use super::console::Console;
use crate::checker::explain::Fault;
use crate::checker::lang::Source;
use crate::checker::mutate::{Effort, Fixing};
use crate::checker::report::quote_line;
use crate::engine::Side;
use crate::map::{Map, Notation, Position, Tile};
use crate::runs::algorithms::Setup;
use crate::runs::timeline::Timeline;
use crate::runs::trace::LineNumber;
use crate::text::Words;
use crate::view::narration;

/// A larger input would only scroll the rest off the screen.
pub(super) fn is_printable(maps: &[Map]) -> bool {
    const MOST_CELLS: usize = 600;
    const MOST_SIDE: usize = 60;
    let (rows, cells) =
        (maps.iter().map(Map::rows).sum::<usize>(), maps.iter().map(|map| map.size().cells()).sum::<usize>());
    cells <= MOST_CELLS && rows <= MOST_SIDE && maps.iter().all(|map| map.columns() <= MOST_SIDE)
}

/// What was seen and where a change helps, each with its line of the source. A line is quoted only once. The change
/// itself is told only where a full effort was asked for.
pub(super) fn write_finding(
    fault: Option<&Fault>,
    fixing: Option<(&Fixing, Effort)>,
    source: &Source,
    console: &mut Console,
) -> io::Result<()> {
    let (words, fix) = (console.words, fixing.and_then(|(fixing, _)| fixing.fix()));
    if let Some(fault) = fault {
        console.paragraph(&fault.describe(source, words))?;
        if fix.is_none_or(|fix| fix.mutation.line != fault.line) {
            write_source_line(fault.line, source, console)?;
            fix.map_or(Ok(()), |_| writeln!(console.out))?;
        }
    }
    match fixing {
        Some((Fixing::Found(fix), effort)) => {
            let is_full = effort == Effort::Full;
            let sentences = [
                Some(if is_full { fix.describe(source, words) } else { fix.hint(source, words) }),
                fault.is_none_or(|it| it.line != fix.mutation.line).then(|| words.fix_may_make_up()),
                (!is_full).then(|| words.fix_by_flag()),
            ];
            console.paragraph(&Vec::from_iter(sentences.into_iter().flatten()).join(" "))?;
            write_source_line(fix.mutation.line, source, console)
        }
        Some((Fixing::NoneFound, Effort::Full)) => console.paragraph(&format!("\n{}", words.no_fix())),
        _ => Ok(()),
    }
}

/// Says why no change was tried. It follows the report, and is no part of it.
pub(super) fn note_untried(fixing: &Fixing, source: &Source, console: &mut Console) -> io::Result<()> {
    if let Some(reason) = fixing.describe(source, console.words).filter(|_| fixing.fix().is_none()) {
        console.out.flush()?;
        console.note(&reason);
    }
    Ok(())
}

pub(super) fn write_source_line(line: LineNumber, source: &Source, console: &mut Console) -> io::Result<()> {
    writeln!(console.out, "\n{}", quote_line(line, source, console.words))
}

/// The true times of both sides, to hold against the program's own.
pub(super) fn write_tables(map: &Map, words: Words, console: &mut Console) -> io::Result<()> {
    const LARGEST_SHOWN: usize = 24;
    if map.rows().max(map.columns()) > LARGEST_SHOWN {
        return Ok(());
    }
    let timeline = Timeline::new(Arc::new(map.clone()), Setup::default().trace(map, words));
    // A digit would pass for a time.
    let rock = if map.problem().notation == Notation::Letters { map.problem().symbol(Tile::Rock) } else { '#' };
    console.paragraph(&words.watch_tables())?;
    for side in Side::all_of(map.problem()) {
        writeln!(console.out, "  {}", narration::side(side, words))?;
        let cell = |at: Position| {
            let story = timeline.story(at);
            match if side == Side::Water { story.water } else { story.hedgehog } {
                Some(arrival) => format!("{:4}", arrival.second.0),
                None if map.tile(at) == Tile::Rock => format!("{:>4}", rock),
                None => format!("{:>4}", '-'),
            }
        };
        for row in 0..map.rows() {
            writeln!(
                console.out,
                " {}",
                (0..map.columns()).map(|column| cell(Position::new(row, column))).collect::<String>()
            )?;
        }
    }
    Ok(())
}
