//! Faults in the reading of the input.

use std::collections::BTreeSet;

use super::evidence::Evidence;
use super::fault::{Fault, Kind, Start};
use super::start::before_search;
use crate::checker::lang::{Syntax, Tag, Tree};
use crate::checker::probe::{Action, Coord, Event, Replay, SiteId, SiteKind};
use crate::map::{Notation, Problem, Tile};
use crate::runs::trace::LineNumber;

/// A cell that is tested for a symbol holds a line break, as it does where `%c` reads the map.
pub(super) fn line_end(evidence: &Evidence) -> Option<Fault> {
    let is_line_end = |read: &usize| {
        let is_on_map =
            matches!(*evidence.action(*read), Action::Read(cell, Some(10)) if evidence.tile(cell).is_some());
        let is_of_map = |symbol: char| Tile::ALL.iter().any(|it| evidence.symbol(*it) == symbol);
        let is_tested = || {
            let test = evidence.syntax(evidence.test_after(*read));
            test.contains(evidence.syntax(evidence.site_of(*read))) && test.symbols().any(is_of_map)
        };
        // A count comes to 10 too, but then the search has written it.
        let is_counted =
            || evidence.write_behind(*read).is_some_and(|write| !takes_input(evidence.syntax(evidence.site_of(write))));
        is_on_map && is_tested() && !is_counted()
    };
    let read = (0..evidence.run.events.len()).find(is_line_end)?;
    let name = evidence.site_of(read).name.clone();
    Kind::Start(Start::LineEnd(name, evidence.action(read).cell()?)).at(reader(evidence, read)?, 0)
}

/// A cell of a grid holds the number that all the digits of a row spell, as it does where `%d` reads a maze.
pub(super) fn whole_row(evidence: &Evidence) -> Option<Fault> {
    let rows: Vec<i64> =
        evidence.run.map.text_rows().filter_map(|row| row.parse().ok()).filter(|row| *row > 1).collect();
    let is_row = |read: &usize| {
        // A count may come to the same number, but a line was then seen to work it out.
        let is_counted =
            |write: usize| evidence.syntax(evidence.site_of(write)).parent().is_some_and(|it| !it.has(Tag::Call));
        matches!(*evidence.action(*read), Action::Read(_, Some(value)) if rows.contains(&value))
            && !evidence.write_behind(*read).is_some_and(is_counted)
    };
    let read = (0..evidence.run.events.len()).find(is_row)?;
    Kind::Start(Start::WholeRow(evidence.reading(read)?)).at(reader(evidence, read)?, 0)
}

/// A grid has the map's own values for open cells and for rocks, and on one such cell a value that no map has.
pub(super) fn misread(evidence: &Evidence) -> Option<Fault> {
    let (run, problem) = (evidence.run, evidence.run.map.problem());
    let is_of =
        |tile: Tile, value: i64| [value_of(problem, tile), Some(problem.symbol(tile) as i64)].contains(&Some(value));
    let holds = |name: &str, tile: Tile| {
        let has_it = |run: &Replay, it: &Event| matches!(it.action, Action::Read(cell, Some(value)) if cell.tile(&run.map) == Some(tile) && is_of(tile, value));
        evidence.runs().any(|run| run.events.iter().any(|it| evidence.sites[it.site].name == name && has_it(run, it)))
    };
    // What the search writes, or the source spells out, is the program's own mark.
    let is_mark = |value: i64| {
        let is_written = |it: &Event| matches!(it.action, Action::Write(_, Some(own)) if own == value);
        let is_spelled = |it: Syntax| it.integer() == Some(value) || it.symbol().is_some_and(|it| it as i64 == value);
        evidence.runs().any(|run| run.events[before_search(run).len()..].iter().any(is_written))
            || evidence.model.tree.root().descendants().any(is_spelled)
    };
    let mut seen = BTreeSet::new();
    (0..before_search(run).len()).find_map(|read| {
        let Action::Read(cell, Some(value)) = *evidence.action(read) else { return None };
        let (name, tile) = (&evidence.site_of(read).name, evidence.tile(cell)?);
        let is_foreign = seen.insert((name, cell))
            && [Tile::Open, Tile::Rock].contains(&tile)
            && !Tile::ALL.iter().any(|it| is_of(*it, value));
        (is_foreign && holds(name, Tile::Open) && holds(name, Tile::Rock) && !is_mark(value)).then_some(())?;
        let line = evidence.write_behind(read).map(|write| evidence.site_of(write).line).or(reader(evidence, read))?;
        Kind::Start(Start::Misread(evidence.reading(read)?, problem.written(&[tile]))).at(line, 0)
    })
}

