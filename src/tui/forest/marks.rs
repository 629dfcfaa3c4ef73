//! The marks that show what a step has just done.

use super::Mark;
use crate::map::Position;
use crate::timeline::{LookResult, Snapshot, StepSize, Stride, Timeline};

/// The cell at work and, if `with_looks`, what came of the cells that were tried from it.
pub(in crate::tui) fn marks_of_step(
    timeline: &Timeline,
    now: &Snapshot,
    size: StepSize,
    with_looks: bool,
) -> Vec<(Position, Mark)> {
    let looks = match size {
        StepSize::Second | StepSize::Phase => return Vec::new(),
        StepSize::Pop => usize::MAX,
        StepSize::Neighbor => 1,
    };
    let looked = now.stride.looks().iter().rev().take(if with_looks { looks } else { 0 }).filter_map(|look| {
        let is_pushed = matches!(look.result, LookResult::Pushed { .. });
        Some((look.position?, if is_pushed { Mark::Accepted } else { Mark::Refused }))
    });
    let own = if matches!(now.stride, Stride::Drop { .. }) { Mark::Refused } else { Mark::Popped };
    looked.chain(timeline.cell_at_work(now).map(|at| (at, own))).collect()
}
