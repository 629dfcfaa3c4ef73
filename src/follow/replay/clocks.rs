//! What the clock shows at each move.

use super::goal::is_goal;
use super::{MoveKind, Replay};
use crate::engine::Side::Hedgehog;
use crate::follow::roles::Roles;

impl Replay {
    pub(super) fn finish(&mut self, roles: &Roles) {
        self.goal = self.first_hedgehog(|cell| is_goal(cell, &self.map));
        self.set_clocks(roles.has_table);
        // One function may pop for two queues, and then it is their first entries that tell them apart.
        let has_common_pop = self.expansions.iter().filter_map(|it| it.site).any(|site| roles.side(site).is_none());
        self.is_queue_shared = has_common_pop && !roles.has_table && !roles.has_two_seed_lists;
    }

    /// The clock follows the hedgehog. The water may move it on too, but by no more than one second, so that water
    /// which runs ahead is seen to do so.
    fn set_clocks(&mut self, has_table: bool) {
        let is_hedgehog_pop = |kind: &MoveKind| matches!(kind, MoveKind::Pop(id, _) | MoveKind::Level(id) if self.visits[id.0].side == Hedgehog);
        let last_of_hedgehog = self.moves.iter().rposition(|it| is_hedgehog_pop(&it.kind));
        let (mut clock, mut hedgehog_clock) = (0, 0);
        for (index, step) in self.moves.iter_mut().enumerate() {
            let (visit, is_push) = match step.kind {
                MoveKind::Pop(id, _) | MoveKind::Level(id) => (Some(&self.visits[id.0]), false),
                MoveKind::Push(id) => (Some(&self.visits[id.0]), true),
                MoveKind::TurnDown(..) => (None, false),
            };
            match visit {
                // Only the step off the grid, which is added afterwards, lies beyond the clock.
                Some(visit) if is_push && visit.side == Hedgehog => clock = clock.max(visit.second),
                Some(visit) if !is_push && visit.side == Hedgehog => {
                    (clock, hedgehog_clock) = (visit.second + 1, visit.second + 1)
                }
                Some(_) if !is_push && has_table => clock = clock.max(1),
                Some(visit) if !is_push => {
                    let is_alone = last_of_hedgehog.is_some_and(|last| index > last);
                    clock = clock.max((visit.second + 1).min(if is_alone { u32::MAX } else { hedgehog_clock + 1 }));
                }
                _ => {}
            }
            step.clock = clock;
        }
    }
}
