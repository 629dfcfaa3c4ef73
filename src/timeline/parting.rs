//! The first second in which two runs on the same map do different things.

use std::ops::Range;

use super::{Snapshot, Timeline};
use crate::algorithms::Merit;
use crate::engine::Cell;
use crate::map::Position;
use crate::record::{BySide, Lane, Looping, Push, Side, Verdict};

/// What one run did that the other did not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    FloodedEarly,
    FloodedDen,
    NotFlooded,
    /// The hedgehog entered a cell that floods in that second.
    SteppedIntoFlood,
    PushedAgain,
    /// The hedgehog's entry on this cell was dropped, where the other run went on from it.
    Dropped,
    /// The cell was refused because it never floods.
    RefusedAsNeverFlooding,
    /// The other run got here, and this one turned elsewhere or stopped.
    NotReached,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Parting {
    pub beat: u32,
    /// Which of the two runs the cause describes: 0 or 1.
    pub run: usize,
    pub cause: Cause,
    /// `None` is the step off the grid.
    pub at: Option<Position>,
}

impl Parting {
    /// Looks for the first difference, and describes it from the side of the run that strays from the rules.
    pub(crate) fn find(runs: [&Timeline; 2]) -> Option<Self> {
        // Two runs can agree for millions of seconds, so those are passed over without a snapshot.
        let beats = (1..).zip(runs[0].pushes_by_beat().zip(runs[1].pushes_by_beat()));
        beats.filter(|(_, (own, other))| !is_same(*own, *other)).find_map(|(beat, _)| {
            let moments = runs.map(|run| run.snapshot_after_beat(beat));
            // A run that moves first never floods in the second of its escape, which is no difference worth the name.
            let flood_skipped = (0..2).any(|run| {
                moments[run].finished
                    && runs[run].escaped()
                    && moments[run].new_water.is_empty()
                    && runs[run].floods_last()
            });
            let water = || in_water(runs, &moments).filter(|_| !flood_skipped);
            let (run, cause, cell) = water().or_else(|| in_hedgehog(runs, &moments))?;
            Some(Self { beat, run, cause, at: runs[0].record.grid.position(cell) })
        })
    }
}

fn is_same(own: BySide<&[Push]>, other: BySide<&[Push]>) -> bool {
    Side::BOTH
        .into_iter()
        .all(|side| own[side].iter().map(|push| push.cell).eq(other[side].iter().map(|push| push.cell)))
}

type Finding = (usize, Cause, Cell);

/// For each run, the first cell that its entries have more often than the other run's.
fn surplus(runs: [&Timeline; 2], side: Side, entries: &[Range<u32>; 2]) -> Vec<(usize, Cell)> {
    let cells = |run: usize| entries[run].clone().map(move |entry| runs[run].lane(side).cell(entry));
    if cells(0).eq(cells(1)) {
        return Vec::new();
    }
    let mut counts = std::collections::BTreeMap::new();
    (0..2).for_each(|run| cells(run).for_each(|cell| counts.entry(cell).or_insert([0; 2])[run] += 1));
    (0..2).filter_map(|run| Some((run, cells(run).find(|cell| counts[cell][run] > counts[cell][1 - run])?))).collect()
}

fn in_water(runs: [&Timeline; 2], moments: &[Snapshot; 2]) -> Option<Finding> {
    let (run, cell) =
        *surplus(runs, Side::Water, &moments.each_ref().map(|moment| moment.new_water.clone())).first()?;
    Some(match runs[run].true_flood[cell.index()] {
        Lane::NEVER => (run, Cause::FloodedDen, cell),
        due if due > moments[run].second => (run, Cause::FloodedEarly, cell),
        _ => (1 - run, Cause::NotFlooded, cell),
    })
}

fn in_hedgehog(runs: [&Timeline; 2], moments: &[Snapshot; 2]) -> Option<Finding> {
    let entries =
        moments.each_ref().map(|moment| moment.pushed_before_beat[Side::Hedgehog]..moment.pushed[Side::Hedgehog]);
    let findings = surplus(runs, Side::Hedgehog, &entries).into_iter().filter_map(|(run, cell)| {
        explain(runs, run, entries[run].clone().rfind(|entry| runs[run].lane(Side::Hedgehog).cell(*entry) == cell)?)
    });
    findings.min_by_key(|(run, ..)| runs[*run].setup.algorithm.merit == Merit::Right)
}

/// Says why only `run` has this entry.
fn explain(runs: [&Timeline; 2], run: usize, entry: u32) -> Option<Finding> {
    let lane = runs[run].lane(Side::Hedgehog);
    let cell = lane.cell(entry);
    if entry != lane.first_entry[cell.index()] {
        return Some((run, Cause::PushedAgain, cell));
    }
    if runs[run].is_drowned(entry) {
        return Some((run, Cause::SteppedIntoFlood, cell));
    }
    // The step was a good one, so the question is why the other run did not take it.
    let (other, parent) = (runs[1 - run], lane.cell(lane.parent(entry)?));
    let verdicts = other
        .pop_of(other.lane(Side::Hedgehog).first_entry[parent.index()])
        .map(|pop| other.lane(Side::Hedgehog).verdicts[pop as usize]);
    Some(match verdicts {
        Some(verdicts) if verdicts.is_dropped() => (1 - run, Cause::Dropped, parent),
        Some(verdicts) if verdicts.all().contains(&Verdict::NeverFloods) => {
            (1 - run, Cause::RefusedAsNeverFlooding, cell)
        }
        _ => (1 - run, Cause::NotReached, cell),
    })
}

impl Timeline {
    /// What is new in each beat from 1 on. A survey's water counts for the second that it is noted for.
    fn pushes_by_beat(&self) -> impl Iterator<Item = BySide<&[Push]>> {
        let mut rest = BySide::from_fn(|side| &self.lane(side).pushes[self.lane(side).pushed_after(0) as usize..]);
        (1..=self.last_beat()).map(move |beat| {
            let phases = if beat < self.last_beat() { self.record.beat_ends.get(beat) as usize } else { usize::MAX };
            BySide::from_fn(|side| {
                let pops =
                    self.pops_before(if self.lane(side).looping == Looping::Survey { beat as usize } else { phases })
                        [side];
                let new;
                (new, rest[side]) =
                    rest[side].split_at(rest[side].iter().take_while(|push| push.after_pops <= pops).count());
                new
            })
        })
    }

    /// Whether the hedgehog gets the first turn of a second.
    fn floods_last(&self) -> bool {
        self.record.turns.first().is_some_and(|turn| turn.side() == Side::Hedgehog)
    }
}
