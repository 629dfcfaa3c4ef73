//! A step that the map itself forbids: off it, over a gap, into rock, or the water's into the den.

use super::condition::digit_of_other_type;
use super::evidence::Evidence;
use super::fault::{Breach, Fault, Kind, Reading, Start, Step};
use super::input;
use crate::checker::lang::{Syntax, Tag};
use crate::checker::probe::{Action, Coord, Event, Expansion, Replay, Role, Site, SiteId, SiteKind, Visit};
use crate::engine::Outcome;
use crate::engine::Side::Water;
use crate::map::Tile;
use crate::runs::trace::LineNumber;

/// The first such step on the way to an entry.
pub(super) fn on_the_way_to(evidence: &Evidence, last: &Visit) -> Option<Fault> {
    evidence.run.ancestry(last).into_iter().find_map(|visit| illegal_step(evidence, visit))
}

/// The first step off the map, which in C lands on some other cell without a crash.
pub(super) fn stray_step(evidence: &Evidence) -> Option<Fault> {
    let is_astray = |visit: &&Visit| evidence.tile(visit.cell).is_none() && visit.expansion.is_some();
    let strays = evidence.run.visits_of(evidence.leader()).filter(is_astray);
    strays.filter(|_| !evidence.run.map.problem().has_exits()).find_map(|visit| illegal_step(evidence, visit))
}

pub(super) fn step_to(evidence: &Evidence, visit: &Visit) -> Step {
    let from = visit.parent.map_or(visit.cell, |parent| evidence.run[parent].cell);
    evidence.step(visit.side, from, visit.cell, visit.second)
}

/// Whether an entry comes from nowhere, over a gap, or into rock.
fn is_wild(run: &Replay, visit: &Visit) -> bool {
    visit.cell.tile(&run.map) == Some(Tile::Rock)
        || visit.parent.map_or(visit.cell.tile(&run.map) != Some(visit.side.source()), |parent| {
            !run[parent].cell.touches(visit.cell)
        })
}

/// Where a line takes such steps in a long run that ends rightly, they are dropped later, or have been misread.
fn is_harmless(evidence: &Evidence, site: SiteId) -> bool {
    if evidence.has_passed {
        return true;
    }
    let mut right = evidence.model.calibration.iter().filter(|(run, claim)| *claim == Some(Outcome::of(&run.map)));
    right.any(|(run, _)| run.visits_of(evidence.leader()).any(|visit| visit.site == Some(site) && is_wild(run, visit)))
}

/// Whether the program's answer is less than the rules allow, and is just the length of a route through this entry.
fn is_shortcut(evidence: &Evidence, visit: &Visit) -> bool {
    let Some(goal) = evidence.run.goal.map(|goal| &evidence.run[goal]) else { return false };
    !evidence.has_passed
        && evidence.failure.claim() == (Outcome::Escaped { seconds: goal.second })
        && !matches!(evidence.truth, Outcome::Escaped { seconds } if seconds <= goal.second)
        && evidence.tile(visit.cell) == Some(Tile::Rock)
        && evidence.run.ancestry(goal).iter().any(|it| it.step == visit.step)
}

