//! The parts round a forest, each drawn from plain values into an area.

pub(super) mod chart;
pub(super) mod code;
pub(super) mod footer;
pub(super) mod header;
pub(super) mod help;
pub(super) mod inspector;
pub(super) mod legend;
pub(super) mod notes;
pub(super) mod queues;
pub(super) mod scrubber;
pub(super) mod source;

use crate::engine::Side;
use crate::view::scene::Ink;

pub(super) fn side_ink(side: Side) -> Ink {
    if side == Side::Water { Ink::WaterText } else { Ink::HedgehogText }
}
