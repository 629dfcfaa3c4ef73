//! Whether a side may enter a cell, and if not, why.

use crate::engine::{Board, Cell};
use crate::runs::trace::Reason;

/// Whether a neighbour may be pushed, or why not.
pub(super) type Admission = Result<(), Reason>;

/// The usual test of a cell that the water might enter.
pub(super) fn test_for_water(board: &Board, next: Cell) -> Admission {
    if board.can_flood(next) {
        Ok(())
    } else if board.is_wet(next) {
        Err(Reason::Wet)
    } else if board.is_solid(next) {
        Err(Reason::Rock)
    } else {
        Err(Reason::Den)
    }
}

/// The usual test of a cell that the hedgehog might enter.
pub(super) fn test_for_hedgehog(board: &Board, next: Cell) -> Admission {
    if board.can_enter(next) {
        Ok(())
    } else if board.is_solid(next) {
        Err(Reason::Rock)
    } else if board.is_wet(next) {
        Err(Reason::Wet)
    } else {
        Err(Reason::Visited)
    }
}

pub(super) fn mark_if_free(board: &mut Board, next: Cell, admission: Admission) -> Admission {
    admission.map(|()| board.visit(next))
}

pub(super) fn flood_if_dry(board: &mut Board, next: Cell) -> Admission {
    test_for_water(board, next).map(|()| board.flood(next))
}