/// If the push of this entry is one.
pub(super) fn illegal_step(evidence: &Evidence, visit: &Visit) -> Option<Fault> {
    let (site, step, tile) = (visit.site?, step_to(evidence, visit), evidence.tile(visit.cell));
    let own_line = evidence.sites[site].line;
    if is_round_a_row_end(evidence, visit) {
        return Kind::IllegalStep(step, Breach::RowEnd)
            .at(bounds_line(evidence, visit).unwrap_or(own_line), visit.step);
    } else if is_wild(evidence.run, visit) && is_harmless(evidence, site) && !is_shortcut(evidence, visit) {
        return None;
    } else if visit.parent.is_none() {
        // Where every map starts in the corner, one step cannot tell a wrong start from a grid that counts from 1.
        let has_gone_on = evidence.runs().any(|run| run.visits.iter().any(|it| it.second > 1));
        let source =
            Some(visit.side.source()).filter(|_| has_gone_on || !evidence.run.map.problem().has_fixed_corners())?;
        // A cell beside a source may be a step whose parent was not made out.
        let is_under_way = evidence.run.expansions.iter().any(|it| it.step < visit.step && !it.attempts.is_empty());
        let is_for_open_ground = evidence.sites.0.iter().any(|test| {
            evidence.seeks(test, Tile::Open) && evidence.guards(test, evidence.syntax(&evidence.sites[site]))
        });
        if (is_under_way || is_for_open_ground) && evidence.earliest(visit.side, visit.cell) == Some(1) {
            return None;
        }
        let (side, cell, is_swapped) = (visit.side, visit.cell, evidence.is_swapped_source(visit));
        let (start, line) = match side == Water && evidence.run.map.springs().next().is_none() {
            true => (Start::NoSpring(cell), None),
            false => (Start::WrongCell { side, cell, is_swapped }, line_that_finds(evidence, visit, source)),
        };
        return Kind::Start(start)
            .at(line.unwrap_or(own_line), visit.step)
            .filter(|_| tile != Some(source) && !visit.is_call && is_plain_start(evidence, site, visit.event));
    }
    let (breach, line) = match tile {
        _ if !step.from.touches(step.to) => {
            let mut named = (0..visit.event).rev().filter_map(|event| evidence.action(event).cell());
            let last_tried = named.find(|cell| step.from != step.to || *cell != step.from);
            let is_far = step.from.row.abs_diff(step.to.row) + step.from.column.abs_diff(step.to.column) > 2;
            // The push may come of a pop that was not made out.
            let is_pop = |event: &usize| evidence.roles.role(evidence.run.events[*event].site) == Some(Role::Expands);
            if (0..visit.event).rfind(is_pop).is_some_and(|pop| evidence.action(pop).cell() != Some(step.from))
                && evidence
                    .run
                    .expansion_behind(visit)
                    .is_some_and(|pop| pop.site.is_some() && pop.events.end <= visit.event)
            {
                return None;
            }
            // One number for a cell off the map is also the number of some other cell.
            match last_tried.filter(|tried| step.from.touches(*tried) && !is_packed(evidence, visit.event)) {
                Some(tried) if tried == step.to.swapped() => (Breach::OtherCell { tried }, None),
                // A far leap, or one from outside, is more likely a number that was taken for a cell.
                _ if is_far || evidence.tile(step.from).is_none() => return None,
                Some(tried) if step.from == step.to || reads_before(evidence, visit).is_empty() => {
                    (Breach::OtherCell { tried }, None)
                }
                _ if step.from == step.to && evidence.directions.faulty().is_none() => return None,
                _ => (Breach::NoNeighbor, direction_line(evidence, site).or_else(|| square_line(evidence, visit))),
            }
        }
        None if evidence.run.goal.is_some_and(|goal| evidence.run[goal].step == visit.step) => return None,
        None => (Breach::OffMap { wraps_to: landing(evidence, visit.cell) }, bounds_line(evidence, visit)),
        Some(Tile::Rock) => match misread_digit(evidence, visit) {
            Some((reading, digit, line)) => (Breach::Rock(Some((reading, digit))), Some(line)),
            None if input::shows_open(evidence, reads_before(evidence, visit)) => return None,
            None => (Breach::Rock(None), obstacle_line(evidence, visit)),
        },
        Some(Tile::Den) if visit.side == Water && is_kept(evidence, visit) => {
            (Breach::Den, obstacle_line(evidence, visit))
        }
        Some(_) => return None,
    };
    let is_guarded =
        |line: &LineNumber| !matches!(breach, Breach::Rock(_) | Breach::Den) || !is_bypassed(evidence, visit, *line);
    let line = line.filter(is_guarded).unwrap_or(own_line);
    Kind::IllegalStep(step, breach).at(line, visit.step)
}

/// A pop marks one neighbour, never pushes it, and pushes another right after that mark.
pub(super) fn pushed_in_place_of(evidence: &Evidence, pop: &Expansion, marked: Coord) -> Option<Fault> {
    let (run, side) = (evidence.run, evidence.run[pop.visit].side);
    let mark = pop.events.clone().rfind(|it| matches!(evidence.action(*it), Action::Write(at, _) if *at == marked))?;
    let pushed = run.visits.iter().find(|it| it.event == mark + 1 && it.parent == Some(pop.visit) && it.is_queued)?;
    let [mark, push] = [mark, pushed.event].map(|event| evidence.syntax(evidence.site_of(event)));
    let is_pushed_too = run.visits_on(side, marked).any(|it| it.parent == Some(pop.visit));
    // A helper that pushes what it is given is not at fault.
    let line = if mark.enclosing(Tag::Function) == push.enclosing(Tag::Function) {
        push.line()
    } else {
        let call = mark.enclosing(Tag::Block)?.find_all(Tag::Call).find(|it| it.span().start >= mark.span().end)?;
        call.line()
    };
    Kind::IllegalStep(step_to(evidence, pushed), Breach::OtherCell { tried: marked })
        .at(line, pushed.step)
        .filter(|_| !is_pushed_too && !is_packed(evidence, pushed.event))
}

