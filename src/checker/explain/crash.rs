//! Where a program dies, and why.

use super::evidence::Evidence;
use super::fault::{Blame, Cause, Crash, Fault, Kind, Sign};
use super::{ending, illegal, order, traceback, waste};
use crate::checker::judge::Verdict;
use crate::checker::lang::{Syntax, Tag};
use crate::checker::probe::{Action, Site, SiteKind};
use crate::checker::run::{End, Overflow};
use crate::runs::trace::LineNumber;

fn earlier(fault: Fault) -> Blame {
    (Cause::Earlier(Box::new(fault.kind)), fault.line)
}

fn died(at: LineNumber, sign: Sign, blame: Option<Blame>) -> Option<Fault> {
    let (cause, line) = blame.unzip();
    Kind::Crash(Crash::Died { at, sign, cause }).at(line.unwrap_or(at), None)
}

/// `plain` is a fault from which anything may follow.
pub(super) fn crash(evidence: &Evidence, plain: Option<Fault>) -> Option<Fault> {
    let (End::Exited(status), errors) = (evidence.failure.run.end, &evidence.failure.run.errors) else { return None };
    let last = evidence.run.events.len().checked_sub(1);
    let message = evidence.source.language.traceback.as_ref().and_then(|it| (it.message)(errors));
    let (at, sign) = match evidence.source.line_of_error(errors).zip(message) {
        Some((line, message)) => (line, Sign::Traceback(message.trim().to_owned())),
        None => (evidence.site_of(last?).line, Sign::LastSeen(status)),
    };
    if let Some(fault) =
        status.code().filter(|_| errors.trim().is_empty()).and_then(|code| own_exit(evidence, at, code))
    {
        return Some(fault);
    }
    if let Sign::Traceback(message) = &sign {
        if let Some(fault) = traceback::short_list(evidence, at, message).filter(|_| plain.is_none()) {
            return Some(fault);
        } else if let Some(blame) = traceback::never_set(evidence, message) {
            return died(at, sign, Some(blame));
        } else if let Some(depth) = traceback::too_deep(evidence, message) {
            // A search that never comes to an end runs out of room too, and then that is the cause.
            let endless = plain.or_else(|| waste::waste(evidence).filter(|it| it.is_proven(evidence)));
            return died(at, sign, endless.map(earlier).or(Some(depth)));
        }
    }
    let says = |word: &str| matches!(&sign, Sign::Traceback(message) if message.to_lowercase().contains(word));
    let is_of_an_index = says("index") || says("undefined") || matches!(sign, Sign::LastSeen(_));
    // A read that has given a value is not the one that has failed.
    let is_access = |event: &usize| {
        evidence.site_of(*event).line == at
            && matches!(evidence.action(*event), Action::Read(_, None) | Action::Write(..))
    };
    let access = || {
        let access = last.and_then(|last| (last.saturating_sub(1)..=last).rfind(is_access));
        match access.and_then(|access| bad_access(evidence, access)).or_else(|| bad_row(evidence, at)) {
            vague @ (None | Some((Cause::OffMap { is_tested: false, .. } | Cause::AtTheEdge(_), _))) => {
                tested_too_late(evidence, at).or(vague)
            }
            known => known,
        }
    };
    let wrong_turn = || (!is_of_an_index || says("empty")).then(|| order::broken_order(evidence))?.map(earlier);
    let blame = plain.map(earlier).or_else(|| is_of_an_index.then(access)?).or_else(wrong_turn);
    died(at, sign, blame)
}

/// The program ends itself with this status, on the last line that was seen or just after it.
fn own_exit(evidence: &Evidence, last_seen: LineNumber, code: i32) -> Option<Fault> {
    const REACH: u32 = 3;
    let end = ending::exits(evidence).find(|it| {
        (last_seen.0..=last_seen.0 + REACH).contains(&it.line().0)
            && it.descendants().find_map(Syntax::integer) == Some(code.into())
    })?;
    Kind::Crash(Crash::OwnExit(code)).at(end.line(), None)
}

