//! Faults in the scan of the map that comes before the search, and picks out the springs and the start.

use std::collections::{BTreeMap, BTreeSet};

use super::evidence::Evidence;
use super::fault::{Fault, Kind, Start};
use crate::checker::judge::Verdict;
use crate::checker::lang::{Definition, Syntax, Tag};
use crate::checker::probe::{Action, Coord, Event, Replay, Site, SiteId, SiteKind, Visit};
use crate::engine::Side;
use crate::map::{Map, Notation, Position, Tile};
use crate::runs::trace::LineNumber;

/// The events up to the first pop, or the first call of a recursive search.
pub(super) fn before_search(run: &Replay) -> &[Event] {
    let pop = run.events.iter().position(|it| matches!(it.action, Action::Take(_)));
    let call = run.visits.iter().find(|it| it.is_call).map(|it| it.event);
    &run.events[..pop.into_iter().chain(call).min().unwrap_or(run.events.len())]
}

/// A test for a character that is on no map, where a symbol of the map was evidently meant.
pub(super) fn foreign_symbol(evidence: &Evidence) -> Option<Fault> {
    let is_of_map = |it: char| u8::try_from(it).is_ok_and(|byte| evidence.run.map.problem().tile(byte).is_some());
    let written: Vec<(Syntax, char)> =
        evidence.model.tree.all(Tag::Text).filter_map(|it| Some((it, it.symbol()?))).collect();
    let places = |symbol: char| written.iter().filter(move |(_, own)| *own == symbol).map(|(place, _)| *place);
    let problem = Some(evidence.run.map.problem()).filter(|problem| problem.notation == Notation::Letters)?;
    let lacks_a_source = Side::all_of(problem).any(|side| places(evidence.symbol(side.source())).next().is_none());
    let is_tested = |place: Syntax| {
        let is_label = place
            .enclosing(Tag::Case)
            .and_then(|it| it.children().first().copied())
            .is_some_and(|it| it.contains(place));
        place.is_under(Tag::Comparison) || is_label
    };
    let (place, symbol) = written.iter().find(|(_, symbol)| {
        !is_of_map(*symbol)
            && (lacks_a_source || is_of_map(symbol.to_ascii_uppercase()))
            && places(*symbol).all(is_tested)
    })?;
    Kind::Start(Start::ForeignSymbol(*symbol)).at(place.line(), 0)
}

/// The cells that each site names.
fn cells_by_site(events: &[Event]) -> BTreeMap<SiteId, BTreeSet<Coord>> {
    let mut cells: BTreeMap<SiteId, BTreeSet<Coord>> = BTreeMap::new();
    for event in events {
        cells.entry(event.site).or_default().extend(event.action.cell());
    }
    cells
}

/// Whether the cells fill a rectangle that covers a good part of the map but not all, as only two plain loops make them.
fn is_short_scan(cells: &BTreeSet<Coord>, run: &Replay) -> bool {
    let (Some(first), Some(last), all) = (cells.first(), cells.last(), run.map.size().cells()) else { return false };
    let area = (last.row - first.row + 1).saturating_mul(last.column - first.column + 1);
    area == cells.len() as i64 && (all / 3 + 1..all).contains(&cells.len())
}

/// Whether a site comes to its cells row by row, or column by column. A search may fill a rectangle too.
fn goes_in_order(site: SiteId, run: &Replay) -> bool {
    let (mut seen, own) = (BTreeSet::new(), before_search(run).iter().filter(|it| it.site == site));
    let cells: Vec<Coord> = own.filter_map(|it| it.action.cell()).filter(|cell| seen.insert(*cell)).collect();
    cells.is_sorted() || cells.is_sorted_by_key(|cell| cell.swapped())
}

/// Whether a run ends within the loop round a site, as when it crashes there.
fn ends_in(evidence: &Evidence, site: SiteId, run: &Replay) -> bool {
    let (round, last) = (evidence.sites[site].loop_span.as_ref(), run.events.last());
    round.zip(last).is_some_and(|(round, last)| round.contains(&evidence.sites[last.site].span.start))
}