/// Whether the test on this line has turned the cell down, and the push comes after its `if` whatever it says.
fn is_bypassed(evidence: &Evidence, visit: &Visit, line: LineNumber) -> bool {
    let last = (0..visit.event).rev().find_map(|event| evidence.settled(event)).filter(|it| it.part.line() == line);
    last.zip(visit.site).is_some_and(|(test, push)| {
        let push = evidence.syntax(&evidence.sites[push]);
        let can_leave = test.owner.descendants().any(Syntax::is_jump);
        !test.holds && !can_leave && !test.owner.contains(push) && test.owner.loop_round() == push.loop_round()
    })
}

/// Whether an entry is marked or gone on from. A program may collect all the neighbours first, and sift them afterwards.
fn is_kept(evidence: &Evidence, visit: &Visit) -> bool {
    let is_mark = |event: &Event| {
        matches!(event.action, Action::Write(at, _) if at == visit.cell)
            && evidence.sites[event.site].kind != SiteKind::Mark
    };
    visit.expansion.is_some() || evidence.run.events.iter().any(is_mark)
}

/// Whether what this site pushes is surely a first entry, and surely that cell. A push in the loop that pops has a
/// parent, even if that was not made out. And how one number holds a cell is only a guess in a search that goes wrong.
fn is_plain_start(evidence: &Evidence, site: SiteId, event: usize) -> bool {
    let push = &evidence.sites[site];
    let pops_round_it = |pop: &Site| {
        let is_pop = matches!(pop.kind, SiteKind::Take | SiteKind::Peek | SiteKind::Load) && pop.name == push.name;
        is_pop && pop.span != push.span && pop.loop_span.as_ref().is_some_and(|it| it.contains(&push.span.start))
    };
    !is_packed(evidence, event) && (push.kind != SiteKind::Put || !evidence.sites.0.iter().any(pops_round_it))
}

/// Whether a grid in one array has let a side step from the end of one row to the start of the next, or back.
fn is_round_a_row_end(evidence: &Evidence, visit: &Visit) -> bool {
    let is_round = |run: &Replay, visit: &Visit| {
        let (from, to) = (visit.parent.map_or(visit.cell, |it| run[it].cell), visit.cell);
        let (earlier, later) = (from.min(to), from.max(to));
        earlier.column + 1 == run.map.columns() as i64
            && later == Coord { row: earlier.row + 1, column: 0 }
            && from.tile(&run.map).and(to.tile(&run.map)).is_some()
    };
    // With two columns that is also a diagonal step, so a wider map has to show it.
    let shows_it = |run: &Replay| run.map.columns() > 2 && run.visits.iter().any(|it| is_round(run, it));
    evidence.run.map.columns() > 1
        && is_round(evidence.run, visit)
        && evidence.runs().any(shows_it)
        && reads_before(evidence, visit).into_iter().any(|read| evidence.site_of(read).kind == SiteKind::Load)
        && !evidence.has_passed
}

/// Whether an event has its cell as one number.
fn is_packed(evidence: &Evidence, event: usize) -> bool {
    evidence.run.events.get(event).is_some_and(|it| it.fields.len() == 1)
}

/// The cell that is marked in place of one off the map, where a negative index counts from the end.
pub(super) fn landing(evidence: &Evidence, cell: Coord) -> Option<Coord> {
    let mut negative = evidence.run.events.iter().filter(|event| event.has_negative_index);
    let is_marked = negative.any(|event| matches!(event.action, Action::Write(at, _) if at == cell));
    let (rows, columns) = (evidence.run.map.rows() as i64, evidence.run.map.columns() as i64);
    (is_marked && evidence.model.tree.grammar.probes.wraps_negative_index)
        .then(|| Coord { row: cell.row.rem_euclid(rows), column: cell.column.rem_euclid(columns) })
}

/// The line that works out where a step leads.
pub(super) fn direction_line(evidence: &Evidence, near: SiteId) -> Option<LineNumber> {
    let directions = &evidence.directions;
    Some(directions.faulty().or_else(|| directions.use_before(evidence.sites[near].span.end))?.line())
}

/// The outer of two loops that go over the square round a popped entry.
fn square_line(evidence: &Evidence, visit: &Visit) -> Option<LineNumber> {
    let [push, pop] =
        [visit.site?, evidence.run.expansion_behind(visit)?.site?].map(|it| evidence.syntax(&evidence.sites[it]));
    Some(push.loop_round()?.loop_round().filter(|outer| !outer.contains(pop))?.line())
}

/// Where the numbers of a first entry come from, if they were noted down earlier.
fn line_that_finds(evidence: &Evidence, first: &Visit, source: Tile) -> Option<LineNumber> {
    let tests = || (0..first.event).filter(|event| evidence.seeks(evidence.site_of(*event), source));
    let Some(test) = tests().find(|test| *evidence.action(*test) == Action::Test(true)) else {
        // The symbol is looked for and never found, so the numbers are those that the variables began with.
        return tests().next().map(|test| evidence.site_of(test).line);
    };
    let push = evidence.syntax(&evidence.sites[first.site?]);
    let branch = evidence.guarded_by(evidence.site_of(test)).filter(|branch| !branch.contains(push))?;
    Some(evidence.variables.all.iter().find(|it| branch.contains(it.target) && it.target.is(Tag::Name))?.target.line())
}