/// Why an access to a grid is out of its bounds: the cell is off the map, or else the array is too small.
fn bad_access(evidence: &Evidence, access: usize) -> Option<Blame> {
    let (Action::Read(cell, _) | Action::Write(cell, _)) = *evidence.action(access) else { return None };
    let site = evidence.site_of(access);
    if evidence.tile(cell).is_some() {
        let (name, row) = (site.name.clone(), row_making(evidence, site));
        let line = row.or_else(|| Some(evidence.sizing(&name)?.line()))?;
        return Some((Cause::TooSmall { name, cell, is_row: row.is_some() }, line));
    }
    let last_of = |kinds: &[SiteKind]| (0..access).rfind(|event| kinds.contains(&evidence.site_of(*event).kind));
    let expansion = evidence.run.expansions.iter().rfind(|it| (it.events.start..=it.events.end).contains(&access));
    let pop = expansion.map(|it| it.events.start).or(last_of(&[SiteKind::Take, SiteKind::Peek]));
    // Of two loops over the map, it is the one that counts the index which is off it.
    let is_row_off = !(0..evidence.run.map.rows() as i64).contains(&cell.row);
    let index = evidence
        .syntax(site)
        .subscript()
        .and_then(|(row, column)| if is_row_off { Some(row.subscript()?.1) } else { Some(column) });
    let counts_it = |event: &usize| {
        let head = evidence.site_of(*event);
        head.kind == SiteKind::LoopTest && index.is_some_and(|it| evidence.syntax(head).mentions(it.text()))
    };
    let loop_head = (0..access).rfind(counts_it).or(last_of(&[SiteKind::LoopTest]));
    let test = pop.or(loop_head).and_then(|first| evidence.bounds_line(first..access, Some(cell.is_negative())));
    let test = test.or(loop_head.filter(|_| pop.is_none()).map(|test| evidence.site_of(test).line));
    // A test further down in the loop was made for the neighbour before.
    let is_further_down = |line: LineNumber| {
        line > site.line
            && evidence
                .sites
                .0
                .iter()
                .any(|it| it.line == line && it.loop_span.is_some() && it.loop_span == site.loop_span)
    };
    // And one in a loop that is over was made for some other cell.
    let is_left_behind = |line: LineNumber| {
        let function = |it: &Site| evidence.syntax(it).enclosing(Tag::Function);
        let is_elsewhere = |it: &Site| it.loop_span.as_ref().is_some_and(|round| !round.contains(&site.span.start));
        evidence.sites.0.iter().any(|it| it.line == line && function(it) == function(site) && is_elsewhere(it))
    };
    let test = test.filter(|line| {
        *line != site.line
            && !is_further_down(*line)
            && !is_left_behind(*line)
            && !tested_on(evidence, site.line, access)
    });
    Some((Cause::OffMap { cell, is_tested: test.is_some() }, test.unwrap_or(site.line)))
}

/// Whether the last test before an event is one of the bounds on this very line. Where each direction has a line of its
/// own, the earlier tests are for other cells.
fn tested_on(evidence: &Evidence, line: LineNumber, event: usize) -> bool {
    let last = (0..event).rfind(|it| evidence.is_test(*it));
    last.is_some_and(|test| evidence.bounds_line(test..test + 1, None) == Some(line))
}

/// The same where the first of two indices fails, so that the cell is never seen.
fn bad_row(evidence: &Evidence, crashed: LineNumber) -> Option<Blame> {
    let run = evidence.run;
    let expansion = run.expansions.last().filter(|it| it.events.end == run.events.len())?;
    let from = run[expansion.visit].cell;
    let grid = evidence
        .sites
        .0
        .iter()
        .rfind(|it| it.line == crashed && matches!(it.kind, SiteKind::Read | SiteKind::Write))?;
    // A cell that could be read in another array is no stranger to the map.
    let is_of_round_before = |event: usize| {
        let (line, is_write) = (evidence.site_of(event).line, matches!(evidence.action(event), Action::Write(..)));
        line > crashed || line == crashed && (is_write || evidence.settled(event).is_some())
    };
    let since_bounds = expansion
        .events
        .clone()
        .rev()
        .take_while(|it| evidence.bounds_line(*it..it + 1, None).is_none() && !is_of_round_before(*it));
    let indices = |site: &Site| -> Vec<&str> {
        let inwards = std::iter::successors(evidence.syntax(site).subscript(), |(array, _)| array.subscript());
        inwards.map(|(_, index)| index.text()).collect()
    };
    let alike = since_bounds.filter(|event| indices(evidence.site_of(*event)) == indices(grid));
    let tried = alike.filter_map(|event| evidence.action(event).cell()).find(|cell| *cell != from);
    if let Some(cell) = tried.filter(|cell| evidence.tile(*cell).is_some()) {
        return Some((Cause::Trying { name: grid.name.clone(), cell }, evidence.sizing(&grid.name)?.line()));
    }
    let own = tested_on(evidence, crashed, run.events.len()).then_some(crashed);
    // An index of -1 is no crash where it counts from the end.
    let is_low = evidence.model.tree.grammar.probes.wraps_negative_index.then_some(false);
    let earlier = || evidence.bounds_line(expansion.events.clone(), is_low).filter(|line| *line != crashed);
    let test = own.or_else(earlier).filter(|_| evidence.is_at_edge(from));
    Some((Cause::AtTheEdge(from), test?))
}

