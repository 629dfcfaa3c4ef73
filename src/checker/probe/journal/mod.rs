//! A program's own values through one run: its scalars, its grids and its output, after each line.

mod reading;

use std::collections::HashMap;

use super::coord::Coord;
use super::looks::{Look, Looks};
use super::times::{TimeGrid, TrueTimes};
use super::value::Field;
use crate::checker::lang::Spelling;
use crate::map::Position;
use crate::runs::trace::{LineNumber, Moment};

/// One run of one line, counted from the program's start. What is shown at a tick is what holds after that line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tick(usize);

pub(crate) struct Journal {
    looks: Looks,
    pub spelling: &'static Spelling,
    /// The look before each tick.
    ticks: Vec<u32>,
    /// The ticks before this one belong to earlier maps of the input.
    first: Tick,
    /// The tick of each event of the trace. They never go back.
    of_events: Vec<Tick>,
    /// For each slot, each new value with the tick before which it was seen. `None` is a value of no kind that is shown.
    scalars: Vec<Vec<(Tick, Option<String>)>>,
    pub grids: Vec<Grid>,
    pub prints: Vec<Print>,
    times: TrueTimes,
}

/// One of the program's arrays that is indexed by cells.
pub(crate) struct Grid {
    pub name: String,
    slot: usize,
    pub changes: HashMap<Position, Vec<Change>>,
    time_grids: Vec<TimeGrid>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Change {
    /// The tick before which it was seen.
    seen: Tick,
    /// `None` if the cell is gone, or holds no plain value.
    pub value: Option<Field>,
    /// `None` if it was there when the grid first came into reach.
    pub by: Option<(Tick, LineNumber)>,
    /// Whether it is a mark of the search, and no filling.
    is_mark: bool,
}

pub(crate) struct Print {
    pub tick: Tick,
    pub is_error: bool,
    pub text: String,
}

impl Tick {
    pub(crate) fn before(self) -> Self {
        Self(self.0.saturating_sub(1))
    }
}

impl Grid {
    pub(crate) fn holds_times(&self) -> bool {
        !self.time_grids.is_empty()
    }
}

impl Journal {
    fn look(&self, tick: Tick) -> Option<&Look> {
        self.looks.all.get(*self.ticks.get(tick.0)? as usize)
    }

    pub(crate) fn first(&self) -> Tick {
        self.first
    }

    pub(crate) fn last(&self) -> Tick {
        Tick(self.ticks.len()).before()
    }

    pub(crate) fn line(&self, tick: Tick) -> Option<LineNumber> {
        self.look(tick).map(|look| look.line)
    }

    /// The first line from this one on that has run, or else the last that has.
    pub(crate) fn line_that_runs(&self, from: LineNumber) -> Option<LineNumber> {
        let mut has_run = vec![false; self.looks.all.len()];
        self.ticks[self.first.0..].iter().for_each(|look| has_run[*look as usize] = true);
        let lines = || self.looks.all.iter().zip(&has_run).filter(|(_, has_run)| **has_run).map(|(look, _)| look.line);
        lines().filter(|line| *line >= from).min().or(lines().max())
    }

    /// The ticks after `tick`, or those before it from the nearest back, at which a line ends. One that has two
    /// statements runs once.
    fn ends_of_lines(&self, tick: Tick, is_forward: bool) -> impl Iterator<Item = Tick> {
        let (after, before) = (tick.0 + 1..self.ticks.len(), (self.first.0..tick.0).rev());
        let goes_on = |tick: &Tick| {
            self.line(Tick(tick.0 + 1)) == self.line(*tick) && self.ticks[tick.0 + 1] > self.ticks[tick.0]
        };
        let ticks = is_forward
            .then_some(after)
            .into_iter()
            .flatten()
            .chain((!is_forward).then_some(before).into_iter().flatten());
        ticks.map(Tick).filter(move |tick| !goes_on(tick))
    }

    /// The next or the previous run of `line`, or of any line.
    pub(crate) fn run_of(&self, line: Option<LineNumber>, from: Tick, is_forward: bool) -> Option<Tick> {
        self.ends_of_lines(from, is_forward).find(|tick| line.is_none() || self.line(*tick) == line)
    }

    /// The tick of a step of the trace. After its last one, the program runs on to its end.
    pub(crate) fn tick_at(&self, moment: Moment) -> Tick {
        if moment.0 as usize >= self.of_events.len() {
            self.last()
        } else {
            self.tick_of_event(Moment(moment.0.saturating_sub(1)))
        }
    }

    pub(crate) fn tick_of_event(&self, event: Moment) -> Tick {
        self.of_events.get(event.0 as usize).map_or(self.last(), |tick| *tick)
    }

    /// How far the trace has got.
    pub(crate) fn moment_at(&self, tick: Tick) -> Moment {
        Moment(self.of_events.partition_point(|own| *own <= tick) as u32)
    }

    /// The variables in reach after a line, by name. `None` is a value that was not seen.
    pub(crate) fn scalars(&self, tick: Tick) -> Vec<(&str, Option<&str>)> {
        let Some(own) = self.look(tick) else { return Vec::new() };
        // After a line that leaves its function, no look sees the same variables again.
        let next = self.look(Tick(tick.0 + 1)).filter(|next| next.function == own.function && !own.leaves);
        let mut slots = [&own.scalars[..], &own.assigned].concat();
        slots.sort_unstable();
        slots.dedup();
        let scalar = |slot: usize| {
            let (name, values) = (self.looks.scalars[slot].0.as_str(), &self.scalars[slot]);
            let seen = match next.is_some_and(|next| next.scalars.contains(&slot)) {
                true if own.assigned.contains(&slot) || own.passed.contains(&slot) => Tick(tick.0 + 1),
                false if own.assigned.contains(&slot) => return Some((name, None)),
                _ => tick,
            };
            Some((name, Some(values[..values.partition_point(|(at, _)| *at <= seen)].last()?.1.as_deref()?)))
        };
        slots.into_iter().filter_map(scalar).collect()
    }

    /// What a cell of a grid has been, up to after a line. `None` if the grid is not in reach there.
    pub(crate) fn history<'a>(&self, grid: &'a Grid, cell: Position, tick: Tick) -> Option<&'a [Change]> {
        let sees_it = |tick: &Tick| self.look(*tick).is_some_and(|look| look.grids.contains(&grid.slot));
        let own = Some(tick).filter(|tick| self.look(*tick).is_some_and(|look| !look.assigns_element));
        let seen = [Tick(tick.0 + 1)].into_iter().chain(own).find(sees_it)?;
        let changes = grid.changes.get(&cell).map_or(&[][..], Vec::as_slice);
        Some(&changes[..changes.partition_point(|change| change.seen <= seen)])
    }

    pub(crate) fn value(&self, grid: &Grid, cell: Position, tick: Tick) -> Option<Change> {
        self.history(grid, cell, tick)?.last().copied().filter(|change| change.value.is_some())
    }

    /// Whether a grid of times has been given one that the rules refute.
    pub(crate) fn is_wrong_time(&self, grid: &Grid, cell: Position, change: &Change) -> bool {
        let Some(value) = change.value.and_then(Field::integer).filter(|_| change.is_mark && grid.holds_times()) else {
            return false;
        };
        // One grid may hold times for one side, and a negative mark for the other.
        grid.time_grids
            .iter()
            .all(|it| value >= it.offset.min(0) && self.times.refute(it.side, Coord::of(cell), value - it.offset))
    }
}