/// The reads of an entry's cell that led to its push.
pub(super) fn reads_before(evidence: &Evidence, visit: &Visit) -> Vec<usize> {
    /// A scan has no pop to start from, and needs no more events than these for one cell.
    const SCAN_REACH: usize = 12;
    let first = match evidence.run.expansion_behind(visit) {
        Some(expansion) if expansion.site.is_some() => expansion.events.start,
        Some(expansion) => expansion.events.start.min(visit.event.saturating_sub(SCAN_REACH)),
        None => 0,
    };
    let events = first..evidence.run.events.len().min(visit.event + 1);
    events.filter(|event| matches!(evidence.action(*event), Action::Read(at, _) if *at == visit.cell)).collect()
}

fn bounds_line(evidence: &Evidence, visit: &Visit) -> Option<LineNumber> {
    let (first_read, push) = (reads_before(evidence, visit).first().copied(), &evidence.sites[visit.site?]);
    // Where each direction has a block of its own, the test before the read is of another block.
    let is_own_guard = |test: &&Site| {
        let is_beside_read = first_read.is_some_and(|read| evidence.site_of(read).line == test.line);
        test.kind == SiteKind::Test
            && is_beside_read
            && evidence.compares(test)
            && evidence.guards(test, evidence.syntax(push))
    };
    let own_guard = evidence.sites.iter().map(|(_, site)| site).rfind(is_own_guard).map(|test| test.line);
    let passed = || {
        evidence.bounds_line(
            evidence.run.expansion_behind(visit)?.events.start..first_read.unwrap_or(visit.event),
            Some(visit.cell.is_negative()),
        )
    };
    let tests = first_read.into_iter().flat_map(|read| read..visit.event).filter(|event| evidence.is_test(*event));
    let guard = tests.map(|event| evidence.site_of(event)).rfind(|test| evidence.guards(test, evidence.syntax(push)));
    own_guard.or_else(passed).or(guard.or(first_read.map(|read| evidence.test_after(read))).map(|test| test.line))
}

/// The test that let an entry through: the one on the read that could have told, or else on any read.
pub(super) fn guard_line(evidence: &Evidence, visit: &Visit, could_tell: impl Fn(usize) -> bool) -> Option<LineNumber> {
    let mut reads = reads_before(evidence, visit);
    reads.retain(|read| (*read..visit.event).any(|event| matches!(evidence.action(event), Action::Test(_))));
    reads.retain(|read| evidence.test_after(*read).kind == SiteKind::Test);
    // The test for the den lets nothing through but the answer.
    reads.retain(|read| visit.side == Water || !evidence.seeks(evidence.test_after(*read), Tile::Den));
    reads.iter().rfind(|read| could_tell(**read)).or(reads.last()).map(|read| evidence.test_after(*read).line)
}

/// A test that has held the cell's digit as a character against the same one as a number, with its line.
fn misread_digit(evidence: &Evidence, visit: &Visit) -> Option<(Reading, char, LineNumber)> {
    reads_before(evidence, visit).into_iter().find_map(|read| {
        let (reading, test) = (evidence.reading(read)?, evidence.syntax(evidence.site_of(read)).parent()?);
        let digit = digit_of_other_type(test, reading.value).filter(|it| *it == evidence.symbol(Tile::Rock))?;
        Some((reading, digit, test.line()))
    })
}

/// The test that should have kept an entry out of rock or the den: best one that names such a thing.
fn obstacle_line(evidence: &Evidence, visit: &Visit) -> Option<LineNumber> {
    let obstacles =
        [Tile::Rock, if visit.side == Water && evidence.run.map.problem().has_den() { Tile::Den } else { Tile::Rock }]
            .map(|it| evidence.symbol(it));
    let names_one = |read: usize| {
        let mut texts = evidence.syntax(evidence.test_after(read)).find_all(Tag::Text);
        texts.any(|text| text.quoted().is_some_and(|symbols| symbols.contains(obstacles)))
    };
    let own_symbol = evidence.tile(visit.cell).map(|tile| evidence.symbol(tile) as i64);
    match reads_before(evidence, visit).into_iter().any(names_one) {
        true => guard_line(evidence, visit, names_one),
        false => guard_line(evidence, visit, |read| *evidence.action(read) == Action::Read(visit.cell, own_symbol)),
    }
}