/// At the map's edge, the line reads a grid, and its loop compares those indices with the bounds only afterwards.
fn tested_too_late(evidence: &Evidence, crashed: LineNumber) -> Option<Blame> {
    let from = evidence.run[evidence.run.expansions.last()?.visit].cell;
    let sites = || evidence.sites.0.iter();
    let read = sites().find(|it| it.line == crashed && it.kind == SiteKind::Read)?;
    let (round, (_, index)) = (read.loop_span.as_ref()?, evidence.syntax(read).subscript()?);
    let is_of_bounds = |test: &&Site| {
        let node = evidence.syntax(test);
        evidence.compares(test) && index.is(Tag::Name) && node.mentions(index.text()) && !node.has(Tag::Subscript)
    };
    let tests = sites().filter(|it| it.kind == SiteKind::Test && round.contains(&it.span.start));
    // Where each direction has a line with a test of its own, the later ones are for other cells.
    if tests.clone().any(|it| it.line == crashed && it.span.end <= read.span.start && evidence.compares(it)) {
        return None;
    }
    let first =
        tests.filter(is_of_bounds).min_by_key(|it| it.span.start).filter(|it| it.span.start > read.span.start)?;
    evidence.is_at_edge(from).then(|| (Cause::TestedLater { name: read.name.clone(), test: first.line }, crashed))
}

/// The one line that makes each row of the grid of an access, where they are made one by one.
fn row_making(evidence: &Evidence, access: &Site) -> Option<LineNumber> {
    evidence.syntax(access).subscript()?.0.subscript()?;
    let is_row = |it: Syntax| it.subscript().is_some_and(|(list, _)| list.subscript().is_none());
    let assigned = evidence.variables.named(&access.name).map(|it| it.target).filter(|it| is_row(*it));
    let appended =
        evidence.model.tree.all(Tag::Put).filter_map(Syntax::container).filter(|it| it.text() == access.name);
    let mut lines = assigned.chain(appended).map(Syntax::line);
    lines.next().filter(|_| lines.next().is_none())
}

/// The line that has crashed uses an array with a size that the map's longer side has only just outgrown.
fn outgrown(evidence: &Evidence, crashed: LineNumber) -> Option<Blame> {
    /// Below this, a side is near some number by chance.
    const LEAST: i64 = 10;
    let side = evidence.run.map.rows().max(evidence.run.map.columns());
    evidence.model.tree.all(Tag::Subscript).filter(|it| it.line() == crashed).find_map(|it| {
        let made = evidence.sizing(it.variable())?;
        let is_outgrown = |length: &i64| *length >= LEAST && (1..=2).contains(&(side as i64).saturating_sub(*length));
        let length = made.descendants().filter_map(Syntax::integer).find(is_outgrown)?;
        Some((Cause::Outgrown { name: it.variable().to_owned(), length, side }, made.line()))
    })
}

/// A sanitizer's report that explains the failure. Reading just off the edge of the map is common and mostly harmless,
/// so that counts only for a crash.
pub(super) fn overflow(evidence: &Evidence, overflows: &[Overflow]) -> Option<Fault> {
    let run = evidence.run;
    let off_map_on = |line| {
        let is_off_map = |event: &usize| evidence.action(*event).cell().is_some_and(|it| evidence.tile(it).is_none());
        (0..run.events.len()).filter(is_off_map).find(|event| evidence.site_of(*event).line == line)
    };
    let too_small = overflows.iter().find_map(|&Overflow { line: at, index, .. }| {
        let (index, length) = index.filter(|(index, _)| *index > 0)?;
        let is_list = |site: &Site| matches!(site.kind, SiteKind::Load | SiteKind::Store);
        let is_access = |site: &&Site| is_list(site) || matches!(site.kind, SiteKind::Read | SiteKind::Write);
        let has_length = |it: Syntax| it.descendants().any(|number| number.integer() == Some(length));
        let accesses = evidence.sites.0.iter().filter(|site| site.line == at).filter(is_access);
        let site = accesses.max_by_key(|site| evidence.sizing(&site.name).is_some_and(has_length))?;
        let is_on_map = index <= run.map.rows().max(run.map.columns()) as i64 && off_map_on(at).is_none();
        let line = evidence.sizing(&site.name).filter(|_| is_list(site) || is_on_map)?.line();
        // No queue is long enough for a search that takes its cells again and again.
        let repeats = is_list(site) || site.kind == SiteKind::Write && index > run.map.size().cells() as i64;
        let repeats = repeats.then(|| waste::repeats(evidence)).flatten().filter(|it| it.is_proven(evidence));
        repeats.or_else(|| Kind::Crash(Crash::Overflow { at, name: site.name.clone(), index, length }).at(line, None))
    });
    too_small.or_else(|| {
        let first = overflows.first().filter(|_| evidence.failure.verdict == Verdict::Crash)?;
        let astray = run.visits.iter().find(|visit| evidence.tile(visit.cell).is_none());
        let blame = astray.and_then(|visit| illegal::on_the_way_to(evidence, visit)).map(earlier);
        let is_on_that_side = |event: &usize| {
            let (cell, index) = (evidence.action(*event).cell(), first.index.map(|(index, _)| index));
            cell.zip(index).is_none_or(|(cell, index)| (index < 0) == cell.is_negative())
        };
        let blame = blame.or_else(|| bad_access(evidence, off_map_on(first.line).filter(is_on_that_side)?));
        died(first.line, Sign::Sanitizer(first.message.clone()), blame.or_else(|| outgrown(evidence, first.line)))
    })
}
