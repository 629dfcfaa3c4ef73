//! The water alone has to get everywhere, and the answer is its last second. Either its steps are wrong, or what the
//! program makes of them.

use super::answer::Answer;
use super::condition::Condition;
use super::evidence::Evidence;
use super::fault::{Arrival, Coverage, Fault, Kind};
use super::start::before_search;
use super::{count, illegal, missed, order, waste};
use crate::checker::lang::{Definition, Syntax, Tag};
use crate::checker::probe::{Action, Coord, Site, SiteKind};
use crate::engine::Side::Water;
use crate::engine::{FloodTimes, Outcome};
use crate::map::Tile;
use crate::runs::trace::LineNumber;

pub(super) fn wrong_flood(evidence: &Evidence) -> Option<Fault> {
    let run = evidence.run;
    let mut cells: Vec<Coord> =
        run.map.size().positions().filter(|at| run.map.tile(*at) == Tile::Open).map(Coord::of).collect();
    cells.sort_by_key(|cell| evidence.due(*cell));
    let earliest = |cell: Coord| run.visits_on(Water, cell).min_by_key(|visit| visit.second);
    let is_on_time = |cell: &Coord| earliest(*cell).map_or(FloodTimes::NEVER, |it| it.second) == evidence.due(*cell);
    let illegal = || run.visits.iter().find_map(|visit| illegal::illegal_step(evidence, visit));
    if let Some(fault) =
        illegal().or_else(|| run.visits.iter().find_map(|visit| order::scanned_in_place(evidence, visit)))
    {
        return Some(fault);
    } else if let Some(cell) = cells.iter().copied().find(|cell| !is_on_time(cell)) {
        let late = earliest(cell).and_then(|visit| order::late(evidence, visit));
        let idea = || order::search_per_source(evidence, late).or_else(|| order::depth_first(evidence, Water, late));
        let is_due = evidence.due(cell) != FloodTimes::NEVER;
        return late
            .filter(|_| !order::mends_late_water(evidence))
            .and_then(|_| idea())
            .or_else(|| is_due.then(|| missed::missed_flood(evidence, cell))?);
    }
    let last = run.goal.map(|goal| &run[goal]);
    match (evidence.truth, evidence.failure.claim()) {
        (Outcome::Trapped, _) => verdict(evidence, Coverage::Lacks(*cells.last()?)),
        (_, Outcome::Trapped) => counted_twice(evidence)
            .or_else(|| verdict(evidence, Coverage::Whole(last.map(Arrival::of).filter(|it| it.second > 0)))),
        (Outcome::Escaped { seconds: right }, Outcome::Escaped { seconds }) => {
            let has_late_entry = seconds > right && run.visits.iter().any(|visit| visit.second == seconds);
            // A count of the cells may run out on the repeats, before the last cell has had its turn.
            let has_stopped_short = seconds < right && last.is_some_and(|it| it.is_queued && it.expansion.is_none());
            let repeat = || {
                (has_late_entry || has_stopped_short)
                    .then(|| waste::pushed_again(evidence, Water, 1))?
                    .map(|(_, fault)| fault)
            };
            repeat().or_else(|| count::miscount(evidence, seconds, last?))
        }
    }
}

/// A cell is pushed twice, and the program counts its pushes or its pops to see whether any cell is left.
fn counted_twice(evidence: &Evidence) -> Option<Fault> {
    let (_, fault) = waste::pushed_again(evidence, Water, 1)?;
    let pop = &evidence.sites[evidence.run.expansions.iter().find_map(|it| it.site)?];
    let counts_cells = |it: &Definition| {
        it.is_step()
            && it.counting_loop().is_none()
            && pop.loop_span.as_ref().is_some_and(|round| round.contains(&it.target.span().start))
    };
    let test = choice(evidence, true)?;
    evidence.variables.all.iter().any(|it| counts_cells(it) && test.part.mentions(it.name)).then_some(fault)
}

fn says_never(node: Syntax) -> bool {
    node.descendants().any(|it| it.integer() == Some(-1) || it.quoted().is_some_and(|text| text.starts_with("-1")))
}

/// The last test that chooses `-1` after the search, or the last that chooses something else in its place.
fn choice<'a>(evidence: &Evidence<'a>, gives_up: bool) -> Option<Condition<'a>> {
    let searched = evidence.run.visits.last().filter(|_| gives_up).map_or(0, |visit| visit.event);
    let mut tests = (searched..evidence.run.events.len()).filter_map(|event| evidence.settled(event));
    tests.rfind(|it| {
        it.arms().is_some_and(|[taken, other]| {
            let [with, without] = if gives_up { [taken, other] } else { [other, taken] };
            with.is_some_and(|arm| says_never(arm) && !arm.has(Tag::Loop)) && !without.is_some_and(says_never)
        })
    })
}

/// After the search, a test for a dry cell holds and sets a variable. This line of the same loops sets it anew.
fn replacement<'a>(evidence: &'a Evidence) -> Option<&'a Definition<'a>> {
    let searched = evidence.run.visits.last().map_or(0, |visit| visit.event);
    let finds_dry = |event: &usize| {
        *evidence.action(*event) == Action::Test(true) && evidence.seeks(evidence.site_of(*event), Tile::Open)
    };
    let on_dry_cell = || (searched..evidence.run.events.len()).filter(finds_dry).find_map(|it| evidence.settled(it));
    let taken = choice(evidence, true).or_else(on_dry_cell)?.arms()?[0]?;
    let given = evidence.variables.all.iter().find(|it| taken.contains(it.target) && it.constant().is_some())?;
    let outermost = std::iter::successors(taken.loop_round(), |it| it.loop_round()).last()?;
    let mut others = evidence
        .variables
        .named(given.name)
        .filter(|it| !taken.contains(it.target) && it.target.line() > outermost.line());
    let is_printed = Answer::of(evidence)?.chain.iter().any(|it| it.target == given.target);
    others.next().filter(|_| is_printed && others.next().is_none())
}

