//! Takes away from a failing input for as long as it still fails in the same way.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

use super::runner::Runner;
use super::verdict::{Failure, Trial};
use crate::checker::run::Error;
use crate::map::{Map, Position, Size, Tile};

/// The work after which shrinking gives up, counted in cells. Starting a program counts as this many.
const BUDGET: usize = 40_000_000;
const COST_OF_A_RUN: usize = 20_000;

#[derive(Clone, Copy, Debug)]
enum Part {
    Cases,
    Rows,
    Columns,
    /// Rocks or springs, in reading order.
    Tiles(Tile),
}

/// Some of the parts of one kind, in one map of a trial.
#[derive(Clone, Debug)]
struct Cut {
    case: usize,
    part: Part,
    range: Range<usize>,
}

impl Cut {
    /// Large cuts of each kind before its small ones, down to single parts.
    fn all(trial: &Trial) -> Vec<Self> {
        let mut counts = vec![(0, Part::Cases, trial.0.len())];
        for (case, map) in trial.0.iter().enumerate() {
            let tiles =
                |tile| (case, Part::Tiles(tile), map.tile_rows().flatten().filter(|other| **other == tile).count());
            counts.extend([
                (case, Part::Rows, map.rows()),
                (case, Part::Columns, map.columns()),
                tiles(Tile::Water),
                tiles(Tile::Rock),
            ]);
        }
        let mut cuts = Vec::new();
        for (case, part, count) in counts.into_iter().filter(|(.., count)| *count > 0) {
            for length in std::iter::successors(Some(count), |length| (*length > 1).then(|| length.div_ceil(2))) {
                cuts.extend((0..count).step_by(length).map(|start| Self {
                    case,
                    part,
                    range: start..count.min(start + length),
                }));
            }
        }
        cuts.sort_by_key(|cut| (matches!(cut.part, Part::Tiles(_)), std::cmp::Reverse(cut.range.len())));
        cuts
    }

    /// What is left, if that is still an input that the judge could give.
    fn apply(&self, trial: &Trial) -> Option<Trial> {
        let (map, length) = (&trial.0[self.case], self.range.len());
        let skipping = |at: usize| if at < self.range.start { at } else { at + length };
        let mut seen = 0;
        let smaller = match self.part {
            Part::Cases => {
                return Some(Trial([&trial.0[..self.range.start], &trial.0[self.range.end..]].concat()))
                    .filter(Trial::is_legal);
            }
            Part::Rows => Map::from_fn(Size::new(map.rows() - length, map.columns()), map.problem(), |at| {
                map.tile(Position { row: skipping(at.row), ..at })
            }),
            Part::Columns => Map::from_fn(Size::new(map.rows(), map.columns() - length), map.problem(), |at| {
                map.tile(Position { column: skipping(at.column), ..at })
            }),
            Part::Tiles(tile) => Map::from_fn(map.size(), map.problem(), |at| {
                seen += usize::from(map.tile(at) == tile);
                if map.tile(at) == tile && self.range.contains(&(seen - 1)) { Tile::Open } else { map.tile(at) }
            }),
        };
        let mut maps = trial.0.clone();
        maps[self.case] = smaller?;
        Some(Trial(maps)).filter(Trial::is_legal)
    }
}

/// The smallest failure found, and whether nothing more can be taken from it.
pub(crate) fn shrink(runner: &Runner, original: &Failure) -> Result<(Failure, bool), Error> {
    // Each step would take as long as the limit, and the maps were tried from the smallest up anyway.
    if original.is_over_a_limit() {
        return Ok((original.clone(), false));
    }
    let (mut failure, mut budget) = (original.clone(), BUDGET);
    let (hasher, mut tried) = (RandomState::new(), HashSet::new());
    let is_minimal = 'shrinking: loop {
        // Cuts are tried in batches, so that which were tried does not depend on timing.
        const BATCH: usize = 16;
        let current = failure.trial.clone();
        let mut candidates = Cut::all(&current).into_iter().filter_map(|cut| cut.apply(&current));
        loop {
            let (mut batch, mut digests) = (Vec::new(), Vec::new());
            while batch.len() < BATCH
                && budget > 0
                && !runner.workspace.progress.is_interrupted()
                && let Some(trial) = candidates.next()
            {
                let digest = hasher.hash_one(trial.input());
                budget = budget.saturating_sub(trial.cells() / 20);
                if !tried.contains(&digest) && !digests.contains(&digest) {
                    batch.push(trial);
                    digests.push(digest);
                }
            }
            if batch.is_empty() {
                break 'shrinking budget > 0;
            }
            let same_kind = |trial: &Trial, run| trial.judge(&run).filter(|smaller| smaller.is_like(&failure));
            let found = Runner { is_cursory: true, ..*runner }.first(&batch, same_kind)?;
            for (digest, trial) in digests.iter().zip(&batch).take(found.as_ref().map_or(BATCH, |(index, _)| index + 1))
            {
                tried.insert(*digest);
                budget = budget.saturating_sub(COST_OF_A_RUN + trial.cells());
            }
            if let Some((_, smaller)) = found {
                failure = smaller;
                break;
            }
        }
    };
    if failure.trial == original.trial {
        return Ok((failure, is_minimal));
    }
    Ok(runner
        .confirm(&failure)?
        .filter(|failure| failure.is_like(original))
        .map_or((original.clone(), false), |failure| (failure, is_minimal)))
}
