//! Most programs answer as soon as they see the goal, and never push it. This adds that last step.

use super::builder::Builder;
use super::{MoveKind, Replay, VisitId};
use crate::engine::Side::Hedgehog;
use crate::follow::clues::Seen;
use crate::follow::layout::Coord;
use crate::follow::site::SiteId;
use crate::map::{Goal, Map};

/// Whether the hedgehog has escaped, standing on a cell.
pub(in crate::follow) fn is_goal(cell: Coord, map: &Map) -> bool {
    match (map.problem().goal, cell.on(map.size())) {
        (Goal::StepOff, None) => cell.neighbors().iter().any(|next| is_exit(*next, map)),
        (Goal::Border, Some(at)) => map.is_exit(at),
        (_, at) => at.is_some() && at == map.den(),
    }
}

fn is_exit(cell: Coord, map: &Map) -> bool {
    cell.on(map.size()).is_some_and(|at| map.is_exit(at))
}

impl Replay {
    pub(super) fn first_hedgehog(&self, is_wanted: impl Fn(Coord) -> bool) -> Option<VisitId> {
        self.visits.iter().position(|visit| visit.side == Hedgehog && is_wanted(visit.cell)).map(VisitId)
    }
}

impl Builder<'_> {
    /// For a run that claims an escape. It adds nothing unless the hedgehog was one legal step from it.
    pub(super) fn complete_escape(&mut self) {
        let map = self.replay.map.clone();
        if self.replay.first_hedgehog(|cell| is_goal(cell, &map)).is_some() {
            return;
        }
        let last_test = self.replay.clues.iter().rfind(|clue| clue.seen == Seen::Test(true)).map(|clue| clue.site);
        let is_last_cell = |cell| is_exit(cell, &map) || (map.problem().has_den() && is_goal(cell, &map));
        let last_popped =
            self.replay.expansions.iter().map(|it| it.visit).rfind(|visit| self.replay[*visit].side == Hedgehog);
        let arrived = last_popped
            .filter(|visit| is_last_cell(self.replay[*visit].cell))
            .or_else(|| self.replay.first_hedgehog(is_last_cell))
            .or_else(|| self.accept_refused(is_last_cell))
            .or_else(|| {
                let cell = self.replay[last_popped?].cell.neighbors().into_iter().find(|cell| is_last_cell(*cell))?;
                Some(self.add_visit(Hedgehog, cell, last_popped, last_test, false))
            });
        let Some(arrived) = arrived.filter(|_| map.problem().goal == Goal::StepOff) else { return };
        if let Some(outside) = self.replay[arrived].cell.neighbors().into_iter().find(|cell| is_goal(*cell, &map)) {
            self.add_visit(Hedgehog, outside, Some(arrived), last_test, false);
        }
    }

    /// The first look at the goal seemed to be turned down, since no push followed. It was the arrival.
    fn accept_refused(&mut self, is_wanted: impl Fn(Coord) -> bool) -> Option<VisitId> {
        let replay = &self.replay;
        let of_hedgehog = replay.expansions.iter().filter(|it| replay[it.visit].side == Hedgehog);
        let mut refused = of_hedgehog.flat_map(|it| it.attempts.iter().map(move |attempt| (it.visit, attempt)));
        let has_den = replay.map.problem().has_den();
        let is_arrival =
            |(_, attempt): &(VisitId, &super::Attempt)| is_wanted(attempt.cell) && attempt.refusal.is_some();
        // An exit may also be turned down for being on fire. The run then goes on, so it is the last one that counts.
        let (parent, attempt) = if has_den { refused.find(is_arrival) } else { refused.rfind(is_arrival) }?;
        let (cell, step, clue, site): (_, _, _, Option<SiteId>) =
            (attempt.cell, attempt.refusal?, attempt.last_read, attempt.decisive);
        // Entries are numbered in the order of their pushes, so only the run's last moves can be changed.
        let is_at_the_end = replay.visits.last().is_none_or(|last| last.step < step);
        if is_at_the_end {
            self.replay.moves.truncate(step);
            self.replay.expansions.retain(|it| it.step < step);
            let kept = self.replay.expansions.len();
            for visit in &mut self.replay.visits {
                visit.expansion = visit.expansion.filter(|index| *index < kept);
            }
        } else {
            self.replay.moves[step].kind = MoveKind::TurnDown(cell, crate::trace::Reason::Answered);
        }
        self.now = clue;
        Some(self.add_visit(Hedgehog, cell, Some(parent), site, false))
    }
}