/// The loops that go over the map leave out a spring, the start or the den.
pub(super) fn short_scan(evidence: &Evidence) -> Option<Fault> {
    let has_died_first = evidence.failure.verdict == Verdict::Crash && evidence.run.events.is_empty();
    if has_died_first || evidence.is_cut_short && !evidence.outlasts_a_scan(evidence.run.events.len()) {
        return None;
    }
    // Where the corners are the start and the goal, no loop has to find them, and one that fills a table may spare them.
    if evidence.run.map.problem().has_fixed_corners()
        && evidence.runs().all(|run| run.expansions.iter().all(|it| it.site.is_none()))
    {
        return None;
    }
    let (map, seen) = (&evidence.run.map, cells_by_site(&evidence.run.events));
    let scans_of = |run| {
        let sites = cells_by_site(before_search(run)).into_iter();
        sites.filter(move |(site, cells)| {
            is_short_scan(cells, run) && goes_in_order(*site, run) && !ends_in(evidence, *site, run)
        })
    };
    evidence.runs().skip(1).flat_map(scans_of).find_map(|(site, _)| {
        (!ends_in(evidence, site, evidence.run) || evidence.is_cut_short).then_some(())?;
        let mut figures = map.hedgehog().into_iter().chain(map.den()).chain(map.springs());
        let missed = figures.find(|at| seen.get(&site).is_none_or(|cells| !cells.contains(&Coord::of(*at))))?;
        Kind::Start(Start::ShortScan(Coord::of(missed), map.problem().written(&[map.tile(missed)])))
            .at(evidence.sites[site].loop_line?, 0)
    })
}

/// A test of a symbol, before the search, pushes an open cell, and some kind of source is picked out by no test.
pub(super) fn loose_pick(evidence: &Evidence) -> Option<Fault> {
    // A list of the ways out is filled in the same way, but no search pops it.
    let is_searched = |name: &str| {
        let is_only_gone_through = |site: &Site| {
            site.name == name && evidence.syntax(site).is(Tag::Loop) && !evidence.syntax(site).has(Tag::Put)
        };
        !evidence.sites.0.iter().any(is_only_gone_through)
    };
    let picks = |run: &Replay| -> Vec<(SiteId, Coord, Option<Tile>)> {
        let events = before_search(run);
        let pick = |(index, push): (usize, &Event)| {
            let Action::Put(cell, _) = push.action else { return None };
            is_searched(&evidence.sites[push.site].name).then_some(())?;
            let guards_it =
                |it: &&Event| evidence.guards(&evidence.sites[it.site], evidence.syntax(&evidence.sites[push.site]));
            let at = events[..index].iter().rposition(|it| it.action == Action::Test(true))?;
            let is_its_cell = events[..at].last().and_then(|it| it.action.cell()).is_none_or(|read| read == cell);
            let test = Some(&events[at]).filter(guards_it).filter(|_| is_its_cell)?;
            evidence.syntax(&evidence.sites[test.site]).symbols().next().map(|_| (test.site, cell, cell.tile(&run.map)))
        };
        events.iter().enumerate().filter_map(pick).collect()
    };
    let usual = picks(evidence.runs().nth(1)?);
    let (loose, ..) = usual.iter().find(|(.., tile)| *tile == Some(Tile::Open))?;
    let is_picked = |source| usual.iter().any(|(test, _, tile)| test != loose && *tile == Some(source));
    let is_stray = |(test, _, tile): &(SiteId, Coord, Option<Tile>)| test == loose && *tile != Some(Tile::Water);
    let (_, cell, tile) = picks(evidence.run).into_iter().find(is_stray)?;
    let (test, symbol) = (&evidence.sites[*loose], evidence.symbol(tile?));
    // A test for just a source's symbol picks out nothing else, so then the cell has been misread. And what a test for
    // open ground stores in an array is more likely the map itself.
    let is_misread = Side::BOTH.iter().any(|side| evidence.seeks(test, side.source()))
        || evidence.seeks(test, Tile::Open) && evidence.runs().all(|run| run.expansions.is_empty());
    let test = Some(test).filter(|_| !is_misread)?;
    Kind::Start(Start::LoosePick { test: evidence.syntax(test).text().to_owned(), cell, symbol })
        .at(test.line, 0)
        .filter(|_| !Side::all_of(evidence.run.map.problem()).all(|side| is_picked(side.source())))
}

/// One line fills the search's queue with cells that are no sources, and on the larger maps even with all the rocks.
pub(super) fn stray_cells(evidence: &Evidence) -> Option<Fault> {
    let (run, usual, sites) = (evidence.run, evidence.runs().nth(1)?, evidence.sites);
    let first_pop = &sites[run.events.get(before_search(run).len())?.site];
    // A `for` over a list of all cells is a scan, and no search.
    let is_scan = |cells: &BTreeSet<Coord>| {
        cells.len() == usual.map.size().cells()
            && !evidence.syntax(first_pop).loop_round().is_some_and(|it| it.is(Tag::While))
    };
    let is_no_source = |map: &Map, at: Position| matches!(map.tile(at), Tile::Open | Tile::Rock | Tile::Den);
    let (site, _) = cells_by_site(before_search(usual)).into_iter().find(|(site, cells)| {
        let mut others = usual.map.size().positions().filter(|at| is_no_source(&usual.map, *at));
        let is_of_search = sites[*site].kind == SiteKind::Put && sites[*site].name == first_pop.name;
        is_of_search && !is_scan(cells) && others.all(|at| cells.contains(&Coord::of(at)))
    })?;
    let (map, pushed) = (&run.map, cells_by_site(before_search(run)).remove(&site)?);
    let stray = map.size().positions().find(|at| is_no_source(map, *at) && pushed.contains(&Coord::of(*at)))?;
    Kind::Start(Start::StrayCells(Coord::of(stray), map.problem().written(&[map.tile(stray)]))).at(sites[site].line, 0)
}