/// Whether one of these reads finds open ground in the program's copy of the map. No test can keep a
/// search out of a rock that has been lost on the way in.
pub(super) fn shows_open(evidence: &Evidence, reads: Vec<usize>) -> bool {
    let is_of = |run: &Replay, event: &Event, tile: Tile| matches!(event.action, Action::Read(_, value) if value == value_of(run.map.problem(), tile));
    let is_map = |name: &str| {
        [Tile::Open, Tile::Rock].into_iter().all(|tile| {
            evidence.runs().any(|run| {
                let mut own =
                    run.events.iter().filter(|it| evidence.sites[it.site].name == name && is_of(run, it, tile));
                own.any(|it| it.action.cell().and_then(|cell| cell.tile(&run.map)) == Some(tile))
            })
        })
    };
    let is_unwritten = |name: &str| evidence.sites.0.iter().all(|it| it.name != name || it.kind != SiteKind::Write);
    let finds = |read: &usize, tile| is_of(evidence.run, &evidence.run.events[*read], tile);
    let name = |read: &usize| evidence.site_of(*read).name.as_str();
    reads.iter().any(|it| finds(it, Tile::Open) && is_unwritten(name(it)) && is_map(name(it)))
}

/// What a program that reads the map as it is written has for a tile.
fn value_of(problem: &Problem, tile: Tile) -> Option<i64> {
    match problem.notation {
        Notation::Letters => Some(problem.symbol(tile) as i64),
        _ => problem.written(&[tile]).parse().ok(),
    }
}

/// The line that fills the grid of a read from the input.
fn reader(evidence: &Evidence, read: usize) -> Option<LineNumber> {
    let site = evidence.site_of(read);
    let is_into_it = |it: &Syntax| it.variable() == site.name && it.loop_round().is_some() && it.line() != site.line;
    Some(evidence.model.tree.all(Tag::Subscript).filter(is_into_it).find(|it| takes_input(*it))?.line())
}

/// Whether a variable gets its value from a stream, or from some call.
fn takes_input(place: Syntax) -> bool {
    let is_streamed =
        place.parent().is_some_and(|above| above.operator() == ">>" && above.field("right") == Some(place));
    let is_scanned =
        place.enclosing(Tag::Call).and_then(Syntax::call).is_some_and(|it| it.name.text().contains("scanf"));
    let whole = place.and_ancestors().take_while(|it| *it == place || it.is(Tag::Pattern)).last().unwrap_or(place);
    let value = whole.parent().filter(|it| it.is_any(&[Tag::Assignment, Tag::Declarator])).and_then(Syntax::value);
    is_streamed || is_scanned || value.is_some_and(|it| it.has(Tag::Call) && !it.contains(place))
}

/// For a program that is known to take each of the map's two sizes for the other: the line that reads them.
pub(crate) fn swapped_sizes(tree: &Tree) -> Option<Fault> {
    let is_bound = |name: &Syntax| {
        let mut uses = tree.all(Tag::Name).filter(|it| it.text() == name.text());
        uses.any(|it| it.enclosing(Tag::Comparison).is_some_and(Syntax::compares_by_size))
    };
    let read: Vec<Syntax> = tree.all(Tag::Name).filter(|it| takes_input(*it) && is_bound(it)).collect();
    let is_pair = |pair: &&[Syntax]| {
        pair[0].text() != pair[1].text()
            && pair[1].line().0.abs_diff(pair[0].line().0) <= 1
            && pair[0].enclosing(Tag::Block) == pair[1].enclosing(Tag::Block)
            && pair
                .iter()
                .all(|it| !it.and_ancestors().find(|it| it.is_statement()).is_some_and(|it| it.has(Tag::Take)))
    };
    let mut pairs = read.windows(2).filter(is_pair);
    let pair = pairs.next().filter(|_| pairs.next().is_none())?;
    Kind::Start(Start::SwappedSizes([pair[0], pair[1]].map(|it| it.text().to_owned()))).at(pair[0].line(), 0)
}

/// A line finds the input's symbols in their order, but goes to its next row after as many as the map has rows.
pub(super) fn reshaped(evidence: &Evidence) -> Option<Fault> {
    let shows_it = |run: &Replay, site: SiteId| {
        let (map, own) = (&run.map, before_search(run).iter().filter(|it| it.site == site));
        let reads =
            own.filter_map(|it| if let Action::Read(cell, value) = it.action { Some((cell, value?)) } else { None });
        let (cells, values): (Vec<Coord>, Vec<i64>) = reads.unzip();
        let is_straight = |row: &[Coord]| row.windows(2).all(|pair| pair[0].touches(pair[1]));
        let are_apart = |rows: &[Coord]| !rows[map.rows() - 1].touches(rows[map.rows()]);
        map.rows() != map.columns()
            && values.into_iter().map(Some).eq(map.size().positions().map(|at| value_of(map.problem(), map.tile(at))))
            && cells.chunks(map.rows()).all(is_straight)
            && (map.rows().min(map.columns()) == 1 || are_apart(&cells))
    };
    let usual = evidence.runs().nth(1)?;
    evidence.sites.iter().find(|(site, _)| shows_it(usual, *site) && shows_it(evidence.run, *site))?;
    swapped_sizes(&evidence.model.tree)
}