/// The loop round a test for dry cells that gives up, if that test is asked on other maps, and here never of this cell.
fn scan_without(evidence: &Evidence, cell: Coord) -> Option<LineNumber> {
    let gives_up = |it: &&Site| evidence.seeks(it, Tile::Open) && evidence.guarded_by(it).is_some_and(says_never);
    let test = evidence.sites.0.iter().find(gives_up)?;
    let (read, _) =
        evidence.sites.iter().find(|(_, it)| it.kind == SiteKind::Read && test.span.contains(&it.span.start))?;
    let asked: Vec<Coord> = evidence.run.events_at(read).filter_map(|it| evidence.action(it).cell()).collect();
    let has_held = (0..evidence.run.events.len())
        .any(|it| evidence.site_of(it).span == test.span && *evidence.action(it) == Action::Test(true));
    let inner = evidence.syntax(test).loop_round()?;
    let round = inner.loop_round().filter(|_| asked.iter().all(|it| it.row != cell.row)).unwrap_or(inner);
    (evidence.model.has_run.contains(&read) && !has_held && !asked.contains(&cell) && !round.has(Tag::Break))
        .then(|| round.line())
}

/// At the test that has led to the print, or else at the print.
fn verdict(evidence: &Evidence, coverage: Coverage) -> Option<Fault> {
    let print = (0..evidence.run.events.len()).rfind(|event| *evidence.action(*event) == Action::Print)?;
    let printed = evidence.failure.run.output.trim().to_owned();
    if let Coverage::Lacks(cell) = coverage
        && let Some(later) = replacement(evidence)
    {
        let coverage = Coverage::Forgotten(cell, later.name.to_owned());
        return Kind::Coverage { coverage, printed, test: None }.at(later.target.line(), None);
    }
    if let Coverage::Lacks(cell) = coverage
        && let Some(line) = scan_without(evidence, cell)
    {
        return Kind::Coverage { coverage: Coverage::Unscanned(cell), printed, test: None }.at(line, None);
    }
    let gives_up = matches!(coverage, Coverage::Whole(_));
    // A test in a loop is made for each cell, and its last outcome is not that for this one.
    let is_once = |it: &Condition| it.owner.loop_round().is_none() && choice(evidence, true).is_none();
    let test = choice(evidence, gives_up).filter(|it| gives_up || is_once(it));
    if let Some((step, counted, dry)) = test.filter(|_| gives_up).and_then(|it| overcount(evidence, it.part)) {
        let coverage = Coverage::Overcounted { name: step.name.to_owned(), counted, dry };
        return Kind::Coverage { coverage, printed, test: test.map(Condition::test) }.at(step.target.line(), None);
    }
    let line = test.map_or(evidence.site_of(print).line, |it| flag_line(evidence, it.part).unwrap_or(it.part.line()));
    Kind::Coverage { coverage, printed, test: test.map(Condition::test) }.at(line, None)
}

/// A test asks a variable that is counted up before the search, and down in it. This is the line that counts up, if it does
/// so more often than there are dry cells, with both numbers.
fn overcount<'a>(evidence: &'a Evidence, test: Syntax) -> Option<(&'a Definition<'a>, usize, usize)> {
    let mut names = test.names();
    let name = names.next().filter(|_| names.next().is_none())?;
    let adding = |amount| evidence.variables.named(name).filter(move |it| it.is_step() && it.added() == Some(amount));
    let [up] = adding(1).collect::<Vec<_>>()[..] else { return None };
    let nearest = up.target.ancestors().find(|it| it.is_any(&[Tag::If, Tag::Loop]))?;
    let runs_it = |it: &Condition| {
        it.owner == nearest && it.arms().and_then(|[taken, _]| taken).is_some_and(|arm| arm.contains(up.target))
    };
    let counted =
        (0..before_search(evidence.run).len()).filter_map(|event| evidence.settled(event)).filter(runs_it).count();
    let (map, starts_at_zero) =
        (&evidence.run.map, evidence.variables.named(name).filter_map(Definition::constant).all(|it| it == 0));
    let dry = map.size().positions().filter(|at| map.tile(*at) == Tile::Open).count();
    Some((up, counted, dry)).filter(|_| counted > dry && starts_at_zero && adding(-1).next().is_some())
}

/// Where a test only asks a flag: the one line that works that out, or the test under which it is changed.
fn flag_line(evidence: &Evidence, test: Syntax) -> Option<LineNumber> {
    let flag = if test.is(Tag::Not) { test.children().pop()? } else { test };
    let values: Vec<&Definition> = evidence.variables.named(flag.text()).filter(|it| it.value.is_some()).collect();
    let is_truth = |it: &Definition| it.value.is_some_and(|it| it.is_any(&[Tag::True, Tag::False]));
    match values[..] {
        _ if !flag.is(Tag::Name) => None,
        [only] if only.value?.has(Tag::Comparison) => Some(only.target.line()),
        [first, later] if is_truth(first) && is_truth(later) => Some(later.target.enclosing(Tag::If)?.line()),
        _ => None,
    }
}