pub(super) fn unpushed(evidence: &Evidence, side: Side, cell: Coord) -> Option<Fault> {
    let (tile, run) = (evidence.tile(cell)?, evidence.run);
    let first = evidence.runs().flat_map(|run| run.visits_of(side)).find(|visit| visit.parent.is_none());
    // A first entry that no probe saw has the site of its pop.
    let is_push = |site: &&Site| !matches!(site.kind, SiteKind::Take | SiteKind::Peek | SiteKind::Load);
    let pusher = first.and_then(|visit| visit.site).map(|site| &evidence.sites[site]).filter(is_push);
    // The line that looks for the symbol is where a source gets lost, even if another line pushes it later.
    let in_setup = 0..run.expansions.first().map_or(run.events.len(), |it| it.events.start);
    let seeker = in_setup.map(|event| evidence.site_of(event)).find(|test| evidence.seeks(test, tile));
    let is_beside = |push: &&Site| seeker.is_none_or(|test| evidence.guards(test, evidence.syntax(push)));
    let is_swapped_push = |event: &&Event| {
        let is_its_push =
            seeker.is_some_and(|test| evidence.guards(test, evidence.syntax(&evidence.sites[event.site])));
        is_its_push && matches!(event.action, Action::Put(at, _) if at == cell.swapped() && at != cell)
    };
    if let Some(push) = before_search(run).iter().find(is_swapped_push).filter(|it| it.fields.len() > 1) {
        let wrong = Start::WrongCell { side, cell: cell.swapped(), is_swapped: true };
        return Kind::Start(wrong)
            .at(evidence.sites[push.site].line, 0)
            .filter(|_| evidence.tile(cell.swapped()) != Some(tile));
    }
    if let Some(kept) = seeker.filter(|_| side == Side::Water).and_then(|test| overwritten(evidence, test, cell)) {
        return Kind::Start(Start::Overwritten(kept.name.to_owned(), cell)).at(kept.target.line(), 0);
    }
    // Where each source is found and handed to a push, only the numbers of that push have not been made out.
    let is_handed_on = seeker.is_some_and(|test| {
        let found =
            run.events.iter().filter(|it| evidence.sites[it.site].span == test.span && it.action == Action::Test(true));
        let sources = run.map.size().positions().filter(|at| run.map.tile(*at) == tile);
        let mut ran = evidence.model.has_run.iter().map(|id| &evidence.sites[*id]);
        found.count() == sources.count()
            && ran.any(|it| it.kind == SiteKind::Put && evidence.guards(test, evidence.syntax(it)))
            && evidence.runs().all(|run| run.visits_of(side).all(|it| it.expansion.is_none()))
    });
    // A search that has found its other sources without a test has the symbol in a call, such as `find`.
    let finder = || {
        run.visits_of(side).find(|it| it.parent.is_none() && it.expansion.is_some())?;
        let is_sought = |it: &Syntax| it.symbol() == Some(evidence.symbol(tile)) && it.is_under(Tag::Arguments);
        let symbol = evidence.model.tree.all(Tag::Text).find(is_sought)?;
        // A function of the program's own may hand the symbol on to that call.
        let Some(function) = symbol.enclosing(Tag::Call).and_then(Syntax::callee) else { return Some(symbol.line()) };
        let body = function.field("body")?;
        let is_parameter = |name: &Syntax| {
            evidence
                .variables
                .declaration_of(*name)
                .is_some_and(|it| it.scope == Some(function) && !body.contains(it.target))
        };
        let mut handed = body.find_all(Tag::Name).filter(|it| it.is_under(Tag::Arguments) && is_parameter(it));
        handed.next().filter(|_| handed.next().is_none()).map(Syntax::line)
    };
    let is_found = |at: &Visit| at.parent.is_none() && at.cell.row == cell.row && at.cell.column < cell.column;
    let finds_first = |call: &Syntax| {
        call.call().is_some_and(|it| {
            ["find", "index", "indexOf"].contains(&it.name.text())
                && matches!(it.arguments[..], [only] if only.symbol() == Some(evidence.symbol(tile)))
        })
    };
    if let Some(call) = evidence.model.tree.all(Tag::Call).find(finds_first)
        && seeker.is_none()
        && call.loop_round().is_none_or(|round| !round.is(Tag::While))
        && run.visits_of(side).filter(|it| it.cell.row == cell.row && it.parent.is_none()).map(is_found).eq([true])
    {
        return Kind::Start(Start::FirstOfRow(call.call()?.name.text().to_owned(), cell)).at(call.line(), 0);
    }
    let line = match seeker {
        Some(test) => pusher.filter(is_beside).unwrap_or(test).line,
        None => finder().or(pusher.map(|push| push.line))?,
    };
    Kind::Start(Start::Unpushed(side, cell)).at(line, 0).filter(|_| !is_handed_on)
}

