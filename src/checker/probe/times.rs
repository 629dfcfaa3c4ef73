//! When the rules have each side on each cell, and which of a program's grids hold such times.

use std::collections::{BTreeMap, HashMap};

use super::coord::Coord;
use super::event::Action;
use super::replay::Replay;
use super::roles::{Role, Roles};
use super::site::Sites;
use crate::engine::{FloodTimes, Outcome, Side, Simulation};
use crate::map::{Map, Size};

pub(crate) struct TrueTimes {
    size: Size,
    flood: FloodTimes,
    /// Up to the escape.
    hedgehog: HashMap<Coord, u32>,
    pub outcome: Outcome,
}

impl TrueTimes {
    pub(crate) fn of(map: &Map) -> Self {
        let (mut simulation, mut hedgehog) =
            (Simulation::new(map), HashMap::from_iter(Coord::start(map).map(|start| (start, 0))));
        while simulation.outcome().is_none() {
            let second = simulation.second() + 1;
            hedgehog.extend(simulation.tick().reached().map(|at| (Coord::of(at), second)));
        }
        Self { size: map.size(), flood: FloodTimes::of(map), hedgehog, outcome: simulation.finish() }
    }

    /// The first second in which a side can be on a cell. For the hedgehog it is known only up to its escape.
    pub(crate) fn at(&self, side: Side, cell: Coord) -> Option<u32> {
        match side {
            Side::Water => cell.on(self.size).map(|at| self.flood.at(at)).filter(|due| *due != FloodTimes::NEVER),
            Side::Hedgehog => self.hedgehog.get(&cell).copied(),
        }
    }

    /// Whether the rules are known to have a side on a cell in some other second, or never.
    pub(super) fn refute(&self, side: Side, cell: Coord, second: i64) -> bool {
        match (self.at(side, cell), side, self.outcome) {
            (Some(due), ..) => i64::from(due) != second,
            (None, Side::Hedgehog, Outcome::Escaped { seconds }) => second < seconds.into(),
            (None, ..) => true,
        }
    }
}

/// A grid holds the times of a side, each with `offset` added.
#[derive(Clone, Debug)]
pub(super) struct TimeGrid {
    pub name: String,
    pub side: Side,
    pub offset: i64,
}

/// From the marks on the calibration maps. The offset is that of the first steps, which a slip has had least time to spoil.
pub(super) fn time_grids<'a>(runs: impl Iterator<Item = &'a Replay>, sites: &Sites, roles: &Roles) -> Vec<TimeGrid> {
    /// A grid of plain marks has fewer values.
    const FEWEST_VALUES: usize = 4;
    let mut marks: BTreeMap<(&str, Side), Vec<(u32, i64)>> = BTreeMap::new();
    for run in runs {
        for (index, event) in run.events.iter().enumerate().filter(|(_, it)| roles.role(it.site) == Some(Role::Marks)) {
            let Action::Write(cell, Some(value)) = event.action else { continue };
            // A search that comes to its cells late notes times all the same, so these are its own seconds.
            let visits = Side::BOTH.into_iter().flat_map(|side| run.visits_on(side, cell));
            if let Some(visit) = visits.min_by_key(|visit| visit.event.abs_diff(index)) {
                marks.entry((&sites[event.site].name, visit.side)).or_default().push((visit.second, value));
            }
        }
    }
    let grid = |((name, side), mut marks): ((&str, Side), Vec<(u32, i64)>)| {
        marks.sort_unstable();
        // The least value for each second has to grow with it, which that of a parent or a direction does not.
        marks.dedup_by_key(|(due, _)| *due);
        let &(due, value) = marks.first().filter(|_| marks.len() >= FEWEST_VALUES)?;
        let grows = marks.windows(2).all(|pair| (1..=2).contains(&pair[1].1.saturating_sub(pair[0].1)));
        grows.then(|| TimeGrid { name: name.to_owned(), side, offset: value - i64::from(due) })
    };
    marks.into_iter().filter_map(grid).collect()
}
