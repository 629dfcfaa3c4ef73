//! Most programs answer as soon as they see the goal, and never push it. This adds that last step.

use super::builder::Builder;
use super::search::{Attempt, MoveKind, Replay, VisitId};
use crate::checker::probe::coord::Coord;
use crate::checker::probe::event::{Action, Event};
use crate::checker::probe::site::{SiteId, SiteKind};
use crate::engine::Side::{Hedgehog, Water};
use crate::map::{Goal, Tile};

/// For a run that claims an escape. It adds nothing unless the hedgehog was one legal step from it.
pub(crate) fn complete_escape(builder: &mut Builder, is_wrong: bool) {
    let map = builder.replay.map.clone();
    if builder.replay.first_hedgehog(|cell| cell.is_goal(&map)).is_some() {
        return;
    }
    // Where there is no word for failure, every output claims an escape. The exit then counts as found only if the
    // run's last test has come out true, and was no test of a grid, in which the exit looks like any other cell.
    let events = &builder.replay.events;
    let stops = |at: usize| {
        events[at].action == Action::Test(true)
            && !matches!(events[..at].last().map(|it| &it.action), Some(Action::Read(..)))
    };
    if map.problem().failure.is_empty()
        && !events.iter().rposition(|event| matches!(event.action, Action::Test(_))).is_some_and(stops)
    {
        return;
    }
    let last_test =
        builder.replay.events.iter().rfind(|event| event.action == Action::Test(true)).map(|event| event.site);
    let is_last_cell = |cell: Coord| cell.is_exit(&map) || (map.problem().has_den() && cell.is_goal(&map));
    let last_popped =
        builder.replay.expansions.iter().map(|it| it.visit).rfind(|visit| builder.replay[*visit].side == Hedgehog);
    let ends_with_water = is_wrong && ends_with_water(builder);
    let is_step_in_doubt = ends_with_water || is_wrong && ends_at_pop(builder);
    let arrived = last_popped
        .filter(|visit| is_last_cell(builder.replay[*visit].cell))
        .or_else(|| builder.replay.first_hedgehog(is_last_cell))
        .or_else(|| (!ends_with_water).then(|| accept_refused(builder, is_last_cell, is_wrong))?)
        .or_else(|| {
            (!is_step_in_doubt).then_some(())?;
            // A scan has no last pop, and sees the goal from the first cell beside it.
            let is_scan = builder.replay.visits_of(Hedgehog).all(|it| !it.is_queued);
            let beside = || builder.replay.first_hedgehog(|cell| cell.neighbors().into_iter().any(is_last_cell));
            let from = if is_scan { beside() } else { last_popped };
            let cell = builder.replay[from?].cell.neighbors().into_iter().find(|cell| is_last_cell(*cell))?;
            let tries =
                builder.replay[from?].expansion.into_iter().flat_map(|it| &builder.replay.expansions[it].attempts);
            let is_refused = !is_scan && tries.into_iter().any(|it| it.cell == cell && it.refusal.is_some());
            (!(is_wrong && is_refused)).then(|| builder.add_visit(Hedgehog, cell, from, last_test, false))
        });
    let Some(arrived) = arrived.filter(|_| map.problem().goal == Goal::StepOff) else { return };
    if let Some(outside) = builder.replay[arrived].cell.neighbors().into_iter().find(|cell| cell.is_goal(&map)) {
        builder.add_visit(Hedgehog, outside, Some(arrived), last_test, false);
    }
}

/// One loop pops both sides, and is left in the middle of an entry of the water's that stands on an exit.
fn ends_with_water(Builder { replay, sites, .. }: &Builder) -> bool {
    let Some((last, pop)) = replay.expansions.iter().rev().find_map(|it| Some((it, it.site?))) else { return false };
    let is_shared = replay.expansions.iter().any(|it| it.site == Some(pop) && replay[it.visit].side == Hedgehog);
    let goes_round =
        |it: &Event| sites[it.site].kind == SiteKind::LoopTest && sites[it.site].loop_line == sites[pop].loop_line;
    let visit = &replay[last.visit];
    is_shared
        && visit.side == Water
        && visit.cell.is_exit(&replay.map)
        && !replay.events[last.events.start..].iter().any(goes_round)
}

/// The last entry is popped, and a test of it ends the search before any loop over its neighbours.
fn ends_at_pop(Builder { replay, sites, .. }: &Builder) -> bool {
    replay.expansions.last().is_some_and(|last| {
        let Some(pop) = last.site.filter(|_| last.attempts.is_empty()) else { return false };
        let mut events = replay.events[last.events.start..].iter().map(|it| &sites[it.site]);
        events.all(|it| it.loop_line.is_none() || it.loop_line == sites[pop].loop_line)
    })
}

/// Without a hedgehog, the answer is about the cell that the water comes to last, provided that it comes to them all.
pub(super) fn last_flooded(replay: &Replay) -> Option<VisitId> {
    let map = Some(&replay.map).filter(|map| map.hedgehog().is_none())?;
    let earliest = |at| replay.ids_on(Water, Coord::of(at)).iter().copied().min_by_key(|id| replay[*id].second);
    let arrivals: Option<Vec<VisitId>> =
        map.size().positions().filter(|at| map.tile(*at) == Tile::Open).map(earliest).collect();
    map.springs().filter_map(earliest).chain(arrivals?).max_by_key(|id| replay[*id].second)
}

/// The first look at the goal seemed to be turned down, since no push followed. It was the arrival.
fn accept_refused(builder: &mut Builder, is_wanted: impl Fn(Coord) -> bool, is_wrong: bool) -> Option<VisitId> {
    let replay = &builder.replay;
    let of_hedgehog = replay.expansions.iter().filter(|it| replay[it.visit].side == Hedgehog);
    let mut refused = of_hedgehog.flat_map(|it| it.attempts.iter().map(move |attempt| (it.visit, attempt)));
    let has_den = replay.map.problem().has_den();
    let is_arrival = |(_, attempt): &(VisitId, &Attempt)| is_wanted(attempt.cell) && attempt.refusal.is_some();
    // An exit may also be turned down for being on fire. The run then goes on, so it is the last one that counts.
    let (parent, attempt) = if has_den { refused.find(is_arrival) } else { refused.rfind(is_arrival) }?;
    let (cell, step, event, site): (_, _, _, Option<SiteId>) =
        (attempt.cell, attempt.refusal?, attempt.last_read, attempt.decisive);
    // Entries are numbered in the order of their pushes, so only the run's last moves can be changed.
    let is_at_the_end = replay.visits.last().is_none_or(|last| last.step < step);
    if is_wrong && !has_den && !is_at_the_end {
        // Nothing tells that exit from one that really was turned down.
        return None;
    } else if is_at_the_end {
        builder.replay.moves.truncate(step);
        builder.replay.expansions.retain(|it| it.step < step);
        let kept = builder.replay.expansions.len();
        for visit in &mut builder.replay.visits {
            visit.expansion = visit.expansion.filter(|index| *index < kept);
        }
    } else {
        builder.replay.moves[step].kind = MoveKind::TurnDown(cell, crate::runs::trace::Reason::Answered);
    }
    builder.now = event;
    Some(builder.add_visit(Hedgehog, cell, Some(parent), site, false))
}