/// Where a helper has pushed a source: its call under the test that has just found that source.
pub(super) fn call_that_queues(evidence: &Evidence, source: &Visit) -> Option<LineNumber> {
    let test = evidence.site_of((0..source.event).rfind(|it| evidence.is_test(*it))?);
    let push = evidence.syntax(&evidence.sites[source.site?]);
    let branch = evidence.guarded_by(test).filter(|_| evidence.seeks(test, source.side.source()))?;
    branch.find_all(Tag::Call).find(|it| it.callee().is_some_and(|helper| helper.contains(push))).map(Syntax::line)
}

/// The variable in which a spring is noted, if the next takes its place there and only the last one sets out.
fn overwritten<'a>(evidence: &'a Evidence, seeker: &Site, lost: Coord) -> Option<&'a Definition<'a>> {
    let (run, branch) = (evidence.run, evidence.guarded_by(seeker)?);
    let is_last_alone = |run: &Replay| {
        let is_popped = |at: &Position| {
            run.visits_on(Side::Water, Coord::of(*at)).any(|it| it.parent.is_none() && it.expansion.is_some())
        };
        run.map.springs().filter(is_popped).eq(run.map.springs().last())
    };
    let is_plain = |it: &&Definition| {
        let uses = it.uses();
        branch.contains(it.target) && it.target.is(Tag::Name) && !uses.is_empty() && !uses.contains(&it.name)
    };
    let adds = branch.find_all(Tag::Call).any(|call| call.is_any(&[Tag::Put, Tag::Emplace]));
    let is_proven =
        !adds && run.map.springs().last().map(Coord::of) != Some(lost) && evidence.runs().take(2).all(is_last_alone);
    evidence.variables.all.iter().find(is_plain).filter(|_| is_proven)
}

/// A side cannot be followed because it never sets out: the loop that would move it is there, and never runs.
pub(super) fn idle_side(evidence: &Evidence) -> Option<Fault> {
    let mut pops = evidence.sites.iter().filter(|(_, site)| matches!(site.kind, SiteKind::Take | SiteKind::Peek));
    pops.find(|(id, _)| !evidence.model.has_run.contains(id)).filter(|_| !evidence.model.hides_a_side)?;
    let is_unseen = |side: &Side| evidence.runs().all(|run| run.visits_of(*side).next().is_none());
    let map = &evidence.run.map;
    let side = Side::all_of(map.problem()).filter(is_unseen).last()?;
    unpushed(evidence, side, Coord::of(if side == Side::Water { map.springs().next()? } else { map.hedgehog()? }))
}

/// No entry of some side is ever popped, and a pop stands in a function that the source never calls.
pub(super) fn never_called(evidence: &Evidence) -> Option<Fault> {
    let is_idle = |side: &Side| evidence.runs().all(|run| run.visits_of(*side).all(|it| it.expansion.is_none()));
    Side::all_of(evidence.run.map.problem()).find(is_idle).filter(|_| !evidence.model.hides_a_side)?;
    let function_of = |site: &Site| evidence.syntax(site).enclosing(Tag::Function);
    let words = || evidence.model.tree.code.split(|it: char| !it.is_alphanumeric() && it != '_');
    // The language may call a function that the source never names, as it does `main`.
    let has_run =
        |function| evidence.model.has_run.iter().any(|id| function_of(&evidence.sites[*id]) == Some(function));
    let pops = evidence.sites.0.iter().filter(|site| matches!(site.kind, SiteKind::Take | SiteKind::Peek));
    pops.filter_map(function_of).find_map(|function| {
        let name = function.function_name()?;
        // A statement that is only the name has forgotten its brackets.
        let bare = evidence.model.tree.all(Tag::Name).filter(|it| {
            it.text() == name && it.parent().is_some_and(|above| above.is(Tag::Simple) && above.children().len() == 1)
        });
        (words().filter(|it| *it == name).count() == 1 + bare.count()).then_some(())?;
        Kind::Start(Start::NeverCalled(name.to_owned())).at(function.line(), 0).filter(|_| !has_run(function))
    })
}
