//! What the clock shows at each move.

use super::search::{MoveKind, Replay};
use crate::engine::Side;

/// The clock follows the hedgehog, or the water if that is alone. Beside a hedgehog, the water may move it on too, but by no more than one second, so that water
/// which runs ahead is seen to do so.
pub(super) fn set_clocks(replay: &mut Replay, has_table: bool) {
    let leader = Side::leading(replay.map.problem());
    let is_hedgehog_pop = |kind: &MoveKind| matches!(kind, MoveKind::Pop(id, _) | MoveKind::Level(id) if replay.visits[id.0].side == leader);
    let last_of_hedgehog = replay.moves.iter().rposition(|it| is_hedgehog_pop(&it.kind));
    let (mut clock, mut hedgehog_clock) = (0, 0);
    for (index, step) in replay.moves.iter_mut().enumerate() {
        let (visit, is_push) = match step.kind {
            MoveKind::Pop(id, _) | MoveKind::Level(id) => (Some(&replay.visits[id.0]), false),
            MoveKind::Push(id) => (Some(&replay.visits[id.0]), true),
            MoveKind::TurnDown(..) => (None, false),
        };
        match visit {
            // Only the step off the grid, which is added afterwards, lies beyond the clock.
            Some(visit) if is_push && visit.side == leader => clock = clock.max(visit.second),
            Some(visit) if !is_push && visit.side == leader => {
                (clock, hedgehog_clock) = (visit.second + 1, visit.second + 1)
            }
            Some(_) if !is_push && has_table => clock = clock.max(1),
            Some(visit) if !is_push => {
                let is_alone = last_of_hedgehog.is_none_or(|last| index > last);
                clock = clock.max((visit.second + 1).min(if is_alone { u32::MAX } else { hedgehog_clock + 1 }));
            }
            _ => {}
        }
        step.clock = clock;
    }
}
