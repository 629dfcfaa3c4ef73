//! Faults in the scan of the map that comes before the search, and picks out the springs and the start.

use std::collections::{BTreeMap, BTreeSet};

use super::blunders::quoted_characters;
use super::{Finding, Inquiry};
use crate::follow::clues::{Clue, Seen};
use crate::follow::layout::Coord;
use crate::follow::replay::Replay;
use crate::follow::site::{Site, SiteId, SiteKind};
use crate::map::Tile;

/// The clues up to the first pop.
fn before_search(run: &Replay) -> &[Clue] {
    &run.clues[..run.clues.iter().position(|clue| matches!(clue.seen, Seen::Take(_))).unwrap_or(run.clues.len())]
}

/// The cells that each site names.
fn cells_by_site(clues: &[Clue]) -> BTreeMap<SiteId, BTreeSet<Coord>> {
    let mut cells: BTreeMap<SiteId, BTreeSet<Coord>> = BTreeMap::new();
    for clue in clues {
        cells.entry(clue.site).or_default().extend(clue.seen.cell());
    }
    cells
}

/// Whether the cells fill a rectangle that covers a good part of the map, as only two plain loops make them.
fn is_scan(cells: &BTreeSet<Coord>, run: &Replay) -> bool {
    let (Some(first), Some(last)) = (cells.first(), cells.last()) else { return false };
    let area = (last.row - first.row + 1).saturating_mul(last.column - first.column + 1);
    area == cells.len() as i64 && cells.len() * 3 > run.map.size().cells()
}

impl Inquiry<'_> {
    /// The loops that go over the map leave out a spring, the start or the den.
    pub(super) fn short_scan(&self) -> Option<Finding> {
        if self.is_cut_short && !self.outlasts_a_scan(self.run.clues.len()) {
            return None;
        }
        let map = &self.run.map;
        let mut scans = self.calibration.iter().flat_map(|(run, _)| {
            let is_short = |cells: &BTreeSet<Coord>| is_scan(cells, run) && cells.len() < run.map.size().cells();
            cells_by_site(before_search(run))
                .into_iter()
                .filter(move |(_, cells)| is_short(cells))
                .map(|(site, _)| site)
        });
        let seen = cells_by_site(&self.run.clues);
        scans.find_map(|site| {
            let mut figures = [map.start()].into_iter().chain(map.den()).chain(map.springs());
            let missed = figures.find(|at| seen.get(&site).is_none_or(|cells| !cells.contains(&Coord::of(*at))))?;
            let (line, symbol) = (self.sites[site].loop_line?, map.problem().symbol(map.tile(missed)));
            let text = self.words.found_short_scan(line.0, &missed.to_string(), &format!("'{symbol}'"));
            Some(Finding::new(line, Some(0), text))
        })
    }

    /// A test in that scan lets through cells that are neither springs nor the start, and no other picks out those.
    pub(super) fn loose_pick(&self) -> Option<Finding> {
        let (run, _) = self.calibration.first()?;
        let problem = run.map.problem();
        let picks = self.picks(run);
        let is_picked = |tile: Tile| picks.values().any(|cells| cells.iter().all(|it| it.tile(&run.map) == Some(tile)));
        let symbols = |test: &Site| quoted_characters(&test.name).filter_map(|it| problem.tile(it as u8)).collect();
        let is_plain_sorting = |test: &Site| {
            // Sorting the open cells or the rocks into a table is usual. Pushing them is not.
            let body = test.guarded.clone().unwrap_or_default();
            let pushes = |(_, site): (_, &Site)| site.kind == SiteKind::Put && body.contains(&site.span.start);
            let names: Vec<Tile> = symbols(test);
            let (code, after) = (&self.source.code[body.clone()], self.source.code[body.end..].trim_start());
            // `if cell != '*'` is as good as `== '*'` if it only skips the cell, or has an `else`.
            let is_inverted = test.name.contains("!=") && code.contains('=') && !after.starts_with("el");
            !(self.sites.iter().any(pushes) || is_inverted && matches!(names[..], [Tile::Water | Tile::Start]))
        };
        let (test, _) = picks.iter().find(|(test, cells)| {
            let own = &self.sites[**test];
            let lost = [Tile::Water, Tile::Start].into_iter().any(|tile| !is_picked(tile));
            lost && cells.iter().any(|cell| cell.tile(&run.map) == Some(Tile::Open)) && !is_plain_sorting(own)
        })?;
        let own_picks = self.picks(self.run);
        let cell = own_picks.get(test)?.iter().find(|cell| cell.tile(&self.run.map) != Some(Tile::Water))?;
        let (test, symbol) = (&self.sites[*test], problem.symbol(cell.tile(&self.run.map)?));
        let text = self.words.found_loose_pick(
            test.line.0,
            &self.quoted(&test.name),
            &cell.to_string(),
            &format!("'{symbol}'"),
        );
        Some(Finding::new(test.line, Some(0), text))
    }

    /// For each test of a symbol that is made before the search, the cells for which it holds.
    fn picks(&self, run: &Replay) -> BTreeMap<SiteId, Vec<Coord>> {
        let mut picks: BTreeMap<SiteId, Vec<Coord>> = BTreeMap::new();
        let clues = before_search(run);
        for (index, clue) in clues.iter().enumerate().filter(|(_, clue)| clue.seen == Seen::Test(true)) {
            let test = &self.sites[clue.site];
            let is_its_own = |other: &&Clue| {
                let start = self.sites[other.site].span.start;
                test.span.contains(&start) || test.guarded.as_ref().is_some_and(|body| body.contains(&start))
            };
            // The cell is read in the test itself, or else used in what the test guards.
            let near = clues[index.saturating_sub(1)..].iter().take(4);
            let cell = near.filter(is_its_own).find_map(|other| other.seen.cell());
            if let Some(cell) = cell.filter(|_| quoted_characters(&test.name).next().is_some()) {
                picks.entry(clue.site).or_default().push(cell);
            }
        }
        picks
    }
}
