//! Runs that push a cell more than once. There an entry is not a cell, and whoever means cells has to say so.

use std::collections::hash_map::DefaultHasher;
use std::collections::{HashMap, HashSet};
use std::hash::{Hash, Hasher};

use super::{Snapshot, Timeline};
use crate::engine::{
    Cell,
    Side::{self, Hedgehog},
};
use crate::map::Position;
use crate::runs::trace::{Beat, Column, Ending, Entry, Pop, Trace};

#[derive(Debug)]
pub(super) struct Repeats {
    /// The hedgehog's entries, cell by cell, and for each cell where its entries start.
    entries: Vec<Entry>,
    starts: Vec<u32>,
    /// For each beat, the number of cells on which the hedgehog waits at its end.
    places: Column<u32>,
    repetition: Option<Repetition>,
}

/// A run without an answer has come back to where it was: the same water, and the hedgehog waiting on the same cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Repetition {
    pub beat: Beat,
    pub earlier: Beat,
}

impl Repeats {
    pub(super) fn new(trace: &Trace) -> Self {
        let (places, repetition) = follow_places(trace);
        let cells = trace.log.cells(Hedgehog);
        // A counting sort: count each cell's entries, add the counts up, and fill each cell's stretch from its end.
        let mut starts = vec![0; trace.log.grid().cells() + 1];
        for cell in cells {
            starts[cell.index()] += 1;
        }
        for index in 1..starts.len() {
            starts[index] += starts[index - 1];
        }
        let mut entries = vec![Entry(0); cells.len()];
        for (entry, cell) in cells.iter().enumerate().rev() {
            starts[cell.index()] -= 1;
            entries[starts[cell.index()] as usize] = Entry(entry as u32);
        }
        Self { entries, starts, places, repetition }
    }

    fn on(&self, cell: Cell) -> &[Entry] {
        &self.entries[self.starts[cell.index()] as usize..self.starts[cell.index() + 1] as usize]
    }
}

/// Goes through the run once, and keeps count of the copies that wait on each cell.
fn follow_places(trace: &Trace) -> (Column<u32>, Option<Repetition>) {
    let log = &trace.log;
    let digest = |cell: Cell| {
        let mut hasher = DefaultHasher::new();
        cell.hash(&mut hasher);
        hasher.finish()
    };
    let mut copies = vec![0u32; log.grid().cells()];
    // Taking a cell's digest in and out with XOR gives a digest of the whole set.
    let (mut places, mut digest_of_places) = (0, 0);
    let (mut pushed, mut popped) = (Entry(0), Pop(0));
    let (mut places_by_beat, mut seen, mut repetition) = (Column::default(), HashMap::new(), None);
    let can_repeat = !matches!(trace.ending, Ending::Answered(_));
    for (beat, end) in (0..).map(Beat).zip(log.beats().iter().chain([log.end()])) {
        while pushed < log.entries(Hedgehog) && log.pushed_at(Hedgehog, pushed) < end {
            let cell = log.cell(Hedgehog, pushed);
            copies[cell.index()] += 1;
            if copies[cell.index()] == 1 {
                (places, digest_of_places) = (places + 1, digest_of_places ^ digest(cell));
            }
            pushed.0 += 1;
        }
        while popped < log.pops(Hedgehog) && log.popped_at(Hedgehog, popped) < end {
            let cell = log.cell(Hedgehog, log.popped(Hedgehog, popped));
            if copies[cell.index()] == 1 {
                (places, digest_of_places) = (places - 1, digest_of_places ^ digest(cell));
            }
            copies[cell.index()] = copies[cell.index()].saturating_sub(1);
            popped.0 += 1;
        }
        places_by_beat.push(places);
        // The last beat is cut short, so what it shows is no state of the run.
        if can_repeat && repetition.is_none() && end < log.end() {
            let state = (log.entries_before(Side::Water, end), digest_of_places);
            repetition = seen.insert(state, beat).map(|earlier| Repetition { beat, earlier });
        }
    }
    (places_by_beat, repetition)
}

impl Timeline {
    /// Whether the hedgehog is pushed onto some cell more than once.
    pub(crate) fn has_repeats(&self) -> bool {
        self.repeats.is_some()
    }

    pub(crate) fn has_repeated_by(&self, now: &Snapshot) -> bool {
        self.arrivals[Hedgehog].first_repeat.is_some_and(|entry| entry < now.pushed[Hedgehog])
    }

    pub(crate) fn repetition(&self) -> Option<Repetition> {
        self.repeats.as_ref()?.repetition
    }

    /// The last beat that shows anything new.
    pub(crate) fn last_beat_of_interest(&self) -> Beat {
        self.repetition().map_or(self.last_beat(), |repetition| repetition.beat)
    }

    /// A side's entries on a cell, in order. Of the water's, only the one that counts.
    #[inline]
    pub(crate) fn entries_on(&self, side: Side, cell: Cell) -> &[Entry] {
        match &self.repeats {
            Some(repeats) if side == Hedgehog => repeats.on(cell),
            _ => self.arrivals[side].entry_as_list(cell),
        }
    }

    /// The hedgehog's entries on a cell that have been pushed by `now`.
    pub(crate) fn pushed_onto(&self, position: Position, now: &Snapshot) -> &[Entry] {
        let entries = self.entries_on(Hedgehog, self.cell(position));
        &entries[..entries.partition_point(|entry| *entry < now.pushed[Hedgehog])]
    }

    /// The newest of a side's entries that are in its frontier on a cell, and how many of them there are.
    pub(crate) fn frontier_on(&self, side: Side, position: Position, now: &Snapshot) -> Option<(Entry, u32)> {
        let entries = self.entries_on(side, self.cell(position));
        let pushed = &entries[..entries.partition_point(|entry| *entry < now.pushed[side])];
        let is_waiting = |entry: &Entry| self.is_frontier(side, *entry, now);
        if self.log().pops_in_order(side) && !self.has_unqueued(side) {
            let waiting = &pushed[pushed.partition_point(|entry| !is_waiting(entry))..];
            return Some((*waiting.last()?, waiting.len() as u32));
        }
        Some((
            *pushed.iter().rfind(|entry| is_waiting(entry))?,
            pushed.iter().filter(|it| is_waiting(it)).count() as u32,
        ))
    }

    /// On how many cells the hedgehog could be at the end of a beat.
    pub(crate) fn places(&self, now: &Snapshot) -> u32 {
        if self.has_unqueued(Hedgehog) {
            let frontier = self.frontier(now, usize::MAX);
            return frontier.iter().map(|entry| self.log().cell(Hedgehog, *entry)).collect::<HashSet<_>>().len() as u32;
        }
        self.repeats.as_ref().map_or(now.waiting[Hedgehog], |repeats| repeats.places.get(now.beat.0))
    }
}
